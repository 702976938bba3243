/* The one recurrence behind every three-peg answer.
 *
 * A disk can move only while all smaller disks form a tower on the third peg. It never gains by
 * visiting a peg twice, so it has two routes:
 *
 *     direct   smaller disks to `via`;  disk to `to`;   smaller disks on from `via`
 *     detour   smaller disks to `to`;   disk to `via`;  their tower back to `from`;
 *                                       disk to `to`;   smaller disks on from `from`
 *
 * The detour can win even where the direct arc is allowed, because the smaller disks then move
 * less:   cca -> aac    directly: 7 moves    by way of b: 5 moves
 */
#ifndef PUZZLE_ROUTE_H
#define PUZZLE_ROUTE_H

#include "puzzle/rules.h"

/* Sums stop at this value, which stands for "at least that many, or impossible". */
#define TOO_MANY UINT64_MAX

typedef struct route {
    /* All moves but the disk's last. Leaving one out keeps a plan of exactly UINT64_MAX moves,
     * such as that of 64 classic disks, apart from TOO_MANY. */
    uint64_t other_moves;
    bool detours;
} route;

static inline uint64_t add_capped(uint64_t a, uint64_t b)
{
    return a + b < a ? TOO_MANY : a + b;
}

static inline unsigned third_peg(unsigned a, unsigned b)
{
    return 3 - a - b;
}

/* The moves that take a tower of up to 63 disks to another peg. */
static inline uint64_t transfer_length(const hanoi_rules *rules, unsigned disks, unsigned from,
                                       unsigned to)
{
    return rules ? rules->transfer_length[disks][from][to] : (UINT64_C(1) << disks) - 1;
}

static inline bool transfer_detours(const hanoi_rules *rules, unsigned disks, unsigned from,
                                    unsigned to)
{
    return rules && rules->transfer_detours[disks][from][to];
}

/* The moves between a tower on `peg` and a tower on each peg, leaving `peg` or arriving there. */
static inline void transfers_at(const hanoi_rules *rules, unsigned disks, unsigned peg,
                                uint64_t leaving[3], uint64_t arriving[3])
{
    for (unsigned other = 0; other < 3; other++) {
        leaving[other] = other == peg ? 0 : transfer_length(rules, disks, peg, other);
        arriving[other] = other == peg ? 0 : transfer_length(rules, disks, other, peg);
    }
}

/* The better route for `disk`. The smaller disks need before[p] moves to form a tower on p, and
 * after[p] to get from there to where they must end. On a tie the disk moves once. */
static inline route best_route(const hanoi_rules *rules, unsigned disk, unsigned from, unsigned to,
                               const uint64_t before[3], const uint64_t after[3])
{
    unsigned via = third_peg(from, to);
    uint64_t direct = TOO_MANY;
    uint64_t detour = TOO_MANY;
    if (has_arc(rules, from, to))
        direct = add_capped(before[via], after[via]);
    if (has_arc(rules, from, via) && has_arc(rules, via, to))
        detour = add_capped(add_capped(before[to], after[from]),
                            add_capped(transfer_length(rules, disk - 1, to, from), 1));
    return detour < direct ? (route){detour, true} : (route){direct, false};
}

static inline uint64_t route_length(route way)
{
    return add_capped(way.other_moves, 1);
}

#endif
