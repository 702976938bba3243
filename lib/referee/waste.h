/* Finding the first wasted move without a distance for every move.
 *
 * Moves made plus distance left never decreases, and it equals the shortest length until a move is
 * wasted. So one distance clears a whole batch of moves, and bisection finds the culprit in a batch
 * that it does not clear.
 */
#ifndef REFEREE_WASTE_H
#define REFEREE_WASTE_H

#include "solve/goal.h"

typedef struct waste_tracker {
    hanoi_goal *goal;
    uint64_t shortest;
    hanoi_state start; /* the state before the batch, still on a shortest way */
    uint64_t earlier;  /* the moves before it */
    hanoi_move *moves;
    size_t count, capacity; /* once it stays full, the waste is inside it */
} waste_tracker;

/* How many moves a batch should have room for. */
size_t hanoi_waste_capacity(const hanoi_rules *rules, uint64_t shortest);

/* Empties a full batch if `now`, the state after its moves, is still on a shortest way. */
void hanoi_waste_review(waste_tracker *waste, const hanoi_state *now);

/* The number of the first wasted move, or 0 if the distances that tell it cannot be had. The end
 * of the batch is known to be off every shortest way if `high_is_told`, and otherwise may be. */
uint64_t hanoi_waste_find(const waste_tracker *waste, bool high_is_told);

#endif
