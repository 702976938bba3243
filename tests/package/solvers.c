/* Uses each part of hanoi_solvers.h, and prints what it gives. It is both C and C++. */
#include <hanoi/hanoi.h>
#include <stdio.h>

static hanoi_status print(hanoi_move move, void *user)
{
    (void)user;
    printf("%d %d %d\n", move.disk, move.from, move.to);
    return HANOI_OK;
}

static bool solve(unsigned pegs)
{
    hanoi_rules *rules;
    hanoi_state init;
    hanoi_state end;
    hanoi_goal *goal;
    hanoi_move move;
    size_t count;
    if (hanoi_rules_new(pegs, NULL, 0, &rules) || hanoi_random_state(rules, 7, 1, &end) ||
        hanoi_goal_new(&end, &goal) || hanoi_goal_random_start(goal, 12, 2, &init) ||
        hanoi_goal_hints(goal, &init, &move, 1, &count))
        return false;
    print(move, NULL);
    hanoi_plan *plan = hanoi_plan_between(&init, &end);
    for (count = 0; hanoi_plan_read(plan, count, &move, 1) == 1; count++)
        print(move, NULL);
    hanoi_plan_free(plan);
    hanoi_goal_free(goal);
    hanoi_rules_free(rules);
    return count == 12;
}

int main(void)
{
    hanoi_iter iter;
    hanoi_move move;
    if (hanoi_iter_init(&iter, 5, HANOI_A, HANOI_C) ||
        hanoi_enumerate(5, HANOI_B, HANOI_A, print, NULL))
        return 1;
    while (hanoi_iter_next(&iter, &move))
        print(move, NULL);
    return !(solve(3) && solve(4) && solve(5));
}
