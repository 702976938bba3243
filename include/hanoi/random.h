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
 * The same arguments give the same puzzle on every machine and in every release. Neither function
 * allocates.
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
 * @cost O(disks).
 */
HANOI_API hanoi_status hanoi_random_state(const hanoi_rules *rules, unsigned disks, uint64_t seed,
                                          hanoi_state *state);

/** A random start whose shortest plan to a goal has exactly the length asked for.
 *
 * Such starts are not all equally likely. Under the classic, cyclic and linear rules, one is found
 * whenever one exists. Under others, a distance beyond that of the farthest tower may be missed.
 * @param goal A valid state on three pegs, under any rules.
 * @param distance The length of the plan.
 * @param seed Any value.
 * @param[out] init The start. It names the rules of `goal`.
 * @return ::HANOI_OK, ::HANOI_ERR_NOT_FOUND, ::HANOI_ERR_LIMIT for more than three pegs, or
 *     ::HANOI_ERR_ARGUMENT.
 * @cost O(disks^2).
 */
HANOI_API hanoi_status hanoi_random_start(const hanoi_state *goal, uint64_t distance, uint64_t seed,
                                          hanoi_state *init);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
