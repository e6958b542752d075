/* Artillery (2.4). */
#include "rules.h"

struct sight {
    const struct field *field;
    int height; /* of the higher end */
};

/* Troops, trees and houses stand one level above their ground. */
static bool blocks_sight(const void *context, int hex)
{
    const struct sight *sight = context;
    const struct terrain *terrain = terrain_at(setup_of(sight->field->position), hex);
    return terrain->height + (terrain->blocks_sight || troops_at(sight->field, hex) != NONE) > sight->height;
}

static bool can_see(const struct field *field, int from, int to)
{
    const struct setup *setup = setup_of(field->position);
    const struct sight sight = {field, terrain_at(setup, is_uphill(setup, from, to) ? to : from)->height};
    return hex_sees(&setup->map.grid, from, to, blocks_sight, &sight);
}

static bool bears_on(const struct field *field, int battery, int target, struct refusal *why)
{
    const struct position *position = field->position;
    const struct unit_state *now = unit_now(position, battery);
    const int hex = hex_of(position, target);
    const int range = distance(position, now->hex, hex);
    if (range > setup_of(position)->gun_range)
        return refuse(why, "2.4", "%s is %d hexes from %s, whose range is %d", unit_name(position, target),
                      range, unit_name(position, battery), setup_of(position)->gun_range);
    if (!is_in_front_arc(position, now->hex, now->facing, hex)) {
        if (why)
            refusal_needs_first(why, "face %s %s", unit_name(position, battery),
                                facing_name(position, gt_facing_toward(field, battery, now->hex, hex)));
        return refuse(why, "2.4", "%s is not to the front of %s", unit_name(position, target),
                      unit_name(position, battery));
    }
    if (can_see(field, now->hex, hex))
        return true;
    refusal_note(why, "troops, woods, a village or higher ground lie between");
    return refuse(why, "2.4", "%s cannot see %s", unit_name(position, battery), unit_name(position, target));
}

static bool is_ready(const struct position *position, int unit, struct refusal *why)
{
    const struct unit_state *now = unit_now(position, unit);
    if (!is_battery(position, unit))
        return refuse(why, "2.4", "%s is not a battery", unit_name(position, unit));
    if (now->moved)
        return refuse(why, "2.4", "%s has moved, and cannot fire this turn", unit_name(position, unit));
    return now->target == NONE || refuse(why, "2.4", "%s already fires at %s", unit_name(position, unit),
                                         unit_name(position, now->target));
}

struct id_list gt_gun_targets(const struct field *field, int battery)
{
    const struct position *position = field->position;
    struct id_list targets = {0};
    if (!is_ready(position, battery, NULL))
        return targets;
    EACH_ID (enemy, troops_of(position, enemy_of_unit(position, battery))) {
        if (troops_at(field, hex_of(position, enemy)) == enemy && bears_on(field, battery, enemy, NULL))
            id_list_add(&targets, enemy);
    }
    return targets;
}

struct id_list gt_idle_batteries(const struct field *field)
{
    struct id_list idle = {0};
    EACH_ID (battery, units_in(field->position, active_seat(field->position), NONE, ARM_BIT(ARTILLERY))) {
        if (gt_gun_targets(field, battery).count > 0)
            id_list_add(&idle, battery);
    }
    return idle;
}

static bool may_fire(const struct field *field, int unit, int target, struct refusal *why)
{
    if (is_ready(field->position, unit, why) && bears_on(field, unit, target, why))
        return true;
    if (why && !why->help && gt_gun_targets(field, unit).count > 0)
        refusal_help(why, "it can fire at %s",
                     gt_unit_names(field->position, why->arena, gt_gun_targets(field, unit), "or"));
    return false;
}

static struct selection batteries(const struct order *order)
{
    return (struct selection){order, AIM_UNITS, may_fire, order_value(order, AIM_TARGETS, NONE)};
}

bool gt_check_fire(const struct trial *trial)
{
    SURVEY(field, trial->position);
    refusal_point(trial->why, AIM_TARGETS, NONE);
    return gt_check_target(&field, trial->seat, order_value(trial->order, AIM_TARGETS, NONE), trial->why) &&
           gt_check_selection(&field, trial->seat, batteries(trial->order), trial->why);
}

void gt_apply_fire(const struct action *action)
{
    SURVEY(field, action->position);
    EACH_ID (battery, gt_selected(&field, batteries(action->order)))
        edit_unit(action->position, battery)->target = order_value(action->order, AIM_TARGETS, NONE);
}

void gt_offer_fire(struct offer *offer)
{
    SURVEY(field, offer->position);
    if (offer->slot == AIM_TARGETS) {
        const struct id_list enemies = troops_of(offer->position, enemy_of(offer->seat));
        offer_ids(offer, &enemies);
        return;
    }
    const struct id_list batteries = gt_idle_batteries(&field);
    offer_ids(offer, &batteries);
    EACH_ID (battery, batteries) {
        const int32_t division =
            setup_of(offer->position)->unit_count + setup_of(offer->position)->units[battery].division;
        if (!order_has(offer->order, AIM_UNITS, division))
            offer_value(offer, division);
    }
}

void gt_list_fire(struct question *question)
{
    EACH_ID (battery, gt_choices(question, order_of(ORDER_FIRE), AIM_UNITS))
        question_list(question, order_with(order_of(ORDER_FIRE), AIM_UNITS, battery), NULL);
}

void gt_ask_guns(struct question *question)
{
    question->prompt = "These batteries have no target yet. Those that you leave out hold their fire.";
    gt_list_fire(question);
}

void gt_close_guns(const struct action *action)
{
    edit(action->position)->phase = PHASE_GUNFIRE;
}

/* 2.4, 5.2 */
struct handful gt_gun_handful(const struct position *position, int battery, int target)
{
    const struct setup *setup = setup_of(position);
    const int square = unit_now(position, target)->square ? setup->against_square[ARTILLERY] : 0;
    return (struct handful){
        .dice = setup->gun_dice,
        .hits_on =
            lesser(setup->gun_hits_on[units_apart(position, battery, target) - 1] + square, MOST_ADJUSTED_PV),
        .modifiers = {{"square", square}},
    };
}

static void bombard(struct position *position, const struct attack *fire, struct effects *effects)
{
    SURVEY(field, position);
    if (troops_at(&field, fire->hex) != fire->target || !bears_on(&field, fire->unit, fire->target, NULL)) {
        gt_tell_lapse(position, fire, effects);
        return;
    }
    emit(effects, TELL_BOMBARDMENT, EVERYONE,
         FACTS(fire->unit, fire->target, units_apart(position, fire->unit, fire->target)));
    const struct handful handful = gt_gun_handful(position, fire->unit, fire->target);
    int hits = gt_roll_handful(position, ROLL_GUNFIRE, fire->unit, fire->target, &handful, effects);
    hits = gt_hits_through_cover(position, fire->unit, fire->target, hits, effects);
    gt_risk_generals(position, fire->target, fire->hex, gt_take_hits(position, fire->target, hits, effects),
                     effects);
}

void gt_step_gunfire(struct position *position, struct effects *effects)
{
    struct attack fires[MAX_UNITS];
    int count = 0;
    EACH_ID (battery, troops_of(position, active_seat(position))) {
        const int target = unit_now(position, battery)->target;
        if (target != NONE)
            fires[count++] = (struct attack){battery, target, hex_of(position, target), 0};
    }
    if (count > 0 && !may_roll(effects))
        return;
    for (int i = 0; i < count; i++)
        bombard(position, &fires[i], effects);
    gt_open_skirmishing(position, PHASE_MOVER_AIMS);
}
