/* Text built up in a caller's buffer, in the manner of snprintf. */
#ifndef TEXT_PRINT_H
#define TEXT_PRINT_H

#include <stddef.h>
#include <stdint.h>

typedef struct printer {
    char *buffer;
    size_t size;
    int length; /* of all that was printed, whether or not it fitted */
} printer;

#if defined(__GNUC__) && !defined(_WIN32)
__attribute__((format(printf, 2, 3)))
#endif
void hanoi_print(printer *out, const char *format, ...);

/* As hanoi_print() with "%.*s", but many times faster. */
void hanoi_print_bytes(printer *out, const char *bytes, size_t size);

enum { MOST_DIGITS = 20 };

typedef struct decimal {
    char text[MOST_DIGITS + 1];
} decimal;

/* The printf of a small C library has no 64-bit numbers. */
decimal hanoi_decimal(uint64_t number);

#endif
