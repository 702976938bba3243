/* Guessing a notation. */
#include "support.h"

#include <stdio.h>

/* How a plan is written, and what must be guessed from it. */
static const struct {
    const char *move, *pegs, *guess;
} wordings[] = {
    {"Put ring {disk} from rod {from} onto rod {to}.\n", "A B C",
     "{disk} from rod {from} onto rod {to}\n"},
    {"{step}. disc {disk} from {from} to {to}\r\n", "1 2 3", "{disk} from {from} to {to}\n"},
    {"{from}==>{to}\r", "0 1 2", "{from}==>{to}\n"},
    {"{from}\t{to}\n", "1 2 3", "{from} {to}\n"},
    {"{disk} {from} {to}\n", "1 2 3", "{skip}{disk} {from} {to}\n"},
    {"[{disk}, {from}, {to}], ", "0 1 2", "{skip}[{disk}, {from}, {to}]\n"},
    {"{from}->{disk}->{to}\n", "a b c", "{from}->{disk}->{to}\n"},
    {"('{from}', '{to}'), ", "a b c", "{from}', '{to}\n"},
    {"{{{from}}}{{{to}}}\n", "X Y Z", "{from}}}{{{to}\n"},
    {"**{from}** (move {step}) to `{to}`\n", "L M R", "{from} to {to}\n"},
    {"{from}*{to}\n", "A B C", "{from} {to}\n"},
    {"peg ({from}) to peg ({to})\n", "S A D", "{from}) to peg ({to}\n"},
    {"To {to} from {from}\n", "left middle right", "{to} from {from}\n"},
    {"{to} <- {from}\n", "A B C", "{to} <- {from}\n"},
    {"### Step {step}: lift {from} over {to}\n", "A B C", "#{skip}{from} over {to}\n"},
    {"盘{disk}：{from}柱→{to}柱\n", "A B C", "{disk}：{from}柱→{to}\n"},
    {"{to} ← {from}\n", "A B C", "{to} ← {from}\n"},
    {"{to} ⇐ {from}\n", "A B C", "{to} ⇐ {from}\n"},
    {"{to} ⟵ {from}\n", "A B C", "{to} ⟵ {from}\n"},
    {"**#{step}** {from} to {to}\n", "A B C", "#{skip}{from} to {to}\n"},
    {"{from}) # {to}\n", "1 2 3", "{from}) # {to}\n"},
    {"// {from} to {to}\n", "A B C", "//{skip}{from} to {to}\n"},
    {"_{from}_ go_to rod_{to}\n", "A B C", "{from} go_to rod_{to}\n"},
    {"{from} -*- {to}\n", "A B C", "{from} - - {to}\n"},
    {"{from} -({step})> {to}\n", "A B C", "{from} - > {to}\n"},
    {"{from} -({disk})> {to}\n", "A B C", "{from} -({disk})> {to}\n"},
    {"{step} {disk} {from} {to}\n", "0 1 2", "{skip}{disk} {from} {to}\n"},
    {"disk **{disk0}** (of {step}th size) from {from}>{to}\n", "A B C",
     "{disk0} from {from}>{to}\n"},
    {"disk **{disk0}** (a ring) from {from}>{to}\n", "A B C", "{disk0} from {from}>{to}\n"},
    {"Move {disk}: {from}>{to}\n", "A B C", "{skip}{disk}: {from}>{to}\n"},
    {"{step}) {from} > {to} (ring {disk})\n", "1 2 3", "{from} > {to} (ring {disk}\n"},
    {"{step}: disc #{disk} of 4: {from} > {to}\n", "A B C", "{disk} of {skip}: {from} > {to}\n"},
    {"disc no {disk} of 4: {from} > {to}\n", "A B C", "{disk} of {skip}: {from} > {to}\n"},
    {"{from} > {to}, which has {disk} now\n", "A B C", "{from} > {to}\n"},
    {"{from} > {to} in {disk}{disk}0ns\n", "A B C", "{from} > {to}\n"},
    {"[{disk}{disk}0] {from} > {to}\n", "A B C", "{from} > {to}\n"},
    {"{from} > {to} {step}\n", "A B C", "{from} > {to}\n"},
    {"Move 1 disk from {from} to {to}\n", "A B C", "{from} to {to}\n"},
    {"ring {disk} to {to}, from {from}\n", "1 2 3", "{disk} to {to}, from {from}\n"},
    {"{disk} de {from} a {to}\n", "1 2 3", "{disk} de {from} a {to}\n"},
    {"disk {disk:4 3 2 1} {from}>{to}\n", "A B C", "{disk:4 3 2 1} {from}>{to}\n"},
    {"{disk:3 2 1 0}: {from}>{to}\n", "A B C", "{disk:3 2 1 0}: {from}>{to}\n"},
    {"disk '{disk:D C B A}' {from}>{to}\n", "1 2 3", "disk '{disk:D C B A}' {from}>{to}\n"},
    {"disk {from} to {to}; ", "A B C", "{from} to {to}\n"},
    {"| {step} | {disk} | {from} | {to} |\n", "1 2 3", "{skip}{disk} | {from} | {to}|\n"},
    {"{from} {to}<br>", "1 2 3", "{from} {to}\n"},
    {"\x1B[1m{disk}\x1B[m: \x1B[31m{from}\x1B[0m > \x1B[32m{to}\x1B[0m\n", "1 2 3",
     "{disk}: {from} > {to}\n"},
    {"{from} > {to} [{disk}]\n", "A B C", "{from} > {to} [{disk}\n"},
    {"{from} > {to} - {disk}\n", "A B C", "{from} > {to} - {disk}\n"},
    {"{from}[{disk}] > {to}\n", "A B C", "{from}[{disk}] > {to}\n"},
    {"from disk {from} to disk {to}\n", "1 2 3", "{from} to disk {to}\n"},
    {"día {disk}: {from} hacía {to}\n", "a b c", "{disk}: {from} hacía {to}\n"},
    {"{from} aún {to}\n", "a b c", "{from} aún {to}\n"},
    {"{from} is {to}\n", "1 2 3", "{from} is {to}\n"},
    {"({disk}, {from}, {to})\n", "1 2 3", "{skip}({disk}, {from}, {to})\n"},
    {"{disk}\xBA\xC5 {from}\xB5\xBD{to}\n", "A B C",
     "{disk}{skip}{skip} {from}{skip}{skip}{to}\n"},         /* GBK */
    {"{from} \xE0 {to}\n", "A B C", "{from} {skip} {to}\n"}, /* Latin-1 */
};

