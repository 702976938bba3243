/* Verdicts. */
#include "support.h"

static uint64_t distance_of(const hanoi_state *state, const hanoi_state *goal)
{
    uint64_t distance = UINT64_MAX;
    hanoi_distance(state, goal, &distance);
    return distance;
}

/* The plain referee: one distance after every move. */
static void referee_move(hanoi_verdict *v, const hanoi_state *goal, hanoi_move move)
{
    v->fault = hanoi_state_apply(&v->state, move);
    v->moves += v->fault == HANOI_OK;
    v->remaining = distance_of(&v->state, goal);
    if (!v->first_wasted && v->moves + v->remaining > v->shortest)
        v->first_wasted = v->moves;
    v->outcome = v->fault          ? HANOI_OUTCOME_ILLEGAL
                 : v->remaining    ? HANOI_OUTCOME_UNFINISHED
                 : v->first_wasted ? HANOI_OUTCOME_SOLVED
                                   : HANOI_OUTCOME_SHORTEST;
}

/* Mostly the best move; now and then any legal one, or any at all. */
static hanoi_move choose_move(const hanoi_state *state, const hanoi_state *goal, uint64_t slips,
                              uint64_t *seed)
{
    hanoi_move moves[10];
    uint64_t dice = next_random(seed) % slips;
    if (dice == 0)
        return (hanoi_move){(uint16_t)(next_random(seed) % (state->disks + 1) + 1),
                            (uint8_t)(next_random(seed) % 5), (uint8_t)(next_random(seed) % 5)};
    if (dice > 3 && hanoi_hint(state, goal, moves) == HANOI_OK)
        return moves[0];
    size_t count = hanoi_state_legal_moves(state, moves, 10);
    return moves[next_random(seed) % count];
}

static bool same_verdict(const hanoi_verdict *a, const hanoi_verdict *b)
{
    return a->outcome == b->outcome && a->fault == b->fault && a->moves == b->moves &&
           a->shortest == b->shortest && a->remaining == b->remaining &&
           a->first_wasted == b->first_wasted && hanoi_state_equal(&a->state, &b->state);
}

static const struct {
    const char *rules;
    unsigned disks, rounds;
    uint64_t slips; /* one move in so many is wild */
} walks[] = {{"3", 3, 400, 12},        {"3", 14, 12, 25000}, {"cyclic", 4, 200, 80},
             {"linear", 9, 12, 30000}, {"4", 5, 200, 30},    {"ab,bc,cd,da", 3, 200, 40},
             {"5", 5, 100, 20}};

START_TEST(random_walks_get_the_verdict_of_a_plain_referee)
{
    const hanoi_rules *rules = rules_of(walks[_i].rules);
    const hanoi_notation *notation = hanoi_notation_named("disk-arrow");
    uint64_t seed = 9;
    unsigned outcomes = 0;
    for (unsigned round = 0; round < walks[_i].rounds; round++) {
        hanoi_state init = some_state(rules, walks[_i].disks, &seed);
        hanoi_state goal = some_state(rules, walks[_i].disks, &seed);
        hanoi_verdict expected = {.state = init, .shortest = distance_of(&init, &goal)};
        hanoi_checker *checker;
        hanoi_writer *writer;
        text answer = {0};
        assert_ok(hanoi_checker_new_moves(&init, &goal, &checker));
        assert_ok(hanoi_writer_new(notation, append_text, &answer, &writer));
        do {
            hanoi_move move = choose_move(&expected.state, &goal, walks[_i].slips, &seed);
            referee_move(&expected, &goal, move);
            expect_pair(hanoi_checker_apply(checker, move) ==
                            (expected.fault ? HANOI_STOP : HANOI_OK),
                        &init, &goal);
            expect_pair(hanoi_writer_put(writer, move) == HANOI_OK, &init, &goal);
        } while (expected.outcome == HANOI_OUTCOME_UNFINISHED &&
                 next_random(&seed) % walks[_i].slips > 0);

        hanoi_verdict of_moves;
        hanoi_verdict of_text;
        assert_ok(hanoi_checker_finish(checker, &of_moves));
        assert_ok(hanoi_writer_finish(writer));
        assert_ok(hanoi_check_text(&init, &goal, notation, 0, answer.bytes, answer.size, &of_text));
        expect_pair(same_verdict(&of_moves, &expected) && same_verdict(&of_text, &expected), &init,
                    &goal);
        ck_assert_uint_eq(of_text.error.line, expected.fault ? expected.moves + 1 : 0);
        ck_assert_str_eq(of_text.error.cause, of_moves.error.cause);
        outcomes |= 1U << expected.outcome;
        hanoi_checker_free(checker);
        hanoi_writer_free(writer);
        free(answer.bytes);
    }
    ck_assert_msg(outcomes & (outcomes - 1), "the walks should not all end alike");
}
END_TEST

