/** @file
 * States as text and as pictures.
 */
#ifndef HANOI_TEXT_H
#define HANOI_TEXT_H

#include <hanoi/state.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_pictures States as text and pictures
 * Store a state, read it back, or draw it.
 *
 * The two functions that write work like `snprintf`. They fill at most `size` bytes of your
 * buffer, the last of them a NUL, and return the length of the whole text: it was cut short if
 * that is `size` or more. The buffer may be NULL if `size` is 0. A bad argument returns -1 and
 * writes nothing. Nothing here allocates or keeps a pointer to your text.
 *
 * @threads All are safe on any thread.
 * @{
 */

/** Enough bytes for any state in any form of hanoi_state_format(), with its NUL. */
#define HANOI_STATE_TEXT_SIZE 384

/** The forms of a state as text; see @ref states-as-text. */
enum {
    HANOI_FORM_LETTERS = 0, /**< `aaabb` */
    HANOI_FORM_STACKS = 1   /**< `[[3, 2, 1], [5, 4], []]` */
};

/** Reads a state in either form.
 * @param text Such as `3a2b` or `[[3, 2, 1], [5, 4], []]`.
 * @param rules The rules that the state will name. NULL is classic.
 * @param[out] state The state.
 * @param[out] error Where and why the text was refused, if it was. May be NULL.
 * @return ::HANOI_OK, ::HANOI_ERR_SYNTAX, ::HANOI_ERR_NO_SUCH_PEG, ::HANOI_ERR_ONTO_SMALLER,
 *     ::HANOI_ERR_LIMIT for more than #HANOI_MAX_DISKS disks, or ::HANOI_ERR_ARGUMENT.
 * @cost O(text).
 */
HANOI_API hanoi_status hanoi_state_parse(const char *text, const hanoi_rules *rules,
                                         hanoi_state *state, hanoi_error *error);

/** Writes a state, without its rules, as hanoi_state_parse() reads it.
 * @param state A valid state.
 * @param form ::HANOI_FORM_LETTERS or ::HANOI_FORM_STACKS.
 * @param[out] buffer,size Where the text goes.
 * @return The length of the whole text, or -1.
 * @cost O(disks * pegs).
 */
HANOI_API int hanoi_state_format(const hanoi_state *state, int form, char *buffer, size_t size);

/** Draws a state for a font of fixed width: the pegs side by side, above their labels.
 *
 * The picture has disks + 2 lines. A peg's column is 2 * disks + 1 characters wide, or as wide as
 * the longest label, counting one column for each UTF-8 character.
 * @param state A valid state.
 * @param pegs A label for each peg, as in hanoi_notation::pegs. NULL gives `a b c` and so on.
 * @param[out] buffer,size Where the picture goes.
 * @return The length of the whole picture, or -1.
 * @cost O(disks^2 * pegs), the size of the picture.
 */
HANOI_API int hanoi_state_draw(const hanoi_state *state, const char *pegs, char *buffer,
                               size_t size);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
