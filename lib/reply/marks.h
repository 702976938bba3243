/* What find/ tells choose/ of a text. Which of its moves are the answer depends on the puzzle, so
 * the finder only marks them, with what stands before them. */
#ifndef REPLY_MARKS_H
#define REPLY_MARKS_H

#include "text/error.h"

#include <hanoi/state.h>

/* So much is kept of the text before a mark. */
enum { LONGEST_TAIL = 1024 };

typedef enum mark_kind {
    NEXT_MOVE,  /* a move, or a botched one, which may go on with those before it */
    FIRST_MOVE, /* one that cannot: it is the first of all, or after a tag, or its {step} is 1 */
    NAMED_LIST, /* moves that are an answer by themselves, after "moves =" */
    BARE_LIST,  /* any other such list, or all the moves of a text */
    OPENING_TAG,
    CLOSING_TAG,
    THINKING_TAG, /* the moves before either of these were never meant to be read */
    END_OF_REPLY
} mark_kind;

typedef struct text_mark {
    mark_kind kind;
    text_place place;
    span tail;         /* the end of the text since the last marked move or tag; it does not last */
    uint64_t height;   /* the line ends since the last marked move */
    bool follows_text; /* there was more since then than the reader forgives */

    /* A move that has a mark does not also go to the stream's listener, and nor does its fault. */
    hanoi_move move; /* of a botched one, the fields that are right */
    hanoi_status fault;
    const hanoi_error *error; /* it does not last */
} text_mark;

typedef void mark_fn(void *context, const text_mark *mark);

#endif
