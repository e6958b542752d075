/* Who may attack whom (5.4, 6.6, 6.7). */
#include "rules.h"

#include <stdlib.h>

#include "pbem/core/geometry/plane.h"

enum { ATTACKS_LISTED = 12 };

static struct id_list defenders_at(const struct position *position, int seat, int place)
{
    const int enemy = ot_enemy_in(position, seat, place);
    struct id_list defenders = {0};
    EACH_IN (piece, position, PRESENT, place) {
        if (enemy != NONE && owner_of(position, piece) == owner_of(position, enemy) &&
            defenders.count < ORDER_MAX_TERMS)
            id_list_add(&defenders, piece);
    }
    return defenders;
}

bool ot_has_two_enemies(const struct position *position, int seat, int place)
{
    unsigned enemies = 0;
    EACH_IN (piece, position, PRESENT, place)
        enemies |= owner_of(position, piece) == NONE ? 0 : VIEWER(owner_of(position, piece));
    return __builtin_popcount(enemies & ~VIEWER(seat)) > 1;
}

struct id_list ot_defenders_of(const struct position *position, int seat, const struct order *order)
{
    return order->verb == ORDER_ATTACK_PIECES
               ? order_ids(order, SLOT_SUBJECT)
               : defenders_at(position, seat, order_value(order, SLOT_SUBJECT, NONE));
}

struct id_list ot_attackers_beside(const struct position *position, int seat, int place)
{
    enum { MOST = ORDER_MAX_TERMS - ATTACK_ADVANCE }; /* which leaves room for the rest of an order */
    const struct setup *setup = setup_of(position);
    struct id_list attackers = {0};
    for (int side = NONE; side < setup->map.sides; side++) {
        const int beside = side == NONE ? place : ot_neighbour(&setup->map, place, side);
        if (beside == NONE)
            continue;
        EACH_IN (piece, position, PRESENT, beside) {
            if (owner_of(position, piece) == seat && !piece_now(position, piece)->phase.fought[ATTACKER] &&
                attackers.count < MOST)
                id_list_add(&attackers, piece);
        }
    }
    return attackers;
}

/* ---- Checks ---- */

static bool check_defender(const struct trial *trial, const struct id_list *defenders, int index)
{
    const struct position *position = trial->position;
    const int piece = defenders->items[index];
    const int point = trial->order->verb == ORDER_ATTACK ? NONE : piece;
    const char *fault = NULL;
    const char *rule = "5.4";
    if (!is_in_play(position, piece))
        fault = "is not in play";
    else if (owner_of(position, piece) == NONE || owner_of(position, piece) == trial->seat)
        fault = "is not an enemy";
    else if (owner_of(position, piece) != owner_of(position, defenders->items[0]))
        fault = "is not on the same side as the other defenders";
    else if (times_among(defenders->items, index, piece))
        fault = "is named twice";
    if (!fault && setup_of(position)->rules.one_attack &&
        piece_now(position, piece)->phase.fought[DEFENDER]) {
        fault = "has been attacked in this phase";
        rule = "6.7";
    }
    refusal_point(trial->why, SLOT_SUBJECT, point);
    return !fault || refuse(trial->why, rule, "%s %s", counter_of(position, piece)->name, fault);
}

static int range_of(const struct position *position, int piece)
{
    return face_of(position, piece)->factors[FACTOR_RANGE] == NONE ? 1
                                                                   : ot_factor(position, piece, FACTOR_RANGE);
}

static bool check_in_range(const struct trial *trial, int piece, int target)
{
    const struct position *position = trial->position;
    const struct setup *setup = setup_of(position);
    const int range = range_of(position, piece);
    const int distance = ot_distance(&setup->map, place_of(position, piece), place_of(position, target));
    if (distance <= range)
        return true;
    if (!trial->why)
        return false;
    const struct place_name from = ot_place_name(setup, place_of(position, piece));
    if (setup->map.board->kind == BOARD_GRAPH)
        refusal_note(trial->why, "it is in %s", from.text);
    else
        refusal_note(trial->why, "it is at %s, which is %d away; it reaches %d", from.text, distance, range);
    return refuse_value(trial->why, SLOT_OBJECT, piece, "6.6", "%s is %s %s",
                        counter_of(position, piece)->name, range == 1 ? "not next to" : "out of range of",
                        ot_place_name(setup, place_of(position, target)).text);
}

