/* Uses every part of the core library, and prints what must be the same on every machine. */
#include <hanoi/hanoi.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t digest;

static void require(hanoi_status status)
{
    if (status != HANOI_OK) {
        printf("failed: %s\n", hanoi_status_name(status));
        exit(1);
    }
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
    printf("%" PRIx64 "\n", digest);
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
    printf("%s %s %" PRIx64 "\n", line, verdict.error.cause, digest);
    hanoi_state_format(init, HANOI_FORM_STACKS, line, sizeof line);
    puts(line);
}

int main(void)
{
    static const struct {
        const char *rules;
        unsigned disks;
    } puzzles[] = {{"classic", 64}, {"cyclic", 44}, {"linear", 40},    {"ab,bc,ca,ac", 46},
                   {"4", 9},        {"9", 4},       {"ab,bc,cd,da", 6}};
    move_towers();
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
