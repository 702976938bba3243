/* The *lead* of a move is what stands before it on its line. */
#ifndef REPLY_CHOOSE_LEAD_H
#define REPLY_CHOOSE_LEAD_H

#include "reply/marks.h"

enum { NO_STEP = 0, STEP_1 = 2 };

typedef struct line_lead {
    /* One more than the number that starts it, as in "3.", "| 3 |" or "**Step 3:**", so that step 0
     * is a step too; and the same for a heading on the line above. */
    uint64_t step, heading_step;
    bool follows_colon;      /* the text before the move ends with one */
    bool follows_other_line; /* of text, since the line of the last move */
    size_t size;
    char text[LONGEST_TAIL];
} line_lead;

/* `tail` is the text before the move. Where that has no line end, and `starts_line` is false, the
 * move shares the line of the last one, whose lead must be in `lead`. */
void hanoi_lead_read(line_lead *lead, span tail, bool starts_line);

/* Whether they start alike, or the first word of one stands in the other, as that of "Put 2:" does
 * in "Disks? Put 1:". */
bool hanoi_leads_are_alike(const line_lead *a, const line_lead *b);

/* Whether it has words, and no step number. */
bool hanoi_lead_is_worded(const line_lead *lead);

#endif
