#include "reply/guess/tally.h"
#include "syntax/allowances.h"

enum { MOST_JOINTS = 128 };

/* A joint that is new takes the place of the one that was seen longest ago. */
static tally *tally_of(tally *tallies, const sighting *seen)
{
    tally *oldest = tallies;
    for (tally *next = tallies; next < tallies + MOST_JOINTS && oldest->last; next++) {
        if (next->shape.key == seen->shape.key)
            return next;
        oldest = !next->last || next->last < oldest->last ? next : oldest;
    }
    *oldest = (tally){.shape = seen->shape, .first = seen->label[0].at};
    oldest->has_digits = is_digit(*oldest->first);
    return oldest;
}

static bool is_spare(int peg, const sighting *seen)
{
    return peg >= 0 && peg != seen->peg[0] && peg != seen->peg[1];
}

static void count_move(tally *entry, const sighting *seen)
{
    int from = seen->peg[0];
    int to = seen->peg[1];
    uint64_t arc = (uint64_t)(from != to) << (from % 8 * 8 + to % 8);
    entry->arcs += (arc & ~entry->arc_bits) != 0;
    entry->arc_bits |= arc;
    entry->moves++;
    entry->lines += !entry->last || entry->last < seen->line.at;
    entry->last = seen->label[0].at;
    entry->idle += from == to;
    entry->rising += from < to;
    entry->to_next += from + 1 == to;
    entry->alone += seen->peg_before < 0 && seen->peg_after < 0;
    entry->spare_before += is_spare(seen->peg_before, seen);
    entry->spare_after += is_spare(seen->peg_after, seen);
    entry->after_from += seen->follows_from;
    entry->outlines += seen->is_outline;
    if (seen->noun.at && !seen->is_outline) {
        entry->with_noun++;
        entry->noun = seen->noun;
    }
}

bool hanoi_is_reversed(const joint *between)
{
    scanner text = scan_string(between->text);
    take_spaces(&text, false);
    /* The last three are the arrows of Unicode that point left: single, double and long. */
    return (between->words & (FROM_WORD | TO_WORD)) == FROM_WORD || sees(&text, "<-") ||
           sees(&text, "<=") || sees(&text, "\xE2\x86\x90") || sees(&text, "\xE2\x87\x90") ||
           sees(&text, "\xE2\x9F\xB5");
}

/* Whether it says which peg is which. */
static bool is_directed(const tally *entry)
{
    const joint *between = &entry->shape.between;
    return hanoi_is_reversed(between) || between->words & TO_WORD ||
           (strchr(between->text, '>') && !strchr(between->text, '<')) /* no HTML */ ||
           strstr(between->text, ARROW_SIGN);
}

static bool has_only_signs(const tally *entry)
{
    const char *text = entry->shape.between.text;
    return text[strspn(text, "[](),:;| {skip}")] == '\0';
}

/* Printed states have joints too:
 *
 *     A: 3 | B: 2 | C: 1      between their pegs, which lead only to the next
 *     [3] [2], Peg 3: [1]     between their stacks, with a bracket that says no way
 *     3, 2, 1                 between their disks: mere signs, which always lead the same way
 *
 * A few moves may all lead the same way too, but then no arc comes twice.
 */
static bool is_like_state(const tally *entry)
{
    const char *text = entry->shape.between.text;
    if (entry->arcs > 1 && entry->to_next == entry->moves)
        return true;
    if (strpbrk(text, "[]"))
        return !is_directed(entry) || !strchr(text, '[') || !strchr(text, ']');
    bool is_one_way = entry->rising == 0 || entry->rising == entry->moves;
    return has_only_signs(entry) &&
           (strpbrk(text, "()") || (is_one_way && (entry->moves > entry->arcs ||
                                                   (entry->rising == 0 && strchr(text, ',')))));
}

static bool may_be_moves(const tally *entry)
{
    return entry->idle * 4 < entry->moves && !is_like_state(entry);
}

/* A short or wrong answer has too few arcs to be told from prose, unless it fills half the lines.
 * Words with one arc are no labels even then: "from source S to destination H". */
static bool fills_text(const tally *entry, size_t lines)
{
    return entry->moves >= 3 && entry->lines * 2 >= lines &&
           (entry->lines >= 3 || entry->arcs >= 3) &&
           (entry->arcs > 1 || !is_letter(entry->first[1]));
}

static bool is_better(const tally *a, const tally *b)
{
    if (a->is_sure != b->is_sure)
        return a->is_sure;
    /* Of two answers the later counts, unless it is a mere excerpt. */
    if (a->first > b->last || b->first > a->last)
        return a->first > b->last ? 2 * a->moves >= b->moves : 2 * b->moves < a->moves;
    /* Digits are also steps and disks, above all where mere signs part them. */
    if (a->has_digits != b->has_digits)
        return b->has_digits;
    if (a->has_digits && (is_directed(a) ? has_only_signs(b) : is_directed(b) && has_only_signs(a)))
        return is_directed(a);
    if (a->moves - a->idle != b->moves - b->idle)
        return a->moves - a->idle > b->moves - b->idle;
    /* Three fields make two joints, and a disk comes first: "1 from 2 to 3". */
    return is_directed(a) != is_directed(b) ? is_directed(a) : a->first > b->first;
}

/* With a third peg in every move, the words must tell which two are meant: "A to C using B" and
 * "using B from A to C" do, but "from A by B to C" does not. And moves in another wording may not
 * stand among these, unless they just say each one again. */
static bool is_ambiguous(const tally *entry, const tally *tallies)
{
    bool seen = (entry->spare_after == entry->moves && !is_directed(entry)) ||
                (entry->spare_before == entry->moves && entry->after_from < entry->moves);
    for (const tally *other = tallies; other < tallies + MOST_JOINTS; other++)
        seen |= other->alone >= 3 && other->arcs >= 3 && other->moves != entry->moves &&
                other->first < entry->last && entry->first < other->last && may_be_moves(other);
    return seen;
}

bool hanoi_find_better_joint(const label_list *labels, scanner text, unsigned arcs, tally *best)
{
    tally tallies[MOST_JOINTS] = {{.moves = 0}};
    sighting_cursor cursor = {.labels = labels, .text = text};
    while (hanoi_next_sighting(&cursor))
        count_move(tally_of(tallies, &cursor.seen), &cursor.seen);
    bool is_found = false;
    for (tally *next = tallies; next < tallies + MOST_JOINTS; next++) {
        next->is_sure = next->arcs >= arcs;
        if (may_be_moves(next) && (next->is_sure || fills_text(next, cursor.lines)) &&
            (best->moves == 0 || is_better(next, best))) {
            *best = *next;
            best->is_ambiguous = is_ambiguous(next, tallies);
            is_found = true;
        }
    }
    return is_found;
}
