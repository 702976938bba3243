#include "read/find/botched.h"
#include "read/find/misspelt.h"
#include "read/syntax/allowances.h"

enum { LONGEST_ENTRY = 80 };

/* How much of a move there was before it failed. */
typedef struct progress {
    unsigned literals, fields;
    bool is_under_way; /* past a peg and a literal after it: "a ->", "Move disk 1 from A to" */
    bool is_cut_off, is_elided;
    bool meets_bracket; /* as a state does: "A -> [3, 2]" */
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
    made.meets_bracket = sees(scan, "[");
    /* A {skip} runs to the end of any last line, even one that is visibly complete. */
    bool is_complete = grammar->skips[MOVE] && furthest.at > start &&
                       (furthest.at[-1] == '.' || is_line_end(peek(scan, 0)));
    take_spaces(scan, true);
    made.is_cut_off = (furthest.cut_off || peek(scan, 0) == END_OF_TEXT) && !is_complete;
    scan->at = start;
    return made;
}

/* A line with only an ellipsis, and then moves. */
static bool sees_elided_start(const text_grammar *grammar, scanner *scan)
{
    const char *start = scan->at;
    bool seen = take_ellipsis(scan) && sees_line_end(scan) && take_spaces(scan, true);
    if (seen && (take_bullet(scan) || take_step_label(scan)))
        take_spaces(scan, false);
    seen = seen && sees_part(grammar, MOVE, scan);
    scan->at = start;
    return seen;
}

/* A {skip} makes so much resemble a move that a slip counts only where a move is likely. */
static bool take_slipped_move(const text_grammar *grammar, setting where, slip_ending ending,
                              scanner *scan)
{
    if (!grammar->skips[MOVE])
        return hanoi_take_misspelt(grammar, 2, ending, scan);
    return where != IN_PROSE && (hanoi_take_misspelt(grammar, 2, ending, scan) ||
                                 hanoi_take_mistyped(grammar, ending, scan));
}

bool hanoi_take_botched_move(const text_grammar *grammar, setting where, mismatch furthest,
                             scanner *scan)
{
    progress made = progress_of(grammar, furthest, scan);
    if (where == IN_PROSE && (made.literals == 0 || made.literals + made.fields < 2))
        return false;
    slip_ending ending = where == AFTER_MOVES ? LINE_END_OR_COMMA : LINE_END;
    if (grammar->mode == EVERY_MOVE) /* pictures, totals and ellipses belong in such a text */
        return (made.is_under_way && made.is_cut_off) || hanoi_take_mistyped(grammar, ending, scan);

    if (where == AFTER_MOVES && (sees_elision(scan) || (made.is_under_way && !made.meets_bracket)))
        return true;
    return made.is_cut_off || made.is_elided ||
           (where == AT_LINE_START && sees_elided_start(grammar, scan)) ||
           take_slipped_move(grammar, where, ending, scan);
}

/* Takes a word or a byte. Returns the peg whose label that is, or NO_PEG. */
static unsigned take_any_peg(const text_grammar *grammar, scanner *scan)
{
    /* A move of one peg and a space, so that a label counts only as a whole word. */
    static const token peg[] = {{.kind = FROM}, {.kind = END_OF_PART, .space = {" ", 1}}};
    field_values fields = {0};
    if (peek(scan, 0) > ' ' && hanoi_take_token(grammar, peg, scan, &fields))
        return (unsigned)fields.value[FROM];
    take_word_or_byte(scan);
    return NO_PEG;
}

hanoi_move hanoi_pegs_named(const text_grammar *grammar, const char *start, scanner *scan)
{
    const char *end = scan->at;
    unsigned pegs[3];
    size_t count = 0;
    for (scan->at = start; count < 3 && scan->at - start < LONGEST_ENTRY && !sees_line_end(scan);) {
        pegs[count] = take_any_peg(grammar, scan);
        count += pegs[count] < grammar->pegs;
    }
    scan->at = end;
    return count == 2 ? make_move(0, pegs[0], pegs[1]) : make_move(0, NO_PEG, NO_PEG);
}

/* Such as "[disk, from, to]" or "m for m in": words that are neither numbers nor pegs. */
static bool sees_description(const text_grammar *grammar, scanner *scan)
{
    if (is_letter(peek(scan, 0)) && grammar->words->part[MOVE]->kind == LITERAL &&
        !is_letter(grammar->words->part[MOVE]->text.at[0]))
        return true;
    const char *start = scan->at;
    bool has_word = false;
    bool has_value = false;
    for (int c; !has_value && scan->at - start < LONGEST_ENTRY &&
                (c = peek(scan, 0)) != END_OF_TEXT && !strchr("])}", c);) {
        has_word |= is_letter(c);
        has_value = take_any_peg(grammar, scan) != NO_PEG || is_digit(c);
    }
    bool is_cut_off = peek(scan, 0) == END_OF_TEXT;
    scan->at = start;
    return has_word && !has_value && !is_cut_off;
}

bool hanoi_take_botched_entry(const text_grammar *grammar, bool is_announced, mismatch furthest,
                              scanner *scan)
{
    if (is_announced)
        return sees_elision(scan) || !sees_description(grammar, scan);
    progress made = progress_of(grammar, furthest, scan);
    return made.is_cut_off || (made.is_elided && made.fields > 0) ||
           (made.literals > 0 &&
            (hanoi_take_misspelt(grammar, 1, ANYTHING, scan) ||
             (grammar->skips[MOVE] && hanoi_take_mistyped(grammar, ANYTHING, scan))));
}
