/* Notations, the one-move writer, and plans and slices as text. */
#include "support.h"

#include <stdio.h>

static const char *const two_disks[] = {
    "a -> b\na -> c\nb -> c\n",
    "a->1->b\na->2->c\nb->1->c\n",
    "ring 1 : a -> b\nring 2 : a -> c\nring 1 : b -> c\n3\n",
    "3\n1 2\n1 3\n2 3\n",
    "move 1 from A to B\nmove 2 from A to C\nmove 1 from B to C\n3\n",
    ("Move disk 1 from Peg 1 to Peg 2\n"
     "Move disk 2 from Peg 1 to Peg 3\n"
     "Move disk 1 from Peg 2 to Peg 3\n"),
    "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]\n",
};
static const char *const no_moves[] = {"", "", "0\n", "0\n", "0\n", "", "[]\n"};
static const char *const last_pegs[] = {
    "y -> z\n",
    "y->1->z\n",
    "ring 1 : y -> z\n1\n",
    "1\n25 26\n",
    "move 1 from Y to Z\n1\n",
    "Move disk 1 from Peg 25 to Peg 26\n",
    "[[1, 24, 25]]\n",
};

static void assert_text(hanoi_plan *plan, const hanoi_notation *notation, const char *expected)
{
    text written = text_of(plan, notation);
    ck_assert_str_eq(written.bytes, expected);
    free(written.bytes);
    hanoi_plan_free(plan);
}

START_TEST(named_notations_write_their_formats)
{
    const hanoi_notation *notation = hanoi_notation_named(notation_names[_i]);
    assert_text(plan_of("aa", "cc", NULL), notation, two_disks[_i]);
    assert_text(plan_of("ab", "ab", NULL), notation, no_moves[_i]);
    assert_text(plan_of("y", "z", rules_of("26")), notation, last_pegs[_i]);
}
END_TEST

START_TEST(labels_and_doubled_braces_stay_text)
{
    hanoi_notation notation = {"{{{from}}}%n{to}", " %s\t{to} \xE4\xB8\x99 ", "{count}:", ";",
                               "}}{count}"};
    assert_text(plan_of("aa", "cc", NULL), &notation,
                "3:{%s}%n{to};{%s}%n\xE4\xB8\x99;{{to}}%n\xE4\xB8\x99}3");
}
END_TEST

START_TEST(steps_count_from_one_and_disk0_from_zero)
{
    hanoi_notation notation = {.move = "{step}:{disk0}{to} ", .pegs = "a b c"};
    assert_text(plan_of("aa", "cc", NULL), &notation, "1:0b 2:1c 3:0c ");
    hanoi_plan *plan = plan_of("64a", "64c", NULL);
    text written = {0};
    assert_ok(hanoi_plan_write_slice(plan, UINT64_MAX - 1, 1, &notation, append_text, &written));
    hanoi_writer *writer;
    assert_ok(hanoi_writer_new(&notation, append_text, &written, &writer));
    for (int i = 0; i < 3; i++)
        assert_ok(hanoi_writer_put(writer, (hanoi_move){1, 0, 1}));
    assert_ok(hanoi_writer_finish(writer));
    ck_assert_str_eq(written.bytes, "18446744073709551615:0c 1:0b 2:0b 3:0b ");
    hanoi_writer_free(writer);
    hanoi_plan_free(plan);
    free(written.bytes);
}
END_TEST

static const struct {
    const char *rules, *init, *goal;
    int width; /* of the first label: short lines are cached, and very long ones get no blocks */
} long_plans[] = {
    {"3", "15a", "15c", 1},      {"3", "abcabcabcabcbcaa", "ccbbaaccbbaaabcb", 3},
    {"linear", "10a", "10c", 1}, {"cyclic", "bacbacbaca", "cabcabcabc", 60},
    {"3", "8a", "8b", 1024},     {"4", "64a", "64d", 4},
    {"3", "14a", "14c", 11},     {"3", "13a", "13c", 50},
};

