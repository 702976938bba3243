/* The reader's two fast paths, for moves spelled exactly as the notation writes them.
 *
 * With a one-digit disk and one-byte labels, which is nearly always, a move and all that stands
 * between it and the next is a record of a fixed size, with the same bytes in the same places:
 *
 *     text     r i n g _ 2 _ : _ a _ - > _ c \n
 *     mask     x x x x x . x x x . x x x x . x        x must be as in `fixed`
 *     offset             DISK    FROM      TO         each byte is looked up in `value`
 *
 * Anything else is left to the state machine (machine.h), which gives the same result on these too.
 */
#ifndef SYNTAX_CLEAN_H
#define SYNTAX_CLEAN_H

#include "notation/wording.h"

enum { RECORD_WORDS = 8, MOST_RECORDS = 256 };

typedef struct clean_record {
    size_t size;      /* 0 if the notation has no such record */
    size_t move_size; /* without what follows the move */
    size_t held_back;
    uint64_t fixed[RECORD_WORDS], mask[RECORD_WORDS], move_mask[RECORD_WORDS];
    size_t offset[TO + 1];
    bool has_disk;
    uint32_t value[TO + 1][256]; /* by a field's byte: a move with only that field set */
} clean_record;

/* Of the records that adjoin, the last `held_back` are always left to the machine, because what
 * follows them can change their meaning: "1 3" may be the start of "1 32". */
void hanoi_record_init(clean_record *record, const wording *words, size_t held_back);

/* Reads up to MOST_RECORDS that adjoin, and returns how many. */
size_t hanoi_read_records(const clean_record *record, const char *at, const char *end,
                          hanoi_move *moves);

/* Takes the move of one record, where a space follows it. The machine's lines are often clean
 * but for their numbering or comment: the "a -> b" of "3. a -> b # why". */
bool hanoi_take_clean_move(const clean_record *record, scanner *scan, hanoi_move *move);

#endif