/* Rules, start, goal, an answer in `list`, and a part of its JSON. */
static const char *const answers[][5] = {
    {"3", "a", "c", "[[1, 0, 2]]",
     "{\"verdict\": \"shortest\", \"moves\": 1, \"state\": \"c\", \"shortest\": 1, \"remaining\": "
     "0, \"proven\": true, "
     "\"first_wasted\": null, \"fault\": null, \"line\": null, \"column\": null, \"found\": null, "
     "\"passed_over\": null}"},
    {"3", "aa", "ba", "[[1, 0, 1],\n [2, 0, 1], ...",
     "{\"verdict\": \"illegal\", \"moves\": 1, \"state\": \"ba\", \"shortest\": 1, \"remaining\": "
     "0, \"proven\": true, "
     "\"first_wasted\": null, \"fault\": \"onto-smaller\", \"line\": 2, \"column\": 2, \"found\": "
     "null, \"passed_over\": null}"},
    {"3", "a", "c", "[[1, 0, 2], [1, 2, 1], [1, 1, 2]]", "\"first_wasted\": 2"},
    {"3", "a", "c", "[[1, 0, 2], ..., [7, 7, 7]]", "\"unreadable\", \"moves\": 1"},
    {"3", "a", "c", "[[0, 0, 2]]", "no-such-disk"},
    {"3", "a", "c", "[[65537, 0, 2]]", "no-such-disk"},
    {"3", "a", "c", "[[0, 0, 258]]", "no-such-peg"},
    {"3", "", "", "[]", "\"shortest\", \"moves\": 0, \"state\": \"\""},
    {"3", "64a", "64c", "[[1, 0, 2]]",
     "\"remaining\": 18446744073709551615, \"proven\": true, \"first_wasted\": 1"},
    {"linear", "41a", "41c", "[[1, 0, 1]]",
     "\"shortest\": null, \"remaining\": null, \"proven\": true, \"first_wasted\": null"},
    {"cyclic", "63ca", "63cb", "[[64, 0, 1], [64, 1, 0]]", "forbidden"},
    {"cyclic", "63ca", "63cb", "[[1, 2, 0]]",
     "\"shortest\": 1, \"remaining\": 3, \"proven\": true, \"first_wasted\": 1"},
    {"ab,ba,bc,ca", "63ca", "63ca", "[[64, 0, 1], [64, 1, 0]]", "\"solved\""},
    {"cyclic", "63ca", "63ca", "[[64, 0, 1]]",
     "\"remaining\": null, \"proven\": true, \"first_wasted\": 1"},
    {"cyclic", "63ca", "a62ca", "[[64, 0, 1]]",
     "\"shortest\": 1, \"remaining\": null, \"proven\": true, \"first_wasted\": 1"},
    {"5", "b29a", "30e", "[]", "\"shortest\": 270, \"remaining\": 270, \"proven\": false"},
    {"4", "63ab", "63ac", "[[64, 1, 2]]", "\"shortest\", \"moves\": 1"},
    {"4", "b29a", "30d", "[[1, 1, 2], [3, 0, 1]]", "\"illegal\", \"moves\": 1"},
    {"4", "ab28c", "ba28d", "[[1, 0, 3]]", "\"shortest\": null, \"remaining\": null"},
    {"4", "30a", "30d", "[[1, 0, 1], [2, 0, 2]]", "\"shortest\": 1025, \"remaining\": 1023"},
    {"4", "30a", "30d",
     "[[1, 0, 1], [2, 0, 2], [3, 0, 3], [1, 1, 3], [2, 2, 1], [4, 0, 2], [2, 1, 0], [1, 3, 2], [3, "
     "3, 1]]",
     "\"shortest\": 1025, \"remaining\": null, \"proven\": true"},
    {"5", "aa", "ee", "[[1, 0, 1], [2, 0, 4], [1, 1, 4]]",
     "\"shortest\": 3, \"remaining\": 0, \"proven\": true"},
    {"5", "2e9a", "11e", "[[1, 4, 1], [2, 4, 0], [1, 1, 0]]",
     "\"shortest\": 36, \"remaining\": 39, \"proven\": false"},
    {"5", "b10a", "11e", "[]", "\"shortest\": 38, \"remaining\": 38, \"proven\": true"},
    {"5", "30a", "30e", "[[1, 0, 1]]", "\"shortest\": 271, \"remaining\": 270, \"proven\": false"},
};

