/* Which of the moves in a reply are its answer. The chooser hears of the moves, faults and marks
 * that are found, and hands them on to the readings. Three sets of rules stand in between:
 *
 *     for tags      once an answer has stood in tags, only other tags hold another     chooser.c
 *     for lists     the last counts, unless it is quoted from the one before           chooser.c
 *     for runs      where an answer may start, and what is a banner                    starts.c
 */
#ifndef REPLY_CHOOSE_CHOOSER_H
#define REPLY_CHOOSE_CHOOSER_H

#include "reply/choose/starts.h"
#include "reply/tags.h"

/* An "<answer>" that has not closed. */
typedef struct open_tag {
    text_place place; /* its line is 0 if there is none */
    tag_setting setting;
    bool has_moves;    /* or botched ones */
    bool is_spoken_of; /* if it never closes; known at the first mark after it */
} open_tag;

/* All zero at the start of a text, and after its thinking. */
typedef struct chooser_state {
    open_tag tag;
    bool has_tagged_answer;
    bool has_named_list; /* the answer so far follows "moves =" */
    bool has_rival;      /* that list is shelved, while a bare one after it is read */
    start_filter starts;
} chooser_state;

/* Its readings must be initialised, and the rest be zero. */
typedef struct answer_chooser {
    chooser_state state;
    reading_list readings;
} answer_chooser;

void hanoi_chooser_mark(answer_chooser *chooser, const text_mark *mark);

/* For moves and faults that have no mark. */
void hanoi_chooser_play(answer_chooser *chooser, const move_batch *batch);
void hanoi_chooser_spoil(answer_chooser *chooser, hanoi_status fault, const hanoi_error *error);

/* After END_OF_REPLY. `passed_over` gets the number of moves that are not the answer's. */
const reading *hanoi_chooser_answer(const answer_chooser *chooser, uint64_t *passed_over);

#endif
