#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "plan/expand.h"

#include <hanoi/plan.h>

struct hanoi_plan {
    hanoi_state init;
    hanoi_steps steps;
    hanoi_blocks *blocks; /* of hanoi_move */
    bool proven;
};

/* On success the plan owns steps->at. */
hanoi_status hanoi_plan_from_steps(const hanoi_state *init, const hanoi_steps *steps, bool proven,
                                   hanoi_plan **plan);

/* How many moves of a range exist. */
static inline uint64_t clamp_range(const hanoi_plan *plan, uint64_t first, uint64_t count)
{
    uint64_t rest = first < plan->steps.length ? plan->steps.length - first : 0;
    return count < rest ? count : rest;
}

#endif
