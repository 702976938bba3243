#include "guess/sighting.h"
#include "read/syntax/allowances.h"

static unsigned take_cue_word(scanner *scan)
{
    static const struct {
        const char *text;
        unsigned bit;
    } cues[] = {{"move", VERB},   {"disk", NOUN_DISK}, {"disc", NOUN_DISC}, {"disks", TOWER},
                {"discs", TOWER}, {"tower", TOWER},    {"stack", TOWER}};
    scanner word = *scan;
    take_word_or_byte(scan);
    for (size_t i = 0; i < sizeof cues / sizeof *cues; i++)
        if (sees(&word, cues[i].text) && word.at + strlen(cues[i].text) == scan->at)
            return cues[i].bit;
    return 0;
}

/* Of three numbers with the same joint twice, the pegs are the last two. Returns false for the
 * first two. The cursor is after the second label. */
static bool note_triple(sighting *seen, scanner *scan)
{
    move_shape *shape = &seen->shape;
    const char *text = shape->between.text;
    const char *first = seen->label[0].at;
    size_t size = strlen(text);
    if (!is_digit(*first) || size > 2)
        return true;
    if (sees(scan, text) && is_digit(peek(scan, size)))
        return false;
    shape->is_triple = (size_t)(first - seen->line.at) > size &&
                       memcmp(first - size, text, size) == 0 && is_digit(*(first - size - 1));
    if (shape->is_triple && (sees(scan, "]") || sees(scan, ")")))
        shape->closer = *scan->at;
    return true;
}

/* Fills in all that follows the first label, which `rest` is just after. */
static bool see_rest(const label_list *labels, scanner rest, sighting *seen)
{
    move_shape *shape = &seen->shape;
    *shape = (move_shape){0};
    if (hanoi_take_joint(labels, &rest, &shape->between) < 0)
        return false;
    const char *second = rest.at;
    seen->peg[1] = hanoi_take_peg(labels, &rest);
    seen->label[1] = (span){second, (size_t)(rest.at - second)};
    bool runs_on = is_alphanumeric(rest.at[-1]) && is_alphanumeric(peek(&rest, 0));
    if (runs_on /* no reader ends a move at the "C" of "C1" */ || !note_triple(seen, &rest))
        return false;
    if (seen->opener.at < seen->label[0].at)
        memcpy(shape->comment, seen->opener.at, seen->opener.size);
    shape->key = 1U + shape->is_triple + 2U * (unsigned char)shape->closer;
    shape->key =
        hanoi_hash_spelling(shape->key << 8 | (unsigned char)*shape->comment, shape->between.text);
    return true;
}

static span opener_of(scanner line)
{
    take_opening_signs(&line);
    const char *start = line.at;
    take_comment_opener(&line);
    return (span){start, (size_t)(line.at - start)};
}

static bool next_line(lookout *watch)
{
    take_spaces(&watch->text, true);
    const char *start = watch->text.at;
    take_rest_of_line(&watch->text);
    watch->rest_of_line = (scanner){start, watch->text.at, false};
    watch->seen = (sighting){.line = watch->rest_of_line, .opener = opener_of(watch->rest_of_line)};
    watch->lines += watch->text.at > start;
    return watch->text.at > start;
}

bool hanoi_next_sighting(lookout *watch)
{
    scanner *rest = &watch->rest_of_line;
    sighting *seen = &watch->seen;
    while (rest->at != rest->end || next_line(watch)) {
        const char *first = rest->at;
        seen->peg[0] = hanoi_take_peg(watch->labels, rest);
        seen->label[0] = (span){first, (size_t)(rest->at - first)};
        seen->follows_noun = watch->last_word & NOUNS && is_digit(*first);
        unsigned word = seen->peg[0] < 0 ? take_cue_word(rest) : 0;
        seen->words |= word;
        watch->last_word = is_alphanumeric(*first) ? word : watch->last_word;
        if (seen->peg[0] >= 0 && see_rest(watch->labels, *rest, seen))
            return true;
    }
    return false;
}
