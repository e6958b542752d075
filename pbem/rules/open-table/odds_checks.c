/* Whether an attack can be rolled as it is ordered: its table, what it states, and its odds (5.4, 8.1). */
#include "rules.h"

int ot_chart_of_attack(const struct position *position, const struct engagement *engagement,
                       const struct order *order)
{
    const int ruled = ot_side_rule(position, engagement, ATTACKER, RULE_TABLE) - 1;
    return order_value(order, ATTACK_CHART, ruled == NONE ? setup_of(position)->battle_chart : ruled);
}

static bool check_chart(const struct trial *trial, const struct engagement *engagement, int chart)
{
    const struct setup *setup = setup_of(trial->position);
    const struct order *order = trial->order;
    const int ruled = ot_side_rule(trial->position, engagement, ATTACKER, RULE_TABLE) - 1;
    if (chart != NONE && setup->charts.items[chart].by == BY_COLUMN) {
        refusal_help(trial->why, "write: roll on %s column ... for ...", setup->charts.items[chart].name);
        return refuse_value(trial->why, ATTACK_CHART, NONE, "5.4",
                            "the table %s is not looked up by strength", setup->charts.items[chart].name);
    }
    if (ruled != NONE && chart != ruled && !is_unbound(trial->position))
        return refuse_value(trial->why, ATTACK_CHART, NONE, "8.4", "these pieces attack on the table %s",
                            setup->charts.items[ruled].name);
    if (chart == NONE && (order_value(order, ATTACK_SHIFT, 0) || order_value(order, ATTACK_MODIFIER, 0))) {
        refusal_help(trial->why, "roll for it on the next line, as in: roll 1d6+1 for the attack");
        return refuse(trial->why, "5.4", "this scenario has no combat table to shift or modify");
    }
    if (chart != NONE && setup->charts.items[chart].by == BY_STEPS && order_value(order, ATTACK_SHIFT, 0))
        return refuse_value(trial->why, ATTACK_SHIFT, NONE, "8.5", "the table %s has no columns to shift",
                            setup->charts.items[chart].name);
    const bool carried_out = chart != NONE && setup->charts.items[chart].has_effects && has_spaces(setup);
    if (!carried_out && order_value(order, ATTACK_ADVANCE, NONE) != NONE) {
        refusal_help(trial->why, "when you have seen the result, write: advance PIECES to PLACE");
        return refuse_value(trial->why, ATTACK_ADVANCE, NONE, "5.6",
                            "the players carry out this result, so no advance can be promised");
    }
    return ot_check_adjustments(trial, ATTACK_SHIFT);
}

static bool check_may_adjust(const struct trial *trial)
{
    const bool adjusts =
        order_value(trial->order, ATTACK_SHIFT, 0) || order_value(trial->order, ATTACK_MODIFIER, 0);
    if (!adjusts || !ot_rule(trial->position, RULE_NO_ADJUSTMENTS, of_seat(trial->seat)))
        return true;
    refusal_help(trial->why, "leave it out: terrain, special rules and cards are counted for you");
    return refuse(trial->why, "6.10", "this scenario allows no shift or modifier of your own");
}

static bool check_fits_chart(const struct trial *trial, int slot, const struct chart *chart)
{
    const struct strengths stated = ot_strengths(order_value(trial->order, slot, 0));
    if (!chart || chart->by == BY_STEPS)
        return refuse_value(trial->why, slot, NONE, "5.4", "this attack is on no table that has columns");
    if (chart->by != BY_DIFFERENCE && (stated.defence != NONE) != (chart->by == BY_ODDS))
        return refuse_value(trial->why, slot, NONE, "2.6", "the table %s is looked up by %s", chart->name,
                            chart->by == BY_ODDS ? "both strengths, as in 7:3" : "one strength");
    return true;
}

static int column_reached(const struct position *position, const struct engagement *engagement,
                          const struct chart *chart, int shift)
{
    shift += ot_cover(position, engagement).shift + ot_edge_in(position, engagement, ATTACKER).shift;
    return clamped(ot_column_to_shift(position, chart, ot_strengths_in(position, engagement, ATTACKER)) +
                       shift,
                   0, chart->columns.count - 1);
}

/* Without a reason, what is stated is a remark, and has only to be true. */
static bool check_stated(const struct trial *trial, const struct engagement *engagement,
                         const struct chart *chart, int slot)
{
    const struct position *position = trial->position;
    if (order_value(trial->order, slot, NONE) == NONE)
        return true;
    if (!check_fits_chart(trial, slot, chart))
        return false;
    if (is_unbound(position))
        return true;
    if (!ot_are_faces_known(position, engagement))
        return refuse_value(trial->why, slot, NONE, "5.4",
                            "the odds are not known until the defenders are revealed");
    const struct strengths odds = ot_strengths_in(position, engagement, ATTACKER);
    const int stated = ot_column_for(chart, ot_strengths(order_value(trial->order, slot, 0)));
    const int column =
        column_reached(position, engagement, chart, order_value(trial->order, ATTACK_SHIFT, 0));
    if (stated == column || (slot == ATTACK_STRENGTHS && stated == ot_column_for(chart, odds)))
        return true;
    return refuse_value(trial->why, slot, NONE, "5.4",
                        "the strengths are %d:%d, and the attack is in the column %s", odds.attack,
                        odds.defence, chart->columns.items[column].heading);
}

bool ot_check_odds(const struct trial *trial)
{
    SCOPED_ARENA(scratch);
    const struct position *position = trial->position;
    const struct engagement engagement = ot_engagement_of(position, trial->seat, trial->order);
    const int chart = ot_chart_of_attack(position, &engagement, trial->order);
    const struct chart *printed = chart == NONE ? NULL : &setup_of(position)->charts.items[chart];
    if (!check_chart(trial, &engagement, chart) || !check_may_adjust(trial) ||
        !check_stated(trial, &engagement, printed, ATTACK_STRENGTHS) ||
        !check_stated(trial, &engagement, printed, ATTACK_COLUMN))
        return false;
    const char *fault =
        ot_are_faces_known(position, &engagement) ? ot_falls_short(&scratch, position, &engagement) : NULL;
    return !fault || refuse(trial->why, "8.1", "%s", fault);
}
