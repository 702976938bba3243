#include "text/writer.h"

#include <stdlib.h>

/* One multiplication gives 9 disk + 3 from + to in the top byte. So on three pegs, only disks 28 or
 * more apart share a line. */
static size_t slot_of(hanoi_move move)
{
    return (uint32_t)(word_of(move) * UINT32_C(0x09000301)) >> 24;
}

/* Copying a fixed size needs no call. */
static char *copy_line(const spelled_move *line, char *at)
{
    return (char *)memcpy(at, line->text, sizeof line->text) + line->size;
}

static char *spell_move(void *context, hanoi_move move, char *at)
{
    hanoi_writer *writer = context;
    spelled_move *line = &writer->lines[slot_of(move)];
    if (line->word == word_of(move))
        return copy_line(line, at);
    char *end = hanoi_spell(writer->spelling, BETWEEN, move, 0, at);
    end = hanoi_spell(writer->spelling, MOVE, move, 0, end);
    if (end - at <= SPELL_SLACK) {
        line->word = word_of(move);
        line->size = (uint32_t)(end - at);
        memcpy(line->text, at, line->size);
    }
    return end;
}

/* Sends a piece if one is full. Returns false once the writer has failed or finished. */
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
    for (size_t i = 0; i < LINES; i++)
        made->lines[i].word = i == 0; /* empty: a move that belongs in another line */
    memset(made->group_count, 0, sizeof made->group_count);
    made->groups_fit =
        GROUP * spelled_size(spelling, spelling->labels.count) <= sizeof made->groups->text;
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

/* In a long solution even groups of moves recur, and a group's last move all but determines the
 * others. So they are copied whole too. */
static char *spell_group(hanoi_writer *writer, const hanoi_move *moves, size_t count, char *at)
{
    size_t slot = slot_of(moves[count - 1]) % GROUPS;
    spelled_group *group = &writer->groups[slot];
    if (writer->group_count[slot] == count &&
        memcmp(group->moves, moves, count * sizeof *moves) == 0)
        return (char *)memcpy(at, group->text, group->size) + group->size;
    char *end = at;
    for (size_t i = 0; i < count; i++)
        end = spell_move(writer, moves[i], end);
    writer->group_count[slot] = (uint8_t)count;
    group->size = (size_t)(end - at);
    memcpy(group->moves, moves, count * sizeof *moves);
    memcpy(group->text, at, group->size);
    return end;
}

static hanoi_status check_run(const hanoi_spelling *spelling, const hanoi_move *moves, size_t count)
{
    /* A field that is out of range leaves one of its high bits set. Compilers vectorise this. */
    uint32_t headroom = (128 - spelling->labels.count) * UINT32_C(0x01010000);
    uint32_t pegs = 0;
    uint32_t disks = 0;
    for (size_t i = 0; i < count; i++) {
        pegs |= word_of(moves[i]) | (word_of(moves[i]) + headroom);
        disks |= word_of(moves[i]) - 1;
    }
    if (pegs & UINT32_C(0x80800000))
        return HANOI_ERR_NO_SUCH_PEG;
    return (uint16_t)disks >= HANOI_MAX_DISKS && hanoi_spelling_count(spelling, MOVE, DISK) > 0
               ? HANOI_ERR_NO_SUCH_DISK
               : HANOI_OK;
}

hanoi_status hanoi_writer_put_run(hanoi_writer *writer, const hanoi_move *moves, size_t count)
{
    if (!writer || !moves)
        return HANOI_ERR_ARGUMENT;
    hanoi_status status =
        writer->status == HANOI_OK ? check_run(writer->spelling, moves, count) : writer->status;
    if (status != HANOI_OK)
        return status;
    const hanoi_move *end = moves + count;
    if (writer->count == 0 && count > 0) /* the one move with no `between` in front */
        hanoi_writer_add(writer, MOVE, *moves++, 0);
    writer->count += count;
    while (drain(writer) && moves < end) {
        size_t most = writer->groups_fit ? GROUP : 1;
        size_t taken = (size_t)(end - moves) < most ? (size_t)(end - moves) : most;
        writer->tape.at = taken > 1 ? spell_group(writer, moves, taken, writer->tape.at)
                                    : spell_move(writer, *moves, writer->tape.at);
        moves += taken;
    }
    return writer->status;
}

hanoi_status hanoi_writer_put(hanoi_writer *writer, hanoi_move move)
{
    /* A move that has a line has passed the checks, and is not the first. */
    if (!writer || writer->status != HANOI_OK || writer->tape.at >= writer->tape.limit ||
        writer->lines[slot_of(move)].word != word_of(move))
        return hanoi_writer_put_run(writer, &move, 1);
    writer->count++;
    writer->tape.at = copy_line(&writer->lines[slot_of(move)], writer->tape.at);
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
