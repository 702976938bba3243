/* What a search knows of each state, in memory that grows only with the region that it explores.
 *
 * States that differ only in their smallest disks share a cell, one bit each. Large disks move
 * rarely, so the cells in use cluster, and a three-level table holds just their pages.
 */
#ifndef SOLVE_CELLS_H
#define SOLVE_CELLS_H

#include <stdint.h>
#include <stdlib.h>

enum { PAGE_CELLS = 64, BOOK_PAGES = 2048, BOOK_CELLS = PAGE_CELLS * BOOK_PAGES };

typedef struct cell {
    uint64_t seen[2]; /* from the start, and from the goal */
    uint64_t fresh;   /* first seen in the layer that is being built */
} cell;

typedef struct book {
    cell *pages[BOOK_PAGES];
} book;

typedef struct cells {
    book **books; /* NULL if there was no memory */
    size_t count;
} cells;

static inline cells cells_new(uint32_t size)
{
    size_t count = size / BOOK_CELLS + 1;
    book **books = calloc(count, sizeof(book *));
    return (cells){books, books ? count : 0};
}

/* A cell is all zero at first. NULL if there is no memory for it. */
static inline cell *cell_at(cells table, uint32_t index)
{
    book **shelf = &table.books[index / BOOK_CELLS];
    if (!*shelf)
        *shelf = calloc(1, sizeof **shelf);
    if (!*shelf)
        return NULL;
    cell **page = &(*shelf)->pages[index / PAGE_CELLS % BOOK_PAGES];
    if (!*page)
        *page = calloc(PAGE_CELLS, sizeof **page);
    return *page ? *page + index % PAGE_CELLS : NULL;
}

static inline void cells_free(cells table)
{
    for (size_t i = 0; i < table.count; i++) {
        for (size_t page = 0; table.books[i] && page < BOOK_PAGES; page++)
            if (table.books[i]->pages[page]) /* most are NULL, and a call is not free */
                free(table.books[i]->pages[page]);
        free(table.books[i]);
    }
    free(table.books);
}

#endif
