/* Breadth-first search from both ends, a layer at a time, until they meet.
 *
 * The first state that both have seen lies on a shortest way. Say that they had gone f and b moves
 * with none in common. Any way of f + b moves or fewer would pass through such a state, so there is
 * no such way; and the state that the next layer finds lies on one of f + b + 1.
 */
#ifndef SEARCH_HALVES_MIDDLE_H
#define SEARCH_HALVES_MIDDLE_H

#include "search/halves/cells.h"
#include "search/halves/word_moves.h"

/* The states at one distance from an end. */
typedef struct layer {
    cell_states *entries;
    size_t count, capacity;
} layer;

typedef struct middle_state {
    uint32_t state;    /* on a shortest way, and not at either end of it if there is room */
    uint32_t depth[2]; /* its distance from the start, and to the goal */
} middle_state;

/* A layer is first spread to the cells of the next, and then that one collects its states. */
typedef enum layer_phase { CHOOSING, SPREADING, COLLECTING } layer_phase;

/* All zero, unless a search is under way. */
typedef struct middle_search {
    const move_graph *graph;
    uint32_t cell_count; /* of the disks that may move */
    uint32_t in_place;   /* the digits of the others */
    unsigned packing;    /* with many pegs, 1 << packing cells share a slot of the table */
    cells table;
    layer frontier[2], next;
    unsigned direction; /* that is growing */
    layer_phase phase;
    size_t done; /* entries, in that phase */
    bool has_met;
    middle_state found;
} middle_search;

/* `init` and `goal` differ. Returns false if the budget says no. After a stop, the same call goes
 * on. */
bool hanoi_find_middle(middle_search *job, search_budget *budget, const move_graph *graph,
                       uint32_t init, uint32_t goal, middle_state *found);

void hanoi_middle_free(middle_search *job);

#endif
