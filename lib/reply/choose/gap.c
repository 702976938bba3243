#include "reply/choose/gap.h"
#include "reply/words.h"
#include "syntax/numbering.h"

/* Takes all up to the next letter or digit, so any bullet, bracket, bar or emphasis. */
static void take_signs(scanner *scan)
{
    while (scan->at < scan->end && !is_digit(*scan->at) && !hanoi_sees_letter(scan))
        if (!take_escape(scan))
            scan->at++;
}

static step_number step_of(span line)
{
    scanner scan = scan_span(line);
    take_signs(&scan);
    if (take_step_word(&scan))
        take_signs(&scan);
    step_number step;
    step.is_given = take_number(&scan, &step.value);
    return step;
}

/* Cuts lines off the end of a text up to one that is not blank, and returns that. */
static span cut_last_text_line(span *text, bool *is_whole)
{
    span line;
    do {
        const char *top = text->at;
        line = hanoi_cut_last_line(text);
        *is_whole = line.at > top;
    } while (*is_whole && hanoi_is_blank(line));
    return line;
}

static bool is_picture_line(span line)
{
    scanner scan = scan_span(line);
    take_blanks(&scan, false);
    return scan.at < scan.end && !take_fence(&scan) && !hanoi_holds_word(line);
}

/* Of a gap that is longer than its tail, the lines that are not known are taken to be like the top
 * one that is. */
static uint64_t count_picture_lines(const text_mark *mark)
{
    span text = mark->tail;
    hanoi_cut_last_line(&text);
    uint64_t pictures = 0;
    bool is_picture = false;
    for (uint64_t lines = 1; lines < mark->height; lines++) {
        span line = hanoi_cut_last_line(&text);
        if (line.at == mark->tail.at)
            return pictures + (is_picture ? mark->height - lines : 0);
        is_picture = is_picture_line(line);
        pictures += is_picture;
    }
    return pictures;
}

void hanoi_gap_read(text_gap *gap, const text_mark *mark)
{
    span text = mark->tail;
    span lead = hanoi_cut_last_line(&text);
    bool is_whole;
    span above = cut_last_text_line(&text, &is_whole);
    gap->shape = (gap_shape){mark->height, count_picture_lines(mark)};
    gap->has_own_line = is_whole || mark->tail.size == LONGEST_TAIL;

    int last_sign = hanoi_last_sign(lead);
    gap->ends_with_colon = (last_sign == END_OF_TEXT ? hanoi_last_sign(above) : last_sign) == ':';
    gap->heading_step = step_of(above);
    gap->heading_step.is_given &= hanoi_holds_letter(above); /* unlike a picture of the pegs */

    if (mark->height == 0 && mark->kind != FIRST_MOVE)
        return;
    gap->step = step_of(lead);
    gap->lead_size = lead.size < LONGEST_LEAD ? lead.size : (size_t)LONGEST_LEAD;
    memcpy(gap->lead, lead.at, gap->lead_size);
}

bool hanoi_shapes_are_alike(gap_shape a, gap_shape b)
{
    if (a.height == b.height)
        return a.height > 0;
    bool have_pictures = a.picture_lines > 0 && b.picture_lines > 0;
    return have_pictures && a.height - a.picture_lines == b.height - b.picture_lines;
}

static span lead_of(const text_gap *gap)
{
    return (span){gap->lead, gap->lead_size};
}

/* All up to the first blank or digit, so that "step1:" starts like "step2:". */
static span first_word(span lead)
{
    scanner scan = scan_span(lead);
    take_blanks(&scan, false);
    const char *start = scan.at;
    while (peek(&scan, 0) > ' ' && !is_digit(*scan.at) && !sees_space(&scan))
        scan.at++;
    return span_between(start, scan.at);
}

static bool has_word(span lead, span word)
{
    if (!hanoi_holds_letter(word)) /* "**" and "-" may stand anywhere */
        return false;
    char last = end_of_span(word)[-1];
    for (scanner scan = scan_span(lead); scan.at < scan.end; take_word_or_byte(&scan))
        if (sees_text(&scan, word, true) && !is_same_word(last, peek(&scan, word.size)))
            return true;
    return false;
}

bool hanoi_leads_are_alike(const text_gap *a, const text_gap *b)
{
    span first = first_word(lead_of(a));
    span other = first_word(lead_of(b));
    return is_same_text(first, other) || has_word(lead_of(a), other) || has_word(lead_of(b), first);
}

bool hanoi_lead_is_worded(const text_gap *gap)
{
    return !gap->step.is_given && hanoi_holds_letter(lead_of(gap));
}
