/** @file
 * Variants of the puzzle.
 */
#ifndef HANOI_RULES_H
#define HANOI_RULES_H

#include <hanoi/status.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_variants Rules
 * Play with more pegs, or allow only some directions.
 *
 * A ::hanoi_state names its rules, so every call works under any of them. Wherever rules are
 * read, NULL means the classic ones: three pegs, every direction allowed. You own the rules that
 * you make, and keep them until the states, plans, goals, checkers and verdicts that name them are
 * gone.
 *
 * @threads Rules never change, so threads may share them.
 * @{
 */

#define HANOI_MAX_PEGS 26 /**< The most pegs that a puzzle can have. */

/** Enough bytes for any rules from hanoi_rules_format(), with their NUL. @since 1.5 */
#define HANOI_RULES_TEXT_SIZE 2048

/** Pegs count from 0. The first three have names. */
enum {
    HANOI_A, /**< The first peg. */
    HANOI_B, /**< The second peg. */
    HANOI_C  /**< The third peg. */
};

/** A number of pegs, and the directions in which disks may move between them. */
typedef struct hanoi_rules hanoi_rules;

/** One allowed direction. */
typedef struct hanoi_arc {
    uint8_t from; /**< The peg that a disk leaves. */
    uint8_t to;   /**< The peg that it lands on. */
} hanoi_arc;

/** Makes rules from a list of arcs.
 * @param pegs 3 to #HANOI_MAX_PEGS.
 * @param arcs Each joins two different pegs, and may be repeated. NULL allows every direction.
 * @param count The number of arcs.
 * @param[out] rules Free them with hanoi_rules_free().
 * @return ::HANOI_OK, ::HANOI_ERR_UNPLAYABLE, ::HANOI_ERR_ARGUMENT or ::HANOI_ERR_MEMORY.
 * @cost O(count), and one allocation of about 5 KiB.
 */
HANOI_API hanoi_status hanoi_rules_new(unsigned pegs, const hanoi_arc *arcs, size_t count,
                                       hanoi_rules **rules);

/** Makes rules from text, such as `cyclic`, `4` or `ab,bc,ca,ac`.
 * @param text See @ref rules-as-text.
 * @param[out] rules Free them with hanoi_rules_free().
 * @return ::HANOI_ERR_SYNTAX, ::HANOI_ERR_LIMIT for too many pegs, or as hanoi_rules_new().
 * @cost O(text).
 */
HANOI_API hanoi_status hanoi_rules_parse(const char *text, hanoi_rules **rules);

/** Writes rules as hanoi_rules_parse() reads them.
 *
 * The text is `classic`, `cyclic` or `linear`; or else the number of pegs, if every direction is
 * allowed; or else the arcs, in alphabetical order. So equal rules give the same text.
 * @param rules NULL is classic.
 * @param[out] buffer,size Where the text goes, as with `snprintf`: at most `size` bytes, the last
 * of them a NUL. The buffer may be NULL if `size` is 0.
 * @return The length of the whole text, which was cut short if that is `size` or more; or -1, with
 *     nothing written, for a bad argument.
 * @cost O(pegs^2), with no allocation.
 * @since 1.5
 */
HANOI_API int hanoi_rules_format(const hanoi_rules *rules, char *buffer, size_t size);

/** Frees rules. NULL does nothing. */
HANOI_API void hanoi_rules_free(hanoi_rules *rules);

/** The number of pegs.
 * @cost O(1).
 */
HANOI_API unsigned hanoi_rules_pegs(const hanoi_rules *rules);

/** Whether a disk may go straight from one peg to another. False for a peg out of range.
 * @cost O(1).
 */
HANOI_API bool hanoi_rules_allows(const hanoi_rules *rules, unsigned from, unsigned to);

/** The most disks for which no plan, distance or hint is refused for its size.
 *
 * That is 64 classic disks, 40 linear ones, and 20 on four pegs. But on four or more pegs the
 * memory cap still applies, and a search may take minutes. With more disks, only some puzzles are
 * solved, such as towers; see @ref what-is-solved.
 * @param rules NULL is classic.
 * @cost No search and no allocation.
 * @since 1.5
 */
HANOI_API unsigned hanoi_rules_max_disks(const hanoi_rules *rules);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
