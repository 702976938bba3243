/* Taking text that is a move but for a slip or two: a token that is wrong, lost or added. */
#ifndef READ_FIND_MISSPELT_H
#define READ_FIND_MISSPELT_H

#include "read/syntax/match.h"

/* What must follow a misspelt move. Prose is full of near misses: "a lot c" is "a -> c" with one
 * wrong token. So as a rule a slip counts only where the line ends after it. */
typedef enum slip_ending { ANYTHING, LINE_END, LINE_END_OR_COMMA } slip_ending;

/* One token in four may slip in any way, up to `most`. A {skip} stands for nothing here. */
bool hanoi_take_misspelt(const text_grammar *grammar, unsigned most, slip_ending ending,
                         scanner *scan);

/* A stricter test, for where much else looks like a move: one token is mistyped, as in "a => b",
 * "form" for "from" or "1 -> -1", or a long notation has lost a word. A {skip} takes text here. */
bool hanoi_take_mistyped(const text_grammar *grammar, slip_ending ending, scanner *scan);

#endif
