/* Writing a guess as the `move` of a notation. It goes from the first field to the last, as in
 * "{disk} from {from} to {to}", and leaves the rest of each line to be prose. */
#ifndef REPLY_GUESS_SPELL_H
#define REPLY_GUESS_SPELL_H

#include "reply/guess/disk.h"

void hanoi_spell_guess(const chosen_moves *moves, const disk_guess *disks, printer *out);

/* The same for the `list` notation, whose moves have a disk. */
void hanoi_spell_triple(const disk_guess *disks, printer *out);

#endif
