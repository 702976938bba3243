/* The fuzzers of the parsers. -DTARGET= picks one. Beyond not crashing, each has a property. */
#include <hanoi/hanoi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define require(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), abort()))

/* What was read writes, in both forms, a text that reads the same. */
void fuzz_states(char *text, size_t size)
{
    hanoi_rules *rules;
    require(hanoi_rules_new(3 + size % 3, NULL, 0, &rules) == HANOI_OK);
    hanoi_state state;
    hanoi_error error;
    hanoi_status status = hanoi_state_parse(text, rules, &state, &error);
    require(status == HANOI_OK ||
            (error.line > 0 && error.column > 0 && strstr(error.cause, ", found ")));
    for (int form = HANOI_FORM_LETTERS; status == HANOI_OK && form <= HANOI_FORM_STACKS; form++) {
        char written[HANOI_STATE_TEXT_SIZE];
        hanoi_state back;
        hanoi_state_format(&state, form, written, sizeof written);
        require(hanoi_state_parse(written, rules, &back, NULL) == HANOI_OK &&
                hanoi_state_equal(&state, &back));
    }
    hanoi_rules_free(rules);
}

/* Rules that were accepted can be played. */
void fuzz_rules(char *text, size_t size)
{
    hanoi_rules *rules;
    if (hanoi_rules_parse(text, &rules) != HANOI_OK)
        return;
    hanoi_state init;
    hanoi_state goal;
    uint64_t moves;
    hanoi_random_state(rules, 2, size, &init);
    hanoi_random_state(rules, 2, size + 1, &goal);
    require(hanoi_distance(&init, &goal, &moves) == HANOI_OK);
    hanoi_rules_free(rules);
}

typedef struct judgement {
    hanoi_verdict verdict;
    char json[HANOI_VERDICT_TEXT_SIZE];
} judgement;

/* Of four disks from a to c; all zero if the notation is refused. */
static judgement judge_in_chunks(const hanoi_notation *notation, unsigned flags, const char *text,
                                 size_t size, size_t chunk)
{
    judgement result = {0};
    hanoi_state init = hanoi_tower(4, HANOI_A);
    hanoi_state goal = hanoi_tower(4, HANOI_C);
    hanoi_checker *checker;
    if (hanoi_checker_new(&init, &goal, notation, flags, &checker) != HANOI_OK)
        return result;
    for (size_t at = 0; at < size; at += chunk)
        hanoi_checker_feed(checker, text + at, size - at < chunk ? size - at : chunk);
    require(hanoi_checker_finish(checker, &result.verdict) == HANOI_OK);
    hanoi_checker_free(checker);
    hanoi_verdict_format(&result.verdict, result.json, sizeof result.json);
    return result;
}

/* Whole, a text takes the fast path; byte by byte, it cannot. */
static void require_same_in_any_chunks(const hanoi_notation *notation, const char *text,
                                       size_t size)
{
    const unsigned modes[] = {0, HANOI_READ_FIND_LAST, HANOI_READ_FIND_ALL, HANOI_READ_ONE_ANSWER};
    for (unsigned i = 0; i < 8; i++) {
        unsigned flags = modes[i / 2] | (i % 2 ? HANOI_READ_STRICT : 0);
        judgement a = judge_in_chunks(notation, flags, text, size, size);
        judgement b = judge_in_chunks(notation, flags, text, size, 1);
        require(strcmp(a.json, b.json) == 0 && a.verdict.bytes_used == b.verdict.bytes_used &&
                strcmp(a.verdict.error.cause, b.verdict.error.cause) == 0);
    }
}

/* The first byte picks the notation. */
void fuzz_reader(char *text, size_t size)
{
    static const char *const names[] = {"arrow", "disk-arrow", "ring", "pairs",
                                        "move",  "sentence",   "list"};
    static const hanoi_notation skipping[] = {
        {.move = "{skip}{from} -> {to}{skip}\n", .pegs = "a b c", .after = "{skip}{count}\n"},
        {"({step}{skip}{from},{to})", "a b c", "{skip}[", ",", "]{skip}"},
    };
    unsigned pick = (unsigned char)text[0] % 9;
    if (size > 0)
        require_same_in_any_chunks(
            pick < 7 ? hanoi_notation_named(names[pick]) : &skipping[pick - 7], text + 1, size - 1);
}

/* A guess is a notation that can be read, and one that a checker makes fits its puzzle. */
void fuzz_guess(char *text, size_t size)
{
    char buffer[HANOI_GUESS_TEXT_SIZE];
    hanoi_notation guess;
    const char *pegs = size % 4 ? NULL : "a b- 1";
    if (hanoi_notation_guess(text, size, pegs, NULL, buffer, &guess) == HANOI_OK)
        require(hanoi_notation_check(&guess, HANOI_USE_CHECK, NULL, NULL) == HANOI_OK);

    hanoi_state init = hanoi_tower(4, HANOI_A);
    hanoi_state goal = hanoi_tower(4, HANOI_C);
    hanoi_checker *checker;
    require(hanoi_checker_new(&init, &goal, hanoi_notation_named("arrow"), 0, &checker) ==
            HANOI_OK);
    hanoi_status status = hanoi_checker_guess(checker, text, size, pegs, &guess);
    require(status == HANOI_OK || status == HANOI_ERR_SYNTAX);
    if (status == HANOI_OK)
        require(judge_in_chunks(&guess, HANOI_READ_FIND_LAST, text, size, size).verdict.outcome);
    hanoi_checker_free(checker);
}

static char written[1 << 16];

static hanoi_status keep_text(const char *bytes, size_t size, void *kept)
{
    memcpy(written, bytes, size);
    *(size_t *)kept = size;
    return HANOI_STOP;
}

/* The five fields of a notation, separated by "|". */
void fuzz_notations(char *text, size_t size)
{
    const char *field[5] = {text};
    for (size_t i = 0, count = 1; i < size && count < 5; i++)
        if (text[i] == '|') {
            text[i] = '\0';
            field[count++] = text + i + 1;
        }
    hanoi_notation notation = {field[0], field[1], field[2], field[3], field[4]};
    hanoi_state init = hanoi_tower(4, HANOI_A);
    hanoi_state goal = hanoi_tower(4, HANOI_C);
    hanoi_plan *plan = hanoi_plan_between(&init, &goal);
    size_t kept = 0;
    hanoi_plan_write(plan, &notation, keep_text, &kept);
    hanoi_plan_free(plan);
    require_same_in_any_chunks(&notation, kept ? written : text, kept ? kept : size);
    int outcome =
        judge_in_chunks(&notation, HANOI_READ_STRICT, written, kept, kept).verdict.outcome;
    require(kept == 0 || outcome == 0 || outcome == HANOI_OUTCOME_SHORTEST); /* it reads back */
    hanoi_state_draw(&init, notation.pegs, written, 100);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = calloc(size + 1, 1);
    require(text);
    TARGET(memcpy(text, data, size), size);
    free(text);
    return 0;
}
