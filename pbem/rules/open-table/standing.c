/* Standing orders: the answers to routine decisions (5.5). */
#include "rules.h"

static int exposure(const struct position *position, int piece, enum losses_policy policy)
{
    const int worth = ot_factor(position, piece, FACTOR_ATTACK) + ot_factor(position, piece, FACTOR_DEFENCE);
    return (policy == LOSSES_SPREAD ? piece_now(position, piece)->strength * 4 * LARGEST : 0) - worth;
}

/* 8.2: the first step on the way to the least strength that pays what is owed. `first` has a piece for each
 * sum that can be made, which is found by adding the pieces one at a time. */
static int cheapest_loss(const struct position *position, const struct force *force)
{
    enum { MOST_WEIGHED = 1000 };
    SCOPED_ARENA(scratch);
    const int owed = *ot_strength_owed(position, force);
    if (owed > MOST_WEIGHED)
        return force->pieces[0];
    int32_t *first = ARENA_ARRAY(&scratch, int32_t, owed);
    int best = NONE;
    int least = INT32_MAX;
    for (int i = 0; i < force->count; i++) {
        const int piece = force->pieces[i];
        const int steps = piece_now(position, piece)->strength;
        for (int sum = owed - 1; sum >= 0; sum--) {
            for (int left = steps - 1; left >= 0 && (!sum || first[sum]); left--) {
                const int more = sum + ot_worth_at(position, force, piece, steps) -
                                 ot_worth_at(position, force, piece, left);
                const int opener = sum ? first[sum] : piece + 1;
                if (more > sum && more < owed && !first[more])
                    first[more] = opener;
                best = more >= owed && more < least ? opener - 1 : best;
                least = more >= owed ? lesser(more, least) : least;
            }
        }
    }
    return best == NONE ? force->pieces[0] : best;
}

static struct order next_loss(const struct position *position, enum losses_policy policy)
{
    const struct force *force = ot_force_at_issue(position);
    int piece = force->losses ? force->pieces[0] : cheapest_loss(position, force);
    for (int i = 1; force->losses && i < force->count; i++) {
        if (exposure(position, force->pieces[i], policy) > exposure(position, piece, policy))
            piece = force->pieces[i];
    }
    return order_with(order_of(ORDER_REDUCE), SLOT_SUBJECT, piece);
}

/* The safest for the seat that chooses, which sends an enemy where it is worst off. */
static struct order best_retreat(const struct position *position, int seat)
{
    const int piece = ot_force_at_issue(position)->pieces[0];
    const struct id_list places = ot_retreats(position, piece);
    return order_with(order_with(order_of(ORDER_RETREAT), SLOT_SUBJECT, piece), SLOT_OBJECT,
                      places.items[is_hostile(position, piece, seat) ? places.count - 1 : 0]);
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
    *order = best_retreat(routine->position, routine->seat);
    return true;
}

void ot_usual_answer(const struct position *position, const struct decision *decision, struct order *order)
{
    *order = decision->type == DECIDE_LOSSES ? next_loss(position, LOSSES_SPREAD)
                                             : best_retreat(position, decision->seat);
}
