/* The legal moves, in a form that handles up to 64 states at once.
 *
 * A state is a number in base `pegs`, with disk 1 as its lowest digit. The digits of the few
 * smallest disks, the *word disks*, pick a bit of a 64-bit word, and the rest pick a cell
 * (cells.h). On four pegs:
 *
 *     disk     5 4   3 2 1
 *     peg      d a   b a c      cell 3 * 4 + 0 = 12, bit 1 * 16 + 0 * 4 + 2 = 18
 *
 * Moving disk 2 from a to d adds 3 * 4 to the bit, whatever the other disks do. So one mask picks
 * the states of a word in which that is legal, and one rotation moves the disk in them all. Any
 * other disk's move keeps the bits, and leads to another cell.
 */
#ifndef SEARCH_HALVES_WORD_MOVES_H
#define SEARCH_HALVES_WORD_MOVES_H

#include "puzzle/bits.h"
#include "puzzle/state.h"
#include "search/budget.h"

/* The legal moves in one direction of time. */
typedef struct direction_moves {
    uint32_t exits[HANOI_MAX_PEGS];
    /* A word disk's move takes the bits in `states` to other bits of the same word. */
    struct {
        uint64_t states;
        unsigned rotation;
    } small_moves[64];
    unsigned small_move_count;
} direction_moves;

typedef struct move_graph {
    unsigned pegs;
    unsigned word_states;           /* pegs to the power of the number of word disks */
    uint64_t clear[HANOI_MAX_PEGS]; /* the bits whose states have no word disk on that peg */
    direction_moves direction[2];
} move_graph;

void hanoi_graph_init(move_graph *graph, const hanoi_rules *rules, unsigned disks);

/* Some of the states of one cell. */
typedef struct cell_states {
    uint64_t states;
    uint32_t cell, unused; /* so it has one size on every machine */
} cell_states;

typedef void reach_fn(void *search, uint32_t cell, uint64_t states);

/* Calls `reach` with all the states that lie one move from `origin`, among so many cells. */
static inline void reach_neighbours(const move_graph *graph, unsigned direction,
                                    uint32_t cell_count, cell_states origin, reach_fn *reach,
                                    void *search)
{
    const direction_moves *moves = &graph->direction[direction];
    uint64_t neighbours = 0;
    for (unsigned i = 0; i < moves->small_move_count; i++) {
        uint64_t movers = origin.states & moves->small_moves[i].states;
        unsigned rotation = moves->small_moves[i].rotation;
        neighbours |= movers << rotation | movers >> (64 - rotation);
    }
    reach(search, origin.cell, neighbours);

    /* The other disks, smallest first. Once one peg is left uncovered, no larger disk can move. */
    uint32_t uncovered = (UINT32_C(1) << graph->pegs) - 1;
    uint32_t digits = origin.cell;
    for (uint32_t weight = 1; weight < cell_count && uncovered & (uncovered - 1);
         weight *= graph->pegs) {
        unsigned from = digits % graph->pegs;
        digits /= graph->pegs;
        uint64_t lifters = uncovered >> from & 1 ? origin.states & graph->clear[from] : 0;
        uncovered &= ~(UINT32_C(1) << from);
        for (uint32_t open = lifters ? moves->exits[from] & uncovered : 0; open; open &= open - 1) {
            unsigned to = lowest_bit(open);
            if (lifters & graph->clear[to])
                reach(search, origin.cell - from * weight + to * weight,
                      lifters & graph->clear[to]);
        }
    }
}

#define MOST_NUMBERED_STATES (UINT64_C(1) << 32)

/* If there are more than can be numbered, it gives just some count above that. */
static inline uint64_t count_states(const hanoi_rules *rules, unsigned disks)
{
    uint64_t states = 1;
    for (unsigned disk = 0; disk < disks && states <= MOST_NUMBERED_STATES; disk++)
        states *= peg_count(rules);
    return states;
}

/* The number of a state, from the pegs of its disks. */
static inline uint32_t state_number(unsigned pegs, unsigned disks, const uint8_t *peg)
{
    uint32_t number = 0;
    for (unsigned disk = disks; disk > 0; disk--)
        number = number * pegs + peg[disk - 1];
    return number;
}

#endif
