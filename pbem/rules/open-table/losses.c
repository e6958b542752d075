/* Steps that are lost, in battle or by hand (5.2, 5.5, 8.2). */
#include "rules.h"

#include "pbem/core/orders/choices.h"

void ot_ask_losses(struct question *question)
{
    const struct force *force = ot_force_at_issue(question->position);
    question->prompt = force->losses ? arena_format(question->arena,
                                                    "The battle costs you %d step%s. Name a piece for each.",
                                                    force->losses, plural(force->losses))
                                     : arena_format(question->arena,
                                                    "The battle costs you at least %d of printed strength. "
                                                    "Name a piece for each step that you lose.",
                                                    *ot_strength_owed(question->position, force));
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

/* The strength that the first so many of these steps come to. */
static int strength_lost(const struct position *position, const struct force *force,
                         const struct id_list *pieces, int count)
{
    int lost = 0;
    for (int i = 0; i < count; i++) {
        const int piece = pieces->items[i];
        const int steps = piece_now(position, piece)->strength - times_among(pieces->items, i, piece);
        lost += ot_worth_at(position, force, piece, steps) - ot_worth_at(position, force, piece, steps - 1);
    }
    return lost;
}

bool ot_check_reduce(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct id_list pieces = order_ids(trial->order, SLOT_SUBJECT);
    if (!ot_is_carrying_out(position))
        return ot_check_steps(trial);
    const struct force *force = ot_force_at_issue(position);
    if (force->losses && pieces.count > force->losses)
        return refuse(trial->why, "5.5", "you have only %d step%s to lose", force->losses,
                      plural(force->losses));
    if (!ot_check_in_force(trial, &pieces) || !ot_check_steps(trial))
        return false;
    const int owed = *ot_strength_owed(position, force);
    return force->losses || strength_lost(position, force, &pieces, pieces.count - 1) < owed ||
           refuse(trial->why, "8.2",
                  "you have only %d of strength to lose, and need not lose the last of these", owed);
}

void ot_apply_reduce(const struct action *action)
{
    struct position *position = action->position;
    struct force *force = ot_is_carrying_out(position) ? ot_force_at_issue(position) : NULL;
    const struct id_list pieces = order_ids(action->order, SLOT_SUBJECT);
    if (force && force->losses)
        force->losses -= pieces.count;
    else if (force)
        *ot_strength_owed(position, force) = greater(
            *ot_strength_owed(position, force) - strength_lost(position, force, &pieces, pieces.count), 0);
    for (int i = 0; i < pieces.count; i++)
        ot_change_steps(position, pieces.items[i], -1, action->effects);
    for (int i = 0; force && i < pieces.count; i++) {
        if (!is_in_play(position, pieces.items[i]))
            ot_leave_force(force, pieces.items[i]);
    }
}
