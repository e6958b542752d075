/* "Foy attacks Picton from 0505, Soye from 0405", where they are not there yet: by that way, or after moves.
 */
#include "drafting.h"

#include "bearings.h"
#include "descriptions.h"

/* In "attack with Foy and Soye from 0505" the place may be that of both. */
static bool is_each_for_itself(const struct fitting *fitting)
{
    const struct mentions *actors = &fitting->cast.actors;
    const struct mention *last = actors->items[actors->count - 1];
    if (actors->count == 1 || fitting->frame->has_approaches)
        return true;
    const bool one_leads = actors->count == 2 && actors->items[0]->from;
    const bool one_follows =
        last->from && last->role == ROLE_WITH && actors->items[actors->count - 2]->role == ROLE_SUBJECT;
    return fitting->sense == SENSE_ATTACK && (one_follows || (one_leads && last->role == ROLE_WITH));
}

/* Adds an attacker, and its move or its way if it needs one. False unless it is one unit, and can have that.
 */
static bool add_unit(const struct drafting *drafting, const struct mention *mention, struct party *all,
                     struct orders *moves, struct draft *draft)
{
    struct outlook *outlook = drafting->outlook;
    struct fitting fitting = *drafting->fitting;
    struct drafting alone = *drafting;
    const struct phrase *from =
        fitting.cast.actors.count == 1 ? drafting->fitting->frame->from : mention->from;
    struct frame frame = *fitting.frame;
    frame.from = NULL;
    fitting.frame = &frame;
    fitting.cast.actors = (struct mentions){{mention}, 1};
    alone.fitting = &fitting;
    const struct party party = mention->name ? find_party(&alone) : (struct party){0};
    if (party.units.count != 1 || party.problem.message || !party_suits(&alone, &party))
        return false;
    const int32_t unit = party.units.items[0];
    if (!values_have(&all->units, unit))
        *LIST_ADD(outlook->arena, all->units) = unit;
    all->names = all->units;
    if (!from || piece_is_at(&outlook->scenario->board, outlook_member(outlook, unit)->piece, from->value))
        return true;
    /* An order has only one way to go by. */
    if (fitting.shape.via) {
        draft->slots[fitting.shape.via->slot] = one_value(outlook->arena, from->value);
        return drafting->fitting->cast.actors.count == 1;
    }
    struct order *move = LIST_ADD(outlook->arena, *moves);
    const char *text = arena_format(
        outlook->arena, "move %s to %s", units_in_words(outlook, &party.units, NULL),
        scenario_name(outlook->scenario, outlook->arena, place_noun(outlook->scenario), from->value));
    return order_parses(outlook->arena, outlook->scenario, outlook->seat, text, (struct span){0}, move) &&
           outlook_takes(outlook, move->verb);
}

bool add_with_approach(struct drafting drafting)
{
    const struct fitting *fitting = drafting.fitting;
    const struct mentions *actors = &fitting->cast.actors;
    if (!actors->count || !drafting.outlook->sighted || fitting->cast.via.count ||
        fitting->cast.excepts.count || !is_each_for_itself(fitting))
        return false;
    struct party all = {0};
    struct orders moves = {0};
    for (int i = 0; i < actors->count; i++) {
        if (!add_unit(&drafting, actors->items[i], &all, &moves, &drafting.draft))
            return false;
    }
    struct candidate *candidate = new_candidate(&drafting, &all);
    candidate->orders = moves;
    add_orders(&drafting, candidate, &drafting.draft, all.names);
    return true;
}
