#include "options.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int read_options(int argc, char **argv, const struct option *options, const char **values,
                 const char *help)
{
    for (int code, index; (code = getopt_long(argc, argv, "h", options, &index)) != -1;) {
        if (code == '?') /* getopt_long() has said why */
            exit(2);
        if (code == 'h') {
            fputs(help, stdout);
            flush_output();
            exit(0);
        }
        values[index] = optarg ? optarg : "";
    }
    return argc - optind;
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

const hanoi_notation *to_notation(const char *name)
{
    const hanoi_notation *notation = hanoi_notation_named(name ? name : "arrow");
    if (!notation)
        refuse("a notation: arrow, disk-arrow, ring, pairs, move, sentence or list", name);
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
        fail("the puzzle is too large to search: the limit is 2^32 states, as of 16 disks on 4 "
             "pegs");
    require(status);
}
