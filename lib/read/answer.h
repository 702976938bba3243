/* What a reader holds, and what reader.c asks of answer.c. */
#ifndef READ_ANSWER_H
#define READ_ANSWER_H

#include "read/reader.h"
#include "reply/find/find.h"
#include "reply/tags.h"

typedef struct stated_count {
    uint64_t value;
    text_place place; /* its line is 0 if none was stated */
} stated_count;

/* What is known of the answer, or of the latest list. The next one starts from zero. */
typedef struct answer_state {
    uint64_t moves;
    stated_count counts[2]; /* in `before` and in `after` */
    bool has_mark;          /* of a move */
} answer_state;

struct hanoi_reader {
    wording *words;
    text_grammar grammar;
    unsigned tags; /* the kinds that count, as bits */
    listener target;
    hanoi_visit_fn *visit; /* behind the listener, in a reader made by hanoi_reader_new() */
    void *user;

    finder_state finder;
    answer_state answer;
    uint64_t parts_in_a_row;
    text_place thinking; /* of a "<think>" that is still open; otherwise its line is 0 */
    uint64_t last_line;  /* where the last move ended */
    mark_kind list_kind; /* of the list that is being read */

    bool begun, finished;
    bool stopped;        /* at a fault that no later answer can mend, or at the answer's end */
    hanoi_status status; /* that fault */
    hanoi_error error;
    text_buffer buffer;
};

/* Reads some clean moves, or else one item. Returns false if that needs more text, which it never
 * does if the scanner's text `is_complete`. */
bool hanoi_read_on(hanoi_reader *reader, bool is_complete, scanner *scan);

void hanoi_read_tag(hanoi_reader *reader, text_tag tag);

/* Finds the faults that show only at the end. */
void hanoi_read_end(hanoi_reader *reader);

#endif
