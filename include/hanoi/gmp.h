/** @file
 * Counts of any size, on GMP.
 */
#ifndef HANOI_GMP_H
#define HANOI_GMP_H

#include <gmp.h>
#include <hanoi/rules.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_gmp Past 64 disks
 * Count moves, and find the state after any number of them, for any number of disks.
 *
 * These are in a library of their own: include `<hanoi/gmp.h>`, and link with
 * `pkg-config --libs hanoi-gmp`. A state is an array with the peg of each disk, smallest first; it
 * may be NULL if there are no disks. You initialise and clear every `mpz_t`.
 *
 * @warning GMP aborts the program when it runs out of memory.
 *
 * @snippet count.c count
 *
 * @threads Both are safe on any thread.
 * @{
 */

/** hanoi_distance() for any number of disks.
 *
 * On three pegs it answers for all states. On more, it answers for a tower with every direction
 * allowed (see hanoi_plan_is_proven() for five or more), and wherever hanoi_distance() would.
 * @param rules NULL is classic.
 * @param disks The size of both arrays.
 * @param init,goal Pegs that the rules have.
 * @param[out] moves The length of a shortest plan.
 * @return ::HANOI_OK, ::HANOI_ERR_LIMIT, ::HANOI_ERR_MEMORY or ::HANOI_ERR_ARGUMENT.
 * @cost O(disks) memory. O(disks) time. On three pegs with an arc missing, two towers take
 *     O(log disks) products of long numbers, and other states O(disks^2) time. A search costs what
 *     it does in hanoi_distance().
 */
HANOI_API hanoi_status hanoi_gmp_distance(const hanoi_rules *rules, size_t disks,
                                          const uint8_t *init, const uint8_t *goal, mpz_t moves);

/** hanoi_plan_state_at() for any number of disks, under the classic rules.
 * @param rules,disks,init,goal As for hanoi_gmp_distance().
 * @param index 0 to the distance.
 * @param[out] state Room for `disks` pegs. It may be `init` or `goal` itself.
 * @return ::HANOI_OK, ::HANOI_ERR_LIMIT for other rules, or ::HANOI_ERR_ARGUMENT.
 * @cost O(disks) time and memory.
 */
HANOI_API hanoi_status hanoi_gmp_state_at(const hanoi_rules *rules, size_t disks,
                                          const uint8_t *init, const uint8_t *goal,
                                          const mpz_t index, uint8_t *state);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