static bool check_attacker(const struct trial *trial, int piece, const struct id_list *defenders)
{
    const struct declared_rules *rules = &setup_of(trial->position)->rules;
    if (owner_of(trial->position, piece) != trial->seat)
        return ot_refuse_piece(trial, SLOT_OBJECT, piece, "5.4", "is not yours to attack with");
    if (rules->one_attack && piece_now(trial->position, piece)->phase.fought[ATTACKER])
        return ot_refuse_piece(trial, SLOT_OBJECT, piece, "6.7", "has attacked in this phase");
    for (int i = 0; rules->adjacency && i < defenders->count; i++) {
        if (!check_in_range(trial, piece, defenders->items[i]))
            return false;
    }
    return true;
}

static bool check_chart(const struct trial *trial)
{
    const struct setup *setup = setup_of(trial->position);
    const int chart = order_value(trial->order, ATTACK_CHART, setup->battle_chart);
    if (chart != NONE && setup->charts.items[chart].by == BY_COLUMN) {
        refusal_point(trial->why, ATTACK_CHART, NONE);
        refusal_help(trial->why, "write: roll on %s column ... for ...", setup->charts.items[chart].name);
        return refuse(trial->why, "5.4", "the table %s is not looked up by strength",
                      setup->charts.items[chart].name);
    }
    if (chart == NONE &&
        (order_value(trial->order, ATTACK_SHIFT, 0) || order_value(trial->order, ATTACK_MODIFIER, 0))) {
        refusal_help(trial->why, "roll for it on the next line, as in: roll 1d6+1 for the attack");
        return refuse(trial->why, "5.4", "this scenario has no combat table to shift or modify");
    }
    const bool carried_out = chart != NONE && setup->charts.items[chart].has_effects && has_spaces(setup);
    if (!carried_out && order_value(trial->order, ATTACK_ADVANCE, NONE) != NONE) {
        refusal_point(trial->why, ATTACK_ADVANCE, NONE);
        refusal_help(trial->why, "when you have seen the result, write: advance PIECES to PLACE");
        return refuse(trial->why, "5.6", "the players carry out this result, so no advance can be promised");
    }
    return ot_check_adjustments(trial, ATTACK_SHIFT);
}

static bool check_enemy_is_clear(const struct trial *trial, const struct id_list *first)
{
    const struct position *position = trial->position;
    const int place = order_value(trial->order, SLOT_SUBJECT, NONE);
    if (trial->order->verb != ORDER_ATTACK || !played_with(position, REFORM_AS_MEANT) ||
        !ot_has_two_enemies(position, trial->seat, place))
        return true;
    refusal_point(trial->why, SLOT_SUBJECT, NONE);
    if (trial->why)
        refusal_help(trial->why, "name the defenders, as in: attack %s with ...",
                     ot_piece_list(trial->why->arena, position, first));
    return refuse(trial->why, "5.4", "more than one enemy is at %s",
                  ot_place_name(setup_of(position), place).text);
}

static bool check_defenders(const struct trial *trial, const struct id_list *defenders)
{
    if (!check_enemy_is_clear(trial, defenders))
        return false;
    for (int i = 0; i < defenders->count; i++) {
        if (!check_defender(trial, defenders, i))
            return false;
    }
    return true;
}

