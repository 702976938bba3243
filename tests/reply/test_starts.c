/* Where an answer starts, rule by rule. Each text is judged with three sets of labels, and cut at
 * every byte. */
#include "support.h"

#include <stdio.h>

/* The text is for two disks from X to Z. Then come the verdict or the fault, the legal moves, and
 * those that are passed over. */
typedef struct sample {
    const char *text, *report;
} sample;

#define RIGHT "X -> Y\nX -> Z\nY -> Z\n"
#define EACH(before, after) before "X -> Y" after before "X -> Z" after before "Y -> Z" after

static const sample runs[] = {
    /* Lines that adjoin are one list, whatever their remarks. */
    {"Y -> Z (the small one)\n" RIGHT, "empty-peg 0 0"},
    {"Y -> Z, which is wrong:\n" RIGHT, "empty-peg 0 0"},
    {"- Y -> Z (no)\n" EACH("- ", "\n"), "empty-peg 0 0"},
    {"First Z -> X\n" EACH("Then ", "\n"), "empty-peg 0 0"},
    {"Z -> X by way of Y\nX -> Y by way of Z\nX -> Z by way of Y\nY -> Z", "empty-peg 0 0"},
    {"Z -> X on X -> Y no X -> Z no Y -> Z", "empty-peg 0 0"},
    {RIGHT EACH("Check ", "\n"), "empty-peg 3 0"},
    {"Put X -> ? (ok)\n" EACH("Put ", " (ok)\n"), "syntax 0 0"},
    {"X -> Z... no, wait\n" RIGHT, "elided 1 0"},
    {"#1: Y -> Z (small)\n#2: X -> Y\n#3: X -> Z\n#4: Y -> Z", "empty-peg 0 0"},
    {"### Step 1: X -> Y (small)\n### Step 2: X -> Z\n### Step 3: Y -> Z (home)", "shortest 3 0"},
    {"#1 X -> Y\n#2 X -> Z\n#3 Y -> Z", "shortest 3 0"},

    /* Blank lines part only lines that start in different ways. */
    {"Z -> X (hm)\n\n" RIGHT, "empty-peg 0 0"},
    {EACH("Put ", "\n") "\n" EACH("Put ", "\n"), "empty-peg 3 0"},
    {"Say Z -> X\r\n \r\n" EACH("Put ", "\r\n"), "shortest 3 1"},
    {"Z -> X\n# Final answer\n" RIGHT, "empty-peg 0 0"},
    {"Z -> X\n## Final answer\n" RIGHT, "shortest 3 1"},

    /* Steps that rise are one list. */
    {"1. Y -> Z\nHm.\n2. X -> Y\n3. X -> Z\n4. Y -> Z", "empty-peg 0 0"},
    {"0) Y -> Z\nHm.\n2) X -> Y\n3) X -> Z\n4) Y -> Z", "empty-peg 0 0"},
    {"| 1 | Y -> Z |\nHm.\n| 2 | X -> Y |\n| 3 | X -> Z |\n| 4 | Y -> Z |", "empty-peg 0 0"},
    {"**Step 1**\nY -> Z\nHm.\n\n**Step 2**\n" RIGHT, "empty-peg 0 0"},
    {"Move 1: Y -> Z\nHm.\nMove 2: X -> Y\nMove 3: X -> Z\nMove 4: Y -> Z", "empty-peg 0 0"},
    {"• 1: Y -> Z\nHm.\n• 2: X -> Y\n• 3: X -> Z\n• 4: Y -> Z", "empty-peg 0 0"},
    {"> (1) Y -> Z\nHm.\n> (2) X -> Y\n> (3) X -> Z\n> (4) Y -> Z", "empty-peg 0 0"},
    {"1. Y -> Z, Z -> Y\nHm.\n2. X -> Y, X -> Z, Y -> Z", "empty-peg 0 0"},
    {"1. Y -> Z\nHm.\n1. X -> Y\nSo:\n2. X -> Z\nSo:\n3. Y -> Z", "shortest 3 1"},
    {"1. X -> Y\nNext phase\n1. X -> Z\n2. Y -> Z", "shortest 3 0"},
    {"1. Y -> Z\n## Step 2: the answer\n" RIGHT, "shortest 3 1"},
    {"1 | |\nY -> Z\nNo.\n2 | |\n" RIGHT, "shortest 3 1"}, /* a picture is no heading */

    /* After a lone move, the gap must be unlike the answer's own. */
    {"Z -> X\nWhy not.\nX -> Y\nOut of the way.\nX -> Z\nNow the last.\nY -> Z", "empty-peg 0 0"},
    {"Z -> X\nWhy not.\nX -> Y\nX -> Z\nNow the last.\nY -> Z", "empty-peg 0 0"},
    {"Z -> X\nnow aa\nNo.\n" EACH("", "\nnow ..\n"), "shortest 3 1"},
    {"Z -> X\nZ -> Y\nNo.\n" EACH("", "\nnow ..\n"), "shortest 3 2"},
    {"Z -> X\nNo.\nZ -> Y\nNo.\n" RIGHT, "shortest 3 2"},
    {EACH("", "\nok\n") "Z -> X\nok\n", "unfinished 4 0"},
    {EACH("", "\nok\n") "Z -> X\nok\nX -> Z\n", "solved 5 0"},
    {EACH("", "\nok\n") "Again.\n" EACH("", "\nok\nok\n"), "shortest 3 3"},

    /* Pictures are alike at any height, but the other lines of their gaps count. */
    {"Z -> X\n=|\n=|\nX -> Y\n=|\nX -> Z\n=|\nY -> Z", "empty-peg 0 0"},
    {"Z -> X\nNow:\noo\noo\nX Y Z\nX -> Y\nNow:\noo\nX Y Z\nX -> Z\nY -> Z", "empty-peg 0 0"},
    {"Z -> X\n=|\n=|\nNo.\nX -> Y\n=|\nX -> Z\n=|\nY -> Z", "shortest 3 1"},
    {"Z -> X\n=|\n```\nX -> Y\n=|\nX -> Z\n=|\nY -> Z", "shortest 3 1"},
    {"Z -> X\n---\n---\nX -> Y\nSo.\nX -> Z\nY -> Z", "shortest 3 1"},

    /* A colon may start several moves on a line. */
    {"Try 1: X -> Z, X -> Z\nTry 2: X -> Y, X -> Z, Y -> Z", "shortest 3 2"},
    {"X -> Z? **No:**\nX -> Y, then X -> Z, then Y -> Z", "shortest 3 1"},
    {"Put 1: Z -> X, put 1: X -> Y, put 2: X -> Z, put 1: Y -> Z", "empty-peg 0 0"},
    {"Step 1: Z -> X!\nStep 2: X -> Y, X -> Z, Y -> Z", "empty-peg 0 0"},

    /* The puzzle chooses among the starts. */
    {"X -> Y\nNow\nX -> Z (the big one)\nand Y -> Z", "shortest 3 0"},
    {"X -> Y\nY -> X\nNo.\n" RIGHT, "shortest 3 2"},
    {"X -> Y\nNow\nX -> Z\nthen\nX => Y\nY -> Z", "syntax 2 0"},
    {"X => Y\nNo.\n" RIGHT, "shortest 3 1"},
    {RIGHT "Or:\nY -> Z", "empty-peg 0 3"},

    /* Banners */
    {"Goal: X -> Z\n" RIGHT, "shortest 3 1"},
    {"=== Hanoi X -> Z ===\n" EACH("", "\nok\n"), "shortest 3 1"},
    {"Goal: X -> Z\n### Step 1\nX -> Y\n### Step 2\nX -> Z\n### Step 3\nY -> Z", "shortest 3 1"},
    {"Goal: X -> Z\n1. Z -> Y\n2. X -> Z\n3. Y -> Z", "empty-peg 0 1"},
    {"Goal: X -> Z\nZ -> X\nok\n" EACH("", "\nok\n"), "solved 5 0"},
    {"Goal: X -> Y\n" RIGHT, "onto-smaller 1 0"},
    {"Goal: Y -> X\n" RIGHT, "empty-peg 0 0"},
    {"Disks? Put X -> Z\n" EACH("Put ", "\n"), "empty-peg 2 0"},
    {"Disks? 1. X -> Z\n2. X -> Y\n3. X -> Z\n4. Y -> Z", "empty-peg 2 0"},
    {"<td>1</td>X -> Z\n<td>2</td>X -> Y\n<td>3</td>X -> Z\n<td>4</td>Y -> Z", "empty-peg 2 0"},
    {"Go X -> Z then X -> Y then X -> Z then Y -> Z", "empty-peg 2 0"},
    {RIGHT "All went X -> Z!", "shortest 3 1"},
    {RIGHT "\nAll went X -> Z!\nDone: X -> Z\n<answer>3</answer>", "shortest 3 2"},
    {RIGHT "All went X -> Z!\nZ -> X", "empty-peg 3 0"},
    {RIGHT "X -> Z", "empty-peg 3 0"},
    {EACH("- ", "\n") "- Last, X -> Z", "empty-peg 3 0"},
    {"X -> Y\nX -> Z\nY -> X\nAll went X -> Z!", "unfinished 3 1"},
    {"First X -> Y\nThen X -> Z\nNext Y -> X\nFinally X -> Z", "solved 4 0"},
    {"Say Z -> X\nOr Y -> X\nNo.\nX -> Y\nX -> Z\nY -> X\nAll went X -> Z!", "unfinished 3 3"},
    {"\xEF\xBB\xBFX -> Z\n" RIGHT, "empty-peg 2 0"},

    /* Tags */
    {"X -> Y\n<answer>X -> Z\nY -> Z</answer>", "empty-peg 1 1"},
    {"<answer>X -> Y</answer>\nX -> Z\nY -> Z\nZ -> ...", "unfinished 1 2"},
    {"<answer>" RIGHT "</answer> See the <answer> tags.\nAll went X -> Z!", "shortest 3 1"},
    {"<answer>" RIGHT "</answer> I used <answer></answer>.\nZ -> X", "shortest 3 1"},
    {"<answer>" RIGHT "</answer> It is in <answer>...</answer>.", "shortest 3 0"},
    {"It is between <answer> and </answer>.\n" RIGHT, "shortest 3 0"},
    {"End with </answer>.\n" RIGHT, "shortest 3 0"},
    {RIGHT "<answer>\\boxed{3}</answer>", "shortest 3 0"},
    {RIGHT "<answer>3 moves</answer>", "shortest 3 0"},
    {RIGHT "<answer>3 хода</answer>", "shortest 3 0"},
    {RIGHT "<answer>нет для 3 дисков</answer>", "syntax 0 3"},
    {"<answer>" RIGHT "</answer> No: <answer>Go X -> Z</answer>", "unfinished 1 3"},
    {"<answer>" RIGHT "</answer> No: <answer>X -> Y\nX ->", "truncated 1 3"},
    {RIGHT "So <answer>impossible</answer>", "syntax 0 3"},
    {RIGHT "<answer>...</answer>", "syntax 0 3"},
    {RIGHT "<answer>1 to 3</answer>\n" RIGHT, "syntax 0 6"},
    {"<answer>No</answer>\n<answer>So:\n" RIGHT "</answer>", "shortest 3 0"},
    {"<answer>Z -> X</answer></think>\n" RIGHT, "shortest 3 0"},
    {RIGHT "  <answer>...</answer>", "syntax 0 3"},

    /* The end of the text closes a tag too, unless a sentence speaks of it. */
    {RIGHT "<answer>No idea", "syntax 0 3"},
    {RIGHT "**Final:** <answer> No idea", "syntax 0 3"},
    {RIGHT "So <answer>impossible", "syntax 0 3"},
    {RIGHT "Here it is <answer> \nNo idea", "syntax 0 3"},
    {RIGHT "<answer>3 moves", "shortest 3 0"},
    {RIGHT "<answer>\n", "shortest 3 0"},
    {RIGHT "I left out the <answer> tags.", "shortest 3 0"},
    {RIGHT "I left out `<answer>`, sorry.", "shortest 3 0"},
    {RIGHT "So <answer>Go X -> Z", "unfinished 1 3"},
    {"X -> Y\n...\n<answer>" RIGHT, "shortest 3 1"}, /* an ellipsis is no move */
};