static hanoi_status guess_from(const text *source, const char *pegs, const hanoi_rules *rules,
                               hanoi_notation *guess)
{
    static char buffer[HANOI_GUESS_TEXT_SIZE];
    return hanoi_notation_guess(source->bytes, source->size, pegs, rules, buffer, guess);
}

static text output_of(const char *goal, const hanoi_rules *rules, const char *move,
                      const char *pegs)
{
    hanoi_plan *plan = plan_of("4a", goal, rules);
    text output =
        text_of(plan, &(hanoi_notation){move, pegs, "\xEF\xBB\xBFTowers from A\n", "", "\nDone\n"});
    hanoi_plan_free(plan);
    return output;
}

static int outcome_of(const text *answer, const hanoi_notation *guess)
{
    hanoi_state ends[] = {state_of("4a", NULL), state_of("4c", NULL)};
    hanoi_verdict v;
    assert_ok(hanoi_check_text(&ends[0], &ends[1], guess, HANOI_READ_FIND_LAST, answer->bytes,
                               answer->size, &v));
    return v.outcome;
}

START_TEST(a_guess_passes_the_right_tower_only)
{
    for (int is_right = 0; is_right < 2; is_right++) {
        text output = output_of(is_right ? "4c" : "4b", NULL, wordings[_i].move, wordings[_i].pegs);
        hanoi_notation guess;
        assert_ok(guess_from(&output, NULL, NULL, &guess));
        ck_assert_str_eq(guess.move, wordings[_i].guess);
        ck_assert_str_eq(guess.pegs, wordings[_i].pegs);
        ck_assert_int_eq(outcome_of(&output, &guess),
                         is_right ? HANOI_OUTCOME_SHORTEST : HANOI_OUTCOME_UNFINISHED);
        free(output.bytes);
    }
}
END_TEST

#define FOUR(joint) "A" joint "C\nA" joint "B\nC" joint "B\nB" joint "A\n"

