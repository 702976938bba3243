/* A part is matched token by token. A {skip} cuts it into stretches, each of which is looked for
 * further and further along the line:
 *
 *     Move {skip} from {from} to {to}
 *     ----        -------------------
 */
#include "syntax/match.h"
#include "syntax/numbering.h"

/* Spaces may stand anywhere but inside a word or a character. */
static inline bool take_literal(const text_grammar *grammar, span text, scanner *scan)
{
    for (size_t i = 0; i < text.size; i++) {
        if (peek(scan, 0) == (unsigned char)text.at[i]) {
            scan->at++;
            continue;
        }
        bool is_joined = i == 0 || is_continuation(text.at[i]) ||
                         (is_alphanumeric(text.at[i - 1]) && is_alphanumeric(text.at[i]));
        if (!is_joined)
            take_spaces(scan, !grammar->by_lines);
        bool forgives = !grammar->style.strict;
        if (forgives ? reads_as(peek(scan, 0), text.at[i])
                     : same_byte(peek(scan, 0), text.at[i], true))
            scan->at++;
        else if (forgives && is_arrow_at(text, i) && take(scan, ARROW_SIGN))
            i++;
        else
            return false;
    }
    return true;
}

/* Whether the token that was just taken is only the start of something longer. Spaces are optional
 * ("fromPeg1toPeg3"), so as a rule the next token decides that, by matching or not. The exceptions
 * are where no token can. */
static inline bool stops_short(const text_grammar *grammar, text_part part, const token *taken,
                               scanner *scan)
{
    int last = (unsigned char)scan->at[-1];
    const token *next = taken + 1;
    bool goes_on;
    if (next->kind == END_OF_PART) /* the "c" of "a -> cat" */
        goes_on = is_alphanumeric(last) && is_alphanumeric(peek(scan, 0));
    else if (next->kind != SKIP) /* the "1" of "12" */
        goes_on = is_digit(last) && is_digit(peek(scan, 0));
    else /* a field before a {skip}; and in prose, the "Move" of "moves" for "Move {skip}" */
        goes_on =
            (taken->kind != LITERAL || (grammar->style.among_prose && next->space.size > 0)) &&
            is_alphanumeric(last) && is_same_word(last, peek(scan, 0));
    return goes_on && !hanoi_may_follow(grammar, part, taken, peek(scan, 0));
}

/* `ends_word` is for a label that could be the last letter of a word of prose, like the S in
 * "moves". Then it must be in its own case. */
static inline bool take_token(const text_grammar *grammar, text_part part, const token *wanted,
                              bool ends_word, scanner *scan, field_values *fields)
{
    if (wanted->kind == LITERAL)
        return take_literal(grammar, wanted->text, scan) &&
               !stops_short(grammar, part, wanted, scan);

    const char *start = scan->at;
    int index =
        wanted->labels ? take_label(wanted->labels, grammar->style.strict || ends_word, scan) : -1;
    uint64_t value = (uint64_t)index + (wanted->kind == DISK); /* disks count from 1 */
    if (index < 0 || stops_short(grammar, part, wanted, scan)) {
        /* Where labels or names are numbers, any other is of a peg or disk that does not exist. But
         * "01" might mean 1, so it is not read at all. */
        scan->at = start;
        if (!is_numeric(wanted) || !take_number(scan, &value) ||
            stops_short(grammar, part, wanted, scan) ||
            (wanted->labels && *start == '0' && scan->at > start + 1))
            return false;
        value = wanted->labels ? missing_value(wanted)
                               : value + (wanted->from_zero && value < UINT64_MAX);
    }
    if (has_field(fields, wanted->kind)) /* a placeholder that is repeated must agree with itself */
        return fields->value[wanted->kind] == value;
    fields->present |= 1U << wanted->kind;
    fields->value[wanted->kind] = value;
    if (wanted->kind == COUNT || wanted->kind == STEP)
        fields->number_at = start;
    return true;
}

/* Takes what is forgiven between two tokens of a part. Every place in prose may be tried as a
 * move, so the asides that one attempt passes are counted, to keep the time linear. */
static bool take_interruption(const text_grammar *grammar, text_part part, unsigned *asides,
                              scanner *scan, mismatch *furthest)
{
    if (grammar->style.strict)
        return false;
    if (!grammar->by_lines && !grammar->skips[part] && take_comment(scan)) {
        furthest->passed = scan->at;
        return true;
    }
    if (!grammar->style.among_prose || part > MOVE || *asides == MOST_ASIDES)
        return false;
    ++*asides;
    return take_aside(scan);
}

