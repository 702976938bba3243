/* Answers found the plain way. The search uses nothing of the library but the getters of rules. */
#include "support.h"

size_t state_count(const hanoi_rules *rules, unsigned disks)
{
    return disks == 0 ? 1 : hanoi_rules_pegs(rules) * state_count(rules, disks - 1);
}

hanoi_state state_numbered(const hanoi_rules *rules, unsigned disks, size_t number)
{
    hanoi_state state = {.rules = rules, .disks = disks};
    for (unsigned i = 0, pegs = hanoi_rules_pegs(rules); i < disks; i++, number /= pegs)
        state.peg[i] = (uint8_t)(number % pegs);
    return state;
}

size_t number_of(const hanoi_state *state)
{
    size_t number = 0;
    for (unsigned i = state->disks, pegs = hanoi_rules_pegs(state->rules); i-- > 0;)
        number = number * pegs + state->peg[i];
    return number;
}

uint32_t *distances_from(const hanoi_state *init)
{
    size_t count = state_count(init->rules, init->disks);
    uint32_t *distance = malloc(count * sizeof *distance);
    size_t *queue = malloc(count * sizeof *queue);
    ck_assert(distance && queue);
    memset(distance, 0xFF, count * sizeof *distance);
    queue[0] = number_of(init);
    distance[queue[0]] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        hanoi_state state = state_numbered(init->rules, init->disks, queue[head]);
        for (unsigned i = 0; i < state.disks; i++)
            for (unsigned to = 0; to < hanoi_rules_pegs(state.rules); to++) {
                if (memchr(state.peg, state.peg[i], i) || memchr(state.peg, (int)to, i) ||
                    !hanoi_rules_allows(state.rules, state.peg[i], to))
                    continue;
                hanoi_state next = state;
                next.peg[i] = (uint8_t)to;
                size_t number = number_of(&next);
                if (distance[number] == UINT32_MAX) {
                    distance[number] = distance[queue[head]] + 1;
                    queue[tail++] = number;
                }
            }
    }
    free(queue);
    return distance;
}

/* A plain search from the goal, with the arcs turned round. */
uint32_t *distances_to(hanoi_state goal)
{
    hanoi_arc arcs[30];
    size_t count = 0;
    unsigned pegs = hanoi_rules_pegs(goal.rules);
    for (unsigned from = 0; from < pegs; from++)
        for (unsigned to = 0; to < pegs; to++)
            if (hanoi_rules_allows(goal.rules, to, from))
                arcs[count++] = (hanoi_arc){(uint8_t)from, (uint8_t)to};
    hanoi_rules *reversed;
    assert_ok(hanoi_rules_new(pegs, arcs, count, &reversed));
    goal.rules = reversed;
    uint32_t *distance = distances_from(&goal);
    hanoi_rules_free(reversed);
    return distance;
}

bool has_distance(hanoi_goal *goal, const hanoi_state *state, uint64_t expected)
{
    uint64_t moves;
    return hanoi_goal_distance(goal, state, &moves) == HANOI_OK && moves == expected;
}

bool gains(hanoi_state state, hanoi_move move, const uint32_t *distance)
{
    uint32_t before = distance[number_of(&state)];
    return hanoi_state_apply(&state, move) == HANOI_OK && distance[number_of(&state)] < before;
}

bool has_hints(hanoi_goal *goal, const hanoi_state *state, const uint32_t *distance)
{
    hanoi_move legal[MOST_HINTS];
    hanoi_move hints[MOST_HINTS];
    size_t count;
    bool holds = hanoi_goal_hints(goal, state, hints, MOST_HINTS, &count) == HANOI_OK;
    size_t best = 0;
    for (size_t i = hanoi_state_legal_moves(state, legal, MOST_HINTS); holds && i-- > 0;) {
        size_t listed = 0;
        for (size_t j = 0; j < count; j++)
            listed += same_move(hints[j], legal[i]);
        holds = listed == gains(*state, legal[i], distance);
        best += listed;
    }
    return holds && best == count;
}

bool plan_holds(const hanoi_plan *plan, hanoi_state state, const hanoi_state *goal)
{
    hanoi_iter iter;
    hanoi_move move;
    uint64_t made = 0;
    uint64_t length = hanoi_plan_length(plan);
    bool holds = hanoi_iter_init_plan(&iter, plan, 0) == HANOI_OK;
    while (holds && hanoi_iter_next(&iter, &move)) {
        holds = hanoi_state_apply(&state, move) == HANOI_OK;
        hanoi_state jumped;
        if (++made % 7 == length % 7) /* a sample that differs from plan to plan */
            holds &= hanoi_plan_state_at(plan, made, &jumped) == HANOI_OK &&
                     hanoi_state_equal(&jumped, &state);
    }
    return holds && made == length && hanoi_state_equal(&state, goal);
}
