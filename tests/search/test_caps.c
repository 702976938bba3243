/* The cap that a search is given. To see it from outside would take over 2 GiB. */
#include "search/search.h"
#include "support.h"

/* So a seed gives the same puzzle, or the same refusal, under any cap from the default up. */
START_TEST(a_scramble_gets_no_more_than_the_default_cap)
{
    static const search_purpose purposes[] = {ANY_PLAN, SCRAMBLE_PLAN, SCRAMBLE_LENGTH};
    hanoi_state ends[] = {state_of("ba", rules_of("4")), state_of("cd", rules_of("4"))};
    search_question question = {purposes[_i], puzzle_of(&ends[0], &ends[1]), UINT64_MAX};
    search_tools tools = new_tools();
    tools.cap = 2 * DEFAULT_CAP;
    uint64_t length;
    assert_ok(hanoi_search(&tools, &question, &length, NULL));
    ck_assert_uint_eq(tools.budget.cap, purposes[_i] == ANY_PLAN ? tools.cap : DEFAULT_CAP);
    hanoi_tools_forget(&tools);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_scramble_gets_no_more_than_the_default_cap, 0, 3);
}
