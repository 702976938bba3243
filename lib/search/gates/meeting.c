/* Why the search is exact.
 *
 * Each new arrival of a wave is *offered*: its time is added to the other wave's time for the same
 * spot. That sum is the length of a real way, so the best offer is never too short. Let the waves
 * have the times f and b, and let a shortest way have L moves.
 *
 * 1. If L <= f + b, then L has been offered. Look at the room that the way is in after f moves:
 *
 *        start ------------> [ entry ...... move f ...... exit ] ------------> goal
 *                 at most f                                        at most L - f, so at most b
 *
 *    The forward wave has come as far as the entry, and the backward wave as far as the exit. Each
 *    made an arrival there, or dropped it for one that does as well (wave.h). The later of the two
 *    was offered when the earlier was known, and the chart gave the exact distance between them.
 *    If the later one is the origin of a new forward wave, hanoi_meeting_begin() made that offer.
 *
 * 2. So the waves can stop once the best offer is at most f + b + 1. Either L <= f + b, and the
 *    best offer is L; or L >= f + b + 1, and no way is shorter than that offer.
 */
#include "search/gates/meeting.h"

/* Offers a room's arrivals since some time. */
static void offer(const room *here, uint32_t since, gate_wave *other, meeting *best)
{
    const room *theirs = other->rooms[here->number];
    for (uint32_t i = here->count; theirs && i > 0 && here->arrivals[i - 1].time >= since; i--) {
        arrival entry = here->arrivals[i - 1];
        arrival source;
        uint32_t rest =
            entry.spot == ORIGIN ? NEVER : hanoi_spot_time(other, theirs, entry.spot, &source);
        if (rest != NEVER && entry.time + rest < best->length) {
            best->length = entry.time + rest;
            best->room = here->number;
            best->spot = entry.spot;
        }
    }
}

/* An origin is no spot, so the backward wave's arrivals in its room are offered in its place. */
meeting hanoi_meeting_begin(gate_wave *forward, const gate_wave *backward)
{
    meeting best = {.length = NEVER};
    const room *first = backward->rooms[forward->live->number];
    if (first)
        offer(first, 0, forward, &best);
    return best;
}

/* Has the moving wave make its move, and offers the arrivals. */
static void finish_move(gate_wave *other, meeting *best)
{
    gate_wave *wave = best->moving;
    search_budget *budget = wave->atlas->budget;
    if (wave->time < best->moving_to) {
        hanoi_wave_advance(wave);
        best->unoffered = wave->live;
    }
    for (; best->unoffered && spend(budget, 10); best->unoffered = best->unoffered->next_live)
        offer(best->unoffered, wave->time, other, best);
    if (budget->status != HANOI_OK)
        return;
    hanoi_wave_tidy(wave);
    best->moving = NULL;
}

void hanoi_waves_meet(gate_wave *forward, gate_wave *backward, meeting *best)
{
    search_budget *budget = forward->atlas->budget;
    while (budget->status == HANOI_OK &&
           (best->moving || best->length > forward->time + backward->time + 1)) {
        if (!best->moving) { /* the wave that has done less is the cheaper to advance */
            best->moving = forward->arrivals < backward->arrivals ? forward : backward;
            best->moving_to = best->moving->time + 1;
        }
        budget->depth = forward->time + backward->time;
        finish_move(best->moving == forward ? backward : forward, best);
    }
}
