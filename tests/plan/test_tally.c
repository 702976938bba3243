/* Counting the moves of a plan without making them. */
#include "support.h"

static uint64_t count_one_by_one(const hanoi_plan *plan, unsigned disk, unsigned from, unsigned to)
{
    uint64_t count = 0;
    hanoi_iter iter;
    hanoi_iter_init_plan(&iter, plan, 0);
    for (hanoi_move move; hanoi_iter_next(&iter, &move);)
        count += (disk == HANOI_ANY || disk == move.disk) &&
                 (from == HANOI_ANY || from == move.from) && (to == HANOI_ANY || to == move.to);
    return count;
}

START_TEST(tallies_match_a_count_of_the_moves)
{
    const hanoi_rules *rules = _i < THREE_PEG_RULE_SETS ? three_peg_rules(_i) : rules_of("4");
    uint64_t seed = 16;
    for (int round = 0; round < 20; round++) {
        hanoi_state init = some_state(rules, 5, &seed);
        hanoi_state goal = some_state(rules, 5, &seed);
        hanoi_plan *plan = hanoi_plan_between(&init, &goal);
        for (unsigned i = 0; i < 6 * 4 * 4; i++) {
            unsigned disk = i / 16 ? i / 16 : HANOI_ANY;
            unsigned from = i / 4 % 4 - 1; /* which wraps round to HANOI_ANY */
            unsigned to = i % 4 - 1;
            uint64_t moves;
            expect_pair(hanoi_plan_tally(plan, disk, from, to, &moves) == HANOI_OK &&
                            moves == count_one_by_one(plan, disk, from, to),
                        &init, &goal);
        }
        hanoi_plan_free(plan);
    }
}
END_TEST

START_TEST(tallies_of_the_tallest_tower)
{
    hanoi_plan *plan = plan_of("64a", "64c", NULL);
    uint64_t moves;
    for (unsigned disk = 1; disk <= 64; disk++) {
        assert_ok(hanoi_plan_tally(plan, disk, HANOI_ANY, HANOI_ANY, &moves));
        ck_assert_uint_eq(moves, UINT64_C(1) << (64 - disk));
    }
    assert_status(hanoi_plan_tally(plan, 0, 0, 1, &moves), HANOI_ERR_NO_SUCH_DISK);
    assert_status(hanoi_plan_tally(plan, 65, 0, 1, &moves), HANOI_ERR_NO_SUCH_DISK);
    assert_status(hanoi_plan_tally(plan, 1, 3, 1, &moves), HANOI_ERR_NO_SUCH_PEG);
    assert_status(hanoi_plan_tally(plan, 1, 0, 3, &moves), HANOI_ERR_NO_SUCH_PEG);
    assert_status(hanoi_plan_tally(NULL, 1, 0, 1, &moves), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_plan_tally(plan, 1, 0, 1, NULL), HANOI_ERR_ARGUMENT);
    hanoi_plan_free(plan);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, tallies_match_a_count_of_the_moves, 0, THREE_PEG_RULE_SETS + 1);
    tcase_add_test(tests, tallies_of_the_tallest_tower);
}
