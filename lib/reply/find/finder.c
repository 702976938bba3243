#include "reply/find/finder.h"
#include "reply/printed_state.h"

find_mode hanoi_find_mode(const wording *words, bool wants_all)
{
    if (wants_all)
        return EVERY_MOVE;
    if (is_blank(words, BEFORE) || is_blank(words, AFTER))
        return LAST_RUNS;
    const token *last = end_of(words, BEFORE) - 1;
    bool opens_bracket = last->kind == LITERAL && strchr("[({", end_of_span(last->text)[-1]);
    return opens_bracket ? LAST_LIST : LAST_RUNS;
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

static bool is_candidate(const text_finder *finder, int byte)
{
    const text_grammar *grammar = finder->grammar;
    if (byte == '\0' || byte == ESCAPE) /* see hanoi_pass_attempt() */
        return true;
    if (finder->mode == LAST_LIST) /* a list starts with its bracket, or with "moves =" */
        return may_start(grammar, BEFORE, byte) || lower(byte) == 'm';
    /* Each line is looked at, since its move may be misspelt. */
    return may_start(grammar, MOVE, byte) || is_line_end(byte) ||
           may_stray(finder, grammar->words->part[MOVE], byte);
}

void hanoi_finder_init(text_finder *finder, const text_grammar *grammar, find_mode mode,
                       unsigned pegs)
{
    *finder = (text_finder){.grammar = grammar, .mode = mode, .is_checker = pegs > 0, .pegs = pegs};
    finder->stray_case = case_of(&grammar->words->labels);
    finder->has_strays = finder->stray_case != 0;
    for (const token *t = grammar->words->part[MOVE]; t->kind != END_OF_PART; t++)
        finder->has_strays |= t->kind == DISK && t->labels;
    for (int byte = 0; byte < 256; byte++)
        finder->is_candidate[byte] = is_candidate(finder, byte);
}

finder_state hanoi_finder_start(const text_finder *finder, bool has_answer)
{
    return (finder_state){.machine = hanoi_machine_start(finder->grammar),
                          .in = finder->mode == LAST_LIST ? PROSE : LINE_START,
                          .has_answer = has_answer};
}

void hanoi_resume_prose(finder_state *state, scanner *scan, const char *at)
{
    const char *last = at - 1;
    while (last > scan->at && is_continuation(*last))
        last--;
    /* The last character may have begun in an earlier piece of the text. */
    uint8_t first_byte = is_continuation(*last) ? state->before_cursor : (uint8_t)*last;
    state->before_cursor = starts_accented_letter(first_byte) ? first_byte : (uint8_t)at[-1];
    state->in = PROSE;
    scan->at = at;
}

/* Four bytes at a time take fewer branches. */
static const char *next_candidate(const bool *wanted, const char *at, const char *end)
{
    while (end - at >= 4 && !(wanted[(uint8_t)at[0]] | wanted[(uint8_t)at[1]] |
                              wanted[(uint8_t)at[2]] | wanted[(uint8_t)at[3]]))
        at += 4;
    while (at < end && !wanted[(uint8_t)*at])
        at++;
    return at;
}

/* Goes to where a list may begin. "moves =" may also end a word, as in "allmoves =". */
static void pass_to_list(const text_finder *finder, finder_state *state, scanner *scan)
{
    const char *at = next_candidate(finder->is_candidate, scan->at, scan->end);
    if (at > scan->at)
        hanoi_resume_prose(state, scan, at);
}

/* Goes to a line end, or to where a move may begin. That is never inside a word, so neither the
 * last "a" of "data" nor that of "día" is a peg. */
static void pass_to_move(const text_finder *finder, finder_state *state, scanner *scan)
{
    for (const char *from = scan->at;; from = scan->at + 1) {
        const char *at = next_candidate(finder->is_candidate, from, scan->end);
        while (at < scan->end && is_same_word(at > scan->at ? at[-1] : state->before_cursor, *at))
            at = next_candidate(finder->is_candidate, at + 1, scan->end);
        if (at > scan->at)
            hanoi_resume_prose(state, scan, at);
        if (!starts_accented_letter(state->before_cursor) || !is_letter(peek(scan, 0)))
            return;
    }
}

void hanoi_find_gap(const text_finder *finder, finder_state *state, scanner *scan)
{
    if (state->in == PROSE && finder->mode == LAST_LIST) {
        pass_to_list(finder, state, scan);
    } else if (state->in == PROSE) {
        pass_to_move(finder, state, scan);
        if (is_line_end(peek(scan, 0))) {
            state->in = LINE_START;
            state->machine = hanoi_machine_start(finder->grammar);
        }
    }
    if (state->in == ANNOUNCED)
        take_spaces(scan, true);
    else if (state->in != PROSE)
        hanoi_take_gap(finder->grammar, &state->machine, scan);
}

finding hanoi_pass_attempt(finder_state *state, mismatch furthest, scanner *scan)
{
    state->has_nul |= *scan->at == '\0';
    bool went_on = furthest.passed && furthest.passed > scan->at;
    /* Where escapes are not blanked out, the last letter of one is still no part of a word. */
    if (!went_on && take_escapes(scan)) {
        state->in = PROSE;
        state->before_cursor = ' ';
    } else {
        hanoi_resume_prose(state, scan, went_on ? furthest.passed : scan->at + 1);
    }
    return (finding){0};
}

finding hanoi_find_item(const text_finder *finder, finder_state *state, scanner *scan,
                        text_item *item)
{
    /* A state is no move. But inside a list, or where one is announced, it is a flawed answer. */
    bool is_in_list = finder->mode == LAST_LIST && state->in != PROSE;
    if (!is_in_list && take_state(finder->pegs, scan)) {
        hanoi_resume_prose(state, scan, scan->at);
        return (finding){0};
    }
    return finder->mode == LAST_LIST ? hanoi_find_in_lists(finder, state, scan, item)
                                     : hanoi_find_in_runs(finder, state, scan, item);
}
