/* The stack algorithm, the recursion and plans, against each other and against a formula. */
#include "support.h"

/* Move k, from 0, in closed form: disk d makes every 2^d-th move, always round the same way. */
static hanoi_move move_by_formula(unsigned disks, unsigned from, unsigned to, uint64_t k)
{
    unsigned disk = 1;
    for (; k % 2; k /= 2)
        disk++;
    unsigned turn = (3 + to - from) * ((disks - disk) % 2 + 1) % 3;
    unsigned source = (from + (unsigned)(k / 2 % 3) * turn) % 3;
    return (hanoi_move){(uint16_t)disk, (uint8_t)source, (uint8_t)((source + turn) % 3)};
}

typedef struct race {
    unsigned disks, from, to;
    hanoi_iter stacks, plan;
    uint64_t moves, stop_at;
} race;

static hanoi_status compare(hanoi_move move, void *user)
{
    race *r = user;
    hanoi_move a;
    hanoi_move b;
    expect(hanoi_iter_next(&r->stacks, &a) && hanoi_iter_next(&r->plan, &b) && same_move(move, a) &&
               same_move(move, b) &&
               same_move(move, move_by_formula(r->disks, r->from, r->to, r->moves)),
           "%u disks from %u to %u differ at move %d", r->disks, r->from, r->to, (int)r->moves);
    return ++r->moves == r->stop_at ? HANOI_USER_FIRST : HANOI_OK;
}

static hanoi_status run(race *r)
{
    hanoi_state init = hanoi_tower(r->disks, r->from);
    hanoi_state goal = hanoi_tower(r->disks, r->to);
    hanoi_plan *plan = hanoi_plan_between(&init, &goal);
    assert_ok(hanoi_iter_init(&r->stacks, r->disks, r->from, r->to));
    assert_ok(hanoi_iter_init_plan(&r->plan, plan, 0));
    hanoi_status status = hanoi_enumerate(r->disks, r->from, r->to, compare, r);
    hanoi_move move;
    for (int again = 0; status == HANOI_OK && again < 2; again++)
        ck_assert(!hanoi_iter_next(&r->stacks, &move) && !hanoi_iter_next(&r->plan, &move));
    hanoi_plan_free(plan);
    return status;
}

START_TEST(the_three_algorithms_agree)
{
    for (unsigned disks = 0; disks <= HANOI_MAX_DISKS; disks++) {
        race r = {
            .disks = disks, .from = (unsigned)_i / 3, .to = (unsigned)_i % 3, .stop_at = 20000};
        bool ends = disks < 15 || r.from == r.to;
        assert_status(run(&r), ends ? HANOI_OK : HANOI_USER_FIRST);
        ck_assert_uint_eq(r.moves, r.from == r.to ? 0
                                   : ends         ? (UINT64_C(1) << disks) - 1
                                                  : r.stop_at);
    }
}
END_TEST

START_TEST(the_recursion_stops_at_any_move)
{
    for (uint64_t stop_at = 1; stop_at <= 255; stop_at++) {
        race r = {.disks = 8, .to = HANOI_C, .stop_at = stop_at};
        assert_status(run(&r), HANOI_USER_FIRST);
        ck_assert_uint_eq(r.moves, stop_at);
    }
}
END_TEST

START_TEST(a_copied_iterator_goes_on_by_itself)
{
    hanoi_iter iter;
    hanoi_move move;
    assert_ok(hanoi_iter_init(&iter, 10, HANOI_A, HANOI_B));
    for (int i = 0; i < 300; i++)
        hanoi_iter_next(&iter, &move);
    hanoi_iter copy = iter;
    memset(&iter, 0xFF, hanoi_iter_size());
    ck_assert(hanoi_iter_refill(&copy)); /* which loses nothing while moves are left */
    uint64_t k = 300;
    while (hanoi_iter_next(&copy, &move) &&
           same_move(move, move_by_formula(10, HANOI_A, HANOI_B, k)))
        k++;
    ck_assert_uint_eq(k, 1023);
}
END_TEST

static const uint64_t starts[] = {
    0, 12345678901234567, UINT64_MAX / 2 - 1500, UINT64_MAX - 3000, UINT64_MAX - 1, UINT64_MAX};

START_TEST(any_range_of_64_disks_is_right)
{
    hanoi_plan *plan = plan_of("64a", "64c", NULL);
    ck_assert_uint_eq(hanoi_plan_length(plan), UINT64_MAX);
    uint64_t first = starts[_i];
    hanoi_move moves[3000];
    size_t count = hanoi_plan_read(plan, first, moves, 3000);
    ck_assert_uint_eq(count, UINT64_MAX - first < 3000 ? UINT64_MAX - first : 3000);

    hanoi_iter iter;
    hanoi_move move;
    hanoi_state state;
    hanoi_state jumped;
    assert_ok(hanoi_iter_init_plan(&iter, plan, first));
    assert_ok(hanoi_plan_state_at(plan, first, &state));
    for (size_t i = 0; i < count; i++)
        expect(same_move(moves[i], move_by_formula(64, HANOI_A, HANOI_C, first + i)) &&
                   hanoi_iter_next(&iter, &move) && same_move(move, moves[i]) &&
                   hanoi_state_apply(&state, move) == HANOI_OK &&
                   hanoi_plan_state_at(plan, first + i + 1, &jumped) == HANOI_OK &&
                   hanoi_state_equal(&state, &jumped),
               "move %zu of the range is wrong", i);
    hanoi_state goal = hanoi_tower(64, HANOI_C);
    ck_assert_int_eq(hanoi_state_equal(&state, &goal), first + count == UINT64_MAX);
    ck_assert_int_eq(hanoi_iter_next(&iter, &move), first + count != UINT64_MAX);
    hanoi_plan_free(plan);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_three_algorithms_agree, 0, 9);
    tcase_add_test(tests, the_recursion_stops_at_any_move);
    tcase_add_test(tests, a_copied_iterator_goes_on_by_itself);
    add_table_test(tests, any_range_of_64_disks_is_right, starts);
}
