/* The course of a battle, from the attack to its end (5.4, 8). */
#include "rules.h"

void ot_tell_battle_note(struct effects *effects, struct battle_note note)
{
    emit(effects, TELL_BATTLE_NOTE, EVERYONE, FACTS(note.fires, note.gives_ground));
    emit_text(effects, note.called_off ? note.called_off : "");
    emit_text(effects, note.specials ? note.specials : "");
}

void ot_end_battle(struct position *position)
{
    state_of(position)->battle = (struct battle){0};
    sequel_of(position)->fight = (struct fight){0};
    state_of(position)->task = TASK_NONE;
    ot_end_events(position, LASTS_BATTLE);
}

/* ---- The start ---- */

static void commit_pieces(struct position *position, const struct engagement *engagement,
                          struct effects *effects)
{
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        EACH_ID (piece, engagement->pieces[role]) {
            if (is_unseen(position, piece))
                ot_turn_face_up(position, piece, effects);
            piece_now(position, piece)->phase.fought[role] = true;
            if (role == DEFENDER && position->scenario->team_count)
                piece_sequel(position, piece)->attacked_by |= (int32_t)VIEWER(engagement->seats[ATTACKER]);
        }
    }
}

void ot_start_battle(struct position *position, const struct assault *assault,
                     const struct engagement *engagement, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    struct battle *battle = &state_of(position)->battle;
    struct fight *fight = &sequel_of(position)->fight;
    *battle = (struct battle){assault->place, assault->chart,    0,
                              assault->shift, assault->modifier, .advance = assault->advance};
    *fight = (struct fight){assault->strengths, assault->column, .excepted = assault->excepted};
    const bool by_hand =
        battle->chart == NONE || !setup->charts.items[battle->chart].has_effects || !has_spaces(setup);
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        battle->forces[role].seat = engagement->seats[role];
        EACH_ID (piece, engagement->pieces[role]) {
            const bool bombards = role == ATTACKER && ot_bombards(position, piece, battle->place);
            struct force *force = bombards ? &fight->guns : &battle->forces[role];
            piece_now(position, piece)->phase.follow_up =
                by_hand && !bombards ? FOLLOW_UP_FREELY : FOLLOW_UP_NONE;
            force->pieces[force->count++] = piece;
        }
    }
    emit(effects, TELL_ATTACK, EVERYONE, FACTS(assault->seat, battle->place));
    emit_list(effects, engagement->pieces[ATTACKER].items, engagement->pieces[ATTACKER].count);
    emit_list(effects, engagement->pieces[DEFENDER].items, engagement->pieces[DEFENDER].count);
    state_of(position)->task = TASK_ODDS;
    state_of(position)->task_seat = assault->seat;
    if (battle->chart == NONE)
        ot_end_battle(position);
}

void ot_apply_attack(const struct action *action)
{
    struct position *position = action->position;
    const struct order *order = action->order;
    const struct engagement engagement = ot_engagement_of(position, action->seat, order);
    const struct assault assault = {
        .seat = action->seat,
        .place = engagement.place,
        .chart = ot_chart_of_attack(position, &engagement, order),
        .shift = order_value(order, ATTACK_SHIFT, 0),
        .modifier = order_value(order, ATTACK_MODIFIER, 0),
        .advance = order_value(order, ATTACK_ADVANCE, NONE) != NONE,
        .strengths = order->reason ? order_value(order, ATTACK_STRENGTHS, NONE) + 1 : 0,
        .column = order->reason ? order_value(order, ATTACK_COLUMN, NONE) + 1 : 0,
        .excepted = order->reason != NULL,
    };
    ot_spend_ops(action);
    commit_pieces(position, &engagement, action->effects);
    (ot_must_declare(position, action->seat) ? ot_declare : ot_start_battle)(position, &assault, &engagement,
                                                                             action->effects);
}

static bool is_by_steps(const struct position *position)
{
    return setup_of(position)->charts.items[state_of(position)->battle.chart].by == BY_STEPS;
}

static bool is_sure_to_roll(const struct position *position)
{
    return !is_by_steps(position) && !setup_of(position)->has_battle_cards &&
           !is_declared(setup_of(position), RULE_LEAST_ODDS);
}

