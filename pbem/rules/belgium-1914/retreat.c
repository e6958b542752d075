/* Retreats: where to, through the enemy, into a full box, or not at all (4.6 to 4.8, 5.3). */
#include "rules.h"

static const struct nation *nation_of(const struct position *position, int unit)
{
    return &setup_of(position)->nations[army_of(position, unit)->nation];
}

/* 4.6: the box that a beaten attacker must go back to; NONE for any other unit. */
static int way_back(const struct position *position, int unit)
{
    const struct unit_state *now = &state_of(position)->units[unit];
    return now->retreat == RETREAT_OWED ? now->came_from : NONE;
}

/* 5.3: a garrison, and besiegers who began the activation there. */
static unit_set allowed_to_stay(const struct position *position, const struct retreat *retreat)
{
    unit_set allowed = 0;
    EACH_UNIT (unit, fort_stands(position, retreat->box) ? retreat->units : 0) {
        if (retreat->seat == ENTENTE || way_back(position, unit) == NONE)
            allowed |= UNIT_BIT(unit);
    }
    return allowed;
}

/* The beaten go first. Then each box that they overfilled sends away units that were there before (4.8). */
struct retreat b14_current_retreat(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    const unit_set everyone = setup->of_seat[GERMAN] | setup->of_seat[ENTENTE];
    struct retreat retreat = {.box = state_of(position)->battle.box,
                              .units = b14_with_mark(position, everyone, RETREAT_OWED)};
    if (retreat.units) {
        retreat.seat = army_of(position, first_unit(retreat.units))->seat;
        retreat.needed = count_units(retreat.units);
        retreat.may_stay = allowed_to_stay(position, &retreat);
        return retreat;
    }
    const unit_set arrivals = b14_with_mark(position, everyone, RETREAT_MADE);
    for (unit_set left = arrivals; left;) {
        const int seat = army_of(position, first_unit(left))->seat;
        const int box = box_of(position, first_unit(left));
        const unit_set stack = b14_stack(position, seat, box);
        const int excess = count_units(stack) - STACKING_LIMIT;
        if (excess > 0)
            return (struct retreat){
                .seat = seat, .box = box, .displaced = true, .units = stack & ~arrivals, .needed = excess};
        left &= ~stack;
    }
    return retreat;
}

/* ---- Where a unit may go ---- */

/* No unit retreats twice from one battle, so those that have retreated never make way. */
int b14_retreat_room(const struct position *position, int seat, int box)
{
    int room = STACKING_LIMIT;
    EACH_UNIT (unit, setup_of(position)->of_seat[seat])
        room -= box_of(position, unit) == box && state_of(position)->units[unit].retreat == RETREAT_MADE;
    return room;
}

/* 4.7. A siege is open to both sides (5.3), and an attacker may go back to one that it has just left. */
static bool is_enemy_box(const struct position *position, int unit, int box)
{
    if (b14_is_besieged(position, box) || (box == way_back(position, unit) && fort_stands(position, box)))
        return false;
    return b14_holds_enemy(position, army_of(position, unit)->seat, box);
}

/* 4.6: the neighbours that are fewer paths from home or, where there is none, all of them. */
static int list_homeward(const struct position *position, int unit, int from, int boxes[MAX_BOXES])
{
    const struct graph *graph = &setup_of(position)->graph;
    const int *paths = nation_of(position, unit)->paths_from_home;
    int count = 0;
    EACH (edge, graph->neighbours[from]) {
        if (paths[from] == 0 || paths[edge->to] < paths[from])
            boxes[count++] = edge->to;
    }
    return count;
}

static int exit_index(const struct exits *exits, int box)
{
    for (int i = 0; i < exits->count; i++) {
        if (exits->to[i] == box)
            return i;
    }
    return NONE;
}

