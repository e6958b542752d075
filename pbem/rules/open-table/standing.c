/* Standing orders: the answers to routine decisions (5.5). */
#include "rules.h"

static int exposure(const struct position *position, int piece, enum losses_policy policy)
{
    const int worth = ot_factor(position, piece, FACTOR_ATTACK) + ot_factor(position, piece, FACTOR_DEFENCE);
    return (policy == LOSSES_SPREAD ? piece_now(position, piece)->strength * 4 * LARGEST : 0) - worth;
}

static struct order next_loss(const struct position *position, enum losses_policy policy)
{
    const struct force *force = ot_force_at_issue(position);
    int piece = force->pieces[0];
    for (int i = 1; i < force->count; i++) {
        if (exposure(position, force->pieces[i], policy) > exposure(position, piece, policy))
            piece = force->pieces[i];
    }
    return order_with(order_of(ORDER_REDUCE), SLOT_SUBJECT, piece);
}

static struct order safest_retreat(const struct position *position)
{
    const int piece = ot_force_at_issue(position)->pieces[0];
    return order_with(order_with(order_of(ORDER_RETREAT), SLOT_SUBJECT, piece), SLOT_OBJECT,
                      ot_retreats(position, piece).items[0]);
}

bool ot_routine_losses(const struct routine *routine, struct order *order)
{
    const int policy = standing_choice(routine->standing, TOPIC_LOSSES, NONE);
    if (policy == LOSSES_ASK && !routine->forced)
        return false;
    *order = next_loss(routine->position, (enum losses_policy)policy);
    return true;
}

bool ot_routine_retreat(const struct routine *routine, struct order *order)
{
    if (standing_choice(routine->standing, TOPIC_RETREATS, NONE) == RETREATS_ASK && !routine->forced)
        return false;
    *order = safest_retreat(routine->position);
    return true;
}

void ot_usual_answer(const struct position *position, const struct decision *decision, struct order *order)
{
    *order = decision->type == DECIDE_LOSSES ? next_loss(position, LOSSES_SPREAD) : safest_retreat(position);
}
