/* Recognising the parts of a notation in text, whatever the spacing. */
#ifndef TEXT_GRAMMAR_H
#define TEXT_GRAMMAR_H

#include "text/spelling.h"

/* What a move carries for a number that can be no disk, or is no peg's label. */
enum { NO_DISK = UINT16_MAX, NO_PEG = UINT8_MAX };

typedef struct hanoi_grammar {
    const hanoi_spelling *spelling;
    bool strict;
    bool exact_labels;           /* their case matters */
    bool by_lines;               /* moves stand on lines of their own, so they do not wrap */
    uint32_t starting_with[256]; /* the labels, as bits, by their first byte in lower case */
} hanoi_grammar;

/* The values of the placeholders that a part had. */
typedef struct hanoi_fields {
    uint64_t value[COUNT + 1];
    const char *at[COUNT + 1]; /* NULL for those that it had not */
} hanoi_fields;

/* The furthest that any attempt got before it failed. */
typedef struct hanoi_miss {
    const char *at;
    const token *expected;
    bool cut_off; /* the text ended in the middle of the token */
} hanoi_miss;

/* Refuses a notation whose own text could be read in two ways. */
hanoi_status hanoi_grammar_init(hanoi_grammar *grammar, const hanoi_spelling *spelling,
                                bool strict);

/* Whether the notation can write `byte` directly after a token of `part`. */
bool hanoi_may_follow(const hanoi_grammar *grammar, text_part part, const token *previous,
                      int byte);

/* Takes a part that is not blank. On failure the cursor stays, and `miss` may move on. */
bool hanoi_take_part(const hanoi_grammar *grammar, text_part part, scanner *scan,
                     hanoi_fields *fields, hanoi_miss *miss);

static inline bool has_line_end(span space)
{
    return memchr(space.at, '\n', space.size) || memchr(space.at, '\r', space.size);
}

static inline const token *end_of(const hanoi_spelling *spelling, text_part part)
{
    const token *end = spelling->part[part];
    while (end->kind != END_OF_PART)
        end++;
    return end;
}

#endif
