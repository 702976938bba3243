/* A state as the disks on each peg. */
#include "support.h"

START_TEST(stacks_go_there_and_back)
{
    uint64_t seed = 15;
    const hanoi_rules *rules = rules_of("5");
    for (unsigned size = 0; size <= HANOI_MAX_DISKS; size++) {
        hanoi_state state = some_state(rules, size, &seed);
        unsigned disks[5][HANOI_MAX_DISKS];
        const unsigned *stacks[5];
        size_t heights[5];
        for (unsigned peg = 0; peg < 5; peg++) {
            stacks[peg] = disks[peg];
            heights[peg] = hanoi_state_stack(&state, peg, disks[peg], HANOI_MAX_DISKS);
        }
        hanoi_state back;
        assert_ok(hanoi_state_from_stacks(stacks, heights, rules, &back, NULL));
        ck_assert(hanoi_state_equal(&state, &back) && back.rules == rules);
    }
}
END_TEST

START_TEST(a_stack_is_listed_bottom_first)
{
    hanoi_state state = state_of("acaa", NULL);
    unsigned disks[3] = {0};
    ck_assert_uint_eq(hanoi_state_stack(&state, HANOI_A, disks, 2), 3);
    ck_assert(disks[0] == 4 && disks[1] == 3 && disks[2] == 0);
    ck_assert_uint_eq(hanoi_state_stack(&state, HANOI_C, NULL, 3), 1);
    ck_assert_uint_eq(hanoi_state_stack(&state, 256, disks, 3), 0);
    ck_assert_uint_eq(hanoi_state_stack(NULL, HANOI_A, disks, 3), 0);
}
END_TEST

static const struct {
    unsigned first[2], second;
    hanoi_status status;
    const char *cause;
} bad_stacks[] = {{{1, 2}, 3, HANOI_ERR_ONTO_SMALLER, "smaller"},
                  {{2, 1}, 2, HANOI_ERR_SYNTAX, "2"},
                  {{4, 1}, 2, HANOI_ERR_SYNTAX, "3"},
                  {{2, 1}, 0, HANOI_ERR_SYNTAX, "0"},
                  {{2, 1}, 65, HANOI_ERR_LIMIT, "64"}};

START_TEST(stacks_that_are_no_state_say_why)
{
    const unsigned *stacks[] = {bad_stacks[_i].first, NULL, &bad_stacks[_i].second};
    size_t heights[] = {2, 0, 1};
    hanoi_state state = {.disks = 7};
    hanoi_error error;
    assert_status(hanoi_state_from_stacks(stacks, heights, NULL, &state, &error),
                  bad_stacks[_i].status);
    ck_assert_msg(strstr(error.cause, bad_stacks[_i].cause), "%s", error.cause);
    ck_assert_uint_eq(state.disks, 7);

    assert_status(hanoi_state_from_stacks(NULL, heights, NULL, &state, NULL), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_state_from_stacks(stacks, NULL, NULL, &state, NULL), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_state_from_stacks(stacks, heights, NULL, NULL, NULL), HANOI_ERR_ARGUMENT);
    heights[0] = heights[1] = 1;
    assert_status(hanoi_state_from_stacks(stacks, heights, NULL, &state, NULL), HANOI_ERR_ARGUMENT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, stacks_go_there_and_back);
    tcase_add_test(tests, a_stack_is_listed_bottom_first);
    add_table_test(tests, stacks_that_are_no_state_say_why, bad_stacks);
}
