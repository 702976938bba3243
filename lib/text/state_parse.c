/* A state from text, or from the stacks that such a text lists. */
#include "puzzle/state.h"
#include "text/error.h"

#include <hanoi/text.h>

/* After a failure, the cursor is at the fault and `cause` says what was expected there. */
typedef struct parser {
    scanner scan;
    hanoi_state state;
    bool seen[HANOI_MAX_DISKS + 1];
    printer cause;
} parser;

static hanoi_status refuse(parser *p, const char *at, hanoi_status status)
{
    p->scan.at = at;
    hanoi_print(&p->cause, ", found ");
    hanoi_print_found(&p->cause, &p->scan);
    return status;
}

static hanoi_status expected(parser *p, const char *what)
{
    hanoi_print(&p->cause, "expected %s", what);
    return refuse(p, p->scan.at, HANOI_ERR_SYNTAX);
}

/* Takes a symbol and the spaces after it. */
static bool take_symbol(parser *p, const char *symbol)
{
    bool taken = take(&p->scan, symbol);
    take_spaces(&p->scan, true);
    return taken;
}

static hanoi_status parse_letters(parser *p)
{
    unsigned pegs = peg_count(p->state.rules);
    while (p->scan.at != p->scan.end) {
        const char *start = p->scan.at;
        uint64_t repeats;
        if (!take_number(&p->scan, &repeats))
            repeats = 1;
        take_spaces(&p->scan, true);
        int letter = lower(peek(&p->scan, 0));
        if (!is_letter(letter) || (unsigned)(letter - 'a') >= pegs) {
            hanoi_print(&p->cause, "expected a peg from a to %c", (int)('a' + pegs - 1));
            return refuse(p, p->scan.at,
                          is_letter(letter) ? HANOI_ERR_NO_SUCH_PEG : HANOI_ERR_SYNTAX);
        }
        if (repeats > HANOI_MAX_DISKS - p->state.disks) {
            hanoi_print(&p->cause, "expected at most %d disks in all", HANOI_MAX_DISKS);
            return refuse(p, start, HANOI_ERR_LIMIT);
        }
        memset(p->state.peg + p->state.disks, letter - 'a', (size_t)repeats);
        p->state.disks += (unsigned)repeats;
        p->scan.at++;
        take_spaces(&p->scan, true);
    }
    return HANOI_OK;
}

/* Puts a disk on another, which is HANOI_MAX_DISKS for none. */
static hanoi_status stack_disk(parser *p, unsigned peg, unsigned disk, unsigned below)
{
    if (p->seen[disk])
        return REFUSE(HANOI_ERR_SYNTAX, &p->cause, "expected each disk once, found disk %u again",
                      disk);
    if (disk > below)
        return REFUSE(HANOI_ERR_ONTO_SMALLER, &p->cause,
                      "expected a smaller disk on disk %u, found disk %u (stacks go bottom first)",
                      below, disk);
    p->seen[disk] = true;
    p->state.peg[disk - 1] = (uint8_t)peg;
    p->state.disks = disk > p->state.disks ? disk : p->state.disks;
    return HANOI_OK;
}

static hanoi_status require_every_disk(parser *p)
{
    for (unsigned disk = 1; disk <= p->state.disks; disk++)
        if (!p->seen[disk])
            return REFUSE(HANOI_ERR_SYNTAX, &p->cause,
                          "expected disks 1 to %u, found disk %u missing", p->state.disks, disk);
    return HANOI_OK;
}

static hanoi_status parse_stack(parser *p, unsigned peg)
{
    if (!take_symbol(p, "["))
        return expected(p, "\"[\"");
    for (uint64_t disk, below = HANOI_MAX_DISKS; !take_symbol(p, "]"); below = disk) {
        const char *start = p->scan.at;
        if (!take_number(&p->scan, &disk) || disk == 0 || disk > HANOI_MAX_DISKS) {
            hanoi_print(&p->cause, "expected a disk from 1 to %d", HANOI_MAX_DISKS);
            return refuse(p, start, disk > 0 ? HANOI_ERR_LIMIT : HANOI_ERR_SYNTAX);
        }
        hanoi_status status = stack_disk(p, peg, (unsigned)disk, (unsigned)below);
        if (status != HANOI_OK) {
            p->scan.at = start;
            return status;
        }
        take_spaces(&p->scan, true);
        if (!take_symbol(p, ",") && !sees(&p->scan, "]"))
            return expected(p, "\",\" or \"]\"");
    }
    return HANOI_OK;
}