static void add_exit(const struct position *position, int unit, int through, int to, struct exits *exits)
{
    if (to == box_of(position, unit) || exit_index(exits, to) != NONE || is_enemy_box(position, unit, to) ||
        b14_retreat_room(position, army_of(position, unit)->seat, to) <= 0)
        return;
    exits->to[exits->count] = to;
    exits->through[exits->count++] = through;
}

void b14_find_exits(const struct position *position, int unit, struct exits *exits)
{
    int near[MAX_BOXES];
    near[0] = way_back(position, unit);
    const int near_count = near[0] == NONE ? list_homeward(position, unit, box_of(position, unit), near) : 1;
    exits->count = 0;
    for (int i = 0; i < near_count; i++)
        add_exit(position, unit, NONE, near[i], exits);

    exits->cut_off = exits->count == 0;
    for (int i = 0; exits->cut_off && i < near_count; i++) {
        int far[MAX_BOXES];
        const int far_count =
            is_enemy_box(position, unit, near[i]) ? list_homeward(position, unit, near[i], far) : 0;
        for (int j = 0; j < far_count; j++)
            add_exit(position, unit, near[i], far[j], exits);
    }
}

/* Takes from `units`, which share a box, the first and all that have the same exits; and finds those. */
static unit_set take_party(const struct position *position, unit_set *units, struct exits *exits)
{
    const int first = first_unit(*units);
    unit_set party = 0;
    EACH_UNIT (unit, *units) {
        if (nation_of(position, unit) == nation_of(position, first) &&
            way_back(position, unit) == way_back(position, first))
            party |= UNIT_BIT(unit);
    }
    *units &= ~party;
    b14_find_exits(position, first, exits);
    return party;
}

unit_set b14_able_to_retreat(const struct position *position, unit_set units, int box)
{
    unit_set able = 0;
    while (units) {
        struct exits exits;
        const unit_set party = take_party(position, &units, &exits);
        if (exit_index(&exits, box) != NONE)
            able |= party;
    }
    return able;
}

enum retreat_options b14_retreat_options(const struct position *position, const struct retreat *retreat)
{
    int able = 0;
    for (unit_set left = retreat->units; left;) {
        struct exits exits;
        const unit_set party = take_party(position, &left, &exits);
        const int choices = exits.count + ((party & retreat->may_stay) != 0);
        if (choices > 1)
            return OPTIONS_MANY;
        able += choices * count_units(party);
    }
    if (able == 0)
        return OPTIONS_NONE;
    return able > retreat->needed ? OPTIONS_MANY : OPTIONS_ONE;
}

/* 4.7: a second enemy box destroys a force. */
void b14_step_retreat(struct position *position, struct effects *effects)
{
    const struct retreat retreat = b14_current_retreat(position);
    if (!retreat.units) {
        b14_end_battle(position);
        return;
    }
    unit_set trapped = 0;
    while (count_units(trapped) < retreat.needed)
        trapped |= UNIT_BIT(b14_weakest(position, retreat.units & ~trapped));
    emit(effects, TELL_TRAPPED, EVERYONE, FACTS(retreat.seat, retreat.box));
    emit_units(effects, trapped);
    EACH_UNIT (unit, trapped)
        b14_remove_unit(position, unit);
}

/* ---- Refusals ---- */

/* Notes why a box is no exit for a unit, and returns the rule. */
static const char *note_bar(const struct position *position, int unit, int to, struct refusal *why)
{
    const struct nation *nation = nation_of(position, unit);
    const int from = box_of(position, unit);
    if (is_enemy_box(position, unit, to)) {
        refusal_note(why, "the enemy holds %s", box_name(position, to));
        return "4.7";
    }
    if (b14_retreat_room(position, nation->seat, to) <= 0) {
        refusal_note(why, "%s is full of units that have just retreated", box_name(position, to));
        return "4.8";
    }
    if (way_back(position, unit) != NONE)
        refusal_note(why, "an attacker goes back the way it came, by %s",
                     box_name(position, way_back(position, unit)));
    else if (!graph_adjacent(&setup_of(position)->graph, from, to))
        refusal_note(why, "no path joins %s to %s", box_name(position, from), box_name(position, to));
    else
        refusal_note(why, "%s units retreat toward %s, and %s is no nearer to it than %s", nation->name,
                     nation->home, box_name(position, to), box_name(position, from));
    return "4.6";
}

