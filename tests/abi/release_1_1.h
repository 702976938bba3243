/* The headers of release 1.1, joined and without their comments. This file never changes. */
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HANOI_DLL)
#define HANOI_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define HANOI_API __attribute__((visibility("default")))
#else
#define HANOI_API
#endif
#if !defined(HANOI_INLINE) && defined(__GNUC__)
#define HANOI_INLINE static inline __attribute__((unused))
#elif !defined(HANOI_INLINE)
#define HANOI_INLINE static inline
#endif
typedef enum hanoi_status {
    HANOI_OK = 0,
    HANOI_STOP = 1,
    HANOI_ERR_ARGUMENT = 2,
    HANOI_ERR_MEMORY = 3,
    HANOI_ERR_IO = 4,
    HANOI_ERR_OVERFLOW = 5,
    HANOI_ERR_LIMIT = 6,
    HANOI_ERR_UNPLAYABLE = 7,
    HANOI_ERR_NOTATION = 8,
    HANOI_ERR_NOT_FOUND = 9,
    HANOI_ERR_NO_SUCH_PEG = 20,
    HANOI_ERR_NO_SUCH_DISK = 21,
    HANOI_ERR_EMPTY_PEG = 22,
    HANOI_ERR_WRONG_PEG = 23,
    HANOI_ERR_BURIED = 24,
    HANOI_ERR_SAME_PEG = 25,
    HANOI_ERR_FORBIDDEN = 26,
    HANOI_ERR_ONTO_SMALLER = 27,
    HANOI_ERR_SYNTAX = 40,
    HANOI_ERR_ELIDED = 41,
    HANOI_ERR_TRUNCATED = 42,
    HANOI_ERR_WRONG_COUNT = 43,
    HANOI_ERR_WRONG_STEP = 44,
    HANOI_USER_FIRST = 1000,
    HANOI_USER_LAST = INT_MAX
} hanoi_status;
typedef struct hanoi_error {
    uint64_t line;
    uint64_t column;
    char cause[240];
} hanoi_error;
HANOI_API const char *hanoi_status_name(hanoi_status status);
HANOI_API const char *hanoi_status_message(hanoi_status status);
#define HANOI_MAX_PEGS 26
enum { HANOI_A, HANOI_B, HANOI_C };
typedef struct hanoi_rules hanoi_rules;
typedef struct hanoi_arc {
    uint8_t from;
    uint8_t to;
} hanoi_arc;
HANOI_API hanoi_status hanoi_rules_new(unsigned pegs, const hanoi_arc *arcs, size_t count,
                                       hanoi_rules **rules);
HANOI_API hanoi_status hanoi_rules_parse(const char *text, hanoi_rules **rules);
HANOI_API void hanoi_rules_free(hanoi_rules *rules);
HANOI_API unsigned hanoi_rules_pegs(const hanoi_rules *rules);
HANOI_API bool hanoi_rules_allows(const hanoi_rules *rules, unsigned from, unsigned to);
#define HANOI_MAX_DISKS 64
typedef struct hanoi_move {
    uint16_t disk;
    uint8_t from;
    uint8_t to;
} hanoi_move;
typedef struct hanoi_state {
    const hanoi_rules *rules;
    unsigned disks;
    uint8_t peg[HANOI_MAX_DISKS];
} hanoi_state;
typedef hanoi_status hanoi_visit_fn(hanoi_move move, void *user);
HANOI_API hanoi_state hanoi_tower(unsigned disks, unsigned peg);
HANOI_API hanoi_status hanoi_state_apply(hanoi_state *state, hanoi_move move);
HANOI_API hanoi_status hanoi_state_move(hanoi_state *state, unsigned from, unsigned to,
                                        hanoi_move *move);
HANOI_API unsigned hanoi_state_top(const hanoi_state *state, unsigned peg);
HANOI_API size_t hanoi_state_stack(const hanoi_state *state, unsigned peg, unsigned *disks,
                                   size_t count);
HANOI_API hanoi_status hanoi_state_from_stacks(const unsigned *const stacks[],
                                               const size_t heights[], const hanoi_rules *rules,
                                               hanoi_state *state, hanoi_error *error);
HANOI_API size_t hanoi_state_legal_moves(const hanoi_state *state, hanoi_move *moves, size_t count);
HANOI_API bool hanoi_state_equal(const hanoi_state *a, const hanoi_state *b);
typedef struct hanoi_goal hanoi_goal;
typedef hanoi_status hanoi_progress_fn(uint64_t depth, uint64_t bytes, void *user);
HANOI_API hanoi_status hanoi_goal_new(const hanoi_state *state, hanoi_goal **goal);
HANOI_API void hanoi_goal_free(hanoi_goal *goal);
HANOI_API void hanoi_goal_set_memory(hanoi_goal *goal, uint64_t bytes);
HANOI_API void hanoi_goal_set_progress(hanoi_goal *goal, hanoi_progress_fn *progress, void *user);
HANOI_API hanoi_status hanoi_goal_distance(hanoi_goal *goal, const hanoi_state *state,
                                           uint64_t *moves);
