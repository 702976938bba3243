/* From items to what the listener is told: the moves, the marks and the faults. */
#include "read/answer.h"

enum { CLEAN_STREAK = 4 };

/* Reports the fault whose cause is in reader->error. */
static void fail(hanoi_reader *reader, hanoi_status status, text_place place)
{
    reader->answer.has_fault = true;
    set_place(&reader->error, place);
    if (reader->target.fault)
        reader->target.fault(reader->target.context, status, &reader->error);
    if (!reader->tags) { /* otherwise it may yet prove to be a draft, or thinking */
        reader->status = status;
        reader->stopped = true;
    }
}

static void fail_at(hanoi_reader *reader, hanoi_status status, const char *at)
{
    fail(reader, status, hanoi_buffer_place(&reader->buffer, at));
}

static void compare_counts(hanoi_reader *reader)
{
    const answer_state *answer = &reader->answer;
    for (const stated_count *count = answer->counts; count < answer->counts + 2; count++)
        if (!answer->has_fault && count->place.line > 0 && count->value != answer->moves) {
            printer cause = cause_printer(&reader->error);
            hanoi_print(&cause, "expected the count %s, the number of moves, found %s%s",
                        hanoi_decimal(answer->moves).text, hanoi_decimal(count->value).text,
                        count->value == UINT64_MAX ? " or more" : "");
            fail(reader, HANOI_ERR_WRONG_COUNT, count->place);
        }
}

/* Fills in where the mark stands, and what stands before it. */
static void report(hanoi_reader *reader, text_mark mark, const char *at)
{
    if (!reader->target.mark)
        return;
    mark.place = hanoi_buffer_count_to(&reader->buffer, at);
    mark.tail = hanoi_buffer_tail(&reader->buffer, at);
    mark.height = mark.place.line - reader->last_line;
    reader->target.mark(reader->target.context, &mark);
}

static void end_answer(hanoi_reader *reader)
{
    compare_counts(reader);
    reader->answer = (answer_state){0};
}

/* Reports a move or a botched one at `at`, or the bracket of a list, as far as the mode cares. */
static void report_finding(hanoi_reader *reader, finding found, hanoi_move named, const char *at)
{
    bool is_first = found.begins && !found.may_join;
    text_mark mark = {.kind = is_first ? FIRST_MOVE : NEXT_MOVE, .follows_text = found.begins};
    mark.named = named;
    if (is_first)
        end_answer(reader);
    if (is_first && reader->grammar.mode == LAST_LIST)
        mark.kind = reader->list_kind = found.is_announced ? NAMED_LIST : BARE_LIST;
    if (is_first || reader->grammar.mode == LAST_RUNS)
        report(reader, mark, at);
}

static void end_move(hanoi_reader *reader, const char *end)
{
    start_tail(&reader->buffer, end);
    if (reader->grammar.mode == LAST_RUNS) /* elsewhere the lines need not be counted so soon */
        reader->last_line = hanoi_buffer_count_to(&reader->buffer, end).line;
}

static void deliver(hanoi_reader *reader, const hanoi_move *moves, size_t count, const char *at)
{
    reader->first_move = at;
    reader->answer.moves += count;
    reader->status = reader->target.accept(reader->target.context, moves, count);
    reader->stopped |= reader->status != HANOI_OK;
}

/* The fast path. A record is a move and its `between`, which would lead the machine round to the
 * phase that it is in. So the machine is not run for the records at all. Trying costs time, so it
 * waits until the text has looked clean for a while. */
static bool read_records(hanoi_reader *reader, scanner *scan)
{
    const text_grammar *grammar = &reader->grammar;
    if (reader->parts_in_a_row < CLEAN_STREAK || !is_between_moves(grammar, &reader->finder))
        return false;
    hanoi_move moves[MOST_RECORDS];
    size_t count = hanoi_read_records(&grammar->record, scan->at, scan->end, moves);
    if (count == 0 || !pass_moves(&reader->finder, count)) {
        reader->parts_in_a_row = 0;
        return false;
    }
    report_finding(reader, (finding){0}, moves[0], scan->at);
    deliver(reader, moves, count, scan->at);
    scan->at += count * grammar->record.size;
    end_move(reader, scan->at - grammar->record.size + grammar->record.move_size);
    return true;
}

static void use_item(hanoi_reader *reader, const text_item *item, const char *at)
{
    answer_state *answer = &reader->answer;
    const field_values *fields = &item->fields;
    if (item->part != NO_PART && has_field(fields, COUNT))
        answer->counts[item->part == AFTER] = (stated_count){
            fields->value[COUNT], hanoi_buffer_count_to(&reader->buffer, fields->number_at)};
    if (item->part != MOVE)
        return;
    /* The line of a list's first move says more than that of its bracket. */
    if (reader->grammar.mode == LAST_LIST && answer->moves == 0)
        report(reader, (text_mark){.kind = reader->list_kind}, at);
    if (has_field(fields, STEP) && fields->value[STEP] != answer->moves + 1 && !answer->has_fault) {
        printer cause = cause_printer(&reader->error);
        hanoi_print(&cause, "expected step %s, found %s", hanoi_decimal(answer->moves + 1).text,
                    hanoi_decimal(fields->value[STEP]).text);
        hanoi_buffer_count_to(&reader->buffer, at);
        fail_at(reader, HANOI_ERR_WRONG_STEP, fields->number_at);
    }
    hanoi_move move = move_in(fields);
    if (!reader->stopped)
        deliver(reader, &move, 1, at);
}

