/* What a reader tells of a text in which moves are looked for. */
#ifndef REPLY_MARKS_H
#define REPLY_MARKS_H

#include "syntax/buffer.h"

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

#endif
