/* What numbers a move, or makes it an entry of a list.
 *
 *     a bullet        1.    1)    -    *    •
 *     a step label    Step 1:    Move 1:
 *     a heading       #1:    ### Step 1:
 *
 * A function that fails leaves the cursor where it was.
 */
#ifndef SYNTAX_NUMBERING_H
#define SYNTAX_NUMBERING_H

#include "syntax/allowances.h"

enum { DEEPEST_HEADING = 6 };

static inline bool take_step_word(scanner *scan)
{
    return take(scan, "step") || take(scan, "move");
}

/* With what may part it from its sign, as in "**1** :". */
static inline bool take_step_number(scanner *scan)
{
    uint64_t unwanted;
    if (!take_number(scan, &unwanted))
        return false;
    take_emphasis(scan);
    take_spaces(scan, false);
    return true;
}

/* "1:" or "#1:" */
static inline bool take_number_and_colon(scanner *scan)
{
    const char *start = scan->at;
    take_spaces(scan, false);
    take(scan, "#");
    return keep_if(take_step_number(scan) && take(scan, ":"), scan, start);
}

/* It must have more than a comment after it. */
static inline bool take_bullet(scanner *scan)
{
    const char *start = scan->at;
    bool taken;
    if (take_step_number(scan))
        taken = !sees(scan, "...") && (take(scan, ".") || take(scan, ")"));
    else
        taken =
            (take(scan, "-") || take(scan, "*") || take(scan, "\xE2\x80\xA2")) && take_space(scan);
    if (taken)
        take_spaces(scan, false);
    return keep_if(taken && !sees_line_end(scan) && !sees_comment(scan), scan, start);
}

static inline bool take_step_label(scanner *scan)
{
    const char *start = scan->at;
    return keep_if(take_step_word(scan) && take_number_and_colon(scan), scan, start);
}

/* It may just as well begin a comment, and "# Step 1:" always does. */
static inline bool take_step_heading(scanner *scan)
{
    const char *start = scan->at;
    if (!sees(scan, "#"))
        return false;
    if (take_number_and_colon(scan))
        return true;
    while (scan->at - start < DEEPEST_HEADING && take(scan, "#"))
        continue;
    bool is_heading = scan->at - start > 1;
    take_spaces(scan, false);
    take_emphasis(scan);
    return keep_if(is_heading && take_step_label(scan), scan, start);
}

/* All that may come before a move on its line, as in "- **Step 1:** a -> b". */
static inline void take_opening_signs(scanner *scan)
{
    take_spaces_and_emphasis(scan);
    take_bullet(scan);
    take_spaces_and_emphasis(scan);
    take_step_label(scan);
    take_spaces_and_emphasis(scan);
}

#endif
