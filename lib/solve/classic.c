/* The classic distance, for all disks at once: a loop over them mispredicts a branch at each.
 *
 * Gathering a state on a peg costs 2^(d-1) moves for each disk d that is not on its target, and
 * the target of the next smaller disk is -(target + peg) mod 3. So the targets are a running sum
 * of the pegs with alternating signs, which six shifts and adds compute for 64 disks.
 */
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

/* Both versions of pack() take a state's whole array, so they may read past its disks. */
#ifdef __SSE2__
#include <emmintrin.h>

/* Every x86-64 has an instruction for this, which makes a distance a third faster. */
static trits pack(const uint8_t *peg, unsigned disks)
{
    trits pegs = {0, 0};
    for (unsigned i = 0; i < HANOI_MAX_DISKS; i += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)(peg + i));
        pegs.one |= (uint64_t)_mm_movemask_epi8(_mm_slli_epi64(bytes, 7)) << i;
        pegs.two |= (uint64_t)_mm_movemask_epi8(_mm_slli_epi64(bytes, 6)) << i;
    }
    uint64_t all = (UINT64_C(1) << disks) - 1;
    return (trits){pegs.one & all, pegs.two & all};
}
#else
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
#endif

/* The moves that gather up to 63 disks on each peg, or scatter them from it. */
static void gather_lengths(const uint8_t *peg, unsigned disks, uint64_t length[3])
{
    /* Negating swaps one and two. Doing it to the largest disk and every second one below... */
    trits pegs = pack(peg, disks);
    uint64_t negated = (pegs.one ^ pegs.two) & UINT64_C(0xAAAAAAAAAAAAAAAA) >> disks % 2;
    trits terms = {pegs.one ^ negated, pegs.two ^ negated};

    /* ...and adding all larger disks' terms to twice its own gives, for each disk, the one peg on
     * which the state can be gathered with that disk already on its target. */
    trits sums = terms;
    for (unsigned shift = 1; shift < HANOI_MAX_DISKS; shift *= 2)
        sums = add(sums, (trits){sums.one >> shift, sums.two >> shift});
    trits free_for = add(sums, terms);

    uint64_t all = (UINT64_C(1) << disks) - 1;
    length[0] = free_for.one | free_for.two;
    length[1] = all ^ free_for.one;
    length[2] = all ^ free_for.two;
}

uint64_t hanoi_classic_distance(const hanoi_task *task)
{
    unsigned smaller = task->disks - 1;
    uint64_t gather[3];
    uint64_t scatter[3];
    gather_lengths(task->init, smaller, gather);
    gather_lengths(task->goal, smaller, scatter);
    return route_length(
        best_route(NULL, task->disks, task->init[smaller], task->goal[smaller], gather, scatter));
}
