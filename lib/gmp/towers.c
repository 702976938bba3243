/* A tower on three pegs under any arcs, by squaring.
 *
 * Between two towers, the largest disk goes directly whenever its arc is allowed (Sapir, 2004). So
 * the six transfers of n disks are sums of those of n - 1 disks, with v for the third peg:
 *
 *     with the arc      T(f,t) = T(f,v) + 1 + T(v,t)
 *     without it        T(f,t) = T(f,t) + 1 + T(t,f) + 1 + T(f,t)
 *
 * That is one matrix for each disk, and n disks take its nth power.
 */
#include "gmp/big.h"

/* The rows and columns: the six transfers, and the number 1. */
enum { ONE = 6, SIZE = 7 };

typedef struct big_matrix {
    mpz_t of[SIZE][SIZE];
} big_matrix;

static unsigned transfer(unsigned from, unsigned to)
{
    return 2 * from + (to == (from + 1) % 3);
}

static void for_each_entry(big_matrix *matrix, void (*act)(mpz_ptr))
{
    for (unsigned i = 0; i < SIZE * SIZE; i++)
        act(matrix->of[i / SIZE][i % SIZE]);
}

/* It must be zero. */
static void set_to_one_disk(big_matrix *matrix, const hanoi_rules *rules)
{
    mpz_set_ui(matrix->of[ONE][ONE], 1);
    for (unsigned from = 0; from < 3; from++)
        for (unsigned turn = 1; turn < 3; turn++) {
            unsigned to = (from + turn) % 3;
            unsigned via = 3 - from - to;
            mpz_t *row = matrix->of[transfer(from, to)];
            if (hanoi_rules_allows(rules, from, to)) {
                mpz_set_ui(row[transfer(from, via)], 1);
                mpz_set_ui(row[transfer(via, to)], 1);
                mpz_set_ui(row[ONE], 1);
            } else {
                mpz_set_ui(row[transfer(from, to)], 2);
                mpz_set_ui(row[transfer(to, from)], 1);
                mpz_set_ui(row[ONE], 2);
            }
        }
}

/* Replaces `left` with its product with `right`, which may be the same. */
static void multiply(big_matrix *left, const big_matrix *right)
{
    big_matrix product;
    for_each_entry(&product, mpz_init);
    for (unsigned row = 0; row < SIZE; row++)
        for (unsigned column = 0; column < SIZE; column++)
            for (unsigned i = 0; i < SIZE; i++)
                mpz_addmul(product.of[row][column], left->of[row][i], right->of[i][column]);
    for (unsigned i = 0; i < SIZE * SIZE; i++)
        mpz_swap(left->of[i / SIZE][i % SIZE], product.of[i / SIZE][i % SIZE]);
    for_each_entry(&product, mpz_clear);
}

void hanoi_gmp_restricted_tower(const big_puzzle *task, mpz_t moves)
{
    /* Only one row of the power is wanted, so the others stay zero and cost nothing. */
    big_matrix power;
    big_matrix square;
    for_each_entry(&power, mpz_init);
    for_each_entry(&square, mpz_init);
    mpz_set_ui(power.of[0][transfer(task->init[0], task->goal[0])], 1);
    set_to_one_disk(&square, task->rules);

    /* A squaring costs as much as seven products with that row, so the last few are left out. */
    size_t left = task->disks;
    for (; left > SIZE; left /= 2) {
        if (left % 2)
            multiply(&power, &square);
        multiply(&square, &square);
    }
    for (; left > 0; left--)
        multiply(&power, &square);

    mpz_swap(moves, power.of[0][ONE]); /* since no disks take no moves */
    for_each_entry(&power, mpz_clear);
    for_each_entry(&square, mpz_clear);
}
