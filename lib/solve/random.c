/* Puzzles from a seed. Every draw here is frozen: users store seeds in place of puzzles. */
#include "solve/dice.h"
#include "solve/goal.h"

#include <hanoi/distance.h>
#include <hanoi/random.h>
#include <string.h>

hanoi_status hanoi_random_state(const hanoi_rules *rules, unsigned disks, uint64_t seed,
                                hanoi_state *state)
{
    if (!state || disks > HANOI_MAX_DISKS)
        return HANOI_ERR_ARGUMENT;
    *state = (hanoi_state){.rules = rules, .disks = disks};
    for (unsigned i = 0; i < disks; i++)
        state->peg[i] = draw(&seed, peg_count(rules));
    return HANOI_OK;
}

/* Whether the `unplaced` smallest disks can be arranged so that the state is `distance` away.
 *
 * A move brings the goal at most one closer. So if one arrangement is no nearer and another no
 * farther, there is an exact one on the way between them. The three towers are tried, and the
 * arrangements of the goal and of a remote state. That way passes from one peg of the next disk to
 * another only through such towers, so a yes here is a yes for at least one of its pegs.
 */
static bool can_reach(hanoi_state state, unsigned unplaced, const hanoi_state *goal,
                      const hanoi_state *remote, uint64_t distance)
{
    bool near_enough = false;
    bool far_enough = false;
    for (int peg = 0; peg < 5; peg++) {
        if (peg < 3)
            memset(state.peg, peg, unplaced);
        else
            memcpy(state.peg, (peg == 3 ? goal : remote)->peg, unplaced);
        uint64_t moves;
        bool fits = hanoi_distance(&state, goal, &moves) == HANOI_OK;
        near_enough |= fits && moves <= distance;
        far_enough |= !fits || moves >= distance;
    }
    return near_enough && far_enough;
}

/* Places the disks from the largest down, each on a peg that leaves the distance within reach. */
static hanoi_status start_on_three_pegs(const hanoi_state *goal, uint64_t distance, uint64_t seed,
                                        hanoi_state *init)
{
    hanoi_state start = {.rules = goal->rules, .disks = goal->disks};
    remote_search remote = {.placed = 0};
    hanoi_find_remote(&remote, NULL, goal);
    if (!can_reach(start, start.disks, goal, &remote.best, distance))
        return HANOI_ERR_NOT_FOUND;
    for (unsigned disk = start.disks; disk > 0; disk--) {
        uint8_t pegs[3];
        unsigned count = 0;
        for (uint8_t peg = 0; peg < 3; peg++) {
            start.peg[disk - 1] = peg;
            if (can_reach(start, disk - 1, goal, &remote.best, distance))
                pegs[count++] = peg;
        }
        start.peg[disk - 1] = pegs[draw(&seed, count)];
    }
    *init = start;
    return HANOI_OK;
}

hanoi_status hanoi_goal_random_start(hanoi_goal *goal, uint64_t distance, uint64_t seed,
                                     hanoi_state *init)
{
    if (!goal || !init)
        return HANOI_ERR_ARGUMENT;
    return peg_count(goal->state.rules) == 3
               ? start_on_three_pegs(&goal->state, distance, seed, init)
               : hanoi_scramble(goal, distance, seed, init);
}

hanoi_status hanoi_random_start(const hanoi_state *goal, uint64_t distance, uint64_t seed,
                                hanoi_state *init)
{
    if (!init || !hanoi_state_is_valid(goal))
        return HANOI_ERR_ARGUMENT;
    if (peg_count(goal->rules) == 3) /* which needs no memory */
        return start_on_three_pegs(goal, distance, seed, init);
    hanoi_goal *made;
    hanoi_status status = hanoi_goal_new(goal, &made);
    if (status == HANOI_OK)
        status = hanoi_scramble(made, distance, seed, init);
    hanoi_goal_free(made);
    return status;
}
