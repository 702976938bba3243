/* What a reader works out about its notation before it starts. */
#ifndef READ_SYNTAX_GRAMMAR_H
#define READ_SYNTAX_GRAMMAR_H

#include "read/syntax/clean.h"

/* Which of the text is the answer; see find.h. */
typedef enum find_mode { WHOLE_TEXT, FIRST_ANSWER, EVERY_MOVE, LAST_RUNS, LAST_LIST } find_mode;

typedef struct text_grammar {
    const wording *words;
    find_mode mode;
    bool is_checker; /* only a checker minds tags and botched moves */
    unsigned pegs;   /* of its puzzle, or 0 */
    bool strict;
    bool exact_labels; /* their case matters */
    bool by_lines;     /* moves stand on lines of their own, so they do not wrap */
    /* `between` may also follow the last move, because it is blank or is forgiven as punctuation:
     * "[[1, 0, 2], ]". */
    bool may_trail;

    /* What the mode asks of the syntax, which never looks at the mode itself. */
    bool forgives_asides; /* inside a move: "disk **1** (the smallest) from" */
    bool whole_words;     /* a word of the notation is never part of a word of the text */
    bool shares_lines;    /* other text may follow a move on its line */
    bool moves_only;      /* `before` and `after` are not read: a count before the moves is prose */
    bool ends_with_text;  /* nothing may follow `after` */

    int stray_case;      /* 'a' or 'A' if other letters of that case are pegs gone astray, or 0 */
    bool has_strays;     /* there are such letters, or the disks have names */
    bool ends_like_move; /* `after` and `move` may begin alike, as "0 0" and "0 2" do */
    bool skips[PARTS];   /* whether a part holds a {skip} */
    uint32_t starting_with[256]; /* the labels, as bits, by their first byte in lower case */
    bool is_candidate[256];      /* the bytes at which the finder must look closer */
    uint8_t parts_from[256];     /* the parts, as bits, that may begin with a byte */
    clean_record record;
} text_grammar;

/* `flags` are a reader's. `puzzle` is where a checker starts, or NULL for a plain reader. It
 * refuses a notation whose own text could be read in two ways, or that lacks a disk's name. */
hanoi_status hanoi_grammar_init(text_grammar *grammar, const wording *words, unsigned flags,
                                const hanoi_state *puzzle, printer *cause);

/* Whether the notation can write `byte` directly after a token of `part`. */
bool hanoi_may_follow(const text_grammar *grammar, text_part part, const token *previous, int byte);

/* Whether the moves are looked for among other text. */
static inline bool is_finding(find_mode mode)
{
    return mode != WHOLE_TEXT && mode != FIRST_ANSWER;
}

static inline bool is_arrow_at(span text, size_t i)
{
    return i + 1 < text.size && text.at[i] == '-' && text.at[i + 1] == '>';
}

static inline bool is_peg(const token *field)
{
    return field->kind == FROM || field->kind == TO;
}

/* Whether a field is spelled in digits. */
static inline bool is_numeric(const text_grammar *grammar, const token *field)
{
    span names = field->names;
    if (is_peg(field))
        return is_digit(*grammar->words->labels.of[0].at);
    return names.size == 0 || is_digit(*take_name(&names).at);
}

/* Whether a word that starts with `c` may stand for a peg that has no label, as a letter of the
 * labels' case does, or for a disk that has no name. */
static inline bool may_stray(const text_grammar *grammar, const token *field, int c)
{
    if (field->kind == DISK)
        return !is_numeric(grammar, field) && (is_alphanumeric(c) || c >= 0x80);
    return is_peg(field) && grammar->stray_case && c >= grammar->stray_case &&
           c < grammar->stray_case + 26 && !grammar->starting_with[lower(c)];
}

#endif
