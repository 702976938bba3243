/* Which of the places where an answer may start (starts.h) is the answer's.
 *
 * People put states and remarks between their moves, and drafts before them. The text cannot tell
 * a pause from a new start, but the puzzle can: moves that are put together by accident are almost
 * never legal. So a *reading* starts at each such place, with a referee of its own. It goes on for
 * as long as it is legal and unfinished:
 *
 *     text        a->b   "No."   a->c a->b c->b   "Half way."   a->c b->a b->c a->c
 *     reading 1   ---------------------x
 *     reading 2                  -------------------------------------------------- at the goal
 *     reading 3                                                 -----x
 *
 * The last reading that is at the goal when the text ends is the answer. If there is none, the
 * answer is wrong, and all that remains is to pick the reading that shows its real fault.
 *
 * Where moves are never joined across other text, there is one reading.
 */
#ifndef REPLY_CHOOSE_READINGS_H
#define REPLY_CHOOSE_READINGS_H

#include "referee/referee.h"
#include "reply/marks.h"

/* Seldom are more than three legal at once. */
enum { MOST_READINGS = 32 };

typedef struct reading {
    game_referee referee;
    uint64_t line;        /* where it starts; 0 if moves were not looked for, or not found */
    uint64_t passed_over; /* the moves before it */
    uint64_t gap;         /* the height of the gap before it, or 0 if that does not matter */
    bool is_piece;        /* the gap before that, or one among its moves, is as high */
    bool is_doubtful;     /* it follows a lone move */
    bool is_struck_out;   /* it does, and a gap among its moves is as high; so it is no answer */
    hanoi_status text_fault;
    hanoi_error error; /* of that fault; or only the place, of the move that was refused */
} reading;

typedef struct reading_list {
    game_setup setup;
    /* The first `count` have come this far, the oldest first. The others are spare. */
    reading *open[MOST_READINGS];
    size_t count;
    const reading *failure; /* of those that have failed, the one to blame so far; or NULL */
    reading *aside;         /* where that one is kept */
    uint64_t moves;         /* that have been read */
    uint64_t draft_end; /* those up to the end of the last finished draft, which are not to blame */
    uint64_t dropped_since; /* those of them that came after the newest reading, and are not its */
    reading store[MOST_READINGS + 1];
} reading_list;

/* The list must be zero. Afterwards it has one reading. That uses store[0], and only branching and
 * setting aside bring the rest into use. */
void hanoi_readings_init(reading_list *list, const hanoi_state *init, const hanoi_state *goal);

static inline reading *newest_reading(const reading_list *list)
{
    return list->open[list->count - 1];
}

/* These two start a reading: in place of all others, or beside them. `gap` and `is_doubtful`
 * become its fields of those names. */
void hanoi_readings_restart(reading_list *list, uint64_t line);
void hanoi_readings_branch(reading_list *list, uint64_t line, uint64_t gap, bool is_doubtful);

/* The only reading and the one that is set aside change places. */
void hanoi_readings_swap_aside(reading_list *list);

/* The readings go on across a gap of this height. */
void hanoi_readings_cross_gap(reading_list *list, uint64_t height);

/* Returns whether the newest reading is still legal. An illegal move gets its place from the batch
 * or, if that has no text, is at `place`. */
bool hanoi_readings_play(reading_list *list, const move_batch *batch, text_place place);

void hanoi_readings_spoil(reading_list *list, hanoi_status fault, const hanoi_error *error);

/* The last that is at the goal, or NULL. */
const reading *hanoi_readings_at_goal(const reading_list *list);

/* The one to judge, if the text ends here. */
const reading *hanoi_readings_choose(const reading_list *list);

#endif