#define LIST "[[1, X, Y], [2, X, Z], [1, Y, Z]]"

static const sample lists[] = {
    {"moves = " LIST "\nIt starts [[1, X, Y]] and ends [[1, Y, Z]].", "shortest 3 2"},
    {"moves = " LIST "\nOr rather [[1, X, Y], [2, X, Z]]", "unfinished 2 3"},
    {"moves = " LIST "\nNot [[1, X, Y]] but [[1, X, Z], [2, X, Z]]", "onto-smaller 1 4"},
    {"moves = [[1, X, Y], [2, X, Z]]\nIt starts [[1, X, Y]]", "unfinished 2 1"},
    {LIST "\nmoves = " LIST "\nOr rather [[1, X, Y], [2, X, Z]]", "unfinished 2 6"},
    {"moves = " LIST "\nOr rather [[1, X", "truncated 0 3"},
    {"moves = " LIST "\n<answer>[[1, X, Y]]</answer>", "unfinished 1 3"},
    {"moves = [[1, X, Z], [1, Z, X], [1, X, Z], [1, Z, X], [1, X, Z], [1, Z, X]]\n" LIST,
     "shortest 3 6"},
    {"<answer>" LIST "</answer>\nmoves = [[1, X, Y]]\nmoves = [[1,", "shortest 3 1"},
    {"moves = <answer>" LIST "</answer>", "shortest 3 0"},
};

