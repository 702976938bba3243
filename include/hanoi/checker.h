/** @file
 * Judging a solution.
 */
#ifndef HANOI_CHECKER_H
#define HANOI_CHECKER_H

#include <hanoi/goal.h>
#include <hanoi/reader.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_judging Judging solutions
 * Tell whether moves solve a puzzle, whether they are shortest, and where they went wrong.
 *
 * A wrong answer is not a failed call: it is a ::hanoi_verdict. Judging ends at the first fault,
 * and moves after the goal are judged like any others. A checker copies the two states but borrows
 * their rules. Its memory does not grow with the answer.
 *
 * On four or more pegs, each distance may be a search; see @ref what-is-solved. If memory or a
 * limit runs out, the verdict only lacks that distance.
 *
 * @snippet check.c judge
 *
 * @threads One thread at a time may use a checker.
 * @{
 */

/** Enough bytes for any result of hanoi_verdict_format() or hanoi_verdict_describe(), with its NUL.
 */
#define HANOI_VERDICT_TEXT_SIZE 512

/** A flag that only checkers take, beside those of hanoi_reader_new(). */
enum {
    /** Ask only whether the moves are legal and complete. The verdict has no distances, so it is
     * never ::HANOI_OUTCOME_SHORTEST, and nothing is searched. It needs version 1.1. */
    HANOI_CHECK_NO_DISTANCES = 16
};

/** The values of hanoi_verdict::outcome. */
enum {
    HANOI_OUTCOME_SHORTEST = 1,   /**< At the goal, by a way that is shortest or presumed so. */
    HANOI_OUTCOME_SOLVED = 2,     /**< At the goal, by a longer way or with the shortest unknown. */
    HANOI_OUTCOME_UNFINISHED = 3, /**< Every move is legal, but they end somewhere else. */
    HANOI_OUTCOME_ILLEGAL = 4,    /**< A move is illegal. */
    HANOI_OUTCOME_UNREADABLE = 5  /**< The text is at fault. */
};

/** What a checker found. It has nothing to free, but its `state` borrows the puzzle's rules. */
typedef struct hanoi_verdict {
    int outcome;        /**< ::HANOI_OUTCOME_SHORTEST to ::HANOI_OUTCOME_UNREADABLE. */
    hanoi_status fault; /**< The first fault, or ::HANOI_OK. */
    uint64_t moves;     /**< The legal moves made before the end or the fault. */
    uint64_t shortest;  /**< The distance from the start to the goal, if `has_shortest`. */
    uint64_t remaining; /**< The distance from `state` to the goal, if `has_remaining`. */
    /** The number, from 1, of the first legal move that left every shortest plan. It is 0 if none
     * did, or if telling which takes a distance that could not be had. */
    uint64_t first_wasted;
    bool has_shortest;   /**< False if that distance was skipped or could not be had. */
    bool has_remaining;  /**< False if that distance was skipped or could not be had. */
    bool proven;         /**< False if either is only presumed; see hanoi_plan_is_proven(). */
    hanoi_state state;   /**< The state after `moves` moves. */
    hanoi_error error;   /**< The fault as a sentence, with its place if it was in a text. */
    uint64_t found;      /**< The line where moves that were looked for start; otherwise 0. */
    uint64_t bytes_used; /**< How much of the text was read; 0 if there is a fault. */
    /** The moves that were read and dropped, such as drafts and banners. Those in a model's
     * thinking do not count. It needs version 1.2. */
    uint64_t passed_over;
    bool has_passed_over;  /**< False if moves were not looked for. It needs version 1.2. */
    uint8_t unused[7];     /**< Zero; it keeps the size on machines that align to four bytes. */
    uint64_t reserved[12]; /**< Zero; room for later releases. */
} hanoi_verdict;

/** Judges a whole text in one call.
 * @param init,goal As for hanoi_plan_between().
 * @param notation,flags As for hanoi_checker_new().
 * @param bytes,size The text. May be NULL if `size` is 0.
 * @param[out] verdict The verdict.
 * @return ::HANOI_OK whatever the verdict; otherwise as hanoi_checker_new().
 * @cost That of a checker: making it, feeding it and finishing it.
 */
HANOI_API hanoi_status hanoi_check_text(const hanoi_state *init, const hanoi_state *goal,
                                        const hanoi_notation *notation, unsigned flags,
                                        const char *bytes, size_t size, hanoi_verdict *verdict);

/** Writes a verdict as one line of JSON, with no line end; see @ref verdicts-as-json.
 * @param verdict A verdict from this library.
 * @param[out] buffer,size Filled as by hanoi_state_format().
 * @return The length of the whole text, or -1 for a bad argument.
 * @cost O(disks), with no allocation.
 */
HANOI_API int hanoi_verdict_format(const hanoi_verdict *verdict, char *buffer, size_t size);

/** Writes a verdict as a sentence for a student, with no line end. Its wording may change. It is
 * otherwise like hanoi_verdict_format().
 * @since 1.1
 */
HANOI_API int hanoi_verdict_describe(const hanoi_verdict *verdict, char *buffer, size_t size);

/** Judges one answer as it arrives, either as moves or as text. */
typedef struct hanoi_checker hanoi_checker;

/** Makes a checker that takes text.
 * @param init,goal As for hanoi_plan_between().
 * @param notation,flags As for hanoi_reader_new(), but any of the flags may be used. From
 *     version 1.3, a notation with a disk needs no `{from}`: the source is wherever that disk lies.
 * @param[out] checker Free it with hanoi_checker_free().
 * @return As hanoi_reader_new(); ::HANOI_ERR_NOTATION also if a disk of `init` has no name. A
 *     distance that cannot be had is no failure.
 * @cost At most one search, for the distance from `init`; see @ref what-a-search-costs.
 */
HANOI_API hanoi_status hanoi_checker_new(const hanoi_state *init, const hanoi_state *goal,
                                         const hanoi_notation *notation, unsigned flags,
                                         hanoi_checker **checker);

/** Makes a checker that takes moves. It is otherwise like hanoi_checker_new(). */
HANOI_API hanoi_status hanoi_checker_new_moves(const hanoi_state *init, const hanoi_state *goal,
                                               hanoi_checker **checker);

/** Makes a checker that asks a goal of yours for its distances.
 *
 * So you can limit or stop its searches, and many answers can share what they learn. A stop is no
 * failure: the call that it happens in searches no more, and the verdict lacks those numbers.
 * @param init A state that matches the goal's.
 * @param goal It must outlast the checker, and be used by no other thread meanwhile.
 * @param notation,flags As for hanoi_checker_new(). With NULL for the notation, the checker takes
 *     moves, so test what hanoi_notation_named() gives you.
 * @param[out] checker Free it with hanoi_checker_free().
 * @return As hanoi_checker_new().
 * @cost As hanoi_checker_new().
 * @since 1.1
 */
HANOI_API hanoi_status hanoi_checker_new_for_goal(const hanoi_state *init, hanoi_goal *goal,
                                                  const hanoi_notation *notation, unsigned flags,
                                                  hanoi_checker **checker);

/** Judges the next move, which must name the right disk, as hanoi_state_apply() does.
 * @return ::HANOI_OK; ::HANOI_STOP once there is a fault, which the verdict will name; or
 *     ::HANOI_ERR_ARGUMENT, also if the checker takes text or is finished.
 * @cost O(1), amortised, with no allocation.
 */
HANOI_API hanoi_status hanoi_checker_apply(hanoi_checker *checker, hanoi_move move);

/** Judges a move of whichever disk is on top of `from`, as hanoi_state_move() does.
 * @return As hanoi_checker_apply().
 * @cost O(1), amortised, with no allocation.
 */
HANOI_API hanoi_status hanoi_checker_move(hanoi_checker *checker, unsigned from, unsigned to);

/** Guesses how a text spells its moves, as hanoi_notation_guess() does, and reads it in that way.
 *
 * The guess takes the place of the checker's own notation, and knows how many disks the puzzle has.
 * The last answer is judged, unless the checker has ::HANOI_READ_FIND_ALL, and never strictly. If
 * there is no good guess, the verdict is ::HANOI_OUTCOME_UNREADABLE, and says what to give.
 * @param checker A checker that takes text, and has had none yet.
 * @param bytes,size,pegs As for hanoi_notation_guess(). These bytes must still be fed.
 * @param[out] notation The guess, to show to your user. It points into the checker and to `pegs`.
 * @return As hanoi_notation_guess(), or ::HANOI_ERR_MEMORY.
 * @cost O(size).
 * @since 1.4
 */
HANOI_API hanoi_status hanoi_checker_guess(hanoi_checker *checker, const char *bytes, size_t size,
                                           const char *pegs, hanoi_notation *notation);

/** Judges the next piece of the text.
 * @param checker A checker that takes text.
 * @param bytes,size As for hanoi_reader_feed().
 * @return ::HANOI_OK; ::HANOI_STOP once more text cannot change the verdict; or
 *     ::HANOI_ERR_ARGUMENT, also if the checker takes moves or is finished.
 * @cost O(size), with no allocation.
 */
HANOI_API hanoi_status hanoi_checker_feed(hanoi_checker *checker, const char *bytes, size_t size);

/** Ends the answer, and gives the verdict. It may be called again.
 * @param checker The checker.
 * @param[out] verdict The verdict.
 * @return ::HANOI_OK whatever the verdict, or ::HANOI_ERR_ARGUMENT.
 * @cost One hanoi_goal_distance(), and O(log moves) more if a move was wasted.
 */
HANOI_API hanoi_status hanoi_checker_finish(hanoi_checker *checker, hanoi_verdict *verdict);

/** Frees a checker. NULL does nothing. */
HANOI_API void hanoi_checker_free(hanoi_checker *checker);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
