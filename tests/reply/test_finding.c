/* What is a move, a botched move, or prose. */
#include "reports.h"

#define MOVE(disk, from, to) "Move disk " #disk " from Peg " #from " to Peg " #to
#define SENTENCES MOVE(1, 1, 2) "\n" MOVE(2, 1, 3) "\n" MOVE(1, 2, 3)

static const struct {
    const char *notation;
    unsigned flags;
    const char *text, *report;
} replies[] = {
    {"arrow", LAST, "Let me think.\n" ARROWS "Done!", "shortest 3 from 2"},
    {"arrow", LAST, "Try a -> c. No.\nSo: a -> b, a -> c, b -> c and that is all.",
     "shortest 3 from 2"},
    {"arrow", LAST, "Draft:\na -> c\na -> c\nFinal:\n```\n" ARROWS "```\n", "shortest 3 from 6"},
    {"arrow", LAST, "Here:\n1. **a -> b**\n\n2. `a -> c` # big\n3. b -> c\nI'm done",
     "shortest 3 from 2"},
    {"arrow", LAST, "So:\n• a -> b\n• a -> c\n• b -> c\n", "shortest 3 from 2"},
    {"arrow", LAST, ARROWS "Or:\nb -> c", "empty-peg 0 from 5, 5:1"},
    {"arrow", LAST, ARROWS "Again:\na -> b\n...\nb -> c\n", "elided 1 from 5, 6:1"},
    {"arrow", LAST, ARROWS "Again:\na -> b\na ->", "truncated 1 from 5"},
    {"arrow", LAST, "Answer: " ARROWS "OK", "shortest 3 from 1"},
    {"arrow", LAST, "a -> b\na c\nb -> c", "syntax 1 from 1, 2:3"},
    {"sentence", LAST, "Answer: " SENTENCES "\nDone", "shortest 3 from 1"},
    {"arrow", LAST, "data -> base\n", "syntax 0 from 0, 1:1 expected moves somewhere"},
    {"arrow", LAST, "", "syntax 0 from 0, 1:1"},
    {"arrow", ALL, "nothing", "syntax 0 from 0, 1:1"},
    {"arrow", ALL, "Disks? 2\n|=|\nNow a -> b!\n---\n(a -> c) and b -> c\nTotal: 3",
     "shortest 3 from 3"},
    {"arrow", ALL, "a -> c\nand\nthen a -> c", "onto-smaller 1 from 1, 3:6"},
    {"arrow", ALL | HANOI_READ_STRICT, "A -> C\n" ARROWS, "shortest 3 from 2"},
    {"sentence", LAST, "<answer>" SENTENCES "</answer>", "shortest 3 from 1"},
    {"sentence", LAST, SENTENCES "\nWe move disk 2 only once.", "shortest 3 from 1"},
    {"sentence", LAST, SENTENCES "\nFinal:\nMove disk 1 from Pe", "truncated 0 from 5"},
    {"sentence", LAST, SENTENCES "\nFinal:\nMove disk 1 form Peg 1 to Peg 2\n" MOVE(2, 1, 3),
     "syntax 0 from 5, 5:13"},
    {"sentence", LAST, SENTENCES "\nFinal:\nMvoe disk 1 from Peg 1 to Peg 2\n",
     "syntax 0 from 5, 5:1"},
    {"sentence", LAST, MOVE(1, 1, 2) "\nMove disc 2 from Peg 1 to Peg 3\n" MOVE(1, 2, 3),
     "syntax 1 from 1, 2:6"},
    {"sentence", LAST, MOVE(1, 1, 2) "\nMove disk 2 again, like this:\n" SENTENCES,
     "shortest 3 from 3"},
    {"sentence", LAST, MOVE(1, 1, 2) ", Mvoe disk 2 from Peg 1 to Peg 3, " MOVE(1, 2, 3),
     "syntax 1 from 1"},
    {"sentence", LAST, SENTENCES "\nSo:\nMove disc 2 from Peg 1 to Peg 3, as I said, is the key.",
     "shortest 3 from 1"},
    {"ring", LAST, "The plan:\n" RINGS "7\nin all", "shortest 3 from 2"},
    {"list", LAST, "From [[2, 1], [], []] it is\n" LIST ".", "shortest 3 from 2"},
    {"list", LAST, "moves = " LIST "\nnot [[1, 0, 2]]", "shortest 3 from 1"},
    {"list", LAST, "**moves** = " LIST "\nnot [[1, 0, 2]]", "shortest 3 from 1"},
    {"list", LAST, "final_moves\n=\n```py\n" LIST "\n```\nnot [[1, 0, 2]]", "shortest 3 from 4"},
    {"list", LAST, "\\text{moves} = \\; \\boxed{" LIST "}\nnot [[1, 0, 2]]", "shortest 3 from 1"},
    {"list", LAST, "moves = [[1, 1, 2]]\nmoves: List[tuple[int, int]] = " LIST,
     "shortest 3 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves: listed [[1, 0, 2]]\nmoves: x = [[1, 0, 2]]",
     "shortest 3 from 1"},
    {"list", LAST, "moves = [[1, 1, 2]]\nNo: moves = " LIST, "shortest 3 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves = []\nmoves = [[disk, from, to], ...]",
     "shortest 3 from 1"},
    {"list", LAST, "moves = " LIST "\nmoves = [m for m in plan]", "shortest 3 from 1"},
    {"list", LAST, "Start with\nmoves = []", "unfinished 0 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves = [[1, 0, 1], [2,", "truncated 1 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves = [", "truncated 0 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves = [...]", "elided 0 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves = [(1, 0, 1)]", "syntax 0 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves = [[one, 0, 1]]", "syntax 0 from 2"},
    {"list", LAST, LIST "\nor [[1, 0", "truncated 0 from 2"},
    {"list", LAST, LIST "\nor [[1, 0, ...", "elided 0 from 2"},
    {"list", LAST, LIST "\nor [[1; 0, 1], [2, 0, 2]]", "syntax 0 from 2"},
    {"list", LAST, LIST "\nas in [1] and [# x\n]", "shortest 3 from 1"},
    {"list", ALL, "first [1, 0, 1] then [2, 0, 2] [1, 1, 2]]", "shortest 3 from 1"},

    {"list", LAST, "moves = [\n\n [1, 0, 1]]", "unfinished 1 from 3"},
    {"list", LAST, "moves = " LIST "\nmoves = ...", "elided 0 from 2"},
    {"list", LAST, LIST "\n<answer>…</answer>", "syntax 0 from 2"},
    {"list", LAST, LIST "\nmoves =", "truncated 0 from 2"},
    {"list", LAST, "moves = " LIST "\nmoves = [disk, from, to]\nnot [[1, 0, 2]]",
     "shortest 3 from 1"},

    /* A state is no list of moves. */
    {"list", LAST, LIST " from [[3, 2, 1], [], []]", "shortest 3 from 1"},
    {"list", LAST, LIST " or [\n [1, 2, 3],\n [4],\n []\n]", "shortest 3 from 1"},
    {"list", ALL, "[[3, 2, 1], [], []]\n" LIST, "shortest 3 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], []]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], [], [], []]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], [], [1]]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], [], [5]]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], [], [68]]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], [0], [65]]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], [65], [x]]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\n[[3, 2, 1], [x], []]", "no-such-disk 0 from 2"},
    {"list", LAST, LIST "\nmoves = [[3, 2, 1], [], []]", "no-such-disk 0 from 2"},

    /* Thinking is left out. */
    {"arrow", LAST, "<think>a -> b</think>\na -> c\nb -> c", "empty-peg 1 from 2"},
    {"arrow", LAST, ARROWS "Or c -> a</think>\na -> b\na -> b\nSo b -> a", "onto-smaller 1 from 5"},
    {"arrow", LAST, ARROWS "</think>Done.", "syntax 0 from 0"},
    {"arrow", LAST, "<answer></think>" ARROWS "<answer>a ->", "truncated 0 from 4"},
    {"arrow", LAST, "So <THINK>\n" ARROWS, "truncated 0 from 0, 1:4"},
    {"arrow", ALL, "b -> c # </think>\n" ARROWS, "shortest 3 from 2"},
    {"arrow", ALL, "<think></think>" ARROWS "<think>", "truncated 0 from 0, 4:1"},
    {"list", LAST, "<think>moves = [[1, 1, 2]]</think>" LIST, "shortest 3 from 1"},
    {"arrow", 0, "<think></think>" ARROWS, "syntax 0 from 0, 1:1"},

    /* Asides, slips, and prose that is like a move. */
    {"sentence", ALL,
     MOVE(**1 **, `1`, _2_) "\nMove disk 2 (the (much) larger) from Peg 1 to Peg 3\n" MOVE(1, 2, 3),
     "shortest 3 from 1"},
    {"sentence", LAST, MOVE(1, 1, 2) "\nMove disk 2 from Peg 1 (open\nto Peg 3",
     "unfinished 1 from 1"},
    {"sentence", 0, MOVE(**1 **, 1, 2), "syntax 0 from 0, 1:11"},
    {"sentence", LAST, SENTENCES "\nMove disk 2 only once.", "shortest 3 from 1"},
    {"sentence", LAST, SENTENCES "\nMove 2 disks from Peg 1 to Peg 3", "shortest 3 from 1"},
    {"sentence", LAST, SENTENCES "\nSo:\nPut ring 1 from Peg 3 to Peg 2", "syntax 0 from 5"},
    {"sentence", LAST, SENTENCES "\nSo:\nPut the disk 1 from Peg 3 to Peg 2", "syntax 0 from 5"},
    {"sentence", LAST, SENTENCES "\nSo:\nPut the top disk 1 from Peg 3 to Peg 2", "shortest 3"},
    {"sentence", LAST, "Move disks from Peg 1 to Peg 3\n" SENTENCES, "shortest 3 from 2"},
    {"sentence", LAST, SENTENCES "\nSo:\nMove disks 1 from Peg 1 to Peg 3", "shortest 3"},
    {"sentence", ALL, SENTENCES "\nMove disk 1 right away from Peg 3 to Peg 1", "syntax 3"},
    {"sentence", LAST, "Move disk 1 from Peg 1 to Pug 3:\n" SENTENCES, "syntax 0 from 1, 1:27"},
    {"sentence", ALL,
     "\x1B[1;32mMove\x1B[0m disk \x1B[1m1\x1B(B\x1B[m from Peg 1 to Peg 2\x1B[0m\n"
     "So\x1B[31m" MOVE(2, 1, 3) "\x1B[\n" MOVE(1, 2, 3),
     "shortest 3 from 1"},
    {"sentence", ALL, "Move disk n from Peg 1 to Peg 3\n" SENTENCES, "shortest 3 from 2"},
    {"sentence", LAST, SENTENCES "\nMove disk n-1 from Peg 1 to Peg 3", "shortest 3 from 1"},
    {"sentence", LAST, SENTENCES "\nMove disk nine from Peg 1 to Peg 3", "syntax 3 from 1"},
    {"sentence", LAST, SENTENCES "\nMove disk 1 from Peg 3 is Peg 1", "syntax 3 from 1"},
    {"sentence", ALL, SENTENCES "\nMove disk 1\u00A0right away from Peg 3 to Peg 1", "syntax 3"},
    {"arrow", ALL, ARROWS "Un día -> c, dijo", "shortest 3"},
    {"arrow", ALL, ARROWS "Voilà c -> a", "unfinished 4"},
    {"arrow", ALL, ARROWS "c => a (back)\n", "syntax 3 from 1"},
    {"sentence", ALL, SENTENCES "\nMove disk 1 form Peg 3 to Peg 2\n", "syntax 3 from 1, 4:13"},
    {"sentence", ALL, SENTENCES "\nMove disk 1 Peg 3 to Peg 2\n", "syntax 3 from 1, 4:13"},
    {"sentence", ALL, SENTENCES "\nMove disk 1 from Peg 3 to", "truncated 3 from 1"},
    {"arrow", ALL, "a -> b\na -> -1\na -> c\nb -> c", "syntax 1 from 1, 2:6"},
    {"arrow", ALL, "Disks -> 2\na b\n" ARROWS "...\n", "shortest 3 from 3"},
    {"arrow", ALL, "a -> c ok\n### Step 1: a -> b\n", "unfinished 2 from 1"},
    {"arrow", ALL, ARROWS "c -> done\n", "shortest 3 from 1"},
    {"arrow", ALL, ARROWS "c -> x1\n", "syntax 3 from 1, 4:6"},
    {"sentence", ALL, SENTENCES "\n" MOVE(1, 3, None), "syntax 3 from 1"},
    {"arrow", ALL, ARROWS "c -> aa\n", "syntax 3 from 1, 4:6"},
    {"arrow", ALL, "1:a->b\n2:a->c\n3:b->c\n", "shortest 3 from 1"},
    {"arrow", LAST, "1:a->b\n2:a->c\n3:b->c\n", "shortest 3 from 1"},
    {"arrow", ALL, ARROWS "Tower -> c\n", "shortest 3 from 1"},
    {"arrow", LAST, ARROWS "c -> [2, 1]\n", "shortest 3 from 1"},
    {"arrow", LAST, ARROWS "So:\n...\nand that is all.", "shortest 3 from 1"},
    {"arrow", LAST, ARROWS "[...]\n", "elided 3 from 1"},
    {"arrow", LAST, ARROWS "( ... and so on)\n", "elided 3 from 1"},
    {"arrow", LAST, ARROWS "\"...\"\n", "elided 3 from 1"},
    {"arrow", LAST, ARROWS "(\n... said the monk)\n", "shortest 3 from 1"},
    {"arrow", 0, ARROWS, "shortest 3 from 0"},
};

