/* Charts: the distances of the small disks, which are the same in every room; see by_gates.h. */
#ifndef SEARCH_GATES_CHARTS_H
#define SEARCH_GATES_CHARTS_H

#include "search/gates/by_gates.h"
#include "search/gates/spots.h"

enum { MAX_SMALL = MAX_GATE_DISKS / 2 + 1 };

/* A number of moves within one room. The slowest rules need under 3,000 to cross one. It is signed
 * because that is the 16-bit minimum that every x86-64 has as a vector instruction. */
typedef int16_t room_moves;

/* The distance to each spot follows it in memory. */
typedef struct chart {
    room_moves nearest[MAX_GATES], farthest; /* of each gate's spots, and of all */
    room_moves unused;                       /* so that the distances are aligned for vectors */
} chart;

typedef struct gate_wave gate_wave;

typedef struct chart_atlas {
    gate_layout layout;
    search_budget *budget;
    chart **charts[MAX_SMALL + 1][2]; /* by small disks, direction and spot; made when needed */
    /* By small disks: the wave of a chart that is being made. It outlasts a stop. One for each size
     * is enough, because a chart needs only smaller ones. */
    gate_wave *surveys;
} chart_atlas;

/* A chart seen through a renaming of pegs. */
typedef struct chart_view {
    const chart *source; /* NULL after a failure or a stop */
    const uint8_t *sides;
} chart_view;

static inline const room_moves *distances_to(chart_view view, unsigned small, unsigned side)
{
    return (const room_moves *)(view.source + 1) + (size_t)view.sides[side] * side_size(small);
}

/* The chart from any placement, or NULL. Free it through the budget. After a stop, asking for the
 * same chart goes on with it. */
chart *hanoi_chart_new(chart_atlas *atlas, unsigned direction, unsigned small, placement origin);

/* The chart from a spot. The atlas keeps it. */
chart_view hanoi_chart_from(chart_atlas *atlas, unsigned direction, unsigned small, unsigned spot);

void hanoi_atlas_free(chart_atlas *atlas);

#endif
