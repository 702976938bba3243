/* The tags with which language models frame their thinking and their answer. They are looked for
 * before all else, so that no comment or {skip} can hide one. */
#ifndef REPLY_TAGS_H
#define REPLY_TAGS_H

#include "syntax/allowances.h"

typedef enum tag_kind { THINK, END_THINK, OPEN_ANSWER, END_ANSWER, NO_TAG } tag_kind;

typedef struct text_tag {
    tag_kind kind;
    const char *at, *end;
} text_tag;

/* The first tag of the kinds `wanted`, which are bits. If there is none, it is placed at the end
 * or, while `more_to_come`, where one may have been cut in two. */
static inline text_tag next_tag(const char *at, const char *end, unsigned wanted, bool more_to_come)
{
    static const char *const texts[] = {"<think>", "</think>", "<answer>", "</answer>"};
    for (; wanted && at < end && (at = (const char *)memchr(at, '<', (size_t)(end - at))); at++) {
        scanner scan = {at, end, false};
        for (int kind = THINK; kind < NO_TAG; kind++)
            if (wanted >> kind & 1 && take(&scan, texts[kind]))
                return (text_tag){(tag_kind)kind, at, scan.at};
        if (scan.starved && more_to_come)
            return (text_tag){NO_TAG, at, at};
    }
    return (text_tag){NO_TAG, end, end};
}

/* Whether what stands between "<answer>" and "</answer>", which is no move, is no answer either:
 * nothing, or a count, as "7 moves" is. After other words on its line, an ellipsis or "and" is just
 * a way to speak of the tags. */
static inline bool is_mere_mention(span content, bool is_mid_line)
{
    scanner scan = scan_span(content);
    size_t numbers = 0;
    size_t words = 0;
    take_spaces(&scan, true);
    if (is_mid_line && (take(&scan, "and") || take_ellipsis(&scan)))
        take_spaces(&scan, true);
    for (scanner rest = scan; rest.at < rest.end; take_word_or_byte(&rest)) {
        numbers += is_digit(*rest.at);
        words += is_letter(*rest.at);
    }
    return scan.at == scan.end || (numbers == 1 && words <= 1);
}

#endif
