/* The exact searches, for four or more pegs: nearby (nearby.h), by gates (gates/by_gates.h) and by
 * halves (halves/by_halves.h). Only search.c decides which of them runs. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/gates/by_gates.h"
#include "search/halves/by_halves.h"
#include "search/nearby.h"
#include "search/table.h"

/* All searches find the same length, but they break ties differently. So does the search by gates
 * with what it keeps from earlier questions. Where users rely on the very moves, that matters. */
typedef enum search_purpose {
    ANY_PLAN,
    FRESH_PLAN,     /* that of hanoi_plan_new(), which owes nothing to earlier questions */
    SCRAMBLE_PLAN,  /* a step of a scramble, which is the same in every release */
    SCRAMBLE_LENGTH /* a distance in between those steps, which must leave no trace on them */
} search_purpose;

static inline bool is_scramble(search_purpose purpose)
{
    return purpose == SCRAMBLE_PLAN || purpose == SCRAMBLE_LENGTH;
}

typedef struct search_question {
    search_purpose purpose;
    puzzle task;   /* it has a misplaced disk */
    uint64_t most; /* if the plan is longer, its length may be given as TOO_MANY */
} search_question;

typedef enum search_kind { NO_SEARCH, NEARBY, BY_GATES, BY_HALVES, TRIAL_BY_HALVES } search_kind;

/* The question that is being answered, as far as it is needed to go on after a stop. */
typedef struct open_question {
    search_purpose purpose;
    unsigned disks;
    uint8_t init[HANOI_MAX_DISKS];
    bool wants_steps;
    step_list steps;      /* those that it had found when it was stopped */
    search_kind order[4]; /* the searches to try, and then NO_SEARCH */
    size_t tried;
    nearby_search nearby;
    halves_search *halves;
} open_question;

/* What the searches towards one goal share. It must stay at one address. */
typedef struct search_tools {
    uint64_t cap; /* the user's */
    search_budget budget;
    gate_search *gates; /* what has been learnt on four pegs, or NULL */
    bool can_resume;    /* the last question was stopped, and can go on */
    open_question open;
    distance_table table; /* once it is whole, only plans and scrambles still search */
    uint64_t spared_work; /* of the searches so far that the table would have spared */
} search_tools;

static inline search_tools new_tools(void)
{
    return (search_tools){.cap = DEFAULT_CAP};
}

/* Whether a search can take the puzzle, however long its plan. */
bool hanoi_can_search(const puzzle *task);

/* Gives the length of a shortest plan and, unless `steps` is NULL, puts its steps in that empty
 * list. If the last question was the same and was stopped, it goes on from there. */
hanoi_status hanoi_search(search_tools *tools, const search_question *question, uint64_t *length,
                          step_list *steps);

/* Drops a question that was stopped. */
void hanoi_tools_abandon(search_tools *tools);

/* Drops that, and all that could sway a later search. The table cannot. */
void hanoi_tools_forget(search_tools *tools);

/* Frees all that they hold. They can still be used. */
void hanoi_tools_clear(search_tools *tools);

/* Makes the table, in place of all else that has been learnt; see hanoi_table_make(). */
hanoi_status hanoi_tools_tabulate(search_tools *tools, const hanoi_state *goal);

#endif
