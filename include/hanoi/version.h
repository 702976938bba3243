/** @file
 * The version of the headers and of the library.
 */
#ifndef HANOI_VERSION_H
#define HANOI_VERSION_H

#include <hanoi/export.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup hanoi_versions Version
 * Tell which release a program was compiled against, and which it runs with.
 * @{
 */

#define HANOI_VERSION_MAJOR 1 /**< The number in the soname. */
#define HANOI_VERSION_MINOR 5 /**< Rises when something is added. */
#define HANOI_VERSION_PATCH 0 /**< Rises when something is corrected. */

/** The version of the running library, as `MAJOR.MINOR.PATCH`.
 * @return A static string.
 * @cost O(1). Safe on any thread.
 */
HANOI_API const char *hanoi_version(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
