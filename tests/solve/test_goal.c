/* One goal, many questions: the searches and short cuts behind it, against a plain search. */
#include "support.h"

/* Follows hints to the goal, with a detour now and then. */
static void play(hanoi_goal *goal, hanoi_state state, const hanoi_state *end,
                 const uint32_t *distance, uint64_t *seed)
{
    for (int detours = 3; !hanoi_state_equal(&state, end);) {
        hanoi_move moves[MOST_HINTS];
        size_t count;
        expect_pair(has_distance(goal, &state, distance[number_of(&state)]) &&
                        hanoi_goal_hints(goal, &state, moves, 1, &count) == HANOI_OK &&
                        count == 1 && gains(state, moves[0], distance),
                    &state, end);
        if (next_random(seed) % 8 == 0 && detours-- > 0)
            count = hanoi_state_legal_moves(&state, moves, MOST_HINTS);
        hanoi_state_apply(&state, moves[next_random(seed) % count]);
    }
}

static void expect_answers(const hanoi_state *end, int questions, uint64_t *seed)
{
    uint32_t *distance = distances_to(*end);
    hanoi_goal *goal = goal_of(end);
    for (int i = 0; i < questions; i++) {
        /* Some disks are in place, so that one goal meets puzzles of many sizes. */
        hanoi_state state = some_state(end->rules, end->disks, seed);
        size_t placed = i % 2 ? next_random(seed) % (end->disks + 1) : 0;
        memcpy(state.peg + end->disks - placed, end->peg + end->disks - placed, placed);
        expect_pair(has_hints(goal, &state, distance), &state, end);
        play(goal, state, end, distance, seed);
    }
    hanoi_goal_free(goal);
    free(distance);
}

/* Where two moves are as good, the order of the legal moves must not decide. */
START_TEST(on_three_pegs_the_first_hint_is_that_of_hanoi_hint)
{
    const hanoi_rules *rules = three_peg_rules(_i);
    size_t states = state_count(rules, 3);
    for (size_t to = 0; to < states; to++) {
        hanoi_state end = state_numbered(rules, 3, to);
        hanoi_goal *goal = goal_of(&end);
        for (size_t from = 0; from < states; from++) {
            hanoi_state state = state_numbered(rules, 3, from);
            hanoi_move first;
            hanoi_move hint;
            size_t count;
            expect_pair(from == to ||
                            (hanoi_goal_hints(goal, &state, &first, 1, &count) == HANOI_OK &&
                             hanoi_hint(&state, &end, &hint) == HANOI_OK && same_move(first, hint)),
                        &state, &end);
        }
        hanoi_goal_free(goal);
    }
}
END_TEST

START_TEST(all_arcs_on_four_pegs_match_a_plain_search)
{
    uint64_t seed = 13;
    int playable = 0;
    for (unsigned subset = 0; subset < 4096; subset++) {
        hanoi_arc arcs[12];
        size_t count = 0;
        for (uint8_t i = 0; i < 12; i++)
            if (subset >> i & 1)
                arcs[count++] = (hanoi_arc){i / 3, (uint8_t)((i / 3 + 1 + i % 3) % 4)};
        hanoi_rules *rules;
        if (hanoi_rules_new(4, arcs, count, &rules) != HANOI_OK)
            continue;
        hanoi_state end = some_state(rules, 1 + subset % 5, &seed);
        expect_answers(&end, 1, &seed);
        hanoi_rules_free(rules);
        playable++;
    }
    ck_assert_int_eq(playable, 1606); /* A003030 in the OEIS, with labels */
}
END_TEST

static const struct {
    const char *rules, *goal;
} games[] = {{"3", "abcabca"},
             {"cyclic", "5b"},
             {"ab,ac,ba,bc,ca", "cabba"},
             {"4", "9d"},
             {"4", "cadbbdacd"},
             {"ab,bc,cd,da", "abcdabcd"},
             {"ab,ba,bc,cb,cd,dc", "8d"},
             {"ab,ba,ac,ca,ad,da", "dabcdcba"},
             {"5", "6e"},
             {"6", "fabca"},
             {"ab,bc,cd,de,ea,ca,bd", "edcba"}};

START_TEST(games_match_a_plain_search)
{
    uint64_t seed = 14;
    hanoi_state end = state_of(games[_i].goal, rules_of(games[_i].rules));
    expect_answers(&end, 8, &seed);
}
END_TEST

/* With no memory, only what is near or on a tower's way can be answered. */
static const char *const towers[][2] = {
    {"4", "7d"}, {"4", "5dab"}, {"5", "6a"}, {"6", "5b"}, {"ab,bc,cd,de,ea", "abcde"}};