START_TEST(the_right_moves_are_judged)
{
    assert_report(hanoi_notation_named(replies[_i].notation), replies[_i].flags, replies[_i].text,
                  replies[_i].report);
}
END_TEST

/* A move, its labels, a text, and its report under both ways of finding. */
static const char *const strays[][4] = {
    {"{from} to {to}\n", "A B C", "A to B ok\nA to D ok\nA to C ok\nB to C",
     "syntax 1 from 1, 2:6"},
    {"{from} to {to}\n", "A B C", "So D to A, A to B, A to C, B to C", "syntax 0 from 1, 1:4"},
    {"{from} to {to}\n", "a b c", "z to a ok\na to b ok\na to c ok\nb to c", "syntax 0 from 1"},
    {"{from} to {to}\n", "A B C", "A to B, A to C, B to C, **C** to **Z** ok", "syntax 3 from 1"},
    {"Go {skip}{from}-{to}\n", "A B C", "Go on A-B ok\nGo on A-D ok", "syntax 1 from 1, 2:9"},
    {"{from} to {to}\n", "A B C", "X to Y ok\nA to B, A to C, B to C", "shortest 3 from 2"},
    {"{from} to {to}\n", "A B C", "A to B, A to C, B to C!\nC to d ok", "shortest 3"},
    {"{from} to {to}\n", "A B C", "A to B, A to C, B to C!\nC to D1, C toD ok", "shortest 3"},
    {"{from} to {to}\n", "A B C1", "A to B, A to C1, B to C1!\nB to D ok", "shortest 3"},
    {"{from} to {to}\n", "A B c", "A to B, A to c, B to c!\nB to D ok", "shortest 3"},
    {"{from} {to}\n", "A B C", "S A B\nL A C\nS B C", "shortest 3"},
    {"{from} to {to}\n", "left mid right", "left to mid\nleft to rihgt\n", "syntax 1"},
};

