#include "text/print.h"

#include <stdarg.h>
#include <stdio.h>

void hanoi_print(hanoi_page *page, const char *format, ...)
{
    size_t used = (size_t)page->length;
    size_t room = used < page->size ? page->size - used : 0;
    va_list arguments;
    va_start(arguments, format);
    page->length += vsnprintf(room ? page->buffer + used : NULL, room, format, arguments);
    va_end(arguments);
}
