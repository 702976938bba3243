/* resembles() walks along the notation's tokens, and tries each in turn as right, lost, wrong, and
 * with a word added before it. The functions above it say which of those are allowed. */
#include "reply/find/near_move.h"

enum { LONGEST_SLIP = 24, MOST_PASSED = 400 }; /* in bytes; in words and signs */
enum { LONG_NOTATION = 5 };                    /* in tokens */

/* What counts as a slip, for the notation "Move disk {disk} from {from} to {to}". */
typedef enum slip_kind {
    STRAY,   /* Move disk 1 from A to D          wherever it stands */
    TYPO,    /* Move disk 1 form A to C          where much else looks like a move */
    ANY_SLIP /* Put the disk 1 from A to C       elsewhere */
} slip_kind;

typedef struct comparison {
    const text_finder *finder;
    scanner *scan; /* each step sets its cursor anew */
    const char *start;
    const token *first;
    slip_kind kind;
    unsigned slips; /* that the whole move may have */
    const char *closers;
    bool is_long;    /* the notation, so a text that is like it is seldom so by chance */
    unsigned passed; /* in all tries, so that many {skip}s cannot multiply the time */

    /* What was found. */
    field_values fields;
    mismatch stray;
    const char *end;
} comparison;

static scanner *cursor_at(const comparison *job, const char *at)
{
    job->scan->at = at;
    return job->scan;
}

/* Past the spaces and asides before a token. A "(" or "*" that the token spells is no aside. */
static const char *start_of_token(const comparison *job, const token *wanted, const char *at)
{
    scanner *scan = cursor_at(job, at);
    take_spaces(scan, false);
    for (unsigned asides = 0; wanted != job->first && asides < MOST_ASIDES; asides++) {
        bool is_spelled = wanted->kind == LITERAL && *wanted->text.at == peek(scan, 0);
        if (is_spelled || !take_aside(scan))
            break;
        take_spaces(scan, false);
    }
    return scan->at;
}

/* Whether the literal that was just taken goes on as a plural: "disks" is not "disk". */
static bool sees_plural(scanner *scan)
{
    const char *start = scan->at;
    bool seen = take(scan, "s") && take_space(scan);
    scan->at = start;
    return seen;
}

/* Where the token ends if it is right, and otherwise NULL. */
static const char *end_of_right_token(comparison *job, const token *wanted, const char *at)
{
    scanner *scan = cursor_at(job, at);
    job->fields.present &= ~(1U << wanted->kind);
    if (!hanoi_take_token(job->finder->grammar, wanted, scan, &job->fields))
        return NULL;
    if (wanted->kind == LITERAL)
        return sees_plural(scan) ? NULL : scan->at;
    /* A letter that is no peg of this puzzle is wrong, or "OK" would be a move that lost its arrow.
     */
    bool is_other_peg = is_peg(wanted) && job->fields.value[wanted->kind] >= job->finder->pegs;
    return is_other_peg && is_letter(*at) && job->kind != STRAY ? NULL : scan->at;
}

/* Whether the slip for a token, which began at `start`, ends at the cursor. For a literal, a slip
 * is a word if the literal is one, and otherwise signs. For a field it is all up to a comma or the
 * next literal: the "x1" of "x1->b". A stray is just a word. */
static bool ends_slip(const comparison *job, const token *wanted, const char *start, scanner *scan)
{
    int c = peek(scan, 0);
    if (c <= ' ' || sees_space(scan) || sees_one_of(scan, "[](){}"))
        return true;
    if (wanted->kind == LITERAL)
        return is_alphanumeric(c) != is_alphanumeric(*wanted->text.at);
    if (is_alphanumeric(c))
        return false;
    if (c == ',' || (job->kind == STRAY && c < 0x80))
        return true;
    return scan->at > start && wanted[1].kind == LITERAL && sees_text(scan, wanted[1].text, false);
}

/* What stands in the place of a token. Its size is 0 if nothing could. */
static span slip_at(const comparison *job, const token *wanted, const char *at)
{
    scanner *scan = cursor_at(job, at);
    for (; !ends_slip(job, wanted, at, scan); scan->at++)
        if (scan->at - at == LONGEST_SLIP)
            return (span){at, 0};
    return span_between(at, scan->at);
}

/* Whether two words have the same bytes in any order, but for one wrong, lost or added. */
static bool look_alike(span a, span b)
{
    int surplus[256] = {0};
    size_t shared = 0;
    for (size_t i = 0; i < a.size; i++)
        surplus[lower((unsigned char)a.at[i])]++;
    for (size_t i = 0; i < b.size; i++)
        shared += surplus[lower((unsigned char)b.at[i])]-- > 0;
    return shared > 0 && shared + 1 >= a.size && shared + 1 >= b.size;
}