static bool sees_close(parser *p, bool enclosed)
{
    return enclosed ? sees(&p->scan, "]") : p->scan.at == p->scan.end;
}

static hanoi_status parse_stacks(parser *p)
{
    const char *start = p->scan.at;
    take_symbol(p, "[");
    bool enclosed = sees(&p->scan, "["); /* or that bracket was the first stack's own */
    if (!enclosed)
        p->scan.at = start;

    unsigned pegs = peg_count(p->state.rules);
    for (unsigned peg = 0; peg < pegs; peg++) {
        hanoi_status status = parse_stack(p, peg);
        if (status != HANOI_OK)
            return status;
        bool separated = take_symbol(p, ",");
        bool is_last = peg + 1 == pegs;
        if (is_last ? sees(&p->scan, "[") : sees_close(p, enclosed)) {
            hanoi_print(&p->cause, "expected %u stacks, as the rules have pegs, found %s", pegs,
                        is_last ? "more" : "fewer");
            return is_last ? HANOI_ERR_NO_SUCH_PEG : HANOI_ERR_SYNTAX;
        }
        if (!separated && !is_last)
            return expected(p, "\",\"");
    }
    if (sees_close(p, enclosed) && require_every_disk(p) != HANOI_OK)
        return HANOI_ERR_SYNTAX;
    if (enclosed && !take_symbol(p, "]"))
        return expected(p, "\"]\"");
    return p->scan.at == p->scan.end ? HANOI_OK : expected(p, "the end of the state");
}

static hanoi_status deliver(parser *p, hanoi_status status, hanoi_state *state, hanoi_error *fault,
                            hanoi_error *error)
{
    if (status == HANOI_ERR_ARGUMENT)
        hanoi_print(&p->cause, "%s", hanoi_status_message(status));
    if (status == HANOI_OK)
        *state = p->state;
    else if (error)
        *error = *fault;
    return status;
}

hanoi_status hanoi_state_parse(const char *text, const hanoi_rules *rules, hanoi_state *state,
                               hanoi_error *error)
{
    hanoi_error fault = {0};
    parser p = {.state = {.rules = rules}, .cause = cause_printer(&fault)};
    if (!text || !state)
        return deliver(&p, HANOI_ERR_ARGUMENT, state, &fault, error);
    p.scan = scan_string(text);
    take_byte_order_mark(&p.scan);
    text = p.scan.at;
    take_spaces(&p.scan, true);
    hanoi_status status = sees(&p.scan, "[") ? parse_stacks(&p) : parse_letters(&p);
    set_place(&fault, hanoi_place_after(START_OF_TEXT, text, (size_t)(p.scan.at - text)));
    return deliver(&p, status, state, &fault, error);
}

static hanoi_status copy_stack(parser *p, unsigned peg, const unsigned *disks, size_t height)
{
    hanoi_status status = disks || height == 0 ? HANOI_OK : HANOI_ERR_ARGUMENT;
    for (size_t i = 0; i < height && status == HANOI_OK; i++) {
        if (disks[i] == 0 || disks[i] > HANOI_MAX_DISKS)
            return REFUSE(disks[i] ? HANOI_ERR_LIMIT : HANOI_ERR_SYNTAX, &p->cause,
                          "expected a disk from 1 to %d, found %u", HANOI_MAX_DISKS, disks[i]);
        status = stack_disk(p, peg, disks[i], i > 0 ? disks[i - 1] : HANOI_MAX_DISKS);
    }
    return status;
}

hanoi_status hanoi_state_from_stacks(const unsigned *const stacks[], const size_t heights[],
                                     const hanoi_rules *rules, hanoi_state *state,
                                     hanoi_error *error)
{
    hanoi_error fault = {0};
    parser p = {.state = {.rules = rules}, .cause = cause_printer(&fault)};
    hanoi_status status = stacks && heights && state ? HANOI_OK : HANOI_ERR_ARGUMENT;
    for (unsigned peg = 0; peg < peg_count(rules) && status == HANOI_OK; peg++)
        status = copy_stack(&p, peg, stacks[peg], heights[peg]);
    return deliver(&p, status == HANOI_OK ? require_every_disk(&p) : status, state, &fault, error);
}
