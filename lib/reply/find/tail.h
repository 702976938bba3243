/* The end of the text since the last marked move or tag. It stays in the stream's buffer for as
 * long as it can, and is copied only when that is about to lose it. */
#ifndef REPLY_FIND_TAIL_H
#define REPLY_FIND_TAIL_H

#include "reply/marks.h"

typedef struct text_tail {
    const char *from; /* in the buffer: where the part starts that has not been copied */
    size_t copied;
    char bytes[2 * LONGEST_TAIL]; /* with room to spare, so that it is seldom moved up */
} text_tail;

static inline void restart_tail(text_tail *tail, const char *at)
{
    tail->from = at;
    tail->copied = 0;
}

static inline span last_bytes(span text)
{
    return text.size > LONGEST_TAIL ? (span){end_of_span(text) - LONGEST_TAIL, LONGEST_TAIL} : text;
}

static inline void copy_tail(text_tail *tail, const char *at)
{
    span added = last_bytes(span_between(tail->from, at));
    if (tail->copied + added.size > sizeof tail->bytes) {
        size_t kept = LONGEST_TAIL - added.size;
        memmove(tail->bytes, tail->bytes + tail->copied - kept, kept);
        tail->copied = kept;
    }
    memcpy(tail->bytes + tail->copied, added.at, added.size);
    tail->copied += added.size;
    tail->from = at;
}

static inline span tail_before(text_tail *tail, const char *at)
{
    if (tail->copied == 0)
        return last_bytes(span_between(tail->from, at));
    copy_tail(tail, at);
    return last_bytes((span){tail->bytes, tail->copied});
}

#endif
