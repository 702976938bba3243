/* The random numbers of seeded puzzles. They never change, since users store seeds. */
#ifndef SOLVE_DICE_H
#define SOLVE_DICE_H

#include <stdint.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). */
static inline uint64_t next_bits(uint64_t *seed)
{
    uint64_t bits = *seed += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* Uniform below `bound`, which is at most 32: five bits, drawn until they fit. */
static inline uint8_t draw(uint64_t *seed, unsigned bound)
{
    for (;;) {
        uint8_t value = (uint8_t)(next_bits(seed) >> 59);
        if (value < bound)
            return value;
    }
}

#endif
