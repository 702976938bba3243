/* The gates that the rules have, the spots at each, and which gates are alike. The words are
 * explained in by_gates.h.
 *
 * A gate leaves two pegs free, so the small disks lie on the other two. It has two *sides*, by
 * which of those holds the largest small disk. Gate g has the sides 2g and 2g + 1. The number of a
 * spot is its side, and then one bit for each smaller disk: whether it lies apart from the one
 * before. Here is one of four small disks, at gate 0, which is between a and b:
 *
 *                                   disk 4 is on c, not on d        side 0
 *                  =3=    1         disk 3 lies with disk 4         0
 *                 ==4==  =2=        disk 2 lies apart from disk 3   1
 *     ---   ---   -----  ---        disk 1 lies with disk 2         0
 *      a     b      c     d                                         spot 0 010, which is 2
 *
 * Only the side names a peg. So when the pegs are renamed, the rest of the number stays the same.
 */
#ifndef SEARCH_GATES_SPOTS_H
#define SEARCH_GATES_SPOTS_H

#include "puzzle/rules.h"
#include "search/budget.h"

enum { MAX_GATES = 6, MAX_SIDES = 2 * MAX_GATES };

/* Where some disks lie, as a number: two bits for the peg of each, with the smallest disk lowest.
 */
typedef uint64_t placement;

/* A renaming of the pegs that keeps the arcs, perhaps with time reversed. It turns a question about
 * one side into a question about another, which has the same answer. */
typedef struct symmetry {
    uint8_t direction, side;  /* of that other question */
    uint8_t sides[MAX_SIDES]; /* what the renaming makes of every side */
} symmetry;

typedef struct gate_layout {
    const hanoi_rules *rules;
    unsigned sides;
    uint8_t free_peg[MAX_SIDES]; /* of a gate, at its two sides */
    uint8_t held_peg[MAX_SIDES]; /* the one that holds the largest small disk */
    /* By direction and side: the symmetry that leads to the first of all those that are alike. */
    symmetry to_first[2][MAX_SIDES];
} gate_layout;

/* The spots at a side: 2^(small - 1). With no small disks there is one. */
static inline unsigned side_size(unsigned small)
{
    return ((1U << small) + 1) / 2;
}

static inline unsigned gate_of(unsigned spot, unsigned small)
{
    return spot / side_size(small) / 2;
}

/* Going backward in time, every arc is turned round. */
static inline bool allows(const gate_layout *layout, unsigned direction, unsigned from, unsigned to)
{
    return direction == FORWARD ? has_arc(layout->rules, from, to)
                                : has_arc(layout->rules, to, from);
}

void hanoi_layout_init(gate_layout *layout, const hanoi_rules *rules);
placement hanoi_spot_placement(const gate_layout *layout, unsigned small, unsigned spot);

#endif
