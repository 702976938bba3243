#include "syntax/machine.h"
#include "syntax/numbering.h"

machine_state hanoi_machine_start(const text_grammar *grammar)
{
    bool is_open = grammar->style.moves_only || is_blank(grammar->words, BEFORE);
    return (machine_state){.phase = is_open ? OPEN : START, .may_assign = !grammar->by_lines};
}

/* A "#" is not always a comment: it may number a move ("#1:") if it starts its line, and a notation
 * may spell it. Those are left to hanoi_take_item(), which opens a comment if nothing else fits. */
void hanoi_take_gap(const text_grammar *grammar, machine_state *machine, scanner *cursor)
{
    scanner scan = *cursor; /* a copy can stay in registers */
    bool in_comment = machine->in_comment;
    while (!in_comment || take_rest_of_line(&scan)) {
        take_spaces(&scan, false);
        if (is_line_end(peek(&scan, 0))) {
            machine->mid_line = false;
            take_spaces(&scan, true);
        }
        in_comment = machine->mid_line && !grammar->style.strict && scan.at < scan.end &&
                     !grammar->parts_from[(unsigned char)*scan.at] && take_comment_opener(&scan);
        if (!in_comment)
            break;
    }
    machine->in_comment = in_comment;
    *cursor = scan;
}

static void pass_part(const text_grammar *grammar, machine_state *machine, text_part part)
{
    if (part == MOVE)
        machine->phase = is_blank(grammar->words, BETWEEN) ? OPEN : MOVED;
    else if (part == BETWEEN)
        machine->phase = phase_between_moves(grammar);
    else
        machine->phase = part == BEFORE ? OPEN : CLOSED;
    machine->has_plain_move |= part == MOVE && !machine->is_headed;
    machine->is_headed = machine->may_assign = false;
    machine->may_punctuate = part == MOVE || part == AFTER;
}

bool hanoi_sees_move_for_count(const text_grammar *grammar, text_phase phase, scanner *scan)
{
    if (phase != START || !hanoi_wording_count(grammar->words, BEFORE, COUNT) ||
        !has_line_end(end_of(grammar->words, BEFORE)->space))
        return false;
    const char *start = scan->at;
    text_item item = {.part = NO_PART};
    bool seen =
        !(take_part(grammar, BEFORE, scan, &item.fields, &item.furthest) && sees_line_end(scan));
    scan->at = start;
    seen =
        seen && take_part(grammar, MOVE, scan, &item.fields, &item.furthest) && sees_line_end(scan);
    scan->at = start;
    return seen;
}

static bool take_trailer(scanner *scan)
{
    return take_fence(scan) || take_punctuation(scan) || take_comment(scan) || take_escape(scan);
}

/* Whether nothing but what is forgiven stands before the end of the text. */
static bool sees_end_of_text(const text_grammar *grammar, scanner *scan)
{
    const char *start = scan->at;
    while (take_spaces(scan, true) || (!grammar->style.strict && take_trailer(scan)))
        continue;
    bool seen = peek(scan, 0) == END_OF_TEXT;
    scan->at = start;
    return seen;
}

/* The move that was just read from `start` may be an `after` that looks like one, such as "0 0".
 * It is if the text ends there or, where the text goes on, if no plan could hold that move. */
static bool retake_as_after(const text_grammar *grammar, const char *start, scanner *scan,
                            text_item *item)
{
    hanoi_move move = move_in(&item->fields);
    const char *move_end = scan->at;
    /* With "{from}{to}" and then "{count}", "131" is a move and its count, not a count of 131. */
    if (!grammar->skips[AFTER] && is_digit(peek(scan, 0)) && sees_part(grammar, AFTER, scan))
        return false;
    field_values fields;
    scan->at = start;
    bool is_impossible = move.from == move.to || move.from == NO_PEG || move.to == NO_PEG;
    bool is_after =
        take_part(grammar, AFTER, scan, &fields, &item->furthest) && scan->at >= move_end &&
        (grammar->style.ends_with_text ? sees_end_of_text(grammar, scan) : is_impossible);
    if (is_after)
        item->fields = fields;
    return keep_if(is_after, scan, move_end);
}

/* Quotes read alike, so where `between` is " and `after` is ', the end of the text would pass for
 * `between`. There the one that the notation spells comes first. */
static bool sees_after_like_between(const text_grammar *grammar, text_phase phase, scanner *scan)
{
    if (!grammar->ends_like_between || phase != MOVED ||
        peek(scan, 0) != (unsigned char)*grammar->words->part[AFTER]->text.at)
        return false;
    const char *start = scan->at;
    text_item item = {.part = NO_PART};
    take_part(grammar, BETWEEN, scan, &item.fields, &item.furthest);
    const char *between_end = scan->at;
    scan->at = start;
    bool seen =
        take_part(grammar, AFTER, scan, &item.fields, &item.furthest) && scan->at >= between_end;
    scan->at = start;
    return seen;
}

/* "#1:" or "### Step 1:", perhaps in colour. Among prose, "#1" needs no colon. */
static bool take_heading_sign(const text_grammar *grammar, scanner *scan)
{
    while (take_escape(scan))
        take_spaces(scan, false);
    uint64_t step;
    return take_step_heading(scan) ||
           (grammar->style.among_prose && take(scan, "#") && take_number(scan, &step));
}

