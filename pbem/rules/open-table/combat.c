/* A battle, from the attack to the die (5.4). */
#include "rules.h"

static void form_force(struct position *position, enum role role, const struct id_list *pieces, bool by_hand)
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
    state_of(position)->task = TASK_NONE;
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
static int battlefield_of(const struct position *position, const struct id_list *defenders)
{
    const struct setup *setup = setup_of(position);
    int best = place_of(position, defenders->items[0]);
    for (int i = 1; i < defenders->count && has_spaces(setup) && has_no_loopholes(position); i++) {
        const int place = place_of(position, defenders->items[i]);
        best = is_better_cover(&setup->map, place, best) ? place : best;
    }
    return best;
}

void ot_apply_attack(const struct action *action)
{
    struct position *position = action->position;
    const struct setup *setup = setup_of(position);
    const struct id_list attackers = order_ids(action->order, SLOT_OBJECT);
    const struct id_list defenders = ot_defenders_of(position, action->seat, action->order);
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
    form_force(position, ATTACKER, &attackers, by_hand);
    form_force(position, DEFENDER, &defenders, by_hand);
    ot_spend_op(position);
    emit(action->effects, TELL_ATTACK, EVERYONE, FACTS(action->seat, battle->place));
    emit_list(action->effects, attackers.items, attackers.count);
    emit_list(action->effects, defenders.items, defenders.count);
    ot_set_task(action, TASK_ODDS);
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

void ot_step_odds(struct position *position, struct effects *effects)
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
    state_of(position)->task = TASK_BATTLE;
}

void ot_step_battle(struct position *position, struct effects *effects)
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
    state_of(position)->task = TASK_RESULT;
}
