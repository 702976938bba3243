/* The public checker. Moves, and text that is read exactly, are one attempt. Where moves are looked
 * for, they go to a chooser, which says in the end which attempt is the answer. */
#include "puzzle/state.h"
#include "read/reader.h"
#include "referee/attempt.h"
#include "reply/choose/chooser.h"
#include "reply/guess/guess.h"

#include <hanoi/checker.h>
#include <stdlib.h>

struct hanoi_checker {
    hanoi_reader *reader; /* NULL if it takes moves */
    unsigned flags;       /* of the reader */
    hanoi_goal *goal;
    estimate shortest;
    bool owns_goal, measures, has_shortest;
    bool has_begun, lacks_guess, finished;
    game_setup setup;
    hanoi_move *batches; /* for the waste trackers of all attempts */
    game_attempt attempt;
    answer_chooser chooser;
    char guess[HANOI_GUESS_TEXT_SIZE];
};

static hanoi_status play_exactly(void *context, const move_batch *batch)
{
    hanoi_checker *checker = context;
    play_batch(&checker->attempt, batch);
    return has_failed(&checker->attempt) ? HANOI_STOP : HANOI_OK;
}

static void spoil_exactly(void *context, hanoi_status fault, const hanoi_error *error)
{
    hanoi_checker *checker = context;
    spoil_attempt(&checker->attempt, fault, error);
}

/* An illegal move may yet prove to be part of a draft, so this never stops the reader. */
static hanoi_status play_in_reply(void *context, const move_batch *batch)
{
    answer_chooser *chooser = context;
    hanoi_chooser_play(chooser, batch);
    return HANOI_OK;
}

static void spoil_in_reply(void *context, hanoi_status fault, const hanoi_error *error)
{
    answer_chooser *chooser = context;
    hanoi_chooser_spoil(chooser, fault, error);
}

static void mark_in_reply(void *context, const text_mark *mark)
{
    answer_chooser *chooser = context;
    hanoi_chooser_mark(chooser, mark);
}

/* On failure, the checker keeps the reader that it had. */
static hanoi_status open_reader(hanoi_checker *checker, const hanoi_notation *notation,
                                unsigned flags)
{
    listener target = {play_exactly, spoil_exactly, checker};
    if (flags & FINDING)
        target = (listener){play_in_reply, spoil_in_reply, &checker->chooser};
    hanoi_reader *reader;
    hanoi_status status =
        hanoi_reader_open(notation, flags, &checker->setup.init, target, mark_in_reply, &reader);
    if (status != HANOI_OK)
        return status;
    hanoi_reader_free(checker->reader);
    checker->reader = reader;
    checker->flags = flags;
    return HANOI_OK;
}

/* A checker of text needs one for each reading too, since a guess may yet have it look for moves.
 * Without memory for the batches, only the first wasted move stays unknown. */
static void prepare_waste_trackers(hanoi_checker *checker)
{
    size_t readings = checker->reader ? STORED_READINGS : 0;
    size_t capacity = hanoi_waste_capacity(checker->goal->state.rules, checker->shortest.moves);
    checker->batches = malloc(capacity * (readings + 1) * sizeof *checker->batches);
    if (!checker->batches)
        return;
    waste_tracker waste = {.goal = checker->goal,
                           .shortest = checker->shortest.moves,
                           .start = checker->setup.init,
                           .moves = checker->batches,
                           .capacity = capacity};
    checker->attempt.referee.waste = waste;
    for (size_t i = 0; i < readings; i++) {
        waste.moves += capacity;
        checker->chooser.readings.store[i].attempt.referee.waste = waste;
    }
}

hanoi_status hanoi_checker_new_for_goal(const hanoi_state *init, hanoi_goal *goal,
                                        const hanoi_notation *notation, unsigned flags,
                                        hanoi_checker **checker)
{
    if (checker)
        *checker = NULL;
    bool measures = !(flags & HANOI_CHECK_NO_DISTANCES);
    flags &= ~(unsigned)HANOI_CHECK_NO_DISTANCES;
    if (!checker || !goal || !hanoi_states_match(init, &goal->state) || (flags && !notation))
        return HANOI_ERR_ARGUMENT;
    hanoi_checker *made = calloc(1, sizeof *made);
    if (!made)
        return HANOI_ERR_MEMORY;
    made->goal = goal;
    made->measures = measures;
    hanoi_setup_init(&made->setup, init, &goal->state);
    restart_attempt(&made->attempt, &made->setup);
    hanoi_readings_init(&made->chooser.readings, &made->setup);
    hanoi_status status = notation ? open_reader(made, notation, flags) : HANOI_OK;
    if (status != HANOI_OK) {
        free(made);
        return status;
    }
    made->has_shortest =
        measures && hanoi_goal_measure(goal, init, false, &made->shortest) == HANOI_OK;
    if (made->has_shortest)
        prepare_waste_trackers(made);
    *checker = made;
    return HANOI_OK;
}

