/* Two waves, from the start and from the goal, and the spot where a shortest way joins them. */
#ifndef SEARCH_GATES_MEETING_H
#define SEARCH_GATES_MEETING_H

#include "search/gates/wave.h"

typedef struct meeting {
    uint32_t length; /* of the best way so far */
    uint32_t room, spot;
    /* So that it can go on after a stop: the wave that is making a move, or NULL; its time after
     * that move; and then the next of its rooms whose arrivals are to be offered. */
    gate_wave *moving;
    uint32_t moving_to;
    const room *unoffered;
} meeting;

/* `forward` is new. `backward` starts in another room, and may have gone any distance already. */
meeting hanoi_meeting_begin(gate_wave *forward, const gate_wave *backward);

/* Advances the waves until `best` is a shortest way, or the budget says no. */
void hanoi_waves_meet(gate_wave *forward, gate_wave *backward, meeting *best);

#endif
