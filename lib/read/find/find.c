#include "read/find/find.h"
#include "read/find/prose.h"
#include "read/find/state.h"
#include "read/syntax/allowances.h"

/* Where a text starts, or starts again. */
static surroundings first_surroundings(const text_grammar *grammar)
{
    return grammar->moves_only ? LINE_START : is_finding(grammar->mode) ? PROSE : ANSWER;
}

finder_state hanoi_finder_start(const text_grammar *grammar)
{
    return (finder_state){.machine = hanoi_machine_start(grammar),
                          .in = first_surroundings(grammar),
                          .moves_to_come = UINT64_MAX,
                          .has_answer = !is_finding(grammar->mode)};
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

/* "moves = ..." is a final answer too, and no draft may stand in for it. */
static finding find_elided_answer(const text_grammar *grammar, finder_state *finder, scanner *scan,
                                  text_item *item)
{
    item->furthest = (mismatch){scan->at, grammar->words->part[MOVE], false, NULL};
    finder->machine = hanoi_machine_start(grammar);
    resume_prose(finder, scan, scan->at + 1);
    return (finding){.begins = true, .spoils = true, .is_announced = true};
}

/* Inside a list, or where one is announced, it is a flawed answer instead. */
static bool passes_state(const text_grammar *grammar, finder_state *finder, scanner *scan)
{
    bool seen = (grammar->moves_only || finder->in == PROSE) && take_state(grammar->pegs, scan);
    if (seen)
        resume_prose(finder, scan, scan->at);
    return seen;
}

/* Says whether a run that begins may join the last. Where a move has a {step}, the text itself
 * tells: step 1 starts an answer, and any other goes on with one. `item` may be NULL. */
static finding note_beginning(const text_grammar *grammar, finder_state *finder,
                              const text_item *item, finding found)
{
    if (!found.begins)
        return found;
    if (item && item->part == MOVE && has_field(&item->fields, STEP))
        found.begins = !finder->has_open_run || item->fields.value[STEP] == 1;
    else
        found.may_join = finder->has_open_run;
    finder->has_answer = true;
    finder->has_open_run = grammar->mode == LAST_RUNS;
    return found;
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
    else if (passes_state(grammar, finder, scan))
        found = (finding){0};
    else if (finder->in == PROSE && take_colours(scan)) {
        found = (finding){0};
        finder->before_cursor = ' ';
    } else if (grammar->mode == LAST_LIST)
        found = hanoi_find_in_lists(grammar, finder, scan, item);
    else
        found = hanoi_find_in_runs(grammar, finder, scan, item);
    return note_beginning(grammar, finder, found.fits ? item : NULL, found);
}

finding hanoi_find_past_long_item(const text_grammar *grammar, finder_state *finder, finding seemed,
                                  scanner *scan)
{
    /* Among prose it may just be a long line, in which a {skip} finds nothing. */
    bool spoils = seemed.fits || (finder->in == ANSWER && !grammar->moves_only);
    finder->has_answer |= spoils;
    resume_prose(finder, scan, scan->at + LONGEST_PART);
    return note_beginning(grammar, finder, NULL,
                          (finding){.begins = spoils && seemed.begins, .spoils = spoils});
}

finding hanoi_find_end(const text_grammar *grammar, finder_state *finder, tag_kind tag,
                       hanoi_status *fault, printer *cause)
{
    bool is_missing = finder->in == ANNOUNCED && tag != OPEN_ANSWER; /* "moves = <answer>" */
    if (is_missing)
        finder->machine = (machine_state){.phase = SEPARATED}; /* where a move is due */
    bool is_reading = is_missing || (finder->in == ANSWER && !grammar->moves_only);
    *fault = is_reading ? hanoi_explain_end(grammar, &finder->machine, cause) : HANOI_OK;
    finding found = note_beginning(grammar, finder, NULL,
                                   (finding){.begins = is_missing, .spoils = *fault != HANOI_OK});

    finder->in = first_surroundings(grammar);
    finder->machine = hanoi_machine_start(grammar);
    finder->has_open_run = false;
    return found;
}
