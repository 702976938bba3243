#include "reply/choose/chooser.h"

static bool is_in_tag(const chooser_state *state)
{
    return state->tag.place.line > 0;
}

/* After a tagged answer, moves are only quoted:  <answer>a -> c</answer> Not c -> a. */
static bool is_outside_answer(const chooser_state *state)
{
    return state->has_tagged_answer && !is_in_tag(state);
}

/* Outside tags, after "moves =" and its list, a bare list that is at most half as long is quoted
 * from it: "it starts with [[1, 0, 2]]". Any other is a later answer, as is one that is right or is
 * cut off. */
static bool is_quotation(const reading_list *list)
{
    const reading *rival = list->open[0];
    uint64_t rival_moves = list->moves - rival->moves_before;
    uint64_t named_moves = list->shelved_end - list->shelved->moves_before;
    bool is_cut_off = rival->attempt.text_fault == HANOI_ERR_TRUNCATED;
    return 2 * rival_moves <= named_moves && !is_cut_off && !hanoi_readings_at_goal(list);
}

static void end_list(chooser_state *state, reading_list *list)
{
    if (!state->has_rival)
        return;
    state->has_rival = false;
    state->has_named_list = is_quotation(list);
    if (state->has_named_list)
        hanoi_readings_unshelve(list);
}

static void begin_list(chooser_state *state, reading_list *list, const text_mark *mark)
{
    end_list(state, list);
    state->has_rival = mark->kind == BARE_LIST && state->has_named_list && !is_in_tag(state);
    state->has_named_list = mark->kind == NAMED_LIST;
    if (state->has_rival)
        hanoi_readings_shelve(list);
    hanoi_readings_restart(list, mark->place.line);
}

/* `content` is what the tags hold, if that has no move. Unless it is no answer at all (tags.h),
 * it is a bad one, and no draft may stand in for it:  a -> c <answer>I give up</answer> */
static void close_tag(chooser_state *state, reading_list *list, span content)
{
    open_tag tag = state->tag;
    state->tag.place.line = 0;
    if (!tag.has_moves && hanoi_holds_no_answer(tag.setting, content))
        return;
    hanoi_starts_close_tag(&state->starts, list);
    end_list(state, list);
    state->has_tagged_answer = true;
    if (tag.has_moves)
        return;
    hanoi_error error = {tag.place.line, tag.place.column,
                         "expected moves in this <answer>, found none"};
    hanoi_readings_restart(list, tag.place.line);
    hanoi_readings_spoil(list, HANOI_ERR_SYNTAX, &error);
}

static void end_reply(chooser_state *state, reading_list *list, span tail)
{
    if (is_in_tag(state) && !state->tag.is_spoken_of)
        close_tag(state, list, tail);
    hanoi_starts_release(&state->starts, list);
    end_list(state, list);
}

static void take_moves(chooser_state *state, reading_list *list, const text_mark *mark)
{
    bool is_move = mark->kind == FIRST_MOVE || mark->kind == NEXT_MOVE;
    if (is_outside_answer(state)) {
        drop_moves(list, is_move && mark->fault != HANOI_ERR_ELIDED);
        return;
    }
    state->tag.has_moves = true;
    if (is_move)
        hanoi_starts_hold(&state->starts, list, mark);
    else
        begin_list(state, list, mark);
}

void hanoi_chooser_mark(answer_chooser *chooser, const text_mark *mark)
{
    chooser_state *state = &chooser->state;
    reading_list *list = &chooser->readings;
    if (is_in_tag(state) && !state->tag.has_moves) /* so the tail is what follows the tag */
        state->tag.is_spoken_of = hanoi_is_spoken_of(state->tag.setting, mark->tail);
    switch (mark->kind) {
    case THINKING_TAG:
        memset(state, 0, sizeof *state);
        hanoi_readings_forget(list);
        break;
    case OPENING_TAG:
        state->tag = (open_tag){.place = mark->place, .setting = hanoi_tag_setting(mark->tail)};
        break;
    case CLOSING_TAG:
        if (is_in_tag(state))
            close_tag(state, list, mark->tail);
        break;
    case END_OF_REPLY:
        end_reply(state, list, mark->tail);
        break;
    default:
        take_moves(state, list, mark);
    }
}

void hanoi_chooser_play(answer_chooser *chooser, const move_batch *batch)
{
    hanoi_starts_release(&chooser->state.starts, &chooser->readings);
    if (is_outside_answer(&chooser->state))
        drop_moves(&chooser->readings, batch->count);
    else
        hanoi_readings_play(&chooser->readings, batch);
}

void hanoi_chooser_spoil(answer_chooser *chooser, hanoi_status fault, const hanoi_error *error)
{
    if (!is_outside_answer(&chooser->state))
        hanoi_readings_spoil(&chooser->readings, fault, error);
}

const reading *hanoi_chooser_answer(const answer_chooser *chooser, uint64_t *passed_over)
{
    const reading *answer = hanoi_readings_choose(&chooser->readings);
    *passed_over = answer->moves_before + chooser->readings.dropped_since;
    return answer;
}
