/* The classic distance and hint, for all disks at once: a loop over them mispredicts a branch at
 * each.
 *
 * The loop gathers a state on a peg from the largest disk down. A disk that is not on its target
 * costs 2^(d-1) moves, and makes the third peg the target of the next. One that is leaves the
 * target alone. Either way the next target is -(target + peg) mod 3.
 *
 * That can be undone, so each disk is free of cost for exactly one of the three pegs to gather on.
 * To find that peg, negate every second disk's, and add all larger disks' terms to twice the disk's
 * own. For the state cabb, with a, b, c as 0, 1, 2:
 *
 *     disk               4   3   2   1
 *     peg                1   1   0   2
 *     term               2   1   0   2     disks 4 and 2 are negated
 *     running sum        2   0   0   2
 *     sum + term         1   1   0   1     free for b, b, a, b
 *
 *     gathering on a     1   1   0   1     in binary: 13 moves
 *     gathering on b     0   0   1   0     2 moves
 *     gathering on c     1   1   1   1     15 moves
 *
 * Each row is one or two words, and the running sum of 64 disks takes six shifts and adds.
 */
#include "puzzle/bits.h"
#include "solve/solvers.h"

/* A number mod 3 for each disk. Bit d - 1 is set in `one`, in `two` or in neither. */
typedef struct trits {
    uint64_t one, two;
} trits;

static trits add(trits a, trits b)
{
    uint64_t mixed = (a.one | b.two) ^ (a.two | b.one);
    return (trits){(a.two | b.two) ^ mixed, (a.one | b.one) ^ mixed};
}

/* Bit 0 of each of eight bytes, side by side. */
static uint64_t low_bits(uint64_t bytes)
{
    return (bytes & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

/* Compilers turn this into one load. */
static inline uint64_t eight_bytes(const uint8_t *at)
{
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* It takes a state's whole array, so it may read past the disks. */
static trits pack(const uint8_t *peg, unsigned disks)
{
    size_t group = disks / 8;
    uint64_t bytes = eight_bytes(peg + 8 * group) & ((UINT64_C(1) << 8 * (disks % 8)) - 1);
    trits pegs = {low_bits(bytes), low_bits(bytes >> 1)};
    while (group-- > 0) {
        bytes = eight_bytes(peg + 8 * group);
        pegs = (trits){pegs.one << 8 | low_bits(bytes), pegs.two << 8 | low_bits(bytes >> 1)};
    }
    return pegs;
}

/* The moves that gather up to 63 disks on each peg, or scatter them from it. */
static void gather_lengths(const uint8_t *peg, unsigned disks, uint64_t length[3])
{
    trits pegs = pack(peg, disks);
    uint64_t negated = (pegs.one ^ pegs.two) & UINT64_C(0xAAAAAAAAAAAAAAAA) >> disks % 2;
    trits terms = {pegs.one ^ negated, pegs.two ^ negated}; /* one and two change places */
    trits sums = terms;
    for (unsigned shift = 1; shift < HANOI_MAX_DISKS; shift *= 2)
        sums = add(sums, (trits){sums.one >> shift, sums.two >> shift});
    trits free_for = add(sums, terms);

    uint64_t all = (UINT64_C(1) << disks) - 1;
    length[0] = free_for.one | free_for.two;
    length[1] = all ^ free_for.one;
    length[2] = all ^ free_for.two;
}

/* The route of the largest disk. `gather` gets the lengths for the smaller ones at the start. */
static inline route choose_route(const puzzle *task, uint64_t gather[3])
{
    unsigned smaller = task->disks - 1;
    uint64_t scatter[3];
    gather_lengths(task->init, smaller, gather);
    gather_lengths(task->goal, smaller, scatter);
    return best_route(NULL, task->disks, task->init[smaller], task->goal[smaller], gather, scatter);
}

uint64_t hanoi_classic_distance(const puzzle *task)
{
    uint64_t gather[3];
    return route_length(choose_route(task, gather));
}

/* The plan starts by gathering the smaller disks aside. Those that cost moves are the bits of that
 * length, and the smallest of them moves first.
 *
 * It goes to its target. For one peg to gather on, that would be the peg where it lies, free of
 * cost. Gathering one peg further round moves the target of the largest of them one peg
 * further, that of the next one peg back, and so on in turn. */
hanoi_move hanoi_classic_hint(const puzzle *task)
{
    uint64_t gather[3];
    unsigned smaller = task->disks - 1;
    bool detours = choose_route(task, gather).detours;
    hop first = hops_of(task->init[smaller], task->goal[smaller], detours).list[0];
    if (gather[first.aside] == 0)
        return make_move(task->disks, first.from, first.to);

    unsigned index = lowest_bit(gather[first.aside]);
    unsigned free_for = (unsigned)((~gather[1] >> index & 1) + 2 * (~gather[2] >> index & 1));
    unsigned from = task->init[index];
    unsigned turn = turn_of(smaller - 1 - index, free_for, first.aside);
    return make_move(index + 1, from, (from + turn) % 3);
}
