/* ZeroJudge d734: reads a number of disks, the peg of each at the start and the peg of each at the
 * goal, and prints a shortest plan. Cases repeat until the input ends or has 0 disks. */
#include "input.h"

#include <hanoi/hanoi.h>
#include <stdio.h>
#include <string.h>

static hanoi_state read_state(unsigned disks, const char *name)
{
    static const char pegs[] = "123abcABC";
    hanoi_state state = {.disks = disks};
    for (unsigned i = 0; i < disks; i++) {
        word peg;
        const char *found = read_word(&peg) && !peg.text[1] ? strchr(pegs, peg.text[0]) : NULL;
        if (!found) {
            char expected[80];
            snprintf(expected, sizeof expected, "peg 1, 2 or 3 for disk %u of the %s", i + 1, name);
            refuse(expected, peg.text);
        }
        state.peg[i] = (uint8_t)((found - pegs) % 3);
    }
    return state;
}

int main(void)
{
    setvbuf(stdout, NULL, _IONBF, 0); /* the library has a buffer of its own */
    word count;
    read_word(&count);
    do {
        unsigned disks = to_disks(count.text);
        hanoi_state init = read_state(disks, "start");
        hanoi_state goal = read_state(disks, "goal");
        expect_end_of_line();
        if (disks == 0)
            break;

        /* [plan] */
        hanoi_plan *plan = hanoi_plan_between(&init, &goal);
        hanoi_status status = HANOI_ERR_MEMORY; /* all that can fail for valid classic states */
        if (plan)
            status = hanoi_plan_write(plan, hanoi_notation_named("ring"), hanoi_sink_file, stdout);
        hanoi_plan_free(plan);
        /* [plan] */
        require(status);
    } while (read_word(&count));
    return 0;
}
