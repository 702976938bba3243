/* Where an answer may start among runs of moves, and which moves are banners. Each place that is
 * left gets a reading (readings.h), and the puzzle chooses among those.
 *
 * Some rules need a look at the next move, so each is held back until that has come. The rules
 * thus see three moves: the last that was handed on, the held one, and the next.
 */
#ifndef REPLY_CHOOSE_STARTS_H
#define REPLY_CHOOSE_STARTS_H

#include "reply/choose/readings.h"

/* A move, or a botched one, and what stands before it. */
typedef struct marked_move {
    text_mark mark; /* without its tail */
    text_gap gap;
    bool follows_banner;
    bool heads_list; /* its gap does not tie it to the move before; known once it is handed on */
    bool is_all_in_tags; /* an <answer> holds just this move */
} marked_move;

/* All zero at the start of a text. */
typedef struct start_filter {
    marked_move last, held;
    bool is_holding;
    hanoi_error error;  /* of the held move's fault */
    uint64_t varied_at; /* how many moves had come when a line last started unlike the one before */
} start_filter;

/* Takes the mark of a move. */
void hanoi_starts_hold(start_filter *starts, reading_list *list, const text_mark *mark);

/* Hands on what is held, because no marked move comes next. */
void hanoi_starts_release(start_filter *starts, reading_list *list);

/* The same, at the end of a tagged answer. */
void hanoi_starts_close_tag(start_filter *starts, reading_list *list);

#endif
