#include "stream/exact.h"

exact_reader hanoi_exact_start(const text_stream *stream)
{
    return (exact_reader){hanoi_machine_start(&stream->grammar), UINT64_MAX};
}

/* The blank rest of an answer's line belongs to it. */
static void take_end_of_line(const text_grammar *grammar, scanner *scan)
{
    if (!grammar->style.strict)
        take_closing_signs(scan);
    take_spaces(scan, false);
    take(scan, "\r");
    take(scan, "\n");
}

/* Where the text goes on after the answer, whether the answer ends with this item. It ends with
 * `after`; failing that, with as many moves as `before` counts; failing that, at the first text
 * that does not begin like a move. */
static bool ends_answer(exact_reader *reader, const text_stream *stream, tried_item *tried)
{
    const text_item *item = &tried->item;
    bool has_after = !is_blank(stream->grammar.words, AFTER);
    if (!tried->fits) {
        bool has_own_end = has_after || reader->last_move != UINT64_MAX;
        bool begins_like_move = item->furthest.at != tried->start;
        return !has_own_end && !begins_like_move && may_close(reader->machine.phase) &&
               !sees_elision(&tried->view);
    }
    if (item->part == BEFORE && !has_after && has_field(&item->fields, COUNT))
        reader->last_move = item->fields.value[COUNT];
    bool ends = item->part == AFTER || stream->moves + (item->part == MOVE) == reader->last_move;
    if (ends)
        take_end_of_line(&stream->grammar, &tried->view);
    return ends;
}

/* Returns false if the item needs more text. */
static bool read_item(exact_reader *reader, text_stream *stream, scanner *scan)
{
    const text_grammar *grammar = &stream->grammar;
    exact_reader next = *reader;
    tried_item tried;
    open_view(scan, &tried);
    tried.fits = hanoi_take_item(grammar, &next.machine, &tried.view, &tried.item);
    bool ends = !grammar->style.ends_with_text && ends_answer(&next, stream, &tried);
    if (!tried.fits && !ends)
        hanoi_blame_misfit(stream, &next.machine, &tried);

    view_outcome outcome = judge_view(stream, &tried, stream->is_finished, scan);
    if (outcome == ITEM_NEEDS_TEXT || outcome == ITEM_WAS_FOLDED)
        return outcome == ITEM_WAS_FOLDED;
    if (outcome == ITEM_IS_TOO_LONG)
        hanoi_blame_length(&tried);
    hanoi_stream_use(stream, &tried);
    count_streak(stream, &tried);
    stream->is_stopped |= ends;
    *reader = next;
    scan->at = tried.view.at;
    return true;
}

/* Returns whether there were any. The answer's last move is left to read_item(). */
static bool read_records(const exact_reader *reader, text_stream *stream, scanner *scan)
{
    hanoi_move moves[MOST_RECORDS];
    size_t count = peek_records(stream, &reader->machine, scan, moves);
    if (count == 0)
        return false;
    if (stream->moves + count >= reader->last_move) {
        stream->parts_in_a_row = 0;
        return false;
    }
    hanoi_stream_deliver(stream, moves, count, scan->at);
    scan->at += count * stream->grammar.record.size;
    return true;
}

void hanoi_exact_read(exact_reader *reader, text_stream *stream)
{
    scanner scan = scan_span((span){stream->buffer.bytes, stream->buffer.size});
    bool goes_on = hanoi_stream_begin(stream, &scan);
    while (goes_on && !stream->is_stopped) {
        hanoi_take_gap(&stream->grammar, &reader->machine, &scan);
        goes_on = has_item(stream->is_finished, &scan) &&
                  (read_records(reader, stream, &scan) || read_item(reader, stream, &scan));
    }
    hanoi_buffer_drop(&stream->buffer, scan.at);
}

void hanoi_exact_end(const exact_reader *reader, text_stream *stream)
{
    hanoi_stream_break_off(stream, &reader->machine, stream->buffer.bytes);
    hanoi_stream_end_answer(stream);
}
