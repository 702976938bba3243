/* The disk is looked for in three places, in turn: after a word for a disk before the pegs, in the
 * last number before the pegs, and in the first after the first peg. A number that such a word
 * names is always the disk. Any other is if it varies and is no counter. Whether the numbers look
 * right never matters, since they look odd just when they are wrong.
 */
#include "reply/guess/tally.h"
#include "syntax/allowances.h"

enum { LETTERS = 26 };

typedef enum disk_place { AFTER_NOUN, BEFORE_PEGS, AFTER_FIRST_PEG, PLACES } disk_place;

/* A move's three fields in the order of the text, and the two joints between them. */
typedef struct layout {
    size_t disk; /* which of the fields it is */
    joint between[2];
    uint64_t key; /* a hash of those; 0 if a joint is too long */
} layout;

/* What the numbers in one place are like. A letter counts as a number: "a" is 1. */
typedef struct survey {
    layout first;
    span noun, name;   /* of the first */
    bool is_varied;    /* another has another layout */
    bool has_holes;    /* a move among the others has no number there */
    bool is_numbering; /* a reader would pass over it, as in "Move 2:" */
    size_t moves, letters, zeros, ones, huge;
    size_t counts;              /* after the pegs, and before a word: "C, which has 2 now" */
    size_t rises, falls, steps; /* from one move to the next; a step is a rise by 1 */
    uint64_t last, greatest;
    uint64_t top[HANOI_MAX_PEGS]; /* what the last move put there, if none has left since; plus 1 */
    int on_greater; /* how many more moves put a number on a greater one than on a smaller */
} survey;

static span disk_of(const sighting *seen, disk_place place)
{
    if (place != AFTER_FIRST_PEG)
        return place == AFTER_NOUN ? seen->name : seen->number;
    span number = hanoi_next_number(end_of_span(seen->label[0]), seen->line);
    return number.at == seen->label[1].at ? hanoi_next_number(end_of_span(number), seen->line)
                                          : number;
}

static layout layout_of(const sighting *seen, span disk)
{
    layout found = {.disk = (size_t)(disk.at > seen->label[0].at) + (disk.at > seen->label[1].at)};
    span fields[3];
    for (size_t i = 0, peg = 0; i < 3; i++)
        fields[i] = i == found.disk ? disk : seen->label[peg++];
    if (hanoi_spell_joint(end_of_span(fields[0]), fields[1].at, &found.between[0]) &&
        hanoi_spell_joint(end_of_span(fields[1]), fields[2].at, &found.between[1]))
        found.key = hanoi_hash_spelling(
            hanoi_hash_spelling(found.disk + 1, found.between[0].text) + 1, found.between[1].text);
    return found;
}

static void count_disk(survey *all, const sighting *seen, span disk, bool is_reversed)
{
    layout next = layout_of(seen, disk);
    if (all->moves == 0)
        *all = (survey){.first = next, .noun = seen->noun, .name = disk, .greatest = 1};
    all->is_varied |= next.key != all->first.key || next.key == 0;
    all->is_numbering |= disk.at < seen->numbering_end;

    uint64_t number;
    scanner rest = {disk.at, seen->line.end, false};
    if (!take_number(&rest, &number))
        number = (uint64_t)lower(*disk.at) - 'a' + 1;
    take_spaces(&rest, false);
    all->counts += next.disk == 2 && is_letter(peek(&rest, 0));
    all->letters += is_letter(*disk.at);
    all->zeros += number == 0;
    all->ones += number == 1;
    all->huge += number > HANOI_MAX_DISKS;
    all->rises += all->moves > 0 && number > all->last;
    all->falls += all->moves > 0 && number < all->last;
    all->steps += all->moves > 0 && number == all->last + 1;
    all->greatest = number > all->greatest && number < HANOI_MAX_DISKS ? number : all->greatest;
    all->last = number;
    all->moves++;

    uint64_t *target = &all->top[seen->peg[!is_reversed]];
    all->on_greater += *target == 0 ? 0 : (*target > number + 1) - (*target < number + 1);
    all->top[seen->peg[is_reversed]] = 0;
    *target = number + 1;
}

