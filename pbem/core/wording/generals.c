/* Where a command goes by its general's name, tells the man from his troops in a list. */
#include "parties.h"

#include "bearings.h"
#include "descriptions.h"

bool goes_by_a_generals_name(struct outlook *outlook, const struct mention *mention)
{
    if (!mention->name || !is_plain_name(mention) || mention->words ||
        mention->name->noun != unit_noun(outlook->scenario) || outlook_member(outlook, mention->name->value))
        return false;
    const char *name =
        scenario_name(outlook->scenario, outlook->arena, mention->name->noun, mention->name->value);
    EACH (member, *outlook_roster(outlook)) {
        if (is_a_general(member->piece) && after_prefix(member->piece->name, name))
            return true;
    }
    return false;
}

const struct mention *as_the_general(struct outlook *outlook, const struct mention *mention)
{
    if (!goes_by_a_generals_name(outlook, mention) || mention->name->possessive)
        return mention;
    struct mention *himself = arena_copy_bytes(outlook->arena, mention, sizeof *mention);
    himself->words = WORD_BIT(WORD_HIMSELF);
    return pieces_meant(outlook, himself, true).count == 1 ? himself : mention;
}

/* Whether a command's name stands in a list with some of its own troops, as in "2nd Brigade and Grant". */
static bool is_listed_with_its_own(struct outlook *outlook, const struct mentions *list, int index)
{
    for (int i = 0; i < list->count; i++) {
        const struct members others =
            i == index ? (struct members){0} : pieces_meant(outlook, list->items[i], true);
        bool are_its_own = others.count > 0;
        EACH (other, others)
            are_its_own &= outlook_covers(outlook, list->items[index]->name->value, other->unit);
        if (are_its_own)
            return true;
    }
    return false;
}

struct mentions with_generals_alone(struct outlook *outlook, const struct mentions *list)
{
    struct mentions meant = *list;
    for (int i = 0; list->count > 1 && i < list->count; i++) {
        const struct mention *general = as_the_general(outlook, list->items[i]);
        if (general != list->items[i] && is_listed_with_its_own(outlook, list, i))
            meant.items[i] = general;
    }
    return meant;
}
