/* Reading text that arrives in pieces: what exact.c shares with the finding of moves in a reply.
 *
 * The text is read an item at a time (machine.h), each in a *view* of the next LONGEST_ITEM bytes.
 * An item that runs into the end of the text so far is read again from its start when more has
 * come. So no parser knows where the pieces were cut, and nothing of an item may count until
 * judge_view() has said that it is whole.
 */
#ifndef STREAM_STREAM_H
#define STREAM_STREAM_H

#include "stream/buffer.h"
#include "syntax/machine.h"

/* Who is told what the text holds. */
typedef struct listener {
    /* Anything but HANOI_OK ends the reading. */
    hanoi_status (*accept)(void *context, const move_batch *batch);
    /* NULL in a plain reader. */
    void (*fault)(void *context, hanoi_status status, const hanoi_error *error);
    void *context;
} listener;

typedef struct stated_count {
    uint64_t value;
    text_place place; /* its line is 0 if none was stated */
} stated_count;

typedef struct text_stream {
    text_grammar grammar;
    listener target;
    bool outlasts_faults; /* because a later answer may yet take the place of a faulty one */

    /* Of the answer that is being read. */
    uint64_t moves;
    stated_count counts[2]; /* in `before` and in `after` */

    uint64_t parts_in_a_row; /* with no allowance among them */
    bool has_begun;
    bool is_finished;    /* no more text will come */
    bool is_stopped;     /* no more is wanted: the answer has ended, or has a fault */
    hanoi_status status; /* that fault */
    hanoi_error error;
    text_buffer buffer;
} text_stream;

/* An item as it was tried. */
typedef struct tried_item {
    const char *start;
    scanner view; /* its cursor is just after the item */
    text_item item;
    bool fits;
    hanoi_status fault; /* unless this is HANOI_OK, the next two are set */
    const char *fault_at;
    hanoi_error error; /* only its cause */
} tried_item;

/* Passes a byte order mark at the start of the text. Returns false if telling needs more text. */
bool hanoi_stream_begin(text_stream *stream, scanner *scan);

/* Whether an item follows the gap that has just been taken. The scanner's text `is_complete` if no
 * more of it will come. */
static inline bool has_item(bool is_complete, const scanner *scan)
{
    return scan->at < scan->end && (!scan->starved || is_complete);
}

/* Makes ready to try the item at the cursor. */
static inline void open_view(const scanner *scan, tried_item *tried)
{
    bool is_clipped = scan->end - scan->at >= LONGEST_ITEM;
    tried->start = scan->at;
    tried->view = (scanner){scan->at, is_clipped ? scan->at + LONGEST_ITEM : scan->end, false};
    tried->item.fields.present = 0;
    tried->fault = HANOI_OK;
}

typedef enum view_outcome {
    ITEM_IS_WHOLE,
    ITEM_NEEDS_TEXT,
    ITEM_WAS_FOLDED, /* and is to be tried again, from where the cursor now is; see buffer.h */
    ITEM_IS_TOO_LONG
} view_outcome;

static inline view_outcome judge_view(text_stream *stream, const tried_item *tried,
                                      bool is_complete, scanner *scan)
{
    if (!tried->view.starved)
        return ITEM_IS_WHOLE;
    if (tried->view.end - tried->start < LONGEST_ITEM)
        return is_complete ? ITEM_IS_WHOLE : ITEM_NEEDS_TEXT;
    if (hanoi_buffer_fold(&stream->buffer, !stream->grammar.style.strict, scan))
        return ITEM_WAS_FOLDED;
    /* A move that ends in view stands, however far the look at what follows it went. */
    bool is_whole_move =
        tried->fits && tried->item.part == MOVE && tried->view.at < tried->view.end;
    return is_whole_move ? ITEM_IS_WHOLE : ITEM_IS_TOO_LONG;
}

/* These three give an item its fault: for not fitting the machine, for being too long, and, if it
 * is so, for a {step} that is not the number of its move. */
void hanoi_blame_misfit(const text_stream *stream, const machine_state *machine, tried_item *tried);
void hanoi_blame_length(tried_item *tried);
void hanoi_check_step(const text_stream *stream, tried_item *tried);

/* Puts the fault of an item, with its line and column, into stream->error. */
void hanoi_stream_place_fault(text_stream *stream, const tried_item *tried);

/* Tells the listener of the fault that is in stream->error. */
void hanoi_stream_fail(text_stream *stream, hanoi_status status);

/* Hands on moves that start at `at`. More than one must be records. */
void hanoi_stream_deliver(text_stream *stream, const hanoi_move *moves, size_t count,
                          const char *at);

/* Hands on what an item holds: its fault, its move or its count. */
void hanoi_stream_use(text_stream *stream, tried_item *tried);

/* Finds the fault, if any, of an answer that breaks off at `at`. */
void hanoi_stream_break_off(text_stream *stream, const machine_state *machine, const char *at);

/* Compares the counts with the moves, and makes ready for another answer. */
void hanoi_stream_end_answer(text_stream *stream);

/* Trying the fast path costs time, so it waits until the text has looked clean for so long. */
enum { CLEAN_STREAK = 4 };

static inline void count_streak(text_stream *stream, const tried_item *tried)
{
    bool is_clean = tried->fits && tried->item.part != NO_PART && tried->item.part != AFTER;
    stream->parts_in_a_row = is_clean ? stream->parts_in_a_row + 1 : 0;
}

/* The fast path: reads up to MOST_RECORDS at the cursor, which stays, and returns how many. A
 * record is a move and its `between` (clean.h). It would lead the machine round to the phase that
 * it is in, so the machine need not see it. */
static inline size_t peek_records(text_stream *stream, const machine_state *machine,
                                  const scanner *scan, hanoi_move *moves)
{
    const text_grammar *grammar = &stream->grammar;
    if (stream->parts_in_a_row < CLEAN_STREAK || machine->phase != phase_between_moves(grammar))
        return 0;
    size_t count = hanoi_read_records(&grammar->record, scan->at, scan->end, moves);
    if (count == 0)
        stream->parts_in_a_row = 0;
    return count;
}

#endif
