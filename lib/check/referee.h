/* Following the moves of an answer, as fast as they can be read. */
#ifndef CHECK_REFEREE_H
#define CHECK_REFEREE_H

#include "check/waste.h"

#include <hanoi/status.h>

typedef struct hanoi_referee {
    const hanoi_rules *rules;
    unsigned disks;
    /* These have an entry for any byte, and a missing peg has no disks and no exits. */
    uint64_t on_peg[256]; /* bit d - 1 for disk d */
    uint32_t exits[256];
    uint64_t moves;
    hanoi_log log; /* with no room if the shortest length is unknown */
    hanoi_status fault;
    hanoi_error error;
} hanoi_referee;

/* The referee starts as all zero. */
void hanoi_referee_init(hanoi_referee *referee, const hanoi_state *init);

/* A hanoi_visit_fn. Disk 0 means whichever is on top. It returns the move's fault, and keeps it. */
hanoi_status hanoi_referee_play(hanoi_move move, void *referee);

hanoi_state hanoi_referee_state(const hanoi_referee *referee);

#endif
