#include "search/table.h"

#include <stdlib.h>

/* Each array has room for every cell. */
struct table_search {
    move_graph graph;
    uint32_t cell_count;
    uint64_t *seen;
    uint64_t *fresh;       /* the states of the next layer, which are not in `seen` yet */
    uint32_t *next;        /* the cells that have such states */
    cell_states *frontier; /* the states that are `depth` moves from the goal */
    uint32_t next_count, frontier_count;
    uint32_t done; /* of the frontier */
    unsigned depth;
};

table_price hanoi_table_price(const hanoi_state *goal)
{
    uint64_t states = count_states(goal->rules, goal->disks);
    if (states > MOST_TABLED_STATES)
        return (table_price){0, 0};
    return (table_price){states * peg_count(goal->rules), states * sizeof(uint16_t)};
}

/* It has no branch, since none could be predicted. So `next` needs room for one more. */
static inline void reach(void *search, uint32_t cell, uint64_t states)
{
    table_search *job = search;
    uint64_t unseen = states & ~job->seen[cell];
    job->next[job->next_count] = cell;
    job->next_count += (unseen != 0) & (job->fresh[cell] == 0);
    job->fresh[cell] |= unseen;
}

/* Makes the next layer the frontier, and enters its states in the table. */
static void turn_over(table_search *job, uint16_t *moves)
{
    for (uint32_t i = 0; i < job->next_count; i++) {
        uint32_t cell = job->next[i];
        uint64_t states = job->fresh[cell];
        job->frontier[i] = (cell_states){states, cell, 0};
        job->seen[cell] |= states;
        job->fresh[cell] = 0;
        for (; states; states &= states - 1)
            moves[cell * job->graph.word_states + lowest_bit(states)] = (uint16_t)job->depth;
    }
    job->frontier_count = job->next_count;
    job->next_count = job->done = 0;
}

static void end_search(distance_table *table, search_budget *budget)
{
    table_search *job = table->search;
    if (!job)
        return;
    uint64_t before = budget->used;
    hanoi_budget_free(budget, job->seen);
    hanoi_budget_free(budget, job->fresh);
    hanoi_budget_free(budget, job->next);
    hanoi_budget_free(budget, job->frontier);
    free(job);
    table->search = NULL;
    table->bytes -= before - budget->used;
}

static void begin_search(distance_table *table, search_budget *budget, const hanoi_state *goal)
{
    table_search *job = calloc(1, sizeof *job);
    table->search = job;
    if (!job) {
        budget->status = HANOI_ERR_MEMORY;
        return;
    }
    hanoi_graph_init(&job->graph, goal->rules, goal->disks);
    uint64_t states = count_states(goal->rules, goal->disks);
    uint64_t cell_count = job->cell_count = (uint32_t)states / job->graph.word_states;
    uint64_t before = budget->used;
    table->moves = hanoi_budget_resize(budget, NULL, states * sizeof *table->moves);
    job->seen = hanoi_budget_allocate(budget, cell_count * sizeof *job->seen);
    job->fresh = hanoi_budget_allocate(budget, cell_count * sizeof *job->fresh);
    job->next = hanoi_budget_resize(budget, NULL, (cell_count + 1) * sizeof *job->next);
    job->frontier = hanoi_budget_resize(budget, NULL, cell_count * sizeof *job->frontier);
    table->bytes = budget->used - before;
    if (budget->status != HANOI_OK)
        return;
    uint32_t number = state_number(job->graph.pegs, goal->disks, goal->peg);
    reach(job, number / job->graph.word_states, UINT64_C(1) << number % job->graph.word_states);
    turn_over(job, table->moves);
}

/* Takes the search to its end, unless the budget says no. */
static void spread(table_search *job, search_budget *budget, uint16_t *moves)
{
    uint64_t work = (uint64_t)10 * job->graph.pegs; /* for each cell of the frontier */
    while (job->frontier_count > 0) {
        budget->depth = job->depth;
        for (; job->done < job->frontier_count; job->done++) {
            if (!spend(budget, work))
                return;
            reach_neighbours(&job->graph, BACKWARD, job->cell_count, job->frontier[job->done],
                             reach, job);
        }
        if (job->depth == UINT16_MAX) { /* no rules are known that make plans so long */
            budget->status = HANOI_ERR_LIMIT;
            return;
        }
        job->depth++;
        turn_over(job, moves);
    }
}

hanoi_status hanoi_table_make(distance_table *table, search_budget *budget, const hanoi_state *goal)
{
    if (!table->search)
        begin_search(table, budget, goal);
    if (budget->status == HANOI_OK)
        spread(table->search, budget, table->moves);
    if (budget->status == HANOI_OK)
        end_search(table, budget);
    else if (!budget->is_stopped)
        hanoi_table_free(table, budget);
    return budget->status;
}

void hanoi_table_free(distance_table *table, search_budget *budget)
{
    end_search(table, budget);
    hanoi_budget_free(budget, table->moves);
    *table = (distance_table){.moves = NULL};
}
