#include "reply/guess/tally.h"

/* On a full sheet, a new shape takes the place of the one that was seen longest ago. */
static tally *tally_of(tally_sheet *sheet, const sighting *seen)
{
    tally *oldest = sheet->of;
    for (tally *next = sheet->of; next < sheet->of + sheet->count; next++) {
        if (next->shape.key == seen->shape.key)
            return next;
        oldest = last_seen(next) < last_seen(oldest) ? next : oldest;
    }
    tally *fresh = sheet->count < MOST_TALLIES ? &sheet->of[sheet->count++] : oldest;
    const char *first = seen->label[0].at;
    *fresh = (tally){.shape = seen->shape, .has_digits = is_digit(*first), .first = first};
    return fresh;
}

static bool is_spare(int peg, const sighting *seen)
{
    return peg >= 0 && peg != seen->peg[0] && peg != seen->peg[1];
}

static void count_move(tally *entry, const sighting *seen, int last_peg)
{
    int from = seen->peg[0];
    int to = seen->peg[1];
    uint64_t arc = (uint64_t)(from != to) << (from % 8 * 8 + to % 8);
    entry->arcs += (arc & ~entry->arc_bits) != 0;
    entry->arc_bits |= arc;
    entry->lines += entry->moves == 0 || last_seen(entry) < seen->line.at;
    entry->moves++;
    memmove(entry->latest + 1, entry->latest, (FEW_MOVES - 1) * sizeof *entry->latest);
    entry->latest[0] = span_between(seen->label[0].at, end_of_span(seen->label[1]));

    entry->idle += from == to;
    entry->rising += from < to;
    entry->to_next += from + 1 == to;
    entry->at_first += from == 0 || to == 0;
    entry->at_last += from == last_peg || to == last_peg;
    entry->alone += seen->peg_before < 0 && seen->peg_after < 0;
    entry->spare_before += is_spare(seen->peg_before, seen);
    entry->spare_after += is_spare(seen->peg_after, seen);
    entry->entries += seen->is_entry && from != to && !hanoi_may_be_stack(seen);
    entry->after_from += seen->follows_from;
    entry->outlines += seen->is_outline;
    if (seen->noun.at && !seen->is_outline) {
        entry->with_noun++;
        entry->noun = seen->noun;
    }
}

static bool holds_with_initial(scanner text, span label, int initial)
{
    for (; (text.at = memchr(text.at, initial, (size_t)(text.end - text.at))); text.at++)
        if (sees_text(&text, label, false))
            return true;
    return false;
}

/* As a word or as part of one, and in any case unless it is a single letter. */
static bool holds_label(scanner text, span label)
{
    int initial = (unsigned char)*label.at;
    bool has_two_cases = label.size > 1 && is_letter(initial);
    return holds_with_initial(text, label, initial) ||
           (has_two_cases && holds_with_initial(text, label, initial ^ ('a' ^ 'A')));
}

/* A fast path: most sets of labels have not even two of theirs in the text, and so no move. */
static bool holds_two_labels(const label_list *labels, scanner text)
{
    unsigned found = 0;
    for (unsigned peg = 0; peg < labels->count && found < 2; peg++)
        found += holds_label(text, labels->of[peg]);
    return found == 2;
}

void hanoi_tally_text(const label_list *labels, scanner text, tally_sheet *sheet)
{
    sighting_cursor cursor = {.labels = labels, .text = text};
    sheet->count = 0;
    if (holds_two_labels(labels, text))
        while (hanoi_next_sighting(&cursor))
            count_move(tally_of(sheet, &cursor.seen), &cursor.seen, (int)labels->count - 1);
    sheet->lines = cursor.lines;
}

/* Of the text between two sightings. */
static uint64_t hash_of_letters(span upper, span lower_one)
{
    uint64_t hash = 0;
    scanner scan = {end_of_span(upper), lower_one.at, false};
    for (take_blanks(&scan, true); scan.at < scan.end; take_blanks(&scan, true)) {
        if (is_letter(*scan.at) || is_continuation(*scan.at))
            hash = hash * 1000003 + (unsigned char)*scan.at;
        scan.at++;
    }
    return hash;
}

/* Three moves of an answer may go those ways too, but have the same words between them. */
bool hanoi_ends_with_summary(const tally *entry)
{
    if (entry->moves < 3)
        return false;
    span aside = entry->latest[2];
    span base = entry->latest[1];
    span back = entry->latest[0];
    bool share_source = *aside.at == *base.at;
    bool share_target = end_of_span(base)[-1] == end_of_span(back)[-1];
    return share_source && share_target &&
           hash_of_letters(aside, base) != hash_of_letters(base, back);
}

/* Printed states have joints too. */
static bool is_like_state(const tally *entry)
{
    const joint *between = &entry->shape.between;
    /* Between their pegs, which lead only to the next:     A: 3 | B: 2 | C: 1 */
    if (entry->arcs > 1 && entry->to_next == entry->moves)
        return true;

    /* Between their stacks:     [3] [2]     Peg 3: [1]     (3) (2)
     * A move has a bracket only as one of a pair, and says which way it goes:     A[1] -> C */
    bool opens = strchr(between->text, '[');
    bool closes = strchr(between->text, ']');
    if (opens || closes)
        return !(opens && closes && hanoi_is_directed(between));
    if (!hanoi_has_mere_signs(between))
        return false;
    if (strpbrk(between->text, "()"))
        return true;

    /* Between their disks, which always lead the same way:     3, 2, 1
     * A few moves may do so too, but then no arc comes twice. */
    bool all_fall = entry->rising == 0;
    bool repeats_arc = entry->moves > entry->arcs;
    if (all_fall && strchr(between->text, ','))
        return true;
    return (all_fall || entry->rising == entry->moves) && repeats_arc;
}

bool hanoi_may_be_moves(const tally *entry)
{
    if (entry->shape.is_listed)
        return entry->entries * 2 > entry->moves;
    return entry->idle * 4 < entry->moves && !is_like_state(entry);
}
