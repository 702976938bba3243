#include "read/parting.h"

/* A parting with more is prose, and the rest of it need not be hashed. */
enum { MOST_LETTERS = 1000 };

/* By its first byte in UTF-8. The others are signs: « and ·, arrows, boxes, blocks and emoji. */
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

/* Returns the byte, folded. The "st" of "1st" is a part of its number. */
static int step_over(parting *text, char byte)
{
    int c = is_letter(byte) && text->previous == '0' ? '0' : folded(byte);
    bool follows_line_end = is_line_end(text->previous);
    bool is_crlf = text->previous == '\r' && byte == '\n';
    text->has_blank_line |= follows_line_end && is_line_end(byte) && !is_crlf;
    if (is_line_end(byte))
        text->previous = (unsigned char)byte;
    else if (c != 0 || !follows_line_end)
        text->previous = c;
    return c;
}

static void add_letters_and_signs(parting *text, const char *at, const char *end)
{
    for (; at < end && text->letter_count <= MOST_LETTERS; at++) {
        int c = step_over(text, *at);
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

/* The nth byte from the end, where the last is the first; or 0 if the line is shorter. */
static int from_end(const parting *text, unsigned n)
{
    return n <= text->ending_size ? text->ending[(text->ending_size - n) % ENDING_SIZE] : 0;
}

static void add_ending(parting *text, const char *at, const char *end)
{
    const char *line = end;
    while (line > at && !is_line_end(line[-1]))
        line--;
    if (line > at) {
        text->has_line_end = true;
        text->ending_size = 0;
    }
    for (; line < end; line++) {
        int c = folded(*line);
        if (c != 0 && !(c == '0' && from_end(text, 1) == '0'))
            text->ending[text->ending_size++ % ENDING_SIZE] = (uint8_t)c;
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
           memcmp(a->signs, b->signs, sizeof a->signs) == 0 &&
           (a->has_blank_line == b->has_blank_line || a->ignores_blank_lines);
}

bool hanoi_parting_ends_like(const parting *text, const parting *model)
{
    for (unsigned n = 1; n <= model->ending_size && n <= ENDING_SIZE; n++)
        if (from_end(text, n) != from_end(model, n))
            return false;
    return true;
}
