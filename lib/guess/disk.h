/* Guessing which number on a move's line is its disk, and how the disks are counted. */
#ifndef GUESS_DISK_H
#define GUESS_DISK_H

#include "guess/tally.h"

/* The moves that a notation is wanted for, and what to call their first and second peg. */
typedef struct chosen_moves {
    const label_list *labels;
    scanner text;
    const tally *joint;
    unsigned disks; /* of the puzzle, or 0 if that is unknown */
    const char *field[2];
} chosen_moves;

typedef enum disk_guess { NO_DISKS, DISKS_PRINTED, DISKS_UNREADABLE } disk_guess;

/* Prints the moves from their first field to their last, as in "{disk} from {from} to {to}", or
 * else nothing. Disks are unreadable if no one notation would check them all. */
disk_guess hanoi_print_with_disk(const chosen_moves *moves, printer *out);

#endif
