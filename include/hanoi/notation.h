/** @file
 * How moves are spelled.
 */
#ifndef HANOI_NOTATION_H
#define HANOI_NOTATION_H

#include <hanoi/state.h>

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
 * `{{` and `}}` stand for braces. For reading, all but `between` may hold `{skip}`. */
typedef struct hanoi_notation {
    /** It may hold `{from}`, `{to}`, `{step}`, and `{disk}`, `{disk0}` or names: `{disk:a b c}`. */
    const char *move;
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

/** What a notation is wanted for. */
enum {
    HANOI_USE_READ = 0,        /**< A reader, and so a checker too. */
    HANOI_USE_WRITE_PLAN = 1,  /**< hanoi_plan_write() and its kin. */
    HANOI_USE_WRITE_MOVES = 2, /**< hanoi_writer_new(). */
    /** A checker, which also takes moves with a disk and no `{from}`. It needs version 1.3. */
    HANOI_USE_CHECK = 3,
    /** A guess, which takes the `arrow` notation with any labels, and no other. It needs version
     * 1.5. */
    HANOI_USE_GUESS = 4
};

/** Tells whether a notation is fit for a use, and if not, why. Whether it names enough disks is
 * told by hanoi_notation_check_for_puzzle().
 * @param notation Any notation, such as one that a user typed.
 * @param use ::HANOI_USE_READ to ::HANOI_USE_GUESS.
 * @param rules Each of their pegs needs a label. NULL is classic.
 * @param[out] error The cause of a refusal, with no line or column. May be NULL.
 * @return ::HANOI_OK, ::HANOI_ERR_NOTATION, ::HANOI_ERR_LIMIT for too long a notation,
 *     ::HANOI_ERR_MEMORY or ::HANOI_ERR_ARGUMENT.
 * @cost O(notation).
 * @since 1.1
 */
HANOI_API hanoi_status hanoi_notation_check(const hanoi_notation *notation, int use,
                                            const hanoi_rules *rules, hanoi_error *error);

/** Like hanoi_notation_check(), for all that a user has asked for. So it also refuses a notation
 * that lacks a name for one of the puzzle's disks, and a guess that is to be strict.
 * @param notation,use,error As for hanoi_notation_check().
 * @param flags Those for the reader or checker, or 0.
 * @param init A valid state of the puzzle.
 * @return As hanoi_notation_check().
 * @cost O(notation).
 * @since 1.5
 */
HANOI_API hanoi_status hanoi_notation_check_for_puzzle(const hanoi_notation *notation, int use,
                                                       unsigned flags, const hanoi_state *init,
                                                       hanoi_error *error);

/** Enough bytes for the strings of a guessed notation. */
#define HANOI_GUESS_TEXT_SIZE 1024

/** How many bytes of a text hanoi_notation_guess() looks at. */
#define HANOI_GUESS_SAMPLE_SIZE 1048576

/** Guesses how the moves in a text are spelled; see @ref guessing-a-notation.
 *
 * The guess covers the two pegs, the disk if the text numbers its disks, and what
 * stands between them: `{disk} from {from} to rod {to}`. The rest of each line is left out, so
 * judge a program's output with ::HANOI_READ_FIND_ALL, and a reply with ::HANOI_READ_FIND_LAST.
 * Only a whole list of triples may give a guess with `before`, `between` and `after`: those of
 * `list`. A guess can be wrong, so show it to your user. Later releases may guess better. To judge
 * the text, prefer hanoi_checker_guess(): where disks count from the largest, a guess made here
 * names only as many as the text shows, and a checker for more refuses it.
 * @param bytes,size The text, or its first #HANOI_GUESS_SAMPLE_SIZE bytes. May be NULL if `size`
 *     is 0.
 * @param pegs The labels, as in a ::hanoi_notation; or NULL, to try the usual ones.
 * @param rules They tell how many pegs there are. NULL is classic.
 * @param[out] buffer Room for #HANOI_GUESS_TEXT_SIZE bytes. From version 1.5, it gets the cause
 *     of any refusal but ::HANOI_ERR_ARGUMENT, as in hanoi_error::cause.
 * @param[out] notation The guess. It points into `buffer` and to `pegs`, and only lasts as long.
 * @return ::HANOI_OK; ::HANOI_ERR_SYNTAX if there is no good guess; ::HANOI_ERR_NOTATION or
 *     ::HANOI_ERR_LIMIT for bad labels; or ::HANOI_ERR_ARGUMENT.
 * @cost O(size), up to that sample, with no allocation.
 * @since 1.2
 */
HANOI_API hanoi_status hanoi_notation_guess(const char *bytes, size_t size, const char *pegs,
                                            const hanoi_rules *rules, char *buffer,
                                            hanoi_notation *notation);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
