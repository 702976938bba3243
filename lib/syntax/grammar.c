#include "syntax/grammar.h"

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
        return reads_as(byte, *first->text.at) ||
               (is_arrow_at(first->text, 0) && byte == (uint8_t)*ARROW_SIGN);
    return first->kind == SKIP || may_begin(first, byte) ||
           (first->kind < FIELDS && is_numeric(first) && is_digit(byte));
}

static void tabulate_bytes(text_grammar *grammar)
{
    for (int byte = 0; byte < 256; byte++) {
        for (text_part part = BEFORE; part < PARTS; part++)
            if (may_be_read_from(grammar->words->part[part], byte))
                grammar->parts_from[byte] |= (uint8_t)(1U << part);
        if (may_start(grammar, AFTER, byte)) {
            grammar->ends_like_move |= may_start(grammar, MOVE, byte);
            grammar->ends_like_between |=
                is_quote(byte) && may_start(grammar, BETWEEN, byte) && !grammar->style.moves_only;
        }
    }
}

static hanoi_status check_readable(const text_grammar *grammar, printer *cause)
{
    const wording *words = grammar->words;
    bool has_source = hanoi_wording_count(words, MOVE, FROM) > 0;
    if (!hanoi_wording_count(words, MOVE, TO) ||
        !(has_source || hanoi_wording_count(words, MOVE, DISK)))
        return REFUSE(HANOI_ERR_NOTATION, cause,
                      "move: expected {to}, and {from} or a disk, without which it cannot be read");
    if (!has_source && !grammar->style.knows_disks)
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

static bool stands_on_own_line(const wording *words)
{
    bool has_line = has_line_end(words->part[MOVE]->space) ||
                    has_line_end(end_of(words, MOVE)->space) ||
                    has_line_end(words->part[BETWEEN]->space);
    return has_line && is_blank(words, BETWEEN);
}

/* Whether a part is a single ".", "," or ";". */
static bool is_punctuation(const token *first)
{
    scanner text = scan_span(first->text);
    bool is_one_byte = first->kind == LITERAL && first->text.size == 1;
    return is_one_byte && first[1].kind == END_OF_PART && take_punctuation(&text);
}

/* One record is always held back (clean.h). An `after` that looks like a move, such as "0 0", holds
 * back one more for each of its tokens. If it can come anywhere, because the text goes on after it,
 * there are no records. */
static void prepare_fast_paths(text_grammar *grammar)
{
    const wording *words = grammar->words;
    size_t after_tokens = (size_t)(end_of(words, AFTER) - words->part[AFTER]);
    if (!grammar->ends_like_move || grammar->style.ends_with_text)
        hanoi_record_init(&grammar->record, words, 1 + grammar->ends_like_move * after_tokens);
}

hanoi_status hanoi_grammar_init(text_grammar *grammar, const wording *words, reading_style style,
                                printer *cause)
{
    *grammar = (text_grammar){.words = words, .style = style};
    grammar->by_lines = stands_on_own_line(words);
    grammar->may_trail =
        is_blank(words, BETWEEN) || (!style.strict && is_punctuation(words->part[BETWEEN]));
    for (text_part part = BEFORE; part < PARTS; part++)
        grammar->skips[part] = hanoi_wording_count(words, part, SKIP) > 0;
    tabulate_bytes(grammar);
    prepare_fast_paths(grammar);
    return check_readable(grammar, cause);
}
