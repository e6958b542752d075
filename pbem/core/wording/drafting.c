/* Makes the orders that a fitting stands for in this position. */
#include "fitting.h"

#include "bearings.h"
#include "pbem/core/orders/choices.h"

struct drafting {
    const struct clause_context *context;
    struct outlook *outlook;
    const struct fitting *fitting;
    struct draft draft; /* with its goal, if that is the same for all */
    struct candidates *found;
};

static void give_up(const struct drafting *drafting, const char *message, const char *help)
{
    if (!drafting->found->problem.message)
        drafting->found->problem = (struct problem){message, help, false};
}

static struct order order_from(const struct drafting *drafting, const struct draft *draft)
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

static struct value_list one_value(struct arena *arena, int32_t value)
{
    struct value_list values = {0};
    *LIST_ADD(arena, values) = value;
    return values;
}

static struct draft with_actors(const struct drafting *drafting, struct draft draft, struct value_list actors)
{
    if (drafting->fitting->shape.actor)
        draft.slots[drafting->fitting->shape.actor->slot] = actors;
    return draft;
}

/* ---- Who ---- */

/* "Everyone to Huy" is refused if one of them cannot get there, while "everyone attacks Huy" means those who
 * can. */
static bool is_able(const void *context, int32_t unit)
{
    const struct drafting *drafting = context;
    const struct fitting *fitting = drafting->fitting;
    const struct outlook *outlook = drafting->outlook;
    const bool arrives = fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_RETREAT &&
                         fitting->aim == AIM_NAMED && !fitting->toward;
    const struct draft draft = with_actors(drafting, arrives ? (struct draft){0} : drafting->draft,
                                           (struct value_list){&unit, 1, 1});
    const struct order order = order_from(drafting, &draft);
    return outlook_takes(outlook, fitting->verb) &&
           can_be_finished(&(struct trial){&outlook->game->position, outlook->seat, &order, NULL});
}

static bool is_one_stack(struct outlook *outlook, const struct value_list *units)
{
    const int place = outlook_member(outlook, units->items[0])->piece->place;
    EACH (unit, *units) {
        if (units->count > 1 && (place == NONE || outlook_member(outlook, *unit)->piece->place != place))
            return false;
    }
    return true;
}

/* With nobody named, it must be plain who is meant. */
static struct party party_implied(const struct drafting *drafting, struct call call)
{
    struct outlook *outlook = drafting->outlook;
    const struct fitting *fitting = drafting->fitting;
    const struct frame *frame = fitting->frame;
    const struct mention everyone = {
        .first = frame->first, .end = frame->end, .words = WORD_BIT(WORD_ALL), .plural = true};
    call.actors = (struct mentions){{&everyone}, 1};
    call.keeps_groups = false;
    struct party party = party_of(outlook, drafting->context->sentence, &call);
    const bool together = fitting->sense <= SENSE_FIRE && fitting->sense != SENSE_OWN;
    if (!outlook->sighted || party.problem.message || !party.units.count)
        party.problem = (struct problem){outlook->sighted ? "no unit can be given this order now"
                                                          : "this order does not say which units are meant",
                                         "name the units", false};
    else if (frame->pronoun && outlook_id(outlook, unit_noun(outlook->scenario), "I") != NONE &&
             same_text(frame->pronoun->key, "i") &&
             values_have(&party.units, outlook_id(outlook, unit_noun(outlook->scenario), "I")) &&
             party.units.count > 1)
        party.problem = (struct problem){"'I' could be you, or the unit of that name",
                                         "put the verb first, and name the units", true};
    else if (party.units.count > 1 && !frame->each && !(together && is_one_stack(outlook, &party.units)))
        party.problem =
            (struct problem){"this order does not say which units are meant",
                             arena_format(outlook->arena, "name them, or write 'everyone': it could be %s",
                                          units_in_words(outlook, &party.units, "or")),
                             true};
    return party;
}

