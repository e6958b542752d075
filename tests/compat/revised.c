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

static bool check(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    enum { SLOT_VIA = 2 };
    const bool move = order->verb < MAX_VERBS && after_prefix(revised.verbs[order->verb].pattern, "(move");
    if (ways_are_fixed(position) && move && order_value(order, SLOT_VIA, NONE) != NONE)
        return refuse(why, "3.1", "a unit takes the shortest way");
    return belgium_1914.check(position, seat, order, why);
}

__attribute__((constructor)) static void revise(void)
{
    revised = belgium_1914;
    revised.revision++;
    revised.check = check;
}
