/* A *gap* is the text between two moves. Its *lead* is the part on the line of the second:
 *
 *     1. a -> b (small)
 *        =    |    |            a line of a picture
 *     ### Step 2                the line above, which is a heading
 *     Then: a -> c              the lead is "Then: "
 */
#ifndef REPLY_CHOOSE_GAP_H
#define REPLY_CHOOSE_GAP_H

#include "reply/marks.h"

enum { LONGEST_LEAD = 256 };

/* The number that starts a line, after any signs and "step" or "move": "3.", "| 3 |", "Step 3". */
typedef struct step_number {
    bool is_given;
    uint64_t value;
} step_number;

/* What is the same from move to move in an answer with a regular layout. */
typedef struct gap_shape {
    uint64_t height;        /* its line ends */
    uint64_t picture_lines; /* its whole lines that hold signs, but no word */
} gap_shape;

typedef struct text_gap {
    gap_shape shape;
    bool has_own_line;        /* of text, between the lines of the two moves */
    bool ends_with_colon;     /* but for blanks and emphasis */
    step_number heading_step; /* of the line above */

    /* Moves that share a line have the lead of the first. */
    step_number step;
    size_t lead_size;
    char lead[LONGEST_LEAD];
} text_gap;

/* Turns the gap before the last move into that before the move of `mark`. */
void hanoi_gap_read(text_gap *gap, const text_mark *mark);

/* Whether they are as high, where pictures may differ in height: those grow with the stacks. */
bool hanoi_shapes_are_alike(gap_shape a, gap_shape b);

/* Whether their leads start alike, or the first word of one stands in the other, as that of
 * "Put 2:" does in "Disks? Put 1:". */
bool hanoi_leads_are_alike(const text_gap *a, const text_gap *b);

/* Whether its lead has words, and no step number. */
bool hanoi_lead_is_worded(const text_gap *gap);

#endif
