/* Guessing a notation from a text.
 *
 * A solution uses most of the arcs, and always puts the same text between its two pegs. That text
 * is its *joint*. Banners, states and prose have joints too, but each with only an arc or two:
 *
 *     Goal: A => C                       joint "=>"        arcs AC
 *     Put disk 1 from rod A on rod C     joint "on rod"    arcs AC, and then AB, CB, BA, BC
 *
 * So for each usual set of labels, every joint is tallied, and the one with the most arcs wins:
 * "{from} on rod {to}". disk.c may add the disk, and the rest of each line is left to be prose. The
 * order of the labels is never worked out from the moves, or a tower on the wrong peg would pass.
 */
#include "guess/disk.h"
#include "puzzle/rules.h"
#include "read/syntax/tags.h"

#include <hanoi/notation.h>

enum { MOST_JOINTS = 128 };

/* Digits are also disks and states, so they come last, and only if no other labels will do. */
static const char *const usual_labels[] = {UPPER_CASE_LABELS,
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
                                           LABELS_FROM_0};
enum { USUAL_LABELS = sizeof usual_labels / sizeof *usual_labels, FIRST_DIGITS = USUAL_LABELS - 2 };

typedef struct tally {
    move_shape shape;
    uint64_t arcs;      /* bit 8 * from + to; past eight pegs, arcs share their bits */
    size_t moves, idle; /* an idle one stays on its peg, as when a disk is taken for a peg */
    size_t lines, after_nouns;
    /* For leaving out remarks that have the joint too; see cue_of(). */
    uint64_t verbless_arcs, plain_arcs, remark_arcs;
    unsigned lacking; /* the words that some plain move was without */
    bool ends_verbless, has_tower;
    const char *last_seen;
} tally;

/* A joint that is new takes the place of the one that was seen longest ago. */
static tally *tally_of(tally *tallies, const move_shape *found)
{
    tally *oldest = tallies;
    for (tally *next = tallies; next < tallies + MOST_JOINTS && oldest->last_seen; next++) {
        if (next->shape.key == found->key)
            return next;
        oldest = !next->last_seen || next->last_seen < oldest->last_seen ? next : oldest;
    }
    *oldest = (tally){.shape = *found};
    return oldest;
}

static void count_move(tally *entry, const sighting *seen)
{
    int from = seen->peg[0];
    int to = seen->peg[1];
    unsigned words = seen->words;
    uint64_t arc = (uint64_t)(from != to) << (from % 8 * 8 + to % 8);
    entry->arcs |= arc;
    entry->moves++;
    entry->after_nouns += seen->follows_noun;
    entry->idle += from == to;
    entry->lines += !entry->last_seen || entry->last_seen < seen->line.at;
    entry->last_seen = seen->label[0].at;
    entry->ends_verbless = !(words & VERB);
    entry->verbless_arcs |= words & VERB ? 0 : arc;
    if (words & NOUNS || words == VERB) {
        entry->plain_arcs |= arc;
        entry->lacking |= ~words;
    } else {
        entry->remark_arcs |= arc;
        entry->has_tower |= (words & TOWER) != 0;
    }
}

static unsigned count_bits(uint64_t bits)
{
    unsigned count = 0;
    for (; bits; bits &= bits - 1) /* which clears the lowest */
        count++;
    return count;
}

/* Printed states have joints too. Between their pegs, as in "A: 3 | B: 2 | C: 1", those lead only
 * to the next peg. Between disks that pass for pegs, as in "[3, 2], [1]", they are mere signs: with
 * a bracket, or with a comma that leads only to a smaller number. */
static bool is_like_state(const tally *entry)
{
    const uint64_t to_next = UINT64_C(0x0180402010080402);
    const uint64_t to_earlier = UINT64_C(0x7F3F1F0F07030100);
    const char *text = entry->shape.between.text;
    bool has_only_signs = text[strspn(text, "[](),:| {skip}")] == '\0';
    return (count_bits(entry->arcs) > 1 && !(entry->arcs & ~to_next)) ||
           (has_only_signs && strpbrk(text, entry->arcs & ~to_earlier ? "[]" : "[],"));
}

