/* A goal's table of distances. No answer shows whether there is one, so these look inside. */
#include "solve/goal.h"
#include "support.h"

static bool has_table(const hanoi_goal *goal)
{
    return is_whole(&goal->tools.table);
}

static hanoi_goal *goal_with_table(const hanoi_state *end)
{
    hanoi_goal *goal = goal_of(end);
    uint64_t seed = 1;
    for (uint64_t i = 0, moves; i < 10000 && !has_table(goal); i++) {
        hanoi_state state = some_state(end->rules, end->disks, &seed);
        assert_ok(hanoi_goal_distance(goal, &state, &moves));
    }
    ck_assert(has_table(goal));
    return goal;
}

static const char *const goals[][2] = {{"4", "b"},
                                       {"4", "7d"},
                                       {"4", "cadbbda"},
                                       {"ab,bc,cd,da", "abcdab"},
                                       {"5", "5e"},
                                       {"6", "fabca"},
                                       {"ab,ba,bc,cb,cd,dc", "6d"},
                                       {"ab,bc,cd,de,ea,ca,bd", "edcba"}};

START_TEST(every_distance_and_hint_is_that_of_a_plain_search)
{
    hanoi_state end = state_of(goals[_i][1], rules_of(goals[_i][0]));
    uint32_t *distance = distances_to(end);
    hanoi_goal *goal = goal_with_table(&end);
    const hanoi_rules *twin = rules_of(goals[_i][0]); /* with which there is no fast path */
    for (size_t i = 0; i < state_count(end.rules, end.disks); i++) {
        hanoi_state state = state_numbered(i % 3 ? end.rules : twin, end.disks, i);
        expect_pair(has_distance(goal, &state, distance[i]) && has_hints(goal, &state, distance),
                    &state, &end);
    }
    ck_assert(has_table(goal));
    hanoi_goal_free(goal);
    free(distance);
}
END_TEST

START_TEST(a_word_of_the_search_may_hold_one_disk)
{
    hanoi_state end = state_of("aib", rules_of("ab,bc,cd,de,ef,fg,gh,hi,ia"));
    uint32_t *distance = distances_to(end);
    hanoi_goal *goal = goal_with_table(&end);
    for (size_t i = 0; i < state_count(end.rules, end.disks); i++) {
        hanoi_state state = state_numbered(end.rules, end.disks, i);
        expect_pair(has_distance(goal, &state, distance[i]), &state, &end);
    }
    hanoi_goal_free(goal);
    free(distance);
}
END_TEST

static hanoi_verdict judge_a_detour(hanoi_goal *goal, const hanoi_state *init)
{
    hanoi_checker *checker;
    hanoi_verdict verdict;
    assert_ok(hanoi_checker_new_for_goal(init, goal, NULL, 0, &checker));
    for (const char *peg = "babdcb"; peg[1]; peg++)
        assert_ok(hanoi_checker_move(checker, (unsigned)peg[0] - 'a', (unsigned)peg[1] - 'a'));
    assert_ok(hanoi_checker_finish(checker, &verdict));
    hanoi_checker_free(checker);
    return verdict;
}

START_TEST(a_checker_searches_nothing_beside_a_table)
{
    hanoi_state init = state_of("b7a", rules_of("4"));
    hanoi_state end = state_of("c7d", init.rules);
    hanoi_goal *fresh = goal_of(&end);
    hanoi_goal *tabled = goal_with_table(&end);
    uint64_t work = tabled->tools.budget.all_work;
    hanoi_verdict expected = judge_a_detour(fresh, &init);
    hanoi_verdict found = judge_a_detour(tabled, &init);
    ck_assert_uint_eq(tabled->tools.budget.all_work, work);
    ck_assert(found.has_remaining && found.first_wasted > 0);
    ck_assert(found.shortest == expected.shortest && found.remaining == expected.remaining &&
              found.first_wasted == expected.first_wasted);
    hanoi_goal_free(fresh);
    hanoi_goal_free(tabled);
}
END_TEST

START_TEST(plans_and_scrambles_are_the_same_beside_a_table)
{
    hanoi_state end = state_of(_i ? "c7e" : "c9d", rules_of(_i ? "5" : "4"));
    hanoi_goal *goal = goal_with_table(&end);
    for (uint64_t seed = 0; seed < 5; seed++) {
        hanoi_state start;
        hanoi_state expected;
        assert_ok(hanoi_goal_random_start(goal, 15 + seed, seed, &start));
        assert_ok(hanoi_random_start(&end, 15 + seed, seed, &expected));
        ck_assert(hanoi_state_equal(&start, &expected));

        hanoi_plan *plans[] = {hanoi_plan_between(&start, &end), NULL};
        assert_ok(hanoi_goal_plan(goal, &start, &plans[1]));
        hanoi_move moves[2][32] = {0};
        for (int i = 0; i < 2; i++) {
            ck_assert_uint_eq(hanoi_plan_read(plans[i], 0, moves[i], 32), 15 + seed);
            hanoi_plan_free(plans[i]);
        }
        ck_assert_mem_eq(moves[0], moves[1], sizeof moves[0]);
    }
    hanoi_goal_free(goal);
}
END_TEST

