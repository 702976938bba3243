/* A *joint* is the text between two fields of a move, spelled as a notation would spell it. */
#ifndef REPLY_GUESS_JOINT_H
#define REPLY_GUESS_JOINT_H

#include "reply/words.h"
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

/* Takes a number, a word with any accents, or else one byte, which there must be. */
void hanoi_take_accented_word(scanner *scan);

/* Takes a label that is a word by itself, and returns its peg; or returns -1. */
int hanoi_take_peg(const label_list *labels, scanner *scan);

/* Takes all up to the next label on the line, and returns its peg. The label is not taken. Returns
 * -1 if there is none within LONGEST_JOINT. */
int hanoi_take_joint(const label_list *labels, scanner *scan, joint *found);

/* Spells all from `at` to `end`, which are on one line. Returns false if that is too long. */
bool hanoi_spell_joint(const char *at, const char *end, joint *found);

/* Adds a spelling to a hash, but for its case and spaces. */
uint64_t hanoi_hash_spelling(uint64_t hash, const char *text);

/* Whether it has only brackets and separators, which say nothing: "1, 3" or "1 | 3". */
bool hanoi_has_mere_signs(const joint *between);

/* Whether it has operators, and nothing else but numbers and brackets: "1 + 2" or "1) mod 7 = 3".
 */
bool hanoi_is_arithmetic(const joint *between);

/* Whether the target comes first, as in "to C from A" and "C <- A". */
bool hanoi_is_reversed(const joint *between);

/* Whether it says which peg is which: by "to", "from" or an arrow. */
bool hanoi_is_directed(const joint *between);

#endif
