#include <hanoi/version.h>

#define QUOTE(text) #text
#define NUMBER(macro) QUOTE(macro)

const char *hanoi_version(void)
{
    return NUMBER(HANOI_VERSION_MAJOR) "." NUMBER(HANOI_VERSION_MINOR) "." NUMBER(
        HANOI_VERSION_PATCH);
}
