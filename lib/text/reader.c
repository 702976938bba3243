/* Reading a stream. Text is gathered in a buffer and read an item at a time. An item that runs
 * into the end of the buffer is read again from its start when more has come, so the parsers never
 * know where the pieces were cut. */
#include "puzzle/state.h"
#include "text/allowances.h"
#include "text/clean.h"
#include "text/item.h"

#include <hanoi/reader.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    LONGEST_ITEM = 2 * LONGEST_PART,
    RUN = 256
};

typedef struct stated_count {
    uint64_t value;
    hanoi_place place; /* its line is 0 if none was stated */
} stated_count;

struct hanoi_reader {
    hanoi_spelling *spelling;
    hanoi_grammar grammar;
    hanoi_record record;
    hanoi_visit_fn *visit;
    void *user;

    hanoi_progress progress;
    uint64_t moves;
    stated_count counts[2]; /* in `before` and in `after` */
    bool begun, finished;
    hanoi_status status;
    hanoi_error error;

    hanoi_place place; /* of the buffer's first byte */
    size_t size;
    char buffer[4 * LONGEST_ITEM];
};

static hanoi_place place_of(const hanoi_reader *reader, const char *at)
{
    return hanoi_place_after(reader->place, reader->buffer, (size_t)(at - reader->buffer));
}

static void fail(hanoi_reader *reader, hanoi_status status, const char *at)
{
    reader->status = status;
    set_place(&reader->error, place_of(reader, at));
}

/* The moves stand `stride` bytes apart, from `at`. */
static void deliver(hanoi_reader *reader, const hanoi_move *moves, size_t count, const char *at,
                    size_t stride)
{
    reader->moves += count;
    for (size_t i = 0; i < count; i++) {
        hanoi_status status = reader->visit(moves[i], reader->user);
        if (status != HANOI_OK) {
            hanoi_page cause = page_for(&reader->error);
            hanoi_print(&cause, "%s", hanoi_status_message(status));
            fail(reader, status, at + i * stride);
            return;
        }
    }
}

static bool read_clean_run(hanoi_reader *reader, scanner *scan)
{
    if (!expects_move(&reader->grammar, reader->progress.phase))
        return false;
    hanoi_move moves[RUN];
    size_t count = hanoi_read_records(&reader->record, scan->at, scan->end, moves, RUN);
    if (count == 0)
        return false;
    deliver(reader, moves, count, scan->at, reader->record.size);
    scan->at += count * reader->record.size;
    reader->progress.phase = is_blank(reader->spelling, BETWEEN) ? MOVED : SEPARATED;
    return true;
}

static hanoi_move move_in(const hanoi_fields *fields)
{
    uint64_t disk = fields->value[DISK];
    if (fields->at[DISK] && (disk == 0 || disk > NO_DISK))
        disk = NO_DISK;
    return make_move((unsigned)disk, (unsigned)fields->value[FROM], (unsigned)fields->value[TO]);
}

/* Returns false if the item needs more text. */
static bool read_item(hanoi_reader *reader, scanner *scan)
{
    bool is_clipped = scan->end - scan->at >= LONGEST_ITEM;
    scanner view = {scan->at, is_clipped ? scan->at + LONGEST_ITEM : scan->end, false};
    hanoi_item item = {.progress = reader->progress};
    hanoi_page cause = page_for(&reader->error);
    hanoi_read_item(&reader->grammar, &view, &item, &cause);

    if (view.starved && is_clipped) {
        cause = page_for(&reader->error);
        hanoi_print(&cause, "expected a move or a number of under %d bytes, found a longer one",
                    LONGEST_ITEM);
        fail(reader, HANOI_ERR_SYNTAX, scan->at);
    } else if (view.starved && !reader->finished) {
        return false;
    } else if (item.fault != HANOI_OK) {
        fail(reader, item.fault, view.at);
    } else if (item.fields.at[FROM]) {
        hanoi_move move = move_in(&item.fields);
        deliver(reader, &move, 1, scan->at, 0);
    } else if (item.fields.at[COUNT]) {
        reader->counts[item.progress.phase == CLOSED] =
            (stated_count){item.fields.value[COUNT], place_of(reader, item.fields.at[COUNT])};
    }
    reader->progress = item.progress;
    scan->at = view.at;
    return true;
}

