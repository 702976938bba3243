/* The text between two pegs on a line, for guess.c. */
#ifndef GUESS_JOINT_H
#define GUESS_JOINT_H

#include "text/labels.h"

enum { LONGEST_JOINT = 64 };

typedef struct joint {
    char text[LONGEST_JOINT + sizeof " {skip}"]; /* as a notation spells it */
    bool is_headed; /* its line starts with "#", and would be taken for a comment */
    bool has_disk;  /* a number and the same joint come first, as in "2 1 3" */
    char closer;    /* the bracket that ends such a triple, or 0 */
    uint64_t key;   /* a hash of all these, but for case and spaces */
} joint;

/* Takes a label that is a whole word, and returns its peg; or returns -1. */
int hanoi_take_peg(const label_list *labels, scanner *scan);

/* The joint after the label at `move`, in the line that starts at `line`. `rest` is just after that
 * label. Returns the peg that the joint leads to, or -1 if there is none. */
int hanoi_see_joint(const label_list *labels, const char *line, const char *move, scanner rest,
                    joint *found);

#endif