/* Takes the tokens up to `stop`, the next {skip} or the end of the part. Returns that, or NULL. */
static const token *take_stretch(const text_grammar *grammar, text_part part, const token *first,
                                 const token *stop, scanner *cursor, field_values *fields,
                                 mismatch *furthest)
{
    scanner scan = *cursor;         /* a copy can stay in registers */
    const char *previous = scan.at; /* where the last token began */
    unsigned asides = 0;            /* since then */
    const token *wanted = first;
    while (wanted != stop && wanted->kind != END_OF_PART && wanted->kind != SKIP) {
        take_spaces(&scan, !grammar->by_lines);
        if (is_line_end(peek(&scan, 0)) && has_line_end(wanted->space))
            take_spaces(&scan, true);
        const char *here = scan.at;
        bool follows_letter = wanted != first && is_letter(here[-1]);
        bool ends_word = follows_letter && grammar->style.among_prose && wanted->space.size > 0 &&
                         wanted[-1].kind == LITERAL;
        if (take_token(grammar, part, wanted, ends_word, &scan, fields)) {
            previous = here;
            wanted++;
            asides = 0;
            continue;
        }
        mismatch failure = {here, wanted, wanted->kind == LITERAL && scan.at == scan.end, NULL};
        scan.at = here;
        if (wanted != first && take_interruption(grammar, part, &asides, &scan, furthest))
            continue;
        /* In "a Done", the "D" passed for a peg. The fault is there, not at "one". */
        if (follows_letter && wanted[-1].kind != LITERAL && is_letter(peek(&scan, 0)))
            failure = (mismatch){previous, wanted - 1, false, NULL};
        failure.passed = furthest->passed;
        if (!furthest->at || failure.at > furthest->at)
            *furthest = failure;
        cursor->starved = scan.starved;
        return NULL;
    }
    *cursor = scan;
    return wanted;
}

bool hanoi_take_token(const text_grammar *grammar, const token *wanted, scanner *scan,
                      field_values *fields)
{
    mismatch ignored = {0};
    return take_stretch(grammar, MOVE, wanted, wanted + 1, scan, fields, &ignored);
}

/* Whether a {skip} at the end of `part` may stop here, because what follows the part begins. */
static bool sees_next_part(const text_grammar *grammar, text_part part, scanner *scan)
{
    const wording *words = grammar->words;
    if (part == AFTER || has_line_end(end_of(words, part)->space))
        return false;
    const text_part next[] = {part == MOVE && !is_blank(words, BETWEEN) ? BETWEEN : MOVE, AFTER};
    const char *start = scan->at;
    bool seen = false;
    for (size_t i = 0; i < 2 && !seen; i++) {
        field_values fields = {0};
        mismatch ignored = {0};
        seen = !is_blank(words, next[i]) &&
               take_stretch(grammar, next[i], words->part[next[i]], NULL, scan, &fields, &ignored);
        scan->at = start;
    }
    return seen;
}

/* The last quote of a text, or 0. */
static char last_quote(const char *at, const char *end)
{
    while (end > at && !is_quote(end[-1]))
        end--;
    if (end == at)
        return '\0';
    return end[-1];
}

/* Quotes read alike, but one of the other kind does not close what a {skip} is inside: the
 * apostrophe in "a c, don't stop" is skipped. */
static bool sees_inner_quote(const token *wanted, char opening, scanner *scan)
{
    int c = peek(scan, 0);
    bool is_other_quote = opening && is_quote(c) && c != opening;
    return is_other_quote && wanted->kind == LITERAL && c != *wanted->text.at;
}

/* Takes the least text that lets the stretch from `first` match, and that stretch. An earlier
 * {skip} never has to grow for a later one's sake, so the time is linear. With `closes_line`, the
 * last stretch counts only at the end of the line. */
static const token *take_skip(const text_grammar *grammar, text_part part, const token *first,
                              char opening_quote, bool closes_line, scanner *scan,
                              field_values *fields, mismatch *furthest)
{
    if (first->kind == SKIP && has_line_end(first->space)) { /* "{skip}\n{skip}" is two lines */
        take_rest_of_line(scan);
        return first;
    }
    unsigned present = fields->present;
    for (const char *start = scan->at;; scan->at++) {
        take_spaces(scan, false);
        const char *here = scan->at;
        bool ended = sees_line_end(scan);
        bool splits_word = here > start && is_same_word(here[-1], peek(scan, 0));
        if (first->kind == END_OF_PART) {
            if (ended || (!splits_word && sees_next_part(grammar, part, scan)))
                return first;
            continue;
        }
        bool may_stop = !(splits_word && first->kind != LITERAL) &&
                        !sees_inner_quote(first, opening_quote, scan);
        const token *stop =
            may_stop ? take_stretch(grammar, part, first, NULL, scan, fields, furthest) : NULL;
        if (stop && (stop->kind == SKIP || !closes_line || sees_line_close(scan)))
            return stop;
        fields->present = present;
        scan->at = here;
        if (ended) {
            furthest->passed = here;
            return NULL;
        }
    }
}

