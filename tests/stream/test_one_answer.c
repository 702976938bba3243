/* Where the first of many answers ends. */
#include "reports.h"

#include <stdio.h>

static const struct {
    const char *notation;
    unsigned flags;
    const char *text, *report;
} texts[] = {
    {"ring", ONE, RINGS "3\n" RINGS, "shortest 3 used 50,"},
    {"ring", ONE, RINGS "3. \r\n0\n", "shortest 3 used 53,"},
    {"ring", ONE | HANOI_READ_STRICT, "0\n0\n", "unfinished 0 used 2,"},
    {"ring", ONE, RINGS "4\n", "wrong-count 3 used 0,"},
    {"pairs", ONE, "3\n1 2\n1 3\n2 3\n1\n1 2\n", "shortest 3 used 14,"},
    {"pairs", ONE, "0\n1\n1 2\n", "unfinished 0 used 2,"},
    {"pairs", ONE, "3\n1 2\n", "wrong-count 1"},
    {"list", ONE, LIST " []", "shortest 3 used 34,"},
    {"list", ONE, LIST "\n\n[]", "shortest 3 used 34,"},
    {"arrow", ONE, ARROWS "Case 2:", "shortest 3 used 21,"},
    {"arrow", ONE, ARROWS "--\n", "shortest 3 used 21,"},
    {"arrow", ONE, ARROWS "...\n", "elided 3"},
};

START_TEST(a_named_notation_ends_its_answer)
{
    assert_report(hanoi_notation_named(texts[_i].notation), texts[_i].flags, texts[_i].text,
                  texts[_i].report);
}
END_TEST

START_TEST(so_does_one_of_ones_own)
{
    const hanoi_notation marked = {.move = "{from} {to}\n", .pegs = "0 1 2", .after = "0 0\n"};
    assert_report(&marked, ONE, "0 1\n0 2\n1 2\n0 0\n0 1\n0 0\n", "shortest 3 used 16,");
    const hanoi_notation headed = {.move = "{from} {to}\n", .pegs = "a b c", .before = "Go\n"};
    assert_report(&headed, ONE, "Go\na b\na c\nb c\nGo\n", "shortest 3 used 15,");
    const hanoi_notation framed = {
        .move = "{from} {to}\n", .pegs = "a b c", .before = "{count}\n", .after = "End\n"};
    assert_report(&framed, ONE, "3\na b\na c\nb c\nEnd\n1\n", "shortest 3 used 18,");
}
END_TEST

/* The fast path reads 256 moves at a time, and some count must end just where it does. */
START_TEST(a_count_ends_an_answer_among_clean_moves)
{
    for (int count = 1; count < 300; count++) {
        char head[16];
        snprintf(head, sizeof head, "%d\n", count);
        text answers = {0};
        append(&answers, head, 1);
        append(&answers, "1 2\n2 1\n", 200);
        hanoi_state state = hanoi_tower(1, HANOI_A);
        hanoi_verdict v;
        assert_ok(hanoi_check_text(&state, &state, hanoi_notation_named("pairs"), ONE,
                                   answers.bytes, answers.size, &v));
        expect(v.fault == HANOI_OK && v.moves == (uint64_t)count, "%d moves", count);
        free(answers.bytes);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_named_notation_ends_its_answer, texts);
    tcase_add_test(tests, so_does_one_of_ones_own);
    tcase_add_test(tests, a_count_ends_an_answer_among_clean_moves);
}
