/* Statuses, rules, states and single moves. */
#include "support.h"

#include <stdio.h>

START_TEST(statuses_have_frozen_numbers_and_names)
{
    text all = {0};
    for (int status = -1; status < HANOI_USER_FIRST; status++) {
        char entry[40];
        const char *name = hanoi_status_name((hanoi_status)status);
        if (strcmp(name, "unknown") != 0 && *hanoi_status_message((hanoi_status)status))
            append_text(entry, (size_t)snprintf(entry, sizeof entry, "%d %s, ", status, name),
                        &all);
    }
    ck_assert_str_eq(all.bytes,
                     "0 ok, 1 stop, 2 argument, 3 memory, 4 io, 5 overflow, 6 limit, 7 unplayable, "
                     "8 notation, 9 not-found, 20 no-such-peg, 21 no-such-disk, 22 empty-peg, "
                     "23 wrong-peg, 24 buried, 25 same-peg, 26 forbidden, 27 onto-smaller, "
                     "40 syntax, 41 elided, 42 truncated, 43 wrong-count, 44 wrong-step, ");
    ck_assert_str_eq(hanoi_status_name(HANOI_USER_FIRST), "user");
    ck_assert_str_eq(hanoi_status_name(HANOI_USER_LAST), "user");
    free(all.bytes);
}
END_TEST

START_TEST(the_library_has_the_version_of_its_headers_and_package)
{
    char version[40];
    snprintf(version, sizeof version, "%d.%d.%d", HANOI_VERSION_MAJOR, HANOI_VERSION_MINOR,
             HANOI_VERSION_PATCH);
    ck_assert_str_eq(hanoi_version(), version);
    ck_assert_str_eq(PACKAGE_VERSION, version);
}
END_TEST

/* Most of these moves have several faults, of which the first counts. */
static const struct {
    const char *rules, *state;
    hanoi_move move;
    hanoi_status fault;
} refusals[] = {
    {"3", "aab", {0, 3, 0}, HANOI_ERR_NO_SUCH_PEG},
    {"3", "aab", {9, 2, 3}, HANOI_ERR_NO_SUCH_PEG},
    {"3", "aab", {0, 2, 2}, HANOI_ERR_NO_SUCH_DISK},
    {"3", "aab", {4, 2, 2}, HANOI_ERR_NO_SUCH_DISK},
    {"3", "aab", {257, 0, 2}, HANOI_ERR_NO_SUCH_DISK},
    {"3", "aab", {2, 2, 2}, HANOI_ERR_EMPTY_PEG},
    {"3", "aab", {2, 1, 1}, HANOI_ERR_WRONG_PEG},
    {"3", "aab", {2, 0, 0}, HANOI_ERR_BURIED},
    {"cyclic", "aab", {1, 0, 0}, HANOI_ERR_SAME_PEG},
    {"cyclic", "aab", {3, 1, 0}, HANOI_ERR_FORBIDDEN},
    {"3", "aab", {3, 1, 0}, HANOI_ERR_ONTO_SMALLER},
};

START_TEST(a_refused_move_says_why_and_changes_nothing)
{
    hanoi_state before = state_of(refusals[_i].state, rules_of(refusals[_i].rules));
    hanoi_state state = before;
    assert_status(hanoi_state_apply(&state, refusals[_i].move), refusals[_i].fault);
    ck_assert(hanoi_state_equal(&state, &before));
}
END_TEST

START_TEST(a_game_moves_the_top_disk)
{
    hanoi_state state = state_of("baab", NULL);
    hanoi_move move;
    assert_ok(hanoi_state_move(&state, HANOI_A, HANOI_C, &move));
    ck_assert(same_move(move, (hanoi_move){2, HANOI_A, HANOI_C}));
    assert_status(hanoi_state_move(&state, HANOI_A, HANOI_B, &move), HANOI_ERR_ONTO_SMALLER);
    assert_status(hanoi_state_move(&state, 256, HANOI_B, &move), HANOI_ERR_NO_SUCH_PEG);
    ck_assert_uint_eq(move.disk, 2);
    for (unsigned peg = 0; peg < 4; peg++)
        ck_assert_uint_eq(hanoi_state_top(&state, peg), ((unsigned[]){3, 1, 2, 0})[peg]);
}
END_TEST

