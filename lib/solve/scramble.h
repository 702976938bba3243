/* A random start on four or more pegs, which takes a series of searches. The remote state
 * serves three pegs too (random.c). */
#ifndef SOLVE_SCRAMBLE_H
#define SOLVE_SCRAMBLE_H

#include "search/search.h"

/* The hunt for a state that is about as far from a goal as any. All zero at first. */
typedef struct remote_search {
    hanoi_state best;
    unsigned placed;   /* the largest disks of it */
    unsigned tried;    /* pairs of pegs, for the next disk and for those above it */
    uint64_t farthest; /* of those */
} remote_search;

/* Three pegs need no tools, and cannot fail. After a stop, the same call goes on. */
hanoi_status hanoi_find_remote(remote_search *remote, search_tools *tools, const hanoi_state *goal);

/* A tower of each height and on each peg, and fewer scatterings than those. */
enum { MOST_WALKS = 2 * (HANOI_MAX_DISKS + HANOI_MAX_PEGS) };

/* A scramble that was stopped runs again from its start, but is told what each of its finished
 * walks came to. So it soon reaches the search that was stopped, which goes on. */
typedef struct scramble_progress {
    uint64_t distance, seed;
    size_t walks, finished;
    bool was_far_enough[MOST_WALKS];
    hanoi_state start; /* from the last walk that was */
    remote_search remote;
} scramble_progress;

hanoi_status hanoi_scramble(hanoi_goal *goal, uint64_t distance, uint64_t seed, hanoi_state *init);

#endif
