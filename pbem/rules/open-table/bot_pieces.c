/* How the bot plays pieces: it makes for the nearest objective that it lacks, keeps a garrison in those that
 * are threatened, and attacks where it is the stronger. */
#include "rules.h"

#include "pbem/core/geometry/plane.h"

enum { STRIDE = 3, THREAT_WITHIN = 3, ENEMIES_LOOKED_AT = 64 };

struct general {
    const struct position *position;
    const struct map *map;
    int seat;
    struct random *random;
    struct order *order;
};

static bool is_legal(const struct general *general)
{
    return order_is_legal(&(struct trial){general->position, general->seat, general->order, NULL});
}

static bool try(const struct general *general, int verb, int piece, int32_t object)
{
    order_start(general->order, verb);
    order_add(general->order, SLOT_SUBJECT, piece);
    if (object != NONE)
        order_add(general->order, SLOT_OBJECT, object);
    return is_legal(general);
}

static bool is_foe(const struct general *general, int piece)
{
    return is_enemy(general->position, piece, general->seat) && is_in_play(general->position, piece);
}

/* Boxes have no distance but along their paths. */
static int distance(const struct general *general, int from, int to)
{
    if (general->map->board->kind != BOARD_GRAPH)
        return ot_distance(general->map, from, to);
    SCOPED_ARENA(scratch);
    const struct network network = ot_network(general->map);
    const struct hex_ways ways =
        network_explore(&scratch, &network, &(struct hex_search){.start = from, .limit = HEX_UNREACHED}, to);
    return hex_reached(&ways, to) ? hex_reached(&ways, to)->cost : LARGEST;
}

/* ---- Attacks ---- */

/* Where each step has a die, steps are strength. A hidden enemy's are guessed. */
static int might_of(const struct position *position, int piece, enum factor factor)
{
    const struct setup *setup = setup_of(position);
    const bool by_steps =
        setup->battle_chart != NONE && setup->charts.items[setup->battle_chart].by == BY_STEPS;
    return by_steps ? piece_now(position, piece)->strength : ot_factor(position, piece, factor);
}

/* Pieces that have met the enemy in its own place have come to fight. */
static bool is_worth_attacking(const struct general *general, const struct id_list *attackers, int place)
{
    const struct position *position = general->position;
    int attack = 0;
    int defence = 0;
    bool is_engaged = false;
    EACH_ID (piece, *attackers) {
        attack += might_of(position, piece, FACTOR_ATTACK);
        is_engaged |= place_of(position, piece) == place && ot_rule_for(position, RULE_GIVES_GROUND, piece);
    }
    EACH_IN (piece, position, PRESENT, place) {
        if (is_foe(general, piece) && ot_has_been_attacked(position, piece, general->seat))
            return false;
        defence += is_foe(general, piece) ? might_of(position, piece, FACTOR_DEFENCE) : 0;
    }
    return attackers->count &&
           (is_engaged || 2 * attack >= 3 * defence * ot_terrain_at(general->map, place)->defence);
}

/* Those beside a place, less any that a special rule, the phase or the ops leave out. */
static struct id_list attackers_of(const struct general *general, int defender)
{
    const struct position *position = general->position;
    const struct id_list beside = ot_attackers_beside(position, general->seat, place_of(position, defender));
    const struct order order = order_with(order_of(ORDER_ATTACK_PIECES), SLOT_SUBJECT, defender);
    const bool counts_ops = this_phase(position)->op_buys != BUYS_AN_ORDER;
    struct order so_far = order;
    struct id_list attackers = {0};
    EACH_ID (piece, beside) {
        const struct order longer = order_with(so_far, SLOT_OBJECT, piece);
        const struct trial trial = {position, general->seat, &longer, NULL};
        if (!ot_allows(&trial) || (counts_ops && !ot_check_ops(&trial)) ||
            !ot_check_attacker(&trial, piece, &(struct id_list){1, {defender}}))
            continue;
        so_far = longer;
        id_list_add(&attackers, piece);
    }
    return attackers;
}

