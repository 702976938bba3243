/* Whether triples are to be read in the `list` notation. That takes no stack after the list for a
 * move, but it judges the last list alone. So where that may be only part of the answer, the
 * triples are read one by one instead:
 *
 *     [[1, 0, 2], [2, 0, 1]] + [[1, 2, 1], ...]   it starts unlike the first, so it may go on
 *     [[1, 0, 2], ...]  No: [[1, 0, 1]]           it is short enough to pass for a quotation
 *     [[1, 0, 2], ...]  and then [1, 2, 0]        another triple follows it, or adjoins it above
 */
#ifndef REPLY_GUESS_LAST_LIST_H
#define REPLY_GUESS_LAST_LIST_H

#include "reply/guess/choice.h"

bool hanoi_last_list_stands_alone(const chosen_moves *moves);

#endif
