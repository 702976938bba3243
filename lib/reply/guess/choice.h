/* Which joint of a text is that of its moves.
 *
 * A solution uses most of the arcs, and always puts the same text between its two pegs. Banners,
 * states and prose have joints too, but each with only an arc or two:
 *
 *     Goal: A => C                       joint "=>"        arcs AC
 *     Put disk 1 from rod A on rod C     joint "on rod"    arcs AC, and then AB, CB, BA, BC
 *
 * So for each usual set of labels every joint is tallied, and those with enough arcs compete. Of
 * two in turn the later wins, and of two that stand among each other, as a rule, the commoner. The
 * order of the labels is never worked out from the moves, or a tower on the wrong peg would pass.
 */
#ifndef REPLY_GUESS_CHOICE_H
#define REPLY_GUESS_CHOICE_H

#include "reply/guess/tally.h"

/* Why there is no guess. guess.c has the words for each. */
typedef enum guess_fault {
    GUESSED,
    NO_WORDING,
    THIRD_PEG,
    MIXED_WORDINGS,
    LATER_WORDING,
    MIXED_DISKS,
    NOT_UTF8
} guess_fault;

/* The moves that a notation is wanted for. */
typedef struct chosen_moves {
    scanner text;
    label_list labels;
    tally joint;
    bool is_sure;      /* it has too many arcs to be prose */
    guess_fault fault; /* it wins, but does not account for its lines */
} chosen_moves;

/* `pegs` are labels that are valid for the rules, or NULL to try the usual ones. */
guess_fault hanoi_choose_moves(scanner text, const char *pegs, const hanoi_rules *rules,
                               chosen_moves *best);

#endif
