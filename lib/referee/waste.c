#include "referee/waste.h"

enum { THREE_PEG_BATCH = 4096 };

size_t hanoi_waste_capacity(const hanoi_rules *rules, uint64_t shortest)
{
    /* On more pegs a distance is a search, but plans are short. So the batch has room up to the
     * move that must be too many, and a shortest answer needs no search for waste at all. */
    return peg_count(rules) == 3 && shortest >= THREE_PEG_BATCH ? THREE_PEG_BATCH
                                                                : (size_t)shortest + 1;
}

typedef enum bearing { ON_THE_WAY, ASTRAY, UNTOLD, STOPPED } bearing;

/* Whether `state`, after `recent` moves, is on a shortest way. */
static bearing probe(const waste_tracker *waste, size_t recent, const hanoi_state *state)
{
    uint64_t made = waste->earlier + recent;
    if (made > waste->shortest)
        return ASTRAY;
    bool is_within;
    hanoi_status status =
        hanoi_goal_is_within(waste->goal, state, waste->shortest - made, &is_within);
    if (status != HANOI_OK)
        return was_stopped(waste->goal, status) ? STOPPED : UNTOLD;
    return is_within ? ON_THE_WAY : ASTRAY;
}

void hanoi_waste_review(waste_tracker *waste, const hanoi_state *now)
{
    if (probe(waste, waste->count, now) == ON_THE_WAY) {
        waste->start = *now;
        waste->earlier += waste->count;
        waste->count = 0;
    }
}

uint64_t hanoi_waste_find(const waste_tracker *waste, bool high_is_told)
{
    /* The state after `low` moves is on a shortest way, and that after `high` moves is not.
     *
     * A probe may be UNTOLD: with 21 disks to go on four pegs, say, no search is possible. Later
     * states have more of their large disks in place, so they may be within reach. The bisection
     * therefore treats such a state as on the way, and goes on among the later ones. But its result
     * holds only if both of the states that it ends between were really told. */
    size_t low = 0;
    size_t high = waste->count;
    bool low_is_told = true;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        hanoi_state state = waste->start;
        for (size_t i = 0; i < middle; i++)
            hanoi_state_move(&state, waste->moves[i].from, waste->moves[i].to, NULL);
        bearing found = probe(waste, middle, &state);
        if (found == STOPPED)
            return 0;
        if (found == ASTRAY) {
            high = middle;
            high_is_told = true;
        } else {
            low = middle;
            low_is_told = found == ON_THE_WAY;
        }
    }
    return high_is_told && low_is_told ? waste->earlier + high : 0;
}
