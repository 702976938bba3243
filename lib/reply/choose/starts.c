#include "reply/choose/starts.h"
#include "puzzle/state.h"
#include "reply/tags.h"

/* As "from a to c" does for a tower: all that starts on one peg must end on the other. */
static bool names_puzzle(hanoi_move move, const game_setup *setup)
{
    uint64_t disks = move.from < HANOI_MAX_PEGS ? setup->start.on[move.from] : 0;
    return disks != 0 && move.to < HANOI_MAX_PEGS && disks == setup->goal.on[move.to];
}

static bool is_higher_step(uint64_t step, uint64_t last)
{
    return last != NO_STEP && step > last;
}

static bool steps_rise(const text_entry *last, const text_entry *next)
{
    return is_higher_step(next->lead.step, last->lead.step) ||
           is_higher_step(next->lead.heading_step, last->lead.heading_step);
}

/* Whether `entry`, which is the upper or the lower of two moves, is a banner beside the other. */
static bool is_banner(const reading_list *list, const text_entry *entry, const text_entry *upper,
                      const text_entry *lower)
{
    hanoi_move move = entry->mark.move;
    /* The disk is 0 if the notation has none, and NO_DISK if a botched move has lost it. */
    bool has_disk = move.disk != 0 && !(move.disk == NO_DISK && entry->mark.fault != HANOI_OK);
    return lower->mark.height > 0 && !steps_rise(upper, lower) && !has_disk &&
           names_puzzle(move, &list->setup) && hanoi_lead_is_worded(&entry->lead) &&
           !hanoi_leads_are_alike(&upper->lead, &lower->lead);
}

/* Whether the held move is a banner below the answer. If the answer is unfinished and its lines
 * start in different ways, it is rather the last move: "First ... Then ... Finally a -> c". */
static bool is_closing_banner(const start_filter *starts, const reading_list *list,
                              const text_entry *next)
{
    if (list->moves == 0 || !is_banner(list, &starts->held, &starts->last, &starts->held))
        return false;
    bool is_finished = hanoi_readings_at_goal(list);
    bool lines_start_alike = starts->varied_at <= list->open[0]->passed_over;
    return next ? is_finished && is_banner(list, next, &starts->last, next)
                : is_finished || lines_start_alike;
}

/* Starts a reading at the held move, if an answer may start there. `next` is NULL at the end. */
static void place_held_move(start_filter *starts, reading_list *list, const text_entry *next)
{
    const text_entry *last = &starts->last;
    text_entry *held = &starts->held;
    uint64_t line = held->mark.place.line;
    uint64_t height = held->mark.height;
    /* A banner may yet be the first move after a prompt, but not above step 1. */
    if (held->mark.kind == FIRST_MOVE || (held->follows_banner && held->lead.step == STEP_1)) {
        held->heads_list = true;
        hanoi_readings_restart(list, line);
        return;
    }
    if (steps_rise(last, held))
        return;
    bool heads_line = held->mark.follows_text && held->lead.follows_colon &&
                      held->lead.step == NO_STEP && next && next->mark.height == 0 &&
                      !next->lead.follows_colon;
    if (held->follows_banner || heads_line) {
        held->heads_list = true;
        hanoi_readings_branch(list, line, 0, false);
        return;
    }
    if (height < 2) /* the same line, or the next */
        return;
    hanoi_readings_cross_gap(list, height);
    held->heads_list =
        held->mark.follows_text &&
        (held->lead.follows_other_line || !hanoi_leads_are_alike(&last->lead, &held->lead));
    /* Among equal gaps, as with a state after each move, no answer starts. */
    bool repeats = last->heads_list && last->mark.kind == NEXT_MOVE &&
                   height == last->mark.height && (!next || height == next->mark.height);
    if (held->heads_list && !repeats)
        hanoi_readings_branch(list, line, height, last->heads_list);
}

static void drop(reading_list *list, uint64_t moves)
{
    list->moves += moves;
    list->dropped_since += moves;
}

/* Hands on the held move, now that the next has come, or none will. */
static void release(start_filter *starts, reading_list *list, text_entry *next)
{
    text_entry *held = &starts->held;
    if (!starts->is_holding)
        return;
    starts->is_holding = false;
    if (is_closing_banner(starts, list, next)) {
        drop(list, 1);
        return;
    }
    place_held_move(starts, list, next);
    if (!hanoi_leads_are_alike(&starts->last.lead, &held->lead) && !held->follows_banner)
        starts->varied_at = list->moves;
    if (held->mark.fault == HANOI_OK) {
        hanoi_readings_play(list, &(move_batch){.moves = &held->mark.move, .count = 1},
                            held->mark.place);
    } else {
        hanoi_readings_spoil(list, held->mark.fault, &starts->error);
        list->moves += held->mark.fault != HANOI_ERR_ELIDED;
    }
    /* Above a step past the first, this was no banner, but the first move after a prompt. */
    if (next)
        next->follows_banner =
            held->heads_list && next->lead.step <= STEP_1 && is_banner(list, held, held, next);
    starts->last = *held;
}

