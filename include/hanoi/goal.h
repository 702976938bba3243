/** @file
 * Many questions about one goal.
 */
#ifndef HANOI_GOAL_H
#define HANOI_GOAL_H

#include <hanoi/plan.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_goals One goal, many questions
 * Give distances and best moves all through a game, on any number of pegs.
 *
 * A goal keeps what its searches have learnt, so later questions cost less than with
 * hanoi_distance(). You can limit its memory, watch it and stop it. After any failure it still
 * works. It copies its state, but borrows the rules of that state. It keeps nothing that a question
 * points to. If the states are few and the questions many, it makes a table of all distances. For
 * costs, see @ref what-a-search-costs.
 *
 * To stop a search, return ::HANOI_STOP from your callback, and the question returns that too. Ask
 * for the same distance, hints, plan or random start again, and it will resume from there, with the
 * result that it would have had. So a game can think between frames. Only the last question that
 * searched is kept: another such question, or a new cap, drops it. A checker does not ask again.
 *
 * Where a tower's plan is only presumed shortest (hanoi_plan_is_proven()), so are the answers for
 * the states on its way.
 *
 * @threads One thread at a time may use a goal. The callback runs on the caller's thread.
 * @since 1.1
 * @{
 */

/** A state to be reached, and what is known about the ways there. */
typedef struct hanoi_goal hanoi_goal;

/** A callback of yours that a search calls every few milliseconds. It must not use the goal.
 * @param depth How many moves deep this search has looked. One question may take several searches.
 * @param bytes The memory that the goal's searches hold.
 * @param user What you passed along with the callback.
 * @return ::HANOI_OK to go on, or ::HANOI_STOP or any other status to stop the question with it.
 */
typedef hanoi_status hanoi_progress_fn(uint64_t depth, uint64_t bytes, void *user);

/** Makes a goal.
 * @param state A valid state.
 * @param[out] goal Free it with hanoi_goal_free().
 * @return ::HANOI_OK, ::HANOI_ERR_MEMORY or ::HANOI_ERR_ARGUMENT.
 * @cost O(disks).
 */
HANOI_API hanoi_status hanoi_goal_new(const hanoi_state *state, hanoi_goal **goal);

/** Frees a goal. NULL does nothing. */
HANOI_API void hanoi_goal_free(hanoi_goal *goal);

/** Sets the most memory that searches may hold, which is 2 GiB at first. A question that needs more
 * gives ::HANOI_ERR_LIMIT. NULL does nothing. */
HANOI_API void hanoi_goal_set_memory(hanoi_goal *goal, uint64_t bytes);

/** Sets the callback that watches searches, or removes it with NULL. A NULL goal does nothing. */
HANOI_API void hanoi_goal_set_progress(hanoi_goal *goal, hanoi_progress_fn *progress, void *user);

/** The length of a shortest plan from a state.
 * @param goal The goal.
 * @param state A state that matches the goal's, as for hanoi_plan_between().
 * @param[out] moves The length.
 * @return As hanoi_plan_new(), or what the callback returned.
 * @cost At most one search. None on a Frame-Stewart way, on the way of the last hint, or once
 *     the goal has its table.
 */
HANOI_API hanoi_status hanoi_goal_distance(hanoi_goal *goal, const hanoi_state *state,
                                           uint64_t *moves);

/** The best moves from a state: those that start a shortest plan.
 *
 * On three pegs the first is that of hanoi_hint(). On more, their order may depend on earlier
 * questions.
 * @param goal,state As for hanoi_goal_distance().
 * @param[out] moves Receives them.
 * @param room The most that you want, and not 0: 1 for a hint, or pegs * (pegs - 1) / 2 for all.
 * @param[out] count How many `moves` received; 0 at the goal.
 * @return As hanoi_goal_distance().
 * @cost As hanoi_goal_distance() for the first. The rest may take a search for each legal move.
 */
HANOI_API hanoi_status hanoi_goal_hints(hanoi_goal *goal, const hanoi_state *state,
                                        hanoi_move *moves, size_t room, size_t *count);

/** The very plan that hanoi_plan_new() makes, but under the goal's cap and callback.
 *
 * Ties must not depend on earlier questions, so if this takes a search, the goal first forgets what
 * it has learnt. It does not keep the plan.
 * @param goal The goal.
 * @param init A state that matches the goal's. The plan borrows its rules, and not the goal.
 * @param[out] plan Free it with hanoi_plan_free().
 * @return As hanoi_goal_distance().
 * @cost As hanoi_plan_new().
 * @since 1.2
 */
HANOI_API hanoi_status hanoi_goal_plan(hanoi_goal *goal, const hanoi_state *init,
                                       hanoi_plan **plan);

/** The very start that hanoi_random_start() makes, but under the goal's cap and callback.
 *
 * Like hanoi_goal_plan(), it first forgets. A cap above 2 GiB counts as 2 GiB. It keeps what it
 * learns, so the first hints of the game are quick.
 * @param goal The goal.
 * @param distance,seed As for hanoi_random_start().
 * @param[out] init The start. It names the rules of the goal.
 * @return As hanoi_random_start(), or what the callback returned.
 * @cost As hanoi_random_start().
 * @since 1.2
 */
HANOI_API hanoi_status hanoi_goal_random_start(hanoi_goal *goal, uint64_t distance, uint64_t seed,
                                               hanoi_state *init);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
