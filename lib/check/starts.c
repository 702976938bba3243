#include "check/starts.h"
#include "puzzle/state.h"
#include "read/syntax/tags.h"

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

/* `entry` is one of the two, which are on different lines. */
static bool is_banner(const reading_list *list, const text_entry *entry, const text_entry *upper,
                      const text_entry *lower)
{
    hanoi_move move = entry->mark.move;
    bool has_disk = move.disk != 0 && !(move.disk == NO_DISK && entry->mark.fault != HANOI_OK);
    return lower->mark.height > 0 && !steps_rise(upper, lower) && !has_disk &&
           names_puzzle(move, &list->setup) && hanoi_lead_is_worded(&entry->lead) &&
           !hanoi_leads_are_alike(&upper->lead, &lower->lead);
}

/* Whether the held move is a banner below the answer. If the answer is unfinished and its lines
 * start in different ways, it is rather the last move, as in "First ... Then ... Finally a -> c".
 */
static bool is_closing_banner(const start_filter *text, const reading_list *list,
                              const text_entry *next)
{
    if (list->moves == 0 || !is_banner(list, &text->held, &text->last, &text->held))
        return false;
    bool is_finished = hanoi_readings_at_goal(list);
    return next ? is_finished && is_banner(list, next, &text->last, next)
                : is_finished || text->varied_at <= list->open[0]->passed_over;
}

/* Starts a reading at the held move, if an answer may start there. `next` is NULL after the last.
 */
static void place_held_move(start_filter *text, reading_list *list, const text_entry *next)
{
    const text_entry *last = &text->last;
    text_entry *held = &text->held;
    uint64_t line = held->mark.place.line;
    uint64_t height = held->mark.height;
    /* A banner may yet be the first move after a prompt, but not above step 1. */
    if (held->mark.kind == FIRST_MOVE || (held->follows_banner && held->lead.step == STEP_1)) {
        held->is_lone = true;
        hanoi_readings_restart(list, line);
        return;
    }
    if (steps_rise(last, held))
        return;
    bool heads_line = held->mark.follows_text && held->lead.follows_colon &&
                      held->lead.step == NO_STEP && next && next->mark.height == 0 &&
                      !next->lead.follows_colon;
    if (held->follows_banner || heads_line) {
        held->is_lone = true;
        hanoi_readings_branch(list, line, 0, false);
        return;
    }
    if (height < 2)
        return;
    hanoi_readings_cross_gap(list, height);
    held->is_lone = held->mark.follows_text && (held->lead.follows_other_line ||
                                                !hanoi_leads_are_alike(&last->lead, &held->lead));
    /* The same gap before and after needs no reading, which would only be struck out. */
    bool repeats = last->is_lone && last->mark.kind == NEXT_MOVE && height == last->mark.height &&
                   (!next || height == next->mark.height);
    if (held->is_lone && !repeats)
        hanoi_readings_branch(list, line, height, last->is_lone);
}

static void drop(reading_list *list, uint64_t moves)
{
    list->moves += moves;
    list->dropped_since += moves;
}

/* Hands on the held move, now that the next has come, or none will. */
static void release(start_filter *text, reading_list *list, text_entry *next)
{
    text_entry *held = &text->held;
    if (!text->is_holding)
        return;
    text->is_holding = false;
    if (is_closing_banner(text, list, next)) {
        drop(list, 1);
        return;
    }
    place_held_move(text, list, next);
    if (!hanoi_leads_are_alike(&text->last.lead, &held->lead) && !held->follows_banner)
        text->varied_at = list->moves;
    if (held->mark.fault == HANOI_OK) {
        hanoi_readings_play(list, &held->mark.move, 1, NULL, held->mark.place);
    } else {
        hanoi_readings_spoil(list, held->mark.fault, &text->error);
        list->moves += held->mark.fault != HANOI_ERR_ELIDED;
    }
    /* If the next is step 2, this was step 1, after a prompt. */
    if (next)
        next->follows_banner =
            held->is_lone && next->lead.step <= STEP_1 && is_banner(list, held, held, next);
    text->last = *held;
}

