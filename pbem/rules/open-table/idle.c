/* A seat with nothing left to order is not asked (4.6). All can see that it was not, so this goes only by
 * what all can see: a piece that is face down is taken to be able to do anything. */
#include "rules.h"

static bool may_be_told_to(const struct position *position, int verb, int piece)
{
    struct subject subject = of_piece(position, piece);
    if (piece_now(position, piece)->face_down)
        subject = of_seat(subject.seat);
    if (verb != ORDER_MOVE && verb != ORDER_RESTORE)
        subject.place = NONE;
    return ot_phase_allows(position, verb) && !ot_is_forbidden(position, verb, subject) &&
           (!(ot_verbs[verb].trait & (MOVES | ATTACKS)) || ot_phase_is_for(position, subject));
}

static bool has_ops_for(const struct position *position, int piece, enum activity activity)
{
    return !this_phase(position)->ops || state_of(position)->ops > 0 ||
           (is_unseen(position, piece) ? this_phase(position)->op_buys != BUYS_AN_ORDER
                                       : ot_is_paid_for(position, piece, activity));
}

static bool has_a_target(const struct position *position, int piece)
{
    SCOPED_ARENA(scratch);
    const struct setup *setup = setup_of(position);
    const bool is_blind = piece_now(position, piece)->face_down;
    if (!has_spaces(setup) || is_unseen(position, piece) ||
        !ot_must_be_near(position, owner_of(position, piece)))
        return true;
    const int range = is_blind ? setup->longest_range : ot_factor(position, piece, FACTOR_RANGE);
    const struct hex_ways near =
        ot_places_within(&scratch, &setup->map, place_of(position, piece), range, NONE);
    EACH (step, near.reached) {
        if (ot_enemy_in(position, owner_of(position, piece), step->hex) != NONE)
            return true;
    }
    return false;
}

static bool can_attack(const struct position *position, int piece)
{
    const bool has_attacked = piece_now(position, piece)->phase.fought[ATTACKER] &&
                              setup_of(position)->rules.of[RULE_ONE_ATTACK] &&
                              !(setup_of(position)->varies & RULE_BIT(RULE_ONE_ATTACK));
    return may_be_told_to(position, ORDER_ATTACK, piece) && has_ops_for(position, piece, MAY_ATTACK) &&
           !has_attacked && has_a_target(position, piece);
}

static bool can_move(const struct position *position, int piece)
{
    const struct piece_state *now = piece_now(position, piece);
    return may_be_told_to(position, ORDER_MOVE, piece) && has_ops_for(position, piece, MAY_MOVE) &&
           (now->face_down || (!now->phase.halted && ot_points_left(position, piece)));
}

bool ot_has_done_attacking(const struct position *position, int seat)
{
    const bool may_buy_more = this_phase(position)->ops && state_of(position)->ops != 0;
    bool has_fought = false;
    EACH (piece, setup_of(position)->forces[seat]) {
        const bool is_fresh = !piece_now(position, *piece)->phase.fought[ATTACKER];
        if (is_in_play(position, *piece) &&
            (can_attack(position, *piece) ||
             (is_fresh && (may_buy_more || !this_phase(position)->ops) && can_move(position, *piece))))
            return false;
        has_fought |= !is_fresh;
    }
    return has_fought && !sequel_of(position)->declared.left;
}

/* Where the price depends on the piece or the place, it may be one that the seat can pay. */
static bool may_buy(const struct position *position, int verb, int piece)
{
    const bool varies = setup_of(position)->varies & (RULE_BIT(RULE_PAID_FROM) | RULE_BIT(RULE_STEP_COST));
    return (varies || ot_can_buy_step(position, of_seat(owner_of(position, piece)))) &&
           may_be_told_to(position, verb, piece);
}

static bool has_use_for(const struct position *position, int piece)
{
    const struct piece_state *now = piece_now(position, piece);
    const int place = place_of(position, piece);
    if (place == NOT_ARRIVED)
        return false;
    if (place == IN_POOL)
        return is_declared(setup_of(position), RULE_PAID_FROM)
                   ? may_buy(position, ORDER_RECRUIT, piece)
                   : may_be_told_to(position, ORDER_RECRUIT, piece);
    if (place == ELIMINATED)
        return !ot_rule_for(position, RULE_NO_RETURN, piece) &&
               may_buy(position, has_map(setup_of(position)) ? ORDER_PLACE : ORDER_RESTORE, piece);
    if ((is_unseen(position, piece) || !is_in_play(position, piece)) &&
        may_be_told_to(position, ORDER_PLACE, piece))
        return true;
    if (!is_unseen(position, piece) && !is_in_play(position, piece))
        return false;
    return now->phase.follow_up || can_move(position, piece) || can_attack(position, piece) ||
           ((now->face_down || now->strength < face_of(position, piece)->steps) &&
            may_buy(position, ORDER_RESTORE, piece));
}

