/* Prints how many moves a tower of any height takes, from the first peg to the last. */
#include "options.h"

#include <hanoi/gmp.h>
#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: $ [--rules R] DISKS\n"
    "Prints the moves that take up to 1000000 disks from the first peg to the last\n"
    "(only presumed fewest on five or more pegs).\n" RULES_HELP;

static const struct option options[] = {
    WITH_VALUE(RULES, "rules"),
    HELP_AND_VERSION,
    {0},
};

int main(int argc, char **argv)
{
    static uint8_t init[1000000];
    static uint8_t goal[sizeof init];
    const char *given = NULL;
    int operands = read_options(argc, argv, options, &given, help);
    if (operands != 1)
        refuse_operands("one operand, DISKS", operands);
    const hanoi_rules *rules = to_rules(given);
    size_t disks = (size_t)to_number(argv[optind], "the number of disks", sizeof init);

    /* [count] */
    memset(init, HANOI_A, disks);
    memset(goal, (int)hanoi_rules_pegs(rules) - 1, disks);
    mpz_t moves;
    mpz_init(moves);
    hanoi_status status = hanoi_gmp_distance(rules, disks, init, goal, moves);
    if (status == HANOI_OK)
        gmp_printf("%Zd\n", moves);
    mpz_clear(moves);
    /* [count] */
    require_solved(status);
    flush_output();
    return 0;
}
