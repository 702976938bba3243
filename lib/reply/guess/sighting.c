#include "reply/guess/sighting.h"
#include "syntax/allowances.h"

span hanoi_next_number(const char *at, scanner line)
{
    for (line.at = at; take_colours(&line), line.at < line.end && line.at - at < LONGEST_ASIDE;) {
        const char *word = line.at;
        take_word_or_byte(&line);
        if (is_digit(*word))
            return (span){word, (size_t)(line.at - word)};
    }
    return (span){NULL, 0};
}

static bool are_joined_alike(span first, span second, const joint *model)
{
    joint found;
    return first.at && second.at && hanoi_spell_joint(end_of_span(first), second.at, &found) &&
           hanoi_hash_spelling(0, found.text) == hanoi_hash_spelling(0, model->text);
}

/* Of a row of numbers with the same joint, the pegs are the last two. A row of other labels is no
 * move, but the "a, c, b" of a call or the names under a picture. Returns whether it may be one. */
static bool see_row(const sighting_cursor *cursor, span before, span after, sighting *seen)
{
    move_shape *shape = &seen->shape;
    bool has_digits = is_digit(*cursor->labels->of[0].at);
    if (has_digits) {
        before = seen->number;
        after = hanoi_next_number(end_of_span(seen->label[1]), seen->line);
    }
    shape->is_row = are_joined_alike(before, seen->label[0], &shape->between);
    scanner rest = {end_of_span(seen->label[1]), seen->line.end, false};
    take_spaces(&rest, false);
    if (shape->is_row && peek(&rest, 0) > 0 && strchr("])|[", *rest.at))
        shape->closer = *rest.at;
    return (has_digits || !shape->is_row) &&
           !are_joined_alike(seen->label[1], after, &shape->between);
}

/* Takes a joint and the label after it. Returns that peg, or -1. */
static int take_next_label(const label_list *labels, scanner *scan, joint *between, span *label)
{
    int peg = hanoi_take_joint(labels, scan, between);
    const char *start = scan->at;
    take_peg(labels, scan);
    *label = (span){peg < 0 ? NULL : start, (size_t)(scan->at - start)};
    return peg;
}

/* Fills in all that follows the first label, which the cursor has just passed. */
static bool see_rest(sighting_cursor *cursor, span before)
{
    sighting *seen = &cursor->seen;
    move_shape *shape = &seen->shape;
    scanner rest = cursor->rest_of_line;
    *shape = (move_shape){0};
    seen->peg[1] = take_next_label(cursor->labels, &rest, &shape->between, &seen->label[1]);
    if (seen->peg[1] < 0 || (is_alphanumeric(rest.at[-1]) && is_alphanumeric(peek(&rest, 0))))
        return false; /* no reader ends a move at the "C" of "C1" */
    joint next;
    span after;
    seen->peg_after = take_next_label(cursor->labels, &rest, &next, &after);
    if (!see_row(cursor, before, after, seen))
        return false;
    scanner opener = {seen->numbering_end, seen->label[0].at, false};
    if (opener.at < opener.end && take_comment_opener(&opener))
        memcpy(shape->comment, seen->numbering_end, (size_t)(opener.at - seen->numbering_end));
    shape->key = 1U + shape->is_row + 2U * (unsigned char)shape->closer;
    shape->key =
        hanoi_hash_spelling(shape->key << 8 | (unsigned char)*shape->comment, shape->between.text);
    return true;
}

static void note_word(sighting_cursor *cursor, span word)
{
    sighting *seen = &cursor->seen;
    if (!is_alphanumeric(*word.at))
        return;
    if (is_digit(*word.at))
        seen->number = word;
    if (cursor->is_name_due && (is_digit(*word.at) || word.size == 1))
        seen->name = word;
    unsigned kind = hanoi_kind_of_word(word);
    cursor->is_name_due &= kind == NUMBER_WORD;
    seen->follows_from = kind == FROM_WORD || (seen->follows_from && word.at != seen->label[0].at);
    if (kind == NOUN) {
        seen->noun = word;
        seen->is_outline = lower(word.at[word.size - 1]) == 's';
        cursor->is_name_due = !seen->is_outline;
    }
}

static bool next_line(sighting_cursor *cursor)
{
    take_spaces(&cursor->text, true);
    scanner line = cursor->text;
    take_rest_of_line(&cursor->text);
    line.end = cursor->text.at;
    cursor->rest_of_line = line;
    cursor->seen = (sighting){.line = line, .peg = {-1, -1}};
    cursor->is_name_due = false;
    take_opening_signs(&line);
    cursor->seen.numbering_end = line.at;
    cursor->lines += cursor->seen.line.at < line.end;
    return cursor->seen.line.at < line.end;
}

bool hanoi_next_sighting(sighting_cursor *cursor)
{
    scanner *rest = &cursor->rest_of_line;
    sighting *seen = &cursor->seen;
    for (;;) {
        if (cursor->passed.size > 0)
            note_word(cursor, cursor->passed);
        cursor->passed.size = 0;
        take_colours(rest);
        if (rest->at == rest->end) {
            if (!next_line(cursor))
                return false;
            continue;
        }
        const char *start = rest->at;
        /* The number of "disk 1" is never a peg, though that of "disk: 1 to 3" may be. */
        bool is_disk = cursor->is_name_due && is_digit(*start) &&
                       !memchr(seen->noun.at, ':', (size_t)(start - seen->noun.at));
        int peg = is_disk ? -1 : take_peg(cursor->labels, rest);
        if (peg < 0)
            take_word_or_byte(rest);
        cursor->passed = (span){start, (size_t)(rest->at - start)};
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
