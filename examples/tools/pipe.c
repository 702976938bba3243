#define _GNU_SOURCE
#include "pipe.h"

#include <fcntl.h>
#include <unistd.h>

/* Linux gives a pipe 64 KiB, which is half of a piece from the library's writer. Writer and reader
 * then wait for each other in turn. With room for several pieces, they work at once. */
void widen_output_pipe(void)
{
#ifdef F_SETPIPE_SZ
    enum { ROOM = 1 << 19 };
    int room = fcntl(STDOUT_FILENO, F_GETPIPE_SZ);
    if (room > 0 && room < ROOM)
        fcntl(STDOUT_FILENO, F_SETPIPE_SZ, ROOM);
#endif
}
