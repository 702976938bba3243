/* Telling a whole list of triples, such as "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]". */
#ifndef REPLY_GUESS_TRIPLES_H
#define REPLY_GUESS_TRIPLES_H

#include "reply/words.h"

static inline bool take_sign_of_list(scanner *scan, const char *sign)
{
    do
        take_blanks(scan, true);
    while (take_comment(scan));
    return take(scan, sign);
}

/* Takes the "1, 0, 2]" of a triple. */
static inline bool take_rest_of_triple(scanner *scan)
{
    for (int i = 0; i < 3; i++) {
        uint64_t unwanted;
        take_blanks(scan, true);
        if (!take_number(scan, &unwanted) || !take_sign_of_list(scan, i < 2 ? "," : "]"))
            return false;
    }
    return true;
}

/* Takes "[[". On failure, the cursor of these two is where the list went wrong. */
static inline bool take_start_of_list(scanner *scan)
{
    return take(scan, "[") && take_sign_of_list(scan, "[");
}

/* It may have comments, and a last comma. */
static inline bool take_rest_of_list(scanner *scan)
{
    do {
        if (!take_rest_of_triple(scan))
            return false;
    } while (take_sign_of_list(scan, ",") && take_sign_of_list(scan, "["));
    return take(scan, "]");
}

#endif
