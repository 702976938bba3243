/* Which runs are the answer, by properties of random replies. */
#include "support.h"

#include <stdio.h>

enum { MOST_MOVES = 200 };

typedef struct attempt {
    hanoi_move moves[MOST_MOVES];
    size_t count;
} attempt;

static const struct {
    const char *notation, *rules;
    unsigned disks;
} kinds[] = {{"sentence", "3", 4}, {"arrow", "3", 4}, {"arrow", "cyclic", 3}, {"move", "4", 4}};

static const char *const remarks[] = {"Now the big one.\n",      "A: [3, 2]  B: []  C: [1]\n",
                                      "\n## Next phase\n\n",     "(that frees the base)\n",
                                      "---\nSo far, so good:\n", "# a comment\n"};

typedef struct trial {
    const hanoi_notation *notation;
    hanoi_state init, goal;
    uint64_t seed;
} trial;

static trial trial_of(int kind, const hanoi_rules *rules, uint64_t seed)
{
    trial made = {.notation = hanoi_notation_named(kinds[kind].notation), .seed = seed};
    made.init = some_state(rules, kinds[kind].disks, &made.seed);
    do
        made.goal = some_state(rules, kinds[kind].disks, &made.seed);
    while (hanoi_state_equal(&made.init, &made.goal));
    return made;
}

/* It ends on first reaching the goal, and one move in `detours` is any legal one. */
static attempt some_solution(trial *job, uint64_t detours)
{
    attempt made = {.count = 0};
    for (hanoi_state state = job->init; !hanoi_state_equal(&state, &job->goal);) {
        hanoi_move legal[6];
        size_t choices = hanoi_state_legal_moves(&state, legal, 6);
        hanoi_move move = legal[next_random(&job->seed) % choices];
        if (made.count > 60 || next_random(&job->seed) % detours > 0)
            hanoi_hint(&state, &job->goal, &move);
        hanoi_state_apply(&state, move);
        made.moves[made.count++] = move;
    }
    return made;
}

/* Before one move in `pauses` comes a remark; with 0, before none. */
static void write_out(trial *job, const attempt *moves, uint64_t pauses, text *reply)
{
    hanoi_notation bare = {.move = job->notation->move, .pegs = job->notation->pegs};
    for (size_t i = 0; i < moves->count; i++) {
        if (pauses && next_random(&job->seed) % pauses == 0)
            append(reply, remarks[next_random(&job->seed) % COUNT_OF(remarks)], 1);
        hanoi_writer *writer;
        expect(hanoi_writer_new(&bare, append_text, reply, &writer) == HANOI_OK, "no writer");
        hanoi_writer_put(writer, moves->moves[i]);
        hanoi_writer_finish(writer);
        hanoi_writer_free(writer);
    }
}

static hanoi_verdict judge(const trial *job, const text *reply)
{
    hanoi_verdict verdict;
    expect(hanoi_check_text(&job->init, &job->goal, job->notation, HANOI_READ_FIND_LAST,
                            reply->bytes, reply->size, &verdict) == HANOI_OK,
           "no verdict");
    return verdict;
}

static bool passes(const hanoi_verdict *verdict)
{
    return verdict->outcome <= HANOI_OUTCOME_SOLVED;
}

START_TEST(prose_between_moves_never_changes_a_pass)
{
    const hanoi_rules *rules = rules_of(kinds[_i].rules);
    for (uint64_t seed = 1; seed <= 150; seed++) {
        trial job = trial_of(_i, rules, seed);
        attempt answer = some_solution(&job, seed % 2 ? 6 : UINT64_MAX);
        text reply = {0};
        write_out(&job, &answer, seed % 3 + 1, &reply);
        hanoi_verdict v = judge(&job, &reply);
        /* A last run that solves the puzzle by itself is the whole answer. */
        expect(passes(&v) && v.passed_over + v.moves == answer.count, "%s", reply.bytes);
        expect(seed % 2 || (v.outcome == HANOI_OUTCOME_SHORTEST && v.passed_over == 0), "%s",
               reply.bytes);
        free(reply.bytes);
    }
}
END_TEST

