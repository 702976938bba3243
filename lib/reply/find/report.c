#include "reply/find/reply_reader.h"

void hanoi_report_mark(reply_reader *reader, text_mark mark, const char *at)
{
    if (!reader->mark)
        return;
    text_stream *stream = reader->stream;
    mark.place = hanoi_buffer_count_to(&stream->buffer, at);
    mark.tail = tail_before(&reader->tail, at);
    mark.height = mark.place.line - reader->last_line;
    mark.error = &stream->error;
    reader->mark(stream->target.context, &mark);
}

static void end_marked_move(reply_reader *reader, const char *end)
{
    restart_tail(&reader->tail, end);
    reader->last_line = hanoi_buffer_count_to(&reader->stream->buffer, end).line;
}

/* Returns whether there were any. */
static bool report_records(reply_reader *reader, scanner *scan)
{
    text_stream *stream = reader->stream;
    const clean_record *record = &stream->grammar.record;
    hanoi_move moves[MOST_RECORDS];
    size_t count = peek_records(stream, &reader->state.machine, scan, moves);
    if (count == 0)
        return false;
    const char *first = scan->at;
    scan->at += count * record->size;
    if (reader->finder.mode != LAST_RUNS) {
        hanoi_stream_deliver(stream, moves, count, first);
        return true;
    }
    /* Only the first can have an unusual gap before it, and so needs a mark. */
    hanoi_report_mark(reader, (text_mark){.kind = NEXT_MOVE, .move = moves[0]}, first);
    if (count > 1)
        hanoi_stream_deliver(stream, moves + 1, count - 1, first + record->size);
    end_marked_move(reader, scan->at - record->size + record->move_size);
    return true;
}

/* Where each run may begin an answer, every move and every botched one gets a mark. */
static void report_in_runs(reply_reader *reader, tried_item *tried, finding found)
{
    if (!found.fits && !found.spoils)
        return;
    text_stream *stream = reader->stream;
    const field_values *fields = &tried->item.fields;
    /* Where a move has a {step}, the text itself tells: 1 starts an answer, and no other does. */
    bool has_step = found.fits && has_field(fields, STEP);
    if (has_step && found.begins && fields->value[STEP] == 1)
        stream->moves = 0;
    if (has_step)
        hanoi_check_step(stream, tried);
    if (tried->fault != HANOI_OK)
        hanoi_stream_place_fault(stream, tried);
    text_mark mark = {.kind = stream->moves == 0 ? FIRST_MOVE : NEXT_MOVE,
                      .follows_text = found.begins && !has_step,
                      .move = move_in(fields),
                      .fault = tried->fault};
    stream->moves++;
    hanoi_report_mark(reader, mark, tried->start);
    end_marked_move(reader, tried->view.at);
}

/* Elsewhere only the start of an answer gets one. A list gets it again at its first move, whose
 * line says more than that of its bracket. */
static void report_in_answer(reply_reader *reader, tried_item *tried, finding found)
{
    text_stream *stream = reader->stream;
    if (found.begins) {
        hanoi_stream_end_answer(stream);
        reader->list_kind = found.is_announced ? NAMED_LIST : BARE_LIST;
    }
    bool is_first_move = found.fits && tried->item.part == MOVE && stream->moves == 0;
    if (found.begins || (is_first_move && reader->finder.mode == LAST_LIST))
        hanoi_report_mark(reader, (text_mark){.kind = reader->list_kind}, tried->start);
    hanoi_stream_use(stream, tried);
}

/* An item that did not end within its view is a fault in an answer. Among prose it may just be a
 * long line, in which a {skip} finds nothing. */
static finding give_up_item(const reply_reader *reader, finding found, tried_item *tried,
                            finder_state *next)
{
    bool is_in_list = reader->finder.mode == LAST_LIST && reader->state.in == ANSWER;
    bool spoils = found.fits || is_in_list;
    *next = reader->state;
    tried->view.at = tried->start;
    hanoi_resume_prose(next, &tried->view, tried->start + LONGEST_PART);
    tried->item.fields.present = 0;
    tried->fault = HANOI_OK;
    if (spoils)
        hanoi_blame_length(tried);
    return (finding){.begins = spoils && found.begins, .spoils = spoils};
}

static bool report_item(reply_reader *reader, bool is_complete, scanner *scan)
{
    text_stream *stream = reader->stream;
    finder_state next = reader->state;
    tried_item tried;
    open_view(scan, &tried);
    finding found = hanoi_find_item(&reader->finder, &next, &tried.view, &tried.item);
    tried.fits = found.fits;
    if (found.spoils)
        hanoi_blame_misfit(stream, &next.machine, &tried);

    view_outcome outcome = judge_view(stream, &tried, is_complete, scan);
    if (outcome == ITEM_NEEDS_TEXT)
        return false;
    if (outcome == ITEM_WAS_FOLDED) { /* the tail goes on where the item now starts */
        copy_tail(&reader->tail, tried.start);
        reader->tail.from = scan->at;
        return true;
    }
    if (outcome == ITEM_IS_TOO_LONG)
        found = give_up_item(reader, found, &tried, &next);

    if (reader->finder.mode == LAST_RUNS)
        report_in_runs(reader, &tried, found);
    else
        report_in_answer(reader, &tried, found);
    count_streak(stream, &tried);
    reader->state = next;
    reader->state.has_answer |= found.begins || found.spoils;
    scan->at = tried.view.at;
    return true;
}

bool hanoi_report_next(reply_reader *reader, bool is_complete, scanner *scan)
{
    return report_records(reader, scan) || report_item(reader, is_complete, scan);
}