static void hold(start_filter *text, reading_list *list, const text_mark *mark)
{
    text_entry next = {.mark = *mark, .lead = text->held.lead};
    hanoi_lead_read(&next.lead, mark->tail, mark->height > 0 || mark->kind == FIRST_MOVE);
    release(text, list, &next);
    text->held = next;
    text->is_holding = true;
    if (mark->fault != HANOI_OK)
        text->error = *mark->error;
}

/* After "moves =" and its list, a bare list that is at most half as long is quoted from it: "it
 * starts with [[1, 0, 2]]". Any other is a later answer, as is one that is right or is cut off. */
static void settle_rival(start_filter *text, reading_list *list)
{
    if (!text->has_rival)
        return;
    const reading *rival = newest_reading(list);
    text->has_rival = false;
    text->has_named_list =
        2 * (list->moves - rival->passed_over) <= text->named_end - list->aside->passed_over &&
        !hanoi_readings_at_goal(list) && rival->text_fault != HANOI_ERR_TRUNCATED;
    if (text->has_named_list) {
        hanoi_readings_set_aside(list);
        list->dropped_since = list->moves - text->named_end;
    }
}

static void begin_list(start_filter *text, reading_list *list, const text_mark *mark)
{
    settle_rival(text, list);
    text->has_rival = mark->kind == BARE_LIST && text->has_named_list && text->open_tag.line == 0;
    text->has_named_list = mark->kind == NAMED_LIST;
    text->named_end = list->moves - list->dropped_since;
    if (text->has_rival)
        hanoi_readings_set_aside(list);
    hanoi_readings_restart(list, mark->place.line);
}

/* The tags hold the answer, unless they are just spoken of. If that has no move, no draft may
 * stand in for it. */
static void close_tag(start_filter *text, reading_list *list, span content)
{
    text_place place = text->open_tag;
    text->open_tag.line = 0;
    if (!text->tag_has_moves && content.size < LONGEST_TAIL &&
        is_mere_mention(content, place.column > 1))
        return;
    if (text->tag_has_moves && text->held.mark.kind == FIRST_MOVE)
        text->held.lead.size = 0; /* the only move in the tags is no banner */
    hanoi_starts_finish(text, list);
    text->is_closed = true;
    if (text->tag_has_moves)
        return;
    hanoi_error error = {place.line, place.column, "expected moves in this <answer>, found none"};
    hanoi_readings_restart(list, place.line);
    hanoi_readings_spoil(list, HANOI_ERR_SYNTAX, &error);
}

static bool is_outside_answer(const start_filter *text)
{
    return text->is_closed && text->open_tag.line == 0;
}

void hanoi_starts_mark(start_filter *text, reading_list *list, const text_mark *mark)
{
    bool is_move = mark->kind == FIRST_MOVE || mark->kind == NEXT_MOVE;
    if (mark->kind == THINKING_TAG) {
        *text = (start_filter){.is_holding = false};
        list->moves = 0;
        hanoi_readings_restart(list, 0);
    } else if (mark->kind == OPENING_TAG) {
        text->open_tag = mark->place;
        text->tag_has_moves = false;
    } else if (mark->kind == CLOSING_TAG) {
        if (text->open_tag.line > 0)
            close_tag(text, list, mark->tail);
    } else if (is_outside_answer(text)) {
        drop(list, is_move && mark->fault != HANOI_ERR_ELIDED);
    } else {
        text->tag_has_moves = true;
        (is_move ? hold : begin_list)(text, list, mark);
    }
}

bool hanoi_starts_play(start_filter *text, reading_list *list, const hanoi_move *moves,
                       size_t count, hanoi_reader *reader)
{
    release(text, list, NULL);
    if (!is_outside_answer(text))
        return hanoi_readings_play(list, moves, count, reader, (text_place){0});
    drop(list, count);
    return true;
}

void hanoi_starts_spoil(start_filter *text, reading_list *list, hanoi_status fault,
                        const hanoi_error *error)
{
    if (!is_outside_answer(text))
        hanoi_readings_spoil(list, fault, error);
}

void hanoi_starts_finish(start_filter *text, reading_list *list)
{
    release(text, list, NULL);
    settle_rival(text, list);
}
