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
#include "puzzle/rules.h"
#include "read/allowances.h"
#include "read/tags.h"
#include "text/labels.h"

#include <hanoi/notation.h>

enum { LONGEST_JOINT = 64, MOST_JOINTS = 128 };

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

typedef struct joint {
    char text[LONGEST_JOINT + sizeof " {skip}"]; /* as a notation spells it */
    bool is_headed; /* its line starts with "#", and would be taken for a comment */
    bool has_disk;  /* a number and the same joint come first, as in "2 1 3" */
    char closer;    /* the bracket that ends such a triple, or 0 */
    uint64_t key;   /* a hash of all these, but for case and spaces */
} joint;

typedef struct tally {
    joint spelling;
    uint64_t arcs;          /* bit 8 * from + to; past eight pegs, arcs share their bits */
    size_t moves, idle;     /* an idle one stays on its peg, as when a disk is taken for a peg */
    uint64_t verbless_arcs; /* of those that the word "move" did not lead up to */
    bool ends_verbless;
    const char *last_seen;
} tally;

/* Takes a label that is a whole word, and returns its peg; or returns -1. A single letter must be
 * in its own case, since "a" is also a word. */
static int take_peg(const label_list *labels, scanner *scan)
{
    int found = -1;
    size_t longest = 0;
    for (unsigned peg = 0; peg < labels->count; peg++) {
        span label = labels->of[peg];
        size_t same = 0;
        while (same < label.size &&
               (label.size == 1 ? peek(scan, 0) == (unsigned char)*label.at
                                : lower(peek(scan, same)) == lower((unsigned char)label.at[same])))
            same++;
        if (same == label.size && same > longest &&
            !is_same_word(label.at[same - 1], peek(scan, same))) {
            found = (int)peg;
            longest = same;
        }
    }
    scan->at += longest;
    return found;
}

static void take_word_or_byte(scanner *scan)
{
    for (int c = (unsigned char)*scan->at++; is_same_word(c, peek(scan, 0));)
        scan->at++;
}

/* Numbers vary from move to move, so they become {skip}, as does all that is no proper text. */
static void spell_next(scanner *scan, printer *out)
{
    const char *start = scan->at;
    if (is_digit(*start) || !hanoi_take_visible(scan)) {
        take_word_or_byte(scan);
        hanoi_print(out, "{skip}");
        return;
    }
    while (is_same_word(*start, peek(scan, 0)) && scan->at - start <= LONGEST_JOINT)
        scan->at++;
    bool is_brace = *start == '{' || *start == '}'; /* which a notation doubles */
    hanoi_print(out, "%.*s%.*s", (int)(scan->at - start), start, is_brace, start);
}

/* Takes all up to the next label on the line, and that label. Returns its peg, or -1. */
static int take_joint(const label_list *labels, scanner *scan, joint *found)
{
    printer out = {found->text, sizeof found->text, 0};
    bool is_spaced = false;
    bool was_in_brackets = false; /* in "peg (A) to peg (C)", the "(C)" is no aside */
    while (out.length < LONGEST_JOINT && !sees_line_end(scan)) {
        is_spaced |= take_spaces(scan, false);
        int to = take_peg(labels, scan);
        if (to < 0 && !(was_in_brackets && *scan->at == '(') && take_aside(scan))
            continue;
        if (is_spaced || (to >= 0 && out.length == 0))
            hanoi_print(&out, " ");
        if (to >= 0)
            return to;
        is_spaced = false;
        was_in_brackets |= *scan->at == ')';
        spell_next(scan, &out);
    }
    return -1;
}

/* Of three numbers with the same joint twice, the pegs are the last two. Returns false for the
 * first two. The pegs stand in `move`, and the cursor is after them. */
static bool note_triple(const char *line, const char *move, scanner *scan, joint *found)
{
    size_t size = strlen(found->text);
    if (!is_digit(*move) || size > 2)
        return true;
    if (sees(scan, found->text) && is_digit(peek(scan, size)))
        return false;
    found->has_disk = (size_t)(move - line) > size && memcmp(move - size, found->text, size) == 0 &&
                      is_digit(*(move - size - 1));
    if (found->has_disk && (sees(scan, "]") || sees(scan, ")")))
        found->closer = *scan->at;
    return true;
}

/* A joint that is new takes the place of the one that was seen longest ago. */
static tally *tally_of(tally *tallies, joint *found)
{
    found->key = 1U + found->is_headed + 2U * found->has_disk + 4U * (unsigned char)found->closer;
    for (const char *c = found->text; *c; c++)
        if (*c != ' ')
            found->key = found->key * 1000003 + (unsigned)lower((unsigned char)*c);
    tally *oldest = tallies;
    for (tally *next = tallies; next < tallies + MOST_JOINTS && oldest->last_seen; next++) {
        if (next->spelling.key == found->key)
            return next;
        oldest = !next->last_seen || next->last_seen < oldest->last_seen ? next : oldest;
    }
    *oldest = (tally){.spelling = *found};
    return oldest;
}

static void tally_line(const label_list *labels, scanner line, tally *tallies)
{
    const char *start = line.at;
    bool is_headed = sees(&line, "#");
    for (bool has_verb = false; line.at < line.end;) {
        const char *move = line.at;
        int from = take_peg(labels, &line);
        if (from < 0) {
            has_verb |= sees(&line, "move") && !is_letter(peek(&line, 4));
            take_word_or_byte(&line);
            continue;
        }
        scanner rest = line;
        joint found = {.is_headed = is_headed};
        int to = take_joint(labels, &rest, &found);
        if (to < 0 || !note_triple(start, move, &rest, &found))
            continue;
        tally *entry = tally_of(tallies, &found);
        uint64_t arc = (uint64_t)(from != to) << (from % 8 * 8 + to % 8);
        entry->arcs |= arc;
        entry->moves++;
        entry->idle += from == to;
        entry->verbless_arcs |= has_verb ? 0 : arc;
        entry->ends_verbless = !has_verb;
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

static void spell_move(const tally *best, printer *out)
{
    const joint *spelling = &best->spelling;
    /* A closing sentence may have the joint too: "That takes the tower from A to C." Where all but
     * an arc or two have the verb, asking for it leaves that sentence out. */
    bool needs_verb = best->ends_verbless && count_bits(best->verbless_arcs) <= 2;
    const char *lead = spelling->is_headed  ? "#{skip}"
                       : needs_verb         ? "move {skip}"
                       : spelling->has_disk ? "{skip}"
                                            : "";
    scanner text = scan_string(spelling->text);
    take_spaces(&text, false);
    bool is_reversed = sees(&text, "from ") || sees(&text, "<-") || sees(&text, "<="); /* C <- A */
    hanoi_print(out, "%s%s%s%s%s%.1s\n", lead, spelling->has_disk ? spelling->text : "",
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
