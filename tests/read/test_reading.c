/* The reader. Fed small chunks it cannot use its fast path, so the chunk sizes test that too. */
#include "support.h"

#include <stdio.h>

static hanoi_status note_move(hanoi_move move, void *report)
{
    char entry[32];
    return append_text(
        entry, (size_t)snprintf(entry, sizeof entry, "%d:%d>%d ", move.disk, move.from, move.to),
        report);
}

/* The moves, then the status, and after a failure its place and cause. */
static char *report_on(const hanoi_notation *notation, unsigned flags, const char *source,
                       size_t chunk)
{
    text report = {0};
    hanoi_reader *reader;
    assert_ok(hanoi_reader_new(notation, flags, note_move, &report, &reader));
    for (size_t at = 0, size = strlen(source); at < size; at += chunk)
        hanoi_reader_feed(reader, source + at, size - at < chunk ? size - at : chunk);
    const char *name = hanoi_status_name(hanoi_reader_finish(reader));
    append_text(name, strlen(name), &report);
    const hanoi_error *error = hanoi_reader_error(reader);
    char entry[300];
    if (error)
        append_text(entry,
                    (size_t)snprintf(entry, sizeof entry, " %d:%d %s", (int)error->line,
                                     (int)error->column, error->cause),
                    &report);
    hanoi_reader_free(reader);
    return report.bytes;
}

/* `expected` is the start of the report, which must be the same for all chunk sizes. */
static void assert_report(const hanoi_notation *notation, unsigned flags, const char *source,
                          const char *expected)
{
    char *whole = report_on(notation, flags, source, strlen(source) + 1);
    ck_assert_msg(strncmp(whole, expected, strlen(expected)) == 0, "%.300s\ngave %.300s", source,
                  whole);
    for (size_t chunk = 1; chunk < strlen(source);
         chunk += chunk < 100 && strlen(source) < 2000 ? 1 : 2 * chunk) {
        char *pieces = report_on(notation, flags, source, chunk);
        ck_assert_msg(strcmp(pieces, whole) == 0, "%.300s\nin chunks of %zu gave %.300s", source,
                      chunk, pieces);
        free(pieces);
    }
    free(whole);
}

static const hanoi_notation custom[] = {
    {.move = "{from}{to}", .pegs = "1 2 3 4"},
    {.move = "{disk}{from}{to}", .pegs = "a A b B", .before = "{count}:", .after = "end"},
    {.move = "{from} {to}\r\n", .pegs = "# // - 1."},
    {.move = "\n  {from}>{to} ({disk}, {disk})",
     .pegs = "l left leftmost r",
     .after = "\n{count}. moves"},
    {.move = "{{\"d\":{disk},\n\"f\":{from},\"t\":{to}}}",
     .pegs = "0 1 2 3",
     .before = "[",
     .between = ",",
     .after = "]"},
    {.move = "\xE6\x8A\x8A{disk}\xE4\xBB\x8E{from}\xE5\x88\xB0{to}",
     .pegs = "\xE7\x94\xB2 \xE4\xB9\x99 \xE4\xB8\x99 \xE4\xB8\x81",
     .between = "\n"},
    {.move = "{disk}:{from}>{to}/{disk}\n", .pegs = "a b c d"},
    {.move = "from {from}\nto {to}\n",
     .pegs = "w x y z",
     .before = "{count}\n",
     .after = "{count}\n"},
    {.move =
         "Now take disk number {disk} off the peg that is called {from}, and put it down on {to}",
     .pegs = "a b c d",
     .between = " and then "},
    {.move = "{step}. {disk0}: {from}{to}\n", .pegs = "a b c d"},
    {.move = "{disk0}{from}{to}\n", .pegs = "a b c d"},
    {.move = "{from} {to}\n", .pegs = "0 1 2 3", .after = "0 0\n"},
    {.move = "{from} {to}\n", .pegs = "0 1 2 3", .after = "1 0\n"},
};

static void assert_reads_back(const hanoi_notation *notation, hanoi_plan *plan)
{
    text written = text_of(plan, notation);
    text expected = {0};
    hanoi_move move;
    for (uint64_t i = 0; hanoi_plan_read(plan, i, &move, 1); i++) {
        move.disk = strstr(notation->move, "{disk") ? move.disk : 0;
        note_move(move, &expected);
    }
    append_text("ok", 2, &expected);
    assert_report(notation, 0, written.bytes, expected.bytes);
    assert_report(notation, HANOI_READ_STRICT, written.bytes, expected.bytes);
    free(written.bytes);
    free(expected.bytes);
    hanoi_plan_free(plan);
}

