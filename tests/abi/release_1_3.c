/* A program of release 1.3, with that release's structs and numbers. It uses what 1.3 added, and
 * must pass with every later library, so it never changes. */
#include "release_1_1.h"

#include <stdio.h>
#include <string.h>

enum { USE_CHECK = 3 };

/* Moves with no source peg are what version 4 of the text added. */
int main(void)
{
    static const char answer[] = "Put 1 on M\nPut 2 on R\nPut 1 on R\n";
    const hanoi_notation notation = {"Put {disk} on {to}\n", "L M R", NULL, NULL, NULL};
    hanoi_state ends[] = {hanoi_tower(2, HANOI_A), hanoi_tower(2, HANOI_C)};
    hanoi_verdict verdict;
    bool holds = hanoi_notation_check(&notation, USE_CHECK, NULL, NULL) == HANOI_OK &&
                 hanoi_check_text(&ends[0], &ends[1], &notation, 0, answer, strlen(answer),
                                  &verdict) == HANOI_OK &&
                 verdict.outcome == HANOI_OUTCOME_SHORTEST;
    return !holds && puts("broken: moves with no source peg") >= 0;
}
