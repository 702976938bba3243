/* Plans, distances and hints: which solver answers which question. */
#include "plan/plan.h"
#include "solve/frame_stewart.h"
#include "solve/solvers.h"

#include <hanoi/distance.h>
#include <stdlib.h>
#include <string.h>

bool hanoi_has_formula(const puzzle *task)
{
    return peg_count(task->rules) == 3 || task->disks == 0 ||
           (is_unrestricted(task->rules) &&
            memcmp(task->init, task->init + 1, task->disks - 1) == 0 &&
            memcmp(task->goal, task->goal + 1, task->disks - 1) == 0);
}

hanoi_status hanoi_solve(search_tools *tools, search_purpose purpose, const puzzle *task,
                         uint64_t *length, step_list *steps)
{
    search_question question = {purpose, *task, TOO_MANY};
    hanoi_status status = HANOI_OK;
    if (task->disks == 0)
        *length = 0;
    else if (!hanoi_has_formula(task))
        status = hanoi_search(tools, &question, length, steps);
    else if (peg_count(task->rules) > 3)
        *length = hanoi_solve_frame_stewart(task, steps);
    else if (!steps && is_unrestricted(task->rules))
        *length = hanoi_classic_distance(task);
    else
        status = hanoi_solve_three_pegs(task, length, steps);
    return status == HANOI_OK && steps ? steps->status : status;
}

/* With tools that last for this one question. A formula needs none. */
static hanoi_status solve_once(const puzzle *task, uint64_t *length, step_list *steps)
{
    if (hanoi_has_formula(task))
        return hanoi_solve(NULL, ANY_PLAN, task, length, steps);
    search_tools tools = new_tools();
    hanoi_status status = hanoi_solve(&tools, steps ? FRESH_PLAN : ANY_PLAN, task, length, steps);
    hanoi_tools_forget(&tools);
    return status;
}

hanoi_status hanoi_make_plan(search_tools *tools, const hanoi_state *init, const hanoi_state *goal,
                             hanoi_plan **plan)
{
    puzzle task = puzzle_of(init, goal);
    step_list steps = {.rules = task.rules};
    uint64_t length;
    bool proven = !hanoi_has_formula(&task) || is_tower_proven(peg_count(task.rules), task.disks);
    hanoi_status status = tools ? hanoi_solve(tools, FRESH_PLAN, &task, &length, &steps)
                                : solve_once(&task, &length, &steps);
    steps.rules = init->rules; /* a plan borrows no other */
    if (status == HANOI_OK)
        status = hanoi_plan_from_steps(init, &steps, proven, plan);
    if (status != HANOI_OK)
        free(steps.list);
    return status;
}

hanoi_status hanoi_plan_new(const hanoi_state *init, const hanoi_state *goal, hanoi_plan **plan)
{
    if (plan)
        *plan = NULL;
    if (!plan || !hanoi_states_match(init, goal))
        return HANOI_ERR_ARGUMENT;
    return hanoi_make_plan(NULL, init, goal, plan);
}

hanoi_plan *hanoi_plan_between(const hanoi_state *init, const hanoi_state *goal)
{
    hanoi_plan *plan;
    hanoi_plan_new(init, goal, &plan);
    return plan;
}

hanoi_status hanoi_distance(const hanoi_state *init, const hanoi_state *goal, uint64_t *moves)
{
    if (!moves || !hanoi_states_match(init, goal))
        return HANOI_ERR_ARGUMENT;
    uint64_t length;
    puzzle task = puzzle_of(init, goal);
    hanoi_status status = solve_once(&task, &length, NULL);
    if (status == HANOI_OK)
        *moves = length;
    return status;
}

hanoi_status hanoi_hint(const hanoi_state *state, const hanoi_state *goal, hanoi_move *move)
{
    if (!move || !hanoi_states_match(state, goal))
        return HANOI_ERR_ARGUMENT;
    puzzle task = puzzle_of(state, goal);
    if (task.disks == 0)
        return HANOI_STOP;
    if (peg_count(task.rules) == 3 && is_unrestricted(task.rules)) {
        *move = hanoi_classic_hint(&task);
        return HANOI_OK;
    }
    step_list steps = {.rules = state->rules, .first_move_only = true};
    uint64_t length;
    hanoi_status status = solve_once(&task, &length, &steps);
    if (status == HANOI_OK)
        *move = steps.first_move;
    return status;
}