bool ot_check_attack(const struct trial *trial)
{
    const struct id_list attackers = order_ids(trial->order, SLOT_OBJECT);
    const struct id_list defenders = ot_defenders_of(trial->position, trial->seat, trial->order);
    if (!ot_check_pieces(trial, SLOT_OBJECT))
        return false;
    if (!defenders.count) {
        refusal_point(trial->why, SLOT_SUBJECT, NONE);
        return refuse(
            trial->why, "5.4", "there is no enemy at %s",
            ot_place_name(setup_of(trial->position), order_value(trial->order, SLOT_SUBJECT, NONE)).text);
    }
    if (!check_defenders(trial, &defenders))
        return false;
    refusal_point(trial->why, NONE, NONE);
    for (int i = 0; i < attackers.count; i++) {
        if (!check_attacker(trial, attackers.items[i], &defenders))
            return false;
    }
    return ot_check_ops(trial) && check_chart(trial);
}

/* ---- Offers ---- */

static bool may_be_attacked(const struct trial *trial)
{
    const struct id_list defenders = ot_defenders_of(trial->position, trial->seat, trial->order);
    return defenders.count && check_defenders(trial, &defenders);
}

static bool may_attack(const struct trial *trial, int piece, const struct id_list *defenders)
{
    return is_in_play(trial->position, piece) && check_attacker(trial, piece, defenders);
}

/* Whether a piece is the one that stands for its place, among those that the seat might attack. */
static bool is_first_enemy(const struct position *position, int seat, int piece)
{
    return place_of(position, piece) >= 0 && ot_enemy_in(position, seat, place_of(position, piece)) == piece;
}

/* True when no more are wanted. */
static bool offer_attacker(struct offer *offer, int piece, const struct id_list *defenders)
{
    const struct trial trial = ot_trial_of(offer);
    if (order_has(offer->order, SLOT_OBJECT, piece) || !may_attack(&trial, piece, defenders))
        return false;
    offer_value(offer, piece);
    return offer->one_will_do;
}

/* Looks in the places around the defenders, where those are fewer than the seat's pieces. */
static void offer_attackers(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct setup *setup = setup_of(position);
    const struct id_list defenders = ot_defenders_of(position, offer->seat, offer->order);
    const int64_t across = 2 * (int64_t)setup->longest_range + 1;
    if (!setup->rules.adjacency || !has_spaces(setup) || across * across > setup->forces[offer->seat].count) {
        EACH (piece, setup->forces[offer->seat]) {
            if (offer_attacker(offer, *piece, &defenders))
                return;
        }
        return;
    }
    const struct hex_ways around = ot_places_within(
        offer->arena, &setup->map, place_of(position, defenders.items[0]), setup->longest_range, NONE);
    EACH (step, around.reached) {
        EACH_IN (piece, position, PRESENT, step->hex) {
            if (offer_attacker(offer, piece, &defenders))
                return;
        }
    }
}

/* The slots after the defenders'. */
static void offer_rest_of_attack(struct offer *offer)
{
    const struct trial trial = ot_trial_of(offer);
    if (!ot_allows(&trial) || order_value(offer->order, SLOT_SUBJECT, NONE) == NONE ||
        !may_be_attacked(&trial))
        return;
    if (offer->slot == SLOT_OBJECT)
        offer_attackers(offer);
    else if (offer->slot == ATTACK_SHIFT || offer->slot == ATTACK_MODIFIER)
        offer_number(offer, 1);
    else
        offer_all(offer);
}

void ot_offer_attack(struct offer *offer)
{
    const struct position *position = offer->position;
    if (offer->slot != SLOT_SUBJECT) {
        offer_rest_of_attack(offer);
        return;
    }
    for (int piece = 0; piece < setup_of(position)->pieces.count; piece++) {
        if (is_first_enemy(position, offer->seat, piece))
            offer_value(offer, place_of(position, piece));
    }
}

/* A plane has no places to look around in, so a seat's pieces are sorted from west to east. */
struct spot {
    struct point at;
    int piece;
};

static int west_first(const void *a, const void *b)
{
    return ((const struct spot *)a)->at.x - ((const struct spot *)b)->at.x;
}

