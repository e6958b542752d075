/* Carrying out a battle's result: whose losses or retreat come next (5.5). */
#include "rules.h"

bool ot_is_carrying_out(const struct position *position)
{
    return state_of(position)->task == TASK_RESULT;
}

static enum role role_of(const struct position *position, const struct force *force)
{
    return force == &state_of(position)->battle.forces[DEFENDER] ? DEFENDER : ATTACKER;
}

int32_t *ot_strength_owed(const struct position *position, const struct force *force)
{
    return &sequel_of(position)->fight.owed[role_of(position, force)];
}

int ot_worth_at(const struct position *position, const struct force *force, int piece, int steps)
{
    const struct face *face = face_of(position, piece);
    const int value = face->factors[role_of(position, force) == ATTACKER ? FACTOR_ATTACK : FACTOR_DEFENCE];
    if (value == NONE || steps <= 0)
        return 0;
    const struct rating *rating = &face->values.items[value].rating;
    return rating->items[clamped(face->steps - steps, 0, rating->count - 1)];
}

int ot_worth_of_force(const struct position *position, const struct force *force)
{
    int worth = 0;
    for (int i = 0; i < force->count; i++)
        worth +=
            ot_worth_at(position, force, force->pieces[i], piece_now(position, force->pieces[i])->strength);
    return worth;
}

static bool has_losses(const struct position *position, const struct force *force)
{
    return force->losses || *ot_strength_owed(position, force);
}

/* Losses come before retreats, and the defender's before the attacker's. NULL when all is done. */
struct force *ot_force_at_issue(const struct position *position)
{
    struct force *forces = state_of(position)->battle.forces;
    for (int part = 0; part < 2 * ROLE_COUNT; part++) {
        struct force *force = &forces[part % ROLE_COUNT ? ATTACKER : DEFENDER];
        if (force->count && (part < ROLE_COUNT ? has_losses(position, force) : force->retreat))
            return force;
    }
    return NULL;
}

void ot_leave_force(struct force *force, int piece)
{
    int kept = 0;
    for (int i = 0; i < force->count; i++) {
        if (force->pieces[i] != piece)
            force->pieces[kept++] = force->pieces[i];
    }
    force->count = kept;
}

static int steps_of(const struct position *position, const struct force *force)
{
    int steps = 0;
    for (int i = 0; i < force->count; i++)
        steps += piece_now(position, force->pieces[i])->strength;
    return steps;
}

bool ot_check_in_force(const struct trial *trial, const struct id_list *pieces)
{
    const struct force *force = ot_force_at_issue(trial->position);
    for (int i = 0; i < pieces->count; i++) {
        if (!times_among(force->pieces, force->count, pieces->items[i]))
            return ot_refuse_piece(trial, SLOT_SUBJECT, pieces->items[i], "5.5",
                                   "is not one of your pieces that this result is still to fall on");
    }
    return true;
}

/* ---- Decisions and steps ---- */

static int trapped_piece(const struct position *position, const struct force *force)
{
    for (int i = 0; i < force->count; i++) {
        if (!ot_retreats(position, force->pieces[i]).count)
            return force->pieces[i];
    }
    return NONE;
}

static bool loses_all(const struct position *position, const struct force *force)
{
    return force->losses ? force->losses >= steps_of(position, force)
                         : *ot_strength_owed(position, force) >= ot_worth_of_force(position, force);
}

/* 8.7 */
static int seat_that_picks_retreat(const struct position *position, const struct force *force)
{
    const struct engagement engagement = ot_battle_in_hand(position);
    const bool by_attacker = role_of(position, force) == DEFENDER &&
                             ot_side_rule(position, &engagement, DEFENDER, RULE_RETREAT_BY);
    return by_attacker ? engagement.seats[ATTACKER] : force->seat;
}

/* A seat that has resigned is asked nothing, and a step gives its answer. */
static bool has_answer(const struct position *position, struct decision *decision)
{
    const struct force *force = ot_force_at_issue(position);
    if (!force ||
        (has_losses(position, force) ? loses_all(position, force) : trapped_piece(position, force) != NONE))
        return false;
    const bool one_piece = force->count == 1;
    if (has_losses(position, force))
        *decision = (struct decision){force->seat, DECIDE_LOSSES, .forced = one_piece};
    else
        *decision =
            (struct decision){seat_that_picks_retreat(position, force), DECIDE_RETREAT,
                              .forced = one_piece && ot_retreats(position, force->pieces[0]).count == 1};
    return true;
}

bool ot_result_decision(const struct position *position, struct decision *decision)
{
    return has_answer(position, decision) && !has_resigned(position, decision->seat);
}

void ot_step_result(struct position *position, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    struct force *force = ot_force_at_issue(position);
    struct decision decision;
    if (has_answer(position, &decision)) {
        struct order order;
        ot_usual_answer(position, &decision, &order);
        order_carry_out(&(struct action){position, decision.seat, &order, effects, NULL});
    } else if (force) {
        const bool is_trapped = !has_losses(position, force);
        const int piece = is_trapped ? trapped_piece(position, force) : force->pieces[0];
        ot_eliminate(position, piece, is_trapped, effects);
        ot_leave_force(force, piece);
    } else if (!ot_battle_goes_on(position, effects)) {
        if (has_spaces(setup) && setup->charts.items[state_of(position)->battle.chart].has_effects)
            ot_allow_advance(position, effects);
        ot_end_battle(position);
    }
}
