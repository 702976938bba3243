/* What a comment is. Nothing else in the reader knows, so a new kind is added here: give it a name,
 * an opener in take_comment_opener(), and an end in take_comment_body().
 *
 * That is all for a kind that runs to the line end. One with a closer, as C has, also needs:
 * sees_last_comment() below to look past it; take_filler() in buffer.c to spare the closer; and
 * hanoi_explain_end() in machine.c to refuse a text that ends inside it. An ellipsis in it would
 * then be a comment, where now it is a fault (sees_elision() in allowances.h).
 */
#ifndef READ_SYNTAX_COMMENT_H
#define READ_SYNTAX_COMMENT_H

#include "text/scan.h"

typedef enum comment_kind { NO_COMMENT, LINE_COMMENT } comment_kind;

static inline comment_kind take_comment_opener(scanner *scan)
{
    return take(scan, "#") || take(scan, "//") ? LINE_COMMENT : NO_COMMENT;
}

/* Goes on with a comment that is open. Returns NO_COMMENT once it has ended, or `open` if the text
 * ran out first: a comment may be longer than any buffer. */
static inline comment_kind take_comment_body(comment_kind open, scanner *scan)
{
    return open == LINE_COMMENT && take_rest_of_line(scan) ? NO_COMMENT : open;
}

static inline bool sees_comment(scanner *scan)
{
    const char *start = scan->at;
    bool seen = take_comment_opener(scan) != NO_COMMENT;
    scan->at = start;
    return seen;
}

/* Whether a comment fills the rest of the line, as each kind does so far. */
static inline bool sees_last_comment(scanner *scan)
{
    return sees_comment(scan);
}

/* A whole comment, or as much of it as there is. */
static inline bool take_comment(scanner *scan)
{
    comment_kind open = take_comment_opener(scan);
    take_comment_body(open, scan);
    return open != NO_COMMENT;
}

#endif