static const char *const labels[] = {"abc", "QRS", "789"};

static void assert_report(hanoi_notation notation, sample given)
{
    static const char *const outcomes[] = {"", "shortest", "solved", "unfinished"};
    hanoi_state ends[] = {hanoi_tower(2, HANOI_A), hanoi_tower(2, HANOI_C)};
    for (int set = 0; set < COUNT_OF(labels); set++) {
        const char *label = labels[set];
        char reply[400];
        size_t size = strlen(given.text);
        snprintf(reply, sizeof reply, "%s", given.text);
        for (int peg = 0; peg < 3; peg++)
            for (char *at = reply; (at = strchr(at, 'X' + peg));)
                *at = label[peg];
        const char pegs[] = {label[0], ' ', label[1], ' ', label[2], '\0'};
        notation.pegs = pegs;
        for (size_t cut = 0; cut < size; cut++) {
            hanoi_checker *checker;
            hanoi_verdict v;
            hanoi_checker_new(&ends[0], &ends[1], &notation, HANOI_READ_FIND_LAST, &checker);
            hanoi_checker_feed(checker, reply, cut);
            hanoi_checker_feed(checker, reply + cut, size - cut);
            expect(hanoi_checker_finish(checker, &v) == HANOI_OK, "no verdict");
            hanoi_checker_free(checker);
            char report[60];
            snprintf(report, sizeof report, "%s %d %d",
                     v.fault ? hanoi_status_name(v.fault) : outcomes[v.outcome], (int)v.moves,
                     (int)v.passed_over);
            expect(strcmp(report, given.report) == 0, "%.*s\ncut at %zu gave %s", (int)size, reply,
                   cut, report);
        }
    }
}

