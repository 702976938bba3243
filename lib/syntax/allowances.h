/* What people and language models write around moves. Only the forgiving reader passes over it.
 * A function that fails leaves the cursor where it was. */
#ifndef SYNTAX_ALLOWANCES_H
#define SYNTAX_ALLOWANCES_H

#include "syntax/escapes.h"

#define ARROW_SIGN "\xE2\x86\x92"

enum { LONGEST_ASIDE = 200, LONGEST_ANNOTATION = 60 };

/* In a row: enough for ***, a remark, and *** again. */
enum { MOST_ASIDES = 12 };

static inline bool is_emphasis(int c)
{
    return c == '*' || c == '_' || c == '`';
}

/* A comment runs from here to the line end. */
static inline bool take_comment_opener(scanner *scan)
{
    return take(scan, "#") || take(scan, "//");
}

static inline bool sees_comment(scanner *scan)
{
    return sees(scan, "#") || sees(scan, "//");
}

/* A whole comment, or as much of it as there is. */
static inline bool take_comment(scanner *scan)
{
    bool seen = take_comment_opener(scan);
    if (seen)
        take_rest_of_line(scan);
    return seen;
}

static inline bool is_quote(int c)
{
    return c == '"' || c == '\'';
}

static inline bool take_ellipsis(scanner *scan)
{
    return take(scan, "...") || take(scan, "\xE2\x80\xA6");
}

/* The cursor is just inside a comment of C's. Only its start is searched. */
static inline bool take_ellipsis_in_comment(scanner *scan)
{
    for (const char *start = scan->at - 2; !take_ellipsis(scan); scan->at++)
        if (sees(scan, "*/") || scan->at - start >= LONGEST_ASIDE || sees_line_end(scan))
            return false;
    return true;
}

/* Never passed over, but worth a fault of its own: an ellipsis, alone, after a bracket or a quote,
 * or between C's slashes and stars. */
static inline bool sees_elision(scanner *scan)
{
    const char *start = scan->at;
    if (sees_one_of(scan, "[(\"")) {
        scan->at++;
        take_spaces(scan, false);
    }
    bool is_in_comment = scan->at == start && take(scan, "/*");
    bool seen = is_in_comment ? take_ellipsis_in_comment(scan) : take_ellipsis(scan);
    scan->at = start;
    return seen;
}

static inline bool take_punctuation(scanner *scan)
{
    return !sees(scan, "...") && (take(scan, ".") || take(scan, ",") || take(scan, ";"));
}

/* Markdown's bold or backticks, or escapes. One "*" is a bullet, and four are a rule. */
static inline bool take_emphasis(scanner *scan)
{
    int sign = peek(scan, 0);
    if (!is_emphasis(sign))
        return take_escapes(scan);
    const char *start = scan->at;
    while (scan->at - start < 3 && peek(scan, 0) == sign)
        scan->at++;
    return keep_if(peek(scan, 0) != sign && (sign == '`' || scan->at - start > 1), scan, start);
}

/* An *aside* may interrupt a move that stands among prose: a sign of emphasis, as in "disk **1**",
 * or a remark on the same line, as in "disk 1 (the smallest) from". */
static inline bool take_aside(scanner *scan)
{
    const char *start = scan->at;
    if (peek(scan, 0) != '(') {
        scan->at += is_emphasis(peek(scan, 0));
        return scan->at != start || take_escapes(scan);
    }
    for (int depth = 0; scan->at - start < LONGEST_ASIDE && !sees_line_end(scan);) {
        take_spaces(scan, false);
        char c = *scan->at++;
        depth += (c == '(') - (c == ')');
        if (depth == 0)
            return true;
    }
    return keep_if(false, scan, start);
}

static inline void take_spaces_and_emphasis(scanner *scan)
{
    while (take_spaces(scan, false) || take_emphasis(scan))
        continue;
}

/* All that may close a move, as in "**a -> b.**". */
static inline void take_closing_signs(scanner *scan)
{
    take_spaces(scan, false);
    take_emphasis(scan);
    take_punctuation(scan);
    take_emphasis(scan);
    take_spaces(scan, false);
}

/* Whether the rest of the line holds nothing but such signs and a comment. */
static inline bool sees_line_close(scanner *scan)
{
    const char *start = scan->at;
    take_closing_signs(scan);
    bool seen = sees_line_end(scan) || sees_comment(scan);
    scan->at = start;
    return seen;
}

/* A Markdown fence with at most a language's name after it: anything more could be moves. */
static inline bool take_fence(scanner *scan)
{
    const char *start = scan->at;
    if (!sees(scan, "```") && !sees(scan, "~~~"))
        return false;
    while (peek(scan, 0) == *start)
        scan->at++;
    take_spaces(scan, false);
    while (is_alphanumeric(peek(scan, 0)) || sees_one_of(scan, "+-"))
        scan->at++;
    return keep_if(sees_line_end(scan), scan, start);
}

/* What LaTeX, Markdown and quotes put round a name. */
static inline bool take_decoration(scanner *scan)
{
    bool taken = sees_one_of(scan, "*_`\"'${}&");
    scan->at += taken;
    return taken;
}

/* Python's ": list[list[int]]", or the start of one. */
static inline void take_annotation(scanner *scan)
{
    const char *start = scan->at;
    if (!take(scan, ":"))
        return;
    take_spaces(scan, false);
    if (!keep_if(take(scan, "list"), scan, start))
        return;
    while (scan->at - start < LONGEST_ANNOTATION) {
        if (is_letter(peek(scan, 0)) || sees_one_of(scan, "[],"))
            scan->at++;
        else if (!take_space(scan))
            return;
    }
}

/* "moves =", where the name may be decorated. */
static inline bool take_assignment(scanner *scan)
{
    const char *start = scan->at;
    if (!take(scan, "moves"))
        return false;
    take_annotation(scan);
    while (take_spaces(scan, true) || take_decoration(scan))
        continue;
    return keep_if(take(scan, "="), scan, start);
}

#endif