/* Names as many defenders as ot_attackers_beside leaves room for. */
static void aim_at_seat(const struct general *general, int seat, int place)
{
    order_start(general->order, ORDER_ATTACK_PIECES);
    EACH_IN (piece, general->position, PRESENT, place) {
        if (is_friendly(general->position, piece, seat) && general->order->count < ROOM_IN_AN_ATTACK - 1)
            order_add(general->order, SLOT_SUBJECT, piece);
    }
}

/* Among three seats or more, always starting with the first piece would spare the last seat. */
static bool attack(const struct general *general)
{
    const struct position *position = general->position;
    const struct setup *setup = setup_of(position);
    const bool has_choice = position->scenario->seat_count > 2;
    const int start = has_choice ? random_below(general->random, setup->pieces.count) : 0;
    for (int tried = 0; tried < setup->pieces.count; tried++) {
        const int piece = (start + tried) % setup->pieces.count;
        if (!is_foe(general, piece))
            continue;
        const int place = place_of(position, piece);
        const struct id_list attackers = attackers_of(general, piece);
        if (!is_worth_attacking(general, &attackers, place))
            continue;
        order_start(general->order, ORDER_ATTACK);
        order_add(general->order, SLOT_SUBJECT, place);
        if (ot_has_two_enemies(position, general->seat, place))
            aim_at_seat(general, owner_of(position, piece), place);
        for (int i = 0; i < attackers.count; i++)
            order_add(general->order, SLOT_OBJECT, attackers.items[i]);
        if (setup->battle_chart != NONE && setup->charts.items[setup->battle_chart].has_effects &&
            general->map->board->places.items[place].objective)
            order_add(general->order, ATTACK_ADVANCE, 0);
        if (!is_legal(general))
            continue;
        const struct order whole = *general->order;
        if (!ot_bot_backs_attack(position, general->seat, general->order))
            *general->order = whole;
        return true;
    }
    return false;
}

/* ---- Moves ---- */

/* The place of the nearest enemy, among the first few on a big map; or NONE. */
static int nearest_foe(const struct general *general, int from)
{
    int best = NONE;
    int least = INT32_MAX;
    for (int piece = 0, seen = 0;
         piece < setup_of(general->position)->pieces.count && seen < ENEMIES_LOOKED_AT; piece++) {
        if (!is_foe(general, piece))
            continue;
        const int away = distance(general, from, place_of(general->position, piece));
        best = away < least ? place_of(general->position, piece) : best;
        least = lesser(away, least);
        seen++;
    }
    return best;
}

static bool is_sole_garrison(const struct general *general, int piece)
{
    const struct position *position = general->position;
    const int place = place_of(position, piece);
    if (!has_spaces(setup_of(position)) || !general->map->board->places.items[place].objective ||
        ot_stacked(position, general->seat, place, &(struct id_list){1, {piece}}, true))
        return false;
    const int foe = nearest_foe(general, place);
    return foe != NONE &&
           distance(general, place, foe) <= (general->map->board->kind == BOARD_GRAPH ? 1 : THREAT_WITHIN);
}

static int goal_of(const struct general *general, int from)
{
    const struct setup *setup = setup_of(general->position);
    int best = NONE;
    int least = INT32_MAX;
    for (int i = 0; i < setup->objectives.count; i++) {
        const struct objective *objective = &setup->objectives.items[i];
        if (ot_captain(general->position, *holder_of(general->position, i)) ==
            ot_captain(general->position, general->seat))
            continue;
        const int away = 2 * distance(general, from, objective->place) + random_below(general->random, 2);
        best = away < least ? objective->place : best;
        least = lesser(away, least);
    }
    return best == NONE ? nearest_foe(general, from) : best;
}