START_TEST(verdicts_are_written_as_json)
{
    const char *const *row = answers[_i];
    hanoi_state init = state_of(row[1], rules_of(row[0]));
    hanoi_state goal = state_of(row[2], init.rules);
    hanoi_verdict verdict;
    char json[HANOI_VERDICT_TEXT_SIZE];
    assert_ok(hanoi_check_text(&init, &goal, hanoi_notation_named("list"), 0, row[3],
                               strlen(row[3]), &verdict));
    ck_assert_int_lt(hanoi_verdict_format(&verdict, json, sizeof json), sizeof json);
    ck_assert_msg(strstr(json, row[4]), "%s", json);
}
END_TEST

/* Rules, start, goal, an answer, and its verdict in words. */
static const char *const sentences[][5] = {
    {"3", "a", "c", "a->c", "Solved in 1 move, the fewest possible."},
    {"3", "a", "c", "a->b b->c",
     "Solved in 2 moves, but it can be done in 1 move; move 1 was the first to be wasted."},
    {"3", "2a", "2c", "a->b",
     "Not finished after 1 move: reaching the goal takes another 2 moves."},
    {"3", "2a", "2c", "a->c a->b c->b",
     "Not finished after 3 moves: reaching the goal takes another 3 moves; move 1 was the first to "
     "be wasted. The whole tower stands on the 2nd peg, which is not the goal."},
    {"linear", "41a", "41c", "", "Not finished after 0 moves."},
    {"3", "2a", "2c", "a->b\n a->b",
     "Against the rules at line 2, column 2: move 2 is illegal: a disk cannot lie on a smaller one "
     "(disk 2 on disk 1)."},
    {"3", "a", "c", "a->?", "Unreadable at line 1, column 4: expected a peg, found \"?\"."},
};

START_TEST(verdicts_are_written_as_sentences)
{
    const char *const *row = sentences[_i];
    hanoi_state init = state_of(row[1], rules_of(row[0]));
    hanoi_state goal = state_of(row[2], init.rules);
    hanoi_verdict verdict;
    char sentence[HANOI_VERDICT_TEXT_SIZE];
    assert_ok(hanoi_check_text(&init, &goal, hanoi_notation_named("arrow"), 0, row[3],
                               strlen(row[3]), &verdict));
    ck_assert_int_eq(hanoi_verdict_describe(&verdict, sentence, sizeof sentence),
                     (int)strlen(row[4]));
    ck_assert_str_eq(sentence, row[4]);
    ck_assert_int_eq(hanoi_verdict_describe(&verdict, NULL, 1), -1);
    ck_assert_int_eq(hanoi_verdict_describe(NULL, NULL, 0), -1);
}
END_TEST

