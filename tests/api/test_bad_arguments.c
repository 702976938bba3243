/* Every public function, with NULL and with values just out of range. */
#include "support.h"

#include <stdio.h>

#define assert_refused(call) assert_status(call, HANOI_ERR_ARGUMENT)

static const hanoi_state good = {.disks = 2};
static const hanoi_move first_move = {1, HANOI_A, HANOI_B};

static hanoi_status ignore_move(hanoi_move move, void *user)
{
    (void)move, (void)user;
    return HANOI_OK;
}

static void assert_pair_refused(const hanoi_state *a, const hanoi_state *b)
{
    hanoi_plan *plan = (hanoi_plan *)&plan; /* not NULL, to see that it becomes so */
    hanoi_checker *checker = (hanoi_checker *)&checker;
    uint64_t distance;
    hanoi_move move;
    hanoi_verdict verdict;
    ck_assert(!hanoi_state_equal(a, b));
    ck_assert_ptr_null(hanoi_plan_between(a, b));
    assert_refused(hanoi_plan_new(a, b, &plan));
    assert_refused(hanoi_distance(a, b, &distance));
    assert_refused(hanoi_hint(a, b, &move));
    assert_refused(hanoi_checker_new_moves(a, b, &checker));
    assert_refused(hanoi_check_text(a, b, hanoi_notation_named("arrow"), 0, "", 0, &verdict));
    ck_assert(!plan && !checker);
}

START_TEST(every_call_refuses_a_bad_state)
{
    hanoi_state states[] = {hanoi_tower(65, 0),
                            hanoi_tower(0, 26),
                            hanoi_tower(2, 256),
                            hanoi_tower(2, 3),
                            {.disks = 64, .peg = {[63] = 3}}};
    hanoi_state *bad = _i < COUNT_OF(states) ? &states[_i] : NULL;
    hanoi_state state;
    assert_refused(hanoi_state_apply(bad, first_move));
    assert_refused(hanoi_state_move(bad, 0, 1, NULL));
    assert_refused(hanoi_random_start(bad, 0, 0, &state));
    ck_assert_uint_eq(hanoi_state_top(bad, 0), 0);
    ck_assert_uint_eq(hanoi_state_legal_moves(bad, NULL, 0), 0);
    ck_assert_int_eq(hanoi_state_format(bad, HANOI_FORM_LETTERS, NULL, 0), -1);
    ck_assert_int_eq(hanoi_state_draw(bad, NULL, NULL, 0), -1);
    assert_pair_refused(bad, bad);
    assert_pair_refused(bad, &good);
    assert_pair_refused(&good, bad);
}
END_TEST

START_TEST(states_and_rules)
{
    hanoi_state state = state_of("aaa", NULL);
    assert_pair_refused(&good, &state);
    state = state_of("aa", rules_of("4"));
    assert_pair_refused(&good, &state);
    assert_refused(hanoi_random_start(&good, 0, 0, NULL));
    assert_refused(hanoi_random_state(NULL, 65, 0, &state));
    assert_refused(hanoi_random_state(NULL, 64, 0, NULL));

    hanoi_error error;
    assert_refused(hanoi_state_parse("a", NULL, NULL, NULL));
    assert_refused(hanoi_state_parse(NULL, NULL, &state, &error));
    ck_assert_uint_eq(error.line, 0);
    ck_assert_int_eq(hanoi_state_format(&good, 2, NULL, 0), -1);
    ck_assert_int_eq(hanoi_state_format(&good, HANOI_FORM_STACKS, NULL, 1), -1);
    ck_assert_int_eq(hanoi_state_draw(&good, NULL, NULL, 1), -1);
    ck_assert_int_eq(hanoi_state_draw(&good, "a b", NULL, 0), -1);
    ck_assert_int_eq(hanoi_state_draw(&good, "a b b", NULL, 0), -1);

    hanoi_rules *rules;
    assert_refused(hanoi_rules_new(3, NULL, 0, NULL));
    assert_refused(hanoi_rules_new(27, NULL, 0, &rules));
    assert_refused(hanoi_rules_new(3, &(hanoi_arc){3, 0}, 1, &rules));
    assert_refused(hanoi_rules_new(3, &(hanoi_arc){0, 3}, 1, &rules));
    assert_refused(hanoi_rules_new(3, &(hanoi_arc){1, 1}, 1, &rules));
    assert_refused(hanoi_rules_parse(NULL, &rules));
    assert_refused(hanoi_rules_parse("4", NULL));
    hanoi_rules_free(NULL);
    ck_assert(hanoi_rules_pegs(NULL) == 3 && hanoi_rules_allows(NULL, 2, 0) &&
              !hanoi_rules_allows(NULL, 0, 32));
}
END_TEST

