/* Standing orders: the answers to routine decisions. */
#include "rules.h"

#include <limits.h>

/* ---- Giving them ---- */

/* The seat that a standing order is of use to, or NONE for both. */
static int seat_for(int verb)
{
    if (verb == STANDING_ZEPPELINS || verb == STANDING_BERTHA || verb == STANDING_LATE)
        return GERMAN;
    return verb == STANDING_SABOTAGE ? ENTENTE : NONE;
}

bool b14_check_standing(const struct trial *trial)
{
    const struct order *order = trial->order;
    if (seat_for(order->verb) == enemy_of(trial->seat))
        return refuse(trial->why, order->verb == STANDING_LATE ? "2.5" : "2.4",
                      "this standing order is for the %s player",
                      trial->seat == GERMAN ? "Entente" : "German");
    const bool against_enemy = order->verb == STANDING_SABOTAGE;
    int32_t armies[ORDER_MAX_TERMS];
    for (int i = 0, count = order_values(order, STANDING_SCOPE, armies); i < count; i++) {
        const struct army *army = &setup_of(trial->position)->armies[armies[i]];
        if ((army->seat != trial->seat) == against_enemy)
            continue;
        refuse(trial->why, against_enemy ? "2.4" : "1.5", "the %s is %s", army->name,
               against_enemy ? "not German" : "not yours");
        refusal_point(trial->why, STANDING_SCOPE, armies[i]);
        return false;
    }
    return true;
}

/* A stack of several armies follows the orders of its first unit. */
static int army_leading(const struct position *position, unit_set units)
{
    return units ? setup_of(position)->units[first_unit(units)].army : NONE;
}

/* ---- Losses ---- */

void b14_choose_losses(const struct position *position, int seat, enum losses_choice how, struct order *order)
{
    const struct state *state = state_of(position);
    unit_set alive = b14_stack(position, seat, state->battle.box);
    unit_set sturdy = 0; /* those that would outlive a hit */
    EACH_UNIT (unit, alive)
        sturdy |= state->units[unit].steps > 1 ? UNIT_BIT(unit) : 0;

    order_start(order, ORDER_LOSE);
    for (int i = 0; i < state->battle.losses_owed[seat]; i++) {
        const int unit = b14_weakest(position, how == LOSSES_SPREAD && sturdy ? sturdy : alive);
        order_add(order, 0, unit);
        if (!(sturdy & UNIT_BIT(unit)))
            alive &= ~UNIT_BIT(unit);
        sturdy &= ~UNIT_BIT(unit);
    }
}

bool b14_routine_losses(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    const unit_set units = b14_stack(position, routine->seat, state_of(position)->battle.box);
    const int choice = standing_choice(routine->standing, TOPIC_LOSSES, army_leading(position, units));
    if (choice == LOSSES_ASK && !routine->forced)
        return false;
    b14_choose_losses(position, routine->seat, (enum losses_choice)choice, order);
    return true;
}

/* ---- Retreats ---- */

static int enemies_near(const struct position *position, int seat, int box)
{
    const struct setup *setup = setup_of(position);
    int count = 0;
    EACH_UNIT (unit, b14_on_map(position, setup->of_seat[enemy_of(seat)]))
        count += setup->distance[box][box_of(position, unit)] <= setup->movement[setup->units[unit].arm];
    return count;
}

/* Room for all counts most; then a fort's shelter and friends, less the enemies within a move. */
static int safety_of(const struct position *position, const struct retreat *retreat, int box)
{
    enum { ROOM = 100, SHELTER = 4 };
    const int room = b14_room(position, retreat->seat, box);
    const bool sheltered = retreat->seat == ENTENTE && fort_stands(position, box);
    return (room >= retreat->needed ? ROOM : 0) + (sheltered ? SHELTER : 0) + (STACKING_LIMIT - room) -
           enemies_near(position, retreat->seat, box);
}

static int best_exit(const struct position *position, const struct retreat *retreat,
                     const struct exits *exits, int toward)
{
    enum { OUTWEIGHS_SAFETY = 1000 };
    int best = exits->to[0];
    int best_score = INT_MIN;
    for (int i = 0; exits->count > 1 && i < exits->count; i++) {
        const int distance = toward == NONE ? 0 : setup_of(position)->distance[exits->to[i]][toward];
        const int score = safety_of(position, retreat, exits->to[i]) - distance * OUTWEIGHS_SAFETY;
        if (score > best_score) {
            best = exits->to[i];
            best_score = score;
        }
    }
    return best;
}

/* Sends as many as must go and can, the weakest first. */
static void order_retreat(const struct position *position, const struct retreat *retreat, int to,
                          struct order *order)
{
    const unit_set able = b14_able_to_retreat(position, retreat->units, to);
    const int room = b14_retreat_room(position, retreat->seat, to);
    const int most = retreat->needed < room ? retreat->needed : room;
    unit_set sent = count_units(able) <= most ? able : 0;
    while (sent != able && count_units(sent) < most)
        sent |= UNIT_BIT(b14_weakest(position, able & ~sent));
    order_start(order, ORDER_RETREAT);
    order_add_units(order, RETREAT_UNITS, sent);
    order_add(order, RETREAT_TO, to);
}

