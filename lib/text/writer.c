#include "text/writer.h"

#include <stdlib.h>

/* Never 0, which marks an empty line. */
static uint64_t key_of(hanoi_move move)
{
    uint32_t word;
    memcpy(&word, &move, sizeof word);
    return (uint64_t)word + 1;
}

/* On three pegs, only disks 28 or more apart share a line. */
static size_t line_of(hanoi_move move)
{
    return (move.disk * 9U + move.from * 3U + move.to) % LINES;
}

static char *copy_line(const hanoi_writer *writer, size_t line, char *at)
{
    memcpy(at, writer->line[line], SPELL_SLACK); /* a fixed size needs no call and no branch */
    return at + writer->line_size[line];
}

static char *spell_move(void *context, hanoi_move move, char *at)
{
    hanoi_writer *writer = context;
    size_t line = line_of(move);
    if (writer->line_key[line] == key_of(move))
        return copy_line(writer, line, at);
    char *end = hanoi_spell(writer->spelling, BETWEEN, move, 0, at);
    end = hanoi_spell(writer->spelling, MOVE, move, 0, end);
    if (end - at <= SPELL_SLACK) {
        writer->line_key[line] = key_of(move);
        writer->line_size[line] = (uint8_t)(end - at);
        memcpy(writer->line[line], at, writer->line_size[line]);
    }
    return end;
}

/* Sends a piece if one is full. After a failure the buffer stays full for good. */
static bool drain(void *context)
{
    hanoi_writer *writer = context;
    if (writer->status == HANOI_OK && writer->tape.at >= writer->tape.limit) {
        writer->status = writer->sink(writer->buffer, PIECE_SIZE, writer->user);
        if (writer->status == HANOI_OK) {
            writer->tape.at -= PIECE_SIZE;
            memcpy(writer->buffer, writer->tape.limit, (size_t)(writer->tape.at - writer->buffer));
        }
    }
    return writer->status == HANOI_OK;
}

hanoi_status hanoi_writer_open(const hanoi_notation *notation, hanoi_sink_fn *sink, void *user,
                               hanoi_writer **writer)
{
    hanoi_spelling *spelling;
    hanoi_status status = sink ? hanoi_spelling_new(notation, &spelling) : HANOI_ERR_ARGUMENT;
    if (status != HANOI_OK)
        return status;
    hanoi_writer *made = malloc(sizeof *made); /* not cleared: a short text touches little of it */
    if (!made) {
        free(spelling);
        return HANOI_ERR_MEMORY;
    }
    made->tape = (hanoi_tape){made->buffer, spell_move, drain, made->buffer + PIECE_SIZE, made};
    made->spelling = spelling;
    made->sink = sink;
    made->user = user;
    made->status = HANOI_OK;
    made->count = 0;
    memset(made->line_key, 0, sizeof made->line_key);
    *writer = made;
    return HANOI_OK;
}

void hanoi_writer_add(hanoi_writer *writer, text_part part, hanoi_move move, uint64_t count)
{
    if (drain(writer))
        writer->tape.at = hanoi_spell(writer->spelling, part, move, count, writer->tape.at);
}

hanoi_status hanoi_writer_close(hanoi_writer *writer)
{
    if (drain(writer) && writer->tape.at > writer->buffer)
        writer->status =
            writer->sink(writer->buffer, (size_t)(writer->tape.at - writer->buffer), writer->user);
    hanoi_status status = writer->status;
    writer->status = status == HANOI_OK ? HANOI_ERR_ARGUMENT : status;
    writer->tape.at = writer->buffer + PIECE_SIZE;
    return status;
}

hanoi_status hanoi_writer_new(const hanoi_notation *notation, hanoi_sink_fn *sink, void *user,
                              hanoi_writer **writer)
{
    if (!writer)
        return HANOI_ERR_ARGUMENT;
    *writer = NULL;
    hanoi_writer *made;
    hanoi_status status = hanoi_writer_open(notation, sink, user, &made);
    if (status != HANOI_OK)
        return status;
    if (hanoi_spelling_count(made->spelling, BEFORE, COUNT) > 0) {
        hanoi_writer_free(made);
        return HANOI_ERR_NOTATION;
    }
    hanoi_writer_add(made, BEFORE, (hanoi_move){0}, 0);
    *writer = made;
    return HANOI_OK;
}

static hanoi_status put_checked(hanoi_writer *writer, hanoi_move move)
{
    if (!drain(writer))
        return writer->status;
    if (move.from >= writer->spelling->labels.count || move.to >= writer->spelling->labels.count)
        return HANOI_ERR_NO_SUCH_PEG;
    if ((move.disk == 0 || move.disk > HANOI_MAX_DISKS) &&
        hanoi_spelling_count(writer->spelling, MOVE, DISK) > 0)
        return HANOI_ERR_NO_SUCH_DISK;
    if (writer->count++ == 0)
        hanoi_writer_add(writer, MOVE, move, 0);
    else
        writer->tape.at = spell_move(writer, move, writer->tape.at);
    return HANOI_OK;
}

hanoi_status hanoi_writer_put(hanoi_writer *writer, hanoi_move move)
{
    if (!writer)
        return HANOI_ERR_ARGUMENT;
    /* A move that has a line has passed the checks, and a writer with room has not failed. */
    size_t line = line_of(move);
    if (writer->line_key[line] != key_of(move) || writer->tape.at >= writer->tape.limit)
        return put_checked(writer, move);
    writer->count++;
    writer->tape.at = copy_line(writer, line, writer->tape.at);
    return HANOI_OK;
}

hanoi_status hanoi_writer_finish(hanoi_writer *writer)
{
    if (!writer)
        return HANOI_ERR_ARGUMENT;
    hanoi_writer_add(writer, AFTER, (hanoi_move){0}, writer->count);
    return hanoi_writer_close(writer);
}

void hanoi_writer_free(hanoi_writer *writer)
{
    if (writer)
        free(writer->spelling);
    free(writer);
}
