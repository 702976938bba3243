/* The count that people write without libhanoi: recurrence DISKS, for the cyclic rules. */
#include <stdio.h>

#include <gmp.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    mpz_t forward; /* the moves that take a tower one peg on */
    mpz_t back;    /* and two pegs on */
    mpz_inits(forward, back, NULL);
    for (unsigned long disks = argc == 2 ? strtoul(argv[1], NULL, 10) : 0; disks > 0; disks--) {
        mpz_mul_2exp(back, back, 1);
        mpz_add_ui(back, back, 1);
        mpz_swap(forward, back);
        mpz_add(back, back, forward);
        mpz_add_ui(back, back, 1);
    }
    gmp_printf("%Zd\n", back);
    mpz_clears(forward, back, NULL);
    return 0;
}
