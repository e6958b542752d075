/* What follows a battle: losses, retreats and advances (5.5, 5.6). */
#include "rules.h"

static bool is_carrying_out(const struct position *position)
{
    return state_of(position)->errand == ERRAND_RESULT;
}

/* Losses come before retreats, and the defender's before the attacker's. NULL when all is done. */
struct force *ot_force_at_issue(const struct position *position)
{
    struct force *forces = state_of(position)->battle.forces;
    for (int task = 0; task < 2 * ROLE_COUNT; task++) {
        struct force *force = &forces[task % ROLE_COUNT ? ATTACKER : DEFENDER];
        if (force->count && (task < ROLE_COUNT ? force->losses : force->retreat))
            return force;
    }
    return NULL;
}

static void leave_force(struct force *force, int piece)
{
    int kept = 0;
    for (int i = 0; i < force->count; i++) {
        if (force->pieces[i] != piece)
            force->pieces[kept++] = force->pieces[i];
    }
    force->count = kept;
}

static int steps_of(const struct position *position, const struct force *force)
{
    int steps = 0;
    for (int i = 0; i < force->count; i++)
        steps += piece_now(position, force->pieces[i])->strength;
    return steps;
}

/* ---- Where to retreat ---- */

struct fugitive {
    const struct position *position;
    int piece;
};

static int cost_of_flight(const void *context, int from, int to)
{
    const struct fugitive *fugitive = context;
    const struct position *position = fugitive->position;
    const int seat = owner_of(position, fugitive->piece);
    const bool open = ot_step_cost(&setup_of(position)->map, face_of(position, fugitive->piece)->class_name,
                                   from, to) != HEX_UNREACHED;
    return open && ot_enemy_in(position, seat, to) == NONE && ot_zone_over(position, seat, to) == NONE
               ? 1
               : HEX_UNREACHED;
}

static int enemies_beside(const struct position *position, int seat, int place)
{
    const struct map *map = &setup_of(position)->map;
    int count = 0;
    for (int side = 0; side < map->sides; side++) {
        const int beside = ot_neighbour(map, place, side);
        count += beside != NONE && ot_enemy_in(position, seat, beside) != NONE;
    }
    return count;
}

struct named ot_retreats(const struct position *position, int piece)
{
    SCOPED_ARENA(scratch);
    const struct force *force = ot_force_at_issue(position);
    const struct network network = ot_network(&setup_of(position)->map);
    const struct hex_search search = {place_of(position, piece), force->retreat, cost_of_flight, NULL,
                                      &(struct fugitive){position, piece}};
    const struct hex_ways ways = network_explore(&scratch, &network, &search, NONE);
    struct named places = {0};
    EACH (step, ways.reached) {
        if (step->cost < force->retreat || !ot_has_room(position, piece, step->hex) ||
            places.count == ORDER_MAX_TERMS)
            continue;
        int at = places.count++;
        const int danger = enemies_beside(position, force->seat, step->hex);
        for (; at > 0 && enemies_beside(position, force->seat, places.items[at - 1]) > danger; at--)
            places.items[at] = places.items[at - 1];
        places.items[at] = step->hex;
    }
    return places;
}

/* ---- Decisions and steps ---- */

static int trapped_piece(const struct position *position, const struct force *force)
{
    for (int i = 0; i < force->count; i++) {
        if (!ot_retreats(position, force->pieces[i]).count)
            return force->pieces[i];
    }
    return NONE;
}

/* A seat that has resigned is asked nothing, and a step gives its answer. */
static bool has_answer(const struct position *position, struct decision *decision)
{
    const struct force *force = ot_force_at_issue(position);
    if (!force ||
        (force->losses ? force->losses >= steps_of(position, force) : trapped_piece(position, force) != NONE))
        return false;
    const bool one_piece = force->count == 1;
    if (force->losses)
        *decision = (struct decision){force->seat, DECIDE_LOSSES, .forced = one_piece};
    else
        *decision =
            (struct decision){force->seat, DECIDE_RETREAT,
                              .forced = one_piece && ot_retreats(position, force->pieces[0]).count == 1};
    return true;
}

bool ot_result_decision(const struct position *position, struct decision *decision)
{
    return has_answer(position, decision) && !has_resigned(position, decision->seat);
}

static bool may_advance(const struct position *position, int piece, int place)
{
    const struct map *map = &setup_of(position)->map;
    return ot_distance(map, place_of(position, piece), place) == 1 &&
           ot_enemy_in(position, owner_of(position, piece), place) == NONE &&
           ot_step_cost(map, face_of(position, piece)->class_name, place_of(position, piece), place) !=
               HEX_UNREACHED;
}

