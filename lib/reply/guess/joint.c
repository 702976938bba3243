#include "reply/guess/joint.h"

#define TIMES_SIGN "\xC3\x97" /* which stands among the accented letters */

unsigned hanoi_kind_of_word(span word)
{
    scanner scan = scan_span(word);
    if (take(&scan, "disk") || take(&scan, "disc") || take(&scan, "ring"))
        return word.size <= strlen("disks") ? NOUN : 0;
    unsigned kind = 0;
    if (take(&scan, "from"))
        kind = FROM_WORD;
    else if (take(&scan, "to") || take(&scan, "onto"))
        kind = TO_WORD;
    else if (take(&scan, "number") || take(&scan, "no"))
        kind = NUMBER_WORD;
    return scan.at == scan.end ? kind : 0;
}

static bool take_accented_letter(scanner *scan)
{
    return starts_accented_letter(peek(scan, 0)) && !sees(scan, TIMES_SIGN) &&
           hanoi_take_visible(scan);
}

static bool take_letter(scanner *scan)
{
    if (!is_letter(peek(scan, 0)))
        return take_accented_letter(scan);
    scan->at++;
    return true;
}

void hanoi_take_accented_word(scanner *scan)
{
    const char *start = scan->at;
    while (take_letter(scan))
        continue;
    if (scan->at == start)
        take_word_or_byte(scan);
}

/* A single letter must be in its own case, since "a" is also a word. */
int hanoi_take_peg(const label_list *labels, scanner *scan)
{
    const char *start = scan->at;
    int peg = take_whole_label(labels, labels->of[0].size == 1, scan);
    bool starts_word = peg >= 0 && is_letter(scan->at[-1]) && take_accented_letter(scan);
    return keep_if(!starts_word, scan, start) ? peg : -1;
}

/* Numbers vary from move to move, so they become {skip}, as does all that is no proper text. */
static void spell_next(scanner *scan, printer *out)
{
    const char *start = scan->at;
    if (is_digit(*start) || !hanoi_take_visible(scan)) {
        take_word_or_byte(scan);
        hanoi_print_bytes(out, "{skip}", strlen("{skip}"));
        return;
    }
    if (is_letter(*start) || starts_accented_letter((unsigned char)*start))
        while (scan->at - start <= LONGEST_JOINT && take_letter(scan))
            continue;
    hanoi_print_bytes(out, start, (size_t)(scan->at - start));
    if (*start == '{' || *start == '}') /* which a notation doubles */
        hanoi_print_bytes(out, start, 1);
}

/* Takes an aside, unless it is one only by its looks. The cursor is never at the start of the line.
 *
 *     to_peg                   the underscore is no emphasis
 *     peg (A) to peg (C)       nor is "(C)" a remark, after a label that was in brackets too
 */
static bool take_real_aside(scanner *scan, bool was_in_brackets)
{
    bool is_in_word = is_alphanumeric(scan->at[-1]) && is_alphanumeric(peek(scan, 1));
    if ((*scan->at == '_' && is_in_word) || (*scan->at == '(' && was_in_brackets))
        return false;
    return take_aside(scan);
}

/* Asides are left out, since they vary and a reader forgives them. But it does so only between two
 * tokens, so one that stands inside the joint leaves a space, as does one that is all of it. */
int hanoi_take_joint(const label_list *labels, scanner *scan, joint *found)
{
    printer out = {found->text, sizeof found->text, 0};
    found->words = 0;
    bool is_spaced = false;
    bool follows_aside = false;
    bool was_in_brackets = false;
    while (out.length < LONGEST_JOINT) {
        is_spaced |= take_spaces(scan, false);
        scanner ahead = *scan;
        int peg = hanoi_take_peg(labels, &ahead);
        if (peg >= 0 || scan->at == scan->end) {
            if (is_spaced || out.length == 0)
                hanoi_print_bytes(&out, " ", 1);
            return peg;
        }
        if (take_real_aside(scan, was_in_brackets)) {
            follows_aside = out.length > 0;
            continue;
        }
        if (is_spaced || follows_aside)
            hanoi_print_bytes(&out, " ", 1);
        is_spaced = follows_aside = false;
        was_in_brackets |= *scan->at == ')';
        const char *word = scan->at;
        spell_next(scan, &out);
        found->words |= hanoi_kind_of_word(span_between(word, scan->at));
    }
    return -1;
}

bool hanoi_spell_joint(const char *at, const char *end, joint *found)
{
    static const label_list none = {.count = 0};
    if (end - at > LONGEST_LABEL) { /* to keep the time linear */
        *found = (joint){"", 0};
        return false;
    }
    scanner scan = {at, end, false};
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

/* Takes all that is a space, a number or one of `signs`. */
static void take_signs_and_numbers(scanner *text, const char *signs)
{
    for (;;) {
        if (take(text, " ") || take(text, "{skip}"))
            continue;
        if (!sees_one_of(text, signs))
            return;
        text->at++;
    }
}

static bool take_any(scanner *text, const char *const *spellings)
{
    while (*spellings && !take(text, *spellings))
        spellings++;
    return *spellings;
}

bool hanoi_has_mere_signs(const joint *between)
{
    scanner text = scan_string(between->text);
    take_signs_and_numbers(&text, "[](){},:;|");
    return text.at == text.end;
}

bool hanoi_is_arithmetic(const joint *between)
{
    /* The last three are LaTeX's, after their backslash. */
    static const char *const operators[] = {"+",    "=",     "%",    TIMES_SIGN, "mod",
                                            "pmod", "times", "cdot", NULL};
    scanner text = scan_string(between->text);
    size_t found = 0;
    for (;; found++) {
        take_signs_and_numbers(&text, "(){}\\");
        if (!take_any(&text, operators))
            return found > 0 && text.at == text.end;
    }
}

bool hanoi_is_reversed(const joint *between)
{
    /* The last three are the arrows of Unicode that point left: single, double and long. */
    static const char *const arrows[] = {"<-",           "<=",           "\xE2\x86\x90",
                                         "\xE2\x87\x90", "\xE2\x9F\xB5", NULL};
    scanner text = scan_string(between->text);
    take_spaces(&text, false);
    return take_any(&text, arrows) || (between->words & (FROM_WORD | TO_WORD)) == FROM_WORD;
}

bool hanoi_is_directed(const joint *between)
{
    bool is_html = strchr(between->text, '<');
    bool has_arrow = (strchr(between->text, '>') && !is_html) || strstr(between->text, ARROW_SIGN);
    return has_arrow || between->words & TO_WORD || hanoi_is_reversed(between);
}
