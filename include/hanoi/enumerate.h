/** @file
 * The recursive solution, with a callback.
 */
#ifndef HANOI_ENUMERATE_H
#define HANOI_ENUMERATE_H

#include <hanoi/state.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_recursion The recursion
 * Have the textbook recursion call you for every move.
 * @{
 */

/** Like ::hanoi_visit_fn, for `count` moves in a row. They are valid during the call only. */
typedef hanoi_status hanoi_visit_run_fn(const hanoi_move *moves, size_t count, void *user);

/** hanoi_enumerate() with one call for each run of moves, which suits bindings whose callbacks are
 * slow. The arguments, results, cost and thread safety are the same. */
HANOI_API hanoi_status hanoi_enumerate_runs(unsigned disks, unsigned from, unsigned to,
                                            hanoi_visit_run_fn *visit, void *user);

/** @cond */
/* Private: these two may change in any release. */
struct hanoi_visitor {
    hanoi_visit_fn *visit;
    void *user;
};

/* Compiled into the caller, because a call out of a shared library costs more than a move. */
static inline hanoi_status hanoi_visit_each(const hanoi_move *moves, size_t count, void *visitor)
{
#ifdef __cplusplus
    struct hanoi_visitor each = *static_cast<struct hanoi_visitor *>(visitor);
#else
    struct hanoi_visitor each = *(struct hanoi_visitor *)visitor;
#endif
    size_t i;
#if defined(__GNUC__) && __GNUC__ >= 8
#pragma GCC unroll 8
#endif
    for (i = 0; i < count; i++) {
        hanoi_status status = each.visit(moves[i], each.user);
        if (status != HANOI_OK)
            return status;
    }
    return HANOI_OK;
}
/** @endcond */

/** Moves a tower under the classic rules, and calls `visit` for each move.
 *
 * @ref the-recursion explains the moves. The @ref recursive example solves a judge problem.
 * @code{.c}
 * #include <hanoi/hanoi.h>
 * #include <stdio.h>
 *
 * static hanoi_status print_move(hanoi_move move, void *file)
 * {
 *     fprintf(file, "%c -> %c\n", 'a' + move.from, 'a' + move.to);
 *     return HANOI_OK;
 * }
 *
 * int main(void)
 * {
 *     return hanoi_enumerate(2, HANOI_A, HANOI_C, print_move, stdout) != HANOI_OK;
 * }
 * @endcode
 * It prints:
 * @code{.unparsed}
 * a -> b
 * a -> c
 * b -> c
 * @endcode
 * @param disks 0 to #HANOI_MAX_DISKS.
 * @param from,to Pegs 0 to 2. If they are the same, there are no moves.
 * @param visit Your callback, which can stop the recursion.
 * @param user Passed to `visit` as it is. May be NULL.
 * @return ::HANOI_OK, ::HANOI_ERR_ARGUMENT, or the first other result of `visit`.
 * @cost O(1) a move and O(disks) + 1 KiB of stack, with no allocation.
 * @threads Safe on any thread; `visit` runs on the caller's.
 */
HANOI_INLINE hanoi_status hanoi_enumerate(unsigned disks, unsigned from, unsigned to,
                                          hanoi_visit_fn *visit, void *user)
{
    struct hanoi_visitor visitor = {visit, user};
    return visit ? hanoi_enumerate_runs(disks, from, to, hanoi_visit_each, &visitor)
                 : HANOI_ERR_ARGUMENT;
}

/** @} */

#ifdef __cplusplus
}
#endif

#endif
