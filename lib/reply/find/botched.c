#include "reply/find/botched.h"
#include "syntax/allowances.h"

enum { LONGEST_SLIP = 24, LONG_NOTATION = 5 /* tokens */, MOST_PASSED = 400 /* bytes */ };

/* What may stand in the place of a token. Where much else looks like a move, as in a program's
 * output or under a {skip}, only a typing error counts: "form" for "from", or "1 -> -1". */
typedef enum slip_kind { STRAY, TYPO, ANY_SLIP } slip_kind;

typedef struct comparison {
    const text_grammar *grammar;
    slip_kind kind;
    const char *closers; /* what may follow, beside a line end; or NULL, for anything */
    bool is_long;
    unsigned slips;  /* that the whole move may have */
    unsigned passed; /* in all tries, so that many {skip}s cannot multiply the time */
    text_item *item;
    field_values fields;
    const char *start, *end; /* of the text that is like a move */
} comparison;

/* Takes what stands in the place of a token. For a literal that is a word if the literal is one,
 * and otherwise signs. For a field it is all up to a comma or the next literal: the "x1" of
 * "x1->b". A stray is just a word. The size is 0 if there is nothing that could. */
static span take_slip(const comparison *job, const token *wanted, scanner *scan)
{
    const char *start = scan->at;
    for (int c; (c = peek(scan, 0)) > ' ' && !strchr("[](){}", c); scan->at++) {
        bool meets_next = wanted[1].kind == LITERAL && !is_alphanumeric(c) && scan->at > start &&
                          sees_text(scan, wanted[1].text, false);
        if (wanted->kind == LITERAL
                ? is_alphanumeric(c) != is_alphanumeric(*wanted->text.at)
                : meets_next || c == ',' || (job->kind == STRAY && c < 0x80 && !is_alphanumeric(c)))
            break;
        if (scan->at - start == LONGEST_SLIP)
            return (span){start, 0};
    }
    return (span){start, (size_t)(scan->at - start)};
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

/* Some words show that no move was meant: a plural, as in "Move 2 disks from" ("is" and "has" are
 * too short to count); the n of "disk n-1"; a label for a word, as in the "A B C" under a picture;
 * and "Moved" for "Move". */
static bool is_prose(const comparison *job, const token *wanted, span slip)
{
    char last = slip.at[slip.size - 1];
    bool is_first = wanted == job->grammar->words->part[MOVE];
    if (wanted->kind == DISK && lower(*slip.at) == 'n' &&
        (slip.size == 1 || !is_letter(slip.at[1])))
        return true;
    return (last == 's' && slip.size > 3 && is_letter(*slip.at)) ||
           (wanted->kind == LITERAL && slip.size == 1 && is_alphanumeric(last) &&
            !look_alike(wanted->text, slip)) ||
           (is_first && last == 'd' && slip.size == wanted->text.size + 1);
}

static bool may_replace(const comparison *job, const token *wanted, span slip)
{
    const label_list *labels = wanted->labels;
    if (job->kind == STRAY) /* where the labels or names are single letters, so is it */
        return may_stray(job->grammar, wanted, (unsigned char)*slip.at) &&
               (slip.at == job->start || !is_letter(slip.at[-1])) &&
               (slip.size == 1 || labels->of[0].size > 1);
    if (is_prose(job, wanted, slip))
        return false;
    if (job->kind == ANY_SLIP || wanted->kind == LITERAL)
        return job->kind == ANY_SLIP || look_alike(wanted->text, slip);
    /* A word is a typo only for the target. In a short notation, where little else shows that a
     * move was meant, it must look like a label: "left -> rihgt" does, and "c -> done" does not. */
    bool is_word = slip.size > 1 && is_letter(slip.at[0]);
    if (!is_word || wanted->kind != TO || wanted == job->grammar->words->part[MOVE])
        return !is_word;
    bool seen = job->is_long || !is_letter(slip.at[1]);
    for (unsigned peg = 0; peg < job->grammar->pegs && peg < labels->count; peg++)
        seen |= look_alike(labels->of[peg], slip);
    return seen;
}

/* A letter that is no peg of this puzzle is wrong, or "OK" would be a move that lost its arrow. */
static bool take_right(comparison *job, const token *wanted, scanner *scan)
{
    int first = peek(scan, 0);
    job->fields.present &= ~(1U << wanted->kind);
    return hanoi_take_token(job->grammar, wanted, scan, &job->fields) &&
           !(wanted->kind == LITERAL && sees(scan, "s ")) /* "disks" is not "disk" */ &&
           !(is_peg(wanted) && is_letter(first) && job->kind != STRAY &&
             job->fields.value[wanted->kind] >= job->grammar->pegs);
}

static bool resembles(comparison *job, const token *wanted, unsigned slips, scanner *scan);

static bool resembles_further_on(comparison *job, const token *next, unsigned slips, scanner *scan)
{
    while (!resembles(job, next, slips, scan)) {
        if (sees_line_end(scan) || ++job->passed > MOST_PASSED)
            return false;
        take_word_or_byte(scan);
    }
    return true;
}

/* Tries the token as lost, as wrong, and with a word added before it. Where only typos count, just
 * a long notation may lose a word, since "1 2" may be a picture of the pegs. */
static bool resembles_with_slip(comparison *job, const token *wanted, unsigned slips, scanner *scan)
{
    bool is_first = wanted == job->grammar->words->part[MOVE];
    bool may_lose = job->kind == ANY_SLIP ||
                    (job->kind == TYPO && job->is_long && wanted->kind == LITERAL && !is_first);
    job->fields.present &= ~(1U << wanted->kind);
    if (may_lose && resembles(job, wanted + 1, slips, scan))
        return true;
    span slip = take_slip(job, wanted, scan);
    if (slip.size > 0 && may_replace(job, wanted, slip) &&
        resembles(job, wanted + 1, slips, scan)) {
        if (job->kind == STRAY) {
            job->item->furthest = (mismatch){slip.at, wanted, false, NULL};
            job->fields.present |= 1U << wanted->kind;
            job->fields.value[wanted->kind] = missing_value(wanted);
        }
        return true;
    }
    return slip.size > 0 && job->kind == ANY_SLIP && !is_first /* a word before it is prose */ &&
           !is_prose(job, wanted, slip) && resembles(job, wanted, slips, scan);
}

/* Whether the move matches from `wanted` on, with at most so many slips. The cursor stays. */
static bool resembles(comparison *job, const token *wanted, unsigned slips, scanner *scan)
{
    const char *start = job->end = scan->at;
    bool is_first = wanted == job->grammar->words->part[MOVE];
    while (take_spaces(scan, false) ||
           (!is_first && (wanted->kind != LITERAL || *wanted->text.at != peek(scan, 0)) &&
            take_aside(scan)))
        continue;
    const char *here = scan->at;
    bool seen;
    if (wanted->kind == END_OF_PART) {
        seen = slips < job->slips && (!job->closers || sees_line_close(scan) ||
                                      (peek(scan, 0) > 0 && strchr(job->closers, *scan->at)));
    } else if (wanted->kind == SKIP) {
        seen = resembles_further_on(job, wanted + 1, slips, scan);
    } else {
        bool is_right = take_right(job, wanted, scan);
        /* Any words after the disk are one slip, if it is the only one: "disk 2 from b to a". */
        seen = is_right &&
               (resembles(job, wanted + 1, slips, scan) ||
                (wanted->kind == DISK && !is_first && job->kind != STRAY && slips == job->slips &&
                 is_letter(peek(scan, 1)) && resembles_further_on(job, wanted + 1, 0, scan)));
        scan->at = here;
        seen = seen || (slips > 0 && resembles_with_slip(job, wanted, slips - 1, scan));
    }
    scan->at = start;
    return seen;
}

/* A fast path, for the lines of prose. With two slips, one of the first three tokens is right, and
 * stands among the first three words. So if those are plain words, their initials can rule the
 * line out. */
static bool starts_as_prose(const token *first, unsigned slips, scanner *scan)
{
    size_t at = 0;
    for (unsigned word = 0; word <= slips; word++) {
        int initial = lower(peek(scan, at));
        if (!is_letter(initial))
            return false;
        for (const token *t = first; t <= first + slips; t++)
            if (t->kind == SKIP || (t->labels ? t->labels->starting_with[initial] != 0
                                              : initial == lower(*t->text.at)))
                return false;
        while (is_letter(peek(scan, at)) && at < MOST_PASSED)
            at++;
        if (peek(scan, at++) != ' ')
            return false;
    }
    return true;
}

/* One token in four may slip, up to `job.slips`. "1:a->b" is not misspelt: it is a move after some
 * other text, and none from the peg "1:a". */
static bool take_near_move(comparison job, text_item *item, scanner *scan)
{
    const token *first = job.grammar->words->part[MOVE];
    unsigned tokens = 0;
    for (const token *t = first; t->kind != END_OF_PART; t++)
        tokens += t->kind != SKIP;
    job.item = item;
    job.start = scan->at;
    job.is_long = tokens >= LONG_NOTATION;
    job.slips = job.kind == STRAY || (tokens + 1) / 4 > job.slips ? job.slips : (tokens + 1) / 4;
    if (job.slips == 0 || starts_as_prose(first, job.slips, scan) ||
        !resembles(&job, first, job.slips, scan))
        return false;
    for (scan->at++; scan->at < job.end; scan->at++)
        if (!is_same_word(scan->at[-1], *scan->at) && sees_part(job.grammar, MOVE, scan))
            return keep_if(false, scan, job.start);
    scan->at = job.end;
    item->fields = job.fields;
    return true;
}

static comparison misspelling(const text_grammar *grammar, unsigned slips, const char *closers)
{
    bool has_typos = grammar->mode == EVERY_MOVE || grammar->skips[MOVE];
    return (comparison){.grammar = grammar,
                        .kind = has_typos ? TYPO : ANY_SLIP,
                        .closers = closers,
                        .slips = has_typos ? 1 : slips};
}

/* How much of a move there was before it failed. */
typedef struct progress {
    unsigned literals, fields;
    bool is_under_way; /* past a peg and a literal after it, and not at a state: "a ->" */
    bool is_cut_off, is_elided;
} progress;

static progress progress_of(const text_grammar *grammar, mismatch furthest, scanner *scan)
{
    progress made = {0};
    const token *const *part = grammar->words->part;
    if (furthest.expected < part[MOVE] || furthest.expected >= part[BETWEEN])
        return made;
    bool has_peg = false;
    for (const token *t = part[MOVE]; t < furthest.expected; t++) {
        made.literals += t->kind == LITERAL;
        made.fields += t->kind < FIELDS;
        made.is_under_way |= has_peg && t->kind == LITERAL;
        has_peg |= is_peg(t);
    }
    made.literals += furthest.cut_off && furthest.at < scan->end; /* the "Pe" of "Peg" */
    if (made.literals == 0)
        return made;
    const char *start = scan->at;
    scan->at = furthest.at;
    made.is_elided = sees_elision(scan);
    made.is_under_way &= !sees(scan, "[");
    /* A {skip} runs to the end of any last line, even one that is visibly complete. */
    bool is_complete = grammar->skips[MOVE] && furthest.at > start &&
                       (furthest.at[-1] == '.' || is_line_end(peek(scan, 0)));
    take_spaces(scan, true);
    made.is_cut_off = (furthest.cut_off || peek(scan, 0) == END_OF_TEXT) && !is_complete;
    scan->at = start;
    return made;
}

bool hanoi_take_botched_move(const text_grammar *grammar, surroundings in, text_item *item,
                             scanner *scan)
{
    item->fields.present = 0;
    if (grammar->has_strays &&
        take_near_move((comparison){.grammar = grammar, .kind = STRAY, .slips = 1}, item, scan))
        return true;
    progress made = progress_of(grammar, item->furthest, scan);
    if (!grammar->is_checker ||
        (in == PROSE && (made.literals == 0 || made.literals + made.fields < 2)))
        return false;
    /* Prose is full of near misses: "a lot c" is "a -> c" with one wrong token. So only a line
     * end, a closing tag or, after moves, a comma may follow one. */
    bool is_misspelt =
        (in != PROSE || !grammar->skips[MOVE] || grammar->mode == EVERY_MOVE) &&
        take_near_move(misspelling(grammar, 2, in == ANSWER ? "<,;" : "<"), item, scan);
    if (grammar->mode == EVERY_MOVE) /* pictures, totals and ellipses belong in such a text */
        return is_misspelt || (made.is_under_way && made.is_cut_off);
    return is_misspelt || made.is_cut_off || made.is_elided ||
           (in == ANSWER && (made.is_under_way || sees_elision(scan)));
}

/* Such as "[disk, from, to]" or "m for m in": words, and no number or peg before a bracket closes.
 */
static bool sees_description(const text_grammar *grammar, scanner *scan)
{
    const token *first = grammar->words->part[MOVE];
    if (is_letter(peek(scan, 0)) && first->kind == LITERAL && !is_letter(*first->text.at))
        return true;
    const char *start = scan->at;
    bool has_word = false;
    int c;
    while ((c = peek(scan, 0)) != END_OF_TEXT && !strchr("])}", c) && !is_digit(c) &&
           scan->at - start < MOST_PASSED &&
           take_whole_label(&grammar->words->labels, false, scan) < 0) {
        has_word |= is_letter(c);
        take_word_or_byte(scan);
    }
    scan->at = start;
    return has_word && c > 0 && strchr("])}", c);
}

bool hanoi_take_botched_entry(const text_grammar *grammar, bool is_announced, text_item *item,
                              scanner *scan)
{
    if (is_announced)
        return sees_elision(scan) || !sees_description(grammar, scan);
    progress made = progress_of(grammar, item->furthest, scan);
    return made.is_cut_off || (made.is_elided && made.fields > 0) ||
           (made.literals > 0 && take_near_move(misspelling(grammar, 1, NULL), item, scan));
}
