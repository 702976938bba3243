/* The special judge of the `between` problem, as an output validator in the ICPC problem package
 * format. It accepts any shortest plan for each case, so it has no use for the judge's answer. */
#include "input.h"

#include <errno.h>
#include <hanoi/hanoi.h>
#include <stdio.h>
#include <string.h>

enum { ACCEPTED = 42, REJECTED = 43, PIECE = 16384 };

/* The last two pieces of the output, since a checker may look a little past its answer. */
static char window[2 * PIECE];
static size_t unread = PIECE, filled = PIECE;

static bool read_piece(void)
{
    if (feof(stdin))
        return false;
    memcpy(window, window + PIECE, PIECE);
    unread = PIECE;
    filled = PIECE + fread(window + PIECE, 1, PIECE, stdin);
    if (ferror(stdin))
        fail("the output could not be read: %s", strerror(errno));
    return true;
}

static hanoi_verdict judge_next(const hanoi_state *init, const hanoi_state *goal,
                                const char *notation, unsigned flags)
{
    hanoi_checker *checker;
    require(hanoi_checker_new(init, goal, hanoi_notation_named(notation), HANOI_READ_STRICT | flags,
                              &checker));
    uint64_t fed = 0;
    do
        fed += filled - unread;
    while (hanoi_checker_feed(checker, window + unread, filled - unread) == HANOI_OK &&
           read_piece());
    hanoi_verdict verdict;
    require(hanoi_checker_finish(checker, &verdict));
    hanoi_checker_free(checker);
    unread = filled - (size_t)(fed - verdict.bytes_used);
    return verdict;
}

/* Spaces, of any kind that the reader knows, are the only answer for no disks. */
static bool only_spaces_remain(void)
{
    hanoi_state empty = hanoi_tower(0, HANOI_A);
    return judge_next(&empty, &empty, "arrow", 0).outcome == HANOI_OUTCOME_SHORTEST;
}

static int reject(const char *feedback_dir, unsigned long number, const char *cause)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/judgemessage.txt", feedback_dir);
    FILE *message = fopen(path, "w");
    if (!message || fprintf(message, "case %lu: %s\n", number, cause) < 0 || fclose(message) != 0)
        fail("%s could not be written: %s", path, strerror(errno));
    return REJECTED;
}

int main(int argc, char **argv)
{
    if (argc < 4) /* a judge may add arguments of its own */
        fail("expected the operands INPUT ANSWER FEEDBACK_DIR, found %d", argc - 1);
    read_from(argv[1]);
    unsigned long cases = 0;
    for (hanoi_state init, goal; read_case(&init, &goal);) {
        cases++;
        hanoi_verdict verdict = judge_next(&init, &goal, "ring", HANOI_READ_ONE_ANSWER);
        if (verdict.outcome != HANOI_OUTCOME_SHORTEST) {
            char cause[HANOI_VERDICT_TEXT_SIZE];
            hanoi_verdict_describe(&verdict, cause, sizeof cause);
            return reject(argv[3], cases, cause);
        }
    }
    return only_spaces_remain() ? ACCEPTED
                                : reject(argv[3], cases, "Text is left over after the last case.");
}
