/* States as text and as pictures. */
#include "support.h"

#include <stdio.h>

static const char *const spellings[] = {
    "aaabb",
    "3a2b",
    "AAABB",
    "a2A 0c 2 b\r\n",
    "\xEF\xBB\xBF"
    "3a\xC2\xA0"
    "2b",
    "[[3, 2, 1], [5, 4], []]",
    " [\n[3,2,1,],\xE3\x80\x80[ 5 , 4 ],[],\n]\n",
};

START_TEST(every_spelling_gives_the_same_state)
{
    hanoi_state expected = {.disks = 5, .peg = {0, 0, 0, 1, 1}};
    hanoi_state state = state_of(spellings[_i], NULL);
    ck_assert(hanoi_state_equal(&state, &expected));
    char written[HANOI_STATE_TEXT_SIZE];
    ck_assert_int_eq(hanoi_state_format(&state, HANOI_FORM_LETTERS, written, sizeof written), 5);
    ck_assert_str_eq(written, "aaabb");
    hanoi_state_format(&state, HANOI_FORM_STACKS, written, sizeof written);
    ck_assert_str_eq(written, "[[3, 2, 1], [5, 4], []]");
}
END_TEST

static const char *const refusals[][2] = {
    {"aad", "no-such-peg 1:3 expected a peg from a to c, found \"d\""},
    {"3", "syntax 1:2 expected a peg from a to c, found the end of the text"},
    {"a\r\n\xC2\xA0\xC3\xA9", "syntax 2:2 expected a peg from a to c, found \"\xC3\xA9\""},
    {"a\x1B", "syntax 1:2 expected a peg from a to c, found the character U+001B"},
    {"a\xE2\x80\x8B", "syntax 1:2 expected a peg from a to c, found the character U+200B"},
    {"\xED\xA0\x80", "syntax 1:1 expected a peg from a to c, found the byte 0xED"},
    {"\xC0\xAF", "syntax 1:1 expected a peg from a to c, found the byte 0xC0"},
    {"a?\xC2\xA0y", "syntax 1:2 expected a peg from a to c, found \"?\""},
    {"\xF8\x90\x80\x80", "syntax 1:1 expected a peg from a to c, found the byte 0xF8"},
    {"\xF9\x80\x80\x80", "syntax 1:1 expected a peg from a to c, found the byte 0xF9"},
    {"\xF0\x9F\x97\xBC\xE2\x80",
     "syntax 1:1 expected a peg from a to c, found \"\xF0\x9F\x97\xBC\""},
    {"64ab", "limit 1:4 expected at most 64 disks in all, found \"b\""},
    {"18446744073709551617a", "limit 1:1 expected at most 64 disks"},
    {"[[1, 2], [], []]", "onto-smaller 1:6 expected a smaller disk on disk 1, found disk 2"},
    {"[[2, 1], [2], []]", "syntax 1:11 expected each disk once, found disk 2 again"},
    {"[[3, 1], [], []]", "syntax 1:16 expected disks 1 to 3, found disk 2 missing"},
    {"[[0], [], []]", "syntax 1:3 expected a disk from 1 to 64"},
    {"[[65], [], []]", "limit 1:3 expected a disk from 1 to 64"},
    {"[[1], []]", "syntax 1:9 expected 3 stacks, as the rules have pegs, found fewer"},
    {"[[1], [], [], []]", "no-such-peg 1:15 expected 3 stacks, as the rules have pegs, found more"},
    {"[[2 1], [], []]", "syntax 1:5 expected \",\" or \"]\""},
    {"[[1] [], []]", "syntax 1:6 expected \",\""},
    {"[1]", "syntax 1:4 expected 3 stacks"},
    {"[1], [], []]", "syntax 1:12"},
    {"[[[[[[", "syntax 1:3 expected a disk"},
    {"[[1], [], []", "syntax 1:13 expected \"]\""},
    {"[[1], [], []]]", "syntax 1:14 expected the end of the state"},
};

START_TEST(a_bad_state_is_refused_with_its_place_and_cause)
{
    hanoi_state state = {.disks = 99};
    hanoi_error error;
    hanoi_status status = hanoi_state_parse(refusals[_i][0], NULL, &state, &error);
    char report[400];
    snprintf(report, sizeof report, "%s %d:%d %s", hanoi_status_name(status), (int)error.line,
             (int)error.column, error.cause);
    report[strlen(refusals[_i][1])] = '\0';
    ck_assert_str_eq(report, refusals[_i][1]);
    ck_assert_uint_eq(state.disks, 99);
}
END_TEST

START_TEST(what_is_written_reads_back)
{
    const hanoi_rules *rules[] = {NULL, rules_of("4"), rules_of("26")};
    uint64_t seed = 7;
    for (unsigned round = 0; round < 65 * 6; round++) {
        hanoi_state state = some_state(rules[round % 3], round % 65, &seed);
        if (round == 194) /* the longest of all: 64 disks on one of 26 pegs */
            memset(state.peg, 0, sizeof state.peg);
        char written[HANOI_STATE_TEXT_SIZE];
        ck_assert_int_lt(hanoi_state_format(&state, _i, written, sizeof written), sizeof written);
        hanoi_state back = state_of(written, state.rules);
        ck_assert(hanoi_state_equal(&state, &back));
    }
}
END_TEST

static const char *const pictures[][4] = {
    {"3", "aba", NULL,
     "   |       |       |\n"
     "  =|=      |       |\n"
     "===|===  ==|==     |\n"
     "------- ------- -------\n"
     "   a       b       c\n"},
    {"4", "d", "%s \xC3\xA9 right {to} spare",
     "  |     |     |    =|=\n"
     " ---   ---   ---   ---\n"
     " %s     \xC3\xA9   right {to}\n"},
    {"3", "", NULL, "- - -\na b c\n"},
};

START_TEST(pictures_are_drawn_like_snprintf)
{
    hanoi_state state = state_of(pictures[_i][1], rules_of(pictures[_i][0]));
    const char *whole = pictures[_i][3];
    ck_assert_int_eq(hanoi_state_draw(&state, pictures[_i][2], NULL, 0), (int)strlen(whole));
    for (size_t size = 1; size <= strlen(whole) + 1; size++) {
        char *buffer = malloc(size);
        ck_assert_int_eq(hanoi_state_draw(&state, pictures[_i][2], buffer, size),
                         (int)strlen(whole));
        ck_assert_msg(strlen(buffer) == size - 1 && memcmp(buffer, whole, size - 1) == 0,
                      "drew\n%s", buffer);
        free(buffer);
    }
}
END_TEST

START_TEST(the_largest_picture_has_every_disk)
{
    uint64_t seed = 8;
    hanoi_state state = some_state(rules_of("26"), 64, &seed);
    static char picture[66 * 26 * 130];
    ck_assert_int_lt(hanoi_state_draw(&state, NULL, picture, sizeof picture), sizeof picture);
    int ink = 0;
    for (const char *c = picture; *c; c++)
        ink += *c == '=';
    ck_assert_int_eq(ink, 4160); /* twice the sum of 1 to 64 */
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, every_spelling_gives_the_same_state, spellings);
    add_table_test(tests, a_bad_state_is_refused_with_its_place_and_cause, refusals);
    tcase_add_loop_test(tests, what_is_written_reads_back, HANOI_FORM_LETTERS,
                        HANOI_FORM_STACKS + 1);
    add_table_test(tests, pictures_are_drawn_like_snprintf, pictures);
    tcase_add_test(tests, the_largest_picture_has_every_disk);
}
