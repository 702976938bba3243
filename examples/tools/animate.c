/* Prints a shortest plan as an animated SVG: one CSS animation for each disk, and no script. */
#include "options.h"

#include <hanoi/hanoi.h>
#include <inttypes.h>
#include <stdio.h>

static const char help[] =
    "usage: $ [--rules R] INIT GOAL\n"
    "Prints a shortest plan of up to 1023 moves as an animated SVG.\n" STATES_HELP RULES_HELP;

static const struct option options[] = {
    WITH_VALUE(RULES, "rules"),
    HELP_AND_VERSION,
    {0},
};

enum {
    MOST_MOVES = 1023, /* some 14 minutes */
    TICK_MS = 200,     /* a move takes four: up, across, down, rest */
    PAUSE_TICKS = 6,   /* at the start and at the goal */
    THICKNESS = 20,
    LIFTED_Y = 6
};

static unsigned disk_width(unsigned disk)
{
    return 24 + 20 * disk;
}

static unsigned peg_spacing(const hanoi_state *state)
{
    return disk_width(state->disks) + 16;
}

static unsigned peg_x(const hanoi_state *state, unsigned peg)
{
    return peg_spacing(state) * peg + peg_spacing(state) / 2;
}

static unsigned floor_y(const hanoi_state *state)
{
    return LIFTED_Y + THICKNESS * (state->disks + 2);
}

static unsigned disk_y(const hanoi_state *state, unsigned disk)
{
    unsigned y = floor_y(state);
    for (unsigned under = disk; under <= state->disks; under++)
        y -= state->peg[under - 1] == state->peg[disk - 1] ? THICKNESS : 0;
    return y;
}

static void print_frame(unsigned tick, unsigned ticks, const hanoi_state *state, unsigned disk,
                        bool lifted)
{
    printf("%.4f%%{transform:translate(%upx,%upx)}", 100.0 * tick / ticks,
           peg_x(state, state->peg[disk - 1]), lifted ? LIFTED_Y : disk_y(state, disk));
}

static void print_keyframes(hanoi_state state, const hanoi_move *moves, unsigned count,
                            unsigned disk, unsigned ticks)
{
    printf("@keyframes disk%u{", disk);
    for (unsigned i = 0, tick = PAUSE_TICKS; i < count; i++, tick += 4) {
        hanoi_state before = state;
        require(hanoi_state_apply(&state, moves[i]));
        if (moves[i].disk != disk)
            continue;
        print_frame(tick, ticks, &before, disk, false);
        print_frame(tick + 1, ticks, &before, disk, true);
        print_frame(tick + 2, ticks, &state, disk, true);
        print_frame(tick + 3, ticks, &state, disk, false);
        putchar('\n');
    }
    print_frame(ticks, ticks, &state, disk, false);
    printf("}\n#disk%u{animation:disk%u %ums ease-in-out infinite}\n", disk, disk, ticks * TICK_MS);
}

/* The background is clear, and the grey has equal contrast with white and with near-black. */
static void print_svg(const hanoi_state *init, const hanoi_move *moves, unsigned count)
{
    unsigned pegs = hanoi_rules_pegs(init->rules);
    unsigned width = pegs * peg_spacing(init);
    unsigned floor = floor_y(init);
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%u' height='%u' viewBox='0 0 %u %u' "
           "role='img'"
           " font-family='sans-serif' text-anchor='middle' fill='#7c7c7c'>\n",
           width, floor + 32, width, floor + 32);
    printf("<title>Tower of Hanoi. Disks: %u, moves: %u</title>\n<style>\n", init->disks, count);
    for (unsigned disk = 1; disk <= init->disks; disk++)
        print_keyframes(*init, moves, count, disk, 4 * count + 2 * PAUSE_TICKS);
    printf("</style>\n<rect y='%u' width='%u' height='6' rx='3'/>\n", floor, width);
    for (unsigned peg = 0; peg < pegs; peg++)
        printf("<path d='M%u %uV%u' stroke='#7c7c7c' stroke-width='6' stroke-linecap='round'/>"
               "<text x='%u' y='%u' font-size='18'>%c</text>\n",
               peg_x(init, peg), LIFTED_Y + THICKNESS + 8, floor, peg_x(init, peg), floor + 26,
               'a' + peg);
    for (unsigned disk = 1; disk <= init->disks; disk++)
        printf(
            "<g id='disk%u' transform='translate(%u %u)'>"
            "<rect x='-%u' width='%u' height='%d' rx='8' fill='hsl(%u,70%%,62%%)' stroke='#555'/>"
            "<text y='14' font-size='13' fill='#111'>%u</text></g>\n",
            disk, peg_x(init, init->peg[disk - 1]), disk_y(init, disk), disk_width(disk) / 2,
            disk_width(disk), THICKNESS - 1, (disk - 1) * 47 % 360, disk);
    puts("</svg>");
}

int main(int argc, char **argv)
{
    const char *given = NULL;
    int operands = read_options(argc, argv, options, &given, help);
    if (operands != 2)
        refuse_operands("two operands, INIT and GOAL", operands);
    hanoi_state init;
    hanoi_state goal;
    to_states(argv + optind, to_rules(given), &init, &goal);

    hanoi_plan *plan;
    require_solved(hanoi_plan_new(&init, &goal, &plan));
    hanoi_move moves[MOST_MOVES];
    size_t count = hanoi_plan_read(plan, 0, moves, MOST_MOVES);
    uint64_t length = hanoi_plan_length(plan);
    hanoi_plan_free(plan);
    if (length > MOST_MOVES)
        fail("expected a plan of at most %d moves to watch, found %" PRIu64, MOST_MOVES, length);
    print_svg(&init, moves, (unsigned)count);
    flush_output();
    return 0;
}
