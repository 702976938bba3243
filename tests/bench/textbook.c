#include "textbook.h"

#include <stdlib.h>

hanoi_status textbook_recursion(unsigned disks, unsigned from, unsigned to, hanoi_visit_fn *visit,
                                void *user)
{
    if (disks == 0)
        return HANOI_OK;
    hanoi_status status = textbook_recursion(disks - 1, from, 3 - from - to, visit, user);
    if (status == HANOI_OK)
        status = visit((hanoi_move){(uint16_t)disks, (uint8_t)from, (uint8_t)to}, user);
    return status == HANOI_OK ? textbook_recursion(disks - 1, 3 - from - to, to, visit, user)
                              : status;
}

static uint64_t gather(const hanoi_state *state, unsigned disks, unsigned target)
{
    uint64_t moves = 0;
    for (unsigned i = disks; i-- > 0;)
        if (state->peg[i] != target) {
            moves += UINT64_C(1) << i;
            target = 3 - target - state->peg[i];
        }
    return moves;
}

uint64_t textbook_distance(const hanoi_state *init, const hanoi_state *goal)
{
    for (unsigned i = init->disks; i-- > 0;) {
        unsigned from = init->peg[i];
        unsigned to = goal->peg[i];
        if (from == to)
            continue;
        uint64_t once = gather(init, i, 3 - from - to) + gather(goal, i, 3 - from - to) + 1;
        uint64_t twice = gather(init, i, to) + gather(goal, i, from);
        bool overflows = __builtin_add_overflow(twice, (UINT64_C(1) << i) + 1, &twice);
        return !overflows && twice < once ? twice : once;
    }
    return 0;
}

static uint32_t pack(const hanoi_state *state)
{
    uint32_t packed = 0;
    for (unsigned i = 0; i < state->disks; i++)
        packed |= (uint32_t)state->peg[i] << 2 * i;
    return packed;
}

/* The states one move away on four pegs. Between two empty pegs, that is the state itself. */
static inline void neighbours(uint32_t state, uint32_t all_disks, uint32_t next[6])
{
    unsigned top[4]; /* twice the index of the disk, or 30 for none */
    for (uint32_t peg = 0; peg < 4; peg++) {
        uint32_t differs = state ^ peg * 0x55555555;
        uint32_t on_peg = ~(differs | differs >> 1) & 0x55555555 & all_disks;
        top[peg] = (unsigned)__builtin_ctz(on_peg | 1U << 30);
    }
    for (uint32_t a = 0; a < 4; a++)
        for (uint32_t b = a + 1; b < 4; b++)
            *next++ = (state ^ (a ^ b) << (top[a] < top[b] ? top[a] : top[b])) & all_disks;
}

uint64_t textbook_search(const hanoi_state *init, const hanoi_state *goal)
{
    size_t states = (size_t)1 << 2 * init->disks;
    uint32_t *queue = malloc(states * sizeof *queue);
    uint64_t *seen = calloc(states / 64 + 1, sizeof *seen);
    if (!queue || !seen)
        abort();
    uint32_t target = pack(goal);
    queue[0] = pack(init);
    seen[queue[0] / 64] |= UINT64_C(1) << queue[0] % 64;
    uint64_t depth = 0;
    for (size_t head = 0, tail = 1; !(seen[target / 64] >> target % 64 & 1); depth++)
        for (size_t layer_end = tail; head < layer_end; head++) {
            uint32_t next[6];
            neighbours(queue[head], (uint32_t)(states - 1), next);
            for (int i = 0; i < 6; i++)
                if (!(seen[next[i] / 64] >> next[i] % 64 & 1)) {
                    seen[next[i] / 64] |= UINT64_C(1) << next[i] % 64;
                    queue[tail++] = next[i];
                }
        }
    free(queue);
    free(seen);
    return depth;
}

uint64_t textbook_table(const hanoi_state *goal, const hanoi_state *states, size_t count)
{
    size_t all = (size_t)1 << 2 * goal->disks;
    uint32_t *queue = malloc(all * sizeof *queue);
    uint16_t *reached = calloc(all, sizeof *reached); /* one more than the distance */
    if (!queue || !reached)
        abort();
    queue[0] = pack(goal);
    reached[queue[0]] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        uint32_t next[6];
        neighbours(queue[head], (uint32_t)(all - 1), next);
        for (int i = 0; i < 6; i++)
            if (!reached[next[i]]) {
                reached[next[i]] = (uint16_t)(reached[queue[head]] + 1);
                queue[tail++] = next[i];
            }
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += reached[pack(&states[i])] - 1U;
    free(queue);
    free(reached);
    return sum;
}
