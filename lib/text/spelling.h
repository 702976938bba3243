/* A notation that has been checked, copied and cut into tokens, for the writer and the reader. */
#ifndef TEXT_SPELLING_H
#define TEXT_SPELLING_H

#include "text/labels.h"

#include <hanoi/notation.h>
#include <hanoi/state.h>

/* The most that `before`, `after`, or a move with its `between` can write. */
enum { LONGEST_PART = 4096 };

typedef enum text_part { BEFORE, MOVE, BETWEEN, AFTER, PARTS } text_part;

typedef enum token_kind { DISK, FROM, TO, COUNT, LITERAL, END_OF_PART } token_kind;

typedef struct token {
    token_kind kind;
    span space; /* what comes before it */
    span text;  /* of a literal, which holds no space */
} token;

typedef struct hanoi_spelling {
    hanoi_labels labels;
    const token *part[PARTS]; /* each runs to its END_OF_PART, and the next follows */
    token tokens[];           /* and then the copied strings */
} hanoi_spelling;

/* Whether it is one that hanoi_notation_named() returns. */
bool hanoi_notation_is_named(const hanoi_notation *notation);

/* The caller frees it with free(). */
hanoi_status hanoi_spelling_new(const hanoi_notation *notation, hanoi_spelling **spelling);

/* How many tokens of a kind a part has. */
size_t hanoi_spelling_count(const hanoi_spelling *spelling, text_part part, token_kind kind);

/* The most bytes that a part can take, using the first `pegs` labels. */
size_t hanoi_spelling_size(const hanoi_spelling *spelling, text_part part, unsigned pegs);

/* Writes a part at `at`, and returns its end. */
char *hanoi_spell(const hanoi_spelling *spelling, text_part part, hanoi_move move, uint64_t count,
                  char *at);

/* The most bytes that a move with its `between` can take, using the first `pegs` labels. */
static inline size_t spelled_size(const hanoi_spelling *spelling, unsigned pegs)
{
    return hanoi_spelling_size(spelling, BETWEEN, 0) + hanoi_spelling_size(spelling, MOVE, pegs);
}

/* Whether a part writes nothing but spaces and line ends. */
static inline bool is_blank(const hanoi_spelling *spelling, text_part part)
{
    return spelling->part[part]->kind == END_OF_PART;
}

#endif