START_TEST(whatever_is_written_reads_back)
{
    const hanoi_notation *notation =
        _i < 7 ? hanoi_notation_named(notation_names[_i]) : &custom[_i - 7];
    assert_reads_back(notation, plan_of("a", "a", NULL));
    assert_reads_back(notation, plan_of("3a", "3c", NULL));
    assert_reads_back(notation, plan_of("11a", "11c", NULL));
    assert_reads_back(notation, plan_of("20a", "20d", rules_of(_i < 7 ? "26" : "4")));
}
END_TEST

#define ARROWS "0:0>2 0:0>1 "
#define DISKS "1:0>2 2:0>1 "
#define NBSP "\xC2\xA0"

/* A notation, a text, its report, and its report in strict mode if that differs. */
static const char *const texts[][4] = {
    {"arrow",
     "\r\n a->c\r\r\ta" NBSP "->\xE3\x80\x80"
     "b",
     ARROWS "ok"},
    {"arrow", "a -> c a - > b", ARROWS "ok"},
    {"arrow",
     "\xEF\xBB\xBF"
     "a -> c\r\na -> b\r\n",
     ARROWS "ok", "syntax 1:1"},
    {"arrow",
     "\xEF\xBB\xBF"
     "?",
     "syntax 1:1"},
    {"arrow", "A -> C\nA -> B", ARROWS "ok",
     "syntax 1:1 expected a move that starts with a peg, found \"A\""},
    {"arrow", "a -> c, a -> b;\n", ARROWS "ok", "0:0>2 syntax 1:7"},
    {"arrow", "1. a -> c.\n2) a -> b.\n", ARROWS "ok", "syntax 1:1"},
    {"arrow", "Step 1: a -> c\nSTEP 2 :\na -> b\n", ARROWS "ok", "syntax 1:1"},
    {"arrow", "- a -> c\n* a -> b\n", ARROWS "ok", "syntax 1:1"},
    {"arrow", "# b -> c ...\na -> c // b -> c\ra -> b #", ARROWS "ok", "syntax 1:1"},
    {"arrow", "````c++\na -> c\n~~~\na -> b\n```", ARROWS "ok", "syntax 1:1"},
    {"arrow", "```a -> c```\n__a -> b__.", ARROWS "ok", "syntax 1:1"},
    {"arrow", "**1.** `a -> c`\n**Step 2**: **a -> b**", ARROWS "ok", "syntax 1:1"},
    {"arrow", "Move 1: a -> c\nmove #2: a -> b", ARROWS "ok", "syntax 1:1"},
    {"arrow", "#1: a -> c\n### Step 2: a -> b # so", ARROWS "ok", "syntax 1:1"},
    {"arrow", "#1: a -> b would fail\na -> c #2: c -> b\n# a -> c\na -> b", ARROWS "ok",
     "syntax 1:1"},
    {"arrow", "# Step 1: a -> c\na -> c\n# Step 2: a -> b\na -> b", ARROWS "ok", "syntax 1:1"},
    {"arrow", "a \xE2\x86\x92 c\na\xE2\x86\x92 b", ARROWS "ok", "syntax 1:3"},
    {"arrow", "*a -> c*", "syntax 1:1"},
    {"arrow", "a -> c\n***\n", "0:0>2 syntax 2:1"},
    {"arrow", "- \na -> c", "syntax 1:1"},
    {"list", "[[1, 0, 2], [...], [2, 0, 1]]", "1:0>2 elided 1:14"},
    {"list", "[[1, 0, 2], /* and so on ... */]", "1:0>2 elided 1:13"},
    {"list", "[[1, 0, 2], /* one */ ...]", "1:0>2 syntax 1:13"},
    {"list", "moves\n=\n[]", "ok", "syntax 1:1"},
    {"arrow", "moves = a -> c",
     "syntax 1:1 expected a move that starts with a peg, found \"moves\""},
    {"arrow", "a -> c\nStep one: a -> b", "0:0>2 syntax 2:1"},
    {"arrow", "- 1. a -> c", "syntax 1:3", "syntax 1:1"},
    {"arrow", "a -> c.,", "0:0>2 syntax 1:8", "0:0>2 syntax 1:7"},
    {"arrow", "a -> ca -> b", "syntax 1:6 expected a peg, found \"ca\""},
    {"arrow", "a ->\nb -> c\n", "syntax 1:5 expected a peg, found the end of the line"},
    {"arrow", "a -> c...\n", "0:0>2 elided 1:7"},
    {"arrow", "a -> c\n2. \xE2\x80\xA6\n", "0:0>2 elided 2:4", "0:0>2 syntax 2:1"},
    {"arrow", "a -> c\na ->\n", "0:0>2 truncated 2:5"},
    {"arrow", "a -> c\nStep 2:", "0:0>2 truncated 2:8", "0:0>2 syntax 2:1"},
    {"arrow",
     "\xFF\xFE"
     "a",
     "syntax 1:1 expected a move that starts with a peg, found the byte 0xFF (save"},
    {"sentence", "Movedisk1fromPeg1toPeg3 Move disk 02 from Peg 1 to Peg 2", DISKS "ok"},
    {"sentence", "Mo ve disk 1", "syntax 1:1"},
    {"sentence", "Move di", "truncated 1:6"},
    {"sentence", "Move disk 0 from Peg 0 to Peg 27", "65535:255>255 ok"},
    {"sentence", "Move disk 18446744073709551617 from Peg 257 to Peg 26", "65535:255>25 ok"},
    {"sentence", "Move disk 1 from Peg 01 to Peg 2", "syntax 1:22"},
    {"ring", "1. ring 1 : a -> c\n2. RING 2:a->b\n2.\n", DISKS "ok", "syntax 1:2"},
    {"ring", "ring 1 : a -> c\nring 2 : a -> b\n",
     DISKS "wrong-count 3:1 expected the count of moves"},
    {"ring", "ring 1 : a -> c\n 2\n",
     "1:0>2 wrong-count 2:2 expected the count 1, the number of moves, found 2"},
    {"ring", "18446744073709551616", "wrong-count 1:1"},
    {"ring", "5\nring 1 : a -> c\n", "syntax 2:1 expected the end of the text, found \"ring\""},
    {"pairs", "2 1 3 1 2", ARROWS "ok"},
    {"pairs", "2\n1. 1 3.\n2. 1 2.\n", ARROWS "ok", "syntax 2:2"},
    {"pairs", "3\n1 3\n1 2\n", ARROWS "wrong-count 1:1"},
    {"pairs", "1 3\n1 2\n", "wrong-count 1:1 expected the count of moves, found a move"},
    {"move", "move 1 from A to C\n1. // in all", "1:0>2 ok", "1:0>2 syntax 2:2"},
    {"pairs", "", "wrong-count 1:1"},
    {"pairs", "1\n13\n2 1", "syntax 2:3"},
    {"list", "[\n [\n  1,\n  0,\n  2\n ],[2,0,1]]", DISKS "ok"},
    {"list", "Moves = [[1, # disk\n 0, 2];, // ]\n [2, 0, 1],].", DISKS "ok", "syntax 1:1"},
    {"list", "[[1, 0, 2], [2, 0, 1], ]", DISKS "ok", DISKS "syntax 1:24"},
    {"list", "moves = moves = []", "syntax 1:9", "syntax 1:1"},
    {"list", "moves []", "syntax 1:1"},
    {"list", "[[1, 0, 2] [2, 0, 1]]", "1:0>2 syntax 1:12 expected \",\" or \"]\", found \"[2,\""},
    {"list", "[[1, 0, 2],, [2, 0, 1]]", "1:0>2 syntax 1:12"},
    {"list", "[[1, 0, 2], [2, 0, 1]",
     DISKS "truncated 1:22 expected \"]\", found the end of the text"},
    {"list", "[[1, 0, ...]]", "elided 1:9"},
    {"list", "[[1.5, 0, 2]]", "syntax 1:4"},
    {"list", "[[[1, 0, 2]]]", "syntax 1:3"},
    {"list", "[] []", "syntax 1:4"},
    {"list", " ", "truncated 1:2"},
};