START_TEST(answers_that_need_no_memory_are_right)
{
    hanoi_state end = state_of(towers[_i][1], rules_of(towers[_i][0]));
    uint32_t *distance = distances_to(end);
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal_set_memory(goal, 0);
    for (size_t i = 0; i < state_count(end.rules, end.disks); i++) {
        hanoi_state state = state_numbered(end.rules, end.disks, i);
        uint64_t moves;
        hanoi_status status = hanoi_goal_distance(goal, &state, &moves);
        expect_pair(status == HANOI_OK ? moves == distance[i]
                                       : status == HANOI_ERR_LIMIT && distance[i] > 8,
                    &state, &end);
    }
    hanoi_goal_free(goal);
    free(distance);
}
END_TEST

START_TEST(a_tower_has_hints_all_the_way_with_no_search)
{
    static const char *const pegs[] = {"4", "5", "9", "26"};
    hanoi_state state = state_of(_i == 0 ? "30a" : "64a", rules_of(pegs[_i]));
    hanoi_state end = state_of(_i == 0 ? "30c" : "64c", state.rules);
    hanoi_plan *plan = hanoi_plan_between(&state, &end);
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal_set_memory(goal, 0);
    uint64_t length = hanoi_plan_length(plan);
    for (uint64_t made = 0; made < length; made++) {
        hanoi_state on_plan;
        hanoi_move hint;
        size_t count;
        hanoi_plan_state_at(plan, made, &on_plan);
        expect_pair(has_distance(goal, &on_plan, length - made), &on_plan, &end);
        expect_pair(_i == 3 || (hanoi_goal_hints(goal, &state, &hint, 1, &count) == HANOI_OK &&
                                hanoi_state_apply(&state, hint) == HANOI_OK),
                    &state, &end);
    }
    ck_assert(_i == 3 || hanoi_state_equal(&state, &end));
    hanoi_goal_free(goal);
    hanoi_plan_free(plan);
}
END_TEST

static const char *const long_searches[][3] = {
    {"4", "b13a", "c13d"}, {"ab,bc,cd,da", "11a", "11d"}, {"5", "b10a", "c10e"}};

typedef struct watch {
    int calls, patience;
    uint64_t depth, bytes;
} watch;

static hanoi_status run_out_of_patience(uint64_t depth, uint64_t bytes, void *user)
{
    watch *seen = user;
    seen->depth = depth > seen->depth ? depth : seen->depth;
    seen->bytes = bytes > seen->bytes ? bytes : seen->bytes;
    return seen->calls++ == seen->patience ? HANOI_USER_FIRST : HANOI_OK;
}

START_TEST(a_goal_works_after_a_stop_or_a_refusal)
{
    hanoi_state init = state_of(long_searches[_i][1], rules_of(long_searches[_i][0]));
    hanoi_state end = state_of(long_searches[_i][2], init.rules);
    uint64_t expected;
    uint64_t moves = 0;
    watch whole = {.patience = -1};
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal_set_progress(goal, run_out_of_patience, &whole);
    assert_ok(hanoi_goal_distance(goal, &init, &expected));
    hanoi_goal_free(goal);
    ck_assert(whole.calls > 3 && whole.depth > 8 && whole.depth < expected);

    watch seen;
    for (int patience = 0; patience < whole.calls; patience += 1 + whole.calls / 8) {
        seen = (watch){.patience = patience};
        goal = goal_of(&end);
        hanoi_goal_set_progress(goal, run_out_of_patience, &seen);
        assert_status(hanoi_goal_distance(goal, &init, &moves), HANOI_USER_FIRST);
        ck_assert(moves == 0 && seen.calls == patience + 1);
        ck_assert(has_distance(goal, &init, expected));
        hanoi_goal_free(goal);
    }

    goal = goal_of(&end);
    hanoi_goal_set_progress(goal, run_out_of_patience, &seen);
    for (uint64_t cap = 1; cap < whole.bytes; cap *= 3) {
        seen = (watch){.patience = -1};
        hanoi_goal_set_memory(goal, cap);
        assert_status(hanoi_goal_distance(goal, &init, &moves), HANOI_ERR_LIMIT);
        ck_assert_uint_le(seen.bytes, cap);
    }
    hanoi_goal_set_memory(goal, 2 * whole.bytes);
    ck_assert(has_distance(goal, &init, expected));
    hanoi_goal_free(goal);
}
END_TEST

START_TEST(the_short_search_tells_how_deep_it_has_looked)
{
    hanoi_state init = state_of("cccbaab", rules_of("26"));
    hanoi_state end = state_of("ccbbaac", init.rules);
    hanoi_goal *goal = goal_of(&end);
    watch seen = {.patience = -1};
    uint64_t moves;
    hanoi_goal_set_progress(goal, run_out_of_patience, &seen);
    assert_status(hanoi_goal_distance(goal, &init, &moves), HANOI_ERR_LIMIT);
    ck_assert_uint_eq(seen.depth, 7);
    hanoi_goal_free(goal);
}
END_TEST

