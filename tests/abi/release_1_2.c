/* A program of release 1.2, with that release's structs and numbers. It uses what 1.2 added, and
 * must pass with every later library, so it never changes. */
#include "release_1_1.h"

#include <stdio.h>
#include <string.h>

hanoi_status hanoi_notation_guess(const char *bytes, size_t size, const char *pegs,
                                  const hanoi_rules *rules, char *buffer, hanoi_notation *notation);
hanoi_status hanoi_goal_plan(hanoi_goal *goal, const hanoi_state *init, hanoi_plan **plan);
hanoi_status hanoi_goal_random_start(hanoi_goal *goal, uint64_t distance, uint64_t seed,
                                     hanoi_state *init);
enum { GUESS_TEXT_SIZE = 1024, PASSED_OVER = 0 /* in what 1.1 had reserved */ };

static int failures;

#define EXPECT(condition) (failures += !(condition) && puts("broken: " #condition) >= 0)

static hanoi_status stop(uint64_t depth, uint64_t bytes, void *user)
{
    (void)depth, (void)bytes, (void)user;
    return HANOI_STOP;
}

static void think_between_frames(void)
{
    hanoi_rules *rules;
    hanoi_state state;
    hanoi_state end;
    hanoi_goal *goal;
    hanoi_plan *plan;
    EXPECT(hanoi_rules_parse("4", &rules) == HANOI_OK);
    EXPECT(hanoi_state_parse("14d", rules, &end, NULL) == HANOI_OK);
    EXPECT(hanoi_goal_new(&end, &goal) == HANOI_OK);
    hanoi_goal_set_progress(goal, stop, NULL);
    while (hanoi_goal_random_start(goal, 100, 1, &state) == HANOI_STOP)
        continue;
    char letters[HANOI_STATE_TEXT_SIZE];
    hanoi_state_format(&state, HANOI_FORM_LETTERS, letters, sizeof letters);
    EXPECT(strcmp(letters, "bbbbaabccccccc") == 0);
    while (hanoi_goal_plan(goal, &state, &plan) == HANOI_STOP)
        continue;
    EXPECT(hanoi_plan_length(plan) == 100);
    hanoi_plan_free(plan);
    hanoi_goal_free(goal);
    hanoi_rules_free(rules);
}

/* Its emphasis, remark and thinking are what version 3 of the text added. */
static void judge_a_reply(void)
{
    static const char reply[] = "<think>C to A</think>Try A to B. No:\n"
                                "**A** to **C**, A (the middle one) to B, C to B\nHalf way.\n"
                                "A to C, B to A, B to C, A to C\n";
    hanoi_state ends[] = {hanoi_tower(3, HANOI_A), hanoi_tower(3, HANOI_C)};
    char buffer[GUESS_TEXT_SIZE];
    hanoi_notation guess;
    hanoi_verdict verdict;
    EXPECT(hanoi_notation_guess(reply, strlen(reply), NULL, NULL, buffer, &guess) == HANOI_OK);
    EXPECT(hanoi_check_text(&ends[0], &ends[1], &guess, HANOI_READ_FIND_LAST, reply, strlen(reply),
                            &verdict) == HANOI_OK);
    EXPECT(verdict.outcome == HANOI_OUTCOME_SHORTEST && verdict.reserved[PASSED_OVER] == 1);
}

int main(void)
{
    think_between_frames();
    judge_a_reply();
    return failures;
}