START_TEST(texts_are_read_as_documented)
{
    const char *const *row = texts[_i];
    assert_report(hanoi_notation_named(row[0]), 0, row[1], row[2]);
    assert_report(hanoi_notation_named(row[0]), HANOI_READ_STRICT, row[1],
                  row[3] ? row[3] : row[2]);
}
END_TEST

START_TEST(a_notation_wins_over_the_allowances)
{
    assert_report(&custom[1], 0, "1:1aB END", "1:0>3 ok");
    assert_report(&custom[1], 0, "", "wrong-count");
    assert_report(&custom[2], 0, "# -\n1. //\n", "0:0>2 0:3>1 ok");
    assert_report(&custom[2], 0, "# oops\n", "syntax 1:3");
    assert_report(&custom[3], 0, "LEFT>l (1, 2)", "syntax 1:12");
    assert_report(
        &custom[8], 0,
        "Now take disk number 1 off the peg that is called a, and put it down on b and then",
        "1:0>1 truncated");
}
END_TEST

/* A notation's move, before and after, a text, and its report. The pegs are 1 2 3. */
static const char *const wordings[][5] = {
    {"{step}: {from} {to}\n", "", "", "1: 1 3\n02: 1 2", ARROWS "ok"},
    {"{step}: {from} {to}\n", "", "", "1: 1 3\n 3: 1 2",
     "0:0>2 wrong-step 2:2 expected step 2, found 3"},
    {"{disk0} {from} {to}\n", "", "", "0 1 3\n1 1 2", DISKS "ok"},
    {"{disk0}={disk} {from} {to}\n", "", "", "0=1 1 3\n1=1 1 2", "1:0>2 syntax 2:3"},
    {"{skip}from {from} to {to}\n", "", "", "Go from here: from 1 to 3\nfrom 1 to 2", ARROWS "ok"},
    {"{skip}from {from} to {to}\n", "", "", "from 1 to 3\nthen\nfrom 1 to 2", "0:0>2 syntax 2:"},
    {"{skip}from {from} to {to}\n", "", "", "# note\nfrom 1 to 3\nfrom 1 to 2", ARROWS "ok"},
    {"{from}>{to}\n", "{skip}:", "", "x: y:\n1>3", "syntax 1:4"},
    {"{skip} {from} {to}\n", "", "", "2 1 3\n1 2", ARROWS "ok"},
    {"{skip}{disk}:{from}>{to}\n", "", "", "no. 12:1>3", "12:0>2 ok"},
    {"{from}>{to}{skip}\n", "", "", "1>3 (small) # x\n1>2", ARROWS "ok"},
    {"{from}>{to}{skip}\n", "", "", "1>32", "0:0>255 ok"},
    {"{from}{skip}>{skip}{to};\n", "", "", "1 up > 2 or 3;\n1>2;", ARROWS "ok"},
    {"{from}>{to}\n", "Disks:{skip}\n", "Total{skip}{count}{skip}\n",
     "Disks: 2\n1>3\n1>2\nTotal of 2 moves", ARROWS "ok"},
    {"{from}>{to}\n", "", "Total{skip}{count}\n", "1>3\nTotal: 12", "0:0>2 wrong-count 2:8"},
    {"{from}>{to}\n", "{count}\n", "end {count}\n", "2\n1>3\nend 1", "0:0>2 wrong-count 1:1"},
    {"{from}>{to}", "", "", "1>\n3", "0:0>2 ok"},
    {"\n{from}>{to}", "", "", "1>\n3", "syntax 1:3"},
    {"go:{from}>{to}\n", "", "", "go : 1>3", "0:0>2 ok"},
};

