/* A *parting* is all the text between one move and the next. It may have any length, so only a
 * summary is kept, which is enough to tell whether it repeats.
 *
 * Two partings are *alike* if they have the same letters in the same order, and the same signs in
 * any order and number. Case, spaces and commas do not count. All numbers, and the letters a to c
 * that name pegs, are one sign, and a blank line is another. So states and pictures are alike
 * however the disks lie, but one new word or sign makes a difference:
 *
 *     Now: [3, 2] [] [1]     is like     Now: [3] [2] [1]
 *                           but not      Now: [3] [2] [1] ---
 */
#ifndef READ_PARTING_H
#define READ_PARTING_H

#include "text/scan.h"

enum { ENDING_SIZE = 32 };

/* All zero for no text. */
typedef struct parting {
    uint64_t letters;  /* a hash */
    uint64_t signs[4]; /* a bit for each byte */
    unsigned letter_count;
    bool has_line_end, has_blank_line;
    bool ignores_blank_lines; /* as the first of two that are compared; the caller sets this */

    /* The last bytes of its last line, in a ring, without spaces and with "0" for each number. */
    uint8_t ending[ENDING_SIZE];
    uint64_t ending_size; /* of all that line */

    /* For going on where a piece ended. */
    int previous;        /* the last byte, or "0" within a number, or the line end before spaces */
    bool is_wide_letter; /* the last character, perhaps unfinished, is a letter past ASCII */
} parting;

/* The result is the same wherever the text is cut into pieces. */
void hanoi_parting_add(parting *text, const char *at, const char *end);

/* One with over 1,000 letters is like no other. */
bool hanoi_partings_are_alike(const parting *a, const parting *b);

/* Whether the last line of `text` ends like that of `model`, whatever comes first: "Disks? Put 2:"
 * ends like "Put 1:". Only ENDING_SIZE bytes count, and everything ends like an empty line. */
bool hanoi_parting_ends_like(const parting *text, const parting *model);

#endif
