#include "reply/guess/last_list.h"

typedef struct list_history {
    const char *end; /* of the last list; NULL before the first */
    span opening[2]; /* the first moves of the first list, from the disk to the target */
    size_t moves;    /* of the last list */
    size_t most_moves;
    const char *bare; /* the last triple that stood in no list, and may be no stack; or NULL */
    bool stands_alone;
} list_history;

static bool adjoin(const char *upper, const char *lower)
{
    return hanoi_place_after(START_OF_TEXT, upper, (size_t)(lower - upper)).line <= 2;
}

static void note_listed(list_history *lists, const sighting *seen, const char *list_end)
{
    if (list_end != lists->end) {
        lists->stands_alone = !lists->bare || !adjoin(lists->bare, seen->label[0].at);
        lists->end = list_end;
        lists->moves = 0;
        lists->bare = NULL;
    }
    if (lists->moves < 2) {
        span *opening = &lists->opening[lists->moves];
        span move = span_between(seen->number.at, end_of_span(seen->label[1]));
        *opening = opening->at ? *opening : move;
        lists->stands_alone &= is_same_text(*opening, move);
    }
    lists->moves++;
    lists->most_moves = lists->moves > lists->most_moves ? lists->moves : lists->most_moves;
}

bool hanoi_last_list_stands_alone(const chosen_moves *moves)
{
    if (!moves->joint.shape.is_listed)
        return false;
    list_history lists = {.end = NULL};
    sighting_cursor cursor = {.labels = &moves->labels, .text = moves->text};
    while (hanoi_next_sighting(&cursor)) {
        const sighting *seen = &cursor.seen;
        if (seen->shape.is_listed)
            note_listed(&lists, seen, cursor.brackets_end);
        else if (seen->shape.opener == '[' && !hanoi_may_be_stack(seen))
            lists.bare = seen->label[0].at;
    }
    return lists.stands_alone && !lists.bare && 2 * lists.moves > lists.most_moves;
}
