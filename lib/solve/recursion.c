/* The textbook solution: the smaller disks step aside, the largest moves, and they follow it. */
#define HANOI_INLINE HANOI_API
#include "puzzle/route.h"
#include "puzzle/state.h"

#include <hanoi/enumerate.h>

/* Nearly all moves belong to the five smallest disks. The preprocessor runs the recursion for
 * those, so that a move costs little more than the callback itself. */
enum { LEAF_DISKS = 5, LEAF_MOVES = 31 };

/* clang-format off */
#define TOWER1(a, b, c) {1, a, b}
#define TOWER2(a, b, c) TOWER1(a, c, b), {2, a, b}, TOWER1(c, b, a)
#define TOWER3(a, b, c) TOWER2(a, c, b), {3, a, b}, TOWER2(c, b, a)
#define TOWER4(a, b, c) TOWER3(a, c, b), {4, a, b}, TOWER3(c, b, a)
#define TOWER5(a, b, c) TOWER4(a, c, b), {5, a, b}, TOWER4(c, b, a)
/* clang-format on */

static const hanoi_move leaves[3][3][LEAF_MOVES] = {
    [0][1] = {TOWER5(0, 1, 2)}, [0][2] = {TOWER5(0, 2, 1)}, [1][0] = {TOWER5(1, 0, 2)},
    [1][2] = {TOWER5(1, 2, 0)}, [2][0] = {TOWER5(2, 0, 1)}, [2][1] = {TOWER5(2, 1, 0)},
};

static hanoi_status move_tower(unsigned disks, unsigned from, unsigned to,
                               hanoi_visit_run_fn *visit, void *user)
{
    if (disks == 0)
        return HANOI_OK;
    if (disks == LEAF_DISKS)
        return visit(leaves[from][to], LEAF_MOVES, user);
    unsigned via = third_peg(from, to);
    hanoi_move largest = make_move(disks, from, to);
    hanoi_status status = move_tower(disks - 1, from, via, visit, user);
    if (status == HANOI_OK)
        status = visit(&largest, 1, user);
    if (status == HANOI_OK)
        status = move_tower(disks - 1, via, to, visit, user);
    return status;
}

hanoi_status hanoi_enumerate_runs(unsigned disks, unsigned from, unsigned to,
                                  hanoi_visit_run_fn *visit, void *user)
{
    if (disks > HANOI_MAX_DISKS || from >= 3 || to >= 3 || !visit)
        return HANOI_ERR_ARGUMENT;
    return from == to ? HANOI_OK : move_tower(disks, from, to, visit, user);
}
