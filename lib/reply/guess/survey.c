#include "reply/guess/survey.h"

static span disk_of(const sighting *seen, disk_place place)
{
    if (place != AFTER_FIRST_PEG)
        return place == AFTER_NOUN ? seen->name : seen->number;
    span number = hanoi_next_number(end_of_span(seen->label[0]), seen->line);
    bool is_second_peg = number.at == seen->label[1].at;
    return is_second_peg ? hanoi_next_number(end_of_span(number), seen->line) : number;
}

static move_layout layout_of(const sighting *seen, span disk)
{
    size_t pegs_before = (size_t)(disk.at > seen->label[0].at) + (disk.at > seen->label[1].at);
    move_layout found = {.disk = pegs_before};
    span fields[3];
    for (size_t i = 0, peg = 0; i < 3; i++)
        fields[i] = i == found.disk ? disk : seen->label[peg++];
    uint64_t key = found.disk;
    for (size_t i = 0; i < 2; i++) {
        if (!hanoi_spell_joint(end_of_span(fields[i]), fields[i + 1].at, &found.between[i]))
            return found;
        key = hanoi_hash_spelling(key + 1, found.between[i].text);
    }
    found.key = key;
    return found;
}

static void count_number(survey *all, numbered_move move)
{
    uint64_t number = move.number;
    all->zeros += number == 0;
    all->ones += number == 1;
    all->huge += number > HANOI_MAX_DISKS;
    if (all->moves > 0) {
        all->rises += number > all->last;
        all->falls += number < all->last;
        all->steps += number == all->last + 1;
    }
    if (number > all->greatest && number < HANOI_MAX_DISKS)
        all->greatest = number;
    all->last = number;

    uint64_t below = all->top[move.to];
    all->on_greater += below > number + 1;
    all->on_smaller += below > 0 && below < number + 1;
    all->top[move.from] = 0;
    all->top[move.to] = number + 1;
    if (all->moves < OPENING_MOVES)
        all->opening[all->moves] = move;
    all->moves++;
}

static void count_disk(survey *all, const sighting *seen, disk_place place, span disk)
{
    move_layout layout = layout_of(seen, disk);
    if (all->moves == 0)
        *all = (survey){.first = layout, .noun = seen->noun, .name = disk, .greatest = 1};
    all->is_varied |= layout.key != all->first.key || layout.key == 0;
    all->is_numbering |= disk.at < seen->numbering_end;
    all->follows_number |= seen->first_number && seen->first_number < disk.at;
    all->named +=
        place == AFTER_NOUN || (layout.disk > 0 && layout.between[layout.disk - 1].words & NOUN);
    all->letters += is_letter(*disk.at);

    bool is_reversed = hanoi_is_reversed(&seen->shape.between);
    numbered_move move = {0, (unsigned)seen->peg[is_reversed], (unsigned)seen->peg[!is_reversed]};
    scanner rest = {disk.at, seen->line.end, false};
    if (!take_number(&rest, &move.number))
        move.number = (uint64_t)lower(*disk.at) - 'a' + 1;
    take_blanks(&rest, false);
    all->counts += layout.disk == 2 && is_letter(peek(&rest, 0));
    count_number(all, move);
}

/* An outline has no disk, and is left out: "Move 2 disks from A to B". But where most moves are
 * outlines, the plural is just their wording. */
static bool is_chosen(const tally *entry, const sighting *seen)
{
    bool is_left_out = seen->is_outline && entry->outlines * 2 < entry->moves;
    return seen->shape.key == entry->shape.key && !is_left_out;
}

/* A move with no number is a hole if it stands between two that have one, or on the line of one. So
 * the lines above the first move and below the last need none. */
void hanoi_survey_place(const chosen_moves *moves, disk_place place, survey *all)
{
    *all = (survey){.moves = 0};
    const char *last_with = NULL;    /* the first label of the last move that had a number */
    const char *last_without = NULL; /* and of the last that had none */
    const char *last_peg = NULL;     /* the second label of the last move, and then its number */
    const char *last_disk = NULL;
    sighting_cursor cursor = {.labels = &moves->labels, .text = moves->text};
    while (hanoi_next_sighting(&cursor)) {
        const sighting *seen = &cursor.seen;
        if (!is_chosen(&moves->joint, seen))
            continue;
        /* Where moves share a line, no field of one is the disk of its neighbour. */
        span disk = disk_of(seen, place);
        all->has_holes |= seen->label[0].at == last_disk;
        bool is_its_own = disk.at && (!last_peg || disk.at > last_peg);
        last_peg = seen->label[1].at;
        last_disk = disk.at;
        if (is_its_own) {
            count_disk(all, seen, place, disk);
            const char *since = last_with ? last_with : seen->line.at;
            all->has_holes |= last_without && last_without >= since;
            all->bare_at_end = 0;
            last_with = seen->label[0].at;
        } else {
            all->has_holes |= last_with && last_with >= seen->line.at;
            all->bare_at_end++;
            last_without = seen->label[0].at;
        }
    }
}
