/* Rolls that players call for (2.1 to 2.4, 2.6). An order fixes the dice and their purpose, and the next step
 * rolls them (dice.c). */
#include "rules.h"

enum { LONGEST_PURPOSE = 500 };

static bool has_condition(const struct order *order)
{
    return order->verb == ORDER_ROLL_IF || order->verb == ORDER_LOOK_UP_IF;
}

/* A slot of the roll itself, which comes after any condition. */
static int slot_of(const struct order *order, int slot)
{
    return has_condition(order) ? IF_SLOTS + slot : slot;
}

void ot_forget_rolls(struct position *position)
{
    struct state *state = state_of(position);
    state->roll = (struct last_roll){0};
    state->has_main_total = state->main_total = sequel_of(position)->needs = 0;
    position_keep_text(position, TEXT_PURPOSE, NULL);
}

/* ---- Checks ---- */

/* Whether a roll is made or not is public, so nothing may hang on a secret one. */
static bool check_has_rolled(const struct trial *trial, const char *rule)
{
    if (state_of(trial->position)->has_main_total)
        return true;
    if (state_of(trial->position)->roll.secret)
        return refuse(trial->why, "2.4",
                      "nothing can depend on a secret roll, since that would give it away");
    refusal_help(trial->why, "first write a roll such as: roll 2d6 for the attack");
    return refuse(trial->why, rule, "you have made no roll in this move for this to follow");
}

static bool check_purpose(const struct trial *trial)
{
    const char *purpose = trial->order->text;
    if (text_width(purpose) > LONGEST_PURPOSE)
        return refuse(trial->why, "2.1", "the purpose of a roll can have at most %d characters",
                      LONGEST_PURPOSE);
    return !has_condition(trial->order) || check_has_rolled(trial, "2.2");
}

/* Hits are counted die by die, so a range that only a sum could reach is a slip. */
static bool check_hits(const struct trial *trial, struct handful dice, struct range hits)
{
    refusal_point(trial->why, slot_of(trial->order, ROLL_HITS), NONE);
    if (dice.manner != ADDED || !is_of_one_kind(dice))
        return refuse(trial->why, "2.1", "hits are counted only on plain dice, such as 6d6");
    const int highest = dice.sides + dice.modifier;
    const bool can_hit = hits.low <= highest && hits.high >= 1 + dice.modifier;
    if (can_hit && (dice.count == 1 || hits.high <= highest || hits.high == LARGEST)) {
        refusal_point(trial->why, NONE, NONE);
        return true;
    }
    refusal_help(trial->why, "to add the dice up, write 'needing' in place of 'hitting on'");
    return refuse(trial->why, "2.1", "hits are counted on each die, and one of these gives from %d to %d",
                  1 + dice.modifier, highest);
}

/* A total that cannot fail, or cannot succeed, was likely meant for each die. */
static bool check_needs(const struct trial *trial, struct handful dice)
{
    const int slot = slot_of(trial->order, ROLL_NEEDS);
    if (order_value(trial->order, slot, NONE) == NONE)
        return true;
    if (order_value(trial->order, slot_of(trial->order, ROLL_HITS), NONE) != NONE)
        return refuse_value(trial->why, slot, NONE, "2.1",
                            "a roll counts hits or needs a total, but not both");
    const struct range needs = ot_range(order_value(trial->order, slot, NONE));
    struct range totals = ot_totals(dice);
    totals.high = dice.manner == EXPLODING ? LARGEST : lesser(totals.high, LARGEST);
    if (needs.low == needs.high && needs.low > totals.low && needs.low < totals.high)
        return refuse_value(trial->why, slot, NONE, "2.1", "say whether it needs %d or more, or %d or less",
                            needs.low, needs.low);
    if (needs.low <= totals.high && needs.high >= totals.low &&
        (needs.low > totals.low || needs.high < totals.high))
        return true;
    refusal_help(trial->why, "to count the dice that reach it, write 'hitting on' in place of 'needing'");
    return refuse_value(trial->why, slot, NONE, "2.1", "the total of these dice %s be in that range",
                        needs.low <= totals.low && needs.high >= totals.high ? "must" : "cannot");
}

