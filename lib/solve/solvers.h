/* The formulas. Each gives the length of a shortest plan and, unless `steps` is NULL, its steps.
 * A puzzle given to them has a misplaced disk. */
#ifndef SOLVE_SOLVERS_H
#define SOLVE_SOLVERS_H

#include "search/search.h"

/* Three pegs, any arcs. */
hanoi_status hanoi_solve_three_pegs(const puzzle *task, uint64_t *length, step_list *steps);

/* The length that hanoi_solve_three_pegs() gives under the classic rules, many times faster. */
uint64_t hanoi_classic_distance(const puzzle *task);

/* Likewise the first move of that plan. */
hanoi_move hanoi_classic_hint(const puzzle *task);

/* Four or more pegs, every arc allowed, tower to tower. */
uint64_t hanoi_solve_frame_stewart(const puzzle *task, step_list *steps);

/* Any puzzle, even a solved one, by the quickest formula or search. */
hanoi_status hanoi_solve(search_tools *tools, search_purpose purpose, const puzzle *task,
                         uint64_t *length, step_list *steps);

/* hanoi_plan_new() for states that match. It searches with `tools`, unless they are NULL. */
hanoi_status hanoi_make_plan(search_tools *tools, const hanoi_state *init, const hanoi_state *goal,
                             hanoi_plan **plan);

/* Whether hanoi_solve() has a formula for it. */
bool hanoi_has_formula(const puzzle *task);

#endif
