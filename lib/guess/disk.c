/* The disk is looked for in three places: the last number before the pegs, the number after the
 * word "disk" before them, and the first number after the first peg. One of them is the disk if
 * every move has it, with the same text round it, and the numbers behave like those of disks. A
 * number that is in doubt stays unchecked.
 */
#include "guess/disk.h"
#include "read/syntax/allowances.h"

/* A move's three fields in the order of the text, and the two joints between them. */
typedef struct layout {
    size_t disk; /* which of the fields it is */
    joint between[2];
    uint64_t number;
} layout;

typedef struct numbering {
    size_t of[4]; /* how many moves have each of the numbers 0 to 3 */
    uint64_t greatest, last;
    size_t moves, of_greatest;
    size_t rises, falls; /* from one move to the next */
} numbering;

static const char *end_of_span(span text)
{
    return text.at + text.size;
}

static bool sees_noun(scanner *scan)
{
    return sees(scan, "disk") || sees(scan, "disc") || sees(scan, "ring");
}

/* These three return where the number starts, or NULL. They look no further than an aside reaches.
 */
static const char *number_before(const sighting *seen)
{
    const char *first = seen->label[0].at;
    const char *at = first;
    while (at > seen->line.at && !is_digit(at[-1]) && first - at < LONGEST_ASIDE)
        at--;
    const char *end = at;
    while (at > seen->line.at && is_digit(at[-1]))
        at--;
    return at < end ? at : NULL;
}

/* As in "disk 1 of 3 from A to C". */
static const char *number_after_noun(const sighting *seen)
{
    const char *first = seen->label[0].at;
    scanner scan = {first - seen->line.at > LONGEST_ASIDE ? first - LONGEST_ASIDE : seen->line.at,
                    first, false};
    const char *number = NULL;
    for (bool is_due = false; scan.at < scan.end; take_word_or_byte(&scan)) {
        number = is_due && is_digit(*scan.at) ? scan.at : number;
        is_due = sees_noun(&scan) || (is_due && !is_alphanumeric(*scan.at));
    }
    return number;
}

static const char *number_after(const sighting *seen)
{
    const char *at = end_of_span(seen->label[0]);
    for (const char *start = at; at < seen->line.end && at - start < LONGEST_ASIDE;)
        if (at == seen->label[1].at)
            at = end_of_span(seen->label[1]);
        else if (is_digit(*at++))
            return at - 1;
    return NULL;
}

/* After a peg, a number may as well be its height. So it must be named, as in "A to C (disc 1)", or
 * lie on the arrow, as in "a->1->c". */
static bool is_named_disk(const layout *found)
{
    const char *text = found->between[found->disk - 1].text;
    bool seen = found->disk == 1 && strchr(text, '-');
    for (scanner scan = scan_string(text); !seen && scan.at < scan.end; take_word_or_byte(&scan))
        seen = sees_noun(&scan);
    return seen;
}

static bool lay_out(const sighting *seen, const char *number, layout *found)
{
    if (!number)
        return false;
    scanner digits = {number, seen->line.end, false};
    take_number(&digits, &found->number);
    found->disk = (size_t)(number > seen->label[0].at) + (number > seen->label[1].at);
    span fields[3];
    for (size_t i = 0, peg = 0; i < 3; i++)
        fields[i] =
            i == found->disk ? (span){number, (size_t)(digits.at - number)} : seen->label[peg++];
    return !(found->disk == 2 && is_letter(peek(&digits, 0))) /* "1st" cannot end a move */ &&
           hanoi_spell_joint(end_of_span(fields[0]), fields[1].at, &found->between[0]) &&
           hanoi_spell_joint(end_of_span(fields[1]), fields[2].at, &found->between[1]) &&
           (found->disk == 0 || is_named_disk(found));
}

static uint64_t key_of(const layout *found)
{
    uint64_t key = hanoi_hash_spelling(found->disk + 1, found->between[0].text);
    return hanoi_hash_spelling(key + 1, found->between[1].text);
}

static void count_number(numbering *all, uint64_t number)
{
    if (number < 4)
        all->of[number]++;
    if (number > all->greatest) {
        all->greatest = number;
        all->of_greatest = 0;
    }
    all->of_greatest += number == all->greatest;
    all->rises += all->moves > 0 && number > all->last;
    all->falls += all->moves > 0 && number < all->last;
    all->last = number;
    all->moves++;
}

/* The smallest disk moves most often, so it is the commoner of 0 and 1. */
static unsigned smallest_of(const numbering *all)
{
    return all->of[1] > all->of[0];
}

/* For three disks:
 *
 *     1 2 1 3 1 2 1    disks
 *     3 2 3 1 3 2 3    from the largest: the smallest is not commoner than the greatest
 *     1 1 1 1 1 1 1    nor is it here
 *     1 3 1 5 1 3 1    widths: there is a gap among the three lowest numbers
 *     1 2 3 1 1 2 3    steps or times: they rise over twice as often as they fall
 */
static bool numbers_disks(const numbering *all)
{
    unsigned smallest = smallest_of(all);
    if (smallest == 1 && all->of[0] * 3 > all->of[1]) /* too many zeros to be a slip */
        return false;
    bool has_gap =
        all->of[smallest + 1] == 0 || (all->of[smallest + 2] == 0 && all->greatest > smallest + 1);
    return all->of[smallest] > all->of_greatest && !has_gap && all->rises <= 2 * all->falls;
}

/* Whether the number ends the "Move 1:" or "Step 1:" that a reader would pass over. */
static bool is_in_step_label(const sighting *seen, const char *number)
{
    const char *at = number;
    while (at > seen->line.at && number - at < LONGEST_JOINT && !is_letter(at[-1]))
        at--;
    size_t size = strlen("move");
    if ((size_t)(at - seen->line.at) < size)
        return false;
    scanner label = {at - size, seen->line.end, false};
    return take_step_label(&label);
}

static bool print_if_disk(const chosen_moves *moves, const char *(*find)(const sighting *),
                          printer *out)
{
    layout first = {0};
    numbering all = {0};
    bool needs_skip = false;
    for (lookout watch = {.labels = moves->labels, .text = moves->text};
         hanoi_next_sighting(&watch);) {
        const sighting *seen = &watch.seen;
        if (seen->shape.key != moves->key || moves->words & ~seen->words)
            continue;
        const char *number = find(seen);
        layout next;
        if (!lay_out(seen, number, &next) || (all.moves > 0 && key_of(&next) != key_of(&first)))
            return false;
        if (all.moves == 0)
            first = next;
        needs_skip |= next.disk == 0 && is_in_step_label(seen, number);
        count_number(&all, next.number);
    }
    if (!numbers_disks(&all))
        return false;
    hanoi_print(out, "%s", needs_skip && out->length == 0 ? "{skip}" : "");
    for (size_t i = 0, peg = 0; i < 3; i++)
        hanoi_print(out, "%s%s", i > 0 ? first.between[i - 1].text : "",
                    i != first.disk     ? moves->field[peg++]
                    : smallest_of(&all) ? "{disk}"
                                        : "{disk0}");
    return true;
}

bool hanoi_print_with_disk(const chosen_moves *moves, printer *out)
{
    return print_if_disk(moves, number_before, out) ||
           print_if_disk(moves, number_after_noun, out) || print_if_disk(moves, number_after, out);
}
