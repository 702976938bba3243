#include "reply/guess/disk.h"

/* Steps and times go one way, or mostly up by one, since a draft or a phase may count anew. A few
 * disks may happen to do that too: 1 2 3 4 1. */
static bool is_counter(const survey *all)
{
    bool goes_one_way = all->rises == 0 || all->falls == 0;
    bool mostly_steps = 3 * all->steps >= 2 * (all->moves - 1);
    return goes_one_way || (mostly_steps && (all->steps > 3 || all->is_numbering));
}

/* Where the labels are digits, the number beside each move may be its third peg: "1 to 3 by 2". */
static bool is_third_peg(const tally *entry, disk_place place)
{
    size_t spares = place == BEFORE_PEGS ? entry->spare_before : entry->spare_after;
    return entry->has_digits && spares == entry->moves;
}

static bool is_named(const survey *all)
{
    return 2 * all->named >= all->moves;
}

static bool are_disks(const tally *entry, disk_place place, const survey *all)
{
    /* Letters must be in every move, and vary: the "A" of "disk A to C" is a peg. */
    bool varies = all->rises + all->falls > 0;
    if (all->letters > 0)
        return all->letters == all->moves && varies;
    if (is_named(all) || entry->shape.is_listed)
        return true;
    bool are_times = 2 * all->huge >= all->moves;
    bool are_counts = all->counts == all->moves;
    return !is_counter(all) && !are_times && !are_counts && !is_third_peg(entry, place);
}

/* Whether the numbers stand in half of the moves, and so belong to their wording. */
static bool are_usual(const tally *entry, const survey *all)
{
    return all->moves >= 2 && 2 * all->moves >= entry->moves - entry->outlines;
}

/* Bytes that are not UTF-8 are spelled {skip}. Just after the disk, that would let an earlier
 * number pass for it: the 3 of "3 ?? 1 ?? A ?? C". */
static bool may_take_other_number(const survey *all)
{
    scanner after_disk = scan_string(all->first.between[0].text);
    take_spaces(&after_disk, false);
    return all->first.disk == 0 && all->follows_number && sees(&after_disk, "{skip}");
}

/* Why no one notation would check these disks, if none would. Where the text round them varies, a
 * notation can still find them by their noun. */
static guess_fault fault_of(const tally *entry, const survey *all, disk_place place, unsigned disks)
{
    if (all->has_holes || (all->is_varied && place != AFTER_NOUN))
        return MIXED_DISKS;
    if (all->letters > 0 && disks > LETTERS)
        return MIXED_DISKS;
    bool is_summary = all->bare_at_end == FEW_MOVES && hanoi_ends_with_summary(entry);
    if (all->bare_at_end >= FEW_MOVES && !is_summary)
        return LATER_WORDING;
    return !all->is_varied && may_take_other_number(all) ? NOT_UTF8 : GUESSED;
}

/* Numbers that no word names, and that come and go, are rather states or remarks. So are those
 * after the pegs that vary in their layout. */
static bool may_be_remarks(const survey *all, disk_place place)
{
    bool is_irregular = all->has_holes || (all->is_varied && place == AFTER_FIRST_PEG);
    return is_irregular && !is_named(all);
}

/* How many of the opening moves are legal, if the disks count as `guess` says. */
static size_t legal_opening(const disk_guess *guess, bool is_reversed, hanoi_state state)
{
    const survey *all = &guess->numbers;
    size_t made = 0;
    for (; made < all->moves && made < OPENING_MOVES; made++) {
        numbered_move move = all->opening[made];
        uint64_t index = move.number - guess->least;
        uint64_t disk = is_reversed ? state.disks - index : index + 1;
        if (hanoi_state_top(&state, move.from) != disk ||
            hanoi_state_move(&state, move.from, move.to, NULL) != HANOI_OK)
            break;
    }
    return made;
}

/* The disks count from 0 unless there are so few zeros that they are slips. They count from the
 * largest if most moves put a number on a smaller one. But a wrong answer may do that too, so not
 * if it would get less far in the puzzle. */
static void guess_numbering(disk_guess *guess, const hanoi_state *start)
{
    const survey *all = &guess->numbers;
    guess->least = 3 * all->zeros <= all->ones;
    guess->is_reversed = all->on_smaller > all->on_greater &&
                         legal_opening(guess, true, *start) >= legal_opening(guess, false, *start);
    if (start->disks > 0)
        guess->count = start->disks;
    else
        guess->count =
            guess->is_reversed ? (unsigned)all->greatest + 1 - guess->least : (unsigned)LETTERS;
}

/* The first place that has readable disks counts. */
guess_fault hanoi_guess_disks(const chosen_moves *moves, const hanoi_state *start,
                              disk_guess *guess)
{
    static const disk_place places[] = {AFTER_NOUN, BEFORE_PEGS, AFTER_FIRST_PEG};
    const tally *entry = &moves->joint;
    const survey *all = &guess->numbers;
    guess_fault worst = GUESSED;
    guess->has_disks = false;
    for (size_t i = entry->shape.is_listed; i < sizeof places / sizeof *places; i++) {
        disk_place place = places[i];
        hanoi_survey_place(moves, place, &guess->numbers);
        if (!are_usual(entry, all)) {
            /* Still, a few at the end may be the answer: "A to C ... Move disk 1 from A to C". */
            bool are_last =
                all->moves >= FEW_MOVES && !all->has_holes && all->bare_at_end < FEW_MOVES;
            worst = place == AFTER_NOUN && are_last ? LATER_WORDING : worst;
            continue;
        }
        if (!are_disks(entry, place, all) || may_be_remarks(all, place))
            continue;
        worst = fault_of(entry, all, place, start->disks);
        if (worst == GUESSED) {
            guess->has_disks = true;
            guess->place = place;
            guess_numbering(guess, start);
            break;
        }
    }
    return worst;
}
