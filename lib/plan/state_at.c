/* The state after k moves, without making them. */
#include "plan/plan.h"

/* A stretch of a transfer in which its largest disk rests while the smaller ones travel. */
typedef struct stage {
    unsigned rests_on, from, to;
} stage;

/* Places a tower that is `made` moves into its transfer, one disk and one stage at a time. */
static void place_tower(hanoi_state *state, hanoi_move tower, uint64_t made)
{
    unsigned from = tower.from;
    unsigned to = tower.to;
    for (unsigned disk = tower.disk; disk > 0; disk--) {
        unsigned via = third_peg(from, to);
        const stage direct[3] = {{from, from, via}, {to, via, to}};
        const stage detour[3] = {{from, from, to}, {via, to, from}, {to, from, to}};
        bool detours = transfer_detours(state->rules, disk, from, to);
        const stage *now = detours ? detour : direct;
        for (const stage *last = now + 1 + detours; now < last; now++) {
            uint64_t length = transfer_length(state->rules, disk - 1, now->from, now->to);
            if (made <= length)
                break;
            made -= length + 1;
        }
        state->peg[disk - 1] = (uint8_t)now->rests_on;
        from = now->from;
        to = now->to;
    }
}

hanoi_status hanoi_plan_state_at(const hanoi_plan *plan, uint64_t index, hanoi_state *state)
{
    if (!plan || !state || index > plan->steps.length)
        return HANOI_ERR_ARGUMENT;
    *state = plan->init;
    if (index == 0)
        return HANOI_OK;

    /* Going backwards, the first step that touches a disk says where it is. */
    const hanoi_step *last = hanoi_steps_find(&plan->steps, index - 1);
    bool placed[HANOI_MAX_DISKS + 1] = {false};
    unsigned tallest = 0; /* of the towers met so far, whose disks need no second look */
    for (const hanoi_step *step = last + 1; step != plan->steps.at;) {
        hanoi_move move = (--step)->move;
        for (unsigned disk = step->is_tower ? tallest + 1 : move.disk; disk <= move.disk; disk++) {
            if (!placed[disk])
                state->peg[disk - 1] = move.to;
            placed[disk] = true;
        }
        if (step->is_tower && move.disk > tallest)
            tallest = move.disk;
    }
    if (last->is_tower)
        place_tower(state, last->move, index - last->first);
    return HANOI_OK;
}
