#include "syntax/grammar.h"
#include "puzzle/rules.h"
#include "syntax/allowances.h"

#include <hanoi/reader.h>

/* Whether the notation can write `byte` at the start of a token. */
static bool may_begin(const token *next, int byte)
{
    if (next->kind == END_OF_PART || next->kind == SKIP)
        return false;
    if (next->kind == LITERAL)
        return lower((unsigned char)next->text.at[0]) == lower(byte);
    return next->labels ? next->labels->starting_with[lower(byte)] != 0 : is_digit(byte);
}

static bool may_adjoin(const token *next, int byte)
{
    return next->space.size == 0 && may_begin(next, byte);
}

bool hanoi_may_follow(const text_grammar *grammar, text_part part, const token *previous, int byte)
{
    const token *const *first = grammar->words->part;
    const token *next = previous + 1;
    if (next->kind != END_OF_PART || next->space.size > 0 || part == AFTER)
        return may_adjoin(next, byte);
    /* The token ends its part, so the byte would start one of those that can come next. */
    bool has_between = !is_blank(grammar->words, BETWEEN) || first[BETWEEN]->space.size > 0;
    return may_adjoin(first[part == MOVE && has_between ? BETWEEN : MOVE], byte) ||
           (part != BETWEEN && may_adjoin(first[AFTER], byte));
}

/* Numbers, labels and names are read as far as they go. So what follows one must not be able to
 * extend it, as in "{from}{to}" with the labels 1, 2 and 12. */
static bool may_run_on(const text_grammar *grammar, text_part part, const token *field)
{
    const label_list *labels = field->labels;
    bool runs_on = false;
    if (field->kind < FIELDS && !labels)
        for (int digit = '0'; digit <= '9'; digit++)
            runs_on |= hanoi_may_follow(grammar, part, field, digit);
    if (labels)
        for (const span *a = labels->of; a < labels->of + labels->count; a++)
            for (const span *b = labels->of; b < labels->of + labels->count; b++)
                runs_on |= a->size < b->size && begins_with(*b, *a) &&
                           hanoi_may_follow(grammar, part, field, (unsigned char)b->at[a->size]);
    return runs_on;
}

/* Unlike may_begin(), this covers all that is read, not only what is written. */
static bool may_be_read_from(const token *first, int byte)
{
    if (first->kind == LITERAL)
        return may_begin(first, byte) || (is_quote(*first->text.at) && is_quote(byte)) ||
               (is_arrow_at(first->text, 0) && byte == (uint8_t)*ARROW_SIGN);
    return first->kind == SKIP || may_begin(first, byte) ||
           (first->kind < FIELDS && is_numeric(first) && is_digit(byte));
}

/* The case of the labels, as 'a' or 'A', if they are single letters that leave others over. */
static int case_of(const label_list *labels)
{
    int first = *labels->of[0].at >= 'a' ? 'a' : 'A';
    for (const span *label = labels->of; label < labels->of + labels->count; label++)
        if (label->size != 1 || *label->at < first || *label->at >= first + 26)
            return 0;
    return labels->count < 26 ? first : 0;
}

static void tabulate_bytes(text_grammar *grammar)
{
    const wording *words = grammar->words;
    for (int byte = 0; byte < 256; byte++) {
        unsigned parts = 0;
        for (text_part part = BEFORE; part < PARTS; part++)
            parts |= (unsigned)may_be_read_from(words->part[part], byte) << part;
        grammar->parts_from[byte] = (uint8_t)parts;
        bool starts_move = parts >> MOVE & 1;
        grammar->ends_like_move |= starts_move && parts >> AFTER & 1;
        if (grammar->moves_only) /* each line is looked at, since its move may be misspelt */
            grammar->is_candidate[byte] =
                starts_move || is_line_end(byte) || may_stray(grammar, words->part[MOVE], byte);
        else /* a list starts with its bracket, or with "moves =" */
            grammar->is_candidate[byte] = parts >> BEFORE & 1 || lower(byte) == 'm';
    }
    grammar->is_candidate[0] = true;      /* to notice UTF-16, which is full of NULs */
    grammar->is_candidate[ESCAPE] = true; /* a colour's code is no part of the next word */
}

