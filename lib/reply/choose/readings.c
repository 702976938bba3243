#include "reply/choose/readings.h"

/* A lone move is no draft if the gap below it is like one inside the answer. It is then just the
 * first move of a regular layout, and the reading that leaves it out is no answer:
 *
 *     c -> a    "So."    a -> b    "Good."    a -> c    b -> c
 */
static bool leaves_out_first_move(const reading *any)
{
    return any->start.follows_lone_move && any->gap_came_again;
}

static bool is_solved(const reading *any)
{
    return !has_failed(&any->attempt) && !leaves_out_first_move(any) &&
           hanoi_referee_is_at_goal(&any->attempt.referee);
}

const reading *hanoi_readings_at_goal(const reading_list *list)
{
    for (size_t i = list->count; i > 0; i--)
        if (is_solved(list->open[i - 1]))
            return list->open[i - 1];
    return NULL;
}

static uint64_t legal_moves(const reading *any)
{
    return any->attempt.referee.moves;
}

/* Whether a later reading looks like a new try, and not like the rest of the answer that failed. It
 * must get further in the text. But so does that rest, which by luck may even begin with a legal
 * move. So it must begin with two, or have several and be as long as all since the failed one
 * began. For three disks on a, with "|" for other text and "!" at the failure:
 *
 *     ac ab cb ca! | ac ab     a new try        ac ab | cb ca! | bc ba     a last phase
 */
static bool is_new_try(const reading_list *list, const reading *later, const reading *failed)
{
    uint64_t legal = legal_moves(later);
    if (later->moves_before + legal <= failed->moves_before + legal_moves(failed))
        return false;
    /* Where the same gap comes again and again, it seldom starts a try. So this must do better. */
    if (later->gap_came_before || later->gap_came_again)
        return legal > 1 && legal > legal_moves(failed);
    uint64_t length = list->moves - later->moves_before;
    return legal > 1 || (length > 1 && length >= later->moves_before - failed->moves_before);
}

/* Whether a reading shows the real fault better than `blamed`, which counts only if `has_blamed`.
 */
static bool is_to_blame(const reading_list *list, const reading *later, bool has_blamed,
                        const reading *blamed)
{
    if (leaves_out_first_move(later) || later->moves_before < list->draft_end)
        return false;
    return !has_blamed || is_new_try(list, later, blamed);
}

static reading *newest_reading(const reading_list *list)
{
    return list->open[list->count - 1];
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
        const reading *next = list->open[i];
        bool makes_room = list->count == MOST_READINGS && i == MOST_READINGS / 2;
        if (!has_failed(&next->attempt)) {
            if (!is_solved(next) && !makes_room)
                exchange(&list->open[kept++], &list->open[i]);
        } else if (is_to_blame(list, next, list->has_blamed, list->blamed)) {
            exchange(&list->blamed, &list->open[i]);
            list->has_blamed = true;
        }
    }
    list->count = kept;
}

static reading *add_reading(reading_list *list, reading_start start)
{
    reading *newest = list->open[list->count++];
    restart_attempt(&newest->attempt, list->setup);
    newest->start = start;
    newest->moves_before = list->moves;
    newest->gap_came_before = newest->gap_came_again = false;
    list->dropped_since = 0;
    return newest;
}

void hanoi_readings_restart(reading_list *list, uint64_t line)
{
    list->draft_end = list->count = 0;
    list->has_blamed = false;
    add_reading(list, (reading_start){.line = line});
}

void hanoi_readings_branch(reading_list *list, reading_start start)
{
    bool is_finished = hanoi_readings_at_goal(list);
    bool came_before = hanoi_shapes_are_alike(start.gap, newest_reading(list)->start.gap);
    keep_open_readings(list);
    if (is_finished) { /* what follows a finished draft is another answer, whatever the gap */
        add_reading(list, (reading_start){.line = start.line});
        list->has_blamed = false;
        list->draft_end = list->moves;
    } else {
        add_reading(list, start)->gap_came_before = came_before;
    }
}

void hanoi_readings_cross_gap(reading_list *list, gap_shape gap)
{
    for (size_t i = 0; i < list->count; i++)
        list->open[i]->gap_came_again |= hanoi_shapes_are_alike(gap, list->open[i]->start.gap);
}

void hanoi_readings_shelve(reading_list *list)
{
    exchange(&list->shelved, &list->open[0]);
    list->shelved_end = list->moves - list->dropped_since;
}

void hanoi_readings_unshelve(reading_list *list)
{
    exchange(&list->shelved, &list->open[0]);
    list->dropped_since = list->moves - list->shelved_end;
}

void hanoi_readings_forget(reading_list *list)
{
    list->moves = 0;
    hanoi_readings_restart(list, 0);
}

void hanoi_readings_init(reading_list *list, const game_setup *setup)
{
    list->setup = setup;
    for (size_t i = 0; i < MOST_READINGS; i++)
        list->open[i] = &list->store[i];
    list->blamed = &list->store[MOST_READINGS];
    list->shelved = &list->store[MOST_READINGS + 1];
    hanoi_readings_forget(list);
}

void hanoi_readings_play(reading_list *list, const move_batch *batch)
{
    for (size_t i = 0; i < list->count; i++)
        play_batch(&list->open[i]->attempt, batch);
    list->moves += batch->count;
}

void hanoi_readings_spoil(reading_list *list, hanoi_status fault, const hanoi_error *error)
{
    for (size_t i = 0; i < list->count; i++)
        spoil_attempt(&list->open[i]->attempt, fault, error);
}

const reading *hanoi_readings_choose(const reading_list *list)
{
    if (hanoi_readings_at_goal(list))
        return hanoi_readings_at_goal(list);
    const reading *blamed = list->has_blamed ? list->blamed : NULL;
    for (size_t i = 0; i < list->count; i++)
        if (is_to_blame(list, list->open[i], blamed != NULL, blamed))
            blamed = list->open[i];
    /* None is to blame if all since a finished draft leave out a first move. */
    return blamed ? blamed : newest_reading(list);
}