/* An answer that is right, cut short, or has a move turned round. */
static attempt some_attempt(trial *job)
{
    attempt made = some_solution(job, UINT64_MAX);
    uint64_t flaw = next_random(&job->seed) % 3;
    size_t at = next_random(&job->seed) % made.count;
    hanoi_move move = made.moves[at];
    if (flaw == 1)
        made.count = at + 1;
    else if (flaw == 2)
        made.moves[at] = (hanoi_move){move.disk, move.to, move.from};
    return made;
}

/* Nothing can be joined across these, so any draft will do before them. */
static const char *const partings[] = {"</think>\n", "<answer>\n"};

START_TEST(a_draft_and_then_an_answer_is_the_answer_alone)
{
    const hanoi_rules *rules = rules_of(kinds[_i].rules);
    for (uint64_t seed = 1; seed <= 300; seed++) {
        trial job = trial_of(_i, rules, seed);
        attempt answer = some_attempt(&job);
        text alone = {0};
        write_out(&job, &answer, seed % 2 * 2, &alone);
        hanoi_verdict expected = judge(&job, &alone);

        /* Mere prose will do after a finished draft, or before one right run. */
        size_t parting = next_random(&job.seed) % 3;
        bool is_any = parting < 2 || (passes(&expected) && seed % 2 == 0);
        attempt draft = is_any ? some_attempt(&job) : some_solution(&job, UINT64_MAX);
        text reply = {0};
        write_out(&job, &draft, seed / 2 % 3, &reply);
        append(&reply, parting < 2 ? partings[parting] : "\nOnce more.\n\nHere:\n\n", 1);
        append(&reply, alone.bytes, 1);
        hanoi_verdict v = judge(&job, &reply);
        expect(v.outcome == expected.outcome && v.fault == expected.fault &&
                   v.moves == expected.moves && v.first_wasted == expected.first_wasted &&
                   v.passed_over == expected.passed_over + (parting == 0 ? 0 : draft.count),
               "%s to %s:\n%s", letters_of(&job.init).text, letters_of(&job.goal).text,
               reply.bytes);
        free(alone.bytes);
        free(reply.bytes);
    }
}
END_TEST

/* A tower of four disks, in runs of so many moves, with one move turned round. */
START_TEST(a_fault_among_pauses_is_the_real_one)
{
    trial job = {hanoi_notation_named("sentence"), state_of("4a", NULL), state_of("4c", NULL), 1};
    for (size_t wrong = 3; wrong < 15; wrong++) {
        attempt answer = some_solution(&job, UINT64_MAX);
        hanoi_move move = answer.moves[wrong];
        answer.moves[wrong] = (hanoi_move){move.disk, move.to, move.from};
        text reply = {0};
        for (size_t i = 0; i < answer.count; i++) {
            append(&reply, "Next:\n", i % (size_t)_i == 0);
            write_out(&job, &(attempt){{answer.moves[i]}, 1}, 0, &reply);
        }
        hanoi_verdict v = judge(&job, &reply);
        expect(v.outcome == HANOI_OUTCOME_ILLEGAL && v.moves == wrong && v.passed_over == 0, "%s",
               reply.bytes);
        free(reply.bytes);
    }
}
END_TEST

/* Three disks from a to c, with "|" for a gap of a new height and "=" for one that repeats; then
 * the moves that are passed over, and the legal ones of the reading that is blamed. */
