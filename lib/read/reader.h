/* A reader for the checker, which wants its moves in batches, and hears of faults and marks. */
#ifndef READ_READER_H
#define READ_READER_H

#include "reply/marks.h"
#include "stream/stream.h"

#include <hanoi/reader.h>

/* The flags with which moves are looked for among other text. */
enum { FINDING = HANOI_READ_FIND_LAST | HANOI_READ_FIND_ALL };

/* `init` is where the checker starts, and is not kept. `mark` gets the context of `target`, and
 * is called only where moves are looked for. A plain reader has NULL for both. */
hanoi_status hanoi_reader_open(const hanoi_notation *notation, unsigned flags,
                               const hanoi_state *init, listener target, mark_fn *mark,
                               hanoi_reader **reader);

uint64_t hanoi_reader_bytes_used(const hanoi_reader *reader);

#endif
