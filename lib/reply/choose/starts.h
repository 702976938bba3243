/* Where an answer may start, and which moves belong to none. Each place that is left gets a reading
 * (readings.h), and the puzzle chooses among those.
 *
 * A *gap* is the text between two moves, and its *height* is the number of its line ends. An answer
 * may start after a gap that holds other text, but never inside one list of moves:
 *
 *     b -> c (a try)        1. b -> c         b -> c
 *     a -> b                Hmm.              Now [[2, 1], [], []]
 *     a -> c                2. a -> b         a -> b
 *                                             Now [[2], [1], []]
 *                                             a -> c
 *
 *     the lines adjoin      the steps rise    a lone move, and a gap as high as the answer's own
 *
 * Yet several moves on a line may start one after a colon, as in "Try 2: a -> b, a -> c".
 *
 * A *banner* is a line of its own that names the start and the goal and no disk, and starts unlike
 * the line of the move beside it: "Solving from a to c". An answer may start below one, and one
 * below the answer is dropped. So to place a move takes a look at the next, and each is held back
 * until that has come.
 */
#ifndef REPLY_CHOOSE_STARTS_H
#define REPLY_CHOOSE_STARTS_H

#include "reply/choose/lead.h"
#include "reply/choose/readings.h"

/* A move, or a botched one, and what stands before it. */
typedef struct text_entry {
    text_mark mark; /* without its tail */
    line_lead lead;
    bool heads_list; /* the text before it does not tie it to the move before */
    bool follows_banner;
} text_entry;

/* All zero at the start of a text. */
typedef struct start_filter {
    text_entry last, held;
    bool is_holding;    /* the readings have not heard of `held` */
    hanoi_error error;  /* of its fault */
    uint64_t varied_at; /* how many moves had come when a line last started unlike the one before */

    text_place open_tag; /* of an "<answer>" that has not closed; otherwise its line is 0 */
    bool tag_has_moves;  /* or botched ones */
    bool is_closed;      /* an answer has stood in tags, so only other tags can hold another */
    bool has_named_list; /* the answer so far follows "moves =" */
    bool has_rival;      /* and is set aside, while a bare list is read */
    uint64_t named_end;  /* how many moves had come when it ended */
} start_filter;

/* These hand on to the readings what a reader's listener is told. hanoi_starts_play() returns
 * whether the newest reading is still legal. */
void hanoi_starts_mark(start_filter *starts, reading_list *list, const text_mark *mark);
bool hanoi_starts_play(start_filter *starts, reading_list *list, const move_batch *batch);
void hanoi_starts_spoil(start_filter *starts, reading_list *list, hanoi_status fault,
                        const hanoi_error *error);

/* Hands on what is held, at the end of the text. */
void hanoi_starts_finish(start_filter *starts, reading_list *list);

#endif
