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

#include "referee/attempt.h"
#include "reply/choose/gap.h"

/* Seldom are more than three legal at once. */
enum { MOST_READINGS = 32 };

/* Where a reading starts. */
typedef struct reading_start {
    uint64_t line;          /* 0 if no move was found */
    gap_shape gap;          /* the gap above it; all zero if its shape tells nothing */
    bool follows_lone_move; /* the move above that gap is a list by itself */
} reading_start;

typedef struct reading {
    game_attempt attempt;
    reading_start start;
    uint64_t moves_before; /* it, in the text */
    bool gap_came_before;  /* the reading before it started after a gap of the same shape */
    bool gap_came_again;   /* it has crossed a gap of that shape, among its own moves */
} reading;

enum { STORED_READINGS = MOST_READINGS + 2 };

/* The readings stay where they are in `store`. The pointers to them change places. */
typedef struct reading_list {
    const game_setup *setup;
    uint64_t moves;         /* that have been read */
    uint64_t dropped_since; /* those of them that came after the newest reading, and are not its */
    uint64_t draft_end;     /* those up to the end of the last draft that reached the goal */

    reading *open[MOST_READINGS]; /* the first `count` have come this far, the oldest first */
    size_t count;
    reading *blamed; /* of those that have failed, the one to blame so far, if `has_blamed` */
    bool has_blamed;
    reading *shelved;     /* see hanoi_readings_shelve() */
    uint64_t shelved_end; /* the moves up to its end */
    reading store[STORED_READINGS];
} reading_list;

void hanoi_readings_init(reading_list *list, const game_setup *setup);

/* Forgets all moves. One reading is left, which has none. */
void hanoi_readings_forget(reading_list *list);

/* These two start a reading: in place of all others, or beside them. */
void hanoi_readings_restart(reading_list *list, uint64_t line);
void hanoi_readings_branch(reading_list *list, reading_start start);

/* The readings go on across a gap. */
void hanoi_readings_cross_gap(reading_list *list, gap_shape gap);

/* These two go to every reading. */
void hanoi_readings_play(reading_list *list, const move_batch *batch);
void hanoi_readings_spoil(reading_list *list, hanoi_status fault, const hanoi_error *error);

/* Counts a botched move, which has spoilt them. */
static inline void count_botched_move(reading_list *list)
{
    list->moves++;
}

/* Counts moves that go to no reading. */
static inline void drop_moves(reading_list *list, uint64_t moves)
{
    list->moves += moves;
    list->dropped_since += moves;
}

/* Where there is one reading, the first keeps it safe from the restart that must follow. The second
 * brings it back, and drops the moves that have come since. */
void hanoi_readings_shelve(reading_list *list);
void hanoi_readings_unshelve(reading_list *list);

/* The last that is at the goal, or NULL. */
const reading *hanoi_readings_at_goal(const reading_list *list);

/* The one to judge, if the text ends here. */
const reading *hanoi_readings_choose(const reading_list *list);

#endif
