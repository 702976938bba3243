/* What a goal carries from one question to the next must never change an answer. */
#include "support.h"

typedef enum question_kind { DISTANCE, HINTS, PLAN, RANDOM_START, KINDS } question_kind;

typedef struct question {
    question_kind kind;
    hanoi_state state;
    uint64_t distance; /* for a random start, and its seed too */
} question;

typedef struct answer {
    hanoi_status status;
    uint64_t digest;  /* of what does not depend on earlier questions */
    uint64_t ordered; /* of the hints in their order, which may */
} answer;

static uint64_t code_of(hanoi_move move)
{
    uint64_t seed = (uint64_t)move.disk << 16 | (uint64_t)move.from << 8 | move.to;
    return next_random(&seed);
}

static answer digest_plan(hanoi_status status, hanoi_plan *plan)
{
    answer got = {status, 0, 0};
    hanoi_move move;
    for (uint64_t i = 0; plan && hanoi_plan_read(plan, i, &move, 1); i++)
        got.digest = got.digest * 31 + code_of(move);
    hanoi_plan_free(plan);
    return got;
}

static answer ask(hanoi_goal *goal, const question *asked)
{
    answer got = {HANOI_OK, 0, 0};
    hanoi_move hints[MOST_HINTS];
    size_t count = 0;
    hanoi_plan *plan;
    hanoi_state start = {0};
    switch (asked->kind) {
    case DISTANCE:
        got.status = hanoi_goal_distance(goal, &asked->state, &got.digest);
        break;
    case HINTS:
        got.status = hanoi_goal_hints(goal, &asked->state, hints, MOST_HINTS, &count);
        for (size_t i = 0; i < count; i++) {
            got.digest += code_of(hints[i]);
            got.ordered = got.ordered * 31 + code_of(hints[i]);
        }
        break;
    case PLAN:
        got.status = hanoi_goal_plan(goal, &asked->state, &plan);
        return digest_plan(got.status, plan);
    default:
        got.status = hanoi_goal_random_start(goal, asked->distance, asked->distance, &start);
        got.digest = number_of(&start);
    }
    return got;
}

/* From the calls that need no goal, where there is one. */
static answer ask_afresh(const hanoi_state *end, const question *asked)
{
    answer got = {HANOI_OK, 0, 0};
    if (asked->kind == PLAN) {
        hanoi_plan *plan;
        got.status = hanoi_plan_new(&asked->state, end, &plan);
        return digest_plan(got.status, plan);
    }
    if (asked->kind == RANDOM_START) {
        hanoi_state start = {0};
        got.status = hanoi_random_start(end, asked->distance, asked->distance, &start);
        got.digest = number_of(&start);
        return got;
    }
    hanoi_goal *goal = goal_of(end);
    got = ask(goal, asked);
    hanoi_goal_free(goal);
    return got;
}

typedef struct pace {
    int calls, period; /* it stops at each call that the period divides; with 0, at none */
    hanoi_status stop;
    uint64_t bytes;
} pace;

static hanoi_status keep_pace(uint64_t depth, uint64_t bytes, void *user)
{
    (void)depth;
    pace *seen = user;
    seen->bytes = bytes > seen->bytes ? bytes : seen->bytes;
    seen->calls++;
    return seen->period > 0 && seen->calls % seen->period == 0 ? seen->stop : HANOI_OK;
}

