/* Puzzles from a seed. Every draw here is frozen: users store seeds in place of puzzles. */
#include "puzzle/state.h"

#include <hanoi/distance.h>
#include <hanoi/random.h>
#include <string.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). */
static uint64_t next_bits(uint64_t *seed)
{
    uint64_t bits = *seed += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Uniform below `bound`, which is at most 32: five bits, drawn until they fit. */
static uint8_t draw(uint64_t *seed, unsigned bound)
{
    for (;;) {
        uint8_t value = (uint8_t)(next_bits(seed) >> 59);
        if (value < bound)
            return value;
    }
}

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

/* Under five arcs, and under a cycle with one more, the farthest state is not always a tower. This
 * comes close to it: each disk goes where a tower of the smaller ones can be farthest. */
static hanoi_state far_from(const hanoi_state *goal)
{
    hanoi_state far = {.rules = goal->rules, .disks = goal->disks};
    for (unsigned disk = far.disks; disk > 0; disk--) {
        hanoi_state trial = far;
        uint64_t farthest = 0;
        for (uint8_t pegs = 0; pegs < 9; pegs++) {
            trial.peg[disk - 1] = pegs / 3;
            memset(trial.peg, pegs % 3, disk - 1);
            uint64_t moves = UINT64_MAX; /* and it stays so on overflow */
            hanoi_distance(&trial, goal, &moves);
            if (moves >= farthest) {
                farthest = moves;
                far = trial;
            }
        }
    }
    return far;
}

/* Whether the `unplaced` smallest disks can be arranged so that the state is `distance` away.
 *
 * A move brings the goal at most one closer. So if one arrangement is no nearer and another no
 * farther, there is an exact one on the way between them. The three towers are tried, and the
 * arrangements of the goal and of a far state. That way passes from one peg of the next disk to
 * another only through such towers, so a yes here is a yes for at least one of its pegs.
 */
static bool can_reach(hanoi_state state, unsigned unplaced, const hanoi_state *goal,
                      const hanoi_state *far, uint64_t distance)
{
    bool near_enough = false;
    bool far_enough = false;
    for (int peg = 0; peg < 5; peg++) {
        if (peg < 3)
            memset(state.peg, peg, unplaced);
        else
            memcpy(state.peg, (peg == 3 ? goal : far)->peg, unplaced);
        uint64_t moves;
        bool fits = hanoi_distance(&state, goal, &moves) == HANOI_OK;
        near_enough |= fits && moves <= distance;
        far_enough |= !fits || moves >= distance;
    }
    return near_enough && far_enough;
}

hanoi_status hanoi_random_start(const hanoi_state *goal, uint64_t distance, uint64_t seed,
                                hanoi_state *init)
{
    if (!init || !hanoi_state_is_valid(goal))
        return HANOI_ERR_ARGUMENT;
    if (peg_count(goal->rules) > 3)
        return HANOI_ERR_LIMIT;
    hanoi_state start = {.rules = goal->rules, .disks = goal->disks};
    hanoi_state far = far_from(goal);
    if (!can_reach(start, start.disks, goal, &far, distance))
        return HANOI_ERR_NOT_FOUND;
    for (unsigned disk = start.disks; disk > 0; disk--) {
        uint8_t pegs[3];
        unsigned count = 0;
        for (uint8_t peg = 0; peg < 3; peg++) {
            start.peg[disk - 1] = peg;
            if (can_reach(start, disk - 1, goal, &far, distance))
                pegs[count++] = peg;
        }
        start.peg[disk - 1] = pegs[draw(&seed, count)];
    }
    *init = start;
    return HANOI_OK;
}
