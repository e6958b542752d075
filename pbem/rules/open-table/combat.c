/* Attacks, up to the die (5.4, 6.6, 6.7). */
#include "rules.h"

struct named ot_defenders_at(const struct position *position, int seat, int place)
{
    const int enemy = ot_enemy_in(position, seat, place);
    struct named defenders = {0};
    EACH_IN (piece, position, PRESENT, place) {
        if (enemy != NONE && owner_of(position, piece) == owner_of(position, enemy) &&
            defenders.count < ORDER_MAX_TERMS)
            defenders.items[defenders.count++] = piece;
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

static struct named defenders_of(const struct position *position, int seat, const struct order *order)
{
    return order->verb == ORDER_ATTACK_PIECES
               ? named_in(order, SLOT_SUBJECT)
               : ot_defenders_at(position, seat, order_value(order, SLOT_SUBJECT, NONE));
}

/* ---- Checks ---- */

static bool check_defender(const struct trial *trial, const struct named *defenders, int index)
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
    const struct place_name from = ot_place_name(setup, place_of(position, piece));
    if (setup->map.board->kind == BOARD_GRAPH)
        refusal_note(trial->why, "it is in %s", from.text);
    else
        refusal_note(trial->why, "it is at %s, which is %d away; it reaches %d", from.text, distance, range);
    refusal_point(trial->why, SLOT_OBJECT, piece);
    return refuse(trial->why, "6.6", "%s is %s %s", counter_of(position, piece)->name,
                  range == 1 ? "not next to" : "out of range of",
                  ot_place_name(setup, place_of(position, target)).text);
}

static bool check_attacker(const struct trial *trial, int piece, const struct named *defenders)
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

static bool check_enemy_is_clear(const struct trial *trial, const struct named *first)
{
    const struct position *position = trial->position;
    const int place = order_value(trial->order, SLOT_SUBJECT, NONE);
    if (trial->order->verb != ORDER_ATTACK || !played_with(position, REFORM_AS_MEANT) ||
        !ot_has_two_enemies(position, trial->seat, place))
        return true;
    refusal_point(trial->why, SLOT_SUBJECT, NONE);
    if (trial->why)
        refusal_help(trial->why, "name the defenders, as in: attack %s with ...",
                     ot_piece_list(trial->why->arena, setup_of(position), first));
    return refuse(trial->why, "5.4", "more than one enemy is at %s",
                  ot_place_name(setup_of(position), place).text);
}

bool ot_check_attack(const struct trial *trial)
{
    const struct named attackers = named_in(trial->order, SLOT_OBJECT);
    const struct named defenders = defenders_of(trial->position, trial->seat, trial->order);
    if (!ot_check_pieces(trial, SLOT_OBJECT))
        return false;
    if (!defenders.count) {
        refusal_point(trial->why, SLOT_SUBJECT, NONE);
        return refuse(
            trial->why, "5.4", "there is no enemy at %s",
            ot_place_name(setup_of(trial->position), order_value(trial->order, SLOT_SUBJECT, NONE)).text);
    }
    if (!check_enemy_is_clear(trial, &defenders))
        return false;
    for (int i = 0; i < defenders.count; i++) {
        if (!check_defender(trial, &defenders, i))
            return false;
    }
    refusal_point(trial->why, NONE, NONE);
    for (int i = 0; i < attackers.count; i++) {
        if (!check_attacker(trial, attackers.items[i], &defenders))
            return false;
    }
    return ot_check_ops(trial) && check_chart(trial);
}

/* ---- The battle ---- */

static void muster(struct position *position, enum role role, const struct named *pieces, bool by_hand)
{
    struct battle *battle = &state_of(position)->battle;
    struct force *force = &battle->forces[role];
    force->seat = owner_of(position, pieces->items[0]);
    for (int i = 0; i < pieces->count; i++) {
        struct piece_state *now = piece_now(position, pieces->items[i]);
        now->phase.fought[role] = true;
        now->phase.follow_up = by_hand ? FOLLOW_UP_FREELY : FOLLOW_UP_NONE;
        force->pieces[force->count++] = pieces->items[i];
    }
}

void ot_end_battle(struct position *position)
{
    state_of(position)->battle = (struct battle){0};
    state_of(position)->errand = ERRAND_NONE;
}

static bool is_better_cover(const struct map *map, int place, int other)
{
    const struct terrain *a = ot_terrain_at(map, place);
    const struct terrain *b = ot_terrain_at(map, other);
    if (a->defence != b->defence)
        return a->defence > b->defence;
    if (a->shift != b->shift)
        return a->shift < b->shift;
    return a->modifier != b->modifier ? a->modifier < b->modifier : place < other;
}

/* 5.4: defenders in several places fight on the best of their ground, in whatever order they are named. */
static int battlefield_of(const struct position *position, const struct named *defenders)
{
    const struct setup *setup = setup_of(position);
    int best = place_of(position, defenders->items[0]);
    for (int i = 1; i < defenders->count && has_spaces(setup) && has_no_loopholes(position); i++) {
        const int place = place_of(position, defenders->items[i]);
        best = is_better_cover(&setup->map, place, best) ? place : best;
    }
    return best;
}

void ot_attack(const struct action *action)
{
    struct position *position = action->position;
    const struct setup *setup = setup_of(position);
    const struct named attackers = named_in(action->order, SLOT_OBJECT);
    const struct named defenders = defenders_of(position, action->seat, action->order);
    struct battle *battle = &state_of(position)->battle;
    *battle = (struct battle){
        .place = battlefield_of(position, &defenders),
        .chart = order_value(action->order, ATTACK_CHART, setup->battle_chart),
        .shift = order_value(action->order, ATTACK_SHIFT, 0),
        .modifier = order_value(action->order, ATTACK_MODIFIER, 0),
        .advance = order_value(action->order, ATTACK_ADVANCE, NONE) != NONE,
    };
    const bool by_hand =
        battle->chart == NONE || !setup->charts.items[battle->chart].has_effects || !has_spaces(setup);
    muster(position, ATTACKER, &attackers, by_hand);
    muster(position, DEFENDER, &defenders, by_hand);
    ot_spend_op(position);
    emit(action->effects, TELL_ATTACK, EVERYONE, FACTS(action->seat, battle->place));
    emit_list(action->effects, attackers.items, attackers.count);
    emit_list(action->effects, defenders.items, defenders.count);
    ot_set_errand(action, ERRAND_ODDS);
    if (battle->chart == NONE)
        ot_end_battle(position);
}

static int strength_of(const struct position *position, const struct force *force, enum factor factor)
{
    int strength = 0;
    for (int i = 0; i < force->count; i++)
        strength += ot_factor(position, force->pieces[i], factor);
    return strength;
}

/* The defenders' ground, and a river if every attacker is across one. */
static struct terrain cover_of(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    const struct battle *battle = &state_of(position)->battle;
    if (!has_spaces(setup))
        return (struct terrain){.defence = 1};
    struct terrain cover = *ot_terrain_at(&setup->map, battle->place);
    for (int i = 0; i < battle->forces[ATTACKER].count; i++) {
        const struct crossing *crossing =
            ot_crossing(&setup->map, place_of(position, battle->forces[ATTACKER].pieces[i]), battle->place);
        if (!crossing || !crossing->river)
            return cover;
    }
    cover.shift += setup->map.river.shift;
    cover.modifier += setup->map.river.modifier;
    cover.defence *= setup->map.river.defence;
    return cover;
}

/* Hidden faces wait for the dice, so that no check shows them. False while they do. */
static bool show_faces(struct position *position, struct effects *effects)
{
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        const struct force *force = &state_of(position)->battle.forces[role];
        for (int i = 0; i < force->count; i++) {
            if (piece_now(position, force->pieces[i])->face_down && !may_roll(effects))
                return false;
            ot_turn_face_up(position, force->pieces[i], effects);
        }
    }
    return true;
}

