/** @file
 * Shortest plans between any two states.
 */
#ifndef HANOI_PLAN_H
#define HANOI_PLAN_H

#include <hanoi/state.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_plans Plans
 * Find a shortest way between any two states, and jump to any move of it.
 *
 * On three pegs a plan does not store its moves, so 2^64 - 1 of them take under 128 KiB. They count
 * from 0, and move k leads from state k to state k + 1. The same question gets the same plan on
 * every machine. So it does in every release, unless it takes a search: then a later release may
 * choose another of the shortest. A plan copies what it needs of the two states, but borrows their
 * rules.
 *
 * The costs below are for three pegs. For more, see @ref what-is-solved.
 *
 * @threads A plan never changes, so threads may share it.
 * @{
 */

/** The moves from one state to another. */
typedef struct hanoi_plan hanoi_plan;

/** Makes a shortest plan; hanoi_plan_is_proven() names the one case where that is only presumed.
 *
 * @ref between-two-states explains the moves. The @ref between example solves a judge problem.
 * @code{.c}
 * #include <hanoi/hanoi.h>
 * #include <stdio.h>
 *
 * int main(void)
 * {
 *     hanoi_state init = {.disks = 3, .peg = {HANOI_C, HANOI_C, HANOI_A}};
 *     hanoi_state goal = {.disks = 3, .peg = {HANOI_A, HANOI_A, HANOI_C}};
 *     hanoi_plan *plan = hanoi_plan_between(&init, &goal);
 *     if (!plan)
 *         return 1;
 *     hanoi_move move;
 *     for (uint64_t k = 0; hanoi_plan_read(plan, k, &move, 1) == 1; k++)
 *         printf("%c -> %c\n", 'a' + move.from, 'a' + move.to);
 *     hanoi_plan_free(plan);
 * }
 * @endcode
 * It prints:
 * @code{.unparsed}
 * a -> b
 * c -> b
 * c -> a
 * b -> a
 * b -> c
 * @endcode
 * @param init,goal Valid states with the same number of disks, and rules of the same content.
 * @return A plan to free with hanoi_plan_free(), or NULL; hanoi_plan_new() tells why.
 * @cost O(disks) time and memory.
 */
HANOI_API hanoi_plan *hanoi_plan_between(const hanoi_state *init, const hanoi_state *goal);

/** hanoi_plan_between(), with the cause of a failure.
 * @param init,goal As for hanoi_plan_between().
 * @param[out] plan Shortest, or presumed so: see hanoi_plan_is_proven(). Free it with
 *     hanoi_plan_free().
 * @return ::HANOI_OK, ::HANOI_ERR_OVERFLOW, ::HANOI_ERR_LIMIT, ::HANOI_ERR_MEMORY or
 *     ::HANOI_ERR_ARGUMENT.
 * @cost O(disks) time and memory.
 */
HANOI_API hanoi_status hanoi_plan_new(const hanoi_state *init, const hanoi_state *goal,
                                      hanoi_plan **plan);

/** Frees a plan. NULL does nothing. */
HANOI_API void hanoi_plan_free(hanoi_plan *plan);

/** The number of moves; 0 for NULL.
 * @cost O(1).
 */
HANOI_API uint64_t hanoi_plan_length(const hanoi_plan *plan);

/** Copies a range of moves into your array.
 * @param plan The plan.
 * @param first The index of the first move wanted; any value.
 * @param[out] moves Room for `count` moves.
 * @param count The most to copy.
 * @return How many were copied; 0 past the end, or if a pointer is NULL.
 * @cost O(disks + moves copied), with no allocation.
 */
HANOI_API size_t hanoi_plan_read(const hanoi_plan *plan, uint64_t first, hanoi_move *moves,
                                 size_t count);

/** The state after a number of moves.
 * @param plan The plan.
 * @param index 0, for the start, to the plan's length, for the goal.
 * @param[out] state The state. It names the rules of the plan's `init`.
 * @return ::HANOI_OK or ::HANOI_ERR_ARGUMENT.
 * @cost O(disks), with no allocation.
 */
HANOI_API hanoi_status hanoi_plan_state_at(const hanoi_plan *plan, uint64_t index,
                                           hanoi_state *state);

/** For hanoi_plan_tally(): whichever disk, or whichever peg. */
#define HANOI_ANY UINT_MAX

/** Counts the moves of one disk, or along one arc, without making them.
 * @param plan The plan.
 * @param disk,from,to What a move must have to be counted. Each may be #HANOI_ANY.
 * @param[out] moves The count.
 * @return ::HANOI_OK, ::HANOI_ERR_NO_SUCH_PEG, ::HANOI_ERR_NO_SUCH_DISK or ::HANOI_ERR_ARGUMENT.
 * @cost O(disks), with no allocation.
 * @since 1.1
 */
HANOI_API hanoi_status hanoi_plan_tally(const hanoi_plan *plan, unsigned disk, unsigned from,
                                        unsigned to, uint64_t *moves);

/** Whether the plan is known to be shortest.
 * @return False for NULL, and for a tower of more than pegs * (pegs - 1) / 2 disks on five or more
 *     pegs: nobody has beaten the Frame-Stewart algorithm, and nobody has proven it best.
 *     Otherwise true.
 * @cost O(1).
 */
HANOI_API bool hanoi_plan_is_proven(const hanoi_plan *plan);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
