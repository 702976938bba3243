/* A reader for the checker. It reports moves, faults, and the pauses between runs of moves. Which
 * runs are the answer depends on the puzzle, so that is for the listener to say.
 *
 * Each of these uses only those below it:
 *
 *     reader.c    takes text in pieces, and cuts it at tags
 *     answer.c    tells the listener what the items amount to
 *     buffer.c    holds the unread text, and knows its lines and columns
 *     parting.c   sums up the text between two moves
 *     find/       which items belong to an answer, and whether other text was meant as a move
 *     syntax/     which item may come next, what is forgiven, and the fault if nothing fits
 */
#ifndef READ_READER_H
#define READ_READER_H

#include "read/parting.h"
#include "text/error.h"

#include <hanoi/reader.h>

/* What stands between a run and the moves before it. */
typedef enum pause_kind {
    OTHER_TEXT,     /* the run may go on with those moves, or start again */
    NEW_ANSWER,     /* it starts again: it has a tag, a bracket or the step 1 before it */
    END_OF_THINKING /* those moves were never meant to be read */
} pause_kind;

typedef struct listener {
    /* Anything but HANOI_OK ends the reading. */
    hanoi_status (*accept)(void *context, const hanoi_move *moves, size_t count);
    /* A plain reader has neither of these. The place is where the run starts, or 0 if none does. */
    void (*pause)(void *context, pause_kind kind, text_place place, const parting *before);
    void (*fault)(void *context, hanoi_status status, const hanoi_error *error);
    void *context;
    const hanoi_state *puzzle; /* where a checker starts; it is not kept */
} listener;

hanoi_status hanoi_reader_open(const hanoi_notation *notation, unsigned flags, listener target,
                               hanoi_reader **reader);

/* Whether a run may go on with the moves before it. */
bool hanoi_reader_has_pauses(const hanoi_reader *reader);

/* Where one of the moves that are being accepted starts. */
text_place hanoi_reader_place_of_move(hanoi_reader *reader, size_t index);

uint64_t hanoi_reader_bytes_used(const hanoi_reader *reader);

#endif
