/* A reader for the checker. It reports moves, faults, and what stands before them. Which of the
 * moves are the answer depends on the puzzle, so that is for the listener to say.
 */
#ifndef READ_READER_H
#define READ_READER_H

#include "reply/marks.h"

#include <hanoi/reader.h>

typedef struct listener {
    /* Anything but HANOI_OK ends the reading. */
    hanoi_status (*accept)(void *context, const move_batch *batch);
    /* A plain reader has neither of these. */
    void (*mark)(void *context, const text_mark *mark);
    void (*fault)(void *context, hanoi_status status, const hanoi_error *error);
    void *context;
    const hanoi_state *puzzle; /* where a checker starts; it is not kept */
} listener;

hanoi_status hanoi_reader_open(const hanoi_notation *notation, unsigned flags, listener target,
                               hanoi_reader **reader);

uint64_t hanoi_reader_bytes_used(const hanoi_reader *reader);

#endif
