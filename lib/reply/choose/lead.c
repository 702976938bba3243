#include "reply/choose/lead.h"
#include "syntax/allowances.h"

static bool holds_letter(span text)
{
    for (const char *c = text.at; c < text.at + text.size; c++)
        if (is_letter(*c) || starts_wide_letter((unsigned char)*c))
            return true;
    return false;
}

static void take_markup(scanner *scan)
{
    while (take_spaces_and_emphasis(scan), peek(scan, 0) > 0 && strchr("#*_`-|([", *scan->at))
        scan->at++;
}

static uint64_t step_of(span line)
{
    scanner scan = scan_span(line);
    take_markup(&scan);
    if (take(&scan, "step") || take(&scan, "move"))
        take_markup(&scan);
    uint64_t number;
    return take_number(&scan, &number) ? number + 1 : (uint64_t)NO_STEP;
}

static void trim_end(span *text, const char *bytes)
{
    while (text->size > 0 && strchr(bytes, text->at[text->size - 1]))
        text->size--;
}

/* Cuts the last line off a text, and the blank lines before it. */
static span cut_last_line(span *text)
{
    size_t size = text->size;
    while (text->size > 0 && !is_line_end(text->at[text->size - 1]))
        text->size--;
    span line = {text->at + text->size, size - text->size};
    trim_end(text, " \t\r\n");
    return line;
}

void hanoi_lead_read(line_lead *lead, span tail, bool starts_line)
{
    span text = tail;
    trim_end(&text, " \t\r\n*_`");
    lead->follows_colon = text.size > 0 && text.at[text.size - 1] == ':';

    text = tail;
    span line = cut_last_line(&text);
    size_t size = text.size;
    span above = cut_last_line(&text);
    lead->follows_other_line = above.size < size || tail.size == LONGEST_TAIL;
    /* A heading has words, unlike a picture of the pegs. */
    lead->heading_step = holds_letter(above) ? step_of(above) : (uint64_t)NO_STEP;
    if (starts_line) {
        lead->step = step_of(line);
        lead->size = line.size;
        memcpy(lead->text, line.at, line.size);
    }
}

/* All up to the first space or digit, so that "step1:" starts like "step2:". */
static span first_word(const line_lead *lead)
{
    scanner scan = scan_span((span){lead->text, lead->size});
    while (take_spaces(&scan, false) || take_colours(&scan))
        continue;
    span word = {scan.at, 0};
    while (peek(&scan, word.size) > ' ' && !is_digit(peek(&scan, word.size)))
        word.size++;
    return word;
}

static bool has_word(const line_lead *lead, span word)
{
    scanner scan = scan_span((span){lead->text, lead->size});
    if (!holds_letter(word)) /* "**" and "-" may stand anywhere */
        return false;
    for (; peek(&scan, word.size - 1) != END_OF_TEXT; take_word_or_byte(&scan))
        if (memcmp(scan.at, word.at, word.size) == 0 &&
            !is_same_word(word.at[word.size - 1], peek(&scan, word.size)))
            return true;
    return false;
}

bool hanoi_leads_are_alike(const line_lead *a, const line_lead *b)
{
    span first = first_word(a);
    span other = first_word(b);
    return is_same_text(first, other) || has_word(a, other) || has_word(b, first);
}

bool hanoi_lead_is_worded(const line_lead *lead)
{
    return lead->step == NO_STEP && holds_letter((span){lead->text, lead->size});
}
