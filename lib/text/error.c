#include "text/error.h"

enum { LONGEST_QUOTE = 24, COUNTED_RUN = 128 };

static bool ends_line(const char *byte)
{
    return (byte[0] == '\r') | ((byte[0] == '\n') & (byte[-1] != '\r'));
}

static bool starts_character(const char *byte)
{
    return !is_continuation((uint8_t)*byte);
}

/* Parsers count nothing; all text passes through here instead. Runs of a fixed size, with a byte
 * for their counter, are what compilers vectorise best. */
static inline uint64_t count_bytes(bool (*counts)(const char *), const char *at, const char *end)
{
    uint64_t total = 0;
    for (; end - at >= COUNTED_RUN; at += COUNTED_RUN) {
        uint8_t run = 0;
        for (size_t i = 0; i < COUNTED_RUN; i++)
            run += (uint8_t)counts(at + i);
        total += run;
    }
    for (; at < end; at++)
        total += counts(at);
    return total;
}

text_place hanoi_place_after(text_place place, const char *bytes, size_t size)
{
    if (size == 0)
        return place;
    const char *end = bytes + size;
    uint64_t lines = count_bytes(ends_line, bytes + 1, end) +
                     (bytes[0] == '\r' || (bytes[0] == '\n' && !place.after_cr));
    const char *line = bytes;
    if (lines > 0 || bytes[0] == '\n') {
        place.column = 1;
        for (line = end; !is_line_end(line[-1]);)
            line--;
    }
    return (text_place){place.line + lines, place.column + count_bytes(starts_character, line, end),
                        end[-1] == '\r'};
}

/* The size of the UTF-8 character at the cursor, or 0 if it is not well formed. */
static size_t decode(scanner *scan, uint32_t *code)
{
    static const uint32_t first[] = {0, 0, 0x80, 0x800, 0x10000};
    static const uint32_t last[] = {0, 0x7F, 0x7FF, 0xFFFF, 0x10FFFF};
    int lead = peek(scan, 0);
    size_t size = (size_t)1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    *code = (uint32_t)lead & (size == 1 ? 0xFFU : 0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(peek(scan, i)))
            return 0;
        *code = *code << 6 | (scan->at[i] & 0x3F);
    }
    bool is_surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < first[size] || *code > last[size] || is_surrogate || lead >= 0xF8 ? 0 : size;
}

/* Controls, spaces, and marks of direction or byte order would show as nothing in a quote. */
static bool is_visible(uint32_t code)
{
    return code > ' ' && !(code >= 0x7F && code <= 0xA0) && !(code >= 0x2000 && code <= 0x200F) &&
           !(code >= 0x2028 && code <= 0x202F) && !(code >= 0x205F && code <= 0x206F) &&
           code != 0xFEFF;
}

bool hanoi_take_visible(scanner *scan)
{
    uint32_t code;
    size_t size = decode(scan, &code);
    bool taken = size > 0 && is_visible(code);
    scan->at += taken ? size : 0;
    return taken;
}

void hanoi_print_found(printer *out, scanner *scan)
{
    const char *start = scan->at;
    int c = peek(scan, 0);
    uint32_t code;
    size_t size = decode(scan, &code);
    while (scan->at - start < LONGEST_QUOTE && hanoi_take_visible(scan))
        continue;
    if (scan->at != start)
        hanoi_print(out, "\"%.*s\"", (int)(scan->at - start), start);
    else if (c == END_OF_TEXT)
        hanoi_print(out, "the end of the text");
    else if (is_line_end(c))
        hanoi_print(out, "the end of the line");
    else if (size > 0 && code != 0)
        hanoi_print(out, "the character U+%04X", (unsigned)code);
    else
        hanoi_print(out, "the byte 0x%02X (save the text as UTF-8, not UTF-16 or a code page)",
                    (unsigned)c);
    scan->at = start;
}