/* Each takes several callbacks, and between them they are stopped in every part of every search. */
static const struct {
    const char *rules, *goal;
    question_kind kind;
    const char *state;
    uint64_t distance;
} long_questions[] = {
    {"4", "15d", DISTANCE, "ccdbbccbaddddac", 0},
    {"ab,bc,cd,da", "12d", DISTANCE, "12a", 0},
    {"ab,ba,bc,cb,cd,dc", "ab10d", HINTS, "cdb9a", 0},
    {"5", "c9e", HINTS, "b9a", 0},
    {"26", "ccbbaac", DISTANCE, "cccbaab", 0},
    {"26", "ccbaac", HINTS, "cccbab", 0},
    {"26", "64z", HINTS, "64a", 0}, /* no search, but slow all the same */
    {"4", "c11d", PLAN, "b11a", 0},
    {"4", "c12d", PLAN, "b12a", 0}, /* too far for the trial by halves */
    {"4", "5c11bc", PLAN, "5d11ba", 0},
    {"4", "cadbbdacdabca", RANDOM_START, "", 70},
    {"5", "abcdeab", RANDOM_START, "", 24},
};

START_TEST(a_stopped_question_goes_on_where_it_was)
{
    hanoi_state end = state_of(long_questions[_i].goal, rules_of(long_questions[_i].rules));
    question asked = {long_questions[_i].kind, state_of(long_questions[_i].state, end.rules),
                      long_questions[_i].distance};
    pace whole = {0};
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal_set_progress(goal, keep_pace, &whole);
    answer expected = ask(goal, &asked);
    hanoi_goal_free(goal);
    ck_assert_int_gt(whole.calls, 1);

    /* The library gives these statuses a meaning of its own, but must not take a stop for that. */
    const hanoi_status stops[] = {HANOI_STOP, HANOI_ERR_NOT_FOUND, HANOI_ERR_LIMIT};
    for (int period = 1; period <= 3; period++) {
        pace sliced = {.period = period, .stop = stops[period - 1]};
        goal = goal_of(&end);
        hanoi_goal_set_progress(goal, keep_pace, &sliced);
        answer got;
        int calls;
        do {
            calls = sliced.calls;
            hanoi_goal_set_memory(goal, UINT64_C(2) << 30); /* the same cap drops nothing */
            got = ask(goal, &asked);
            ck_assert_int_le(sliced.calls, whole.calls + whole.calls / 4 + 1);
        } while (sliced.calls == calls + period);
        assert_status(got.status, expected.status);
        ck_assert(got.digest == expected.digest && got.ordered == expected.ordered);
        hanoi_goal_free(goal);
    }
}
END_TEST

START_TEST(the_other_hints_can_be_stopped_as_the_first_can)
{
    hanoi_state end = state_of("64z", rules_of("26"));
    hanoi_state state = state_of("64a", end.rules);
    const size_t rooms[] = {1, MOST_HINTS};
    pace seen[2] = {{0}, {0}};
    for (size_t i = 0; i < 2; i++) {
        hanoi_goal *goal = goal_of(&end);
        hanoi_move hints[MOST_HINTS];
        size_t count;
        hanoi_goal_set_progress(goal, keep_pace, &seen[i]);
        assert_ok(hanoi_goal_hints(goal, &state, hints, rooms[i], &count));
        hanoi_goal_free(goal);
    }
    ck_assert_int_gt(seen[1].calls, seen[0].calls);
}
END_TEST

/* Returns the frames that the hints take, with another question in between if there is one. */
static int frames_for_hints(const hanoi_state *end, const question *asked, const hanoi_state *other,
                            size_t room, answer *got)
{
    pace each = {.period = 1, .stop = HANOI_STOP};
    hanoi_goal *goal = goal_of(end);
    hanoi_goal_set_progress(goal, keep_pace, &each);
    int frames = 1;
    for (; (*got = ask(goal, asked)).status == HANOI_STOP && frames < 500; frames++) {
        hanoi_move hints[MOST_HINTS];
        size_t count;
        if (other)
            assert_ok(hanoi_goal_hints(goal, other, hints, room, &count));
    }
    assert_status(ask(goal, asked).status, HANOI_STOP); /* hints that are finished are not kept */
    hanoi_goal_free(goal);
    return frames;
}

static const struct {
    const char *state;
    size_t room;
} easy_hints[] = {{"11e", 1}, {"11a", 1}, {"a10e", MOST_HINTS}};

