/* A tower on four or more pegs (Frame and Stewart, 1941). Park the top disks on a spare peg, move
 * the rest without that peg, and bring the parked ones back. With the best number parked, this is
 * shortest on four pegs (Bousch, 2014) and presumed so on more.
 */
#include "solve/frame_stewart.h"
#include "solve/solvers.h"

static uint64_t length_by_parking(const tower_table *towers, unsigned pegs, unsigned disks,
                                  unsigned parked)
{
    uint64_t one_way = towers->length[pegs][parked];
    return add_capped(add_capped(one_way, one_way), towers->length[pegs - 1][disks - parked]);
}

/* Each further disk adds at least as many moves as the one before. So the best way for one more
 * disk keeps the split of the others, and puts it either among the parked ones or among the rest.
 * On a tie it is parked. */
void hanoi_choose_parking(unsigned pegs, unsigned disks, tower_table *towers)
{
    for (unsigned p = 1; p <= pegs; p++) {
        uint64_t *length = towers->length[p];
        length[1] = p > 1 ? 1 : TOO_MANY;
        for (unsigned n = 2, parked = 0; n <= disks; n++) {
            if (p <= 2) {
                length[n] = TOO_MANY;
                continue;
            }
            if (parked == 0 || length_by_parking(towers, p, n, parked + 1) <=
                                   length_by_parking(towers, p, n, parked))
                parked++;
            length[n] = length_by_parking(towers, p, n, parked);
            towers->parked[p][n] = (uint8_t)parked;
        }
    }
}

/* The disks from `top` to `bottom`, and the pegs that they may use. */
typedef struct pile {
    unsigned top, bottom;
    unsigned pegs;
    uint32_t blocked; /* the other pegs, as bits */
} pile;

static void add_pile(const tower_table *towers, pile disks, unsigned from, unsigned to,
                     step_list *steps)
{
    if (disks.top == disks.bottom) {
        hanoi_steps_add_move(steps, disks.top, from, to);
        return;
    }
    unsigned spare = 0;
    while (spare == from || spare == to || disks.blocked >> spare & 1)
        spare++;
    unsigned cut = disks.top + towers->parked[disks.pegs][disks.bottom - disks.top + 1];
    pile upper = {disks.top, cut - 1, disks.pegs, disks.blocked};
    pile lower = {cut, disks.bottom, disks.pegs - 1, disks.blocked | UINT32_C(1) << spare};
    add_pile(towers, upper, from, spare, steps);
    add_pile(towers, lower, from, to, steps);
    add_pile(towers, upper, spare, to, steps);
}

uint64_t hanoi_solve_frame_stewart(const puzzle *task, step_list *steps)
{
    tower_table towers = {0};
    pile tower = {1, task->disks, peg_count(task->rules), 0};
    hanoi_choose_parking(tower.pegs, task->disks, &towers);
    if (steps)
        add_pile(&towers, tower, task->init[0], task->goal[0], steps);
    return towers.length[tower.pegs][task->disks];
}
