/* The Frame-Stewart algorithm and the search. */
#include "published.h"
#include "support.h"

static void assert_plan(const hanoi_state *init, const hanoi_state *goal, uint64_t shortest)
{
    hanoi_plan *plan;
    uint64_t distance;
    assert_ok(hanoi_plan_new(init, goal, &plan));
    assert_ok(hanoi_distance(init, goal, &distance));
    ck_assert_uint_eq(distance, shortest);
    ck_assert_uint_eq(hanoi_plan_length(plan), shortest);
    ck_assert(shortest > 20000 || plan_holds(plan, *init, goal));
    hanoi_move first;
    hanoi_move hint;
    if (hanoi_plan_read(plan, 0, &first, 1))
        ck_assert(hanoi_hint(init, goal, &hint) == HANOI_OK && same_move(hint, first));
    hanoi_plan_free(plan);
}

START_TEST(towers_take_the_published_numbers_of_moves)
{
    const hanoi_rules *rules = rules_of(published[_i].rules);
    for (unsigned disks = 1; published[_i].moves[disks - 1]; disks++) {
        hanoi_state init = hanoi_tower(disks, published[_i].from);
        hanoi_state goal = hanoi_tower(disks, published[_i].to);
        init.rules = goal.rules = rules;
        uint64_t distance;
        assert_ok(hanoi_distance(&init, &goal, &distance));
        ck_assert_msg(distance == published[_i].moves[disks - 1], "%s, %u disks",
                      published[_i].sequence, disks);
        if (disks <= 9 || !strchr(published[_i].rules, ','))
            assert_plan(&init, &goal, distance);
    }
}
END_TEST

static const struct {
    const char *rules;
    unsigned disks;
} searches[] = {
    {"4", 1},
    {"4", 2},
    {"4", 4},
    {"4", 8},
    {"5", 6},
    {"8", 4},
    {"9", 4},
    {"26", 3},
    {"ab,ba,ac,ca,ad,da", 7},
    {"ab,ba,bc,cb,cd,dc", 7},
    {"ab,bc,cd,da", 7},
    {"ab,bc,cd,de,ea,ca,bd", 6},
};

START_TEST(the_search_matches_a_plain_one)
{
    const hanoi_rules *rules = rules_of(searches[_i].rules);
    uint64_t seed = 2;
    for (int round = 0; round < 3; round++) {
        hanoi_state init = some_state(rules, searches[_i].disks, &seed);
        uint32_t *distance = distances_from(&init);
        for (int i = 0; i < 20; i++) {
            hanoi_state goal = some_state(rules, init.disks, &seed);
            assert_plan(&init, &goal, distance[number_of(&goal)]);
        }
        free(distance);
    }
}
END_TEST

static const struct {
    const char *rules, *init, *goal;
    uint64_t moves;
    bool proven;
} known[] = {
    {"4", "64a", "64b", 18433, true},
    {"26", "25a", "25z", 49, true},
    {"5", "6abcd", "6ebcd", 15, true}, /* a tower on top of disks that are in place */
    {"5", "10a", "10e", 31, true},
    {"5", "11a", "11e", 39, false},
    {"5", "9c", "9c", 0, true},
    {"5", "ab", "ba", 3, true},
    {"4", "abcd60a", "dcba60a", 6, true},
    {"4", "15ab", "15ac", 1, true}, /* near pairs at the limit of the search */
    {"5", "b11ad", "c11ae", 2, true},
    {"26", "5zy", "5zx", 1, true},
    {"26", "a4zy", "b4zx", 2, true},
    {"5", "6a6cd", "6b6ce", 16, true}, /* too far for the search nearby */
    {"4", "16ba", "16bc", 1, true},    /* and past it */
    {"26", "abcdefg", "abcdefh", 1, true},
    {"26", "abcdefgh56z", "stuvwxya56z", 8, true},
    {"4", "3a60bc", "3a60bd", 1, true},
    {"ab,bc,cd,da", "63ca", "63cb", 1, true},
};

START_TEST(known_plans_have_their_length_and_proof)
{
    const hanoi_rules *rules = rules_of(known[_i].rules);
    hanoi_state init = state_of(known[_i].init, rules);
    hanoi_state goal = state_of(known[_i].goal, rules);
    assert_plan(&init, &goal, known[_i].moves);
    hanoi_plan *plan = hanoi_plan_between(&init, &goal);
    ck_assert_int_eq(hanoi_plan_is_proven(plan), known[_i].proven);
    hanoi_plan_free(plan);
}
END_TEST

static const char *const too_large[][3] = {{"4", "b20a", "21d"},
                                           {"5", "b13a", "14d"},
                                           {"26", "7a", "b6z"},
                                           {"26", "abcdefghi55z", "rstuvwxya55z"},
                                           {"ab,bc,cd,da", "64a", "64b"}};

START_TEST(one_disk_more_is_past_the_limit)
{
    const hanoi_rules *rules = rules_of(too_large[_i][0]);
    hanoi_state init = state_of(too_large[_i][1], rules);
    hanoi_state goal = state_of(too_large[_i][2], rules);
    hanoi_plan *plan;
    hanoi_move hint;
    assert_status(hanoi_plan_new(&init, &goal, &plan), HANOI_ERR_LIMIT);
    assert_status(hanoi_hint(&init, &goal, &hint), HANOI_ERR_LIMIT);
}
END_TEST

/* The distances that a second implementation of the four-peg search found. */
static const struct {
    const char *init, *goal;
    uint64_t moves;
} far_pairs[] = {
    {"b15a", "c15d", 159}, {"dbcddacabbaadcdd", "bacbcbacbccbacab", 80}, {"b16a", "c16d", 191}};

START_TEST(far_pairs_on_four_pegs)
{
    hanoi_state init = state_of(far_pairs[_i].init, rules_of("4"));
    hanoi_state goal = state_of(far_pairs[_i].goal, init.rules);
    uint64_t distance;
    if (init.disks > 16)
        assert_plan(&init, &goal, far_pairs[_i].moves);
    assert_ok(hanoi_distance(&init, &goal, &distance));
    ck_assert_uint_eq(distance, far_pairs[_i].moves);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, towers_take_the_published_numbers_of_moves, published);
    add_table_test(tests, the_search_matches_a_plain_one, searches);
    add_table_test(tests, known_plans_have_their_length_and_proof, known);
    add_table_test(tests, far_pairs_on_four_pegs, far_pairs);
    add_table_test(tests, one_disk_more_is_past_the_limit, too_large);
}