void ot_reckon_odds(struct position *position, struct effects *effects)
{
    if (!show_faces(position, effects))
        return;
    SCOPED_ARENA(scratch);
    struct battle *battle = &state_of(position)->battle;
    const struct chart *chart = &setup_of(position)->charts.items[battle->chart];
    const struct terrain cover = cover_of(position);
    const struct strengths strengths = {
        strength_of(position, &battle->forces[ATTACKER], FACTOR_ATTACK),
        strength_of(position, &battle->forces[DEFENDER], FACTOR_DEFENCE) * cover.defence,
    };
    const char *words = chart->by == BY_STRENGTH
                            ? arena_format(&scratch, "%d", strengths.attack)
                            : arena_format(&scratch, "%d:%d", strengths.attack, strengths.defence);
    battle->column =
        ot_settle_column(setup_of(position), battle->chart, ot_column_to_shift(position, chart, strengths),
                         battle->shift + cover.shift, words, effects);
    state_of(position)->errand = ERRAND_BATTLE;
}

void ot_roll_battle(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    const struct setup *setup = setup_of(position);
    struct battle *battle = &state_of(position)->battle;
    const struct chart *chart = &setup->charts.items[battle->chart];
    const struct handful dice = ot_handful(chart->dice);
    const int ground = cover_of(position).modifier;
    int32_t faces[MOST_DICE] = {0};
    for (int i = 0; i < dice.count; i++) {
        const int last = i == dice.count - 1;
        const struct die die = {
            .purpose = DIE_COMBAT,
            .facts = FACTS(battle->forces[ATTACKER].pieces[0], battle->forces[DEFENDER].pieces[0],
                           battle->place, battle->chart),
            .seat = battle->forces[ATTACKER].seat,
            .sides = dice.sides,
            .modifiers = {{"table", last * dice.modifier},
                          {"terrain", last * ground},
                          {"declared", last * battle->modifier}},
        };
        faces[i] = ot_throw(die, dice.manner, chart->columns.items[battle->column].heading, effects);
    }
    const int total = ot_total(dice, faces, dice.modifier + ground + battle->modifier);
    const struct result *result = ot_read_chart(setup, battle->chart, battle->column, total, effects);
    for (enum role role = ATTACKER; role < ROLE_COUNT; role++) {
        battle->forces[role].losses = result->losses[role];
        battle->forces[role].retreat = has_spaces(setup) ? result->retreat[role] : 0;
    }
    state_of(position)->errand = ERRAND_RESULT;
}

struct named ot_attackers_beside(const struct position *position, int seat, int place)
{
    enum { MOST = ORDER_MAX_TERMS - ATTACK_ADVANCE }; /* which leaves room for the rest of an order */
    const struct setup *setup = setup_of(position);
    struct named attackers = {0};
    for (int side = NONE; side < setup->map.sides; side++) {
        const int beside = side == NONE ? place : ot_neighbour(&setup->map, place, side);
        if (beside == NONE)
            continue;
        EACH_IN (piece, position, PRESENT, beside) {
            if (owner_of(position, piece) == seat && !piece_now(position, piece)->phase.fought[ATTACKER] &&
                attackers.count < MOST)
                attackers.items[attackers.count++] = piece;
        }
    }
    return attackers;
}
