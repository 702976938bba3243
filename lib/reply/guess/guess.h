#ifndef REPLY_GUESS_GUESS_H
#define REPLY_GUESS_GUESS_H

#include "text/scan.h"

#include <hanoi/notation.h>
#include <hanoi/state.h>

/* hanoi_notation_guess(), for the rules and the number of disks of `puzzle`. With no disks, the
 * text must tell how many there are. */
hanoi_status hanoi_guess(span text, const char *pegs, const hanoi_state *puzzle, char *buffer,
                         hanoi_notation *notation);

#endif
