/* Threads over one plan and one set of rules. ThreadSanitizer is what makes this test sharp. */
#include "support.h"

#include <pthread.h>

typedef struct worker {
    const hanoi_plan *plan;
    uint64_t first, count;
    text slice;
    hanoi_verdict verdict;
    bool succeeded;
} worker;

/* Writes a slice, and judges it as a solution between the states at its ends. */
static void *work(void *user)
{
    worker *w = user;
    const hanoi_notation *arrow = hanoi_notation_named("arrow");
    hanoi_state init;
    hanoi_state goal;
    w->succeeded = hanoi_plan_state_at(w->plan, w->first, &init) == HANOI_OK &&
                   hanoi_plan_state_at(w->plan, w->first + w->count, &goal) == HANOI_OK &&
                   hanoi_plan_write_slice(w->plan, w->first, w->count, arrow, append_text,
                                          &w->slice) == HANOI_OK &&
                   hanoi_check_text(&init, &goal, arrow, 0, w->slice.bytes, w->slice.size,
                                    &w->verdict) == HANOI_OK;
    return NULL;
}

static const char *const puzzles[][3] = {
    {"3", "16a", "16c"}, {"cyclic", "11a", "11c"}, {"4", "9a", "9d"}};

START_TEST(threads_share_a_plan_and_its_rules)
{
    hanoi_plan *plan = plan_of(puzzles[_i][1], puzzles[_i][2], rules_of(puzzles[_i][0]));
    uint64_t share = hanoi_plan_length(plan) / 4;
    worker workers[4];
    pthread_t threads[4];
    for (unsigned i = 0; i < 4; i++) {
        workers[i] = (worker){.plan = plan, .first = i * share, .count = share};
        ck_assert_int_eq(pthread_create(&threads[i], NULL, work, &workers[i]), 0);
    }
    for (unsigned i = 0; i < 4; i++) {
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);
        ck_assert(workers[i].succeeded);
        ck_assert_int_eq(workers[i].verdict.outcome, HANOI_OUTCOME_SHORTEST);
        free(workers[i].slice.bytes);
    }
    hanoi_plan_free(plan);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, threads_share_a_plan_and_its_rules, puzzles);
}
