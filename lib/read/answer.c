/* From items to what the listener is told: the moves, the marks and the faults. */
#include "read/answer.h"

enum { CLEAN_STREAK = 4 };

/* Reports the fault that is in reader->error. */
static void fail(hanoi_reader *reader, hanoi_status status)
{
    if (reader->target.fault)
        reader->target.fault(reader->target.context, status, &reader->error);
    if (!reader->tags) { /* otherwise it may yet prove to be a draft, or thinking */
        reader->status = status;
        reader->stopped = true;
    }
}

static void fail_at(hanoi_reader *reader, hanoi_status status, text_place place)
{
    set_place(&reader->error, place);
    fail(reader, status);
}

static void compare_counts(hanoi_reader *reader)
{
    const answer_state *answer = &reader->answer;
    for (const stated_count *count = answer->counts; count < answer->counts + 2; count++)
        if (reader->status == HANOI_OK && count->place.line > 0 && count->value != answer->moves) {
            printer cause = cause_printer(&reader->error);
            hanoi_print(&cause, "expected the count %s, the number of moves, found %s%s",
                        hanoi_decimal(answer->moves).text, hanoi_decimal(count->value).text,
                        count->value == UINT64_MAX ? " or more" : "");
            fail_at(reader, HANOI_ERR_WRONG_COUNT, count->place);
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
    mark.error = &reader->error;
    reader->target.mark(reader->target.context, &mark);
}

static void end_answer(hanoi_reader *reader)
{
    compare_counts(reader);
    reader->answer = (answer_state){0};
}

static void end_move(hanoi_reader *reader, const char *end)
{
    start_tail(&reader->buffer, end);
    reader->last_line = hanoi_buffer_count_to(&reader->buffer, end).line;
}

static void deliver(hanoi_reader *reader, const hanoi_move *moves, size_t count, const char *at)
{
    move_batch batch = {moves, count, &reader->buffer, at, reader->grammar.record.size};
    reader->answer.moves += count;
    reader->status = reader->target.accept(reader->target.context, &batch);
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
    /* Only the first can have an unusual gap before it, and so needs a mark. */
    size_t marked = grammar->mode == LAST_RUNS;
    if (marked)
        report(reader, (text_mark){.kind = NEXT_MOVE, .move = moves[0]}, scan->at);
    if (count > marked)
        deliver(reader, moves + marked, count - marked, scan->at + marked * grammar->record.size);
    scan->at += count * grammar->record.size;
    if (marked)
        end_move(reader, scan->at - grammar->record.size + grammar->record.move_size);
    return true;
}

/* An item as it was read. Nothing of it counts until it is known to have had enough text. */
typedef struct tentative_item {
    finder_state finder;
    scanner view;
    text_item item;
    finding found;
    hanoi_status fault; /* unless this is HANOI_OK, the next two are set */
    const char *fault_at;
    hanoi_error error;
} tentative_item;

static void try_item(const hanoi_reader *reader, scanner view, tentative_item *made)
{
    made->finder = reader->finder;
    made->view = view;
    made->item.fields.present = 0;
    made->fault = HANOI_OK;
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
    /* Among prose it may just be a long line, in which a {skip} finds nothing. */
    bool spoils = made->found.fits || (reader->finder.in == ANSWER && !reader->grammar.moves_only);
    made->found = (finding){.begins = spoils && made->found.begins, .spoils = spoils};
    made->finder = reader->finder;
    resume_prose(&made->finder, &made->view, start + LONGEST_PART);
    made->item.fields.present = 0;
    made->fault = spoils ? HANOI_ERR_SYNTAX : HANOI_OK;
    made->fault_at = start;
    printer cause = cause_printer(&made->error);
    hanoi_print(&cause, "expected a move or a number of under %d bytes, found a longer one",
                LONGEST_ITEM);
}

/* Hands on a move, a botched move or any other fault, which starts at `at`. */
static void use_move(hanoi_reader *reader, tentative_item *made, const char *at)
{
    const field_values *fields = &made->item.fields;
    bool has_step = made->found.fits && has_field(fields, STEP);
    /* Where a move has a {step}, the text itself tells: 1 starts an answer, and no other does. */
    bool is_first =
        reader->grammar.mode == LAST_RUNS &&
        (!reader->answer.has_mark || (made->found.begins && has_step && fields->value[STEP] == 1));
    if (is_first)
        reader->answer = (answer_state){.has_mark = true};
    if (has_step && fields->value[STEP] != reader->answer.moves + 1) {
        printer cause = cause_printer(&made->error);
        made->fault = REFUSE(HANOI_ERR_WRONG_STEP, &cause, "expected step %s, found %s",
                             hanoi_decimal(reader->answer.moves + 1).text,
                             hanoi_decimal(fields->value[STEP]).text);
        made->fault_at = fields->number_at;
    }
    if (made->fault != HANOI_OK) {
        hanoi_buffer_count_to(&reader->buffer, at);
        memcpy(reader->error.cause, made->error.cause, sizeof made->error.cause);
        set_place(&reader->error, hanoi_buffer_place(&reader->buffer, made->fault_at));
    }
    text_mark mark = {is_first ? FIRST_MOVE : NEXT_MOVE,
                      .follows_text = made->found.begins && !has_step, .move = move_in(fields),
                      .fault = made->fault};
    if (reader->grammar.mode == LAST_RUNS) {
        reader->answer.moves++;
        report(reader, mark, at);
        end_move(reader, made->view.at);
        return;
    }
    if (mark.fault != HANOI_OK)
        fail(reader, mark.fault);
    if (made->found.fits && !reader->stopped)
        deliver(reader, &mark.move, 1, at);
}

static void use_item(hanoi_reader *reader, tentative_item *made, const char *at)
{
    const text_item *item = &made->item;
    bool is_move = made->found.fits && item->part == MOVE;
    bool opens_list = made->found.begins && reader->grammar.mode != LAST_RUNS;
    if (opens_list) {
        end_answer(reader);
        reader->list_kind = made->found.is_announced ? NAMED_LIST : BARE_LIST;
    }
    /* The line of a list's first move says more than that of its bracket. */
    if (opens_list || (is_move && reader->grammar.mode == LAST_LIST && reader->answer.moves == 0))
        report(reader, (text_mark){.kind = reader->list_kind}, at);
    if (is_move || made->found.spoils)
        use_move(reader, made, at);
    else if (made->found.fits && item->part != NO_PART && has_field(&item->fields, COUNT))
        reader->answer.counts[item->part == AFTER] =
            (stated_count){item->fields.value[COUNT],
                           hanoi_buffer_count_to(&reader->buffer, item->fields.number_at)};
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

    use_item(reader, &made, start);
    bool is_clean = made.found.fits && made.item.part != NO_PART && made.item.part != AFTER;
    reader->parts_in_a_row = is_clean ? reader->parts_in_a_row + 1 : 0;
    reader->stopped |= made.found.ends;
    reader->finder = made.finder;
    reader->finder.has_answer |= made.found.begins || made.found.spoils;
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
    finder_state *finder = &reader->finder;
    if (finder->in == ANNOUNCED && tag != OPEN_ANSWER) { /* "moves =" lacks its list */
        report(reader, (text_mark){.kind = NAMED_LIST}, at);
        *finder = (finder_state){{.phase = SEPARATED}, ANSWER, .has_answer = true};
    }
    printer cause = cause_printer(&reader->error);
    hanoi_status fault = finder->in == ANSWER && !reader->grammar.moves_only
                             ? hanoi_explain_end(&reader->grammar, &finder->machine, &cause)
                             : HANOI_OK;
    if (fault != HANOI_OK)
        fail_at(reader, fault, hanoi_buffer_place(&reader->buffer, at));
    end_answer(reader);
}

void hanoi_read_tag(hanoi_reader *reader, text_tag tag)
{
    bool is_thinking = tag.kind == THINK || tag.kind == END_THINK;
    end_section(reader, tag.kind, tag.at);
    reader->finder =
        hanoi_finder_start(&reader->grammar, reader->finder.has_answer && !is_thinking);
    reader->thinking =
        tag.kind == THINK ? hanoi_buffer_count_to(&reader->buffer, tag.at) : (text_place){0};
    mark_kind kind = is_thinking               ? THINKING_TAG
                     : tag.kind == OPEN_ANSWER ? OPENING_TAG
                                               : CLOSING_TAG;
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
        fail_at(reader, HANOI_ERR_TRUNCATED, reader->thinking);
    } else if (!reader->finder.has_answer) {
        hanoi_print(&cause, "expected moves somewhere in the text, found none%s",
                    reader->finder.has_nul ? " (save the text as UTF-8, not UTF-16)" : "");
        fail_at(reader, HANOI_ERR_SYNTAX, START_OF_TEXT);
    }
}
