/* Which runs of moves are the answer.
 *
 * People put states and remarks between their moves, and drafts before them. The text cannot tell
 * a pause from a new start, but the puzzle can: moves that are put together by accident are almost
 * never legal. So a *reading* starts at each run that starts.h hands on, with a referee of its own.
 * It goes on across other text for as long as it is legal and unfinished:
 *
 *     runs        a->b   "No."   a->c a->b c->b   "Half way."   a->c b->a b->c a->c
 *     reading 1   ---------------------x
 *     reading 2                  -------------------------------------------------- at the goal
 *     reading 3                                                 -----x
 *
 * A reading that is at the goal when the text ends is the answer. If there is none, the answer is
 * wrong, and all that remains is to pick the reading that shows its real fault.
 *
 * Where runs are never joined, as with lists or a text of moves alone, there is one reading.
 */
#ifndef CHECK_READINGS_H
#define CHECK_READINGS_H

#include "check/referee.h"
#include "read/reader.h"

/* Seldom are more than three legal at once. */
enum { MOST_READINGS = 32 };

typedef struct reading {
    game_referee referee;
    uint64_t line;        /* where it starts; 0 if moves were not looked for, or not found */
    uint64_t passed_over; /* the moves before it */
    uint64_t first_run, last_run; /* by their numbers */
    uint64_t first_run_length;    /* in moves, legal or not */
    parting before;               /* the text before it, if it `is_doubtful` */
    bool is_doubtful;
    bool is_struck_out; /* that text parts its own moves too, so it is no answer */
    hanoi_status text_fault;
    hanoi_error error; /* of that fault; or only the place, of the move that was refused */
} reading;

typedef struct reading_list {
    game_setup setup;
    /* The first `count` have come as far as the current run, and the oldest is first. The last of
     * them began with that run. The others are spare. */
    reading *open[MOST_READINGS];
    size_t count;
    const reading *failure; /* of those that have failed, the one to blame so far; or NULL */
    reading *aside;         /* where that one is kept */
    const reading *twin;    /* an older one that was back at the start when the current run began */
    uint64_t runs, moves;   /* that have been read */
    uint64_t draft_end;     /* the moves up to the end of the last draft that reached the goal */
    reading store[MOST_READINGS + 1];
} reading_list;

/* The list must be zero. Afterwards it has one reading, which uses store[0]. Only OTHER_TEXT brings
 * the rest of the store into use. */
void hanoi_readings_init(reading_list *list, const hanoi_state *init, const hanoi_state *goal);

static inline reading *newest_reading(const reading_list *list)
{
    return list->open[list->count - 1];
}

/* Returns whether the newest reading is still legal. An illegal move gets its place from `reader`
 * or, if that is NULL, is at `place`. */
bool hanoi_readings_play(reading_list *list, const hanoi_move *moves, size_t count,
                         hanoi_reader *reader, text_place place);

/* Starts a reading. It is doubtful if the text `before` it is given. */
void hanoi_readings_pause(reading_list *list, pause_kind kind, uint64_t line,
                          const parting *before);

/* Strikes out the doubtful readings that began after such a text, and would now go on across it. */
void hanoi_readings_strike_out(reading_list *list, const parting *text);

void hanoi_readings_spoil(reading_list *list, hanoi_status fault, const hanoi_error *error);

/* The one to judge, if the text ends here. */
const reading *hanoi_readings_choose(const reading_list *list);

#endif
