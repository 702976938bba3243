/* A cursor over text that may be incomplete: what every parser here is built on. */
#ifndef TEXT_SCAN_H
#define TEXT_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { END_OF_TEXT = -1 };

typedef struct span {
    const char *at;
    size_t size;
} span;

typedef struct scanner {
    const char *at, *end;
    bool starved; /* it looked past `end`, so more text could change what it concluded */
} scanner;

static inline span span_between(const char *at, const char *end)
{
    return (span){at, (size_t)(end - at)};
}

static inline const char *end_of_span(span text)
{
    return text.at + text.size;
}

static inline bool is_same_text(span a, span b)
{
    return a.size == b.size && memcmp(a.at, b.at, a.size) == 0;
}

static inline scanner scan_string(const char *text)
{
    return (scanner){text, text + strlen(text), false};
}

static inline scanner scan_span(span text)
{
    return (scanner){text.at, end_of_span(text), false};
}

static inline int peek(scanner *scan, size_t ahead)
{
    if (ahead < (size_t)(scan->end - scan->at))
        return (unsigned char)scan->at[ahead];
    scan->starved = true;
    return END_OF_TEXT;
}

/* Not <ctype.h>, whose answers depend on the locale. */
static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline int lower(int c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static inline bool is_letter(int c)
{
    return lower(c) >= 'a' && lower(c) <= 'z';
}

static inline bool is_alphanumeric(int c)
{
    return is_digit(c) || is_letter(c);
}

/* Whether two bytes in a row are both letters or both digits. */
static inline bool is_same_word(int a, int b)
{
    return is_digit(a) ? is_digit(b) : is_letter(a) && is_letter(b);
}

static inline bool is_line_end(int c)
{
    return c == '\n' || c == '\r';
}

static inline bool is_continuation(int c)
{
    return (c & 0xC0) == 0x80;
}

/* Whether the text goes on with `lowercase`, in either case. */
static inline bool sees(scanner *scan, const char *lowercase)
{
    for (size_t i = 0; lowercase[i]; i++)
        if (lower(peek(scan, i)) != (unsigned char)lowercase[i])
            return false;
    return true;
}

static inline bool same_byte(int found, char wanted, bool exactly)
{
    return found == (unsigned char)wanted ||
           (!exactly && lower(found) == lower((unsigned char)wanted));
}

static inline bool sees_text(scanner *scan, span text, bool exactly)
{
    size_t same = 0;
    while (same < text.size && same_byte(peek(scan, same), text.at[same], exactly))
        same++;
    return same == text.size;
}

/* In any case. */
static inline bool begins_with(span whole, span start)
{
    scanner scan = scan_span(whole);
    return sees_text(&scan, start, false);
}

static inline bool take(scanner *scan, const char *lowercase)
{
    bool seen = sees(scan, lowercase);
    if (seen)
        scan->at += strlen(lowercase);
    return seen;
}

static inline bool take_byte_order_mark(scanner *scan)
{
    return take(scan, "\xEF\xBB\xBF");
}

/* What a space is, for all text. The wide ones come from web pages and from Chinese keyboards. */
static inline bool take_space(scanner *scan)
{
    int c = peek(scan, 0);
    if (c < 0x80) {
        bool is_space = c == ' ' || c == '\t' || c == '\v' || c == '\f';
        scan->at += is_space;
        return is_space;
    }
    return take(scan, "\xC2\xA0") ||     /* no-break */
           take(scan, "\xE2\x80\x87") || /* figure, which does not break either */
           take(scan, "\xE2\x80\xAF") || /* narrow no-break */
           take(scan, "\xE3\x80\x80");   /* ideographic */
}

/* Returns whether there were any. */
static inline bool take_spaces(scanner *scan, bool and_line_ends)
{
    const char *start = scan->at;
    for (;;) {
        int c = peek(scan, 0);
        if (c > ' ' && c < 0x80) /* by far the most common, so it is settled first */
            return scan->at != start;
        if (and_line_ends && is_line_end(c))
            scan->at++;
        else if (!take_space(scan))
            return scan->at != start;
    }
}

static inline bool sees_space(scanner *scan)
{
    const char *start = scan->at;
    bool seen = take_space(scan);
    scan->at = start;
    return seen;
}

/* Whether the next byte is one of `signs`. */
static inline bool sees_one_of(scanner *scan, const char *signs)
{
    int c = peek(scan, 0);
    return c > 0 && strchr(signs, c);
}

/* Takes everything up to the next space or line end, and returns its size. */
static inline size_t take_word(scanner *scan)
{
    const char *start = scan->at;
    while (scan->at < scan->end && !is_line_end(*scan->at) && !sees_space(scan))
        scan->at++;
    return (size_t)(scan->at - start);
}

/* Takes a word of letters or of digits, or else one byte, which there must be. */
static inline void take_word_or_byte(scanner *scan)
{
    for (int c = (unsigned char)*scan->at++; is_same_word(c, peek(scan, 0));)
        scan->at++;
}

static inline bool sees_line_end(scanner *scan)
{
    const char *start = scan->at;
    take_spaces(scan, false);
    int next = peek(scan, 0);
    scan->at = start;
    return is_line_end(next) || next == END_OF_TEXT;
}

/* Takes all before the line end, and returns whether there is one. */
static inline bool take_rest_of_line(scanner *scan)
{
    const char *at = scan->at;
    while (at < scan->end && ((unsigned char)*at > '\r' || !is_line_end(*at)))
        at++;
    scan->at = at;
    return peek(scan, 0) != END_OF_TEXT;
}

/* Goes back to `start` unless what was tried could be taken. */
static inline bool keep_if(bool taken, scanner *scan, const char *start)
{
    if (!taken)
        scan->at = start;
    return taken;
}

/* Takes digits. A number too large stays at UINT64_MAX instead of wrapping round. */
static inline bool take_number(scanner *scan, uint64_t *number)
{
    const char *start = scan->at;
    for (*number = 0; is_digit(peek(scan, 0)); scan->at++) {
        unsigned digit = (unsigned)(*scan->at - '0');
        *number = *number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : *number * 10 + digit;
    }
    return scan->at != start;
}

#endif
