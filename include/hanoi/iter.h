/** @file
 * Moves one at a time, from the stack algorithm or from a plan.
 */
#ifndef HANOI_ITER_H
#define HANOI_ITER_H

#include <hanoi/plan.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_iterator The iterator
 * Take moves one at a time, from the non-recursive stack algorithm or from a plan.
 *
 * An iterator lives wherever you put it and needs no clean-up. A copy made by assignment goes on
 * by itself from the same move. Nothing here allocates.
 *
 * @threads One thread at a time may use an iterator. Many iterators may share a plan.
 * @{
 */

/** A place in a sequence of moves. Its fields are for hanoi_iter_next(), not for you. */
typedef struct hanoi_iter {
    uint32_t index;         /**< The next move in `buffer`. */
    uint32_t count;         /**< The number of moves in `buffer`. */
    hanoi_move buffer[256]; /**< Moves made ahead of time. */
    uint64_t reserved[16];  /**< Private. */
} hanoi_iter;

/** Starts the stack algorithm on a tower, under the classic rules.
 * @param[out] iter The iterator.
 * @param disks 0 to #HANOI_MAX_DISKS.
 * @param from,to Pegs 0 to 2. If they are the same, there are no moves.
 * @return ::HANOI_OK or ::HANOI_ERR_ARGUMENT.
 * @cost O(1).
 */
HANOI_API hanoi_status hanoi_iter_init(hanoi_iter *iter, unsigned disks, unsigned from,
                                       unsigned to);

/** Starts at any move of a plan.
 * @param[out] iter The iterator.
 * @param plan Borrowed for as long as the iterator is used.
 * @param first The index of the first move wanted. Past the end, there are no moves.
 * @return ::HANOI_OK or ::HANOI_ERR_ARGUMENT.
 * @cost O(1) here, then one hanoi_plan_read() for every 256 moves.
 */
HANOI_API hanoi_status hanoi_iter_init_plan(hanoi_iter *iter, const hanoi_plan *plan,
                                            uint64_t first);

/** The part of hanoi_iter_next() that is not inline; call that instead.
 * @return Whether `buffer` has a move left, after refilling it if it was used up; false for NULL.
 */
HANOI_API bool hanoi_iter_refill(hanoi_iter *iter);

/** Takes the next move. It is inline, and also an exported symbol for bindings.
 *
 * @ref the-stack-algorithm explains the moves. The @ref stack example solves a judge problem.
 * @code{.c}
 * #include <hanoi/hanoi.h>
 * #include <stdio.h>
 *
 * int main(void)
 * {
 *     hanoi_iter iter;
 *     hanoi_move move;
 *     if (hanoi_iter_init(&iter, 2, HANOI_A, HANOI_C) != HANOI_OK)
 *         return 1;
 *     while (hanoi_iter_next(&iter, &move))
 *         printf("%c -> %c\n", 'a' + move.from, 'a' + move.to);
 * }
 * @endcode
 * It prints:
 * @code{.unparsed}
 * a -> b
 * a -> c
 * b -> c
 * @endcode
 * @param iter An iterator that was given to one of the two init functions.
 * @param[out] move The move.
 * @return False at the end and from then on, or if a pointer is NULL.
 * @cost O(1), amortised.
 */
HANOI_INLINE bool hanoi_iter_next(hanoi_iter *iter, hanoi_move *move)
{
    if (!iter || !move || (iter->index == iter->count && !hanoi_iter_refill(iter)))
        return false;
    *move = iter->buffer[iter->index++];
    return true;
}

/** `sizeof(hanoi_iter)`, for bindings. Align that many bytes as for a `uint64_t`.
 * @cost O(1).
 */
HANOI_API size_t hanoi_iter_size(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
