/** @file
 * Text as moves.
 */
#ifndef HANOI_READER_H
#define HANOI_READER_H

#include <hanoi/notation.h>
#include <hanoi/state.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_reading Reading moves
 * Turn text of any length into moves, as it arrives.
 *
 * A reader knows spelling but not the puzzle; to judge the moves too, use a ::hanoi_checker. What
 * it forgives is listed under @ref reading-moves. It needs about 45 KiB for a named notation,
 * however long the text. After a failure it reads no more, and every call returns that failure.
 *
 * @threads One thread at a time may use a reader. The callback runs on the caller's thread.
 * @{
 */

/** Flags for reading. With 0, the reader is forgiving, and the whole text is the answer. Any one of
 * the last three, which need version 1.1, may be combined with the first; see @ref finding-moves
 * and @ref many-answers. */
enum {
    HANOI_READ_STRICT = 1,    /**< Forgive only spacing and line ends. */
    HANOI_READ_FIND_LAST = 2, /**< For checkers: judge the last answer in a reply. */
    HANOI_READ_FIND_ALL = 4,  /**< Take every move, as in a program's output. */
    HANOI_READ_ONE_ANSWER = 8 /**< For checkers: stop where the answer ends. */
};

/** Reads one text. */
typedef struct hanoi_reader hanoi_reader;

/** Makes a reader.
 * @param notation Its `move` needs `{from}` and `{to}`. hanoi_notation_check() explains a refusal.
 * @param flags 0, ::HANOI_READ_STRICT, ::HANOI_READ_FIND_ALL or both.
 * @param visit Called with each move. The disk is 0 if the notation has no `{disk}`. A number
 *     that can be no disk arrives as `UINT16_MAX`, and one that is no peg's label as `UINT8_MAX`.
 *     With ::HANOI_READ_FIND_ALL, so does a word that is no name or label; see @ref rules-for-both.
 * @param user Passed to `visit` as it is. May be NULL.
 * @param[out] reader Free it with hanoi_reader_free().
 * @return ::HANOI_OK, ::HANOI_ERR_NOTATION, ::HANOI_ERR_LIMIT for too long a notation,
 *     ::HANOI_ERR_MEMORY or ::HANOI_ERR_ARGUMENT.
 * @cost O(notation).
 */
HANOI_API hanoi_status hanoi_reader_new(const hanoi_notation *notation, unsigned flags,
                                        hanoi_visit_fn *visit, void *user, hanoi_reader **reader);

/** Reads the next piece of the text. The result is the same wherever the pieces are cut.
 * @param reader The reader.
 * @param bytes,size UTF-8, which is not needed after the call. May be NULL if `size` is 0.
 * @return ::HANOI_OK, ::HANOI_ERR_SYNTAX, ::HANOI_ERR_ELIDED, ::HANOI_ERR_WRONG_COUNT,
 *     ::HANOI_ERR_WRONG_STEP, what the callback returned, or ::HANOI_ERR_ARGUMENT, also after
 *     hanoi_reader_finish().
 * @cost O(size), with no allocation.
 */
HANOI_API hanoi_status hanoi_reader_feed(hanoi_reader *reader, const char *bytes, size_t size);

/** Ends the text: reads what was held back, and compares the count if the notation has one.
 * @return ::HANOI_ERR_TRUNCATED, or as hanoi_reader_feed().
 * @cost O(1).
 */
HANOI_API hanoi_status hanoi_reader_finish(hanoi_reader *reader);

/** Where and why reading failed. If the callback stopped it, the place is the start of that move.
 * @return Owned by the reader. NULL if nothing has failed, or `reader` is NULL.
 * @cost O(1).
 */
HANOI_API const hanoi_error *hanoi_reader_error(const hanoi_reader *reader);

/** Frees a reader. NULL does nothing. */
HANOI_API void hanoi_reader_free(hanoi_reader *reader);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