START_TEST(blocks_and_cached_lines_equal_printf)
{
    hanoi_plan *plan =
        plan_of(long_plans[_i].init, long_plans[_i].goal, rules_of(long_plans[_i].rules));
    char first[1025];
    char pegs[1100];
    snprintf(first, sizeof first, "%0*d", long_plans[_i].width, 0);
    snprintf(pegs, sizeof pegs, "%s b c d", first);
    const char *label[] = {first, "b", "c", "d"};
    hanoi_notation notation = {"{disk}:{from}>{to}", pegs, "<", ", ", "> {count}"};

    text printed = {0};
    text put = {0};
    char line[2100];
    hanoi_writer *writer;
    assert_ok(hanoi_writer_new(&notation, append_text, &put, &writer));
    int count = 0;
    hanoi_move run[100];
    for (size_t size; (size = hanoi_plan_read(plan, (uint64_t)count, run, 100)); count += (int)size)
        assert_ok(hanoi_writer_put_run(writer, run, size));
    assert_ok(hanoi_writer_finish(writer));
    hanoi_writer_free(writer);
    text singly = {0};
    assert_ok(hanoi_writer_new(&notation, append_text, &singly, &writer));
    count = 0;
    for (hanoi_move m; hanoi_plan_read(plan, (uint64_t)count, &m, 1); count++) {
        expect(hanoi_writer_put(writer, m) == HANOI_OK, "move %d is refused", count);
        append_text(line,
                    (size_t)snprintf(line, sizeof line, "%s%d:%s>%s", count ? ", " : "<", m.disk,
                                     label[m.from], label[m.to]),
                    &printed);
    }
    append_text(line, (size_t)snprintf(line, sizeof line, "> %d", count), &printed);
    assert_ok(hanoi_writer_finish(writer));
    hanoi_writer_free(writer);

    text whole = text_of(plan, &notation);
    ck_assert_uint_gt(whole.size, 131072);
    ck_assert(strcmp(whole.bytes, printed.bytes) == 0);
    ck_assert(strcmp(put.bytes, printed.bytes) == 0);
    ck_assert(strcmp(singly.bytes, printed.bytes) == 0);
    free(whole.bytes);
    free(printed.bytes);
    free(put.bytes);
    free(singly.bytes);
    hanoi_plan_free(plan);
}
END_TEST

/* Cuts a plan in three at every `stride`-th move, and beyond its end. */
static void assert_slices_join(hanoi_plan *plan, const hanoi_notation *notation, uint64_t stride)
{
    text whole = text_of(plan, notation);
    for (uint64_t a = 0; a <= hanoi_plan_length(plan) + 1; a += stride)
        for (uint64_t b = a; b <= hanoi_plan_length(plan) + 1; b += stride) {
            text joined = {0};
            append_text("", 0, &joined);
            const uint64_t slices[][2] = {{0, a}, {a, b - a}, {b, UINT64_MAX}};
            hanoi_status status = HANOI_OK;
            for (int i = 0; i < 3 && status == HANOI_OK; i++)
                status = hanoi_plan_write_slice(plan, slices[i][0], slices[i][1], notation,
                                                append_text, &joined);
            expect(status == HANOI_OK && strcmp(joined.bytes, whole.bytes) == 0,
                   "cuts at %d and %d", (int)a, (int)b);
            free(joined.bytes);
        }
    free(whole.bytes);
    hanoi_plan_free(plan);
}

START_TEST(slices_join_at_any_cut)
{
    const hanoi_notation numbered = {.move = "{step}{to}", .pegs = "a b c", .between = ","};
    const hanoi_notation *notation = _i < 7 ? hanoi_notation_named(notation_names[_i]) : &numbered;
    assert_slices_join(plan_of("ab", "ab", NULL), notation, 1);
    assert_slices_join(plan_of("bcabca", "acbbcc", NULL), notation, 1);
    assert_slices_join(plan_of("14a", "14b", NULL), notation, 1777);
    assert_slices_join(plan_of("9b", "9a", rules_of("cyclic")), notation, 1777);
}
END_TEST

static const struct {
    hanoi_notation notation;
    hanoi_status status;
} bad_notations[] = {
    {{.pegs = "a b c"}, HANOI_ERR_ARGUMENT},
    {{.move = "{to}"}, HANOI_ERR_ARGUMENT},
    {{.move = " ", .pegs = "a b c"}, HANOI_ERR_NOTATION},
    {{.move = "{peg}", .pegs = "a b c"}, HANOI_ERR_NOTATION},
    {{.move = "{to", .pegs = "a b c"}, HANOI_ERR_NOTATION},
    {{.move = "{to}}", .pegs = "a b c"}, HANOI_ERR_NOTATION},
    {{.move = "{to}{skip}", .pegs = "a b c"}, HANOI_ERR_NOTATION},
    {{.move = "{to}", .pegs = "a b c", .before = "{step}"}, HANOI_ERR_NOTATION},
    {{.move = "{count}", .pegs = "a b c"}, HANOI_ERR_NOTATION},
    {{.move = "{to}", .pegs = "a b c", .after = "{disk}"}, HANOI_ERR_NOTATION},
    {{.move = "{to}", .pegs = "a b c", .between = "{count}"}, HANOI_ERR_NOTATION},
    {{.move = "{to}", .pegs = ""}, HANOI_ERR_NOTATION},
    {{.move = "{to}", .pegs = "a b"}, HANOI_ERR_NOTATION},
    {{.move = "{to}", .pegs = "a b a"}, HANOI_ERR_NOTATION},
    {{.move = "{to}", .pegs = "a b c d e f g h i j k l m n o p q r s t u v w x y z 27"},
     HANOI_ERR_LIMIT},
};

