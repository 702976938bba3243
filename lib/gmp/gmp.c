/* Which solver answers which question past 64 disks. */
#include "gmp/big.h"

#include <hanoi/distance.h>
#include <string.h>

static bool make_task(const hanoi_rules *rules, size_t disks, const uint8_t *init,
                      const uint8_t *goal, big_puzzle *task)
{
    *task = (big_puzzle){rules, 0, init, goal};
    unsigned pegs = hanoi_rules_pegs(rules);
    for (size_t i = 0; i < disks; i++) {
        if (!init || !goal || init[i] >= pegs || goal[i] >= pegs)
            return false;
        if (init[i] != goal[i])
            task->disks = i + 1;
    }
    return true;
}

static bool allows_all(const hanoi_rules *rules)
{
    for (unsigned from = 0; from < hanoi_rules_pegs(rules); from++)
        for (unsigned to = 0; to < hanoi_rules_pegs(rules); to++)
            if (from != to && !hanoi_rules_allows(rules, from, to))
                return false;
    return true;
}

static bool are_towers(const big_puzzle *task)
{
    return memcmp(task->init, task->init + 1, task->disks - 1) == 0 &&
           memcmp(task->goal, task->goal + 1, task->disks - 1) == 0;
}

/* In the Frame-Stewart algorithm, C(pegs - 3 + t, t) disks move 2^t times each. */
static void frame_stewart_length(unsigned pegs, size_t disks, mpz_t moves)
{
    mpz_t left;
    mpz_t group;
    mpz_inits(left, group, NULL);
    mpz_import(left, 1, 1, sizeof disks, 0, 0, &disks);
    mpz_set_ui(moves, 0);
    for (unsigned long t = 0; mpz_sgn(left) > 0; t++) {
        mpz_bin_uiui(group, pegs - 3 + t, pegs - 3);
        if (mpz_cmp(group, left) > 0)
            mpz_set(group, left);
        mpz_sub(left, left, group);
        mpz_mul_2exp(group, group, t);
        mpz_add(moves, moves, group);
    }
    mpz_clears(left, group, NULL);
}

static hanoi_status search(const big_puzzle *task, mpz_t moves)
{
    if (task->disks > HANOI_MAX_DISKS)
        return HANOI_ERR_LIMIT;
    hanoi_state init = {.rules = task->rules, .disks = (unsigned)task->disks};
    hanoi_state goal = init;
    memcpy(init.peg, task->init, task->disks);
    memcpy(goal.peg, task->goal, task->disks);
    uint64_t length;
    hanoi_status status = hanoi_distance(&init, &goal, &length);
    if (status == HANOI_OK)
        mpz_import(moves, 1, 1, sizeof length, 0, 0, &length);
    return status;
}

hanoi_status hanoi_gmp_distance(const hanoi_rules *rules, size_t disks, const uint8_t *init,
                                const uint8_t *goal, mpz_t moves)
{
    big_puzzle task;
    if (!moves || !make_task(rules, disks, init, goal, &task))
        return HANOI_ERR_ARGUMENT;
    unsigned pegs = hanoi_rules_pegs(rules);
    if (task.disks == 0)
        mpz_set_ui(moves, 0);
    else if (pegs == 3 && allows_all(rules))
        hanoi_gmp_classic_distance(&task, moves);
    else if (pegs == 3 && are_towers(&task))
        hanoi_gmp_restricted_tower(&task, moves);
    else if (pegs == 3)
        hanoi_gmp_restricted_distance(&task, moves);
    else if (allows_all(rules) && are_towers(&task))
        frame_stewart_length(pegs, task.disks, moves);
    else
        return search(&task, moves);
    return HANOI_OK;
}

hanoi_status hanoi_gmp_state_at(const hanoi_rules *rules, size_t disks, const uint8_t *init,
                                const uint8_t *goal, const mpz_t index, uint8_t *state)
{
    big_puzzle task;
    if (!index || (!state && disks > 0) || !make_task(rules, disks, init, goal, &task) ||
        mpz_sgn(index) < 0)
        return HANOI_ERR_ARGUMENT;
    if (hanoi_rules_pegs(rules) != 3 || !allows_all(rules))
        return HANOI_ERR_LIMIT;
    if (task.disks == 0 ? mpz_sgn(index) > 0 : !hanoi_gmp_classic_state_at(&task, index, state))
        return HANOI_ERR_ARGUMENT;
    for (size_t i = task.disks; i < disks; i++)
        state[i] = init[i];
    return HANOI_OK;
}