START_TEST(a_letter_that_is_no_peg_is_a_fault)
{
    hanoi_notation notation = {.move = strays[_i][0], .pegs = strays[_i][1]};
    assert_report(&notation, LAST, strays[_i][2], strays[_i][3]);
    assert_report(&notation, ALL, strays[_i][2], strays[_i][3]);
}
END_TEST

START_TEST(notations_of_ones_own_are_found_too)
{
    const hanoi_notation joined = {.move = "{from}>{to}", .pegs = "L M R", .between = " then "};
    assert_report(&joined, LAST, "L>R? No: L>M then L>R then M>R, see?", "shortest 3 from 1");
    const hanoi_notation counted = {.move = "{step}: {from}{to}{skip}\n", .pegs = "a b c"};
    assert_report(&counted, LAST, "1: ac\nno\n1: ab first\n2: ac\n3: bc!", "shortest 3 from 3");
    assert_report(&counted, LAST, "1: ab\nso\n2: ac\nand\n3: bc", "shortest 3 from 1");
    assert_report(&counted, LAST, "1: ab\nso\n3: ac\n", "wrong-step 1 from 1, 3:1");
    assert_report(&counted, ALL, "1: ab\nso\n3: ac\n", "wrong-step 1 from 1, 3:1");
}
END_TEST

