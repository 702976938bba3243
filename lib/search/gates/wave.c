#include "search/gates/wave.h"

#include <assert.h>

enum {
    ROOM_SIZE = 128,
    UNREACHED = INT16_MAX / 2, /* a time that is later than any, and can still be added to */
    CHUNK = 64                 /* spots; compilers vectorise a loop of fixed length even at -O2 */
};
static_assert(sizeof(room) <= ROOM_SIZE, "see budget.h");

static room_moves least(room_moves a, room_moves b)
{
    return (room_moves)(a < b ? a : b);
}

/* Nearly all the time of a search goes into this loop and the next. */
static inline void lower_times(room_moves *restrict times, const room_moves *restrict distances,
                               room_moves delay, size_t count)
{
    for (size_t i = 0; i < count; i++)
        times[i] = least(times[i], (room_moves)(distances[i] + delay));
}

/* The first time at which a crossing improves on the other room. Each room counts from its own
 * `first` time, so `delay` is the one move plus the difference of those. A spot that gains nothing
 * has UNREACHED added, which needs no branch. */
static inline room_moves first_gain(const room_moves *here, const room_moves *there,
                                    room_moves delay, size_t count)
{
    room_moves first = UNREACHED;
    for (size_t i = 0; i < count; i++)
        first =
            least(first, (room_moves)(here[i] +
                                      ((room_moves)(here[i] + delay) < there[i] ? 0 : UNREACHED)));
    return first;
}

