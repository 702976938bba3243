#include "plan/steps.h"

#include <stdlib.h>

hanoi_status hanoi_steps_reserve(hanoi_steps *steps, size_t capacity)
{
    if (steps->at)
        return HANOI_OK;
    steps->at = calloc(capacity, sizeof *steps->at);
    steps->capacity = steps->at ? capacity : 0;
    return steps->at ? HANOI_OK : HANOI_ERR_MEMORY;
}

static void add(hanoi_steps *steps, hanoi_move move, bool is_tower, uint64_t length)
{
    if (length == 0 || steps->count == steps->capacity)
        return;
    steps->at[steps->count++] = (hanoi_step){steps->length, move, is_tower};
    steps->length += length;
}

void hanoi_steps_add_move(hanoi_steps *steps, unsigned disk, unsigned from, unsigned to)
{
    add(steps, make_move(disk, from, to), false, 1);
}

void hanoi_steps_add_tower(hanoi_steps *steps, unsigned disks, unsigned from, unsigned to)
{
    add(steps, make_move(disks, from, to), true, transfer_length(steps->rules, disks, from, to));
}

const hanoi_step *hanoi_steps_find(const hanoi_steps *steps, uint64_t index)
{
    size_t low = 0;
    for (size_t high = steps->count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (steps->at[middle].first <= index)
            low = middle;
        else
            high = middle;
    }
    return &steps->at[low];
}
