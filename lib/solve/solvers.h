/* The solvers. Each takes matching states whose largest misplaced disk is `disks`, at least 1, and
 * gives the length of a shortest plan. Unless `steps` is NULL, it adds the plan's steps too. */
#ifndef SOLVE_SOLVERS_H
#define SOLVE_SOLVERS_H

#include "plan/steps.h"

typedef struct hanoi_task {
    const hanoi_rules *rules;
    unsigned disks;
    const uint8_t *init, *goal;
} hanoi_task;

/* Three pegs, any arcs. */
hanoi_status hanoi_solve_three_pegs(const hanoi_task *task, uint64_t *length, hanoi_steps *steps);

/* The length that hanoi_solve_three_pegs() gives under the classic rules, many times faster. */
uint64_t hanoi_classic_distance(const hanoi_task *task);

/* Four or more pegs, every arc allowed, tower to tower. */
hanoi_status hanoi_solve_frame_stewart(const hanoi_task *task, uint64_t *length,
                                       hanoi_steps *steps);

/* Four or more pegs, any arcs and states. */
hanoi_status hanoi_solve_by_search(const hanoi_task *task, uint64_t *length, hanoi_steps *steps);

/* Whether the distance between matching states rests on the Frame-Stewart conjecture. */
bool hanoi_is_presumed(const hanoi_state *init, const hanoi_state *goal);

#endif
