/* libhanoi-gmp, against the core library and against closed forms. */
#include "support.h"

#include <hanoi/gmp.h>

static mpz_t big;
static mpz_t other;

static void init_numbers(void)
{
    mpz_inits(big, other, NULL);
}

static void clear_numbers(void)
{
    mpz_clears(big, other, NULL);
}

static void set_other(uint64_t value)
{
    mpz_import(other, 1, 1, sizeof value, 0, 0, &value);
}

static bool distances_agree(const hanoi_state *init, const hanoi_state *goal)
{
    uint64_t moves = 0;
    hanoi_status core = hanoi_distance(init, goal, &moves);
    hanoi_status status = hanoi_gmp_distance(init->rules, init->disks, init->peg, goal->peg, big);
    set_other(moves);
    if (core == HANOI_ERR_OVERFLOW)
        return status == HANOI_OK && mpz_sizeinbase(big, 2) > 64;
    return status == core && (core != HANOI_OK || mpz_cmp(big, other) == 0);
}

START_TEST(three_peg_distances_and_overflows_equal_the_cores)
{
    const hanoi_rules *rules = three_peg_rules(_i);
    uint64_t seed = 3;
    for (unsigned round = 0; round < 1300; round++) {
        hanoi_state init = some_state(rules, round % 65, &seed);
        hanoi_state goal = some_state(rules, round % 65, &seed);
        expect_pair(distances_agree(&init, &goal), &init, &goal);
    }
}
END_TEST

static const char *const more_pegs[] = {"4", "5", "6", "11", "26", "ab,bc,cd,da"};

START_TEST(distances_on_more_pegs_equal_the_cores)
{
    const hanoi_rules *rules = rules_of(more_pegs[_i]);
    for (unsigned disks = 0; disks <= 64; disks += disks == 5 ? 16 : 1) {
        hanoi_state init = hanoi_tower(disks, 1);
        hanoi_state goal = hanoi_tower(disks, 3);
        init.rules = goal.rules = rules;
        ck_assert(distances_agree(&init, &goal));
        goal.peg[0] = 0;
        ck_assert(distances_agree(&init, &goal));
        ck_assert(distances_agree(&goal, &init));
    }
}
END_TEST

START_TEST(states_equal_the_cores)
{
    uint64_t seed = 4;
    for (unsigned round = 0; round < 2000; round++) {
        hanoi_state init = some_state(NULL, round % 2 ? round % 5 : round / 2 % 65, &seed);
        hanoi_state goal = some_state(NULL, init.disks, &seed);
        hanoi_plan *plan = hanoi_plan_between(&init, &goal);
        uint64_t length = hanoi_plan_length(plan);
        for (uint64_t i = 0; i < 18; i++) { /* every index of a short plan, and some past its end */
            uint64_t index = length < 17 ? i : length - next_random(&seed) % length;
            hanoi_state expected = init;
            hanoi_state state = init;
            set_other(index);
            expect_pair(
                hanoi_gmp_state_at(NULL, init.disks, state.peg, goal.peg, other, state.peg) ==
                        hanoi_plan_state_at(plan, index, &expected) &&
                    hanoi_state_equal(&state, &expected),
                &init, &goal);
        }
        hanoi_plan_free(plan);
    }
}
END_TEST

enum { MANY = 100000 };
static uint8_t on_a[MANY];
static uint8_t on_c[MANY];

static void assert_tower(const char *rules, size_t disks)
{
    memset(on_c, HANOI_C, MANY);
    assert_ok(hanoi_gmp_distance(rules_of(rules), disks, on_a, on_c, big));
    ck_assert_int_eq(mpz_cmp(big, other), 0);
}

