/* The solvers of libhanoi-gmp. They see libhanoi only through its public headers. */
#ifndef GMP_BIG_H
#define GMP_BIG_H

#include <hanoi/gmp.h>

typedef struct big_puzzle {
    const hanoi_rules *rules;
    size_t disks; /* up to the largest misplaced one, and at least 1 */
    const uint8_t *init, *goal;
} big_puzzle;

void hanoi_gmp_classic_distance(const big_puzzle *task, mpz_t moves);

/* Returns false, with `state` unchanged, if `index` is past the distance. */
bool hanoi_gmp_classic_state_at(const big_puzzle *task, const mpz_t index, uint8_t *state);

void hanoi_gmp_restricted_distance(const big_puzzle *task, mpz_t moves);

/* The same, far sooner, where both states are towers. */
void hanoi_gmp_restricted_tower(const big_puzzle *task, mpz_t moves);

#endif
