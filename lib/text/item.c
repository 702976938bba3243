#include "text/item.h"
#include "text/allowances.h"

/* Whether `between` is just a mark that may follow any move, the last one too. */
static bool may_trail(const hanoi_grammar *grammar)
{
    const token *between = grammar->spelling->part[BETWEEN];
    return !grammar->strict && between->kind == LITERAL && between->text.size == 1 &&
           strchr(".,;", between->text.at[0]) && between[1].kind == END_OF_PART;
}

static bool may_close(const hanoi_grammar *grammar, phase last)
{
    return last == OPENED || last == MOVED || (last == SEPARATED && may_trail(grammar)) ||
           (last == NOTHING && is_blank(grammar->spelling, BEFORE));
}

static void print_expected(hanoi_page *cause, const hanoi_grammar *grammar, const token *wanted)
{
    static const char *const names[] = {
        [DISK] = "a disk", [FROM] = "a peg", [TO] = "a peg", [COUNT] = "the count of moves"};
    if (wanted == grammar->spelling->part[MOVE])
        hanoi_print(cause, "a move that starts with ");
    if (wanted->kind == LITERAL)
        hanoi_print_found(cause,
                          &(scanner){wanted->text.at, wanted->text.at + wanted->text.size, false});
    else
        hanoi_print(cause, "%s", names[wanted->kind]);
}

/* `wanted` is NULL after the last part. `alternative` may be. */
static void explain(hanoi_page *cause, const hanoi_grammar *grammar, const token *wanted,
                    const token *alternative, scanner *found)
{
    hanoi_print(cause, "expected %s", wanted ? "" : "the end of the text");
    if (wanted)
        print_expected(cause, grammar, wanted);
    if (alternative) {
        hanoi_print(cause, " or ");
        print_expected(cause, grammar, alternative);
    }
    hanoi_print(cause, ", found ");
    hanoi_print_found(cause, found);
}

static hanoi_status refuse(const hanoi_grammar *grammar, phase last, hanoi_miss miss, scanner *scan,
                           hanoi_page *cause)
{
    const token *closing = grammar->spelling->part[AFTER];
    bool could_close =
        may_close(grammar, last) && miss.at == scan->at && closing->kind != END_OF_PART;
    scan->at = miss.at ? miss.at : scan->at;
    explain(cause, grammar, miss.expected, could_close ? closing : NULL, scan);
    if (sees_ellipsis(scan))
        return HANOI_ERR_ELIDED;

    const char *fault = scan->at;
    take_spaces(scan, true);
    bool ended = peek(scan, 0) == END_OF_TEXT;
    scan->at = fault;
    if (ended && miss.expected && miss.expected->kind == COUNT)
        return HANOI_ERR_WRONG_COUNT;
    return ended || miss.cut_off ? HANOI_ERR_TRUNCATED : HANOI_ERR_SYNTAX;
}

/* A line with one move, where a count should be: "1 3" must not pass for the count 1. */
static bool sees_move_for_count(const hanoi_grammar *grammar, scanner *scan)
{
    const char *start = scan->at;
    hanoi_fields fields;
    bool seen =
        hanoi_spelling_count(grammar->spelling, BEFORE, COUNT) > 0 &&
        has_line_end(end_of(grammar->spelling, BEFORE)->space) &&
        !(hanoi_take_part(grammar, BEFORE, scan, &fields, &(hanoi_miss){0}) && sees_line_end(scan));
    scan->at = start;
    seen = seen && hanoi_take_part(grammar, MOVE, scan, &fields, &(hanoi_miss){0}) &&
           sees_line_end(scan);
    scan->at = start;
    return seen;
}

/* Takes the longest of `between`, `after` and numbering: "7" may be a count, but "7. a" is not. */
static bool take_joint(const hanoi_grammar *grammar, scanner *scan, hanoi_item *item,
                       hanoi_miss *miss)
{
    const char *start = scan->at;
    const char *end = start;
    phase last = item->progress.phase;
    hanoi_fields fields;
    if (last == MOVED && !is_blank(grammar->spelling, BETWEEN) &&
        hanoi_take_part(grammar, BETWEEN, scan, &fields, miss)) {
        item->progress.phase = SEPARATED;
        end = scan->at;
    }
    scan->at = start;
    if (may_close(grammar, last) && !is_blank(grammar->spelling, AFTER) &&
        hanoi_take_part(grammar, AFTER, scan, &fields, miss) && scan->at > end) {
        item->progress.phase = CLOSED;
        item->fields = fields;
        end = scan->at;
    }
    scan->at = start;
    if (!grammar->strict && last != NUMBERED && expects_move(grammar, last) &&
        take_numbering(scan) && scan->at > end) {
        item->progress.phase = NUMBERED;
        item->fields.at[COUNT] = NULL;
        end = scan->at;
    }
    scan->at = end;
    return end > start;
}

static bool take_notation(const hanoi_grammar *grammar, scanner *scan, hanoi_item *item,
                          hanoi_miss *miss)
{
    hanoi_progress *progress = &item->progress;
    text_part part = expects_move(grammar, progress->phase) ? MOVE : BEFORE;
    if ((part == MOVE || progress->phase == NOTHING) &&
        hanoi_take_part(grammar, part, scan, &item->fields, miss)) {
        progress->phase = part == MOVE ? MOVED : OPENED;
    } else {
        item->fields = (hanoi_fields){{0}, {NULL}};
        if (!take_joint(grammar, scan, item, miss))
            return false;
    }
    progress->may_punctuate = progress->phase == MOVED || progress->phase == CLOSED;
    return true;
}

static bool take_allowance(const hanoi_grammar *grammar, scanner *scan, hanoi_progress *progress)
{
    if (sees_comment(scan))
        progress->in_comment = true;
    else if (progress->may_punctuate && take_punctuation(scan))
        progress->may_punctuate = false;
    else if (progress->phase == NOTHING && !progress->assigned && !grammar->by_lines &&
             take_assignment(scan))
        progress->assigned = true;
    else
        return take_fence(scan);
    return true;
}

void hanoi_read_item(const hanoi_grammar *grammar, scanner *scan, hanoi_item *item,
                     hanoi_page *cause)
{
    hanoi_miss miss = {0};
    if (item->progress.phase == NOTHING && sees_move_for_count(grammar, scan)) {
        hanoi_print(cause, "expected the count of moves, found a move");
        item->fault = HANOI_ERR_WRONG_COUNT;
    } else if (!take_notation(grammar, scan, item, &miss)) {
        /* If the notation itself starts with "#", a botched move must not pass for a comment. */
        bool botched = miss.at && miss.at > scan->at && sees_comment(scan);
        if (grammar->strict || botched || !take_allowance(grammar, scan, &item->progress))
            item->fault = refuse(grammar, item->progress.phase, miss, scan, cause);
    }
}

hanoi_status hanoi_read_end(const hanoi_grammar *grammar, hanoi_progress progress,
                            hanoi_page *cause)
{
    text_part missing = may_close(grammar, progress.phase) ? AFTER
                        : progress.phase == NOTHING        ? BEFORE
                                                           : MOVE;
    if (progress.phase == CLOSED || is_blank(grammar->spelling, missing))
        return HANOI_OK;
    const token *wanted = grammar->spelling->part[missing];
    scanner nothing = scan_string("");
    explain(cause, grammar, wanted, NULL, &nothing);
    bool lacks_count = grammar->by_lines
                           ? hanoi_spelling_count(grammar->spelling, missing, COUNT) > 0
                           : wanted->kind == COUNT;
    return lacks_count ? HANOI_ERR_WRONG_COUNT : HANOI_ERR_TRUNCATED;
}
