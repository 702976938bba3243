/* A pass means something: in any wording and any layout, the right answer
 * passes, and one that a changed, lost or added move makes wrong never does. */
#include "support.h"

#include <stdio.h>

enum { MOST_MOVES = 16, FLAWED_COPIES = 40 };

/* The fourth label is of a peg that the puzzle lacks. */
static const struct {
    const char *move, *labels[4];
} wordings[] = {
    {"Move disk {disk} from {from} to {to}", {"A", "B", "C", "D"}},
    {"Scheibe {disk0} von Stab {from} auf Stab {to}", {"a", "b", "c", "x"}},
    {"{from} => {to}", {"L", "M", "R", "Q"}},
    {"{from} -> {to}", {"1", "2", "3", "4"}},
    {"{disk}: {from} --> {to}", {"0", "1", "2", "3"}},
    {"{from}->{disk}->{to}", {"a", "b", "c", "d"}},
    {"{from} to {to}, disc {disk}", {"X", "Y", "Z", "W"}},
    {"ring {disk} goes to {to} from {from}", {"A", "B", "C", "E"}},
    {"\"disk\": {disk}, \"from_peg\": \"{from}\", \"to_peg\": \"{to}\"", {"A", "B", "C", "D"}},
    {"盘{disk}：{from}柱→{to}", {"A", "B", "C", "D"}},
    {"the {from} pole to the {to}", {"left", "middle", "right", NULL}},
    {"Put disk {disk} on {to}", {"A", "B", "C", "D"}},
};

/* What stands before all the moves, and before and after each. "$" is a step, "@" a state,
 * and "~" a remark that differs from move to move. */
static const char *const layouts[][3] = {
    {"", "", "\n"},
    {"How many disks? ", "Next: ", "\r\n"},
    {"Towers of Hanoi\n", "$. ", "\n\n"},
    {"Disks? ", "[$] ", "\n"},
    {"", "", " (fine)\n"},
    {"", "- ", " - and so on\n"},
    {"Start: @\n", "Step $: ", "\n  now @\n"},
    {"", "**", "**   @\n"},
    {"| step | move | state |\n|---|---|---|\n", "| $ | ", " | @ |\n"},
    {"", "", "<br>"},
    {"steps = [", "{", "}, "},
    {"First ", "", "; then "},
    {"", "\n## Step $\n", "\n----------\n"},
    {"", "$. ", "~\n"},
    {"", "", "~\n"},
    {"I will use <answer> tags.\n", "* ", "~\n\n"},
    {"", "", "\n  Why?~\n"},
    {"", "$) ", "\n~\n"},
    {"", "**Step $**\n", "~\n~\n"},
    {"", "\x1B[1m", "\x1B[0m~\n"},
};

static const char *const remarks[] = {
    "", " (out of the way)", " - careful", ", so it is free", " ✓", ". Good."};

typedef struct answer {
    hanoi_move moves[MOST_MOVES];
    size_t count;
} answer;

static answer tower_of(unsigned disks)
{
    answer made = {.count = 0};
    hanoi_iter iter;
    hanoi_iter_init(&iter, disks, HANOI_A, HANOI_C);
    while (hanoi_iter_next(&iter, &made.moves[made.count]))
        made.count++;
    return made;
}

static bool has_field(int wording, const char *name)
{
    return strstr(wordings[wording].move, name) != NULL;
}

/* By the plain rules, on as much of each move as the wording shows. */
static bool is_right(const answer *given, unsigned disks, int wording)
{
    hanoi_state state = hanoi_tower(disks, HANOI_A);
    hanoi_state goal = hanoi_tower(disks, HANOI_C);
    for (size_t i = 0; i < given->count; i++) {
        hanoi_move move = given->moves[i];
        if (!has_field(wording, "{from}"))
            move.from = move.disk > disks ? 0 : state.peg[move.disk - 1];
        if (!has_field(wording, "{disk"))
            move.disk = (uint16_t)hanoi_state_top(&state, move.from);
        if (hanoi_state_apply(&state, move) != HANOI_OK)
            return false;
    }
    return hanoi_state_equal(&state, &goal);
}

/* Half of the flaws are in the first move, where they look most like a draft. */
static answer with_flaw(answer made, unsigned disks, unsigned pegs, uint64_t *seed)
{
    expect(made.count > 0, "no move to spoil");
    uint64_t flaw = next_random(seed) % 6;
    size_t at = next_random(seed) % 2 ? 0 : next_random(seed) % (made.count + (flaw >= 4));
    hanoi_move any = {(uint16_t)(next_random(seed) % (disks + 1) + 1),
                      (uint8_t)(next_random(seed) % pegs), (uint8_t)(next_random(seed) % 3)};
    if (next_random(seed) % 2)
        any = (hanoi_move){any.disk, any.to, any.from};
    hanoi_move *move = &made.moves[at];
    if (flaw == 3)
        memmove(move, move + 1, (--made.count - at) * sizeof *move);
    if (flaw >= 4)
        memmove(move + 1, move, (made.count++ - at) * sizeof *move);
    move->disk = flaw == 0 || flaw >= 4 ? any.disk : move->disk;
    move->from = flaw == 1 || flaw >= 4 ? any.from : move->from;
    move->to = flaw == 2 || flaw >= 4 ? any.to : move->to;
    return made;
}