/* The largest disk moves, and a tower of four takes its nine moves above the rest. */
START_TEST(twenty_disks_are_searched)
{
    hanoi_state init = state_of("4d15ba", rules_of("4"));
    hanoi_state end = state_of("4c15bc", init.rules);
    hanoi_goal *goal = goal_of(&end);
    ck_assert(has_distance(goal, &init, 10));
    hanoi_goal_free(goal);
}
END_TEST

/* The smallest disk wanders, so the last state and those before it each need a search. */
static hanoi_verdict judge_a_detour(watch *seen)
{
    hanoi_state state = state_of("b10a", rules_of("5"));
    hanoi_state end = state_of("c10e", state.rules);
    hanoi_goal *goal = goal_of(&end);
    hanoi_checker *checker;
    hanoi_verdict verdict;
    assert_ok(hanoi_checker_new_for_goal(&state, goal, NULL, 0, &checker));
    for (const char *peg = "babdeba"; peg[1]; peg++)
        assert_ok(hanoi_checker_move(checker, (unsigned)peg[0] - 'a', (unsigned)peg[1] - 'a'));
    hanoi_goal_set_progress(goal, run_out_of_patience, seen);
    assert_ok(hanoi_checker_finish(checker, &verdict));
    hanoi_checker_free(checker);
    hanoi_goal_free(goal);
    return verdict;
}

START_TEST(a_checker_searches_no_more_after_a_stop)
{
    watch whole = {.patience = -1};
    ck_assert_uint_eq(judge_a_detour(&whole).first_wasted, 1);
    for (int part = 0; part < 3; part++) {
        watch seen = {.patience = part * whole.calls / 3};
        hanoi_verdict verdict = judge_a_detour(&seen);
        ck_assert_int_eq(seen.calls, seen.patience + 1);
        ck_assert(verdict.outcome == HANOI_OUTCOME_UNFINISHED && verdict.has_shortest);
        ck_assert_uint_eq(verdict.first_wasted, 0);
    }
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    hanoi_state state = state_of("41a", rules_of("linear"));
    hanoi_state end = state_of("41c", state.rules);
    hanoi_state other = state_of("41a", NULL);
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal *none = goal;
    hanoi_checker *checker;
    hanoi_plan *plan = (hanoi_plan *)goal;
    hanoi_move move;
    uint64_t moves;
    size_t count;
    assert_status(hanoi_goal_distance(goal, &state, &moves), HANOI_ERR_OVERFLOW);
    const hanoi_status refused[] = {
        hanoi_goal_new(NULL, &none),
        hanoi_goal_new(&end, NULL),
        hanoi_goal_distance(NULL, &end, &moves),
        hanoi_goal_distance(goal, &other, &moves),
        hanoi_goal_distance(goal, &end, NULL),
        hanoi_goal_hints(NULL, &end, &move, 1, &count),
        hanoi_goal_hints(goal, NULL, &move, 1, &count),
        hanoi_goal_hints(goal, &end, NULL, 1, &count),
        hanoi_goal_hints(goal, &end, &move, 1, NULL),
        hanoi_goal_hints(goal, &end, &move, 0, &count),
        hanoi_goal_plan(NULL, &end, &plan),
        hanoi_goal_plan(goal, &other, &plan),
        hanoi_goal_plan(goal, &end, NULL),
        hanoi_goal_random_start(NULL, 1, 1, &other),
        hanoi_goal_random_start(goal, 1, 1, NULL),
        hanoi_checker_new_for_goal(&other, goal, NULL, 0, &checker),
        hanoi_checker_new_for_goal(&end, NULL, NULL, 0, &checker),
        hanoi_checker_new_for_goal(&end, goal, NULL, HANOI_READ_STRICT, &checker)};
    for (int i = 0; i < COUNT_OF(refused); i++)
        expect(refused[i] == HANOI_ERR_ARGUMENT, "call %d", i);
    ck_assert(!none && !checker && !plan);
    hanoi_goal_set_memory(NULL, 0);
    hanoi_goal_set_progress(NULL, NULL, NULL);
    hanoi_goal_free(NULL);
    hanoi_goal_free(goal);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, all_arcs_on_four_pegs_match_a_plain_search);
    tcase_add_loop_test(tests, on_three_pegs_the_first_hint_is_that_of_hanoi_hint, 0,
                        THREE_PEG_RULE_SETS);
    add_table_test(tests, games_match_a_plain_search, games);
    add_table_test(tests, answers_that_need_no_memory_are_right, towers);
    tcase_add_loop_test(tests, a_tower_has_hints_all_the_way_with_no_search, 0, 4);
    add_table_test(tests, a_goal_works_after_a_stop_or_a_refusal, long_searches);
    tcase_add_test(tests, the_short_search_tells_how_deep_it_has_looked);
    tcase_add_test(tests, twenty_disks_are_searched);
    tcase_add_test(tests, a_checker_searches_no_more_after_a_stop);
    tcase_add_test(tests, bad_arguments_are_refused);
}