static bool refuse_exit(const struct position *position, int unit, int to, struct refusal *why)
{
    if (!why)
        return false;
    struct exits exits;
    b14_find_exits(position, unit, &exits);
    refuse(why, note_bar(position, unit, to, why), "%s cannot retreat to %s", unit_label(position, unit),
           box_name(position, to));
    refusal_point(why, RETREAT_TO, to);
    if (exits.count > 0)
        refusal_help(why, "it can retreat to %s",
                     b14_box_names(position, why->arena, exits.to, exits.count, "or"));
    return false;
}

static bool refuse_stranger(const struct position *position, const struct retreat *retreat,
                            const struct order *order, int unit, struct refusal *why)
{
    if (!why)
        return false;
    const char *rule = retreat->displaced ? "4.8" : "4.6";
    if (unit == NONE) {
        refuse(why, rule, "none of these units has to leave %s", box_name(position, retreat->box));
        refusal_point(why, RETREAT_UNITS, NONE);
    } else {
        refuse(why, rule, "%s is not among the units that can be sent from %s", unit_label(position, unit),
               box_name(position, retreat->box));
        b14_point_at(position, order, RETREAT_UNITS, unit, why);
    }
    refusal_help(why, "choose from %s", b14_unit_names(position, why->arena, retreat->units, "and"));
    return false;
}

/* ---- The orders ---- */

static bool names_units(const struct order *order)
{
    return order_value(order, RETREAT_UNITS, NONE) != NONE;
}

static unit_set units_sent(const struct position *position, const struct retreat *retreat,
                           const struct order *order)
{
    if (names_units(order))
        return b14_named_in(position, order, RETREAT_UNITS, retreat->units);
    return b14_able_to_retreat(position, retreat->units, order_value(order, RETREAT_TO, NONE));
}

bool b14_check_retreat(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    const struct retreat retreat = b14_current_retreat(position);
    const int to = order_value(order, RETREAT_TO, NONE);
    const unit_set units = units_sent(position, &retreat, order);
    if (!units && !names_units(order))
        return refuse_exit(position, first_unit(retreat.units), to, why);
    if (!units || (units & ~retreat.units))
        return refuse_stranger(position, &retreat, order, first_unit(units & ~retreat.units), why);
    const unit_set unable = units & ~b14_able_to_retreat(position, units, to);
    if (unable)
        return refuse_exit(position, first_unit(unable), to, why);

    if (count_units(units) > retreat.needed) {
        refuse(why, "4.8", "only %d of the units at %s must make room, and this sends %d", retreat.needed,
               box_name(position, retreat.box), count_units(units));
        refusal_help(why, "name the units that go");
        return false;
    }
    const int room = b14_retreat_room(position, retreat.seat, to);
    return count_units(units) <= room || refuse(why, "4.8", "%s can take only %d more retreating unit%s",
                                                box_name(position, to), room, plural(room));
}

static void fall_back(struct position *position, const struct retreat *retreat, unit_set party,
                      int32_t through, int to, struct effects *effects)
{
    emit(effects, TELL_RETREAT, EVERYONE, FACTS(retreat->seat, retreat->box, to, retreat->displaced));
    emit_units(effects, party);
    emit_list(effects, &through, through != NONE);
    EACH_UNIT (unit, party) {
        struct unit_state *now = &edit(position)->units[unit];
        *now =
            (struct unit_state){.box = to, .steps = now->steps, .came_from = NONE, .retreat = RETREAT_MADE};
        if (through != NONE)
            b14_lose_step(position, unit, effects); /* 4.7 */
    }
}

