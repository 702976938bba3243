/* A reader for the checker. It reports moves, faults, and what stands before them. Which of the
 * moves are the answer depends on the puzzle, so that is for the listener to say.
 *
 * Each of these uses only those below it:
 *
 *     reader.c    takes text in pieces, and cuts it at tags
 *     answer.c    tells the listener what the items amount to
 *     buffer.c    holds the unread text, and knows its lines and columns
 *     find/       which items are moves, and whether other text was meant as one
 *     syntax/     which item may come next, what is forgiven, and the fault if nothing fits
 */
#ifndef READ_READER_H
#define READ_READER_H

#include "text/error.h"

#include <hanoi/reader.h>

/* So much is kept of the text before a move or a tag. */
enum { LONGEST_TAIL = 256 };

typedef enum mark_kind {
    NEXT_MOVE,  /* a move, or a botched one, which may go on with those before it */
    FIRST_MOVE, /* one that cannot: it is the first of all, or after a tag, or its {step} is 1 */
    NAMED_LIST, /* moves that are an answer by themselves, after "moves =" */
    BARE_LIST,  /* any other such list, or all the moves of a text */
    OPENING_TAG,
    CLOSING_TAG,
    THINKING_TAG /* the moves before either of these were never meant to be read */
} mark_kind;

/* What the reader has come to, where moves are looked for. */
typedef struct text_mark {
    mark_kind kind;
    text_place place;
    span tail;         /* the end of the text since the last move or tag; it does not last */
    uint64_t height;   /* the line ends since the last move */
    bool follows_text; /* there was more since then than the reader forgives */

    /* A move that has a mark is not also given to accept(), and nor is its fault to fault(). */
    hanoi_move move; /* of a botched one, the fields that are right */
    hanoi_status fault;
    const hanoi_error *error; /* it does not last */
} text_mark;

typedef struct listener {
    /* Anything but HANOI_OK ends the reading. */
    hanoi_status (*accept)(void *context, const hanoi_move *moves, size_t count);
    /* A plain reader has neither of these. */
    void (*mark)(void *context, const text_mark *mark);
    void (*fault)(void *context, hanoi_status status, const hanoi_error *error);
    void *context;
    const hanoi_state *puzzle; /* where a checker starts; it is not kept */
} listener;

hanoi_status hanoi_reader_open(const hanoi_notation *notation, unsigned flags, listener target,
                               hanoi_reader **reader);

/* Where one of the moves that are being accepted starts. */
text_place hanoi_reader_place_of_move(hanoi_reader *reader, size_t index);

uint64_t hanoi_reader_bytes_used(const hanoi_reader *reader);

#endif