/* A verb such as `stand` speaks for all the units at issue, so it does not do for some of them. */
static struct party party_at_issue(const struct drafting *drafting, struct call call)
{
    struct outlook *outlook = drafting->outlook;
    const struct value_list at_issue = units_at_issue(outlook);
    call.is_able = NULL;
    call.actors.count -= call.actors.count == 1 && call.actors.items[0]->words == WORD_BIT(WORD_THEM) &&
                         !outlook->last_actors.count;
    struct party party = party_of(outlook, drafting->context->sentence, &call);
    bool agrees = true;
    EACH (unit, at_issue)
        agrees &= !call.actors.count || values_have(&party.units, *unit);
    for (int i = 0; i < call.actors.count; i++) {
        const struct phrase *name = call.actors.items[i]->name;
        agrees &= !name || (at_issue.count &&
                            (values_have(&at_issue, name->value) || !outlook_member(outlook, name->value)));
    }
    if (call.actors.count && (!agrees || call.excepts.count) && !party.problem.message)
        party.problem =
            (struct problem){"this order can only be given to all the units that the question is about",
                             "leave out the names, or write it as the form shows", false};
    return (struct party){.units = at_issue, .problem = party.problem};
}

/* In "Foy to 0505, Soye to 0405, and attack Picton" it may be Soye that attacks, or both. */
static struct party party_from_before(const struct drafting *drafting, const struct call *call)
{
    struct outlook *outlook = drafting->outlook;
    const struct frame *frame = drafting->fitting->frame;
    const char *word = drafting->context->sentence->tokens.items[call->actors.items[0]->first].key;
    const bool is_one =
        drafting->fitting->inherits
            ? !frame->verb || frame->verb->form == FORM_THIRD_PERSON || drafting->context->before < 2
            : !after_prefix(word, "the");
    struct party party = party_of(outlook, drafting->context->sentence, call);
    EACH (member, *outlook_roster(outlook)) {
        if (!is_one && !party.problem.message && member->unit != NONE &&
            (outlook->marks[member->unit] & MARK_NAMED) && !values_have(&party.units, member->unit) &&
            (!outlook->sighted || is_able(drafting, member->unit)))
            party.problem = (struct problem){
                "this order does not say which units are meant",
                arena_format(outlook->arena, "name them: it could be %s, with or without %s",
                             units_in_words(outlook, &party.units, "and"), member->piece->name),
                true};
    }
    return party;
}

static struct party find_party(const struct drafting *drafting)
{
    const struct fitting *fitting = drafting->fitting;
    const struct element *actor = fitting->shape.actor;
    const struct frame *frame = fitting->frame;
    struct call call = {fitting->cast.actors,
                        fitting->cast.excepts,
                        frame->from,
                        is_able,
                        drafting,
                        fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_FOLLOW && actor &&
                            actor->list};
    const struct mention them = {.first = frame->first, .end = frame->end, .words = WORD_BIT(WORD_THEM)};
    if (fitting->inherits)
        call.actors = (struct mentions){{&them}, 1};
    if (actor && call.actors.count && (call.actors.items[0]->words & WORD_BIT(WORD_THEM)))
        return party_from_before(drafting, &call);
    if (actor && call.actors.count)
        return party_of(drafting->outlook, drafting->context->sentence, &call);
    if (actor && (frame->from || !(fitting->shape.optional & SLOT_BIT(actor->slot)) ||
                  (fitting->sense == SENSE_ATTACK && fitting->aim == AIM_NAMED)))
        return party_implied(drafting, call);
    return call.actors.count || fitting->aim >= AIM_HEADING ? party_at_issue(drafting, call)
                                                            : (struct party){0};
}

static bool suits(const struct drafting *drafting, const struct party *party)
{
    const struct fitting *fitting = drafting->fitting;
    const struct scenario *scenario = drafting->outlook->scenario;
    EACH (unit, party->units) {
        const struct piece *piece = outlook_member(drafting->outlook, *unit)->piece;
        const bool flies = tier_in("fighter,bomber", piece->symbol ? piece->symbol : "") != NONE;
        const bool whole = piece->strength == piece->full_strength;
        if ((fitting->suits == SUITS_GUNS && !flies && !same_text(piece->symbol, "artillery")) ||
            (fitting->suits == SUITS_WAITING && !flies &&
             (piece->on_board || (piece->full_strength && !piece->strength))) ||
            (fitting->tier && !flies && head_tier(scenario, fitting->verb, "fly") != NONE))
            return false;
        /* A counter's other side is a step less or a step more, and never no counter at all. */
        if (fitting->sense == SENSE_FLIP && head_tier(scenario, fitting->verb, "lose,reduce,hit") != NONE &&
            (piece->strength < 2 || (!whole && piece->full_strength < 3)))
            return false;
    }
    return true;
}

