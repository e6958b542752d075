/* The combats, one at a time in the attacker's order (4.1 to 4.7), and squares (5). */
#include "rules.h"

/* The adjustments of 4.4 and 5.2 that are published, and so not the scenario's to set. */
enum { WITH_GENERAL = 1, WITH_FRIEND = 1, SQUARE_FROM_FLANK = -2 };

/* 1.3 */
static int within_limits(int points)
{
    return clamped(points, LEAST_ADJUSTED_PV, MOST_ADJUSTED_PV);
}

/* 1.2, 2.4 */
int gt_points_value(const struct position *position, int unit)
{
    if (is_battery(position, unit))
        return setup_of(position)->battery_defence;
    const struct unit_state *now = unit_now(position, unit);
    return within_limits(lesser(now->elements, MOST_ELEMENTS_COUNTED) + now->quality);
}

/* 4.4, 5.2: a rear counts as a flank, and a square has none. */
bool gt_is_flanked_from(const struct position *position, int unit, int hex)
{
    return !unit_now(position, unit)->square && !is_in_front(position, unit, hex);
}

/* 4.4: of the ground and the slope, only the worse counts. */
struct modifier gt_ground_modifier(const struct setup *setup, int from, int to)
{
    const struct terrain *terrain = terrain_at(setup, to);
    if (is_uphill(setup, from, to) && setup->uphill_combat < terrain->combat)
        return (struct modifier){"uphill", setup->uphill_combat};
    return (struct modifier){terrain->name, terrain->combat};
}

static int square_modifier(const struct position *position, int unit, int target)
{
    return unit_now(position, target)->square ? setup_of(position)->against_square[arm_of(position, unit)]
                                              : 0;
}

static struct modifier general_modifier(const struct field *field, int unit)
{
    return (struct modifier){"general", has_general(field, unit) ? WITH_GENERAL : 0};
}

/* 4.3 */
static struct handful settle(const struct position *position, int unit, int dice, struct handful handful)
{
    int points = gt_points_value(position, unit);
    handful.dice = lesser(dice, points);
    for (int i = 0; i < MAX_MODIFIERS; i++)
        points += handful.modifiers[i].amount;
    handful.hits_on = within_limits(points);
    return handful;
}

struct handful gt_attacking_handful(const struct field *field, const struct attack *attack, int from,
                                    bool helped)
{
    const struct position *position = field->position;
    const struct handful handful = {
        .modifiers = {
            general_modifier(field, attack->unit),
            {"friend", helped ? WITH_FRIEND : 0},
            {"flank", gt_is_flanked_from(position, attack->target, from) ? AGAINST_FLANK : 0},
            gt_ground_modifier(setup_of(position), from, attack->hex),
            {"square", square_modifier(position, attack->unit, attack->target)},
        }};
    return settle(position, attack->unit, attack->dice, handful);
}

/* 4.5 */
struct handful gt_defending_handful(const struct field *field, const struct attack *attack, int from)
{
    const bool flanked = gt_is_flanked_from(field->position, attack->target, from);
    return settle(field->position, attack->target, flanked ? 0 : attack->dice,
                  (struct handful){.modifiers = {general_modifier(field, attack->target)}});
}

int gt_roll_handful(const struct position *position, int purpose, int unit, int target,
                    const struct handful *handful, struct effects *effects)
{
    struct die die = {
        .purpose = purpose,
        .facts = FACTS(unit, target),
        .seat = seat_of(position, unit),
        .sides = DIE_SIDES,
        .low = 1,
        .high = handful->hits_on,
    };
    for (int i = 0; i < MAX_MODIFIERS; i++)
        die.modifiers[i] = handful->modifiers[i];
    int successes = 0;
    for (int i = 0; i < handful->dice; i++)
        successes += roll(effects, &die) <= handful->hits_on;
    return successes;
}

bool gt_is_engaged(const struct field *field, const struct attack *attack)
{
    return is_on_board(field->position, attack->unit) && troops_at(field, attack->hex) == attack->target &&
           is_in_front(field->position, attack->unit, attack->hex);
}

const struct attack *gt_other_attack(const struct field *field, unsigned arms)
{
    const struct state *state = state_of(field->position);
    const struct attack *attack = current_attack(field->position);
    for (const struct attack *other = state->attacks; other < state->attacks + state->attack_count; other++) {
        if (other != attack && other->target == attack->target &&
            (arms & ARM_BIT(arm_of(field->position, other->unit))) && gt_is_engaged(field, other))
            return other;
    }
    return NULL;
}

static bool is_charge_on_infantry(const struct position *position, const struct attack *attack)
{
    return arm_of(position, attack->unit) == CAVALRY && arm_of(position, attack->target) == INFANTRY &&
           !unit_now(position, attack->target)->square;
}

void gt_close_combat(struct position *position)
{
    edit(position)->current++;
    edit(position)->beaten = NONE;
    edit(position)->phase = PHASE_NEXT_COMBAT;
}