/* Whether the cursor is before a move that has the line to itself, and that the next line does not
 * repeat. Where other text may share a move's line, it may share this one. */
static bool sees_headed_move(const text_grammar *grammar, scanner *scan)
{
    const char *start = scan->at;
    field_values fields;
    take_spaces_and_emphasis(scan);
    bool seen = hanoi_take_move_after(grammar, start, scan, &fields) &&
                (grammar->style.among_prose || sees_line_close(scan));
    if (seen) {
        take_rest_of_line(scan);
        take_spaces(scan, true);
        hanoi_move next;
        seen = !hanoi_sees_move(grammar, scan, &next) || word_of(next) != word_of(move_in(&fields));
    }
    scan->at = start;
    return seen;
}

/* A line such as "#1: a -> b" is a numbered move in a text whose moves are all like that. Next to
 * plain moves it is a comment on them. So it is one if a plain move came before, or if the next
 * line makes the same move, which cannot be made twice in a row. */
static bool take_heading(const text_grammar *grammar, const machine_state *machine, scanner *scan)
{
    const char *start = scan->at;
    if (machine->mid_line || machine->has_plain_move)
        return false;
    return keep_if(take_heading_sign(grammar, scan) && sees_headed_move(grammar, scan), scan,
                   start);
}

typedef enum numbering_kind { NO_NUMBERING, BULLET, STEP_LABEL, HEADING } numbering_kind;

static numbering_kind take_numbering(const text_grammar *grammar, const machine_state *machine,
                                     scanner *scan)
{
    bool is_first = machine->phase == OPEN || machine->phase == SEPARATED;
    if (grammar->style.strict || !(is_first || machine->phase == BULLETED))
        return NO_NUMBERING;
    if (is_first && take_bullet(scan))
        return BULLET;
    if (take_step_label(scan))
        return STEP_LABEL;
    return take_heading(grammar, machine, scan) ? HEADING : NO_NUMBERING;
}

/* Takes what changes the phase: a part of the notation, or numbering. */
static bool take_transition(const text_grammar *grammar, machine_state *machine, scanner *scan,
                            text_item *item)
{
    const char *start = scan->at;
    item->part = part_due(machine->phase);
    if (item->part != NO_PART && !sees_after_like_between(grammar, machine->phase, scan) &&
        take_part(grammar, item->part, scan, &item->fields, &item->furthest)) {
        bool may_be_after =
            grammar->ends_like_move && item->part == MOVE && may_close(machine->phase);
        if (may_be_after && retake_as_after(grammar, start, scan, item))
            item->part = AFTER;
        pass_part(grammar, machine, item->part);
        return true;
    }

    /* The longer of these two counts: "7" may be a count, but the "7." of "7. a -> b" is not. */
    bool has_after = !grammar->style.moves_only && !is_blank(grammar->words, AFTER);
    bool closes = has_after && may_close(machine->phase) &&
                  take_part(grammar, AFTER, scan, &item->fields, &item->furthest);
    const char *closed = scan->at;
    scan->at = start;
    numbering_kind numbering = take_numbering(grammar, machine, scan);
    if (scan->at > closed) {
        item->part = NO_PART;
        machine->phase = numbering == BULLET ? BULLETED : NUMBERED;
        machine->is_headed = numbering == HEADING;
        machine->may_assign = machine->may_punctuate = false;
        return true;
    }
    scan->at = closed;
    item->part = closes ? AFTER : NO_PART;
    if (closes)
        pass_part(grammar, machine, AFTER);
    return closes;
}

/* Alone on a line, "***" is a rule, which is not forgiven. */
static bool take_emphasis_but_no_rule(const machine_state *machine, scanner *scan)
{
    const char *start = scan->at;
    return keep_if(take_emphasis(scan) && (machine->mid_line || !sees_line_end(scan)), scan, start);
}

static bool take_allowance(machine_state *machine, scanner *scan)
{
    machine->in_comment = take_comment_opener(scan);
    if (machine->in_comment)
        return true;
    if (machine->may_punctuate && take_punctuation(scan))
        machine->may_punctuate = false;
    else if (machine->may_assign && take_assignment(scan))
        machine->may_assign = false;
    else
        return take_escapes(scan) || take_fence(scan) || take_emphasis_but_no_rule(machine, scan);
    return true;
}

/* If the notation itself starts with "#", a botched move must not pass for a comment. */
static bool sees_botched_part(const text_grammar *grammar, const text_item *item, scanner *scan)
{
    return item->furthest.at && item->furthest.at > scan->at && sees_comment(scan) &&
           grammar->words->part[MOVE]->kind != SKIP;
}

bool hanoi_take_item(const text_grammar *grammar, machine_state *machine, scanner *scan,
                     text_item *item)
{
    item->furthest = (mismatch){0};
    if (hanoi_sees_move_for_count(grammar, machine->phase, scan))
        return false;
    bool taken = take_transition(grammar, machine, scan, item);
    if (!taken && !grammar->style.strict && !sees_botched_part(grammar, item, scan))
        taken = take_allowance(machine, scan);
    machine->mid_line |= taken;
    return taken;
}
