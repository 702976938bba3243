/* Plans, distances and hints on three pegs. */
#include "support.h"

static bool answers_are_right(const hanoi_state *init, const hanoi_state *goal, uint64_t shortest)
{
    hanoi_plan *plan = hanoi_plan_between(init, goal);
    uint64_t distance;
    hanoi_move hint = {0};
    hanoi_move first = {0};
    hanoi_plan_read(plan, 0, &first, 1);
    bool right = hanoi_plan_length(plan) == shortest && hanoi_plan_is_proven(plan) &&
                 plan_holds(plan, *init, goal) &&
                 hanoi_distance(init, goal, &distance) == HANOI_OK && distance == shortest &&
                 hanoi_hint(init, goal, &hint) == (shortest ? HANOI_OK : HANOI_STOP) &&
                 same_move(hint, first);
    hanoi_plan_free(plan);
    return right;
}

static void compare_all_pairs(const hanoi_rules *rules, unsigned most_disks)
{
    for (unsigned disks = 0; disks <= most_disks; disks++)
        for (size_t i = 0, count = state_count(rules, disks); i < count; i++) {
            hanoi_state init = state_numbered(rules, disks, i);
            uint32_t *distance = distances_from(&init);
            for (size_t j = 0; j < count; j++) {
                hanoi_state goal = state_numbered(rules, disks, j);
                expect_pair(answers_are_right(&init, &goal, distance[j]), &init, &goal);
            }
            free(distance);
        }
}

START_TEST(all_classic_pairs_match_a_search)
{
    compare_all_pairs(NULL, 6);
}
END_TEST

START_TEST(all_pairs_under_every_rule_set_match_a_search)
{
    compare_all_pairs(three_peg_rules(_i), 5);
}
END_TEST

/* Over all ordered pairs of states, by the formula of Hinz and of Chan. */
static const uint64_t distance_sums[] = {0, 6, 144, 2838, 53160, 975678, 17734176, 320782470};

START_TEST(distances_add_up_to_the_published_sums)
{
    unsigned disks = (unsigned)_i;
    uint64_t sum = 0;
    for (size_t i = 0, count = state_count(NULL, disks); i < count; i++) {
        hanoi_state init = state_numbered(NULL, disks, i);
        for (size_t j = 0; j < count; j++) {
            hanoi_state goal = state_numbered(NULL, disks, j);
            uint64_t distance = 0;
            hanoi_distance(&init, &goal, &distance);
            sum += distance;
        }
    }
    ck_assert_uint_eq(sum, distance_sums[_i]);
}
END_TEST

/* The usual solution, which moves the largest misplaced disk once. */
static void move_once(hanoi_state *state, unsigned disk, unsigned to, hanoi_move **moves)
{
    unsigned from = state->peg[disk - 1];
    if (from == to)
        return;
    for (unsigned smaller = disk - 1; smaller > 0; smaller--)
        move_once(state, smaller, 3 - from - to, moves);
    *(*moves)++ = (hanoi_move){(uint16_t)disk, (uint8_t)from, (uint8_t)to};
    state->peg[disk - 1] = (uint8_t)to;
}

START_TEST(plans_equal_the_usual_solution_where_that_is_shortest)
{
    int longer = 0;
    for (size_t pair = 0; pair < (size_t)729 * 729; pair++) {
        hanoi_state state = state_numbered(NULL, 6, pair / 729);
        hanoi_state goal = state_numbered(NULL, 6, pair % 729);
        hanoi_plan *plan = hanoi_plan_between(&state, &goal);
        hanoi_move ours[63];
        hanoi_move usual[63];
        hanoi_move *end = usual;
        size_t count = hanoi_plan_read(plan, 0, ours, 63);
        for (unsigned disk = 6; disk > 0; disk--)
            move_once(&state, disk, goal.peg[disk - 1], &end);
        if (end > usual + count)
            longer++;
        else
            expect(memcmp(ours, usual, count * sizeof *ours) == 0, "pair %zu differs", pair);
        hanoi_plan_free(plan);
    }
    ck_assert_int_eq(longer, 33972);
}
END_TEST

