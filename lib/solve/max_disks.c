/* The most disks for which no puzzle is refused for its size. */
#include "solve/solvers.h"

/* On three pegs it is the towers that tell. Other states can be farther apart, but under none of
 * the 18 sets of arcs so much farther that they overflow with fewer disks. A test bounds them all.
 */
static bool do_towers_fit(const hanoi_rules *rules, unsigned disks)
{
    if (is_unrestricted(rules))
        return true;
    if (disks == HANOI_MAX_DISKS) /* which the table lacks, and only the classic rules reach */
        return false;
    for (unsigned from = 0; from < 3; from++)
        for (unsigned to = 0; to < 3; to++)
            if (rules->transfer_length[disks][from][to] == TOO_MANY)
                return false;
    return true;
}

static bool takes_on(const hanoi_rules *rules, unsigned disks)
{
    const puzzle any = {rules, disks, NULL, NULL};
    return peg_count(rules) == 3 ? do_towers_fit(rules, disks) : hanoi_can_search(&any);
}

unsigned hanoi_rules_max_disks(const hanoi_rules *rules)
{
    unsigned disks = HANOI_MAX_DISKS;
    while (!takes_on(rules, disks))
        disks--;
    return disks;
}