START_TEST(placeholders_are_read_as_documented)
{
    const char *const *row = wordings[_i];
    assert_report(&(hanoi_notation){row[0], "1 2 3", row[1], NULL, row[2]}, 0, row[3], row[4]);
}
END_TEST

/* What goes before and after each move. */
static const char *const decorations[][2] = {
    {"12. ", "\n"}, {"  Step 3: ", ".\r\n"}, {"* ", " # 1 2 ...\r"}, {"\t", "; // a -> b\n\n"},
    {"7)", ",\n"},  {"", NBSP "\n"},
};

START_TEST(decorated_lines_give_the_moves_of_clean_ones)
{
    const hanoi_notation *named = hanoi_notation_named(notation_names[_i % 7]);
    const char *const *around = decorations[_i / 7];
    char move[100];
    bool is_list = named->between;
    snprintf(move, sizeof move, "%s%.*s%s%s", around[0], (int)strcspn(named->move, "\n"),
             named->move, is_list && !strchr(around[1], ',') ? "," : "",
             around[1] + (is_list && strchr(".;", *around[1])));
    hanoi_notation decorated = {move, named->pegs, named->before, NULL, named->after};
    hanoi_plan *plan = plan_of("10a", "10c", NULL);
    text clean = text_of(plan, named);
    text written = text_of(plan, &decorated);
    char *expected = report_on(named, 0, clean.bytes, clean.size);
    assert_report(named, 0, written.bytes, expected);

    /* With only five disks on a, move 32 finds that peg empty. */
    hanoi_state init = state_of("5a5b", NULL);
    hanoi_verdict verdict;
    assert_ok(hanoi_check_text(&init, &init, named, 0, written.bytes, written.size, &verdict));
    ck_assert_uint_eq(verdict.moves, 31);
    ck_assert_uint_eq(verdict.error.column, strlen(around[0]) + 1);
    free(expected);
    free(clean.bytes);
    free(written.bytes);
    hanoi_plan_free(plan);
}
END_TEST