/* Under the classic rules this sets the bit masks of hanoi_distance() against the recurrence. */
START_TEST(large_plans_agree_with_distances_all_along)
{
    const hanoi_rules *rules = three_peg_rules(_i);
    uint64_t seed = 1;
    int fitted = 0;
    for (unsigned round = 0; round < 640; round++) {
        hanoi_state init = some_state(rules, round % 64 + 1, &seed);
        hanoi_state goal = some_state(rules, round % 64 + 1, &seed);
        hanoi_plan *plan;
        uint64_t length = 0;
        expect_pair(hanoi_plan_new(&init, &goal, &plan) == hanoi_distance(&init, &goal, &length) &&
                        hanoi_plan_length(plan) == length,
                    &init, &goal);
        if (length > 0) {
            uint64_t first = next_random(&seed) % length;
            hanoi_move moves[1500];
            size_t count = hanoi_plan_read(plan, first, moves, 1500);
            hanoi_state state;
            assert_ok(hanoi_plan_state_at(plan, first, &state));
            for (size_t i = 0; i < count; i++)
                expect_pair(hanoi_state_apply(&state, moves[i]) == HANOI_OK, &init, &goal);
            uint64_t left;
            expect_pair(hanoi_distance(&state, &goal, &left) == HANOI_OK &&
                            left == length - first - count,
                        &state, &goal);
            fitted++;
        }
        hanoi_plan_free(plan);
    }
    ck_assert_int_gt(fitted, 380);
}
END_TEST

/* Half the starts have their small disks in a tower, so that large ones move first too. */
START_TEST(a_classic_hint_is_the_first_move_of_the_plan)
{
    uint64_t seed = 32;
    for (unsigned round = 0; round < 6400; round++) {
        hanoi_state init = some_state(NULL, 1 + round % 64, &seed);
        hanoi_state goal = some_state(NULL, init.disks, &seed);
        memset(init.peg, init.peg[0], round / 64 % 2 * next_random(&seed) % init.disks);
        hanoi_plan *plan = hanoi_plan_between(&init, &goal);
        hanoi_move hint = {0};
        hanoi_move first = {0};
        hanoi_plan_read(plan, 0, &first, 1);
        hanoi_hint(&init, &goal, &hint);
        expect_pair(same_move(hint, first), &init, &goal);
        hanoi_plan_free(plan);
    }
}
END_TEST

/* The linear puzzle is one long path, so a state's place on it is a number in a ternary Gray code.
 * This is the state high * 3 + low moves from the tower on a. */
static hanoi_state along_the_line(const hanoi_rules *rules, uint64_t high, unsigned low)
{
    unsigned digit[41] = {low};
    for (unsigned i = 1; i < 41; i++, high /= 3)
        digit[i] = (unsigned)(high % 3);
    hanoi_state state = {.rules = rules, .disks = 41};
    for (unsigned i = 41, mirrored = 0; i-- > 0; mirrored ^= digit[i] % 2)
        state.peg[i] = (uint8_t)(mirrored ? 2 - digit[i] : digit[i]);
    return state;
}

START_TEST(overflow_begins_exactly_at_2_to_the_64)
{
    const hanoi_rules *rules = rules_of("linear");
    hanoi_state init = state_of("41a", rules);
    hanoi_state last = along_the_line(rules, UINT64_MAX / 3, 0);
    hanoi_state beyond = along_the_line(rules, UINT64_MAX / 3, 1);
    uint64_t distance;
    assert_ok(hanoi_distance(&init, &last, &distance));
    assert_status(hanoi_distance(&init, &beyond, &distance), HANOI_ERR_OVERFLOW);
    ck_assert_uint_eq(distance, UINT64_MAX);
    ck_assert_ptr_null(hanoi_plan_between(&beyond, &init));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, all_classic_pairs_match_a_search);
    tcase_add_loop_test(tests, all_pairs_under_every_rule_set_match_a_search, 0,
                        THREE_PEG_RULE_SETS);
    add_table_test(tests, distances_add_up_to_the_published_sums, distance_sums);
    tcase_add_test(tests, plans_equal_the_usual_solution_where_that_is_shortest);
    tcase_add_loop_test(tests, large_plans_agree_with_distances_all_along, 0, THREE_PEG_RULE_SETS);
    tcase_add_test(tests, a_classic_hint_is_the_first_move_of_the_plan);
    tcase_add_test(tests, overflow_begins_exactly_at_2_to_the_64);
}
