#include "syntax/clean.h"
#include "puzzle/state.h"

enum { WORD = sizeof(uint64_t), RECORD_SIZE = RECORD_WORDS * WORD, NOT_A_DISK = 0x8000 };

/* A byte that cannot stand in a field gives NOT_A_DISK, which shows after the fields are ORed. */
static void set_value(clean_record *record, token_kind field, int byte, hanoi_move move)
{
    memcpy(&record->value[field][(uint8_t)byte], &move, sizeof move);
}

static void tabulate_values(clean_record *record, const wording *words)
{
    int first_disk = 0; /* its digit, if the notation has one */
    for (const token *t = words->part[MOVE]; t->kind != END_OF_PART; t++)
        if (t->kind == DISK)
            first_disk = t->from_zero ? '0' : '1';
    for (int byte = 0; byte < 256; byte++) {
        unsigned disk = byte >= first_disk && byte <= '9' ? (unsigned)(byte - first_disk + 1)
                                                          : (unsigned)NOT_A_DISK;
        set_value(record, DISK, byte, make_move(first_disk ? disk : 0, 0, 0));
        set_value(record, FROM, byte, make_move(NOT_A_DISK, 0, 0));
        set_value(record, TO, byte, make_move(NOT_A_DISK, 0, 0));
    }
    for (unsigned peg = 0; peg < words->labels.count; peg++)
        if (words->labels.of[peg].size == 1) {
            set_value(record, FROM, *words->labels.of[peg].at, make_move(0, peg, 0));
            set_value(record, TO, *words->labels.of[peg].at, make_move(0, 0, peg));
        }
    if (!hanoi_wording_count(words, MOVE, FROM))
        for (int byte = 0; byte < 256; byte++)
            set_value(record, FROM, byte, make_move(0, NO_SOURCE, 0));
}

/* Adds bytes that must match, as far as there is room. */
static void add_fixed(clean_record *record, span text)
{
    if (record->size + text.size <= RECORD_SIZE) {
        memcpy((char *)record->fixed + record->size, text.at, text.size);
        memset((char *)record->mask + record->size, 0xFF, text.size);
    }
    record->size += text.size;
}

void hanoi_record_init(clean_record *record, const wording *words, size_t held_back)
{
    *record = (clean_record){.held_back = held_back};
    tabulate_values(record, words);
    bool is_unfit = false; /* a {step}, a {skip}, a name or a repeated field has no fixed place */
    for (const token *t = words->part[MOVE]; t < words->part[AFTER]; t++) {
        if (t == end_of(words, MOVE)) {
            record->move_size = record->size;
            memcpy(record->move_mask, record->mask, sizeof record->mask);
        }
        add_fixed(record, t->space);
        if (t->kind == LITERAL)
            add_fixed(record, t->text);
        else if (t->kind <= TO && (is_peg(t) || !t->labels) &&
                 hanoi_wording_count(words, MOVE, t->kind) == 1)
            record->offset[t->kind] = record->size++;
        else
            is_unfit |= t->kind != END_OF_PART;
    }
    record->has_disk = hanoi_wording_count(words, MOVE, DISK) > 0;
    if (is_unfit || record->size > RECORD_SIZE)
        record->size = 0;
}

static inline bool read_record(const clean_record *record, const uint64_t *mask, size_t words,
                               const char *at, hanoi_move *move)
{
    uint64_t differs = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t word;
        memcpy(&word, at + i * WORD, WORD);
        differs |= (word ^ record->fixed[i]) & mask[i];
    }
    uint32_t fields = 0;
    for (int field = DISK; field <= TO; field++)
        fields |= record->value[field][(uint8_t)at[record->offset[field]]];
    memcpy(move, &fields, sizeof fields);
    return !differs && move->disk < NOT_A_DISK;
}

static inline size_t read_adjoining(const clean_record *restrict record, size_t words,
                                    const char *at, size_t most, hanoi_move *restrict moves)
{
    size_t found = 0;
    for (; found < most && read_record(record, record->mask, words, at, &moves[found]);
         at += record->size)
        found++;
    return found;
}

size_t hanoi_read_records(const clean_record *record, const char *at, const char *end,
                          hanoi_move *moves)
{
    size_t size = record->size;
    if (size == 0 || end - at < RECORD_SIZE)
        return 0;
    size_t most = (size_t)(end - at - RECORD_SIZE) / size;
    most = most < MOST_RECORDS ? most : MOST_RECORDS;
    /* With a constant number of words, the comparison has no loop. */
    size_t found = size <= 16   ? read_adjoining(record, 2, at, most, moves)
                   : size <= 32 ? read_adjoining(record, 4, at, most, moves)
                                : read_adjoining(record, RECORD_WORDS, at, most, moves);
    return found > record->held_back ? found - record->held_back : 0;
}

bool hanoi_take_clean_move(const clean_record *record, scanner *scan, hanoi_move *move)
{
    bool taken = record->size > 0 && scan->end - scan->at > RECORD_SIZE &&
                 (uint8_t)scan->at[record->move_size] <= ' ' /* a space or a line end */ &&
                 read_record(record, record->move_mask, RECORD_WORDS, scan->at, move);
    scan->at += taken ? record->move_size : 0;
    return taken;
}