/* A long clean text with one byte changed, wherever the fast path may meet it. */
START_TEST(the_fast_path_reads_damaged_text_as_the_machine_does)
{
    const hanoi_notation *notation =
        _i < 7 ? hanoi_notation_named(notation_names[_i]) : &custom[_i - 7];
    hanoi_plan *plan = plan_of("6a", "6c", NULL);
    text written = text_of(plan, notation);
    size_t middle = written.size / 2;
    for (size_t at = middle; at < middle + written.size / 40; at++)
        for (const char *damage = "0123acxA .,#\n-]"; *damage; damage++) {
            char kept = written.bytes[at];
            written.bytes[at] = *damage;
            for (unsigned flags = 0; flags <= HANOI_READ_STRICT; flags++) {
                char *whole = report_on(notation, flags, written.bytes, written.size);
                char *slowly = report_on(notation, flags, written.bytes, 31);
                expect(strcmp(whole, slowly) == 0, "'%c' at byte %zu gave\n%s", *damage, at, whole);
                free(whole);
                free(slowly);
            }
            written.bytes[at] = kept;
        }
    free(written.bytes);
    hanoi_plan_free(plan);
}
END_TEST

START_TEST(a_fault_in_a_run_of_records_has_its_place)
{
    hanoi_plan *plan = plan_of("9a", "9c", NULL);
    text written = text_of(plan, hanoi_notation_named("arrow"));
    hanoi_state init = state_of("7a2b", NULL); /* so move 128 finds peg a empty */
    hanoi_verdict verdict;
    assert_ok(hanoi_check_text(&init, &init, hanoi_notation_named("arrow"), 0, written.bytes,
                               written.size, &verdict));
    ck_assert_uint_eq(verdict.error.line, 128);
    ck_assert_uint_eq(verdict.error.column, 1);
    free(written.bytes);
    hanoi_plan_free(plan);
}
END_TEST

/* Around a long run of one byte. */
static const char *const long_texts[][5] = {
    {"list", "[[", "9", ", 0, 1]]", "syntax 1:2 expected a move or a number of under 8192 bytes"},
    {"pairs", "", "0", "\n", "syntax 1:1 expected a move or a number of under 8192 bytes"},
    {"list", "", "[", "", "syntax 1:3"},
    {"arrow", "", "a", "", "syntax 1:1"},
    {"arrow", "a -> c #", "x", "\n?", "0:0>2 syntax 2:1"},
    {"arrow", "a -> c", " ", "?", "0:0>2 syntax 1:70007"},
    {"arrow", "a -> c", "\r", "\n?", "0:0>2 syntax 70001:1"},
};

START_TEST(long_runs_are_passed_or_refused)
{
    const char *const *row = long_texts[_i];
    static char source[70100];
    size_t head = (size_t)snprintf(source, sizeof source, "%s", row[1]);
    memset(source + head, *row[2], 70000);
    snprintf(source + head + 70000, sizeof source - head - 70000, "%s", row[3]);
    assert_report(hanoi_notation_named(row[0]), 0, source, row[4]);
}
END_TEST

