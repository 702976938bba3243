/* Plans and slices as text. */
#include "plan/plan.h"
#include "write/writer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The range lies within the plan, and is empty only if the plan is. */
static hanoi_status write_range(const hanoi_plan *plan, uint64_t first, uint64_t count,
                                hanoi_writer *writer)
{
    size_t move_size = spelled_size(writer->words, peg_count(plan->init.rules));
    bool repeats = hanoi_wording_count(writer->words, MOVE, STEP) == 0;
    block_table *blocks;
    hanoi_status status =
        hanoi_blocks_new(plan->init.rules, repeats ? count : 0, move_size, writer->out, &blocks);
    if (status != HANOI_OK)
        return status;

    uint64_t length = plan->steps.length;
    uint64_t end = first + count;
    hanoi_move move = {0};
    if (first == 0)
        hanoi_writer_add(writer, BEFORE, move, length);
    if (first == 0 && count > 0) { /* the one move with no `between` in front */
        first = hanoi_plan_read(plan, 0, &move, 1);
        hanoi_writer_add(writer, MOVE, move, 1);
    }
    writer->step = first;
    hanoi_expand(&plan->steps, blocks, first, end - first, &writer->out);
    if (end == length)
        hanoi_writer_add(writer, AFTER, move, length);
    free(blocks);
    return hanoi_writer_close(writer);
}

hanoi_status hanoi_plan_write_slice(const hanoi_plan *plan, uint64_t first, uint64_t count,
                                    const hanoi_notation *notation, hanoi_sink_fn *sink, void *user)
{
    hanoi_writer *writer;
    hanoi_status status = plan ? hanoi_writer_open(notation, HANOI_USE_WRITE_PLAN,
                                                   peg_count(plan->init.rules), sink, user, &writer)
                               : HANOI_ERR_ARGUMENT;
    if (status != HANOI_OK)
        return status;
    if (plan->init.disks > writer->words->disks)
        status = HANOI_ERR_NOTATION;
    else if (count > 0 && (first == 0 || first < plan->steps.length))
        status = write_range(plan, first, clamp_range(plan, first, count), writer);
    hanoi_writer_free(writer);
    return status;
}

hanoi_status hanoi_plan_write(const hanoi_plan *plan, const hanoi_notation *notation,
                              hanoi_sink_fn *sink, void *user)
{
    return hanoi_plan_write_slice(plan, 0, UINT64_MAX, notation, sink, user);
}

static hanoi_status append(const char *bytes, size_t size, void *user)
{
    printer *out = user;
    size_t used = (size_t)out->length;
    if (size > INT_MAX - used)
        return HANOI_ERR_LIMIT;
    if (used < out->size)
        memcpy(out->buffer + used, bytes, size < out->size - used ? size : out->size - used);
    out->length += (int)size;
    return HANOI_OK;
}

int hanoi_plan_format(const hanoi_plan *plan, uint64_t first, uint64_t count,
                      const hanoi_notation *notation, char *buffer, size_t size)
{
    if (!buffer && size > 0)
        return -1;
    printer out = {buffer, size, 0};
    bool is_written =
        plan && clamp_range(plan, first, count) <= INT_MAX &&
        hanoi_plan_write_slice(plan, first, count, notation, append, &out) == HANOI_OK;
    size_t end = is_written ? (size_t)out.length : 0;
    if (size > 0)
        buffer[end < size ? end : size - 1] = '\0';
    return is_written ? out.length : -1;
}
