#include "search/nearby.h"

#include <string.h>

typedef struct attempt {
    const puzzle *task;
    search_budget *budget;
    uint8_t peg[HANOI_MAX_DISKS];
    /* The moves of a disk that is alone. From a peg to itself, that is a round trip. */
    uint8_t hops[HANOI_MAX_PEGS][HANOI_MAX_PEGS];
    nearby_search *progress;
} attempt;

static void count_hops(attempt *job)
{
    enum { NO_WAY_YET = HANOI_MAX_PEGS + 1 }; /* longer than any */
    unsigned pegs = peg_count(job->task->rules);
    for (unsigned from = 0; from < pegs; from++)
        for (unsigned to = 0; to < pegs; to++)
            job->hops[from][to] = has_arc(job->task->rules, from, to) ? 1 : NO_WAY_YET;
    for (unsigned via = 0; via < pegs; via++) /* Floyd and Warshall */
        for (unsigned from = 0; from < pegs; from++)
            for (unsigned to = 0; to < pegs; to++)
                if (job->hops[from][via] + job->hops[via][to] < job->hops[from][to])
                    job->hops[from][to] = (uint8_t)(job->hops[from][via] + job->hops[via][to]);
}

/* A lower bound, on which the search's exactness rests. Each disk counts for itself:
 * - A misplaced disk needs the moves that it would need alone.
 * - If a larger disk also goes from a to b, it must leave a before that one does, and reach b after
 *   it. So it needs two moves at least.
 * - A disk in place covers any larger one that leaves or enters its peg, so it must go and come
 * back.
 */
static unsigned moves_needed(const attempt *job, unsigned enough)
{
    unsigned needed = 0;
    uint32_t disturbed = 0;                   /* bit p: a larger disk leaves or enters peg p */
    uint32_t travelled[HANOI_MAX_PEGS] = {0}; /* bit b of [a]: one goes from a to b */
    for (unsigned i = job->task->disks; i-- > 0 && needed <= enough;) {
        unsigned from = job->peg[i];
        unsigned to = job->task->goal[i];
        if (from == to && !(disturbed >> from & 1))
            continue;
        needed += job->hops[from][to] == 1 && travelled[from] >> to & 1 ? 2U : job->hops[from][to];
        disturbed |= UINT32_C(1) << from | UINT32_C(1) << to;
        travelled[from] |= UINT32_C(1) << to;
    }
    return needed;
}

/* Two moves with no peg in common can be made in either order, so only the smaller disk goes first.
 * And a->b and then b->c by one disk, with neither peg used in between, is needless if c is a, or
 * if a->c is an arc. */
static bool is_redundant(const attempt *job, unsigned made, hanoi_move next)
{
    while (made-- > 0) {
        hanoi_move past = job->progress->moves[made];
        if (past.disk == next.disk)
            return past.from == next.to || has_arc(job->task->rules, past.from, next.to);
        if (past.from == next.from || past.from == next.to || past.to == next.from ||
            past.to == next.to)
            return false;
        if (past.disk > next.disk)
            return true;
    }
    return false;
}

/* Whether `left` more moves can reach the goal. Plans are tried in a fixed order, so after a stop
 * it is enough to pass over all moves but those that had been made, until they are made again. */
static bool completes(attempt *job, unsigned made, unsigned left)
{
    nearby_search *progress = job->progress;
    if (made == progress->stopped_after)
        progress->stopped_after = 0;
    unsigned needed = moves_needed(job, left);
    if (needed == 0 || needed > left)
        return needed == 0;
    if (progress->stopped_after == 0 && !spend(job->budget, 2000)) {
        progress->stopped_after = made;
        return false;
    }
    uint32_t covered = 0; /* the pegs that hold a smaller disk */
    for (unsigned i = 0; i < job->task->disks; i++) {
        uint8_t from = job->peg[i];
        uint32_t open = covered >> from & 1 ? 0 : exits_of(job->task->rules, from) & ~covered;
        covered |= UINT32_C(1) << from;
        for (uint8_t to = 0; open >> to; to++) {
            hanoi_move next = make_move(i + 1, from, to);
            bool was_tried =
                progress->stopped_after > 0 && word_of(next) != word_of(progress->moves[made]);
            if (!(open >> to & 1) || was_tried || is_redundant(job, made, next))
                continue;
            progress->moves[made] = next;
            job->peg[i] = to;
            if (completes(job, made + 1, left - 1))
                return true;
            if (job->budget->is_stopped)
                return false;
        }
        job->peg[i] = from;
    }
    return false;
}

hanoi_status hanoi_search_nearby(nearby_search *search, search_budget *budget, const puzzle *task,
                                 unsigned most, uint64_t *length, step_list *steps)
{
    attempt job = {.task = task, .budget = budget, .progress = search};
    memcpy(job.peg, task->init, task->disks);
    count_hops(&job);
    for (; search->ruled_out < most; search->ruled_out++) {
        budget->depth = search->ruled_out;
        *length = search->ruled_out + 1;
        if (completes(&job, 0, search->ruled_out + 1)) {
            for (const hanoi_move *move = search->moves; steps && move < search->moves + *length;
                 move++)
                hanoi_steps_add_move(steps, move->disk, move->from, move->to);
            return HANOI_OK;
        }
        if (budget->is_stopped)
            return budget->status;
    }
    return HANOI_ERR_LIMIT;
}
