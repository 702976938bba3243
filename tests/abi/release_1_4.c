/* A program of release 1.4, with that release's structs and numbers. It uses what 1.4 added, and
 * must pass with every later library, so it never changes. */
#include "release_1_1.h"

#include <stdio.h>
#include <string.h>

HANOI_API hanoi_status hanoi_checker_guess(hanoi_checker *checker, const char *bytes, size_t size,
                                           const char *pegs, hanoi_notation *notation);

static bool guesses(const hanoi_state ends[2])
{
    static const char answer[] = "disk 1: L to M\ndisk 2: L to R\ndisk 1: M to R\n";
    hanoi_checker *checker;
    hanoi_notation guessed;
    hanoi_verdict verdict;
    bool holds =
        hanoi_checker_new(&ends[0], &ends[1], hanoi_notation_named("arrow"), 0, &checker) ==
            HANOI_OK &&
        hanoi_checker_guess(checker, answer, strlen(answer), "L M R", &guessed) == HANOI_OK &&
        hanoi_checker_feed(checker, answer, strlen(answer)) == HANOI_OK &&
        hanoi_checker_finish(checker, &verdict) == HANOI_OK &&
        verdict.outcome == HANOI_OUTCOME_SHORTEST;
    hanoi_checker_free(checker);
    return holds;
}

/* Named disks, colours and either quote are what version 5 of the text added. */
static bool reads_version_5(const hanoi_state ends[2])
{
    static const char answer[] = "\"small\" to b\n\033[1;31m'big' to c\033[0m\n'small' to c\n";
    const hanoi_notation notation = {"'{disk:small big}' to {to}\n", "a b c", NULL, NULL, NULL};
    hanoi_verdict verdict;
    return hanoi_check_text(&ends[0], &ends[1], &notation, 0, answer, strlen(answer), &verdict) ==
               HANOI_OK &&
           verdict.outcome == HANOI_OUTCOME_SHORTEST;
}

int main(void)
{
    const hanoi_state ends[] = {hanoi_tower(2, HANOI_A), hanoi_tower(2, HANOI_C)};
    bool holds = guesses(ends) && reads_version_5(ends);
    return !holds && puts("broken: a checker's guess, or version 5 of the text") >= 0;
}
