/* Guessing which number on a move's line is its disk. */
#ifndef GUESS_DISK_H
#define GUESS_DISK_H

#include "guess/sighting.h"

/* The moves that a notation is wanted for, and what to call their first and second peg. */
typedef struct chosen_moves {
    const label_list *labels;
    scanner text;
    uint64_t key;   /* of their shape */
    unsigned words; /* that each has before it */
    const char *field[2];
} chosen_moves;

/* If the moves number their disks from the smallest, by 0 or 1, prints them from their first field
 * to their last, as in "{disk} from {from} to {to}". Otherwise it prints nothing, and returns
 * false. */
bool hanoi_print_with_disk(const chosen_moves *moves, printer *out);

#endif
