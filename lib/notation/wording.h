/* A notation that has been checked, copied and cut into tokens, for the writer and the reader. */
#ifndef NOTATION_WORDING_H
#define NOTATION_WORDING_H

#include "text/labels.h"

#include <hanoi/notation.h>
#include <hanoi/state.h>

/* The most that `before`, `after`, or a move with its `between` can write. */
enum { LONGEST_PART = 4096 };

typedef int text_part;
enum { BEFORE, MOVE, BETWEEN, AFTER, PARTS, NO_PART = PARTS };

typedef enum token_kind {
    DISK,
    FROM,
    TO,
    COUNT,
    STEP,
    FIELDS,
    LITERAL = FIELDS,
    SKIP,
    END_OF_PART
} token_kind;

typedef struct token {
    token_kind kind;
    span space;               /* what comes before it */
    span text;                /* of a literal, which holds no space, or the name of a placeholder */
    bool from_zero;           /* {disk0} */
    const label_list *labels; /* of a peg, or of a disk that has names; otherwise NULL */
} token;

typedef struct wording {
    label_list labels;
    unsigned disks;           /* how many it has a name or a number for */
    const token *part[PARTS]; /* each runs to its END_OF_PART, and the next follows */
    token tokens[];           /* and then the lists of names, and the copied strings */
} wording;

/* `use` is as for hanoi_notation_check(), but a checker's is HANOI_USE_READ too. `pegs` need
 * labels. The caller frees it with free(). */
hanoi_status hanoi_wording_new(const hanoi_notation *notation, int use, unsigned pegs,
                               wording **words, printer *cause);

/* Refuses a wording that lacks a name for one of so many disks. */
hanoi_status hanoi_check_names(const wording *words, unsigned disks, printer *cause);

const char *hanoi_part_name(text_part part);

/* How many tokens of a kind a part has. */
size_t hanoi_wording_count(const wording *words, text_part part, token_kind kind);

/* The most bytes that a part can take, using the first `pegs` labels. */
size_t hanoi_wording_size(const wording *words, text_part part, unsigned pegs);

/* Writes a part at `at`, and returns its end. `number` is the count or the step. */
char *hanoi_spell(const wording *words, text_part part, hanoi_move move, uint64_t number, char *at);

/* The most bytes that a move with its `between` can take, using the first `pegs` labels. */
static inline size_t spelled_size(const wording *words, unsigned pegs)
{
    return hanoi_wording_size(words, BETWEEN, 0) + hanoi_wording_size(words, MOVE, pegs);
}

static inline bool is_peg(const token *field)
{
    return field->kind == FROM || field->kind == TO;
}

/* Whether a part writes nothing but spaces and line ends. */
static inline bool is_blank(const wording *words, text_part part)
{
    return words->part[part]->kind == END_OF_PART;
}

static inline const token *end_of(const wording *words, text_part part)
{
    const token *end = words->part[part];
    while (end->kind != END_OF_PART)
        end++;
    return end;
}

static inline bool has_line_end(span space)
{
    return memchr(space.at, '\n', space.size) || memchr(space.at, '\r', space.size);
}

#endif