void gt_step_next_combat(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    if (state->current == state->attack_count) {
        gt_end_half_turn(position, effects);
        return;
    }
    const struct attack *attack = current_attack(position);
    SURVEY(field, position);
    if (!gt_is_engaged(&field, attack)) {
        gt_tell_lapse(position, attack, effects);
        gt_close_combat(position);
        return;
    }
    emit(effects, TELL_COMBAT, EVERYONE,
         FACTS(attack->hex, attack->unit, attack->target, attack->dice,
               gt_is_flanked_from(position, attack->target, hex_of(position, attack->unit))));
    state->phase = is_charge_on_infantry(position, attack) ? PHASE_CHARGED : PHASE_COMBAT;
}

void gt_tell_lapse(const struct position *position, const struct attack *attack, struct effects *effects)
{
    const int lost = is_on_board(position, attack->unit) ? attack->target : attack->unit;
    const bool destroyed = !is_on_board(position, lost);
    const bool gone = !destroyed && hex_of(position, attack->target) != attack->hex;
    emit(effects, TELL_LAPSE, EVERYONE,
         FACTS(attack->unit, attack->target, attack->hex, destroyed ? lost : NONE, gone));
}

/* 5.1 */
struct handful gt_square_handful(const struct position *position, const struct attack *attack)
{
    const bool flanked = gt_is_flanked_from(position, attack->target, hex_of(position, attack->unit));
    return settle(position, attack->target, 1,
                  (struct handful){.modifiers = {{"flank", flanked ? SQUARE_FROM_FLANK : 0}}});
}

void gt_ask_square(struct question *question)
{
    const struct position *position = question->position;
    const struct attack *attack = current_attack(position);
    question->prompt = arena_format(question->arena, "%s charges %s, which would form square on %d or less.",
                                    unit_name(position, attack->unit), unit_name(position, attack->target),
                                    gt_square_handful(position, attack).hits_on);
    question_list(question, order_of(ORDER_FORM_SQUARE), NULL);
    question_add_line(question, "stay in line");
    question->if_yes = "form square";
    question->if_no = "stay in line";
}

void gt_apply_form_square(const struct action *action)
{
    edit(action->position)->phase = PHASE_SQUARE;
}

/* It declines a square, or an advance. */
void gt_apply_stay(const struct action *action)
{
    if (state_of(action->position)->phase == PHASE_CHARGED)
        edit(action->position)->phase = PHASE_COMBAT;
    else
        gt_close_combat(action->position);
}

void gt_step_square(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    const struct attack *attack = current_attack(position);
    const struct handful handful = gt_square_handful(position, attack);
    if (gt_roll_handful(position, ROLL_SQUARE, attack->target, attack->unit, &handful, effects)) {
        edit_unit(position, attack->target)->square = true;
        emit(effects, TELL_SQUARE, EVERYONE, FACTS(attack->target, attack->hex));
    }
    edit(position)->phase = PHASE_COMBAT;
}

/* 4.8: a unit that outlives its hits but cannot retreat takes one more. */
static void beat(struct position *position, int unit, int hits, struct effects *effects)
{
    const int hex = hex_of(position, unit);
    edit(position)->beaten = unit;
    int taken = gt_take_hits(position, unit, hits, effects);
    if (is_on_board(position, unit) && gt_retreat_hexes(position).count == 0) {
        emit(effects, TELL_TRAPPED, EVERYONE, FACTS(unit, hex));
        taken += gt_take_hits(position, unit, 1, effects);
        edit(position)->beaten = NONE;
    }
    gt_after_combat_hits(position, unit, hex, taken, effects);
}

/* 4.6, 4.7: the side that scored fewer takes the difference; a tie costs each a hit, if either scored. */
static void give_verdict(struct position *position, int scored, int suffered, struct effects *effects)
{
    const struct attack *attack = current_attack(position);
    const int winner = scored > suffered ? attack->unit : attack->target;
    emit(effects, TELL_VERDICT, EVERYONE,
         FACTS(attack->unit, attack->target, scored, suffered, scored == suffered ? NONE : winner));
    battle_won(effects, attack->hex, seat_of(position, winner));
    if (scored > suffered) {
        beat(position, attack->target, scored - suffered, effects);
    } else if (scored < suffered || scored == 0) {
        beat(position, attack->unit, suffered - scored, effects);
    } else {
        beat(position, attack->unit, 1, effects);
        gt_after_combat_hits(position, attack->target, attack->hex,
                             gt_take_hits(position, attack->target, 1, effects), effects);
    }
}

void gt_step_combat(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    const struct attack *attack = current_attack(position);
    const int from = hex_of(position, attack->unit);
    SURVEY(field, position);
    const struct handful blow =
        gt_attacking_handful(&field, attack, from, gt_other_attack(&field, TROOPS) != NULL);
    const struct handful reply = gt_defending_handful(&field, attack, from);
    const int scored = gt_roll_handful(position, ROLL_COMBAT, attack->unit, attack->target, &blow, effects);
    const int suffered =
        gt_roll_handful(position, ROLL_COMBAT, attack->target, attack->unit, &reply, effects);
    give_verdict(position, scored, suffered, effects);

    const int beaten = state_of(position)->beaten;
    if (beaten != NONE && is_on_board(position, beaten))
        edit(position)->phase = PHASE_RETREAT;
    else if (scored > suffered)
        gt_open_advance(position);
    else
        gt_close_combat(position);
}
