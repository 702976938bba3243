#include "search/gates/by_gates.h"
#include "search/gates/way.h"

#include <stdlib.h>

struct gate_search {
    chart_atlas atlas;
    gate_wave surveys[MAX_SMALL + 1]; /* the atlas's */
    gate_wave from_goal;              /* it serves the next question too */
    gate_wave from_small_goal; /* for one question that moves none of that wave's large disks */
    way_search current;
};

static placement placement_of(const uint8_t *pegs, unsigned disks)
{
    return disks == 0 ? 0 : placement_of(pegs + 1, disks - 1) << 2 | pegs[0];
}

hanoi_status hanoi_search_by_gates(gate_search **search, search_budget *budget, const puzzle *task,
                                   uint64_t *length, step_list *steps)
{
    gate_search *kept = *search;
    if (!kept) {
        *search = kept = calloc(1, sizeof *kept);
        if (!kept)
            return HANOI_ERR_MEMORY;
        kept->atlas.budget = budget;
        kept->atlas.surveys = kept->surveys;
        hanoi_layout_init(&kept->atlas.layout, task->rules);
    }

    /* Only arrivals through a gate are offered, so a way that stays in one room would be missed.
     * Hence the kept wave serves only a puzzle whose largest misplaced disk is one of its large
     * ones. A smaller puzzle is quickly solved without it. */
    gate_wave *backward =
        task->disks > kept->from_goal.small ? &kept->from_goal : &kept->from_small_goal;
    if (task->disks > backward->disks || !has_started(backward))
        hanoi_wave_start(backward, &kept->atlas, BACKWARD, task->disks, small_disks(task->disks),
                         placement_of(task->goal, task->disks));
    *length =
        hanoi_find_way(&kept->current, placement_of(task->init, backward->disks), backward, steps);
    if (!budget->is_stopped)
        hanoi_gates_abandon(kept);
    return budget->status;
}

void hanoi_gates_abandon(gate_search *search)
{
    if (!search)
        return;
    hanoi_way_free(&search->current, search->atlas.budget);
    hanoi_wave_free(&search->from_small_goal);
}

void hanoi_gates_free(gate_search *search)
{
    if (!search)
        return;
    hanoi_gates_abandon(search);
    hanoi_wave_free(&search->from_goal);
    hanoi_atlas_free(&search->atlas);
    free(search);
}
