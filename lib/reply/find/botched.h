/* Telling a move that went wrong from prose. Where moves are looked for among other text, a botched
 * one must count against the answer; or a draft, or the moves round it, would be judged instead.
 *
 *     a stray      one field is no label or name     A -> D             wherever it stands
 *     misspelt     a token is wrong, lost or added   a => b             if its line ends there (*)
 *     broken off   it goes no further                a -> ...           at the end, or an ellipsis
 *
 * (*) And it starts the line, follows a move, or begins as a move does.
 *
 * The first two are near moves, which near_move.h tells by comparing them with the notation.
 *
 * The cursor is where the failed move began, and the item says where it failed. The first two kinds
 * are taken, and the item gets their fields. Of the last no end is known, so the cursor stays.
 */
#ifndef REPLY_FIND_BOTCHED_H
#define REPLY_FIND_BOTCHED_H

#include "reply/find/finder.h"

/* The likelier a move is in its surroundings, the less it takes to count as one. */
bool hanoi_take_botched_move(const text_finder *finder, surroundings in, text_item *item,
                             scanner *scan);

/* For the first entry of a list. It is announced if it follows "moves =". */
bool hanoi_take_botched_entry(const text_finder *finder, bool is_announced, text_item *item,
                              scanner *scan);

#endif
