/* The textbook solution: the smaller disks step aside, the largest moves, and they follow it. */
#include "puzzle/route.h"
#include "puzzle/state.h"

#include <hanoi/enumerate.h>

/* Seven moves in eight belong to the three smallest disks. They are listed once for each pair of
 * pegs, so that a move costs little more than the callback itself. */
enum {
    LEAF_DISKS = 3,
    LEAF_MOVES = 7
};

#define LEAF(a, b, c)                                                                              \
    {                                                                                              \
        {1, a, b}, {2, a, c}, {1, b, c}, {3, a, b}, {1, c, a}, {2, c, b},                          \
        {                                                                                          \
            1, a, b                                                                                \
        }                                                                                          \
    }

static const hanoi_move leaves[3][3][LEAF_MOVES] = {
    [0][1] = LEAF(0, 1, 2), [0][2] = LEAF(0, 2, 1), [1][0] = LEAF(1, 0, 2),
    [1][2] = LEAF(1, 2, 0), [2][0] = LEAF(2, 0, 1), [2][1] = LEAF(2, 1, 0),
};

static hanoi_status move_tower(unsigned disks, unsigned from, unsigned to, hanoi_visit_fn *visit,
                               void *user)
{
    hanoi_status status = HANOI_OK;
    if (disks == LEAF_DISKS) {
        for (unsigned i = 0; i < LEAF_MOVES && status == HANOI_OK; i++)
            status = visit(leaves[from][to][i], user);
    } else if (disks > 0) {
        unsigned via = third_peg(from, to);
        status = move_tower(disks - 1, from, via, visit, user);
        if (status == HANOI_OK)
            status = visit(make_move(disks, from, to), user);
        if (status == HANOI_OK)
            status = move_tower(disks - 1, via, to, visit, user);
    }
    return status;
}

hanoi_status hanoi_enumerate(unsigned disks, unsigned from, unsigned to, hanoi_visit_fn *visit,
                             void *user)
{
    if (disks > HANOI_MAX_DISKS || from >= 3 || to >= 3 || !visit)
        return HANOI_ERR_ARGUMENT;
    return from == to ? HANOI_OK : move_tower(disks, from, to, visit, user);
}
