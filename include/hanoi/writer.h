/** @file
 * Moves as text.
 */
#ifndef HANOI_WRITER_H
#define HANOI_WRITER_H

#include <hanoi/notation.h>
#include <hanoi/plan.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_writing Writing moves
 * Print a plan, a slice of one, or moves as they come.
 *
 * Text goes to a sink, in pieces of up to 128 KiB that may end anywhere. Writing needs under
 * 1 MiB of memory, however many moves there are.
 *
 * @threads One thread at a time may use a writer. Many may write the same plan at once. A sink
 *     runs on the caller's thread.
 * @{
 */

/** A callback of yours that is given text.
 * @param bytes Valid during the call only, and not terminated by a NUL.
 * @param size The number of bytes, at least 1.
 * @param user What you passed along with the sink.
 * @return ::HANOI_OK to go on. Anything else ends the writing and becomes its result.
 */
typedef hanoi_status hanoi_sink_fn(const char *bytes, size_t size, void *user);

/** The sink for a stdio stream: it writes and flushes.
 * @param bytes,size The text.
 * @param file A `FILE *`, which stays yours.
 * @return ::HANOI_OK, ::HANOI_ERR_IO with the cause in `errno`, or ::HANOI_ERR_ARGUMENT.
 * @cost O(size).
 */
HANOI_API hanoi_status hanoi_sink_file(const char *bytes, size_t size, void *file);

/** Writes a whole plan.
 * @param plan The plan.
 * @param notation It needs a label for each peg of the plan, and for each disk a name, if it has
 * any.
 * @param sink,user Where the text goes, such as hanoi_sink_file() and `stdout`.
 * @return ::HANOI_OK or what the sink returned; or, before anything is written,
 *     ::HANOI_ERR_NOTATION, ::HANOI_ERR_LIMIT for too long a notation, ::HANOI_ERR_MEMORY or
 *     ::HANOI_ERR_ARGUMENT.
 * @cost O(disks + text).
 */
HANOI_API hanoi_status hanoi_plan_write(const hanoi_plan *plan, const hanoi_notation *notation,
                                        hanoi_sink_fn *sink, void *user);

/** Writes a range of a plan. Adjoining slices join into exactly the text of the whole plan.
 *
 * `before` belongs to the slice that starts at 0, `between` to the move after it, and `after` to
 * the slice with the last move (in an empty plan, to the one at 0).
 * @param plan,notation,sink,user As for hanoi_plan_write().
 * @param first The index of the first move. Past the end, nothing is written.
 * @param count The most moves to write; `UINT64_MAX` for all the rest. With 0, nothing is written.
 * @return As hanoi_plan_write().
 * @cost O(disks + text), wherever the slice lies.
 */
HANOI_API hanoi_status hanoi_plan_write_slice(const hanoi_plan *plan, uint64_t first,
                                              uint64_t count, const hanoi_notation *notation,
                                              hanoi_sink_fn *sink, void *user);

/** hanoi_plan_write_slice() into your buffer, for bindings that have no callbacks.
 * @param plan,first,count,notation As for hanoi_plan_write_slice().
 * @param[out] buffer,size Filled as by hanoi_state_format(), which is like `snprintf`.
 * @return The length of the whole text. It is -1 if that is more than `INT_MAX`, or where
 *     hanoi_plan_write_slice() fails; the buffer then holds an empty text.
 * @cost O(disks + text), even for the text that does not fit.
 * @since 1.1
 */
HANOI_API int hanoi_plan_format(const hanoi_plan *plan, uint64_t first, uint64_t count,
                                const hanoi_notation *notation, char *buffer, size_t size);

/** Turns moves into text one at a time, for hanoi_iter_next() and hanoi_enumerate(). */
typedef struct hanoi_writer hanoi_writer;

/** Makes a writer.
 * @param notation It cannot have `{count}` in `before`, since the count is not known yet.
 * @param sink,user Where the text goes. `user` is borrowed, and may be NULL.
 * @param[out] writer Free it with hanoi_writer_free().
 * @return ::HANOI_OK, ::HANOI_ERR_NOTATION, ::HANOI_ERR_LIMIT for too long a notation,
 *     ::HANOI_ERR_MEMORY or ::HANOI_ERR_ARGUMENT.
 * @cost O(notation).
 */
HANOI_API hanoi_status hanoi_writer_new(const hanoi_notation *notation, hanoi_sink_fn *sink,
                                        void *user, hanoi_writer **writer);

/** Adds a move to the text, legal or not. It reaches the sink when the buffer is full.
 * @return ::HANOI_OK; ::HANOI_ERR_NO_SUCH_PEG for a peg with no label; ::HANOI_ERR_NO_SUCH_DISK
 *     if the notation has a disk, and this is not 1 to #HANOI_MAX_DISKS or has no name;
 *     ::HANOI_ERR_ARGUMENT, also after hanoi_writer_finish(); or the sink's failure, which every
 *     later call returns too.
 * @cost O(the move's text), with no allocation.
 */
HANOI_API hanoi_status hanoi_writer_put(hanoi_writer *writer, hanoi_move move);

/** hanoi_writer_put() for `count` moves in a row, for bindings whose calls are slow.
 * @return As hanoi_writer_put(). If one of the moves is refused, none is added.
 * @cost O(the moves' text), with no allocation.
 */
HANOI_API hanoi_status hanoi_writer_put_run(hanoi_writer *writer, const hanoi_move *moves,
                                            size_t count);

/** Adds `after`, and sends all that is left to the sink.
 * @return ::HANOI_OK, the sink's failure, or ::HANOI_ERR_ARGUMENT, also if it is called twice.
 * @cost O(the text in the buffer).
 */
HANOI_API hanoi_status hanoi_writer_finish(hanoi_writer *writer);

/** Frees a writer, and drops any text that hanoi_writer_finish() has not sent. NULL does nothing.
 */
HANOI_API void hanoi_writer_free(hanoi_writer *writer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
