/* What a reader works out about its notation before it starts. */
#ifndef SYNTAX_GRAMMAR_H
#define SYNTAX_GRAMMAR_H

#include "syntax/clean.h"

/* Which of the text is the answer; see find.h. */
typedef enum find_mode { WHOLE_TEXT, FIRST_ANSWER, EVERY_MOVE, LAST_RUNS, LAST_LIST } find_mode;

typedef struct text_grammar {
    const wording *words;
    find_mode mode;
    bool is_checker; /* only a checker minds tags and botched moves */
    unsigned pegs;   /* of its puzzle, or 0 */
    bool strict;
    bool by_lines; /* moves stand on lines of their own, so they do not wrap */
    /* `between` may also follow the last move, because it is blank or is forgiven as punctuation:
     * "[[1, 0, 2], ]". */
    bool may_trail;

    /* What the mode asks of the syntax, which never looks at the mode itself. */
    /* Other text may share a move's line, so a word of the notation is never part of a longer one,
     * and asides are forgiven: "disk **1** (the smallest) from". */
    bool among_prose;
    bool moves_only;     /* `before` and `after` are not read: a count before the moves is prose */
    bool ends_with_text; /* nothing may follow `after` */

    int stray_case;      /* 'a' or 'A' if other letters of that case are pegs gone astray, or 0 */
    bool has_strays;     /* there are such letters, or the disks have names */
    bool ends_like_move; /* `after` and `move` may begin alike, as "0 0" and "0 2" do */
    bool skips[PARTS];   /* whether a part holds a {skip} */
    bool is_candidate[256];  /* the bytes at which the finder must look closer */
    uint8_t parts_from[256]; /* the parts, as bits, that may begin with a byte */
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

/* Whether a field is spelled in digits. */
static inline bool is_numeric(const token *field)
{
    return !field->labels || is_digit(*field->labels->of[0].at);
}

/* Whether a word that starts with `c` may be a *stray*: a letter of the labels' case that is no
 * peg, or any word that is no disk's name. */
static inline bool may_stray(const text_grammar *grammar, const token *field, int c)
{
    if (!is_peg(field))
        return !is_numeric(field) && (is_alphanumeric(c) || c >= 0x80);
    return grammar->stray_case && c >= grammar->stray_case && c < grammar->stray_case + 26 &&
           !field->labels->starting_with[lower(c)];
}

#endif
