#include "reply/tags.h"
#include "reply/marks.h"

text_tag hanoi_next_tag(const char *at, const char *end, unsigned wanted, bool more_to_come)
{
    static const char *const texts[] = {"<think>", "</think>", "<answer>", "</answer>"};
    for (; wanted && at < end && (at = memchr(at, '<', (size_t)(end - at))); at++) {
        scanner scan = {at, end, false};
        for (int kind = THINK; kind < NO_TAG; kind++)
            if (wanted >> kind & 1 && take(&scan, texts[kind]))
                return (text_tag){(tag_kind)kind, at, scan.at};
        if (scan.starved && more_to_come)
            return (text_tag){NO_TAG, at, at};
    }
    return (text_tag){NO_TAG, end, end};
}

tag_setting hanoi_tag_setting(span before)
{
    span line = hanoi_cut_last_line(&before);
    if (hanoi_is_blank(line))
        return STARTS_LINE;
    int sign = hanoi_last_sign(line);
    return sign > 0 && strchr(".:!?", sign) ? AFTER_SENTENCE : IN_SENTENCE;
}

bool hanoi_is_spoken_of(tag_setting setting, span after)
{
    /* Of a longer text a checker knows only the end, and takes the sentence to go on. */
    if (setting != IN_SENTENCE || after.size >= LONGEST_TAIL)
        return setting == IN_SENTENCE;
    scanner scan = scan_span(after);
    if (take_blanks(&scan, false))
        return !sees_line_end(&scan);
    return sees_one_of(&scan, ".,;:!?)'\"`");
}

/* One number, and at most one word: "7", "7 moves" or "\boxed{7}". */
static bool is_count(scanner scan)
{
    size_t numbers = 0;
    size_t words = 0;
    for (; scan.at < scan.end; take_blanks(&scan, true)) {
        numbers += is_digit(*scan.at);
        words += hanoi_sees_letter(&scan);
        if (!hanoi_sees_letter(&scan))
            take_word_or_byte(&scan);
        else
            while (hanoi_sees_letter(&scan) || is_continuation(peek(&scan, 0)))
                scan.at++;
    }
    return numbers == 1 && words <= 1;
}

bool hanoi_holds_no_answer(tag_setting setting, span content)
{
    if (content.size >= LONGEST_TAIL) /* so a checker knows only its end */
        return false;
    scanner scan = scan_span(content);
    take_blanks(&scan, true);
    if (setting != STARTS_LINE && (take(&scan, "and") || take_ellipsis(&scan)))
        take_blanks(&scan, true);
    return scan.at == scan.end || is_count(scan);
}