START_TEST(the_legal_moves_are_those_that_apply)
{
    const hanoi_rules *rules = rules_of("ab,bc,cd,da,ac,ca");
    for (size_t number = 0; number < state_count(rules, 4); number++) {
        hanoi_state state = state_numbered(rules, 4, number);
        hanoi_move listed[6];
        size_t count = hanoi_state_legal_moves(&state, listed, 6);
        size_t found = 0;
        for (uint8_t i = 0; i < 64; i++) {
            hanoi_state copy = state;
            hanoi_move move = {(uint16_t)(i / 16 + 1), i / 4 % 4, i % 4};
            if (hanoi_state_apply(&copy, move) == HANOI_OK)
                expect(found < count && same_move(listed[found++], move), "%s lacks a move",
                       letters_of(&state).text);
        }
        hanoi_move only;
        expect(found == count && hanoi_state_legal_moves(&state, NULL, 6) == count &&
                   hanoi_state_legal_moves(&state, &only, 1) == count,
               "%s has %zu moves", letters_of(&state).text, found);
    }
}
END_TEST

START_TEST(equality_is_by_content)
{
    hanoi_state plain = {.disks = 2, .peg = {0, 1, 99}};
    hanoi_state others[] = {state_of("ab", rules_of("ab,ba,ac,ca,bc,cb")),
                            state_of("ab", rules_of("4")), state_of("ab", rules_of("linear")),
                            state_of("aba", NULL), state_of("bb", NULL)};
    for (int i = 0; i < COUNT_OF(others); i++)
        ck_assert_int_eq(hanoi_state_equal(&plain, &others[i]), i == 0);
}
END_TEST

static const struct {
    const char *text;
    hanoi_status status;
    const char *arcs;
} rule_texts[] = {
    {"classic", HANOI_OK, "abacbabccacb"},
    {"\xEF\xBB\xBF Cyclic\r\n", HANOI_OK, "abbcca"},
    {"linear", HANOI_OK, "abbabccb"},
    {"4\n", HANOI_OK, "abacadbabcbdcacbcddadbdc"},
    {"AB, bc ,cd,\xC2\xA0"
     "da,ab",
     HANOI_OK, "abbccdda"},
    {"2", HANOI_ERR_UNPLAYABLE, NULL},
    {"ab,ba", HANOI_ERR_UNPLAYABLE, NULL},
    {"ab,ba,bc", HANOI_ERR_UNPLAYABLE, NULL},
    {"ab,bd,da", HANOI_ERR_UNPLAYABLE, NULL},
    {"27", HANOI_ERR_LIMIT, NULL},
    {"18446744073709551620", HANOI_ERR_LIMIT, NULL},
    {"", HANOI_ERR_SYNTAX, NULL},
    {"4x", HANOI_ERR_SYNTAX, NULL},
    {"a1", HANOI_ERR_SYNTAX, NULL},
    {"classical", HANOI_ERR_SYNTAX, NULL},
    {"ab,bc,ca,", HANOI_ERR_SYNTAX, NULL},
    {"ab,bc,ca,aa", HANOI_ERR_SYNTAX, NULL},
};

START_TEST(rules_are_read_from_text)
{
    hanoi_rules *rules;
    assert_status(hanoi_rules_parse(rule_texts[_i].text, &rules), rule_texts[_i].status);
    text arcs = {0};
    for (unsigned from = 0; rules && from <= HANOI_MAX_PEGS; from++)
        for (unsigned to = 0; to <= HANOI_MAX_PEGS; to++)
            if (hanoi_rules_allows(rules, from, to))
                append_text((char[]){(char)('a' + from), (char)('a' + to)}, 2, &arcs);
    ck_assert_pstr_eq(arcs.bytes, rule_texts[_i].arcs);
    free(arcs.bytes);
    hanoi_rules_free(rules);
}
END_TEST

START_TEST(three_pegs_have_18_playable_rule_sets)
{
    ck_assert_ptr_nonnull(three_peg_rules(THREE_PEG_RULE_SETS - 1));
    ck_assert_ptr_null(three_peg_rules(THREE_PEG_RULE_SETS));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, statuses_have_frozen_numbers_and_names);
    tcase_add_test(tests, the_library_has_the_version_of_its_headers_and_package);
    add_table_test(tests, a_refused_move_says_why_and_changes_nothing, refusals);
    tcase_add_test(tests, a_game_moves_the_top_disk);
    tcase_add_test(tests, the_legal_moves_are_those_that_apply);
    tcase_add_test(tests, equality_is_by_content);
    add_table_test(tests, rules_are_read_from_text, rule_texts);
    tcase_add_test(tests, three_pegs_have_18_playable_rule_sets);
}
