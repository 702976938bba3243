/* Questions that take a search, for timing: ask distance|game RULES INIT GOAL */
#include <hanoi/hanoi.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void require(hanoi_status status)
{
    if (status != HANOI_OK) {
        fprintf(stderr, "%s\n", hanoi_status_message(status));
        exit(1);
    }
}

/* Follows hints, but every tenth move is a detour. Prints the mean and the longest wait for the
 * hint after one. */
static void play(hanoi_state state, const hanoi_state *end)
{
    hanoi_goal *goal;
    double total = 0;
    double longest = 0;
    int detours = 0;
    require(hanoi_goal_new(end, &goal));
    for (size_t turn = 1; !hanoi_state_equal(&state, end); turn++) {
        hanoi_move moves[HANOI_MAX_PEGS * HANOI_MAX_PEGS];
        size_t count;
        clock_t start = clock();
        require(hanoi_goal_hints(goal, &state, moves, 1, &count));
        double wait = (double)(clock() - start) / CLOCKS_PER_SEC;
        if (turn % 10 == 1 && turn > 1) {
            detours++;
            total += wait;
            longest = wait > longest ? wait : longest;
        }
        if (turn % 10 == 0)
            count = hanoi_state_legal_moves(&state, moves, sizeof moves / sizeof *moves);
        require(hanoi_state_apply(&state, moves[turn / 10 % count]));
    }
    hanoi_goal_free(goal);
    printf("%f %f\n", total / detours, longest);
}

int main(int argc, char **argv)
{
    hanoi_rules *rules;
    hanoi_state init;
    hanoi_state goal;
    uint64_t moves;
    require(argc == 5 ? hanoi_rules_parse(argv[2], &rules) : HANOI_ERR_ARGUMENT);
    require(hanoi_state_parse(argv[3], rules, &init, NULL));
    require(hanoi_state_parse(argv[4], rules, &goal, NULL));
    if (strcmp(argv[1], "game") == 0) {
        play(init, &goal);
    } else {
        require(hanoi_distance(&init, &goal, &moves));
        printf("%" PRIu64 "\n", moves);
    }
    hanoi_rules_free(rules);
    return 0;
}
