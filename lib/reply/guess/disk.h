/* Which number beside the chosen moves is the disk, and how the disks are counted.
 *
 * A number after a word for a disk always is, and so is the first of a triple in a list. Any other
 * is if it varies and is no counter. Whether the numbers look right never matters, since they look
 * odd just when they are wrong. For the seven moves of three disks:
 *
 *     1 2 1 3 1 2 1     {disk}
 *     0 1 0 2 0 1 0     {disk0}          zeros are common
 *     3 2 3 1 3 2 3     {disk:3 2 1}     most moves put a number on a smaller one
 *     1 3 1 5 1 3 1     {disk}           and so judged wrong
 *     1 2 3 4 5 6 7     none             a counter, unless a word names it
 *     1 1 1 1 1 1 1     none             it never varies, unless a word names it
 */
#ifndef REPLY_GUESS_DISK_H
#define REPLY_GUESS_DISK_H

#include "reply/guess/survey.h"

enum { LETTERS = 26 };

typedef struct disk_guess {
    bool has_disks; /* the rest is set only then */
    disk_place place;
    survey numbers;
    unsigned least;   /* the least number: 0 or 1 */
    unsigned count;   /* how many there are to name */
    bool is_reversed; /* they count from the largest disk */
} disk_guess;

/* A `start` with no disks stands for a puzzle that is not known. It fails if the moves have disks,
 * but no one notation would check them all. */
guess_fault hanoi_guess_disks(const chosen_moves *moves, const hanoi_state *start,
                              disk_guess *guess);

#endif
