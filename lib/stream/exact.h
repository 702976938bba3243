/* Reading a text that is nothing but its answer, or that begins with one. Nothing is looked for,
 * and any other text is a fault. */
#ifndef STREAM_EXACT_H
#define STREAM_EXACT_H

#include "stream/stream.h"

typedef struct exact_reader {
    machine_state machine;
    uint64_t last_move; /* its number, where a count tells where the answer ends; or UINT64_MAX */
} exact_reader;

exact_reader hanoi_exact_start(const text_stream *stream);

/* Reads what is in the buffer, as far as it can. */
void hanoi_exact_read(exact_reader *reader, text_stream *stream);

/* Finds the faults that show only at the end. */
void hanoi_exact_end(const exact_reader *reader, text_stream *stream);

#endif
