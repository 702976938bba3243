/* Contests within one process: calls NAME [DISKS] prints the least seconds of each side. */
#define _POSIX_C_SOURCE 200809L
#include "textbook.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DISKS = 25, CALL = 16384, CALLS = 2047, PAIRS = 1024, SEARCHES = 3, QUESTIONS = 20000 };

static hanoi_plan *tower_plan;
static hanoi_plan *longest_plan;
static hanoi_move moves[CALL];
static hanoi_move original[CALL];
static hanoi_state pairs[PAIRS][2];
static hanoi_state search_pairs[SEARCHES][2];
static hanoi_state questions[QUESTIONS];

/* Hides a value from the optimiser, so that the work behind it is done. */
#define KEEP(value) __asm__ volatile("" : : "r"(value) : "memory")

static uint64_t weight(hanoi_move move)
{
    uint32_t word;
    memcpy(&word, &move, sizeof word);
    return word;
}

static uint64_t our_read(void)
{
    for (uint64_t i = 0; i < CALLS; i++)
        hanoi_plan_read(tower_plan, i * CALL, moves, CALL);
    return (uint64_t)memcmp(moves, original, sizeof moves);
}

static uint64_t their_read(void)
{
    for (uint64_t i = 0; i < CALLS; i++)
        KEEP(memcpy(moves, original, sizeof moves));
    return (uint64_t)memcmp(moves, original, sizeof moves);
}

static uint64_t our_iterator(void)
{
    uint64_t sum = 0;
    hanoi_iter iter;
    hanoi_iter_init(&iter, DISKS, HANOI_A, HANOI_C);
    for (hanoi_move move; hanoi_iter_next(&iter, &move);)
        sum += weight(move);
    return sum;
}

static uint64_t their_iterator(void)
{
    uint64_t sum = 0;
    for (uint64_t m = 1; m >> DISKS == 0; m++)
        sum += weight((hanoi_move){(uint16_t)(__builtin_ctzll(m) + 1), (uint8_t)((m & (m - 1)) % 3),
                                   (uint8_t)(((m | (m - 1)) + 1) % 3)});
    return sum;
}

static hanoi_status add_weight(hanoi_move move, void *sum)
{
    *(uint64_t *)sum += weight(move);
    return HANOI_OK;
}

static uint64_t our_recursion(void)
{
    uint64_t sum = 0;
    hanoi_enumerate(DISKS, HANOI_A, HANOI_C, add_weight, &sum);
    return sum;
}

static uint64_t their_recursion(void)
{
    uint64_t sum = 0;
    textbook_recursion(DISKS, HANOI_A, HANOI_C, add_weight, &sum);
    return sum;
}

/* The least that any enumeration could take. */
static uint64_t bare_callbacks(void)
{
    hanoi_visit_fn *volatile hidden = add_weight;
    hanoi_visit_fn *visit = hidden;
    uint64_t sum = 0;
    for (uint64_t m = 1; m >> DISKS == 0; m++)
        visit(original[0], &sum);
    return sum / weight(original[0]);
}

static uint64_t our_callbacks(void)
{
    KEEP(our_recursion());
    return (UINT64_C(1) << DISKS) - 1;
}

static hanoi_status count_bytes(const char *bytes, size_t size, void *total)
{
    (void)bytes;
    *(uint64_t *)total += size;
    return HANOI_OK;
}

static uint64_t write_slice(uint64_t first)
{
    uint64_t bytes = 0;
    hanoi_plan_write_slice(longest_plan, first, 1 << 20, hanoi_notation_named("arrow"), count_bytes,
                           &bytes);
    return bytes;
}

static uint64_t write_middle(void)
{
    return write_slice(UINT64_C(9876543210987654321));
}

static uint64_t write_start(void)
{
    return write_slice(0);
}

static uint64_t library_distance(const hanoi_state *init, const hanoi_state *goal)
{
    uint64_t distance = 0;
    hanoi_distance(init, goal, &distance);
    return distance;
}

static inline uint64_t sum_over(hanoi_state states[][2], size_t count,
                                uint64_t distance(const hanoi_state *, const hanoi_state *))
{
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += distance(&states[i][0], &states[i][1]);
    return sum;
}

