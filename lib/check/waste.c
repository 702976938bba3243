#include "check/waste.h"
#include "puzzle/state.h"

#include <hanoi/distance.h>
#include <stdlib.h>

enum { THREE_PEG_LOG = 4096 };

hanoi_status hanoi_log_init(hanoi_log *log, const hanoi_state *init, const hanoi_state *goal,
                            uint64_t shortest)
{
    /* On more pegs a distance is a search, but plans are short. So the log has room up to the move
     * that must be too many, and an answer that is shortest needs no search for waste at all. */
    size_t capacity = peg_count(init->rules) == 3 && shortest >= THREE_PEG_LOG
                          ? THREE_PEG_LOG
                          : (size_t)shortest + 1;
    *log =
        (hanoi_log){*goal, shortest, *init, 0, calloc(capacity, sizeof(hanoi_move)), 0, capacity};
    return log->moves ? HANOI_OK : HANOI_ERR_MEMORY;
}

/* HANOI_OK if `state`, after `logged` moves, is on a shortest way; HANOI_STOP if it is not; or why
 * that cannot be told. */
static hanoi_status probe(const hanoi_log *log, size_t logged, const hanoi_state *state)
{
    uint64_t made = log->earlier + logged;
    uint64_t left = 0;
    hanoi_status status =
        made > log->shortest ? HANOI_STOP : hanoi_distance(state, &log->goal, &left);
    if (status == HANOI_ERR_OVERFLOW || (status == HANOI_OK && left > log->shortest - made))
        return HANOI_STOP;
    return status;
}

void hanoi_log_review(hanoi_log *log, const hanoi_state *now)
{
    if (probe(log, log->count, now) == HANOI_OK) {
        log->start = *now;
        log->earlier += log->count;
        log->count = 0;
    }
}

hanoi_status hanoi_log_find_waste(const hanoi_log *log, bool known, uint64_t *first_wasted)
{
    /* Later states have more disks in place, so past a limit the search goes on among those. */
    size_t low = 0;
    size_t high = log->count;
    bool low_is_known = true;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        hanoi_state state = log->start;
        for (size_t i = 0; i < middle; i++)
            hanoi_state_move(&state, log->moves[i].from, log->moves[i].to, NULL);
        hanoi_status status = probe(log, middle, &state);
        if (status == HANOI_ERR_MEMORY)
            return status;
        if (status == HANOI_STOP) {
            high = middle;
            known = true;
        } else {
            low = middle;
            low_is_known = status == HANOI_OK;
        }
    }
    *first_wasted = known && low_is_known ? log->earlier + high : 0;
    return HANOI_OK;
}