/* A move, what comes before and after the moves, a text, and its report. */
static const struct {
    const char *move, *before, *after;
    unsigned flags;
    const char *text, *report;
} skips[] = {
    {"{from} -> {to}{skip}\n", "", "", LAST, ARROWS "No:\na => c, then", "syntax 0 from 5"},
    {"Go {skip} from {from} to {to}\n", "", "", LAST, "Go up from a to c\nGo on form a to b\nSo",
     "syntax 1 from 1"},
    {"Go {skip} from {from} to {to}\n", "", "", LAST, "Go on from a to b\nIt goes from a to c",
     "unfinished 1 from 1"},
    {"Go {skip} from {from} to {to}\n", "", "", LAST, "Go on from a to b\nGo home\n",
     "unfinished 1"},
    {"Go {skip} from {from} to {to}\n", "", "", LAST, "Go on from a to b\nGo home.",
     "unfinished 1"},
    {"Go {skip} from {from} to {to}\n", "", "", LAST, "Go on from a to b\nGo home.\x1B[m",
     "unfinished 1"},
    {"Go {skip} from {from} to {to}\n", "", "", LAST, "Go on from a to b\nGo on fr", "truncated 1"},
    {"{from} -> {to}\n", "{skip}\n{skip}\n", "", 0, "Title\nb -> a\n" ARROWS, "shortest 3"},
    {"{from} -> {to}\n", "{skip}\n{skip}\n", "", 0, "Title\r\n\r\n" ARROWS, "shortest 3"},
    {"{from} -> {to}\n", "{skip}\n{skip}\n", "", 0, "Title\n\nDisks: 2\n" ARROWS, "shortest 3"},
    {"{from} to {to}\n", "", "", LAST, "a to b\n a  b  c\n", "unfinished 1"},
    {"{from} to {to}\n", "", "", LAST, "a to b\n a t c\n", "syntax 1"},
    {"Move {skip}{from} to {to}\n", "", "", LAST, "Move a to b\nMoved it from a to c\n",
     "unfinished 1"},
    {"disk {skip}{from} to {to}\n", "", "", LAST, "disk a to b\nNow the big disk to c\n",
     "unfinished 1"},
    {"{from} -> {to}\n", "", "{skip}\n", 0, ARROWS "Done", "shortest 3"},
    {"{from} -> {to}\n", "", "{skip}\n", 0, ARROWS "c -> a\n", "unfinished 4"},
    {"{from} -> {to}\n", "", "{skip}\n", 0, ARROWS "4. c -> a\n", "unfinished 4"},
    {"{from} -> {to}\n", "", "Done\n{skip}\n", 0, ARROWS "Done\nc -> a\n", "syntax 3"},
};