HANOI_API hanoi_status hanoi_goal_hints(hanoi_goal *goal, const hanoi_state *state,
                                        hanoi_move *moves, size_t room, size_t *count);
typedef struct hanoi_notation {
    const char *move;
    const char *pegs;
    const char *before;
    const char *between;
    const char *after;
} hanoi_notation;
HANOI_API const hanoi_notation *hanoi_notation_named(const char *name);
enum { HANOI_USE_READ = 0, HANOI_USE_WRITE_PLAN = 1, HANOI_USE_WRITE_MOVES = 2 };
HANOI_API hanoi_status hanoi_notation_check(const hanoi_notation *notation, int use,
                                            const hanoi_rules *rules, hanoi_error *error);
enum {
    HANOI_READ_STRICT = 1,
    HANOI_READ_FIND_LAST = 2,
    HANOI_READ_FIND_ALL = 4,
    HANOI_READ_ONE_ANSWER = 8
};
typedef struct hanoi_reader hanoi_reader;
HANOI_API hanoi_status hanoi_reader_new(const hanoi_notation *notation, unsigned flags,
                                        hanoi_visit_fn *visit, void *user, hanoi_reader **reader);
HANOI_API hanoi_status hanoi_reader_feed(hanoi_reader *reader, const char *bytes, size_t size);
HANOI_API hanoi_status hanoi_reader_finish(hanoi_reader *reader);
HANOI_API const hanoi_error *hanoi_reader_error(const hanoi_reader *reader);
HANOI_API void hanoi_reader_free(hanoi_reader *reader);
#define HANOI_VERDICT_TEXT_SIZE 512
enum { HANOI_CHECK_NO_DISTANCES = 16 };
enum {
    HANOI_OUTCOME_SHORTEST = 1,
    HANOI_OUTCOME_SOLVED = 2,
    HANOI_OUTCOME_UNFINISHED = 3,
    HANOI_OUTCOME_ILLEGAL = 4,
    HANOI_OUTCOME_UNREADABLE = 5
};
typedef struct hanoi_verdict {
    int outcome;
    hanoi_status fault;
    uint64_t moves;
    uint64_t shortest;
    uint64_t remaining;
    uint64_t first_wasted;
    bool has_shortest;
    bool has_remaining;
    bool proven;
    hanoi_state state;
    hanoi_error error;
    uint64_t found;
    uint64_t bytes_used;
    uint64_t reserved[14];
} hanoi_verdict;
HANOI_API hanoi_status hanoi_check_text(const hanoi_state *init, const hanoi_state *goal,
                                        const hanoi_notation *notation, unsigned flags,
                                        const char *bytes, size_t size, hanoi_verdict *verdict);
HANOI_API int hanoi_verdict_format(const hanoi_verdict *verdict, char *buffer, size_t size);
HANOI_API int hanoi_verdict_describe(const hanoi_verdict *verdict, char *buffer, size_t size);
typedef struct hanoi_checker hanoi_checker;
HANOI_API hanoi_status hanoi_checker_new(const hanoi_state *init, const hanoi_state *goal,
                                         const hanoi_notation *notation, unsigned flags,
                                         hanoi_checker **checker);
HANOI_API hanoi_status hanoi_checker_new_moves(const hanoi_state *init, const hanoi_state *goal,
                                               hanoi_checker **checker);
HANOI_API hanoi_status hanoi_checker_new_for_goal(const hanoi_state *init, hanoi_goal *goal,
                                                  const hanoi_notation *notation, unsigned flags,
                                                  hanoi_checker **checker);
HANOI_API hanoi_status hanoi_checker_apply(hanoi_checker *checker, hanoi_move move);
HANOI_API hanoi_status hanoi_checker_move(hanoi_checker *checker, unsigned from, unsigned to);
HANOI_API hanoi_status hanoi_checker_feed(hanoi_checker *checker, const char *bytes, size_t size);
HANOI_API hanoi_status hanoi_checker_finish(hanoi_checker *checker, hanoi_verdict *verdict);
HANOI_API void hanoi_checker_free(hanoi_checker *checker);
HANOI_API hanoi_status hanoi_distance(const hanoi_state *init, const hanoi_state *goal,
                                      uint64_t *moves);
HANOI_API hanoi_status hanoi_hint(const hanoi_state *state, const hanoi_state *goal,
                                  hanoi_move *move);
typedef hanoi_status hanoi_visit_run_fn(const hanoi_move *moves, size_t count, void *user);
HANOI_API hanoi_status hanoi_enumerate_runs(unsigned disks, unsigned from, unsigned to,
                                            hanoi_visit_run_fn *visit, void *user);