START_TEST(hints_that_need_no_search_leave_stopped_ones_alone)
{
    hanoi_state end = state_of("11e", rules_of("5"));
    question asked = {HINTS, state_of("abcdeabcdab", end.rules), 0};
    hanoi_state other = state_of(easy_hints[_i].state, end.rules);
    answer alone;
    answer got;
    int frames = frames_for_hints(&end, &asked, NULL, 0, &alone);
    ck_assert(frames > 2 && frames < 500);
    ck_assert_int_eq(frames_for_hints(&end, &asked, &other, easy_hints[_i].room, &got), frames);
    ck_assert(got.status == HANOI_OK && got.ordered == alone.ordered);
}
END_TEST

START_TEST(stopped_hints_may_go_on_with_less_room)
{
    hanoi_state end = state_of("2z", rules_of("26"));
    hanoi_state state = state_of("2a", end.rules);
    end.disks = state.disks = HANOI_MAX_DISKS; /* which make each move slow enough to stop at */
    memset(end.peg + 2, 25, HANOI_MAX_DISKS - 2);
    memset(state.peg + 2, 25, HANOI_MAX_DISKS - 2);
    size_t count = 0;
    for (int frames = 1; count <= 1; frames++) {
        hanoi_goal *goal = goal_of(&end);
        hanoi_goal_set_progress(goal, keep_pace, &(pace){.period = 1, .stop = HANOI_STOP});
        hanoi_move hints[MOST_HINTS];
        for (int frame = 0; frame < frames && count <= 1; frame++)
            hanoi_goal_hints(goal, &state, hints, MOST_HINTS, &count);
        hanoi_goal_set_progress(goal, NULL, NULL);
        hanoi_move one[MOST_HINTS] = {{0}};
        size_t ones;
        assert_ok(hanoi_goal_hints(goal, &state, one, 1, &ones));
        ck_assert(ones == 1 && one[0].disk == 1 && one[1].disk == 0);
        hanoi_goal_free(goal);
    }
    ck_assert_uint_eq(count, 24);
}
END_TEST

/* The moves that they had weighed were weighed by the plan that has gone. */
START_TEST(a_new_plan_drops_stopped_hints)
{
    hanoi_state end = state_of("64z", rules_of("26"));
    question asked = {HINTS, state_of("64a", end.rules), 0};
    question other = {DISTANCE, state_of("abab60z", end.rules), 0};
    answer got;
    int frames = frames_for_hints(&end, &asked, NULL, 0, &got);
    hanoi_goal *goal = goal_of(&end);
    pace each = {.period = 1, .stop = HANOI_STOP};
    hanoi_goal_set_progress(goal, keep_pace, &each);
    for (int frame = 0; frame < 3; frame++)
        assert_status(ask(goal, &asked).status, HANOI_STOP);
    each.period = 0;
    assert_ok(ask(goal, &other).status);
    each.period = 1;
    while (ask(goal, &asked).status == HANOI_STOP)
        frames--;
    ck_assert_int_eq(frames, 1);
    hanoi_goal_free(goal);
}
END_TEST

static const char *const goals[][2] = {{"4", "cadbbdacdab"},
                                       {"ab,bc,cd,da", "9d"},
                                       {"ab,ba,ac,ca,ad,da", "dabcdcbab"},
                                       {"5", "eabcdea"}};

