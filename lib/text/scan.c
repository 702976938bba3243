#include "text/scan.h"

bool hanoi_take_wide_space(scanner *scan)
{
    return take(scan, "\xC2\xA0") ||     /* no-break */
           take(scan, "\xE2\x80\x87") || /* figure, which does not break either */
           take(scan, "\xE2\x80\xAF") || /* narrow no-break */
           take(scan, "\xE3\x80\x80");   /* ideographic */
}

size_t hanoi_take_word(scanner *scan)
{
    const char *start = scan->at;
    for (scanner probe = *scan; scan->at < scan->end && !take_spaces(&probe, true); probe = *scan)
        scan->at++;
    return (size_t)(scan->at - start);
}
