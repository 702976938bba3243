/* Reading a stream. Text is gathered in a buffer and read an item at a time. An item that runs
 * into the end of the buffer is read again from its start when more has come, so the parsers never
 * know where the pieces were cut. Tags cut the text into sections, and no item crosses one. */
#include "read/answer.h"

#include <stdlib.h>

/* Returns whether an item follows. */
static bool read_gap(hanoi_reader *reader, bool is_complete, scanner *scan)
{
    if (!reader->begun && !reader->grammar.strict && take_byte_order_mark(scan))
        reader->buffer.counted.place.column--; /* an editor does not show it */
    if (!reader->begun && scan->starved && !is_complete)
        return false;
    reader->begun = true;
    hanoi_find_gap(&reader->grammar, &reader->finder, scan);
    return scan->at < scan->end && (!scan->starved || is_complete);
}

/* Reads up to the next tag, as far as there is text. Returns whether it got past one. */
static bool read_section(hanoi_reader *reader, const char **at)
{
    bool is_thinking = reader->thinking.line > 0;
    text_tag tag = next_tag(*at, reader->buffer.bytes + reader->buffer.size,
                            is_thinking ? 1U << END_THINK : reader->tags, !reader->finished);
    bool is_complete = tag.kind != NO_TAG || reader->finished;
    scanner scan = {is_thinking ? tag.at : *at, tag.at, false};
    while (!reader->stopped && read_gap(reader, is_complete, &scan) &&
           hanoi_read_on(reader, is_complete, &scan))
        continue;
    *at = tag.kind == NO_TAG ? scan.at : tag.end;
    if (tag.kind != NO_TAG)
        hanoi_read_tag(reader, tag);
    return tag.kind != NO_TAG;
}

static void read_buffer(hanoi_reader *reader)
{
    const char *at = reader->buffer.bytes;
    while (read_section(reader, &at))
        continue;
    hanoi_buffer_drop(&reader->buffer, at);
}

hanoi_status hanoi_reader_feed(hanoi_reader *reader, const char *bytes, size_t size)
{
    if (!reader || (!bytes && size > 0) || (reader->finished && reader->status == HANOI_OK))
        return HANOI_ERR_ARGUMENT;
    text_buffer *buffer = &reader->buffer;
    while (size > 0 && !reader->stopped) {
        size_t room = sizeof buffer->bytes - buffer->size;
        size_t piece = size < room ? size : room;
        memcpy(buffer->bytes + buffer->size, bytes, piece);
        buffer->size += piece;
        bytes += piece;
        size -= piece;
        read_buffer(reader);
    }
    return reader->stopped && reader->status == HANOI_OK ? HANOI_STOP : reader->status;
}

hanoi_status hanoi_reader_finish(hanoi_reader *reader)
{
    if (!reader)
        return HANOI_ERR_ARGUMENT;
    if (reader->finished)
        return reader->status;
    reader->finished = true;
    read_buffer(reader);
    if (reader->status == HANOI_OK)
        hanoi_read_end(reader);
    reader->stopped = true;
    return reader->status;
}

/* Tags count where a checker looks for moves. One that the notation spells is part of that. */
static unsigned tags_of(const text_grammar *grammar, const hanoi_notation *notation)
{
    if (!is_finding(grammar->mode) || !grammar->is_checker)
        return 0;
    unsigned tags = 1U << THINK | 1U << END_THINK;
    const char *before = grammar->moves_only || !notation->before ? "" : notation->before;
    bool spells_answer = strstr(notation->move, "<answer>") || strstr(before, "<answer>");
    return spells_answer || grammar->mode == EVERY_MOVE
               ? tags
               : tags | 1U << OPEN_ANSWER | 1U << END_ANSWER;
}

hanoi_status hanoi_reader_open(const hanoi_notation *notation, unsigned flags, listener target,
                               hanoi_reader **reader)
{
    unsigned mode = flags & ~(unsigned)HANOI_READ_STRICT;
    if (mode != 0 && mode != HANOI_READ_FIND_ALL &&
        !(target.puzzle && (mode == HANOI_READ_FIND_LAST || mode == HANOI_READ_ONE_ANSWER)))
        return HANOI_ERR_ARGUMENT;
    hanoi_reader *made = calloc(1, sizeof *made);
    printer unwanted = {0};
    hanoi_status status =
        made ? hanoi_wording_new(notation, HANOI_USE_READ, 1, &made->words, &unwanted)
             : HANOI_ERR_MEMORY;
    if (status == HANOI_OK)
        status = hanoi_grammar_init(&made->grammar, made->words, flags, target.puzzle, &unwanted);
    if (status != HANOI_OK) {
        hanoi_reader_free(made);
        return status;
    }
    made->tags = tags_of(&made->grammar, notation);
    made->target = target;
    made->finder = hanoi_finder_start(&made->grammar, !is_finding(made->grammar.mode));
    made->buffer.counted.place = START_OF_TEXT;
    *reader = made;
    return HANOI_OK;
}

static hanoi_status visit_each(void *context, const move_batch *batch)
{
    hanoi_reader *reader = context;
    for (size_t i = 0; i < batch->count; i++) {
        hanoi_status status = reader->visit(batch->moves[i], reader->user);
        if (status == HANOI_OK)
            continue;
        printer cause = cause_printer(&reader->error);
        hanoi_print(&cause, "%s", hanoi_status_message(status));
        set_place(&reader->error, hanoi_batch_place(batch, i));
        return status;
    }
    return HANOI_OK;
}

hanoi_status hanoi_reader_new(const hanoi_notation *notation, unsigned flags, hanoi_visit_fn *visit,
                              void *user, hanoi_reader **reader)
{
    if (!reader)
        return HANOI_ERR_ARGUMENT;
    *reader = NULL;
    hanoi_status status =
        visit ? hanoi_reader_open(notation, flags, (listener){.accept = visit_each}, reader)
              : HANOI_ERR_ARGUMENT;
    if (status == HANOI_OK) {
        (*reader)->target.context = *reader;
        (*reader)->visit = visit;
        (*reader)->user = user;
    }
    return status;
}

const hanoi_error *hanoi_reader_error(const hanoi_reader *reader)
{
    return reader && reader->status != HANOI_OK ? &reader->error : NULL;
}

uint64_t hanoi_reader_bytes_used(const hanoi_reader *reader)
{
    return reader->buffer.offset;
}

void hanoi_reader_free(hanoi_reader *reader)
{
    if (reader)
        free(reader->words);
    free(reader);
}
