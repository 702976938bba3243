/* The example programs, run as a user would. The build puts them on the PATH. */
#define _POSIX_C_SOURCE 200809L
#include "support.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs a shell command, with its stderr after or among its stdout. */
static char *run(const char *command, int *exit_status)
{
    char line[1024];
    snprintf(line, sizeof line, "exec </dev/null 2>&1; %s", command);
    FILE *pipe = popen(line, "r"); /* NOLINT(cert-env33-c): the shell is the point */
    ck_assert_ptr_nonnull(pipe);
    text output = {0};
    size_t size = 0;
    do {
        append_text(line, size, &output);
    } while (output.size < 100000 && (size = fread(line, 1, sizeof line, pipe)) > 0);
    int status = pclose(pipe);
    *exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return output.bytes;
}

#define STACK_2 "a -> b\na -> c\nb -> c\n"
#define RINGS                                                                                      \
    "ring 3 : a -> b\nring 1 : c -> b\nring 2 : c -> a\nring 1 : b -> a\nring 3 : b -> c\n5\n"

/* Stops if OUT is not set, or the folder would land wherever the test was started. */
#define ENTER_SCRATCH_FOLDER "mkdir -p \"${OUT:?}.d\"; cd \"$OUT.d\"; "
/* Two cases, of which the second has two shortest plans. */
#define VALIDATE(output)                                                                           \
    ENTER_SCRATCH_FOLDER ": >judgemessage.txt; printf '1 1 1\\n2 1 2 2 1\\n' "                     \
                         ">in; " output                                                            \
                         " | validator in - ./ extra; echo $?; cat judgemessage.txt"
#define CLASS ENTER_SCRATCH_FOLDER "echo 'a->c' >good; echo 'b->c' >'b\"a\nd'; "
/* Ends a program as soon as it has said something, and prints that up to its full stop. */
#define FIRST_NOTICE(command)                                                                      \
    "exec 2>/dev/null; sh -c 'echo $$; exec " command                                              \
    " 2>&1' | { read -r id; read -r line; kill \"$id\"; echo \"${line%%.*}\"; }"
#define TIED "ring 2 : b -> c\\nring 1 : a -> b\\nring 2 : c -> a\\n"

