#include "reply/guess/spell.h"

static void print_span(printer *out, span text)
{
    hanoi_print_bytes(out, text.at, text.size);
}

/* The first or the second peg of the text. */
static const char *peg_field(const move_shape *shape, bool is_second)
{
    return is_second != hanoi_is_reversed(&shape->between) ? "{to}" : "{from}";
}

static void print_disk_field(const disk_guess *disks, printer *out)
{
    const survey *all = &disks->numbers;
    if (!disks->is_reversed && !all->letters) {
        hanoi_print(out, "%s", disks->least ? "{disk}" : "{disk0}");
        return;
    }
    for (unsigned i = 0; i < disks->count; i++) {
        unsigned number = disks->least + (disks->is_reversed ? disks->count - 1 - i : i);
        hanoi_print(out, "%s", i == 0 ? "{disk:" : " ");
        if (all->letters)
            hanoi_print(out, "%c", (*all->name.at < 'a' ? 'A' : 'a') + (int)number - 1);
        else
            hanoi_print(out, "%u", number);
    }
    hanoi_print(out, "}");
}

/* Where the text round the disk varies, only its noun shows where it stands. */
static void spell_by_noun(const move_shape *shape, const disk_guess *disks, printer *out)
{
    print_span(out, disks->numbers.noun);
    hanoi_print(out, "{skip}");
    print_disk_field(disks, out);
    hanoi_print(out, "{skip}%s%s%s", peg_field(shape, false), shape->between.text,
                peg_field(shape, true));
}

static void spell_with_disk(const move_shape *shape, const disk_guess *disks, printer *out)
{
    const survey *all = &disks->numbers;
    if (all->letters) { /* a letter alone could be any word, so its noun comes too */
        joint gap;
        hanoi_spell_joint(end_of_span(all->noun), all->name.at, &gap);
        print_span(out, all->noun);
        hanoi_print(out, "%s", gap.text);
    } else if (shape->opener && disks->place == BEFORE_PEGS) { /* so "(3, 0, 2, 1)" is no move */
        hanoi_print(out, "%c", shape->opener);
    } else if (all->is_numbering && out->length == 0) { /* or the "2" of "Move 2:" is passed over */
        hanoi_print(out, "{skip}");
    }
    for (size_t i = 0; i < 3; i++) {
        if (i > 0)
            hanoi_print(out, "%s", all->first.between[i - 1].text);
        if (i == all->first.disk)
            print_disk_field(disks, out);
        else
            hanoi_print(out, "%s", peg_field(shape, i > (all->first.disk == 0)));
    }
}

static void spell_without_disk(const tally *entry, printer *out)
{
    const move_shape *shape = &entry->shape;
    /* Outlines have the joint too: "Move 2 disks from A to B". The singular leaves them out. */
    bool all_have_noun = entry->noun.at && entry->outlines + entry->with_noun == entry->moves;
    if (entry->outlines > 0 && all_have_noun && out->length == 0) {
        print_span(out, entry->noun);
        hanoi_print(out, " {skip}");
    }
    hanoi_print(out, "%s%s%s%s", shape->is_row ? shape->between.text : "", peg_field(shape, false),
                shape->between.text, peg_field(shape, true));
}

void hanoi_spell_guess(const chosen_moves *moves, const disk_guess *disks, printer *out)
{
    const move_shape *shape = &moves->joint.shape;
    /* A {skip} finds the last numbers of a row, and a move that would pass for a comment. */
    if (shape->is_row || *shape->comment)
        hanoi_print(out, "%s{skip}", shape->is_row ? "" : shape->comment);
    if (!disks->has_disks)
        spell_without_disk(&moves->joint, out);
    else if (disks->numbers.is_varied)
        spell_by_noun(shape, disks, out);
    else
        spell_with_disk(shape, disks, out);
    hanoi_print(out, "%.1s\n", &shape->closer);
}

void hanoi_spell_triple(const disk_guess *disks, printer *out)
{
    hanoi_print(out, "[");
    print_disk_field(disks, out);
    hanoi_print(out, ", {from}, {to}]");
}