START_TEST(a_bad_notation_writes_nothing)
{
    hanoi_plan *plan = plan_of("a", "b", NULL);
    text written = {0};
    assert_status(hanoi_plan_write(plan, &bad_notations[_i].notation, append_text, &written),
                  bad_notations[_i].status);
    ck_assert_ptr_null(written.bytes);
    hanoi_error error = {0};
    assert_status(
        hanoi_notation_check(&bad_notations[_i].notation, HANOI_USE_WRITE_PLAN, NULL, &error),
        bad_notations[_i].status);
    ck_assert_uint_gt(strlen(error.cause), 10);
    assert_status(hanoi_notation_check(hanoi_notation_named("arrow"), 5, NULL, NULL),
                  HANOI_ERR_ARGUMENT);
    hanoi_plan_free(plan);
}
END_TEST

START_TEST(notations_end_at_their_stated_size)
{
    hanoi_plan *plan = plan_of("6a", "6b", NULL);
    char filler[4098] = "";
    memset(filler, 'x', 4097);
    char pegs[1100];
    snprintf(pegs, sizeof pegs, "a b %.1025s", filler);
    char long_pegs[1100];
    snprintf(long_pegs, sizeof long_pegs, "a b %.1024s", filler);
    char counted[4098];
    snprintf(counted, sizeof counted, "%.4077s{count}", filler); /* a count may have 20 digits */
    const struct {
        hanoi_notation notation;
        size_t size; /* 0 if it is refused */
    } cases[] = {
        {{filler + 1, "a b c", filler + 1, NULL, filler + 1}, (size_t)65 * 4096},
        {{filler + 1, "a b c", NULL, "x", NULL}, 0},
        {{"x", "a b c", filler, NULL, NULL}, 0},
        {{"{to}{to}{to}{to}!", long_pegs, NULL, NULL, NULL}, 0},
        {{"x", "a b c", NULL, NULL, counted}, 0},
        {{"{to}", pegs, NULL, NULL, NULL}, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        text written = {0};
        assert_status(hanoi_plan_write(plan, &cases[i].notation, append_text, &written),
                      cases[i].size ? HANOI_OK : HANOI_ERR_LIMIT);
        ck_assert_uint_eq(written.size, cases[i].size);
        free(written.bytes);
    }
    hanoi_plan_free(plan);
}
END_TEST

START_TEST(the_writer_refuses_what_it_cannot_spell)
{
    text written = {0};
    hanoi_writer *writer;
    assert_status(hanoi_writer_new(hanoi_notation_named("pairs"), append_text, &written, &writer),
                  HANOI_ERR_NOTATION);
    ck_assert_ptr_null(writer);

    bool named = _i;
    assert_ok(hanoi_writer_new(hanoi_notation_named(named ? "ring" : "arrow"), append_text,
                               &written, &writer));
    assert_status(hanoi_writer_put(writer, (hanoi_move){1, 26, 0}), HANOI_ERR_NO_SUCH_PEG);
    assert_status(hanoi_writer_put(writer, (hanoi_move){1, 0, 26}), HANOI_ERR_NO_SUCH_PEG);
    assert_status(hanoi_writer_put(writer, (hanoi_move){0, 0, 0}),
                  named ? HANOI_ERR_NO_SUCH_DISK : HANOI_OK);
    assert_status(hanoi_writer_put(writer, (hanoi_move){65, 0, 1}),
                  named ? HANOI_ERR_NO_SUCH_DISK : HANOI_OK);
    assert_status(hanoi_writer_put_run(writer, (hanoi_move[]){{1, 0, 1}, {1, 0, 26}}, 2),
                  HANOI_ERR_NO_SUCH_PEG);
    assert_status(hanoi_writer_put_run(writer, NULL, 1), HANOI_ERR_ARGUMENT);
    assert_ok(hanoi_writer_put_run(writer, &(hanoi_move){0}, 0));
    assert_ok(hanoi_writer_put(writer, (hanoi_move){64, 1, 2}));
    assert_ok(hanoi_writer_finish(writer));
    assert_status(hanoi_writer_put(writer, (hanoi_move){64, 1, 2}), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_writer_finish(writer), HANOI_ERR_ARGUMENT);
    ck_assert_str_eq(written.bytes, named ? "ring 64 : b -> c\n1\n" : "a -> a\na -> b\nb -> c\n");
    hanoi_writer_free(writer);
    free(written.bytes);
}
END_TEST

START_TEST(a_plan_fills_a_buffer_as_snprintf_does)
{
    const hanoi_notation *ring = hanoi_notation_named("ring");
    hanoi_plan *plan = plan_of("14a", "14c", NULL);
    text whole = text_of(plan, ring);
    ck_assert_uint_gt(whole.size, 200000);
    const size_t sizes[] = {1, 2, 200000, whole.size, whole.size + 1, whole.size + 9};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        char *buffer = malloc(sizes[i]);
        size_t kept = sizes[i] > whole.size ? whole.size : sizes[i] - 1;
        ck_assert_int_eq(hanoi_plan_format(plan, 0, UINT64_MAX, ring, buffer, sizes[i]),
                         (int)whole.size);
        ck_assert(strlen(buffer) == kept && memcmp(buffer, whole.bytes, kept) == 0);
        free(buffer);
    }
    ck_assert_int_eq(hanoi_plan_format(plan, 0, UINT64_MAX, ring, NULL, 0), (int)whole.size);
    ck_assert_int_eq(hanoi_plan_format(plan, 0, 1, ring, NULL, 1), -1);
    ck_assert_int_eq(hanoi_plan_format(NULL, 0, 1, ring, NULL, 0), -1);
    hanoi_plan_free(plan);
    free(whole.bytes);

    char line[32];
    plan = plan_of("64a", "64c", NULL);
    ck_assert_int_eq(hanoi_plan_format(plan, UINT64_MAX / 2, 1, ring, line, sizeof line), 17);
    ck_assert_str_eq(line, "ring 64 : a -> c\n");
    ck_assert_int_eq(hanoi_plan_format(plan, 0, UINT64_MAX, ring, line, sizeof line), -1);
    ck_assert_int_eq(hanoi_plan_format(plan, 0, 1 << 28, ring, line, sizeof line), -1);
    ck_assert_str_eq(line, "");
    hanoi_plan_free(plan);
}
END_TEST

