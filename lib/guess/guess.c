/* Guessing a notation from a text.
 *
 * A solution uses most of the arcs, and always puts the same text between its two pegs. That text
 * is its *joint*. Banners, states and prose have joints too, but each with only an arc or two:
 *
 *     Goal: A => C                       joint "=>"        arcs AC
 *     Put disk 1 from rod A on rod C     joint "on rod"    arcs AC, and then AB, CB, BA, BC
 *
 * So for each usual set of labels, every joint is tallied, and the one with the most arcs wins:
 * "{from} on rod {to}". The rest of each line is left to be prose. The order of the labels is never
 * worked out from the moves, or a tower that ends on the wrong peg would pass.
 */
#include "guess/joint.h"
#include "puzzle/rules.h"
#include "read/syntax/tags.h"

#include <hanoi/notation.h>

enum { MOST_JOINTS = 128 };

static const char *const usual_labels[] = {UPPER_CASE_LABELS,
                                           LOWER_CASE_LABELS,
                                           LABELS_FROM_1,
                                           LABELS_FROM_0,
                                           "left middle right",
                                           "left center right",
                                           "left centre right",
                                           "leftmost middle rightmost",
                                           "L M R",
                                           "X Y Z",
                                           "source auxiliary target",
                                           "source auxiliary destination",
                                           "S A D"};

/* Words that may stand before a move on its line, as bits. */
enum { VERB = 1, NOUN_DISK = 2, NOUN_DISC = 4, NOUNS = NOUN_DISK | NOUN_DISC, TOWER = 8 };

static const struct {
    const char *text;
    unsigned bit;
} cue_words[] = {{"move", VERB},   {"disk", NOUN_DISK}, {"disc", NOUN_DISC}, {"disks", TOWER},
                 {"discs", TOWER}, {"tower", TOWER},    {"stack", TOWER}};

typedef struct tally {
    joint spelling;
    uint64_t arcs;      /* bit 8 * from + to; past eight pegs, arcs share their bits */
    size_t moves, idle; /* an idle one stays on its peg, as when a disk is taken for a peg */
    /* For leaving out remarks that have the joint too; see prefix_of(). */
    uint64_t verbless_arcs, plain_arcs, remark_arcs;
    unsigned lacking; /* the words that some plain move was without */
    bool ends_verbless, has_tower;
    const char *last_seen;
} tally;

/* A joint that is new takes the place of the one that was seen longest ago. */
static tally *tally_of(tally *tallies, const joint *found)
{
    tally *oldest = tallies;
    for (tally *next = tallies; next < tallies + MOST_JOINTS && oldest->last_seen; next++) {
        if (next->spelling.key == found->key)
            return next;
        oldest = !next->last_seen || next->last_seen < oldest->last_seen ? next : oldest;
    }
    *oldest = (tally){.spelling = *found};
    return oldest;
}

static unsigned take_cue_word(scanner *scan)
{
    scanner word = *scan;
    take_word_or_byte(scan);
    for (size_t i = 0; i < sizeof cue_words / sizeof *cue_words; i++)
        if (sees(&word, cue_words[i].text) && word.at + strlen(cue_words[i].text) == scan->at)
            return cue_words[i].bit;
    return 0;
}