/* The fast path hands over moves in runs, which batches of the waste finder cut in two. */
START_TEST(waste_is_found_late_in_clean_text)
{
    hanoi_plan *plan = plan_of("14a", "14c", NULL);
    text answer = {0};
    const hanoi_notation *arrow = hanoi_notation_named("arrow");
    uint64_t kept = 8192 + 2 * (uint64_t)_i; /* disk 1 moves next: twice where once would do */
    hanoi_move next;
    hanoi_plan_read(plan, kept, &next, 1);
    char detour[] = "? -> ?\n? -> ?\n";
    detour[0] = (char)('a' + next.from);
    detour[5] = detour[7] = (char)('a' + 3 - next.from - next.to);
    detour[12] = (char)('a' + next.to);
    assert_ok(hanoi_plan_write_slice(plan, 0, kept, arrow, append_text, &answer));
    append_text(detour, strlen(detour), &answer);
    assert_ok(hanoi_plan_write_slice(plan, kept + 1, UINT64_MAX, arrow, append_text, &answer));
    hanoi_state ends[] = {state_of("14a", NULL), state_of("14c", NULL)};
    hanoi_verdict verdict;
    assert_ok(hanoi_check_text(&ends[0], &ends[1], arrow, 0, answer.bytes, answer.size, &verdict));
    ck_assert_uint_eq(verdict.first_wasted, kept + 1);
    free(answer.bytes);
    hanoi_plan_free(plan);
}
END_TEST

/* A draft that is longer than a batch must leave nothing behind in the waste finder. */
START_TEST(waste_is_counted_from_the_start_of_the_answer)
{
    hanoi_plan *plan = plan_of("13a", "13c", NULL);
    const hanoi_notation *list = hanoi_notation_named("list");
    text reply = text_of(plan, list);
    append_text("[[1, 0, 1]]", 11, &reply);
    hanoi_state ends[] = {state_of("13a", NULL), state_of("13c", NULL)};
    hanoi_verdict v;
    assert_ok(hanoi_check_text(&ends[0], &ends[1], list, HANOI_READ_FIND_LAST, reply.bytes,
                               reply.size, &v));
    ck_assert_uint_eq(v.first_wasted, 1);
    char sentence[HANOI_VERDICT_TEXT_SIZE];
    hanoi_verdict_describe(&v, sentence, sizeof sentence);
    ck_assert_str_eq(
        strchr(sentence, '.'),
        ". The judged moves start at line 2, and leave out 8191 moves elsewhere in the text.");
    free(reply.bytes);
    hanoi_plan_free(plan);
}
END_TEST

START_TEST(waste_is_found_late_in_a_plan_too_large_to_search)
{
    hanoi_state init = state_of("64a", rules_of("4"));
    hanoi_state goal = state_of("64d", init.rules);
    hanoi_plan *plan = hanoi_plan_between(&init, &goal);
    hanoi_checker *checker;
    assert_ok(hanoi_checker_new_moves(&init, &goal, &checker));
    hanoi_move move;
    for (uint64_t i = 0; hanoi_plan_read(plan, i, &move, 1); i++)
        hanoi_checker_move(checker, move.from, move.to);
    assert_ok(hanoi_checker_move(checker, 3, 0));
    hanoi_verdict verdict;
    assert_ok(hanoi_checker_finish(checker, &verdict));
    ck_assert_uint_eq(verdict.first_wasted, 18434);
    hanoi_checker_free(checker);
    hanoi_plan_free(plan);
}
END_TEST

