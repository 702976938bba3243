/* Counting the sightings of a text, by their shape. */
#ifndef REPLY_GUESS_TALLY_H
#define REPLY_GUESS_TALLY_H

#include "reply/guess/sighting.h"

/* So many moves make an answer. Fewer may be a banner, or a move that is quoted. */
enum { FEW_MOVES = 3 };

typedef struct tally {
    move_shape shape;
    bool has_digits;        /* for labels */
    const char *first;      /* where it was first seen */
    span latest[FEW_MOVES]; /* from label to label, the last first */
    uint64_t arc_bits;      /* bit 8 * from + to; past eight pegs, arcs share their bits */
    size_t arcs, moves, lines;

    /* How many of the moves are of each kind. */
    size_t idle;                      /* it stays on its peg, as when a disk is taken for a peg */
    size_t rising, to_next;           /* it leads to a later peg; to the very next */
    size_t at_first, at_last;         /* it leaves or reaches the first peg; the last */
    size_t alone;                     /* no other label is near */
    size_t spare_before, spare_after; /* a third peg is */
    size_t entries; /* of a list, but for those that stay on their peg or may be stacks */
    size_t after_from, outlines, with_noun;
    span noun; /* of one of those last */
} tally;

enum { MOST_TALLIES = 128 };

typedef struct tally_sheet {
    size_t lines; /* of the text, but for blank ones */
    size_t count;
    tally of[MOST_TALLIES];
} tally_sheet;

void hanoi_tally_text(const label_list *labels, scanner text, tally_sheet *sheet);

static inline const char *last_seen(const tally *entry)
{
    return entry->latest[0].at;
}

/* Whether its last three sightings sum up the recursion, in a sentence: "the small tower goes from
 * A to B, the base from A to C, and then the tower from B to C". */
bool hanoi_ends_with_summary(const tally *entry);

/* Whether its sightings mostly change peg, and are not the parts of printed states. */
bool hanoi_may_be_moves(const tally *entry);

#endif
