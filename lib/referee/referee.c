#include "referee/referee.h"
#include "puzzle/state.h"
#include "text/error.h"

static peg_sets sets_of(const hanoi_state *state)
{
    peg_sets disks = {{0}};
    for (unsigned i = 0; i < state->disks; i++)
        disks.on[state->peg[i]] |= UINT64_C(1) << i;
    return disks;
}

void hanoi_setup_init(game_setup *setup, const hanoi_state *init, const hanoi_state *goal)
{
    *setup = (game_setup){*init, sets_of(init), sets_of(goal), {0}};
    for (unsigned peg = 0; peg < peg_count(init->rules); peg++)
        setup->exits[peg] = exits_of(init->rules, peg);
}

void hanoi_referee_restart(game_referee *referee, const game_setup *setup)
{
    referee->setup = setup;
    referee->disks = setup->start;
    referee->moves = 0;
    referee->has_refused = false;
    referee->waste.start = setup->init;
    referee->waste.earlier = referee->waste.count = 0;
}

bool hanoi_referee_is_at_goal(const game_referee *referee)
{
    size_t pegs = peg_count(referee->setup->init.rules);
    return memcmp(referee->disks.on, referee->setup->goal.on, pegs * sizeof(uint64_t)) == 0;
}

hanoi_state hanoi_referee_state(const game_referee *referee)
{
    const hanoi_state *init = &referee->setup->init;
    hanoi_state state = {.rules = init->rules, .disks = init->disks};
    for (unsigned peg = 0; peg < peg_count(state.rules); peg++)
        for (unsigned i = 0; i < state.disks; i++)
            if (referee->disks.on[peg] >> i & 1)
                state.peg[i] = (uint8_t)peg;
    return state;
}

/* The plain rules name the fault, so that it is defined in one place. */
hanoi_status hanoi_referee_explain(const game_referee *referee, hanoi_error *error)
{
    hanoi_move move = referee->refused;
    hanoi_state state = hanoi_referee_state(referee);
    hanoi_status fault = move.disk ? hanoi_state_apply(&state, move)
                                   : hanoi_state_move(&state, move.from, move.to, NULL);
    unsigned top = hanoi_state_top(&state, move.from);
    printer cause = cause_printer(error);
    hanoi_print(&cause, "move %s is illegal: %s", hanoi_decimal(referee->moves + 1).text,
                hanoi_status_message(fault));
    if (fault == HANOI_ERR_NO_SUCH_PEG)
        hanoi_print(&cause, " (the puzzle has %u)", peg_count(state.rules));
    else if (fault == HANOI_ERR_NO_SUCH_DISK)
        hanoi_print(&cause, " (the puzzle has %u, counting from 1)", state.disks);
    else if (fault == HANOI_ERR_WRONG_PEG || fault == HANOI_ERR_BURIED)
        hanoi_print(&cause, " (expected the top disk, %u, found %u)", top, (unsigned)move.disk);
    else if (fault == HANOI_ERR_ONTO_SMALLER)
        hanoi_print(&cause, " (disk %u on disk %u)", top, hanoi_state_top(&state, move.to));
    return fault;
}

/* The fast path of hanoi_state_apply(). Makes moves up to an illegal one, and returns how many. */
static size_t make_moves(const uint32_t *exits, uint64_t *restrict on_peg, const hanoi_move *moves,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        hanoi_move move = moves[i];
        if (move.to >= HANOI_MAX_PEGS || !(exits[move.from] >> move.to & 1))
            return i;
        uint64_t source = on_peg[move.from];
        uint64_t target = on_peg[move.to];
        uint64_t top = source & (0 - source); /* its lowest bit */
        uint64_t smaller = top - 1;           /* the bits of all smaller disks */
        if (!top || target & smaller ||
            (move.disk && (move.disk > HANOI_MAX_DISKS || top != UINT64_C(1) << (move.disk - 1))))
            return i;
        on_peg[move.from] = source ^ top;
        on_peg[move.to] = target | top;
    }
    return count;
}

static size_t play_moves(game_referee *referee, const hanoi_move *moves, size_t count)
{
    waste_tracker *waste = &referee->waste;
    for (size_t played = 0; played < count;) {
        /* Stop where the batch gets full, for that is the state to review. */
        size_t room = waste->capacity - waste->count;
        size_t wanted = room > 0 && room < count - played ? room : count - played;
        size_t made = make_moves(referee->setup->exits, referee->disks.on, moves + played, wanted);
        if (room > 0) {
            memcpy(waste->moves + waste->count, moves + played, made * sizeof *moves);
            waste->count += made;
        }
        referee->moves += made;
        played += made;
        if (made < wanted) {
            referee->refused = moves[played];
            referee->has_refused = true;
            return played;
        }
        if (made == room) {
            hanoi_state now = hanoi_referee_state(referee);
            hanoi_waste_review(waste, &now);
        }
    }
    return count;
}

/* Peg 0 for a disk that the puzzle lacks, so that the move is refused for its disk. */
static uint8_t peg_of(const game_referee *referee, unsigned disk)
{
    uint8_t peg = 0;
    while (disk <= referee->setup->init.disks && !(referee->disks.on[peg] >> (disk - 1) & 1))
        peg++;
    return peg;
}

size_t hanoi_referee_play(game_referee *referee, const hanoi_move *moves, size_t count)
{
    if (moves[0].from != NO_SOURCE) /* they share a notation, so the first speaks for all */
        return play_moves(referee, moves, count);
    for (size_t i = 0; i < count; i++) {
        hanoi_move move = moves[i];
        move.from = peg_of(referee, move.disk);
        if (play_moves(referee, &move, 1) == 0)
            return i;
    }
    return count;
}