START_TEST(a_stray_tower_is_named_by_its_place)
{
    static const char *const places[][2] = {
        {"c", " 3rd "}, {"d", " 4th "}, {"k", " 11th "}, {"u", " 21st "}};
    hanoi_verdict v = {.outcome = HANOI_OUTCOME_UNFINISHED, .moves = 1};
    v.state = state_of(places[_i][0], rules_of("26"));
    char sentence[HANOI_VERDICT_TEXT_SIZE];
    hanoi_verdict_describe(&v, sentence, sizeof sentence);
    ck_assert_msg(strstr(sentence, places[_i][1]), "%s", sentence);
}
END_TEST

START_TEST(distances_can_be_skipped)
{
    hanoi_state init = state_of("2a", NULL);
    hanoi_state goal = state_of("2c", NULL);
    hanoi_verdict verdict;
    assert_ok(hanoi_check_text(&init, &goal, hanoi_notation_named("arrow"),
                               HANOI_CHECK_NO_DISTANCES, "a->b a->c b->c", 14, &verdict));
    ck_assert_int_eq(verdict.outcome, HANOI_OUTCOME_SOLVED);
    ck_assert(!verdict.has_shortest && !verdict.has_remaining && verdict.moves == 3);
}
END_TEST

START_TEST(a_verdict_outlasts_the_memory_of_its_goal)
{
    hanoi_state init = state_of("b11a", rules_of("4"));
    hanoi_state end = state_of("c11d", init.rules);
    hanoi_goal *goal;
    assert_ok(hanoi_goal_new(&end, &goal));
    for (int has_memory = 0; has_memory < 2; has_memory++) {
        hanoi_checker *checker;
        hanoi_verdict verdict;
        hanoi_goal_set_memory(goal, has_memory ? 100000000 : 1000);
        assert_ok(hanoi_checker_new_for_goal(&init, goal, NULL, 0, &checker));
        assert_ok(hanoi_checker_move(checker, 1, 2));
        assert_status(hanoi_checker_move(checker, 0, 2), HANOI_STOP);
        assert_ok(hanoi_checker_finish(checker, &verdict));
        hanoi_checker_free(checker);
        assert_status(verdict.fault, HANOI_ERR_ONTO_SMALLER);
        ck_assert(verdict.has_shortest == has_memory && verdict.has_remaining == has_memory);
    }
    hanoi_goal_free(goal);
}
END_TEST

START_TEST(judging_ends_at_the_first_fault)
{
    hanoi_state init = hanoi_tower(1, HANOI_A);
    hanoi_checker *checker;
    assert_ok(hanoi_checker_new_moves(&init, &init, &checker));
    assert_status(_i == 0 ? hanoi_checker_apply(checker, (hanoi_move){0, 0, 1})
                          : hanoi_checker_move(checker, _i == 1 ? 256 : 0, _i == 1 ? 1 : 257),
                  HANOI_STOP);
    assert_status(hanoi_checker_move(checker, 0, 1), HANOI_STOP);
    for (int again = 0; again < 2; again++) {
        hanoi_verdict verdict;
        assert_ok(hanoi_checker_finish(checker, &verdict));
        assert_status(verdict.fault, _i == 0 ? HANOI_ERR_NO_SUCH_DISK : HANOI_ERR_NO_SUCH_PEG);
        ck_assert_uint_eq(verdict.moves, 0);
    }
    hanoi_checker_free(checker);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stray_tower_is_named_by_its_place, 0, 4);
    add_table_test(tests, random_walks_get_the_verdict_of_a_plain_referee, walks);
    add_table_test(tests, verdicts_are_written_as_json, answers);
    add_table_test(tests, verdicts_are_written_as_sentences, sentences);
    tcase_add_loop_test(tests, waste_is_found_late_in_clean_text, 0, 3);
    tcase_add_test(tests, waste_is_found_late_in_a_plan_too_large_to_search);
    tcase_add_test(tests, waste_is_counted_from_the_start_of_the_answer);
    tcase_add_test(tests, distances_can_be_skipped);
    tcase_add_test(tests, a_verdict_outlasts_the_memory_of_its_goal);
    tcase_add_loop_test(tests, judging_ends_at_the_first_fault, 0, 3);
}
