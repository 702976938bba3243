/* Steps: what solvers produce. A few hundred of them can stand for 2^64 - 1 moves. */
#ifndef PLAN_STEPS_H
#define PLAN_STEPS_H

#include "puzzle/route.h"
#include "puzzle/state.h"

typedef struct hanoi_step {
    uint64_t first; /* the index of its first move in the plan */
    hanoi_move move;
    bool is_tower; /* on three pegs: the disk takes all smaller ones along */
} hanoi_step;

typedef struct hanoi_steps {
    const hanoi_rules *rules;
    hanoi_step *at;
    size_t count, capacity;
    uint64_t length; /* in moves */
} hanoi_steps;

/* Allocates `at`, for the caller to free, unless the steps came with room of their own. */
hanoi_status hanoi_steps_reserve(hanoi_steps *steps, size_t capacity);

/* Both drop what does not fit: a hint has room for the first step only. */
void hanoi_steps_add_move(hanoi_steps *steps, unsigned disk, unsigned from, unsigned to);
void hanoi_steps_add_tower(hanoi_steps *steps, unsigned disks, unsigned from, unsigned to);

/* The step that holds a move; `index` is below the length. */
const hanoi_step *hanoi_steps_find(const hanoi_steps *steps, uint64_t index);

#endif