/* A text, the labels if they are given, and the guess if there is one. */
static const char *const texts[][3] = {
    {"", NULL, NULL},
    {"A to B\nA to C\nB to C\n1\n2\n3\n4\n", NULL, NULL},
    {"A to B\nA to C\nB to C\n1\n2\n3\n4\n", "A B C", "{from} to {to}\n"},
    {"A to B\nA to C\nA to B\n1\n2\n3\n4\n", "A B C", NULL},

    /* Few arcs will do if the moves fill the text. */
    {"A to B\nA to C\nB to C\n1\n\n2\n3\n", NULL, "{from} to {to}\n"},
    {"A to C\nA to C\nA to C", NULL, "{from} to {to}\n"},
    {"A to C, A to C, A to C", NULL, NULL},
    {"source S to target T\nsource S to target H\nsource T to target H", NULL, NULL},
    {"A to C\nA to C\n", NULL, NULL},
    {"A-C1\nA-B1\nC-B1\nB-A1\n", NULL, NULL},
    {"A-C\nA to B\nC-B\nA to C\nB-A\nB to C\nA-C\n", NULL, NULL}, /* two wordings */
    {"A: 3 B: 2 C: 1\nA: 3 B: 2 C: 1\n", NULL, NULL},
    {"[3, 2]\n[2, 1]\n[3, 1]\n", NULL, NULL},
    {"disk 1>3\ndisk 1>2\ndisk 3>2\n", NULL, NULL},
    {"disk: 1>3\ndisk: 1>2\ndisk: 3>2\n", NULL, "{from}>{to}\n"},
    {"0, 2\n[1, 0, 2]\n[2, 0, 1]\n[1, 2, 1]\n[1, 1, 0]\n", NULL, "{skip}[{disk}, {from}, {to}]\n"},
    {"3 2\n2 1\n3 1\n", NULL, "{from} {to}\n"},

    /* States, source code and spare pegs are no moves. */
    {"1>3 [1][2]\n1>2 [][1]\n1>3 [1][3]\n[3][1]\n[2][3]\n", NULL, "{from}>{to}\n"},
    {"[1][2]\n[2][1]\n[1][3]\n[3][1]\n", NULL, NULL},
    {"(1, 3), (2, 2), (1, 2), (3, 3), (1, 1), (2, 3), (1, 3)", NULL, NULL},
    {"1 2\n1 3\n2 3\n1 2\n", NULL, NULL},
    {"1 -> [3\n2 -> [1\n3 -> [2\n1 -> [2\n", NULL, NULL},
    {"1 3\n1 2\n3 2\n2 1\nf(a, b, c)\nf(a, c, b)\nf(b, a, c)\nf(c, b, a)", NULL, "{from} {to}\n"},
    {"1 to 3 by 2\n1 to 2 by 3\n3 to 2 by 1\n2 to 1 by 3\n", NULL, "{from} to {to}\n"},
    {"by B from A to C\nby C from A to B\nby A from C to B\nby C from B to A", NULL,
     "{from} to {to}\n"},
    {"A by B to C\nA by C to B\nC by A to B\nB by C to A\n", NULL, NULL},
    {"A a C por B\nA a B por C\nC a B por A\nB a A por C\n", NULL, NULL},
    {"A to C\n1-2\n2-1\nA to B\n1-3\nC to B\n3-1\n2-3\nB to A", NULL, "{from} to {to}\n"},

    /* A guess accounts for its lines and their disks, or there is none. */
    {"## A to C\n" FOUR(" to "), NULL, "{from} to {to}\n"},
    {"A-C\nA to B\nC-B\nA to C\nB-A\nB to C\nA-B\nC-A\n", NULL, NULL},
    {"A-C\nA to C\nA-B\nA to B\nC-B\nC to B\nB-A\nB to A\n", NULL, "{from} to {to}\n"},
    {"A-C\ndisk 1 A-C\n2 disks A-B\ndisk 2 A-B\ndisk 1 C-B\ndisk 1 B-A\nso A-C", NULL,
     "{disk} {from}-{to}\n"},
    {"disk 1 A-C\ndisk 2 A-B\ndisk C-B\ndisk 1 B-A\n", NULL, NULL},
    {"disk 1 of A-C\ndisk 2 off A-B\ndisk 1 of C-B\ndisk 1 of B-A\n", NULL,
     "disk{skip}{disk}{skip}{from}-{to}\n"},
    {"1 of A-C\n2 off A-B\n1 of C-B\n1 of B-A\n", NULL, NULL},
    {"disk 1 A-C\ndisk 1 C-B\ndisk 2 A-C\n", NULL, "{disk} {from}-{to}\n"}, /* 1 has left C */
    {"4>3 1>3 1>2 3>2 2>1 1>3", NULL, "{from}>{to}\n"},
    {"disc a: 1>3\ndisc b: 1>2\ndisc a: 3>2\ndisc c: 2>1\n", NULL,
     "disc {disk:a b c d e f g h i j k l m n o p q r s t u v w x y z}: {from}>{to}\n"},
    {"Move 2 disks A-B\ndisc A-C\ndisc A-B\ndisc C-B\ndisc B-A\n", NULL,
     "disc {skip}{from}-{to}\n"},
    {"Move 2 disks A-B\ndisc A-C\ndisc A-B\nC-B\ndisc B-A\n", NULL, "{from}-{to}\n"},

    {"OAK > ELM, oak > oaken, Oak > ash, elm > ash", "oak elm ash", "{from} > {to}\n"},
    {"x>x+ x>x++ x+>x++", "x++ x+ x", "{from}>{to}\n"},
    {"A\nC\nA\nB\nC\nB\nB\nA\n", NULL, NULL},
    {FOUR(" to ") "A to A\nB to B\n", NULL, NULL},
    {FOUR(" to ") "A to C\nA to C\nA to A\nB to B\n", NULL, NULL}, /* just a quarter */
    {FOUR(" to ") "A to A\n", NULL, "{from} to {to}\n"},
    {FOUR(" ----------------------------------------------------------------> "), NULL, NULL},
    {FOUR(" to ") FOUR("-") FOUR(" - "), NULL, "{from}-{to}\n"},
    {FOUR("-") FOUR("-") FOUR(" to "), NULL, "{from} to {to}\n"},
    {FOUR("-") FOUR("-") "A-C\n" FOUR(" to "), NULL, NULL},
    {FOUR("-") "<answer>" FOUR("+") "</answer>" FOUR("-") "<answer></answer>", NULL,
     "{from}+{to}\n"},
    {FOUR("-") FOUR("-") "</think>" FOUR(" to "), NULL, "{from} to {to}\n"},
    {FOUR("-") FOUR("-") "<answer>" FOUR(" to ") "</answer>" FOUR("+") FOUR("+"), NULL,
     "{from} to {to}\n"},
    {FOUR("-") "<answer>7</answer>", NULL, "{from}-{to}\n"},
    {"<think>" FOUR("-") "</think>", NULL, NULL},
    {"<answer>" FOUR("-") "</answer></think>" FOUR(" to "), NULL, "{from} to {to}\n"},
    {FOUR("-") FOUR("-") FOUR("-") "<answer>\n" FOUR(" to "), NULL, "{from} to {to}\n"},
    {FOUR("-") FOUR("-") FOUR("-") "No <answer> tags.\n" FOUR(" to "), NULL, NULL},
    {"A is B\nA is C\nB is C\nA is B\n", NULL, "{from} is {to}\n"},

    /* Arithmetic joins no pegs. */
    {"1*3\n1*2\n3*2\n2*1\n", NULL, NULL},
    {"1 + 3\n1 + 2\n3 + 2\n2 + 1\n", NULL, NULL},
    {"1) \\mod 7 = 3\n1) \\mod 7 = 2\n3) \\mod 7 = 2\n2) \\mod 7 = 1\n", NULL, NULL},
    {"1 => 3\n1 => 2\n3 => 2\n2 => 1\n", NULL, "{from} => {to}\n"},
};

