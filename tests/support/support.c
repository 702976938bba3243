#include "support.h"

const char *const notation_names[7] = {"arrow", "disk-arrow", "ring", "pairs",
                                       "move",  "sentence",   "list"};

enum { MOST_RULES = 64 };
static hanoi_rules *rules_in_use[MOST_RULES];
static int rules_count;

static const hanoi_rules *keep(hanoi_rules *rules)
{
    ck_assert_int_lt(rules_count, MOST_RULES);
    return rules_in_use[rules_count++] = rules;
}

static void free_rules(void)
{
    while (rules_count > 0)
        hanoi_rules_free(rules_in_use[--rules_count]);
}

const hanoi_rules *rules_of(const char *source)
{
    hanoi_rules *rules;
    assert_ok(hanoi_rules_parse(source, &rules));
    return keep(rules);
}

const hanoi_rules *three_peg_rules(int index)
{
    static const hanoi_arc all[] = {{0, 1}, {1, 0}, {0, 2}, {2, 0}, {1, 2}, {2, 1}};
    for (unsigned subset = 0; subset < 64; subset++) {
        hanoi_arc arcs[6];
        size_t count = 0;
        for (unsigned i = 0; i < 6; i++)
            if (subset >> i & 1)
                arcs[count++] = all[i];
        hanoi_rules *rules;
        if (hanoi_rules_new(3, arcs, count, &rules) == HANOI_OK && index-- == 0)
            return keep(rules);
        hanoi_rules_free(rules);
    }
    return NULL;
}

hanoi_state state_of(const char *source, const hanoi_rules *rules)
{
    hanoi_state state;
    assert_ok(hanoi_state_parse(source, rules, &state, NULL));
    return state;
}

hanoi_plan *plan_of(const char *init, const char *goal, const hanoi_rules *rules)
{
    hanoi_state ends[] = {state_of(init, rules), state_of(goal, rules)};
    hanoi_plan *plan;
    assert_ok(hanoi_plan_new(&ends[0], &ends[1], &plan));
    return plan;
}

hanoi_goal *goal_of(const hanoi_state *state)
{
    hanoi_goal *goal;
    expect(hanoi_goal_new(state, &goal) == HANOI_OK, "no goal");
    return goal;
}

state_name letters_of(const hanoi_state *state)
{
    state_name all = {""};
    for (unsigned i = 0; i < state->disks; i++)
        all.text[i] = (char)('a' + state->peg[i]);
    return all;
}

bool same_move(hanoi_move a, hanoi_move b)
{
    return a.disk == b.disk && a.from == b.from && a.to == b.to;
}

uint64_t next_random(uint64_t *seed)
{
    *seed = *seed * UINT64_C(6364136223846793005) + 1;
    return *seed ^ *seed >> 33;
}

hanoi_state some_state(const hanoi_rules *rules, unsigned disks, uint64_t *seed)
{
    hanoi_state state = {.rules = rules, .disks = disks};
    memset(state.peg, 0xEE, sizeof state.peg); /* entries past the disks must not matter */
    for (unsigned i = 0; i < disks; i++)
        state.peg[i] = (uint8_t)(next_random(seed) % hanoi_rules_pegs(rules));
    return state;
}

hanoi_status append_text(const char *bytes, size_t size, void *user)
{
    text *all = user;
    char *grown = realloc(all->bytes, all->size + size + 1);
    if (!grown)
        return HANOI_ERR_MEMORY;
    all->bytes = grown;
    memcpy(all->bytes + all->size, bytes, size);
    all->size += size;
    all->bytes[all->size] = '\0';
    return HANOI_OK;
}

/* Grows the text once: under AddressSanitizer, every realloc() copies all of it. */
void append(text *all, const char *piece, int times)
{
    size_t size = strlen(piece);
    all->bytes = realloc(all->bytes, all->size + size * (size_t)times + 1);
    ck_assert_ptr_nonnull(all->bytes);
    for (int i = 0; i < times; i++, all->size += size)
        memcpy(all->bytes + all->size, piece, size);
    all->bytes[all->size] = '\0';
}

text text_of(const hanoi_plan *plan, const hanoi_notation *notation)
{
    text all = {NULL, 0};
    assert_ok(append_text("", 0, &all));
    assert_ok(hanoi_plan_write(plan, notation, append_text, &all));
    return all;
}

int main(void)
{
    TCase *tests = tcase_create("all");
    tcase_add_checked_fixture(tests, NULL, free_rules);
    tcase_set_timeout(tests, 120);
    add_tests(tests);
    Suite *suite = suite_create("libhanoi");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
