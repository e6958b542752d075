/* Makes the orders that a fitting stands for in this position. */
#include "drafting.h"

#include "bearings.h"
#include "descriptions.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/core/orders/choices.h"

static void give_up(const struct drafting *drafting, const char *message, const char *help)
{
    if (!drafting->found->problem.message)
        drafting->found->problem = (struct problem){message, help, false};
}

struct order order_from(const struct drafting *drafting, const struct draft *draft)
{
    struct order order = order_of(drafting->fitting->verb);
    for (int slot = 0; slot < MAX_SLOTS; slot++) {
        EACH (value, draft->slots[slot]) {
            if (order.count < ORDER_MAX_TERMS)
                order_add(&order, slot, *value);
            else
                drafting->found->problem = (struct problem){"too many names: the limit for one order is 48",
                                                            "split it into two orders", true};
        }
    }
    return order;
}

struct value_list one_value(struct arena *arena, int32_t value)
{
    struct value_list values = {0};
    *LIST_ADD(arena, values) = value;
    return values;
}

struct draft with_actors(const struct drafting *drafting, struct draft draft, struct value_list actors)
{
    if (drafting->fitting->shape.actor)
        draft.slots[drafting->fitting->shape.actor->slot] = actors;
    return draft;
}

void add_orders(const struct drafting *drafting, struct candidate *candidate, const struct draft *draft,
                struct value_list actors)
{
    const struct element *actor = drafting->fitting->shape.actor;
    const bool singly = actor && !actor->list && actors.count > 1;
    for (int i = 0; i < (singly ? actors.count : 1); i++) {
        const struct draft whole = with_actors(
            drafting, *draft, singly ? one_value(drafting->outlook->arena, actors.items[i]) : actors);
        *LIST_ADD(drafting->outlook->arena, candidate->orders) = order_from(drafting, &whole);
    }
}

struct candidate *new_candidate(const struct drafting *drafting, const struct party *party)
{
    const struct fitting *fitting = drafting->fitting;
    struct candidate *candidate = LIST_ADD(drafting->outlook->arena, drafting->found->list);
    candidate->units = party->units;
    const struct member *first =
        party->units.count ? outlook_member(drafting->outlook, party->units.items[0]) : NULL;
    /* A general who joins troops goes on with them. */
    const bool joins = fitting->sense == SENSE_MOVE && first && !is_a_general(first->piece);
    const bool follows = (joins || (fitting->sense == SENSE_FOLLOW && fitting->toward)) &&
                         fitting->cast.goals.count && fitting->cast.goals.items[0]->kind == MENTION_UNITS;
    const struct members leaders =
        follows ? pieces_meant(drafting->outlook, fitting->cast.goals.items[0], true) : (struct members){0};
    EACH (leader, leaders) {
        if (leader->unit != NONE && !(drafting->outlook->marks[leader->unit] & MARK_ORDERED))
            *LIST_ADD(drafting->outlook->arena, candidate->leaders) = leader->unit;
    }
    candidate->excepted = party->excepted;
    EACH (unit, party->unable) {
        if (!values_have(&party->units, *unit))
            *LIST_ADD(drafting->outlook->arena, candidate->unable) = *unit;
    }
    EACH (unit, party->units) {
        bool named = false;
        for (int i = 0; i < fitting->cast.actors.count; i++)
            named |=
                fitting->cast.actors.items[i]->name && fitting->cast.actors.items[i]->name->value == *unit;
        if (!named && fitting->shape.actor && !fitting->inherits && fitting->sense >= SENSE_MOVE &&
            fitting->sense <= SENSE_ATTACK)
            *LIST_ADD(drafting->outlook->arena, candidate->swept) = *unit;
    }
    return candidate;
}

/* A block that pulls back does not turn its back. */
static void keep_facing(const struct drafting *drafting, struct draft *draft, const struct value_list *units)
{
    struct outlook *outlook = drafting->outlook;
    const struct element *facing = drafting->fitting->shape.facing;
    if (!facing || !outlook->sighted || !gives_ground(outlook, drafting->fitting))
        return;
    EACH (unit, *units) {
        const struct piece *piece = outlook_member(outlook, *unit)->piece;
        if (draft->slots[facing->slot].count || piece->facing == NONE || is_a_general(piece))
            continue;
        const int32_t value = direction_value(outlook, facing, piece->facing, true);
        if (value != NONE)
            draft->slots[facing->slot] = one_value(outlook->arena, value);
    }
}

static void add_candidate(const struct drafting *drafting, const struct party *party,
                          const struct element *element, int32_t value)
{
    struct draft draft = drafting->draft;
    if (element)
        draft.slots[element->slot] = one_value(drafting->outlook->arena, value);
    keep_facing(drafting, &draft, &party->units);
    add_orders(drafting, new_candidate(drafting, party), &draft, party->names);
}