START_TEST(a_skip_hides_no_move)
{
    hanoi_notation notation = {skips[_i].move, "a b c", skips[_i].before, "", skips[_i].after};
    assert_report(&notation, skips[_i].flags, skips[_i].text, skips[_i].report);
}
END_TEST

/* Comments on the moves, and then numbered moves. */
static const char *const headed[] = {
    "# Step 1: a -> b\n1. a -> b\n2. a -> c\n3. b -> c",
    "#1: a -> b\n**1.** a -> b\n#2: a -> c\na -> c\nb -> c",
    "a -> b\n#1: a -> b\na -> c\n### Step 2: a -> c\nb -> c\n#4: c -> a",
    "#1: a -> b\n#2: a -> c\n#3: b -> c",
    "### Step 1: a -> b\n### Step 2: a -> c\n### **Step 3:** b -> c",
};

START_TEST(a_heading_is_a_comment_beside_plain_moves)
{
    assert_report(hanoi_notation_named("arrow"), 0, headed[_i], "shortest 3");
}
END_TEST

START_TEST(the_arrow_sign_stands_for_an_arrow_alone)
{
    static const char *const moves[] = {"{from} => {to}\n", "{from} -- {to}\n", "{from}-{to}\n"};
    for (int i = 0; i < COUNT_OF(moves); i++)
        assert_report(&(hanoi_notation){.move = moves[i], .pegs = "a b c"}, 0, "a → b\n",
                      "syntax 0");
}
END_TEST

START_TEST(a_move_may_start_with_the_arrow_sign)
{
    const hanoi_notation pointed = {.move = "-> {from} {to}\n", .pegs = "a b c"};
    assert_report(&pointed, LAST, "So → a b\n→ a c\n→ b c\n", "shortest 3 from 1");
}
END_TEST

START_TEST(a_count_may_adjoin_a_move)
{
    const hanoi_notation tight = {"{from}{to}", "1 2 3", "", ",", "{count}"};
    assert_report(&tight, 0, "131", "unfinished 1");
    assert_report(&tight, 0, "12,13,233", "shortest 3");
}
END_TEST