/* Whether it has only what every revision had. */
static bool is_plain(const struct order *order, int needs_slot, struct handful dice)
{
    return order_value(order, slot_of(order, ROLL_TIMES), NONE) == NONE && is_of_one_kind(dice) &&
           (needs_slot == NONE || order_value(order, needs_slot, NONE) == NONE);
}

static bool check_dice(const struct trial *trial)
{
    enum { D66 = 66, D666 = 666 };
    const struct order *order = trial->order;
    const struct handful dice =
        ot_handful(ot_as_meant(order_value(order, slot_of(order, ROLL_DICE), 0), true));
    const int32_t hits = order_value(order, slot_of(order, ROLL_HITS), NONE);
    if (dice.sides != D66 && dice.sides != D666)
        return (hits == NONE || check_hits(trial, dice, ot_range(hits))) && check_needs(trial, dice);
    refusal_point(trial->why, slot_of(order, ROLL_DICE), NONE);
    refusal_help(trial->why, "write one 'roll d66' for each, or roll 3d6 and read the dice in their order");
    return refuse(trial->why, "2.1", "the only dice that are read as digits are those of one plain d66");
}

bool ot_check_roll(const struct trial *trial)
{
    const struct order *order = trial->order;
    const struct handful dice = ot_handful(order_value(order, slot_of(order, ROLL_DICE), 0));
    return (is_plain(order, slot_of(order, ROLL_NEEDS), dice) || ot_check_reformed(trial)) &&
           (!played_with(trial->position, REFORM_AS_MEANT) || check_dice(trial)) && check_purpose(trial);
}

bool ot_check_reroll(const struct trial *trial)
{
    const struct last_roll *last = &state_of(trial->position)->roll;
    if (last->dice && last->chart != NONE && setup_of(trial->position)->charts.items[last->chart].has_scripts)
        return refuse(trial->why, "2.3", "the result of that roll has been carried out");
    return check_has_rolled(trial, "2.3");
}

/* The column that an order names, or NONE. */
static int column_named(const struct chart *chart, const struct order *order)
{
    const int name = order_value(order, slot_of(order, LOOK_COLUMN), NONE);
    for (int column = 0; column < chart->columns.count; column++) {
        if (chart->columns.items[column].name == name || (name == NONE && chart->columns.count == 1))
            return column;
    }
    return NONE;
}

static bool finds_a_column(const struct chart *chart, const struct order *order)
{
    const int32_t given = order_value(order, slot_of(order, LOOK_STRENGTHS), NONE);
    if (chart->by == BY_COLUMN)
        return given == NONE && column_named(chart, order) != NONE;
    return given != NONE && order_value(order, slot_of(order, LOOK_COLUMN), NONE) == NONE &&
           (chart->by == BY_DIFFERENCE || (ot_strengths(given).defence != NONE) == (chart->by == BY_ODDS));
}

bool ot_check_look_up(const struct trial *trial)
{
    static const char *const wants[] = {
        [BY_COLUMN] = "one of its columns",
        [BY_ODDS] = "both strengths, as in 'at 7:3'",
        [BY_DIFFERENCE] = "both strengths or their difference, as in 'at 7:3' or 'at +4'",
        [BY_STRENGTH] = "one strength, as in 'at 7'",
    };
    const struct order *order = trial->order;
    const struct chart *chart =
        &setup_of(trial->position)->charts.items[order_value(order, slot_of(order, LOOK_CHART), 0)];
    const struct handful dice = ot_handful(chart->dice);
    if (chart->by == BY_STEPS)
        return refuse_value(trial->why, slot_of(order, LOOK_CHART), NONE, "8.5",
                            "the table %s has no rows, and serves only for attacks", chart->name);
    if (!is_plain(order, NONE, dice) && !ot_check_reformed(trial))
        return false;
    if (!is_of_one_kind(dice) &&
        !order_check_number(order, slot_of(order, LOOK_MODIFIER), -MOST_MIXED_MODIFIER - dice.modifier,
                            MOST_MIXED_MODIFIER - dice.modifier, "2.6", trial->why))
        return false;
    if (finds_a_column(chart, order))
        return ot_check_adjustments(trial, slot_of(order, LOOK_SHIFT)) && check_purpose(trial);
    if (chart->by == BY_COLUMN)
        refusal_help(trial->why, "write, for example: roll on %s column %s for ...", chart->name,
                     chart->columns.items[0].heading);
    return refuse_value(trial->why, slot_of(order, LOOK_CHART), NONE, "2.6",
                        "the table %s is looked up by %s", chart->name, wants[chart->by]);
}