/* Some words show that no move was meant. */
static bool is_prose(const comparison *job, const token *wanted, span slip)
{
    char last = slip.at[slip.size - 1];
    /* "Move 2 disks from". "is" and "has" are too short to count. */
    if (last == 's' && slip.size > 3 && is_letter(*slip.at))
        return true;
    /* "disk n" and "disk n-1", but not "disk nine". */
    if (wanted->kind == DISK && lower(*slip.at) == 'n' &&
        (slip.size == 1 || !is_letter(slip.at[1])))
        return true;
    /* A label for a word, as the "B" of "A B C" under a picture is for "to". */
    bool is_label = slip.size == 1 && is_alphanumeric(last);
    if (wanted->kind == LITERAL && is_label && !look_alike(wanted->text, slip))
        return true;
    /* "Moved" for "Move". */
    return wanted == job->first && last == 'd' && slip.size == wanted->text.size + 1;
}

/* The "D" of "A to D", but not that of "A toD". Where labels are single letters, so is a stray. */
static bool is_stray(const comparison *job, const token *wanted, span slip)
{
    if (!may_stray(job->finder, wanted, (unsigned char)*slip.at))
        return false;
    bool starts_word = slip.at == job->start || !is_letter(slip.at[-1]);
    return starts_word && (slip.size == 1 || wanted->labels->of[0].size > 1);
}

/* "form" for "from", and the "-1" of "1 -> -1". */
static bool is_typo(const comparison *job, const token *wanted, span slip)
{
    if (wanted->kind == LITERAL)
        return look_alike(wanted->text, slip);
    bool is_word = slip.size > 1 && is_letter(slip.at[0]);
    if (!is_word)
        return true;
    /* A word is a typo only for the target, so "Tower -> c" is prose. */
    if (wanted->kind != TO || wanted == job->first)
        return false;
    if (job->is_long || !is_letter(slip.at[1]))
        return true;
    /* In a short notation little else shows that a move was meant, so the word must look like a
     * label: "left -> rihgt" does, and "c -> done" does not. */
    for (unsigned peg = 0; peg < job->finder->pegs && peg < wanted->labels->count; peg++)
        if (look_alike(wanted->labels->of[peg], slip))
            return true;
    return false;
}

static bool may_be_wrong(const comparison *job, const token *wanted, span slip)
{
    if (job->kind == STRAY)
        return is_stray(job, wanted, slip);
    return !is_prose(job, wanted, slip) && (job->kind == ANY_SLIP || is_typo(job, wanted, slip));
}

/* "Move disk 1 A to C". As a typo only in a long notation, since "1 2" may be part of a picture. */
static bool may_be_lost(const comparison *job, const token *wanted)
{
    bool is_inner_word = wanted->kind == LITERAL && wanted != job->first;
    return job->kind == ANY_SLIP || (job->kind == TYPO && job->is_long && is_inner_word);
}

/* "Move the disk 1 from A to C". A word before the first token is just prose. */
static bool may_be_added(const comparison *job, const token *wanted, span slip)
{
    return job->kind == ANY_SLIP && wanted != job->first && !is_prose(job, wanted, slip);
}

/* "Move disk 1 right away from A to C": any words after the disk are one slip, if it is the only
 * one. `at` is just after a token that was right. */
static bool may_add_words(const comparison *job, const token *right, unsigned slips, const char *at)
{
    if (right->kind != DISK || right == job->first || job->kind == STRAY || slips < job->slips)
        return false;
    scanner *scan = cursor_at(job, at);
    return is_letter(peek(scan, take_spaces(scan, false) ? 0 : 1));
}

static bool may_end(const comparison *job, const char *at)
{
    scanner *scan = cursor_at(job, at);
    return !job->closers || sees_line_close(scan) || sees_one_of(scan, job->closers);
}

static bool resembles(comparison *job, const token *wanted, unsigned slips, const char *at);

/* Like resembles(), at `at` or anywhere further along its line. */
static bool resembles_further_on(comparison *job, const token *wanted, unsigned slips,
                                 const char *at)
{
    while (!resembles(job, wanted, slips, at)) {
        scanner *scan = cursor_at(job, at);
        job->passed++;
        if (sees_line_end(scan) || job->passed > MOST_PASSED)
            return false;
        if (!take_spaces(scan, false))
            take_word_or_byte(scan);
        at = scan->at;
    }
    return true;
}

