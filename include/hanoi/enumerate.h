/** @file
 * The recursive solution, with a callback.
 */
#ifndef HANOI_ENUMERATE_H
#define HANOI_ENUMERATE_H

#include <hanoi/state.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_recursion The recursion
 * Have the textbook recursion call you for every move.
 *
 * @snippet recursive.c visit
 * @{
 */

/** Moves a tower under the classic rules, and calls `visit` for each move.
 * @param disks 0 to #HANOI_MAX_DISKS.
 * @param from,to Pegs 0 to 2. If they are the same, there are no moves.
 * @param visit Your callback, which can stop the recursion.
 * @param user Passed to `visit` as it is. May be NULL.
 * @return ::HANOI_OK, ::HANOI_ERR_ARGUMENT, or the first other result of `visit`.
 * @cost O(1) a move and O(disks) of stack, with no allocation.
 * @threads Safe on any thread; `visit` runs on the caller's.
 */
HANOI_API hanoi_status hanoi_enumerate(unsigned disks, unsigned from, unsigned to,
                                       hanoi_visit_fn *visit, void *user);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
