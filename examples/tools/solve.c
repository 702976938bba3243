/* Prints a shortest plan, or a slice of one, for any states, rules and notation. */
#include "notice.h"
#include "options.h"
#include "pipe.h"

#include <hanoi/hanoi.h>
#include <stdio.h>

static const char help[] =
    "usage: $ [--rules R] [--notation N] [--first K] [--count M] INIT GOAL\n"
    "Prints a shortest plan (only presumed so for a tall tower on five or more pegs).\n" STATES_HELP
        RULES_HELP NOTATION_HELP "  --first K     start at move K, counting from 0\n"
    "  --count M     print at most M moves\n";

enum { FIRST = SHARED_OPTIONS, COUNT, OPTIONS };

enum { MANY_MOVES = 1 << 18 }; /* whose text takes over a megabyte */

static const struct option options[] = {
    RULES_AND_NOTATION,
    WITH_VALUE(FIRST, "first"),
    WITH_VALUE(COUNT, "count"),
    HELP_AND_VERSION,
    {0},
};

int main(int argc, char **argv)
{
    const char *given[OPTIONS] = {NULL};
    int operands = read_options(argc, argv, options, given, help);
    if (operands != 2)
        refuse_operands("two operands, INIT and GOAL", operands);
    const hanoi_rules *rules = to_rules(given[RULES]);
    uint64_t first = given[FIRST] ? to_number(given[FIRST], "--first", UINT64_MAX) : 0;
    uint64_t count = given[COUNT] ? to_number(given[COUNT], "--count", UINT64_MAX) : UINT64_MAX;
    hanoi_state init;
    hanoi_state goal;
    to_states(argv + optind, rules, &init, &goal);
    hanoi_notation notation = to_notation(given, HANOI_USE_WRITE_PLAN, 0, &init);

    /* This is the plan of hanoi_plan_new(), but its search can be watched. */
    hanoi_plan *plan;
    hanoi_goal *guide;
    require(hanoi_goal_new(&goal, &guide));
    give_notice(guide, "Searching for a shortest plan. That can take minutes; Ctrl-C stops it.");
    require_solved(hanoi_goal_plan(guide, &init, &plan));
    hanoi_goal_free(guide);
    uint64_t length = hanoi_plan_length(plan);
    if (first < length && length - first >= MANY_MOVES && count >= MANY_MOVES)
        widen_output_pipe();
    setvbuf(stdout, NULL, _IONBF, 0); /* the library has a buffer of its own */
    hanoi_status status =
        hanoi_plan_write_slice(plan, first, count, &notation, hanoi_sink_file, stdout);
    hanoi_plan_free(plan);
    require(status);
    return 0;
}
