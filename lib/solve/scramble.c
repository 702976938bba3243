/* Find a state that is too far away, and walk from it towards the goal until the distance is right.
 *
 * Users store seeds in place of puzzles. So the draws, the searches and their order are all frozen:
 * each search breaks its ties by what the earlier ones left behind. */
#include "solve/dice.h"
#include "solve/goal.h"
#include "solve/solvers.h"

#include <hanoi/random.h>
#include <stdlib.h>
#include <string.h>

/* These are frozen too, however far the searches may come to reach. */
enum { MOST_SCATTERED_ON_FOUR_PEGS = 20, SCATTER_BITS = 26, REMOTE_BITS = 20 };

/* The farthest state is not always a tower: on three pegs under five arcs, or under a cycle with
 * one more. This comes close: each disk goes where a tower of the smaller ones can be farthest. */
hanoi_status hanoi_find_remote(remote_search *remote, search_tools *tools, const hanoi_state *goal)
{
    unsigned pegs = peg_count(goal->rules);
    remote->best.rules = goal->rules;
    remote->best.disks = goal->disks;
    for (; remote->placed < goal->disks; remote->placed++) {
        unsigned disk = goal->disks - remote->placed;
        for (; remote->tried < pegs * pegs; remote->tried++) {
            hanoi_state trial = remote->best;
            trial.peg[disk - 1] = (uint8_t)(remote->tried / pegs);
            memset(trial.peg, (int)(remote->tried % pegs), disk - 1);
            puzzle task = puzzle_of(&trial, goal);
            uint64_t moves;
            hanoi_status status = hanoi_solve(tools, SCRAMBLE_LENGTH, &task, &moves, NULL);
            if (status != HANOI_OK && pegs > 3)
                return status;
            moves = status == HANOI_OK ? moves : UINT64_MAX; /* too many to count */
            if (moves >= remote->farthest) {
                remote->farthest = moves;
                remote->best = trial;
            }
        }
        remote->tried = 0;
        remote->farthest = 0;
    }
    return HANOI_OK;
}

/* Walks from `outside`, with its smallest disks replaced by `count` others. Gives
 * HANOI_ERR_NOT_FOUND if that state is too near already. */
static hanoi_status walk_in(hanoi_goal *goal, hanoi_state outside, const uint8_t *pegs,
                            unsigned count)
{
    scramble_progress *job = &goal->scramble;
    if (job->walks < job->finished)
        return job->was_far_enough[job->walks++] ? HANOI_OK : HANOI_ERR_NOT_FOUND;

    memcpy(outside.peg, pegs, count);
    puzzle task = puzzle_of(&outside, &goal->state);
    step_list plan = {.rules = task.rules};
    uint64_t length;
    hanoi_status status = hanoi_solve(&goal->tools, SCRAMBLE_PLAN, &task, &length, &plan);
    if (status != HANOI_OK) {
        free(plan.list);
        return status;
    }
    bool is_far_enough = job->was_far_enough[job->walks++] = length >= job->distance;
    job->finished++;
    if (is_far_enough) {
        job->start = outside;
        for (size_t i = 0; i < length - job->distance; i++)
            job->start.peg[plan.list[i].move.disk - 1] = plan.list[i].move.to;
    }
    if (hanoi_has_formula(&task)) /* its plan may be only presumed shortest */
        free(plan.list);
    else
        hanoi_goal_keep_plan(goal, &outside, &plan);
    return is_far_enough ? HANOI_OK : HANOI_ERR_NOT_FOUND;
}

/* A callback may stop a search with any status, even the one that means "try the next". */
static bool is_too_near(const hanoi_goal *goal, hanoi_status status)
{
    return status == HANOI_ERR_NOT_FOUND && !was_stopped(goal, status);
}

/* The most disks that have no more than 2^bits states. */
static unsigned disks_within(unsigned pegs, unsigned bits)
{
    unsigned disks = 0;
    for (uint64_t states = pegs; states <= UINT64_C(1) << bits; states *= pegs)
        disks++;
    return disks;
}

/* The lowest tower that is far enough. It stands `shift` pegs from its largest disk's goal. */
static hanoi_status find_tower(hanoi_goal *goal, unsigned shift, hanoi_state *tower,
                               unsigned *height)
{
    const hanoi_state *end = &goal->state;
    unsigned pegs = peg_count(end->rules);
    hanoi_status status = HANOI_ERR_NOT_FOUND;
    for (unsigned trial = 1; is_too_near(goal, status) && trial < end->disks + pegs; trial++) {
        *height = trial < end->disks ? trial : end->disks; /* the full tower tries every peg */
        memset(tower->peg, (int)((end->peg[*height - 1] + shift + trial - *height) % pegs),
               *height);
        status = walk_in(goal, *tower, end->peg, 0);
    }
    return status;
}

/* A start on the way of a tower is dull. So as many disks are scattered as the tower has, and then
 * one more at a time, until the state is far enough. Failing that, half as many, a quarter, and so
 * on. Only a search can tell how far each state is. */
static hanoi_status scatter(hanoi_goal *goal, uint64_t seed, const hanoi_state *outside,
                            unsigned height)
{
    unsigned pegs = peg_count(outside->rules);
    unsigned most =
        pegs == 4 ? (unsigned)MOST_SCATTERED_ON_FOUR_PEGS : disks_within(pegs, SCATTER_BITS);
    if (height > most)
        return HANOI_OK;
    hanoi_state dice;
    hanoi_random_state(outside->rules, outside->disks, seed, &dice);
    hanoi_status status = HANOI_ERR_NOT_FOUND;
    for (unsigned n = height; is_too_near(goal, status) && n <= most && n <= outside->disks; n++)
        status = walk_in(goal, *outside, dice.peg, n);
    /* This ends, because with no disk scattered the state is far enough. */
    for (unsigned n = height / 2; is_too_near(goal, status); n /= 2)
        status = walk_in(goal, *outside, dice.peg, n);
    return status;
}

static void begin_or_resume(hanoi_goal *goal, uint64_t distance, uint64_t seed)
{
    search_tools *tools = &goal->tools;
    scramble_progress *job = &goal->scramble;
    bool can_resume = tools->can_resume && is_scramble(tools->open.purpose);
    if (!can_resume || job->distance != distance || job->seed != seed) {
        hanoi_tools_forget(tools);
        *job = (scramble_progress){.distance = distance, .seed = seed};
    }
    job->walks = 0;
    tools->budget.is_stopped = false;
}

hanoi_status hanoi_scramble(hanoi_goal *goal, uint64_t distance, uint64_t seed, hanoi_state *init)
{
    const hanoi_state *end = &goal->state;
    if (distance == 0)
        *init = *end;
    if (distance == 0 || end->disks == 0)
        return distance == 0 ? HANOI_OK : HANOI_ERR_NOT_FOUND;
    begin_or_resume(goal, distance, seed);

    unsigned pegs = peg_count(end->rules);
    hanoi_state outside = *end;
    unsigned height = 0;
    hanoi_status status = find_tower(goal, 1U + draw(&seed, pegs - 1), &outside, &height);
    if (is_too_near(goal, status) && end->disks <= disks_within(pegs, REMOTE_BITS)) {
        status = hanoi_find_remote(&goal->scramble.remote, &goal->tools, end);
        outside = goal->scramble.remote.best;
        if (status == HANOI_OK)
            status = walk_in(goal, outside, end->peg, 0);
    }
    if (status == HANOI_OK)
        status = scatter(goal, seed, &outside, height);
    if (status == HANOI_OK)
        *init = goal->scramble.start;
    return status;
}
