/* Going through a text for all that could be a move: two labels on a line, with a joint between. */
#ifndef REPLY_GUESS_SIGHTING_H
#define REPLY_GUESS_SIGHTING_H

#include "reply/guess/joint.h"

/* What the moves of one wording have in common. */
typedef struct move_shape {
    joint between;
    char comment[3]; /* the "#" or "//" that would hide it from a reader */
    bool is_row;     /* a number and the same joint come first, as in "2 1 3" */
    char closer;     /* the bracket or bar that ends such a row, or 0 */
    char opener;     /* the matching bracket, if it stands just before that number; or 0 */
    bool is_listed;  /* the row is part of a whole list of triples */
    uint64_t key;    /* a hash of all these */
} move_shape;

typedef struct sighting {
    scanner line;
    const char *numbering_end; /* of the "3." or "Step 3:" that starts the line */
    span label[2];
    int peg[2];
    int peg_before, peg_after; /* of the labels next to those on the line, or -1 */
    move_shape shape;

    /* The last of each kind before it on its line. Their `at` is NULL if there is none. */
    span number;
    span noun; /* a word for a disk */
    span name; /* the number or letter that follows such a word: "disk 2", "ring #a" */

    const char *first_number; /* of the line, if it stands before the sighting */
    char before_number;       /* the last sign before `number` */
    bool is_entry;            /* it is a triple after "[[", even if that list is not whole */
    bool is_outline;          /* the noun is a plural, as in "Move 2 disks from A to B" */
    bool follows_from;        /* that word stands after the label before it */
} sighting;

typedef enum bracket_kind {
    OTHER_BRACKETS,
    PRINTED_STATE,
    LIST_OF_TRIPLES,
    BROKEN_LIST
} bracket_kind;

/* Set the first two, and leave the rest zero. */
typedef struct sighting_cursor {
    const label_list *labels;
    scanner text;
    scanner rest_of_line;
    size_t lines; /* that were not blank, so far */

    span passed;        /* the last word, which is noted only when the next is looked at */
    unsigned last_kind; /* of the word before that */
    char last_sign;     /* the byte before it, but for blanks and emphasis */
    bool is_name_due;   /* there has been no other word since the noun */

    /* The last thing in brackets that was looked through. */
    const char *brackets_end;
    bracket_kind brackets;

    sighting seen;
} sighting_cursor;

/* Sets `seen` to the next one, or returns false. The second label of one may be the first of the
 * next. */
bool hanoi_next_sighting(sighting_cursor *cursor);

/* Whether it is a triple of falling numbers, and so may be the disks on a peg: "[3, 2, 1]". */
bool hanoi_may_be_stack(const sighting *seen);

/* The first number from `at` to the end of the line, if it is near. */
span hanoi_next_number(const char *at, scanner line);

#endif
