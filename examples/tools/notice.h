/* Telling the user why nothing is happening. */
#ifndef NOTICE_H
#define NOTICE_H

#include <hanoi/hanoi.h>

/* Has the goal say `notice` on stderr, once, if its searches from now on take half a second. */
void give_notice(hanoi_goal *goal, const char *notice);

#endif