struct hanoi_visitor {
    hanoi_visit_fn *visit;
    void *user;
};
static inline hanoi_status hanoi_visit_each(const hanoi_move *moves, size_t count, void *visitor)
{
#ifdef __cplusplus
    struct hanoi_visitor each = *static_cast<struct hanoi_visitor *>(visitor);
#else
    struct hanoi_visitor each = *(struct hanoi_visitor *)visitor;
#endif
    size_t i;
#if defined(__GNUC__) && __GNUC__ >= 8
#pragma GCC unroll 8
#endif
    for (i = 0; i < count; i++) {
        hanoi_status status = each.visit(moves[i], each.user);
        if (status != HANOI_OK)
            return status;
    }
    return HANOI_OK;
}
HANOI_INLINE hanoi_status hanoi_enumerate(unsigned disks, unsigned from, unsigned to,
                                          hanoi_visit_fn *visit, void *user)
{
    struct hanoi_visitor visitor = {visit, user};
    return visit ? hanoi_enumerate_runs(disks, from, to, hanoi_visit_each, &visitor)
                 : HANOI_ERR_ARGUMENT;
}
typedef struct hanoi_plan hanoi_plan;
HANOI_API hanoi_plan *hanoi_plan_between(const hanoi_state *init, const hanoi_state *goal);
HANOI_API hanoi_status hanoi_plan_new(const hanoi_state *init, const hanoi_state *goal,
                                      hanoi_plan **plan);
HANOI_API void hanoi_plan_free(hanoi_plan *plan);
HANOI_API uint64_t hanoi_plan_length(const hanoi_plan *plan);
HANOI_API size_t hanoi_plan_read(const hanoi_plan *plan, uint64_t first, hanoi_move *moves,
                                 size_t count);
HANOI_API hanoi_status hanoi_plan_state_at(const hanoi_plan *plan, uint64_t index,
                                           hanoi_state *state);
#define HANOI_ANY UINT_MAX
HANOI_API hanoi_status hanoi_plan_tally(const hanoi_plan *plan, unsigned disk, unsigned from,
                                        unsigned to, uint64_t *moves);
HANOI_API bool hanoi_plan_is_proven(const hanoi_plan *plan);
typedef struct hanoi_iter {
    uint32_t index;
    uint32_t count;
    hanoi_move buffer[256];
    uint64_t reserved[16];
} hanoi_iter;
HANOI_API hanoi_status hanoi_iter_init(hanoi_iter *iter, unsigned disks, unsigned from,
                                       unsigned to);
HANOI_API hanoi_status hanoi_iter_init_plan(hanoi_iter *iter, const hanoi_plan *plan,
                                            uint64_t first);
HANOI_API bool hanoi_iter_refill(hanoi_iter *iter);
HANOI_INLINE bool hanoi_iter_next(hanoi_iter *iter, hanoi_move *move)
{
    if (!iter || !move || (iter->index == iter->count && !hanoi_iter_refill(iter)))
        return false;
    *move = iter->buffer[iter->index++];
    return true;
}
HANOI_API size_t hanoi_iter_size(void);
HANOI_API hanoi_status hanoi_random_state(const hanoi_rules *rules, unsigned disks, uint64_t seed,
                                          hanoi_state *state);
HANOI_API hanoi_status hanoi_random_start(const hanoi_state *goal, uint64_t distance, uint64_t seed,
                                          hanoi_state *init);
#define HANOI_STATE_TEXT_SIZE 384
enum { HANOI_FORM_LETTERS = 0, HANOI_FORM_STACKS = 1 };
HANOI_API hanoi_status hanoi_state_parse(const char *text, const hanoi_rules *rules,
                                         hanoi_state *state, hanoi_error *error);
HANOI_API int hanoi_state_format(const hanoi_state *state, int form, char *buffer, size_t size);
HANOI_API int hanoi_state_draw(const hanoi_state *state, const char *pegs, char *buffer,
                               size_t size);
#define HANOI_VERSION_MAJOR 1
#define HANOI_VERSION_MINOR 1
#define HANOI_VERSION_PATCH 0
HANOI_API const char *hanoi_version(void);
typedef hanoi_status hanoi_sink_fn(const char *bytes, size_t size, void *user);
HANOI_API hanoi_status hanoi_sink_file(const char *bytes, size_t size, void *file);
HANOI_API hanoi_status hanoi_plan_write(const hanoi_plan *plan, const hanoi_notation *notation,
                                        hanoi_sink_fn *sink, void *user);
HANOI_API hanoi_status hanoi_plan_write_slice(const hanoi_plan *plan, uint64_t first,
                                              uint64_t count, const hanoi_notation *notation,
                                              hanoi_sink_fn *sink, void *user);
HANOI_API int hanoi_plan_format(const hanoi_plan *plan, uint64_t first, uint64_t count,
                                const hanoi_notation *notation, char *buffer, size_t size);
typedef struct hanoi_writer hanoi_writer;
HANOI_API hanoi_status hanoi_writer_new(const hanoi_notation *notation, hanoi_sink_fn *sink,
                                        void *user, hanoi_writer **writer);
HANOI_API hanoi_status hanoi_writer_put(hanoi_writer *writer, hanoi_move move);
HANOI_API hanoi_status hanoi_writer_put_run(hanoi_writer *writer, const hanoi_move *moves,
                                            size_t count);
HANOI_API hanoi_status hanoi_writer_finish(hanoi_writer *writer);
HANOI_API void hanoi_writer_free(hanoi_writer *writer);
