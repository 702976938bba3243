/* Reading a stream in which the moves stand among other text.
 *
 *     reply_reader.c   blanks out escapes, and cuts the text into sections at its tags
 *     report.c         turns what the finder makes of each item into marks, moves and faults
 */
#ifndef REPLY_FIND_REPLY_READER_H
#define REPLY_FIND_REPLY_READER_H

#include "reply/find/finder.h"
#include "reply/find/tail.h"
#include "stream/stream.h"

#include <hanoi/notation.h>

typedef struct reply_reader {
    text_stream *stream;
    text_finder finder;
    mark_fn *mark; /* with the context of the stream's listener; NULL in a plain reader */
    unsigned tags; /* the set of those that count */
    bool blanks_escapes;

    finder_state state;
    text_place thinking; /* of a "<think>" that is still open; otherwise its line is 0 */
    uint64_t last_line;  /* where the last marked move ended */
    mark_kind list_kind; /* of the list that is being read */
    text_tail tail;
} reply_reader;

/* The reader must be zero, and the stream must have its grammar, which is that of `notation`. A
 * plain reader has 0 `pegs` and no `mark`. */
void hanoi_reply_init(reply_reader *reader, text_stream *stream, const hanoi_notation *notation,
                      find_mode mode, unsigned pegs, mark_fn *mark);

/* Reads what is in the buffer, as far as it can. */
void hanoi_reply_read(reply_reader *reader);

/* Finds the faults that show only at the end. */
void hanoi_reply_end(reply_reader *reader);

/* Reads some clean moves, or else one item. Returns false if that needs more text, which it never
 * does if the scanner's text `is_complete`. */
bool hanoi_report_next(reply_reader *reader, bool is_complete, scanner *scan);

/* Fills in that the mark stands at `at`, and what stands before it, and hands it on. */
void hanoi_report_mark(reply_reader *reader, text_mark mark, const char *at);

#endif
