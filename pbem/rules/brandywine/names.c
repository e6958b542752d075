/* Which units an order means, and which names are worth offering. */
#include "rules.h"

/* 2.1, 3.4 */
bool bw_is_led_now(const struct position *position, int unit)
{
    const struct state *state = state_of(position);
    const struct unit *facts = unit_of(position, unit);
    const struct command *command = command_of(position, facts->command);
    if (state->active == NONE)
        return false;
    return facts->command == state->active ||
           (command->superior == state->active && state->turn < command->chit_from) ||
           (is_waiting(position, unit) &&
            setup_of(position)->arrivals[facts->arrival].command == state->active);
}

/* "all", and the name of the general whose chit is out, mean all that he leads now. */
static bool group_covers(const struct position *position, const struct group *group, int unit)
{
    if (group->brigade != NONE)
        return unit_of(position, unit)->brigade == group->brigade;
    const struct state *state = state_of(position);
    if (state->phase == PHASE_ACTIVATION && (group->command == NONE || group->command == state->active))
        return bw_is_led_now(position, unit);
    return group->command == NONE || unit_of(position, unit)->command == group->command;
}

bool bw_stands_for(const struct position *position, int32_t name, int unit)
{
    const int group = name - unit_count(position);
    return group < 0 ? name == unit : group_covers(position, &setup_of(position)->groups.items[group], unit);
}

bool bw_is_present(const struct position *position, int unit, struct refusal *why)
{
    if (block_of(position, unit)->presence == DESTROYED)
        return refuse(why, "5.2", "%s has been destroyed", name_of(position, unit));
    if (is_on_map(position, unit))
        return true;
    refusal_help(why, "it comes on by road, as in: march all toward PLACE");
    return refuse(why, "3.4", "%s has not come on to the map yet", name_of(position, unit));
}

/* 2.1, 6.1: light infantry, and a general with no chit, go with any command of their side. */
bool bw_may_act(const struct position *position, int unit, struct refusal *why)
{
    const struct unit *facts = unit_of(position, unit);
    const struct command *command = command_of(position, facts->command);
    if (!facts->light && command->chit_from != NONE && !bw_is_led_now(position, unit)) {
        refusal_note(why, "it belongs to %s, and the chit is %s's", command->name,
                     command_of(position, state_of(position)->active)->name);
        return refuse(why, "3.1", "%s is not activated", facts->name);
    }
    if (block_of(position, unit)->acted)
        return refuse(why, facts->light ? "6.1" : "3.1", "%s has already acted this turn", facts->name);
    return bw_is_present(position, unit, why);
}

static bool refuse_group(const struct trial *trial, int32_t name, unit_check *check)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    if (!why)
        return false;
    const char *group = scenario_name(position->scenario, why->arena, NOUN_UNIT, name);
    int example = NONE;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == trial->seat && bw_stands_for(position, name, unit) &&
            (example == NONE || is_general(position, example) || block_of(position, example)->acted))
            example = unit;
    }
    if (example == NONE)
        return refuse(why, "2.1", "no unit of yours goes by the name %s", group);
    if (check(position, example, why))
        return refuse(why, "1.5", "%s is in contact, and moves only if you name it",
                      name_of(position, example));
    return refuse(why, why->rule, "no unit of '%s' can do this: %s", group, why->message);
}

static bool select_name(const struct trial *trial, int slot, int32_t name, unit_check *check, bool disengaged,
                        bool *chosen)
{
    const struct position *position = trial->position;
    if (name < unit_count(position)) {
        if (trial->seat != UMPIRE && seat_of(position, name) != trial->seat)
            return refuse_not_yours(trial->why, slot, name, "2.1", name_of(position, name));
        chosen[name] = true;
        return check(position, name, trial->why);
    }
    bool any = false;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if ((trial->seat == UMPIRE || seat_of(position, unit) == trial->seat) &&
            bw_stands_for(position, name, unit) && check(position, unit, NULL) &&
            !(disengaged && bw_in_contact(position, unit)))
            any = chosen[unit] = true;
    }
    return any || refuse_group(trial, name, check);
}