START_TEST(utf16_is_named_as_the_cause)
{
    static const char wide[] = "\xFF\xFE[\0a\0-\0>\0c\0";
    const hanoi_notation *notation = hanoi_notation_named(notation_names[_i]);
    hanoi_state state = hanoi_tower(1, HANOI_A);
    hanoi_verdict v;
    assert_ok(hanoi_check_text(&state, &state, notation, LAST, wide, sizeof wide - 1, &v));
    ck_assert_ptr_nonnull(strstr(v.error.cause, "UTF-16"));
    assert_ok(hanoi_check_text(&state, &state, notation, ALL, "mere words", 10, &v));
    ck_assert_ptr_null(strstr(v.error.cause, "UTF-16"));
}
END_TEST

/* What is repeated 30,000 times, before and after the answer. */
static const char *const paddings[][3] = {
    {"arrow", "x", ARROWS},           {"arrow", "a ", ARROWS},
    {"arrow", " ", ARROWS},           {"list", "[x", LIST},
    {"list", "# moves = [x] ", LIST}, {"list", "7", LIST},
    {"arrow", "\x1B[1;31m", ARROWS},  {"pairs", "9", "1 2\n1 3\n2 3"},
};

START_TEST(long_prose_hides_nothing)
{
    text reply = {0};
    append(&reply, paddings[_i][1], 30000);
    append(&reply, "\nSo:\n", 1);
    append(&reply, paddings[_i][2], 1);
    append(&reply, "\nDone.\n", 1);
    append(&reply, paddings[_i][1], 30000);
    assert_report(hanoi_notation_named(paddings[_i][0]), LAST, reply.bytes, "shortest 3 from 3");
    free(reply.bytes);
}
END_TEST

/* Comments and spaces, longer than a parser sees at once: what repeats, and the text round it. */
static const struct {
    const char *notation;
    unsigned flags;
    const char *before, *filler, *after, *report;
} fillers[] = {
    {"list", LAST, "moves = " LIST "\nmoves = [", "# well\n", "[1, 1, 2]]",
     "empty-peg 0 from 3002, 3002:1"},
    {"list", LAST, LIST "\n[", "\n    ", "[1, 1, 2]]", "empty-peg 0 from 3002, 3002:5"},
    {"list", 0, "[[1, # a", " long", "\n0, 1], [2, 0, 1]]", "onto-smaller 1 from 0, 2:8"},
    {"list", 0, "[[1, ", "// x\n", "0, ?]]", "syntax 0 from 0, 3001:4"},
    {"ring", 0, RINGS "3", "    ", "# done", "shortest 3"},
    {"arrow", 0, "a", "\u3000", "-> b", "unfinished 1"},
    {"arrow", LAST, "So a", "\x1B[1m", "-> b", "unfinished 1"},
    {"arrow", LAST, ARROWS "So:\na", "    ", "-> c", "unfinished 1 from 5"},
    {"arrow", LAST, "c -> a? No: a", "    ", "-> b, a -> c, b -> c", "shortest 3 from 1"},
    {"list", LAST, LIST "\nmoves = [[", "1111", ", 0, 1]]", "syntax 0 from 2"},
    {"list", LAST, LIST "\nmoves", "____", "done", "shortest 3 from 1"},
    {"list", LAST, LIST "\nmoves", " ", "done", "shortest 3 from 1"},
};

START_TEST(comments_and_spaces_have_any_length)
{
    text reply = {0};
    append(&reply, fillers[_i].before, 1);
    append(&reply, fillers[_i].filler, 3000);
    append(&reply, fillers[_i].after, 1);
    assert_report(hanoi_notation_named(fillers[_i].notation), fillers[_i].flags, reply.bytes,
                  fillers[_i].report);
    free(reply.bytes);
}
END_TEST

START_TEST(a_move_just_after_a_fold_keeps_its_place)
{
    text reply = {0};
    append(&reply, "[", 1);
    append(&reply, "\n", 5000);
    append(&reply, "[1, 1,", 1);
    append(&reply, " ", 4000);
    append(&reply, "2]]", 1);
    assert_report(hanoi_notation_named("list"), LAST, reply.bytes, "empty-peg 0 from 5001, 5001:1");
    free(reply.bytes);
}
END_TEST