static uint64_t our_distance(void)
{
    return sum_over(pairs, PAIRS, library_distance);
}

static uint64_t their_distance(void)
{
    return sum_over(pairs, PAIRS, textbook_distance);
}

static uint64_t our_search(void)
{
    return sum_over(search_pairs, SEARCHES, library_distance);
}

static uint64_t their_search(void)
{
    return sum_over(search_pairs, SEARCHES, textbook_search);
}

/* Both sides count their answers. */
static uint64_t our_hints(void)
{
    uint64_t answers = 0;
    for (size_t i = 0; i < PAIRS; i++)
        answers += hanoi_hint(&pairs[i][0], &pairs[i][1], moves) == HANOI_OK;
    return answers;
}

static uint64_t as_many_distances(void)
{
    uint64_t answers = 0;
    for (uint64_t i = 0, distance; i < PAIRS; i++)
        answers += hanoi_distance(&pairs[i][0], &pairs[i][1], &distance) == HANOI_OK;
    return answers;
}

/* The first of the questions is the goal. */
static uint64_t our_goal(void)
{
    uint64_t sum = 0;
    hanoi_goal *goal;
    hanoi_goal_new(&questions[0], &goal);
    for (uint64_t i = 0, distance; i < QUESTIONS; i++)
        sum += hanoi_goal_distance(goal, &questions[i], &distance) == HANOI_OK ? distance : 0;
    hanoi_goal_free(goal);
    return sum;
}

static uint64_t their_table(void)
{
    return textbook_table(&questions[0], questions, QUESTIONS);
}

static const struct {
    const char *name;
    int rounds;
    uint64_t (*side[2])(void); /* both must return the same */
} contests[] = {
    {"read", 100, {our_read, their_read}},
    {"slice", 1000, {write_middle, write_start}},
    {"iterator", 15, {our_iterator, their_iterator}},
    {"recursion", 15, {our_recursion, their_recursion}},
    {"callbacks", 15, {our_callbacks, bare_callbacks}},
    {"distance", 1000, {our_distance, their_distance}},
    {"search", 2, {our_search, their_search}},
    {"hint", 1000, {our_hints, as_many_distances}},
    {"table", 15, {our_goal, their_table}},
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void set_up(unsigned question_disks)
{
    static hanoi_rules *four_pegs;
    hanoi_state ends[] = {hanoi_tower(DISKS, HANOI_A), hanoi_tower(DISKS, HANOI_C),
                          hanoi_tower(64, HANOI_A), hanoi_tower(64, HANOI_C)};
    tower_plan = hanoi_plan_between(&ends[0], &ends[1]);
    longest_plan = hanoi_plan_between(&ends[2], &ends[3]);
    if (!tower_plan || !longest_plan || hanoi_rules_new(4, NULL, 0, &four_pegs) != HANOI_OK)
        abort();
    hanoi_plan_read(tower_plan, (uint64_t)(CALLS - 1) * CALL, original, CALL);
    for (uint64_t i = 0; i < (uint64_t)2 * PAIRS; i++)
        hanoi_random_state(NULL, 64, i, &pairs[i / 2][i % 2]);
    for (uint64_t i = 0; i < (uint64_t)2 * SEARCHES; i++)
        hanoi_random_state(four_pegs, 13, i, &search_pairs[i / 2][i % 2]);
    for (uint64_t i = 0; i < QUESTIONS; i++)
        hanoi_random_state(four_pegs, question_disks, i, &questions[i]);
}

int main(int argc, char **argv)
{
    set_up(argc > 2 ? (unsigned)strtoul(argv[2], NULL, 10) : 0);
    for (size_t i = 0; argc > 1 && i < sizeof contests / sizeof *contests; i++) {
        if (strcmp(argv[1], contests[i].name) != 0)
            continue;
        double least[2] = {1e9, 1e9};
        uint64_t result[2] = {0, 1};
        for (int turn = 0; turn < 2 * contests[i].rounds; turn++) {
            double start = now();
            result[turn % 2] = contests[i].side[turn % 2]();
            double seconds = now() - start;
            least[turn % 2] = seconds < least[turn % 2] ? seconds : least[turn % 2];
        }
        printf("%.9f %.9f\n", least[0], least[1]);
        return result[0] != result[1];
    }
    return 2;
}
