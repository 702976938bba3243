#include "text/error.h"

enum {
    LONGEST_QUOTE = 24
};

/* Parsers count nothing; all text passes through here once instead. The counters are bytes, over
 * short runs, so that compilers vectorise the loop. */
hanoi_place hanoi_place_after(hanoi_place place, const char *bytes, size_t size)
{
    if (size == 0)
        return place;
    uint64_t lines = bytes[0] == '\r' || (bytes[0] == '\n' && !place.after_cr);
    uint64_t characters = !is_continuation(bytes[0]);
    for (size_t i = 1; i < size;) {
        uint8_t run_lines = 0;
        uint8_t run_characters = 0;
        for (size_t stop = size - i > 240 ? i + 240 : size; i < stop; i++) {
            run_lines +=
                (uint8_t)((bytes[i] == '\r') | ((bytes[i] == '\n') & (bytes[i - 1] != '\r')));
            run_characters += (uint8_t)!is_continuation(bytes[i]);
        }
        lines += run_lines;
        characters += run_characters;
    }

    hanoi_place after = {place.line + lines, place.column + characters, bytes[size - 1] == '\r'};
    if (lines > 0 || bytes[0] == '\n')
        for (after.column = 1; !is_line_end(bytes[size - 1]); size--)
            after.column += !is_continuation(bytes[size - 1]);
    return after;
}

/* Takes a well-formed UTF-8 character that is neither a space nor a control. */
static bool take_printable(scanner *scan)
{
    int lead = peek(scan, 0);
    size_t size = (size_t)1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = (uint32_t)lead & (size == 1 ? 0xFFU : 0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(peek(scan, i)))
            return false;
        code = code << 6 | (scan->at[i] & 0x3F);
    }
    static const uint32_t first[] = {0, '!', 0xA1, 0x800, 0x10000};
    static const uint32_t last[] = {0, '~', 0x7FF, 0xFFFF, 0x10FFFF};
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < first[size] || code > last[size] || is_surrogate || lead >= 0xF8)
        return false;
    scan->at += size;
    return true;
}

void hanoi_print_found(hanoi_page *page, scanner *scan)
{
    const char *start = scan->at;
    int c = peek(scan, 0);
    while (scan->at - start < LONGEST_QUOTE && take_printable(scan))
        continue;
    if (scan->at != start)
        hanoi_print(page, "\"%.*s\"", (int)(scan->at - start), start);
    else if (c == END_OF_TEXT)
        hanoi_print(page, "the end of the text");
    else if (is_line_end(c))
        hanoi_print(page, "the end of the line");
    else if (take_spaces(scan, false))
        hanoi_print(page, "a space");
    else
        hanoi_print(page, "the byte 0x%02X%s", (unsigned)c,
                    c == 0 || c >= 0x80 ? " (save the text as UTF-8, not UTF-16 or a code page)"
                                        : "");
    scan->at = start;
}
