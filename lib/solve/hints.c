/* The best moves from a state. Each legal move must be looked at, and there may be hundreds, so the
 * work can be stopped between any two of them. */
#include "solve/goal.h"

#include <hanoi/distance.h>
#include <string.h>

typedef struct hints_job {
    hanoi_goal *goal;
    const hanoi_state *state;
    hanoi_move legal[MAX_LEGAL_MOVES];
    size_t choices;
    hints_progress so_far;
    uint64_t work; /* of this call alone, so that a short one is never stopped */
} hints_job;

static hanoi_state after(hanoi_state state, hanoi_move move)
{
    state.peg[move.disk - 1] = move.to;
    return state;
}

/* Counts one look at a move, as spend() would. With many pegs and disks, recalling a state takes a
 * good part of the time between two callbacks, though it is no search. */
static hanoi_status spend_on_move(hints_job *job)
{
    const search_budget *budget = &job->goal->tools.budget;
    uint64_t pegs = peg_count(job->state->rules);
    uint64_t size = job->state->disks + pegs;
    job->work += is_whole(&job->goal->tools.table) ? 0 : 6 * pegs * pegs * size;
    if (job->work < WORK_BETWEEN_CALLS || !budget->progress)
        return HANOI_OK;
    job->work = 0;
    return budget->progress(0, budget->used, budget->user);
}

static bool is_better(estimate a, estimate b)
{
    return a.moves != b.moves ? a.moves < b.moves : a.grade > b.grade;
}

/* Takes the move that leaves the least known distance. Whatever told the distance also knows the
 * next state on that way, so this needs no search. None can beat a move that leaves one less. */
static hanoi_status find_first(hints_job *job, estimate distance)
{
    hints_progress *known = &job->so_far;
    if (peg_count(job->state->rules) == 3)
        return hanoi_hint(job->state, &job->goal->state, known->best);
    hanoi_status status = HANOI_OK;
    for (; status == HANOI_OK && known->weighed < job->choices; known->weighed++) {
        hanoi_state next = after(*job->state, job->legal[known->weighed]);
        estimate left = hanoi_goal_recall(job->goal, &next);
        if (known->weighed == 0 || is_better(left, known->least)) {
            known->least = left;
            known->best[0] = job->legal[known->weighed];
        }
        if (left.moves < distance.moves && left.grade >= distance.grade) {
            known->weighed = job->choices;
            break;
        }
        status = spend_on_move(job);
    }
    return status;
}

/* Another move is as good if it leaves one move fewer, which may take a search to tell. */
static hanoi_status find_others(hints_job *job, uint64_t distance, size_t room)
{
    hints_progress *known = &job->so_far;
    hanoi_status status = HANOI_OK;
    for (; status == HANOI_OK && known->tried < job->choices && known->found < room;
         known->tried++) {
        hanoi_move move = job->legal[known->tried];
        /* A disk that is larger than all the misplaced ones never moves in a shortest plan. */
        if (word_of(move) == word_of(known->best[0]) ||
            move.disk > largest_misplaced(job->state, &job->goal->state))
            continue;
        hanoi_state next = after(*job->state, move);
        bool is_best;
        status = hanoi_goal_is_within(job->goal, &next, distance - 1, &is_best);
        if (status != HANOI_OK)
            return status; /* with this move still to be tried */
        if (is_best)
            known->best[known->found++] = move;
        status = spend_on_move(job);
    }
    return status;
}

hanoi_status hanoi_goal_hints(hanoi_goal *goal, const hanoi_state *state, hanoi_move *moves,
                              size_t room, size_t *count)
{
    if (!goal || !moves || room == 0 || !count || !hanoi_states_match(state, &goal->state))
        return HANOI_ERR_ARGUMENT;
    estimate distance;
    hanoi_status status = hanoi_goal_measure(goal, state, true, &distance);
    if (status == HANOI_OK && distance.moves == 0)
        *count = 0;
    if (status != HANOI_OK || distance.moves == 0)
        return status;

    /* The work is done on a copy, so a call that needs no search leaves unfinished hints alone.
     * One hint is always found: find_first() fills best[0]. */
    hints_job job = {.goal = goal, .state = state, .so_far = {.found = 1}};
    job.choices = hanoi_state_legal_moves(state, job.legal, MAX_LEGAL_MOVES);
    bool resumes = goal->hints.room > 0 && memcmp(goal->hints.peg, state->peg, state->disks) == 0;
    if (resumes)
        job.so_far = goal->hints;
    status = find_first(&job, distance);
    if (status == HANOI_OK)
        status = find_others(&job, distance.moves, room);
    if (status != HANOI_OK) {
        memcpy(job.so_far.peg, state->peg, state->disks);
        job.so_far.room = room > job.so_far.room ? room : job.so_far.room;
        goal->hints = job.so_far;
        return status;
    }
    /* Saved progress goes, unless a call with more room still needs it. Or else later questions
     * would skip searches that they make in a goal that was never stopped. */
    if (resumes && room >= goal->hints.room)
        goal->hints.room = 0;
    *count = job.so_far.found < room ? job.so_far.found : room;
    memcpy(moves, job.so_far.best, *count * sizeof *moves);
    return HANOI_OK;
}