START_TEST(iterators_and_the_recursion)
{
    static const unsigned towers[][3] = {{65, 0, 1}, {1, 3, 1}, {1, 0, 3}};
    hanoi_iter iter;
    hanoi_move move;
    for (int i = 0; i < COUNT_OF(towers); i++) {
        assert_ok(hanoi_iter_init(&iter, 64, 0, 1));
        ck_assert(!hanoi_iter_next(&iter, NULL) && hanoi_iter_next(&iter, &move));
        assert_refused(hanoi_iter_init(&iter, towers[i][0], towers[i][1], towers[i][2]));
        ck_assert(!hanoi_iter_next(&iter, &move));
        assert_refused(
            hanoi_enumerate(towers[i][0], towers[i][1], towers[i][2], ignore_move, NULL));
    }
    assert_refused(hanoi_enumerate(1, 0, 1, NULL, NULL));
    assert_refused(hanoi_enumerate_runs(1, 0, 1, NULL, NULL));
    assert_refused(hanoi_iter_init(NULL, 1, 0, 1));
    assert_refused(hanoi_iter_init_plan(&iter, NULL, 0));
    ck_assert(!hanoi_iter_next(&iter, &move) && !hanoi_iter_next(NULL, &move) &&
              !hanoi_iter_refill(NULL));
}
END_TEST

START_TEST(plans_and_writers)
{
    const hanoi_notation *arrow = hanoi_notation_named("arrow");
    hanoi_plan *plan = plan_of("aa", "cc", NULL);
    hanoi_state state;
    hanoi_move move;
    assert_refused(hanoi_plan_new(&good, &good, NULL));
    assert_refused(hanoi_distance(&good, &good, NULL));
    assert_refused(hanoi_hint(&good, &good, NULL));
    assert_refused(hanoi_iter_init_plan(NULL, plan, 0));
    assert_refused(hanoi_plan_state_at(NULL, 0, &state));
    assert_refused(hanoi_plan_state_at(plan, 0, NULL));
    assert_refused(hanoi_plan_state_at(plan, 4, &state));
    ck_assert(!hanoi_plan_length(NULL) && !hanoi_plan_is_proven(NULL));
    ck_assert(!hanoi_plan_read(NULL, 0, &move, 1) && !hanoi_plan_read(plan, 0, NULL, 1) &&
              !hanoi_plan_read(plan, 3, &move, 1));
    assert_refused(hanoi_plan_write(NULL, arrow, hanoi_sink_file, stdout));
    assert_refused(hanoi_plan_write(plan, NULL, hanoi_sink_file, stdout));
    assert_refused(hanoi_plan_write_slice(plan, 0, 1, arrow, NULL, stdout));
    assert_refused(hanoi_plan_write(plan, arrow, hanoi_sink_file, NULL));
    assert_refused(hanoi_sink_file(NULL, 1, stdout));
    ck_assert(!hanoi_notation_named(NULL) && !hanoi_notation_named("arrows"));
    hanoi_plan_free(plan);
    hanoi_plan_free(NULL);

    hanoi_writer *writer;
    assert_refused(hanoi_writer_new(NULL, hanoi_sink_file, stdout, &writer));
    assert_refused(hanoi_writer_new(arrow, NULL, stdout, &writer));
    assert_refused(hanoi_writer_new(arrow, hanoi_sink_file, stdout, NULL));
    assert_refused(hanoi_writer_put(NULL, first_move));
    assert_refused(hanoi_writer_put_run(NULL, &first_move, 1));
    assert_refused(hanoi_writer_finish(NULL));
    hanoi_writer_free(NULL);
}
END_TEST

