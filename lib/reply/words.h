/* What the rules for replies ask of a piece of text. Each goes by what a person would see, so a
 * *blank* is any space or any of a terminal's escapes. */
#ifndef REPLY_WORDS_H
#define REPLY_WORDS_H

#include "syntax/allowances.h"

/* Returns whether there were any. */
static inline bool take_blanks(scanner *scan, bool and_line_ends)
{
    const char *start = scan->at;
    do
        take_spaces(scan, and_line_ends);
    while (take_escape(scan));
    return scan->at != start;
}

/* By its first byte in UTF-8: a letter such as é or ủ, which belongs to the word round it. */
static inline bool starts_accented_letter(int byte)
{
    return (byte >= 0xC3 && byte <= 0xCC) || byte == 0xE1;
}

/* Whether a letter of any script comes next. */
bool hanoi_sees_letter(scanner *scan);

bool hanoi_holds_letter(span text);

/* Whether it has two different letters in a row, as "A  B  C" and "XXX" in a picture have not; or
 * any letter beyond ASCII. */
bool hanoi_holds_word(span text);

bool hanoi_is_blank(span text);

/* Its last byte that is no blank, line end or emphasis; or END_OF_TEXT. */
int hanoi_last_sign(span text);

/* Cuts the last line off a text, with the line end before it, and returns that line. */
span hanoi_cut_last_line(span *text);

#endif
