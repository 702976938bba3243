/* Guessing a notation from a text.
 *
 * For each usual set of labels, tally.c looks for the text that always stands between two pegs:
 * "{from} on rod {to}". disk.c may add the disk, and the rest of each line is left to be prose. The
 * order of the labels is never worked out from the moves, or a tower on the wrong peg would pass.
 */
#include "reply/guess/guess.h"
#include "puzzle/rules.h"
#include "reply/guess/tally.h"
#include "reply/tags.h"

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

/* Four arcs tell moves from prose, and three if the labels are sure or the rules have no more. */
static unsigned arcs_needed(const hanoi_rules *rules, bool has_labels)
{
    unsigned arcs = 0;
    for (unsigned peg = 0; peg < peg_count(rules); peg++)
        for (uint32_t exits = exits_of(rules, peg); exits; exits >>= 1)
            arcs += exits & 1;
    return has_labels || arcs < 4 ? 3 : 4;
}

/* Returns false if a reader could not check the disks. */
static bool spell_move(chosen_moves moves, printer *out)
{
    const tally *best = moves.joint;
    const move_shape *shape = &best->shape;
    const char *between = shape->between.text;
    if (*shape->comment || shape->is_row)
        hanoi_print(out, "%s{skip}", shape->is_row ? "" : shape->comment);
    bool is_reversed = hanoi_is_reversed(&shape->between);
    moves.field[is_reversed] = "{from}";
    moves.field[!is_reversed] = "{to}";
    disk_guess disks = hanoi_print_with_disk(&moves, out);

    /* Outlines have the joint too: "Move 2 disks from A to B". The singular leaves them out. */
    if (disks == NO_DISKS && out->length == 0 && best->outlines > 0 && best->noun.at &&
        best->outlines + best->with_noun == best->moves)
        hanoi_print(out, "%.*s {skip}", (int)best->noun.size, best->noun.at);
    if (disks == NO_DISKS)
        hanoi_print(out, "%s%s%s%s", shape->is_row ? between : "", moves.field[0], between,
                    moves.field[1]);
    hanoi_print(out, "%.1s\n", &shape->closer);
    return disks != DISKS_UNREADABLE;
}

static hanoi_status guess_from(scanner text, const char *pegs, const hanoi_state *puzzle,
                               char *buffer, hanoi_notation *notation)
{
    const hanoi_rules *rules = puzzle->rules;
    tally best = {.moves = 0};
    label_list best_labels;
    for (size_t i = 0; i < (pegs ? 1 : USUAL_LABELS); i++) {
        label_list labels;
        printer unwanted = {0};
        hanoi_status status =
            hanoi_labels_split(pegs ? pegs : usual_labels[i], peg_count(rules), &labels, &unwanted);
        if (status != HANOI_OK && pegs)
            return status;
        labels.count = peg_count(rules); /* or the "I" and the "a" of prose would be pegs */
        if (status == HANOI_OK &&
            hanoi_find_better_joint(&labels, text, arcs_needed(rules, pegs), &best))
            best_labels = labels;
    }

    /* The buffer holds the move and then the labels, each with its NUL. */
    printer out = {buffer, HANOI_GUESS_TEXT_SIZE, 0};
    if (best.moves == 0 || best.is_ambiguous ||
        !spell_move((chosen_moves){&best_labels, text, &best, puzzle->disks, {NULL}}, &out))
        return HANOI_ERR_SYNTAX;
    *notation = (hanoi_notation){.move = buffer, .pegs = pegs ? pegs : buffer + ++out.length};
    for (unsigned peg = 0; !pegs && peg < best_labels.count; peg++)
        hanoi_print(&out, "%s%.*s", peg > 0 ? " " : "", (int)best_labels.of[peg].size,
                    best_labels.of[peg].at);
    return HANOI_OK;
}

hanoi_status hanoi_guess(span text, const char *pegs, const hanoi_state *puzzle, char *buffer,
                         hanoi_notation *notation)
{
    if ((!text.at && text.size > 0) || !buffer || !notation)
        return HANOI_ERR_ARGUMENT;
    text.size = text.size < HANOI_GUESS_SAMPLE_SIZE ? text.size : (size_t)HANOI_GUESS_SAMPLE_SIZE;
    scanner reply = text.at ? scan_span(text) : scan_string("");
    take_byte_order_mark(&reply);

    /* The last answer in tags is the answer, however the moves before it are worded. */
    scanner answer = {NULL, NULL, false};
    text_tag last = {NO_TAG, reply.at, reply.at};
    for (text_tag tag; (tag = next_tag(last.end, reply.end, ~0U, false)).kind != NO_TAG; last = tag)
        if (tag.kind == END_THINK) {
            reply.at = tag.end;
            answer.at = NULL;
        } else if (tag.kind == END_ANSWER && last.kind == OPEN_ANSWER &&
                   !is_mere_mention((span){last.end, (size_t)(tag.at - last.end)}, true)) {
            answer = (scanner){last.end, tag.at, false};
        }
    if (answer.at && guess_from(answer, pegs, puzzle, buffer, notation) == HANOI_OK)
        return HANOI_OK;
    return guess_from(reply, pegs, puzzle, buffer, notation);
}

hanoi_status hanoi_notation_guess(const char *bytes, size_t size, const char *pegs,
                                  const hanoi_rules *rules, char *buffer, hanoi_notation *notation)
{
    const hanoi_state puzzle = {.rules = rules};
    return hanoi_guess((span){bytes, size}, pegs, &puzzle, buffer, notation);
}
