/* Why a notation is refused, in the words that the tools and the modules show too. */
#include "puzzle/state.h"
#include "syntax/grammar.h"

#include <hanoi/reader.h>
#include <stdlib.h>

static bool is_empty(const char *part)
{
    return !part || !*part;
}

/* But for its labels. Callers start from this one when their user names none. */
static bool is_default(const hanoi_notation *notation)
{
    bool has_frame =
        !is_empty(notation->before) || !is_empty(notation->between) || !is_empty(notation->after);
    return !has_frame && strcmp(notation->move, hanoi_notation_named("arrow")->move) == 0;
}

static hanoi_status check(const hanoi_notation *notation, int use, unsigned flags,
                          const hanoi_state *init, printer *cause)
{
    if (use < HANOI_USE_READ || use > HANOI_USE_GUESS)
        return REFUSE(HANOI_ERR_ARGUMENT, cause, "expected one of the HANOI_USE values");
    if (!hanoi_state_is_valid(init))
        return REFUSE(HANOI_ERR_ARGUMENT, cause, "expected a valid state");
    bool is_guessed = use == HANOI_USE_GUESS && notation && notation->move;
    if (is_guessed && (!is_default(notation) || flags & HANOI_READ_STRICT))
        return REFUSE(HANOI_ERR_ARGUMENT, cause,
                      "a guess finds the wording by itself: it takes pegs, but no notation, and "
                      "is never strict");

    bool writes = use == HANOI_USE_WRITE_PLAN || use == HANOI_USE_WRITE_MOVES;
    wording *words;
    hanoi_status status = hanoi_wording_new(notation, writes ? use : HANOI_USE_READ,
                                            peg_count(init->rules), &words, cause);
    if (status == HANOI_OK)
        status = hanoi_check_names(words, init->disks, cause);
    if (status == HANOI_OK && !writes) {
        text_grammar grammar;
        reading_style style = {.knows_disks = use == HANOI_USE_CHECK};
        status = hanoi_grammar_init(&grammar, words, style, cause);
    }
    free(words);
    return status;
}

hanoi_status hanoi_notation_check_for_puzzle(const hanoi_notation *notation, int use,
                                             unsigned flags, const hanoi_state *init,
                                             hanoi_error *error)
{
    hanoi_error refusal = {0};
    printer cause = cause_printer(&refusal);
    hanoi_status status = check(notation, use, flags, init, &cause);
    if (status != HANOI_OK && error)
        *error = refusal;
    return status;
}

hanoi_status hanoi_notation_check(const hanoi_notation *notation, int use, const hanoi_rules *rules,
                                  hanoi_error *error)
{
    const hanoi_state no_disks = {.rules = rules};
    return hanoi_notation_check_for_puzzle(notation, use, 0, &no_disks, error);
}
