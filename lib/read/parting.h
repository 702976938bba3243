/* A *parting* is all the text between one move and the next. It may have any length, so only a
 * summary is kept, which is enough to tell whether it repeats.
 *
 * Two partings are *alike* if they have the same letters in the same order, and the same signs in
 * any order and number. Case, spaces and commas do not count. The digits, and the letters a to c
 * that name pegs, are all one sign. So states and pictures are alike however the disks lie, but one
 * new word or sign makes a difference:
 *
 *     Now: [3, 2] [] [1]     is like     Now: [3] [2] [1]
 *                           but not      Now: [3] [2] [1] ---
 */
#ifndef READ_PARTING_H
#define READ_PARTING_H

#include "text/scan.h"

/* All zero for no text. */
typedef struct parting {
    uint64_t letters;  /* a hash */
    uint64_t signs[4]; /* a bit for each byte */
    uint64_t ending;   /* the last eight bytes of its last line, less spaces; a number is one "0" */
    unsigned letter_count;
    bool is_wide_letter; /* its last character, perhaps unfinished, is a letter past ASCII */
    bool has_line_end;
} parting;

/* The result is the same wherever the text is cut into pieces. */
void hanoi_parting_add(parting *text, const char *at, const char *end);

/* One with over 1,000 letters is like no other. */
bool hanoi_partings_are_alike(const parting *a, const parting *b);

/* Whether the last line of `text` ends like that of `model`, whatever comes first: "Disks? Put 2:"
 * ends like "Put 1:". Only eight bytes count, and everything ends like an empty line. */
bool hanoi_parting_ends_like(const parting *text, const parting *model);

#endif
