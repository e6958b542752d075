/* Pieces that are drawn blind from a pool (5.8). */
#include "rules.h"

static const struct pool *pool_of(const struct position *position, int pool)
{
    return &setup_of(position)->pools.items[pool];
}

int ot_count_pool(const struct position *position, int pool)
{
    int count = 0;
    EACH (piece, pool_of(position, pool)->pieces)
        count += place_of(position, *piece) == IN_POOL;
    return count;
}

static int nth_in_pool(const struct position *position, int pool, int index)
{
    EACH (piece, pool_of(position, pool)->pieces) {
        if (place_of(position, *piece) == IN_POOL && !index--)
            return *piece;
    }
    return NONE;
}

static int owner_of_pool(const struct position *position, int pool)
{
    return owner_of(position, pool_of(position, pool)->pieces.items[0]);
}

/* The one that an order names, or else the only one that the seat can draw from; or NONE. */
static int pool_meant(const struct position *position, int seat, const struct order *order)
{
    int meant = NONE;
    int count = 0;
    for (int pool = 0; pool < setup_of(position)->pools.count; pool++) {
        const bool is_open = owner_of_pool(position, pool) == seat || owner_of_pool(position, pool) == NONE;
        meant = is_open ? pool : meant;
        count += is_open;
    }
    return order_value(order, RECRUIT_POOL, count == 1 ? meant : NONE);
}

bool ot_refuse_pooled(const struct trial *trial, int slot, int piece)
{
    const struct position *position = trial->position;
    refusal_help(trial->why, "to draw one, write: recruit from %s",
                 pool_of(position, counter_of(position, piece)->pool)->name);
    return ot_refuse_piece(trial, slot, piece, "5.8", "is in a pool, whose pieces are drawn blind");
}

void ot_offer_recruit(struct offer *offer)
{
    if (offer->slot == RECRUIT_COUNT)
        offer_number(offer, 1);
    else if (offer->slot == RECRUIT_POOL)
        offer_all(offer);
    else if (has_map(setup_of(offer->position)))
        ot_offer_anywhere(offer);
}

/* Which piece comes is not yet known, so only what holds for any is asked. */
static bool check_muster(const struct trial *trial, int seat, int count)
{
    const struct position *position = trial->position;
    const int place = order_value(trial->order, RECRUIT_PLACE, NONE);
    if (place == NONE || !has_spaces(setup_of(position)))
        return true;
    struct subject subject = of_seat(seat);
    subject.place = place;
    const int limit = ot_rule(position, RULE_STACKING, subject);
    const char *fault = NULL;
    if (ot_is_forbidden(position, ORDER_PLACE, subject))
        fault = "is no place for new pieces";
    else if (limit &&
             ot_stacked(position, seat, place, &(struct id_list){0}, seat == trial->seat) + count > limit)
        fault = "has no room for them";
    else if (ot_enemy_in(position, seat, place) != NONE && !is_unbound(position))
        fault = "has an enemy in it";
    return !fault || refuse_value(trial->why, RECRUIT_PLACE, NONE, "5.8", "%s %s",
                                  ot_place_name(setup_of(position), place).text, fault);
}

bool ot_check_recruit(const struct trial *trial)
{
    const struct position *position = trial->position;
    const int pool = pool_meant(position, trial->seat, trial->order);
    const int count = order_value(trial->order, RECRUIT_COUNT, 1);
    if (pool == NONE)
        return refuse(trial->why, "5.8", "say which pool of yours to draw from");
    const int owner = owner_of_pool(position, pool);
    if (owner != NONE && owner != trial->seat)
        return refuse_not_yours(trial->why, RECRUIT_POOL, pool, "5.8", pool_of(position, pool)->name);
    if (count != 1 && !order_check_number(trial->order, RECRUIT_COUNT, 1, ORDER_MAX_TERMS, "5.8", trial->why))
        return false;
    if (count > ot_count_pool(position, pool))
        return refuse(trial->why, "5.8", "%s has %d left to draw", pool_of(position, pool)->name,
                      ot_count_pool(position, pool));
    return check_muster(trial, trial->seat, count) && ot_check_price(trial);
}

void ot_apply_recruit(const struct action *action)
{
    ot_pay_price(action);
    state_of(action->position)->draw =
        (struct draw){pool_meant(action->position, action->seat, action->order),
                      order_value(action->order, RECRUIT_COUNT, 1)};
    sequel_of(action->position)->recruits_at = order_value(action->order, RECRUIT_PLACE, NONE) + 1;
    ot_set_task(action, TASK_RECRUIT);
}

/* A hidden piece's name is public, so the next name comes, and the die chooses its face. */
static int draw_piece(struct position *position, int seat, int pool, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    const int first = nth_in_pool(position, pool, 0);
    const bool hidden = piece_now(position, first)->face_down;
    const struct die die = {DIE_RECRUIT, FACTS(seat, pool), NONE, ot_count_pool(position, pool),
                            .secret = hidden};
    int piece = nth_in_pool(position, pool, roll(effects, &die) - 1);
    if (hidden) {
        ot_exchange_faces(position, first, piece);
        piece = first;
    }
    const char *face = ot_face_in_words(position, &scratch, piece);
    roll_result(effects, "%s", hidden ? face : counter_of(position, piece)->name);
    ot_put(position, piece, PRESENT, OFF_MAP);
    const unsigned witnesses = hidden ? privy_to(position, seat, SHARE_PIECES) : EVERYONE;
    emit(effects, TELL_POOL, witnesses, FACTS(seat, pool, piece, false));
    emit_text(effects, face);
    if (hidden) {
        emit(effects, TELL_POOL, EVERYONE & ~witnesses, FACTS(seat, pool, piece, false));
        emit_text(effects, "");
    }
    return piece;
}

/* One that cannot stand where it was wanted waits off the map. */
void ot_step_recruit(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    struct state *state = state_of(position);
    const int place = sequel_of(position)->recruits_at - 1;
    for (int i = 0; i < state->draw.count; i++) {
        const int piece = draw_piece(position, state->task_seat, state->draw.from, effects);
        if (place != NONE && ot_may_stand(position, piece, place))
            ot_place_pieces(position, &(struct id_list){1, {piece}}, place, effects);
    }
    sequel_of(position)->recruits_at = 0;
    state->draw = (struct draw){0};
    state->task = TASK_NONE;
}

void ot_refill_pools(struct position *position, struct effects *effects)
{
    for (int pool = 0; pool < setup_of(position)->pools.count; pool++) {
        EACH (piece, pool_of(position, pool)->pieces) {
            if (!pool_of(position, pool)->returns || place_of(position, *piece) != ELIMINATED)
                continue;
            struct piece_state *now = piece_now(position, *piece);
            ot_put(position, *piece, PRESENT, IN_POOL);
            now->strength = counter_of(position, now->face)->strength;
            now->face_down = counter_of(position, *piece)->hidden;
            emit(effects, TELL_POOL, EVERYONE, FACTS(owner_of(position, *piece), pool, *piece, true));
            emit_text(effects, "");
        }
    }
}