/* A {skip} that starts a line must not hide one more move. "7 0.01" is none, though it
 * may fit "{from} {to}". */
static bool would_hide_move(const text_grammar *grammar, const token *skip, scanner *scan)
{
    hanoi_move move;
    return (skip == grammar->words->part[AFTER] || has_line_end(skip->space)) &&
           hanoi_sees_move(grammar, scan, &move) && move.from != NO_PEG && move.to != NO_PEG;
}

static bool holds_blank_line(const char *spaces, const char *end)
{
    return hanoi_place_after(START_OF_TEXT, spaces, (size_t)(end - spaces)).line > 2;
}

static bool take_tokens(const text_grammar *grammar, text_part part, bool closes_line,
                        scanner *scan, field_values *fields, mismatch *furthest)
{
    const char *start = scan->at;
    const token *next =
        take_stretch(grammar, part, grammar->words->part[part], NULL, scan, fields, furthest);
    while (next && next->kind == SKIP) {
        const char *line_end = scan->at;
        if (has_line_end(next->space) && sees_line_end(scan))
            take_spaces(scan, true);
        if (part == AFTER && would_hide_move(grammar, next, scan))
            return keep_if(false, scan, start);
        if (part == BEFORE && holds_blank_line(line_end, scan->at) &&
            would_hide_move(grammar, next, scan))
            scan->at = line_end; /* the line to be skipped was that blank one */
        next = take_skip(grammar, part, next + 1, last_quote(start, scan->at), closes_line, scan,
                         fields, furthest);
    }
    return keep_if(next, scan, start);
}

/* The line end belongs to "the rest" that a {skip} must let match, unless another move shares the
 * line. So "{skip} {from} {to}" reads "2 1 3" as a move from 1 to 3. */
static void reach_line_end(const text_grammar *grammar, text_part part, const char *start,
                           scanner *scan, field_values *fields)
{
    if (!has_line_end(end_of(grammar->words, part)->space) || sees_line_close(scan) ||
        (grammar->style.among_prose && grammar->words->part[part]->kind != SKIP))
        return;
    const char *end = scan->at;
    field_values next = {0};
    field_values other = {0};
    mismatch ignored = {0};
    take_closing_signs(scan);
    bool shares_line = take_tokens(grammar, MOVE, false, scan, &next, &ignored);
    scan->at = start;
    if (!shares_line && take_tokens(grammar, part, true, scan, &other, &ignored))
        *fields = other;
    else
        scan->at = end;
}

bool hanoi_take_part(const text_grammar *grammar, text_part part, scanner *scan,
                     field_values *fields, mismatch *furthest)
{
    hanoi_move move;
    if (part == MOVE && hanoi_take_clean_move(&grammar->record, scan, &move)) {
        unsigned present = 1U << FROM | 1U << TO | (unsigned)grammar->record.has_disk << DISK;
        *fields = (field_values){.present = present, .value = {move.disk, move.from, move.to}};
        return true;
    }
    const char *start = scan->at;
    fields->present = 0;
    bool taken = take_tokens(grammar, part, false, scan, fields, furthest);
    if (taken && grammar->skips[part])
        reach_line_end(grammar, part, start, scan, fields);
    return taken;
}

bool hanoi_take_move_after(const text_grammar *grammar, const char *signs, scanner *scan,
                           field_values *fields)
{
    mismatch ignored = {0};
    if (take_part(grammar, MOVE, scan, fields, &ignored))
        return true;
    if (grammar->words->part[MOVE]->kind == SKIP) /* which begins with no sign of its own */
        return false;
    const char *end = scan->at;
    while (scan->at > signs) {
        scan->at--;
        bool is_sign = *scan->at == ESCAPE || is_emphasis(*scan->at);
        if (is_sign && take_part(grammar, MOVE, scan, fields, &ignored))
            return true;
    }
    return keep_if(false, scan, end);
}

bool hanoi_sees_move(const text_grammar *grammar, scanner *scan, hanoi_move *move)
{
    const char *start = scan->at;
    field_values fields;
    mismatch ignored = {0};
    bool seen = take_part(grammar, MOVE, scan, &fields, &ignored);
    if (!seen && !grammar->style.strict) {
        take_opening_signs(scan);
        seen = hanoi_take_move_after(grammar, start, scan, &fields);
    }
    if (seen)
        *move = move_in(&fields);
    scan->at = start;
    return seen;
}