START_TEST(the_last_run_is_the_answer)
{
    assert_report(*hanoi_notation_named("arrow"), runs[_i]);
}
END_TEST

START_TEST(the_last_list_is_the_answer)
{
    assert_report(*hanoi_notation_named("list"), lists[_i]);
}
END_TEST

START_TEST(a_banner_may_be_nearly_a_move_but_has_no_disk)
{
    assert_report(
        (hanoi_notation){.move = "{from} to peg {to}\n"},
        (sample){"Hanoi from X to Z\nX to peg Y\nX to peg Z\nY to peg Z", "shortest 3 1"});
    hanoi_notation disks = {.move = "{disk:small big} from {from} to {to}\n"};
#define NAMED "small from X to Y\nbig from X to Z\nsmall from Y to Z\n"
    assert_report(disks, (sample){NAMED "That takes all from X to Z", "shortest 3 1"});
    assert_report(disks, (sample){NAMED "That takes big from X to Z", "empty-peg 3 0"});
}
END_TEST

static hanoi_verdict verdict_on(const char *init, const char *goal, const char *reply)
{
    hanoi_state ends[] = {state_of(init, NULL), state_of(goal, NULL)};
    hanoi_verdict v;
    assert_ok(hanoi_check_text(&ends[0], &ends[1], hanoi_notation_named("arrow"),
                               HANOI_READ_FIND_LAST, reply, strlen(reply), &v));
    return v;
}