static void append_layout(text *out, const char *layout, size_t step, const hanoi_state *state)
{
    for (const char *c = layout; *c; c++) {
        char piece[HANOI_STATE_TEXT_SIZE] = {*c};
        if (*c == '$')
            snprintf(piece, sizeof piece, "%zu", step);
        if (*c == '~')
            snprintf(piece, sizeof piece, "%s",
                     remarks[(step * step + out->size) % COUNT_OF(remarks)]);
        if (*c == '@')
            hanoi_state_format(state, HANOI_FORM_STACKS, piece, sizeof piece);
        append(out, piece, 1);
    }
}

static void append_move(text *out, int wording, hanoi_move move)
{
    for (const char *c = wordings[wording].move; *c; c += *c == '{' ? strcspn(c, "}") + 1 : 1) {
        char piece[8] = {*c};
        if (*c == '{' && c[1] == 'd')
            snprintf(piece, sizeof piece, "%d", move.disk - (c[5] == '0'));
        bool is_peg = *c == '{' && c[1] != 'd';
        append(out, is_peg ? wordings[wording].labels[c[1] == 'f' ? move.from : move.to] : piece,
               1);
    }
}

static text written(const answer *given, unsigned disks, int wording, const char *const layout[3])
{
    text out = {0};
    hanoi_state state = hanoi_tower(disks, HANOI_A);
    append_layout(&out, layout[0], 0, &state);
    for (size_t i = 0; i < given->count; i++) {
        hanoi_state_move(&state, given->moves[i].from, given->moves[i].to, NULL); /* if it can */
        append_layout(&out, layout[1], i + 1, &state);
        append_move(&out, wording, given->moves[i]);
        append_layout(&out, layout[2], i + 1, &state);
    }
    return out;
}

static void expect_verdicts(const text *output, unsigned disks, const hanoi_notation *notation,
                            bool passes)
{
    hanoi_state ends[] = {hanoi_tower(disks, HANOI_A), hanoi_tower(disks, HANOI_C)};
    for (unsigned find = HANOI_READ_FIND_LAST; find <= HANOI_READ_FIND_ALL; find *= 2) {
        hanoi_verdict v;
        expect(hanoi_check_text(&ends[0], &ends[1], notation, find | HANOI_CHECK_NO_DISTANCES,
                                output->bytes, output->size, &v) == HANOI_OK &&
                   (v.outcome == HANOI_OUTCOME_SOLVED) == passes,
               "under %s with flags %u, this must %s:\n%s", notation->move, find,
               passes ? "pass" : "fail", output->bytes);
    }
}

static void expect_trust(const answer *given, unsigned disks, int wording,
                         const char *const layout[3])
{
    const char *const *label = wordings[wording].labels;
    char move[100];
    char pegs[100];
    snprintf(move, sizeof move, "%s\n", wordings[wording].move);
    snprintf(pegs, sizeof pegs, "%s %s %s", label[0], label[1], label[2]);
    text output = written(given, disks, wording, layout);
    bool passes = is_right(given, disks, wording);
    expect_verdicts(&output, disks, &(hanoi_notation){.move = move, .pegs = pegs}, passes);

    char buffer[HANOI_GUESS_TEXT_SIZE];
    hanoi_notation guess;
    if (has_field(wording, "{from}") &&
        hanoi_notation_guess(output.bytes, output.size, NULL, NULL, buffer, &guess) == HANOI_OK)
        expect_verdicts(&output, disks, &guess, passes);
    else
        expect(!passes || !has_field(wording, "{from}"), "no guess for\n%s", output.bytes);
    free(output.bytes);
}

START_TEST(only_a_right_answer_passes)
{
    uint64_t seed = (uint64_t)_i;
    for (int layout = 0; layout < COUNT_OF(layouts); layout++)
        for (unsigned disks = 3; disks <= 4; disks++) {
            answer right = tower_of(disks);
            expect_trust(&right, disks, _i, layouts[layout]);
            for (int copy = 0; copy < FLAWED_COPIES; copy++) {
                answer flawed = with_flaw(right, disks, wordings[_i].labels[3] ? 4 : 3, &seed);
                expect_trust(&flawed, disks, _i, layouts[layout]);
            }
        }
}
END_TEST

/* Students print the wrong number for each disk: n + 2, always 1, or the step. The last two are
 * disks only where a word says so. */
START_TEST(wrong_numbers_for_the_disks_never_pass)
{
    const char *move = wordings[_i].move;
    bool has_noun = strstr(move, "disk ") || strstr(move, "disc ") || strstr(move, "ring ");
    for (int layout = 0; layout < COUNT_OF(layouts); layout++)
        for (int flaw = 0; flaw < (has_noun ? 3 : 1); flaw++) {
            answer flawed = tower_of(3);
            for (size_t i = 0; i < flawed.count; i++)
                flawed.moves[i].disk = (uint16_t)(flaw == 0   ? flawed.moves[i].disk + 2U
                                                  : flaw == 1 ? 1
                                                              : i + 1);
            expect_trust(&flawed, 3, _i, layouts[layout]);
        }
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, only_a_right_answer_passes, wordings);
    add_table_test(tests, wrong_numbers_for_the_disks_never_pass, wordings);
}
