#include "input.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static FILE *opened; /* NULL for stdin */

static FILE *input(void)
{
    return opened ? opened : stdin;
}

char *without_controls(char *text)
{
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = '?';
    return text;
}

static void say_list(const char *lead, const char *format, va_list arguments)
{
    char message[8 * sizeof(word)];
    vsnprintf(message, sizeof message, format, arguments);
    fprintf(stderr, "%s%s\n", lead, without_controls(message));
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_list("", format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_list("error: ", format, arguments);
    va_end(arguments);
    exit(2);
}

void refuse(const char *expected, const char *found)
{
    if (*found)
        fail("expected %s, found \"%s\"", expected, found);
    fail("expected %s, found nothing", expected);
}

void fail_with(hanoi_status status)
{
    if (status == HANOI_ERR_IO)
        fail("%s: %s", hanoi_status_message(status), strerror(errno));
    fail("%s", hanoi_status_message(status));
}

void flush_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout))
        fail_with(HANOI_ERR_IO);
}

void read_from(const char *path)
{
    opened = fopen(path, "rb");
    if (!opened)
        fail("%s could not be opened: %s", path, strerror(errno));
}

/* The size of the separator that a text ends with, or 0. The long ones come from web pages. */
static size_t separator_at_end(const char *text, size_t size)
{
    static const char *const separators[] = {
        " ",        "\t",           "\v",           "\f",          ",", BYTE_ORDER_MARK,
        "\xC2\xA0", "\xE2\x80\x87", "\xE2\x80\xAF", "\xE3\x80\x80"};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++) {
        size_t length = strlen(separators[i]);
        if (size >= length && memcmp(text + size - length, separators[i], length) == 0)
            return length;
    }
    return 0;
}

bool read_word_on_line(word *next)
{
    size_t size = 0;
    for (int c; (c = getc(input())) != EOF;) {
        if (c == '\n' || c == '\r') {
            ungetc(c, input());
            break;
        }
        if (c == '\0')
            fail("expected UTF-8 text, found a NUL byte (is it UTF-16?)");
        if (size == sizeof next->text)
            break;
        next->text[size++] = (char)c;
        size_t separator = separator_at_end(next->text, size);
        size -= separator;
        if (separator > 0 && size > 0)
            break;
    }
    if (ferror(input()))
        fail("the input could not be read: %s", strerror(errno));
    if (size == sizeof next->text)
        fail("expected a word of at most %zu bytes, found a longer one", size - 1);
    next->text[size] = '\0';
    return size > 0;
}

bool read_word(word *next)
{
    while (!read_word_on_line(next))
        if (getc(input()) == EOF)
            return false;
    return true;
}

void expect_end_of_line(void)
{
    word extra;
    if (read_word_on_line(&extra))
        refuse("the end of the line", extra.text);
}

void expect_end_of_input(void)
{
    word extra;
    if (!isatty(STDIN_FILENO) && read_word(&extra))
        refuse("the end of the input", extra.text);
}

uint64_t to_number(const char *text, const char *what, uint64_t most)
{
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (*text && !text[strspn(text, "0123456789")] && errno == 0 && number <= most)
        return number;
    char expected[128];
    snprintf(expected, sizeof expected, "%s, from 0 to %" PRIu64, what, most);
    refuse(expected, text);
}

unsigned read_disks(void)
{
    word count;
    read_word(&count);
    return to_disks(count.text);
}

const char *read_labels(void)
{
    word label[3];
    for (int peg = 0; peg < 3; peg++) {
        if (!read_word(&label[peg]))
            fail("expected three labels for the pegs, found %d", peg);
        for (int other = 0; other < peg; other++)
            if (strcmp(label[peg].text, label[other].text) == 0)
                fail("expected three different labels, found \"%s\" twice", label[peg].text);
    }
    static char pegs[sizeof label];
    snprintf(pegs, sizeof pegs, "%s %s %s", label[0].text, label[1].text, label[2].text);
    return pegs;
}

static hanoi_state read_state(unsigned disks, const char *name)
{
    static const char pegs[] = "123abcABC";
    hanoi_state state = hanoi_tower(disks, HANOI_A);
    for (unsigned i = 0; i < disks; i++) {
        word peg;
        const char *found = read_word(&peg) && !peg.text[1] ? strchr(pegs, peg.text[0]) : NULL;
        if (!found) {
            char expected[80];
            snprintf(expected, sizeof expected, "peg 1, 2 or 3 for disk %u of the %s", i + 1, name);
            refuse(expected, peg.text);
        }
        state.peg[i] = (uint8_t)((found - pegs) % 3);
    }
    return state;
}

bool read_case(hanoi_state *init, hanoi_state *goal)
{
    static bool had_case;
    word count;
    if (!read_word(&count) && had_case)
        return false;
    had_case = true;
    *init = read_state(to_disks(count.text), "start");
    *goal = read_state(init->disks, "goal");
    expect_end_of_line();
    return init->disks > 0;
}
