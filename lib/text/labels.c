#include "text/labels.h"

hanoi_status hanoi_labels_split(const char *text, unsigned needed, label_list *labels,
                                printer *cause)
{
    scanner scan = scan_string(text);
    for (labels->count = 0;; labels->count++) {
        take_spaces(&scan, true);
        span label = {.at = scan.at};
        label.size = take_word(&scan);
        if (label.size == 0 && labels->count < needed)
            return REFUSE(HANOI_ERR_NOTATION, cause,
                          "pegs: expected a label for each peg, with spaces between them, found %u",
                          labels->count);
        if (label.size == 0)
            return HANOI_OK;
        if (label.size > LONGEST_LABEL || labels->count == HANOI_MAX_PEGS)
            return REFUSE(HANOI_ERR_LIMIT, cause,
                          "pegs: expected at most %d labels of at most %d bytes", HANOI_MAX_PEGS,
                          LONGEST_LABEL);
        for (const span *other = labels->of; other < labels->of + labels->count; other++)
            if (is_same_text(*other, label)) {
                hanoi_print(cause, "pegs: expected different labels, found ");
                print_quoted(cause, label);
                return REFUSE(HANOI_ERR_NOTATION, cause, " twice");
            }
        labels->of[labels->count] = label;
    }
}
