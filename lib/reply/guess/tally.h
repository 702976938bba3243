/* Which joint of a text is that of its moves.
 *
 * A solution uses most of the arcs, and always puts the same text between its two pegs. That text
 * is its *joint*. Banners, states and prose have joints too, but each with only an arc or two:
 *
 *     Goal: A => C                       joint "=>"        arcs AC
 *     Put disk 1 from rod A on rod C     joint "on rod"    arcs AC, and then AB, CB, BA, BC
 *
 * So every joint is tallied, and of those with enough arcs the one with the most moves wins.
 */
#ifndef REPLY_GUESS_TALLY_H
#define REPLY_GUESS_TALLY_H

#include "reply/guess/sighting.h"

typedef struct tally {
    move_shape shape;
    const char *first, *last; /* where it was seen */
    uint64_t arc_bits;        /* bit 8 * from + to; past eight pegs, arcs share their bits */
    size_t arcs, moves, lines;

    /* How many of the moves are of each kind. */
    size_t idle;                      /* it stays on its peg, as when a disk is taken for a peg */
    size_t rising, to_next;           /* it leads to a later peg; to the very next */
    size_t alone;                     /* no other label is near */
    size_t spare_before, spare_after; /* a third peg is */
    size_t after_from, outlines, with_noun;
    span noun; /* of one of those last */

    bool has_digits;   /* for labels */
    bool is_sure;      /* by its arcs */
    bool is_ambiguous; /* it wins, but does not account for its lines */
} tally;

/* Returns whether a joint of these labels beats `best`, which it then replaces. So many `arcs` tell
 * moves from prose. At first, `best` is all zero. */
bool hanoi_find_better_joint(const label_list *labels, scanner text, unsigned arcs, tally *best);

/* Whether the target comes first, as in "to C from A" and "C <- A". */
bool hanoi_is_reversed(const joint *between);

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
 * else nothing (disk.c). Disks are unreadable if no one notation would check them all. */
disk_guess hanoi_print_with_disk(const chosen_moves *moves, printer *out);

#endif
