#include "search/halves/middle.h"

static bool is_running(const middle_search *job)
{
    return !job->has_met && job->table.budget->status == HANOI_OK;
}

static void push(middle_search *job, uint32_t index)
{
    layer *list = &job->next;
    if (list->count == list->capacity) {
        size_t capacity = list->capacity + list->capacity / 2 + 16;
        cell_states *grown = hanoi_budget_resize(job->table.budget, list->entries,
                                                 (uint64_t)capacity * sizeof *grown);
        if (!grown)
            return;
        list->entries = grown;
        list->capacity = capacity;
    }
    list->entries[list->count++].cell = index;
}

/* A cell of at most 32 or 16 states shares the words of a slot with one or three others. These two
 * give the offset of its bits there, and their mask. */
static unsigned shift_of(const middle_search *job, uint32_t index)
{
    return index << (6 - job->packing) & 63;
}

static uint64_t bits_of(const middle_search *job, uint32_t index)
{
    return UINT64_MAX >> (64 - (64 >> job->packing)) << shift_of(job, index);
}

/* Adds to the next layer those of a cell's `states` that this direction has not seen. */
static inline void reach(void *search, uint32_t index, uint64_t states)
{
    middle_search *job = search;
    table_slot *here = slot_at(job->table, index >> job->packing);
    states = here ? states << shift_of(job, index) & ~here->seen[job->direction] : 0;
    if (!states)
        return;
    if (!(here->fresh & bits_of(job, index)))
        push(job, index);
    here->seen[job->direction] |= states;
    here->fresh |= states;

    uint64_t met = (states & here->seen[!job->direction]) >> shift_of(job, index);
    if (met && !job->has_met) {
        job->has_met = true;
        job->found.state = index * job->graph->word_states + lowest_bit(met);
    }
}

/* Moves the fresh states of one of the next layer's cells into its entry. */
static void collect(middle_search *job, cell_states *next)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): only a failed search has no entries */
    table_slot *here = slot_at(job->table, next->cell >> job->packing);
    next->states = (here->fresh & bits_of(job, next->cell)) >> shift_of(job, next->cell);
    here->fresh &= ~bits_of(job, next->cell);
}

/* Makes the next layer this direction's frontier, and reuses the memory of the old one. */
static void turn_over(middle_search *job)
{
    layer spent = job->frontier[job->direction];
    job->frontier[job->direction] = job->next;
    job->next = (layer){spent.entries, 0, spent.capacity};
}

static void start(middle_search *job, search_budget *budget, const move_graph *graph, uint32_t init,
                  uint32_t goal)
{
    /* A plan stays legal without the moves of its largest disk. So if that is in place, no shortest
     * plan moves it. The digits of such disks are set aside. */
    *job = (middle_search){.graph = graph, .cell_count = 1};
    unsigned width = graph->word_states;
    while (init / width / job->cell_count != goal / width / job->cell_count)
        job->cell_count *= graph->pegs;
    job->in_place = init / width / job->cell_count * job->cell_count * width;
    uint32_t ends[2] = {init - job->in_place, goal - job->in_place};

    job->packing = width <= 16 ? 2 : width <= 32 ? 1 : 0;
    job->table = cells_new(budget, job->cell_count >> job->packing);
    for (job->direction = FORWARD; job->direction <= BACKWARD && is_running(job);
         job->direction++) {
        reach(job, ends[job->direction] / width, UINT64_C(1) << ends[job->direction] % width);
        if (is_running(job))
            collect(job, job->next.entries);
        turn_over(job);
    }
}

/* The smaller frontier grows, but neither gets more than twice as deep as the other: the middle
 * should cut the way into two much easier searches. */
static void choose_direction(middle_search *job)
{
    uint32_t *depth = job->found.depth;
    job->table.budget->depth = depth[FORWARD] + depth[BACKWARD];
    job->direction = job->frontier[BACKWARD].count < job->frontier[FORWARD].count;
    if (depth[job->direction] > 2 * depth[!job->direction])
        job->direction = !job->direction;
    depth[job->direction]++;
}

/* Takes one phase as far as it can. */
static void go_on(middle_search *job)
{
    search_budget *budget = job->table.budget;
    if (job->phase == CHOOSING) {
        choose_direction(job);
    } else if (job->phase == SPREADING) {
        const layer *frontier = &job->frontier[job->direction];
        while (job->done < frontier->count && is_running(job) &&
               spend(budget, (uint64_t)10 * job->graph->pegs))
            reach_neighbours(job->graph, job->direction, job->cell_count,
                             frontier->entries[job->done++], reach, job);
    } else {
        while (job->done < job->next.count && spend(budget, 10))
            collect(job, &job->next.entries[job->done++]);
    }
    if (!is_running(job))
        return;
    if (job->phase == COLLECTING)
        turn_over(job);
    job->phase = job->phase == CHOOSING    ? SPREADING
                 : job->phase == SPREADING ? COLLECTING
                                           : CHOOSING;
    job->done = 0;
}

bool hanoi_find_middle(middle_search *job, search_budget *budget, const move_graph *graph,
                       uint32_t init, uint32_t goal, middle_state *found)
{
    if (!job->graph)
        start(job, budget, graph, init, goal);
    while (is_running(job)) /* every state can reach every other, so the two do meet */
        go_on(job);
    *found = job->found;
    found->state += job->in_place;
    if (!budget->is_stopped)
        hanoi_middle_free(job);
    return budget->status == HANOI_OK;
}

void hanoi_middle_free(middle_search *job)
{
    search_budget *budget = job->table.budget;
    cells_free(job->table);
    hanoi_budget_free(budget, job->frontier[FORWARD].entries);
    hanoi_budget_free(budget, job->frontier[BACKWARD].entries);
    hanoi_budget_free(budget, job->next.entries);
    *job = (middle_search){.graph = NULL};
}
