/* One try at the puzzle: its moves up to the first that is illegal, or to the first fault of the
 * text that they come from. */
#ifndef REFEREE_ATTEMPT_H
#define REFEREE_ATTEMPT_H

#include "referee/referee.h"
#include "stream/buffer.h"

typedef struct game_attempt {
    game_referee referee;
    hanoi_status text_fault;
    hanoi_error error; /* of that fault; or only the place, of the move that was refused */
} game_attempt;

static inline void restart_attempt(game_attempt *attempt, const game_setup *setup)
{
    hanoi_referee_restart(&attempt->referee, setup);
    attempt->text_fault = HANOI_OK;
}

static inline bool has_failed(const game_attempt *attempt)
{
    return attempt->referee.has_refused || attempt->text_fault != HANOI_OK;
}

/* These two do nothing once it has failed. */
static inline void play_batch(game_attempt *attempt, const move_batch *batch)
{
    if (has_failed(attempt))
        return;
    size_t made = hanoi_referee_play(&attempt->referee, batch->moves, batch->count);
    if (made < batch->count)
        set_place(&attempt->error, hanoi_batch_place(batch, made));
}

static inline void spoil_attempt(game_attempt *attempt, hanoi_status fault,
                                 const hanoi_error *error)
{
    if (has_failed(attempt))
        return;
    attempt->text_fault = fault;
    attempt->error = *error;
}

#endif