/* Takes what may be of any length, since none of it needs keeping. Returns whether more follows. */
static bool take_gap(hanoi_reader *reader, scanner *scan)
{
    if (!reader->begun && !reader->grammar.strict && take_byte_order_mark(scan))
        reader->place.column--;
    if (reader->progress.in_comment)
        reader->progress.in_comment = !take_rest_of_line(scan);
    take_spaces(scan, true);
    reader->begun |= !scan->starved || scan->at > reader->buffer;
    return scan->at < scan->end && (!scan->starved || reader->finished);
}

static void read_buffer(hanoi_reader *reader)
{
    scanner scan = {reader->buffer, reader->buffer + reader->size, false};
    while (reader->status == HANOI_OK && take_gap(reader, &scan) &&
           (read_clean_run(reader, &scan) || read_item(reader, &scan)))
        continue;
    reader->place = place_of(reader, scan.at);
    reader->size = (size_t)(scan.end - scan.at);
    memmove(reader->buffer, scan.at, reader->size);
}

hanoi_status hanoi_reader_feed(hanoi_reader *reader, const char *bytes, size_t size)
{
    if (!reader || (!bytes && size > 0) || (reader->finished && reader->status == HANOI_OK))
        return HANOI_ERR_ARGUMENT;
    while (size > 0 && reader->status == HANOI_OK) {
        size_t room = sizeof reader->buffer - reader->size;
        size_t piece = size < room ? size : room;
        memcpy(reader->buffer + reader->size, bytes, piece);
        reader->size += piece;
        bytes += piece;
        size -= piece;
        read_buffer(reader);
    }
    return reader->status;
}

hanoi_status hanoi_reader_finish(hanoi_reader *reader)
{
    if (!reader)
        return HANOI_ERR_ARGUMENT;
    reader->finished = true;
    read_buffer(reader);
    if (reader->status != HANOI_OK)
        return reader->status;

    hanoi_page cause = page_for(&reader->error);
    fail(reader, hanoi_read_end(&reader->grammar, reader->progress, &cause), reader->buffer);
    for (const stated_count *count = reader->counts; count < reader->counts + 2; count++)
        if (reader->status == HANOI_OK && count->place.line > 0 && count->value != reader->moves) {
            hanoi_print(&cause,
                        "expected the count %" PRIu64 ", the number of moves, found %" PRIu64 "%s",
                        reader->moves, count->value, count->value == UINT64_MAX ? " or more" : "");
            reader->status = HANOI_ERR_WRONG_COUNT;
            set_place(&reader->error, count->place);
        }
    return reader->status;
}

hanoi_status hanoi_reader_new(const hanoi_notation *notation, unsigned flags, hanoi_visit_fn *visit,
                              void *user, hanoi_reader **reader)
{
    if (reader)
        *reader = NULL;
    if (!reader || !visit || flags & ~(unsigned)HANOI_READ_STRICT)
        return HANOI_ERR_ARGUMENT;
    hanoi_reader *made = calloc(1, sizeof *made);
    hanoi_status status = made ? hanoi_spelling_new(notation, &made->spelling) : HANOI_ERR_MEMORY;
    if (status == HANOI_OK)
        status = hanoi_grammar_init(&made->grammar, made->spelling, flags & HANOI_READ_STRICT);
    if (status != HANOI_OK) {
        hanoi_reader_free(made);
        return status;
    }
    hanoi_record_init(&made->record, made->spelling);
    made->visit = visit;
    made->user = user;
    made->place = (hanoi_place){1, 1, false};
    *reader = made;
    return HANOI_OK;
}

const hanoi_error *hanoi_reader_error(const hanoi_reader *reader)
{
    return reader && reader->status != HANOI_OK ? &reader->error : NULL;
}

void hanoi_reader_free(hanoi_reader *reader)
{
    if (reader)
        free(reader->spelling);
    free(reader);
}