START_TEST(a_few_questions_make_no_large_table)
{
    hanoi_state end = state_of("10d", rules_of("4"));
    hanoi_goal *goal = goal_of(&end);
    for (uint64_t i = 0, seed = 2, moves; i < 5; i++) {
        hanoi_state state = some_state(end.rules, end.disks, &seed);
        assert_ok(hanoi_goal_distance(goal, &state, &moves));
    }
    ck_assert_ptr_null(goal->tools.table.moves);
    hanoi_goal_free(goal);
}
END_TEST

/* Each state is also put to a new goal, which has no table. */
START_TEST(a_table_keeps_to_the_cap_and_causes_no_refusal)
{
    hanoi_state end = state_of("c5e", rules_of("5"));
    int tables = 0;
    for (uint64_t cap = 4000, seed = 3; cap < 400000; cap += cap / 2) {
        hanoi_goal *goal = goal_of(&end);
        hanoi_goal_set_memory(goal, cap);
        for (int i = 0; i < 40; i++) {
            hanoi_state state = some_state(end.rules, end.disks, &seed);
            hanoi_goal *fresh = goal_of(&end);
            hanoi_goal_set_memory(fresh, cap);
            uint64_t moves;
            if (hanoi_goal_distance(fresh, &state, &moves) == HANOI_OK)
                expect_pair(has_distance(goal, &state, moves), &state, &end);
            ck_assert_uint_le(goal->tools.budget.used, cap);
            hanoi_goal_free(fresh);
        }
        tables += has_table(goal);
        hanoi_goal_set_memory(goal, 1000);
        ck_assert(!has_table(goal));
        hanoi_goal_free(goal);
    }
    ck_assert(tables > 0 && tables < 12);
}
END_TEST

static hanoi_status stop(uint64_t depth, uint64_t bytes, void *user)
{
    (void)depth, (void)bytes, (void)user;
    return HANOI_STOP;
}

START_TEST(making_a_table_can_be_stopped_and_resumed)
{
    hanoi_state end = state_of("c9d", rules_of("4"));
    hanoi_goal *whole = goal_with_table(&end);
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal_set_progress(goal, stop, NULL);
    int stops_midway = 0;
    for (uint64_t i = 0, seed = 4, moves; i < 500; i++) {
        hanoi_state state = some_state(end.rules, end.disks, &seed);
        while (hanoi_goal_distance(goal, &state, &moves) == HANOI_STOP)
            stops_midway += goal->tools.table.search != NULL;
        expect_pair(has_distance(whole, &state, moves), &state, &end);
    }
    ck_assert(has_table(goal) && stops_midway > 0);
    ck_assert_mem_eq(goal->tools.table.moves, whole->tools.table.moves,
                     state_count(end.rules, end.disks) * sizeof(uint16_t));
    hanoi_goal_free(goal);
    hanoi_goal_free(whole);
}
END_TEST

START_TEST(a_table_takes_no_invalid_state)
{
    hanoi_state end = state_of("3d", rules_of("4"));
    hanoi_goal *goal = goal_with_table(&end);
    const hanoi_state invalid[] = {{.rules = end.rules, .disks = 3, .peg = {4}},
                                   {.rules = end.rules, .disks = 2},
                                   {.rules = NULL, .disks = 3}};
    uint64_t moves = 77;
    for (int i = 0; i < COUNT_OF(invalid); i++)
        assert_status(hanoi_goal_distance(goal, &invalid[i], &moves), HANOI_ERR_ARGUMENT);
    ck_assert_uint_eq(moves, 77);
    hanoi_goal_free(goal);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, every_distance_and_hint_is_that_of_a_plain_search, goals);
    tcase_add_test(tests, a_word_of_the_search_may_hold_one_disk);
    tcase_add_test(tests, a_checker_searches_nothing_beside_a_table);
    tcase_add_loop_test(tests, plans_and_scrambles_are_the_same_beside_a_table, 0, 2);
    tcase_add_test(tests, a_few_questions_make_no_large_table);
    tcase_add_test(tests, a_table_keeps_to_the_cap_and_causes_no_refusal);
    tcase_add_test(tests, making_a_table_can_be_stopped_and_resumed);
    tcase_add_test(tests, a_table_takes_no_invalid_state);
}
