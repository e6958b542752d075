/* A later pbem, for the tests of rules revisions. It stands in for the table of rulesets, and has one:
 * belgium-1914 at its next revision, in which a move can no longer choose its way. */
#include "pbem/rules/rulesets.h"

extern const struct ruleset belgium_1914;
static struct ruleset revised;

const struct ruleset *const rulesets[] = {&revised, NULL};

static bool ways_are_fixed(const struct position *position)
{
    return position->revision > belgium_1914.revision;
}

static bool allows(const struct trial *trial)
{
    const struct order *order = trial->order;
    enum { SLOT_VIA = 2 };
    const bool move = after_prefix(revised.verbs[order->verb].pattern, "(move");
    if (ways_are_fixed(trial->position) && move && order_value(order, SLOT_VIA, NONE) != NONE)
        return refuse(trial->why, "3.1", "a unit takes the shortest way");
    return belgium_1914.allows(trial);
}

__attribute__((constructor)) static void revise(void)
{
    revised = belgium_1914;
    revised.revision++;
    revised.allows = allows;
}
