/* The non-recursive solution. The three stacks stand in a circle, and two steps alternate until
 * the second is impossible:
 *
 *     1. the smallest disk goes one peg round the circle;
 *     2. the only legal move between the other two pegs is made.
 *
 * The same holds with the few smallest disks in place of the smallest, travelling as one tower.
 * Their moves are the same each time, one peg further round, so the buffer is only relabelled.
 */
#include "plan/iter.h"
#include "puzzle/state.h"

typedef struct hanoi_stacks stacks;

enum { SMALL_DISKS = 8 };
_Static_assert(1 << SMALL_DISKS == ITER_MOVES, "the small tower and one more move fill the buffer");

static uint64_t first_disks(unsigned count)
{
    return count == HANOI_MAX_DISKS ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static stacks set_up(unsigned disks, unsigned small, unsigned from, unsigned to)
{
    /* The largest disk goes straight to `to`, and each smaller one goes round the other way. */
    unsigned turn = (3 + to - from) % 3;
    stacks pegs = {
        .small = small, .small_peg = from, .turn = (disks - small) % 2 ? 3 - turn : turn};
    pegs.on_peg[from] = first_disks(disks) & ~first_disks(small);
    return pegs;
}

/* Step 1, without its moves. */
static void go_round(stacks *pegs)
{
    pegs->small_peg = (pegs->small_peg + pegs->turn) % 3;
}

/* Step 2. */
static bool move_between_others(stacks *pegs, hanoi_move *move)
{
    unsigned a = (pegs->small_peg + 1) % 3;
    unsigned b = (pegs->small_peg + 2) % 3;
    uint64_t both = pegs->on_peg[a] | pegs->on_peg[b];
    if (both == 0)
        return false;
    unsigned disk = pegs->small + 1;
    while (!(both >> (disk - 1) & 1))
        disk++;
    uint64_t bit = UINT64_C(1) << (disk - 1);
    *move = pegs->on_peg[a] & bit ? make_move(disk, a, b) : make_move(disk, b, a);
    pegs->on_peg[a] ^= bit;
    pegs->on_peg[b] ^= bit;
    return true;
}

/* The small tower's first trip, by the plain algorithm. */
static void first_trip(const stacks *outer, hanoi_move *moves)
{
    stacks pegs = set_up(outer->small, 1, outer->small_peg, (outer->small_peg + outer->turn) % 3);
    do {
        unsigned from = pegs.small_peg;
        go_round(&pegs);
        *moves++ = make_move(1, from, pegs.small_peg);
    } while (move_between_others(&pegs, moves++));
}

/* Adds `turn` to every peg, modulo 3. Treating a move as one word lets compilers vectorise it. */
static void next_trip(unsigned turn, hanoi_move *moves)
{
    uint32_t ones;
    memcpy(&ones, &(hanoi_move){0, 1, 1}, sizeof ones);
    for (size_t i = 0; i < ITER_MOVES; i++) {
        uint32_t word;
        memcpy(&word, &moves[i], sizeof word);
        word += turn * ones;
        word -= 3 * ((word + ones) >> 2 & ones); /* pegs 3 and 4 are 0 and 1 */
        memcpy(&moves[i], &word, sizeof word);
    }
}

static uint32_t fill_from_stacks(iter_source *source, hanoi_move *buffer)
{
    stacks *pegs = &source->stacks;
    if (pegs->started)
        next_trip(pegs->turn, buffer);
    else
        first_trip(pegs, buffer);
    pegs->started = true;
    go_round(pegs);
    uint32_t count = (uint32_t)first_disks(pegs->small);
    if (move_between_others(pegs, &buffer[count]))
        return count + 1;
    source->fill = NULL;
    return count;
}

hanoi_status hanoi_iter_init(hanoi_iter *iter, unsigned disks, unsigned from, unsigned to)
{
    if (!iter)
        return HANOI_ERR_ARGUMENT;
    bool in_range = disks <= HANOI_MAX_DISKS && from < 3 && to < 3;
    iter_source source = {.fill = NULL};
    if (in_range && disks > 0 && from != to) {
        source.fill = fill_from_stacks;
        source.stacks = set_up(disks, disks < SMALL_DISKS ? disks : SMALL_DISKS, from, to);
    }
    iter_start(iter, source);
    return in_range ? HANOI_OK : HANOI_ERR_ARGUMENT;
}