START_TEST(the_joint_of_the_moves_wins)
{
    char buffer[HANOI_GUESS_TEXT_SIZE];
    hanoi_notation guess = {0};
    assert_status(hanoi_notation_guess(texts[_i][0], strlen(texts[_i][0]), texts[_i][1], NULL,
                                       buffer, &guess),
                  texts[_i][2] ? HANOI_OK : HANOI_ERR_SYNTAX);
    ck_assert_pstr_eq(guess.move, texts[_i][2]);
}
END_TEST

/* The numbers of seven moves, and what they are taken for: alone, and after the word "disk". */
static const char *const numberings[][3] = {
    {"1213121", "{disk} ", "{disk} "},
    {"0102010", "{disk0} ", "{disk0} "},
    {"3231323", "{disk:3 2 1} ", "{disk:3 2 1} "},
    {"1112111", "{disk} ", "{disk} "},
    {"0213121", "{disk} ", "{disk} "},
    {"2324232", "{disk} ", "{disk} "},
    {"1315131", "{disk} ", "{disk} "},
    {"1111111", "", "{disk} "},
    {"1100000", "", "{disk0} "},
    {"1234567", "", "{disk:7 6 5 4 3 2 1} "},
    {"7654321", "", "{disk} "},
    {"1231123", "", "{disk:3 2 1} "},
    {"1213012", "{disk} ", "{disk} "},
};

