/* A reply that looks the same to a person gets the same verdict: with other spaces, bullets and
 * line ends, in colour, cut at its closing tag, and fed in pieces. */
#include "support.h"

#include <stdio.h>

enum { REPLIES = 250 };

#define PICK(table, seed) (table)[next_random(seed) % COUNT_OF(table)]

static const hanoi_notation wordings[] = {
    {.move = "{from} -> {to}", .pegs = "a b c"},
    {.move = "Move disk {disk} from {from} to {to}", .pegs = "A B C"},
    {.move = "ring {disk}: peg {from} to peg {to}", .pegs = "1 2 3"},
    {.move = "{from} to {to} (disc {disk})", .pegs = "left middle right"},
    {"[{disk}, {from}, {to}]", "0 1 2", "[\n", ",\n", "\n]\n"},
};

/* Before and after each move, unless it is in a list. */
static const char *const layouts[][2] = {
    {"", "\n"},
    {"- ", "\n\n"},
    {"- Step {step}: ", "\nGood.\n"},
    {"{step}. ", " (ok)\n"},
    {"Put ", "\n\n"},
    {"", "\n = | |\n== | |\n"},
    {"", ", "},
    {"### Step {step}\n", "\n"},
    {"#{step}: ", "\n"},
};

static const char *const openings[] = {"", "Goal: a -> c\n", "<think>\nHm.\n</think>\n",
                                       "I will use <answer> tags.\n\n"};
static const char *const retractions[] = {"\nNo. Again:\n", "\n---\n\n", "\n## Answer\n", "\n",
                                          "\nTry 2: ",      "\nmoves = "};
static const char *const wraps[][2] = {{"", ""}, {"```\n", "\n```\n"}, {"\n<answer>\n", "\n"}};
static const char *const closings[] = {"",
                                       "\nAll went a -> c!\n",
                                       "\nMove disk 1 form C to A\n",
                                       "\nSo: <answer> I give up",
                                       "\n<answer> 7 moves",
                                       "\n...\n"};

/* What is replaced, and by what. */
static const char *const respellings[][2] = {
    {" ", "\u00A0"},        {" ", "\u3000"},   {" ", " \t "},
    {"\n", "\r\n"},         {"\n", "\r"},      {"\n", "\u202F\n"},
    {"\n", "\n\u3000"},     {"\n- ", "\n• "},  {"\n- ", "\n* "},
    {"Step", "MOVE"},       {"->", "→"},       {"\n", "\x1B[0m\n\x1B[1;32m"},
    {"\n", "\n\x1B[m\x0F"}, {"\n", "\n\0337"}, {" ", "\x1B(B\x1B[m \x1B[33m"},
};

/* The first moves of a solution for three disks on one peg, or else all of them. */
static void append_moves(text *reply, hanoi_notation notation, const char *const layout[2],
                         uint64_t *seed)
{
    static const char *const starts[] = {"aaa", "aaa", "aaa", "bbb"};
    static const uint64_t lengths[] = {1, 2, 6, 7, 7, 7};
    char move[100];
    snprintf(move, sizeof move, "%s%s%s", layout[0], notation.move, layout[1]);
    notation.move = notation.before ? notation.move : move;
    hanoi_plan *plan = plan_of(PICK(starts, seed), "ccc", NULL);
    hanoi_move moves[7];
    size_t count = hanoi_plan_read(plan, 0, moves, (size_t)PICK(lengths, seed));
    hanoi_writer *writer;
    assert_ok(hanoi_writer_new(&notation, append_text, reply, &writer));
    for (size_t i = 0; i < count; i++)
        hanoi_writer_put(writer, moves[i]);
    hanoi_writer_finish(writer);
    hanoi_writer_free(writer);
    hanoi_plan_free(plan);
}

static text some_reply(const hanoi_notation *notation, uint64_t *seed, bool *ends_in_tag)
{
    const char *const *layout = PICK(layouts, seed);
    const char *const *wrap = PICK(wraps, seed);
    const char *closing = PICK(closings, seed);
    text reply = {0};
    append(&reply, "\n", 1);
    append(&reply, PICK(openings, seed), 1);
    for (uint64_t drafts = next_random(seed) % 3; drafts > 0; drafts--) {
        append_moves(&reply, *notation, layout, seed);
        append(&reply, PICK(retractions, seed), 1);
    }
    append(&reply, wrap[0], 1);
    append_moves(&reply, *notation, layout, seed);
    append(&reply, wrap[1], 1);
    append(&reply, closing, 1);
    *ends_in_tag = strchr(closing, '<') || (strchr(wrap[0], '<') && !*closing);
    return reply;
}

static text respelt(const char *plain, const char *const respelling[2])
{
    text other = {0};
    for (const char *found; (found = strstr(plain, respelling[0]));) {
        append_text(plain, (size_t)(found - plain), &other);
        append(&other, respelling[1], 1);
        plain = found + strlen(respelling[0]);
    }
    append(&other, plain, 1);
    return other;
}

typedef struct judgement {
    char text[3 * HANOI_VERDICT_TEXT_SIZE];
} judgement;

/* With each flag for finding, and with a guess. The column is left out. */
static judgement judge(const text *reply, hanoi_notation notation, size_t piece)
{
    static const unsigned flags[] = {HANOI_READ_FIND_LAST, HANOI_READ_FIND_ALL, 0};
    hanoi_state ends[] = {hanoi_tower(3, HANOI_A), hanoi_tower(3, HANOI_C)};
    char move[100];
    snprintf(move, sizeof move, "%s%s", notation.move, notation.before ? "" : "\n");
    notation.move = move;
    judgement all = {""};
    for (int i = 0; i < COUNT_OF(flags); i++) {
        hanoi_checker *checker;
        hanoi_notation guess;
        hanoi_verdict v;
        hanoi_checker_new(&ends[0], &ends[1], &notation, flags[i], &checker);
        if (flags[i] == 0)
            hanoi_checker_guess(checker, reply->bytes, reply->size, NULL, &guess);
        for (size_t at = 0; at < reply->size; at += piece)
            hanoi_checker_feed(checker, reply->bytes + at,
                               reply->size - at < piece ? reply->size - at : piece);
        expect(hanoi_checker_finish(checker, &v) == HANOI_OK, "no verdict");
        hanoi_checker_free(checker);
        v.error.column = 0;
        hanoi_verdict_format(&v, all.text + strlen(all.text), HANOI_VERDICT_TEXT_SIZE);
    }
    return all;
}

START_TEST(a_respelt_reply_gets_the_same_verdict)
{
    uint64_t seed = (uint64_t)_i;
    int passes = 0;
    for (int round = 0; round < REPLIES; round++) {
        const hanoi_notation *notation = &PICK(wordings, &seed);
        bool ends_in_tag;
        text plain = some_reply(notation, &seed, &ends_in_tag);
        text other = respelt(plain.bytes, respellings[_i]);
        append(&plain, "</answer>", ends_in_tag);
        judgement expected = judge(&plain, *notation, plain.size);
        judgement found = judge(&other, *notation, 1 + next_random(&seed) % 40);
        expect(strcmp(found.text, expected.text) == 0, "%s\n%s\nbut respelt\n%s", plain.bytes,
               expected.text, found.text);
        passes += strstr(found.text, "\"verdict\": \"shortest\"") != NULL;
        free(plain.bytes);
        free(other.bytes);
    }
    ck_assert(passes > REPLIES / 10 && passes < REPLIES * 9 / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_respelt_reply_gets_the_same_verdict, respellings);
}
