#include "read/parting.h"

/* A parting with more is prose, which so need not be hashed to its end. */
enum { MOST_LETTERS = 1000 };

/* By its first byte in UTF-8. The others are signs: « and ·, arrows, boxes and blocks, and emoji.
 */
static bool starts_wide_letter(int byte)
{
    return byte > 0xC2 && byte != 0xE2 && byte < 0xF0;
}

/* What stands for a byte in a summary, or 0 for a space, a control or a comma. */
static int folded(char byte)
{
    int c = (unsigned char)byte;
    return c <= ' ' || c == ',' ? 0 : is_digit(c) ? '0' : lower(c);
}

static void add_letters_and_signs(parting *text, const char *at, const char *end)
{
    for (; at < end && text->letter_count <= MOST_LETTERS; at++) {
        int c = folded(*at);
        if (!is_continuation(c))
            text->is_wide_letter = starts_wide_letter(c);
        c = c >= 'a' && c <= 'c' ? '0' : c; /* a peg, as in "now cca" or "by way of B" */
        if (is_letter(c) || text->is_wide_letter) {
            text->letters = text->letters * 1000003 + (unsigned)c;
            text->letter_count++;
        } else if (c != 0) {
            text->signs[c / 64] |= UINT64_C(1) << c % 64;
        }
    }
}

static void add_ending(parting *text, const char *at, const char *end)
{
    const char *line = end;
    while (line > at && !is_line_end(line[-1]))
        line--;
    if (line > at) {
        text->has_line_end = true;
        text->ending = 0;
    }
    for (; line < end; line++) {
        int c = folded(*line);
        if (c != 0 && !(c == '0' && (text->ending & 0xFF) == '0'))
            text->ending = text->ending << 8 | (unsigned)c;
    }
}

void hanoi_parting_add(parting *text, const char *at, const char *end)
{
    add_letters_and_signs(text, at, end);
    add_ending(text, at, end);
}

bool hanoi_partings_are_alike(const parting *a, const parting *b)
{
    return a->letter_count <= MOST_LETTERS && a->letters == b->letters &&
           memcmp(a->signs, b->signs, sizeof a->signs) == 0;
}

bool hanoi_parting_ends_like(const parting *text, const parting *model)
{
    for (uint64_t found = text->ending, wanted = model->ending; wanted; found >>= 8, wanted >>= 8)
        if ((found & 0xFF) != (wanted & 0xFF))
            return false;
    return true;
}
