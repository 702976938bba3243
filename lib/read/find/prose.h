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

/* The first byte at which the finder must look closer. Four at a time take fewer branches. */
static inline const char *next_candidate(const text_grammar *grammar, const char *at,
                                         const char *end)
{
    const bool *wanted = grammar->is_candidate;
    while (end - at >= 4 && !(wanted[(uint8_t)at[0]] | wanted[(uint8_t)at[1]] |
                              wanted[(uint8_t)at[2]] | wanted[(uint8_t)at[3]]))
        at += 4;
    while (at < end && !wanted[(uint8_t)*at])
        at++;
    return at;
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

void hanoi_find_gap_in_runs(const text_grammar *grammar, finder_state *finder, scanner *scan);
finding hanoi_find_in_runs(const text_grammar *grammar, finder_state *finder, scanner *scan,
                           text_item *item);

void hanoi_find_gap_in_lists(const text_grammar *grammar, finder_state *finder, scanner *scan);
finding hanoi_find_in_lists(const text_grammar *grammar, finder_state *finder, scanner *scan,
                            text_item *item);

#endif