START_TEST(a_used_goal_answers_as_a_fresh_one)
{
    uint64_t seed = 17;
    hanoi_state end = state_of(goals[_i][1], rules_of(goals[_i][0]));
    hanoi_goal *goal = goal_of(&end);
    int answered = 0;
    question asked = {0};
    for (int round = 0; round < 60; round++) {
        /* Often it is the last question again, or another about its state. */
        uint64_t novelty = round == 0 ? 3 : next_random(&seed) % 4;
        if (novelty > 0) {
            asked.kind = (question_kind)(next_random(&seed) % KINDS);
            asked.distance = 9 + next_random(&seed) % 3 * 10;
        }
        if (novelty > 1) {
            asked.state = some_state(end.rules, end.disks, &seed);
            size_t placed = next_random(&seed) % 2 * (next_random(&seed) % end.disks);
            memcpy(asked.state.peg + end.disks - placed, end.peg + end.disks - placed, placed);
        }
        bool is_capped = next_random(&seed) % 4 == 0;
        hanoi_goal_set_memory(goal,
                              is_capped ? UINT64_C(1000) << next_random(&seed) % 12 : UINT64_MAX);
        pace seen = {.period = (int)(next_random(&seed) % 3), .stop = HANOI_STOP};
        hanoi_goal_set_progress(goal, keep_pace, &seen);

        /* The question has rules of its own, which are gone before the next. */
        hanoi_rules *rules;
        assert_ok(hanoi_rules_parse(goals[_i][0], &rules));
        asked.state.rules = rules;
        answer got = ask(goal, &asked);
        hanoi_rules_free(rules);
        rules_of("26"); /* which is likely to take their memory */
        asked.state.rules = end.rules;
        if (got.status == HANOI_STOP || (got.status == HANOI_ERR_LIMIT && is_capped))
            continue;
        answer expected = ask_afresh(&end, &asked);
        expect_pair(got.status == expected.status && got.digest == expected.digest, &asked.state,
                    &end);
        answered++;
    }
    ck_assert_int_gt(answered, 20);
    hanoi_goal_free(goal);
}
END_TEST

/* The first stop comes while the goal's own wave is still being set up. */
START_TEST(another_question_may_follow_any_stop)
{
    hanoi_state end = state_of("14d", rules_of("ab,bc,cd,da"));
    question first = {DISTANCE, state_of("14a", end.rules), 0};
    question second = {DISTANCE, state_of(_i ? "5a9d" : "abcd4a6d", end.rules), 0};
    uint64_t expected = ask_afresh(&end, &second).digest;
    for (int period = 1; period < 30; period *= 2) {
        hanoi_goal *goal = goal_of(&end);
        pace seen = {.period = period, .stop = HANOI_STOP};
        hanoi_goal_set_progress(goal, keep_pace, &seen);
        assert_status(ask(goal, &first).status, HANOI_STOP);
        seen.period = 0;
        ck_assert_uint_eq(ask(goal, &second).digest, expected);
        hanoi_goal_free(goal);
    }
}
END_TEST

static bool fits_afresh(const hanoi_state *end, const question *asked, uint64_t cap)
{
    hanoi_goal *goal = goal_of(end);
    hanoi_goal_set_memory(goal, cap);
    bool fits = ask(goal, asked).status == HANOI_OK;
    hanoi_goal_free(goal);
    return fits;
}

START_TEST(what_was_kept_causes_no_refusal)
{
    uint64_t seed = 18;
    hanoi_state end = state_of("cadbbdacd", rules_of("4"));
    for (uint64_t cap = 20000; cap < 200000; cap += cap / 4) {
        hanoi_goal *goal = goal_of(&end);
        hanoi_goal_set_memory(goal, cap);
        for (int i = 0; i < 20; i++) {
            question asked = {DISTANCE, some_state(end.rules, end.disks, &seed), 0};
            expect_pair(ask(goal, &asked).status == HANOI_OK || !fits_afresh(&end, &asked, cap),
                        &asked.state, &end);
        }
        hanoi_goal_free(goal);
    }
}
END_TEST

/* A second try under a lower cap could break ties in another way. */
START_TEST(a_cap_gives_the_same_answer_or_none)
{
    uint64_t seed = 19;
    hanoi_state end = state_of("cadbbdacd", rules_of("4"));
    hanoi_goal *goal = goal_of(&end);
    int refused = 0;
    for (uint64_t cap = 10000; cap < 1000000; cap += cap / 16) {
        question asked = {_i ? PLAN : RANDOM_START, some_state(end.rules, end.disks, &seed),
                          25 + cap % 16};
        hanoi_goal_set_memory(goal, cap);
        answer got = ask(goal, &asked);
        refused += got.status == HANOI_ERR_LIMIT;
        expect(got.status == HANOI_ERR_LIMIT || got.digest == ask_afresh(&end, &asked).digest,
               "cap %d", (int)cap);
    }
    ck_assert(refused > 0 && refused < 70);
    hanoi_goal_free(goal);
}
END_TEST

