/* The names of the pegs. */
#ifndef TEXT_LABELS_H
#define TEXT_LABELS_H

#include "text/error.h"

#include <hanoi/rules.h>

#define LOWER_CASE_LABELS "a b c d e f g h i j k l m n o p q r s t u v w x y z"
#define UPPER_CASE_LABELS "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"
#define ONE_TO_25 "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25"
#define LABELS_FROM_0 ("0 " ONE_TO_25)
#define LABELS_FROM_1 (ONE_TO_25 " 26")

enum { LONGEST_LABEL = 1024 };

typedef struct label_list {
    unsigned count;
    span of[HANOI_MAX_PEGS]; /* they point into the text that was split */
} label_list;

/* There must be at least `needed`, which is 1 or more. */
hanoi_status hanoi_labels_split(const char *text, unsigned needed, label_list *labels,
                                printer *cause);

#endif
