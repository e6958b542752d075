/* Orders that are sound by themselves, but might not do what was meant among the words around them. */
#include "reader.h"

#include <string.h>

static const struct problem NOBODY_STAYS = {"nobody can fight on, since a side withdraws as a whole",
                                            "give either the unit that fights, or the retreat", false};

static void object(const struct reader *reader, const struct order *order, const char *message,
                   const char *help, enum remedy_kind remedy)
{
    struct diagnostic *mistake = diagnose(reader->diagnostics, order->span, "%s", message);
    mistake->help = help;
    mistake->remedy.kind = remedy;
}

/* As against an advance or a retreat by units that have just attacked. */
static bool is_a_fresh_move(const struct outlook *outlook, const struct order *order)
{
    const int tier = head_tier(outlook->scenario, order->verb, "move;advance,retreat");
    bool have_attacked = tier > 0;
    for (int i = 0; i < order->count; i++)
        have_attacked &= order->terms[i].noun != unit_noun(outlook->scenario) ||
                         (outlook->marks[order->terms[i].value] & MARK_ORDERED);
    return tier != NONE && !have_attacked;
}

/* Who follows a unit goes to where it is when that is written. */
static void check_leader_stays(const struct reader *reader, const struct order *order)
{
    const struct outlook *outlook = &reader->scope->outlook;
    const struct element *actor = order_is_a(outlook->scenario, order, "move,march,advance")
                                      ? shape_of(outlook->scenario, order->verb).actor
                                      : NULL;
    for (int32_t unit = 0;
         actor && reader->is_worded && unit < outlook->scenario->printed_names[actor->noun].count; unit++) {
        for (int i = 0; (outlook->marks[unit] & MARK_FOLLOWED) && i < order->count; i++) {
            if (order->terms[i].slot != actor->slot || !outlook_covers(outlook, order->terms[i].value, unit))
                continue;
            diagnose(reader->diagnostics, order->span, "%s moves after the order to follow or join it",
                     scenario_name(outlook->scenario, reader->arena, actor->noun, unit))
                ->help = "give the leader's move first";
            return;
        }
    }
}

/* Whether the next order is in a player's words, and comes after dice though it does not say "then". */
static bool may_not_wait(const struct reader *reader)
{
    return !reader->file.outlook.sighted && reader->scope == &reader->file && !reader->file.open_ifs &&
           reader->is_worded && !(reader->clause && reader->clause->says_then) && reader->seen;
}

/* NONE if it is no attack. */
static int32_t place_attacked(struct outlook *outlook, const struct order *order)
{
    const struct shape shape = order_is_a(outlook->scenario, order, "attack")
                                   ? shape_of(outlook->scenario, order->verb)
                                   : (struct shape){0};
    return shape.actor && shape.actor->list && !shape.via && !order->in_plan ? place_aimed_at(outlook, order)
                                                                             : NONE;
}

/* The attack of this phase on the same place by other units, or NULL. */
static struct order *attack_to_join(struct reader *reader, const struct order *order)
{
    struct outlook *outlook = &reader->file.outlook;
    const int32_t place =
        may_not_wait(reader) && outlook->scenario->rules->phase_names ? place_attacked(outlook, order) : NONE;
    for (int i = reader->seen - 1; place != NONE && i >= 0; i--) {
        struct order *earlier = &reader->orders->items[i];
        if (earlier->verb >= MAX_VERBS || !order_is_a(outlook->scenario, earlier, "attack"))
            return NULL;
        if (place_attacked(outlook, earlier) == place)
            return earlier;
    }
    return NULL;
}

bool join_attack(struct reader *reader)
{
    const struct scenario *scenario = reader->file.outlook.scenario;
    const struct order *order = &reader->orders->items[reader->seen];
    struct order *joint = attack_to_join(reader, order);
    if (!joint)
        return false;
    const struct shape shape = shape_of(scenario, order->verb);
    struct order both = *joint;
    int32_t units[ORDER_MAX_TERMS];
    bool agrees = !order->reason && !joint->reason &&
                  order->count - order_values(order, shape.actor->slot, units) ==
                      joint->count - order_values(joint, shape.actor->slot, units);
    for (const struct term *term = order->terms; term < order->terms + order->count; term++) {
        const bool is_said = order_has(joint, term->slot, term->value);
        if (term->slot == shape.actor->slot && is_said)
            return false;
        if (term->slot == shape.actor->slot && both.count < ORDER_MAX_TERMS)
            order_add(&both, term->slot, term->value);
        else
            agrees &= is_said || term->slot == shape.goal->slot;
    }
    if (!agrees) {
        object(reader, order, "this would be a second attack on that place, after the dice of the first",
               "give both as one order; or, for a second attack, start with 'then'", REMEDY_NONE);
        return false;
    }
    const struct span span = joint->span;
    order_parse(scenario, reader->file.outlook.seat, order_print(reader->diagnostics->arena, scenario, &both),
                span, joint, reader->diagnostics);
    place_order(joint, span);
    return true;
}

/* "Foy retreats, Soye fights on", where the retreat has answered for both. */
static bool is_carried_off(const struct reader *reader, const struct clause *clause)
{
    const struct scope *scope = reader->scope;
    const struct outlook *now = &scope->outlook;
    if (!clause->left.count || !scope->opening || !now->has_moved_on || now->has_orders ||
        !order_is_a(now->scenario, now->last_order, "retreat,withdraw"))
        return false;
    SCOPED_ARENA(scratch);
    struct outlook then =
        outlook_start(&scratch, now->scenario, now->seat, game_copy(&scratch, scope->opening));
    const struct value_list at_issue = units_at_issue(&then);
    EACH (unit, clause->left) {
        if (values_have(&at_issue, *unit) && !values_have(&now->last_actors, *unit))
            return true;
    }
    return false;
}

