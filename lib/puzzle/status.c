#include <hanoi/status.h>
#include <stddef.h>

typedef struct words {
    hanoi_status status;
    const char *name, *message;
} words;

static const words statuses[] = {
    {HANOI_OK, "ok", "success"},
    {HANOI_STOP, "stop", "stopped without an error"},
    {HANOI_ERR_ARGUMENT, "argument",
     "an argument is null, out of range or does not fit the others"},
    {HANOI_ERR_MEMORY, "memory", "out of memory"},
    {HANOI_ERR_IO, "io", "the output could not be written"},
    {HANOI_ERR_OVERFLOW, "overflow", "the shortest plan has more than 2^64 - 1 moves"},
    {HANOI_ERR_LIMIT, "limit", "the job is past the library's limits"},
    {HANOI_ERR_UNPLAYABLE, "unplayable",
     "rules need three or more pegs that can all reach each other"},
    {HANOI_ERR_NOTATION, "notation",
     "the notation is malformed or ambiguous, or has too few labels or names of disks"},
    {HANOI_ERR_NOT_FOUND, "not-found", "no state was found that far from the goal"},
    {HANOI_ERR_NO_SUCH_PEG, "no-such-peg", "there is no such peg"},
    {HANOI_ERR_NO_SUCH_DISK, "no-such-disk", "there is no such disk"},
    {HANOI_ERR_EMPTY_PEG, "empty-peg", "there is no disk on the peg to move from"},
    {HANOI_ERR_WRONG_PEG, "wrong-peg", "the disk lies on another peg"},
    {HANOI_ERR_BURIED, "buried", "the disk lies under a smaller one"},
    {HANOI_ERR_SAME_PEG, "same-peg", "a disk cannot move to the peg that it is on"},
    {HANOI_ERR_FORBIDDEN, "forbidden", "the rules forbid moves in that direction"},
    {HANOI_ERR_ONTO_SMALLER, "onto-smaller", "a disk cannot lie on a smaller one"},
    {HANOI_ERR_SYNTAX, "syntax", "the text is not in the expected form"},
    {HANOI_ERR_ELIDED, "elided", "an ellipsis stands in for moves"},
    {HANOI_ERR_TRUNCATED, "truncated", "the text ends too early"},
    {HANOI_ERR_WRONG_COUNT, "wrong-count", "the count of moves is missing or wrong"},
    {HANOI_ERR_WRONG_STEP, "wrong-step", "a move has the wrong number"},
};

static words words_for(hanoi_status status)
{
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        if (statuses[i].status == status)
            return statuses[i];
    if ((int)status >= HANOI_USER_FIRST)
        return (words){status, "user", "a callback returned a status of its own"};
    return (words){status, "unknown", "unknown status"};
}

const char *hanoi_status_name(hanoi_status status)
{
    return words_for(status).name;
}

const char *hanoi_status_message(hanoi_status status)
{
    return words_for(status).message;
}
