/* The search nearby, for states a few moves apart, with any number of disks and pegs.
 *
 * It tries every plan of one move, then of two, and so on (Korf, 1985), so the first that it finds
 * is a shortest one. It needs no memory, and a lower bound cuts nearly all of them off.
 */
#ifndef SEARCH_NEARBY_H
#define SEARCH_NEARBY_H

#include "plan/steps.h"
#include "search/budget.h"

enum { MAX_NEAR_MOVES = 8 };

/* How far a search has come. All zero at first. */
typedef struct nearby_search {
    unsigned ruled_out;               /* no plan has this many moves or fewer */
    hanoi_move moves[MAX_NEAR_MOVES]; /* of the plan that is being tried */
    unsigned stopped_after; /* how many of those had been made, if the callback stopped it */
} nearby_search;

/* Gives HANOI_ERR_LIMIT past `most`, which is at most MAX_NEAR_MOVES. After a stop, the same call
 * goes on. */
hanoi_status hanoi_search_nearby(nearby_search *search, search_budget *budget, const puzzle *task,
                                 unsigned most, uint64_t *length, step_list *steps);

#endif
