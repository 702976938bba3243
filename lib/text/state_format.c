#include "puzzle/state.h"
#include "text/print.h"

#include <hanoi/text.h>

static void print_stacks(printer *out, const hanoi_state *state)
{
    for (unsigned peg = 0; peg < peg_count(state->rules); peg++) {
        hanoi_print(out, peg == 0 ? "[[" : "], [");
        const char *separator = "";
        for (unsigned disk = state->disks; disk > 0; disk--)
            if (state->peg[disk - 1] == peg) {
                hanoi_print(out, "%s%u", separator, disk);
                separator = ", ";
            }
    }
    hanoi_print(out, "]]");
}

static void print_letters(printer *out, const hanoi_state *state)
{
    char letters[HANOI_MAX_DISKS + 1] = "";
    for (unsigned i = 0; i < state->disks; i++)
        letters[i] = (char)('a' + state->peg[i]);
    hanoi_print(out, "%s", letters);
}

int hanoi_state_format(const hanoi_state *state, int form, char *buffer, size_t size)
{
    if (!hanoi_state_is_valid(state) || (!buffer && size > 0))
        return -1;
    printer out = {buffer, size, 0};
    if (form == HANOI_FORM_LETTERS)
        print_letters(&out, state);
    else if (form == HANOI_FORM_STACKS)
        print_stacks(&out, state);
    else
        return -1;
    return out.length;
}
