#include "notation/wording.h"

#include <stdlib.h>

enum { DISK_DIGITS = 2 };

static const struct placeholder {
    const char *name;
    token_kind kind;
    unsigned parts; /* where it may stand, as bits */
} placeholders[] = {
    {"{disk}", DISK, 1U << MOVE},
    {"{disk0}", DISK, 1U << MOVE},
    {"{disk:", DISK, 1U << MOVE},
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

/* The cursor is just after "{disk:". */
static hanoi_status cut_names(scanner *scan, token *disk, printer *cause)
{
    disk->names = (span){scan->at, strcspn(scan->at, "{}")};
    scan->at += disk->names.size;
    span names = disk->names;
    if (!take(scan, "}") || take_name(&names).size == 0)
        return REFUSE(HANOI_ERR_NOTATION, cause,
                      "move: expected the names of the disks and a brace, as in {disk:a b c}");
    disk->text = (span){"{disk:...}", strlen("{disk:...}")}; /* short enough for a message */
    return HANOI_OK;
}

/* Any other use of a brace is refused, which leaves room for new placeholders. */
static hanoi_status cut_token(scanner *scan, text_part part, int use, token *next, printer *cause)
{
    const char *start = scan->at;
    take_spaces(scan, true);
    *next = (token){
        .kind = LITERAL, .space = {start, (size_t)(scan->at - start)}, .text = {scan->at, 1}};
    if (take(scan, "{{") || take(scan, "}}"))
        return HANOI_OK;
    for (size_t i = 0; i < sizeof placeholders / sizeof *placeholders; i++) {
        size_t size = strlen(placeholders[i].name);
        if (strncmp(scan->at, placeholders[i].name, size) == 0) {
            next->kind = placeholders[i].kind;
            next->text.size = size;
            next->from_zero = sees(scan, "{disk0}");
            scan->at += size;
            if (scan->at[-1] == ':' && cut_names(scan, next, cause) != HANOI_OK)
                return HANOI_ERR_NOTATION;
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

static hanoi_status refuse_size(text_part part, printer *cause)
{
    return REFUSE(HANOI_ERR_LIMIT, cause, "%s: expected at most %d bytes at its longest",
                  hanoi_part_name(part), LONGEST_PART);
}

/* Refuses a name that stands twice, and cuts `disks` down to the number of names. */
static hanoi_status count_names(span names, unsigned *disks, printer *cause)
{
    unsigned count = 0;
    for (span name; (name = take_name(&names)).size > 0;) {
        if (++count > HANOI_MAX_DISKS)
            return REFUSE(HANOI_ERR_LIMIT, cause, "move: expected at most %d names of disks",
                          HANOI_MAX_DISKS);
        for (span rest = names, other; (other = take_name(&rest)).size > 0;)
            if (is_same_text(name, other)) {
                hanoi_print(cause, "move: expected different names of disks, found ");
                print_quoted(cause, name);
                return REFUSE(HANOI_ERR_NOTATION, cause, " twice");
            }
    }
    *disks = count < *disks ? count : *disks;
    return HANOI_OK;
}

static const char *copy_of(const char *text, char **room)
{
    size_t size = strlen(text) + 1;
    *room += size;
    return (const char *)memcpy(*room - size, text, size);
}

static hanoi_status compile(wording *words, const char *const texts[], int use, unsigned pegs,
                            char *copy, printer *cause)
{
    token *next = words->tokens;
    for (text_part part = BEFORE; part < PARTS; part++) {
        scanner scan = scan_string(copy_of(texts[part], &copy));
        words->part[part] = next;
        do {
            if (cut_token(&scan, part, use, next, cause) != HANOI_OK)
                return HANOI_ERR_NOTATION;
        } while (next++->kind != END_OF_PART);
    }
    if (is_blank(words, MOVE))
        return REFUSE(HANOI_ERR_NOTATION, cause, "move: expected some text, found none");

    hanoi_status status =
        hanoi_labels_split(copy_of(texts[PARTS], &copy), pegs, &words->labels, cause);
    words->disks = HANOI_MAX_DISKS;
    for (const token *t = words->tokens; status == HANOI_OK && t < next; t++)
        if (t->names.size > 0)
            status = count_names(t->names, &words->disks, cause);
    for (text_part part = BEFORE; status == HANOI_OK && part < PARTS; part++)
        if ((part == MOVE ? spelled_size(words, words->labels.count)
                          : hanoi_wording_size(words, part, 0)) > LONGEST_PART)
            status = refuse_size(part, cause);
    return status;
}

hanoi_status hanoi_wording_new(const hanoi_notation *notation, int use, unsigned pegs,
                               wording **words, printer *cause)
{
    *words = NULL;
    if (!notation || !notation->move || !notation->pegs)
        return REFUSE(HANOI_ERR_ARGUMENT, cause, "expected a notation with a move and pegs");
    const char *texts[] = {notation->before, notation->move, notation->between, notation->after,
                           notation->pegs};
    size_t size = 0; /* of the parts, with their NULs: a token takes at least one byte */
    for (text_part part = BEFORE; part < PARTS; part++) {
        texts[part] = texts[part] ? texts[part] : "";
        if (strlen(texts[part]) > LONGEST_PART)
            return refuse_size(part, cause);
        size += strlen(texts[part]) + 1;
    }

    wording *made = malloc(sizeof *made + size * sizeof(token) + size + strlen(notation->pegs) + 1);
    if (!made)
        return REFUSE(HANOI_ERR_MEMORY, cause, "%s", hanoi_status_message(HANOI_ERR_MEMORY));
    hanoi_status status = compile(made, texts, use, pegs, (char *)(made->tokens + size), cause);
    if (status == HANOI_OK)
        *words = made;
    else
        free(made);
    return status;
}

size_t hanoi_wording_count(const wording *words, text_part part, token_kind kind)
{
    size_t count = 0;
    for (const token *t = words->part[part]; t->kind != END_OF_PART; t++)
        count += t->kind == kind;
    return count;
}

static size_t size_of_disk(span names)
{
    size_t longest = names.size > 0 ? 0 : (size_t)DISK_DIGITS;
    while (names.size > 0) {
        size_t size = take_name(&names).size;
        longest = size > longest ? size : longest;
    }
    return longest;
}

size_t hanoi_wording_size(const wording *words, text_part part, unsigned pegs)
{
    size_t label = 0;
    for (unsigned peg = 0; peg < pegs; peg++)
        if (words->labels.of[peg].size > label)
            label = words->labels.of[peg].size;
    size_t size = 0;
    for (const token *t = words->part[part];; t++) {
        size += t->space.size + (t->kind == LITERAL                 ? t->text.size
                                 : t->kind == DISK                  ? size_of_disk(t->names)
                                 : t->kind == FROM || t->kind == TO ? label
                                 : t->kind < FIELDS                 ? (size_t)MOST_DIGITS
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
        } else if (t->kind == FROM || t->kind == TO) {
            at = append(at, words->labels.of[t->kind == FROM ? move.from : move.to]);
        } else if (t->names.size > 0) {
            span names = t->names;
            for (unsigned smaller = 1; smaller < move.disk; smaller++)
                take_name(&names);
            at = append(at, take_name(&names));
        } else {
            decimal digits =
                hanoi_decimal(t->kind == DISK ? (uint64_t)move.disk - t->from_zero : number);
            at = append(at, (span){digits.text, strlen(digits.text)});
        }
    }
}
