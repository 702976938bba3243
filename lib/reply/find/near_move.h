/* Whether a text is a move but for a *slip* or two: a token that is wrong, lost or added.
 *
 * Both functions take such a text, and give the item the fields that were right. If there is none,
 * the cursor stays.
 */
#ifndef REPLY_FIND_NEAR_MOVE_H
#define REPLY_FIND_NEAR_MOVE_H

#include "reply/find/finder.h"

/* Its one slip is a field that is no label or name: "A -> D". The item's `furthest` is set there.
 */
bool hanoi_take_stray(const text_finder *finder, text_item *item, scanner *scan);

/* One token in four may slip, up to `most_slips`. The line must close after it, or go on with one
 * of the `closers`; with NULL for those, anything may follow. */
bool hanoi_take_misspelt(const text_finder *finder, unsigned most_slips, const char *closers,
                         text_item *item, scanner *scan);

#endif