/* Losses name a unit once for each step. */
static bool count_steps(const struct drafting *drafting, const struct party *party, struct value_list *names)
{
    const struct fitting *fitting = drafting->fitting;
    const struct value_list once = fitting->shape.actor ? party->units : *names;
    const bool destroys = fitting->sense == SENSE_DESTROY && fitting->shape.actor &&
                          head_tier(drafting->outlook->scenario, fitting->verb, "eliminate") == NONE;
    const int amount =
        fitting->sense == SENSE_LOSE || fitting->sense == SENSE_TAKE ? fitting->frame->amount : NONE;
    const bool shared = !fitting->frame->each && once.count > 1;
    if (!destroys && (amount == NONE || shared))
        return amount == NONE || amount == once.count;
    *names = (struct value_list){0};
    EACH (name, once) {
        const int steps =
            destroys ? lesser(outlook_member(drafting->outlook, *name)->piece->strength, ORDER_MAX_TERMS + 1)
                     : amount;
        for (int i = 0; i < steps; i++)
            *LIST_ADD(drafting->outlook->arena, *names) = *name;
    }
    return names->count > 0 && (!destroys || drafting->outlook->sighted);
}

/* ---- Candidates ---- */

static void add_orders(const struct drafting *drafting, struct candidate *candidate,
                       const struct draft *draft, struct value_list actors)
{
    const struct element *actor = drafting->fitting->shape.actor;
    const bool singly = actor && !actor->list && actors.count > 1;
    for (int i = 0; i < (singly ? actors.count : 1); i++) {
        const struct draft whole = with_actors(
            drafting, *draft, singly ? one_value(drafting->outlook->arena, actors.items[i]) : actors);
        *LIST_ADD(drafting->outlook->arena, candidate->orders) = order_from(drafting, &whole);
    }
}

static struct candidate *new_candidate(const struct drafting *drafting, const struct party *party)
{
    const struct fitting *fitting = drafting->fitting;
    struct candidate *candidate = LIST_ADD(drafting->outlook->arena, drafting->found->list);
    EACH (unit, party->units) {
        bool named = false;
        for (int i = 0; i < fitting->cast.actors.count; i++)
            named |=
                fitting->cast.actors.items[i]->name && fitting->cast.actors.items[i]->name->value == *unit;
        if (!named && fitting->shape.actor && fitting->sense >= SENSE_MOVE && fitting->sense <= SENSE_FOLLOW)
            *LIST_ADD(drafting->outlook->arena, candidate->swept) = *unit;
    }
    return candidate;
}

static void add_candidate(const struct drafting *drafting, const struct party *party,
                          const struct element *element, int32_t value)
{
    struct draft draft = drafting->draft;
    if (element)
        draft.slots[element->slot] = one_value(drafting->outlook->arena, value);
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
        if (!aims.count && same_text(piece->symbol, "general") && party->units.count > 1)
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

static void add_only(const struct drafting *drafting, const struct party *party)
{
    const struct outlook *outlook = drafting->outlook;
    const struct element *goal = drafting->fitting->shape.goal;
    const struct draft draft = with_actors(drafting, drafting->draft, party->names);
    const struct order order = order_from(drafting, &draft);
    const struct value_list values =
        outlook_takes(outlook, order.verb)
            ? choices_for(outlook->arena,
                          &(struct trial){&outlook->game->position, outlook->seat, &order, NULL}, goal->slot)
            : (struct value_list){0};
    for (int i = 0; i < lesser(values.count, ORDER_MAX_TERMS); i++)
        add_candidate(drafting, party, goal, values.items[i]);
    if (!values.count)
        give_up(drafting, "this order does not say where, or at whom",
                arena_format(outlook->arena, "write: %s",
                             verb_usage(outlook->arena, outlook->scenario, order.verb)));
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
    struct value_list *counted =
        fitting->shape.actor || !goal ? &party.names : &drafting.draft.slots[fitting->shape.goal->slot];
    if (party.problem.message) {
        if (!drafting.found->problem.message || party.problem.has_readings)
            drafting.found->problem = party.problem;
    } else if (!suits(&drafting, &party) || !count_steps(&drafting, &party, counted)) {
        return;
    } else if (fitting->cast.faces && fitting->sense != SENSE_FACE && !add_facing(&drafting, &party)) {
        give_up(&drafting, "it is not plain which way that is to face", "give a point of the compass");
    } else if (fitting->aim == AIM_ONLY) {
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
