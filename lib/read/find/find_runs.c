/* Finding runs of moves among other text.
 *
 *                   a line end                     a move
 *         PROSE ----------------> LINE_START -----------------> ANSWER <--.
 *          ^ |  <---------------      |                          | | |    | a move
 *          | |     other text         | a botched move           | | '----'
 *          | |                        v                          | |
 *          | '------------------> BOTCHED_LINE <-----------------' |
 *          |    a botched move                   a botched move    |
 *          '-------------------------------------------------------'
 *                                other text
 *
 * A move in PROSE leads to ANSWER too. At its line end BOTCHED_LINE leads to ANSWER, so the moves
 * below a botched one share its fault. A run begins with each move, or botched move, that does not
 * come from ANSWER.
 */
#include "read/find/botched.h"
#include "read/find/prose.h"
#include "read/syntax/allowances.h"

/* Goes to the next line end, or to a word that may begin a move. */
static void pass_prose(const text_grammar *grammar, finder_state *finder, scanner *scan)
{
    const char *at = next_candidate(grammar, scan->at, scan->end);
    while (at < scan->end && is_same_word(at > scan->at ? at[-1] : finder->before_cursor, *at))
        at = next_candidate(grammar, at + 1, scan->end);
    if (at > scan->at)
        resume_prose(finder, scan, at);
}

void hanoi_find_gap_in_runs(const text_grammar *grammar, finder_state *finder, scanner *scan)
{
    if (finder->in == PROSE)
        pass_prose(grammar, finder, scan);
    else
        take_rest_of_line(scan);
    if (!is_line_end(peek(scan, 0)))
        return;
    finder->in = finder->in == PROSE ? LINE_START : ANSWER;
    finder->machine = hanoi_machine_start(grammar);
    hanoi_take_gap(grammar, &finder->machine, scan);
}

/* Lets the machine take an item. In prose only a move will do: "1." or "#" means nothing there. */
static bool take_item(const text_grammar *grammar, finder_state *finder, scanner *scan,
                      text_item *item)
{
    if (finder->in == PROSE) {
        const char *start = scan->at;
        item->furthest = (mismatch){0};
        finder->machine = hanoi_machine_start(grammar);
        if (!take_part(grammar, MOVE, scan, &item->fields, &item->furthest))
            return false;
        scan->at = start;
    }
    return hanoi_take_item(grammar, &finder->machine, scan, item);
}

finding hanoi_find_in_runs(const text_grammar *grammar, finder_state *finder, scanner *scan,
                           text_item *item)
{
    const char *start = scan->at;
    surroundings in = finder->in;
    machine_state *machine = &finder->machine;
    bool begins = grammar->mode == LAST_RUNS ? in != ANSWER : !finder->has_answer;
    bool is_heading = in != PROSE && !machine->mid_line && sees(scan, "##");
    if (take_item(grammar, finder, scan, item)) {
        if (item->part == AFTER) {
            resume_prose(finder, scan, scan->at);
        } else if (item->part == MOVE) {
            finder->in = ANSWER;
        } else if (is_heading && machine->in_comment) { /* "## Final answer" */
            finder->in = LINE_START;
            machine->has_plain_move = false;
        }
        return item->part == MOVE
                   ? (finding){.begins = begins, .fits = true, .named = move_in(&item->fields)}
                   : (finding){0};
    }
    if (machine->phase == MOVED && !sees_elision(scan)) { /* with no `between`, the run is over */
        finder->in = LINE_START;
        *machine = hanoi_machine_start(grammar);
        return (finding){0};
    }

    /* A stray field is a fault wherever it stands. A plain reader leaves that to its caller. */
    setting where = in == ANSWER ? AFTER_MOVES : in == LINE_START ? AT_LINE_START : IN_PROSE;
    if (hanoi_take_stray_item(grammar, machine, scan, item))
        finder->in = ANSWER;
    else if (!grammar->is_checker || !hanoi_take_botched_move(grammar, where, item->furthest, scan))
        return pass_attempt(finder, item->furthest, scan);
    /* In "a -> c... no, wait", the line goes on as prose. */
    else if (!(scan->at == start && machine->may_punctuate && machine->mid_line &&
               take_ellipsis(scan)))
        finder->in = BOTCHED_LINE;
    return (finding){.begins = begins,
                     .fits = !grammar->is_checker,
                     .spoils = grammar->is_checker,
                     .named = hanoi_pegs_named(grammar, start, scan)};
}