START_TEST(every_number_that_may_be_a_disk_is_checked)
{
    static const char *const moves[] = {"A-C", "A-B", "C-B", "A-C", "B-A", "B-C", "A-C"};
    for (int is_named = 0; is_named < 2; is_named++) {
        text output = {0};
        for (int i = 0; i < COUNT_OF(moves); i++) {
            char line[16];
            snprintf(line, sizeof line, "%s%c%s\n", is_named ? "disk " : "", numberings[_i][0][i],
                     moves[i]);
            append(&output, line, 1);
        }
        hanoi_notation guess;
        char expected[60];
        snprintf(expected, sizeof expected, "%s{from}-{to}\n", numberings[_i][1 + is_named]);
        assert_ok(guess_from(&output, NULL, NULL, &guess));
        ck_assert_str_eq(guess.move, expected);
        free(output.bytes);
    }
}
END_TEST

#define WALK "A to C\nA to B\nC to B\nA to C\nB to A\nB to C\nA to C\n"
#define TRIPLE "[{disk}, {from}, {to}]"
#define TRIPLES "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]"
#define BY_LARGEST "So:\ndisk 2 A-B\ndisk 1 A-C\ndisk 2 B-C\n"

/* A text and its size, the tower, the guess, and what the verdict says. */
static const struct {
    const char *text;
    size_t size;
    unsigned disks, flags;
    const char *guess, *says;
} checked[] = {
    {BY_LARGEST, 0, 2, 0, "{disk:2 1} {from}-{to}\n", "Solved in 3"},
    {BY_LARGEST, 0, 3, 0, "{disk:3 2 1} {from}-{to}\n", "move 1 is illegal"},
    {"a-b\nNo.\na-b\na-c\nb-c", 0, 2, HANOI_READ_STRICT, "{from}-{to}\n",
     "leave out 1 move elsewhere"},
    {"a-b\nNo.\na-b\na-c\nb-c", 0, 2, HANOI_READ_FIND_ALL, "{from}-{to}\n", "move 2 is illegal"},
    {"disk a 1-2\ndisk b 1-3\ndisk a 2-3", 0, 27, 0, NULL, "could not be guessed"},
    {"a -> c", 0, 1, 0, NULL, "guessed; give their pegs, or their move"},
    {"disk 1 A-C\ndisk 2 A-B\ndisk 3 A-B\ndisk 4 A-B\ndisk 1 C-A\ndisk 2 B-A", 0, 4, 0,
     "{disk} {from}-{to}\n", "move 3 is illegal"},
    {"A by B to C\nA by C to B\nC by A to B\nB by C to A\n", 0, 3, 0, NULL, "a third peg"},
    {"1\xB2 1\xBA A-B\n2\xB2 2\xBA A-C\n3\xB2 1\xBA B-C", 0, 2, 0, NULL,
     "not UTF-8; give their move"},
    {"A-B (disk 9)\nA-C (big disk 9)\nB-C (disk 9)", 0, 2, 0, NULL, "name their disk"},

    /* A guess that fits only some of the moves. */
    {"A old > C new\nA old > B via\nC new > B via\nA old > C new\nB via > A old\nB via > C new\nA "
     "old > C new",
     0, 3, 0, NULL, "stand among them"},
    {"0>1 0>2 1>2 0>1 2>0\n1>2 1>3 2>3 3>1", 0, 2, 0, NULL, "stand among them"},

    /* The last wording counts. */
    {WALK "So:\n1>3, 1>2, 3>2, 1>3", 0, 3, 0, NULL, "follow them"},
    {WALK "So: [[1, 0, 2], [2, 0, 1]]", 0, 3, 0, NULL, "follow them"},
    {WALK "So: [[1, 0, 2], [2, 0, 1], [1, 2", 0, 3, 0, NULL, "follow them"},
    {WALK "So:\nA-B\nA-C\nB-C", 0, 3, 0, NULL, "follow them"},
    {WALK "First A-B, then A-C, and last B-C.", 0, 3, 0, "{from} to {to}\n", "Solved"},
    {WALK "Now [[0, 0, 0], [4, 2, 1], [3, 2, 1]], as in [[1, 0, 2]].", 0, 3, 0, "{from} to {to}\n",
     "Solved"},
    {"ring 1 A-B\nring 2 A-C\nring 1 B-C\nSo: first A-B, then A-C, and last B-C.", 0, 2, 0,
     "{disk} {from}-{to}\n", "Solved"},
    {WALK "Move 2 disks A-B\nThe big one A-C\nMove 2 disks B-C", 0, 3, 0, "{from} to {to}\n",
     "Solved"},
    {WALK "Disk 1 from A to C\nDisk 2 from A to B\nDisk 9 from C to B", 0, 3, 0, NULL,
     "follow them"},
    {"ring 1 A-B\nring 2 A-C\nring 1 B-C\nSo:\nA-C\nA-B\nC-B", 0, 2, 0, NULL, "follow them"},
    {WALK "[[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2]]\nAll went A to C.", 0, 3, 0, TRIPLE,
     "after 4 moves"},
    {WALK "1>3 1>2 3>2 2>1\nSo A to C.\nL-R L-M R-M", 0, 3, 0, NULL, "follow them"},

    /* A whole list of triples is read as one, so a stack or a call is no move. */
    {"moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]\nIt ends as [3, 2, 1].", 0, 2, 0, TRIPLE, "Solved"},
    {"[\n [1, 0, 1], # 0 to 1\n [1, 0, 2], # 0 to 2\n [1, 1, 2], # 1 to 2\n]", 0, 2, 0, TRIPLE,
     "move 2 is illegal"},
    {"[[1, 0, 1], [2, 0, 2], [1, 1, 2]]\nNo:\n[1, 0, 2]\n[2, 0, 1]\n[1, 2, 1]\n[1, 1, 0]", 0, 2, 0,
     "{skip}" TRIPLE "\n", "Not finished"},
    {"[[1, 0, 1], [2, 0, 2], [1, 1, 0]]\n" TRIPLES "\n[3, 2, 1]", 0, 2, 0, TRIPLE, "Solved"},
    {"[[1, 0, 1], [2, 0, 2]] + [[1, 1, 0], [1, 0, 2]]", 0, 2, 0, "{skip}" TRIPLE "\n", "Solved"},
    {"moves = " TRIPLES "\nNo: [[1, 0, 2]]", 0, 2, 0, "{skip}" TRIPLE "\n", "illegal"},
    {TRIPLES "\nThen [1, 2, 0]", 0, 2, 0, "{skip}" TRIPLE "\n", "Not finished"},
    {"[2, 0, 1]\n" TRIPLES, 0, 2, 0, "{skip}" TRIPLE "\n", "move 1 is illegal"},
    {"f(2, 0, 2, 1):\n(1, 0, 1)\n(2, 0, 2)\n(1, 1, 2)", 0, 2, 0, "{skip}({disk}, {from}, {to})\n",
     "Solved"},
    {"a\0-\0>\0c", 7, 1, 0, NULL, "UTF-16"},
};

