#include "search/halves/by_halves.h"
#include "search/halves/middle.h"

#include <stdlib.h>

/* A split leaves at most about two thirds of the moves in a half (middle.c), and there are fewer
 * than 2^32 of them. So splits nest under 60 deep. */
enum { MOST_STOPOVERS = 64, NOT_MEASURED = INT32_MAX };

/* A state that the plan passes, and the moves to it from the one before. */
typedef struct stopover {
    uint32_t state, moves;
} stopover;

struct halves_search {
    move_graph graph;
    uint32_t reached; /* the state that the steps so far lead to */
    uint64_t length;
    stopover ahead[MOST_STOPOVERS]; /* a stack, with the goal at the bottom and the next on top */
    size_t count;
    middle_search middle; /* between `reached` and the next */
};

static void add_difference(unsigned pegs, uint32_t before, uint32_t after, step_list *steps)
{
    unsigned disk = 1;
    for (; before % pegs == after % pegs; before /= pegs, after /= pegs)
        disk++;
    hanoi_steps_add_move(steps, disk, before % pegs, after % pegs);
}

/* Puts one more stopover before the next, unless the budget says no. */
static void split(halves_search *job, search_budget *budget)
{
    stopover *next = &job->ahead[job->count - 1];
    middle_state found;
    if (!hanoi_find_middle(&job->middle, budget, &job->graph, job->reached, next->state, &found))
        return;
    if (next->moves == NOT_MEASURED)
        job->length = (uint64_t)found.depth[FORWARD] + found.depth[BACKWARD];
    next->moves = found.depth[BACKWARD];
    job->ahead[job->count++] = (stopover){found.state, found.depth[FORWARD]};
}

bool hanoi_fits_halves(const puzzle *task)
{
    return count_states(task->rules, task->disks) <= MOST_NUMBERED_STATES;
}

hanoi_status hanoi_search_by_halves(halves_search **search, search_budget *budget,
                                    const puzzle *task, uint64_t *length, step_list *steps)
{
    halves_search *job = *search;
    if (!job) {
        job = calloc(1, sizeof *job);
        if (!job)
            return HANOI_ERR_MEMORY;
        hanoi_graph_init(&job->graph, task->rules, task->disks);
        job->reached = state_number(job->graph.pegs, task->disks, task->init);
        job->ahead[job->count++] =
            (stopover){state_number(job->graph.pegs, task->disks, task->goal), NOT_MEASURED};
    }
    while (job->count > 0 && budget->status == HANOI_OK &&
           (steps ? wants_more_steps(steps) : job->length == 0)) {
        stopover next = job->ahead[job->count - 1];
        if (next.moves > 1) {
            split(job, budget);
            continue;
        }
        if (next.moves == 1)
            add_difference(job->graph.pegs, job->reached, next.state, steps);
        job->reached = next.state;
        job->count--;
    }
    *length = job->length;
    *search = budget->is_stopped ? job : NULL;
    if (!budget->is_stopped)
        hanoi_halves_free(job);
    return budget->status;
}

void hanoi_halves_free(halves_search *search)
{
    if (search)
        hanoi_middle_free(&search->middle);
    free(search);
}
