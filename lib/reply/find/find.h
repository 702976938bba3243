/* The finder: which of the text is the answer. It stands in front of the state machine, and hands
 * it the text wherever an answer may be. Each of the five modes turns the next item into a finding,
 * which answer.c hands on.
 *
 *     WHOLE_TEXT     all of the text is the answer                     find.c
 *     FIRST_ANSWER   so is its start, up to where that answer ends     find.c
 *     EVERY_MOVE     all the moves are one answer                      find_runs.c
 *     LAST_RUNS      each run of moves may begin an answer             find_runs.c
 *     LAST_LIST      each list of moves is an answer                   find_lists.c
 *
 * The last three keep track of their surroundings, as their files draw. A *run* is moves with
 * nothing between them but what the machine forgives.
 */
#ifndef REPLY_FIND_FIND_H
#define REPLY_FIND_FIND_H

#include "syntax/machine.h"

typedef enum surroundings {
    PROSE,      /* the machine rests */
    LINE_START, /* the machine reads, but has met no move since the prose */
    ANNOUNCED,  /* "moves =" has been read, so a list is due */
    ANSWER,     /* the machine reads */
} surroundings;

typedef struct finder_state {
    machine_state machine;
    surroundings in;
    uint64_t moves_to_come; /* where a count tells where the answer ends; otherwise UINT64_MAX */
    bool has_answer;
    bool has_nul;       /* a sign of UTF-16, in which nothing will be found */
    char before_cursor; /* in prose, to tell whether a word starts here */
} finder_state;

/* What an item means for the answer. With none of these, it was other text. */
typedef struct finding {
    bool begins;       /* it is the first of a run or of a list */
    bool fits;         /* it belongs to the answer */
    bool spoils;       /* it should have, but did not fit: the answer has a fault */
    bool ends;         /* the rest of the text is not wanted */
    bool is_announced; /* it begins a list, after "moves =" */
} finding;

/* Whether clean moves would leave the finder as it is, so that it need not see them. */
static inline bool is_between_moves(const text_grammar *grammar, const finder_state *finder)
{
    return finder->machine.phase == phase_between_moves(grammar);
}

/* Counts moves off, unless the answer would end among them: the finder must see its last. */
static inline bool pass_moves(finder_state *finder, uint64_t moves)
{
    bool goes_on = moves < finder->moves_to_come;
    if (goes_on && finder->moves_to_come != UINT64_MAX)
        finder->moves_to_come -= moves;
    return goes_on;
}

static inline void resume_prose(finder_state *finder, scanner *scan, const char *at)
{
    finder->in = PROSE;
    finder->before_cursor = at[-1];
    scan->at = at;
}

finder_state hanoi_finder_start(const text_grammar *grammar, bool has_answer);

/* These two take the place of hanoi_take_gap() and hanoi_take_item(). */
void hanoi_find_gap(const text_grammar *grammar, finder_state *finder, scanner *scan);
finding hanoi_find_item(const text_grammar *grammar, finder_state *finder, scanner *scan,
                        text_item *item);

/* The last of those, for the modes that have a file of their own. */
finding hanoi_find_in_runs(const text_grammar *grammar, finder_state *finder, scanner *scan,
                           text_item *item);
finding hanoi_find_in_lists(const text_grammar *grammar, finder_state *finder, scanner *scan,
                            text_item *item);

/* Goes on after an attempt that found nothing: by one byte, or past the {skip} or comment that it
 * went through in vain. No attempt could succeed within that, and trying would take square time. */
finding hanoi_pass_attempt(finder_state *finder, mismatch furthest, scanner *scan);

#endif