static bool has_use_for_cards(const struct position *position, int seat)
{
    const struct phase *phase = this_phase(position);
    const bool has_had_its_card = phase->ops == OPS_NOW && state_of(position)->ops != NONE;
    if (!phase->allows[MAY_USE_CARDS] || !setup_of(position)->decks.count)
        return false;
    return (ot_count_cards(position, NONE, seat) && !has_had_its_card) ||
           (!phase->ops && !ot_is_forbidden(position, ORDER_DRAW, of_seat(seat)));
}

/* All its pieces are gone for good, and it holds no card. */
static bool is_out_of_the_game(const struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    if (!setup->rules.of[RULE_NO_RETURN] || (setup->varies & RULE_BIT(RULE_NO_RETURN)))
        return false;
    EACH (piece, setup->forces[seat]) {
        if (place_of(position, *piece) != ELIMINATED)
            return false;
    }
    return setup->forces[seat].count && !ot_count_cards(position, NONE, seat);
}

/* A phase that allows nothing, and has nothing to pay for, is there for what the players do by hand. */
static bool is_left_to_honour(const struct position *position)
{
    const bool *allows = this_phase(position)->allows;
    return !allows[MAY_MOVE] && !allows[MAY_ATTACK] && !allows[MAY_USE_CARDS] &&
           !is_declared(setup_of(position), RULE_PAID_FROM);
}

bool ot_has_nothing_to_order(const struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    const struct sequel *sequel = sequel_of(position);
    if (!played_with(position, REFORM_AS_MEANT) || state_of(position)->asked != NONE ||
        state_of(position)->roll.dice || sequel->declared.left || sequel->cards_played[seat])
        return false;
    if (!ot_rule(position, RULE_SKIP_IDLE, of_seat(seat)))
        return is_out_of_the_game(position, seat);
    if (!setup->forces[seat].count || has_use_for_cards(position, seat))
        return false;
    bool has_pieces = false;
    EACH (piece, setup->forces[seat]) {
        if (has_use_for(position, *piece))
            return false;
        has_pieces |= is_unseen(position, *piece) || is_in_play(position, *piece);
    }
    return !has_pieces || !is_left_to_honour(position);
}

bool ot_is_for_later(const struct position *position, const struct order *line)
{
    if (line->reason || line->verb >= MAX_VERBS)
        return false;
    const struct subject subject = of_seat(__builtin_ctz(this_phase(position)->seats));
    bool is_barred = !ot_phase_allows(position, line->verb) || ot_is_forbidden(position, line->verb, subject);
    for (int i = 0; line->verb == ORDER_MOVE && this_phase(position)->when && i < line->count; i++)
        is_barred |= line->terms[i].slot == SLOT_SUBJECT &&
                     owner_of(position, line->terms[i].value) == subject.seat &&
                     !ot_phase_is_for(position, of_piece(position, line->terms[i].value));
    return is_barred;
}

/* A player cannot always know which phases will come, and a `pass` too many must not cost the next turn. */
bool ot_is_spare_pass(const struct position *position, const struct order *line)
{
    bool may_skip = false;
    EACH (phase, setup_of(position)->phases)
        may_skip |= phase->when != NULL;
    return may_skip && line->verb == ORDER_PASS && state_of(position)->asked == NONE;
}

/* A `pass` would withdraw an offer to end the game; and if no seat were ever asked, play would not stop. */
bool ot_routine_turn(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    for (int seat = 0; seat < position->scenario->seat_count; seat++) {
        if (state_of(position)->votes[seat] != NO_VOTE)
            return false;
    }
    order_start(order, ORDER_PASS);
    return sequel_of(position)->idle_passes < setup_of(position)->phases.count * MAX_SEATS &&
           ot_has_nothing_to_order(position, routine->seat) &&
           ot_overstacked_piece(position, routine->seat) == NONE;
}