/* In "disk 1 from peg 4 to peg 2", the disk and the source have a joint too. */
static bool is_suspect(const tally *entry)
{
    return is_like_state(entry) || entry->after_nouns == entry->moves;
}

/* Above 0 if the first is likelier to be the moves than the second. */
static int compare_tallies(const tally *a, const tally *b)
{
    int by_kind = is_suspect(b) - is_suspect(a);
    int by_arcs = (int)count_bits(a->arcs) - (int)count_bits(b->arcs);
    return by_kind ? by_kind : by_arcs ? by_arcs : a->moves > b->moves;
}

static bool is_sound(const tally *entry)
{
    return entry->idle * 4 < entry->moves; /* under a quarter may be idle */
}

/* A short or wrong answer has too few arcs to be told from prose, unless it fills half of the
 * lines. But it may not be one half of a right answer, whose other half is worded in another way.
 */
static bool fills_text(const tally *entry, const tally *tallies, size_t lines)
{
    bool fills = entry->moves >= 3 && entry->lines * 2 >= lines && !is_like_state(entry);
    for (const tally *other = tallies; fills && other < tallies + MOST_JOINTS; other++)
        fills =
            other == entry || count_bits(other->arcs) < 3 || !is_sound(other) || is_suspect(other);
    return fills;
}

/* Returns whether a joint of these labels will do, and beats `best`, which it then replaces. */
static bool find_better(const label_list *labels, scanner text, unsigned arcs, tally *best)
{
    tally tallies[MOST_JOINTS] = {{.moves = 0}};
    lookout watch = {.labels = labels, .text = text};
    while (hanoi_next_sighting(&watch))
        count_move(tally_of(tallies, &watch.seen.shape), &watch.seen);
    bool is_found = false;
    for (const tally *next = tallies; next < tallies + MOST_JOINTS; next++)
        if (is_sound(next) &&
            (count_bits(next->arcs) >= arcs || fills_text(next, tallies, watch.lines)) &&
            (best->moves == 0 || compare_tallies(next, best) > 0)) {
            *best = *next;
            is_found = true;
        }
    return is_found;
}

/* What follows the last tag of a kind, or all of the text if it has none. */
static scanner after_last(tag_kind kind, scanner text)
{
    for (text_tag tag; (tag = next_tag(text.at, text.end, 1U << kind, false)).kind != NO_TAG;)
        text.at = tag.end;
    return text;
}

/* Four arcs tell moves from prose, and three if the labels are sure or the rules have no more. */
static unsigned arcs_needed(const hanoi_rules *rules, bool has_labels)
{
    unsigned arcs = 0;
    for (unsigned peg = 0; peg < peg_count(rules); peg++)
        arcs += count_bits(exits_of(rules, peg));
    return has_labels || arcs < 4 ? 3 : 4;
}

/* The word that the notation must start with, or 0. Remarks may have the joint too, but they use
 * few arcs, and a word that only the moves have leaves them out. "disk" does so for an outline, as
 * in "Move 2 disks from A to B". "move" does so for a last sentence, as in "That takes them from A
 * to C". */
static unsigned cue_of(const tally *best)
{
    if (best->has_tower && best->plain_arcs == best->arcs && count_bits(best->remark_arcs) <= 3 &&
        ~best->lacking & NOUNS)
        return best->lacking & NOUN_DISK ? NOUN_DISC : NOUN_DISK;
    if (best->ends_verbless && count_bits(best->verbless_arcs) <= 2 &&
        best->verbless_arcs != best->arcs)
        return VERB;
    return 0;
}

