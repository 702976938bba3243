#include "text/clean.h"

enum {
    NOT_A_VALUE = 128,
    WORD = sizeof(uint64_t)
};

static void tabulate_values(hanoi_record *record, const hanoi_spelling *spelling)
{
    memset(record->value, NOT_A_VALUE, sizeof record->value);
    if (hanoi_spelling_count(spelling, MOVE, DISK) == 0)
        memset(record->value[DISK], 0, sizeof record->value[DISK]);
    else
        for (uint8_t disk = 1; disk <= 9; disk++)
            record->value[DISK]['0' + disk] = disk;
    for (unsigned peg = 0; peg < spelling->labels.count; peg++) {
        span label = spelling->labels.of[peg];
        if (label.size == 1)
            record->value[FROM][(uint8_t)*label.at] = record->value[TO][(uint8_t)*label.at] =
                (uint8_t)peg;
    }
}

/* Adds bytes that must match, as far as there is room. */
static void add_fixed(hanoi_record *record, span text)
{
    if (record->size + text.size <= sizeof record->fixed) {
        memcpy((char *)record->fixed + record->size, text.at, text.size);
        memset((char *)record->mask + record->size, 0xFF, text.size);
    }
    record->size += text.size;
}

void hanoi_record_init(hanoi_record *record, const hanoi_spelling *spelling)
{
    *record = (hanoi_record){0};
    tabulate_values(record, spelling);
    bool repeats = false;
    for (text_part part = MOVE; part <= BETWEEN; part++)
        for (const token *t = spelling->part[part];; t++) {
            add_fixed(record, t->space);
            if (t->kind == END_OF_PART)
                break;
            if (t->kind == LITERAL) {
                add_fixed(record, t->text);
            } else {
                repeats |= hanoi_spelling_count(spelling, MOVE, t->kind) > 1;
                record->offset[t->kind] = record->size++;
            }
        }
    if (repeats || record->size > sizeof record->fixed)
        record->size = 0;
}

size_t hanoi_read_records(const hanoi_record *record, const char *at, const char *end,
                          hanoi_move *restrict moves, size_t count)
{
    size_t words = (record->size + WORD - 1) / WORD;
    size_t found = 0;
    for (; words > 0 && found < count && (size_t)(end - at) >= words * WORD; at += record->size) {
        uint64_t differs = 0;
        for (size_t i = 0; i < words; i++) {
            uint64_t word;
            memcpy(&word, at + i * WORD, WORD);
            differs |= (word & record->mask[i]) ^ record->fixed[i];
        }
        uint8_t disk = record->value[DISK][(uint8_t)at[record->offset[DISK]]];
        uint8_t from = record->value[FROM][(uint8_t)at[record->offset[FROM]]];
        uint8_t to = record->value[TO][(uint8_t)at[record->offset[TO]]];
        if (differs | ((disk | from | to) & NOT_A_VALUE))
            break;
        moves[found++] = (hanoi_move){disk, from, to};
    }
    return found > 0 ? found - 1 : 0;
}
