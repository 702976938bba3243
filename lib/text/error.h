/* Saying where a text went wrong, and what stood there. */
#ifndef TEXT_ERROR_H
#define TEXT_ERROR_H

#include "text/print.h"
#include "text/scan.h"

#include <hanoi/status.h>

typedef struct text_place {
    uint64_t line, column;
    bool after_cr; /* so an LF here ends no further line */
} text_place;

#define START_OF_TEXT ((text_place){1, 1, false})

/* The place just after `size` more bytes. */
text_place hanoi_place_after(text_place place, const char *bytes, size_t size);

static inline void set_place(hanoi_error *error, text_place place)
{
    error->line = place.line;
    error->column = place.column;
}

static inline printer cause_printer(hanoi_error *error)
{
    return (printer){error->cause, sizeof error->cause, 0};
}

/* Prints the cause of a refusal, and returns its status. */
#define REFUSE(status, ...) (hanoi_print(__VA_ARGS__), (status))

/* Takes one character of UTF-8, if it is well formed and would show in a message. */
bool hanoi_take_visible(scanner *scan);

/* Prints the start of the word at the cursor in quotes, or a description if it cannot be shown. */
void hanoi_print_found(printer *out, scanner *scan);

static inline void print_quoted(printer *out, span text)
{
    scanner scan = scan_span(text);
    hanoi_print_found(out, &scan);
}

#endif
