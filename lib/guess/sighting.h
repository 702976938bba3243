/* Going through a text for all that could be a move: two labels on a line, with a joint between. */
#ifndef GUESS_SIGHTING_H
#define GUESS_SIGHTING_H

#include "guess/joint.h"

/* Words that may stand before a move on its line, as bits. */
enum { VERB = 1, NOUN_DISK = 2, NOUN_DISC = 4, NOUNS = NOUN_DISK | NOUN_DISC, TOWER = 8 };

/* What the moves of one wording have in common. */
typedef struct move_shape {
    joint between;
    char comment[3]; /* the "#" or "//" that would hide it from a reader */
    bool is_triple;  /* a number and the same joint come first, as in "2 1 3" */
    char closer;     /* the bracket that ends such a triple, or 0 */
    uint64_t key;    /* a hash of all these */
} move_shape;

typedef struct sighting {
    scanner line;
    span opener; /* of a comment, if the line has nothing but numbering and emphasis before one */
    span label[2];
    int peg[2];
    unsigned words;    /* those before it on its line */
    bool follows_noun; /* its first label is the number in "disk 1" */
    move_shape shape;
} sighting;

/* Set the first two, and leave the rest zero. */
typedef struct lookout {
    const label_list *labels;
    scanner text;
    scanner rest_of_line;
    unsigned last_word; /* its bit, or 0 */
    size_t lines;       /* that were not blank, so far */
    sighting seen;
} lookout;

/* Sets `seen` to the next one, or returns false. The second label of one may be the first of the
 * next. */
bool hanoi_next_sighting(lookout *watch);

#endif
