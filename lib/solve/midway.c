/* Recognising a state that is midway through Frame-Stewart, whatever was parked and wherever.
 *
 * Work out how many moves that algorithm would need to gather the state into a tower on each peg.
 * If two of those add up to the length of a tower's whole plan, the state lies on a shortest way
 * between the two pegs, and both counts are exact.
 */
#include "solve/frame_stewart.h"

typedef struct gathering {
    hanoi_state state;
    tower_table towers;
    uint64_t moves[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS]; /* by the largest disk, and the peg */
    uint64_t aside[HANOI_MAX_DISKS][HANOI_MAX_PEGS];     /* see note_aside() */
} gathering;

/* The `parked` smallest disks wait on the `blocked` pegs, and the others share `pegs` pegs. */
typedef struct stage {
    unsigned parked, pegs;
    uint32_t blocked;
} stage;

static uint64_t fewer_of(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* For each peg that the next larger disk may go to: the fewest moves that gather the disks up to
 * `disk` out of its way, on any other peg. */
static void note_aside(gathering *job, unsigned disk)
{
    unsigned pegs = peg_count(job->state.rules);
    /* That is the fewest of all, but where those are on that very peg: then it is the second. */
    uint64_t fewest = TOO_MANY;
    uint64_t second = TOO_MANY;
    unsigned best_peg = pegs;
    for (unsigned spare = 0; spare < pegs; spare++) {
        uint64_t moves = spare == job->state.peg[disk] ? TOO_MANY : job->moves[disk][spare];
        second = fewer_of(second, moves < fewest ? fewest : moves);
        best_peg = moves < fewest ? spare : best_peg;
        fewest = fewer_of(fewest, moves);
    }
    for (unsigned to = 0; to < pegs; to++)
        job->aside[disk][to] = to == best_peg ? second : fewest;
}

/* The disks from `cut` + 1 to `disk` have not moved yet, and the smaller ones are being parked. */
static uint64_t while_parking(const gathering *job, stage at, unsigned disk, unsigned to)
{
    uint64_t best = disk == at.parked + 1 ? 1 : TOO_MANY;
    unsigned from = job->state.peg[disk - 1];
    for (unsigned cut = disk - 1; cut > at.parked && job->state.peg[cut] == from; cut--) {
        uint64_t rest = add_capped(job->towers.length[at.pegs - 1][disk - cut],
                                   job->towers.length[at.pegs][cut - at.parked]);
        best = fewer_of(best, add_capped(job->aside[cut][to], rest));
    }
    return best;
}

static void gather(gathering *job, stage at)
{
    /* The top disks may be parked already. Then the rest is this problem with one peg fewer. */
    const uint8_t *peg = job->state.peg;
    stage next = {at.parked + 1, at.pegs - 1, at.blocked | UINT32_C(1) << peg[at.parked]};
    while (next.parked < job->state.disks && peg[next.parked] == peg[at.parked])
        next.parked++;
    bool has_next = next.pegs >= 2 && next.parked < job->state.disks && next.blocked != at.blocked;
    if (has_next)
        gather(job, next);
    uint64_t unparking = job->towers.length[at.pegs][next.parked - at.parked];

    for (unsigned disk = at.parked + 1; disk <= job->state.disks; disk++) {
        for (unsigned to = 0; to < peg_count(job->state.rules); to++) {
            uint64_t *moves = &job->moves[disk][to];
            if ((at.blocked >> peg[disk - 1] | at.blocked >> to) & 1)
                *moves = TOO_MANY;
            else if (peg[disk - 1] == to)
                *moves = disk == at.parked + 1 ? 0 : job->moves[disk - 1][to];
            else if (has_next && disk > next.parked)
                *moves = fewer_of(while_parking(job, at, disk, to), add_capped(*moves, unparking));
            else
                *moves = while_parking(job, at, disk, to);
        }
        if (disk < job->state.disks)
            note_aside(job, disk);
    }
}

estimate hanoi_estimate_midway(const hanoi_state *state, const hanoi_state *goal)
{
    unsigned pegs = peg_count(state->rules);
    unsigned to = goal->peg[0];
    unsigned misplaced = largest_misplaced(state, goal);
    unsigned height = 0;
    while (height < goal->disks && goal->peg[height] == to)
        height++;
    if (!is_unrestricted(state->rules) || height < misplaced)
        return (estimate){TOO_MANY, AT_MOST};

    gathering job; /* not cleared: it is large, and each entry is written before it is read */
    job.state = *state;
    job.state.disks = height;
    hanoi_choose_parking(pegs, height, &job.towers);
    gather(&job, (stage){0, pegs, 0});
    uint64_t left = job.moves[misplaced][to];
    for (unsigned disks = misplaced; disks <= height; disks++)
        for (unsigned from = 0; from < pegs; from++)
            if (from != to &&
                add_capped(job.moves[disks][from], left) == job.towers.length[pegs][disks])
                return (estimate){left, is_tower_proven(pegs, disks) ? PROVEN : PRESUMED};
    return (estimate){left, AT_MOST};
}
