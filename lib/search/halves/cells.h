/* What a search knows of each state, in memory that grows only with the region that it explores.
 *
 * States that differ only in their smallest disks share a cell, one bit each. Large disks move
 * rarely, so the cells in use cluster, and a three-level table holds just their leaves. Each slot
 * of it has one cell, or several small ones.
 */
#ifndef SEARCH_HALVES_CELLS_H
#define SEARCH_HALVES_CELLS_H

#include "search/budget.h"

enum { LEAF_SLOTS = 64, BRANCH_LEAVES = 2048, BRANCH_SLOTS = LEAF_SLOTS * BRANCH_LEAVES };

typedef struct table_slot {
    uint64_t seen[2]; /* from the start, and from the goal */
    uint64_t fresh;   /* first seen in the layer that is being built */
} table_slot;

typedef struct cells {
    search_budget *budget;
    table_slot ***branches; /* NULL if the budget ran out; each is an array of leaves */
    size_t count;
} cells;

static inline cells cells_new(search_budget *budget, uint32_t size)
{
    size_t count = size / BRANCH_SLOTS + 1;
    table_slot ***branches = hanoi_budget_allocate(budget, count * POINTER_SIZE);
    return (cells){budget, branches, branches ? count : 0};
}

/* A slot is all zero at first. NULL if the budget ran out. */
static inline table_slot *slot_at(cells table, uint32_t index)
{
    table_slot ***branch = &table.branches[index / BRANCH_SLOTS];
    if (!*branch)
        *branch = hanoi_budget_allocate(table.budget, (uint64_t)BRANCH_LEAVES * POINTER_SIZE);
    if (!*branch)
        return NULL;
    table_slot **leaf = &(*branch)[index / LEAF_SLOTS % BRANCH_LEAVES];
    if (!*leaf)
        *leaf = hanoi_budget_allocate(table.budget, LEAF_SLOTS * sizeof **leaf);
    return *leaf ? *leaf + index % LEAF_SLOTS : NULL;
}

static inline void cells_free(cells table)
{
    for (size_t i = 0; i < table.count; i++) {
        for (size_t leaf = 0; table.branches[i] && leaf < BRANCH_LEAVES; leaf++)
            if (table.branches[i][leaf]) /* most are NULL, and a call is not free */
                hanoi_budget_free(table.budget, table.branches[i][leaf]);
        hanoi_budget_free(table.budget, table.branches[i]);
    }
    hanoi_budget_free(table.budget, table.branches);
}

#endif
