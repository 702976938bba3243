/* The labels of the pegs, or the names of the disks. */
#ifndef TEXT_LABELS_H
#define TEXT_LABELS_H

#include "text/error.h"

#include <hanoi/state.h>

#define LOWER_CASE_LABELS "a b c d e f g h i j k l m n o p q r s t u v w x y z"
#define UPPER_CASE_LABELS "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"
#define ONE_TO_25 "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25"
#define LABELS_FROM_0 ("0 " ONE_TO_25)
#define LABELS_FROM_1 (ONE_TO_25 " 26")

enum { LONGEST_LABEL = 1024 };

typedef struct label_list {
    unsigned count;
    span of[HANOI_MAX_DISKS];    /* they point into the text that was split */
    bool needs_case;             /* two differ only by case */
    uint64_t starting_with[256]; /* as bits, by their first byte in lower case */
} label_list;

/* There must be at least `needed`, which is 1 or more. */
hanoi_status hanoi_labels_split(const char *text, unsigned needed, label_list *labels,
                                printer *cause);

/* The same for the "a b c" of {disk:a b c}. */
hanoi_status hanoi_names_split(span text, label_list *names, printer *cause);

/* Takes the longest that fits, and returns its index; or returns -1. */
static inline int take_label(const label_list *labels, bool exactly, scanner *scan)
{
    int first = peek(scan, 0);
    int found = -1;
    size_t longest = 0;
    uint64_t candidates = first == END_OF_TEXT ? 0 : labels->starting_with[lower(first)];
    for (unsigned i = 0; candidates && i < labels->count; i++, candidates >>= 1) {
        span label = labels->of[i];
        if (candidates & 1 && label.size > longest &&
            sees_text(scan, label, exactly || labels->needs_case)) {
            found = (int)i;
            longest = label.size;
        }
    }
    scan->at += longest;
    return found;
}

/* Likewise, but not the start of a longer word. */
static inline int take_whole_label(const label_list *labels, bool exactly, scanner *scan)
{
    const char *start = scan->at;
    int found = take_label(labels, exactly, scan);
    return keep_if(found >= 0 && !is_same_word(scan->at[-1], peek(scan, 0)), scan, start) ? found
                                                                                          : -1;
}

#endif
