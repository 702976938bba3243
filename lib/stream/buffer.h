/* The text that a reader has been given and has not read yet, and where in the whole text it lies.
 * Parsers count no lines: the buffer does, in bulk, up to each place that it is asked for. */
#ifndef STREAM_BUFFER_H
#define STREAM_BUFFER_H

#include "notation/wording.h"

/* A parser sees at most this much at once. */
enum { LONGEST_ITEM = 2 * LONGEST_PART };

typedef struct known_place {
    size_t index; /* in the buffer */
    text_place place;
} known_place;

typedef struct text_buffer {
    uint64_t offset;     /* of its first byte in the text */
    known_place counted; /* not past the item that is being read */
    known_place seam;    /* just after a fold, if that lies past `counted` */
    size_t size;
    char bytes[4 * LONGEST_ITEM];
} text_buffer;

text_place hanoi_buffer_place(const text_buffer *buffer, const char *at);

/* The same, and no earlier place will be asked for, so no byte is counted over and over. */
text_place hanoi_buffer_count_to(text_buffer *buffer, const char *at);

/* Moves that stand in a buffer, one every `stride` bytes from `at`. */
typedef struct move_batch {
    const hanoi_move *moves;
    size_t count;
    text_buffer *buffer;
    const char *at;
    size_t stride;
    text_place place; /* for a single move that is in no buffer; line 0 if it is from no text */
} move_batch;

/* Where one of them starts. */
text_place hanoi_batch_place(const move_batch *batch, size_t index);

/* Drops all before `at`. */
void hanoi_buffer_drop(text_buffer *buffer, const char *at);

/* Comments and spaces may have any length, even inside an item or in what is read ahead to decide
 * on one. So when the item at the cursor does not end within LONGEST_ITEM, this cuts the longest
 * stretch of them short, by moving the cursor and the text after it up:
 *
 *     [1, # a long comment ... # and another\n 0, 2]
 *                                      [1, #\n 0, 2]
 *
 * Returns false if there is no such stretch. */
bool hanoi_buffer_fold(text_buffer *buffer, bool has_comments, scanner *scan);

#endif
