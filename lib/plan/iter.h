/* The private part of an iterator, kept in its reserved room. */
#ifndef PLAN_ITER_H
#define PLAN_ITER_H

#include <hanoi/iter.h>
#include <string.h>

enum { ITER_MOVES = sizeof((hanoi_iter *)0)->buffer / sizeof(hanoi_move) };

typedef struct iter_source iter_source;
struct iter_source {
    /* Fills the buffer and returns the number of moves; NULL at the end. It is a pointer so that a
     * program with only the stack algorithm links no plans, and hence no malloc. */
    uint32_t (*fill)(iter_source *source, hanoi_move *buffer);
    union {
        struct {
            const hanoi_plan *plan;
            uint64_t next;
        } range;
        struct hanoi_stacks {
            uint64_t on_peg[3]; /* bit d - 1 for disk d */
            unsigned small;     /* disks 1 to `small` travel as one tower */
            unsigned small_peg;
            unsigned turn; /* how far round that tower goes: 1 or 2 pegs */
            bool started;
        } stacks;
    };
};

/* Leaves the iterator with an empty buffer, to be filled from `source`. */
static inline void iter_start(hanoi_iter *iter, iter_source source)
{
    _Static_assert(sizeof source <= sizeof iter->reserved, "the source fits the reserved room");
    iter->index = iter->count = 0;
    memcpy(iter->reserved, &source, sizeof source);
}

#endif
