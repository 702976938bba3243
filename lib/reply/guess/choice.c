#include "reply/guess/choice.h"
#include "puzzle/rules.h"

/* Of two that do equally well, the first counts. */
static const char *const usual_labels[] = {
    UPPER_CASE_LABELS,
    LOWER_CASE_LABELS,
    "left middle right",
    "left center right",
    "left centre right",
    "leftmost middle rightmost",
    "L M R",
    "X Y Z",
    "source auxiliary target",
    "source auxiliary destination",
    "S A D",
    LABELS_FROM_1,
    LABELS_FROM_0,
};
enum { USUAL_LABELS = sizeof usual_labels / sizeof *usual_labels };

typedef struct wording_search {
    const char *pegs;
    const hanoi_rules *rules;
    const tally *followed; /* if this is not NULL, only moves that may follow it are wanted */
} wording_search;

/* Four arcs tell moves from prose, and three if the labels are given or the rules have no more. A
 * list of triples is no prose in any case. */
static bool is_sure(const wording_search *search, const tally *entry)
{
    if (entry->shape.is_listed)
        return entry->moves >= FEW_MOVES;
    unsigned arcs = 0;
    for (unsigned peg = 0; peg < peg_count(search->rules); peg++)
        for (uint32_t exits = exits_of(search->rules, peg); exits; exits >>= 1)
            arcs += exits & 1;
    return entry->arcs >= (search->pegs || arcs < 4 ? 3U : 4U);
}

/* A short or wrong answer has too few arcs to be told from prose, unless it fills half the lines.
 */
static bool fills_text(const tally *entry, size_t lines)
{
    /* Words with one arc are no labels even then: "from source S to destination H". */
    if (entry->arcs == 1 && is_letter(entry->first[1]))
        return false;
    bool is_more_than_a_line = entry->lines >= FEW_MOVES || entry->arcs >= 3;
    return entry->moves >= FEW_MOVES && is_more_than_a_line && entry->lines * 2 >= lines;
}

/* One wording may show both under "1 2 3" and under "0 1 2", since those share labels. */
static bool is_same_in_digits(const tally *a, const tally *b)
{
    return a->has_digits && b->has_digits && a->shape.key == b->shape.key;
}

/* Whether sightings after the chosen moves may be another answer. Far less will do for that than
 * for a guess: two triples of a list, or three moves on two arcs (three if the joint says no way)
 * that are no outline or summary. */
static bool may_be_later_answer(const tally *entry, const tally *followed)
{
    if (is_same_in_digits(entry, followed))
        return false;
    if (entry->entries >= 2)
        return true;
    size_t moves = entry->moves - entry->outlines;
    if (moves < FEW_MOVES || (moves == FEW_MOVES && hanoi_ends_with_summary(entry)))
        return false;
    size_t arcs_needed = hanoi_is_directed(&entry->shape.between) ? 2 : 3;
    return entry->arcs >= arcs_needed && hanoi_may_be_moves(entry);
}

static bool is_wanted(const wording_search *search, const tally *entry, size_t lines)
{
    if (search->followed)
        return may_be_later_answer(entry, search->followed);
    return hanoi_may_be_moves(entry) && (is_sure(search, entry) || fills_text(entry, lines));
}

/* Of two answers in turn the later counts, unless it may just quote from the earlier. */
static bool may_be_excerpt(const tally *later, const tally *earlier)
{
    return 2 * later->moves < earlier->moves;
}

/* For two that are both sure, or both not. The first rule that tells them apart decides. */
static bool is_better(const tally *a, const tally *b)
{
    if (a->first > last_seen(b))
        return !may_be_excerpt(a, b);
    if (b->first > last_seen(a))
        return may_be_excerpt(b, a);

    /* They stand among each other. Digits are also steps and disks: "1. 2 from A to C". */
    if (a->has_digits != b->has_digits)
        return b->has_digits;
    /* Above all where mere signs part them: "3, 1 -> 2". */
    bool a_is_directed = hanoi_is_directed(&a->shape.between);
    bool b_is_directed = hanoi_is_directed(&b->shape.between);
    if (a->has_digits && a_is_directed && hanoi_has_mere_signs(&b->shape.between))
        return true;
    if (a->has_digits && b_is_directed && hanoi_has_mere_signs(&a->shape.between))
        return false;
    if (a->moves - a->idle != b->moves - b->idle)
        return a->moves - a->idle > b->moves - b->idle;
    /* Three fields make two joints, and a disk comes first: "1 from 2 to 3". */
    return a_is_directed != b_is_directed ? a_is_directed : a->first > b->first;
}

/* With a third peg in every move, the words must tell which two are meant. "A to C using B" and
 * "using B from A to C" do, but "from A by B to C" does not. */
static bool has_untold_third_peg(const tally *entry)
{
    if (entry->spare_after == entry->moves && !hanoi_is_directed(&entry->shape.between))
        return true;
    return entry->spare_before == entry->moves && entry->after_from < entry->moves;
}

