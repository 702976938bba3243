/* What a search may spend: memory up to a cap, and time until a callback says stop.
 *
 * A search must meet the cap at the same point on every machine. So the sizes that it asks for
 * never come from the sizeof a pointer, or of a struct that holds one.
 */
#ifndef SEARCH_BUDGET_H
#define SEARCH_BUDGET_H

#include <hanoi/goal.h>

#define DEFAULT_CAP (UINT64_C(2) << 30)

enum { POINTER_SIZE = 8, WORK_BETWEEN_CALLS = 2000000 /* about 2 ms */ };

/* The directions of time in which a search can go: from the start, or from the goal. */
enum { FORWARD, BACKWARD };

typedef struct search_budget {
    uint64_t cap, used; /* in bytes */
    hanoi_progress_fn *progress;
    void *user;
    uint64_t depth;      /* for the callback */
    uint64_t work;       /* since it was called */
    uint64_t all_work;   /* ever */
    unsigned holds;      /* while there are any, it is not called */
    hanoi_status status; /* once this is not HANOI_OK, the search gives up */
    bool is_stopped;     /* the status is the callback's */
} search_budget;

/* Memory that is all zero. On failure these two return NULL, and set the status. */
void *hanoi_budget_allocate(search_budget *budget, uint64_t size);

/* As realloc() does, it keeps the old memory if it fails. */
void *hanoi_budget_resize(search_budget *budget, void *memory, uint64_t size);

void hanoi_budget_free(search_budget *budget, void *memory);

/* Counts work, in units of about a nanosecond. Returns whether the search may go on. */
static inline bool spend(search_budget *budget, uint64_t work)
{
    budget->work += work;
    budget->all_work += work;
    if (budget->work >= WORK_BETWEEN_CALLS && budget->progress && !budget->holds &&
        budget->status == HANOI_OK) {
        budget->work = 0;
        budget->status = budget->progress(budget->depth, budget->used, budget->user);
        budget->is_stopped = budget->status != HANOI_OK;
    }
    return budget->status == HANOI_OK;
}

#endif
