/* Rules as text, both ways. */
#include "puzzle/rules.h"
#include "text/print.h"
#include "text/scan.h"

/* Their arcs are in the order in which print_arcs() gives them. */
static const struct {
    const char *name, *arcs;
} named_rules[] = {
    {"classic", "ab,ac,ba,bc,ca,cb"}, {"cyclic", "ab,bc,ca"}, {"linear", "ab,ba,bc,cb"}};

enum { NAMED_RULES = sizeof named_rules / sizeof *named_rules };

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
    for (size_t i = 0; i < NAMED_RULES; i++)
        if (is_only(scan, named_rules[i].name))
            return parse_arcs(scan_string(named_rules[i].arcs), rules);

    uint64_t pegs;
    if (!take_number(&scan, &pegs))
        return parse_arcs(scan, rules);
    if (!is_only(scan, ""))
        return HANOI_ERR_SYNTAX;
    return pegs > HANOI_MAX_PEGS ? HANOI_ERR_LIMIT
                                 : hanoi_rules_new((unsigned)pegs, NULL, 0, rules);
}

/* Every peg has an arc, so the highest letter tells how many pegs there are. */
static void print_arcs(printer *out, const hanoi_rules *rules)
{
    for (unsigned from = 0; from < peg_count(rules); from++)
        for (unsigned to = 0; to < peg_count(rules); to++)
            if (has_arc(rules, from, to))
                hanoi_print(out, "%s%c%c", out->length > 0 ? "," : "", 'a' + from, 'a' + to);
}

static const char *name_of(const hanoi_rules *rules)
{
    char arcs[HANOI_RULES_TEXT_SIZE];
    printer out = {arcs, sizeof arcs, 0};
    print_arcs(&out, rules);
    for (size_t i = 0; i < NAMED_RULES; i++)
        if (strcmp(arcs, named_rules[i].arcs) == 0)
            return named_rules[i].name;
    return NULL;
}

int hanoi_rules_format(const hanoi_rules *rules, char *buffer, size_t size)
{
    if (!buffer && size > 0)
        return -1;
    printer out = {buffer, size, 0};
    const char *name = peg_count(rules) == 3 ? name_of(rules) : NULL;
    if (name)
        hanoi_print(&out, "%s", name);
    else if (is_unrestricted(rules))
        hanoi_print(&out, "%u", peg_count(rules));
    else
        print_arcs(&out, rules);
    return out.length;
}
