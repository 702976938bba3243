#ifndef PUZZLE_BITS_H
#define PUZZLE_BITS_H

#include <stdint.h>

/* The index of the lowest bit that is set. There must be one. */
static inline unsigned lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(bits);
#else
    unsigned index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

#endif
