/* Disks with names: {disk:a b c}. */
#include "support.h"

#include <stdio.h>

enum { LAST = HANOI_READ_FIND_LAST, ALL = HANOI_READ_FIND_ALL, STRICT = HANOI_READ_STRICT };

static hanoi_status judge(const char *move, unsigned disks, unsigned flags, const char *answer,
                          hanoi_verdict *verdict)
{
    hanoi_state ends[] = {hanoi_tower(disks, HANOI_A), hanoi_tower(disks, HANOI_C)};
    return hanoi_check_text(&ends[0], &ends[1], &(hanoi_notation){.move = move, .pegs = "A B C"},
                            flags, answer, strlen(answer), verdict);
}

/* The names of four disks, and how a move stands round its name. */
static const char *const namings[][4] = {{"a", "b", "c", "d"},
                                         {"4", "3", "2", "1"},
                                         {"1", "10", "100", "1000"},
                                         {"red", "Red", "reddish", "r"},
                                         {"小", "中", "大", "巨"}};
static const char *const frames[][2] = {{"Put ", " from {from} on {to}\n"}, {"", ">{to}\n"}};

/* The plain way is to write numbers, and replace them. */
START_TEST(names_stand_where_numbers_would)
{
    const char *const *name = namings[_i];
    hanoi_plan *plan = plan_of("4a", "4c", NULL);
    for (int frame = 0; frame < COUNT_OF(frames); frame++) {
        char move[100];
        snprintf(move, sizeof move, "%s{disk}%s", frames[frame][0], frames[frame][1]);
        text numbered = text_of(plan, &(hanoi_notation){.move = move, .pegs = "A B C"});
        text expected = {0};
        for (const char *c = numbered.bytes; *c; c++)
            append(&expected, *c >= '1' && *c <= '4' ? name[*c - '1'] : (char[]){*c, '\0'}, 1);

        snprintf(move, sizeof move, "%s{disk: %s %s  %s %s }%s", frames[frame][0], name[0], name[1],
                 name[2], name[3], frames[frame][1]);
        text named = text_of(plan, &(hanoi_notation){.move = move, .pegs = "A B C"});
        ck_assert_str_eq(named.bytes, expected.bytes);
        static const unsigned flags[] = {0, STRICT, LAST, ALL};
        for (int i = 0; i < COUNT_OF(flags); i++) {
            hanoi_verdict v;
            assert_ok(judge(move, 4, flags[i], named.bytes, &v));
            ck_assert_int_eq(v.outcome, HANOI_OUTCOME_SHORTEST);
        }
        free(numbered.bytes);
        free(expected.bytes);
        free(named.bytes);
    }
    hanoi_plan_free(plan);
}
END_TEST

#define COLOURS "Put {disk:red green blue} on {to}\n"

/* For two disks. */
static const struct {
    const char *move, *answer;
    unsigned flags;
    hanoi_status fault;
    uint64_t moves;
} answers[] = {
    {COLOURS, "put RED on b\nPutgreen on C\nPut red on C", 0, HANOI_OK, 3},
    {COLOURS, "Put RED on B", STRICT, HANOI_ERR_SYNTAX, 0},
    {COLOURS, "Put red on B\nPut blue on C", 0, HANOI_ERR_NO_SUCH_DISK, 1},
    {COLOURS, "Put green on B", 0, HANOI_ERR_BURIED, 0},
    {COLOURS, "Put red on B\nPut black on C", 0, HANOI_ERR_SYNTAX, 1},
    {COLOURS, "Put red on B. Put reddish on A. Put green on C", ALL, HANOI_ERR_SYNTAX, 1},
    {COLOURS, "Put red on B. Put **7** on A. Put green on C", LAST, HANOI_ERR_SYNTAX, 1},
    {COLOURS, "Put red on B\nPut green from B on A\nPut green on C", ALL, HANOI_ERR_SYNTAX, 1},
    {"{disk:s l} to {to}\n", "s to B, then x to A, then l to C", ALL, HANOI_ERR_SYNTAX, 1},
    {"{disk:s l} to {to}\n", "All go to C, so s to B, l to C, s to C", ALL, HANOI_OK, 3},
    {"把{disk:小 大}盘移到{to}\n", "把小盘移到B了\n把黑盘移到C了", ALL, HANOI_ERR_SYNTAX, 1},
    {"{disk:2 1}>{to}\n", "2>B\n3>C", 0, HANOI_ERR_NO_SUCH_DISK, 1},
    {"{disk:2 1}>{to}\n", "2>B\n01>C", 0, HANOI_ERR_SYNTAX, 1},
    {"{disk:s l}={disk}>{to}\n", "s=1>B\nl=1>C", 0, HANOI_ERR_SYNTAX, 1},
    {"('{disk:s l}', {to})\n", "(\"s\", B)\n('l', C)\n(\"s', C)", 0, HANOI_OK, 3},
    {"\"{disk:s l}\" {to}\n", "So 's' B, 'l' C, 's' C", ALL, HANOI_OK, 3},
    {"('{disk:s l}', {to})\n", "('s', B)\n(\"l\", C)", STRICT, HANOI_ERR_SYNTAX, 1},
};

