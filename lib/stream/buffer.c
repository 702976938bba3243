#include "stream/buffer.h"
#include "syntax/numbering.h"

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
    if (!batch->buffer)
        return batch->place;
    hanoi_buffer_count_to(batch->buffer, batch->at);
    return hanoi_buffer_place(batch->buffer, batch->at + index * batch->stride);
}

void hanoi_buffer_drop(text_buffer *buffer, const char *at)
{
    hanoi_buffer_count_to(buffer, at);
    size_t dropped = buffer->counted.index;
    buffer->counted.index = 0;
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

/* The cursor is just after an opener. Takes that comment, and any on the next lines. */
static void take_comments(scanner *scan)
{
    const char *end;
    do {
        take_rest_of_line(scan);
        end = scan->at;
        take_spaces(scan, true);
    } while (take_sure_opener(scan));
    scan->at = end;
}

/* Takes a byte, or a stretch of comments or spaces. Returns what of it can go: all but the first
 * opener, line end or space. */
static span take_filler(bool has_comments, scanner *scan)
{
    const char *spare;
    if (has_comments && take_sure_opener(scan)) {
        spare = scan->at;
        take_comments(scan);
    } else if (take_space(scan)) {
        spare = scan->at;
        take_spaces(scan, false);
    } else {
        bool ends_line = is_line_end(*scan->at);
        spare = ++scan->at;
        if (ends_line)
            take_spaces(scan, true);
    }
    return span_between(spare, scan->at);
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
    size_t seam = (size_t)(cut.at - buffer->bytes) + cut.size;
    if (seam > buffer->seam.index)
        buffer->seam = (known_place){seam, hanoi_buffer_place(buffer, buffer->bytes + seam)};
    buffer->counted.index += cut.size;
    memmove(buffer->bytes + buffer->counted.index, scan->at, (size_t)(cut.at - scan->at));
    scan->at += cut.size;
    return true;
}
