/* Saying where a text went wrong, and what stood there. */
#ifndef TEXT_ERROR_H
#define TEXT_ERROR_H

#include "text/print.h"
#include "text/scan.h"

#include <hanoi/status.h>

typedef struct hanoi_place {
    uint64_t line, column;
    bool after_cr; /* so an LF here ends no further line */
} hanoi_place;

/* The place just after `size` more bytes. */
hanoi_place hanoi_place_after(hanoi_place place, const char *bytes, size_t size);

static inline void set_place(hanoi_error *error, hanoi_place place)
{
    error->line = place.line;
    error->column = place.column;
}

static inline hanoi_page page_for(hanoi_error *error)
{
    return (hanoi_page){error->cause, sizeof error->cause, 0};
}

/* Prints the start of the word at the cursor in quotes, or a description if it cannot be shown. */
void hanoi_print_found(hanoi_page *page, scanner *scan);

#endif
