/* Turning blocks by hand. */
#include "gestures.h"

static bool names_just(const struct hand *hand, const struct order *order, const struct element *actor)
{
    int32_t units[ORDER_MAX_TERMS];
    if (!actor || order_values(order, actor->slot, units) != hand->units.count)
        return false;
    EACH (name, hand->units) {
        if (!order_has(order, actor->slot, value_named(hand, actor->noun, *name)))
            return false;
    }
    return true;
}

/* The slot that says which way the units are left facing, or NULL. */
static const struct element *facing_slot(const struct scenario *scenario, const struct shape *shape)
{
    const bool only_turns = head_tier(scenario, shape->pattern->verb, "face") != NONE;
    const struct element *slot = only_turns ? shape->direction : shape->facing;
    return slot && slot->kind == ELEMENT_NOUN ? slot : NULL;
}

/* NULL if the stage refuses it. */
static const char *line_facing(const struct hand *hand, const struct order *unturned,
                               const struct element *slot, int degrees, struct diagnostics *why_not)
{
    const int32_t facing = value_named(hand, slot->noun, arena_format(hand->arena, "%d", degrees));
    struct order order = order_of(unturned->verb);
    for (int i = 0; i < unturned->count; i++) {
        if (unturned->terms[i].slot != slot->slot)
            order_add(&order, unturned->terms[i].slot, unturned->terms[i].value);
    }
    if (facing == NONE || order.count == ORDER_MAX_TERMS)
        return NULL;
    order_add(&order, slot->slot, facing);
    struct refusal why = refusal_new(why_not->arena);
    if (game_check(hand->stage->game, hand->seat, &order, &why))
        return order_print(hand->arena, hand->stage->game->position.scenario, &order);
    refusal_report(&why, &order, why_not);
    return NULL;
}

struct turning order_to_turn(const struct hand *hand, const struct stages *stages, int degrees,
                             struct diagnostics *why_not)
{
    const struct scenario *scenario = hand->stage->game->position.scenario;
    const struct order *last = &hand->stage->order;
    if (hand->stage->line && last->verb < MAX_VERBS) {
        const struct shape shape = shape_of(scenario, last->verb);
        const struct element *slot = facing_slot(scenario, &shape);
        const struct hand earlier = {hand->arena, stage_back(stages, 1), hand->seat, hand->units};
        if (slot && names_just(hand, last, shape.actor))
            return (struct turning){line_facing(&earlier, last, slot, degrees, why_not), true};
    }
    const struct deeds deeds = deeds_of(hand);
    EACH (deed, deeds) {
        const struct element *slot = facing_slot(scenario, &deed->shape);
        if (slot && slot == deed->shape.direction)
            return (struct turning){line_facing(hand, &deed->order, slot, degrees, why_not), false};
    }
    return (struct turning){NULL, false};
}
