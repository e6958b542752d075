/* How often an order names each unit, where a name stands for a step that is lost or regained. */
#include "drafting.h"

/* "back to full strength" */
static bool name_for_each_lost_step(struct outlook *outlook, const struct value_list *units,
                                    struct value_list *names)
{
    *names = (struct value_list){0};
    EACH (unit, *units) {
        const struct piece *piece = outlook_member(outlook, *unit)->piece;
        const int lost = lesser(piece->full_strength - piece->strength, ORDER_MAX_TERMS);
        for (int i = 0; i < greater(lost, 1); i++)
            *LIST_ADD(outlook->arena, *names) = *unit;
    }
    return names->count > 0;
}

bool count_steps(const struct drafting *drafting, const struct party *party, struct value_list *names)
{
    const struct fitting *fitting = drafting->fitting;
    const struct value_list once = fitting->shape.actor ? party->units : *names;
    if (fitting->shape.actor && head_tier(drafting->outlook->scenario, fitting->verb, "restore") != NONE &&
        has_key_among(drafting->context->sentence, fitting->frame->first, fitting->frame->aside,
                      "full,fully"))
        return name_for_each_lost_step(drafting->outlook, &once, names);
    const bool destroys = fitting->sense == SENSE_DESTROY && fitting->shape.actor &&
                          head_tier(drafting->outlook->scenario, fitting->verb, "eliminate") == NONE;
    const int amount =
        fitting->sense == SENSE_LOSE || fitting->sense == SENSE_TAKE ? fitting->frame->amount : NONE;
    const bool shared = !fitting->frame->each && once.count > 1;
    if (!destroys && (amount == NONE || shared))
        return amount == NONE || amount == once.count;
    *names = (struct value_list){0};
    EACH (name, once) {
        const int steps =
            destroys ? lesser(outlook_member(drafting->outlook, *name)->piece->strength, ORDER_MAX_TERMS + 1)
                     : amount;
        for (int i = 0; i < steps; i++)
            *LIST_ADD(drafting->outlook->arena, *names) = *name;
    }
    return names->count > 0 && (!destroys || drafting->outlook->sighted);
}
