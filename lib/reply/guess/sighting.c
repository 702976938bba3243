#include "reply/guess/sighting.h"
#include "reply/guess/triples.h"
#include "reply/printed_state.h"
#include "syntax/numbering.h"

span hanoi_next_number(const char *at, scanner line)
{
    line.at = at;
    for (size_t passed = 0; passed < LONGEST_ASIDE;) {
        take_blanks(&line, false);
        if (line.at == line.end)
            break;
        const char *word = line.at;
        take_word_or_byte(&line);
        if (is_digit(*word))
            return span_between(word, line.at);
        passed += (size_t)(line.at - word);
    }
    return (span){NULL, 0};
}

static uint64_t number_in(span text)
{
    uint64_t number;
    scanner scan = scan_span(text);
    take_number(&scan, &number);
    return number;
}

bool hanoi_may_be_stack(const sighting *seen)
{
    if (seen->shape.opener != '[')
        return false;
    uint64_t middle = number_in(seen->label[0]);
    uint64_t top = number_in(seen->label[1]);
    return number_in(seen->number) > middle && middle > top && top > 0;
}

static bool are_joined_alike(span first, span second, const joint *model)
{
    joint found;
    if (!first.at || !second.at || !hanoi_spell_joint(end_of_span(first), second.at, &found))
        return false;
    return hanoi_hash_spelling(0, found.text) == hanoi_hash_spelling(0, model->text);
}

/* A joint has lost its stars as emphasis, so a product is told by the text itself. */
static bool is_product(const sighting *seen)
{
    scanner text = {end_of_span(seen->label[0]), seen->label[1].at, false};
    take_blanks(&text, false);
    bool has_star = take(&text, "*");
    take_blanks(&text, false);
    return has_star && text.at == text.end;
}

/* Notes the brackets of a row: "(1, 0, 2)", "[1, 0, 2]" or "| 1 | 0 | 2 |". */
static void see_brackets(sighting *seen)
{
    move_shape *shape = &seen->shape;
    scanner rest = {end_of_span(seen->label[1]), seen->line.end, false};
    take_blanks(&rest, false);
    if (!sees_one_of(&rest, "])|["))
        return;
    shape->closer = *rest.at;
    if ((seen->before_number == '(' && shape->closer == ')') ||
        (seen->before_number == '[' && shape->closer == ']'))
        shape->opener = seen->before_number;
}

/* Where the labels are numbers, the pegs are the last two of a row with the same joint: "2 1 3".
 * And arithmetic joins no pegs: "0*2 + 1". */
static bool may_be_numbered_pegs(sighting *seen)
{
    const joint *between = &seen->shape.between;
    span after = hanoi_next_number(end_of_span(seen->label[1]), seen->line);
    if (is_product(seen) || hanoi_is_arithmetic(between))
        return false;
    if (are_joined_alike(seen->label[1], after, between))
        return false;
    seen->shape.is_row = are_joined_alike(seen->number, seen->label[0], between);
    if (seen->shape.is_row)
        see_brackets(seen);
    return true;
}

/* A row of other labels is no move, but the "a, c, b" of a call or the names under a picture. */
static bool is_row_of_labels(const sighting *seen, span before, span after)
{
    return are_joined_alike(before, seen->label[0], &seen->shape.between) ||
           are_joined_alike(seen->label[1], after, &seen->shape.between);
}

/* Takes a joint and the label after it. Returns that peg, or -1. */
static int take_next_label(const label_list *labels, scanner *scan, joint *between, span *label)
{
    int peg = hanoi_take_joint(labels, scan, between);
    const char *start = scan->at;
    hanoi_take_peg(labels, scan);
    *label = peg < 0 ? (span){NULL, 0} : span_between(start, scan->at);
    return peg;
}

static bool is_in_brackets(const sighting_cursor *cursor, const char *at)
{
    return cursor->brackets_end && at < cursor->brackets_end;
}

static uint64_t key_of(const move_shape *shape)
{
    uint64_t key = 1U + shape->is_row + 2U * shape->is_listed + 4U * (shape->opener != 0);
    key = key << 8 | (unsigned char)shape->closer;
    key = key << 8 | (unsigned char)*shape->comment;
    return hanoi_hash_spelling(key, shape->between.text);
}

/* Fills in all that follows the first label, which the cursor has just passed. `before` is the
 * label before that on the line. Returns whether it may be a move. */
