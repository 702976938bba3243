#include "notation/wording.h"

#include <stdlib.h>

enum { DISK_DIGITS = 2 };

#define NAMED_DISK "{disk:"

static const struct placeholder {
    const char *name;
    token_kind kind;
    unsigned parts; /* where it may stand, as bits */
} placeholders[] = {
    {"{disk}", DISK, 1U << MOVE},
    {"{disk0}", DISK, 1U << MOVE},
    {NAMED_DISK, DISK, 1U << MOVE},
    {"{from}", FROM, 1U << MOVE},
    {"{to}", TO, 1U << MOVE},
    {"{step}", STEP, 1U << MOVE},
    {"{count}", COUNT, 1U << BEFORE | 1U << AFTER},
    {"{skip}", SKIP, 1U << BEFORE | 1U << MOVE | 1U << AFTER},
};

const char *hanoi_part_name(text_part part)
{
    static const char *const names[] = {"before", "move", "between", "after"};
    return names[part];
}

static hanoi_status check_place(const struct placeholder *found, text_part part, int use,
                                printer *cause)
{
    const char *why = !(found->parts >> part & 1) ? "does not belong in this part"
                      : found->kind == SKIP && use != HANOI_USE_READ
                          ? "can be read, but not written"
                      : found->kind == COUNT && part == BEFORE && use == HANOI_USE_WRITE_MOVES
                          ? "is not known yet when moves are written one by one"
                          : NULL;
    return why ? REFUSE(HANOI_ERR_NOTATION, cause, "%s: %s %s", hanoi_part_name(part), found->name,
                        why)
               : HANOI_OK;
}

/* Any other use of a brace is refused, which leaves room for new placeholders. */
static hanoi_status cut_token(scanner *scan, text_part part, int use, token *next, printer *cause)
{
    const char *start = scan->at;
    take_spaces(scan, true);
    *next = (token){LITERAL, {start, (size_t)(scan->at - start)}, {scan->at, 1}, false, NULL};
    if (take(scan, "{{") || take(scan, "}}"))
        return HANOI_OK;
    for (size_t i = 0; i < sizeof placeholders / sizeof *placeholders; i++) {
        size_t size = strlen(placeholders[i].name);
        if (strncmp(scan->at, placeholders[i].name, size) == 0) {
            bool from_zero = sees(scan, "{disk0}");
            *next = (token){placeholders[i].kind, next->space, {scan->at, size}, from_zero, NULL};
            scan->at += size;
            return check_place(&placeholders[i], part, use, cause);
        }
    }
    if (scan->at == scan->end) {
        next->kind = END_OF_PART;
        return HANOI_OK;
    }
    scanner to_brace = {scan->at, scan->at + strcspn(scan->at, "{}"), false};
    next->text.size = take_word(&to_brace);
    scan->at = to_brace.at;
    if (next->text.size > 0)
        return HANOI_OK;
    hanoi_print(cause, "%s: expected a placeholder such as {from}, or a doubled brace, found ",
                hanoi_part_name(part));
    hanoi_print_found(cause, scan);
    return HANOI_ERR_NOTATION;
}

/* The cursor is just after NAMED_DISK. */
static hanoi_status cut_names(scanner *scan, token *disk, label_list *names, printer *cause)
{
    span text = {scan->at, strcspn(scan->at, "{}")};
    scan->at += text.size;
    disk->text = (span){NAMED_DISK "...}", strlen(NAMED_DISK "...}")}; /* for messages */
    disk->labels = names;
    hanoi_status status = hanoi_names_split(text, names, cause);
    if (status != HANOI_OK || (names->count > 0 && take(scan, "}")))
        return status;
    return REFUSE(HANOI_ERR_NOTATION, cause,
                  "move: expected the names of the disks and a brace, as in {disk:a b c}");
}

static hanoi_status refuse_size(text_part part, printer *cause)
{
    return REFUSE(HANOI_ERR_LIMIT, cause, "%s: expected at most %d bytes at its longest",
                  hanoi_part_name(part), LONGEST_PART);
}

static const char *copy_of(const char *text, char **room)
{
    size_t size = strlen(text) + 1;
    *room += size;
    return (const char *)memcpy(*room - size, text, size);
}

static hanoi_status compile(wording *words, const char *const texts[], int use, unsigned pegs,
                            label_list *names, char *copy, printer *cause)
{
    token *next = words->tokens;
    words->disks = HANOI_MAX_DISKS;
    for (text_part part = BEFORE; part < PARTS; part++) {
        scanner scan = scan_string(copy_of(texts[part], &copy));
        words->part[part] = next;
        do {
            hanoi_status status = cut_token(&scan, part, use, next, cause);
            if (status == HANOI_OK && next->kind == DISK && scan.at[-1] == ':') {
                status = cut_names(&scan, next, names, cause);
                words->disks = names->count < words->disks ? names->count : words->disks;
                names++;
            }
            if (status != HANOI_OK)
                return status;
            if (is_peg(next))
                next->labels = &words->labels;
        } while (next++->kind != END_OF_PART);
    }
    if (is_blank(words, MOVE))
        return REFUSE(HANOI_ERR_NOTATION, cause, "move: expected some text, found none");

    hanoi_status status =
        hanoi_labels_split(copy_of(texts[PARTS], &copy), pegs, &words->labels, cause);
    for (text_part part = BEFORE; status == HANOI_OK && part < PARTS; part++)
        if ((part == MOVE ? spelled_size(words, words->labels.count)
                          : hanoi_wording_size(words, part, 0)) > LONGEST_PART)
            status = refuse_size(part, cause);
    return status;
}

