/* The reader's fast paths, for moves spelled exactly as the notation writes them.
 *
 * With a one-digit disk and one-byte labels, which is nearly always, a move is a record of a fixed
 * size with the same bytes in the same places. A few masked comparisons recognise one. Anything
 * else is left to the general reader (item.h), which gives the same result on these too.
 */
#ifndef TEXT_CLEAN_H
#define TEXT_CLEAN_H

#include "text/spelling.h"

enum { RECORD_WORDS = 8, RUN = 256 };

typedef struct hanoi_record {
    size_t size; /* 0 if the notation has no such record */
    uint64_t fixed[RECORD_WORDS], mask[RECORD_WORDS];
    size_t offset[TO + 1];
    uint32_t value[TO + 1][256]; /* by a field's byte: a move with only that field set */
} hanoi_record;

/* A record of the bare move, or of the move with all that stands between it and the next. */
void hanoi_record_init(hanoi_record *record, const hanoi_spelling *spelling, bool is_bare);

/* Reads up to RUN adjoining records, and returns how many. It leaves the last that it sees, since
 * what comes after that one may change its meaning. */
size_t hanoi_read_records(const hanoi_record *record, const char *at, const char *end,
                          hanoi_move *moves);

typedef struct hanoi_lines {
    size_t count;
    hanoi_move moves[RUN];
    const char *starts[RUN];
    bool punctuated; /* the last move */
} hanoi_lines;

/* Takes up to RUN lines of one bare record each, with any numbering, punctuation and comment. This
 * is for the named notations, which spell nothing that could pass for one of those; in `list`, each
 * move needs its comma. */
void hanoi_take_lines(const hanoi_record *record, bool needs_comma, scanner *scan,
                      hanoi_lines *lines);

#endif
