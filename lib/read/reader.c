/* The public reader. It gathers text in a stream, and has it read exactly or as a reply. */
#include "read/reader.h"
#include "puzzle/rules.h"
#include "reply/find/reply_reader.h"
#include "stream/exact.h"

#include <stdlib.h>

struct hanoi_reader {
    wording *words;
    hanoi_visit_fn *visit; /* behind the listener, in a reader made by hanoi_reader_new() */
    void *user;
    bool is_finding; /* which of the next two reads the stream */
    exact_reader exact;
    reply_reader reply;
    text_stream stream;
};

static void read_buffer(hanoi_reader *reader)
{
    if (reader->is_finding)
        hanoi_reply_read(&reader->reply);
    else
        hanoi_exact_read(&reader->exact, &reader->stream);
}

hanoi_status hanoi_reader_feed(hanoi_reader *reader, const char *bytes, size_t size)
{
    if (!reader || (!bytes && size > 0))
        return HANOI_ERR_ARGUMENT;
    text_stream *stream = &reader->stream;
    if (stream->is_finished && stream->status == HANOI_OK)
        return HANOI_ERR_ARGUMENT;
    text_buffer *buffer = &stream->buffer;
    while (size > 0 && !stream->is_stopped) {
        size_t room = sizeof buffer->bytes - buffer->size;
        size_t piece = size < room ? size : room;
        memcpy(buffer->bytes + buffer->size, bytes, piece);
        buffer->size += piece;
        bytes += piece;
        size -= piece;
        read_buffer(reader);
    }
    return stream->is_stopped && stream->status == HANOI_OK ? HANOI_STOP : stream->status;
}

hanoi_status hanoi_reader_finish(hanoi_reader *reader)
{
    if (!reader)
        return HANOI_ERR_ARGUMENT;
    text_stream *stream = &reader->stream;
    if (stream->is_finished)
        return stream->status;
    stream->is_finished = true;
    read_buffer(reader);
    if (stream->status == HANOI_OK && reader->is_finding)
        hanoi_reply_end(&reader->reply);
    else if (stream->status == HANOI_OK)
        hanoi_exact_end(&reader->exact, stream);
    stream->is_stopped = true;
    return stream->status;
}

/* Only a checker can take back a draft's moves, or be asked where its answer ended. */
static bool are_known_flags(unsigned flags, bool is_checker)
{
    unsigned mode = flags & ~(unsigned)HANOI_READ_STRICT;
    if (mode == HANOI_READ_FIND_LAST || mode == HANOI_READ_ONE_ANSWER)
        return is_checker;
    return mode == 0 || mode == HANOI_READ_FIND_ALL;
}

/* The reader has its wording and its listener. */
static hanoi_status prepare(hanoi_reader *reader, const hanoi_notation *notation, unsigned flags,
                            const hanoi_state *init, mark_fn *mark)
{
    text_stream *stream = &reader->stream;
    reader->is_finding = flags & FINDING;
    find_mode mode = hanoi_find_mode(reader->words, flags & HANOI_READ_FIND_ALL);
    reading_style style = {.strict = (flags & HANOI_READ_STRICT) != 0,
                           .knows_disks = init != NULL,
                           .among_prose = reader->is_finding,
                           .moves_only = reader->is_finding && mode != LAST_LIST,
                           .ends_with_text = !(flags & (FINDING | HANOI_READ_ONE_ANSWER))};
    printer unwanted = {0};
    hanoi_status status = hanoi_check_names(reader->words, init ? init->disks : 0, &unwanted);
    if (status == HANOI_OK)
        status = hanoi_grammar_init(&stream->grammar, reader->words, style, &unwanted);
    if (status != HANOI_OK)
        return status;
    stream->buffer.counted.place = START_OF_TEXT;
    if (reader->is_finding)
        hanoi_reply_init(&reader->reply, stream, notation, mode, init ? peg_count(init->rules) : 0,
                         mark);
    else
        reader->exact = hanoi_exact_start(stream);
    return HANOI_OK;
}

hanoi_status hanoi_reader_open(const hanoi_notation *notation, unsigned flags,
                               const hanoi_state *init, listener target, mark_fn *mark,
                               hanoi_reader **reader)
{
    if (!are_known_flags(flags, init != NULL))
        return HANOI_ERR_ARGUMENT;
    hanoi_reader *made = calloc(1, sizeof *made);
    if (!made)
        return HANOI_ERR_MEMORY;
    made->stream.target = target;
    printer unwanted = {0};
    hanoi_status status = hanoi_wording_new(notation, HANOI_USE_READ, 1, &made->words, &unwanted);
    if (status == HANOI_OK)
        status = prepare(made, notation, flags, init, mark);
    if (status == HANOI_OK)
        *reader = made;
    else
        hanoi_reader_free(made);
    return status;
}

static hanoi_status visit_each(void *context, const move_batch *batch)
{
    hanoi_reader *reader = context;
    for (size_t i = 0; i < batch->count; i++) {
        hanoi_status status = reader->visit(batch->moves[i], reader->user);
        if (status == HANOI_OK)
            continue;
        printer cause = cause_printer(&reader->stream.error);
        hanoi_print(&cause, "%s", hanoi_status_message(status));
        set_place(&reader->stream.error, hanoi_batch_place(batch, i));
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
    if (!visit)
        return HANOI_ERR_ARGUMENT;
    listener target = {.accept = visit_each};
    hanoi_status status = hanoi_reader_open(notation, flags, NULL, target, NULL, reader);
    if (status == HANOI_OK) {
        (*reader)->stream.target.context = *reader;
        (*reader)->visit = visit;
        (*reader)->user = user;
    }
    return status;
}

const hanoi_error *hanoi_reader_error(const hanoi_reader *reader)
{
    return reader && reader->stream.status != HANOI_OK ? &reader->stream.error : NULL;
}

uint64_t hanoi_reader_bytes_used(const hanoi_reader *reader)
{
    return reader->stream.buffer.offset;
}

void hanoi_reader_free(hanoi_reader *reader)
{
    if (reader)
        free(reader->words);
    free(reader);
}
