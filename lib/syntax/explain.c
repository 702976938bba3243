/* Which fault it is when nothing fits the machine, and the sentence for it. */
#include "syntax/machine.h"

static void print_expected(printer *cause, const text_grammar *grammar, const token *wanted)
{
    static const char *const names[] = {"a disk", "a peg", "a peg", "the count of moves", "a step"};
    if (wanted == grammar->words->part[MOVE])
        hanoi_print(cause, "a move that starts with ");
    if (wanted->kind == LITERAL)
        print_quoted(cause, wanted->text);
    else
        hanoi_print(cause, "%s", wanted->kind < FIELDS ? names[wanted->kind] : "any text");
}

/* `wanted` is NULL after the last part. `alternative` may be. */
static void explain(printer *cause, const text_grammar *grammar, const token *wanted,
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

hanoi_status hanoi_explain_item(const text_grammar *grammar, const machine_state *machine,
                                mismatch furthest, scanner *scan, printer *cause)
{
    if (hanoi_sees_move_for_count(grammar, machine->phase, scan))
        return REFUSE(HANOI_ERR_WRONG_COUNT, cause, "expected the count of moves, found a move");
    const token *closing = grammar->words->part[AFTER];
    bool could_close =
        may_close(machine->phase) && furthest.at == scan->at && closing->kind != END_OF_PART;
    if (furthest.at)
        scan->at = furthest.at;
    explain(cause, grammar, furthest.expected, could_close ? closing : NULL, scan);
    if (sees_elision(scan))
        return HANOI_ERR_ELIDED;

    const char *fault = scan->at;
    take_spaces(scan, true);
    bool ended = peek(scan, 0) == END_OF_TEXT;
    scan->at = fault;
    if (ended && furthest.expected && furthest.expected->kind == COUNT)
        return HANOI_ERR_WRONG_COUNT;
    return ended || furthest.cut_off ? HANOI_ERR_TRUNCATED : HANOI_ERR_SYNTAX;
}

hanoi_status hanoi_explain_end(const text_grammar *grammar, const machine_state *machine,
                               printer *cause)
{
    text_part part = may_close(machine->phase) ? AFTER : part_due(machine->phase);
    if (part == NO_PART)
        return HANOI_OK;
    const token *wanted = grammar->words->part[part];
    const token *needed = wanted;
    while (part == AFTER && needed->kind == SKIP) /* which may stand for no text at all */
        needed++;
    if (needed->kind == END_OF_PART)
        return HANOI_OK;
    scanner nothing = scan_string("");
    explain(cause, grammar, wanted, NULL, &nothing);
    bool lacks_count = grammar->by_lines ? hanoi_wording_count(grammar->words, part, COUNT) > 0
                                         : wanted->kind == COUNT;
    return lacks_count ? HANOI_ERR_WRONG_COUNT : HANOI_ERR_TRUNCATED;
}
