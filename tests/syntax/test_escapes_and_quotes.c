/* A terminal's escapes, and quotes that read alike, in text that is read exactly. */
#include "reports.h"

#include <stdio.h>

static const char *const escapes[] = {"\x1B[0m",  "\x1B[38;5;208m",  "\x1B[?25l",      "\x1B[3~",
                                      "\x1B[2 q", "\x1B[m\x0F",      "\x1B(B\x1B[m",   "\0337",
                                      "\x1B=",    "\x1B]0;a -> c\a", "\x1B]8;;x\x1B\\"};

START_TEST(an_escape_ends_where_a_terminal_ends_it)
{
    static const char *const places[] = {"%sa -> b\na -> c\nb -> c", "a -> b%s\na -> c\nb -> c",
                                         "a -> b\n%s\na -> c\nb -> c", ARROWS "%s",
                                         "#1: a -> b\n%s#2: a -> c\n#3: b -> c"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        char answer[100];
        snprintf(answer, sizeof answer, places[i], escapes[_i]);
        assert_report(hanoi_notation_named("arrow"), 0, answer, "shortest 3");
        assert_report(hanoi_notation_named("arrow"), ALL, answer, "shortest 3");
        assert_report(hanoi_notation_named("arrow"), HANOI_READ_STRICT, answer, "syntax");
    }
}
END_TEST

#define RED "\x1B[31mA\x1B[m"
#define GREEN "\x1B[32mB\x1B[m"
#define BLUE "\x1B[34mC\x1B[m"

static const struct {
    const char *fields[5]; /* of the notation */
    unsigned flags;
    const char *text, *report;
} texts[] = {
    /* A malformed escape swallows nothing, and one before a move leaves its column. */
    {{"{from} {to}\n", "a b c"}, 0, "a b\n\x1B]0;\na c", "syntax 1 from 0, 2:2"},
    {{"{from} {to}\n", "a b c"}, 0, "a b\x1B[\na c", "unfinished 2"},
    {{"{from} {to}\n", "a b c"}, ALL, "So \x1B[1mc a", "empty-peg 0 from 1, 1:8"},
    {{"{from} {to}\n", "a b c"}, ALL | HANOI_READ_STRICT, "So \x1B[1ma b", "unfinished 1"},
    {{"{from} {to}\n", "0 1 2", "", "", "0 0\n"}, 0, "0 1\n0 0\n\x1B[m", "unfinished 1"},

    /* What the notation spells is no emphasis. */
    {{"{from} {to}\n", RED " " GREEN " " BLUE},
     0,
     "#1: " RED " " GREEN "\n#2: " RED " " BLUE,
     "unfinished 2"},
    {{"{from} {to}\n", RED " " GREEN " " BLUE},
     0,
     "#1: " RED " " GREEN "\n1. " RED " " GREEN,
     "unfinished 1"},
    {{"{from} {to}\n", RED " " GREEN " " BLUE}, LAST, "So " RED " " GREEN " ok", "unfinished 1"},
    {{"{from} {to}\n", "**A** **B** **C**"}, 0, "#1: **A** **B**", "unfinished 1"},

    /* Quotes */
    {{"{from}{to}", "a b c", "<", "'", "\""}, 0, "<ab'ac'bc\"", "shortest 3"},
    {{"{from}{to}", "a b c", "<", "'", "\""}, 0, "<ab'ac'bc'", "truncated 3"},
    {{"{from}{to}", "a b c", "<", "',", "\""}, 0, "<ab\",ac\",bc\"", "shortest 3"},
    {{"{from}{to}", "a b c", "<", "'", "\""}, ALL, "ab\"ac\"bc", "shortest 3"},
    {{"\"{from}{to} {skip}\"", "a b c", "", ","},
     0,
     "\"ab don't\",\"ac 'x'\",'bc ok'",
     "shortest 3"},
};

START_TEST(what_the_notation_spells_comes_first)
{
    const char *const *field = texts[_i].fields;
    hanoi_notation notation = {field[0], field[1], field[2], field[3], field[4]};
    assert_report(&notation, texts[_i].flags, texts[_i].text, texts[_i].report);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, an_escape_ends_where_a_terminal_ends_it, escapes);
    add_table_test(tests, what_the_notation_spells_comes_first, texts);
}