/* A command that succeeds, and all that it prints. */
static const char *const successes[][2] = {
    {"echo 3 | stack", "a -> c\na -> b\nc -> b\na -> c\nb -> a\nb -> c\na -> c\n"},
    {"printf '5\\n1 1 1 2 2\\n3 1 2 2 2\\n' | between",
     "ring 1 : a -> b\nring 2 : a -> c\nring 1 : b -> c\nring 3 : a -> b\n"
     "ring 1 : c -> b\nring 2 : c -> a\nring 1 : b -> c\n7\n"},
    {"printf '\\357\\273\\277\\r\\n\\t\\343\\200\\2002\\302\\240,\\r\\r' | stack", STACK_2},
    {"printf 0 | stack", ""},
    {"echo 64 | stack 2>/dev/null | head -n 3", STACK_2},
    {"printf '2\\n%%s {to},\\344\\270\\231' | recursive",
     "%s->1->\xE4\xB8\x99\n%s->2->{to}\n\xE4\xB8\x99->1->{to}\n"},
    {"printf '3\\r\\n3 3 1\\r\\na,A,C\\r\\n1\\n2\\n2\\n0\\nignored' | between", RINGS "0\n"},
    {"solve --notation ring '[[3], [], [2, 1]]' 2AC", RINGS},
    {"solve --first 18446744073709551614 --count 5 64a 64c", "b -> c\n"},
    {"solve --rules linear --notation pairs a c", "2\n1 2\n2 3\n"},
    {"solve --help | head -c 13", "usage: solve "},
    {"solve 17a 17c > \"$OUT\"; echo 17 | stack | cmp - \"$OUT\"", ""},
    {"solve --notation disk-arrow 17a 17b > \"$OUT\"; echo 17 a b c | recursive | cmp - \"$OUT\"",
     ""},
    {"solve --rules 4 9a 9d > \"$OUT\"; check --strict --rules 4 9a 9d \"$OUT\" | cut -d, -f1,2",
     "{\"verdict\": \"shortest\", \"moves\": 41\n"},
    {"echo 'a->b b->c' | check a c - >/dev/null", ""},
    {"echo 'A->C' | check --strict a c >/dev/null; echo $?",
     "line 1, column 1: expected a move that starts with a peg, found \"A->C\"\n1\n"},
    {"solve --move '{step}\\t{from}\\\\{to}' --pegs 'L M R' --before '{count}\\n' a c",
     "1\n1\tL\\R\n"},
    {"solve --move '{from}{to}' --between ', ' --after . 2a 2c", "ab, ac, bc."},
    {"echo 'a->b b->c' | check --shortest a c >/dev/null; echo $?", "1\n"},
    {"echo 'a->c? No: a->b b->c' | check --find last --explain a c | cut -d, -f1",
     "Solved in 2 moves\n"},
    {"echo 'a->b? b->c' | check --find all a c | cut -d, -f2,11-",
     " \"moves\": 2, \"found\": 1, \"passed_over\": 0}\n"},
    {"echo 'A to C' | check --explain a c; echo $?",
     "Unreadable at line 1, column 3: expected \"->\", found \"to\".\n"
     "If the moves are in another wording, try --guess.\n1\n"},
    {"solve --notation move 3a 3c | check --guess --explain 3a 3c",
     "guessed --find last --move '{disk} from {from} to {to}' --pegs 'A B C'\n"
     "Solved in 7 moves, the fewest possible. The judged moves start at line 1.\n"},
    {"solve --move \"'{from}' \\\\\\\\to '{to}'\" --pegs \"it's b c\" 3a 3c >\"$OUT\"; "
     "eval \"check $(check --guess --pegs \"it's b c\" 3a 3c \"$OUT\" 2>&1 >/dev/null | cut -c9-) "
     "3a 3c\" <\"$OUT\" | cut -d, -f1",
     "{\"verdict\": \"shortest\"\n"},
    {"echo 'a -> c' | check --guess --explain a c; echo $?",
     "Unreadable at line 1, column 1: the wording of the moves could not be guessed; give their "
     "pegs, or their move.\n1\n"},
    {"echo x | check --guess --notation arrow --pegs 'L M R' a c 2>&1 >/dev/null; echo $?",
     "line 1, column 1: the wording of the moves could not be guessed; give their move\n1\n"},
    {"solve 18a 18c | check --guess 18a 18c 2>/dev/null | cut -d, -f1,2",
     "{\"verdict\": \"shortest\", \"moves\": 262143\n"},
    {CLASS "check a c good 'b\"a\nd' 2>/dev/null | cut -d, -f1,2",
     "{\"file\": \"good\", \"verdict\": \"shortest\"\n{\"file\": \"b\\\"a\\u000ad\", \"verdict\": "
     "\"illegal\"\n"},
    {CLASS "check --explain a c b*d good | cut -c-20; check a c b*d good >/dev/null 2>&1; echo $?",
     "b\"a?d: Against the r\ngood: Solved in 1 mo\n1\n"},
    {CLASS "for name in 'Jos\xC3\xA9' 'Jos\xE9' 'Jos\xF4\x90\x80\x80'; do cp good $name; "
           "check a c $name good; done | grep -ao 'Jos[^,]*'",
     "Jos\xC3\xA9\"\nJos\\u00e9\"\nJos\\u00f4\\u0090\\u0080\\u0080\"\n"},
    {CLASS "check a c lost b*d good >/dev/null 2>&1; echo $?", "2\n"}, /* the worst counts */
    {CLASS "check --explain a c lost good; echo $?",
     "error: lost could not be opened: No such file or directory\ngood: Solved in 1 move, the "
     "fewest possible.\n2\n"},
    {VALIDATE("between <in"), "42\n"},
    {VALIDATE("printf '0\\n" TIED "3\\r\\n\\n'"), "42\n"},
    {VALIDATE("printf '0\\n" TIED "3\\n0'"),
     "43\ncase 2: Text is left over after the last case.\n"},
    {VALIDATE("printf '0\\v\\n\\f" TIED "3\\n\\302\\240\\n\\f'"), "42\n"},
    {VALIDATE("echo 0") " | cut -d: -f1", "43\ncase 2\n"},
    {VALIDATE("printf 'ring 1:a->b ring 1:b->a 2'") " | cut -d, -f1",
     "43\ncase 1: Solved in 2 moves\n"},
    {"(yes '2 1 2 2 1' | head -n 9000; echo 12 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2) "
     ">\"$OUT\"; between <\"$OUT\" | validator \"$OUT\" - .; echo $?",
     "42\n"},
    {"check a c >/dev/null; echo $?", "1\n"},
    {"printf 'undo\\nA B\\nb a\\nwhat now\\nundo\\nab\\nb,c\\n' | play --rules cyclic a c | grep "
     "-E 'undo\\.|Ref|Not|Sol'",
     "> There is no move to undo.\n> Refused: the rules forbid moves in that direction.\n"
     "> Not understood: type two pegs (a c), undo, hint or quit.\nSolved in 2 moves (shortest "
     "2)\n"},
    {"printf 'quit\\na c\\n' | play a c | tail -n 1", "Stopped after 0 moves.\n"},
    {"play --scramble 100 8 | grep remain", "100 moves remain.\n"},
    {"play --rules 4 --scramble 30 8 | grep remain", "30 moves remain.\n"},
    {"echo hint | play --rules 4 63ba 63bd | grep Hint", "> Hint: a d\n"},
    {"play --rules 5 14a 14e | grep hints",
     "With more than 13 disks under these rules, hints may run out.\n"},
    {"play --rules linear 40a 40c | grep -e hints -e Stopped", "Stopped after 0 moves.\n"},
    {"echo 'a->c' | check --sh --ex a c", "Solved in 1 move, the fewest possible.\n"},
    {"echo a c | play a c | tail -n 1", "Solved in 1 move (shortest 1)\n"},
    {"echo 'a->c' | check --no-distances a c | cut -d, -f1,4",
     "{\"verdict\": \"solved\", \"shortest\": null\n"},
    {"solve 7a 7c | tr -d '>-' | play 7a 7c | tail -n 1", "Solved in 127 moves (shortest 127)\n"},
    {FIRST_NOTICE("solve --rules ab,bc,cd,da 20a 20d"), "Searching for a shortest plan\n"},
    {FIRST_NOTICE("check --rules ab,bc,cd,da 20a 20d"), "Searching for the distances\n"},
    {FIRST_NOTICE("play --rules ab,bc,cd,da 20a 20d"), "Thinking\n"},
    {FIRST_NOTICE("play --rules ab,bc,cd,da --scramble 1000000 30"),
     "Searching for a start at that distance\n"},
    {"animate 10a 10c | grep -c 'transform:'", "1033\n"}, /* a line for each move and each disk */
};