/* The size of a part without its names of disks, of which a move spells only one. Each list of
 * them is counted in `lists`. */
static size_t size_without_names(const char *text, size_t *lists)
{
    size_t size = strlen(text);
    for (const char *at = text; (at = strchr(at, '{')); at += at[1] == '{' ? 2 : 1)
        if (strncmp(at, NAMED_DISK, strlen(NAMED_DISK)) == 0) {
            size -= strcspn(at + strlen(NAMED_DISK), "{}");
            ++*lists;
        }
    return size;
}

hanoi_status hanoi_wording_new(const hanoi_notation *notation, int use, unsigned pegs,
                               wording **words, printer *cause)
{
    *words = NULL;
    if (!notation || !notation->move || !notation->pegs)
        return REFUSE(HANOI_ERR_ARGUMENT, cause, "expected a notation with a move and pegs");
    const char *texts[] = {notation->before, notation->move, notation->between, notation->after,
                           notation->pegs};
    size_t tokens = 0; /* at most: each takes a byte, but for the end of a part */
    size_t lists = 0;
    size_t bytes = strlen(notation->pegs) + 1;
    for (text_part part = BEFORE; part < PARTS; part++) {
        texts[part] = texts[part] ? texts[part] : "";
        size_t size = size_without_names(texts[part], &lists);
        if (size > LONGEST_PART)
            return refuse_size(part, cause);
        tokens += size + 1;
        bytes += strlen(texts[part]) + 1;
    }

    wording *made =
        malloc(sizeof *made + tokens * sizeof(token) + lists * sizeof(label_list) + bytes);
    if (!made)
        return REFUSE(HANOI_ERR_MEMORY, cause, "%s", hanoi_status_message(HANOI_ERR_MEMORY));
    void *past_tokens = made->tokens + tokens;
    label_list *names = past_tokens;
    hanoi_status status = compile(made, texts, use, pegs, names, (char *)(names + lists), cause);
    if (status == HANOI_OK)
        *words = made;
    else
        free(made);
    return status;
}

hanoi_status hanoi_check_names(const wording *words, unsigned disks, printer *cause)
{
    if (disks <= words->disks)
        return HANOI_OK;
    return REFUSE(HANOI_ERR_NOTATION, cause,
                  "move: expected a name for each disk in {disk:...}, found too few (%u of %u)",
                  words->disks, disks);
}

size_t hanoi_wording_count(const wording *words, text_part part, token_kind kind)
{
    size_t count = 0;
    for (const token *t = words->part[part]; t->kind != END_OF_PART; t++)
        count += t->kind == kind;
    return count;
}

static size_t longest_of(const label_list *labels, unsigned count)
{
    size_t longest = 0;
    for (unsigned i = 0; i < count; i++)
        longest = labels->of[i].size > longest ? labels->of[i].size : longest;
    return longest;
}

size_t hanoi_wording_size(const wording *words, text_part part, unsigned pegs)
{
    size_t size = 0;
    for (const token *t = words->part[part];; t++) {
        size += t->space.size + (t->kind == LITERAL ? t->text.size
                                 : t->labels
                                     ? longest_of(t->labels, is_peg(t) ? pegs : t->labels->count)
                                 : t->kind == DISK  ? (size_t)DISK_DIGITS
                                 : t->kind < FIELDS ? (size_t)MOST_DIGITS
                                                    : 0);
        if (t->kind == END_OF_PART)
            return size;
    }
}

static char *append(char *at, span text)
{
    return (char *)memcpy(at, text.at, text.size) + text.size;
}

char *hanoi_spell(const wording *words, text_part part, hanoi_move move, uint64_t number, char *at)
{
    for (const token *t = words->part[part];; t++) {
        at = append(at, t->space);
        if (t->kind == END_OF_PART)
            return at;
        if (t->kind == LITERAL) {
            at = append(at, t->text);
        } else if (t->labels) {
            at = append(at, t->labels->of[t->kind == DISK   ? move.disk - 1
                                          : t->kind == FROM ? move.from
                                                            : move.to]);
        } else {
            decimal digits =
                hanoi_decimal(t->kind == DISK ? (uint64_t)move.disk - t->from_zero : number);
            at = append(at, (span){digits.text, strlen(digits.text)});
        }
    }
}