/* ---- Offers: dice, ranges and strengths are too many to list, so these are the usual ones ---- */

static void offer_dice(struct offer *offer)
{

    static const struct kind_of_dice usual[] = {{1, 6},   {2, 6}, {3, 6}, {1, 10}, {2, 10}, {1, 20},
                                                {1, 100}, {1, 2}, {1, 3}, {1, 4},  {1, 8},  {1, 12}};
    for (int i = 0; i < COUNT_OF(usual); i++)
        offer_value(offer, ot_handful_id((struct handful){usual[i].count, usual[i].sides, .manner = ADDED}));
    offer_value(offer, ot_handful_id((struct handful){2, 6, .manner = TENS_AND_UNITS}));
}

/* The best few faces of whatever dice the order has. */
static void offer_hits(struct offer *offer)
{
    enum { MOST_FACES = 4 };
    const struct handful dice = ot_handful(order_value(offer->order, slot_of(offer->order, ROLL_DICE), 0));
    const int highest = dice.sides + dice.modifier;
    for (int low = highest - lesser(dice.sides - 1, MOST_FACES) + 1; low < highest; low++)
        offer_value(offer, ot_range_id((struct range){low, LARGEST}));
    offer_number(offer, ot_range_id((struct range){highest, highest}));
}

static void offer_condition(struct offer *offer)
{
    static const struct range usual[] = {{4, LARGEST}, {5, LARGEST},  {7, LARGEST},
                                         {8, LARGEST}, {-LARGEST, 3}, {-LARGEST, 6}};
    for (int i = 0; i < COUNT_OF(usual); i++)
        offer_value(offer, ot_range_id(usual[i]));
    offer_number(offer, ot_range_id((struct range){1, 1}));
}

/* False if the slot is none of a condition's, and not the repeat, which is left to be typed. */
static bool offer_if(struct offer *offer)
{
    if (offer->slot == slot_of(offer->order, ROLL_TIMES))
        return true;
    if (!has_condition(offer->order) || offer->slot >= IF_SLOTS)
        return false;
    if (state_of(offer->position)->has_main_total)
        (offer->slot == IF_THAT ? offer_all : offer_condition)(offer);
    return true;
}

void ot_offer_roll(struct offer *offer)
{
    if (offer_if(offer))
        return;
    if (offer->slot == slot_of(offer->order, ROLL_NEEDS))
        offer_condition(offer);
    else
        (offer->slot == slot_of(offer->order, ROLL_DICE) ? offer_dice : offer_hits)(offer);
}

void ot_offer_reroll(struct offer *offer)
{
    offer_condition(offer);
}

static void offer_strengths(struct offer *offer, const struct chart *chart)
{
    static const struct strengths odds[] = {{1, 2}, {1, 1}, {3, 2}, {2, 1}, {3, 1}, {4, 1}, {5, 1}};
    for (int i = 0; chart->by == BY_ODDS && i < COUNT_OF(odds); i++)
        offer_value(offer, ot_strengths_id(odds[i]));
    offer_number(offer, ot_strengths_id((struct strengths){1, NONE}));
}

void ot_offer_look_up(struct offer *offer)
{
    const struct setup *setup = setup_of(offer->position);
    if (!setup->charts.count || offer_if(offer))
        return;
    const int first = slot_of(offer->order, LOOK_CHART);
    const struct chart *chart = &setup->charts.items[order_value(offer->order, first, 0)];
    switch (offer->slot - first + LOOK_CHART) {
    case LOOK_CHART:
        offer_all(offer);
        break;
    case LOOK_STRENGTHS:
        offer_strengths(offer, chart);
        break;
    case LOOK_COLUMN:
        for (int i = 0; chart->by == BY_COLUMN && i < chart->columns.count; i++)
            offer_value(offer, chart->columns.items[i].name);
        break;
    default:
        offer_number(offer, 1);
        break;
    }
}

/* ---- Calling for dice ---- */

static bool condition_holds(const struct state *state, const struct order *order)
{
    if (!has_condition(order))
        return true;
    const int32_t range = order_value(order, IF_RANGE, NONE);
    if (order_value(order, IF_THAT, NONE) == NONE)
        return ot_in_range(range, state->main_total);
    return !state->roll.skipped && ot_in_range(range, state->roll.total);
}

