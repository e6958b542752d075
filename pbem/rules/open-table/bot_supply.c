/* How the bot brings on pieces and spends replacements. It takes nothing that the scenario has set no price
 * on. */
#include "rules.h"

#include "pbem/core/orders/choices.h"

static bool is_legal(const struct position *position, int seat, const struct order *order)
{
    return order_is_legal(&(struct trial){position, seat, order, NULL});
}

/* Where the scenario says where pieces come on, any such place; and otherwise an objective that the seat
 * holds. */
static bool find_place(const struct position *position, int seat, int slot, struct random *random,
                       struct order *order)
{
    SCOPED_ARENA(scratch);
    const struct setup *setup = setup_of(position);
    struct value_list places = {0};
    if (setup->forbidden & VERB_BIT(ORDER_PLACE))
        places = choices_for(&scratch, &(struct trial){position, seat, order, NULL}, slot);
    for (int i = 0; !(setup->forbidden & VERB_BIT(ORDER_PLACE)) && i < setup->objectives.count; i++) {
        const struct order whole = order_with(*order, slot, setup->objectives.items[i].place);
        if (*holder_of(position, i) == seat && is_legal(position, seat, &whole))
            *LIST_ADD(&scratch, places) = setup->objectives.items[i].place;
    }
    if (places.count)
        order_add(order, slot, places.items[random_below(random, places.count)]);
    return places.count > 0;
}

static bool bring_on(const struct position *position, int seat, int piece, struct random *random,
                     struct order *order)
{
    const struct counter *counter = counter_of(position, piece);
    const int place = place_of(position, piece);
    const bool is_free = place == OFF_MAP && counter->start == NONE &&
                         (counter->unseen || counter->pool != NONE || setup_of(position)->forbidden);
    if (!is_free && !(place == ELIMINATED && ot_can_buy_step(position, of_piece(position, piece))))
        return false;
    *order = order_with(order_of(ORDER_PLACE), SLOT_SUBJECT, piece);
    return ot_allows(&(struct trial){position, seat, order, NULL}) &&
           find_place(position, seat, SLOT_OBJECT, random, order);
}

static bool recruit(const struct position *position, int seat, struct random *random, struct order *order)
{
    for (int pool = 0; pool < setup_of(position)->pools.count && ot_can_buy_step(position, of_seat(seat));
         pool++) {
        *order = order_with(order_of(ORDER_RECRUIT), RECRUIT_POOL, pool);
        if (is_legal(position, seat, order) && find_place(position, seat, RECRUIT_PLACE, random, order))
            return true;
    }
    return false;
}

bool ot_bot_replaces(const struct position *position, int seat, struct random *random, struct order *order)
{
    const struct setup *setup = setup_of(position);
    if (this_phase(position)->secret || !has_map(setup) ||
        !(is_declared(setup, RULE_PAID_FROM) || setup->has_unseen_pieces || setup->pools.count ||
          setup->forbidden))
        return false;
    EACH (piece, setup->forces[seat]) {
        if (bring_on(position, seat, *piece, random, order))
            return true;
    }
    if (recruit(position, seat, random, order))
        return true;
    EACH (piece, setup->forces[seat]) {
        *order = order_with(order_of(ORDER_RESTORE), SLOT_SUBJECT, *piece);
        if (ot_can_buy_step(position, of_piece(position, *piece)) && is_legal(position, seat, order))
            return true;
    }
    return false;
}
