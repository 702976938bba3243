/* Why a notation is refused. It is here because only reading adds reasons to those of a wording. */
#include "puzzle/rules.h"
#include "syntax/grammar.h"

#include <stdlib.h>

hanoi_status hanoi_notation_check(const hanoi_notation *notation, int use, const hanoi_rules *rules,
                                  hanoi_error *error)
{
    hanoi_error refusal = {0};
    printer cause = cause_printer(&refusal);
    wording *words = NULL;
    hanoi_status status = HANOI_ERR_ARGUMENT;
    bool reads = use == HANOI_USE_READ || use == HANOI_USE_CHECK;
    if (use >= HANOI_USE_READ && use <= HANOI_USE_CHECK)
        status = hanoi_wording_new(notation, reads ? HANOI_USE_READ : use, peg_count(rules), &words,
                                   &cause);
    else
        hanoi_print(&cause, "expected one of the HANOI_USE values");
    text_grammar grammar;
    reading_style style = {.knows_disks = use == HANOI_USE_CHECK, .ends_with_text = true};
    if (status == HANOI_OK && reads)
        status = hanoi_grammar_init(&grammar, words, style, &cause);
    free(words);
    if (status != HANOI_OK && error)
        *error = refusal;
    return status;
}
