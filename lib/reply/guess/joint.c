#include "reply/guess/joint.h"
#include "syntax/allowances.h"

unsigned hanoi_kind_of_word(span word)
{
    scanner scan = scan_span(word);
    if (take(&scan, "disk") || take(&scan, "disc") || take(&scan, "ring"))
        return word.size <= strlen("disks") ? NOUN : 0;
    unsigned kind = take(&scan, "from")                          ? FROM_WORD
                    : take(&scan, "to") || take(&scan, "onto")   ? TO_WORD
                    : take(&scan, "number") || take(&scan, "no") ? NUMBER_WORD
                                                                 : 0;
    return scan.at == scan.end ? kind : 0;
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
    found->words = 0;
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
        const char *word = scan->at;
        spell_next(scan, &out);
        found->words |= hanoi_kind_of_word((span){word, (size_t)(scan->at - word)});
    }
    return -1;
}

bool hanoi_spell_joint(const char *at, const char *end, joint *found)
{
    static const label_list none = {.count = 0};
    scanner scan = {at, end - at > LONGEST_LABEL ? at : end, false}; /* to keep the time linear */
    hanoi_take_joint(&none, &scan, found);
    return scan.at == end && strlen(found->text) < LONGEST_JOINT;
}

uint64_t hanoi_hash_spelling(uint64_t hash, const char *text)
{
    for (; *text; text++)
        if (*text != ' ')
            hash = hash * 1000003 + (unsigned)lower((unsigned char)*text);
    return hash;
}
