/** @file
 * Puzzles made from a seed.
 */
#ifndef HANOI_RANDOM_H
#define HANOI_RANDOM_H

#include <hanoi/state.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_puzzles Puzzles to order
 * Make a random state, or a puzzle of a chosen difficulty.
 *
 * The same arguments give the same puzzle on every machine and in every release.
 *
 * @threads Both are safe on any thread.
 * @{
 */

/** A state drawn uniformly from all pegs^disks.
 * @param rules The rules that the state will name. NULL is classic.
 * @param disks 0 to #HANOI_MAX_DISKS.
 * @param seed Any value.
 * @param[out] state The state.
 * @return ::HANOI_OK or ::HANOI_ERR_ARGUMENT.
 * @cost O(disks), with no allocation.
 */
HANOI_API hanoi_status hanoi_random_state(const hanoi_rules *rules, unsigned disks, uint64_t seed,
                                          hanoi_state *state);

/** A random start whose shortest plan to a goal has exactly the length asked for.
 *
 * Such starts are not all equally likely. On three pegs under the classic, cyclic and linear rules,
 * one is found whenever one exists. Otherwise a distance beyond that of the farthest tower may be
 * missed. Where there are too many disks to search, the start lies on a tower's way to the goal.
 * @param goal A valid state, under any rules.
 * @param distance The length of the plan.
 * @param seed Any value.
 * @param[out] init The start. It names the rules of `goal`.
 * @return ::HANOI_ERR_NOT_FOUND, or as hanoi_plan_new().
 * @cost On three pegs O(disks^2), with no allocation. On more, a few searches with as many disks
 *     as that distance takes; see @ref what-is-solved. hanoi_goal_random_start() can stop them.
 */
HANOI_API hanoi_status hanoi_random_start(const hanoi_state *goal, uint64_t distance, uint64_t seed,
                                          hanoi_state *init);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