START_TEST(a_name_that_is_no_disk_is_a_fault)
{
    hanoi_verdict v;
    assert_ok(judge(answers[_i].move, 2, answers[_i].flags, answers[_i].answer, &v));
    assert_status(v.fault, answers[_i].fault);
    ck_assert_uint_eq(v.moves, answers[_i].moves);
}
END_TEST

static const char *const refusals[][2] = {
    {"{disk:} {from} {to}", "the names of the disks"},
    {"{disk: \t} {from} {to}", "the names of the disks"},
    {"{disk:a b {from} {to}", "and a brace"},
    {"{from} {to} {disk:a b", "and a brace"},
    {"{disk:a b a} {from} {to}", "\"a\" twice"},
    {"{disk:x xA}{from} {to}", "{disk:...} could run into"},
    {"{disk:1 11}1 {from} {to}", "{disk:...} could run into"},
};

START_TEST(bad_names_are_refused)
{
    hanoi_error error;
    hanoi_notation notation = {.move = refusals[_i][0], .pegs = "A B C"};
    assert_status(hanoi_notation_check(&notation, HANOI_USE_READ, NULL, &error),
                  HANOI_ERR_NOTATION);
    ck_assert_msg(strstr(error.cause, refusals[_i][1]), "%s", error.cause);
}
END_TEST

START_TEST(there_may_be_64_names)
{
    text move = {0};
    append(&move, "{from} {to} {disk:", 1);
    for (int disk = 1; disk <= 64 + _i; disk++) {
        append(&move, (char[]){(char)('a' + disk / 10), (char)('0' + disk % 10), '\0'}, 1);
        append(&move, "x", disk == 1 || disk == 64 ? 0 : 1022); /* so each is as long as may be */
        append(&move, " ", 1);
    }
    append(&move, "}\n", 1);
    hanoi_verdict v;
    assert_status(judge(move.bytes, 64, 0, "A B a1\nA C g4", &v), _i ? HANOI_ERR_LIMIT : HANOI_OK);
    ck_assert(_i || (v.moves == 1 && v.fault == HANOI_ERR_BURIED));
    free(move.bytes);
}
END_TEST

START_TEST(each_disk_needs_a_name)
{
    const hanoi_notation notation = {.move = COLOURS, .pegs = "A B C"};
    hanoi_verdict v;
    assert_status(judge(COLOURS, 4, 0, "", &v), HANOI_ERR_NOTATION);
    hanoi_state towers[] = {hanoi_tower(3, HANOI_A), hanoi_tower(4, HANOI_A)};
    hanoi_error error;
    assert_ok(hanoi_notation_check_for_puzzle(&notation, HANOI_USE_CHECK, 0, &towers[0], &error));
    assert_status(
        hanoi_notation_check_for_puzzle(&notation, HANOI_USE_WRITE_PLAN, 0, &towers[1], &error),
        HANOI_ERR_NOTATION);
    ck_assert_ptr_nonnull(strstr(error.cause, "too few (3 of 4)"));
    assert_status(hanoi_notation_check_for_puzzle(&notation, HANOI_USE_CHECK, 0, NULL, NULL),
                  HANOI_ERR_ARGUMENT);

    text written = {0};
    hanoi_plan *plan = plan_of("4a", "4c", NULL);
    assert_status(hanoi_plan_write(plan, &notation, append_text, &written), HANOI_ERR_NOTATION);
    hanoi_plan_free(plan);

    hanoi_writer *writer;
    assert_ok(hanoi_writer_new(&notation, append_text, &written, &writer));
    assert_status(hanoi_writer_put(writer, (hanoi_move){4, 0, 1}), HANOI_ERR_NO_SUCH_DISK);
    assert_ok(hanoi_writer_put(writer, (hanoi_move){3, 0, 1}));
    assert_ok(hanoi_writer_finish(writer));
    hanoi_writer_free(writer);
    ck_assert_str_eq(written.bytes, "Put blue on B\n");
    free(written.bytes);
}
END_TEST

static hanoi_status add_disk(hanoi_move move, void *sum)
{
    *(unsigned *)sum += move.disk;
    return HANOI_OK;
}

START_TEST(a_plain_reader_hands_on_a_name_that_is_no_disk)
{
    static const char moves[] = "So l A B, x B C and s C A";
    const hanoi_notation notation = {.move = "{disk:s l} {from} {to}\n", .pegs = "A B C"};
    hanoi_reader *reader;
    unsigned sum = 0;
    assert_ok(hanoi_reader_new(&notation, ALL, add_disk, &sum, &reader));
    assert_ok(hanoi_reader_feed(reader, moves, strlen(moves)));
    assert_ok(hanoi_reader_finish(reader));
    hanoi_reader_free(reader);
    ck_assert_uint_eq(sum, 2 + UINT16_MAX + 1);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, names_stand_where_numbers_would, namings);
    add_table_test(tests, a_name_that_is_no_disk_is_a_fault, answers);
    add_table_test(tests, bad_names_are_refused, refusals);
    tcase_add_loop_test(tests, there_may_be_64_names, 0, 2);
    tcase_add_test(tests, each_disk_needs_a_name);
    tcase_add_test(tests, a_plain_reader_hands_on_a_name_that_is_no_disk);
}
