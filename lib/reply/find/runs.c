/* Finding runs of moves among other text.
 *
 *                   a line end                     a move
 *         PROSE ----------------> LINE_START -----------------> ANSWER <--.
 *           ^    <---------------                                 | |     | a move
 *           |       other text                                    | '-----'
 *           '-----------------------------------------------------'
 *                                other text
 *
 * A move in PROSE leads to ANSWER too, and a botched one is followed by PROSE. A run begins with
 * each move, or botched move, that does not come from ANSWER.
 */
#include "reply/find/botched.h"

/* Lets the machine take an item. In prose only a move will do: "1." or "#" means nothing there. */
static bool take_item(const text_grammar *grammar, finder_state *state, scanner *scan,
                      text_item *item)
{
    if (state->in == PROSE) {
        const char *start = scan->at;
        item->furthest = (mismatch){0};
        state->machine = hanoi_machine_start(grammar);
        if (!take_part(grammar, MOVE, scan, &item->fields, &item->furthest))
            return false;
        scan->at = start;
    }
    return hanoi_take_item(grammar, &state->machine, scan, item);
}

finding hanoi_find_in_runs(const text_finder *finder, finder_state *state, scanner *scan,
                           text_item *item)
{
    const char *start = scan->at;
    surroundings in = state->in;
    machine_state *machine = &state->machine;
    bool begins = finder->mode == LAST_RUNS ? in != ANSWER : !state->has_answer;
    bool is_heading = in != PROSE && !machine->mid_line && sees(scan, "##");
    if (take_item(finder->grammar, state, scan, item)) {
        if (item->part == AFTER) {
            hanoi_resume_prose(state, scan, scan->at);
        } else if (item->part == MOVE) {
            state->in = ANSWER;
        } else if (is_heading && machine->in_comment) { /* "## Final answer" ends a run */
            state->in = LINE_START;
            machine->has_plain_move = false;
        }
        return (finding){.begins = begins && item->part == MOVE, .fits = item->part == MOVE};
    }
    if (machine->phase == MOVED && !sees_elision(scan)) { /* with no `between`, the run is over */
        state->in = LINE_START;
        *machine = hanoi_machine_start(finder->grammar);
        return (finding){0};
    }

    /* A plain reader hands on a stray, and takes any other botched move for prose. */
    if (!hanoi_take_botched_move(finder, in, item, scan))
        return hanoi_pass_attempt(state, item->furthest, scan);
    hanoi_resume_prose(state, scan, scan->at > start ? scan->at : start + 1);
    item->part = MOVE;
    return (finding){.begins = begins, .fits = !finder->is_checker, .spoils = finder->is_checker};
}
