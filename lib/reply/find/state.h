/* Telling a printed state from a list of moves. */
#ifndef REPLY_FIND_STATE_H
#define REPLY_FIND_STATE_H

#include "text/scan.h"

#include <hanoi/state.h>

static inline void take_commas(scanner *scan)
{
    while (take_spaces(scan, true) || take(scan, ","))
        continue;
}

/* Takes a state, such as "[[3, 2, 1], [], []]": a stack for each peg, with each of the disks 1 to n
 * once. No list of moves is like that. With 0 for `pegs`, any three or more stacks will do. */
static inline bool take_state(unsigned pegs, scanner *scan)
{
    const char *start = scan->at;
    uint64_t disks = 0; /* as bits */
    unsigned stacks = 0;
    if (!take(scan, "["))
        return false;
    for (; take_commas(scan), stacks < HANOI_MAX_PEGS && take(scan, "["); stacks++) {
        for (uint64_t disk; take_commas(scan), take_number(scan, &disk);) {
            if (disk == 0 || disk > HANOI_MAX_DISKS || disks >> (disk - 1) & 1)
                return keep_if(false, scan, start);
            disks |= UINT64_C(1) << (disk - 1);
        }
        if (!take(scan, "]"))
            return keep_if(false, scan, start);
    }
    bool lacks_none = disks != 0 && (disks & (disks + 1)) == 0;
    return keep_if((pegs ? stacks == pegs : stacks >= 3) && lacks_none && take(scan, "]"), scan,
                   start);
}

#endif