/* Hidden faces wait for the dice, so that no check shows them. False while they do. */
static bool show_faces(struct position *position, const struct engagement *engagement,
                       struct effects *effects)
{
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        EACH_ID (piece, engagement->pieces[role]) {
            if (piece_now(position, piece)->face_down &&
                !(is_sure_to_roll(position) ? may_roll : may_look)(effects))
                return false;
            ot_turn_face_up(position, piece, effects);
        }
    }
    return true;
}

static void open_fire(struct position *position, const struct engagement *engagement, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    struct fight *fight = &sequel_of(position)->fight;
    const char *specials = ot_specials_in(&scratch, position, engagement);
    if (*specials)
        ot_tell_battle_note(effects, (struct battle_note){NONE, NONE, .specials = specials});
    if (is_by_steps(position)) {
        state_of(position)->task = TASK_RESULT;
        return;
    }
    fight->fire = ot_side_rule(position, engagement, ATTACKER, RULE_FIRE);
    ot_take_aim(position,
                fight->fire == FIRE_DEFENDER_FIRST && ot_can_fire(position, DEFENDER) ? DEFENDER : ATTACKER,
                effects);
}

void ot_step_odds(struct position *position, struct effects *effects)
{
    SCOPED_ARENA(scratch);
    const struct engagement engagement = ot_battle_in_hand(position);
    struct fight *fight = &sequel_of(position)->fight;
    if (!show_faces(position, &engagement, effects))
        return;
    const char *fault =
        fight->excepted || fight->card_asked ? NULL : ot_falls_short(&scratch, position, &engagement);
    if (fault) {
        ot_tell_battle_note(effects, (struct battle_note){NONE, NONE, .called_off = fault});
        ot_end_battle(position);
    } else if (!fight->card_asked && ot_may_hold_battle_card(position, engagement.seats[DEFENDER])) {
        fight->card_asked = true;
        state_of(position)->task = TASK_BATTLE_CARD;
    } else {
        open_fire(position, &engagement, effects);
    }
}

/* ---- After a result ---- */

static bool shares_the_place(const struct position *position, const struct force *force)
{
    for (int i = 0; i < force->count; i++) {
        if (place_of(position, force->pieces[i]) != state_of(position)->battle.place)
            return false;
    }
    return true;
}

/* 8.7: the side that is to leave, or NONE. Attackers that have not cleared a place that they are in cannot
 * stay there. */
static int side_that_gives_ground(const struct position *position)
{
    const struct force *forces = state_of(position)->battle.forces;
    const int32_t *hits = sequel_of(position)->fight.hits;
    const struct engagement engagement = ot_battle_in_hand(position);
    const int rule = ot_side_rule(position, &engagement, ATTACKER, RULE_GIVES_GROUND);
    if (rule == GROUND_NOBODY || !forces[ATTACKER].count || !forces[DEFENDER].count)
        return NONE;
    if (rule != GROUND_ATTACKER && hits[DEFENDER] > hits[ATTACKER])
        return DEFENDER;
    const bool is_beaten = rule == GROUND_LOSER && hits[ATTACKER] > hits[DEFENDER];
    return is_beaten || shares_the_place(position, &forces[ATTACKER]) ? ATTACKER : NONE;
}

bool ot_battle_goes_on(struct position *position, struct effects *effects)
{
    struct fight *fight = &sequel_of(position)->fight;
    if (fight->ground_settled)
        return false;
    if (is_by_steps(position) && ot_find_volley(position)) {
        state_of(position)->task = TASK_VOLLEY;
        return true;
    }
    for (enum role role = ATTACKER; fight->fire && role < ROLE_COUNT; role++) {
        if (!((unsigned)fight->fired & VIEWER(role)) && ot_can_fire(position, role)) {
            ot_take_aim(position, role, effects);
            return true;
        }
    }
    const int role = side_that_gives_ground(position);
    if (role == NONE)
        return false;
    struct force *force = &state_of(position)->battle.forces[role];
    ot_tell_battle_note(effects, (struct battle_note){NONE, .gives_ground = force->seat});
    force->retreat = fight->ground_settled = 1;
    return true;
}
