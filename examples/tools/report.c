#include "report.h"
#include "input.h"

#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void start_reports(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");        /* for is_unicode() */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ); /* or each byte of a guess is a system call */
}

static void print_name(FILE *stream, const char *file)
{
    char name[FILENAME_MAX];
    if (file && snprintf(name, sizeof name, "%s", file) >= 0)
        fprintf(stream, "%s: ", without_controls(name));
}

/* The C library may take code points that Unicode lacks. */
static bool is_unicode(const char *text)
{
    wchar_t wide[FILENAME_MAX];
    size_t size = mbstowcs(wide, text, FILENAME_MAX);
    bool is_valid = size < FILENAME_MAX;
    for (size_t i = 0; is_valid && i < size; i++)
        is_valid = wide[i] <= 0x10FFFF;
    return is_valid;
}

/* JSON is UTF-8, but a file's name need not be. One that is not is written as if it were Latin-1.
 */
static void print_json_string(const char *text)
{
    bool is_utf8 = is_unicode(text);
    putchar('"');
    for (const char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' || ((unsigned char)*c > '~' && !is_utf8))
            printf("\\u%04x", (unsigned char)*c);
        else
            printf(*c == '"' || *c == '\\' ? "\\%c" : "%c", *c);
    putchar('"');
}

void report_as_json(const char *file, const hanoi_verdict *verdict)
{
    char json[HANOI_VERDICT_TEXT_SIZE];
    hanoi_verdict_format(verdict, json, sizeof json);
    putchar('{');
    if (file) {
        printf("\"file\": ");
        print_json_string(file);
        printf(", ");
    }
    puts(json + 1); /* past its own brace */
    flush_output();
    if (verdict->fault == HANOI_OK)
        return;
    print_name(stderr, file);
    fprintf(stderr, "line %" PRIu64 ", column %" PRIu64 ": %s\n", verdict->error.line,
            verdict->error.column, verdict->error.cause);
}

void report_as_sentence(const char *file, const hanoi_verdict *verdict)
{
    char sentence[HANOI_VERDICT_TEXT_SIZE];
    hanoi_verdict_describe(verdict, sentence, sizeof sentence);
    print_name(stdout, file);
    puts(sentence);
    flush_output();
}

/* A quote is escaped for the shell, and a backslash for the option. */
static void print_option(const char *name, const char *value, size_t size)
{
    fprintf(stderr, " --%s '", name);
    for (const char *c = value; c < value + size; c++)
        if (*c == '\'' || *c == '\\')
            fputs(*c == '\'' ? "'\\''" : "\\\\", stderr);
        else
            fputc((unsigned char)*c < ' ' ? ' ' : *c, stderr);
    fputc('\'', stderr);
}

void report_guess(const char *file, const char *find, const hanoi_notation *guess)
{
    print_name(stderr, file);
    fprintf(stderr, "guessed --find %s%s", find, guess->before ? " --notation list" : "");
    print_option("move", guess->move, strcspn(guess->move, "\n")); /* --move adds the line end */
    print_option("pegs", guess->pegs, strlen(guess->pegs));
    fputc('\n', stderr);
}
