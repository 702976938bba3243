/* Recognising a state that is midway through Frame-Stewart, whatever was parked and wherever.
 *
 * Work out how many moves that algorithm would need to gather the state into a tower on each peg.
 * If two of those add up to the length of a tower's whole plan, the state lies on a shortest way
 * between the two pegs, and both counts are exact.
 */
#include "solve/frame_stewart.h"

/* The fewest moves that gather some disks on a peg, and the fewest on any other peg. */
typedef struct best_pegs {
    uint64_t fewest, second;
    unsigned peg;
} best_pegs;

typedef struct gathering {
    hanoi_state state;
    tower_table towers;
    uint64_t moves[HANOI_MAX_DISKS + 1][HANOI_MAX_PEGS]; /* by the largest disk, and the peg */
    best_pegs aside[HANOI_MAX_DISKS];                    /* see note_aside() */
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

/* Where the disks up to `disk` are best gathered, out of the way of the next larger one. */
static void note_aside(gathering *job, unsigned disk)
{
    best_pegs best = {TOO_MANY, TOO_MANY, NO_PEG};
    for (unsigned spare = 0; spare < peg_count(job->state.rules); spare++) {
        uint64_t moves = spare == job->state.peg[disk] ? TOO_MANY : job->moves[disk][spare];
        if (moves < best.fewest)
            best = (best_pegs){moves, best.fewest, spare};
        else
            best.second = fewer_of(best.second, moves);
    }
    job->aside[disk] = best;
}

/* The disks from `cut` + 1 to `disk` have not moved yet, and the smaller ones are being parked, on
 * any peg but `to`. If any will do, the best goes into `spare`. */
static uint64_t while_parking(const gathering *job, stage at, unsigned disk, unsigned to,
                              unsigned *spare)
{
    uint64_t best = disk == at.parked + 1 ? 1 : TOO_MANY;
    unsigned from = job->state.peg[disk - 1];
    for (unsigned cut = disk - 1; cut > at.parked && job->state.peg[cut] == from; cut--) {
        best_pegs aside = job->aside[cut];
        uint64_t rest = add_capped(job->towers.length[at.pegs - 1][disk - cut],
                                   job->towers.length[at.pegs][cut - at.parked]);
        uint64_t moves = add_capped(aside.peg == to ? aside.second : aside.fewest, rest);
        if (moves < best) {
            best = moves;
            *spare = aside.peg;
        }
    }
    return best;
}

/* The moves are the same for every target, but for the one peg on which it is best to park. */
static best_pegs parking_for(const gathering *job, stage at, unsigned disk)
{
    best_pegs best = {.peg = NO_PEG};
    unsigned unwanted;
    best.fewest = while_parking(job, at, disk, HANOI_MAX_PEGS, &best.peg);
    best.second = while_parking(job, at, disk, best.peg, &unwanted);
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
        best_pegs parking = parking_for(job, at, disk);
        for (unsigned to = 0; to < peg_count(job->state.rules); to++) {
            uint64_t *moves = &job->moves[disk][to];
            uint64_t by_parking = to == parking.peg ? parking.second : parking.fewest;
            if ((at.blocked >> peg[disk - 1] | at.blocked >> to) & 1)
                *moves = TOO_MANY;
            else if (peg[disk - 1] == to)
                *moves = disk == at.parked + 1 ? 0 : job->moves[disk - 1][to];
            else if (has_next && disk > next.parked)
                *moves = fewer_of(by_parking, add_capped(*moves, unparking));
            else
                *moves = by_parking;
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
