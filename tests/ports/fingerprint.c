/* Uses every part of the core library, and prints what must be the same on every machine. */
#include <hanoi/hanoi.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

/* Since 1.0, on every machine, 14 words follow bytes_used. New fields must fit among them. */
typedef char verdict_keeps_its_size
    [sizeof(hanoi_verdict) == offsetof(hanoi_verdict, bytes_used) + 15 * sizeof(uint64_t) ? 1 : -1];

static uint64_t digest;

static void require(hanoi_status status)
{
    if (status != HANOI_OK) {
        printf("failed: %s\n", hanoi_status_name(status));
        exit(1);
    }
}

/* In halves, because a small printf has no 64-bit numbers. */
static void print_digest(void)
{
    printf("%lx %lx\n", (unsigned long)(digest >> 32), (unsigned long)(digest & 0xFFFFFFFF));
}

static hanoi_status digest_move(hanoi_move move, void *writer)
{
    digest = ((digest * 31 + move.disk) * 31 + move.from) * 31 + move.to;
    return writer ? hanoi_writer_put(writer, move) : HANOI_OK;
}

static hanoi_status digest_text(const char *bytes, size_t size, void *checker)
{
    for (size_t i = 0; i < size; i++)
        digest = digest * 31 + (uint8_t)bytes[i];
    return checker ? hanoi_checker_feed(checker, bytes, size) : HANOI_OK;
}

static hanoi_status write_run(const hanoi_move *moves, size_t count, void *writer)
{
    return hanoi_writer_put_run(writer, moves, count);
}

static void move_towers(void)
{
    hanoi_iter iter;
    hanoi_writer *writer;
    require(hanoi_writer_new(hanoi_notation_named("list"), digest_text, NULL, &writer));
    require(hanoi_iter_init(&iter, 13, HANOI_B, HANOI_A));
    for (hanoi_move move; hanoi_iter_next(&iter, &move);)
        require(digest_move(move, writer));
    require(hanoi_enumerate(11, HANOI_C, HANOI_A, digest_move, NULL));
    require(hanoi_enumerate_runs(12, HANOI_A, HANOI_B, write_run, writer));
    require(hanoi_writer_finish(writer));
    hanoi_writer_free(writer);
    print_digest();
}

/* Writes the second half of a plan, or some of it, and judges that. */
static void solve(const hanoi_state *init, const hanoi_state *goal, const char *notation_name)
{
    const hanoi_notation *notation = hanoi_notation_named(notation_name);
    hanoi_plan *plan;
    hanoi_checker *checker;
    hanoi_state halfway;
    hanoi_verdict verdict;
    require(hanoi_plan_new(init, goal, &plan));
    uint64_t first = hanoi_plan_length(plan) / 2;
    require(hanoi_plan_state_at(plan, first, &halfway));
    require(hanoi_checker_new(&halfway, goal, notation, 0, &checker));
    require(hanoi_plan_write_slice(plan, first, 20000, notation, digest_text, checker));
    hanoi_checker_feed(checker, "1. \xC2\xA0# \r\n\xE2\x80\xA6", 12);
    require(hanoi_checker_finish(checker, &verdict));
    hanoi_checker_free(checker);
    hanoi_plan_free(plan);

    char line[HANOI_VERDICT_TEXT_SIZE];
    hanoi_verdict_format(&verdict, line, sizeof line);
    printf("%s %s ", line, verdict.error.cause);
    print_digest();
    hanoi_state_format(init, HANOI_FORM_STACKS, line, sizeof line);
    puts(line);
}

static hanoi_status digest_progress(uint64_t depth, uint64_t bytes, void *user)
{
    (void)user;
    digest = (digest * 31 + depth) * 31 + bytes;
    return HANOI_OK;
}

