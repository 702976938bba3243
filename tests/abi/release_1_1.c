/* A program of release 1.1, with that release's structs and numbers. It uses what 1.1 added, and
 * must pass with every later library, so it never changes. */
#include "release_1_1.h"

#include <stdio.h>
#include <string.h>

static int failures;

#define EXPECT(condition) (failures += !(condition) && puts("broken: " #condition) >= 0)

static hanoi_status stop(uint64_t depth, uint64_t bytes, void *calls)
{
    *(int *)calls += depth + bytes > 0;
    return HANOI_USER_FIRST;
}

static void ask_a_goal(void)
{
    hanoi_rules *rules;
    hanoi_state state;
    hanoi_state end;
    hanoi_goal *goal;
    hanoi_move hints[6];
    size_t count;
    uint64_t moves;
    int calls = 0;
    EXPECT(hanoi_rules_parse("4", &rules) == HANOI_OK);
    EXPECT(hanoi_state_parse("14d", rules, &end, NULL) == HANOI_OK);
    EXPECT(hanoi_goal_new(&end, &goal) == HANOI_OK);
    EXPECT(hanoi_random_start(&end, 100, 1, &state) == HANOI_OK);
    char letters[HANOI_STATE_TEXT_SIZE];
    hanoi_state_format(&state, HANOI_FORM_LETTERS, letters, sizeof letters);
    EXPECT(strcmp(letters, "bbbbaabccccccc") == 0);

    hanoi_goal_set_memory(goal, 1000);
    EXPECT(hanoi_goal_distance(goal, &state, &moves) == HANOI_ERR_LIMIT);
    hanoi_goal_set_memory(goal, 100000000);
    hanoi_goal_set_progress(goal, stop, &calls);
    EXPECT(hanoi_goal_distance(goal, &state, &moves) == HANOI_USER_FIRST && calls == 1);
    hanoi_goal_set_progress(goal, NULL, NULL);
    EXPECT(hanoi_goal_distance(goal, &state, &moves) == HANOI_OK && moves == 100);
    EXPECT(hanoi_goal_hints(goal, &state, hints, 6, &count) == HANOI_OK && count > 0);

    hanoi_checker *checker;
    hanoi_verdict verdict;
    EXPECT(hanoi_checker_new_for_goal(&state, goal, NULL, 0, &checker) == HANOI_OK);
    EXPECT(hanoi_checker_apply(checker, hints[0]) == HANOI_OK);
    EXPECT(hanoi_checker_finish(checker, &verdict) == HANOI_OK && verdict.remaining == 99);
    hanoi_checker_free(checker);
    hanoi_goal_free(goal);
    hanoi_rules_free(rules);
}

static void write_and_find(void)
{
    const hanoi_notation own = {"{step}: {disk0} {from}{to}\n", "L M R", NULL, NULL, NULL};
    const unsigned *stacks[] = {(const unsigned[]){2, 1}, NULL, NULL};
    const size_t heights[] = {2, 0, 0};
    hanoi_state init;
    hanoi_state goal = hanoi_tower(2, HANOI_C);
    unsigned disks[2];
    EXPECT(hanoi_notation_check(&own, HANOI_USE_READ, NULL, NULL) == HANOI_OK);
    EXPECT(hanoi_state_from_stacks(stacks, heights, NULL, &init, NULL) == HANOI_OK);
    EXPECT(hanoi_state_stack(&init, HANOI_A, disks, 2) == 2 && disks[0] == 2);

    char text[HANOI_VERDICT_TEXT_SIZE] = "So\n";
    uint64_t moves;
    hanoi_plan *plan = hanoi_plan_between(&init, &goal);
    EXPECT(hanoi_plan_tally(plan, 1, HANOI_ANY, HANOI_ANY, &moves) == HANOI_OK && moves == 2);
    EXPECT(hanoi_plan_format(plan, 0, 3, &own, text + 3, 100) == 24);
    EXPECT(strcmp(text, "So\n1: 0 LM\n2: 1 LR\n3: 0 MR\n") == 0);
    hanoi_plan_free(plan);

    struct {
        hanoi_verdict verdict;
        int neighbour;
    } kept = {.neighbour = 7};
    hanoi_verdict *v = &kept.verdict;
    unsigned flags = HANOI_READ_FIND_LAST | HANOI_CHECK_NO_DISTANCES;
    EXPECT(hanoi_check_text(&init, &goal, &own, flags, text, 27, v) == HANOI_OK);
    EXPECT(v->outcome == HANOI_OUTCOME_SOLVED && v->found == 2 && v->bytes_used == 27);
    EXPECT(kept.neighbour == 7);
    EXPECT(hanoi_verdict_describe(v, text, sizeof text) < HANOI_VERDICT_TEXT_SIZE);
}

int main(void)
{
    ask_a_goal();
    write_and_find();
    return failures > 0;
}
