/* A breadth-first search that goes from room to room; see by_gates.h. Its *time* counts moves.
 *
 * A room remembers its *arrivals*: where and when a large move led into it sooner than any way
 * known before. The time of a spot is the least, over those few, of the arrival's time plus the
 * distance on its chart. An arrival that is no sooner is dropped, and nothing is lost by that: a
 * kept one reaches its spot as soon, and so all that lies beyond.
 *
 * There is no queue of states. Instead each gate of a room is *due* at the first time when crossing
 * it may gain, that is, reach the next room's spot sooner. The wave starts with one arrival, at
 * time 0, and hanoi_wave_advance() does this:
 *
 *     for each gate that is due now, in each room that is still live:
 *         for each of its spots whose time is now:
 *             if the room beyond has a time later than now + 1 for that spot:
 *                 note an arrival there, at now + 1
 *                 make that room's other gates due by the time it reaches their nearest spots
 *         make the gate due at the time of its next spot that would gain, or never
 *     add one to the time
 *
 * A room is *live* from its first arrival until hanoi_wave_tidy() finds the wave's time past that
 * of all its spots.
 */
#ifndef SEARCH_GATES_WAVE_H
#define SEARCH_GATES_WAVE_H

#include "search/gates/charts.h"

#define NEVER UINT32_MAX
#define ORIGIN UINT32_MAX /* in place of a spot: where the wave started */

typedef struct arrival {
    uint32_t time, spot;
} arrival;

typedef struct room_gate {
    uint32_t due;      /* no spot here is worth crossing from before that time */
    uint32_t counted;  /* the arrivals that `times` takes into account */
    room_moves *times; /* of each spot, counted from the room's `first`; made when needed */
} room_gate;

typedef struct room room;
struct room {
    uint32_t number;      /* its placement */
    uint32_t first, last; /* the times of its spots lie between these */
    uint32_t count;
    arrival *arrivals; /* in the order of their times */
    room_gate gates[MAX_GATES];
    room *next_live;
};

struct gate_wave {
    chart_atlas *atlas;
    unsigned direction, disks, small;
    placement origin;
    chart *origin_chart;
    room **rooms;      /* by number; NULL until reached */
    room *live;        /* those that the wave has not left behind */
    room *stopped_in;  /* where the callback stopped it, until it goes on */
    uint32_t time;     /* all arrivals up to this one are known */
    uint64_t arrivals; /* in all rooms */
};

/* These report a failure in the budget. */

/* Frees what the wave held, which may be all zero, and puts it at its origin. */
void hanoi_wave_start(gate_wave *wave, chart_atlas *atlas, unsigned direction, unsigned disks,
                      unsigned small, placement origin);

/* False if the wave is all zero or its start was stopped. It must then be started again. */
static inline bool has_started(const gate_wave *wave)
{
    return wave->arrivals > 0;
}

/* Goes one move further, or on with that move after a stop. Returns false if it was stopped, or
 * there was nothing left to do. */
bool hanoi_wave_advance(gate_wave *wave);

/* Takes the rooms that the wave has left behind off the live list, and frees their times. */
void hanoi_wave_tidy(gate_wave *wave);

void hanoi_wave_free(gate_wave *wave);

/* Brings the times of a gate's spots up to date. NULL on failure. */
const room_moves *hanoi_gate_times(gate_wave *wave, room *here, unsigned gate);

/* The time of a spot, and the arrival that it comes from. */
uint32_t hanoi_spot_time(gate_wave *wave, const room *here, unsigned spot, arrival *source);

/* The room on the other side of a gate, and whether the arcs let a wave pass. */
uint32_t hanoi_room_beyond(const gate_wave *wave, uint32_t number, unsigned gate, bool *is_open);

#endif
