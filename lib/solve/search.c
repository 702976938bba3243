/* Exact search on four or more pegs. A search (meet.h) finds one state in the middle of a shortest
 * plan, and the two halves are then searched in the same way. So no search remembers how it got
 * anywhere, which saves memory and works as well when moves cannot be undone.
 */
#include "solve/meet.h"
#include "solve/solvers.h"

static void add_difference(unsigned pegs, uint32_t before, uint32_t after, hanoi_steps *steps)
{
    unsigned disk = 1;
    for (; before % pegs == after % pegs; before /= pegs, after /= pegs)
        disk++;
    hanoi_steps_add_move(steps, disk, before % pegs, after % pegs);
}

static hanoi_status add_halves(const hanoi_graph *graph, uint32_t init, hanoi_meeting middle,
                               uint32_t goal, hanoi_steps *steps)
{
    const uint32_t stops[] = {init, middle.state, goal};
    hanoi_status status = HANOI_OK;
    for (unsigned half = 0; half < 2 && status == HANOI_OK && steps->count < steps->capacity;
         half++) {
        if (middle.depth[half] == 1)
            add_difference(graph->pegs, stops[half], stops[half + 1], steps);
        if (middle.depth[half] <= 1)
            continue;
        hanoi_meeting quarter;
        status = hanoi_meet(graph, stops[half], stops[half + 1], &quarter);
        if (status == HANOI_OK)
            status = add_halves(graph, stops[half], quarter, stops[half + 1], steps);
    }
    return status;
}

hanoi_status hanoi_solve_by_search(const hanoi_task *task, uint64_t *length, hanoi_steps *steps)
{
    unsigned pegs = peg_count(task->rules);
    uint64_t states = 1;
    uint32_t init = 0;
    uint32_t goal = 0;
    for (unsigned disk = task->disks; disk > 0; disk--) {
        states *= pegs;
        if (states > UINT64_C(1) << 32)
            return HANOI_ERR_LIMIT;
        init = init * pegs + task->init[disk - 1];
        goal = goal * pegs + task->goal[disk - 1];
    }

    hanoi_graph graph;
    hanoi_graph_init(&graph, task->rules, task->disks);
    hanoi_meeting middle;
    hanoi_status status = hanoi_meet(&graph, init, goal, &middle);
    *length = (uint64_t)middle.depth[FORWARD] + middle.depth[BACKWARD];
    if (status == HANOI_OK && steps)
        status = hanoi_steps_reserve(steps, (size_t)*length);
    if (status == HANOI_OK && steps)
        status = add_halves(&graph, init, middle, goal, steps);
    return status;
}
