/* A terminal's codes, as for colours. Each is an *escape*: the byte ESC, and then one of the shapes
 * of ECMA-48.
 *
 *     ESC 7    ESC ( B       any signs, and one byte that ends them
 *     ESC [ 1 ; 31 m         after "[", digits too are among those signs
 *     ESC ] 0 ; Title BEL    a string, up to BEL or to the next escape
 *
 * One that is malformed ends where it goes wrong.
 */
#ifndef SYNTAX_ESCAPES_H
#define SYNTAX_ESCAPES_H

#include "text/scan.h"

enum { ESCAPE = 0x1B, LONGEST_ESCAPE = 256 };

static inline void take_escape_string(scanner *scan)
{
    const char *start = scan->at;
    while (peek(scan, 0) >= ' ' && scan->at - start < LONGEST_ESCAPE)
        scan->at++;
    keep_if(take(scan, "\a") || peek(scan, 0) == ESCAPE, scan, start);
}

/* The signs lie below `least_final`, the least byte that can end them. */
static inline void take_escape_signs(scanner *scan, int least_final)
{
    const char *start = scan->at;
    while (peek(scan, 0) > ' ' && peek(scan, 0) < least_final && scan->at - start < LONGEST_ESCAPE)
        scan->at++;
    if (peek(scan, 0) >= least_final && peek(scan, 0) <= '~')
        scan->at++;
    else
        take(scan, " q"); /* the cursor's shape, which is the one code in use that has a space */
}

static inline bool take_escape(scanner *scan)
{
    if (peek(scan, 0) != ESCAPE)
        return false;
    scan->at++;
    if (sees(scan, "]"))
        take_escape_string(scan);
    else
        take_escape_signs(scan, take(scan, "[") ? '@' : '0');
    take(scan, "\x0F"); /* "shift in", with which tmux and the Linux console end their reset */
    return true;
}

/* Several that adjoin, but only so many that an item stays short. */
static inline bool take_escapes(scanner *scan)
{
    const char *start = scan->at;
    while (scan->at - start < LONGEST_ESCAPE && take_escape(scan))
        continue;
    return scan->at != start;
}

#endif
