/* The reader's state machine: what may come next.
 *
 *             before          move            after
 *     START ---------> OPEN ---------> MOVED ---------> CLOSED
 *                       |               | ^
 *                       |       between | | move
 *                       |               v |
 *                       +---------+- SEPARATED
 *                                 |
 *                       "1.", "-" v   "Step 1:"
 *                            BULLETED --------> NUMBERED       a move leads from both to MOVED
 *
 * `after` may also follow OPEN, "Step 1:" needs no bullet before it, and a part that is blank is
 * passed at once. Where `between` is blank, or is forgiven after the last move, it leads back to
 * OPEN. The other allowances leave the phase as it is.
 *
 * The text is read as gaps and items in turn. A gap is spaces and comments. An item is one part of
 * the notation, or one allowance.
 */
#ifndef SYNTAX_MACHINE_H
#define SYNTAX_MACHINE_H

#include "syntax/match.h"

typedef enum text_phase { START, OPEN, BULLETED, NUMBERED, MOVED, SEPARATED, CLOSED } text_phase;

typedef struct machine_state {
    text_phase phase;
    bool may_assign;     /* nothing has been read that "moves =" must precede */
    bool may_punctuate;  /* a move or the whole text has just ended */
    bool mid_line;       /* an item has been read since the last line end */
    bool is_headed;      /* the move that is due has a heading, such as "#1:" */
    bool has_plain_move; /* a move without one has been read */
    bool in_comment;     /* which may be longer than any buffer */
} machine_state;

typedef struct text_item {
    text_part part; /* NO_PART for an allowance */
    field_values fields;
    mismatch furthest;
} text_item;

machine_state hanoi_machine_start(const text_grammar *grammar);

/* A gap may be of any length, since none of it needs keeping. */
void hanoi_take_gap(const text_grammar *grammar, machine_state *machine, scanner *scan);

/* Takes the item that follows a gap. If none fits, the machine and the cursor stay as they were.
 * The results mean nothing if the cursor starved and more text is to come. */
bool hanoi_take_item(const text_grammar *grammar, machine_state *machine, scanner *scan,
                     text_item *item);

/* A line with one move, where a count should be: "1 3" must not pass for the count 1. */
bool hanoi_sees_move_for_count(const text_grammar *grammar, text_phase phase, scanner *scan);

/* Why no item fitted. It moves the cursor to the fault. */
hanoi_status hanoi_explain_item(const text_grammar *grammar, const machine_state *machine,
                                mismatch furthest, scanner *scan, printer *cause);

/* The fault, if any, of a text that ends here. */
hanoi_status hanoi_explain_end(const text_grammar *grammar, const machine_state *machine,
                               printer *cause);

/* The part that goes on with the text, where `after` would end it. */
static inline text_part part_due(text_phase phase)
{
    return phase == START ? BEFORE : phase == MOVED ? BETWEEN : phase == CLOSED ? NO_PART : MOVE;
}

static inline bool may_close(text_phase phase)
{
    return phase == OPEN || phase == MOVED;
}

static inline text_phase phase_between_moves(const text_grammar *grammar)
{
    return grammar->may_trail ? OPEN : SEPARATED;
}

#endif
