/* A checker's verdict on a text as one line, for tables of texts. */
#ifndef REPORTS_H
#define REPORTS_H

#include "support.h"

enum { LAST = HANOI_READ_FIND_LAST, ALL = HANOI_READ_FIND_ALL, ONE = HANOI_READ_ONE_ANSWER };

/* These solve the puzzle, which is two disks from a to c. */
#define ARROWS "a -> b\na -> c\nb -> c\n"
#define LIST "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]"
#define RINGS "ring 1 : a -> b\nring 2 : a -> c\nring 1 : b -> c\n"

/* The report must start with `expected`, wherever the text is cut into pieces. It is the verdict or
 * the fault, the legal moves, "from" and their line (with ONE, "used" and the bytes), and the place
 * and cause of the fault: "empty-peg 0 from 5, 5:1 move 1 is illegal". */
void assert_report(const hanoi_notation *notation, unsigned flags, const char *source,
                   const char *expected);

#endif