static void hold(start_filter *starts, reading_list *list, const text_mark *mark)
{
    text_entry next = {.mark = *mark, .lead = starts->held.lead};
    hanoi_lead_read(&next.lead, mark->tail, mark->height > 0 || mark->kind == FIRST_MOVE);
    release(starts, list, &next);
    starts->held = next;
    starts->is_holding = true;
    if (mark->fault != HANOI_OK)
        starts->error = *mark->error;
}

/* After "moves =" and its list, a bare list that is at most half as long is quoted from it: "it
 * starts with [[1, 0, 2]]". Any other is a later answer, as is one that is right or is cut off. */
static void settle_rival(start_filter *starts, reading_list *list)
{
    if (!starts->has_rival)
        return;
    const reading *rival = newest_reading(list);
    starts->has_rival = false;
    bool is_quotation =
        2 * (list->moves - rival->passed_over) <= starts->named_end - list->aside->passed_over &&
        !hanoi_readings_at_goal(list) && rival->text_fault != HANOI_ERR_TRUNCATED;
    starts->has_named_list = is_quotation;
    if (is_quotation) {
        hanoi_readings_swap_aside(list);
        list->dropped_since = list->moves - starts->named_end;
    }
}

static void begin_list(start_filter *starts, reading_list *list, const text_mark *mark)
{
    settle_rival(starts, list);
    starts->has_rival =
        mark->kind == BARE_LIST && starts->has_named_list && starts->open_tag.line == 0;
    starts->has_named_list = mark->kind == NAMED_LIST;
    starts->named_end = list->moves - list->dropped_since;
    if (starts->has_rival)
        hanoi_readings_swap_aside(list);
    hanoi_readings_restart(list, mark->place.line);
}

/* The tags hold the answer, unless they are just spoken of. If that has no move, no draft may
 * stand in for it. */
static void close_tag(start_filter *starts, reading_list *list, span content)
{
    text_place place = starts->open_tag;
    starts->open_tag.line = 0;
    if (!starts->tag_has_moves && content.size < LONGEST_TAIL &&
        is_mere_mention(content, place.column > 1))
        return;
    if (starts->tag_has_moves && starts->held.mark.kind == FIRST_MOVE)
        starts->held.lead.size = 0; /* with no words before it, the tags' only move is no banner */
    hanoi_starts_finish(starts, list);
    starts->is_closed = true;
    if (starts->tag_has_moves)
        return;
    hanoi_error error = {place.line, place.column, "expected moves in this <answer>, found none"};
    hanoi_readings_restart(list, place.line);
    hanoi_readings_spoil(list, HANOI_ERR_SYNTAX, &error);
}

static bool is_outside_answer(const start_filter *starts)
{
    return starts->is_closed && starts->open_tag.line == 0;
}

void hanoi_starts_mark(start_filter *starts, reading_list *list, const text_mark *mark)
{
    bool is_move = mark->kind == FIRST_MOVE || mark->kind == NEXT_MOVE;
    if (mark->kind == THINKING_TAG) {
        *starts = (start_filter){.is_holding = false};
        list->moves = 0;
        hanoi_readings_restart(list, 0);
    } else if (mark->kind == OPENING_TAG) {
        starts->open_tag = mark->place;
        starts->tag_has_moves = false;
    } else if (mark->kind == CLOSING_TAG) {
        if (starts->open_tag.line > 0)
            close_tag(starts, list, mark->tail);
    } else if (is_outside_answer(starts)) {
        drop(list, is_move && mark->fault != HANOI_ERR_ELIDED);
    } else {
        starts->tag_has_moves = true;
        (is_move ? hold : begin_list)(starts, list, mark);
    }
}

bool hanoi_starts_play(start_filter *starts, reading_list *list, const move_batch *batch)
{
    release(starts, list, NULL);
    if (!is_outside_answer(starts))
        return hanoi_readings_play(list, batch, (text_place){0});
    drop(list, batch->count);
    return true;
}

void hanoi_starts_spoil(start_filter *starts, reading_list *list, hanoi_status fault,
                        const hanoi_error *error)
{
    if (!is_outside_answer(starts))
        hanoi_readings_spoil(list, fault, error);
}

void hanoi_starts_finish(start_filter *starts, reading_list *list)
{
    release(starts, list, NULL);
    settle_rival(starts, list);
}
