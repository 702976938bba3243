/* Writing rules as text, and reading that back. */
#include "support.h"

static const char *const spellings[][2] = {{"3", "classic"},
                                           {"cb,ca,bc,ba,ac,ab", "classic"},
                                           {"CA, AB, BC", "cyclic"},
                                           {"ac,cb,ba", "ac,ba,cb"},
                                           {"ba,ab,cb,bc", "linear"},
                                           {"ab,ba,ac,ca", "ab,ac,ba,ca"},
                                           {"26", "26"},
                                           {"ab,ac,ad,ba,bc,bd,ca,cb,cd,da,db,dc", "4"},
                                           {"da,cd,bc,ab,ab", "ab,bc,cd,da"}};

START_TEST(rules_have_one_text_and_a_name_if_they_can)
{
    char written[HANOI_RULES_TEXT_SIZE];
    int length = hanoi_rules_format(rules_of(spellings[_i][0]), written, sizeof written);
    ck_assert_str_eq(written, spellings[_i][1]);
    ck_assert_int_eq(length, (int)strlen(written));
}
END_TEST

static bool are_same(const hanoi_rules *a, const hanoi_rules *b)
{
    bool same = hanoi_rules_pegs(a) == hanoi_rules_pegs(b);
    for (unsigned i = 0; i < HANOI_MAX_PEGS * HANOI_MAX_PEGS; i++)
        same &= hanoi_rules_allows(a, i / HANOI_MAX_PEGS, i % HANOI_MAX_PEGS) ==
                hanoi_rules_allows(b, i / HANOI_MAX_PEGS, i % HANOI_MAX_PEGS);
    return same;
}

/* With a rarity of 650, a single arc is missing now and then, which makes the longest text. */
START_TEST(any_rules_read_back)
{
    uint64_t seed = 33;
    int longest = 0;
    for (unsigned round = 0; round < 2400; round++) {
        unsigned pegs = 3 + round % 24;
        uint64_t rarity = round / 24 % 2 ? 3 : 650;
        hanoi_arc arcs[HANOI_MAX_PEGS * HANOI_MAX_PEGS];
        size_t count = 0;
        for (unsigned i = 0; i < pegs * pegs; i++)
            if (i / pegs != i % pegs && next_random(&seed) % rarity != 0)
                arcs[count++] = (hanoi_arc){(uint8_t)(i / pegs), (uint8_t)(i % pegs)};
        hanoi_rules *rules;
        if (hanoi_rules_new(pegs, arcs, count, &rules) != HANOI_OK)
            continue;
        char written[HANOI_RULES_TEXT_SIZE];
        int length = hanoi_rules_format(rules, written, sizeof written);
        longest = length > longest ? length : longest;
        hanoi_rules *back;
        expect(hanoi_rules_parse(written, &back) == HANOI_OK && are_same(rules, back), "%s",
               written);
        hanoi_rules_free(back);
        hanoi_rules_free(rules);
    }
    ck_assert_int_eq(longest, 649 * 3 - 1);
}
END_TEST

START_TEST(the_buffer_is_treated_as_by_snprintf)
{
    char buffer[] = "########";
    ck_assert_int_eq(hanoi_rules_format(NULL, NULL, 0), 7);
    ck_assert_int_eq(hanoi_rules_format(NULL, NULL, 1), -1);
    ck_assert_int_eq(hanoi_rules_format(NULL, buffer, 0), 7);
    ck_assert_str_eq(buffer, "########");
    ck_assert_int_eq(hanoi_rules_format(rules_of("ac,cb,ba"), buffer, 5), 8);
    ck_assert_mem_eq(buffer, "ac,b\0###", sizeof buffer);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, rules_have_one_text_and_a_name_if_they_can, spellings);
    tcase_add_test(tests, any_rules_read_back);
    tcase_add_test(tests, the_buffer_is_treated_as_by_snprintf);
}