START_TEST(a_checker_guesses_for_its_puzzle)
{
    const char *answer = checked[_i].text;
    size_t size = checked[_i].size ? checked[_i].size : strlen(answer);
    hanoi_state init = hanoi_tower(checked[_i].disks, HANOI_A);
    hanoi_state goal = hanoi_tower(checked[_i].disks, HANOI_C);
    hanoi_checker *checker;
    hanoi_notation guess = {0};
    assert_ok(hanoi_checker_new(&init, &goal, hanoi_notation_named("arrow"), checked[_i].flags,
                                &checker));
    assert_status(hanoi_checker_guess(checker, answer, size, "A B", &guess), HANOI_ERR_NOTATION);
    assert_status(hanoi_checker_guess(checker, answer, size, NULL, NULL), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_checker_guess(checker, answer, size, NULL, &guess),
                  checked[_i].guess ? HANOI_OK : HANOI_ERR_SYNTAX);
    ck_assert_pstr_eq(guess.move, checked[_i].guess);
    assert_status(hanoi_checker_guess(checker, answer, size, NULL, &guess), HANOI_ERR_ARGUMENT);
    hanoi_checker_feed(checker, answer, size);
    hanoi_verdict v;
    assert_ok(hanoi_checker_finish(checker, &v));
    char sentence[HANOI_VERDICT_TEXT_SIZE];
    hanoi_verdict_describe(&v, sentence, sizeof sentence);
    ck_assert_msg(strstr(sentence, checked[_i].says) && v.has_passed_over, "%s", sentence);
    hanoi_checker_free(checker);

    assert_ok(hanoi_checker_new_moves(&init, &goal, &checker));
    assert_status(hanoi_checker_guess(checker, answer, size, NULL, &guess), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_checker_guess(NULL, answer, size, NULL, &guess), HANOI_ERR_ARGUMENT);
    hanoi_checker_free(checker);
}
END_TEST

