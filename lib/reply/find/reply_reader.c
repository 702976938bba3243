#include "reply/find/reply_reader.h"
#include "reply/tags.h"

static bool spells(const char *part, const char *text)
{
    return part && strstr(part, text);
}

/* Tags count where a checker looks for moves, and "<answer>" only where it looks for the last
 * answer. One that the notation spells is part of that. */
static unsigned tags_of(const text_finder *finder, const hanoi_notation *notation)
{
    if (!finder->is_checker)
        return 0;
    bool is_spelled = spells(notation->move, "<answer>") ||
                      (finder->mode == LAST_LIST && spells(notation->before, "<answer>"));
    if (is_spelled || finder->mode == EVERY_MOVE)
        return THINKING_TAGS;
    return THINKING_TAGS | ANSWER_TAGS;
}

static bool spells_escape(const hanoi_notation *notation)
{
    const char *const fields[] = {notation->move, notation->pegs, notation->before,
                                  notation->between, notation->after};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        if (spells(fields[i], "\x1B"))
            return true;
    return false;
}

void hanoi_reply_init(reply_reader *reader, text_stream *stream, const hanoi_notation *notation,
                      find_mode mode, unsigned pegs, mark_fn *mark)
{
    hanoi_finder_init(&reader->finder, &stream->grammar, mode, pegs);
    reader->stream = stream;
    reader->mark = mark;
    reader->tags = tags_of(&reader->finder, notation);
    reader->blanks_escapes = !stream->grammar.style.strict && !spells_escape(notation);
    reader->state = hanoi_finder_start(&reader->finder, false);
    stream->outlasts_faults = reader->finder.is_checker; /* one may be in a draft, or in thinking */
}

/* Overwrites each escape with spaces. So no rule for a reply need know of them, and the columns
 * stay the same. Returns where an escape starts that may not be whole yet, or else the end. */
static const char *blank_escapes(text_buffer *buffer, bool is_complete)
{
    char *end = buffer->bytes + buffer->size;
    for (char *at = buffer->bytes; (at = memchr(at, ESCAPE, (size_t)(end - at)));) {
        scanner scan = {at, end, false};
        take_escape(&scan);
        if (scan.starved && !is_complete)
            return at;
        memset(at, ' ', (size_t)(scan.at - at));
    }
    return end;
}

/* Ends what was being read, at a tag or at the end of the text. */
static void end_section(reply_reader *reader, tag_kind tag, const char *at)
{
    finder_state *state = &reader->state;
    if (state->in == ANNOUNCED && tag != OPEN_ANSWER) { /* "moves =" lacks its list */
        hanoi_report_mark(reader, (text_mark){.kind = NAMED_LIST}, at);
        *state = (finder_state){.machine = {.phase = SEPARATED}, .in = ANSWER, .has_answer = true};
    }
    if (state->in == ANSWER && reader->finder.mode == LAST_LIST)
        hanoi_stream_break_off(reader->stream, &state->machine, at);
    hanoi_stream_end_answer(reader->stream);
}

static void read_tag(reply_reader *reader, text_tag tag)
{
    static const mark_kind marks[] = {THINKING_TAG, THINKING_TAG, OPENING_TAG, CLOSING_TAG};
    end_section(reader, tag.kind, tag.at);
    bool keeps_answer = reader->state.has_answer && marks[tag.kind] != THINKING_TAG;
    reader->state = hanoi_finder_start(&reader->finder, keeps_answer);
    reader->thinking.line = 0;
    if (tag.kind == THINK)
        reader->thinking = hanoi_buffer_count_to(&reader->stream->buffer, tag.at);
    hanoi_report_mark(reader, (text_mark){.kind = marks[tag.kind]}, tag.at);
    restart_tail(&reader->tail, tag.end);
    reader->stream->parts_in_a_row = 0;
}

static void read_items(reply_reader *reader, bool is_complete, scanner *scan)
{
    bool goes_on = true;
    while (goes_on && !reader->stream->is_stopped) {
        hanoi_find_gap(&reader->finder, &reader->state, scan);
        goes_on = has_item(is_complete, scan) && hanoi_report_next(reader, is_complete, scan);
    }
}

/* Reads up to the next tag, as far as there is text; no item crosses one. Thinking is not read at
 * all. Returns whether it got past a tag. */
static bool read_section(reply_reader *reader, scanner *text)
{
    bool is_finished = reader->stream->is_finished;
    bool is_thinking = reader->thinking.line > 0;
    unsigned wanted = is_thinking ? 1U << END_THINK : reader->tags;
    text_tag tag = hanoi_next_tag(text->at, text->end, wanted, !is_finished);
    scanner section = {is_thinking ? tag.at : text->at, tag.at, false};
    read_items(reader, is_finished || tag.kind != NO_TAG, &section);
    if (tag.kind == NO_TAG) {
        text->at = section.at;
        return false;
    }
    read_tag(reader, tag);
    text->at = tag.end;
    return true;
}

void hanoi_reply_read(reply_reader *reader)
{
    text_stream *stream = reader->stream;
    scanner text = scan_span((span){stream->buffer.bytes, stream->buffer.size});
    if (!hanoi_stream_begin(stream, &text))
        return;
    if (reader->blanks_escapes)
        text.end = blank_escapes(&stream->buffer, stream->is_finished);
    reader->tail.from = text.at;
    while (read_section(reader, &text))
        continue;
    copy_tail(&reader->tail, text.at);
    hanoi_buffer_drop(&stream->buffer, text.at);
    reader->tail.from = stream->buffer.bytes;
}

void hanoi_reply_end(reply_reader *reader)
{
    text_stream *stream = reader->stream;
    end_section(reader, NO_TAG, stream->buffer.bytes);
    hanoi_report_mark(reader, (text_mark){.kind = END_OF_REPLY}, stream->buffer.bytes);
    printer cause = cause_printer(&stream->error);
    if (reader->thinking.line > 0) {
        hanoi_print(&cause,
                    "expected </think> and an answer after this, found the end of the text");
        set_place(&stream->error, reader->thinking);
        hanoi_stream_fail(stream, HANOI_ERR_TRUNCATED);
    } else if (!reader->state.has_answer) {
        hanoi_print(&cause, "expected moves somewhere in the text, found none%s",
                    reader->state.has_nul ? " (save the text as UTF-8, not UTF-16)" : "");
        set_place(&stream->error, START_OF_TEXT);
        hanoi_stream_fail(stream, HANOI_ERR_SYNTAX);
    }
}
