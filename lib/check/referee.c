#include "check/referee.h"
#include "puzzle/state.h"
#include "text/error.h"

#include <inttypes.h>

void hanoi_referee_init(hanoi_referee *referee, const hanoi_state *init)
{
    referee->rules = init->rules;
    referee->disks = init->disks;
    for (unsigned i = 0; i < init->disks; i++)
        referee->on_peg[init->peg[i]] |= UINT64_C(1) << i;
    for (unsigned peg = 0; peg < peg_count(init->rules); peg++)
        referee->exits[peg] = exits_of(init->rules, peg);
}

hanoi_state hanoi_referee_state(const hanoi_referee *referee)
{
    hanoi_state state = {.rules = referee->rules, .disks = referee->disks};
    for (unsigned i = 0; i < state.disks; i++)
        while (!(referee->on_peg[state.peg[i]] >> i & 1))
            state.peg[i]++;
    return state;
}

/* The plain rules name the fault, so that it is defined in one place. */
static hanoi_status refuse(hanoi_referee *referee, hanoi_move move)
{
    hanoi_state state = hanoi_referee_state(referee);
    hanoi_status fault = move.disk ? hanoi_state_apply(&state, move)
                                   : hanoi_state_move(&state, move.from, move.to, NULL);
    unsigned top = hanoi_state_top(&state, move.from);
    hanoi_page cause = page_for(&referee->error);
    hanoi_print(&cause, "move %" PRIu64 " is illegal: %s", referee->moves + 1,
                hanoi_status_message(fault));
    if (fault == HANOI_ERR_NO_SUCH_PEG)
        hanoi_print(&cause, " (the puzzle has %u)", peg_count(state.rules));
    else if (fault == HANOI_ERR_NO_SUCH_DISK)
        hanoi_print(&cause, " (the puzzle has %u, counting from 1)", state.disks);
    else if (fault == HANOI_ERR_WRONG_PEG || fault == HANOI_ERR_BURIED)
        hanoi_print(&cause, " (expected the top disk, %u, found %u)", top, (unsigned)move.disk);
    else if (fault == HANOI_ERR_ONTO_SMALLER)
        hanoi_print(&cause, " (disk %u on disk %u)", top, hanoi_state_top(&state, move.to));
    return referee->fault = fault;
}

static void review(hanoi_referee *referee)
{
    hanoi_state now = hanoi_referee_state(referee);
    hanoi_log_review(&referee->log, &now);
}

hanoi_status hanoi_referee_play(hanoi_move move, void *user)
{
    hanoi_referee *referee = user;
    uint64_t source = referee->on_peg[move.from];
    uint64_t top = source & -source;
    if (!top || move.to >= HANOI_MAX_PEGS || !(referee->exits[move.from] >> move.to & 1) ||
        referee->on_peg[move.to] & (top - 1) ||
        (move.disk && (move.disk > HANOI_MAX_DISKS || top != UINT64_C(1) << (move.disk - 1))))
        return refuse(referee, move);
    referee->on_peg[move.from] = source ^ top;
    referee->on_peg[move.to] |= top;
    referee->moves++;

    hanoi_log *log = &referee->log;
    if (log->count < log->capacity) {
        log->moves[log->count++] = move;
        if (log->count == log->capacity)
            review(referee);
    }
    return HANOI_OK;
}