/* Move m of an odd tower from a to c goes to peg ((m | (m - 1)) + 1) % 3, counting from 1. */
static hanoi_status compare_targets(const char *bytes, size_t size, void *written)
{
    uint64_t m = *(uint64_t *)written + 1;
    for (size_t i = 0; i < size; i++, m++)
        expect((uint64_t)(bytes[i] - 'a') == ((m | (m - 1)) + 1) % 3, "move %d", (int)m);
    *(uint64_t *)written += size;
    return HANOI_OK;
}

START_TEST(one_byte_moves_fill_the_tallest_blocks)
{
    hanoi_plan *plan = plan_of("27a", "27c", NULL);
    const hanoi_notation targets = {.move = "{to}", .pegs = "a b c"};
    uint64_t written = 0;
    assert_ok(hanoi_plan_write_slice(plan, 0, 40000000, &targets, compare_targets, &written));
    ck_assert_uint_eq(written, 40000000);
    hanoi_plan_free(plan);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_plan_fills_a_buffer_as_snprintf_does);
    add_table_test(tests, named_notations_write_their_formats, notation_names);
    tcase_add_test(tests, labels_and_doubled_braces_stay_text);
    add_table_test(tests, blocks_and_cached_lines_equal_printf, long_plans);
    tcase_add_test(tests, one_byte_moves_fill_the_tallest_blocks);
    tcase_add_loop_test(tests, slices_join_at_any_cut, 0, 8);
    tcase_add_test(tests, steps_count_from_one_and_disk0_from_zero);
    add_table_test(tests, a_bad_notation_writes_nothing, bad_notations);
    tcase_add_test(tests, notations_end_at_their_stated_size);
    tcase_add_loop_test(tests, the_writer_refuses_what_it_cannot_spell, 0, 2);
}
