/* What the test files share. Each of them defines add_tests(), and becomes one program. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <check.h>
#include <hanoi/hanoi.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define assert_status(call, status)                                                                \
    ck_assert_str_eq(hanoi_status_name(call), hanoi_status_name(status))
#define assert_ok(call) assert_status(call, HANOI_OK)
/* For exhaustive loops: it names the first failing case, and unlike ck_assert_msg() it costs
 * nothing while all is well. */
#define expect(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)
#define expect_pair(condition, init, goal)                                                         \
    expect(condition, "%s to %s: %s", letters_of(init).text, letters_of(goal).text, #condition)
#define add_table_test(tests, test, table) tcase_add_loop_test(tests, test, 0, COUNT_OF(table))

void add_tests(TCase *tests);

enum { THREE_PEG_RULE_SETS = 18 };
extern const char *const notation_names[7];

/* Rules from these two are freed when the test ends. */
const hanoi_rules *rules_of(const char *text);
const hanoi_rules *three_peg_rules(int index);

hanoi_state state_of(const char *text, const hanoi_rules *rules);
hanoi_plan *plan_of(const char *init, const char *goal, const hanoi_rules *rules);
hanoi_goal *goal_of(const hanoi_state *state);
typedef struct state_name {
    char text[HANOI_MAX_DISKS + 1];
} state_name;

state_name letters_of(const hanoi_state *state);
bool same_move(hanoi_move a, hanoi_move b);

/* A seeded generator that owes nothing to the library's. */
uint64_t next_random(uint64_t *seed);
hanoi_state some_state(const hanoi_rules *rules, unsigned disks, uint64_t *seed);

typedef struct text {
    char *bytes; /* with a NUL after them; NULL while empty */
    size_t size;
} text;

hanoi_sink_fn append_text;
void append(text *all, const char *piece, int times);
text text_of(const hanoi_plan *plan, const hanoi_notation *notation);

/* The plain way to the same answers: states as numbers, and one-way breadth-first search. */
size_t state_count(const hanoi_rules *rules, unsigned disks);
hanoi_state state_numbered(const hanoi_rules *rules, unsigned disks, size_t number);
size_t number_of(const hanoi_state *state);
uint32_t *distances_from(const hanoi_state *init);
uint32_t *distances_to(hanoi_state goal);

/* A goal's answers against such a table. */
enum { MOST_HINTS = 325 };
bool has_distance(hanoi_goal *goal, const hanoi_state *state, uint64_t expected);
bool gains(hanoi_state state, hanoi_move move, const uint32_t *distance);
bool has_hints(hanoi_goal *goal, const hanoi_state *state, const uint32_t *distance);

/* Whether a plan's moves are legal and lead to the goal, and its states are the ones on the way. */
bool plan_holds(const hanoi_plan *plan, hanoi_state state, const hanoi_state *goal);

#endif
