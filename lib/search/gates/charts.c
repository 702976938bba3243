/* A chart is made by the search that it serves. Its *survey* is a wave in which the largest small
 * disk is the only large one, so it has four rooms. That wave needs charts of one disk fewer, and
 * so on down to none. */
#include "search/gates/wave.h"

/* Fills in one side of a chart from its finished survey.
 *
 * The largest disk lies on the side's peg, which is a room of the survey. For the other disks the
 * spots of this side are those of the same gate there. They come in two parts. In the first, the
 * next disk lies with the largest, which is the same side in the survey. In the second it lies
 * apart, which is the other side. */
static void copy_side(gate_wave *survey, unsigned side, chart *made)
{
    unsigned size = side_size(survey->small + 1);
    unsigned part = side_size(survey->small);
    unsigned gate = side / 2;
    room *here = survey->rooms[survey->atlas->layout.held_peg[side]];
    const room_moves *times = hanoi_gate_times(survey, here, gate);
    room_moves *distances = (room_moves *)(made + 1) + (size_t)side * size;
    room_moves nearest = (room_moves)(side % 2 ? made->nearest[gate] : INT16_MAX);
    room_moves farthest = made->farthest;
    for (unsigned is_apart = 0; times && is_apart * part < size; is_apart++) {
        unsigned surveyed_side = is_apart ? 1 - side % 2 : side % 2;
        const room_moves *source = times + (size_t)surveyed_side * part;
        for (unsigned i = 0; i < part; i++) {
            room_moves distance = (room_moves)(source[i] + (room_moves)here->first);
            distances[is_apart * part + i] = distance;
            nearest = (room_moves)(distance < nearest ? distance : nearest);
            farthest = (room_moves)(distance > farthest ? distance : farthest);
        }
    }
    made->nearest[gate] = nearest;
    made->farthest = farthest;
}

chart *hanoi_chart_new(chart_atlas *atlas, unsigned direction, unsigned small, placement origin)
{
    search_budget *budget = atlas->budget;
    if (budget->status != HANOI_OK) /* a survey that was stopped must stay as it is */
        return NULL;
    chart *made =
        hanoi_budget_allocate(budget, sizeof(chart) + (size_t)atlas->layout.sides *
                                                          side_size(small) * sizeof(room_moves));
    if (!made || small == 0)
        return made;
    gate_wave *survey = &atlas->surveys[small];
    if (!has_started(survey) || survey->direction != direction || survey->origin != origin)
        hanoi_wave_start(survey, atlas, direction, small, small - 1, origin);
    while (budget->status == HANOI_OK && hanoi_wave_advance(survey))
        continue;
    for (unsigned side = 0; side < atlas->layout.sides && budget->status == HANOI_OK; side++)
        copy_side(survey, side, made);
    if (!budget->is_stopped)
        hanoi_wave_free(survey);
    if (budget->status == HANOI_OK)
        return made;
    hanoi_budget_free(budget, made);
    return NULL;
}

chart_view hanoi_chart_from(chart_atlas *atlas, unsigned direction, unsigned small, unsigned spot)
{
    unsigned size = side_size(small);
    const symmetry *first = &atlas->layout.to_first[direction][spot / size];
    chart ***charts = &atlas->charts[small][first->direction];
    if (!*charts)
        *charts = hanoi_budget_allocate(atlas->budget,
                                        (uint64_t)atlas->layout.sides * size * POINTER_SIZE);
    spot = first->side * size + spot % size;
    if (*charts && !(*charts)[spot])
        (*charts)[spot] = hanoi_chart_new(atlas, first->direction, small,
                                          hanoi_spot_placement(&atlas->layout, small, spot));
    return (chart_view){*charts ? (*charts)[spot] : NULL, first->sides};
}

void hanoi_atlas_free(chart_atlas *atlas)
{
    for (unsigned small = 0; small <= MAX_SMALL; small++) {
        hanoi_wave_free(&atlas->surveys[small]);
        for (unsigned direction = FORWARD; direction <= BACKWARD; direction++) {
            chart **charts = atlas->charts[small][direction];
            for (unsigned spot = 0; charts && spot < atlas->layout.sides * side_size(small); spot++)
                hanoi_budget_free(atlas->budget, charts[spot]);
            hanoi_budget_free(atlas->budget, charts);
        }
    }
}
