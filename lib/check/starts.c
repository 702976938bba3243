#include "check/starts.h"

/* Hands on the run that is held: as more of the run before it if it `joins`, or else as a start. */
static void release(start_filter *run, reading_list *list, bool joins)
{
    if (!run->is_held)
        return;
    run->is_held = false;
    if (!joins)
        hanoi_readings_pause(list, OTHER_TEXT, run->place.line,
                             run->is_doubtful ? &run->before : NULL);
    if (run->length > 0)
        hanoi_readings_play(list, &run->first, 1, NULL, run->place);
}

/* As "from A to C" does for a tower: all that starts on one peg must end on the other. */
static bool states_puzzle(hanoi_move move, const game_setup *setup)
{
    uint64_t disks = move.from < HANOI_MAX_PEGS ? setup->start.on[move.from] : 0;
    return disks != 0 && move.to < HANOI_MAX_PEGS && disks == setup->goal.on[move.to];
}

/* `next` follows a single move, which may be the answer's own illegal first one. If their lines
 * start alike, not even a blank line sets it apart. If they do not, it may be a banner. */
static void doubt_after_lone_move(const start_filter *run, const game_setup *setup,
                                  start_filter *next)
{
    bool starts_alike =
        !next->before.has_line_end || hanoi_parting_ends_like(&run->before, &next->before);
    next->before.ignores_blank_lines = starts_alike;
    next->is_doubtful = starts_alike || !states_puzzle(run->first, setup);
}

void hanoi_starts_pause(start_filter *run, reading_list *list, pause_kind kind, text_place place,
                        const parting *before)
{
    start_filter next = {.before = *before, .place = place, .follows_moves = kind == OTHER_TEXT};
    next.repeats = next.follows_moves && run->follows_moves && run->length == 1 &&
                   hanoi_partings_are_alike(&run->before, before);
    /* The held move has the same text on both sides, so it goes on with those before it. */
    release(run, list, run->is_doubtful && next.repeats);
    if (kind == OTHER_TEXT) {
        hanoi_readings_strike_out(list, before);
        next.is_doubtful = next.repeats;
        /* The last move of a joined run is no lone one, though it was handed on alone. */
        if (!next.repeats && !run->repeats && newest_reading(list)->first_run_length <= 1)
            doubt_after_lone_move(run, &list->setup, &next);
        next.is_held = true;
    } else {
        hanoi_readings_pause(list, kind, place.line, NULL);
    }
    *run = next;
}

bool hanoi_starts_play(start_filter *run, reading_list *list, const hanoi_move *moves, size_t count,
                       hanoi_reader *reader)
{
    if (run->length == 0)
        run->first = moves[0];
    if (run->length + count > 1)
        release(run, list, false);
    run->length += count;
    return run->is_held || hanoi_readings_play(list, moves, count, reader, (text_place){0});
}

/* In these two no text follows the held move, so the text before it must tell. */
void hanoi_starts_spoil(start_filter *run, reading_list *list, hanoi_status fault,
                        const hanoi_error *error)
{
    release(run, list, run->repeats);
    run->length++;
    hanoi_readings_spoil(list, fault, error);
}

void hanoi_starts_finish(start_filter *run, reading_list *list)
{
    release(run, list, run->repeats);
}