/* With a goal of its own. */
static hanoi_status make(const hanoi_state *init, const hanoi_state *end,
                         const hanoi_notation *notation, unsigned flags, hanoi_checker **checker)
{
    hanoi_goal *goal;
    hanoi_status made = hanoi_goal_new(end, &goal);
    hanoi_status status = hanoi_checker_new_for_goal(init, goal, notation, flags, checker);
    if (status == HANOI_OK)
        (*checker)->owns_goal = true;
    else
        hanoi_goal_free(goal);
    return made == HANOI_OK ? status : made;
}

hanoi_status hanoi_checker_new(const hanoi_state *init, const hanoi_state *goal,
                               const hanoi_notation *notation, unsigned flags,
                               hanoi_checker **checker)
{
    return make(init, notation ? goal : NULL, notation, flags, checker); /* which refuses NULL */
}

hanoi_status hanoi_checker_new_moves(const hanoi_state *init, const hanoi_state *goal,
                                     hanoi_checker **checker)
{
    return make(init, goal, NULL, 0, checker);
}

void hanoi_checker_free(hanoi_checker *checker)
{
    if (!checker)
        return;
    if (checker->owns_goal)
        hanoi_goal_free(checker->goal);
    hanoi_reader_free(checker->reader);
    free(checker->batches);
    free(checker);
}

static hanoi_status play(hanoi_checker *checker, hanoi_move move)
{
    if (!checker || checker->reader || checker->finished)
        return HANOI_ERR_ARGUMENT;
    move.from = move.from == NO_SOURCE ? NO_PEG : move.from; /* here that is a wrong peg too */
    move_batch batch = {.moves = &move, .count = 1};
    return play_exactly(checker, &batch);
}

hanoi_status hanoi_checker_apply(hanoi_checker *checker, hanoi_move move)
{
    move.disk = move.disk ? move.disk : UINT16_MAX; /* here 0 is a wrong disk, not "whichever" */
    return play(checker, move);
}

hanoi_status hanoi_checker_move(hanoi_checker *checker, unsigned from, unsigned to)
{
    return play(checker,
                make_move(0, from < UINT8_MAX ? from : UINT8_MAX, to < UINT8_MAX ? to : UINT8_MAX));
}

hanoi_status hanoi_checker_guess(hanoi_checker *checker, const char *bytes, size_t size,
                                 const char *pegs, hanoi_notation *notation)
{
    if (!checker || !checker->reader || !notation || checker->has_begun || checker->finished)
        return HANOI_ERR_ARGUMENT;
    hanoi_notation guess;
    hanoi_status status =
        hanoi_guess((span){bytes, size}, pegs, &checker->setup.init, checker->guess, &guess);
    unsigned flags = checker->flags & FINDING ? checker->flags & FINDING : HANOI_READ_FIND_LAST;
    if (status == HANOI_OK)
        status = open_reader(checker, &guess, flags);
    if (status == HANOI_OK) {
        *notation = guess;
    } else if (status == HANOI_ERR_SYNTAX) {
        hanoi_error error = {1, 1, ""};
        printer cause = cause_printer(&error);
        hanoi_print(&cause, "%s", checker->guess);
        spoil_attempt(&checker->attempt, status, &error);
        checker->flags = flags;
        checker->lacks_guess = true;
    }
    checker->has_begun = status == HANOI_OK || status == HANOI_ERR_SYNTAX;
    return status;
}

hanoi_status hanoi_checker_feed(hanoi_checker *checker, const char *bytes, size_t size)
{
    if (!checker || checker->finished)
        return HANOI_ERR_ARGUMENT;
    checker->has_begun = true;
    if (checker->lacks_guess)
        return HANOI_STOP;
    hanoi_status status = hanoi_reader_feed(checker->reader, bytes, size);
    return status == HANOI_OK || status == HANOI_ERR_ARGUMENT ? status : HANOI_STOP;
}