/* These are long enough for the fast path. */
START_TEST(long_answers_follow_each_other)
{
    const hanoi_notation *notation = hanoi_notation_named(notation_names[_i]);
    hanoi_state init = state_of("9a", NULL);
    hanoi_state goal = state_of("9c", NULL);
    hanoi_plan *plan = plan_of("9a", "9c", NULL);
    text one = text_of(plan, notation);
    bool is_delimited = notation->before || notation->after;
    text two = {0};
    append(&two, one.bytes, 1);
    append(&two, is_delimited ? "" : "--\n", 1);
    append(&two, one.bytes, 1);
    hanoi_verdict v;
    assert_ok(hanoi_check_text(&init, &goal, notation, ONE, two.bytes, two.size, &v));
    ck_assert_int_eq(v.outcome, HANOI_OUTCOME_SHORTEST);
    ck_assert_uint_eq(v.bytes_used, one.size);

    append(&two, "\nI mean:\n", 1);
    append(&two, one.bytes, 1);
    assert_ok(hanoi_check_text(&init, &goal, notation, LAST, two.bytes, two.size, &v));
    ck_assert_int_eq(v.outcome, HANOI_OUTCOME_SHORTEST);
    ck_assert_uint_gt(v.found, 4);
    free(one.bytes);
    free(two.bytes);
    hanoi_plan_free(plan);
}
END_TEST

static hanoi_status count_move(hanoi_move move, void *count)
{
    *(int *)count += move.to;
    return HANOI_OK;
}

START_TEST(only_a_checker_can_take_moves_back)
{
    const hanoi_notation *arrow = hanoi_notation_named("arrow");
    hanoi_reader *reader;
    int count = 0;
    assert_status(hanoi_reader_new(arrow, LAST, count_move, &count, &reader), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_reader_new(arrow, ONE, count_move, &count, &reader), HANOI_ERR_ARGUMENT);
    assert_ok(hanoi_reader_new(arrow, ALL, count_move, &count, &reader));
    assert_ok(hanoi_reader_feed(reader, "so a->b or a->c", 15));
    assert_ok(hanoi_reader_finish(reader));
    ck_assert_int_eq(count, 3);
    hanoi_reader_free(reader);
    hanoi_state state = hanoi_tower(1, HANOI_A);
    hanoi_verdict v;
    assert_status(hanoi_check_text(&state, &state, arrow, LAST | ALL, "", 0, &v),
                  HANOI_ERR_ARGUMENT);
}
END_TEST

START_TEST(a_plain_reader_loses_no_move_and_makes_none_up)
{
    static const hanoi_notation notations[] = {{.move = "{from} to {to}\n", .pegs = "A B C"},
                                               {.move = "[{disk}, {from}, {to}]", .pegs = "0 1 2"}};
    static const char *const texts[] = {"A to B, A to D, X to Y",
                                        "[[3, 2, 1], [], []] [[3, 2, 1], []]"};
    hanoi_reader *reader;
    int targets = 0;
    assert_ok(hanoi_reader_new(&notations[_i], ALL, count_move, &targets, &reader));
    assert_ok(hanoi_reader_feed(reader, texts[_i], strlen(texts[_i])));
    assert_ok(hanoi_reader_finish(reader));
    ck_assert_int_eq(targets, _i ? 1 : 1 + UINT8_MAX);
    hanoi_reader_free(reader);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, the_right_moves_are_judged, replies);
    add_table_test(tests, a_letter_that_is_no_peg_is_a_fault, strays);
    tcase_add_test(tests, notations_of_ones_own_are_found_too);
    add_table_test(tests, a_skip_hides_no_move, skips);
    add_table_test(tests, a_heading_is_a_comment_beside_plain_moves, headed);
    tcase_add_test(tests, the_arrow_sign_stands_for_an_arrow_alone);
    tcase_add_test(tests, a_move_may_start_with_the_arrow_sign);
    tcase_add_test(tests, a_count_may_adjoin_a_move);
    add_table_test(tests, comments_and_spaces_have_any_length, fillers);
    tcase_add_test(tests, a_move_just_after_a_fold_keeps_its_place);
    add_table_test(tests, utf16_is_named_as_the_cause, notation_names);
    add_table_test(tests, long_prose_hides_nothing, paddings);
    add_table_test(tests, long_answers_follow_each_other, notation_names);
    tcase_add_loop_test(tests, a_plain_reader_loses_no_move_and_makes_none_up, 0, 2);
    tcase_add_test(tests, only_a_checker_can_take_moves_back);
}
