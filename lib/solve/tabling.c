/* When a goal stops searching, and makes a table of all its distances (search/table.h). */
#include "solve/goal.h"

enum { FEW_QUESTIONS = 3, WORK_OF_ANY_QUESTION = 1000 };

/* The table is due once more than a few questions have cost as much as it would. So it about
 * doubles the time, however few more follow. It is due even sooner if it would take less time than
 * the next question, and less memory than the searches hold. */
static bool has_paid_for_table(const hanoi_goal *goal, table_price price)
{
    uint64_t paid = goal->tools.spared_work + goal->questions * WORK_OF_ANY_QUESTION;
    bool is_cheaper =
        paid >= goal->questions * price.work && goal->tools.budget.used >= price.bytes;
    return is_cheaper || (goal->questions > FEW_QUESTIONS && paid >= price.work);
}

/* Counts a question, and tells whether to make the table for it. */
static bool is_table_due(hanoi_goal *goal, bool needs_search)
{
    if (goal->tools.table.moves) /* it is whole, or was stopped */
        return needs_search;
    if (goal->tools.can_resume ||
        goal->hints.room > 0) /* it must not cut in on a stopped question */
        return false;
    goal->questions++;
    table_price price = hanoi_table_price(&goal->state);
    bool is_quick = price.work < WORK_BETWEEN_CALLS / 10; /* as a question with no search must be */
    /* Making it takes more memory than keeping it, and costs all that searches have learnt. */
    bool may_fit = price.bytes > 0 && 4 * price.bytes <= goal->tools.cap;
    return may_fit && (needs_search || is_quick) && has_paid_for_table(goal, price);
}

hanoi_status hanoi_goal_tabulate_if_due(hanoi_goal *goal, bool needs_search)
{
    if (!is_table_due(goal, needs_search))
        return HANOI_OK;
    search_tools *tools = &goal->tools;
    tools->budget.holds += !needs_search; /* nor can such a question be stopped */
    hanoi_status status = hanoi_tools_tabulate(tools, &goal->state);
    tools->budget.holds -= !needs_search;

    /* If there was no room for it, searches must do, until they have paid for it again. */
    goal->questions = tools->spared_work = 0;
    return tools->budget.is_stopped ? status : HANOI_OK;
}
