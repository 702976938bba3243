#include "stream/stream.h"

bool hanoi_stream_begin(text_stream *stream, scanner *scan)
{
    if (stream->has_begun)
        return true;
    if (!stream->grammar.style.strict && take_byte_order_mark(scan))
        stream->buffer.counted.place.column--; /* an editor does not show it */
    stream->has_begun = !scan->starved || stream->is_finished;
    return stream->has_begun;
}

void hanoi_blame_misfit(const text_stream *stream, const machine_state *machine, tried_item *tried)
{
    scanner view = {tried->start, tried->view.end, false};
    printer cause = cause_printer(&tried->error);
    tried->fault =
        hanoi_explain_item(&stream->grammar, machine, tried->item.furthest, &view, &cause);
    tried->fault_at = view.at;
    tried->view.starved |= view.starved; /* more text may show another fault, too */
}

void hanoi_blame_length(tried_item *tried)
{
    printer cause = cause_printer(&tried->error);
    tried->fits = false;
    tried->fault =
        REFUSE(HANOI_ERR_SYNTAX, &cause,
               "expected a move or a number of under %d bytes, found a longer one", LONGEST_ITEM);
    tried->fault_at = tried->start;
}

void hanoi_check_step(const text_stream *stream, tried_item *tried)
{
    const field_values *fields = &tried->item.fields;
    uint64_t due = stream->moves + 1;
    if (!has_field(fields, STEP) || fields->value[STEP] == due)
        return;
    printer cause = cause_printer(&tried->error);
    tried->fault = REFUSE(HANOI_ERR_WRONG_STEP, &cause, "expected step %s, found %s",
                          hanoi_decimal(due).text, hanoi_decimal(fields->value[STEP]).text);
    tried->fault_at = fields->number_at;
}

void hanoi_stream_place_fault(text_stream *stream, const tried_item *tried)
{
    hanoi_buffer_count_to(&stream->buffer, tried->start);
    memcpy(stream->error.cause, tried->error.cause, sizeof tried->error.cause);
    set_place(&stream->error, hanoi_buffer_place(&stream->buffer, tried->fault_at));
}

void hanoi_stream_fail(text_stream *stream, hanoi_status status)
{
    if (stream->target.fault)
        stream->target.fault(stream->target.context, status, &stream->error);
    if (!stream->outlasts_faults) {
        stream->status = status;
        stream->is_stopped = true;
    }
}

void hanoi_stream_deliver(text_stream *stream, const hanoi_move *moves, size_t count,
                          const char *at)
{
    move_batch batch = {moves, count, &stream->buffer, at, stream->grammar.record.size, {0}};
    stream->moves += count;
    stream->status = stream->target.accept(stream->target.context, &batch);
    stream->is_stopped |= stream->status != HANOI_OK;
}

void hanoi_stream_use(text_stream *stream, tried_item *tried)
{
    const field_values *fields = &tried->item.fields;
    text_part part = tried->fits ? tried->item.part : NO_PART;
    if (part == MOVE)
        hanoi_check_step(stream, tried);
    if (tried->fault != HANOI_OK) {
        hanoi_stream_place_fault(stream, tried);
        hanoi_stream_fail(stream, tried->fault);
    }
    if (part == NO_PART || stream->is_stopped)
        return;
    if (part == MOVE) {
        hanoi_move move = move_in(fields);
        hanoi_stream_deliver(stream, &move, 1, tried->start);
    } else if (has_field(fields, COUNT)) {
        text_place place = hanoi_buffer_count_to(&stream->buffer, fields->number_at);
        stream->counts[part == AFTER] = (stated_count){fields->value[COUNT], place};
    }
}

void hanoi_stream_break_off(text_stream *stream, const machine_state *machine, const char *at)
{
    printer cause = cause_printer(&stream->error);
    hanoi_status fault = hanoi_explain_end(&stream->grammar, machine, &cause);
    if (fault == HANOI_OK)
        return;
    set_place(&stream->error, hanoi_buffer_place(&stream->buffer, at));
    hanoi_stream_fail(stream, fault);
}

static void compare_count(text_stream *stream, stated_count count)
{
    if (stream->status != HANOI_OK || count.place.line == 0 || count.value == stream->moves)
        return;
    printer cause = cause_printer(&stream->error);
    hanoi_print(&cause, "expected the count %s, the number of moves, found %s%s",
                hanoi_decimal(stream->moves).text, hanoi_decimal(count.value).text,
                count.value == UINT64_MAX ? " or more" : "");
    set_place(&stream->error, count.place);
    hanoi_stream_fail(stream, HANOI_ERR_WRONG_COUNT);
}

void hanoi_stream_end_answer(text_stream *stream)
{
    for (size_t i = 0; i < 2; i++) {
        compare_count(stream, stream->counts[i]);
        stream->counts[i].place.line = 0;
    }
    stream->moves = 0;
}
