#include "reply/find/find.h"
#include "reply/find/state.h"
#include "syntax/allowances.h"

finder_state hanoi_finder_start(const text_grammar *grammar, bool has_answer)
{
    surroundings in = grammar->moves_only ? LINE_START : grammar->among_prose ? PROSE : ANSWER;
    return (finder_state){hanoi_machine_start(grammar), in, UINT64_MAX, .has_answer = has_answer};
}

/* The first byte at which the finder must look closer. Four at a time take fewer branches. */
static const char *next_candidate(const bool *wanted, const char *at, const char *end)
{
    while (end - at >= 4 && !(wanted[(uint8_t)at[0]] | wanted[(uint8_t)at[1]] |
                              wanted[(uint8_t)at[2]] | wanted[(uint8_t)at[3]]))
        at += 4;
    while (at < end && !wanted[(uint8_t)*at])
        at++;
    return at;
}

/* Goes to where a move or a list may begin, or to a line end, for which it returns true. A move
 * begins with a word, but "moves =" may end one, as in "allmoves =". */
static bool pass_prose(const text_grammar *grammar, finder_state *finder, scanner *scan)
{
    const char *at = next_candidate(grammar->is_candidate, scan->at, scan->end);
    while (grammar->moves_only && at < scan->end &&
           is_same_word(at > scan->at ? at[-1] : finder->before_cursor, *at))
        at = next_candidate(grammar->is_candidate, at + 1, scan->end);
    if (at > scan->at)
        resume_prose(finder, scan, at);
    return is_line_end(peek(scan, 0));
}

void hanoi_find_gap(const text_grammar *grammar, finder_state *finder, scanner *scan)
{
    if (finder->in == ANSWER || finder->in == LINE_START)
        hanoi_take_gap(grammar, &finder->machine, scan);
    else if (finder->in == ANNOUNCED)
        take_spaces(scan, true);
    else if (pass_prose(grammar, finder, scan) && grammar->moves_only) {
        finder->in = LINE_START;
        finder->machine = hanoi_machine_start(grammar);
        hanoi_take_gap(grammar, &finder->machine, scan);
    }
}

/* An answer ends with `after`; failing that, with as many moves as `before` counts; failing that,
 * at the first text that does not begin like a move. */
static finding find_first_answer(const text_grammar *grammar, finder_state *finder, scanner *scan,
                                 text_item *item)
{
    bool has_after = !is_blank(grammar->words, AFTER);
    if (!hanoi_take_item(grammar, &finder->machine, scan, item)) {
        bool ends = !has_after && finder->moves_to_come == UINT64_MAX &&
                    may_close(finder->machine.phase) && item->furthest.at == scan->at &&
                    !sees_elision(scan);
        return (finding){.spoils = !ends, .ends = ends};
    }
    if (item->part == BEFORE && !has_after && has_field(&item->fields, COUNT))
        finder->moves_to_come = item->fields.value[COUNT];
    bool ends = item->part == AFTER || !pass_moves(finder, item->part == MOVE);
    if (ends) { /* the blank rest of its line belongs to it */
        if (!grammar->strict)
            take_closing_signs(scan);
        take_spaces(scan, false);
        take(scan, "\r");
        take(scan, "\n");
    }
    return (finding){.fits = true, .ends = ends};
}

finding hanoi_pass_attempt(finder_state *finder, mismatch furthest, scanner *scan)
{
    finder->has_nul |= *scan->at == '\0';
    bool is_colour = take_colours(scan);
    bool went_on = furthest.passed && furthest.passed > scan->at;
    resume_prose(finder, scan, went_on ? furthest.passed : scan->at + !is_colour);
    if (is_colour) /* its last letter is no part of the next word */
        finder->before_cursor = ' ';
    return (finding){0};
}

finding hanoi_find_item(const text_grammar *grammar, finder_state *finder, scanner *scan,
                        text_item *item)
{
    if (grammar->mode == FIRST_ANSWER)
        return find_first_answer(grammar, finder, scan, item);
    if (grammar->mode == WHOLE_TEXT) {
        bool fits = hanoi_take_item(grammar, &finder->machine, scan, item);
        return (finding){.fits = fits, .spoils = !fits};
    }
    /* A state is no move. But inside a list, or where one is announced, it is a flawed answer. */
    if ((grammar->moves_only || finder->in == PROSE) && take_state(grammar->pegs, scan)) {
        resume_prose(finder, scan, scan->at);
        return (finding){0};
    }
    return grammar->moves_only ? hanoi_find_in_runs(grammar, finder, scan, item)
                               : hanoi_find_in_lists(grammar, finder, scan, item);
}
