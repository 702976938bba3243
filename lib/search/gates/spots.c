#include "search/gates/spots.h"

placement hanoi_spot_placement(const gate_layout *layout, unsigned small, unsigned spot)
{
    placement disks = 0;
    unsigned side = spot / side_size(small);
    for (unsigned disk = small; disk > 0; disk--) {
        disks = disks << 2 | layout->held_peg[side];
        bool next_is_apart = disk > 1 && spot >> (disk - 2) & 1;
        side ^= next_is_apart; /* the gate's other side holds its other peg */
    }
    return disks;
}

/* Whether the pegs under new names have the same arcs in direction `to` as they had in `from`. */
static bool keeps_arcs(const gate_layout *layout, const unsigned name[4], unsigned from,
                       unsigned to)
{
    for (unsigned a = 0; a < 4; a++)
        for (unsigned b = 0; b < 4; b++)
            if (allows(layout, from, a, b) != allows(layout, to, name[a], name[b]))
                return false;
    return true;
}

/* Keeps the symmetry for each side that it takes to an earlier one than any did before. */
static void note_symmetry(gate_layout *layout, const unsigned name[4], unsigned from, unsigned to)
{
    symmetry found = {.direction = (uint8_t)to};
    for (unsigned side = 0; side < layout->sides; side++)
        for (unsigned image = 0; image < layout->sides; image++)
            if (layout->held_peg[image] == name[layout->held_peg[side]] &&
                layout->held_peg[image ^ 1] == name[layout->held_peg[side ^ 1]])
                found.sides[side] = (uint8_t)image;
    for (unsigned side = 0; side < layout->sides; side++) {
        symmetry *kept = &layout->to_first[from][side];
        found.side = found.sides[side];
        if (to < kept->direction || (to == kept->direction && found.side < kept->side))
            *kept = found;
    }
}

void hanoi_layout_init(gate_layout *layout, const hanoi_rules *rules)
{
    /* The two free pegs of each possible gate, and then the two others. */
    static const uint8_t splits[MAX_GATES][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2},
                                                 {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}};
    *layout = (gate_layout){.rules = rules};
    for (unsigned i = 0; i < MAX_GATES; i++) {
        const uint8_t *pegs = splits[i];
        if (!has_arc(rules, pegs[0], pegs[1]) && !has_arc(rules, pegs[1], pegs[0]))
            continue;
        for (unsigned side = 0; side < 2; side++, layout->sides++) {
            layout->free_peg[layout->sides] = pegs[side];
            layout->held_peg[layout->sides] = pegs[2 + side];
            layout->to_first[FORWARD][layout->sides].direction = UINT8_MAX; /* so any is earlier */
            layout->to_first[BACKWARD][layout->sides].direction = UINT8_MAX;
        }
    }

    /* Every way to give the four pegs a name of two bits is tried, if it uses all four names. With
     * all arcs, this leaves one chart in 24 to be made. */
    for (unsigned names = 0; names < 256; names++) {
        const unsigned name[] = {names & 3, names >> 2 & 3, names >> 4 & 3, names >> 6};
        if ((1U << name[0] | 1U << name[1] | 1U << name[2] | 1U << name[3]) != 0xF)
            continue;
        for (unsigned from = FORWARD; from <= BACKWARD; from++)
            for (unsigned to = FORWARD; to <= BACKWARD; to++)
                if (keeps_arcs(layout, name, from, to))
                    note_symmetry(layout, name, from, to);
    }
}