/* As in "to C from A", and "C <- A" with any of its arrows. */
static bool is_reversed(const joint *between)
{
    scanner text = scan_string(between->text);
    take_spaces(&text, false);
    return sees(&text, "from ") || sees(&text, "<-") || sees(&text, "<=") ||
           sees(&text, "\xE2\x86\x90") || sees(&text, "\xE2\x87\x90") ||
           sees(&text, "\xE2\x9F\xB5");
}

static void spell_move(const tally *best, const label_list *labels, scanner text, printer *out)
{
    const move_shape *shape = &best->shape;
    const char *between = shape->between.text;
    unsigned cue = *shape->comment ? 0 : cue_of(best);
    if (cue)
        hanoi_print(out, "%s ", cue == VERB ? "move" : cue == NOUN_DISK ? "disk" : "disc");
    if (cue || *shape->comment || shape->is_triple)
        hanoi_print(out, "%s{skip}", shape->comment);

    chosen_moves moves = {labels, text, shape->key, cue, {"{from}", "{to}"}};
    if (is_reversed(&shape->between)) {
        moves.field[0] = "{to}";
        moves.field[1] = "{from}";
    }
    if (!hanoi_print_with_disk(&moves, out))
        hanoi_print(out, "%s%s%s%s", shape->is_triple ? between : "", moves.field[0], between,
                    moves.field[1]);
    hanoi_print(out, "%.1s\n", &shape->closer);
}

static hanoi_status guess_from(scanner text, const char *pegs, const hanoi_rules *rules,
                               char *buffer, hanoi_notation *notation)
{
    tally best = {.moves = 0};
    label_list best_labels;
    for (size_t i = 0; i < (pegs ? 1 : USUAL_LABELS) && !(i == FIRST_DIGITS && best.moves); i++) {
        label_list labels;
        printer unwanted = {0};
        hanoi_status status =
            hanoi_labels_split(pegs ? pegs : usual_labels[i], peg_count(rules), &labels, &unwanted);
        if (status != HANOI_OK && pegs)
            return status;
        labels.count = peg_count(rules); /* or the "I" and the "a" of prose would be pegs */
        if (status == HANOI_OK && find_better(&labels, text, arcs_needed(rules, pegs), &best))
            best_labels = labels;
    }
    if (best.moves == 0)
        return HANOI_ERR_SYNTAX;

    /* The buffer holds the move and then the labels, each with its NUL. */
    printer out = {buffer, HANOI_GUESS_TEXT_SIZE, 0};
    spell_move(&best, &best_labels, text, &out);
    *notation = (hanoi_notation){.move = buffer, .pegs = pegs ? pegs : buffer + ++out.length};
    for (unsigned peg = 0; !pegs && peg < best_labels.count; peg++)
        hanoi_print(&out, "%s%.*s", peg > 0 ? " " : "", (int)best_labels.of[peg].size,
                    best_labels.of[peg].at);
    return HANOI_OK;
}

hanoi_status hanoi_notation_guess(const char *bytes, size_t size, const char *pegs,
                                  const hanoi_rules *rules, char *buffer, hanoi_notation *notation)
{
    if ((!bytes && size > 0) || !buffer || !notation)
        return HANOI_ERR_ARGUMENT;
    bytes = bytes ? bytes : "";
    size = size < HANOI_GUESS_SAMPLE_SIZE ? size : (size_t)HANOI_GUESS_SAMPLE_SIZE;
    scanner text = after_last(END_THINK, (scanner){bytes, bytes + size, false});
    take_byte_order_mark(&text);

    /* The last <answer> is the answer, however the moves before it are worded. */
    scanner answer = after_last(OPEN_ANSWER, text);
    answer.end = next_tag(answer.at, answer.end, 1U << END_ANSWER, false).at;
    if (answer.at != text.at && guess_from(answer, pegs, rules, buffer, notation) == HANOI_OK)
        return HANOI_OK;
    return guess_from(text, pegs, rules, buffer, notation);
}
