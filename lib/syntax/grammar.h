/* What a reader works out about its notation before it starts. */
#ifndef SYNTAX_GRAMMAR_H
#define SYNTAX_GRAMMAR_H

#include "syntax/allowances.h"
#include "syntax/clean.h"

/* How a text is to be read. */
typedef struct reading_style {
    bool strict;
    bool knows_disks; /* the moves go to a checker, so they need not say where a disk lies */
    /* Other text may share a move's line, so a word of the notation is never part of a longer one,
     * and asides are forgiven: "disk **1** (the smallest) from". */
    bool among_prose;
    bool moves_only;     /* `before` and `after` are not read */
    bool ends_with_text; /* nothing may follow `after` */
} reading_style;

typedef struct text_grammar {
    const wording *words;
    reading_style style;
    bool by_lines; /* moves stand on lines of their own, so they do not wrap */
    /* `between` may also follow the last move, because it is blank or is forgiven as punctuation:
     * "[[1, 0, 2], ]". */
    bool may_trail;
    bool ends_like_move;     /* `after` and `move` may begin alike, as "0 0" and "0 2" do */
    bool ends_like_between;  /* `after` and `between` may, because they begin with " and ' */
    bool skips[PARTS];       /* whether a part holds a {skip} */
    uint8_t parts_from[256]; /* the parts, as bits, that may begin with a byte */
    clean_record record;
} text_grammar;

/* It refuses a notation whose own text could be read in two ways. */
hanoi_status hanoi_grammar_init(text_grammar *grammar, const wording *words, reading_style style,
                                printer *cause);

/* Whether the notation can write `byte` directly after a token of `part`. */
bool hanoi_may_follow(const text_grammar *grammar, text_part part, const token *previous, int byte);

/* Whether a part may be read from this byte on. */
static inline bool may_start(const text_grammar *grammar, text_part part, int byte)
{
    return grammar->parts_from[(uint8_t)byte] >> part & 1;
}

/* Whether a byte of the text is forgiven for one of a literal. */
static inline bool reads_as(int found, char wanted)
{
    return same_byte(found, wanted, false) || (is_quote(found) && is_quote(wanted));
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

#endif
