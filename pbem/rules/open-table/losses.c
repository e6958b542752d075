/* Steps that are lost, in battle or by hand (5.2, 5.5). */
#include "rules.h"

#include "pbem/core/orders/choices.h"

void ot_ask_losses(struct question *question)
{
    const struct force *force = ot_force_at_issue(question->position);
    question->prompt = arena_format(question->arena, "The battle costs you %d step%s. Name a piece for each.",
                                    force->losses, plural(force->losses));
    const struct value_list pieces = question_choices(question, order_of(ORDER_REDUCE), SLOT_SUBJECT);
    EACH (piece, pieces)
        question_add_line(question, "reduce %s", counter_of(question->position, *piece)->name);
}

void ot_offer_reduce(struct offer *offer)
{
    if (!ot_is_carrying_out(offer->position)) {
        ot_offer_steps(offer);
        return;
    }
    const struct force *force = ot_force_at_issue(offer->position);
    for (int i = 0; i < force->count; i++)
        offer_value(offer, force->pieces[i]);
}

bool ot_check_reduce(const struct trial *trial)
{
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    if (!ot_is_carrying_out(trial->position))
        return ot_check_steps(trial);
    const int losses = ot_force_at_issue(trial->position)->losses;
    if (pieces.count > losses)
        return refuse(trial->why, "5.5", "you have only %d step%s to lose", losses, plural(losses));
    return ot_check_in_force(trial, &pieces) && ot_check_steps(trial);
}

void ot_apply_reduce(const struct action *action)
{
    struct force *force = ot_is_carrying_out(action->position) ? ot_force_at_issue(action->position) : NULL;
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    for (int i = 0; i < pieces.count; i++)
        ot_change_steps(action->position, pieces.items[i], -1, action->effects);
    for (int i = 0; force && i < pieces.count; i++) {
        force->losses--;
        if (!is_in_play(action->position, pieces.items[i]))
            ot_leave_force(force, pieces.items[i]);
    }
}
