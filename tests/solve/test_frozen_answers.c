/* Three-peg plans, plans for towers and seeded puzzles never change, ties included. Each digest is
 * that of the first release that gave those answers. */
#include "support.h"

static void absorb(uint32_t *digest, hanoi_move move)
{
    *digest = (*digest ^ (uint32_t)(move.disk << 10 | move.from << 5 | move.to)) * 16777619;
}

static void absorb_answers(uint32_t *digest, const hanoi_state *init, const hanoi_state *goal)
{
    hanoi_plan *plan;
    hanoi_move move = {0};
    assert_ok(hanoi_plan_new(init, goal, &plan));
    hanoi_hint(init, goal, &move);
    absorb(digest, move);
    for (uint64_t i = 0; hanoi_plan_read(plan, i, &move, 1); i++)
        absorb(digest, move);
    hanoi_plan_free(plan);
}

static const struct {
    const char *rules;
    unsigned disks;
    uint32_t digest;
} pairs[] = {
    {"3", 6, 1535695657U},
    {"ab,ac,ba,bc,ca", 6, 2599668007U},
    {"ab,bc,ca,ac", 5, 600047699U},
};

START_TEST(plans_between_random_states)
{
    const hanoi_rules *rules = rules_of(pairs[_i].rules);
    uint32_t digest = 0;
    uint64_t seed = 10;
    for (int round = 0; round < 100; round++) {
        hanoi_state init = some_state(rules, pairs[_i].disks, &seed);
        hanoi_state goal = some_state(rules, pairs[_i].disks, &seed);
        absorb_answers(&digest, &init, &goal);
    }
    ck_assert_uint_eq(digest, pairs[_i].digest);
}
END_TEST

static const struct {
    const char *rules;
    uint32_t digest;
} towers[] = {{"4", 3873442281U}, {"5", 2813889991U}, {"7", 1683548569U}, {"26", 3255964675U}};

START_TEST(plans_for_towers)
{
    const hanoi_rules *rules = rules_of(towers[_i].rules);
    uint32_t digest = 0;
    for (unsigned disks = 1; disks <= HANOI_MAX_DISKS; disks++) {
        hanoi_state init = hanoi_tower(disks, disks % 4);
        hanoi_state goal = hanoi_tower(disks, (disks + disks / 4 % 3 + 1) % 4);
        init.rules = goal.rules = rules;
        absorb_answers(&digest, &init, &goal);
    }
    ck_assert_uint_eq(digest, towers[_i].digest);
}
END_TEST

START_TEST(seeded_starts)
{
    uint32_t digest = 0;
    uint64_t seed = 11;
    for (int set = 0; set < THREE_PEG_RULE_SETS; set++) {
        const hanoi_rules *rules = three_peg_rules(set);
        for (int round = 0; round < 8; round++) {
            hanoi_state goal = some_state(rules, 4, &seed);
            for (uint64_t distance = 0; distance < 81; distance++) {
                hanoi_state init = goal;
                hanoi_status status = hanoi_random_start(&goal, distance, seed + distance, &init);
                absorb(&digest, (hanoi_move){(uint16_t)number_of(&init), (uint8_t)status, 0});
            }
        }
    }
    ck_assert_uint_eq(digest, 3621701952U);
}
END_TEST

START_TEST(seeded_starts_on_more_pegs)
{
    static const char *const goals[][2] = {
        {"4", "9c"}, {"4", "abcdabcd"}, {"ab,bc,cd,da", "5a"}, {"6", "abcde"}};
    uint32_t digest = 0;
    for (int i = 0; i < COUNT_OF(goals); i++) {
        hanoi_state goal = state_of(goals[i][1], rules_of(goals[i][0]));
        for (uint64_t distance = 0; distance < 42; distance++) {
            hanoi_state init = goal;
            hanoi_status status = hanoi_random_start(&goal, distance, distance, &init);
            absorb(&digest, (hanoi_move){(uint16_t)number_of(&init), (uint8_t)status, 0});
        }
    }
    ck_assert_uint_eq(digest, 3493135744U);
}
END_TEST

/* No tower is as far as the last of these distances, so they start from a remote state. */
START_TEST(seeded_starts_beyond_the_towers)
{
    static const char *const rules[] = {"4", "ab,bc,cd,da", "ab,ba,bc,cb,cd,dc", "ab,bc,cd,de,ea"};
    uint32_t digest = 0;
    uint64_t seed = 12;
    for (int round = 0; round < 24; round++) {
        hanoi_state goal = some_state(rules_of(rules[round % COUNT_OF(rules)]), 3, &seed);
        hanoi_state init;
        for (uint64_t moves = 1; hanoi_random_start(&goal, moves, seed, &init) == HANOI_OK; moves++)
            absorb(&digest, (hanoi_move){(uint16_t)number_of(&init), 0, 0});
    }
    ck_assert_uint_eq(digest, 2999996416U);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, plans_between_random_states, pairs);
    add_table_test(tests, plans_for_towers, towers);
    tcase_add_test(tests, seeded_starts);
    tcase_add_test(tests, seeded_starts_on_more_pegs);
    tcase_add_test(tests, seeded_starts_beyond_the_towers);
}
