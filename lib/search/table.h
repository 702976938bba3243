/* The distance of every state from one goal, for a puzzle with few states. It is made by one
 * breadth-first search backwards from the goal, on up to 64 states at once (word_moves.h). */
#ifndef SEARCH_TABLE_H
#define SEARCH_TABLE_H

#include "search/halves/word_moves.h"

enum { MOST_TABLED_STATES = 1 << 20 };

/* A search that is under way. */
typedef struct table_search table_search;

/* All zero at first. */
typedef struct distance_table {
    uint16_t *moves;      /* by state_number() */
    table_search *search; /* NULL once the table is whole */
    uint64_t bytes;       /* that it takes of its budget */
} distance_table;

static inline bool is_whole(const distance_table *table)
{
    return table->moves && !table->search;
}

/* What a table would take. Both are 0 if there are too many states. */
typedef struct table_price {
    uint64_t work;  /* to make it, as spend() counts */
    uint64_t bytes; /* once it is whole */
} table_price;

table_price hanoi_table_price(const hanoi_state *goal);

/* After a stop, the same call goes on. After any other failure the table is as at first. */
hanoi_status hanoi_table_make(distance_table *table, search_budget *budget,
                              const hanoi_state *goal);

void hanoi_table_free(distance_table *table, search_budget *budget);

#endif
