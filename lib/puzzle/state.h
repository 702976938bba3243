/* Questions about states that the rest of the library asks. */
#ifndef PUZZLE_STATE_H
#define PUZZLE_STATE_H

#include "puzzle/rules.h"

bool hanoi_state_is_valid(const hanoi_state *state);

/* Whether both are valid, with the same number of disks and rules of the same content. */
bool hanoi_states_match(const hanoi_state *a, const hanoi_state *b);

/* The largest disk that two matching states have on different pegs, or 0. No shortest plan moves
 * a larger one. */
static inline unsigned largest_misplaced(const hanoi_state *a, const hanoi_state *b)
{
    unsigned disk = a->disks;
    while (disk > 0 && a->peg[disk - 1] == b->peg[disk - 1])
        disk--;
    return disk;
}

/* Two matching states, without the largest disks that are in place. It has the goal's rules, since
 * a hanoi_goal may keep them: those of a question last only as long as the question. */
typedef struct puzzle {
    const hanoi_rules *rules;
    unsigned disks;
    const uint8_t *init, *goal;
} puzzle;

static inline puzzle puzzle_of(const hanoi_state *init, const hanoi_state *goal)
{
    return (puzzle){goal->rules, largest_misplaced(init, goal), init->peg, goal->peg};
}

/* What a move from a text carries for a number that can be no disk, for one that is no peg's label,
 * and for its source where the notation has none. */
enum { NO_DISK = UINT16_MAX, NO_PEG = UINT8_MAX, NO_SOURCE = UINT8_MAX - 1 };

static inline hanoi_move make_move(unsigned disk, unsigned from, unsigned to)
{
    return (hanoi_move){(uint16_t)disk, (uint8_t)from, (uint8_t)to};
}

/* A move as one number. On a little-endian machine this takes no instruction. */
static inline uint32_t word_of(hanoi_move move)
{
    return move.disk | (uint32_t)move.from << 16 | (uint32_t)move.to << 24;
}

#endif