static bool see_rest(sighting_cursor *cursor, span before)
{
    sighting *seen = &cursor->seen;
    move_shape *shape = &seen->shape;
    scanner rest = cursor->rest_of_line;
    *shape = (move_shape){.key = 0};
    seen->peg[1] = take_next_label(cursor->labels, &rest, &shape->between, &seen->label[1]);
    if (seen->peg[1] < 0 || (is_alphanumeric(rest.at[-1]) && is_alphanumeric(peek(&rest, 0))))
        return false; /* no reader ends a move at the "C" of "C1" */
    joint next;
    span after;
    seen->peg_after = take_next_label(cursor->labels, &rest, &next, &after);
    bool has_digits = is_digit(*cursor->labels->of[0].at);
    if (has_digits ? !may_be_numbered_pegs(seen) : is_row_of_labels(seen, before, after))
        return false;

    /* A state has no moves, and a list none but its triples, whatever its comments say. */
    bracket_kind inside =
        is_in_brackets(cursor, seen->label[0].at) ? cursor->brackets : OTHER_BRACKETS;
    shape->is_listed = inside == LIST_OF_TRIPLES && shape->opener == '[';
    seen->is_entry = shape->is_listed || (inside == BROKEN_LIST && shape->opener == '[');
    if (inside == PRINTED_STATE || (inside == LIST_OF_TRIPLES && !shape->is_listed))
        return false;

    scanner opener = {seen->numbering_end, seen->label[0].at, false};
    if (!shape->is_listed && opener.at < opener.end && take_comment_opener(&opener))
        memcpy(shape->comment, seen->numbering_end, (size_t)(opener.at - seen->numbering_end));
    shape->key = key_of(shape);
    return true;
}

/* The cursor is at a "[". What that opens may go on over many lines. */
static void look_through_brackets(sighting_cursor *cursor)
{
    scanner ahead = {cursor->rest_of_line.at, cursor->text.end, false};
    if (is_in_brackets(cursor, ahead.at))
        return;
    if (take_state(cursor->labels->count, &ahead))
        cursor->brackets = PRINTED_STATE;
    else if (take_start_of_list(&ahead))
        cursor->brackets = take_rest_of_list(&ahead) ? LIST_OF_TRIPLES : BROKEN_LIST;
    else
        cursor->brackets = OTHER_BRACKETS;
    cursor->brackets_end = ahead.at;
}

static void note_word(sighting_cursor *cursor, span word)
{
    sighting *seen = &cursor->seen;
    char sign = cursor->last_sign;
    if (!is_emphasis(*word.at))
        cursor->last_sign = end_of_span(word)[-1];
    if (!is_alphanumeric(*word.at))
        return;
    if (is_digit(*word.at)) {
        seen->first_number = seen->number.at ? seen->first_number : word.at;
        seen->number = word;
        seen->before_number = sign;
    }
    if (cursor->is_name_due && (is_digit(*word.at) || word.size == 1))
        seen->name = word;
    if (word.at == seen->label[0].at)
        seen->follows_from = false;

    unsigned kind = hanoi_kind_of_word(word);
    bool calls_peg_disk = cursor->last_kind == FROM_WORD; /* "from disk 1 to disk 2" */
    cursor->last_kind = kind;
    cursor->is_name_due &= kind == NUMBER_WORD; /* "disk no 2" */
    seen->follows_from |= kind == FROM_WORD;
    if (kind == NOUN && !calls_peg_disk) {
        seen->noun = word;
        seen->is_outline = lower(cursor->last_sign) == 's';
        cursor->is_name_due = !seen->is_outline;
    }
}

/* Goes to the next line that is not blank, and returns whether there is one. */
static bool next_line(sighting_cursor *cursor)
{
    scanner line = cursor->text;
    take_blanks(&cursor->text, true);
    if (cursor->text.at == cursor->text.end)
        return false;
    span blanks = span_between(line.at, cursor->text.at);
    line.at = hanoi_cut_last_line(&blanks).at; /* an escape there may be part of a label */
    take_rest_of_line(&cursor->text);
    line.end = cursor->text.at;
    cursor->rest_of_line = line;
    cursor->seen = (sighting){.line = line, .peg = {-1, -1}};
    cursor->is_name_due = false;
    cursor->last_kind = 0;
    cursor->last_sign = 0;
    cursor->lines++;
    take_opening_signs(&line);
    cursor->seen.numbering_end = line.at;
    return true;
}

/* The number of "disk 1" is never a peg, though that of "disk: 1 to 3" may be. */
static bool sees_disk_number(const sighting_cursor *cursor)
{
    const char *noun = cursor->seen.noun.at;
    const char *at = cursor->rest_of_line.at;
    return cursor->is_name_due && is_digit(*at) && !memchr(noun, ':', (size_t)(at - noun));
}

/* Takes a word or a sign. Returns its peg if it is a label, and otherwise -1. */
static int pass_word(sighting_cursor *cursor)
{
    scanner *rest = &cursor->rest_of_line;
    const char *start = rest->at;
    if (*start == '[')
        look_through_brackets(cursor);
    int peg = sees_disk_number(cursor) ? -1 : hanoi_take_peg(cursor->labels, rest);
    if (peg < 0 && (take_space(rest) || take_escape(rest)))
        return -1;
    if (peg < 0)
        hanoi_take_accented_word(rest);
    cursor->passed = span_between(start, rest->at);
    return peg;
}

bool hanoi_next_sighting(sighting_cursor *cursor)
{
    sighting *seen = &cursor->seen;
    for (;;) {
        if (cursor->passed.size > 0)
            note_word(cursor, cursor->passed);
        cursor->passed.size = 0;
        if (cursor->rest_of_line.at == cursor->rest_of_line.end && !next_line(cursor))
            return false;
        int peg = pass_word(cursor);
        if (peg < 0)
            continue;
        span before = seen->label[0];
        seen->peg_before = seen->peg[0];
        seen->peg[0] = peg;
        seen->label[0] = cursor->passed;
        if (see_rest(cursor, before))
            return true;
    }
}
