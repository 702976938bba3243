/** @file
 * Distances and hints.
 */
#ifndef HANOI_DISTANCE_H
#define HANOI_DISTANCE_H

#include <hanoi/state.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_hints Distances and hints
 * Count the moves that remain, or suggest the next one.
 *
 * Both agree with hanoi_plan_between(), so for a tall tower on five or more pegs they too are only
 * presumed best (hanoi_plan_is_proven()), and a hint that takes a search may be another best move
 * in a later release. The costs below are for three pegs. For more, see
 * @ref what-is-solved; there a ::hanoi_goal answers a series of questions far sooner.
 *
 * @threads Both are safe on any thread.
 * @{
 */

/** The length of a shortest plan.
 * @param init,goal As for hanoi_plan_between().
 * @param[out] moves The length.
 * @return As hanoi_plan_new().
 * @cost O(disks), with no allocation.
 */
HANOI_API hanoi_status hanoi_distance(const hanoi_state *init, const hanoi_state *goal,
                                      uint64_t *moves);

/** The first move of a shortest plan.
 * @param state,goal As for hanoi_plan_between().
 * @param[out] move The move.
 * @return ::HANOI_STOP at the goal, where there is no move; otherwise as hanoi_plan_new().
 * @cost O(disks), with no allocation.
 */
HANOI_API hanoi_status hanoi_hint(const hanoi_state *state, const hanoi_state *goal,
                                  hanoi_move *move);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
