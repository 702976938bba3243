#include "reply/guess/guess.h"
#include "puzzle/rules.h"
#include "reply/guess/last_list.h"
#include "reply/guess/spell.h"
#include "reply/tags.h"

/* What follows the last "</think>". */
static scanner after_thinking(scanner text)
{
    for (;;) {
        text_tag tag = hanoi_next_tag(text.at, text.end, 1U << END_THINK, false);
        if (tag.kind == NO_TAG)
            return text;
        text.at = tag.end;
    }
}

/* The last tagged answer (tags.h). Its `at` is NULL if there is none. */
static span last_tagged_answer(scanner text)
{
    span answer = {NULL, 0};
    text_tag tag = hanoi_next_tag(text.at, text.end, ANSWER_TAGS, false);
    while (tag.kind != NO_TAG) {
        text_tag next = hanoi_next_tag(tag.end, text.end, ANSWER_TAGS, false);
        tag_setting setting = hanoi_tag_setting(span_between(text.at, tag.at));
        span content = span_between(tag.end, next.at);
        bool closes = next.kind == END_ANSWER ||
                      (next.kind == NO_TAG && !hanoi_is_spoken_of(setting, content));
        if (tag.kind == OPEN_ANSWER && closes && !hanoi_holds_no_answer(setting, content))
            answer = content;
        text.at = tag.end;
        tag = next;
    }
    return answer;
}

/* The last answer in tags is the answer, however the moves before it are worded. But it may be too
 * short to show a wording by itself. */
static guess_fault choose_moves(scanner text, const char *pegs, const hanoi_rules *rules,
                                chosen_moves *moves)
{
    take_byte_order_mark(&text);
    scanner reply = after_thinking(text);
    span answer = last_tagged_answer(reply);
    guess_fault fault =
        answer.at ? hanoi_choose_moves(scan_span(answer), pegs, rules, moves) : NO_WORDING;
    return fault == NO_WORDING ? hanoi_choose_moves(reply, pegs, rules, moves) : fault;
}

static hanoi_status refuse_guess(guess_fault fault, span text, bool has_pegs, printer *cause)
{
    static const char *const reasons[] = {
        "", /* GUESSED */
        "", /* NO_WORDING */
        ", since each names a third peg, and no word tells which that is",
        ", since moves in another wording stand among them",
        ", since moves in another wording follow them, and either may be the answer",
        ", since they do not all name their disk in one way",
        ", since they are not UTF-8",
    };
    if (text.size > 0 && memchr(text.at, '\0', text.size))
        return REFUSE(HANOI_ERR_SYNTAX, cause,
                      "expected UTF-8 text, found a NUL byte (is it UTF-16?)");
    bool may_lack_labels = !has_pegs && (fault == NO_WORDING || fault == MIXED_WORDINGS);
    return REFUSE(HANOI_ERR_SYNTAX, cause,
                  "the wording of the moves could not be guessed%s; give their %s", reasons[fault],
                  may_lack_labels ? "pegs, or their move" : "move");
}

/* The labels go after the move and its NUL. */
static const char *print_labels(const label_list *labels, printer *out)
{
    out->length++;
    const char *start = out->buffer + out->length;
    for (unsigned peg = 0; peg < labels->count; peg++)
        hanoi_print(out, "%s%.*s", peg > 0 ? " " : "", (int)labels->of[peg].size,
                    labels->of[peg].at);
    return start;
}

hanoi_status hanoi_guess(span text, const char *pegs, const hanoi_state *start, char *buffer,
                         hanoi_notation *notation)
{
    if ((!text.at && text.size > 0) || !buffer || !notation)
        return HANOI_ERR_ARGUMENT;
    chosen_moves moves;
    printer out = {buffer, HANOI_GUESS_TEXT_SIZE, 0};
    hanoi_status status =
        pegs ? hanoi_labels_split(pegs, peg_count(start->rules), &moves.labels, &out) : HANOI_OK;
    if (status != HANOI_OK)
        return status;

    text.size = text.size < HANOI_GUESS_SAMPLE_SIZE ? text.size : (size_t)HANOI_GUESS_SAMPLE_SIZE;
    guess_fault fault =
        choose_moves(text.at ? scan_span(text) : scan_string(""), pegs, start->rules, &moves);
    disk_guess disks;
    if (fault == GUESSED)
        fault = hanoi_guess_disks(&moves, start, &disks);
    if (fault != GUESSED)
        return refuse_guess(fault, text, pegs, &out);

    if (disks.has_disks && hanoi_last_list_stands_alone(&moves)) {
        *notation = *hanoi_notation_named("list");
        hanoi_spell_triple(&disks, &out);
    } else {
        *notation = (hanoi_notation){0};
        hanoi_spell_guess(&moves, &disks, &out);
    }
    notation->move = buffer;
    notation->pegs = pegs ? pegs : print_labels(&moves.labels, &out);
    return HANOI_OK;
}

hanoi_status hanoi_notation_guess(const char *bytes, size_t size, const char *pegs,
                                  const hanoi_rules *rules, char *buffer, hanoi_notation *notation)
{
    const hanoi_state unknown = {.rules = rules};
    return hanoi_guess((span){bytes, size}, pegs, &unknown, buffer, notation);
}
