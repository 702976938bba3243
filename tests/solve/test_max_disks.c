/* The most disks for which any two states are taken on, from both sides. */
#include "support.h"

static const struct {
    const char *rules;
    unsigned disks;
} limits[] = {{"classic", 64},     {"ab,ac,ba,bc,ca", 51},
              {"ab,bc,ca,ac", 46}, {"cyclic", 44},
              {"linear", 40},      {"4", 20},
              {"ab,bc,cd,da", 20}, {"5", 13},
              {"6", 12},           {"9", 10},
              {"16", 8},           {"26", 6}};

START_TEST(the_limits_are_those_of_the_manual)
{
    ck_assert_uint_eq(hanoi_rules_max_disks(rules_of(limits[_i].rules)), limits[_i].disks);
    ck_assert_uint_eq(hanoi_rules_max_disks(NULL), HANOI_MAX_DISKS);
}
END_TEST

static bool does_a_tower_overflow(const hanoi_rules *rules, unsigned disks)
{
    bool overflows = false;
    for (unsigned pegs = 0; pegs < 9; pegs++) {
        hanoi_state init = hanoi_tower(disks, pegs / 3);
        hanoi_state goal = hanoi_tower(disks, pegs % 3);
        init.rules = goal.rules = rules;
        hanoi_move hint;
        overflows |= hanoi_hint(&init, &goal, &hint) == HANOI_ERR_OVERFLOW;
    }
    return overflows;
}

/* Upper bounds on the moves between any state, towers on the three pegs, and any other state. */
enum { ANYWHERE = 3 };
typedef struct bounds {
    double from_to[4][4];
} bounds;

/* For one more disk that goes from peg a to peg b, while the others go from `start` to `end`. */
static double bound_of(const hanoi_rules *rules, const bounds *smaller, unsigned a, unsigned b,
                       unsigned start, unsigned end)
{
    const double(*most)[4] = smaller->from_to;
    unsigned c = 3 - a - b;
    if (a == b)
        return most[start][end];
    double direct = most[start][c] + 1 + most[c][end];
    double detour = most[start][b] + 1 + most[b][a] + 1 + most[a][end];
    bool can_detour = hanoi_rules_allows(rules, a, c) && hanoi_rules_allows(rules, c, b);
    return !hanoi_rules_allows(rules, a, b) || (can_detour && detour < direct) ? detour : direct;
}

static bounds with_one_more_disk(const hanoi_rules *rules, const bounds *smaller)
{
    bounds larger = {0};
    for (unsigned ends = 0; ends < 16; ends++)
        for (unsigned pegs = 0; pegs < 9; pegs++) {
            unsigned start = ends / 4;
            unsigned end = ends % 4;
            if ((start != ANYWHERE && start != pegs / 3) || (end != ANYWHERE && end != pegs % 3))
                continue;
            double moves = bound_of(rules, smaller, pegs / 3, pegs % 3, start, end);
            if (moves > larger.from_to[start][end])
                larger.from_to[start][end] = moves;
        }
    return larger;
}

START_TEST(on_three_pegs_all_fits_up_to_there_and_no_further)
{
    const hanoi_rules *rules = three_peg_rules(_i);
    unsigned most = hanoi_rules_max_disks(rules);
    ck_assert(!does_a_tower_overflow(rules, most));
    if (most == HANOI_MAX_DISKS)
        return;
    ck_assert(does_a_tower_overflow(rules, most + 1));
    bounds all = {0};
    for (unsigned disks = 0; disks < most; disks++)
        all = with_one_more_disk(rules, &all);
    ck_assert_double_lt(all.from_to[ANYWHERE][ANYWHERE], 0.999 * (double)UINT64_MAX);
}
END_TEST

static hanoi_status stop_a_search(uint64_t depth, uint64_t bytes, void *user)
{
    (void)depth, (void)user;
    return bytes > 0 ? HANOI_STOP : HANOI_OK; /* the search nearby has none, and takes any size */
}

static hanoi_status ask_far_apart(const hanoi_rules *rules, unsigned disks)
{
    hanoi_state init = {.rules = rules, .disks = disks, .peg = {HANOI_B}};
    hanoi_state end = init;
    memset(end.peg + 1, HANOI_C, disks - 1);
    end.peg[1] = 3;
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal_set_progress(goal, stop_a_search, NULL);
    uint64_t moves;
    hanoi_status status = hanoi_goal_distance(goal, &init, &moves);
    hanoi_goal_free(goal);
    return status;
}

static const char *const more_pegs[] = {"ab,bc,cd,da", "ab,bc,cd,de,ea", "4", "5", "9"};

START_TEST(on_more_pegs_a_search_begins_up_to_there_and_no_further)
{
    const hanoi_rules *rules = rules_of(more_pegs[_i]);
    unsigned most = hanoi_rules_max_disks(rules);
    assert_status(ask_far_apart(rules, most), HANOI_STOP);
    assert_status(ask_far_apart(rules, most + 1), HANOI_ERR_LIMIT);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, the_limits_are_those_of_the_manual, limits);
    tcase_add_loop_test(tests, on_three_pegs_all_fits_up_to_there_and_no_further, 0,
                        THREE_PEG_RULE_SETS);
    add_table_test(tests, on_more_pegs_a_search_begins_up_to_there_and_no_further, more_pegs);
}
