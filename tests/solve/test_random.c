/* Puzzles from a seed. */
#include "support.h"

START_TEST(random_states_are_uniform)
{
    const hanoi_rules *rules = rules_of("5");
    int seen[125] = {0};
    for (uint64_t seed = 0; seed < 125000; seed++) {
        hanoi_state state;
        hanoi_random_state(rules, 3, seed, &state);
        seen[number_of(&state)]++;
    }
    double chi_squared = 0;
    for (int i = 0; i < 125; i++)
        chi_squared += (seen[i] - 1000.0) * (seen[i] - 1000.0) / 1000;
    ck_assert_double_lt(chi_squared, 180); /* exceeded once in about a thousand fair trials */
}
END_TEST

static void expect_start(const hanoi_state *goal, uint64_t distance, uint64_t seed)
{
    hanoi_state init;
    uint64_t found;
    expect(hanoi_random_start(goal, distance, seed, &init) == HANOI_OK &&
               hanoi_distance(&init, goal, &found) == HANOI_OK && found == distance,
           "no start %.0f moves from %s", (double)distance, letters_of(goal).text);
}

START_TEST(every_distance_that_exists_is_found)
{
    const hanoi_rules *rules = three_peg_rules(_i);
    for (size_t i = 0; i < 27; i++) {
        hanoi_state goal = state_numbered(rules, 3, i);
        uint64_t farthest = 0;
        for (size_t j = 0; j < 27; j++) {
            hanoi_state init = state_numbered(rules, 3, j);
            uint32_t *distance = distances_from(&init);
            farthest = distance[i] > farthest ? distance[i] : farthest;
            free(distance);
        }
        for (uint64_t distance = 0; distance <= farthest; distance++)
            expect_start(&goal, distance, i);
        hanoi_state init;
        expect_pair(hanoi_random_start(&goal, farthest + 1, i, &init) == HANOI_ERR_NOT_FOUND, &goal,
                    &goal);
    }
    uint64_t seed = 5;
    for (unsigned bits = 1; bits < 62; bits += 10) {
        hanoi_state goal = some_state(rules, 64, &seed);
        expect_start(&goal, next_random(&seed) >> bits, seed);
    }
    hanoi_state tower = state_of("64b", rules);
    expect_start(&tower, UINT64_MAX, 6);
}
END_TEST

static const char *const more_pegs[][2] = {
    {"4", "6d"}, {"4", "cabdb"}, {"5", "eeeee"}, {"ab,bc,cd,da", "abca"}, {"26", "az"}, {"4", ""}};

START_TEST(every_distance_is_found_on_more_pegs)
{
    hanoi_state goal = state_of(more_pegs[_i][1], rules_of(more_pegs[_i][0]));
    uint64_t farthest = 0;
    for (size_t i = 0; i < state_count(goal.rules, goal.disks); i++) {
        hanoi_state init = state_numbered(goal.rules, goal.disks, i);
        uint64_t distance = 0;
        hanoi_distance(&init, &goal, &distance);
        farthest = distance > farthest ? distance : farthest;
    }
    for (uint64_t distance = 0; distance <= farthest; distance++)
        expect_start(&goal, distance, distance);
    assert_status(hanoi_random_start(&goal, farthest + 1, 0, &goal), HANOI_ERR_NOT_FOUND);
}
END_TEST

START_TEST(many_disks_on_more_pegs_are_scrambled)
{
    hanoi_state end = state_of("64d", rules_of(_i ? "9" : "4"));
    hanoi_goal *goal;
    assert_ok(hanoi_goal_new(&end, &goal));
    static const uint64_t distances[][3] = {{7, 50, 18433}, {7, 12, 250}};
    for (int i = 0; i < 3; i++) {
        hanoi_state init;
        uint64_t found;
        assert_ok(hanoi_random_start(&end, distances[_i][i], 3, &init));
        assert_ok(hanoi_goal_distance(goal, &init, &found));
        ck_assert_uint_eq(found, distances[_i][i]);
    }
    assert_status(hanoi_random_start(&end, 18434, 0, &end), HANOI_ERR_NOT_FOUND);
    hanoi_goal_free(goal);
}
END_TEST

/* A tower has 2^(ones in d) states at distance d. */
START_TEST(seeds_reach_every_start)
{
    hanoi_state goal = hanoi_tower(6, HANOI_C);
    bool seen[729] = {false};
    int different = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        hanoi_state init;
        assert_ok(hanoi_random_start(&goal, 0x1B, seed, &init));
        different += !seen[number_of(&init)];
        seen[number_of(&init)] = true;
    }
    ck_assert_int_eq(different, 16);
}
END_TEST

START_TEST(a_random_state_may_have_the_most_disks)
{
    hanoi_state state;
    assert_ok(hanoi_random_state(NULL, HANOI_MAX_DISKS, 1, &state));
    ck_assert_uint_eq(strspn(letters_of(&state).text, "abc"), HANOI_MAX_DISKS);
}
END_TEST

/* Users store seeds, so these values must never change. */
START_TEST(seeds_give_frozen_puzzles)
{
    char letters[HANOI_STATE_TEXT_SIZE];
    hanoi_state state;
    assert_ok(hanoi_random_state(rules_of("26"), 12, 2026, &state));
    hanoi_state_format(&state, HANOI_FORM_LETTERS, letters, sizeof letters);
    ck_assert_str_eq(letters, "pvmzxzkhkkiu");

    hanoi_state goal = state_of("abcabcabcabc", rules_of("ab,bc,ca,ac"));
    assert_ok(hanoi_random_start(&goal, 5000, 2026, &state));
    hanoi_state_format(&state, HANOI_FORM_LETTERS, letters, sizeof letters);
    ck_assert_str_eq(letters, "bbbaacbcbcbc");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_states_are_uniform);
    tcase_add_loop_test(tests, every_distance_that_exists_is_found, 0, THREE_PEG_RULE_SETS);
    add_table_test(tests, every_distance_is_found_on_more_pegs, more_pegs);
    tcase_add_loop_test(tests, many_disks_on_more_pegs_are_scrambled, 0, 2);
    tcase_add_test(tests, seeds_reach_every_start);
    tcase_add_test(tests, a_random_state_may_have_the_most_disks);
    tcase_add_test(tests, seeds_give_frozen_puzzles);
}