/* Under the lower cap, the trial by halves would end sooner. Past it, the search by gates fits. */
START_TEST(a_far_plan_is_the_same_under_any_cap_that_gives_one)
{
    /* The search by gates would find this plan under the lower cap, but by another way. */
    hanoi_state end = state_of("c10d", rules_of("4"));
    question asked = {PLAN, state_of("b10a", end.rules), 0};
    hanoi_goal *goal = goal_of(&end);
    hanoi_goal_set_memory(goal, 700000);
    assert_status(ask(goal, &asked).status, HANOI_ERR_LIMIT);
    hanoi_goal_set_memory(goal, 4 << 20);
    hanoi_plan *plan;
    uint64_t moves;
    assert_ok(hanoi_goal_plan(goal, &asked.state, &plan));
    assert_ok(hanoi_distance(&asked.state, &end, &moves));
    ck_assert(plan_holds(plan, asked.state, &end) && hanoi_plan_length(plan) == moves);
    ck_assert_uint_eq(digest_plan(HANOI_OK, plan).digest, ask_afresh(&end, &asked).digest);
    hanoi_goal_free(goal);
}
END_TEST

START_TEST(a_random_start_leaves_its_way_behind)
{
    hanoi_state end = state_of("abcdeabcd", rules_of("5"));
    hanoi_goal *goal = goal_of(&end);
    hanoi_state start;
    uint64_t moves;
    assert_ok(hanoi_goal_random_start(goal, 20, 1, &start));
    hanoi_goal_set_memory(goal, 0);
    assert_ok(hanoi_goal_distance(goal, &start, &moves));
    ck_assert_uint_eq(moves, 20);
    hanoi_goal_free(goal);
}
END_TEST

START_TEST(a_plan_outlasts_its_goal_and_the_rules_of_that)
{
    hanoi_rules *rules;
    assert_ok(hanoi_rules_parse("cyclic", &rules));
    hanoi_state end = state_of("9c", rules);
    hanoi_state init = state_of("9a", rules_of("cyclic"));
    hanoi_goal *goal = goal_of(&end);
    hanoi_plan *plan;
    assert_ok(hanoi_goal_plan(goal, &init, &plan));
    hanoi_goal_free(goal);
    hanoi_rules_free(rules);
    rules_of("linear");
    end.rules = init.rules;
    ck_assert(plan_holds(plan, init, &end));
    hanoi_plan_free(plan);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_stopped_question_goes_on_where_it_was, long_questions);
    tcase_add_test(tests, the_other_hints_can_be_stopped_as_the_first_can);
    add_table_test(tests, hints_that_need_no_search_leave_stopped_ones_alone, easy_hints);
    tcase_add_test(tests, stopped_hints_may_go_on_with_less_room);
    tcase_add_test(tests, a_new_plan_drops_stopped_hints);
    tcase_add_test(tests, a_far_plan_is_the_same_under_any_cap_that_gives_one);
    add_table_test(tests, a_used_goal_answers_as_a_fresh_one, goals);
    tcase_add_loop_test(tests, another_question_may_follow_any_stop, 0, 2);
    tcase_add_test(tests, what_was_kept_causes_no_refusal);
    tcase_add_loop_test(tests, a_cap_gives_the_same_answer_or_none, 0, 2);
    tcase_add_test(tests, a_random_start_leaves_its_way_behind);
    tcase_add_test(tests, a_plan_outlasts_its_goal_and_the_rules_of_that);
}