START_TEST(tall_towers_match_closed_forms)
{
    mpz_ui_pow_ui(other, 3, 2000);
    mpz_sub_ui(other, other, 1);
    assert_tower("linear", 2000);

    /* On four pegs, t (t + 1) / 2 disks take (t - 1) 2^t + 1 moves. */
    mpz_set_ui(other, 140);
    mpz_mul_2exp(other, other, 141);
    mpz_add_ui(other, other, 1);
    assert_tower("4", 141 * 142 / 2);

    mpz_ui_pow_ui(other, 2, MANY);
    mpz_sub_ui(other, other, 1);
    assert_tower("classic", MANY);

    static uint8_t halfway[MANY];
    mpz_ui_pow_ui(other, 2, MANY - 1);
    assert_ok(hanoi_gmp_state_at(NULL, MANY, on_a, on_c, other, halfway));
    ck_assert(halfway[0] == HANOI_B && memcmp(halfway, halfway + 1, MANY - 2) == 0 &&
              halfway[MANY - 1] == HANOI_C);
}
END_TEST

/* Towers go by squaring, but the states one move from them go disk by disk. */
START_TEST(a_tower_is_one_move_beyond_its_nearest_neighbour)
{
    enum { DISKS = 333 };
    const hanoi_rules *rules = three_peg_rules(_i);
    uint8_t init[DISKS];
    uint8_t goal[DISKS];
    for (unsigned arc = 0; arc < 6; arc++) {
        unsigned from = arc / 2;
        memset(init, (int)from, DISKS);
        memset(goal, (int)(from + 1 + arc % 2) % 3, DISKS);
        assert_ok(hanoi_gmp_distance(rules, DISKS, init, goal, big));
        mpz_sub_ui(big, big, 1);
        int ties = 0;
        for (init[0] = 0; init[0] < 3; init[0]++) {
            if (!hanoi_rules_allows(rules, from, init[0]))
                continue;
            assert_ok(hanoi_gmp_distance(rules, DISKS, init, goal, other));
            ck_assert_int_ge(mpz_cmp(other, big), 0);
            ties += mpz_cmp(other, big) == 0;
        }
        ck_assert_int_gt(ties, 0);
    }
}
END_TEST

START_TEST(what_cannot_be_answered_gets_a_status)
{
    uint8_t a[100] = {0};
    uint8_t b[100] = {[99] = 1};
    uint8_t d[1] = {3};
    mpz_set_si(big, -1);
    assert_status(hanoi_gmp_distance(rules_of("4"), 100, a, b, big), HANOI_ERR_LIMIT);
    assert_status(hanoi_gmp_state_at(rules_of("4"), 100, a, b, other, a), HANOI_ERR_LIMIT);
    assert_status(hanoi_gmp_state_at(rules_of("cyclic"), 100, a, b, other, a), HANOI_ERR_LIMIT);
    const hanoi_status refused[] = {
        hanoi_gmp_distance(NULL, 1, NULL, b, big),   hanoi_gmp_distance(NULL, 1, a, NULL, big),
        hanoi_gmp_distance(NULL, 1, a, b, NULL),     hanoi_gmp_distance(NULL, 1, d, b, big),
        hanoi_gmp_distance(NULL, 1, a, d, big),      hanoi_gmp_state_at(NULL, 1, a, b, big, a),
        hanoi_gmp_state_at(NULL, 1, a, b, NULL, a),  hanoi_gmp_state_at(NULL, 1, a, b, other, NULL),
        hanoi_gmp_state_at(NULL, 1, a, d, other, a),
    };
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_status(refused[i], HANOI_ERR_ARGUMENT);
    ck_assert_int_eq(mpz_get_si(big), -1);
    assert_ok(hanoi_gmp_state_at(NULL, 0, NULL, NULL, other, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, init_numbers, clear_numbers);
    tcase_add_loop_test(tests, three_peg_distances_and_overflows_equal_the_cores, 0,
                        THREE_PEG_RULE_SETS);
    add_table_test(tests, distances_on_more_pegs_equal_the_cores, more_pegs);
    tcase_add_test(tests, states_equal_the_cores);
    tcase_add_test(tests, tall_towers_match_closed_forms);
    tcase_add_loop_test(tests, a_tower_is_one_move_beyond_its_nearest_neighbour, 0,
                        THREE_PEG_RULE_SETS);
    tcase_add_test(tests, what_cannot_be_answered_gets_a_status);
}