void b14_apply_retreat(const struct action *action)
{
    struct position *position = action->position;
    const struct retreat retreat = b14_current_retreat(position);
    const int to = order_value(action->order, RETREAT_TO, NONE);
    for (unit_set left = units_sent(position, &retreat, action->order); left;) {
        struct exits exits;
        const unit_set party = take_party(position, &left, &exits);
        const int index = exit_index(&exits, to);
        fall_back(position, &retreat, party, index == NONE ? NONE : exits.through[index], to,
                  action->effects);
    }
}

bool b14_check_stay(const struct trial *trial)
{
    struct refusal *why = trial->why;
    const struct retreat retreat = b14_current_retreat(trial->position);
    if (retreat.may_stay)
        return true;
    const char *box = box_name(trial->position, retreat.box);
    if (retreat.displaced)
        refuse(why, "4.8", "%s holds too many units, and %d must leave", box, retreat.needed);
    else if (fort_stands(trial->position, retreat.box))
        refuse(why, "5.3", "only besiegers who began the activation at %s may stay", box);
    else
        refuse(why, "5.3", "beaten units may stay only where a fort stands, and %s has none", box);
    refusal_help(why, "write 'retreat to' and a box");
    return false;
}

void b14_apply_stay(const struct action *action)
{
    const struct retreat retreat = b14_current_retreat(action->position);
    EACH_UNIT (unit, retreat.may_stay)
        edit(action->position)->units[unit].retreat = RETREAT_NONE;
    emit(action->effects, TELL_STAY, EVERYONE, FACTS(retreat.seat, retreat.box));
    emit_units(action->effects, retreat.may_stay);
}

/* ---- Asking ---- */

void b14_offer_retreat(struct offer *offer)
{
    const unit_set units = b14_current_retreat(offer->position).units;
    if (offer->slot == RETREAT_UNITS)
        b14_offer_units(offer, units);
    for (unit_set left = offer->slot == RETREAT_TO ? units : 0; left;) {
        struct exits exits;
        take_party(offer->position, &left, &exits);
        for (int i = 0; i < exits.count; i++)
            offer_value(offer, exits.to[i]);
    }
}

static void list_exits(struct question *question, const struct retreat *retreat)
{
    const struct position *position = question->position;
    const struct value_list boxes = question_choices(question, order_of(ORDER_RETREAT), RETREAT_TO);
    EACH (to, boxes) {
        const unit_set able = b14_able_to_retreat(position, retreat->units, *to);
        struct exits exits;
        b14_find_exits(position, first_unit(able), &exits);
        const int index = exit_index(&exits, *to);
        const int through = index == NONE ? NONE : exits.through[index];
        const char *toll = through == NONE ? ""
                                           : arena_format(question->arena, "  (through %s, at a step each)",
                                                          box_name(position, through));
        question_add_line(question, "retreat %s to %s%s",
                          b14_unit_names(position, question->arena, able,
                                         count_units(able) > retreat->needed ? "or" : NULL),
                          box_name(position, *to), toll);
    }
}

void b14_ask_retreat(struct question *question)
{
    const struct retreat retreat = b14_current_retreat(question->position);
    const char *box = box_name(question->position, retreat.box);
    if (retreat.displaced)
        question->prompt = arena_format(
            question->arena, "A retreat has overfilled %s. Send away %d of the units that were there.", box,
            retreat.needed);
    else
        question->prompt = arena_format(
            question->arena, "You are beaten at %s. Where do your units go? They may split up.", box);
    list_exits(question, &retreat);
    if (retreat.may_stay)
        question_add_line(question, "stay  (keeps %s at %s)",
                          b14_unit_names(question->position, question->arena, retreat.may_stay, "and"), box);
    else
        question->idle_verbs |= VERB_BIT(ORDER_STAY);
}