/* Whether the text at `at` matches the tokens from `wanted` on, with at most so many more slips. */
static bool resembles(comparison *job, const token *wanted, unsigned slips, const char *at)
{
    const char *here = start_of_token(job, wanted, at);
    if (wanted->kind == END_OF_PART) {
        job->end = at;
        return slips < job->slips && may_end(job, here); /* with no slip, it is a move */
    }
    if (wanted->kind == SKIP)
        return resembles_further_on(job, wanted + 1, slips, here);

    const char *end = end_of_right_token(job, wanted, here);
    if (end && resembles(job, wanted + 1, slips, end))
        return true;
    if (end && may_add_words(job, wanted, slips, end) &&
        resembles_further_on(job, wanted + 1, 0, end))
        return true;
    if (slips == 0)
        return false;

    job->fields.present &= ~(1U << wanted->kind);
    if (may_be_lost(job, wanted) && resembles(job, wanted + 1, slips - 1, here))
        return true;
    span slip = slip_at(job, wanted, here);
    if (slip.size == 0)
        return false;
    if (may_be_wrong(job, wanted, slip) &&
        resembles(job, wanted + 1, slips - 1, end_of_span(slip))) {
        job->stray = (mismatch){slip.at, wanted, false, NULL};
        return true;
    }
    return may_be_added(job, wanted, slip) && resembles(job, wanted, slips - 1, end_of_span(slip));
}

static bool may_start_with(const token *wanted, int letter)
{
    if (wanted->labels)
        return wanted->labels->starting_with[letter] != 0;
    return wanted->kind == SKIP || letter == lower(*wanted->text.at);
}

/* A fast path, for the lines of prose. With two slips, one of the first three tokens is right, and
 * stands among the first three words. So if those are plain words, their initials can rule the
 * line out. */
static bool starts_as_prose(const comparison *job)
{
    scanner *scan = cursor_at(job, job->start);
    size_t ahead = 0;
    for (unsigned word = 0; word <= job->slips; word++) {
        int initial = lower(peek(scan, ahead));
        if (!is_letter(initial))
            return false;
        for (const token *t = job->first; t <= job->first + job->slips; t++)
            if (may_start_with(t, initial))
                return false;
        while (is_letter(peek(scan, ahead)) && ahead < MOST_PASSED)
            ahead++;
        if (peek(scan, ahead) != ' ') /* any other space is left to the plain way */
            return false;
        ahead++;
    }
    return true;
}

/* "1:a->b" is not misspelt: it is a move after some other text, and none from the peg "1:a". */
static bool holds_move(const comparison *job)
{
    for (const char *at = job->start + 1; at < job->end; at++)
        if (!is_same_word(at[-1], *at) && sees_part(job->finder->grammar, MOVE, cursor_at(job, at)))
            return true;
    return false;
}

static bool take_near_move(comparison *job, text_item *item)
{
    bool is_near = job->slips > 0 && !starts_as_prose(job) &&
                   resembles(job, job->first, job->slips, job->start) && !holds_move(job);
    job->scan->at = is_near ? job->end : job->start;
    if (is_near)
        item->fields = job->fields;
    return is_near;
}

static comparison compare_at(const text_finder *finder, scanner *scan, slip_kind kind)
{
    const token *first = finder->grammar->words->part[MOVE];
    return (comparison){.finder = finder,
                        .scan = scan,
                        .start = scan->at,
                        .first = first,
                        .kind = kind,
                        .slips = 1};
}

bool hanoi_take_stray(const text_finder *finder, text_item *item, scanner *scan)
{
    comparison job = compare_at(finder, scan, STRAY);
    if (!take_near_move(&job, item))
        return false;
    const token *field = job.stray.expected;
    item->furthest = job.stray;
    item->fields.present |= 1U << field->kind;
    item->fields.value[field->kind] = missing_value(field);
    return true;
}

bool hanoi_take_misspelt(const text_finder *finder, unsigned most_slips, const char *closers,
                         text_item *item, scanner *scan)
{
    /* A program's pictures and totals look like moves, and under a {skip} so does much prose. */
    bool only_typos = finder->mode == EVERY_MOVE || finder->grammar->skips[MOVE];
    comparison job = compare_at(finder, scan, only_typos ? TYPO : ANY_SLIP);
    unsigned tokens = 0;
    for (const token *t = job.first; t->kind != END_OF_PART; t++)
        tokens += t->kind != SKIP;
    unsigned most = only_typos ? 1 : most_slips;
    job.slips = (tokens + 1) / 4 < most ? (tokens + 1) / 4 : most;
    job.closers = closers;
    job.is_long = tokens >= LONG_NOTATION;
    return take_near_move(&job, item);
}
