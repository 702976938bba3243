#include "search/halves/word_moves.h"

/* `small` is a state of the word disks alone, and `shifts` is by rotation. */
static void note_moves(const hanoi_state *small, unsigned bit, uint64_t shifts[2][64])
{
    unsigned pegs = peg_count(small->rules);
    hanoi_move moves[HANOI_MAX_PEGS]; /* several word disks fit a word only on few pegs */
    size_t count = hanoi_state_legal_moves(small, moves, HANOI_MAX_PEGS);
    for (size_t i = 0; i < count; i++) {
        unsigned weight = 1;
        for (unsigned disk = 1; disk < moves[i].disk; disk++)
            weight *= pegs;
        unsigned target = bit - moves[i].from * weight + moves[i].to * weight;
        shifts[FORWARD][(target - bit) % 64] |= UINT64_C(1) << bit;
        shifts[BACKWARD][(bit - target) % 64] |= UINT64_C(1) << target;
    }
}

void hanoi_graph_init(move_graph *graph, const hanoi_rules *rules, unsigned disks)
{
    unsigned pegs = peg_count(rules);
    *graph = (move_graph){.pegs = pegs, .word_states = 1};
    hanoi_state small = {.rules = rules};
    for (; small.disks < disks && graph->word_states * pegs <= 64; small.disks++)
        graph->word_states *= pegs;

    uint64_t shifts[2][64] = {{0}};
    for (unsigned bit = 0; bit < graph->word_states; bit++) {
        for (unsigned peg = 0; peg < pegs; peg++)
            graph->clear[peg] |= (uint64_t)(hanoi_state_top(&small, peg) == 0) << bit;
        note_moves(&small, bit, shifts);
        for (unsigned i = 0; i < small.disks && ++small.peg[i] == pegs; i++) /* count on by one */
            small.peg[i] = 0;
    }

    for (unsigned direction = FORWARD; direction <= BACKWARD; direction++) {
        direction_moves *moves = &graph->direction[direction];
        for (unsigned rotation = 1; rotation < 64; rotation++)
            if (shifts[direction][rotation]) {
                moves->small_moves[moves->small_move_count].states = shifts[direction][rotation];
                moves->small_moves[moves->small_move_count++].rotation = rotation;
            }
        for (unsigned a = 0; a < pegs; a++)
            for (unsigned b = 0; b < pegs; b++)
                moves->exits[a] |=
                    (uint32_t)(direction == FORWARD ? has_arc(rules, a, b) : has_arc(rules, b, a))
                    << b;
    }
}