/* An item as it was read. Nothing of it counts until it is known to have had enough text. */
typedef struct tentative_item {
    finder_state finder;
    scanner view;
    text_item item;
    finding found;
    hanoi_status fault; /* these three are set if the item spoils the answer */
    const char *fault_at;
    hanoi_error error;
} tentative_item;

static void try_item(const hanoi_reader *reader, scanner view, tentative_item *made)
{
    made->finder = reader->finder;
    made->view = view;
    made->item.fields = (field_values){0};
    made->found = hanoi_find_item(&reader->grammar, &made->finder, &made->view, &made->item);
    if (!made->found.spoils)
        return;
    printer cause = cause_printer(&made->error);
    made->fault = hanoi_explain_item(&reader->grammar, &made->finder.machine, made->item.furthest,
                                     &view, &cause);
    made->fault_at = view.at;
    made->view.starved |= view.starved;
}

/* Replaces an item at `start` that did not end within the longest view. */
static void give_up_item(const hanoi_reader *reader, const char *start, tentative_item *made)
{
    /* A move that ends in view stands, however far the look at what follows it went. */
    if (made->found.fits && made->item.part == MOVE && made->view.at < made->view.end)
        return;
    made->finder = reader->finder;
    made->view.at = start;
    made->found =
        hanoi_find_past_long_item(&reader->grammar, &made->finder, made->found, &made->view);
    made->fault = HANOI_ERR_SYNTAX;
    made->fault_at = start;
    printer cause = cause_printer(&made->error);
    hanoi_print(&cause, "expected a move or a number of under %d bytes, found a longer one",
                LONGEST_ITEM);
}

static bool read_item(hanoi_reader *reader, bool is_complete, scanner *scan)
{
    /* The view has one size however the text was cut into pieces, and so has one result. */
    const char *start = scan->at;
    bool is_clipped = scan->end - start >= LONGEST_ITEM;
    tentative_item made;
    try_item(reader, (scanner){start, is_clipped ? start + LONGEST_ITEM : scan->end, false}, &made);
    if (made.view.starved && !is_clipped && !is_complete)
        return false;
    if (made.view.starved && is_clipped) {
        if (hanoi_buffer_fold(&reader->buffer, !reader->grammar.strict, scan))
            return true;
        give_up_item(reader, start, &made);
    }

    bool is_move = made.found.spoils || (made.found.fits && made.item.part == MOVE);
    if (made.found.begins || is_move)
        report_finding(reader, made.found, move_in(&made.item.fields), start);
    if (made.found.fits)
        use_item(reader, &made.item, start);
    if (made.found.spoils) {
        memcpy(reader->error.cause, made.error.cause, sizeof made.error.cause);
        fail_at(reader, made.fault, made.fault_at);
    }
    if (is_move)
        end_move(reader, made.view.at);
    bool is_clean = made.found.fits && made.item.part != NO_PART && made.item.part != AFTER;
    reader->parts_in_a_row = is_clean ? reader->parts_in_a_row + 1 : 0;
    reader->stopped |= made.found.ends;
    reader->finder = made.finder;
    scan->at = made.view.at;
    return true;
}

bool hanoi_read_on(hanoi_reader *reader, bool is_complete, scanner *scan)
{
    return read_records(reader, scan) || read_item(reader, is_complete, scan);
}

/* Ends what was being read, at a tag or at the end of the text. */
static void end_section(hanoi_reader *reader, tag_kind tag, const char *at)
{
    printer cause = cause_printer(&reader->error);
    hanoi_status fault;
    finding found = hanoi_find_end(&reader->grammar, &reader->finder, tag, &fault, &cause);
    if (found.begins) /* "moves =", and no list */
        report(reader, (text_mark){.kind = NAMED_LIST}, at);
    if (found.spoils)
        fail_at(reader, fault, at);
    end_answer(reader);
}

void hanoi_read_tag(hanoi_reader *reader, text_tag tag)
{
    mark_kind kind = THINKING_TAG;
    if (tag.kind == OPEN_ANSWER || tag.kind == END_ANSWER) {
        kind = tag.kind == OPEN_ANSWER ? OPENING_TAG : CLOSING_TAG;
        end_section(reader, tag.kind, tag.at);
    } else {
        reader->finder = hanoi_finder_start(&reader->grammar);
        reader->answer = (answer_state){0};
        reader->thinking =
            tag.kind == THINK ? hanoi_buffer_count_to(&reader->buffer, tag.at) : (text_place){0};
    }
    report(reader, (text_mark){.kind = kind}, tag.at);
    start_tail(&reader->buffer, tag.end);
    reader->parts_in_a_row = 0;
}

void hanoi_read_end(hanoi_reader *reader)
{
    end_section(reader, NO_TAG, reader->buffer.bytes);
    printer cause = cause_printer(&reader->error);
    if (reader->thinking.line > 0) {
        hanoi_print(&cause,
                    "expected </think> and an answer after this, found the end of the text");
        fail(reader, HANOI_ERR_TRUNCATED, reader->thinking);
    } else if (!reader->finder.has_answer) {
        hanoi_print(&cause, "expected moves somewhere in the text, found none%s",
                    reader->finder.has_nul ? " (save the text as UTF-8, not UTF-16)" : "");
        fail(reader, HANOI_ERR_SYNTAX, START_OF_TEXT);
    }
}
