/* What people and language models write around moves. Only the forgiving reader passes over it.
 * A function that fails leaves the cursor where it was. */
#ifndef SYNTAX_ALLOWANCES_H
#define SYNTAX_ALLOWANCES_H

#include "text/scan.h"

#define ARROW_SIGN "\xE2\x86\x92"
#define BULLET_SIGN "\xE2\x80\xA2"

enum { ESCAPE = 0x1B, LONGEST_ASIDE = 200, LONGEST_ANNOTATION = 60, DEEPEST_HEADING = 6 };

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

/* Never passed over, but worth a fault of its own: an ellipsis, alone, after a bracket or a quote,
 * or between C's slashes and stars. */
static inline bool sees_elision(scanner *scan)
{
    const char *start = scan->at;
    bool is_starred = take(scan, "/*");
    if (!is_starred && (take(scan, "[") || take(scan, "(") || take(scan, "\"")))
        take_spaces(scan, false);
    bool seen;
    while (!(seen = take_ellipsis(scan)) && is_starred && !take(scan, "*/") &&
           scan->at - start < LONGEST_ASIDE && !sees_line_end(scan))
        scan->at++;
    scan->at = start;
    return seen;
}

static inline bool take_punctuation(scanner *scan)
{
    return !sees(scan, "...") && (take(scan, ".") || take(scan, ",") || take(scan, ";"));
}

/* A terminal's codes, as for colours: ESCAPE, signs and digits, and a letter (ECMA-48). */
static inline bool take_colours(scanner *scan)
{
    const char *start = scan->at;
    while (scan->at - start < LONGEST_ASIDE && take(scan, "\x1B")) {
        take(scan, "[");
        while (peek(scan, 0) > ' ' && peek(scan, 0) < '@')
            scan->at++;
        scan->at += is_letter(peek(scan, 0));
    }
    return scan->at != start;
}

/* Those, Markdown's bold, or its backticks. One "*" is a bullet, and four are a rule. */
static inline bool take_emphasis(scanner *scan)
{
    int sign = peek(scan, 0);
    if (!is_emphasis(sign))
        return take_colours(scan);
    const char *start = scan->at;
    while (scan->at - start < 3 && peek(scan, 0) == sign)
        scan->at++;
    return keep_if(peek(scan, 0) != sign && (sign == '`' || scan->at - start > 1), scan, start);
}

/* What may interrupt a move that stands among prose: a sign of emphasis, as in "disk **1**", or a
 * remark on the same line, as in "disk 1 (the smallest) from". */
static inline bool take_aside(scanner *scan)
{
    const char *start = scan->at;
    if (peek(scan, 0) != '(') {
        scan->at += is_emphasis(peek(scan, 0));
        return scan->at != start || take_colours(scan);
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

static inline bool take_digits(scanner *scan)
{
    uint64_t unwanted;
    return take_number(scan, &unwanted);
}

/* A number and its colon. */
static inline bool take_step_number(scanner *scan)
{
    const char *start = scan->at;
    take_spaces(scan, false);
    take(scan, "#");
    bool numbered = take_digits(scan);
    take_emphasis(scan);
    take_spaces(scan, false);
    return keep_if(numbered && take(scan, ":"), scan, start);
}

/* "Step 1:" or "Move 1:" */
static inline bool take_step_label(scanner *scan)
{
    const char *start = scan->at;
    return keep_if((take(scan, "step") || take(scan, "move")) && take_step_number(scan), scan,
                   start);
}

/* "#1:" or "### Step 1:", which may just as well begin a comment. "# Step 1:" always does. */
static inline bool take_step_heading(scanner *scan)
{
    const char *start = scan->at;
    if (!sees(scan, "#"))
        return false;
    if (take_step_number(scan))
        return true;
    while (scan->at - start < DEEPEST_HEADING && take(scan, "#"))
        continue;
    bool is_heading = scan->at - start > 1;
    take_spaces(scan, false);
    take_emphasis(scan);
    return keep_if(is_heading && take_step_label(scan), scan, start);
}

/* What starts an entry of a Markdown list: "1.", "1)" or "- ", with more than a comment after it.
 */
static inline bool take_bullet(scanner *scan)
{
    const char *start = scan->at;
    bool taken;
    if (take_digits(scan)) {
        take_emphasis(scan);
        take_spaces(scan, false);
        taken = !sees(scan, "...") && (take(scan, ".") || take(scan, ")"));
    } else {
        taken = (take(scan, "-") || take(scan, "*") || take(scan, BULLET_SIGN)) &&
                take_spaces(scan, false);
    }
    if (taken)
        take_spaces(scan, false);
    return keep_if(taken && !sees_line_end(scan) && !sees_comment(scan), scan, start);
}

static inline void take_spaces_and_emphasis(scanner *scan)
{
    while (take_spaces(scan, false) || take_emphasis(scan))
        continue;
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
    while (is_alphanumeric(peek(scan, 0)) || peek(scan, 0) == '+' || peek(scan, 0) == '-')
        scan->at++;
    return keep_if(sees_line_end(scan), scan, start);
}

/* What LaTeX, Markdown and quotes put round a name. */
static inline bool take_decoration(scanner *scan)
{
    int c = peek(scan, 0);
    bool taken = c > 0 && strchr("*_`\"'${}&", c);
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
    while (scan->at - start < LONGEST_ANNOTATION &&
           (is_letter(peek(scan, 0)) || sees(scan, "[") || sees(scan, "]") || sees(scan, ",") ||
            sees(scan, " ")))
        scan->at++;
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
