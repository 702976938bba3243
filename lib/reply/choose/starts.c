#include "reply/choose/starts.h"
#include "puzzle/state.h"

static bool is_higher(step_number step, step_number before)
{
    return before.is_given && step.is_given && step.value > before.value;
}

/* Moves whose step numbers rise are one list, whatever stands between them.
 *
 *     1. b -> c         **Step 1**
 *     Hmm.              b -> c
 *     2. a -> b         **Step 2**
 *                       a -> b
 */
static bool steps_rise(const marked_move *upper, const marked_move *lower)
{
    return is_higher(lower->gap.step, upper->gap.step) ||
           is_higher(lower->gap.heading_step, upper->gap.heading_step);
}

/* As "a -> c" does for a tower: just those disks that start on one peg must end on the other. */
static bool names_start_and_goal(hanoi_move move, const game_setup *setup)
{
    if (move.from >= HANOI_MAX_PEGS || move.to >= HANOI_MAX_PEGS)
        return false;
    uint64_t disks = setup->start.on[move.from];
    return disks != 0 && disks == setup->goal.on[move.to];
}

/* The disk is 0 if the notation has none, and NO_DISK if a botched move has lost it. */
static bool names_disk(const text_mark *mark)
{
    bool has_lost_it = mark->move.disk == NO_DISK && mark->fault != HANOI_OK;
    return mark->move.disk != 0 && !has_lost_it;
}

/* A *banner* says what the task is, and only looks like a move: "Solving from a to c". It names the
 * start and the goal but no disk or step, and has words before them. */
static bool looks_like_banner(const marked_move *move, const game_setup *setup)
{
    return names_start_and_goal(move->mark.move, setup) && !names_disk(&move->mark) &&
           !move->is_all_in_tags && hanoi_lead_is_worded(&move->gap);
}

/* A banner also has a line of its own, which starts unlike that of the move beside it. */
static bool stand_apart(const marked_move *upper, const marked_move *lower)
{
    return lower->mark.height > 0 && !steps_rise(upper, lower) &&
           !hanoi_leads_are_alike(&upper->gap, &lower->gap);
}

/* Whether the held move, which has been handed on, was a banner above the next. Above a step past
 * the first it is rather the first move, after a prompt:
 *
 *     Goal: a -> c          Disks? 1. a -> c
 *     1. a -> b             2. a -> b
 */
static bool is_opening_banner(const marked_move *held, const marked_move *next,
                              const game_setup *setup)
{
    bool is_above_later_step = next->gap.step.is_given && next->gap.step.value > 1;
    return held->heads_list && !is_above_later_step && looks_like_banner(held, setup) &&
           stand_apart(held, next);
}

static bool is_banner_below(const marked_move *last, const marked_move *move,
                            const game_setup *setup)
{
    return looks_like_banner(move, setup) && stand_apart(last, move);
}

/* Whether the held move is a banner below the answer: "All went a -> c!". Only more banners may
 * follow one. If the answer is unfinished and its lines start in different ways, it is rather the
 * last move: "First ... Then ... Finally a -> c". */
static bool is_closing_banner(const start_filter *starts, const reading_list *list,
                              const marked_move *next)
{
    if (list->moves == 0 || !is_banner_below(&starts->last, &starts->held, list->setup))
        return false;
    bool is_finished = hanoi_readings_at_goal(list);
    if (next)
        return is_finished && is_banner_below(&starts->last, next, list->setup);
    bool lines_start_alike = starts->varied_at <= list->open[0]->moves_before;
    return is_finished || lines_start_alike;
}

/* Several moves on a line may start an answer after a colon: "Try 2: a -> b, a -> c". But not if
 * the line has a step number, or each move has its own colon: "disk 1: a -> b, disk 2: a -> c". */
static bool heads_line_after_colon(const marked_move *held, const marked_move *next)
{
    bool follows_colon = held->mark.follows_text && held->gap.ends_with_colon;
    bool shares_line = next && next->mark.height == 0 && !next->gap.ends_with_colon;
    return follows_colon && shares_line && !held->gap.step.is_given;
}

/* What ties the held move to the last. */
typedef enum move_link {
    STARTS_ANEW,     /* nothing before it counts */
    IS_ANNOUNCED,    /* an answer may start at it, by a banner or a colon */
    SAME_LIST,       /* no answer starts at it */
    SAME_LIST_APART, /* nor here, though there are lines between them */
    AFTER_PROSE      /* an answer may start at it, by the text between them */
} move_link;

