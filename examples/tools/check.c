/* A special judge: reads answers of any size, and prints each verdict as JSON. */
#include "notice.h"
#include "options.h"
#include "report.h"

#include <errno.h>
#include <hanoi/hanoi.h>
#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: $ [--rules R] [--notation N | --guess] [OPTIONS] INIT GOAL [FILE...]\n"
    "Judges the moves in each FILE, or on stdin. Exits with 0 if all solve the puzzle,\n"
    "1 if one does not, and 2 if it could not judge one.\n" STATES_HELP RULES_HELP NOTATION_HELP
    "  --guess       guess each text's wording, with the --pegs if given; implies --find last\n"
    "  --strict      forgive only spacing and line ends\n"
    "  --find all    judge every move among other text, as in a program's output\n"
    "  --find last   judge the last answer among other text and drafts, as in a reply\n"
    "  --shortest    exit with 0 only for a shortest solution\n"
    "  --no-distances  ask only whether the moves are legal and complete\n"
    "  --explain     print a sentence in place of the JSON\n";

enum { GUESS = SHARED_OPTIONS, STRICT, FIND, SHORTEST, NO_DISTANCES, EXPLAIN, OPTIONS };

static const struct option options[] = {
    RULES_AND_NOTATION,       FLAG(GUESS, "guess"),       FLAG(STRICT, "strict"),
    WITH_VALUE(FIND, "find"), FLAG(SHORTEST, "shortest"), FLAG(NO_DISTANCES, "no-distances"),
    FLAG(EXPLAIN, "explain"), HELP_AND_VERSION,           {0},
};

enum { PASSES, FAILS, NOT_JUDGED }; /* the exit statuses, of which the worst counts */

/* What all the answers share. One goal serves them all, so they share what it learns. */
typedef struct task {
    const char *given[OPTIONS];
    hanoi_state init;
    hanoi_goal *goal;
    hanoi_notation notation;
    unsigned flags;
} task;

/* A guess takes the whole buffer, but a stream goes faster in pieces that stay in the cache. */
enum { PIECE = 65536 };
static char piece[HANOI_GUESS_SAMPLE_SIZE];

/* [judge] */
/* The first `size` bytes of the answer have been read into `piece` already. */
static hanoi_verdict judge(hanoi_checker *checker, size_t size, FILE *answer)
{
    while (hanoi_checker_feed(checker, piece, size) == HANOI_OK && size > 0 && !feof(answer) &&
           !ferror(answer))
        size = fread(piece, 1, PIECE, answer);
    hanoi_verdict verdict;
    require(hanoi_checker_finish(checker, &verdict));
    return verdict;
}
/* [judge] */

/* From the first `size` bytes. Finding no guess is no failure: the verdict will say so. */
static void guess(const task *job, hanoi_checker *checker, size_t size, const char *file)
{
    hanoi_notation notation;
    const char *pegs = job->given[PEGS] ? job->notation.pegs : NULL;
    hanoi_status status = hanoi_checker_guess(checker, piece, size, pegs, &notation);
    if (status == HANOI_OK)
        report_guess(file, job->given[FIND] ? job->given[FIND] : "last", &notation);
    else if (status != HANOI_ERR_SYNTAX)
        require(status);
}

static hanoi_verdict judge_answer(const task *job, FILE *answer, const char *file)
{
    size_t size = fread(piece, 1, job->given[GUESS] ? sizeof piece : PIECE, answer);
    hanoi_checker *checker;
    require(
        hanoi_checker_new_for_goal(&job->init, job->goal, &job->notation, job->flags, &checker));
    if (job->given[GUESS])
        guess(job, checker, size, file);
    hanoi_verdict verdict = judge(checker, size, answer);
    hanoi_checker_free(checker);
    return verdict;
}

static void suggest_guessing(const task *job, const hanoi_verdict *verdict)
{
    bool read_nothing = verdict->fault == HANOI_ERR_SYNTAX && verdict->moves == 0;
    if (read_nothing && !job->given[GUESS] && !job->given[STRICT])
        say("If the moves are in another wording, try --guess.");
}

/* `file` is the path again if it is one of many, and otherwise NULL. */
static int check_file(const task *job, const char *path, const char *file)
{
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *answer = is_stdin ? stdin : fopen(path, "rb");
    if (!answer) {
        say("error: %s could not be opened: %s", path, strerror(errno));
        return NOT_JUDGED;
    }
    hanoi_verdict verdict = judge_answer(job, answer, file);
    bool is_read = !ferror(answer);
    if (!is_read)
        say("error: %s could not be read: %s", is_stdin ? "the input" : path, strerror(errno));
    if (!is_stdin)
        fclose(answer);
    if (!is_read)
        return NOT_JUDGED;

    (job->given[EXPLAIN] ? report_as_sentence : report_as_json)(file, &verdict);
    suggest_guessing(job, &verdict);
    bool passes = verdict.outcome == HANOI_OUTCOME_SHORTEST ||
                  (verdict.outcome == HANOI_OUTCOME_SOLVED && !job->given[SHORTEST]);
    return passes ? PASSES : FAILS;
}

static unsigned to_flags(const char *const given[])
{
    if (given[SHORTEST] && given[NO_DISTANCES])
        fail("--shortest needs the distances that --no-distances skips");
    unsigned flags = (given[STRICT] ? HANOI_READ_STRICT : 0U) |
                     (given[NO_DISTANCES] ? HANOI_CHECK_NO_DISTANCES : 0U);
    const char *find = given[FIND];
    if (!find)
        return flags;
    if (strcmp(find, "last") != 0 && strcmp(find, "all") != 0)
        refuse("last or all after --find", find);
    return flags | (*find == 'l' ? HANOI_READ_FIND_LAST : HANOI_READ_FIND_ALL);
}

int main(int argc, char **argv)
{
    start_reports();
    task job = {0};
    int operands = read_options(argc, argv, options, job.given, help);
    if (operands < 2)
        refuse_operands("INIT GOAL [FILE...]", operands);
    const hanoi_rules *rules = to_rules(job.given[RULES]);
    job.flags = to_flags(job.given);
    hanoi_state end;
    to_states(argv + optind, rules, &job.init, &end);
    int use = job.given[GUESS] ? HANOI_USE_GUESS : HANOI_USE_CHECK;
    job.notation = to_notation(job.given, use, job.flags, &job.init);
    require(hanoi_goal_new(&end, &job.goal));
    give_notice(
        job.goal,
        "Searching for the distances. That can take minutes; --no-distances judges without them.");

    int worst = operands == 2 ? check_file(&job, "-", NULL) : PASSES;
    for (int i = optind + 2; i < argc; i++) {
        int status = check_file(&job, argv[i], operands > 3 ? argv[i] : NULL);
        worst = status > worst ? status : worst;
    }
    hanoi_goal_free(job.goal);
    return worst;
}
