/* Telling a move that went wrong from prose. Where moves are looked for among other text, a botched
 * one must count against the answer; or a draft, or the moves round it, would be judged instead.
 * A move is botched if it is cut off, elided or misspelt.
 *
 * The cursor is where the failed move began, and `furthest` is where it failed. A misspelt move is
 * taken. Of the others no end is known, so the cursor stays.
 */
#ifndef READ_FIND_BOTCHED_H
#define READ_FIND_BOTCHED_H

#include "read/syntax/match.h"

/* The likelier a move is in some place, the less it takes to count as one. */
typedef enum setting { IN_PROSE, AT_LINE_START, AFTER_MOVES } setting;

bool hanoi_take_botched_move(const text_grammar *grammar, setting where, mismatch furthest,
                             scanner *scan);

/* The two pegs on the rest of the line from `start`, as a move. Unless there are just two, its pegs
 * are NO_PEG. The cursor stays. */
hanoi_move hanoi_pegs_named(const text_grammar *grammar, const char *start, scanner *scan);

/* For the first entry of a list. It is announced if it follows "moves =". */
bool hanoi_take_botched_entry(const text_grammar *grammar, bool is_announced, mismatch furthest,
                              scanner *scan);

#endif
