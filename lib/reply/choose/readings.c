#include "reply/choose/readings.h"

static bool has_failed(const reading *any)
{
    return any->referee.has_refused || any->text_fault != HANOI_OK;
}

static bool is_solved(const reading *any)
{
    return !has_failed(any) && !any->is_struck_out && hanoi_referee_is_at_goal(&any->referee);
}

const reading *hanoi_readings_at_goal(const reading_list *list)
{
    for (size_t i = list->count; i > 0; i--)
        if (is_solved(list->open[i - 1]))
            return list->open[i - 1];
    return NULL;
}

/* Whether a reading shows the real fault better than `failure`, which may be NULL. It must get
 * further in the text. But so does the rest of the same answer, which by luck may even begin with a
 * legal move. So it must begin with two, or have several and be as long as all since the failure
 * began. For three disks on a, with "|" for other text and "!" at the failure:
 *
 *     ac ab cb ca! | ac ab     a new try        ac ab | cb ca! | bc ba     a last phase
 *
 * One of many pieces with the same gaps between them must also do better.
 */
static bool is_to_blame(const reading_list *list, const reading *later, const reading *failure)
{
    bool counts = !later->is_struck_out && later->passed_over >= list->draft_end;
    if (!counts || !failure)
        return counts;
    uint64_t legal = later->referee.moves;
    uint64_t length = list->moves - later->passed_over;
    if (later->passed_over + legal <= failure->passed_over + failure->referee.moves)
        return false;
    if (later->is_piece)
        return legal > 1 && legal > failure->referee.moves;
    return legal > 1 || (length > 1 && length >= later->passed_over - failure->passed_over);
}

static void exchange(reading **a, reading **b)
{
    reading *held = *a;
    *a = *b;
    *b = held;
}

/* Keeps the readings that are legal and unfinished. An answer is likeliest to start with one of
 * the first, or one of the latest. So if there is no room for another, a middle one goes. */
static void keep_open_readings(reading_list *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        reading *next = list->open[i];
        if (has_failed(next) && is_to_blame(list, next, list->failure)) {
            exchange(&list->aside, &list->open[i]);
            list->failure = list->aside;
        } else if (!has_failed(next) && !is_solved(next) &&
                   !(list->count == MOST_READINGS && i == MOST_READINGS / 2)) {
            exchange(&list->open[kept++], &list->open[i]);
        }
    }
    list->count = kept;
}

static reading *add_reading(reading_list *list, uint64_t line)
{
    reading *newest = list->open[list->count++];
    hanoi_referee_restart(&newest->referee, &list->setup);
    newest->line = line;
    newest->passed_over = list->moves;
    newest->gap = 0;
    newest->is_piece = newest->is_doubtful = newest->is_struck_out = false;
    newest->text_fault = HANOI_OK;
    list->dropped_since = 0;
    return newest;
}

void hanoi_readings_restart(reading_list *list, uint64_t line)
{
    list->draft_end = list->count = 0;
    list->failure = NULL;
    add_reading(list, line);
}

void hanoi_readings_branch(reading_list *list, uint64_t line, uint64_t gap, bool is_doubtful)
{
    bool is_finished = hanoi_readings_at_goal(list);
    bool is_piece = gap > 0 && gap == newest_reading(list)->gap;
    keep_open_readings(list);
    reading *newest = add_reading(list, line);
    if (is_finished) { /* what follows a finished draft is another answer, whatever the gap */
        list->failure = NULL;
        list->draft_end = list->moves;
        return;
    }
    newest->gap = gap;
    newest->is_piece = is_piece;
    newest->is_doubtful = is_doubtful;
}

void hanoi_readings_swap_aside(reading_list *list)
{
    exchange(&list->aside, &list->open[0]);
}

void hanoi_readings_cross_gap(reading_list *list, uint64_t height)
{
    for (reading **next = list->open; next < list->open + list->count; next++)
        if ((*next)->gap == height) {
            (*next)->is_piece = true;
            (*next)->is_struck_out = (*next)->is_doubtful;
        }
}

void hanoi_readings_init(reading_list *list, const hanoi_state *init, const hanoi_state *goal)
{
    hanoi_setup_init(&list->setup, init, goal);
    for (size_t i = 0; i < MOST_READINGS; i++)
        list->open[i] = &list->store[i];
    list->aside = &list->store[MOST_READINGS];
    hanoi_readings_restart(list, 0);
}

bool hanoi_readings_play(reading_list *list, const move_batch *batch, text_place place)
{
    size_t count = batch->count;
    for (size_t i = 0; i < list->count; i++) {
        reading *next = list->open[i];
        size_t made =
            has_failed(next) ? count : hanoi_referee_play(&next->referee, batch->moves, count);
        if (made < count)
            set_place(&next->error, batch->buffer ? hanoi_batch_place(batch, made) : place);
    }
    list->moves += count;
    return !has_failed(newest_reading(list));
}

void hanoi_readings_spoil(reading_list *list, hanoi_status fault, const hanoi_error *error)
{
    for (size_t i = 0; i < list->count; i++)
        if (!has_failed(list->open[i])) {
            list->open[i]->text_fault = fault;
            list->open[i]->error = *error;
        }
}

const reading *hanoi_readings_choose(const reading_list *list)
{
    if (hanoi_readings_at_goal(list))
        return hanoi_readings_at_goal(list);
    const reading *blamed = list->failure;
    for (size_t i = 0; i < list->count; i++)
        if (is_to_blame(list, list->open[i], blamed))
            blamed = list->open[i];
    return blamed ? blamed
                  : newest_reading(list); /* if all since a finished draft was struck out */
}
