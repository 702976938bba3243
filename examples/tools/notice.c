#define _POSIX_C_SOURCE 200809L
#include "notice.h"
#include "input.h"

#include <time.h>

static const char *unsaid;
static double due; /* 0 until a search has begun, since the wait for input is no search */

static hanoi_status watch(uint64_t depth, uint64_t bytes, void *user)
{
    (void)depth, (void)bytes, (void)user;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec / 1e9;
    due = due > 0 ? due : now + 0.5;
    if (unsaid && now >= due) {
        flush_output();
        say("%s", unsaid);
        unsaid = NULL;
    }
    return HANOI_OK;
}

void give_notice(hanoi_goal *goal, const char *notice)
{
    unsaid = notice;
    due = 0;
    hanoi_goal_set_progress(goal, watch, NULL);
}
