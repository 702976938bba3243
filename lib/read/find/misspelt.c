#include "read/find/misspelt.h"
#include "read/syntax/allowances.h"

enum { LONGEST_SLIP = 24, LONG_NOTATION = 5 /* tokens */, MOST_SKIPPED = 400 /* bytes */ };

typedef struct comparison {
    const text_grammar *grammar;
    slip_ending ending;
    bool typos_only;
    bool is_long;
    unsigned slips;   /* that the whole move may have */
    unsigned skipped; /* in all tries, so that many {skip}s cannot multiply the time */
    const char *end;  /* of the text that was like a move */
} comparison;

static bool is_bracket(int c)
{
    return c == '[' || c == ']' || c == '(' || c == ')' || c == '{' || c == '}';
}

/* Whether a byte is no longer part of what stands in the place of a token. For a literal that is
 * a word if the literal is one, and otherwise signs: "form" for "from", and "=>" for "->". For a
 * field it is all up to a comma or the next literal's sign: the "x1" of "x1->b". */
static bool ends_slip(const token *wanted, int c, bool is_first)
{
    if (c <= ' ' /* a space, or the end of the line or text */ || is_bracket(c))
        return true;
    if (wanted->kind == LITERAL)
        return is_alphanumeric(c) != is_alphanumeric(wanted->text.at[0]);
    return c == ',' || (!is_first && wanted[1].kind == LITERAL && !is_alphanumeric(c) &&
                        c == (unsigned char)wanted[1].text.at[0]);
}