/* The values that are legal for this unit alone, or else the first, which the rules will then refuse. */
static struct value_list aims_of_unit(const struct drafting *drafting, const struct party *party,
                                      int32_t unit, int32_t goal)
{
    struct outlook *outlook = drafting->outlook;
    struct draft draft = with_actors(drafting, drafting->draft,
                                     party->names.count ? one_value(outlook->arena, unit) : party->names);
    const struct order so_far = order_from(drafting, &draft);
    struct value_list values =
        aims_for(drafting->context, drafting->fitting, outlook_member(outlook, unit)->piece, &so_far, goal);
    struct value_list legal = {0};
    for (int i = 0; values.count > 1 && i < values.count; i++) {
        draft.slots[aimed_element(drafting->fitting)->slot] = one_value(outlook->arena, values.items[i]);
        const struct order order = order_from(drafting, &draft);
        if (outlook_allows(outlook, &order))
            *LIST_ADD(outlook->arena, legal) = values.items[i];
    }
    values.count = lesser(values.count, 1);
    return legal.count ? legal : values;
}

/* Units that go the same way share an order. */
static void add_one_each(const struct drafting *drafting, const struct party *party,
                         const struct value_list *units, const struct value_list *values)
{
    struct arena *arena = drafting->outlook->arena;
    struct candidate *candidate = new_candidate(drafting, party);
    EACH (unit, party->units) {
        if (!values_have(units, *unit))
            *LIST_ADD(arena, candidate->unable) = *unit;
    }
    for (int i = 0; i < values->count; i++) {
        if (values_have(&(struct value_list){values->items, i, 0}, values->items[i]))
            continue;
        struct value_list alike = {0};
        for (int j = i; j < values->count; j++) {
            if (values->items[j] == values->items[i])
                *LIST_ADD(arena, alike) = units->items[j];
        }
        struct draft draft = drafting->draft;
        draft.slots[aimed_element(drafting->fitting)->slot] = one_value(arena, values->items[i]);
        keep_facing(drafting, &draft, &alike);
        add_orders(drafting, candidate, &draft, alike.count == units->count ? party->names : alike);
    }
}

static void add_aimed(const struct drafting *drafting, const struct party *party, int32_t goal)
{
    struct outlook *outlook = drafting->outlook;
    struct value_list units = {0};
    struct value_list values = {0};
    EACH (unit, party->units) {
        const struct piece *piece = outlook_member(outlook, *unit)->piece;
        const struct value_list aims = aims_of_unit(drafting, party, *unit, goal);
        if (!aims.count && is_a_general(piece) && party->units.count > 1)
            continue;
        if (!aims.count || (aims.count > 1 && !is_one_stack(outlook, &party->units))) {
            give_up(drafting,
                    arena_format(outlook->arena,
                                 aims.count
                                     ? "%s could go to more than one place that way"
                                     : "it is not plain which way that is for %s, or where it should stop",
                                 piece->name),
                    arena_format(outlook->arena, "write: %s",
                                 verb_usage(outlook->arena, outlook->scenario, drafting->fitting->verb)));
            drafting->found->problem.has_readings |= aims.count > 1;
            return;
        }
        for (int i = 0; aims.count > 1 && i < aims.count; i++)
            add_candidate(drafting, party, aimed_element(drafting->fitting), aims.items[i]);
        if (aims.count > 1)
            return;
        *LIST_ADD(outlook->arena, units) = *unit;
        *LIST_ADD(outlook->arena, values) = aims.items[0];
    }
    if (units.count)
        add_one_each(drafting, party, &units, &values);
    else
        give_up(drafting, "this order has no unit that can be given it now", NULL);
}

static void add_pairs(const struct drafting *drafting, const struct party *party)
{
    const struct value_list *goals = &drafting->draft.slots[drafting->fitting->shape.goal->slot];
    if (party->units.count == goals->count && party->names.count == goals->count)
        add_one_each(drafting, party, &party->units, goals);
}

static struct value_list goals_open_to(const struct drafting *drafting, struct value_list names)
{
    const struct outlook *outlook = drafting->outlook;
    const struct draft draft = with_actors(drafting, drafting->draft, names);
    const struct order order = order_from(drafting, &draft);
    if (!outlook_takes(outlook, order.verb))
        return (struct value_list){0};
    return choices_for(outlook->arena, &(struct trial){&outlook->game->position, outlook->seat, &order, NULL},
                       drafting->fitting->shape.goal->slot);
}

/* "Advance A1 and A5", after two battles; "both open fire". False unless each has just one place or target.
 */
