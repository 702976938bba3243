/** @file
 * How moves are spelled.
 */
#ifndef HANOI_NOTATION_H
#define HANOI_NOTATION_H

#include <hanoi/export.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_notations Notations
 * Choose how moves are spelled, for writing and for reading.
 *
 * Take one by name, or fill in the struct yourself; @ref moves-as-text has the details. Every call
 * that takes a notation copies what it needs, so your strings need only last for that call.
 *
 * @threads Threads may share a notation.
 * @{
 */

/** A text is `before`, then each `move` with `between` in the gaps, then `after`. In all four,
 * `{{` and `}}` stand for braces. */
typedef struct hanoi_notation {
    const char *move;    /**< One move; it may hold `{disk}`, `{from}` and `{to}`. */
    const char *pegs;    /**< Up to #HANOI_MAX_PEGS different labels, separated by spaces. */
    const char *before;  /**< It may hold `{count}`, the number of moves. NULL is empty. */
    const char *between; /**< It holds no placeholder. NULL is empty. */
    const char *after;   /**< It may hold `{count}`. NULL is empty. */
} hanoi_notation;

/** A ready-made notation.
 * @param name `arrow`, `disk-arrow`, `ring`, `pairs`, `move`, `sentence` or `list`.
 * @return A static notation with labels for all pegs; NULL for any other name, and for NULL.
 * @cost O(1).
 */
HANOI_API const hanoi_notation *hanoi_notation_named(const char *name);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
