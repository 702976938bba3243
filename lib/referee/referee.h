/* Following the moves of an answer, as fast as they can be read. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "referee/waste.h"

#include <hanoi/status.h>

/* A state as the disks on each peg: bit d - 1 for disk d. The lowest bit is the top disk. */
typedef struct peg_sets {
    uint64_t on[HANOI_MAX_PEGS];
} peg_sets;

/* The puzzle, in the form that a referee needs. */
typedef struct game_setup {
    hanoi_state init;
    peg_sets start, goal;
    uint32_t exits[256]; /* for any byte that a move may carry; a missing peg has none */
} game_setup;

typedef struct game_referee {
    const game_setup *setup;
    peg_sets disks;
    uint64_t moves;
    waste_tracker waste; /* with no room if the shortest length is unknown */
    bool has_refused;
    hanoi_move refused;
} game_referee;

void hanoi_setup_init(game_setup *setup, const hanoi_state *init, const hanoi_state *goal);

/* Goes to the start of the puzzle. */
void hanoi_referee_restart(game_referee *referee, const game_setup *setup);

/* Makes one or more moves, up to an illegal one, and returns how many. Disk 0 means whichever is on
 * top, and NO_SOURCE wherever the disk lies. */
size_t hanoi_referee_play(game_referee *referee, const hanoi_move *moves, size_t count);

bool hanoi_referee_is_at_goal(const game_referee *referee);

hanoi_state hanoi_referee_state(const game_referee *referee);

/* Why the move was refused. */
hanoi_status hanoi_referee_explain(const game_referee *referee, hanoi_error *error);

#endif