/* Takes what stands in the place of a token. Its size is 0 if there is nothing that could. */
static span take_slip(const token *wanted, scanner *scan)
{
    const char *start = scan->at;
    for (; !ends_slip(wanted, peek(scan, 0), scan->at == start); scan->at++)
        if (scan->at - start == LONGEST_SLIP)
            return (span){start, 0};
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

/* In a short notation, little else shows that a move was meant. So there a word must be a lone
 * letter or look like a label: "c -> D." and "left -> rihgt" are botched, but "c -> done" is not.
 */
static bool may_be_target(const comparison *job, span word)
{
    const label_list *labels = &job->grammar->words->labels;
    bool seen = job->is_long || !is_letter(word.at[1]);
    for (unsigned peg = 0; peg < job->grammar->pegs && peg < labels->count; peg++)
        seen |= look_alike(labels->of[peg], word);
    return seen;
}

/* "Move 2 disks from A to B" is two slips from "Move disk 2 from A to B", but is about a tower.
 * "is" and "has" are too short to count. */
static bool is_plural(span word)
{
    return word.size > 3 && word.at[word.size - 1] == 's' && is_letter(word.at[0]);
}

/* Some words stand where a slip would, and yet are none. */
static bool is_prose(const comparison *job, const token *wanted, span slip)
{
    if (wanted->kind == DISK) /* "Move disk n from" */
        return lower(*slip.at) == 'n' && (slip.size == 1 || !is_letter(slip.at[1]));
    if (wanted->kind != LITERAL)
        return false;
    bool is_label = slip.size == 1 && is_alphanumeric(*slip.at) && !look_alike(wanted->text, slip);
    bool is_inflected = wanted == job->grammar->words->part[MOVE] &&
                        slip.size == wanted->text.size + 1 &&
                        (slip.at[slip.size - 1] == 'd' || is_plural(slip));
    return is_label /* "A B C", under a picture */ || is_inflected /* "Moved", "Moves" */;
}

static bool may_replace(const comparison *job, const token *wanted, span slip)
{
    if (is_prose(job, wanted, slip))
        return false;
    if (!job->typos_only && !is_plural(slip))
        return true;
    if (wanted->kind == LITERAL)
        return look_alike(wanted->text, slip);
    if (!job->typos_only)
        return false;
    /* A word is no typo for a number ("move tower from"), nor at the start ("Disks -> 3"). */
    bool is_word = slip.size > 1 && is_letter(slip.at[0]);
    return !is_word || (wanted->kind == TO && wanted > job->grammar->words->part[MOVE] &&
                        may_be_target(job, slip));
}

/* Where only typos count, "1 2" is no "1 -> 2": it may be a picture of the pegs. */
static bool may_lose(const comparison *job, const token *wanted)
{
    return !job->typos_only ||
           (job->is_long && wanted->kind == LITERAL && wanted > job->grammar->words->part[MOVE]);
}

/* A letter that is no peg of this puzzle is wrong, or "OK" would be a move that lost its arrow. */
static bool take_right(const text_grammar *grammar, const token *wanted, scanner *scan)
{
    int first = peek(scan, 0);
    field_values fields;
    fields.present = 0;
    return hanoi_take_token(grammar, wanted, scan, &fields) &&
           !(wanted->kind == LITERAL && sees(scan, "s ")) /* "disks" is not "disk" */ &&
           !(is_peg(wanted) && is_letter(first) && fields.value[wanted->kind] >= grammar->pegs);
}

static bool sees_ending(slip_ending ending, scanner *scan)
{
    if (peek(scan, 0) == '(') /* a remark, such as a state */
        take_aside(scan);
    return ending == ANYTHING || sees_line_close(scan) || sees(scan, "<") /* a closing tag */ ||
           (ending == LINE_END_OR_COMMA && (sees(scan, ",") || sees(scan, ";")));
}

static bool resembles(comparison *job, const token *wanted, unsigned slips, scanner *scan);

static bool resembles_after_skip(comparison *job, const token *next, unsigned slips, scanner *scan)
{
    while (!resembles(job, next, slips, scan)) {
        if (sees_line_end(scan) || ++job->skipped > MOST_SKIPPED)
            return false;
        take_word_or_byte(scan);
    }
    return true;
}

/* Tries the token as lost, as wrong, and with a word added before it. */
static bool resembles_with_slip(comparison *job, const token *wanted, unsigned slips, scanner *scan)
{
    if (may_lose(job, wanted) && resembles(job, wanted + 1, slips, scan))
        return true;
    span slip = take_slip(wanted, scan);
    if (slip.size == 0)
        return false;
    if (may_replace(job, wanted, slip) &&
        resembles(job, wanted + 1, is_plural(slip) ? 0 : slips, scan))
        return true;
    return !job->typos_only && !is_plural(slip) && !is_prose(job, wanted, slip) &&
           wanted > job->grammar->words->part[MOVE] && /* a word before the move is prose */
           resembles(job, wanted, slips, scan);
}

/* Whether the move matches from `wanted` on, with at most so many slips. The cursor stays. */
static bool resembles(comparison *job, const token *wanted, unsigned slips, scanner *scan)
{
    const char *start = scan->at;
    take_spaces(scan, false);
    const char *here = job->end = scan->at;
    bool seen;
    if (wanted->kind == END_OF_PART) {
        seen = sees_ending(job->ending, scan);
    } else if (wanted->kind == SKIP) {
        seen = (job->typos_only ? resembles_after_skip : resembles)(job, wanted + 1, slips, scan);
    } else {
        seen = take_right(job->grammar, wanted, scan) && resembles(job, wanted + 1, slips, scan);
        scan->at = here;
        seen = seen || (slips > 0 && resembles_with_slip(job, wanted, slips - 1, scan));
        scan->at = here;
        /* The only slip may also be any words after the disk, as in "disk 2 from b to a". */
        if (!seen && slips > 0 && slips == job->slips && wanted->kind == DISK &&
            wanted[1].kind == LITERAL && wanted > job->grammar->words->part[MOVE] &&
            take_right(job->grammar, wanted, scan))
            seen = resembles_after_skip(job, wanted + 1, 0, scan);
    }
    scan->at = start;
    return seen;
}

/* A fast path, for the lines of prose. With two slips, one of the first three tokens is right, and
 * stands among the first three words. So if those are plain words, their initials can rule the
 * line out. */
static bool starts_as_prose(const text_grammar *grammar, unsigned slips, scanner *scan)
{
    const token *first = grammar->words->part[MOVE];
    size_t at = 0;
    for (unsigned word = 0; word <= slips; word++) {
        int initial = lower(peek(scan, at));
        for (const token *t = first; t <= first + slips; t++)
            if (t->kind == SKIP ||
                (t->kind == LITERAL ? initial == lower(*t->text.at)
                                    : is_letter(initial) && grammar->starting_with[initial]))
                return false;
        while (is_letter(peek(scan, at)) && at < MOST_SKIPPED)
            at++;
        if (!is_letter(initial) || peek(scan, at++) != ' ')
            return false;
    }
    return true;
}

static bool compare(comparison job, unsigned most, scanner *scan)
{
    const wording *words = job.grammar->words;
    unsigned tokens = 0;
    for (const token *t = words->part[MOVE]; t->kind != END_OF_PART; t++)
        tokens += t->kind != SKIP;
    unsigned slips = (tokens + 1) / 4; /* one from three tokens on, and two from seven */
    if (slips > most)
        slips = most;
    job.slips = slips;
    job.is_long = tokens >= LONG_NOTATION;
    if (starts_as_prose(job.grammar, slips, scan) ||
        !resembles(&job, words->part[MOVE], slips, scan))
        return false;
    const char *start = scan->at;
    scan->at = job.end;
    return keep_if(!hanoi_holds_move(job.grammar, start, scan), scan, start);
}

bool hanoi_take_misspelt(const text_grammar *grammar, unsigned most, slip_ending ending,
                         scanner *scan)
{
    return compare((comparison){.grammar = grammar, .ending = ending}, most, scan);
}

bool hanoi_take_mistyped(const text_grammar *grammar, slip_ending ending, scanner *scan)
{
    return compare((comparison){.grammar = grammar, .ending = ending, .typos_only = true}, 1, scan);
}