START_TEST(a_refusal_asks_for_no_labels_that_were_given)
{
    char cause[HANOI_GUESS_TEXT_SIZE];
    hanoi_notation guess;
    assert_status(hanoi_notation_guess("x", 1, "L M R", NULL, cause, &guess), HANOI_ERR_SYNTAX);
    ck_assert_str_eq(cause, "the wording of the moves could not be guessed; give their move");
    assert_status(hanoi_notation_guess("x", 1, "L L R", NULL, cause, &guess), HANOI_ERR_NOTATION);
    ck_assert_str_eq(cause, "pegs: expected different labels, found \"L\" twice");
}
END_TEST

START_TEST(a_guess_takes_labels_but_no_other_notation)
{
    hanoi_state init = hanoi_tower(2, HANOI_A);
    hanoi_notation given = {.move = hanoi_notation_named("arrow")->move, .pegs = "L M R"};
    hanoi_error error;
    assert_ok(hanoi_notation_check_for_puzzle(&given, HANOI_USE_GUESS, 0, &init, &error));
    assert_status(
        hanoi_notation_check_for_puzzle(&given, HANOI_USE_GUESS, HANOI_READ_STRICT, &init, &error),
        HANOI_ERR_ARGUMENT);
    const char **fields[] = {&given.move, &given.before, &given.between, &given.after};
    *fields[_i] = "{from} {to}";
    assert_status(hanoi_notation_check(&given, HANOI_USE_GUESS, NULL, &error), HANOI_ERR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(error.cause, "by itself"));
}
END_TEST

START_TEST(a_checker_guesses_only_before_its_text)
{
    hanoi_state state = hanoi_tower(3, HANOI_A);
    hanoi_checker *checker;
    hanoi_notation guess;
    assert_ok(hanoi_checker_new(&state, &state, hanoi_notation_named("arrow"), 0, &checker));
    assert_ok(hanoi_checker_feed(checker, " ", 1));
    assert_status(hanoi_checker_guess(checker, WALK, strlen(WALK), NULL, &guess),
                  HANOI_ERR_ARGUMENT);
    hanoi_checker_free(checker);
}
END_TEST

START_TEST(a_tie_goes_to_the_earlier_labels)
{
    text output = {0};
    append(&output, "1 -> 3\n1 -> 2\n3 -> 2\n2 -> 1\n", 1); /* "0 1 2 3" has these too */
    hanoi_notation guess;
    assert_ok(guess_from(&output, NULL, rules_of("4"), &guess));
    ck_assert_str_eq(guess.pegs, "1 2 3 4");
    free(output.bytes);
}
END_TEST

/* The disks and the sources have more arcs than the moves here, and no idle one. */
START_TEST(a_disk_is_not_taken_for_a_peg)
{
    text output = {0};
    append(&output,
           "disk 1 from 4 to 2\ndisk 2 from 4 to 3\ndisk 1 from 2 to 3\ndisk 3 from 4 to 1\n"
           "disk 1 from 3 to 4\ndisk 2 from 3 to 4\n",
           1);
    hanoi_notation guess;
    assert_ok(guess_from(&output, NULL, rules_of("4"), &guess));
    ck_assert_str_eq(guess.move, "{disk} from {from} to {to}\n");
    free(output.bytes);
}
END_TEST