START_TEST(a_banner_names_just_the_disks_that_go_that_way)
{
    assert_status(verdict_on("aa", "ca", "Try a -> c\na -> c").fault, HANOI_ERR_ONTO_SMALLER);
    assert_ok(verdict_on("ab", "cb", "Try a -> c\na -> c").fault);
    assert_status(verdict_on("ab", "cb", "Try c -> a\na -> c").fault, HANOI_ERR_EMPTY_PEG);
}
END_TEST

/* Text that is longer than what is kept of it: its start, what repeats, its end, and the fault. */
static const char *const long_gaps[][4] = {
    {"a -> b\na -> c\nb -> c\n<answer>I give up.", " ", "</answer>", "syntax"},
    {"a -> b\na -> c\nb -> c\nI left out the <answer> tags", ", sorry", ".", "ok"},
    {"c -> a\nNo.", "\n", "a -> b\na -> c\nb -> c", "ok"},
    {"c -> a\n", "=|\n", "a -> b\n=|\na -> c\n=|\nb -> c", "empty-peg"},
    {"c -> a\n", "No.\n", "=|\na -> b\n=|\na -> c\n=|\nb -> c", "ok"},
};

START_TEST(a_gap_may_be_longer_than_its_tail)
{
    text reply = {0};
    append(&reply, long_gaps[_i][0], 1);
    append(&reply, long_gaps[_i][1], 1100);
    append(&reply, long_gaps[_i][2], 1);
    ck_assert_str_eq(hanoi_status_name(verdict_on("2a", "2c", reply.bytes).fault),
                     long_gaps[_i][3]);
    free(reply.bytes);
}
END_TEST

/* The fast path takes clean moves many at a time, and must not hide the gaps between them. */
START_TEST(a_gap_among_clean_moves_counts)
{
    text reply = {0};
    append(&reply, "c -> a\nHm.\n", 1);
    append(&reply, "a -> b\nb -> a\n", 10 + _i);
    append(&reply, "\n", 1);
    append(&reply, "a -> b\nb -> a\n", 20);
    append(&reply, "a -> c\n", 1);
    assert_status(verdict_on("a", "c", reply.bytes).fault, HANOI_ERR_EMPTY_PEG);
    free(reply.bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, the_last_run_is_the_answer, runs);
    add_table_test(tests, the_last_list_is_the_answer, lists);
    tcase_add_test(tests, a_banner_may_be_nearly_a_move_but_has_no_disk);
    tcase_add_test(tests, a_banner_names_just_the_disks_that_go_that_way);
    add_table_test(tests, a_gap_may_be_longer_than_its_tail, long_gaps);
    tcase_add_loop_test(tests, a_gap_among_clean_moves_counts, 0, 4);
}
