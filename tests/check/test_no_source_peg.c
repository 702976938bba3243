/* Moves that name a disk and its target, but no source peg. */
#include "support.h"

/* A text for two disks, its fault, and the legal moves before that. */
static const struct {
    const char *text;
    hanoi_status fault;
    uint64_t moves;
} sourceless[] = {
    {"1 to b\n2 to c\n1 to c\n", HANOI_OK, 3},
    {"1 to b\n1 to a\n1 to b\n2 to c\n1 to c\n", HANOI_OK, 5},
    {"1 to a\n", HANOI_ERR_SAME_PEG, 0},
    {"2 to c\n", HANOI_ERR_BURIED, 0},
    {"1 to c\n2 to c\n", HANOI_ERR_ONTO_SMALLER, 1},
    {"1 to b\n3 to c\n", HANOI_ERR_NO_SUCH_DISK, 1},
    {"0 to c\n", HANOI_ERR_NO_SUCH_DISK, 0},
    {"1 to d\n", HANOI_ERR_NO_SUCH_PEG, 0},
};

START_TEST(the_source_is_wherever_the_disk_lies)
{
    static const unsigned flags[] = {0, HANOI_READ_FIND_LAST, HANOI_READ_FIND_ALL};
    const hanoi_notation notation = {.move = "{disk} to {to}\n", .pegs = "a b c d"};
    hanoi_state ends[] = {state_of("2a", NULL), state_of("2c", NULL)};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        hanoi_verdict v;
        assert_ok(hanoi_check_text(&ends[0], &ends[1], &notation, flags[i], sourceless[_i].text,
                                   strlen(sourceless[_i].text), &v));
        assert_status(v.fault, sourceless[_i].fault);
        ck_assert_uint_eq(v.moves, sourceless[_i].moves);
        ck_assert(v.fault != HANOI_OK || v.remaining == 0);
    }
}
END_TEST

/* Long enough for the fast path, and for several batches of the search for a wasted move. */
START_TEST(a_long_answer_needs_no_source)
{
    const hanoi_notation notation = {.move = "{disk}>{to}\n", .pegs = "a b c"};
    hanoi_state ends[] = {state_of("9a", NULL), state_of("9c", NULL)};
    hanoi_plan *plan = plan_of("9a", "9c", NULL);
    text answer = text_of(plan, &notation);
    append(&answer, "1>a\n1>c\n", 100);
    append(&answer, "2>a\n", 100);
    hanoi_verdict v;
    assert_ok(hanoi_check_text(&ends[0], &ends[1], &notation, 0, answer.bytes, answer.size, &v));
    assert_status(v.fault, HANOI_ERR_BURIED);
    ck_assert(v.moves == 711 && v.first_wasted == 512 && v.error.line == 712);
    free(answer.bytes);
    hanoi_plan_free(plan);
}
END_TEST

START_TEST(only_a_checker_of_text_does_without_a_source)
{
    hanoi_notation notation = {.move = "{disk} to {to}\n", .pegs = "a b c"};
    assert_ok(hanoi_notation_check(&notation, HANOI_USE_CHECK, NULL, NULL));
    assert_status(hanoi_notation_check(&notation, HANOI_USE_READ, NULL, NULL), HANOI_ERR_NOTATION);
    notation.move = "to {to}\n";
    assert_status(hanoi_notation_check(&notation, HANOI_USE_CHECK, NULL, NULL), HANOI_ERR_NOTATION);

    hanoi_state ends[] = {state_of("a", NULL), state_of("c", NULL)};
    for (int from = 3; from <= UINT8_MAX; from++) {
        hanoi_checker *checker;
        assert_ok(hanoi_checker_new_moves(&ends[0], &ends[1], &checker));
        assert_status(hanoi_checker_apply(checker, (hanoi_move){1, (uint8_t)from, 2}), HANOI_STOP);
        hanoi_checker_free(checker);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, the_source_is_wherever_the_disk_lies, sourceless);
    tcase_add_test(tests, a_long_answer_needs_no_source);
    tcase_add_test(tests, only_a_checker_of_text_does_without_a_source);
}