/* Outlines have no disk, and nor need the lines above the first move and below the last. */
static survey survey_place(const chosen_moves *moves, disk_place place)
{
    survey all = {.moves = 0};
    const char *last_with = NULL;
    const char *last_without = NULL;
    const char *last_disk = NULL;
    const char *last_peg = NULL;
    for (sighting_cursor cursor = {.labels = moves->labels, .text = moves->text};
         hanoi_next_sighting(&cursor);) {
        const sighting *seen = &cursor.seen;
        span disk = disk_of(seen, place);
        if (seen->shape.key != moves->joint->shape.key ||
            (seen->is_outline && moves->joint->outlines * 2 < moves->joint->moves))
            continue;
        /* Where moves share a line, no field of one is the disk of its neighbour. */
        all.has_holes |= seen->label[0].at == last_disk;
        bool is_its_own = disk.at && (!last_peg || disk.at > last_peg);
        last_peg = seen->label[1].at;
        last_disk = disk.at;
        if (!is_its_own) {
            all.has_holes |= last_with && last_with >= seen->line.at;
            last_without = seen->label[0].at;
            continue;
        }
        count_disk(&all, seen, disk, hanoi_is_reversed(&seen->shape.between));
        all.has_holes |= last_without && last_without >= (last_with ? last_with : seen->line.at);
        last_with = seen->label[0].at;
    }
    return all;
}

/* Steps and times go one way, or mostly up by one, since a draft or a phase may count anew. A few
 * disks may happen to do that too: 1 2 3 4 1. */
static bool may_be_disks(const survey *all)
{
    bool is_counter =
        all->rises == 0 || all->falls == 0 ||
        (3 * all->steps >= 2 * (all->moves - 1) && (all->steps > 3 || all->is_numbering));
    return !is_counter && 2 * all->huge < all->moves && all->counts < all->moves;
}

/* The disks count from 0 unless there are so few zeros that they are slips. They count from the
 * largest if most moves put a number on a smaller one. */
static void print_disk_field(const survey *all, unsigned disks, printer *out)
{
    unsigned least = 3 * all->zeros <= all->ones;
    bool is_reversed = all->on_greater < 0;
    if (!is_reversed && !all->letters) {
        hanoi_print(out, least ? "{disk}" : "{disk0}");
        return;
    }
    unsigned count = disks ? disks : is_reversed ? (unsigned)all->greatest + 1 - least : LETTERS;
    for (unsigned i = 0; i < count; i++) {
        unsigned number = least + (is_reversed ? count - 1 - i : i);
        hanoi_print(out, i == 0 ? "{disk:" : " ");
        if (all->letters)
            hanoi_print(out, "%c", (*all->name.at < 'a' ? 'A' : 'a') + (int)number - 1);
        else
            hanoi_print(out, "%u", number);
    }
    hanoi_print(out, "}");
}

static void print_fields(const chosen_moves *moves, survey *all, printer *out)
{
    joint gap;
    if (all->is_varied || all->letters) { /* then only its noun shows where the disk stands */
        hanoi_spell_joint(end_of_span(all->noun), all->name.at, &gap);
        hanoi_print(out, "%.*s%s", (int)all->noun.size, all->noun.at,
                    all->is_varied ? "{skip}" : gap.text);
    } else if (all->is_numbering && out->length == 0) {
        hanoi_print(out, "{skip}");
    }
    if (all->is_varied) {
        all->first.between[0] = (joint){"{skip}", 0};
        all->first.between[1] = moves->joint->shape.between;
    }
    for (size_t i = 0, peg = 0; i < 3; i++) {
        hanoi_print(out, "%s", i > 0 ? all->first.between[i - 1].text : "");
        if (i == all->first.disk)
            print_disk_field(all, moves->disks, out);
        else
            hanoi_print(out, "%s", moves->field[peg++]);
    }
}

disk_guess hanoi_print_with_disk(const chosen_moves *moves, printer *out)
{
    const tally *entry = moves->joint;
    disk_guess failure = NO_DISKS;
    for (int place = AFTER_NOUN; place < PLACES; place++) {
        survey all = survey_place(moves, (disk_place)place);
        size_t spares = place == BEFORE_PEGS ? entry->spare_before : entry->spare_after;
        bool is_named = place == AFTER_NOUN ||
                        (all.first.disk > 0 && all.first.between[all.first.disk - 1].words & NOUN);
        if (2 * all.moves < entry->moves - entry->outlines || all.moves < 2 ||
            (all.letters && (all.letters < all.moves || all.rises + all.falls == 0)) ||
            !(is_named || (may_be_disks(&all) && !(entry->has_digits && spares == entry->moves))))
            continue;
        if (!all.has_holes && (!all.is_varied || place == AFTER_NOUN) &&
            !(all.letters && (moves->disks > LETTERS))) {
            print_fields(moves, &all, out);
            return DISKS_PRINTED;
        }
        /* After the pegs, numbers that come and go are states or remarks. */
        if (place == AFTER_NOUN || (place == BEFORE_PEGS && !all.has_holes))
            failure = DISKS_UNREADABLE;
    }
    return failure;
}
