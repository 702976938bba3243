#include "guess/joint.h"
#include "read/syntax/allowances.h"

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

/* The underscore of "to_peg" is no emphasis. The cursor is never at the start of the line. */
static bool sees_underscore_in_word(scanner *scan)
{
    return peek(scan, 0) == '_' && is_alphanumeric(scan->at[-1]) && is_alphanumeric(peek(scan, 1));
}

/* Asides are left out, since they vary and a reader forgives them. But it does so only between two
 * tokens, so one that stands inside the joint leaves a space. */
int hanoi_take_joint(const label_list *labels, scanner *scan, joint *found)
{
    printer out = {found->text, sizeof found->text, 0};
    bool is_spaced = false;
    bool follows_aside = false;
    bool was_in_brackets = false; /* in "peg (A) to peg (C)", the "(C)" is no aside */
    while (out.length < LONGEST_JOINT) {
        is_spaced |= take_spaces(scan, false);
        scanner ahead = *scan;
        int to = take_peg(labels, &ahead);
        bool ends = to >= 0 || scan->at == scan->end;
        if (!ends && !(was_in_brackets && *scan->at == '(') && !sees_underscore_in_word(scan) &&
            take_aside(scan)) {
            follows_aside = out.length > 0;
            continue;
        }
        if (is_spaced || (ends ? out.length == 0 : follows_aside))
            hanoi_print(&out, " ");
        if (ends)
            return to;
        is_spaced = follows_aside = false;
        was_in_brackets |= *scan->at == ')';
        spell_next(scan, &out);
    }
    return -1;
}

bool hanoi_spell_joint(const char *at, const char *end, joint *found)
{
    static const label_list none = {0};
    scanner scan = {at, end, false};
    hanoi_take_joint(&none, &scan, found);
    return scan.at == end && strlen(found->text) < LONGEST_JOINT;
}

bool hanoi_joint_has(const joint *between, bool (*is_wanted)(span word))
{
    for (scanner scan = scan_string(between->text); scan.at < scan.end;) {
        const char *word = scan.at;
        take_word_or_byte(&scan);
        if (is_wanted((span){word, (size_t)(scan.at - word)}))
            return true;
    }
    return false;
}

uint64_t hanoi_hash_spelling(uint64_t hash, const char *text)
{
    for (; *text; text++)
        if (*text != ' ')
            hash = hash * 1000003 + (unsigned)lower((unsigned char)*text);
    return hash;
}
