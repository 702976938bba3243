/* From a meeting to moves. A *way* is an array of the states along a shortest plan. */
#ifndef SEARCH_GATES_WAY_H
#define SEARCH_GATES_WAY_H

#include "search/gates/meeting.h"

/* All zero at first. It holds what is needed to go on after a stop. */
typedef struct way_search {
    gate_wave forward;
    meeting best;
    placement *way; /* NULL until the waves have met */
    uint32_t added; /* the moves of it that are in the steps */
} way_search;

/* How many of a puzzle's disks to call small. At least one must be large. */
static inline unsigned small_disks(unsigned disks)
{
    return disks > 2 ? disks / 2 + 1 : disks - 1;
}

/* Returns the distance to the origin of `backward`, which lies in another room. Unless `steps` is
 * NULL, it adds the moves. A failure is reported in the budget. */
uint32_t hanoi_find_way(way_search *job, placement from, gate_wave *backward, step_list *steps);

/* Makes it all zero again. */
void hanoi_way_free(way_search *job, search_budget *budget);

#endif