static bool has_brackets(const wording *words)
{
    if (is_blank(words, BEFORE) || is_blank(words, AFTER))
        return false;
    const token *last = end_of(words, BEFORE) - 1;
    return last->kind == LITERAL && strchr("[({", last->text.at[last->text.size - 1]);
}

static hanoi_status check_readable(const text_grammar *grammar, printer *cause)
{
    const wording *words = grammar->words;
    bool has_source = hanoi_wording_count(words, MOVE, FROM) > 0;
    if (!hanoi_wording_count(words, MOVE, TO) ||
        !(has_source || hanoi_wording_count(words, MOVE, DISK)))
        return REFUSE(HANOI_ERR_NOTATION, cause,
                      "move: expected {to}, and {from} or a disk, without which it cannot be read");
    if (!has_source && !grammar->is_checker)
        return REFUSE(HANOI_ERR_NOTATION, cause,
                      "move: expected {from}, since only a checker knows where a disk lies");
    if (!is_blank(words, BETWEEN) &&
        may_begin(words->part[AFTER], (unsigned char)words->part[BETWEEN]->text.at[0]))
        return REFUSE(HANOI_ERR_NOTATION, cause,
                      "between and after can start alike, so the last move could not be told");
    for (text_part part = BEFORE; part < PARTS; part++)
        for (const token *t = words->part[part]; t->kind != END_OF_PART; t++)
            if (may_run_on(grammar, part, t))
                return REFUSE(
                    HANOI_ERR_NOTATION, cause,
                    "%s: %.*s could run into what follows it; put a space or a sign there",
                    hanoi_part_name(part), (int)t->text.size, t->text.at);
    return HANOI_OK;
}

static find_mode mode_of(const wording *words, unsigned flags)
{
    if (flags & HANOI_READ_FIND_LAST)
        return has_brackets(words) ? LAST_LIST : LAST_RUNS;
    if (flags & HANOI_READ_FIND_ALL)
        return EVERY_MOVE;
    return flags & HANOI_READ_ONE_ANSWER ? FIRST_ANSWER : WHOLE_TEXT;
}

/* One record is always held back (clean.h). An `after` that looks like a move, such as "0 0", holds
 * back one more for each of its tokens. If it can come anywhere, because the text goes on after it,
 * there are no records. */
static void prepare_fast_paths(text_grammar *grammar)
{
    const wording *words = grammar->words;
    size_t after_tokens = (size_t)(end_of(words, AFTER) - words->part[AFTER]);
    if (!grammar->ends_like_move || grammar->ends_with_text)
        hanoi_record_init(&grammar->record, words, 1 + grammar->ends_like_move * after_tokens);
}

hanoi_status hanoi_grammar_init(text_grammar *grammar, const wording *words, unsigned flags,
                                const hanoi_state *puzzle, printer *cause)
{
    bool strict = flags & HANOI_READ_STRICT;
    find_mode mode = mode_of(words, flags);
    *grammar = (text_grammar){.words = words, .mode = mode, .strict = strict};
    grammar->is_checker = puzzle != NULL;
    grammar->pegs = puzzle ? peg_count(puzzle->rules) : 0;
    grammar->by_lines = is_blank(words, BETWEEN) && (has_line_end(end_of(words, MOVE)->space) ||
                                                     has_line_end(words->part[BETWEEN]->space) ||
                                                     has_line_end(words->part[MOVE]->space));
    const token *between = words->part[BETWEEN];
    grammar->may_trail = is_blank(words, BETWEEN) ||
                         (!strict && between->kind == LITERAL && between->text.size == 1 &&
                          strchr(".,;", between->text.at[0]) && between[1].kind == END_OF_PART);
    grammar->moves_only = mode == EVERY_MOVE || mode == LAST_RUNS;
    grammar->among_prose = is_finding(mode);
    grammar->ends_with_text = mode == WHOLE_TEXT;
    for (text_part part = BEFORE; part < PARTS; part++)
        grammar->skips[part] = hanoi_wording_count(words, part, SKIP) > 0;
    grammar->stray_case = case_of(&words->labels);
    for (const token *t = words->part[MOVE]; t->kind != END_OF_PART; t++)
        grammar->has_strays |= grammar->stray_case || (t->labels && !is_peg(t));
    tabulate_bytes(grammar);
    prepare_fast_paths(grammar);
    return puzzle && puzzle->disks > words->disks ? HANOI_ERR_NOTATION
                                                  : check_readable(grammar, cause);
}
