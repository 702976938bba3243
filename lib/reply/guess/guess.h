/* Guessing a notation from a text. Each of these uses only those above it:
 *
 *     joint.c      spells the text between two fields
 *     sighting.c   goes through the text for two labels with a joint between them
 *     tally.c      counts those, and tells moves from states
 *     choice.c     chooses the labels and the joint of the moves
 *     survey.c     gathers the numbers beside those moves
 *     disk.c       says which of them is the disk
 *     last_list.c  says whether triples are read as a list
 *     spell.c      writes the notation
 *     guess.c      says which part of the text to go by, and why there is no guess
 */
#ifndef REPLY_GUESS_GUESS_H
#define REPLY_GUESS_GUESS_H

#include "text/scan.h"

#include <hanoi/notation.h>
#include <hanoi/state.h>

/* hanoi_notation_guess(), for the puzzle that starts at `start`. If that has no disks, the text
 * must tell how many there are. */
hanoi_status hanoi_guess(span text, const char *pegs, const hanoi_state *start, char *buffer,
                         hanoi_notation *notation);

#endif