static void offer_advance(struct position *position, struct effects *effects)
{
    const struct battle *battle = &state_of(position)->battle;
    for (int i = 0; i < battle->forces[ATTACKER].count; i++) {
        const int piece = battle->forces[ATTACKER].pieces[i];
        if (!may_advance(position, piece, battle->place))
            continue;
        if (battle->advance && ot_has_room(position, piece, battle->place)) {
            ot_shift_pieces(position, &(struct named){1, {piece}}, battle->place, ORDER_ADVANCE, effects);
        } else {
            piece_now(position, piece)->phase.follow_up = FOLLOW_UP_INTO_BATTLEFIELD;
            piece_now(position, piece)->phase.battlefield = battle->place;
        }
    }
}

void ot_carry_out_result(struct position *position, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    struct force *force = ot_force_at_issue(position);
    struct decision decision;
    if (has_answer(position, &decision)) {
        struct order order;
        ot_usual_answer(position, &decision, &order);
        (decision.type == DECIDE_LOSSES ? ot_reduce : ot_follow_up)(
            &(struct action){position, decision.seat, &order, effects, NULL});
    } else if (force) {
        const int piece = force->losses ? force->pieces[0] : trapped_piece(position, force);
        ot_eliminate(position, piece, !force->losses, effects);
        leave_force(force, piece);
    } else {
        if (has_spaces(setup) && setup->charts.items[state_of(position)->battle.chart].has_effects)
            offer_advance(position, effects);
        ot_end_battle(position);
    }
}

/* ---- Orders ---- */

static bool check_in_force(const struct trial *trial, const struct named *pieces)
{
    const struct force *force = ot_force_at_issue(trial->position);
    for (int i = 0; i < pieces->count; i++) {
        if (!times_among(force->pieces, force->count, pieces->items[i]))
            return ot_refuse_piece(trial, SLOT_SUBJECT, pieces->items[i], "5.5",
                                   "is not one of your pieces that this result is still to fall on");
    }
    return true;
}

bool ot_check_reduce(const struct trial *trial)
{
    const struct named pieces = named_in(trial->order, SLOT_SUBJECT);
    if (!is_carrying_out(trial->position))
        return ot_check_steps(trial);
    const int losses = ot_force_at_issue(trial->position)->losses;
    if (pieces.count > losses)
        return refuse(trial->why, "5.5", "you have only %d step%s to lose", losses, plural(losses));
    return check_in_force(trial, &pieces) && ot_check_steps(trial);
}

void ot_reduce(const struct action *action)
{
    struct force *force = is_carrying_out(action->position) ? ot_force_at_issue(action->position) : NULL;
    const struct named pieces = named_in(action->order, SLOT_SUBJECT);
    ot_change_pieces(action);
    for (int i = 0; force && i < pieces.count; i++) {
        force->losses--;
        if (!is_in_play(action->position, pieces.items[i]))
            leave_force(force, pieces.items[i]);
    }
}

static bool check_retreat(const struct trial *trial, int piece, int place)
{
    const struct position *position = trial->position;
    const struct named places = ot_retreats(position, piece);
    if (times_among(places.items, places.count, place))
        return true;
    refusal_point(trial->why, SLOT_OBJECT, NONE);
    refusal_note(trial->why,
                 "it must go %d away, clear of enemies and their zones of control, to where there is room",
                 ot_force_at_issue(position)->retreat);
    if (trial->why)
        refusal_help(trial->why, "it can go to %s",
                     ot_place_list(trial->why->arena, setup_of(position), &places));
    return refuse(trial->why, "5.5", "%s cannot retreat to %s", counter_of(position, piece)->name,
                  ot_place_name(setup_of(position), place).text);
}

/* 5.6: where movement is counted, a result that the players carry out is no way to cross the map. */
static bool check_near_enough(const struct trial *trial, int piece, int place)
{
    enum { ALWAYS_NEAR = 3 };
    const struct position *position = trial->position;
    const struct setup *setup = setup_of(position);
    if (!setup->rules.movement || !has_spaces(setup) || !has_no_loopholes(position))
        return true;
    SCOPED_ARENA(scratch);
    const int most = clamped(ot_factor(position, piece, FACTOR_MOVEMENT), ALWAYS_NEAR, LARGEST);
    const struct network network = ot_network(&setup->map);
    const struct hex_ways ways = network_explore(
        &scratch, &network, &(struct hex_search){.start = place_of(position, piece), .limit = most}, NONE);
    refusal_point(trial->why, SLOT_OBJECT, NONE);
    return hex_reached(&ways, place) ||
           refuse(trial->why, "5.6", "%s cannot go more than %d places after a battle",
                  counter_of(position, piece)->name, most);
}