START_TEST(nothing_before_the_text_is_looked_at)
{
    static const char all[] = "7 1 3\n1 2\n3 2\n2 1\n.\n.\n.\n.\n.\n"; /* no triple without the 7 */
    char buffer[HANOI_GUESS_TEXT_SIZE];
    hanoi_notation guess;
    assert_ok(hanoi_notation_guess(all + 2, strlen(all + 2), NULL, NULL, buffer, &guess));
    ck_assert_str_eq(guess.move, "{from} {to}\n");
}
END_TEST

START_TEST(the_rules_tell_the_pegs_and_the_arcs)
{
    static const char *const rows[][3] = {{"cyclic", "4c", "A B C"}, {"5", "4e", "0 1 2 3 4"}};
    const hanoi_rules *rules = rules_of(rows[_i][0]);
    text output = output_of(rows[_i][1], rules, "{from} to {to}\n", rows[_i][2]);
    hanoi_notation guess;
    assert_ok(guess_from(&output, NULL, rules, &guess));
    ck_assert_str_eq(guess.pegs, rows[_i][2]);
    free(output.bytes);
}
END_TEST

START_TEST(a_joint_outlasts_many_others)
{
    static const char *const moves[] = {"A-C\n", "A-B\n", "C-B\n", "B-A\n"};
    text reply = {0};
    for (int i = 0; i < 1000; i++) {
        char line[40];
        snprintf(line, sizeof line, "A x%c%c%c B\n", 'a' + i % 10, 'a' + i / 10 % 10,
                 'a' + i / 100);
        append(&reply, line, 1);
        append(&reply, moves[i / 100 % 4], i >= 500 && i % 100 == 0);
    }
    hanoi_notation guess;
    assert_ok(guess_from(&reply, NULL, NULL, &guess));
    ck_assert_str_eq(guess.move, "{from}-{to}\n");
    free(reply.bytes);
}
END_TEST

START_TEST(only_the_sample_is_looked_at)
{
    text reply = {0};
    append(&reply, "...............\n", HANOI_GUESS_SAMPLE_SIZE / 16 - 1);
    append(&reply, "..", _i);
    append(&reply, FOUR("-"), 1);
    hanoi_notation guess;
    assert_status(guess_from(&reply, NULL, NULL, &guess), _i ? HANOI_ERR_SYNTAX : HANOI_OK);
    free(reply.bytes);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    char buffer[HANOI_GUESS_TEXT_SIZE];
    hanoi_notation guess;
    assert_status(hanoi_notation_guess(NULL, 0, NULL, NULL, buffer, &guess), HANOI_ERR_SYNTAX);
    assert_status(hanoi_notation_guess(NULL, 1, NULL, NULL, buffer, &guess), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_notation_guess("", 0, NULL, NULL, NULL, &guess), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_notation_guess("", 0, NULL, NULL, buffer, NULL), HANOI_ERR_ARGUMENT);
    assert_status(hanoi_notation_guess("", 0, "A B", NULL, buffer, &guess), HANOI_ERR_NOTATION);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_guess_passes_the_right_tower_only, wordings);
    add_table_test(tests, the_joint_of_the_moves_wins, texts);
    add_table_test(tests, every_number_that_may_be_a_disk_is_checked, numberings);
    add_table_test(tests, a_checker_guesses_for_its_puzzle, checked);
    tcase_add_test(tests, a_refusal_asks_for_no_labels_that_were_given);
    tcase_add_loop_test(tests, a_guess_takes_labels_but_no_other_notation, 0, 4);
    tcase_add_test(tests, a_checker_guesses_only_before_its_text);
    tcase_add_test(tests, nothing_before_the_text_is_looked_at);
    tcase_add_test(tests, a_disk_is_not_taken_for_a_peg);
    tcase_add_test(tests, a_tie_goes_to_the_earlier_labels);
    tcase_add_loop_test(tests, the_rules_tell_the_pegs_and_the_arcs, 0, 2);
    tcase_add_test(tests, a_joint_outlasts_many_others);
    tcase_add_loop_test(tests, only_the_sample_is_looked_at, 0, 2);
    tcase_add_test(tests, bad_arguments_are_refused);
}
