#include "text/scan.h"

#include <hanoi/rules.h>

/* Whether the rest of the text is `word`, apart from spaces after it. */
static bool is_only(scanner scan, const char *word)
{
    if (!take(&scan, word))
        return false;
    take_spaces(&scan, true);
    return scan.at == scan.end;
}

static hanoi_status parse_arcs(scanner scan, hanoi_rules **rules)
{
    bool listed[HANOI_MAX_PEGS][HANOI_MAX_PEGS] = {{false}};
    hanoi_arc arcs[HANOI_MAX_PEGS * HANOI_MAX_PEGS];
    size_t count = 0;
    int highest = 0;
    do {
        take_spaces(&scan, true);
        int from = lower(peek(&scan, 0)) - 'a';
        int to = lower(peek(&scan, 1)) - 'a';
        if (!is_letter(peek(&scan, 0)) || !is_letter(peek(&scan, 1)) || from == to)
            return HANOI_ERR_SYNTAX;
        scan.at += 2;
        take_spaces(&scan, true);
        if (!listed[from][to])
            arcs[count++] = (hanoi_arc){(uint8_t)from, (uint8_t)to};
        listed[from][to] = true;
        highest = from > highest ? from : highest;
        highest = to > highest ? to : highest;
    } while (take(&scan, ","));
    return scan.at == scan.end ? hanoi_rules_new((unsigned)highest + 1, arcs, count, rules)
                               : HANOI_ERR_SYNTAX;
}

hanoi_status hanoi_rules_parse(const char *text, hanoi_rules **rules)
{
    if (rules)
        *rules = NULL;
    if (!text || !rules)
        return HANOI_ERR_ARGUMENT;
    scanner scan = scan_string(text);
    take_byte_order_mark(&scan);
    take_spaces(&scan, true);
    if (is_only(scan, "classic"))
        return hanoi_rules_new(3, NULL, 0, rules);
    if (is_only(scan, "cyclic"))
        return parse_arcs(scan_string("ab,bc,ca"), rules);
    if (is_only(scan, "linear"))
        return parse_arcs(scan_string("ab,ba,bc,cb"), rules);

    uint64_t pegs;
    if (!take_number(&scan, &pegs))
        return parse_arcs(scan, rules);
    if (!is_only(scan, ""))
        return HANOI_ERR_SYNTAX;
    return pegs > HANOI_MAX_PEGS ? HANOI_ERR_LIMIT
                                 : hanoi_rules_new((unsigned)pegs, NULL, 0, rules);
}
