/* What a goal holds, and the questions that the checker asks of it. The states match the goal's. */
#ifndef SOLVE_GOAL_H
#define SOLVE_GOAL_H

#include "solve/frame_stewart.h"
#include "solve/scramble.h"

enum { MAX_LEGAL_MOVES = HANOI_MAX_PEGS * (HANOI_MAX_PEGS - 1) / 2 };

/* How far the hints for a state have come. Its legal moves are gone through twice, in order. */
typedef struct hints_progress {
    uint8_t peg[HANOI_MAX_DISKS];
    size_t room;    /* the most that were asked for, or 0 if no hints are unfinished */
    size_t weighed; /* moves, for the first hint */
    estimate least; /* what is left after the best of those */
    size_t tried;   /* moves, for the other hints */
    size_t found;
    hanoi_move best[MAX_LEGAL_MOVES];
} hints_progress;

/* Of a question's state it keeps only the pegs, never the rules. */
struct hanoi_goal {
    hanoi_state state;
    search_tools tools;
    uint64_t questions;             /* that the table would have answered */
    uint8_t start[HANOI_MAX_DISKS]; /* of the last plan that a search found */
    step_list plan;
    hints_progress hints; /* that were stopped */
    scramble_progress scramble;
};

/* What is known without a search. */
estimate hanoi_goal_recall(const hanoi_goal *goal, const hanoi_state *state);

/* Takes over the list of a plan that a search has found. */
void hanoi_goal_keep_plan(hanoi_goal *goal, const hanoi_state *start, const step_list *plan);

/* For each question on four or more pegs. It fails only if it is stopped, which it never is unless
 * the question `needs_search`. */
hanoi_status hanoi_goal_tabulate_if_due(hanoi_goal *goal, bool needs_search);

/* Where a search could prove the distance, it is presumed only for a tower or if `may_presume`. */
hanoi_status hanoi_goal_measure(hanoi_goal *goal, const hanoi_state *state, bool may_presume,
                                estimate *distance);

/* Whether `most` moves are enough. That is often known where the distance is not. */
hanoi_status hanoi_goal_is_within(hanoi_goal *goal, const hanoi_state *state, uint64_t most,
                                  bool *is_within);

/* Whether the question that has just ended with this status was stopped by the callback. */
static inline bool was_stopped(const hanoi_goal *goal, hanoi_status status)
{
    return status != HANOI_OK && goal->tools.budget.is_stopped;
}

#endif