/* A search holds the same memory everywhere, so it meets a cap at the same point. */
static void ask_goal(const char *rules_text, unsigned disks)
{
    hanoi_rules *rules;
    hanoi_state state;
    hanoi_state end;
    hanoi_goal *goal;
    hanoi_move hints[10];
    size_t count = 0;
    require(hanoi_rules_parse(rules_text, &rules));
    require(hanoi_random_state(rules, disks, 1, &end));
    require(hanoi_random_start(&end, 12, 2, &state));
    digest_text((const char *)state.peg, disks, NULL);
    require(hanoi_goal_new(&end, &goal));
    hanoi_goal_set_progress(goal, digest_progress, NULL);
    require(hanoi_random_state(rules, disks, 3, &state));
    for (uint64_t cap = 1000; count == 0; cap += cap / 2) {
        hanoi_goal_set_memory(goal, cap);
        hanoi_status status = hanoi_goal_hints(goal, &state, hints, 10, &count);
        require(status == HANOI_ERR_LIMIT ? HANOI_OK : status);
        digest = digest * 31 + cap;
    }
    while (count > 0)
        digest_move(hints[--count], NULL);
    print_digest();
    hanoi_goal_free(goal);
    hanoi_rules_free(rules);
}

static void find_and_count(void)
{
    const hanoi_notation numbered = {.move = "{step}: {disk0} {from}{to}\n", .pegs = "a b c"};
    hanoi_state ends[] = {hanoi_tower(40, HANOI_A), hanoi_tower(40, HANOI_C)};
    hanoi_plan *plan = hanoi_plan_between(&ends[0], &ends[1]);
    hanoi_verdict verdict;
    char text[HANOI_VERDICT_TEXT_SIZE] = "Well: ";
    require(hanoi_plan_tally(plan, 2, HANOI_A, HANOI_ANY, &digest));
    size_t size = 6 + (size_t)hanoi_plan_format(plan, 0, 9, &numbered, text + 6, sizeof text - 6);
    require(hanoi_check_text(&ends[0], &ends[1], &numbered, HANOI_READ_FIND_LAST, text, size,
                             &verdict));
    char buffer[HANOI_GUESS_TEXT_SIZE];
    hanoi_notation guess;
    size = (size_t)hanoi_plan_format(plan, 0, 9, hanoi_notation_named("move"), text, sizeof text);
    require(hanoi_notation_guess(text, size, NULL, NULL, buffer, &guess));
    hanoi_verdict_describe(&verdict, text, sizeof text);
    printf("%s %s ", text, guess.move);
    print_digest();
    hanoi_plan_free(plan);
}

int main(void)
{
    static const struct {
        const char *rules;
        unsigned disks;
    } puzzles[] = {{"classic", 64}, {"cyclic", 44}, {"linear", 40},    {"ab,bc,ca,ac", 46},
                   {"4", 9},        {"9", 4},       {"ab,bc,cd,da", 6}};
    move_towers();
    ask_goal("4", 12);
    ask_goal("ab,bc,cd,da", 7);
    ask_goal("5", 7);
    find_and_count();
    for (unsigned i = 0; i < 65 * 20; i++) {
        hanoi_state ends[2];
        uint64_t moves;
        require(hanoi_random_state(NULL, i % 65, i, &ends[0]));
        require(hanoi_random_state(NULL, i % 65, ~(uint64_t)i, &ends[1]));
        require(hanoi_distance(&ends[0], &ends[1], &moves));
        digest = digest * 31 + moves;
    }
    for (unsigned i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        hanoi_rules *rules;
        hanoi_state init;
        hanoi_state goal;
        require(hanoi_rules_parse(puzzles[i].rules, &rules));
        require(hanoi_random_state(rules, puzzles[i].disks, i, &init));
        require(hanoi_random_state(rules, puzzles[i].disks, UINT64_MAX - i, &goal));
        solve(&init, &goal, "sentence");
        if (hanoi_rules_pegs(rules) == 3) {
            require(hanoi_random_start(&goal, UINT64_C(1) << 40, i, &init));
        } else if (hanoi_rules_allows(rules, HANOI_B, HANOI_A)) {
            require(hanoi_state_parse("9a", rules, &init, NULL));
            require(hanoi_state_parse("9d", rules, &goal, NULL));
        }
        solve(&init, &goal, "arrow");
        char picture[400];
        hanoi_state_draw(&init, NULL, picture, sizeof picture);
        puts(picture);
        hanoi_rules_free(rules);
    }
    return 0;
}