static void count_move(tally *entry, int from, int to, unsigned words)
{
    uint64_t arc = (uint64_t)(from != to) << (from % 8 * 8 + to % 8);
    entry->arcs |= arc;
    entry->moves++;
    entry->idle += from == to;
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

static void tally_line(const label_list *labels, scanner line, tally *tallies)
{
    const char *start = line.at;
    for (unsigned words = 0; line.at < line.end;) {
        const char *move = line.at;
        int from = hanoi_take_peg(labels, &line);
        if (from < 0) {
            words |= take_cue_word(&line);
            continue;
        }
        joint found;
        int to = hanoi_see_joint(labels, start, move, line, &found);
        if (to < 0)
            continue;
        tally *entry = tally_of(tallies, &found);
        count_move(entry, from, to, words);
        entry->last_seen = move;
    }
}

static unsigned count_bits(uint64_t bits)
{
    unsigned count = 0;
    for (; bits; bits &= bits - 1) /* which clears the lowest */
        count++;
    return count;
}

/* Returns whether a joint of these labels beats `best`, which it then replaces. */
static bool find_better(const label_list *labels, scanner text, tally *best)
{
    tally tallies[MOST_JOINTS] = {{.moves = 0}};
    for (take_byte_order_mark(&text); take_spaces(&text, true), text.at < text.end;) {
        const char *start = text.at;
        take_rest_of_line(&text);
        tally_line(labels, (scanner){start, text.at, false}, tallies);
    }
    bool is_found = false;
    for (const tally *next = tallies; next < tallies + MOST_JOINTS; next++) {
        unsigned arcs = count_bits(next->arcs);
        unsigned most = count_bits(best->arcs);
        bool is_sound = next->idle * 4 < next->moves; /* under a quarter may be idle */
        if (is_sound && (arcs > most || (arcs == most && next->moves > best->moves))) {
            *best = *next;
            is_found = true;
        }
    }
    return is_found;
}

static scanner after_thinking(const char *at, const char *end)
{
    for (text_tag tag; (tag = next_tag(at, end, 1U << END_THINK, false)).kind != NO_TAG;)
        at = tag.end;
    return (scanner){at, end, false};
}

/* Four arcs tell moves from prose, and three if the labels are sure or the rules have no more. */
static unsigned arcs_needed(const hanoi_rules *rules, bool has_labels)
{
    unsigned arcs = 0;
    for (unsigned peg = 0; peg < peg_count(rules); peg++)
        arcs += count_bits(exits_of(rules, peg));
    return has_labels || arcs < 4 ? 3 : 4;
}

/* What the notation has before its first peg. Remarks may have the joint too, but they use few
 * arcs, and a word that only the moves have leaves them out. "disk" does so for an outline, as in
 * "Move 2 disks from A to B". "move" does so for a last sentence, as in "That takes them from A to
 * C". */
static const char *prefix_of(const tally *best)
{
    if (best->spelling.is_headed)
        return "#{skip}";
    if (best->has_tower && best->plain_arcs == best->arcs && count_bits(best->remark_arcs) <= 3 &&
        ~best->lacking & NOUNS)
        return best->lacking & NOUN_DISK ? "disc {skip}" : "disk {skip}";
    if (best->ends_verbless && count_bits(best->verbless_arcs) <= 2)
        return "move {skip}";
    return best->spelling.has_disk ? "{skip}" : "";
}

static void spell_move(const tally *best, printer *out)
{
    const joint *spelling = &best->spelling;
    scanner text = scan_string(spelling->text);
    take_spaces(&text, false);
    bool is_reversed = sees(&text, "from ") || sees(&text, "<-") || sees(&text, "<="); /* C <- A */
    hanoi_print(out, "%s%s%s%s%s%.1s\n", prefix_of(best), spelling->has_disk ? spelling->text : "",
                is_reversed ? "{to}" : "{from}", spelling->text, is_reversed ? "{from}" : "{to}",
                &spelling->closer);
}

hanoi_status hanoi_notation_guess(const char *bytes, size_t size, const char *pegs,
                                  const hanoi_rules *rules, char *buffer, hanoi_notation *notation)
{
    if ((!bytes && size > 0) || !buffer || !notation)
        return HANOI_ERR_ARGUMENT;
    bytes = bytes ? bytes : "";
    scanner text = after_thinking(
        bytes, bytes + (size < HANOI_GUESS_SAMPLE_SIZE ? size : (size_t)HANOI_GUESS_SAMPLE_SIZE));
    tally best = {.moves = 0};
    span best_labels = {0};
    for (size_t i = 0; i < (pegs ? 1 : sizeof usual_labels / sizeof *usual_labels); i++) {
        const char *tried = pegs ? pegs : usual_labels[i];
        label_list labels;
        printer unwanted = {0};
        hanoi_status status = hanoi_labels_split(tried, peg_count(rules), &labels, &unwanted);
        if (status != HANOI_OK && pegs)
            return status;
        labels.count = peg_count(rules); /* or the "I" and the "a" of prose would be pegs */
        const span *last = &labels.of[labels.count - 1];
        if (status == HANOI_OK && find_better(&labels, text, &best))
            best_labels = (span){tried, (size_t)(last->at - tried) + last->size};
    }
    if (count_bits(best.arcs) < arcs_needed(rules, pegs))
        return HANOI_ERR_SYNTAX;

    /* The buffer holds the move and then the labels, each with its NUL. */
    printer out = {buffer, HANOI_GUESS_TEXT_SIZE, 0};
    spell_move(&best, &out);
    *notation = (hanoi_notation){.move = buffer, .pegs = pegs ? pegs : buffer + ++out.length};
    if (!pegs)
        hanoi_print(&out, "%.*s", (int)best_labels.size, best_labels.at);
    return HANOI_OK;
}
