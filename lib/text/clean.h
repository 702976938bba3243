/* The reader's fast path, for text exactly as the notation writes it.
 *
 * With one-digit disks and one-byte labels, which is nearly always, every move and its `between`
 * is a record of the same size with the same bytes in the same places. A few masked comparisons
 * recognise one. Anything else is left to the general reader (item.h).
 */
#ifndef TEXT_CLEAN_H
#define TEXT_CLEAN_H

#include "text/spelling.h"

enum {
    RECORD_WORDS = 8
};

typedef struct hanoi_record {
    size_t size; /* 0 if the notation has no such record */
    uint64_t fixed[RECORD_WORDS], mask[RECORD_WORDS];
    size_t offset[TO + 1];
    uint8_t value[TO + 1][256]; /* of a field's byte; above 127 if it cannot stand there */
} hanoi_record;

void hanoi_record_init(hanoi_record *record, const hanoi_spelling *spelling);

/* Reads up to `count` records that follow each other, and returns how many. It leaves the last of
 * a run, since what comes after that one may change its meaning. */
size_t hanoi_read_records(const hanoi_record *record, const char *at, const char *end,
                          hanoi_move *moves, size_t count);

#endif