/* The attempt to judge. If it was chosen from a reply, this also says where it was found. */
static const game_attempt *end_answer(hanoi_checker *checker, hanoi_verdict *verdict)
{
    verdict->has_passed_over = checker->flags & FINDING;
    if (!checker->reader || checker->lacks_guess)
        return &checker->attempt;
    hanoi_reader_finish(checker->reader); /* which tells its listener of any fault */
    if (!(checker->flags & FINDING))
        return &checker->attempt;
    const reading *answer = hanoi_chooser_answer(&checker->chooser, &verdict->passed_over);
    verdict->found = answer->start.line;
    return &answer->attempt;
}

static void add_fault(const game_attempt *answer, hanoi_verdict *verdict)
{
    if (answer->referee.has_refused) {
        set_place(&verdict->error, (text_place){answer->error.line, answer->error.column, false});
        verdict->fault = hanoi_referee_explain(&answer->referee, &verdict->error);
        verdict->outcome = HANOI_OUTCOME_ILLEGAL;
    } else if (answer->text_fault != HANOI_OK) {
        verdict->error = answer->error;
        verdict->fault = answer->text_fault;
        verdict->outcome = HANOI_OUTCOME_UNREADABLE;
    }
}

/* A distance that cannot be had is left out, whatever the cause. Returns whether the answer is
 * known to be longer than it need be. */
static bool add_distances(hanoi_checker *checker, const waste_tracker *waste, hanoi_verdict *v)
{
    v->has_shortest = checker->has_shortest;
    v->shortest = v->has_shortest ? checker->shortest.moves : 0;
    bool presumes = v->has_shortest && checker->shortest.grade == PRESUMED;
    estimate left;
    hanoi_status status = hanoi_goal_measure(checker->goal, &v->state, presumes, &left);
    v->has_remaining = status == HANOI_OK;
    v->remaining = v->has_remaining ? left.moves : 0;

    /* On three pegs a distance is unknown only because it is too large. */
    bool too_long =
        v->moves > v->shortest ||
        (v->has_remaining ? v->remaining > v->shortest - v->moves : peg_count(v->state.rules) == 3);
    /* If the moves and the rest add up to a proven shortest length, a shorter rest would beat that.
     * So the rest is proven too. */
    v->proven =
        !presumes && (!v->has_remaining || left.grade == PROVEN || (v->has_shortest && !too_long));
    if (v->has_shortest && (too_long || !v->has_remaining) && !was_stopped(checker->goal, status))
        v->first_wasted = hanoi_waste_find(waste, too_long);
    return too_long;
}

hanoi_status hanoi_checker_finish(hanoi_checker *checker, hanoi_verdict *verdict)
{
    if (!checker || !verdict)
        return HANOI_ERR_ARGUMENT;
    checker->finished = true;
    hanoi_verdict v = {.proven = true};
    const game_attempt *answer = end_answer(checker, &v);
    v.moves = answer->referee.moves;
    v.state = hanoi_referee_state(&answer->referee);
    add_fault(answer, &v);
    if (checker->reader && v.fault == HANOI_OK)
        v.bytes_used = hanoi_reader_bytes_used(checker->reader);
    bool too_long = checker->measures && add_distances(checker, &answer->referee.waste, &v);
    if (v.fault == HANOI_OK && hanoi_state_equal(&v.state, &checker->goal->state))
        v.outcome = v.has_shortest && !too_long ? HANOI_OUTCOME_SHORTEST : HANOI_OUTCOME_SOLVED;
    else if (v.fault == HANOI_OK)
        v.outcome = HANOI_OUTCOME_UNFINISHED;
    *verdict = v;
    return HANOI_OK;
}

hanoi_status hanoi_check_text(const hanoi_state *init, const hanoi_state *goal,
                              const hanoi_notation *notation, unsigned flags, const char *bytes,
                              size_t size, hanoi_verdict *verdict)
{
    hanoi_checker *checker;
    hanoi_status status = hanoi_checker_new(init, goal, notation, flags, &checker);
    if (status == HANOI_OK)
        status = hanoi_checker_feed(checker, bytes, size);
    if (status == HANOI_OK || status == HANOI_STOP)
        status = hanoi_checker_finish(checker, verdict);
    hanoi_checker_free(checker);
    return status;
}
