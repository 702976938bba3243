#include "check/readings.h"

static bool has_failed(const reading *any)
{
    return any->referee.has_refused || any->text_fault != HANOI_OK;
}

static bool is_solved(const reading *any)
{
    return !has_failed(any) && !any->is_struck_out &&
           hanoi_referee_is_at(&any->referee, &any->referee.setup->goal);
}

/* Whether the failed reading was written in pieces, so that `later` may be just another. It was if
 * it went on across a pause or a text that repeats, or began with a lone move. If it failed at once
 * after a pause, that run may have been a new try; but not if a still later one is being asked
 * about. */
static bool is_in_pieces(const reading *failure, const reading *later)
{
    return later->is_doubtful || failure->referee.moves > failure->first_run_length ||
           failure->first_run_length == 1 ||
           (failure->first_run < failure->last_run && failure->last_run < later->first_run);
}

/* Whether a reading that got further than a failure is a new try. The rest of the same answer may
 * be legal from the start for a move or two, by luck, and that is no new try. The examples are for
 * three disks on a; "|" is other text, and the failure is at "!". */
static bool is_new_try(const reading *later, const reading *failure, bool is_last_run)
{
    /* It does better, and by more than a lucky move if it is doubtful:  ac ac! | ac ab cb */
    if (later->referee.moves > failure->referee.moves + later->is_doubtful)
        return true;
    /* It begins well:  ac ab cb ca! | ac ab
     * but not if it may be just more pieces:  ac | ab | cb | ca! | ac | ab */
    if (later->referee.moves >= 2 &&
        (!is_in_pieces(failure, later) || later->first_run_length > failure->referee.moves))
        return true;
    if (!is_last_run)
        return false;

    /* The last run is the answer however badly it begins, if its text is at fault. So it is if it
     * has several moves, and follows a whole try:  ac ab cb ca! | bc ba
     * or is as long as all since the failure began, which a last phase is not. */
    bool is_next = !later->is_doubtful && later->first_run == failure->first_run + 1 &&
                   failure->last_run == failure->first_run;
    bool is_as_long = later->first_run_length >= later->passed_over - failure->passed_over;
    return later->text_fault != HANOI_OK ||
           (later->first_run_length > 1 && (is_next || is_as_long));
}

/* Whether an older reading was struck out and is still legal. Then the answer has been going on
 * since the failure before that one, and this is only a piece of it. */
static bool is_overshadowed(const reading_list *list, const reading *later)
{
    bool seen = false;
    for (reading *const *older = list->open; *older != later; older++)
        seen |= (*older)->is_struck_out && !has_failed(*older);
    return seen;
}

/* Whether a reading that has not reached the goal shows the real fault better than `failure`, which
 * may be NULL. Readings come here in the order in which they end, and then oldest first. */
static bool is_to_blame(const reading_list *list, const reading *candidate, const reading *failure,
                        bool is_last_run)
{
    /* A finished draft settles all before its end. */
    if (candidate->is_struck_out || candidate->passed_over < list->draft_end)
        return false;
    if (!failure)
        return true;
    bool is_further = candidate->last_run > failure->last_run ||
                      candidate->passed_over + candidate->referee.moves >
                          failure->passed_over + failure->referee.moves;
    return is_further && !is_overshadowed(list, candidate) &&
           is_new_try(candidate, failure, is_last_run);
}

static void exchange(reading **a, reading **b)
{
    reading *held = *a;
    *a = *b;
    *b = held;
}

/* Keeps the readings that can go on across other text. */
static void end_run(reading_list *list)
{
    /* A twin was back at the start when this run began, so it is in the same state as the newest
     * reading. The twin has all the moves, so it is the newest that goes. */
    list->count -= list->twin != NULL;
    list->twin = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        reading *next = list->open[i];
        if (is_solved(next)) { /* what follows is another answer */
            list->draft_end = list->moves;
            list->failure = NULL;
        } else if (!has_failed(next)) {
            if (!next->is_struck_out && hanoi_referee_is_at(&next->referee, &list->setup.start))
                list->twin = next;
            next->last_run++;
            exchange(&list->open[kept++], &list->open[i]);
        } else if (is_to_blame(list, next, list->failure, false)) {
            exchange(&list->aside, &list->open[i]);
            list->failure = list->aside;
        }
    }
    list->count = kept;
}

/* An answer is likeliest to start with one of the first readings, or one of the latest. */
static void drop_middle_reading(reading_list *list)
{
    if (list->twin == list->open[MOST_READINGS / 2])
        list->twin = NULL;
    for (size_t i = MOST_READINGS / 2; i + 1 < MOST_READINGS; i++)
        exchange(&list->open[i], &list->open[i + 1]);
    list->count--;
}

void hanoi_readings_pause(reading_list *list, pause_kind kind, uint64_t line, const parting *before)
{
    if (kind == OTHER_TEXT) {
        end_run(list);
    } else {
        list->count = 0;
        list->failure = NULL;
        list->twin = NULL;
    }
    if (kind == END_OF_THINKING)
        list->moves = list->draft_end = 0;
    if (list->count == MOST_READINGS)
        drop_middle_reading(list);

    reading *newest = list->open[list->count++];
    hanoi_referee_restart(&newest->referee, &list->setup);
    newest->line = line;
    newest->passed_over = list->moves;
    newest->first_run = newest->last_run = ++list->runs;
    newest->first_run_length = 0;
    newest->text_fault = HANOI_OK;
    newest->is_doubtful = before != NULL;
    newest->is_struck_out = false;
    if (before)
        newest->before = *before;
}

void hanoi_readings_strike_out(reading_list *list, const parting *text)
{
    for (size_t i = 0; i < list->count; i++) {
        reading *next = list->open[i];
        if (next->is_doubtful && hanoi_partings_are_alike(&next->before, text) &&
            !has_failed(next) && !is_solved(next))
            next->is_struck_out = true;
    }
}

void hanoi_readings_init(reading_list *list, const hanoi_state *init, const hanoi_state *goal)
{
    hanoi_setup_init(&list->setup, init, goal);
    for (size_t i = 0; i < MOST_READINGS; i++)
        list->open[i] = &list->store[i];
    list->aside = &list->store[MOST_READINGS];
    list->count = 1;
    hanoi_referee_restart(&list->store[0].referee, &list->setup);
}

bool hanoi_readings_play(reading_list *list, const hanoi_move *moves, size_t count,
                         hanoi_reader *reader, text_place place)
{
    for (size_t i = 0; i < list->count; i++) {
        reading *next = list->open[i];
        size_t made = has_failed(next) ? count : hanoi_referee_play(&next->referee, moves, count);
        if (made < count)
            set_place(&next->error, reader ? hanoi_reader_place_of_move(reader, made) : place);
    }
    reading *newest = newest_reading(list);
    newest->first_run_length += count;
    list->moves += count;
    return !has_failed(newest);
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
    const reading *last_run = newest_reading(list);
    if (is_solved(last_run))
        return last_run;
    const reading *blamed = list->failure;
    for (size_t i = 0; i < list->count; i++) {
        const reading *next = list->open[i];
        if (is_solved(next))
            return next;
        if (next != list->twin && is_to_blame(list, next, blamed, next == last_run))
            blamed = next;
    }
    return blamed ? blamed : last_run; /* if all since a finished draft was struck out */
}
