/* The search by halves, for any number of pegs.
 *
 * A breadth-first search from both ends finds one state in the middle of a shortest plan. The half
 * before that state and the half after it are then searched in the same way, down to single moves.
 * It is exact because each half of a shortest plan is a shortest plan. No search remembers how it
 * got anywhere, which saves memory and works as well when moves cannot be undone.
 *
 *     word_moves.c   the moves of the smallest disks, in 64 states at once
 *     cells.h        the table of the states that have been seen
 *     middle.c       the search from both ends
 *     by_halves.c    the halving
 */
#ifndef SEARCH_HALVES_BY_HALVES_H
#define SEARCH_HALVES_BY_HALVES_H

#include "plan/steps.h"
#include "search/budget.h"

/* A search that is under way. */
typedef struct halves_search halves_search;

/* Whether the puzzle has at most 2^32 states. */
bool hanoi_fits_halves(const puzzle *task);

/* `*search` is NULL before and afterwards, but for a stop. Then it must be given the same puzzle
 * and steps, and goes on; or it must be freed. */
hanoi_status hanoi_search_by_halves(halves_search **search, search_budget *budget,
                                    const puzzle *task, uint64_t *length, step_list *steps);

/* NULL does nothing. */
void hanoi_halves_free(halves_search *search);

#endif
