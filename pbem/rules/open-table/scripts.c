/* The orders that a scenario gives for a card, a phase or a result (7.3). */
#include "rules.h"

#include "pbem/core/orders/orders.h"

void ot_call_script(struct position *position, int script, int seat)
{
    if (script == NONE)
        return;
    ++*script_due(position, script, seat);
    sequel_of(position)->scripts_due++;
}

bool ot_has_script_to_run(const struct position *position)
{
    return sequel_of(position)->scripts_due || sequel_of(position)->script.id;
}

/* That an order failed may tell what a hidden piece has left. */
static unsigned hearers_of_failure(const struct position *position, int seat, const struct order *order)
{
    const int slot = ot_slot_of_actors(order->verb);
    unsigned hearers = EVERYONE;
    EACH_ID (piece, slot == NONE ? (struct id_list){0} : order_ids(order, slot)) {
        if (piece_now(position, piece)->face_down && owner_of(position, piece) == seat)
            hearers = privy_to(position, seat, SHARE_PIECES);
    }
    return hearers;
}

static void tell(struct effects *effects, unsigned hearers, int seat, bool failed,
                 const struct script *script, const char *orders)
{
    emit(effects, TELL_BY_RULE, hearers, FACTS(seat, failed));
    emit_text(effects, script->source);
    emit_text(effects, orders);
}

static void start_next(struct position *position, struct effects *effects)
{
    struct sequel *sequel = sequel_of(position);
    int due = 0;
    while (!*script_due(position, due / MAX_SEATS, due % MAX_SEATS))
        due++;
    --*script_due(position, due / MAX_SEATS, due % MAX_SEATS);
    sequel->scripts_due--;
    sequel->script.id = due / MAX_SEATS + 1;
    sequel->script.seat = due % MAX_SEATS;
    const struct script *script = &setup_of(position)->scripts.items[due / MAX_SEATS];
    tell(effects, EVERYONE, sequel->script.seat, false, script, script->words);
}

/* No declared rule binds it and nothing is paid, and a track stops at its limit. One order is given in each
 * step, since it may leave dice for the next. */
static void give(struct position *position, int seat, const struct script *script, const struct order *order,
                 struct effects *effects)
{
    SCOPED_ARENA(scratch);
    const struct setup *setup = setup_of(position);
    position->setup = setup->unbound;
    if (order->verb == ORDER_ADD || order->verb == ORDER_SET ||
        order_is_legal(&(struct trial){position, seat, order, NULL}))
        order_carry_out(&(struct action){position, seat, order, effects, NULL});
    else
        tell(effects, hearers_of_failure(position, seat, order), seat, true, script,
             order_print(&scratch, position->scenario, order));
    position->setup = setup;
}

void ot_step_script(struct position *position, struct effects *effects)
{
    struct sequel *sequel = sequel_of(position);
    if (!sequel->script.id)
        start_next(position, effects);
    const struct script *script = &setup_of(position)->scripts.items[sequel->script.id - 1];
    if (sequel->script.line < script->orders.count) {
        give(position, sequel->script.seat, script, &script->orders.items[sequel->script.line++], effects);
        return;
    }
    /* Or a player could roll its dice again. */
    if (script->rolls)
        ot_forget_rolls(position);
    sequel->script.id = sequel->script.line = sequel->script.seat = 0;
}
