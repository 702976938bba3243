#include "reply/find/botched.h"
#include "reply/find/near_move.h"

enum { LONGEST_DESCRIPTION = 400 };

/* How much of a move there was before it failed. */
typedef struct progress {
    unsigned literals, fields;
    bool is_under_way; /* past a peg and a literal after it, and not at a state: "a ->" */
    bool is_cut_off;   /* by the end of the text */
    bool is_elided;    /* an ellipsis follows */
} progress;

/* A {skip} runs to the end of any last line, even one that is visibly complete: "Go home." */
static bool is_complete_line(const char *start, scanner *scan)
{
    return is_line_end(peek(scan, 0)) || hanoi_last_sign(span_between(start, scan->at)) == '.';
}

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
    take_spaces(scan, true);
    made.is_cut_off = furthest.cut_off || peek(scan, 0) == END_OF_TEXT;
    scan->at = furthest.at;
    if (made.is_cut_off && grammar->skips[MOVE] && is_complete_line(start, scan))
        made.is_cut_off = false;
    scan->at = start;
    return made;
}

/* Prose is full of near misses: "a lot c" is "a -> c" with one wrong token. So only a line end, a
 * closing tag or, after moves, a comma may follow a misspelt move. */
static bool take_misspelt_line(const text_finder *finder, surroundings in, text_item *item,
                               scanner *scan)
{
    /* With a {skip}, nearly any sentence of a reply is one slip away from a move. */
    if (in == PROSE && finder->mode == LAST_RUNS && finder->grammar->skips[MOVE])
        return false;
    return hanoi_take_misspelt(finder, 2, in == ANSWER ? "<,;" : "<", item, scan);
}

static bool is_broken_off(const text_finder *finder, surroundings in, progress made, scanner *scan)
{
    /* Pictures, totals and ellipses belong in a program's output. So only its last move can be
     * broken off, though "a -> ..." is misspelt anywhere. */
    if (finder->mode == EVERY_MOVE)
        return made.is_under_way && made.is_cut_off;
    if (made.is_cut_off || made.is_elided)
        return true;
    /* Straight after moves, less will do: "a -> what?", or a line of "...". */
    return in == ANSWER && (made.is_under_way || sees_elision(scan));
}

bool hanoi_take_botched_move(const text_finder *finder, surroundings in, text_item *item,
                             scanner *scan)
{
    item->fields.present = 0;
    if (finder->has_strays && hanoi_take_stray(finder, item, scan))
        return true;
    if (!finder->is_checker)
        return false;
    /* In the middle of prose, it must at least begin as a move does: "Move disk", or "a ->". */
    progress made = progress_of(finder->grammar, item->furthest, scan);
    bool has_begun = made.literals > 0 && made.literals + made.fields >= 2;
    if (in == PROSE && !has_begun)
        return false;
    return take_misspelt_line(finder, in, item, scan) || is_broken_off(finder, in, made, scan);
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
    bool is_closed = false;
    while (!is_closed && scan->at - start < LONGEST_DESCRIPTION) {
        int c = peek(scan, 0);
        if (c <= 0 || is_digit(c) || take_whole_label(&grammar->words->labels, false, scan) >= 0)
            break;
        has_word |= is_letter(c);
        is_closed = sees_one_of(scan, "])}");
        take_word_or_byte(scan);
    }
    scan->at = start;
    return has_word && is_closed;
}

bool hanoi_take_botched_entry(const text_finder *finder, bool is_announced, text_item *item,
                              scanner *scan)
{
    /* After "moves =", any list is meant as the answer, unless it only describes one. */
    if (is_announced)
        return sees_elision(scan) || !sees_description(finder->grammar, scan);
    /* Elsewhere it must begin much like one: "[[1, 0" at the end, "[[1, ...", or "[[1; 0, 2]". */
    progress made = progress_of(finder->grammar, item->furthest, scan);
    if (made.is_cut_off || (made.is_elided && made.fields > 0))
        return true;
    return made.literals > 0 && hanoi_take_misspelt(finder, 1, NULL, item, scan);
}
