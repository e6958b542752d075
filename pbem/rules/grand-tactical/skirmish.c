/* Skirmishing (3). */
#include "rules.h"

enum { SKIRMISH_HITS_ON = 1, THROUGH_COVER_ON = 2 };

int gt_cavalry_near(const struct position *position, int unit)
{
    EACH_ID (enemy, troops_of(position, enemy_of_unit(position, unit))) {
        if (arm_of(position, enemy) == CAVALRY &&
            units_apart(position, unit, enemy) <= setup_of(position)->cavalry_deters)
            return enemy;
    }
    return NONE;
}

/* 3.1, 3.2, 5.2 */
static bool may_skirmish_at(const struct position *position, int unit, int target, struct refusal *why)
{
    const char *name = unit_name(position, unit);
    if (unit_now(position, unit)->skirmish == 0)
        return refuse(why, "3.1", "%s has no skirmishers", name);
    if (unit_now(position, unit)->square)
        return refuse(why, "5.2", "%s is in square, and cannot skirmish", name);
    if (arm_of(position, target) == CAVALRY)
        return refuse(why, "3.2", "skirmishers never act against cavalry, such as %s",
                      unit_name(position, target));
    if (!gt_check_in_front(position, unit, target, "3.2", why))
        return false;
    const int cavalry = gt_cavalry_near(position, unit);
    return cavalry == NONE || refuse(why, "3.2", "%s cannot skirmish so near the cavalry of %s", name,
                                     unit_name(position, cavalry));
}

struct id_list gt_skirmish_targets(const struct field *field, int unit)
{
    struct id_list targets = {0};
    EACH_ID (enemy, gt_enemies_in_front(field, unit)) {
        if (may_skirmish_at(field->position, unit, enemy, NULL))
            id_list_add(&targets, enemy);
    }
    return targets;
}

/* Whether the order that it was given, if any, can still be followed. */
static bool has_aim(const struct position *position, int unit, const struct id_list *targets)
{
    const struct unit_state *now = unit_now(position, unit);
    for (int i = 0; i < now->aim_count; i++) {
        if (!id_list_has(targets, now->aims[i]))
            return false;
    }
    return now->aim_count > 0;
}

struct id_list gt_undecided_skirmishers(const struct field *field, int seat)
{
    struct id_list undecided = {0};
    EACH_ID (unit, troops_of(field->position, seat)) {
        const struct id_list targets = gt_skirmish_targets(field, unit);
        if (targets.count > 1 && !has_aim(field->position, unit, &targets))
            id_list_add(&undecided, unit);
    }
    return undecided;
}

bool gt_check_skirmish(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    SURVEY(field, position);
    const int unit = order_value(trial->order, AIM_UNITS, NONE);
    refusal_point(why, AIM_UNITS, NONE);
    if (!gt_check_single(position, unit, why) || !gt_check_own(position, trial->seat, unit, why))
        return false;
    int32_t targets[ORDER_MAX_TERMS];
    const int count = order_values(trial->order, AIM_TARGETS, targets);
    for (int i = 0; i < count; i++) {
        refusal_point(why, AIM_TARGETS, targets[i]);
        if (!gt_check_target(&field, trial->seat, targets[i], why) ||
            !may_skirmish_at(position, unit, targets[i], why))
            return false;
    }
    const int dice = unit_now(position, unit)->skirmish;
    if (count <= dice)
        return true;
    refusal_point(why, AIM_TARGETS, NONE);
    refusal_help(why, "name a target for each die, or one for them all");
    return refuse(why, "3.1", "%s has SK %d, too few for %d targets", unit_name(position, unit), dice, count);
}

void gt_apply_skirmish(const struct action *action)
{
    struct unit_state *now = edit_unit(action->position, order_value(action->order, AIM_UNITS, NONE));
    int32_t targets[ORDER_MAX_TERMS];
    now->aim_count = order_values(action->order, AIM_TARGETS, targets);
    for (int i = 0; i < MAX_SKIRMISH; i++)
        now->aims[i] = i < now->aim_count ? targets[i] : 0;
}

/* An enemy is named again for a further die. */
void gt_offer_skirmish(struct offer *offer)
{
    SURVEY(field, offer->position);
    const int unit = order_value(offer->order, AIM_UNITS, NONE);
    if (offer->slot == AIM_UNITS) {
        const struct id_list troops = troops_of(offer->position, offer->seat);
        offer_ids(offer, &troops);
    } else if (gt_check_single(offer->position, unit, NULL) && is_on_board(offer->position, unit)) {
        EACH_ID (target, gt_skirmish_targets(&field, unit))
            offer_value(offer, target);
    }
}

void gt_ask_skirmish(struct question *question)
{
    SURVEY(field, question->position);
    question->prompt =
        "These brigades have two enemies in front. Name one for all of a brigade's skirmish dice, "
        "or both to split them. Those that you leave out split their dice.";
    EACH_ID (unit, gt_undecided_skirmishers(&field, question->seat))
        question_list(question, order_with(order_of(ORDER_SKIRMISH), AIM_UNITS, unit), NULL);
}

