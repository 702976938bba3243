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
#include "syntax/allowances.h"

/* What may stand between "moves =" and its list, LaTeX's commands included: "\; \boxed{". */
static bool take_wrapping(scanner *scan)
{
    if (!take(scan, "\\"))
        return take_fence(scan) || take_decoration(scan);
    if (!is_letter(peek(scan, 0)))
        scan->at += peek(scan, 0) != END_OF_TEXT;
    else
        while (is_letter(peek(scan, 0)))
            scan->at++;
    return true;
}

/* Whether the list that has just been opened is an answer, and not "[1]" or "[see below]". That
 * shows at its first entry, which a copy of the machine reads ahead to. */
static bool list_counts(const text_grammar *grammar, finder_state *finder, scanner *scan,
                        mismatch *furthest)
{
    bool is_announced = finder->in == ANNOUNCED;
    if (!is_announced && sees_comment(scan))
        return false;
    machine_state machine = finder->machine;
    text_item first;
    bool fits;
    do {
        hanoi_take_gap(grammar, &machine, scan);
        furthest->passed = scan->at;
        fits = hanoi_take_item(grammar, &machine, scan, &first);
    } while (fits && first.part == NO_PART);
    if (fits && first.part == AFTER) /* "moves = []" is more often code than an answer */
        return is_announced && !finder->has_answer;
    if (first.furthest.passed)
        furthest->passed = first.furthest.passed;
    return fits || hanoi_take_botched_entry(grammar, is_announced, &first, scan);
}

finding hanoi_find_in_lists(const text_grammar *grammar, finder_state *finder, scanner *scan,
                            text_item *item)
{
    if (finder->in == ANSWER) {
        bool fits = hanoi_take_item(grammar, &finder->machine, scan, item);
        if (!fits || item->part == AFTER)
            finder->in = PROSE;
        return (finding){.fits = fits, .spoils = !fits};
    }
    const char *start = scan->at;
    mismatch furthest = {0};
    if (finder->in == ANNOUNCED && !sees(scan, "[") && sees_elision(scan)) {
        /* "moves = ..." is a final answer too, and no draft may stand in for it. */
        item->furthest = (mismatch){start, grammar->words->part[MOVE], false, NULL};
        finder->machine = hanoi_machine_start(grammar);
        resume_prose(finder, scan, start + 1);
        return (finding){.begins = true, .spoils = true, .is_announced = true};
    }
    if (sees_part(grammar, BEFORE, scan)) {
        finder->machine = hanoi_machine_start(grammar);
        bool opened = hanoi_take_item(grammar, &finder->machine, scan, item);
        const char *inside = scan->at;
        if (opened && list_counts(grammar, finder, scan, &furthest)) {
            finding found = {.begins = true, .fits = true, .is_announced = finder->in == ANNOUNCED};
            scan->at = inside;
            finder->in = ANSWER;
            return found;
        }
        scan->at = start;
    } else if (take_assignment(scan) || (finder->in == ANNOUNCED && take_wrapping(scan))) {
        finder->in = ANNOUNCED;
        return (finding){0};
    }
    return hanoi_pass_attempt(finder, furthest, scan);
}
