/* A verdict as JSON. Every string in it is one of the library's own, so none needs escaping. */
#include "text/print.h"

#include <hanoi/checker.h>
#include <hanoi/text.h>
#include <inttypes.h>

static void print_number(hanoi_page *page, const char *key, bool known, uint64_t number)
{
    if (known)
        hanoi_print(page, ", \"%s\": %" PRIu64, key, number);
    else
        hanoi_print(page, ", \"%s\": null", key);
}

int hanoi_verdict_format(const hanoi_verdict *verdict, char *buffer, size_t size)
{
    static const char *const outcomes[] = {
        [HANOI_OUTCOME_SHORTEST] = "shortest",     [HANOI_OUTCOME_SOLVED] = "solved",
        [HANOI_OUTCOME_UNFINISHED] = "unfinished", [HANOI_OUTCOME_ILLEGAL] = "illegal",
        [HANOI_OUTCOME_UNREADABLE] = "unreadable",
    };
    char state[HANOI_STATE_TEXT_SIZE];
    if (!verdict || (!buffer && size > 0) || verdict->outcome < HANOI_OUTCOME_SHORTEST ||
        verdict->outcome > HANOI_OUTCOME_UNREADABLE ||
        hanoi_state_format(&verdict->state, HANOI_FORM_LETTERS, state, sizeof state) < 0)
        return -1;

    hanoi_page page = {buffer, size, 0};
    hanoi_print(&page, "{\"verdict\": \"%s\"", outcomes[verdict->outcome]);
    print_number(&page, "moves", true, verdict->moves);
    hanoi_print(&page, ", \"state\": \"%s\"", state);
    print_number(&page, "shortest", verdict->has_shortest, verdict->shortest);
    print_number(&page, "remaining", verdict->has_remaining, verdict->remaining);
    hanoi_print(&page, ", \"proven\": %s", verdict->proven ? "true" : "false");
    print_number(&page, "first_wasted", verdict->first_wasted > 0, verdict->first_wasted);
    if (verdict->fault == HANOI_OK)
        hanoi_print(&page, ", \"fault\": null");
    else
        hanoi_print(&page, ", \"fault\": \"%s\"", hanoi_status_name(verdict->fault));
    print_number(&page, "line", verdict->error.line > 0, verdict->error.line);
    print_number(&page, "column", verdict->error.line > 0, verdict->error.column);
    hanoi_print(&page, "}");
    return page.length;
}
