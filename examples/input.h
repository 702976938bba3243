/* What the examples share for reading words, and for giving up. */
#ifndef INPUT_H
#define INPUT_H

#include <hanoi/hanoi.h>

typedef struct word {
    char text[1025]; /* empty where there was none */
} word;

/* Replaces the bytes that could break a line or drive a terminal, and returns the text. */
char *without_controls(char *text);

/* Prints one line on stderr, without such bytes. */
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

/* Says an error, and exits with status 2. */
__attribute__((format(printf, 1, 2), noreturn)) void fail(const char *format, ...);

/* Fails with "expected ..., found ...". */
__attribute__((noreturn)) void refuse(const char *expected, const char *found);

/* Fails with the message of a status. */
__attribute__((noreturn)) void fail_with(hanoi_status status);

static inline void require(hanoi_status status)
{
    if (status != HANOI_OK)
        fail_with(status);
}

/* Fails unless all that was printed could be written. */
void flush_output(void);

/* From now on, words come from this file in place of stdin. */
void read_from(const char *path);

/* The next word: on any line, or on the current one. Both return false if there is none,
 * and neither waits for input past the end of a line that has a word. */
bool read_word(word *next);
bool read_word_on_line(word *next);

/* These two fail if there is a word left. The second does not wait at a terminal. */
void expect_end_of_line(void);
void expect_end_of_input(void);

/* Fails unless the text is a whole number from 0 to `most`. */
uint64_t to_number(const char *text, const char *what, uint64_t most);

static inline unsigned to_disks(const char *text)
{
    return (unsigned)to_number(text, "the number of disks", HANOI_MAX_DISKS);
}

unsigned read_disks(void);

/* Three different labels, as hanoi_notation::pegs has them. */
const char *read_labels(void);

/* A number of disks, and the peg of each at the start and at the goal. Returns false for 0 disks,
 * and at the end of an input that had a case. */
bool read_case(hanoi_state *init, hanoi_state *goal);

#endif
