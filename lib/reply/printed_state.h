/* Telling a printed state from a list of moves. */
#ifndef REPLY_PRINTED_STATE_H
#define REPLY_PRINTED_STATE_H

#include "reply/words.h"

#include <hanoi/state.h>

static inline void take_commas(scanner *scan)
{
    while (take_blanks(scan, true) || take(scan, ","))
        continue;
}

/* Takes the "3, 2, 1]" of a stack, and adds its disks to a set of bits. None may come twice. */
static inline bool take_rest_of_stack(scanner *scan, uint64_t *disks)
{
    uint64_t disk;
    for (take_commas(scan); take_number(scan, &disk); take_commas(scan)) {
        if (disk == 0 || disk > HANOI_MAX_DISKS || *disks >> (disk - 1) & 1)
            return false;
        *disks |= UINT64_C(1) << (disk - 1);
    }
    return take(scan, "]");
}

/* Takes a state, such as "[[3, 2, 1], [], []]": a stack for each peg, with each of the disks 1 to n
 * once. No list of moves is like that. With 0 for `pegs`, any three or more stacks will do. */
static inline bool take_state(unsigned pegs, scanner *scan)
{
    const char *start = scan->at;
    uint64_t disks = 0;
    unsigned stacks = 0;
    if (!take(scan, "["))
        return false;
    for (take_commas(scan); stacks < HANOI_MAX_PEGS && take(scan, "["); take_commas(scan)) {
        if (!take_rest_of_stack(scan, &disks))
            return keep_if(false, scan, start);
        stacks++;
    }
    bool has_every_peg = pegs ? stacks == pegs : stacks >= 3;
    bool has_every_disk = disks != 0 && (disks & (disks + 1)) == 0;
    return keep_if(has_every_peg && has_every_disk && take(scan, "]"), scan, start);
}

#endif