void b14_choose_retreat(const struct position *position, bool stay, int toward, struct order *order)
{
    const struct retreat retreat = b14_current_retreat(position);
    EACH_UNIT (unit, stay && retreat.may_stay ? 0 : retreat.units) {
        struct exits exits;
        b14_find_exits(position, unit, &exits);
        if (exits.count > 0) {
            order_retreat(position, &retreat, best_exit(position, &retreat, &exits, toward), order);
            return;
        }
    }
    order_start(order, ORDER_STAY);
}

bool b14_routine_retreat(const struct routine *routine, struct order *order)
{
    const struct retreat retreat = b14_current_retreat(routine->position);
    const int army = army_leading(routine->position, retreat.units);
    const int at_fort =
        retreat.may_stay ? standing_choice(routine->standing, TOPIC_FORTS, army) : FORTS_LEAVE;
    const struct order *where = standing_order(routine->standing, TOPIC_RETREATS, army);
    const int choice = order_value(where, STANDING_CHOICE, 0);
    const bool asks_where = where->verb == STANDING_RETREATS && choice == RETREATS_ASK;
    if (!routine->forced && (at_fort == FORTS_ASK || (at_fort == FORTS_LEAVE && asks_where)))
        return false;
    b14_choose_retreat(routine->position, at_fort == FORTS_STAY,
                       where->verb == STANDING_RETREATS_TOWARD ? choice : NONE, order);
    return true;
}

/* ---- Events ---- */

static bool is_free_to_march(const struct position *position)
{
    EACH_UNIT (unit, b14_movers(position)) {
        if (b14_is_besieged(position, box_of(position, unit)))
            return false;
    }
    return true;
}

bool b14_chit_would_count(const struct position *position, enum event_chit chit)
{
    const int box = state_of(position)->battle.box;
    if (chit == SABOTAGE)
        return is_free_to_march(position);
    if (chit == BIG_BERTHA)
        return b14_is_key_fort(position, box);
    return active_seat(position) == GERMAN &&
           (fort_stands(position, box) || b14_stack(position, ENTENTE, box));
}

static enum chit_choice choice_for_chit(const struct position *position, const struct standing *standing,
                                        enum event_chit chit)
{
    const struct state *state = state_of(position);
    if (chit == SABOTAGE)
        return (enum chit_choice)standing_choice(standing, TOPIC_SABOTAGE, state->activation.army);
    const int army = active_seat(position) == GERMAN
                         ? state->activation.army
                         : army_leading(position, b14_stack(position, GERMAN, state->battle.box));
    return (enum chit_choice)standing_choice(standing, chit == BIG_BERTHA ? TOPIC_BERTHA : TOPIC_ZEPPELINS,
                                             army);
}

bool b14_routine_events(const struct routine *routine, struct order *order)
{
    bool must_ask = false;
    for (enum event_chit chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        if (!b14_may_play(routine->position, chit))
            continue;
        const enum chit_choice choice = choice_for_chit(routine->position, routine->standing, chit);
        if (choice == PLAY_AT_ONCE ||
            (choice == PLAY_WHEN_IT_COUNTS && b14_chit_would_count(routine->position, chit))) {
            order_start(order, ORDER_PLAY);
            order_add(order, PLAY_CHIT, (int32_t)chit);
            return true;
        }
        must_ask |= choice == PLAY_ASK;
    }
    order_start(order, VERB_DONE);
    return !must_ask;
}

/* ---- Activations ---- */

/* To end one of the last turns is to give up the win or the draw. */
static bool caution_would_lose(const struct position *position)
{
    return played_with(position, REFORM_AS_MEANT) && state_of(position)->turn >= setup_of(position)->win_by;
}

bool b14_routine_late(const struct routine *routine, struct order *order)
{
    for (int army = 0; army < setup_of(routine->position)->army_count; army++) {
        const int choice = b14_may_activate_late(routine->position, army)
                               ? standing_choice(routine->standing, TOPIC_LATE, army)
                               : LATE_NEVER;
        if (choice == LATE_ASK || (choice == LATE_WHILE_SAFE && !b14_can_afford_atrocity(routine->position) &&
                                   caution_would_lose(routine->position)))
            return false;
        if (choice == LATE_ALWAYS ||
            (choice == LATE_WHILE_SAFE && b14_can_afford_atrocity(routine->position))) {
            order_start(order, ORDER_ACTIVATE);
            order_add(order, 0, army);
            return true;
        }
    }
    order_start(order, ORDER_END_TURN);
    return true;
}

/* No enemy is within a move of the army, it has no battle to fight, and no fort waits on its chit. */
static bool is_quiet(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    EACH_UNIT (unit, b14_activated(position)) {
        const int box = box_of(position, unit);
        if (enemies_near(position, active_seat(position), box) > 0 || b14_battle_is_due(position, box))
            return false;
    }
    for (int fort = 0; fort < setup->fort_count; fort++) {
        if (b14_may_fire(position, setup->forts[fort].box, FIRE_WITH_UNITS, NULL))
            return false;
    }
    return true;
}

bool b14_routine_activation(const struct routine *routine, struct order *order)
{
    const struct activation *activation = &state_of(routine->position)->activation;
    const int choice = standing_choice(routine->standing, TOPIC_ACTIVATIONS, activation->army);
    order_start(order, VERB_DONE);
    return !activation->has_moved && (choice == ACTIVATIONS_PASS ||
                                      (choice == ACTIVATIONS_PASS_WHEN_QUIET && is_quiet(routine->position)));
}
