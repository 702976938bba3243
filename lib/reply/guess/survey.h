/* What the numbers are like that stand in one place beside the chosen moves. A letter counts as a
 * number: "a" is 1. */
#ifndef REPLY_GUESS_SURVEY_H
#define REPLY_GUESS_SURVEY_H

#include "reply/guess/choice.h"

/* For "3. Move disk 1 from A to C (2)": the 1 both times, and then the 2. */
typedef enum disk_place {
    AFTER_NOUN,     /* after a word for a disk, before the pegs */
    BEFORE_PEGS,    /* the last number before them */
    AFTER_FIRST_PEG /* the first number after it that is not the second peg */
} disk_place;

/* A move's three fields in the order of the text, and the two joints between them. */
typedef struct move_layout {
    size_t disk; /* which of the fields it is */
    joint between[2];
    uint64_t key; /* a hash of those; 0 if a joint is too long */
} move_layout;

typedef struct numbered_move {
    uint64_t number;
    unsigned from, to;
} numbered_move;

enum { OPENING_MOVES = 16 };

typedef struct survey {
    size_t moves; /* that have a number there */
    move_layout first;
    span noun, name;                      /* of the first */
    numbered_move opening[OPENING_MOVES]; /* the first few */

    bool is_varied;      /* another has another layout */
    bool has_holes;      /* a move among the others has no number there */
    size_t bare_at_end;  /* the moves after the last that has one */
    bool is_numbering;   /* a reader would pass over it, as in "Move 2:" */
    bool follows_number; /* another stands before it on its line */

    /* How many are of each kind. */
    size_t named; /* by a word for a disk */
    size_t letters, zeros, ones, huge;
    size_t counts;                 /* after the pegs, and before a word: "C, which has 2 now" */
    size_t rises, falls, steps;    /* from one move to the next; a step is a rise by 1 */
    size_t on_greater, on_smaller; /* the number that it lands on, where that is known */

    uint64_t last, greatest;
    uint64_t top[HANOI_MAX_PEGS]; /* what the last move put there, if none has left since; plus 1 */
} survey;

void hanoi_survey_place(const chosen_moves *moves, disk_place place, survey *all);

#endif
