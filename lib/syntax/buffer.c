#include "syntax/buffer.h"
#include "syntax/allowances.h"

/* Each fold has the item read again, so it must gain enough to keep the time linear. It also
 * spares the end of what was seen, where a token may have been cut in two. */
enum { LEAST_FOLD = 256, SPARED = 1024 };

text_place hanoi_buffer_place(const text_buffer *buffer, const char *at)
{
    size_t index = (size_t)(at - buffer->bytes);
    bool is_past_seam = buffer->seam.index > buffer->counted.index && index >= buffer->seam.index;
    const known_place *known = is_past_seam ? &buffer->seam : &buffer->counted;
    return hanoi_place_after(known->place, buffer->bytes + known->index, index - known->index);
}

text_place hanoi_buffer_count_to(text_buffer *buffer, const char *at)
{
    text_place place = hanoi_buffer_place(buffer, at);
    buffer->counted = (known_place){(size_t)(at - buffer->bytes), place};
    return place;
}

text_place hanoi_batch_place(const move_batch *batch, size_t index)
{
    hanoi_buffer_count_to(batch->buffer, batch->at);
    return hanoi_buffer_place(batch->buffer, batch->at + index * batch->stride);
}

span hanoi_buffer_tail(text_buffer *buffer, const char *at)
{
    size_t added = (size_t)(at - buffer->bytes) - buffer->tail_end;
    added = added < LONGEST_TAIL ? added : (size_t)LONGEST_TAIL;
    size_t room = LONGEST_TAIL - added;
    size_t kept = buffer->tail_size < room ? buffer->tail_size : room;
    memmove(buffer->tail, buffer->tail + buffer->tail_size - kept, kept);
    memcpy(buffer->tail + kept, at - added, added);
    buffer->tail_size = kept + added;
    buffer->tail_end = (size_t)(at - buffer->bytes);
    return (span){buffer->tail, buffer->tail_size};
}

void hanoi_buffer_drop(text_buffer *buffer, const char *at)
{
    hanoi_buffer_count_to(buffer, at);
    hanoi_buffer_tail(buffer, at);
    size_t dropped = buffer->counted.index;
    buffer->counted.index = buffer->tail_end = 0;
    buffer->seam.index = buffer->seam.index > dropped ? buffer->seam.index - dropped : 0;
    buffer->offset += dropped;
    buffer->size -= dropped;
    memmove(buffer->bytes, at, buffer->size);
}

/* A comment's opener, unless it may number a move. */
static bool take_sure_opener(scanner *scan)
{
    const char *start = scan->at;
    return keep_if(!take_step_heading(scan), scan, start) && take_comment_opener(scan);
}

/* Takes a byte, or a stretch of comments or spaces. Returns what of it can go: all but the first
 * opener, line end or space. */
static span take_filler(bool has_comments, scanner *scan)
{
    bool in_comment = has_comments && take_sure_opener(scan);
    int first = in_comment ? 0 : (unsigned char)*scan->at++;
    const char *start = scan->at;
    if (first == ' ' || first == '\t' || is_line_end(first))
        take_spaces(scan, is_line_end(first));
    const char *end = scan->at;
    for (; in_comment; in_comment = take_sure_opener(scan)) {
        take_rest_of_line(scan);
        end = scan->at;
        take_spaces(scan, true);
    }
    scan->at = end;
    return (span){start, (size_t)(end - start)};
}

bool hanoi_buffer_fold(text_buffer *buffer, bool has_comments, scanner *scan)
{
    span cut = {scan->at, 0};
    for (scanner item = {scan->at, scan->at + LONGEST_ITEM - SPARED, false}; item.at < item.end;) {
        span filler = take_filler(has_comments, &item);
        cut = filler.size > cut.size ? filler : cut;
    }
    if (cut.size < LEAST_FOLD)
        return false;

    hanoi_buffer_count_to(buffer, scan->at);
    hanoi_buffer_tail(buffer, scan->at);
    size_t seam = (size_t)(cut.at - buffer->bytes) + cut.size;
    if (seam > buffer->seam.index)
        buffer->seam = (known_place){seam, hanoi_buffer_place(buffer, buffer->bytes + seam)};
    buffer->tail_end = buffer->counted.index += cut.size;
    memmove(buffer->bytes + buffer->counted.index, scan->at, (size_t)(cut.at - scan->at));
    scan->at += cut.size;
    return true;
}