static const hanoi_notation unreadable[] = {
    {.move = "{disk} {to}\n", .pegs = "a b c"},
    {.move = "{disk} {from}\n", .pegs = "a b c"},
    {.move = "{from}{to}\n", .pegs = "1 2 12"},
    {.move = "{disk}{from} {to}\n", .pegs = "0 1 2"},
    {.move = "{from}->{to}\n", .pegs = "a a- b"},
    {.move = "{from} {to}-", .pegs = "1 2 c", .between = "2 \r", .after = "2 2\r"},
    {.move = "{from} {to} {disk}", .pegs = "a b c", .after = "{count}"},
};

START_TEST(notations_that_cannot_be_read_are_refused)
{
    hanoi_reader *reader;
    assert_status(hanoi_reader_new(&unreadable[_i], 0, note_move, NULL, &reader),
                  HANOI_ERR_NOTATION);
    ck_assert_ptr_null(reader);
    hanoi_error error;
    assert_status(hanoi_notation_check(&unreadable[_i], HANOI_USE_READ, NULL, &error),
                  HANOI_ERR_NOTATION);
    ck_assert_ptr_nonnull(strstr(error.cause, _i < 2    ? "{from}"
                                              : _i == 5 ? "start alike"
                                                        : "could run into"));
    assert_ok(hanoi_notation_check(&unreadable[_i], HANOI_USE_WRITE_PLAN, NULL, NULL));
}
END_TEST

static hanoi_status stop_at_third(hanoi_move move, void *count)
{
    (void)move;
    return ++*(int *)count == 3 ? HANOI_STOP : HANOI_OK;
}

START_TEST(moves_arrive_at_once_and_the_callback_can_stop)
{
    int count = 0;
    hanoi_reader *reader;
    assert_ok(hanoi_reader_new(hanoi_notation_named("arrow"), 0, stop_at_third, &count, &reader));
    assert_ok(hanoi_reader_feed(reader, "a -> b\n", 7));
    ck_assert_int_eq(count, 1);
    assert_status(hanoi_reader_feed(reader, "a -> b\na -> b\na -> b\na -> b\na -> b\n", 35),
                  HANOI_STOP);
    assert_status(hanoi_reader_finish(reader), HANOI_STOP);
    assert_status(hanoi_reader_feed(reader, "a -> b\n", 7), HANOI_STOP);
    ck_assert_int_eq(count, 3);
    ck_assert_uint_eq(hanoi_reader_error(reader)->line, 3);
    hanoi_reader_free(reader);
}
END_TEST

/* The fast path takes up to 64 bytes, and must see the one after them. */
START_TEST(a_long_move_may_go_on_in_the_next_piece)
{
    char move[100], source[100];
    snprintf(move, sizeof move, "x%0*dx{from}>{to}", _i - 5, 0);
    snprintf(source, sizeof source, "x%0*dx1>32", _i - 5, 0);
    assert_report(&(hanoi_notation){.move = move, .pegs = "1 2 3"}, 0, source, "0:0>255 ok");
}
END_TEST

START_TEST(an_ellipsis_counts_early_in_a_comment)
{
    char source[300];
    snprintf(source, sizeof source, "/*%*s... */", 198 + _i, "");
    assert_report(hanoi_notation_named("arrow"), 0, source, _i ? "syntax" : "elided");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, whatever_is_written_reads_back, 0, 7 + COUNT_OF(custom));
    add_table_test(tests, texts_are_read_as_documented, texts);
    add_table_test(tests, placeholders_are_read_as_documented, wordings);
    tcase_add_test(tests, a_notation_wins_over_the_allowances);
    tcase_add_loop_test(tests, decorated_lines_give_the_moves_of_clean_ones, 0,
                        7 * COUNT_OF(decorations));
    tcase_add_loop_test(tests, the_fast_path_reads_damaged_text_as_the_machine_does, 0,
                        7 + COUNT_OF(custom));
    tcase_add_loop_test(tests, a_long_move_may_go_on_in_the_next_piece, 62, 67);
    tcase_add_loop_test(tests, an_ellipsis_counts_early_in_a_comment, 0, 2);
    tcase_add_test(tests, a_fault_in_a_run_of_records_has_its_place);
    add_table_test(tests, long_runs_are_passed_or_refused, long_texts);
    add_table_test(tests, notations_that_cannot_be_read_are_refused, unreadable);
    tcase_add_test(tests, moves_arrive_at_once_and_the_callback_can_stop);
}
