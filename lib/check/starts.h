/* Where an answer may start. This is the one place that decides it.
 *
 * The reader reports each run of moves, with the text that parts it from the last. A draft ends
 * with something new, such as "No, again". So text that also parts the answer's own moves starts
 * no new answer, and a first move that is illegal cannot pass for a draft:
 *
 *     B to C     Now: [[3, 2, 1], [], []]        not a draft, since "Now: ..." comes again
 *     A to C     Now: [[3, 2], [], [1]]
 *     A to B     Now: [[3], [2], [1]]
 *
 * Mostly the text comes again after the very next move. So that move is held back until this shows,
 * and the two runs are then handed to the readings as one. Otherwise a reading starts, and is
 * struck out if the text comes again later.
 *
 * Two things need nothing new after them, since they are no slip of the answer's own. One is a run
 * of several moves, with no text between them or with another. The other is a banner, such as
 * "Solving from A to C", above moves whose lines start with other text than its own.
 */
#ifndef CHECK_STARTS_H
#define CHECK_STARTS_H

#include "check/readings.h"

/* What is known of the latest run. All zero before the first. */
typedef struct start_filter {
    parting before;
    text_place place;
    hanoi_move first;
    uint64_t length;    /* its moves, and one more for a fault */
    bool follows_moves; /* so `before` parts two moves, and is not just the start of the text */
    bool repeats;       /* the lone move before it had the same text before it */
    bool is_doubtful;   /* it is no start if `before` comes again */
    bool is_held;       /* the readings have not heard of it yet */
} start_filter;

/* These three follow what a reader's listener is told, and hand it on to the readings. The second
 * returns whether the newest reading is still legal. `reader` is NULL if there is no text. */
void hanoi_starts_pause(start_filter *run, reading_list *list, pause_kind kind, text_place place,
                        const parting *before);
bool hanoi_starts_play(start_filter *run, reading_list *list, const hanoi_move *moves, size_t count,
                       hanoi_reader *reader);
void hanoi_starts_spoil(start_filter *run, reading_list *list, hanoi_status fault,
                        const hanoi_error *error);

/* Hands on what is held, at the end of the text. */
void hanoi_starts_finish(start_filter *run, reading_list *list);

#endif
