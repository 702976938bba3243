/* Spelling the text between two fields of a move as a notation would. */
#ifndef REPLY_GUESS_JOINT_H
#define REPLY_GUESS_JOINT_H

#include "text/labels.h"

enum { LONGEST_JOINT = 64 };

/* The words that a guess knows, as bits. NOUN is one for a disk, in any form: "Discs", "disco". */
enum { FROM_WORD = 1, TO_WORD = 2, NOUN = 4, NUMBER_WORD = 8 };

typedef struct joint {
    char text[LONGEST_JOINT + sizeof " {skip} "];
    unsigned words; /* that it holds */
} joint;

/* Its bit, or 0. */
unsigned hanoi_kind_of_word(span word);

static inline const char *end_of_span(span text)
{
    return text.at + text.size;
}

/* A single letter must be in its own case, since "a" is also a word. */
static inline int take_peg(const label_list *labels, scanner *scan)
{
    return take_whole_label(labels, labels->of[0].size == 1, scan);
}

/* Takes all up to the next label on the line, and returns its peg. The label is not taken. Returns
 * -1 if there is none within LONGEST_JOINT. */
int hanoi_take_joint(const label_list *labels, scanner *scan, joint *found);

/* Spells all from `at` to `end`, which are on one line. Returns false if that is too long. */
bool hanoi_spell_joint(const char *at, const char *end, joint *found);

/* Adds a spelling to a hash, but for its case and spaces. */
uint64_t hanoi_hash_spelling(uint64_t hash, const char *text);

#endif