static chart_view chart_of(gate_wave *wave, uint32_t spot)
{
    static const uint8_t same[MAX_SIDES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    return spot == ORIGIN ? (chart_view){wave->origin_chart, same}
                          : hanoi_chart_from(wave->atlas, wave->direction, wave->small, spot);
}

uint32_t hanoi_spot_time(gate_wave *wave, const room *here, unsigned spot, arrival *source)
{
    uint32_t best = NEVER;
    unsigned size = side_size(wave->small);
    for (const arrival *entry = here->arrivals; entry < here->arrivals + here->count; entry++) {
        const room_moves *distances =
            distances_to(chart_of(wave, entry->spot), wave->small, spot / size);
        uint32_t time = entry->time + (uint16_t)distances[spot % size];
        if (time < best) {
            best = time;
            *source = *entry;
        }
    }
    return best;
}

const room_moves *hanoi_gate_times(gate_wave *wave, room *here, unsigned gate)
{
    room_gate *kept = &here->gates[gate];
    size_t size = side_size(wave->small);
    if (!kept->times) {
        kept->times = hanoi_budget_resize(wave->atlas->budget, NULL, 2 * size * sizeof(room_moves));
        for (size_t i = 0; kept->times && i < 2 * size; i++)
            kept->times[i] = UNREACHED;
    }
    for (; kept->times && kept->counted < here->count; kept->counted++) {
        arrival entry = here->arrivals[kept->counted];
        chart_view view = chart_of(wave, entry.spot);
        room_moves delay = (room_moves)(entry.time - here->first);
        for (unsigned side = 0; side < 2; side++) {
            room_moves *times = kept->times + side * size;
            const room_moves *distances = distances_to(view, wave->small, 2 * gate + side);
            for (size_t i = 0; i + CHUNK <= size; i += CHUNK)
                lower_times(times + i, distances + i, delay, CHUNK);
            /* `size` is a power of two, so this is all of it if it is under CHUNK, or else none. */
            lower_times(times, distances, delay, size % CHUNK);
        }
    }
    return kept->times;
}

uint32_t hanoi_room_beyond(const gate_wave *wave, uint32_t number, unsigned gate, bool *is_open)
{
    const uint8_t *pegs = wave->atlas->layout.free_peg + (size_t)2 * gate;
    for (unsigned shift = 0; shift < 2 * (wave->disks - wave->small); shift += 2) {
        unsigned from = number >> shift & 3;
        if (from == pegs[0] || from == pegs[1]) { /* the smaller of the two top disks */
            unsigned to = pegs[from == pegs[0]];
            *is_open = allows(&wave->atlas->layout, wave->direction, from, to);
            return number ^ (from ^ to) << shift; /* which replaces its two bits */
        }
    }
    *is_open = false;
    return number;
}

static room *enter(gate_wave *wave, uint32_t number, uint32_t time)
{
    room *here = wave->rooms[number];
    if (here || !(here = hanoi_budget_allocate(wave->atlas->budget, ROOM_SIZE)))
        return here;
    *here = (room){.number = number, .first = time, .last = NEVER, .next_live = wave->live};
    for (unsigned gate = 0; gate < MAX_GATES; gate++)
        here->gates[gate].due = NEVER;
    return wave->live = wave->rooms[number] = here;
}

static void arrive(gate_wave *wave, room *here, arrival entry)
{
    chart_view view = chart_of(wave, entry.spot);
    if (!view.source)
        return;
    if (here->count % 16 == 0) {
        arrival *grown = hanoi_budget_resize(wave->atlas->budget, here->arrivals,
                                             (here->count + 16) * sizeof entry);
        if (!grown)
            return;
        here->arrivals = grown;
    }
    here->arrivals[here->count++] = entry;
    wave->arrivals++;

    uint32_t last = entry.time + (uint16_t)view.source->farthest;
    here->last = last < here->last ? last : here->last;
    for (unsigned gate = 0; 2 * gate < wave->atlas->layout.sides; gate++) {
        uint32_t due =
            entry.time + (uint16_t)view.source->nearest[view.sides[2 * (size_t)gate] / 2];
        /* Every spot of the gate that this arrival came through leads back to the room that it
         * left. The small disks could have made the same moves there, and saved both crossings. So
         * it gains at none of those spots. ORIGIN is at no gate. */
        bool leads_back = gate_of(entry.spot, wave->small) == gate;
        if (due < here->gates[gate].due && !leads_back)
            here->gates[gate].due = due;
    }
}

/* Crosses a gate from the spots whose time is now, where that gains. Returns when next to try. */
static uint32_t cross(gate_wave *wave, room *here, unsigned gate)
{
    bool is_open;
    uint32_t now = wave->time;
    uint32_t number = hanoi_room_beyond(wave, here->number, gate, &is_open);
    room *there = is_open ? enter(wave, number, now + 1) : NULL;
    if (!there || there->last <= now + 1) /* all its spots are reached by then anyway */
        return NEVER;

    unsigned size = 2 * side_size(wave->small);
    room_moves delay = (room_moves)((int64_t)here->first + 1 - there->first);
    const room_moves *ours = hanoi_gate_times(wave, here, gate);
    const room_moves *theirs = hanoi_gate_times(wave, there, gate);
    /* After a crossing this is now, since `theirs` is out of date. The caller then calls again, and
     * gets the true next time. */
    room_moves soonest = UNREACHED;
    for (unsigned chunk = 0; ours && theirs && chunk < size; chunk += CHUNK) {
        room_moves first =
            (room_moves)(size < CHUNK ? first_gain(ours, theirs, delay, size)
                                      : first_gain(ours + chunk, theirs + chunk, delay, CHUNK));
        soonest = least(soonest, first);
        if (here->first + (uint16_t)first == now)
            for (unsigned i = chunk; i < chunk + CHUNK && i < size; i++)
                if (ours[i] == first && first + delay < theirs[i] &&
                    spend(wave->atlas->budget, size))
                    arrive(wave, there, (arrival){now + 1, gate * size + i});
    }
    return soonest == UNREACHED ? NEVER : here->first + (uint16_t)soonest;
}

bool hanoi_wave_advance(gate_wave *wave)
{
    bool has_work = false;
    room *first = wave->stopped_in ? wave->stopped_in : wave->live;
    wave->stopped_in = NULL;
    for (room *here = first; here; here = here->next_live)
        for (unsigned gate = 0; gate < MAX_GATES; gate++) {
            uint32_t *due = &here->gates[gate].due;
            has_work |= *due != NEVER;
            while (*due == wave->time) {
                uint32_t next = cross(wave, here, gate);
                if (!spend(wave->atlas->budget, side_size(wave->small) + 50)) {
                    wave->stopped_in = here; /* it is still due, so it will be crossed again */
                    return false;
                }
                *due = next;
            }
        }
    wave->time++;
    return has_work;
}

static void free_times(gate_wave *wave, room *here)
{
    for (unsigned gate = 0; gate < MAX_GATES; gate++) {
        hanoi_budget_free(wave->atlas->budget, here->gates[gate].times);
        here->gates[gate].times = NULL;
    }
}

void hanoi_wave_tidy(gate_wave *wave)
{
    for (room **link = &wave->live; *link;)
        if ((*link)->last < wave->time) {
            free_times(wave, *link);
            *link = (*link)->next_live;
        } else {
            link = &(*link)->next_live;
        }
}

static uint32_t room_count(const gate_wave *wave)
{
    return UINT32_C(1) << 2 * (wave->disks - wave->small);
}

void hanoi_wave_start(gate_wave *wave, chart_atlas *atlas, unsigned direction, unsigned disks,
                      unsigned small, placement origin)
{
    hanoi_wave_free(wave);
    *wave = (gate_wave){
        .atlas = atlas, .direction = direction, .disks = disks, .small = small, .origin = origin};
    wave->origin_chart = hanoi_chart_new(atlas, direction, small, origin);
    if (wave->origin_chart)
        wave->rooms =
            hanoi_budget_allocate(atlas->budget, (uint64_t)room_count(wave) * POINTER_SIZE);
    uint32_t number =
        (uint32_t)(origin >> 2 * small) & (room_count(wave) - 1); /* its large disks */
    room *here = wave->rooms ? enter(wave, number, 0) : NULL;
    if (here)
        arrive(wave, here, (arrival){0, ORIGIN});
}

void hanoi_wave_free(gate_wave *wave)
{
    if (!wave->atlas)
        return;
    search_budget *budget = wave->atlas->budget;
    for (uint32_t number = 0; wave->rooms && number < room_count(wave); number++)
        if (wave->rooms[number]) {
            free_times(wave, wave->rooms[number]);
            hanoi_budget_free(budget, wave->rooms[number]->arrivals);
            hanoi_budget_free(budget, wave->rooms[number]);
        }
    hanoi_budget_free(budget, wave->rooms);
    hanoi_budget_free(budget, wave->origin_chart);
    *wave = (gate_wave){0};
}
