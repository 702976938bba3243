#include "puzzle/state.h"
#include "text/print.h"

#include <hanoi/text.h>

static void print_stacks(hanoi_page *page, const hanoi_state *state)
{
    for (unsigned peg = 0; peg < peg_count(state->rules); peg++) {
        hanoi_print(page, peg == 0 ? "[[" : "], [");
        const char *separator = "";
        for (unsigned disk = state->disks; disk > 0; disk--)
            if (state->peg[disk - 1] == peg) {
                hanoi_print(page, "%s%u", separator, disk);
                separator = ", ";
            }
    }
    hanoi_print(page, "]]");
}

static void print_letters(hanoi_page *page, const hanoi_state *state)
{
    char letters[HANOI_MAX_DISKS + 1] = "";
    for (unsigned i = 0; i < state->disks; i++)
        letters[i] = (char)('a' + state->peg[i]);
    hanoi_print(page, "%s", letters);
}

int hanoi_state_format(const hanoi_state *state, int form, char *buffer, size_t size)
{
    if (!hanoi_state_is_valid(state) || (!buffer && size > 0))
        return -1;
    hanoi_page page = {buffer, size, 0};
    if (form == HANOI_FORM_LETTERS)
        print_letters(&page, state);
    else if (form == HANOI_FORM_STACKS)
        print_stacks(&page, state);
    else
        return -1;
    return page.length;
}