/* Whether one of these pieces makes a legal attack of an order that has only its defenders. */
static bool has_attacker(const struct trial *trial, const struct spot *spots, int count)
{
    const int range = setup_of(trial->position)->longest_range + 1; /* distances are rounded */
    const struct point target =
        plane_point(place_of(trial->position, order_value(trial->order, SLOT_SUBJECT, 0)));
    int first = 0;
    for (int end = count; first < end;) {
        const int middle = (first + end) / 2;
        if (spots[middle].at.x < target.x - range)
            first = middle + 1;
        else
            end = middle;
    }
    for (int i = first; i < count && spots[i].at.x <= target.x + range; i++) {
        if (!plane_within(spots[i].at, target, range))
            continue;
        const struct order whole = order_with(*trial->order, SLOT_OBJECT, spots[i].piece);
        if (order_is_legal(&(struct trial){trial->position, trial->seat, &whole, NULL}))
            return true;
    }
    return false;
}

static void offer_defenders_on_a_plane(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct setup *setup = setup_of(position);
    struct spot *spots = ARENA_ARRAY(offer->arena, struct spot, setup->forces[offer->seat].count);
    int count = 0;
    EACH (piece, setup->forces[offer->seat]) {
        if (is_in_play(position, *piece))
            spots[count++] = (struct spot){plane_point(place_of(position, *piece)), *piece};
    }
    qsort(spots, (size_t)count, sizeof *spots, west_first);
    offer->all_legal = true;
    for (int piece = 0; piece < setup->pieces.count; piece++) {
        const struct order longer = order_with(*offer->order, SLOT_SUBJECT, piece);
        const struct trial trial = {position, offer->seat, &longer, NULL};
        if (may_be_attacked(&trial) && has_attacker(&trial, spots, count))
            offer_value(offer, piece);
    }
}

void ot_offer_attack_pieces(struct offer *offer)
{
    const struct setup *setup = setup_of(offer->position);
    const struct trial trial = ot_trial_of(offer);
    if (offer->slot != SLOT_SUBJECT) {
        offer_rest_of_attack(offer);
        return;
    }
    if (!ot_allows(&trial) || !ot_check_ops(&trial) || offer->order->count + 2 > ORDER_MAX_TERMS)
        return;
    if (setup->rules.adjacency && !has_spaces(setup) && !order_ids(offer->order, SLOT_OBJECT).count)
        offer_defenders_on_a_plane(offer);
    else
        ot_offer_pieces(offer, may_be_attacked);
}

/* ---- The form ---- */

/* An attack on a place with all that are next to it. False if there is none. */
static bool list_attack(struct question *question, int place)
{
    const struct position *position = question->position;
    const struct id_list beside = ot_attackers_beside(position, question->seat, place);
    if (!beside.count)
        return false;
    const struct id_list defenders = defenders_at(position, question->seat, place);
    const struct order order = order_of(ORDER_ATTACK_PIECES);
    const struct trial trial = {position, question->seat, &order, NULL};
    struct id_list attackers = {0};
    EACH_ID (piece, beside) {
        if (may_attack(&trial, piece, &defenders))
            id_list_add(&attackers, piece);
    }
    if (!attackers.count || !check_defenders(&trial, &defenders))
        return false;
    question_add_line(question, "attack %s with %s",
                      ot_has_two_enemies(position, question->seat, place)
                          ? ot_piece_list(question->arena, position, &defenders)
                          : ot_place_name(setup_of(position), place).text,
                      ot_piece_list(question->arena, position, &attackers));
    return true;
}

/* Ops are not asked for, since the same file may first play the card that gives them. */
void ot_list_attacks(struct question *question)
{
    const struct position *position = question->position;
    if (!ot_phase_allows(position, ORDER_ATTACK))
        return;
    for (int piece = 0, listed = 0; piece < setup_of(position)->pieces.count && listed < ATTACKS_LISTED;
         piece++) {
        if (is_first_enemy(position, question->seat, piece))
            listed += list_attack(question, place_of(position, piece));
    }
}