void gt_close_skirmish(const struct action *action)
{
    if (state_of(action->position)->phase == PHASE_MOVER_AIMS)
        gt_open_skirmishing(action->position, PHASE_OPPONENT_AIMS);
    else
        edit(action->position)->phase = PHASE_SKIRMISH;
}

void gt_open_skirmishing(struct position *position, enum phase phase)
{
    SURVEY(field, position);
    const int mover = active_seat(position);
    if (phase == PHASE_MOVER_AIMS && gt_undecided_skirmishers(&field, mover).count == 0)
        phase = PHASE_OPPONENT_AIMS;
    if (phase == PHASE_OPPONENT_AIMS && gt_undecided_skirmishers(&field, enemy_of(mover)).count == 0)
        phase = PHASE_SKIRMISH;
    edit(position)->phase = (int32_t)phase;
}

/* A unit of the moving side and an enemy, with the dice that each throws at the other. */
struct exchange {
    int units[SEAT_COUNT];
    int dice[SEAT_COUNT];
};

struct exchanges {
    struct exchange items[MAX_UNITS * FRONT_HEXES];
    int count;
};

static void add_die(struct exchanges *exchanges, int mover, int opponent, bool by_opponent)
{
    int i = 0;
    while (i < exchanges->count &&
           (exchanges->items[i].units[0] != mover || exchanges->items[i].units[1] != opponent))
        i++;
    if (i == exchanges->count)
        exchanges->items[exchanges->count++] = (struct exchange){.units = {mover, opponent}};
    exchanges->items[i].dice[by_opponent]++;
}

/* 3.1: the dice are dealt in turn to the targets named, or to all that the unit has. */
static void deal_dice(const struct field *field, int seat, struct exchanges *exchanges)
{
    const struct position *position = field->position;
    EACH_ID (unit, troops_of(position, seat)) {
        const struct unit_state *now = unit_now(position, unit);
        const struct id_list targets = gt_skirmish_targets(field, unit);
        for (int die = 0; targets.count > 0 && die < now->skirmish; die++) {
            const int target = has_aim(position, unit, &targets) ? now->aims[die % now->aim_count]
                                                                 : targets.items[die % targets.count];
            if (seat == active_seat(position))
                add_die(exchanges, unit, target, false);
            else
                add_die(exchanges, target, unit, true);
        }
    }
}

/* 3.3 */
int gt_hits_through_cover(const struct position *position, int unit, int target, int hits,
                          struct effects *effects)
{
    if (!terrain_at(setup_of(position), hex_of(position, target))->cover)
        return hits;
    return gt_roll_handful(position, ROLL_COVER, unit, target,
                           &(struct handful){.dice = hits, .hits_on = THROUGH_COVER_ON}, effects);
}

/* 3.4 */
static void take_skirmish_hits(struct position *position, int unit, int hits, struct effects *effects)
{
    struct unit_state *now = edit_unit(position, unit);
    const int absorbed = lesser(hits, now->skirmish);
    now->skirmish -= absorbed;
    if (absorbed > 0)
        emit(effects, TELL_SKIRMISHERS_LOST, EVERYONE, FACTS(unit, absorbed, now->skirmish));
    const int hex = now->hex;
    gt_risk_generals(position, unit, hex, gt_take_hits(position, unit, hits - absorbed, effects), effects);
}

static void fight_exchange(struct position *position, const struct exchange *exchange,
                           struct effects *effects)
{
    const int *units = exchange->units;
    emit(effects, TELL_EXCHANGE, EVERYONE, FACTS(units[0], units[1], exchange->dice[0], exchange->dice[1]));
    int hits[SEAT_COUNT];
    for (int side = 0; side < SEAT_COUNT; side++) {
        const struct handful handful = {.dice = exchange->dice[side], .hits_on = SKIRMISH_HITS_ON};
        hits[side] =
            gt_roll_handful(position, ROLL_SKIRMISH, units[side], units[enemy_of(side)], &handful, effects);
    }
    for (int side = 0; side < SEAT_COUNT; side++)
        hits[side] = gt_hits_through_cover(position, units[side], units[enemy_of(side)], hits[side], effects);
    const int better = hits[1] > hits[0];
    take_skirmish_hits(position, units[enemy_of(better)], hits[better] - hits[enemy_of(better)], effects);
}

void gt_step_skirmish(struct position *position, struct effects *effects)
{
    SURVEY(field, position);
    struct exchanges exchanges;
    exchanges.count = 0;
    deal_dice(&field, active_seat(position), &exchanges);
    deal_dice(&field, enemy_of(active_seat(position)), &exchanges);
    if (exchanges.count > 0 && !may_roll(effects))
        return;
    for (int i = 0; i < exchanges.count; i++) {
        const struct exchange *exchange = &exchanges.items[i];
        if (is_on_board(position, exchange->units[0]) && is_on_board(position, exchange->units[1]))
            fight_exchange(position, exchange, effects);
    }
    gt_open_combats(position);
}
