/* Reading a stream. Text is gathered in a buffer and read an item at a time. An item that runs
 * into the end of the buffer is read again from its start when more has come, so the parsers never
 * know where the pieces were cut. */
#include "text/reader.h"
#include "puzzle/state.h"
#include "text/allowances.h"
#include "text/clean.h"
#include "text/item.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LONGEST_ITEM = 2 * LONGEST_PART };

typedef struct stated_count {
    uint64_t value;
    hanoi_place place; /* its line is 0 if none was stated */
} stated_count;

struct hanoi_reader {
    hanoi_spelling *spelling;
    hanoi_grammar grammar;
    hanoi_record record, bare_record;
    hanoi_accept_fn *accept;
    void *context;
    hanoi_visit_fn *visit; /* behind `accept`, in a reader made by hanoi_reader_new() */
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

/* Returns how many of the moves were accepted. */
static size_t deliver(hanoi_reader *reader, const hanoi_move *moves, size_t count)
{
    size_t accepted = reader->accept(reader->context, moves, count, &reader->status);
    reader->moves += accepted;
    if (accepted < count) {
        hanoi_page cause = page_for(&reader->error);
        hanoi_print(&cause, "%s", hanoi_status_message(reader->status));
    }
    return accepted;
}

static bool read_fast(hanoi_reader *reader, scanner *scan)
{
    if (!expects_move(&reader->grammar, reader->progress.phase) ||
        reader->progress.phase == NUMBERED)
        return false;
    bool has_between = !is_blank(reader->spelling, BETWEEN);
    hanoi_lines run;
    run.count = hanoi_read_records(&reader->record, scan->at, scan->end, run.moves);
    if (run.count > 0) {
        size_t accepted = deliver(reader, run.moves, run.count);
        scan->at += accepted * reader->record.size;
        if (accepted < run.count)
            fail(reader, reader->status, scan->at);
    } else {
        hanoi_take_lines(&reader->bare_record, has_between, scan, &run);
        if (run.count == 0)
            return false;
        size_t accepted = deliver(reader, run.moves, run.count);
        if (accepted < run.count)
            fail(reader, reader->status, run.starts[accepted]);
        reader->progress.may_punctuate = !run.punctuated;
    }
    reader->progress.phase = has_between ? SEPARATED : MOVED;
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
        if (deliver(reader, &move, 1) == 0)
            fail(reader, reader->status, scan->at);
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
           (read_fast(reader, &scan) || read_item(reader, &scan)))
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

hanoi_status hanoi_reader_open(const hanoi_notation *notation, unsigned flags,
                               hanoi_accept_fn *accept, void *context, hanoi_reader **reader)
{
    if (flags & ~(unsigned)HANOI_READ_STRICT)
        return HANOI_ERR_ARGUMENT;
    hanoi_reader *made = calloc(1, sizeof *made);
    hanoi_status status = made ? hanoi_spelling_new(notation, &made->spelling) : HANOI_ERR_MEMORY;
    if (status == HANOI_OK)
        status = hanoi_grammar_init(&made->grammar, made->spelling, flags & HANOI_READ_STRICT);
    if (status != HANOI_OK) {
        hanoi_reader_free(made);
        return status;
    }
    hanoi_record_init(&made->record, made->spelling, false);
    if (!made->grammar.strict && hanoi_notation_is_named(notation))
        hanoi_record_init(&made->bare_record, made->spelling, true);
    made->accept = accept;
    made->context = context;
    made->place = (hanoi_place){1, 1, false};
    *reader = made;
    return HANOI_OK;
}

static size_t visit_each(void *context, const hanoi_move *moves, size_t count, hanoi_status *status)
{
    const hanoi_reader *reader = context;
    for (size_t i = 0; i < count; i++) {
        *status = reader->visit(moves[i], reader->user);
        if (*status != HANOI_OK)
            return i;
    }
    return count;
}

hanoi_status hanoi_reader_new(const hanoi_notation *notation, unsigned flags, hanoi_visit_fn *visit,
                              void *user, hanoi_reader **reader)
{
    if (!reader)
        return HANOI_ERR_ARGUMENT;
    *reader = NULL;
    hanoi_status status =
        visit ? hanoi_reader_open(notation, flags, visit_each, NULL, reader) : HANOI_ERR_ARGUMENT;
    if (status == HANOI_OK) {
        (*reader)->context = *reader;
        (*reader)->visit = visit;
        (*reader)->user = user;
    }
    return status;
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