START_TEST(readers)
{
    const hanoi_notation *arrow = hanoi_notation_named("arrow");
    hanoi_reader *reader;
    assert_refused(hanoi_reader_new(NULL, 0, ignore_move, NULL, &reader));
    assert_refused(hanoi_reader_new(arrow, 2, ignore_move, NULL, &reader));
    assert_refused(hanoi_reader_new(arrow, 0, NULL, NULL, &reader));
    assert_refused(hanoi_reader_new(arrow, 0, ignore_move, NULL, NULL));
    assert_refused(hanoi_reader_feed(NULL, "", 0));
    assert_refused(hanoi_reader_finish(NULL));
    ck_assert_ptr_null(hanoi_reader_error(NULL));
    hanoi_reader_free(NULL);

    assert_ok(hanoi_reader_new(arrow, 0, ignore_move, NULL, &reader));
    assert_refused(hanoi_reader_feed(reader, NULL, 1));
    assert_ok(hanoi_reader_feed(reader, NULL, 0));
    assert_ok(hanoi_reader_finish(reader));
    assert_refused(hanoi_reader_feed(reader, " ", 1));
    hanoi_reader_free(reader);
}
END_TEST

START_TEST(checkers)
{
    const hanoi_notation *arrow = hanoi_notation_named("arrow");
    hanoi_verdict verdict = {0};
    hanoi_checker *of_moves;
    hanoi_checker *of_text;
    ck_assert_int_eq(hanoi_verdict_format(NULL, NULL, 0), -1);
    ck_assert_int_eq(hanoi_verdict_format(&verdict, NULL, 0), -1);
    assert_refused(hanoi_check_text(&good, &good, NULL, 0, "", 0, &verdict));
    assert_refused(hanoi_check_text(&good, &good, arrow, 0, NULL, 1, &verdict));
    assert_refused(hanoi_check_text(&good, &good, arrow, 0, "", 0, NULL));
    assert_refused(hanoi_checker_new_moves(&good, &good, NULL));
    assert_refused(hanoi_checker_new(&good, &good, NULL, 0, &of_text));
    assert_refused(hanoi_checker_apply(NULL, first_move));
    assert_refused(hanoi_checker_move(NULL, 0, 1));
    assert_refused(hanoi_checker_feed(NULL, "", 0));
    assert_refused(hanoi_checker_finish(NULL, &verdict));
    hanoi_checker_free(NULL);

    assert_ok(hanoi_checker_new_moves(&good, &good, &of_moves));
    assert_ok(hanoi_checker_new(&good, &good, arrow, 0, &of_text));
    assert_refused(hanoi_checker_feed(of_moves, "", 0));
    assert_refused(hanoi_checker_apply(of_text, first_move));
    assert_ok(hanoi_checker_finish(of_moves, &verdict));
    assert_ok(hanoi_checker_finish(of_text, &verdict));
    assert_refused(hanoi_checker_apply(of_moves, first_move));
    assert_refused(hanoi_checker_feed(of_text, "", 0));
    hanoi_checker_free(of_moves);
    hanoi_checker_free(of_text);

    ck_assert_int_eq(hanoi_verdict_format(&verdict, NULL, 1), -1);
    verdict.state.disks = 65;
    ck_assert_int_eq(hanoi_verdict_format(&verdict, NULL, 0), -1);
    ck_assert_int_eq(hanoi_verdict_format(&(hanoi_verdict){.outcome = 6}, NULL, 0), -1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_call_refuses_a_bad_state, 0, 6);
    tcase_add_test(tests, states_and_rules);
    tcase_add_test(tests, iterators_and_the_recursion);
    tcase_add_test(tests, plans_and_writers);
    tcase_add_test(tests, readers);
    tcase_add_test(tests, checkers);
}