void check_held_units(struct reader *reader, const struct clause *clause)
{
    if (is_carried_off(reader, clause))
        reader_refuse(reader, clause->span, NOBODY_STAYS.message, NOBODY_STAYS.help);
    const struct outlook *outlook = &reader->scope->outlook;
    const struct order *attack = outlook->last_order;
    EACH (unit, clause->held) {
        if (clause->is_total && (outlook->marks[*unit] & MARK_ORDERED) &&
            !(outlook->marks[*unit] & MARK_MOVED) && !values_have(&reader->exceptions, *unit) &&
            !clause->inherits) {
            reader_refuse(reader, clause->span, "this unit has an order above, and is told to do nothing",
                          "put this first, or leave it out of that order with 'except'");
            return;
        }
    }
    if (!clause->held.count || !order_is_a(outlook->scenario, attack, "attack") ||
        !strstr(order_print(reader->arena, outlook->scenario, attack), "and advance"))
        return;
    EACH (unit, clause->held) {
        if (values_have(&outlook->last_actors, *unit)) {
            reader_refuse(reader, clause->span, "'and advance' would take all the attackers along",
                          "leave that out, and name those who advance when you have seen the dice");
            return;
        }
    }
}

/* "Attack Tollbridge with the Guard, using Charge". A card that is played for its points is for what follows.
 */
static bool misses_its_battle(const struct reader *reader, const struct order *order)
{
    const struct outlook *outlook = &reader->scope->outlook;
    if (!order_is_a(outlook->scenario, order, "play") || !may_not_wait(reader) || !outlook->has_orders ||
        !order_is_a(outlook->scenario, &reader->orders->items[reader->seen - 1], "attack"))
        return false;
    EACH (element, shape_of(outlook->scenario, order->verb).pattern->elements) {
        const int points = element->kind == ELEMENT_CHOICE ? key_index(element, "points") : NONE;
        if (points != NONE && order_has(order, element->slot, points))
            return false;
    }
    return true;
}

/* "The fort fires", where it may do so alone or with its garrison. */
static void check_choice_is_made(const struct reader *reader, const struct order *order)
{
    const struct outlook *outlook = &reader->scope->outlook;
    const struct shape shape = shape_of(outlook->scenario, order->verb);
    EACH (element, shape.pattern->elements) {
        const int alone = element->kind == ELEMENT_CHOICE ? key_index(element, "alone") : NONE;
        if (shape.actor || alone == NONE || element->keys.count != 2 ||
            order_value(order, element->slot, NONE) != NONE)
            continue;
        struct order ways[] = {order_with(*order, element->slot, !alone),
                               order_with(*order, element->slot, alone)};
        const struct orders readings[] = {{&ways[0], 1, 1}, {&ways[1], 1, 1}};
        if (outlook_allows(outlook, &ways[0]) && outlook_allows(outlook, &ways[1]))
            object(
                reader, order, "this order can be read in more than one way",
                arena_copy(reader->diagnostics->arena, readings_help(outlook, readings, COUNT_OF(readings))),
                REMEDY_NONE);
    }
}

void check_sequence(const struct reader *reader, const struct order *order)
{
    const struct scope *scope = reader->scope;
    const struct outlook *outlook = &scope->outlook;
    check_leader_stays(reader, order);
    if (reader->is_worded && order->verb < MAX_VERBS)
        check_choice_is_made(reader, order);
    if (scope->is_under_other_phase && order->verb < MAX_VERBS &&
        ends_decision(outlook->scenario, order->verb))
        object(reader, order, "the heading above this is not for the phase that you are in",
               "to end this phase, leave the heading out", REMEDY_NONE);
    if (reader->has_supplied_pass && scope == &reader->file && is_a_fresh_move(outlook, order))
        object(reader, order,
               outlook->has_attacked ? "this move comes after an attack, which ends your moving"
                                     : "this move comes after 'no attacks', which ends your moving",
               "give all your moves first", REMEDY_SOONER);
    if (scope->is_under_other_phase && order_is_a(outlook->scenario, order, "move"))
        object(reader, order, "by its words, this move is not for the phase that you are in",
               "write 'pass' above it, to end this phase; or give it with no word of a phase", REMEDY_NONE);
    if (misses_its_battle(reader, order))
        object(reader, order, "this card would be played after the dice of that attack",
               "play it before the attack; or, if it is for afterwards, start with 'then'", REMEDY_SOONER);
    if (reader->is_worded && reader->seen && order_is_a(outlook->scenario, order, "fight") &&
        order_is_a(outlook->scenario, &reader->orders->items[reader->seen - 1], "retreat,withdraw") &&
        !outlook_allows(outlook, order))
        object(reader, order, NOBODY_STAYS.message, NOBODY_STAYS.help, REMEDY_NONE);
    if (reader->has_ended_turn && verb_of(outlook->scenario->rules, order->verb)->kind == VERB_PLAY)
        object(reader, order, "this order comes after the words that end your turn",
               "put it above them, or leave it out", REMEDY_NONE);
}
