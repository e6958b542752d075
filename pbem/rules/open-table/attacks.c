/* Who may attack whom (5.4, 6.6, 6.7). */
#include "rules.h"

struct id_list ot_defenders_at(const struct position *position, int seat, int place)
{
    const int enemy = ot_enemy_in(position, seat, place);
    struct id_list defenders = {0};
    EACH_IN (piece, position, PRESENT, place) {
        if (enemy != NONE && is_friendly(position, piece, owner_of(position, enemy)) &&
            !is_unseen(position, piece) && defenders.count < ORDER_MAX_TERMS)
            id_list_add(&defenders, piece);
    }
    return defenders;
}

bool ot_has_two_enemies(const struct position *position, int seat, int place)
{
    unsigned enemies = 0;
    EACH_IN (piece, position, PRESENT, place)
        enemies |=
            is_enemy(position, piece, seat) ? VIEWER(ot_captain(position, owner_of(position, piece))) : 0;
    return __builtin_popcount(enemies) > 1;
}

struct id_list ot_defenders_of(const struct position *position, int seat, const struct order *order)
{
    return order->verb == ORDER_ATTACK_PIECES
               ? order_ids(order, SLOT_SUBJECT)
               : ot_defenders_at(position, seat, order_value(order, SLOT_SUBJECT, NONE));
}

/* 4.5: a seat's own piece, or a partner's whose face it can see. */
static bool is_at_hand(const struct position *position, int seat, int piece)
{
    return owner_of(position, piece) == seat ||
           (is_friendly(position, piece, seat) &&
            (!piece_now(position, piece)->face_down || setup_of(position)->shares[SHARE_PIECES]));
}

struct id_list ot_attackers_beside(const struct position *position, int seat, int place)
{
    enum { MOST = ORDER_MAX_TERMS - ROOM_IN_AN_ATTACK };
    const struct setup *setup = setup_of(position);
    struct id_list attackers = {0};
    for (int side = NONE; side < setup->map.sides; side++) {
        const int beside = side == NONE ? place : ot_neighbour(&setup->map, place, side);
        if (beside == NONE)
            continue;
        EACH_IN (piece, position, PRESENT, beside) {
            if (is_at_hand(position, seat, piece) && !piece_now(position, piece)->phase.fought[ATTACKER] &&
                attackers.count < MOST)
                id_list_add(&attackers, piece);
        }
    }
    return attackers;
}

/* ---- Checks ---- */

bool ot_has_been_attacked(const struct position *position, int piece, int seat)
{
    return piece_now(position, piece)->phase.fought[DEFENDER] ||
           (position->scenario->team_count &&
            ((unsigned)piece_sequel(position, piece)->attacked_by & scenario_side(position->scenario, seat)));
}

static bool check_defender(const struct trial *trial, const struct id_list *defenders, int index)
{
    const struct position *position = trial->position;
    const int piece = defenders->items[index];
    const int point = trial->order->verb == ORDER_ATTACK ? NONE : piece;
    const char *fault = NULL;
    const char *rule = "5.4";
    if (is_hostile(position, piece, trial->seat) && is_unseen(position, piece))
        fault = "cannot be seen";
    else if (!is_in_play(position, piece))
        fault = "is not in play";
    else if (!is_hostile(position, piece, trial->seat))
        fault = "is not an enemy";
    else if (!is_friendly(position, piece, owner_of(position, defenders->items[0])))
        fault = "is not on the same side as the other defenders";
    else if (times_among(defenders->items, index, piece))
        fault = "is named twice";
    if (!fault && ot_rule(position, RULE_ONE_ATTACK, of_seat(trial->seat)) &&
        ot_has_been_attacked(position, piece, trial->seat)) {
        fault = "has been attacked in this phase";
        rule = "6.7";
    }
    refusal_point(trial->why, SLOT_SUBJECT, point);
    return fault ? refuse(trial->why, rule, "%s %s", counter_of(position, piece)->name, fault)
                 : ot_check_undeclared(trial, SLOT_SUBJECT, piece);
}

static bool check_in_range(const struct trial *trial, int piece, int target)
{
    const struct position *position = trial->position;
    const struct setup *setup = setup_of(position);
    const int range = ot_factor(position, piece, FACTOR_RANGE);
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

bool ot_check_attacker(const struct trial *trial, int piece, const struct id_list *defenders)
{
    const struct position *position = trial->position;
    if (!is_at_hand(position, trial->seat, piece))
        return ot_refuse_piece(trial, SLOT_OBJECT, piece, "5.4", "is not yours to attack with");
    if (!ot_check_undeclared(trial, SLOT_OBJECT, piece))
        return false;
    if (ot_rule_for(position, RULE_ONE_ATTACK, piece) && piece_now(position, piece)->phase.fought[ATTACKER])
        return ot_refuse_piece(trial, SLOT_OBJECT, piece, "6.7", "has attacked in this phase");
    for (int i = 0; i < defenders->count && ot_rule_for(position, RULE_ADJACENCY, piece); i++) {
        if (!check_in_range(trial, piece, defenders->items[i]))
            return false;
    }
    return true;
}

bool ot_check_takes_part(const struct trial *trial, const struct id_list *attackers)
{
    const struct position *position = trial->position;
    if (sequel_of(position)->declared.closed && ot_rule(position, RULE_DECLARE_FIRST, of_seat(trial->seat)) &&
        state_of(position)->asked != trial->seat)
        return refuse(trial->why, "8.6",
                      "all attacks are declared before any is rolled, and yours have begun");
    bool has_own = is_unbound(position);
    for (int i = 0; i < attackers->count; i++)
        has_own |= owner_of(position, attackers->items[i]) == trial->seat;
    return has_own || refuse_value(trial->why, SLOT_OBJECT, NONE, "4.5",
                                   "a partner's pieces can attack only with one of your own");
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

bool ot_check_defenders(const struct trial *trial, const struct id_list *defenders)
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
    if (!ot_check_defenders(trial, &defenders))
        return false;
    refusal_point(trial->why, NONE, NONE);
    for (int i = 0; i < attackers.count; i++) {
        if (!ot_check_attacker(trial, attackers.items[i], &defenders))
            return false;
    }
    return ot_check_takes_part(trial, &attackers) && ot_check_ops(trial) && ot_check_odds(trial);
}
