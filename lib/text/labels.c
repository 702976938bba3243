#include "text/labels.h"

/* `what` they are and `where` they stand is for the messages. */
static hanoi_status split(scanner scan, unsigned most, const char *where, const char *what,
                          label_list *labels, printer *cause)
{
    *labels = (label_list){.count = 0};
    for (take_spaces(&scan, true); scan.at < scan.end; take_spaces(&scan, true)) {
        span label = {.at = scan.at};
        label.size = take_word(&scan);
        if (label.size > LONGEST_LABEL || labels->count == most)
            return REFUSE(HANOI_ERR_LIMIT, cause, "%s: expected at most %u %s of at most %d bytes",
                          where, most, what, LONGEST_LABEL);
        uint64_t *alike = &labels->starting_with[lower((unsigned char)*label.at)];
        /* Only one that starts alike can clash, and most often there is none. */
        for (unsigned i = 0; *alike && i < labels->count; i++) {
            const span *other = &labels->of[i];
            if (is_same_text(*other, label)) {
                hanoi_print(cause, "%s: expected different %s, found ", where, what);
                print_quoted(cause, label);
                return REFUSE(HANOI_ERR_NOTATION, cause, " twice");
            }
            labels->needs_case |= other->size == label.size && begins_with(*other, label);
        }
        labels->of[labels->count] = label;
        *alike |= UINT64_C(1) << labels->count;
        labels->count++;
    }
    return HANOI_OK;
}

hanoi_status hanoi_labels_split(const char *text, unsigned needed, label_list *labels,
                                printer *cause)
{
    hanoi_status status = split(scan_string(text), HANOI_MAX_PEGS, "pegs", "labels", labels, cause);
    if (status != HANOI_OK || labels->count >= needed)
        return status;
    return REFUSE(HANOI_ERR_NOTATION, cause,
                  "pegs: expected a label for each peg, with spaces between them, found %u",
                  labels->count);
}

hanoi_status hanoi_names_split(span text, label_list *names, printer *cause)
{
    return split(scan_span(text), HANOI_MAX_DISKS, "move", "names of disks", names, cause);
}
