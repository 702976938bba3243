/* Any two states on three pegs, under any arcs. The smaller disks are gathered into a tower, the
 * largest misplaced disk takes its route (puzzle/route.h), and they are scattered to their goals.
 * Gathering and scattering are that same choice of route again, one disk smaller each time.
 */
#include "solve/solvers.h"

#include <string.h>

/* By [disk][peg]: whether a disk detours when it and all smaller ones are gathered on that peg,
 * or scattered from it. */
typedef struct choices {
    bool gather[HANOI_MAX_DISKS][3];
    bool scatter[HANOI_MAX_DISKS][3];
} choices;

/* The route of the largest disk, after those of all smaller ones for every peg. */
static route choose_routes(const hanoi_task *task, choices *detours)
{
    const hanoi_rules *rules = task->rules;
    uint64_t gather[3] = {0};
    uint64_t scatter[3] = {0};
    for (unsigned disk = 1; disk < task->disks; disk++) {
        unsigned start = task->init[disk - 1];
        unsigned end = task->goal[disk - 1];
        uint64_t gathered[3];
        uint64_t scattered[3];
        memcpy(gathered, gather, sizeof gather);
        memcpy(scattered, scatter, sizeof scatter);
        for (unsigned peg = 0; peg < 3; peg++) {
            uint64_t leaving[3];
            uint64_t arriving[3];
            transfers_at(rules, disk - 1, peg, leaving, arriving);
            if (peg != start) {
                route way = best_route(rules, disk, start, peg, gathered, arriving);
                gather[peg] = route_length(way);
                detours->gather[disk][peg] = way.detours;
            }
            if (peg != end) {
                route way = best_route(rules, disk, peg, end, leaving, scattered);
                scatter[peg] = route_length(way);
                detours->scatter[disk][peg] = way.detours;
            }
        }
    }
    return best_route(rules, task->disks, task->init[task->disks - 1], task->goal[task->disks - 1],
                      gather, scatter);
}

/* Where the smaller disks stand before a route, and where it leaves them. */
static unsigned peg_before(unsigned from, unsigned to, bool detours)
{
    return detours ? to : third_peg(from, to);
}

static unsigned peg_after(unsigned from, unsigned to, bool detours)
{
    return detours ? from : third_peg(from, to);
}

static void add_route(hanoi_steps *steps, unsigned disk, unsigned from, unsigned to, bool detours)
{
    if (detours) {
        unsigned via = third_peg(from, to);
        hanoi_steps_add_move(steps, disk, from, via);
        hanoi_steps_add_tower(steps, disk - 1, to, from);
        from = via;
    }
    hanoi_steps_add_move(steps, disk, from, to);
}

static void add_gather(const hanoi_task *task, const choices *chosen, unsigned disk, unsigned to,
                       hanoi_steps *steps)
{
    while (disk > 0 && task->init[disk - 1] == to)
        disk--;
    if (disk == 0)
        return;
    unsigned from = task->init[disk - 1];
    bool detours = chosen->gather[disk][to];
    add_gather(task, chosen, disk - 1, peg_before(from, to, detours), steps);
    add_route(steps, disk, from, to, detours);
    hanoi_steps_add_tower(steps, disk - 1, peg_after(from, to, detours), to);
}

static void add_scatter(const hanoi_task *task, const choices *chosen, unsigned disk, unsigned from,
                        hanoi_steps *steps)
{
    for (; disk > 0; disk--) {
        unsigned to = task->goal[disk - 1];
        if (from == to)
            continue;
        bool detours = chosen->scatter[disk][from];
        hanoi_steps_add_tower(steps, disk - 1, from, peg_before(from, to, detours));
        add_route(steps, disk, from, to, detours);
        from = peg_after(from, to, detours);
    }
}

hanoi_status hanoi_solve_three_pegs(const hanoi_task *task, uint64_t *length, hanoi_steps *steps)
{
    choices chosen = {0};
    route way = choose_routes(task, &chosen);
    if (way.other_moves == TOO_MANY)
        return HANOI_ERR_OVERFLOW;
    *length = route_length(way);
    if (!steps)
        return HANOI_OK;

    /* A disk has up to two moves and two towers, both while gathering and while scattering. */
    if (hanoi_steps_reserve(steps, (size_t)8 * task->disks) != HANOI_OK)
        return HANOI_ERR_MEMORY;
    unsigned from = task->init[task->disks - 1];
    unsigned to = task->goal[task->disks - 1];
    add_gather(task, &chosen, task->disks - 1, peg_before(from, to, way.detours), steps);
    add_route(steps, task->disks, from, to, way.detours);
    add_scatter(task, &chosen, task->disks - 1, peg_after(from, to, way.detours), steps);
    return HANOI_OK;
}