/* The first rule that fits decides. `next` is NULL at the end. */
static move_link link_of(const marked_move *last, const marked_move *held, const marked_move *next)
{
    /* A banner may yet be the first move after a prompt, but not above step 1. */
    bool is_step_1 = held->gap.step.is_given && held->gap.step.value == 1;
    if (held->mark.kind == FIRST_MOVE || (held->follows_banner && is_step_1))
        return STARTS_ANEW;
    if (steps_rise(last, held))
        return SAME_LIST;
    if (held->follows_banner || heads_line_after_colon(held, next))
        return IS_ANNOUNCED;

    /* On the same line or the next, whatever their remarks:     b -> c (a try)
     *                                                           a -> b           */
    if (held->mark.height < 2)
        return SAME_LIST;

    /* Blank lines part only moves whose lines start in different ways:
     *
     *     Put b -> c        Say b -> c
     *
     *     Put a -> b        Put a -> b
     */
    bool is_parted = held->gap.has_own_line || !hanoi_leads_are_alike(&last->gap, &held->gap);
    return held->mark.follows_text && is_parted ? AFTER_PROSE : SAME_LIST_APART;
}

/* Where the gaps before the last, the held and the next move are all alike, as with a state after
 * each move, they are the answer's layout. No answer starts among them. */
static bool is_among_like_gaps(const marked_move *last, const marked_move *held,
                               const marked_move *next)
{
    bool is_like_last = last->heads_list && last->mark.kind == NEXT_MOVE &&
                        hanoi_shapes_are_alike(held->gap.shape, last->gap.shape);
    return is_like_last && (!next || hanoi_shapes_are_alike(held->gap.shape, next->gap.shape));
}

/* Starts a reading at the held move, if an answer may start there. */
static void place_held_move(start_filter *starts, reading_list *list, const marked_move *next)
{
    const marked_move *last = &starts->last;
    marked_move *held = &starts->held;
    uint64_t line = held->mark.place.line;
    move_link link = link_of(last, held, next);
    held->heads_list = link != SAME_LIST && link != SAME_LIST_APART;
    if (link == STARTS_ANEW)
        hanoi_readings_restart(list, line);
    if (link == IS_ANNOUNCED)
        hanoi_readings_branch(list, (reading_start){.line = line});
    if (link == SAME_LIST_APART || link == AFTER_PROSE)
        hanoi_readings_cross_gap(list, held->gap.shape);
    if (link == AFTER_PROSE && !is_among_like_gaps(last, held, next))
        hanoi_readings_branch(list, (reading_start){line, held->gap.shape, last->heads_list});
}

static void play_held_move(const start_filter *starts, reading_list *list)
{
    const text_mark *mark = &starts->held.mark;
    if (mark->fault == HANOI_OK) {
        move_batch batch = {.moves = &mark->move, .count = 1, .place = mark->place};
        hanoi_readings_play(list, &batch);
        return;
    }
    hanoi_readings_spoil(list, mark->fault, &starts->error);
    if (mark->fault != HANOI_ERR_ELIDED)
        count_botched_move(list);
}

/* Hands on the held move, now that the next has come, or none will. */
static void release(start_filter *starts, reading_list *list, marked_move *next)
{
    const marked_move *held = &starts->held;
    if (!starts->is_holding)
        return;
    starts->is_holding = false;
    if (is_closing_banner(starts, list, next)) {
        drop_moves(list, 1);
        return;
    }
    place_held_move(starts, list, next);
    if (!held->follows_banner && !hanoi_leads_are_alike(&starts->last.gap, &held->gap))
        starts->varied_at = list->moves;
    play_held_move(starts, list);
    if (next)
        next->follows_banner = is_opening_banner(held, next, list->setup);
    starts->last = *held;
}

void hanoi_starts_hold(start_filter *starts, reading_list *list, const text_mark *mark)
{
    marked_move next = {.mark = *mark, .gap = starts->held.gap};
    hanoi_gap_read(&next.gap, mark);
    release(starts, list, &next);
    starts->held = next;
    starts->is_holding = true;
    if (mark->fault != HANOI_OK)
        starts->error = *mark->error;
}

void hanoi_starts_release(start_filter *starts, reading_list *list)
{
    release(starts, list, NULL);
}

void hanoi_starts_close_tag(start_filter *starts, reading_list *list)
{
    starts->held.is_all_in_tags = starts->held.mark.kind == FIRST_MOVE;
    release(starts, list, NULL);
}
