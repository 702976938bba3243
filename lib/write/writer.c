#include "write/writer.h"

#include <stdlib.h>

/* One multiplication gives 9 disk + 3 from + to in the top byte. So on three pegs, only disks 28 or
 * more apart share a line. */
static size_t slot_of(hanoi_move move)
{
    return (uint32_t)(word_of(move) * UINT32_C(0x09000301)) >> 24;
}

/* Copying a fixed size needs no call, and short lines take one instruction. */
static char *copy_line(const spelled_move *line, char *at)
{
    size_t size = line->size;
    memcpy(at, line->text, SHORT_LINE);
    if (size > SHORT_LINE)
        memcpy(at + SHORT_LINE, line->text + SHORT_LINE, sizeof line->text - SHORT_LINE);
    return at + size;
}

static char *spell_move(void *context, hanoi_move move, char *at)
{
    hanoi_writer *writer = context;
    spelled_move *line = &writer->lines[slot_of(move)];
    if (line->word == word_of(move))
        return copy_line(line, at);
    char *end = hanoi_spell(writer->words, BETWEEN, move, 0, at);
    end = hanoi_spell(writer->words, MOVE, move, 0, end);
    if (end - at <= SPELL_SLACK) {
        line->word = word_of(move);
        line->size = (uint32_t)(end - at);
        memcpy(line->text, at, line->size);
    }
    return end;
}

/* With a {step}, no two moves have the same text. */
static char *spell_numbered_move(void *context, hanoi_move move, char *at)
{
    hanoi_writer *writer = context;
    return hanoi_spell(writer->words, MOVE, move, ++writer->step,
                       hanoi_spell(writer->words, BETWEEN, move, 0, at));
}

/* Sends a piece if one is full. Returns false once the writer has failed or finished. */
static bool drain(void *context)
{
    hanoi_writer *writer = context;
    if (writer->status == HANOI_OK && writer->out.end >= writer->out.limit) {
        writer->status = writer->sink(writer->buffer, PIECE_SIZE, writer->user);
        if (writer->status == HANOI_OK) {
            writer->out.end -= PIECE_SIZE;
            memcpy(writer->buffer, writer->out.limit, (size_t)(writer->out.end - writer->buffer));
        }
    }
    return writer->status == HANOI_OK;
}

hanoi_status hanoi_writer_open(const hanoi_notation *notation, int use, unsigned pegs,
                               hanoi_sink_fn *sink, void *user, hanoi_writer **writer)
{
    wording *words;
    printer unwanted = {0};
    hanoi_status status =
        sink ? hanoi_wording_new(notation, use, pegs, &words, &unwanted) : HANOI_ERR_ARGUMENT;
    if (status != HANOI_OK)
        return status;
    hanoi_writer *made = malloc(sizeof *made); /* not cleared: a short text touches little of it */
    if (!made) {
        free(words);
        return HANOI_ERR_MEMORY;
    }
    made->out = (output){made->buffer, spell_move, drain, made->buffer + PIECE_SIZE, made};
    if (hanoi_wording_count(words, MOVE, STEP) > 0)
        made->out.spell = spell_numbered_move;
    made->step = 1;
    made->words = words;
    made->sink = sink;
    made->user = user;
    made->status = HANOI_OK;
    made->count = 0;
    for (size_t i = 0; i < LINES; i++)
        made->lines[i].word = i == 0; /* empty: a move that belongs in another line */
    *writer = made;
    return HANOI_OK;
}

void hanoi_writer_add(hanoi_writer *writer, text_part part, hanoi_move move, uint64_t number)
{
    if (drain(writer))
        writer->out.end = hanoi_spell(writer->words, part, move, number, writer->out.end);
}

hanoi_status hanoi_writer_close(hanoi_writer *writer)
{
    if (drain(writer) && writer->out.end > writer->buffer)
        writer->status =
            writer->sink(writer->buffer, (size_t)(writer->out.end - writer->buffer), writer->user);
    hanoi_status status = writer->status;
    writer->status = status == HANOI_OK ? HANOI_ERR_ARGUMENT : status;
    return status;
}

hanoi_status hanoi_writer_new(const hanoi_notation *notation, hanoi_sink_fn *sink, void *user,
                              hanoi_writer **writer)
{
    if (!writer)
        return HANOI_ERR_ARGUMENT;
    *writer = NULL;
    hanoi_status status = hanoi_writer_open(notation, HANOI_USE_WRITE_MOVES, 1, sink, user, writer);
    if (status == HANOI_OK)
        hanoi_writer_add(*writer, BEFORE, (hanoi_move){0}, 0);
    return status;
}

static hanoi_status check_move(const hanoi_writer *writer, hanoi_move move)
{
    if (move.from >= writer->words->labels.count || move.to >= writer->words->labels.count)
        return HANOI_ERR_NO_SUCH_PEG;
    bool is_disk = move.disk >= 1 && move.disk <= writer->words->disks;
    return is_disk || !hanoi_wording_count(writer->words, MOVE, DISK) ? HANOI_OK
                                                                      : HANOI_ERR_NO_SUCH_DISK;
}

hanoi_status hanoi_writer_put_run(hanoi_writer *writer, const hanoi_move *moves, size_t count)
{
    if (!writer || !moves)
        return HANOI_ERR_ARGUMENT;
    hanoi_status status = writer->status;
    for (size_t i = 0; i < count && status == HANOI_OK; i++)
        status = check_move(writer, moves[i]);
    if (status != HANOI_OK)
        return status;
    const hanoi_move *end = moves + count;
    if (writer->count == 0 && count > 0) /* the one move with no `between` in front */
        hanoi_writer_add(writer, MOVE, *moves++, 1);
    writer->count += count;
    while (drain(writer) && moves < end)
        writer->out.end = writer->out.spell(writer, *moves++, writer->out.end);
    return writer->status;
}

hanoi_status hanoi_writer_put(hanoi_writer *writer, hanoi_move move)
{
    /* A move that has a line has passed the checks, and is not the first. */
    if (writer && writer->status == HANOI_OK && writer->out.end < writer->out.limit &&
        writer->lines[slot_of(move)].word == word_of(move)) {
        writer->count++;
        writer->out.end = copy_line(&writer->lines[slot_of(move)], writer->out.end);
        return HANOI_OK;
    }
    hanoi_move run[] = {move};
    return hanoi_writer_put_run(writer, run, 1);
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
        free(writer->words);
    free(writer);
}