START_TEST(examples_print_exactly_this)
{
    int status;
    char *output = run(successes[_i][0], &status);
    ck_assert_msg(status == 0 && strcmp(output, successes[_i][1]) == 0, "%s\nexit %d: %.1000s",
                  successes[_i][0], status, output);
    free(output);
}
END_TEST

/* A command that must print one line and exit with 2, and a part of that line. */
static const char *const refusals[][2] = {
    {"stack", "found nothing"},
    {"echo -1 | stack", "found \"-1\""},
    {"echo 3.5 | stack", "found \"3.5\""},
    {"echo 65 | stack", "from 0 to 64"},
    {"echo 4294967298 | stack", "from 0 to 64"},
    {"echo 18446744073709551618 | stack", "from 0 to 64"},
    {"echo 2 3 | stack", "expected the end of the line"},
    {"printf '0\\n3\\n' | stack", "expected the end of the input"},
    {"printf '3\\0\\n\\0' | stack", "NUL"},
    {"printf '\\033[1m' | stack", "\"?[1m\""},
    {"head -c 9000 /dev/zero | tr '\\0' 1 | stack", "at most 1024 bytes"},
    {"stack </", "could not be read"},
    {"echo 64 | stack >/dev/full", "No space left"},
    {"echo 1 | stack >&-", "could not be written"},
    {"echo 2 a b | recursive", "three labels"},
    {"echo 2 a b a | recursive", "\"a\" twice"},
    {"echo 2 a b c d | recursive", "found \"d\""},
    {"echo 64 a b c | recursive >/dev/full", "No space left"},
    {"between", "found nothing"},
    {"echo 2 0 1 1 1 | between", "disk 1 of the start, found \"0\""},
    {"echo 2 1 1 1 4 | between", "disk 2 of the goal, found \"4\""},
    {"echo 2 11 1 1 1 | between", "found \"11\""},
    {"echo 2 1 1 3 | between", "found nothing"},
    {"echo 2 1 1 3 3 3 | between", "expected the end of the line"},
    {"echo 1 1 3 | between >/dev/full", "No space left"},
    {"solve a", "two operands"},
    {"solve --what a c", "what"},
    {"solve '' ''", "found nothing"},
    {"solve 3a 4c", "as many disks"},
    {"solve a d", "GOAL, line 1, column 1"},
    {"solve --first -1 a c", "--first"},
    {"solve --count 18446744073709551616 a c", "--count"},
    {"solve --notation prose a c", "\"prose\""},
    {"solve --rules 27 a c", "3 to 26 pegs"},
    {"solve --rules ab,ba,bc a c", "reach each other"},
    {"solve --rules linear 41a 41c", "2^64"},
    {"solve --rules 4 ab28c ba28d", "too large to search"},
    {"solve 64a 64c >/dev/full", "No space left"},
    {"check a c no-such-file", "no-such-file could not be opened"},
    {"check --guess --move '{from} {to}' a c", "no notation"},
    {"solve --move '{disk:x y} {to}' 3a 3c", "a name for each disk"},
    {"check --move '{disk:x y} {to}' 3a 3c", "a name for each disk"},
    {"check --s a c", "ambiguous"},
    {"check --find first a c", "last or all"},
    {"check --move '{form} {to}' a c", "{form}"},
    {"solve --move '{to}{skip}' a c", "{skip}"},
    {"solve --pegs 'L R' a c", "pegs"},
    {"solve --after '\\q' a c", "escapes"},
    {"validator a b", "FEEDBACK_DIR"},
    {"validator no-such-file - .", "no-such-file could not be opened"},
    {"echo 1 1 2 >\"$OUT\"; validator \"$OUT\" - no-such-dir", "could not be written"},
    {"check a c /", "could not be read"},
    {"check a c >/dev/full", "No space left"},
    {"play --scramble 8 3", "no state was found"},
    {"check --shortest --no-distances a c", "needs the distances"},
    {"play a c >/dev/full", "No space left"},
    {"animate 11a 11c", "at most 1023 moves"},
    {"animate a c >/dev/full", "No space left"},
};

START_TEST(examples_refuse_in_one_line)
{
    if (strstr(refusals[_i][0], "/dev/full") && access("/dev/full", W_OK) != 0)
        return; /* macOS has none */
    int status;
    char *output = run(refusals[_i][0], &status);
    ck_assert_msg(status == 2 && strstr(output, refusals[_i][1]) &&
                      strchr(output, '\n') == output + strlen(output) - 1,
                  "%s\nexit %d: %.1000s", refusals[_i][0], status, output);
    free(output);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, examples_print_exactly_this, successes);
    add_table_test(tests, examples_refuse_in_one_line, refusals);
}
