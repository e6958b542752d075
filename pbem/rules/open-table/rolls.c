/* Rolls that players call for (2.1 to 2.4, 2.6). An order fixes the dice and their purpose, and the next step
 * rolls them. */
#include "rules.h"

#include <string.h>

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
    state->has_main_total = state->main_total = 0;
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
    if (dice.manner != ADDED)
        return refuse(trial->why, "2.1", "hits are counted only on plain dice, such as 6d6");
    const int highest = dice.sides + dice.modifier;
    const bool can_hit = hits.low <= highest && hits.high >= 1 + dice.modifier;
    if (can_hit && (dice.count == 1 || hits.high <= highest || hits.high == LARGEST)) {
        refusal_point(trial->why, NONE, NONE);
        return true;
    }
    refusal_help(trial->why, "to add the dice up, leave 'hitting on' out and say what is needed after 'for'");
    return refuse(trial->why, "2.1", "hits are counted on each die, and one of these gives from %d to %d",
                  1 + dice.modifier, highest);
}

static bool check_dice(const struct trial *trial)
{
    enum { D66 = 66, D666 = 666 };
    const struct order *order = trial->order;
    const struct handful dice =
        ot_handful(ot_as_meant(order_value(order, slot_of(order, ROLL_DICE), 0), true));
    const int32_t hits = order_value(order, slot_of(order, ROLL_HITS), NONE);
    if (dice.sides != D66 && dice.sides != D666)
        return hits == NONE || check_hits(trial, dice, ot_range(hits));
    refusal_point(trial->why, slot_of(order, ROLL_DICE), NONE);
    refusal_help(trial->why, "write one 'roll d66' for each, or roll 3d6 and read the dice in their order");
    return refuse(trial->why, "2.1", "the only dice that are read as digits are those of one plain d66");
}

bool ot_check_roll(const struct trial *trial)
{
    return (!played_with(trial->position, REFORM_AS_MEANT) || check_dice(trial)) && check_purpose(trial);
}

