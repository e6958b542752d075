/* From the names in an order to the units that it means, and from units back to words. */
#include "rules.h"

struct id_list gt_members(const struct position *position, int32_t name)
{
    const struct setup *setup = setup_of(position);
    struct id_list members = {0};
    if (!is_division(position, name)) {
        id_list_add(&members, name);
        return members;
    }
    const struct division *division = &setup->divisions[name - setup->unit_count];
    for (int unit = division->first; unit <= division->general; unit++)
        id_list_add(&members, unit);
    return members;
}

bool gt_stands_for(const struct position *position, int32_t name, int unit)
{
    const struct id_list members = gt_members(position, name);
    return id_list_has(&members, unit);
}

bool gt_check_single(const struct position *position, int32_t name, struct refusal *why)
{
    if (!is_division(position, name))
        return true;
    if (why)
        refusal_help(why, "it has %s",
                     gt_unit_names(position, why->arena, gt_members(position, name), "and"));
    return refuse(why, "1.1", "name one unit here, not the whole of %s", unit_name(position, name));
}

bool gt_check_side(const struct position *position, int seat, int32_t name, struct refusal *why)
{
    return seat_of(position, gt_members(position, name).items[0]) == seat ||
           refuse(why, "2.1", "%s belongs to the enemy", unit_name(position, name));
}

static bool check_present(const struct position *position, int unit, struct refusal *why)
{
    if (is_on_board(position, unit))
        return true;
    if (is_general(position, unit))
        return refuse(why, "4.9", "%s has fallen", unit_name(position, unit));
    return refuse(why, "1.4", "%s has been eliminated", unit_name(position, unit));
}

bool gt_check_own(const struct position *position, int seat, int32_t name, struct refusal *why)
{
    return gt_check_side(position, seat, name, why) &&
           (is_division(position, name) || check_present(position, name, why));
}

bool gt_check_target(const struct field *field, int seat, int32_t target, struct refusal *why)
{
    const struct position *position = field->position;
    if (!gt_check_single(position, target, why))
        return false;
    const char *name = unit_name(position, target);
    if (seat_of(position, target) == seat)
        return refuse(why, "4.1", "%s is on your own side", name);
    if (!check_present(position, target, why))
        return false;
    const int troops = troops_at(field, hex_of(position, target));
    if (troops == target)
        return true;
    if (troops != NONE)
        refusal_help(why, "name %s, which holds %s", unit_name(position, troops),
                     hex_name(position, hex_of(position, target)));
    if (is_general(position, target))
        return refuse(why, "4.9", "%s is a general, and no target", name);
    return refuse(why, "2.4", "%s is guarded by a brigade", name);
}

static void help_to_approach(const struct field *field, int unit, int target, struct refusal *why)
{
    const struct position *position = field->position;
    const struct reach reach =
        gt_may_move(field, unit, NONE, NULL) ? gt_reach(why->arena, field, unit) : (struct reach){0};
    struct words hexes = {0};
    EACH (step, reach) {
        if (distance(position, step->hex, hex_of(position, target)) == 1)
            words_add(why->arena, &hexes, hex_name(position, step->hex));
    }
    if (hexes.count == 1)
        refusal_needs_first(why, "move %s to %s", unit_name(position, unit), hexes.items[0]);
    else if (hexes.count)
        refusal_help(why, "move it to %s first", words_join(why->arena, &hexes, "or"));
    else
        refusal_help(why, "it is %d hexes away, and cannot get next to it now",
                     units_apart(position, unit, target));
}

bool gt_check_in_front(const struct position *position, int unit, int target, const char *rule,
                       struct refusal *why)
{
    const int hex = hex_of(position, target);
    if (is_in_front(position, unit, hex))
        return true;
    if (!why)
        return false;
    const char *name = unit_name(position, unit);
    refusal_note(why, "%s is at %s facing %s, and %s is at %s", name,
                 hex_name(position, hex_of(position, unit)),
                 facing_name(position, unit_now(position, unit)->facing), unit_name(position, target),
                 hex_name(position, hex));
    SURVEY(field, position);
    if (units_apart(position, unit, target) == 1)
        refusal_needs_first(
            why, "face %s %s", name,
            facing_name(position, gt_facing_toward(&field, unit, hex_of(position, unit), hex)));
    else
        help_to_approach(&field, unit, target, why);
    return refuse(why, rule, "%s is not in a front hex of %s", unit_name(position, target), name);
}

static void select_members(const struct field *field, struct selection selection, int32_t name,
                           struct id_list *selected)
{
    EACH_ID (unit, gt_members(field->position, name)) {
        if (is_on_board(field->position, unit) && !id_list_has(selected, unit) &&
            selection.is_able(field, unit, selection.object, NULL))
            id_list_add(selected, unit);
    }
}

struct id_list gt_selected(const struct field *field, struct selection selection)
{
    struct id_list selected = {0};
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(selection.order, selection.slot, names); i < count; i++)
        select_members(field, selection, names[i], &selected);
    return selected;
}

/* Explains with the division's first unit, so that the refusal has a rule and a remedy. */
static bool check_some_member(const struct field *field, struct selection selection, int32_t division,
                              struct refusal *why)
{
    const struct position *position = field->position;
    int first = NONE;
    EACH_ID (unit, gt_members(position, division)) {
        if (!is_on_board(position, unit))
            continue;
        if (selection.is_able(field, unit, selection.object, NULL))
            return true;
        first = first == NONE ? unit : first;
    }
    if (first == NONE || !why)
        return refuse(why, "1.4", "nothing is left of %s", unit_name(position, division));
    selection.is_able(field, first, selection.object, why);
    return refuse(why, why->rule, "no unit of %s can do this: %s", unit_name(position, division),
                  why->message);
}

bool gt_check_selection(const struct field *field, int seat, struct selection selection, struct refusal *why)
{
    int32_t names[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(selection.order, selection.slot, names); i < count; i++) {
        refusal_point(why, selection.slot, names[i]);
        if (!gt_check_own(field->position, seat, names[i], why))
            return false;
        if (is_division(field->position, names[i])
                ? !check_some_member(field, selection, names[i], why)
                : !selection.is_able(field, names[i], selection.object, why))
            return false;
    }
    return true;
}

void gt_offer_selection(struct offer *offer, const struct field *field, struct selection selection)
{
    const struct id_list named = gt_selected(field, selection);
    for (int32_t name = 0; name < offer->position->scenario->printed_names[NOUN_UNIT].count; name++) {
        if (!gt_check_own(offer->position, offer->seat, name, NULL))
            continue;
        struct id_list with_it = named;
        select_members(field, selection, name, &with_it);
        if (with_it.count > named.count)
            offer_value(offer, name);
    }
}

struct id_list gt_choices(const struct question *question, struct order so_far, int slot)
{
    const struct value_list choices = question_choices(question, so_far, slot);
    struct id_list units = {0};
    EACH (name, choices) {
        if (!is_division(question->position, *name))
            id_list_add(&units, *name);
    }
    return units;
}

const char *gt_unit_names(const struct position *position, struct arena *arena, struct id_list units,
                          const char *conjunction)
{
    return id_names(position->scenario, arena, NOUN_UNIT, &units, conjunction);
}

void gt_emit_companions(struct effects *effects, const struct id_list *party, int leader)
{
    int32_t companions[MAX_UNITS] = {0};
    int count = 0;
    EACH_ID (unit, *party) {
        if (unit != leader)
            companions[count++] = unit;
    }
    emit_list(effects, companions, count);
}
