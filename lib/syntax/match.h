/* Recognising the parts of a notation in text, whatever the spacing. */
#ifndef SYNTAX_MATCH_H
#define SYNTAX_MATCH_H

#include "puzzle/state.h"
#include "syntax/grammar.h"

/* The values of the placeholders that a part had. */
typedef struct field_values {
    unsigned present; /* as bits */
    uint64_t value[FIELDS];
    const char *number_at; /* of its {count} or {step} */
} field_values;

static inline bool has_field(const field_values *fields, token_kind kind)
{
    return fields->present >> kind & 1;
}

/* The value of a field that is none of its labels or names. */
static inline uint64_t missing_value(const token *field)
{
    return is_peg(field) ? (uint64_t)NO_PEG : (uint64_t)NO_DISK;
}

static inline hanoi_move move_in(const field_values *fields)
{
    uint64_t disk = has_field(fields, DISK) ? fields->value[DISK] : 0;
    if (has_field(fields, DISK) && (disk == 0 || disk > NO_DISK))
        disk = NO_DISK;
    uint64_t from = has_field(fields, FROM) ? fields->value[FROM] : NO_SOURCE;
    uint64_t to = has_field(fields, TO) ? fields->value[TO] : NO_PEG;
    return make_move((unsigned)disk, (unsigned)from, (unsigned)to);
}

/* The furthest that any attempt got before it failed. */
typedef struct mismatch {
    const char *at;
    const token *expected;
    bool cut_off;       /* the text ended in the middle of the token */
    const char *passed; /* the end of a {skip} or comment on the way, if there was one */
} mismatch;

/* Takes a literal or a field of a move. */
bool hanoi_take_token(const text_grammar *grammar, const token *wanted, scanner *scan,
                      field_values *fields);

/* Takes a part that is not blank. On failure the cursor stays, and `furthest` may move on. */
bool hanoi_take_part(const text_grammar *grammar, text_part part, scanner *scan,
                     field_values *fields, mismatch *furthest);

/* Like hanoi_take_part(), but most attempts end at their first byte, and those need no call. */
static inline bool take_part(const text_grammar *grammar, text_part part, scanner *scan,
                             field_values *fields, mismatch *furthest)
{
    if (scan->at == scan->end || may_start(grammar, part, *scan->at))
        return hanoi_take_part(grammar, part, scan, fields, furthest);
    if (!furthest->at)
        *furthest = (mismatch){scan->at, grammar->words->part[part], false, NULL};
    return false;
}

static inline bool sees_part(const text_grammar *grammar, text_part part, scanner *scan)
{
    const char *start = scan->at;
    field_values fields;
    mismatch ignored = {0};
    bool seen = take_part(grammar, part, scan, &fields, &ignored);
    scan->at = start;
    return seen;
}

/* Takes a move after the emphasis that has just been passed, which began at `signs`. The last of
 * that may prove to be the move's own, as the colour of a coloured label is. */
bool hanoi_take_move_after(const text_grammar *grammar, const char *signs, scanner *scan,
                           field_values *fields);

/* Whether a move comes next, perhaps after numbering or emphasis, and which. */
bool hanoi_sees_move(const text_grammar *grammar, scanner *scan, hanoi_move *move);

#endif
