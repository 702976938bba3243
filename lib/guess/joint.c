#include "guess/joint.h"
#include "read/syntax/allowances.h"

/* A single letter must be in its own case, since "a" is also a word. */
int hanoi_take_peg(const label_list *labels, scanner *scan)
{
    int found = -1;
    size_t longest = 0;
    for (unsigned peg = 0; peg < labels->count; peg++) {
        span label = labels->of[peg];
        size_t same = 0;
        while (same < label.size &&
               (label.size == 1 ? peek(scan, 0) == (unsigned char)*label.at
                                : lower(peek(scan, same)) == lower((unsigned char)label.at[same])))
            same++;
        if (same == label.size && same > longest &&
            !is_same_word(label.at[same - 1], peek(scan, same))) {
            found = (int)peg;
            longest = same;
        }
    }
    scan->at += longest;
    return found;
}

/* Numbers vary from move to move, so they become {skip}, as does all that is no proper text. */
static void spell_next(scanner *scan, printer *out)
{
    const char *start = scan->at;
    if (is_digit(*start) || !hanoi_take_visible(scan)) {
        take_word_or_byte(scan);
        hanoi_print(out, "{skip}");
        return;
    }
    while (is_same_word(*start, peek(scan, 0)) && scan->at - start <= LONGEST_JOINT)
        scan->at++;
    bool is_brace = *start == '{' || *start == '}'; /* which a notation doubles */
    hanoi_print(out, "%.*s%.*s", (int)(scan->at - start), start, is_brace, start);
}

/* Takes all up to the next label on the line, and that label. Returns its peg, or -1. */
static int take_joint(const label_list *labels, scanner *scan, joint *found)
{
    printer out = {found->text, sizeof found->text, 0};
    bool is_spaced = false;
    bool was_in_brackets = false; /* in "peg (A) to peg (C)", the "(C)" is no aside */
    while (out.length < LONGEST_JOINT && !sees_line_end(scan)) {
        is_spaced |= take_spaces(scan, false);
        int to = hanoi_take_peg(labels, scan);
        if (to < 0 && !(was_in_brackets && *scan->at == '(') && take_aside(scan))
            continue;
        if (is_spaced || (to >= 0 && out.length == 0))
            hanoi_print(&out, " ");
        if (to >= 0)
            return to;
        is_spaced = false;
        was_in_brackets |= *scan->at == ')';
        spell_next(scan, &out);
    }
    return -1;
}

/* Of three numbers with the same joint twice, the pegs are the last two. Returns false for the
 * first two. The pegs stand in `move`, and the cursor is after them. */
static bool note_triple(const char *line, const char *move, scanner *scan, joint *found)
{
    size_t size = strlen(found->text);
    if (!is_digit(*move) || size > 2)
        return true;
    if (sees(scan, found->text) && is_digit(peek(scan, size)))
        return false;
    found->has_disk = (size_t)(move - line) > size && memcmp(move - size, found->text, size) == 0 &&
                      is_digit(*(move - size - 1));
    if (found->has_disk && (sees(scan, "]") || sees(scan, ")")))
        found->closer = *scan->at;
    return true;
}

int hanoi_see_joint(const label_list *labels, const char *line, const char *move, scanner rest,
                    joint *found)
{
    *found = (joint){.is_headed = *line == '#'};
    int to = take_joint(labels, &rest, found);
    if (to < 0 || !note_triple(line, move, &rest, found))
        return -1;
    found->key = 1U + found->is_headed + 2U * found->has_disk + 4U * (unsigned char)found->closer;
    for (const char *c = found->text; *c; c++)
        if (*c != ' ')
            found->key = found->key * 1000003 + (unsigned)lower((unsigned char)*c);
    return to;
}