static bool add_each_to_its_own(const struct drafting *drafting, const struct party *party)
{
    struct arena *arena = drafting->outlook->arena;
    struct value_list goals = {0};
    const enum sense sense = drafting->fitting->sense;
    for (int i = 0; (sense == SENSE_ADVANCE || sense == SENSE_FIRE) && i < party->units.count; i++) {
        const struct value_list open = goals_open_to(drafting, one_value(arena, party->units.items[i]));
        if (open.count != 1)
            return false;
        *LIST_ADD(arena, goals) = open.items[0];
    }
    if (goals.count > 1)
        add_one_each(drafting, party, &party->units, &goals);
    return goals.count > 1;
}

static void add_only(const struct drafting *drafting, const struct party *party)
{
    const struct outlook *outlook = drafting->outlook;
    const struct element *goal = drafting->fitting->shape.goal;
    const int verb = drafting->fitting->verb;
    const struct value_list values = goals_open_to(drafting, party->names);
    for (int i = 0; i < lesser(values.count, ORDER_MAX_TERMS); i++)
        add_candidate(drafting, party, goal, values.items[i]);
    if (!values.count && !add_each_to_its_own(drafting, party))
        give_up(
            drafting,
            outlook_takes(outlook, verb) && party->units.count
                ? "there is no one place or target that these units can be given now"
                : "this order does not say where, or at whom",
            arena_format(outlook->arena, "write: %s", verb_usage(outlook->arena, outlook->scenario, verb)));
}

/* As in "to 0505 facing Greville". */
static bool add_facing(struct drafting *drafting, const struct party *party)
{
    const struct fitting *fitting = drafting->fitting;
    struct outlook *outlook = drafting->outlook;
    struct fitting look = *fitting;
    look.aim = AIM_LOOK;
    look.cast.goals.count = 0;
    const struct goals goals = named_goals(drafting->context, &look);
    if (goals.list.count != 1 || !party->units.count || !outlook->sighted)
        return false;
    const struct value_list facings = facings_toward(
        outlook->arena, &outlook->scenario->board, fitting->cast.goals.items[0]->name->value,
        outlook_member(outlook, party->units.items[0])->piece->facing, goals.list.items[0].items[0]);
    const int32_t facing =
        facings.count == 1 ? direction_value(outlook, fitting->shape.facing, facings.items[0], true) : NONE;
    drafting->draft.slots[fitting->shape.facing->slot] = one_value(outlook->arena, facing);
    return facing != NONE;
}

/* False if none of them is there already. */
static bool add_with_those_there(const struct drafting *drafting, const struct party *party)
{
    struct party going = {.excepted = party->excepted, .unable = party->unable};
    struct value_list staying = {0};
    EACH (unit, party->units) {
        struct value_list *list = fights_there(drafting, *unit) ? &staying : &going.units;
        *LIST_ADD(drafting->outlook->arena, *list) = *unit;
    }
    if (!staying.count)
        return false;
    struct candidate *candidate = new_candidate(drafting, &going);
    candidate->staying = staying;
    if (going.units.count)
        add_orders(drafting, candidate, &drafting->draft, going.units);
    return true;
}

/* Units that stand with the enemy and are given no target fight him there. False if none stands so. */
static bool add_where_they_stand(struct drafting drafting, const struct party *party)
{
    struct outlook *outlook = drafting.outlook;
    struct value_list staying = {0};
    EACH (unit, party->units) {
        const int32_t place =
            place_of_piece(&outlook->scenario->board, outlook_member(outlook, *unit)->piece);
        drafting.draft.slots[drafting.fitting->shape.goal->slot] = one_value(outlook->arena, place);
        if (place != NONE && fights_there(&drafting, *unit))
            *LIST_ADD(outlook->arena, staying) = *unit;
    }
    if (staying.count && staying.count == party->units.count)
        new_candidate(&drafting, &(struct party){.excepted = party->excepted})->staying = staying;
    else if (staying.count)
        drafting.found->problem =
            (struct problem){"this order does not say where, or at whom", "name the place to attack", true};
    return staying.count > 0;
}

/* Several units are for as many rounds only if each is named, with a word such as "then". */
static bool crowds_a_round(const struct drafting *drafting, const struct party *party)
{
    const struct fitting *fitting = drafting->fitting;
    return party->units.count > 1 && fitting->shape.actor &&
           head_tier(drafting->outlook->scenario, fitting->verb, "fight") != NONE &&
           (fitting->cast.actors.count != party->units.count ||
            !has_key_among(drafting->context->sentence, fitting->frame->first, fitting->frame->end,
                           "then,order,next"));
}