static int best_place(const struct general *general, int piece, int goal)
{
    SCOPED_ARENA(scratch);
    const struct position *position = general->position;
    const int from = place_of(position, piece);
    const int points = ot_points_left(position, piece);
    if (!has_spaces(setup_of(position))) {
        const int stride = points == HEX_UNREACHED ? general->map->board->grid : points - 1;
        return plane_id(plane_along(plane_point(from), plane_point(goal), stride));
    }
    const struct hex_ways ways = ot_reach(
        &scratch, position, piece, points == HEX_UNREACHED ? STRIDE * general->map->least_cost : points);
    int best = from;
    int least = distance(general, from, goal);
    EACH (step, ways.reached) {
        const int away = distance(general, step->hex, goal);
        if (away < least && ot_has_room(position, piece, step->hex)) {
            best = step->hex;
            least = away;
        }
    }
    return best;
}

static bool has_orders(const struct position *position, int piece)
{
    return piece_now(position, piece)->phase.moved || piece_now(position, piece)->at[PLOTTED] != NONE;
}

static bool dig_in(const struct general *general, int piece)
{
    if (this_phase(general->position)->secret || *position_text(general->position, mark_text(piece)))
        return false;
    order_start(general->order, ORDER_MARK);
    order_add(general->order, SLOT_SUBJECT, piece);
    general->order->text = "garrison";
    return is_legal(general);
}

static bool move_piece(const struct general *general, int piece)
{
    const struct position *position = general->position;
    const bool open = !this_phase(position)->secret;
    if (place_of(position, piece) == OFF_MAP)
        return open && counter_of(position, piece)->start != NONE &&
               try(general, ORDER_PLACE, piece, counter_of(position, piece)->start);
    if (!is_in_play(position, piece))
        return false;
    if (is_sole_garrison(general, piece))
        return dig_in(general, piece);
    if (open && same_text(position_text(position, mark_text(piece)), "garrison"))
        return try(general, ORDER_UNMARK, piece, NONE);
    if (is_unseen(position, piece) && open &&
        general->map->board->places.items[place_of(position, piece)].objective &&
        goal_of(general, place_of(position, piece)) == place_of(position, piece))
        return try(general, ORDER_REVEAL, piece, NONE);
    const int goal = goal_of(general, place_of(position, piece));
    return goal != NONE && try(general, ORDER_MOVE, piece, best_place(general, piece, goal));
}

/* Pieces move in scenario order, so those before the last that has orders have had their chance. */
static bool move(const struct general *general)
{
    const struct position *position = general->position;
    const int count = setup_of(position)->pieces.count;
    int first = count;
    while (first > 0 && !(owner_of(position, first - 1) == general->seat && has_orders(position, first - 1)))
        first--;
    for (int piece = first; piece < count; piece++) {
        if (owner_of(position, piece) == general->seat && move_piece(general, piece))
            return true;
    }
    return false;
}

static bool shuffle_faces(const struct general *general)
{
    const int count = setup_of(general->position)->pieces.count;
    const int piece = random_below(general->random, count);
    return try(general, ORDER_SWAP, piece, (piece + 1) % count);
}

bool ot_bot_orders_pieces(const struct position *position, int seat, struct random *random,
                          struct order *order)
{
    const struct general general = {position, &setup_of(position)->map, seat, random, order};
    const struct phase *phase = this_phase(position);
    const bool may_attack = !phase->secret && phase->allows[MAY_ATTACK] && has_spaces(setup_of(position));
    if (!phase->secret && setup_of(position)->has_hidden_pieces && random_below(random, 2) &&
        shuffle_faces(&general))
        return true;
    if (phase->ops && state_of(position)->ops <= 0 && phase->op_buys == BUYS_AN_ORDER)
        return false;
    return (phase->ops && may_attack && attack(&general)) || (phase->allows[MAY_MOVE] && move(&general)) ||
           (may_attack && attack(&general));
}
