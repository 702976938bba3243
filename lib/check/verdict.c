/* A verdict as JSON, whose strings are all the library's own and need no escaping, or in words. */
#include "text/print.h"

#include <hanoi/checker.h>
#include <hanoi/text.h>

static bool is_verdict(const hanoi_verdict *verdict)
{
    return verdict && verdict->outcome >= HANOI_OUTCOME_SHORTEST &&
           verdict->outcome <= HANOI_OUTCOME_UNREADABLE;
}

static void print_number(printer *out, const char *key, bool known, uint64_t number)
{
    hanoi_print(out, ", \"%s\": %s", key, known ? hanoi_decimal(number).text : "null");
}

int hanoi_verdict_format(const hanoi_verdict *verdict, char *buffer, size_t size)
{
    static const char *const outcomes[] = {"shortest", "solved", "unfinished", "illegal",
                                           "unreadable"};
    char state[HANOI_STATE_TEXT_SIZE];
    if (!is_verdict(verdict) || (!buffer && size > 0) ||
        hanoi_state_format(&verdict->state, HANOI_FORM_LETTERS, state, sizeof state) < 0)
        return -1;

    printer out = {buffer, size, 0};
    hanoi_print(&out, "{\"verdict\": \"%s\"", outcomes[verdict->outcome - HANOI_OUTCOME_SHORTEST]);
    print_number(&out, "moves", true, verdict->moves);
    hanoi_print(&out, ", \"state\": \"%s\"", state);
    print_number(&out, "shortest", verdict->has_shortest, verdict->shortest);
    print_number(&out, "remaining", verdict->has_remaining, verdict->remaining);
    hanoi_print(&out, ", \"proven\": %s", verdict->proven ? "true" : "false");
    print_number(&out, "first_wasted", verdict->first_wasted > 0, verdict->first_wasted);
    if (verdict->fault == HANOI_OK)
        hanoi_print(&out, ", \"fault\": null");
    else
        hanoi_print(&out, ", \"fault\": \"%s\"", hanoi_status_name(verdict->fault));
    print_number(&out, "line", verdict->error.line > 0, verdict->error.line);
    print_number(&out, "column", verdict->error.line > 0, verdict->error.column);
    print_number(&out, "found", verdict->found > 0, verdict->found);
    print_number(&out, "passed_over", verdict->has_passed_over, verdict->passed_over);
    hanoi_print(&out, "}");
    return out.length;
}

static void print_moves(printer *out, const char *words, uint64_t moves)
{
    hanoi_print(out, "%s %s move%s", words, hanoi_decimal(moves).text, moves == 1 ? "" : "s");
}

static void describe_fault(printer *out, const hanoi_verdict *verdict)
{
    const hanoi_error *error = &verdict->error;
    hanoi_print(out,
                verdict->outcome == HANOI_OUTCOME_ILLEGAL ? "Against the rules" : "Unreadable");
    if (error->line > 0)
        hanoi_print(out, " at line %s, column %s", hanoi_decimal(error->line).text,
                    hanoi_decimal(error->column).text);
    hanoi_print(out, ": %s.", error->cause);
}

static void describe_length(printer *out, const hanoi_verdict *verdict)
{
    bool is_solved = verdict->outcome != HANOI_OUTCOME_UNFINISHED;
    print_moves(out, is_solved ? "Solved in" : "Not finished after", verdict->moves);
    if (verdict->outcome == HANOI_OUTCOME_SHORTEST)
        hanoi_print(out, verdict->proven ? ", the fewest possible" : ", the fewest known");
    else if (is_solved && verdict->has_shortest)
        print_moves(out, ", but it can be done in", verdict->shortest);
    else if (!is_solved && verdict->has_remaining)
        print_moves(out, ": reaching the goal takes another", verdict->remaining);
    if (verdict->first_wasted > 0)
        hanoi_print(out, "; move %s was the first to be wasted",
                    hanoi_decimal(verdict->first_wasted).text);
    hanoi_print(out, ".");
}

static const char *ordinal_ending(unsigned number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool is_teen = number / 10 == 1;
    return endings[number % 10 < 4 && !is_teen ? number % 10 : 0];
}

/* The commonest slip of all is a right solution for another peg. A verdict knows no labels, so that
 * peg is named by its place. */
static void describe_stray_tower(printer *out, const hanoi_verdict *verdict)
{
    const hanoi_state *state = &verdict->state;
    bool is_stray = verdict->outcome == HANOI_OUTCOME_UNFINISHED && verdict->moves > 0;
    for (unsigned i = 1; i < state->disks; i++)
        is_stray &= state->peg[i] == state->peg[0];
    unsigned place = state->peg[0] + 1U;
    if (is_stray)
        hanoi_print(out, " The whole tower stands on the %u%s peg, which is not the goal.", place,
                    ordinal_ending(place));
}

static void describe_start(printer *out, const hanoi_verdict *verdict)
{
    hanoi_print(out, " The judged moves start at line %s", hanoi_decimal(verdict->found).text);
    if (verdict->passed_over > 0)
        print_moves(out, ", and leave out", verdict->passed_over);
    hanoi_print(out, "%s.", verdict->passed_over > 0 ? " elsewhere in the text" : "");
}

int hanoi_verdict_describe(const hanoi_verdict *verdict, char *buffer, size_t size)
{
    if (!is_verdict(verdict) || verdict->state.disks > HANOI_MAX_DISKS || (!buffer && size > 0))
        return -1;
    printer out = {buffer, size, 0};
    if (verdict->fault != HANOI_OK)
        describe_fault(&out, verdict);
    else
        describe_length(&out, verdict);
    describe_stray_tower(&out, verdict);
    if (verdict->found > 0)
        describe_start(&out, verdict);
    return out.length;
}
