/* A special judge: reads an answer of any size, and prints the verdict as JSON. */
#include "options.h"

#include <errno.h>
#include <hanoi/hanoi.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: check [--rules R] [--notation N] [--strict] INIT GOAL [FILE]\n"
    "Judges the moves in FILE, or on stdin. Exits with 0 if they solve the puzzle,\n"
    "1 if they do not, and 2 if it could not judge.\n" STATES_HELP RULES_HELP NOTATION_HELP
    "  --strict      forgive only spacing and line ends\n";

enum { RULES, NOTATION, STRICT, OPTIONS };

static const struct option options[] = {
    [RULES] = {"rules", required_argument, NULL, 0},
    [NOTATION] = {"notation", required_argument, NULL, 0},
    [STRICT] = {"strict", no_argument, NULL, 0},
    {"help", no_argument, NULL, 'h'},
    {0},
};

/* [judge] */
static hanoi_status judge(hanoi_checker *checker, FILE *answer, hanoi_verdict *verdict)
{
    static char piece[65536];
    size_t size;
    do {
        size = fread(piece, 1, sizeof piece, answer);
    } while (size > 0 && hanoi_checker_feed(checker, piece, size) == HANOI_OK);
    return ferror(answer) ? HANOI_ERR_IO : hanoi_checker_finish(checker, verdict);
}
/* [judge] */

int main(int argc, char **argv)
{
    const char *given[OPTIONS] = {NULL};
    int operands = read_options(argc, argv, options, given, help);
    if (operands != 2 && operands != 3)
        fail("expected the operands INIT GOAL [FILE], found %d; see --help", operands);
    const hanoi_notation *notation = to_notation(given[NOTATION]);
    hanoi_state init;
    hanoi_state goal;
    to_states(argv + optind, to_rules(given[RULES]), &init, &goal);
    bool has_file = operands == 3 && strcmp(argv[optind + 2], "-") != 0;
    const char *name = has_file ? argv[optind + 2] : "the input";
    if (has_file && !freopen(name, "rb", stdin))
        fail("%s could not be opened: %s", name, strerror(errno));

    hanoi_checker *checker;
    require(
        hanoi_checker_new(&init, &goal, notation, given[STRICT] ? HANOI_READ_STRICT : 0, &checker));
    hanoi_verdict verdict;
    hanoi_status status = judge(checker, stdin, &verdict);
    hanoi_checker_free(checker);
    if (status == HANOI_ERR_IO)
        fail("%s could not be read: %s", name, strerror(errno));
    require(status);

    char json[HANOI_VERDICT_TEXT_SIZE];
    hanoi_verdict_format(&verdict, json, sizeof json);
    puts(json);
    flush_output();
    if (verdict.fault != HANOI_OK)
        fprintf(stderr, "line %" PRIu64 ", column %" PRIu64 ": %s\n", verdict.error.line,
                verdict.error.column, verdict.error.cause);
    return verdict.outcome == HANOI_OUTCOME_SHORTEST || verdict.outcome == HANOI_OUTCOME_SOLVED ? 0
                                                                                                : 1;
}
