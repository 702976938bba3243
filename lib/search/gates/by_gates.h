/* The search by gates, for four pegs. It skips the small disks. docs/how-it-works.md draws it.
 *
 * Call about half the disks small. A large disk can move between two pegs only while all the small
 * ones lie on the other two, so those few states are the only ones to keep. And large disks never
 * obstruct small ones, so the small disks' distances are worked out once for all.
 *
 *     room     one placement of the large disks
 *     gate     a pair of pegs with an arc; it lets one large disk pass into another room
 *     spot     a gate, with a placement of the small disks that leaves its pegs free
 *     chart    the small disks' distances from one placement to every spot
 *     wave     a breadth-first search from room to room
 *
 * Every plan is thus a chain: from the start to a spot, through its gate, on to a spot of the next
 * room, and so on. The charts give the exact length of each link, so nothing is lost.
 *
 *     spots.c      numbers the spots, and finds the symmetries
 *     charts.c     makes the charts, each by a wave with one disk fewer
 *     wave.c       spreads from room to room
 *     meeting.c    lets two waves meet, and has the proof that they meet on a shortest way
 *     way.c        turns the meeting into moves
 *     by_gates.c   keeps what serves the next question
 */
#ifndef SEARCH_GATES_BY_GATES_H
#define SEARCH_GATES_BY_GATES_H

#include "plan/steps.h"
#include "search/budget.h"

enum { MAX_GATE_DISKS = 20 };

/* What has been learnt about the ways to one goal. It borrows the rules and the budget. */
typedef struct gate_search gate_search;

/* Makes `*search` if it is NULL. After a stop, it must be given the same puzzle and steps, and then
 * goes on; or hanoi_gates_abandon() must come first. */
hanoi_status hanoi_search_by_gates(gate_search **search, search_budget *budget, const puzzle *task,
                                   uint64_t *length, step_list *steps);

/* Drops a question that was stopped, but not what it learnt. Both of these accept NULL. */
void hanoi_gates_abandon(gate_search *search);
void hanoi_gates_free(gate_search *search);

#endif
