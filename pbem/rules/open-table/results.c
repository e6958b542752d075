/* Carrying out a battle's result: whose losses or retreat come next (5.5). */
#include "rules.h"

bool ot_is_carrying_out(const struct position *position)
{
    return state_of(position)->task == TASK_RESULT;
}

/* Losses come before retreats, and the defender's before the attacker's. NULL when all is done. */
struct force *ot_force_at_issue(const struct position *position)
{
    struct force *forces = state_of(position)->battle.forces;
    for (int part = 0; part < 2 * ROLE_COUNT; part++) {
        struct force *force = &forces[part % ROLE_COUNT ? ATTACKER : DEFENDER];
        if (force->count && (part < ROLE_COUNT ? force->losses : force->retreat))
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

/* A seat that has resigned is asked nothing, and a step gives its answer. */
static bool has_answer(const struct position *position, struct decision *decision)
{
    const struct force *force = ot_force_at_issue(position);
    if (!force ||
        (force->losses ? force->losses >= steps_of(position, force) : trapped_piece(position, force) != NONE))
        return false;
    const bool one_piece = force->count == 1;
    if (force->losses)
        *decision = (struct decision){force->seat, DECIDE_LOSSES, .forced = one_piece};
    else
        *decision =
            (struct decision){force->seat, DECIDE_RETREAT,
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
        const int piece = force->losses ? force->pieces[0] : trapped_piece(position, force);
        ot_eliminate(position, piece, !force->losses, effects);
        ot_leave_force(force, piece);
    } else {
        if (has_spaces(setup) && setup->charts.items[state_of(position)->battle.chart].has_effects)
            ot_allow_advance(position, effects);
        ot_end_battle(position);
    }
}