bool ot_check_reroll(const struct trial *trial)
{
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
    if (finds_a_column(chart, order))
        return ot_check_adjustments(trial, slot_of(order, LOOK_SHIFT)) && check_purpose(trial);
    if (chart->by == BY_COLUMN)
        refusal_help(trial->why, "write, for example: roll on %s column %s for ...", chart->name,
                     chart->columns.items[0].heading);
    refusal_point(trial->why, slot_of(order, LOOK_CHART), NONE);
    return refuse(trial->why, "2.6", "the table %s is looked up by %s", chart->name, wants[chart->by]);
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

static void announce(const struct action *action, bool again, int32_t faces)
{
    const struct last_roll *last = &state_of(action->position)->roll;
    emit(action->effects, TELL_ROLLS, EVERYONE,
         FACTS(action->seat, last->dice, last->hits, last->chart, last->secret, again, faces));
    emit_text(action->effects, position_text(action->position, TEXT_PURPOSE));
    ot_set_errand(action, ERRAND_ROLL);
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
    if (holds)
        announce(action, false, NONE);
    else
        tell_not_rolled(action, false);
    return holds;
}

void ot_call_for_roll(const struct action *action)
{
    const struct order *order = action->order;
    const int32_t written = order_value(order, slot_of(order, ROLL_DICE), NONE);
    call_for(action, ot_as_meant(written, played_with(action->position, REFORM_AS_MEANT)),
             order_value(order, slot_of(order, ROLL_HITS), NONE), NONE);
}

void ot_call_for_look_up(const struct action *action)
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

void ot_call_for_reroll(const struct action *action)
{
    struct last_roll *last = &state_of(action->position)->roll;
    const int32_t range = order_value(action->order, SLOT_SUBJECT, NONE);
    const bool by_total = action->order->verb == ORDER_REROLL_IF;
    bool any = false;
    for (int i = 0; i < ot_handful(last->dice).count && !last->skipped; i++) {
        /* A die that exploded is kept as its sum, and first showed its highest face. */
        const int face = clamped(last->faces[i], 0, ot_handful(last->dice).sides);
        if (range == NONE || ot_in_range(range, by_total ? last->total : face)) {
            last->faces[i] = 0;
            any = true;
        }
    }
    if (any)
        announce(action, true, by_total ? NONE : range);
    else
        tell_not_rolled(action, true);
}

/* ---- Rolling ---- */

int ot_throw(struct die die, enum manner manner, const char *purpose, struct effects *effects)
{
    for (int sum = 0;;) {
        const int face = roll(effects, &die);
        emit_text(effects, purpose);
        sum += face;
        if (manner != EXPLODING || face < die.sides)
            return sum;
        memset(die.modifiers, 0, sizeof die.modifiers);
    }
}

/* Where dice are added the modifier goes with the last, and where hits are counted, with each. */
static int roll_one(const struct position *position, int index, struct effects *effects)
{
    const struct last_roll *last = &state_of(position)->roll;
    const struct handful dice = ot_handful(last->dice);
    const int32_t facts[] = {last->dice, index + 1, dice.count > 1};
    struct die die = {DIE_ROLL,
                      {facts, COUNT_OF(facts)},
                      state_of(position)->errand_seat,
                      dice.sides,
                      .secret = last->secret};
    if (last->hits != NONE) {
        die.low = clamped(ot_range(last->hits).low - dice.modifier, 1, dice.sides + 1);
        die.high = clamped(ot_range(last->hits).high - dice.modifier, 0, dice.sides);
    }
    if (last->hits != NONE || index == dice.count - 1)
        die.modifiers[0] = (struct modifier){"modifier", dice.modifier};
    return ot_throw(die, dice.manner, position_text(position, TEXT_PURPOSE), effects);
}

/* A die that exploded is kept as its sum, and shown as "(6 + 6 + 2)". */
static void add_face(struct text *sum, struct handful dice, int face)
{
    const bool exploded = face > dice.sides;
    text_add(sum, exploded ? "(" : "");
    for (; face > dice.sides; face -= dice.sides)
        text_format(sum, "%d + ", dice.sides);
    text_format(sum, "%d%s", face, exploded ? ")" : "");
}

/* Sets the total, and returns the working: "3 + 4 + 1 = 8", "6, 2, 5: 2 hits", or for a d66 "35". */
static const char *add_up(struct arena *arena, struct last_roll *last)
{
    const struct handful dice = ot_handful(last->dice);
    const bool counts_hits = last->hits != NONE;
    const char *between = counts_hits ? ", " : dice.manner == TENS_AND_UNITS ? "" : " + ";
    struct text sum = {.arena = arena};
    last->total = counts_hits ? 0 : ot_total(dice, last->faces, dice.modifier);
    for (int i = 0; i < dice.count; i++) {
        last->total += counts_hits && ot_in_range(last->hits, last->faces[i] + dice.modifier);
        text_add(&sum, i ? between : "");
        add_face(&sum, dice, last->faces[i]);
    }
    if (!counts_hits && dice.modifier)
        text_format(&sum, " %c %d", dice.modifier < 0 ? '-' : '+',
                    dice.modifier < 0 ? -dice.modifier : dice.modifier);
    if (counts_hits)
        text_format(&sum, ": %d hit%s", last->total, plural(last->total));
    else if (strchr(text_string(&sum), ' '))
        text_format(&sum, " = %d", last->total);
    return text_string(&sum);
}

/* 2.4: the dice live on in the note alone. */
static void seal_roll(struct position *position, struct arena *arena, const char *sum,
                      struct effects *effects)
{
    struct state *state = state_of(position);
    struct text text = {.arena = arena};
    text_add(&text, scenario_name(position->scenario, arena, NOUN_DICE, state->roll.dice));
    if (state->roll.hits != NONE)
        text_format(&text, " hitting on %s",
                    scenario_name(position->scenario, arena, NOUN_RANGE, state->roll.hits));
    text_format(&text, " for %s: %s", position_text(position, TEXT_PURPOSE), sum);
    ot_seal_note(position, state->errand_seat, (struct note){text_string(&text), true}, effects);
    ot_forget_rolls(position);
    state->roll.secret = true;
}

void ot_roll_dice(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    SCOPED_ARENA(scratch);
    struct state *state = state_of(position);
    struct last_roll *last = &state->roll;
    const int count = ot_handful(last->dice).count;
    for (int i = 0; i < count; i++)
        last->faces[i] = last->faces[i] ? last->faces[i] : roll_one(position, i, effects);
    const char *sum = add_up(&scratch, last);
    state->errand = ERRAND_NONE;
    if (last->secret) {
        seal_roll(position, &scratch, sum, effects);
        return;
    }
    if (!last->follows) {
        state->has_main_total = true;
        state->main_total = last->total;
    }
    emit(effects, TELL_TOTAL, EVERYONE, FACTS(last->total, last->hits != NONE));
    emit_list(effects, last->faces, count);
    emit_text(effects, sum);
    if (last->chart != NONE)
        ot_read_chart(setup_of(position), last->chart, last->column, last->total, effects);
}
