/* The iterator, the recursion and states, for a machine with no heap and no stdio. */
#include <hanoi/hanoi.h>

_Static_assert(sizeof(hanoi_status) == sizeof(int), "even under -fshort-enums");
_Static_assert(sizeof(hanoi_iter) == 1160, "as the manual says");

static hanoi_status apply(hanoi_move move, void *state)
{
    return hanoi_state_apply(state, move);
}

int main(void)
{
    hanoi_state start = hanoi_tower(12, HANOI_A);
    hanoi_state state = start;
    hanoi_iter iter;
    hanoi_iter_init(&iter, 12, HANOI_A, HANOI_C);
    for (hanoi_move move; hanoi_iter_next(&iter, &move);)
        hanoi_state_move(&state, move.from, move.to, NULL);
    hanoi_enumerate(12, HANOI_C, HANOI_A, apply, &state);
    return !hanoi_state_equal(&state, &start);
}
