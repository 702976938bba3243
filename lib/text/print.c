#include "text/print.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void hanoi_print(printer *out, const char *format, ...)
{
    size_t used = (size_t)out->length;
    size_t room = used < out->size ? out->size - used : 0;
    va_list arguments;
    va_start(arguments, format);
    out->length += vsnprintf(room ? out->buffer + used : NULL, room, format, arguments);
    va_end(arguments);
}

void hanoi_print_bytes(printer *out, const char *bytes, size_t size)
{
    size_t used = (size_t)out->length;
    out->length += (int)size;
    if (used >= out->size)
        return;
    size_t fitting = size < out->size - used ? size : out->size - used - 1;
    memcpy(out->buffer + used, bytes, fitting);
    out->buffer[used + fitting] = '\0';
}

decimal hanoi_decimal(uint64_t number)
{
    decimal digits = {""};
    size_t size = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        size++;
    for (; size > 0; number /= 10)
        digits.text[--size] = (char)('0' + number % 10);
    return digits;
}
