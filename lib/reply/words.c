#include "reply/words.h"

/* By its first byte in UTF-8. The others are signs: « and ·, arrows, boxes, blocks and emoji. */
static bool starts_wide_letter(int byte)
{
    return byte > 0xC2 && byte != 0xE2 && byte < 0xF0;
}

bool hanoi_sees_letter(scanner *scan)
{
    int c = peek(scan, 0);
    return is_letter(c) || (starts_wide_letter(c) && !sees_space(scan));
}

/* Goes to the next letter, and returns whether there is one. */
static bool find_letter(scanner *scan)
{
    while (scan->at < scan->end && !hanoi_sees_letter(scan))
        if (!take_escape(scan))
            scan->at++;
    return scan->at < scan->end;
}

bool hanoi_holds_letter(span text)
{
    scanner scan = scan_span(text);
    return find_letter(&scan);
}

bool hanoi_holds_word(span text)
{
    for (scanner scan = scan_span(text); find_letter(&scan); scan.at++) {
        int letter = peek(&scan, 0);
        int next = peek(&scan, 1);
        if (starts_wide_letter(letter) || (is_letter(next) && next != letter))
            return true;
    }
    return false;
}

bool hanoi_is_blank(span text)
{
    scanner scan = scan_span(text);
    take_blanks(&scan, true);
    return scan.at == scan.end;
}

int hanoi_last_sign(span text)
{
    int last = END_OF_TEXT;
    scanner scan = scan_span(text);
    for (take_blanks(&scan, true); scan.at < scan.end; take_blanks(&scan, true)) {
        last = is_emphasis(*scan.at) ? last : (unsigned char)*scan.at;
        scan.at++;
    }
    return last;
}

span hanoi_cut_last_line(span *text)
{
    const char *end = end_of_span(*text);
    const char *at = end;
    while (at > text->at && !is_line_end(at[-1]))
        at--;
    span line = span_between(at, end);
    if (at > text->at)
        at--;
    if (at > text->at && at[-1] == '\r' && at[0] == '\n')
        at--;
    *text = span_between(text->at, at);
    return line;
}
