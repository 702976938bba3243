/* The finder: what in a text is a move, a botched move, or prose. It stands in front of the state
 * machine (syntax/machine.h), and hands it the text wherever a move may be.
 *
 *     EVERY_MOVE     all the moves are one answer                      runs.c
 *     LAST_RUNS      each run of moves may begin an answer             runs.c
 *     LAST_LIST      each list of moves is an answer                   lists.c
 *
 * A *run* is moves with nothing between them but what the machine forgives.
 */
#ifndef REPLY_FIND_FINDER_H
#define REPLY_FIND_FINDER_H

#include "reply/words.h"
#include "syntax/machine.h"

typedef enum find_mode { EVERY_MOVE, LAST_RUNS, LAST_LIST } find_mode;

/* What the finder knows before it starts. */
typedef struct text_finder {
    const text_grammar *grammar;
    find_mode mode;
    bool is_checker; /* only a checker minds tags and botched moves */
    unsigned pegs;   /* of its puzzle, or 0 */
    int stray_case;  /* 'a' or 'A' if other letters of that case are pegs gone astray, or 0 */
    bool has_strays; /* there are such letters, or the disks have names */
    bool is_candidate[256]; /* the bytes of prose at which it must look closer */
} text_finder;

typedef enum surroundings {
    PROSE,      /* the machine rests */
    LINE_START, /* the machine reads, but has met no move since the prose */
    ANNOUNCED,  /* "moves =" has been read, so a list is due */
    ANSWER,     /* the machine reads */
} surroundings;

typedef struct finder_state {
    machine_state machine;
    surroundings in;
    bool has_answer;
    bool has_nul;          /* a sign of UTF-16, in which nothing will be found */
    uint8_t before_cursor; /* in prose: the last byte, or the first of an accented letter */
} finder_state;

/* What an item means for the answer. With none of these, it was prose. */
typedef struct finding {
    bool begins;       /* it is the first of a run or of a list */
    bool fits;         /* it belongs to the answer */
    bool spoils;       /* it should have, but did not fit: the answer has a fault */
    bool is_announced; /* it begins a list, after "moves =" */
} finding;

/* For the last answer, that depends on whether the notation puts its moves in brackets. */
find_mode hanoi_find_mode(const wording *words, bool wants_all);

/* `pegs` is 0 for a plain reader. */
void hanoi_finder_init(text_finder *finder, const text_grammar *grammar, find_mode mode,
                       unsigned pegs);

finder_state hanoi_finder_start(const text_finder *finder, bool has_answer);

/* These two take the place of hanoi_take_gap() and hanoi_take_item(). */
void hanoi_find_gap(const text_finder *finder, finder_state *state, scanner *scan);
finding hanoi_find_item(const text_finder *finder, finder_state *state, scanner *scan,
                        text_item *item);

/* The last of those, for each mode. */
finding hanoi_find_in_runs(const text_finder *finder, finder_state *state, scanner *scan,
                           text_item *item);
finding hanoi_find_in_lists(const text_finder *finder, finder_state *state, scanner *scan,
                            text_item *item);

/* Takes all up to `at` for prose. */
void hanoi_resume_prose(finder_state *state, scanner *scan, const char *at);

/* Goes on after an attempt that found nothing: by one byte, or past the {skip} or comment that it
 * went through in vain. No attempt could succeed within that, and trying would take square time. */
finding hanoi_pass_attempt(finder_state *state, mismatch furthest, scanner *scan);

/* Whether a word that starts with `c` may be a *stray*: a letter of the labels' case that is no
 * peg, or any word that is no disk's name. */
static inline bool may_stray(const text_finder *finder, const token *field, int c)
{
    if (!is_peg(field))
        return !is_numeric(field) && (is_alphanumeric(c) || c >= 0x80);
    bool has_their_case =
        finder->stray_case && c >= finder->stray_case && c < finder->stray_case + 26;
    return has_their_case && !field->labels->starting_with[lower(c)];
}

#endif
