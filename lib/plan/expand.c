#include "plan/expand.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BLOCK_DISKS = 11, CACHE_LINE = 64 };

typedef struct block {
    uint32_t start, size;
} block;

struct hanoi_blocks {
    unsigned disks; /* every tower of up to this many is here */
    block tower[MAX_BLOCK_DISKS + 1][3][3];
    char bytes[];
};

typedef struct expansion {
    const hanoi_rules *rules;
    const hanoi_blocks *blocks;
    hanoi_tape *tape;
    uint64_t skip; /* moves still to pass over */
    uint64_t left; /* moves still to write */
} expansion;

static void advance(expansion *job, char *end, uint64_t moves)
{
    hanoi_tape *tape = job->tape;
    tape->at = end;
    job->left -= moves;
    if (tape->drain && end >= tape->limit && !tape->drain(tape->context))
        job->left = 0;
}

static void expand_move(expansion *job, hanoi_move move)
{
    if (job->skip > 0)
        job->skip--;
    else if (job->left > 0)
        advance(job, job->tape->spell(job->tape->context, move, job->tape->at), 1);
}

static void expand_tower(expansion *job, unsigned disks, unsigned from, unsigned to)
{
    if (job->left == 0)
        return;
    uint64_t length = transfer_length(job->rules, disks, from, to);
    unsigned via = third_peg(from, to);
    if (job->skip >= length) {
        job->skip -= length;
    } else if (job->blocks && disks <= job->blocks->disks && job->skip == 0 &&
               length <= job->left) {
        block ready = job->blocks->tower[disks][from][to];
        memcpy(job->tape->at, job->blocks->bytes + ready.start, ready.size);
        advance(job, job->tape->at + ready.size, length);
    } else if (transfer_detours(job->rules, disks, from, to)) {
        expand_tower(job, disks - 1, from, to);
        expand_move(job, make_move(disks, from, via));
        expand_tower(job, disks - 1, to, from);
        expand_move(job, make_move(disks, via, to));
        expand_tower(job, disks - 1, from, to);
    } else {
        expand_tower(job, disks - 1, from, via);
        expand_move(job, make_move(disks, from, to));
        expand_tower(job, disks - 1, via, to);
    }
}

void hanoi_expand(const hanoi_steps *steps, const hanoi_blocks *blocks, uint64_t first,
                  uint64_t count, hanoi_tape *tape)
{
    if (count == 0)
        return;
    const hanoi_step *step = hanoi_steps_find(steps, first);
    expansion job = {steps->rules, blocks, tape, first - step->first, count};
    for (; job.left > 0; step++) {
        if (step->is_tower)
            expand_tower(&job, step->move.disk, step->move.from, step->move.to);
        else
            expand_move(&job, step->move);
    }
}

static uint64_t longest_transfer(const hanoi_rules *rules, unsigned disks)
{
    uint64_t longest = 0;
    for (unsigned from = 0; from < 3; from++)
        for (unsigned to = 0; to < 3; to++)
            if (from != to && transfer_length(rules, disks, from, to) > longest)
                longest = transfer_length(rules, disks, from, to);
    return longest;
}

hanoi_status hanoi_blocks_new(const hanoi_rules *rules, uint64_t moves, size_t move_size,
                              hanoi_tape speller, hanoi_blocks **blocks)
{
    *blocks = NULL;
    unsigned disks = 0;
    size_t size = 0;
    while (peg_count(rules) == 3 && disks < MAX_BLOCK_DISKS) {
        /* Making blocks costs in proportion to their length, and using them in inverse proportion,
         * so the best length is near the square root of the job. */
        uint64_t longest = longest_transfer(rules, disks + 1);
        if (longest * move_size > BLOCK_SIZE || 2 * (longest + 4) * longest > moves)
            break;
        size += 6 * ((size_t)longest * move_size + CACHE_LINE);
        disks++;
    }
    if (disks == 0)
        return HANOI_OK;

    hanoi_blocks *made = malloc(sizeof *made + size + SPELL_SLACK);
    if (!made)
        return HANOI_ERR_MEMORY;
    memset(made->tower, 0, sizeof made->tower);
    speller.at = made->bytes;
    speller.drain = NULL;
    expansion job = {rules, made, &speller, 0, UINT64_MAX};
    for (made->disks = 0; made->disks < disks; made->disks++) /* each size from the one before */
        for (unsigned from = 0; from < 3; from++)
            for (unsigned to = 0; to < 3; to++) {
                if (from == to)
                    continue;
                speller.at += (0 - (uintptr_t)speller.at) % CACHE_LINE; /* memcpy is faster so */
                const char *start = speller.at;
                expand_tower(&job, made->disks + 1, from, to);
                made->tower[made->disks + 1][from][to] =
                    (block){(uint32_t)(start - made->bytes), (uint32_t)(speller.at - start)};
            }
    *blocks = made;
    return HANOI_OK;
}
