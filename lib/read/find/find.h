/* The finder: which of the text is the answer. It stands in front of the state machine, and hands
 * it the text wherever an answer may be. Each of the five modes turns the next item into a finding,
 * so that answer.c need not know which mode it serves.
 *
 *     WHOLE_TEXT     all of the text is the answer                     find.c
 *     FIRST_ANSWER   so is its start, up to where that answer ends     find.c
 *     EVERY_MOVE     all the moves are one answer                      find_runs.c
 *     LAST_RUNS      each run of moves may begin an answer             find_runs.c
 *     LAST_LIST      each list of moves is an answer                   find_lists.c
 *
 * The last three keep track of their surroundings, as their files draw. The finder knows that an
 * answer counts before its first move is read, so no move is stored, and memory does not grow.
 */
#ifndef READ_FIND_FIND_H
#define READ_FIND_FIND_H

#include "read/syntax/machine.h"

typedef enum surroundings {
    PROSE,        /* the machine rests */
    LINE_START,   /* the machine reads, but has met no move since the prose */
    ANNOUNCED,    /* "moves =" or "<answer>" has been read, so the answer is due */
    ANSWER,       /* the machine reads */
    BOTCHED_LINE, /* the rest of a line that spoilt the answer */
} surroundings;

typedef struct finder_state {
    machine_state machine;
    surroundings in;
    uint64_t moves_to_come; /* where a count tells where the answer ends; otherwise UINT64_MAX */
    bool has_answer;
    bool has_announced_answer; /* a list that was announced, which others do not replace */
    bool has_nul;              /* a sign of UTF-16, in which nothing will be found */
    bool after_colon;          /* the botched line ends with one, so far */
    char before_cursor;        /* in prose, to tell whether a word starts here */
} finder_state;

/* What an item means for the answer. With none of these, it was other text. */
typedef struct finding {
    bool begins; /* it is the first of a run or of a list */
    bool fits;   /* it belongs to the answer */
    bool spoils; /* it should have, but did not fit: the answer has a fault */
    bool ends;   /* the rest of the text is not wanted */
} finding;

static inline void count_off_moves(finder_state *finder, uint64_t moves)
{
    if (finder->moves_to_come != UINT64_MAX)
        finder->moves_to_come -= moves;
}

finder_state hanoi_finder_start(const text_grammar *grammar);

/* These two take the place of hanoi_take_gap() and hanoi_take_item(). */
void hanoi_find_gap(const text_grammar *grammar, finder_state *finder, scanner *scan);
finding hanoi_find_item(const text_grammar *grammar, finder_state *finder, scanner *scan,
                        text_item *item);

/* What to make of an item that is too long to be read, given what it seemed to be. */
finding hanoi_find_past_long_item(const text_grammar *grammar, finder_state *finder, finding seemed,
                                  scanner *scan);

/* The fault, if any, of a text that ends here. It may begin an answer that was only announced. */
hanoi_status hanoi_find_end(const text_grammar *grammar, finder_state *finder, bool *begins,
                            printer *cause);

/* Goes on after "<answer>" or "</answer>", which ends whatever was being read. */
void hanoi_find_past_tag(const text_grammar *grammar, finder_state *finder, bool announces);

#endif
