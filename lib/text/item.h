/* One step of reading: which part of the notation, or which allowance, comes next. */
#ifndef TEXT_ITEM_H
#define TEXT_ITEM_H

#include "text/error.h"
#include "text/grammar.h"

/* What was read last. */
typedef enum phase { NOTHING, OPENED, NUMBERED, MOVED, SEPARATED, CLOSED } phase;

typedef struct hanoi_progress {
    phase phase;
    bool assigned;      /* "moves =" has been read */
    bool may_punctuate; /* a move or the whole text has just ended */
    bool in_comment;
} hanoi_progress;

typedef struct hanoi_item {
    hanoi_progress progress;
    hanoi_fields fields; /* a move has a FROM, and a count has a COUNT */
    hanoi_status fault;  /* if there is one, the cursor is at it */
} hanoi_item;

/* Reads the item at the cursor, which is at neither a space nor the end. The result means nothing
 * if the cursor starved and more text is to come. A fault's cause goes to `cause`. */
void hanoi_read_item(const hanoi_grammar *grammar, scanner *scan, hanoi_item *item,
                     hanoi_page *cause);

/* The fault, if any, of a text that ends here. */
hanoi_status hanoi_read_end(const hanoi_grammar *grammar, hanoi_progress progress,
                            hanoi_page *cause);

static inline bool expects_move(const hanoi_grammar *grammar, phase last)
{
    return last == MOVED     ? is_blank(grammar->spelling, BETWEEN)
           : last == NOTHING ? is_blank(grammar->spelling, BEFORE)
                             : last != CLOSED;
}

#endif
