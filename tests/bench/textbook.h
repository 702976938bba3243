/* The functions that people write without libhanoi. They are compiled apart from their callers. */
#ifndef TEXTBOOK_H
#define TEXTBOOK_H

#include <hanoi/hanoi.h>

hanoi_status textbook_recursion(unsigned disks, unsigned from, unsigned to, hanoi_visit_fn *visit,
                                void *user);
uint64_t textbook_distance(const hanoi_state *init, const hanoi_state *goal);

/* One-way breadth-first search on four pegs, which stops at the goal. */
uint64_t textbook_search(const hanoi_state *init, const hanoi_state *goal);

/* The same search through all states. Returns the sum of the distances of some from the goal. */
uint64_t textbook_table(const hanoi_state *goal, const hanoi_state *states, size_t count);

#endif
