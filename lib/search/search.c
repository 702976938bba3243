/* Which search takes which puzzle, and how a question goes on after a stop. */
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

enum { TRIAL_CAP = 2 << 20 };

/* No search of a puzzle that is small enough for a table comes near this. */
enum { AMPLE_CAP = 1 << 30 };

static bool fits_gates(const puzzle *task)
{
    return peg_count(task->rules) == 4 && task->disks <= MAX_GATE_DISKS;
}

bool hanoi_can_search(const puzzle *task)
{
    return fits_gates(task) || hanoi_fits_halves(task);
}

/* Lists the searches to try, each if the one before reaches its limit. */
static void choose_searches(const search_tools *tools, const search_question *question,
                            search_kind *next)
{
    const puzzle *task = &question->task;
    /* The search by gates must first make its charts, which takes as long for a short plan as for
     * any other. A goal gets that time back, but a single plan does not. So there the search by
     * halves comes first, for about as long. To end that sooner would give another plan. */
    if (question->purpose == FRESH_PLAN && fits_gates(task) && hanoi_fits_halves(task)) {
        next[0] = TRIAL_BY_HALVES;
        next[1] = tools->cap >= TRIAL_CAP ? BY_GATES : NO_SEARCH;
        return;
    }
    *next++ = NEARBY;
    if (fits_gates(task) && question->purpose != SCRAMBLE_LENGTH) {
        *next++ = BY_GATES;
        /* What earlier questions left must not cause a refusal, so it tries again without. That
         * breaks ties in another way, and the cap decides when. So that a seed always gives the
         * same puzzle, a scramble does so at the default cap alone: a lower one refuses, and
         * run() cuts a higher one down. */
        if (tools->gates && (question->purpose == ANY_PLAN || tools->cap >= DEFAULT_CAP))
            *next = BY_GATES;
    } else if (hanoi_fits_halves(task)) {
        *next = BY_HALVES;
    }
}

void hanoi_tools_abandon(search_tools *tools)
{
    hanoi_gates_abandon(tools->gates);
    hanoi_halves_free(tools->open.halves);
    free(tools->open.steps.list);
    tools->open = (open_question){.halves = NULL};
    tools->can_resume = false;
}

static void forget_gates(search_tools *tools)
{
    hanoi_gates_free(tools->gates);
    tools->gates = NULL;
}

void hanoi_tools_forget(search_tools *tools)
{
    hanoi_tools_abandon(tools);
    forget_gates(tools);
}

void hanoi_tools_clear(search_tools *tools)
{
    hanoi_tools_forget(tools);
    hanoi_table_free(&tools->table, &tools->budget);
}

static void open_budget(search_tools *tools, uint64_t cap)
{
    tools->budget.cap = tools->cap < cap ? tools->cap : cap;
    tools->budget.status = HANOI_OK;
    tools->budget.is_stopped = false;
}

hanoi_status hanoi_tools_tabulate(search_tools *tools, const hanoi_state *goal)
{
    if (!tools->table.search)
        hanoi_tools_forget(tools);
    open_budget(tools, UINT64_MAX);
    return hanoi_table_make(&tools->table, &tools->budget, goal);
}

static bool is_resumed(const search_tools *tools, const search_question *question, bool wants_steps)
{
    const open_question *open = &tools->open;
    return tools->can_resume && open->purpose == question->purpose &&
           open->wants_steps == wants_steps && open->disks == question->task.disks &&
           memcmp(open->init, question->task.init, open->disks) == 0;
}

static void begin(search_tools *tools, const search_question *question, bool wants_steps)
{
    hanoi_tools_abandon(tools);
    if (question->purpose == FRESH_PLAN)
        forget_gates(tools);
    if (tools->cap < AMPLE_CAP) /* the table must never be the cause of a refusal */
        hanoi_table_free(&tools->table, &tools->budget);
    open_question *open = &tools->open;
    open->purpose = question->purpose;
    open->disks = question->task.disks;
    memcpy(open->init, question->task.init, open->disks);
    open->wants_steps = wants_steps;
    choose_searches(tools, question, open->order);
}

static hanoi_status run(search_tools *tools, const search_question *question, uint64_t *length,
                        step_list *steps)
{
    const puzzle *task = &question->task;
    open_question *open = &tools->open;
    search_budget *budget = &tools->budget;
    search_kind kind = open->order[open->tried];
    if (kind == TRIAL_BY_HALVES) /* with the same room beside a table, and so the same plan */
        open_budget(tools, TRIAL_CAP + tools->table.bytes);
    else
        open_budget(tools, is_scramble(open->purpose) ? DEFAULT_CAP : UINT64_MAX);
    if (kind == NEARBY) {
        unsigned most = question->most < MAX_NEAR_MOVES ? (unsigned)question->most : MAX_NEAR_MOVES;
        return hanoi_search_nearby(&open->nearby, budget, task, most, length, steps);
    }
    if (kind != BY_GATES)
        return hanoi_search_by_halves(&open->halves, budget, task, length, steps);
    hanoi_status status = hanoi_search_by_gates(&tools->gates, budget, task, length, steps);
    if (status != HANOI_OK && !budget->is_stopped) /* a wave that lacked memory has holes */
        forget_gates(tools);
    return status;
}

/* Whether the search that has ended with `status` leaves the question to the next one. Where the
 * very moves matter, they must not depend on how much memory the system had. */
static bool may_try_next(const search_tools *tools, const search_question *question,
                         hanoi_status status)
{
    const open_question *open = &tools->open;
    if (tools->budget.is_stopped || question->most <= MAX_NEAR_MOVES ||
        open->order[open->tried + 1] == NO_SEARCH)
        return false;
    return status == HANOI_ERR_LIMIT || (status == HANOI_ERR_MEMORY && open->purpose == ANY_PLAN);
}

static void exchange_steps(step_list *steps, step_list *kept)
{
    step_list held = *steps;
    *steps = *kept;
    *kept = held;
}

hanoi_status hanoi_search(search_tools *tools, const search_question *question, uint64_t *length,
                          step_list *steps)
{
    open_question *open = &tools->open;
    if (!is_resumed(tools, question, steps))
        begin(tools, question, steps);
    else if (steps)
        exchange_steps(steps, &open->steps);

    uint64_t earlier_work = tools->budget.all_work;
    hanoi_status status = run(tools, question, length, steps);
    while (may_try_next(tools, question, status)) {
        open->tried++;
        if (steps)
            steps->length = steps->count = 0;
        status = run(tools, question, length, steps);
    }
    if (question->purpose == ANY_PLAN)
        tools->spared_work += tools->budget.all_work - earlier_work;

    tools->can_resume = tools->budget.is_stopped;
    if (tools->can_resume && steps)
        exchange_steps(steps, &open->steps);
    if (tools->can_resume || status != HANOI_ERR_LIMIT || question->most > MAX_NEAR_MOVES)
        return status;
    *length = TOO_MANY;
    return HANOI_OK;
}
