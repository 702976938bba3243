#include "read/find/find.h"
#include "read/find/prose.h"
#include "read/syntax/allowances.h"
#include "read/syntax/explain.h"

/* Where a text starts, or starts again. */
static surroundings first_surroundings(const text_grammar *grammar)
{
    return grammar->moves_only ? LINE_START : grammar->among_prose ? PROSE : ANSWER;
}

finder_state hanoi_finder_start(const text_grammar *grammar)
{
    return (finder_state){.machine = hanoi_machine_start(grammar),
                          .in = first_surroundings(grammar),
                          .moves_to_come = UINT64_MAX,
                          .has_answer = !grammar->among_prose};
}

void hanoi_find_gap(const text_grammar *grammar, finder_state *finder, scanner *scan)
{
    if (finder->in == ANSWER || finder->in == LINE_START)
        hanoi_take_gap(grammar, &finder->machine, scan);
    else if (finder->in == ANNOUNCED)
        take_spaces(scan, true);
    else if (grammar->moves_only)
        hanoi_find_gap_in_runs(grammar, finder, scan);
    else
        hanoi_find_gap_in_lists(grammar, finder, scan);
}

static finding find_in_whole_text(const text_grammar *grammar, finder_state *finder, scanner *scan,
                                  text_item *item)
{
    bool fits = hanoi_take_item(grammar, &finder->machine, scan, item);
    return (finding){.fits = fits, .spoils = !fits};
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
    else if (item->part == MOVE)
        count_off_moves(finder, 1);
    bool ends = item->part == AFTER || finder->moves_to_come == 0;
    if (ends) { /* the blank rest of its line belongs to it */
        if (!grammar->strict)
            take_closing_signs(scan);
        take_spaces(scan, false);
        take(scan, "\r");
        take(scan, "\n");
    }
    return (finding){.fits = true, .ends = ends};
}

/* "moves = ..." is a final answer too, and no draft may stand in for it. */
static finding find_elided_answer(const text_grammar *grammar, finder_state *finder, scanner *scan,
                                  text_item *item)
{
    item->furthest = (mismatch){scan->at, grammar->words->part[MOVE], false, NULL};
    finder->machine = hanoi_machine_start(grammar);
    finder->has_announced_answer = true;
    resume_prose(finder, scan, scan->at + 1);
    return (finding){.begins = true, .spoils = true};
}

finding hanoi_find_item(const text_grammar *grammar, finder_state *finder, scanner *scan,
                        text_item *item)
{
    finding found;
    if (grammar->mode == WHOLE_TEXT)
        found = find_in_whole_text(grammar, finder, scan, item);
    else if (grammar->mode == FIRST_ANSWER)
        found = find_first_answer(grammar, finder, scan, item);
    else if (finder->in == ANNOUNCED && !sees(scan, "[") && sees_elision(scan))
        found = find_elided_answer(grammar, finder, scan, item);
    else if (grammar->mode == LAST_LIST)
        found = hanoi_find_in_lists(grammar, finder, scan, item);
    else
        found = hanoi_find_in_runs(grammar, finder, scan, item);
    finder->has_answer |= found.begins;
    return found;
}

finding hanoi_find_past_long_item(const text_grammar *grammar, finder_state *finder, finding seemed,
                                  scanner *scan)
{
    /* Among prose it may just be a long line, in which a {skip} finds nothing. */
    bool spoils = seemed.fits || (finder->in == ANSWER && !grammar->moves_only);
    finder->has_answer |= spoils;
    resume_prose(finder, scan, scan->at + LONGEST_PART);
    return (finding){.begins = spoils && seemed.begins, .spoils = spoils};
}

hanoi_status hanoi_find_end(const text_grammar *grammar, finder_state *finder, bool *begins,
                            printer *cause)
{
    *begins = finder->in == ANNOUNCED;
    finder->has_answer |= *begins;
    if (*begins)
        return hanoi_explain_missing(grammar, MOVE, cause);
    return finder->in == ANSWER && !grammar->moves_only
               ? hanoi_explain_end(grammar, &finder->machine, cause)
               : HANOI_OK;
}

void hanoi_find_past_tag(const text_grammar *grammar, finder_state *finder, bool announces)
{
    finder->machine = hanoi_machine_start(grammar);
    finder->in = announces ? ANNOUNCED : first_surroundings(grammar);
}
