/* The game, in a terminal or through a pipe. */
#include "notice.h"
#include "options.h"

#include <ctype.h>
#include <hanoi/hanoi.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define COMMANDS "two pegs (a c), undo, hint or quit"

static const char help[] =
    "usage: $ [--rules R] INIT GOAL\n"
    "       $ [--rules R] [--seed S] --scramble D DISKS\n"
    "Plays the puzzle. Type " COMMANDS ".\n" STATES_HELP RULES_HELP
    "  --scramble D  start D moves from a tower on peg c\n"
    "  --seed S      the same number gives the same scramble (default: the time)\n";

enum { SCRAMBLE = RULES + 1, SEED, OPTIONS };

static const struct option options[] = {
    WITH_VALUE(RULES, "rules"),
    WITH_VALUE(SCRAMBLE, "scramble"),
    WITH_VALUE(SEED, "seed"),
    HELP_AND_VERSION,
    {0},
};

typedef struct game {
    hanoi_state state, goal;
    hanoi_goal *guide;
    hanoi_move *history;
    size_t moves, room;
} game;

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static void draw(const hanoi_state *state)
{
    size_t size = (size_t)hanoi_state_draw(state, NULL, NULL, 0) + 1;
    char *picture = malloc(size);
    require(picture ? HANOI_OK : HANOI_ERR_MEMORY);
    hanoi_state_draw(state, NULL, picture, size);
    printf("\n%s", picture);
    free(picture);
}

static hanoi_goal *ask(const game *g)
{
    give_notice(
        g->guide,
        "Thinking... The search for a shortest way can take minutes; Ctrl-C ends the game.");
    return g->guide;
}

static void show(game *g)
{
    draw(&g->state);
    uint64_t left;
    hanoi_status status = hanoi_goal_distance(ask(g), &g->state, &left);
    if (status != HANOI_OK)
        printf("The moves that remain are unknown: %s.\n", hanoi_status_message(status));
    else if (left > 0)
        printf("%" PRIu64 " move%s remain%s.\n", left, plural(left), left == 1 ? "s" : "");
}

static void move(game *g, unsigned from, unsigned to)
{
    if (g->moves == g->room) {
        g->room = 2 * g->room + 64;
        hanoi_move *grown = realloc(g->history, g->room * sizeof *grown);
        require(grown ? HANOI_OK : HANOI_ERR_MEMORY);
        g->history = grown;
    }
    hanoi_status status = hanoi_state_move(&g->state, from, to, &g->history[g->moves]);
    if (status != HANOI_OK) {
        printf("Refused: %s.\n", hanoi_status_message(status));
        return;
    }
    g->moves++;
    show(g);
}

static void undo(game *g)
{
    if (g->moves == 0) {
        puts("There is no move to undo.");
        return;
    }
    hanoi_move last = g->history[--g->moves];
    g->state.peg[last.disk - 1] = last.from; /* not a move: the rules may forbid the way back */
    show(g);
}

static void hint(game *g)
{
    hanoi_move next;
    size_t count;
    hanoi_status status = hanoi_goal_hints(ask(g), &g->state, &next, 1, &count);
    if (status == HANOI_OK)
        printf("Hint: %c %c\n", 'a' + next.from, 'a' + next.to);
    else
        printf("No hint: %s.\n", hanoi_status_message(status));
}

/* Reads and carries out one line. Returns false to quit. */
static bool take_turn(game *g)
{
    printf("> ");
    flush_output();
    word typed;
    if (!read_word(&typed))
        return false;
    char line[8] = ""; /* without its spaces; longer than any command */
    size_t size = 0;
    do {
        for (const char *c = typed.text; *c && size + 1 < sizeof line; c++)
            line[size++] = *c;
    } while (read_word_on_line(&typed));

    if (strcasecmp(line, "quit") == 0)
        return false;
    if (strcasecmp(line, "undo") == 0)
        undo(g);
    else if (strcasecmp(line, "hint") == 0)
        hint(g);
    else if (strlen(line) == 2 && isalpha((unsigned char)line[0]) &&
             isalpha((unsigned char)line[1]))
        move(g, (unsigned)tolower(line[0]) - 'a', (unsigned)tolower(line[1]) - 'a');
    else
        puts("Not understood: type " COMMANDS ".");
    return true;
}

static void set_up(int argc, char **argv, game *g)
{
    const char *given[OPTIONS] = {NULL};
    int operands = read_options(argc, argv, options, given, help);
    if (operands != (given[SCRAMBLE] ? 1 : 2) || (given[SEED] && !given[SCRAMBLE]))
        refuse_operands("either INIT GOAL, or [--seed S] --scramble D DISKS", operands);
    const hanoi_rules *rules = to_rules(given[RULES]);
    if (!given[SCRAMBLE]) {
        to_states(argv + optind, rules, &g->state, &g->goal);
        require(hanoi_goal_new(&g->goal, &g->guide));
        return;
    }
    g->goal = hanoi_tower(to_disks(argv[optind]), HANOI_C);
    g->goal.rules = rules;
    uint64_t distance = to_number(given[SCRAMBLE], "--scramble", UINT64_MAX);
    uint64_t seed =
        given[SEED] ? to_number(given[SEED], "--seed", UINT64_MAX) : (uint64_t)time(NULL);
    require(hanoi_goal_new(&g->goal, &g->guide));
    give_notice(g->guide, "Searching for a start at that distance. That can take minutes; a "
                          "smaller --scramble is quicker.");
    require_solved(hanoi_goal_random_start(g->guide, distance, seed, &g->state));
}

int main(int argc, char **argv)
{
    static game g;
    set_up(argc, argv, &g);
    uint64_t shortest;
    require_solved(hanoi_goal_distance(ask(&g), &g.state, &shortest));

    puts("The goal:");
    draw(&g.goal);
    puts("\nType " COMMANDS ".");
    unsigned most = hanoi_rules_max_disks(g.goal.rules);
    if (g.goal.disks > most)
        printf("With more than %u disks under these rules, hints may run out.\n", most);
    show(&g);
    while (!hanoi_state_equal(&g.state, &g.goal) && take_turn(&g))
        continue;
    if (hanoi_state_equal(&g.state, &g.goal))
        printf("Solved in %zu move%s (shortest %" PRIu64 ")\n", g.moves, plural(g.moves), shortest);
    else
        printf("\nStopped after %zu move%s.\n", g.moves, plural(g.moves));
    hanoi_goal_free(g.guide);
    free(g.history);
    flush_output();
    return 0;
}
