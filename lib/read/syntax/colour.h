/* A terminal's escape codes, such as the colours in "\x1B[31mA\x1B[0m" (ECMA-48). Nobody sees them,
 * so they are left out wherever moves are looked for. */
#ifndef READ_SYNTAX_COLOUR_H
#define READ_SYNTAX_COLOUR_H

#include "text/scan.h"

enum { ESCAPE = 0x1B };

typedef enum colour_state { NO_CODE, IN_CODE, IN_BRACKETED_CODE } colour_state;

/* Takes as much of a code as there is, which may have begun in an earlier piece of text. A code is
 * ESCAPE, signs, and one more byte; after a "[", digits count as signs. */
static inline void take_code(colour_state *state, scanner *scan)
{
    for (int c; (c = peek(scan, 0)) == ESCAPE || (*state != NO_CODE && c != END_OF_TEXT);) {
        bool is_last = c >= (*state == IN_CODE ? '0' : '@');
        bool is_broken = c != ESCAPE && (c < ' ' || c > '~'); /* so it never hides a line end */
        scan->at += !is_broken;
        if (c == ESCAPE || (c == '[' && *state == IN_CODE))
            *state = c == ESCAPE ? IN_CODE : IN_BRACKETED_CODE;
        else if (is_last || is_broken)
            *state = NO_CODE;
    }
}

static inline bool take_colours(scanner *scan)
{
    const char *start = scan->at;
    colour_state state = NO_CODE;
    take_code(&state, scan);
    return scan->at != start;
}

#endif