/* Whether moves in another wording stand among these, and do not just say each one again. */
static bool is_mixed(const tally *entry, const tally_sheet *sheet)
{
    size_t on_other_arcs = 0;
    for (const tally *other = sheet->of; other < sheet->of + sheet->count; other++) {
        bool is_among = other->first < last_seen(entry) && entry->first < last_seen(other);
        if (!is_among || !hanoi_may_be_moves(other))
            continue;
        if (other->alone >= FEW_MOVES && other->arcs >= 3 && other->moves != entry->moves)
            return true;
        if (!(other->arc_bits & entry->arc_bits))
            on_other_arcs += other->alone;
    }
    /* If labels are longer than they were taken to be, each peg has a joint of its own, and this
     * one is only that of some arcs:     A - start to C - end     C - end to B - spare */
    return on_other_arcs >= 2 && on_other_arcs * 4 >= entry->moves;
}

/* If several moves have a peg 0, and several a peg 3 of three, they are two wordings. */
static bool counts_from_both(const tally *from_1, const tally *from_0)
{
    return is_same_in_digits(from_1, from_0) && from_1->at_last >= FEW_MOVES &&
           from_0->at_first >= FEW_MOVES;
}

static bool beats_best(const tally *next, bool next_is_sure, const chosen_moves *best)
{
    if (best->fault == NO_WORDING)
        return true;
    return next_is_sure == best->is_sure ? is_better(next, &best->joint) : next_is_sure;
}

static void choose_from_sheet(const wording_search *search, const label_list *labels,
                              const tally_sheet *sheet, chosen_moves *best)
{
    for (const tally *next = sheet->of; next < sheet->of + sheet->count; next++) {
        if (!is_wanted(search, next, sheet->lines))
            continue;
        /* The labels from 1 are tried just before those from 0. */
        bool has_two_counts = best->fault != NO_WORDING && counts_from_both(&best->joint, next);
        bool next_is_sure = is_sure(search, next);
        if (beats_best(next, next_is_sure, best)) {
            best->labels = *labels;
            best->joint = *next;
            best->is_sure = next_is_sure;
            best->fault = has_untold_third_peg(next) ? THIRD_PEG : GUESSED;
            if (is_mixed(next, sheet))
                best->fault = MIXED_WORDINGS;
        }
        if (has_two_counts)
            best->fault = MIXED_WORDINGS;
    }
}

/* Returns whether any joint is wanted. */
static bool find_best(const wording_search *search, scanner text, chosen_moves *best)
{
    best->text = text;
    best->fault = NO_WORDING;
    unsigned pegs = peg_count(search->rules);
    for (size_t i = 0; i < (search->pegs ? 1 : (size_t)USUAL_LABELS); i++) {
        label_list labels;
        printer unwanted = {0};
        const char *names = search->pegs ? search->pegs : usual_labels[i];
        if (hanoi_labels_split(names, pegs, &labels, &unwanted) != HANOI_OK)
            continue;
        labels.count = pegs; /* or the "I" and the "a" of prose would be pegs */
        tally_sheet sheet;
        hanoi_tally_text(&labels, text, &sheet);
        choose_from_sheet(search, &labels, &sheet, best);
    }
    return best->fault != NO_WORDING;
}

/* Looks for an answer in another wording after these moves, in a text that ends at `end`. Their
 * last two sightings may be no moves but a closing remark, so it looks before each of those too:
 *
 *     A to C ... A to C      [[1, 0, 2], ...]      That takes all from A to C.
 */
static bool find_later(wording_search search, const tally *moves, const char *end,
                       chosen_moves *later)
{
    enum { SHORTEST_ANSWER = 11 }; /* in bytes: "A-B A-C B-C" */
    search.followed = moves;
    for (size_t i = 0; i < FEW_MOVES && i < moves->moves; i++) {
        scanner stretch = {end_of_span(moves->latest[i]), end, false};
        if (stretch.end - stretch.at >= SHORTEST_ANSWER && find_best(&search, stretch, later))
            return true;
        end = moves->latest[i].at;
    }
    return false;
}

/* A right walk through the moves must not pass for a wrong answer that follows it. So a later
 * wording is judged, if that is sure to be the answer, and otherwise there is no guess. */
guess_fault hanoi_choose_moves(scanner text, const char *pegs, const hanoi_rules *rules,
                               chosen_moves *best)
{
    wording_search search = {pegs, rules, NULL};
    chosen_moves later;
    if (!find_best(&search, text, best) || !find_later(search, &best->joint, text.end, &later))
        return best->fault;
    if (!later.is_sure || may_be_excerpt(&later.joint, &best->joint))
        return LATER_WORDING;
    *best = later;
    return find_later(search, &best->joint, text.end, &later) ? LATER_WORDING : best->fault;
}