static const struct {
    const char *runs;
    uint64_t passed_over, moves;
} blames[] = {
    {"ac ab cb ac bc bc | ac ab", 6, 2},                  /* it begins well */
    {"ac = ab = cb = ca = ac = ab", 0, 3},                /* as well, but is only more pieces */
    {"ac | ab | cb | ca | ac ab ba ba", 4, 3},            /* and now it is one long run */
    {"ac | ca | ca | ac | ab | cb | ba | ba | ba", 3, 4}, /* it gets further */
    {"ac ab cb ca | bc ba", 0, 3},                        /* a few moves that begin badly */
    {"ac ab | cb ca | bc ba", 0, 3},                      /* the last of three phases */
    {"ac ab | cb ca | bc ba bc ba", 4, 0},                /* as long as all before it */
    {"ac ab cb ca | bc", 0, 3},                           /* a move is quoted */
    {"ac ab cb ca | bc ba | bc", 0, 3},
    {"ac ac | ac ab", 2, 2},
    {"ac | ab | ab | ac ab", 3, 2},
    {"ac = ab = ab = ac ab", 0, 2},
    {"ac = ca = ca = ac = ab = cb = ba = ba = ba", 0, 2},
    {"ac = ab = cb = ca | bc = ba = bc = ba", 0, 3},
    {"ac = ab = cb = ac = ba = bc = ac = ca", 0, 8}, /* a move after the goal */
    {"ac = ac = ab = a -", 0, 1},
    {"ac ab cb ca | a -", 0, 3},         /* the last text is cut off */
    {"ac ab cb ac ba bc ac | bc", 7, 0}, /* a finished draft is never the answer */
    {"ac ab ba | ac ab cb ac ba bc ac | bc", 10, 0},
};

START_TEST(a_wrong_reply_is_blamed_on_its_last_try)
{
    static const hanoi_notation pairs = {.move = "{from} -> {to}\n", .pegs = "a b c"};
    trial job = {&pairs, state_of("3a", NULL), state_of("3c", NULL), 1};
    text reply = {0};
    for (const char *c = blames[_i].runs; *c; c++) {
        append(&reply, "\n", *c == '|' || *c == '=');
        append_text(c, 1, &reply);
        append(&reply, "\n", *c == '|' || *c == '=');
        append(&reply, "Hm\n", *c == '|' ? (int)(c - blames[_i].runs) : 0);
        append(&reply, "->", *c >= 'a' && *c <= 'c' && c[1] >= 'a' && c[1] <= 'c');
    }
    hanoi_verdict v = judge(&job, &reply);
    ck_assert_uint_eq(v.passed_over, blames[_i].passed_over);
    ck_assert_uint_eq(v.moves, blames[_i].moves);
    free(reply.bytes);
}
END_TEST

/* Each of 25 disks has a peg of its own, and peg z is free. A run takes two of them round through z
 * so that they change places, and is legal from any such state. So every reading stays alive, in
 * a state of its own, and soon there are more than the checker has room for. */
static void exchange_disks(unsigned a, text *reply, hanoi_state *state)
{
    char moves[40];
    snprintf(moves, sizeof moves, "%c->z %c->%c z->%c\nNext:\n", 'a' + a, 'b' + a, 'a' + a,
             'b' + a);
    append(reply, moves, 1);
    hanoi_state_move(state, a, 25, NULL);
    hanoi_state_move(state, a + 1, a, NULL);
    assert_ok(hanoi_state_move(state, 25, a + 1, NULL));
}

static uint64_t moves_that_pass(const hanoi_state *init, const hanoi_state *goal, text *reply)
{
    hanoi_verdict v;
    assert_ok(hanoi_check_text(init, goal, hanoi_notation_named("arrow"),
                               HANOI_READ_FIND_LAST | HANOI_CHECK_NO_DISTANCES, reply->bytes,
                               reply->size, &v));
    free(reply->bytes);
    return passes(&v) ? v.moves : 0;
}

START_TEST(the_first_of_many_readings_survives)
{
    hanoi_state init = state_of("abcdefghijklmnopqrstuvwxy", rules_of("26"));
    hanoi_state goal = init;
    text reply = {0};
    for (unsigned run = 0; run < 100; run++)
        exchange_disks(run % 24, &reply, &goal);
    ck_assert_uint_eq(moves_that_pass(&init, &goal, &reply), 300);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, prose_between_moves_never_changes_a_pass, kinds);
    add_table_test(tests, a_draft_and_then_an_answer_is_the_answer_alone, kinds);
    tcase_add_loop_test(tests, a_fault_among_pauses_is_the_real_one, 1, 4);
    add_table_test(tests, a_wrong_reply_is_blamed_on_its_last_try, blames);
    tcase_add_test(tests, the_first_of_many_readings_survives);
}
