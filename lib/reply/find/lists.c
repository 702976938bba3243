/* Finding lists: answers in a notation with brackets, from `before` to `after`.
 *
 *                   "moves ="                     a list that counts
 *         PROSE ----------------> ANNOUNCED ---------------------------> ANSWER
 *          ^ |  <---------------                                          ^ |
 *          | |     other text                                             | |
 *          | '------------------------------------------------------------' |
 *          |                     a list that counts                         |
 *          '----------------------------------------------------------------'
 *                               `after`, or a fault
 */
#include "reply/find/botched.h"

/* What may stand between "moves =" and its list, LaTeX's commands included: "\; \boxed{". */
static bool take_wrapping(scanner *scan)
{
    if (!take(scan, "\\"))
        return take_fence(scan) || take_decoration(scan);
    if (peek(scan, 0) != END_OF_TEXT)
        take_word_or_byte(scan);
    return true;
}

/* Whether the list that has just been opened is an answer, and not "[1]" or "[see below]". That
 * shows at its first entry, which a copy of the machine reads ahead to. */
static bool list_counts(const text_finder *finder, const finder_state *state, scanner *scan,
                        mismatch *furthest)
{
    bool is_announced = state->in == ANNOUNCED;
    if (!is_announced && sees_comment(scan))
        return false;
    machine_state machine = state->machine;
    text_item first;
    bool fits;
    do {
        hanoi_take_gap(finder->grammar, &machine, scan);
        furthest->passed = scan->at;
        fits = hanoi_take_item(finder->grammar, &machine, scan, &first);
    } while (fits && first.part == NO_PART);
    if (fits && first.part == AFTER) /* "moves = []" is more often code than an answer */
        return is_announced && !state->has_answer;
    if (first.furthest.passed)
        furthest->passed = first.furthest.passed;
    return fits || hanoi_take_botched_entry(finder, is_announced, &first, scan);
}

/* The cursor is at the notation's `before`. */
static finding open_list(const text_finder *finder, finder_state *state, scanner *scan,
                         text_item *item)
{
    const char *start = scan->at;
    mismatch furthest = {0};
    state->machine = hanoi_machine_start(finder->grammar);
    bool is_open = hanoi_take_item(finder->grammar, &state->machine, scan, item);
    const char *inside = scan->at;
    if (!is_open || !list_counts(finder, state, scan, &furthest)) {
        scan->at = start;
        return hanoi_pass_attempt(state, furthest, scan);
    }
    finding found = {.begins = true, .fits = true, .is_announced = state->in == ANNOUNCED};
    scan->at = inside;
    state->in = ANSWER;
    return found;
}

finding hanoi_find_in_lists(const text_finder *finder, finder_state *state, scanner *scan,
                            text_item *item)
{
    const text_grammar *grammar = finder->grammar;
    if (state->in == ANSWER) {
        bool fits = hanoi_take_item(grammar, &state->machine, scan, item);
        if (!fits || item->part == AFTER)
            state->in = PROSE;
        return (finding){.fits = fits, .spoils = !fits};
    }
    if (state->in == ANNOUNCED && !sees(scan, "[") && sees_elision(scan)) {
        /* "moves = ..." is a final answer too, and no draft may stand in for it. */
        item->furthest = (mismatch){scan->at, grammar->words->part[MOVE], false, NULL};
        state->machine = hanoi_machine_start(grammar);
        hanoi_resume_prose(state, scan, scan->at + 1);
        return (finding){.begins = true, .spoils = true, .is_announced = true};
    }
    if (sees_part(grammar, BEFORE, scan))
        return open_list(finder, state, scan, item);
    if (take_assignment(scan) || (state->in == ANNOUNCED && take_wrapping(scan))) {
        state->in = ANNOUNCED;
        return (finding){0};
    }
    return hanoi_pass_attempt(state, (mismatch){0}, scan);
}
