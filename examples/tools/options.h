/* What the examples share for reading their command lines. Each function fails on a bad one. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "input.h"

#include <getopt.h>

#define STATES_HELP "INIT and GOAL are states: aaabb, 3a2b or '[[3, 2, 1], [5, 4], []]'.\n"
#define RULES_HELP                                                                                 \
    "  --rules R     classic (default), cyclic, linear, 3 to 26 pegs, or arcs: ab,bc,ca,ac\n"
#define NOTATION_HELP                                                                              \
    "  --notation N  arrow (default), disk-arrow, ring, pairs, move, sentence or list\n"           \
    "  --move T, --pegs T, --before T, --between T, --after T\n"                                   \
    "                replace that field of it: --move '{disk}: {from} to {to}' --pegs 'L M R'\n"

/* An entry of a program's table. getopt_long() refuses an ambiguous beginning, such as --s, only if
 * the options differ in their last field. */
#define FLAG(index, name) [index] = {name, no_argument, NULL, index}
#define WITH_VALUE(index, name) [index] = {name, required_argument, NULL, index}

/* They come first among a program's options. */
enum { RULES, NOTATION, MOVE, PEGS, BEFORE, BETWEEN, AFTER, SHARED_OPTIONS };
#define RULES_AND_NOTATION                                                                         \
    WITH_VALUE(RULES, "rules"), WITH_VALUE(NOTATION, "notation"), WITH_VALUE(MOVE, "move"),        \
        WITH_VALUE(PEGS, "pegs"), WITH_VALUE(BEFORE, "before"), WITH_VALUE(BETWEEN, "between"),    \
        WITH_VALUE(AFTER, "after")

/* These come last. */
#define HELP_AND_VERSION {"help", no_argument, NULL, 'h'}, {"version", no_argument, NULL, 'V'}

/* Sets values[i] for each options[i] that is given, to "" if it takes no value. For --help it
 * prints `help`, with the name that the program was run by for each "$". After that or --version,
 * it exits. Returns the number of operands, from optind. */
int read_options(int argc, char **argv, const struct option *options, const char **values,
                 const char *help);

__attribute__((noreturn)) void refuse_operands(const char *expected, int found);

/* The rules last until the program ends. NULL is classic. */
const hanoi_rules *to_rules(const char *text);

/* From the values of those options. Its strings last until the program ends. */
hanoi_notation to_notation(const char *const given[], int use, unsigned flags,
                           const hanoi_state *init);

/* Reads INIT and GOAL. */
void to_states(char *const texts[2], const hanoi_rules *rules, hanoi_state *init,
               hanoi_state *goal);

/* require(), for a call that may have to search. */
void require_solved(hanoi_status status);

#endif
