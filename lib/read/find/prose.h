/* What the finder's files share: passing over prose, and the modes that do. */
#ifndef READ_FIND_PROSE_H
#define READ_FIND_PROSE_H

#include "read/find/find.h"

static inline void resume_prose(finder_state *finder, scanner *scan, const char *at)
{
    finder->in = PROSE;
    finder->before_cursor = at[-1];
    scan->at = at;
}

/* Goes on after an attempt that found nothing: by one byte, or past the {skip} or comment that it
 * went through in vain. No attempt could succeed within that, and trying would take square time. */
static inline finding pass_attempt(finder_state *finder, mismatch furthest, scanner *scan)
{
    finder->has_nul |= *scan->at == '\0';
    bool went_on = furthest.passed && furthest.passed > scan->at;
    resume_prose(finder, scan, went_on ? furthest.passed : scan->at + 1);
    return (finding){0};
}

finding hanoi_find_in_runs(const text_grammar *grammar, finder_state *finder, scanner *scan,
                           text_item *item);
finding hanoi_find_in_lists(const text_grammar *grammar, finder_state *finder, scanner *scan,
                            text_item *item);

#endif
