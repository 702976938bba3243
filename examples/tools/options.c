#include "options.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *program;

static void print_help(const char *help)
{
    for (const char *c = help; *c; c++)
        if (*c == '$')
            fputs(program, stdout);
        else
            putchar(*c);
    puts("  --help        print this\n  --version     print the version");
}

int read_options(int argc, char **argv, const struct option *options, const char **values,
                 const char *help)
{
    const char *slash = strrchr(argv[0], '/');
    program = slash ? slash + 1 : argv[0];
    for (int code; (code = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        if (code == '?') /* getopt_long() has said why */
            exit(2);
        if (code == 'h')
            print_help(help);
        if (code == 'V')
            printf("%s (libhanoi) %s\n", program, hanoi_version());
        if (code == 'h' || code == 'V') {
            flush_output();
            exit(0);
        }
        values[code] = optarg ? optarg : "";
    }
    return argc - optind;
}

void refuse_operands(const char *expected, int found)
{
    fail("expected %s, found %d operand%s; see %s --help", expected, found, found == 1 ? "" : "s",
         program);
}

const hanoi_rules *to_rules(const char *text)
{
    static hanoi_rules *rules;
    hanoi_status status = text ? hanoi_rules_parse(text, &rules) : HANOI_OK;
    if (status == HANOI_ERR_SYNTAX || status == HANOI_ERR_LIMIT)
        refuse("rules: classic, cyclic, linear, 3 to 26 pegs, or arcs such as ab,bc,ca", text);
    if (status == HANOI_ERR_UNPLAYABLE)
        refuse("rules with three or more pegs that can all reach each other", text);
    require(status);
    return rules;
}

/* The value of an option with its escapes replaced, or `otherwise` if it was not given. */
static const char *field(const char *const given[], int option, const char *otherwise, bool is_line)
{
    static char *copies[SHARED_OPTIONS];
    if (!given[option])
        return otherwise;
    char *end = copies[option] = calloc(strlen(given[option]) + 2, 1);
    require(end ? HANOI_OK : HANOI_ERR_MEMORY);
    for (const char *c = given[option]; *c; c++) {
        const char *escape = *c == '\\' && c[1] ? strchr("nt\\", c[1]) : NULL;
        if (*c == '\\' && !escape)
            refuse("one of the escapes \\n, \\t and \\\\", c);
        c += escape != NULL;
        *end++ = (char)(escape && *c == 'n' ? '\n' : escape && *c == 't' ? '\t' : *c);
    }
    if (is_line && (end == copies[option] || end[-1] != '\n'))
        *end = '\n';
    return copies[option];
}

hanoi_notation to_notation(const char *const given[], int use, unsigned flags,
                           const hanoi_state *init)
{
    const hanoi_notation *named = hanoi_notation_named(given[NOTATION] ? given[NOTATION] : "arrow");
    if (!named)
        refuse("a notation: arrow, disk-arrow, ring, pairs, move, sentence or list",
               given[NOTATION]);
    hanoi_notation notation = {.pegs = field(given, PEGS, named->pegs, false),
                               .before = field(given, BEFORE, named->before, false),
                               .between = field(given, BETWEEN, named->between, false),
                               .after = field(given, AFTER, named->after, false)};
    notation.move = field(given, MOVE, named->move, !notation.between || !*notation.between);
    hanoi_error error;
    if (hanoi_notation_check_for_puzzle(&notation, use, flags, init, &error) != HANOI_OK)
        fail("the notation is refused: %s", error.cause);
    return notation;
}

static void to_state(const char *text, const char *name, const hanoi_rules *rules,
                     hanoi_state *state)
{
    hanoi_error error;
    if (!*text) /* far more likely an unset variable than a puzzle */
        fail("%s: expected a state, found nothing (0a has no disks)", name);
    if (hanoi_state_parse(text, rules, state, &error) != HANOI_OK)
        fail("%s, line %" PRIu64 ", column %" PRIu64 ": %s", name, error.line, error.column,
             error.cause);
}

void to_states(char *const texts[2], const hanoi_rules *rules, hanoi_state *init, hanoi_state *goal)
{
    to_state(texts[0], "INIT", rules, init);
    to_state(texts[1], "GOAL", rules, goal);
    if (init->disks != goal->disks)
        fail("expected as many disks in GOAL as in INIT, %u, found %u", init->disks, goal->disks);
}

void require_solved(hanoi_status status)
{
    if (status == HANOI_ERR_LIMIT)
        fail("the puzzle is too large to search: the limits are 20 disks on 4 pegs, 2^32 states "
             "on more, and 2 GiB, unless 8 moves are enough");
    require(status);
}
