/* One side's roll on a table (5.4, 8.2, 8.4). */
#include "rules.h"

bool ot_can_fire(const struct position *position, enum role role)
{
    const struct force *forces = state_of(position)->battle.forces;
    return forces[DEFENDER].count &&
           (forces[ATTACKER].count || (role == ATTACKER && sequel_of(position)->fight.guns.count));
}

void ot_count_hits(struct position *position, enum role role, int hits)
{
    if (is_declared(setup_of(position), RULE_GIVES_GROUND))
        sequel_of(position)->fight.hits[role] += hits;
}

static int chart_for(const struct position *position, const struct engagement *engagement, enum role role)
{
    const int own = role == DEFENDER ? ot_side_rule(position, engagement, DEFENDER, RULE_TABLE) - 1 : NONE;
    return own == NONE || setup_of(position)->charts.items[own].by == BY_STEPS
               ? state_of(position)->battle.chart
               : own;
}

static const char *strengths_in_words(struct arena *arena, const struct chart *chart,
                                      struct strengths strengths)
{
    return chart->by == BY_STRENGTH || strengths.defence == NONE
               ? arena_format(arena, "%d", strengths.attack)
               : arena_format(arena, "%d:%d", strengths.attack, strengths.defence);
}

/* The ground, and all that the order says, bear on the attacker's roll alone. A stated column is shifted by
 * nothing but the order. */
void ot_take_aim(struct position *position, enum role role, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    struct battle *battle = &state_of(position)->battle;
    struct fight *fight = &sequel_of(position)->fight;
    const struct engagement engagement = ot_battle_in_hand(position);
    const int id = chart_for(position, &engagement, role);
    const struct chart *chart = &setup_of(position)->charts.items[id];
    struct strengths strengths = ot_strengths_in(position, &engagement, role);
    int shift = ot_edge_in(position, &engagement, role).shift;
    if (role == ATTACKER) {
        const int32_t stated = fight->column ? fight->column : fight->strengths;
        strengths = stated ? ot_strengths(stated - 1) : strengths;
        shift = battle->shift + (fight->column ? 0 : shift + ot_cover(position, &engagement).shift);
    }
    if (fight->fire)
        ot_tell_battle_note(effects, (struct battle_note){engagement.seats[role], .gives_ground = NONE});
    battle->column = ot_settle_column(setup_of(position), id, ot_column_to_shift(position, chart, strengths),
                                      shift, strengths_in_words(&scratch, chart, strengths), effects);
    fight->firing = (int32_t)role;
    state_of(position)->task = TASK_BATTLE;
}

static int roll_on(const struct position *position, const struct engagement *engagement, enum role role,
                   int id, struct effects *effects)
{
    const struct battle *battle = &state_of(position)->battle;
    const struct chart *chart = &setup_of(position)->charts.items[id];
    const struct handful dice = ot_handful(chart->dice);
    const int ground = role == ATTACKER ? ot_cover(position, engagement).modifier : 0;
    const int declared = role == ATTACKER ? battle->modifier : 0;
    const int special = ot_edge_in(position, engagement, role).modifier;
    int32_t faces[MOST_DICE] = {0};
    for (int i = 0; i < ot_dice_in(dice); i++) {
        const int last = i == ot_dice_in(dice) - 1;
        const struct die die = {
            .purpose = role == ATTACKER ? DIE_COMBAT : DIE_RETURN_FIRE,
            .facts = FACTS(engagement->pieces[role].items[0], engagement->pieces[other_role(role)].items[0],
                           battle->place, id),
            .seat = engagement->seats[role],
            .sides = ot_die_of(dice, i).sides,
            .modifiers = {{"table", last * dice.modifier},
                          {"terrain", last * ground},
                          {"declared", last * declared},
                          {"special rules", last * special}},
        };
        faces[i] = ot_throw(die, dice.manner, chart->columns.items[battle->column].heading, effects);
    }
    return ot_total(dice, faces, dice.modifier + ground + declared + special);
}

static void inflict(struct position *position, enum role role, int amount, enum loss counted_in)
{
    enum { PERCENT = 100 };
    struct force *forces = state_of(position)->battle.forces;
    if (counted_in == LOSS_SHARE)
        amount = (ot_worth_of_force(position, &forces[other_role(role)]) * amount + PERCENT - 1) / PERCENT;
    if (counted_in == LOSS_STEPS)
        forces[role].losses += amount;
    else
        sequel_of(position)->fight.owed[role] += amount;
    ot_count_hits(position, role, amount);
}

/* 8.2: guns count toward their side's strength, but are never lost. */
static void exchange(struct position *position)
{
    enum { ALL_OF_IT = 100 };
    const struct force *forces = state_of(position)->battle.forces;
    const int attack = ot_worth_of_force(position, &forces[ATTACKER]) +
                       ot_worth_of_force(position, &sequel_of(position)->fight.guns);
    const enum role weaker = attack < ot_worth_of_force(position, &forces[DEFENDER]) ? ATTACKER : DEFENDER;
    inflict(position, weaker, ALL_STEPS, LOSS_STEPS);
    inflict(position, other_role(weaker), ALL_OF_IT, LOSS_SHARE);
}

void ot_step_battle(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    struct battle *battle = &state_of(position)->battle;
    struct fight *fight = &sequel_of(position)->fight;
    const struct engagement engagement = ot_battle_in_hand(position);
    const enum role firing = (enum role)fight->firing;
    const int chart = chart_for(position, &engagement, firing);
    const struct result *result =
        ot_read_chart(position, engagement.seats[firing], chart, battle->column,
                      roll_on(position, &engagement, firing, chart, effects), effects);
    for (enum role part = ATTACKER; part < ROLE_COUNT; part++) {
        const enum role role = firing == ATTACKER ? part : other_role(part);
        inflict(position, role, result->losses[part], result->counted_in[part]);
        if (has_spaces(setup_of(position)))
            battle->forces[role].retreat = greater(battle->forces[role].retreat, result->retreat[part]);
    }
    if (result->exchange)
        exchange(position);
    fight->fired |= fight->fire ? (int32_t)VIEWER(firing) : 0;
    state_of(position)->task = TASK_RESULT;
    if (fight->fire == FIRE_BOTH && firing == ATTACKER && ot_can_fire(position, DEFENDER))
        ot_take_aim(position, DEFENDER, effects);
}
