/* Every allocation fails in turn, and every write. The linker sends malloc and its kin here. */
#include "support.h"

static int until_failure = -1; /* allocations that still succeed; negative for all */
static int live;

static bool fails(void)
{
    return until_failure >= 0 && until_failure-- == 0;
}

/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*): the linker chooses these names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : (live++, __real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : (live++, __real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : (live += !block, __real_realloc(block, size));
}

void __wrap_free(void *block)
{
    live -= block != NULL;
    __real_free(block);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*) */

static hanoi_state init;
static hanoi_state goal;
static int writes;
static int failing_write = -1;
static bool changed; /* whether a job's result was touched */

static hanoi_status count_writes(const char *bytes, size_t size, void *user)
{
    (void)bytes, (void)size, (void)user;
    return writes++ == failing_write ? HANOI_USER_FIRST : HANOI_OK;
}

static hanoi_status make_rules(void)
{
    hanoi_rules *rules;
    hanoi_status status = hanoi_rules_parse("linear", &rules);
    changed = rules != NULL;
    hanoi_rules_free(rules);
    return status;
}

static hanoi_status write_plan(void)
{
    hanoi_plan *plan;
    hanoi_status status = hanoi_plan_new(&init, &goal, &plan);
    changed = plan != NULL;
    if (status == HANOI_OK) {
        status = hanoi_plan_write(plan, hanoi_notation_named("ring"), count_writes, NULL);
        changed = writes > 0;
    }
    hanoi_plan_free(plan);
    return status;
}

static hanoi_status put_move(hanoi_move move, void *writer)
{
    return hanoi_writer_put(writer, move);
}

static hanoi_status write_moves(void)
{
    hanoi_writer *writer;
    hanoi_status status =
        hanoi_writer_new(hanoi_notation_named("ring"), count_writes, NULL, &writer);
    changed = writer != NULL;
    if (status == HANOI_OK) {
        hanoi_enumerate(15, HANOI_A, HANOI_C, put_move, writer);
        hanoi_writer_put(writer, (hanoi_move){1, 0, 1}); /* a failure lasts */
        status = hanoi_writer_finish(writer);
    }
    hanoi_writer_free(writer);
    return status;
}

static hanoi_status measure(void)
{
    uint64_t moves = 0;
    hanoi_move move = {0};
    hanoi_status status = hanoi_distance(&init, &goal, &moves);
    changed = moves != 0;
    if (status == HANOI_OK) {
        status = hanoi_hint(&init, &goal, &move);
        changed = move.disk != 0;
    }
    return status;
}

/* After a failure, the same question gets its answer. */
static hanoi_status ask_goal(void)
{
    hanoi_goal *guide;
    hanoi_move moves[6];
    size_t count = 0;
    hanoi_status status = hanoi_goal_new(&goal, &guide);
    if (status == HANOI_OK)
        status = hanoi_goal_hints(guide, &init, moves, 1, &count);
    changed = count != 0;
    uint64_t distance = 0;
    if (guide && (hanoi_goal_distance(guide, &init, &distance) != HANOI_OK || distance != 12))
        status = HANOI_USER_FIRST;
    hanoi_goal_free(guide);
    return status;
}

static hanoi_status scramble(void)
{
    hanoi_state start = {0};
    hanoi_status status = hanoi_random_start(&goal, 9, 1, &start);
    changed = start.disks != 0;
    return status;
}

/* A verdict that lacks a number stands for the failure. */
static hanoi_status check_text(void)
{
    hanoi_verdict verdict = {0};
    hanoi_status status = hanoi_check_text(&init, &goal, hanoi_notation_named("arrow"), 0,
                                           "a->b b->c c->a", 14, &verdict);
    changed = verdict.has_shortest && verdict.has_remaining && verdict.first_wasted;
    if (status != HANOI_OK)
        return verdict.outcome ? HANOI_USER_FIRST : status;
    return verdict.moves != 3 ? HANOI_USER_FIRST : changed ? HANOI_OK : HANOI_ERR_MEMORY;
}

static const struct {
    hanoi_status (*run)(void);
    const char *rules, *init, *goal;
} jobs[] = {
    {write_plan, "3", "15a", "15c"},
    {write_moves, "3", "", ""},
    {make_rules, "3", "", ""},
    {write_plan, "4", "9a", "9c"},
    {write_plan, "4", "abcdabc", "dcbadca"},
    {measure, "5", "baaaa", "eeeee"},
    {check_text, "3", "3a", "3c"},
    {check_text, "4", "aadd", "cbab"},
    {measure, "4", "aaaab", "ddddc"},
    {ask_goal, "4", "baaaa", "ddddd"},
    {scramble, "4", "", "abcda"},
};

static void set_up(int job)
{
    init = state_of(jobs[job].init, rules_of(jobs[job].rules));
    goal = state_of(jobs[job].goal, init.rules);
}

START_TEST(each_failed_allocation_is_reported_and_leaks_nothing)
{
    set_up(_i);
    for (int failing = 0;; failing++) {
        int before = live;
        writes = 0;
        until_failure = failing;
        hanoi_status status = jobs[_i].run();
        bool failed = until_failure < 0;
        until_failure = -1;
        ck_assert_int_eq(live - before, 0);
        assert_status(status, failed ? HANOI_ERR_MEMORY : HANOI_OK);
        ck_assert_int_eq(changed, !failed);
        if (!failed) {
            ck_assert_int_gt(failing, 0);
            break;
        }
    }
}
END_TEST

START_TEST(each_failed_write_is_reported_and_is_the_last)
{
    set_up(_i);
    assert_ok(jobs[_i].run());
    ck_assert_int_gt(writes, 3);
    for (failing_write = writes - 1; failing_write >= 0; failing_write--) {
        int before = live;
        writes = 0;
        hanoi_status status = jobs[_i].run();
        ck_assert_int_eq(live - before, 0);
        assert_status(status, HANOI_USER_FIRST);
        ck_assert_int_eq(writes, failing_write + 1);
    }
}
END_TEST

/* A used goal searches once more without what it has kept. The first try may have got as far as
 * some steps of the plan, and none of those may stay. */
START_TEST(a_used_goal_gets_over_one_failed_allocation)
{
    init = state_of("abcdabc", rules_of("4"));
    goal = state_of("7d", init.rules);
    hanoi_state earlier = state_of("cadbbca", init.rules);
    uint64_t shortest;
    assert_ok(hanoi_distance(&init, &goal, &shortest));
    int recoveries = 0;
    for (int failing = 0, has_failed = true; has_failed; failing++) {
        hanoi_goal *guide = goal_of(&goal);
        uint64_t moves;
        assert_ok(hanoi_goal_distance(guide, &earlier, &moves));
        until_failure = failing;
        hanoi_status status = hanoi_goal_distance(guide, &init, &moves);
        has_failed = until_failure < 0;
        until_failure = -1;
        recoveries += has_failed && status == HANOI_OK;
        assert_ok(hanoi_goal_distance(guide, &init, &moves));
        ck_assert_uint_eq(moves, shortest);
        hanoi_goal_free(guide);
    }
    ck_assert_int_gt(recoveries, 0);
}
END_TEST

/* So many questions make a table. If there is no memory for it, a search still answers. */
START_TEST(a_failed_table_fails_no_question)
{
    goal = state_of("4e", rules_of("5"));
    init = state_of("abcd", goal.rules);
    int failures = 0;
    for (int failing = 0; failing < 6; failing++) {
        int before = live;
        hanoi_goal *guide;
        hanoi_goal_new(&goal, &guide);
        until_failure = failing;
        int answers = 0;
        for (int i = 0; i < 20; i++) /* these allocate nothing else */
            answers += has_distance(guide, &goal, 0);
        failures += until_failure < 0;
        until_failure = -1;
        answers += has_distance(guide, &init, 4);
        hanoi_goal_free(guide);
        expect(answers == 21 && live == before, "allocation %d", failing);
    }
    ck_assert_int_eq(failures, 6);
}
END_TEST

static hanoi_status count_down(uint64_t depth, uint64_t bytes, void *calls_left)
{
    (void)depth, (void)bytes;
    return --*(int *)calls_left == 0 ? HANOI_STOP : HANOI_OK;
}

enum { HINTS, PLAN, SCRAMBLE, KINDS };

/* Puts what it got into `digest`. */
static hanoi_status ask_kind(hanoi_goal *guide, int kind, const hanoi_state *state, uint64_t seed,
                             uint64_t *digest)
{
    hanoi_move moves[6];
    size_t count = 0;
    hanoi_plan *plan = NULL;
    hanoi_state start = {0};
    hanoi_status status = kind == HINTS  ? hanoi_goal_hints(guide, state, moves, 6, &count)
                          : kind == PLAN ? hanoi_goal_plan(guide, state, &plan)
                                         : hanoi_goal_random_start(guide, 70, seed, &start);
    *digest = hanoi_plan_length(plan) + number_of(&start);
    for (size_t i = 0; i < count; i++) /* in any order */
        *digest += UINT64_C(1) << (moves[i].from * 4 + moves[i].to);
    hanoi_plan_free(plan);
    return status;
}

/* At its last callback a question has the most to leave behind. The next one is of the same kind,
 * and its state is on the way of the first, so that no new search wipes anything out. */
START_TEST(a_question_stopped_at_its_end_leaves_no_trace)
{
    bool is_plan = _i == PLAN; /* with few arcs, its last half is still searched when steps exist */
    goal = state_of(is_plan ? "10d" : "cadbbdacdabca", rules_of(is_plan ? "ab,bc,cd,da" : "4"));
    init = state_of(is_plan ? "10a" : "bbacddcabdcad", goal.rules);
    int before = live; /* Check's own assertions allocate, so none comes before the count */
    int calls_left = 0;
    uint64_t expected;
    uint64_t got;
    hanoi_goal *guide = goal_of(&goal);
    hanoi_goal_set_progress(guide, count_down, &calls_left);
    expect(ask_kind(guide, _i, &init, 1, &got) == HANOI_OK, "no answer");
    hanoi_goal_free(guide);

    hanoi_state next = init;
    hanoi_move hint;
    size_t count;
    guide = goal_of(&goal);
    expect(hanoi_goal_hints(guide, &init, &hint, 1, &count) == HANOI_OK, "no answer");
    expect(hanoi_state_apply(&next, hint) == HANOI_OK, "no answer");
    expect(ask_kind(guide, _i, &next, 2, &expected) == HANOI_OK, "no answer");
    hanoi_goal_free(guide);

    calls_left = -calls_left;
    guide = goal_of(&goal);
    hanoi_goal_set_progress(guide, count_down, &calls_left);
    expect(ask_kind(guide, _i, &init, 1, &got) == HANOI_STOP, "no stop");
    expect(ask_kind(guide, _i, &next, 2, &got) == HANOI_OK, "no answer");
    hanoi_goal_free(guide);
    ck_assert_int_eq(live - before, 0);
    ck_assert_uint_eq(got, expected);
}
END_TEST

START_TEST(three_peg_distances_and_hints_never_allocate)
{
    init = state_of("abc30a", three_peg_rules(_i));
    goal = state_of("cba30b", init.rules);
    until_failure = 0;
    hanoi_status status = measure();
    until_failure = -1;
    assert_ok(status);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, each_failed_allocation_is_reported_and_leaks_nothing, jobs);
    tcase_add_loop_test(tests, each_failed_write_is_reported_and_is_the_last, 0, 2);
    tcase_add_test(tests, a_used_goal_gets_over_one_failed_allocation);
    tcase_add_test(tests, a_failed_table_fails_no_question);
    tcase_add_loop_test(tests, a_question_stopped_at_its_end_leaves_no_trace, 0, KINDS);
    tcase_add_loop_test(tests, three_peg_distances_and_hints_never_allocate, 0,
                        THREE_PEG_RULE_SETS);
}