static bool check_free_follow_up(const struct trial *trial, int piece, int place)
{
    const struct position *position = trial->position;
    const struct piece_state *now = piece_now(position, piece);
    const bool advances = trial->order->verb == ORDER_ADVANCE;
    const bool allowed = now->phase.follow_up == FOLLOW_UP_FREELY ||
                         (now->phase.follow_up == FOLLOW_UP_INTO_BATTLEFIELD && advances &&
                          place == now->phase.battlefield && may_advance(position, piece, place));
    if (!allowed)
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.6",
                               advances ? "has won no battle that lets it advance there"
                                        : "has no battle to retreat from");
    if (place == place_of(position, piece))
        return ot_refuse_piece(trial, SLOT_SUBJECT, piece, "5.1", "is there already");
    if (!check_near_enough(trial, piece, place))
        return false;
    return ot_may_stand(position, piece, place) ||
           ot_refuse_piece(trial, SLOT_SUBJECT, piece, "6.2", "cannot enter that place");
}

bool ot_check_follow_up(const struct trial *trial)
{
    const struct named pieces = named_in(trial->order, SLOT_SUBJECT);
    const int place = order_value(trial->order, SLOT_OBJECT, NONE);
    const bool beaten = is_carrying_out(trial->position);
    if (!ot_check_subjects(trial) || (beaten && !check_in_force(trial, &pieces)))
        return false;
    for (int i = 0; i < pieces.count; i++) {
        if (!(beaten ? check_retreat : check_free_follow_up)(trial, pieces.items[i], place))
            return false;
    }
    return ot_check_room(trial, &pieces, place);
}

void ot_follow_up(const struct action *action)
{
    struct force *force = is_carrying_out(action->position) ? ot_force_at_issue(action->position) : NULL;
    const struct named pieces = named_in(action->order, SLOT_SUBJECT);
    ot_shift_pieces(action->position, &pieces, order_value(action->order, SLOT_OBJECT, NONE),
                    action->order->verb, action->effects);
    for (int i = 0; i < pieces.count; i++) {
        piece_now(action->position, pieces.items[i])->phase.follow_up = FOLLOW_UP_NONE;
        if (force)
            leave_force(force, pieces.items[i]);
    }
}

/* ---- Standing orders ---- */

static int exposure(const struct position *position, int piece, enum losses_policy policy)
{
    const int worth = ot_factor(position, piece, FACTOR_ATTACK) + ot_factor(position, piece, FACTOR_DEFENCE);
    return (policy == LOSSES_SPREAD ? piece_now(position, piece)->strength * 4 * LARGEST : 0) - worth;
}

static void answer(const struct position *position, int decision, enum losses_policy policy,
                   struct order *order)
{
    const struct force *force = ot_force_at_issue(position);
    int piece = force->pieces[0];
    for (int i = 1; i < force->count && decision == DECIDE_LOSSES; i++)
        piece = exposure(position, force->pieces[i], policy) > exposure(position, piece, policy)
                    ? force->pieces[i]
                    : piece;
    order_start(order, decision == DECIDE_LOSSES ? ORDER_REDUCE : ORDER_RETREAT);
    order_add(order, SLOT_SUBJECT, piece);
    if (decision == DECIDE_RETREAT)
        order_add(order, SLOT_OBJECT, ot_retreats(position, piece).items[0]);
}

void ot_usual_answer(const struct position *position, const struct decision *decision, struct order *order)
{
    answer(position, decision->type, LOSSES_SPREAD, order);
}

bool ot_routine(const struct position *position, const struct decision *decision,
                const struct standing *standing, struct order *order)
{
    if (decision->type != DECIDE_LOSSES && decision->type != DECIDE_RETREAT)
        return false;
    const enum losses_policy losses = (enum losses_policy)standing_choice(standing, TOPIC_LOSSES, NONE);
    const enum retreats_policy retreats =
        (enum retreats_policy)standing_choice(standing, TOPIC_RETREATS, NONE);
    if (!decision->forced &&
        (decision->type == DECIDE_LOSSES ? losses == LOSSES_ASK : retreats == RETREATS_ASK))
        return false;
    answer(position, decision->type, losses, order);
    return true;
}
