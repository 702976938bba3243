/* The waves know only the states before and after each large move. Between those are *gaps*, in
 * which only small disks move. Each gap is filled by the same search, with fewer disks. */
#include "search/gates/way.h"

#include <string.h>

#define UNKNOWN UINT64_MAX /* a state in a gap */

/* Follows arrivals from the meeting to a wave's origin, and notes both ends of each large move. */
static void retrace(gate_wave *wave, meeting at, placement *way)
{
    const gate_layout *layout = &wave->atlas->layout;
    arrival source = {0, at.spot};
    for (bool is_open; source.spot != ORIGIN;) {
        unsigned spot = source.spot;
        placement large = (placement)at.room << 2 * wave->small;
        uint32_t time = hanoi_spot_time(wave, wave->rooms[at.room], spot, &source);
        way[wave->direction == FORWARD ? time : at.length - time] =
            large | hanoi_spot_placement(layout, wave->small, spot);
        if (source.spot == ORIGIN)
            break;
        way[wave->direction == FORWARD ? source.time : at.length - source.time] =
            large | hanoi_spot_placement(layout, wave->small, source.spot);
        /* The arrival came through the gate of its spot, from the same spot in the room beyond. */
        at.room = hanoi_room_beyond(wave, at.room, gate_of(source.spot, wave->small), &is_open);
    }
}

static unsigned largest_difference(placement a, placement b)
{
    unsigned disk = 0;
    while ((a ^ b) >> 2 * disk)
        disk++;
    return disk;
}

static unsigned peg_of(placement disks, unsigned disk)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): the states of a move differ in a disk */
    return disks >> 2 * (disk - 1) & 3;
}

/* A gap takes some milliseconds at most. It is never stopped, so nothing of it needs keeping. */
static void fill_gap(chart_atlas *atlas, placement from, placement to, step_list *steps)
{
    unsigned disks = largest_difference(from, to);
    placement moving = ((placement)1 << 2 * disks) - 1;
    gate_wave backward = {0};
    way_search gap = {.added = 0};
    atlas->budget->holds++;
    hanoi_wave_start(&backward, atlas, BACKWARD, disks, small_disks(disks), to & moving);
    hanoi_find_way(&gap, from & moving, &backward, steps);
    atlas->budget->holds--;
    hanoi_way_free(&gap, atlas->budget);
    hanoi_wave_free(&backward);
}

static void add_moves(way_search *job, chart_atlas *atlas, step_list *steps)
{
    const placement *way = job->way;
    while (job->added < job->best.length && wants_more_steps(steps) && spend(atlas->budget, 0)) {
        uint32_t start = job->added++;
        while (way[job->added] == UNKNOWN)
            job->added++;
        placement end = way[job->added];
        unsigned disk = largest_difference(way[start], end);
        if (job->added == start + 1)
            hanoi_steps_add_move(steps, disk, peg_of(way[start], disk), peg_of(end, disk));
        else
            fill_gap(atlas, way[start], end, steps);
    }
}

static void trace_way(way_search *job, gate_wave *backward)
{
    uint32_t length = job->best.length;
    job->way =
        hanoi_budget_allocate(backward->atlas->budget, ((uint64_t)length + 1) * sizeof *job->way);
    if (!job->way)
        return;
    memset(job->way, 0xFF, length * sizeof *job->way); /* which makes each state UNKNOWN */
    job->way[0] = job->forward.origin;
    job->way[length] = backward->origin;
    retrace(&job->forward, job->best, job->way);
    retrace(backward, job->best, job->way);
    hanoi_wave_free(&job->forward);
}

uint32_t hanoi_find_way(way_search *job, placement from, gate_wave *backward, step_list *steps)
{
    chart_atlas *atlas = backward->atlas;
    if (!job->way && !has_started(&job->forward)) {
        hanoi_wave_start(&job->forward, atlas, FORWARD, backward->disks, backward->small, from);
        if (atlas->budget->status != HANOI_OK)
            return NEVER;
        job->best = hanoi_meeting_begin(&job->forward, backward);
    }
    if (!job->way) {
        hanoi_waves_meet(&job->forward, backward, &job->best);
        if (steps && atlas->budget->status == HANOI_OK)
            trace_way(job, backward);
    }
    if (job->way && steps)
        add_moves(job, atlas, steps);
    return job->best.length;
}

void hanoi_way_free(way_search *job, search_budget *budget)
{
    hanoi_wave_free(&job->forward);
    hanoi_budget_free(budget, job->way);
    *job = (way_search){.added = 0};
}
