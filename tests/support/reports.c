#include "reports.h"

#include <stdio.h>

typedef struct report {
    char text[600];
} report;

/* On two disks from a to c. Fed `first` bytes, and then `chunk` at a time. */
static report report_on(const hanoi_notation *notation, unsigned flags, const char *source,
                        size_t first, size_t chunk)
{
    static const char *const outcomes[] = {"", "shortest", "solved", "unfinished", "", ""};
    hanoi_state init = hanoi_tower(2, HANOI_A);
    hanoi_state goal = hanoi_tower(2, HANOI_C);
    hanoi_checker *checker;
    hanoi_verdict v;
    expect(hanoi_checker_new(&init, &goal, notation, flags, &checker) == HANOI_OK, "no checker");
    hanoi_checker_feed(checker, source, first);
    for (size_t at = first, size = strlen(source); at < size; at += chunk)
        hanoi_checker_feed(checker, source + at, size - at < chunk ? size - at : chunk);
    expect(hanoi_checker_finish(checker, &v) == HANOI_OK, "no verdict");
    hanoi_checker_free(checker);
    report made;
    snprintf(made.text, sizeof made.text, "%s %d %s %d, %d:%d %s",
             v.fault ? hanoi_status_name(v.fault) : outcomes[v.outcome], (int)v.moves,
             flags & ONE ? "used" : "from", (int)(flags & ONE ? v.bytes_used : v.found),
             (int)v.error.line, (int)v.error.column, v.error.cause);
    return made;
}

void assert_report(const hanoi_notation *notation, unsigned flags, const char *source,
                   const char *expected)
{
    size_t size = strlen(source);
    report whole = report_on(notation, flags, source, size, 1);
    ck_assert_msg(strncmp(whole.text, expected, strlen(expected)) == 0, "%.300s\ngave %s", source,
                  whole.text);
    for (size_t cut = 0; cut < size; cut += size < 2000 ? 1 : size / 7) {
        report pieces = report_on(notation, flags, source, cut, cut ? size : 1);
        expect(strcmp(pieces.text, whole.text) == 0, "%.300s\ncut at %zu gave %s", source, cut,
               pieces.text);
    }
}
