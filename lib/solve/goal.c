/* One goal, many questions: answer from what is known, and search only for the rest. */
#include "solve/goal.h"
#include "solve/solvers.h"

#include <hanoi/distance.h>
#include <stdlib.h>
#include <string.h>

hanoi_status hanoi_goal_new(const hanoi_state *state, hanoi_goal **goal)
{
    if (goal)
        *goal = NULL;
    if (!goal || !hanoi_state_is_valid(state))
        return HANOI_ERR_ARGUMENT;
    *goal = malloc(sizeof **goal);
    if (!*goal)
        return HANOI_ERR_MEMORY;
    **goal = (hanoi_goal){.state = *state, .tools = new_tools()};
    return HANOI_OK;
}

void hanoi_goal_free(hanoi_goal *goal)
{
    if (!goal)
        return;
    hanoi_tools_clear(&goal->tools);
    free(goal->plan.list);
    free(goal);
}

void hanoi_goal_set_memory(hanoi_goal *goal, uint64_t bytes)
{
    if (!goal)
        return;
    if (bytes != goal->tools.cap) /* a stopped question chose its searches by the old cap */
        hanoi_tools_abandon(&goal->tools);
    goal->tools.cap = bytes;
    if (goal->tools.budget.used > bytes)
        hanoi_tools_clear(&goal->tools);
}

void hanoi_goal_set_progress(hanoi_goal *goal, hanoi_progress_fn *progress, void *user)
{
    if (!goal)
        return;
    goal->tools.budget.progress = progress;
    goal->tools.budget.user = user;
}

estimate hanoi_goal_recall(const hanoi_goal *goal, const hanoi_state *state)
{
    const distance_table *table = &goal->tools.table;
    if (is_whole(table))
        return (estimate){
            table->moves[state_number(peg_count(state->rules), state->disks, state->peg)], PROVEN};
    if (peg_count(state->rules) == 3 || largest_misplaced(state, &goal->state) == 0) {
        uint64_t moves = TOO_MANY;
        bool fits = hanoi_distance(state, &goal->state, &moves) == HANOI_OK;
        return (estimate){moves, fits ? PROVEN : AT_MOST};
    }
    uint8_t passed[HANOI_MAX_DISKS];
    memcpy(passed, goal->start, sizeof passed);
    for (size_t i = 0; i < goal->plan.count; i++) {
        if (memcmp(passed, state->peg, state->disks) == 0)
            return (estimate){goal->plan.count - i, PROVEN};
        passed[goal->plan.list[i].move.disk - 1] = goal->plan.list[i].move.to;
    }
    return hanoi_estimate_midway(state, &goal->state);
}

void hanoi_goal_keep_plan(hanoi_goal *goal, const hanoi_state *start, const step_list *plan)
{
    free(goal->plan.list);
    goal->plan = *plan;
    memcpy(goal->start, start->peg, start->disks);
    goal->hints.room = 0; /* they were begun with the old plan */
}

/* The search nearby is quick, so it always replaces what is presumed. */
static bool will_do(estimate known, const puzzle *task, bool may_presume)
{
    if (known.grade != PRESUMED || known.moves <= MAX_NEAR_MOVES)
        return known.grade == PROVEN;
    return may_presume || hanoi_has_formula(task) || !hanoi_can_search(task);
}

hanoi_status hanoi_goal_measure(hanoi_goal *goal, const hanoi_state *state, bool may_presume,
                                estimate *distance)
{
    puzzle task = puzzle_of(state, &goal->state);
    *distance = hanoi_goal_recall(goal, state);
    if (peg_count(task.rules) == 3)
        return distance->grade == PROVEN ? HANOI_OK : HANOI_ERR_OVERFLOW;
    bool needs_search = !will_do(*distance, &task, may_presume);
    hanoi_status status = hanoi_goal_tabulate_if_due(goal, needs_search);
    if (status != HANOI_OK || !needs_search)
        return status;
    if (is_whole(&goal->tools.table)) {
        *distance = hanoi_goal_recall(goal, state);
        return HANOI_OK;
    }

    /* The plan costs little more than its length, and answers the next questions of a game. */
    step_list plan = {.rules = task.rules};
    distance->grade = PROVEN;
    status = hanoi_solve(&goal->tools, ANY_PLAN, &task, &distance->moves, &plan);
    if (status == HANOI_OK)
        hanoi_goal_keep_plan(goal, state, &plan);
    else
        free(plan.list);
    return status;
}

hanoi_status hanoi_goal_is_within(hanoi_goal *goal, const hanoi_state *state, uint64_t most,
                                  bool *is_within)
{
    puzzle task = puzzle_of(state, &goal->state);
    estimate known = hanoi_goal_recall(goal, state);
    /* An upper bound can prove yes, but never no. TOO_MANY is no bound. */
    bool is_exact = known.grade != AT_MOST;
    *is_within = known.moves <= most && (is_exact || known.moves != TOO_MANY);
    if (*is_within || is_exact || peg_count(task.rules) == 3)
        return HANOI_OK;
    search_question question = {ANY_PLAN, task, most};
    hanoi_status status = hanoi_search(&goal->tools, &question, &known.moves, NULL);
    *is_within = known.moves <= most;
    return status;
}

/* A fast path, for a goal with a table. It checks the state's pegs as it numbers them, and leaves
 * any doubt to the plain way. */
static bool look_up(const hanoi_goal *goal, const hanoi_state *state, uint64_t *moves)
{
    const distance_table *table = &goal->tools.table;
    if (!is_whole(table) || state->rules != goal->state.rules || state->disks != goal->state.disks)
        return false;
    unsigned pegs = peg_count(state->rules);
    uint32_t number = 0;
    for (unsigned disk = state->disks; disk > 0; disk--) {
        if (state->peg[disk - 1] >= pegs)
            return false;
        number = number * pegs + state->peg[disk - 1];
    }
    *moves = table->moves[number];
    return true;
}

hanoi_status hanoi_goal_distance(hanoi_goal *goal, const hanoi_state *state, uint64_t *moves)
{
    if (!goal || !state || !moves)
        return HANOI_ERR_ARGUMENT;
    if (look_up(goal, state, moves))
        return HANOI_OK;
    if (!hanoi_states_match(state, &goal->state))
        return HANOI_ERR_ARGUMENT;
    estimate distance;
    hanoi_status status = hanoi_goal_measure(goal, state, true, &distance);
    if (status == HANOI_OK)
        *moves = distance.moves;
    return status;
}

hanoi_status hanoi_goal_plan(hanoi_goal *goal, const hanoi_state *init, hanoi_plan **plan)
{
    if (plan)
        *plan = NULL;
    if (!goal || !plan || !hanoi_states_match(init, &goal->state))
        return HANOI_ERR_ARGUMENT;
    return hanoi_make_plan(&goal->tools, init, &goal->state, plan);
}