/* In "II into Huy with III", III may be there already, and only say whom II is to join. */
static void leave_hosts_out(const struct drafting *drafting, struct party *party)
{
    struct outlook *outlook = drafting->outlook;
    const struct fitting *fitting = drafting->fitting;
    const struct mentions *actors = &fitting->cast.actors;
    if (!outlook->sighted || party->problem.message || actors->count < 2 ||
        actors->items[0]->role == ROLE_WITH || actors->items[actors->count - 1]->role != ROLE_WITH ||
        fitting->aim != AIM_NAMED || fitting->pairs || fitting->frame->facing.given ||
        fitting->frame->manner_count || party->names.count != party->units.count ||
        head_tier(outlook->scenario, fitting->verb, "move") == NONE ||
        fitting->shape.goal->noun != place_noun(outlook->scenario) || fitting->sense == SENSE_ATTACK)
        return;
    const int32_t place = drafting->draft.slots[fitting->shape.goal->slot].items[0];
    struct value_list going = {0};
    EACH (unit, party->units) {
        if (unit == party->units.items ||
            !piece_is_at(&outlook->scenario->board, outlook_member(outlook, *unit)->piece, place))
            *LIST_ADD(outlook->arena, going) = *unit;
    }
    if (going.count < party->units.count)
        party->names = party->units = going;
}

static void draft_for_goal(struct drafting drafting, const struct value_list *goal)
{
    const struct fitting *fitting = drafting.fitting;
    const bool same_for_all = fitting->aim == AIM_HEADING && !fitting->heading.relative;
    if (goal && fitting->aim == AIM_NAMED)
        drafting.draft.slots[fitting->shape.goal->slot] = *goal;
    if (same_for_all)
        drafting.draft.slots[fitting->shape.direction->slot] =
            one_value(drafting.outlook->arena, direction_value(drafting.outlook, fitting->shape.direction,
                                                               fitting->heading.degrees, false));
    struct party party = find_party(&drafting);
    if (fitting->frame->has_approaches)
        party.problem = (struct problem){"it is not plain how each of these units is to get there",
                                         "give their moves first, and then the attack", false};
    if (party.problem.message && fitting->frame->from &&
        (fitting->sense == SENSE_ATTACK || fitting->sense == SENSE_FIRE ||
         (fitting->frame->from_may_be_via && fitting->shape.via && !fitting->toward)) &&
        goal && add_with_approach(drafting))
        return;
    leave_hosts_out(&drafting, &party);
    if (fitting->aim <= AIM_NAMED || same_for_all)
        take_in_company(&drafting, &party);
    struct value_list *counted =
        fitting->shape.actor || !goal ? &party.names : &drafting.draft.slots[fitting->shape.goal->slot];
    if (!party.problem.message && crowds_a_round(&drafting, &party))
        party.problem = (struct problem){"only one unit fights in a round",
                                         arena_format(drafting.outlook->arena, "name it: it could be %s",
                                                      units_in_words(drafting.outlook, &party.units, "or")),
                                         true};
    if (party.problem.message) {
        if (!drafting.found->problem.message || party.problem.has_readings)
            drafting.found->problem = party.problem;
    } else if (!party_suits(&drafting, &party) || !count_steps(&drafting, &party, counted) ||
               add_with_those_there(&drafting, &party)) {
        return;
    } else if (fitting->cast.faces && fitting->sense != SENSE_FACE && !add_facing(&drafting, &party)) {
        give_up(&drafting, "it is not plain which way that is to face", "give a point of the compass");
    } else if (fitting->pairs) {
        add_pairs(&drafting, &party);
    } else if (fitting->aim == AIM_ONLY) {
        if (!add_where_they_stand(drafting, &party))
            add_only(&drafting, &party);
    } else if (fitting->aim < AIM_HEADING || same_for_all) {
        add_candidate(&drafting, &party, NULL, 0);
    } else if (outlook_takes(drafting.outlook, fitting->verb)) {
        add_aimed(&drafting, &party, goal ? goal->items[0] : NONE);
    } else {
        give_up(&drafting, "which way that is cannot be told until this order's time comes",
                "name the place, or give a point of the compass");
    }
}

struct candidates candidates_of(const struct clause_context *context, const struct fitting *fitting)
{
    struct candidates found = {0};
    const struct drafting drafting = {context, context->outlook, fitting, fitting->draft, &found};
    if (fitting->aim != AIM_NAMED && fitting->aim != AIM_NEAREST && fitting->aim != AIM_LOOK) {
        draft_for_goal(drafting, NULL);
        return found;
    }
    const struct goals goals = named_goals(context, fitting);
    found.problem = goals.problem;
    EACH (goal, goals.list)
        draft_for_goal(drafting, goal);
    return found;
}