static void tell_not_rolled(const struct action *action, bool again)
{
    emit(action->effects, TELL_NOT_ROLLED, EVERYONE, FACTS(again));
    emit_text(action->effects, position_text(action->position, TEXT_PURPOSE));
}

void ot_announce_roll(struct position *position, int seat, bool again, int32_t faces, struct effects *effects)
{
    const struct last_roll *last = &state_of(position)->roll;
    emit(effects, TELL_ROLLS, EVERYONE,
         FACTS(seat, last->dice, last->hits, last->chart, last->secret, again, faces));
    emit_text(effects, position_text(position, TEXT_PURPOSE));
    state_of(position)->task = TASK_ROLL;
    state_of(position)->task_seat = seat;
}

/* False if its condition does not hold. */
static bool call_for(const struct action *action, int32_t dice, int32_t hits, int chart)
{
    struct state *state = state_of(action->position);
    const bool holds = condition_holds(state, action->order);
    state->roll = (struct last_roll){
        .dice = dice,
        .hits = hits,
        .chart = chart,
        .secret = action->order->verb == ORDER_ROLL_SECRETLY,
        .follows = has_condition(action->order),
        .skipped = !holds,
    };
    position_keep_text(action->position, TEXT_PURPOSE, action->order->text);
    sequel_of(action->position)->repeats =
        holds ? order_value(action->order, slot_of(action->order, ROLL_TIMES), 1) - 1 : 0;
    sequel_of(action->position)->needs =
        chart == NONE ? order_value(action->order, slot_of(action->order, ROLL_NEEDS), NONE) + 1 : 0;
    if (holds)
        ot_announce_roll(action->position, action->seat, false, NONE, action->effects);
    else
        tell_not_rolled(action, false);
    return holds;
}

void ot_apply_roll(const struct action *action)
{
    const struct order *order = action->order;
    const int32_t written = order_value(order, slot_of(order, ROLL_DICE), NONE);
    call_for(action, ot_as_meant(written, played_with(action->position, REFORM_AS_MEANT)),
             order_value(order, slot_of(order, ROLL_HITS), NONE), NONE);
}

void ot_apply_look_up(const struct action *action)
{
    const struct setup *setup = setup_of(action->position);
    const struct order *order = action->order;
    const int chart = order_value(order, slot_of(order, LOOK_CHART), 0);
    struct handful dice = ot_handful(setup->charts.items[chart].dice);
    dice.modifier = clamped(dice.modifier + order_value(order, slot_of(order, LOOK_MODIFIER), 0),
                            -MOST_MODIFIER, MOST_MODIFIER);
    if (!call_for(action, ot_handful_id(dice), NONE, chart))
        return;
    const struct chart *printed = &setup->charts.items[chart];
    const int32_t given = order_value(order, slot_of(order, LOOK_STRENGTHS), NONE);
    char strengths[COORDINATE_SIZE] = "";
    if (given != NONE)
        ot_write_strengths(setup, given, strengths);
    const int column = given == NONE ? column_named(printed, order)
                                     : ot_column_to_shift(action->position, printed, ot_strengths(given));
    state_of(action->position)->roll.column = ot_settle_column(
        setup, chart, column, order_value(order, slot_of(order, LOOK_SHIFT), 0), strengths, action->effects);
}

void ot_apply_reroll(const struct action *action)
{
    struct last_roll *last = &state_of(action->position)->roll;
    const int32_t range = order_value(action->order, SLOT_SUBJECT, NONE);
    const bool by_total = action->order->verb == ORDER_REROLL_IF;
    bool any = false;
    for (int i = 0; i < ot_dice_in(ot_handful(last->dice)) && !last->skipped; i++) {
        /* A die that exploded is kept as its sum, and first showed its highest face. */
        const int face = clamped(last->faces[i], 0, ot_die_of(ot_handful(last->dice), i).sides);
        if (range == NONE || ot_in_range(range, by_total ? last->total : face)) {
            last->faces[i] = 0;
            any = true;
        }
    }
    if (any)
        ot_announce_roll(action->position, action->seat, true, by_total ? NONE : range, action->effects);
    else
        tell_not_rolled(action, true);
}