static bool select_units(const struct trial *trial, int slot, unit_check *check, bool disengaged,
                         struct id_list *units)
{
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(trial->order, slot, names);
    bool chosen[MAX_UNITS] = {false};
    units->count = 0;
    for (int i = 0; i < count; i++) {
        if (!select_name(trial, slot, names[i], check, disengaged, chosen)) {
            refusal_point(trial->why, slot, names[i]);
            return false;
        }
    }
    for (int unit = 0; unit < unit_count(trial->position); unit++) {
        if (chosen[unit])
            id_list_add(units, unit);
    }
    return units->count > 0 || refuse(trial->why, "1.5", "this order names no unit");
}

bool bw_select(const struct action *action, int slot, unit_check *check, bool disengaged,
               struct id_list *units)
{
    return select_units(&(struct trial){action->position, action->seat, action->order, action->why}, slot,
                        check, disengaged, units);
}

bool bw_blame(const struct action *action, int slot, int unit)
{
    refusal_point(action->why, slot, order_has(action->order, slot, unit) ? unit : NONE);
    return false;
}

static int enemy_at_handle(const struct position *position, int seat, int32_t handle)
{
    const int unit = bw_unit_at_handle(position, handle);
    return unit != NONE && stands_for(position, unit, enemy_of(seat)) ? unit : NONE;
}

int bw_select_enemy(const struct action *action, int slot, int32_t handle)
{
    const int unit = enemy_at_handle(action->position, action->seat, handle);
    if (unit != NONE)
        return unit;
    if (action->why) {
        refusal_point(action->why, slot, handle);
        refuse(action->why, "1.4", "%s is not an enemy block on the map",
               scenario_name(action->position->scenario, action->why->arena, NOUN_BLOCK, handle));
    }
    return NONE;
}

void bw_write_action(struct order *order, enum verb_id verb, int32_t target, int32_t unit)
{
    order_start(order, (int)verb);
    order_add(order, ACTION_TARGET, target);
    order_add(order, ACTION_UNITS, unit);
}

int32_t bw_brigade_name(const struct position *position, int brigade)
{
    return unit_count(position) + brigade;
}

/* ---- Offers ---- */

struct id_list bw_units_that(const struct position *position, int seat, unit_check *check)
{
    struct id_list units = {0};
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == seat && check(position, unit, NULL))
            id_list_add(&units, unit);
    }
    return units;
}

struct id_list bw_selected(const struct offer *offer, int slot, unit_check *check, bool disengaged)
{
    struct id_list units;
    if (!select_units(&(struct trial){offer->position, offer->seat, offer->order, NULL}, slot, check,
                      disengaged, &units))
        units.count = 0;
    return units;
}

struct id_list bw_selected_enemies(const struct offer *offer, int slot)
{
    struct id_list enemies = {0};
    EACH_ID (handle, order_ids(offer->order, slot)) {
        const int enemy = enemy_at_handle(offer->position, offer->seat, handle);
        if (enemy == NONE)
            return (struct id_list){0};
        id_list_add(&enemies, enemy);
    }
    return enemies;
}

static bool name_brings(const struct position *position, int32_t name, int unit, bool disengaged)
{
    return name == unit ||
           (bw_stands_for(position, name, unit) && !(disengaged && bw_in_contact(position, unit)));
}

void bw_offer_names(struct offer *offer, const struct id_list *able, bool disengaged)
{
    const struct position *position = offer->position;
    const struct id_list names = order_ids(offer->order, offer->slot);
    struct id_list unnamed = {0};
    EACH_ID (unit, *able) {
        bool named = false;
        for (int i = 0; i < names.count && !named; i++)
            named = name_brings(position, names.items[i], unit, disengaged);
        if (!named)
            id_list_add(&unnamed, unit);
    }
    offer_ids(offer, &unnamed);
    for (int group = 0; group < setup_of(position)->groups.count; group++) {
        const int32_t name = unit_count(position) + group;
        bool adds = false;
        for (int i = 0; i < unnamed.count && !adds; i++)
            adds = name_brings(position, name, unnamed.items[i], disengaged);
        if (adds)
            offer_value(offer, name);
    }
}

void bw_offer_units_that(struct offer *offer, unit_check *check, bool disengaged)
{
    const struct id_list able = bw_units_that(offer->position, offer->seat, check);
    bw_offer_names(offer, &able, disengaged);
}

void bw_offer_handles(struct offer *offer, const struct id_list *enemies)
{
    const struct id_list handles = bw_handles_of(offer->position, enemies);
    offer_ids(offer, &handles);
}
