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

#endif
