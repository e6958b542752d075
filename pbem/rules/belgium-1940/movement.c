/* German land movement, in the invasion (2.1 to 2.3, 5.1) and in pursuit. */
#include "rules.h"

static bool is_pursuit(const struct position *position)
{
    return state_of(position)->phase == PHASE_PURSUIT;
}

static struct march read_march(const struct position *position, const struct order *order)
{
    const bool hex_first = order->verb == ORDER_ATTACK || order->verb == ORDER_BLITZ;
    struct march march = {
        .units_slot = hex_first ? ATTACK_UNITS : SLOT_UNITS,
        .hex_slot = hex_first ? ATTACK_HEX : SLOT_HEX,
    };
    march.units = order_units(order, march.units_slot);
    march.hex = order_value(order, march.hex_slot, NONE);
    march.via_count = order_values(order, SLOT_VIA, march.via);
    if (order->verb == ORDER_PURSUE) {
        march.hex_slot = NONE;
        march.hex =
            march.units ? b40_fled_to(position, now(position, first_unit(march.units))->origin) : NONE;
    }
    return march;
}

/* 5.2: every battle that a pursuit makes is a tank battle. */
static bool is_tank_battle(const struct position *position, const struct order *order, int hex)
{
    const struct battle *battle = b40_battle_at(position, hex);
    return b40_stack(position, BELGIAN, hex) &&
           (order->verb == ORDER_BLITZ || is_pursuit(position) || (battle && battle->tank_battle));
}

static bool check_mover(const struct position *position, const struct march *march, int unit,
                        struct refusal *why)
{
    if (now(position, unit)->may_move && !is_plane(position, unit))
        return true;
    if (is_plane(position, unit)) {
        refusal_help(why, "leave it out, and write 'fly %s to HEX' after the moves",
                     printed(position, unit)->name);
        return b40_refuse_unit(position, march->units_slot, unit, "2.1", "is not a land unit", why);
    }
    if (why && b40_movers(position))
        refusal_help(why, "%s can still move",
                     b40_unit_names(position, why->arena, b40_movers(position), "and"));
    if (is_pursuit(position) && now(position, unit)->origin == NONE)
        return b40_refuse_unit(position, march->units_slot, unit, "5.2", "has not just won a tank battle",
                               why);
    refusal_note(why, "a unit's whole move is one order; 'via' names hexes on the way");
    return b40_refuse_unit(position, march->units_slot, unit, "2.1", "has moved already", why);
}

static bool check_hexes(const struct position *position, const struct order *order, const struct march *march,
                        struct refusal *why)
{
    if (march->hex == NONE) {
        refusal_help(why, "name a hex, with 'move' or 'attack'");
        return b40_refuse_unit(position, march->units_slot, first_unit(march->units), "5.2",
                               "has nobody left to pursue", why);
    }
    EACH_UNIT (unit, order->verb == ORDER_PURSUE ? march->units : 0) {
        if (b40_fled_to(position, now(position, unit)->origin) == march->hex)
            continue;
        refusal_help(why, "write a line for the winners of each battle");
        return b40_refuse_unit(position, march->units_slot, unit, "5.3",
                               "won another battle, and has other enemies to pursue", why);
    }
    for (int i = 0; i < march->via_count; i++) {
        if (!b40_check_passable(position, SLOT_VIA, march->via[i], why))
            return false;
    }
    if (order->verb != ORDER_MOVE && !b40_stack(position, BELGIAN, march->hex)) {
        refusal_help(why, "write 'move UNITS to %s' to enter it", place_at(position, march->hex)->name);
        return b40_refuse_hex(position, march->hex_slot, march->hex, "2.3", "has no enemy to attack", why);
    }
    const int there = first_unit(b40_in_hex(position, march->units, march->hex));
    if (there != NONE) {
        refusal_help(why, "leave it out, and it stays");
        return b40_refuse_unit(position, march->units_slot, there, "2.1", "is there already", why);
    }
    return b40_check_passable(position, march->hex_slot, march->hex, why);
}

static int slowest(const struct position *position, unit_set units)
{
    int found = first_unit(units);
    EACH_UNIT (unit, units) {
        if (now(position, unit)->points < now(position, found)->points)
            found = unit;
    }
    return found;
}

/* Raises `marker` to the most points that one of the march's tanks would arrive with. */
static bool check_ways(const struct position *position, const struct march *march, int *marker,
                       struct refusal *why)
{
    const int reserve =
        is_pursuit(position) && b40_stack(position, BELGIAN, march->hex) ? TANK_BATTLE_COST : 0;
    for (unit_set left = march->units; left;) {
        const int start = now(position, first_unit(left))->hex;
        const unit_set group = b40_in_hex(position, left, start);
        const int laggard = slowest(position, group);
        struct way way;
        if (is_pursuit(position) && !b40_check_pursuers(position, march, group, why))
            return false;
        if (!b40_find_way(position, march, start, now(position, laggard)->points - reserve, &way))
            return b40_refuse_way(position, march, laggard, reserve, why);
        if (b40_marker(position, group) - way.cost > *marker)
            *marker = b40_marker(position, group) - way.cost;
        left &= ~group;
    }
    return true;
}

/* 5.1 */
static bool check_blitz(const struct position *position, const struct march *march, int marker,
                        struct refusal *why)
{
    if (b40_stacking_limit(position, march->hex) == TANK_BATTLE_LIMIT) {
        if (march->units)
            return true;
        refusal_help(why, "leave this line out, or name units that are to join it");
        return b40_refuse_hex(position, march->hex_slot, march->hex, "5.1", "has a tank battle already", why);
    }
    if (marker >= TANK_BATTLE_COST)
        return true;
    refusal_note(why, "that takes a tank in the hex with a movement point left");
    refusal_help(why, "write 'attack %s with UNITS' for an ordinary battle",
                 place_at(position, march->hex)->name);
    refusal_depends_on_others(why);
    return b40_refuse_hex(position, march->hex_slot, march->hex, "5.1", "cannot have a tank battle", why);
}

bool b40_check_march(const struct trial *trial)
{
    const struct position *position = trial->position;
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    const struct march march = read_march(position, order);
    if (!b40_check_own(position, GERMAN, march.units_slot, march.units, why))
        return false;
    EACH_UNIT (unit, march.units) {
        if (!check_mover(position, &march, unit, why))
            return false;
    }
    if (!check_hexes(position, order, &march, why))
        return false;
    int marker = b40_marker(position, b40_stack(position, GERMAN, march.hex));
    const int limit = is_tank_battle(position, order, march.hex) ? TANK_BATTLE_LIMIT : STACKING_LIMIT;
    return check_ways(position, &march, &marker, why) &&
           (order->verb != ORDER_BLITZ || check_blitz(position, &march, marker, why)) &&
           b40_check_room(position, march.units, march.hex_slot, march.hex, limit, why);
}

/* 2.3: the first unit to enter gives the battle its main direction. */
static void make_battle(struct position *position, int hex, int from, struct effects *effects)
{
    struct state *state = edit(position);
    state->battles[state->battle_count++] = (struct battle){.hex = hex, .from = from};
    emit(effects, TELL_CONTACT, EVERYONE, FACTS(hex, from));
    b40_emit_label(position, hex, effects);
}

static void move_group(struct position *position, const struct march *march, int start,
                       struct effects *effects)
{
    const unit_set group = b40_in_hex(position, march->units, start);
    struct way way;
    b40_find_way(position, march, start, MAX_MOVEMENT, &way);
    EACH_UNIT (unit, group) {
        struct unit_state *mover = &edit(position)->units[unit];
        mover->hex = march->hex;
        mover->points -= way.cost;
        mover->may_move = false;
    }
    emit(effects, TELL_MOVE, EVERYONE, FACTS(GERMAN, start, march->hex, is_pursuit(position)));
    emit_units(effects, group);
    emit_list(effects, way.hexes, way.count - 1);

    const bool attack = b40_stack(position, BELGIAN, march->hex);
    for (int i = 0; i < way.count - attack; i++)
        b40_make_friendly(position, way.hexes[i], GERMAN, effects);
    if (attack && !b40_battle_at(position, march->hex))
        make_battle(position, march->hex, way.count > 1 ? way.hexes[way.count - 2] : start, effects);
    if (attack && is_pursuit(position))
        b40_bring_planes(position, start, march->hex, effects);
}

/* 5.1: each tank pays for the battle once. 5.4: so does whatever keeps up with a pursuit. */
static void pay_for_tank_battle(struct position *position, const struct march *march, struct effects *effects)
{
    struct state *state = edit(position);
    struct battle *battle = &state->battles[b40_battle_at(position, march->hex) - state->battles];
    const unit_set stack = b40_stack(position, GERMAN, march->hex);
    const unit_set unpaid = battle->tank_battle ? march->units : stack;
    EACH_UNIT (unit, is_pursuit(position) ? unpaid : only(position, TANK, unpaid)) {
        if (state->units[unit].points >= TANK_BATTLE_COST)
            state->units[unit].points -= TANK_BATTLE_COST;
    }
    if (!battle->tank_battle)
        emit(effects, TELL_MARKER, EVERYONE, FACTS(march->hex, b40_marker(position, stack)));
    battle->tank_battle = true;
}

void b40_apply_march(const struct action *action)
{
    struct position *position = action->position;
    const struct march march = read_march(position, action->order);
    edit(position)->invaded = true;
    EACH_UNIT (unit, march.units) {
        if (now(position, unit)->hex != march.hex)
            move_group(position, &march, now(position, unit)->hex, action->effects);
    }
    if (is_tank_battle(position, action->order, march.hex))
        pay_for_tank_battle(position, &march, action->effects);
}

/* Belgium's only move is its reaction. */
bool b40_check_move(const struct trial *trial)
{
    return (trial->seat == GERMAN ? b40_check_march : b40_check_reaction)(trial);
}

void b40_apply_move(const struct action *action)
{
    (action->seat == GERMAN ? b40_apply_march : b40_apply_reaction)(action);
}

/* ---- The choices ---- */

static bool is_near_enough(const struct position *position, unit_set units, int hex)
{
    EACH_UNIT (unit, units) {
        if (distance(position, now(position, unit)->hex, hex) > now(position, unit)->points)
            return false;
    }
    return true;
}

/* A tank that would make a march legal: in a pursuit, one from the hex of any that lack it (5.4); and for a
 * blitz, one that can pay for it (5.1). */
static unit_set escorts_for(const struct offer *offer, const struct march *march, unit_set tanks)
{
    const struct position *position = offer->position;
    const unit_set named = only(position, TANK, march->units);
    unit_set escorts = 0;
    EACH_UNIT (unit, is_pursuit(position) ? march->units : 0) {
        if (!b40_in_hex(position, named, now(position, unit)->hex))
            escorts |= b40_in_hex(position, tanks, now(position, unit)->hex);
    }
    EACH_UNIT (tank, offer->order->verb == ORDER_BLITZ && !is_pursuit(position) ? tanks & ~named : 0) {
        struct way way;
        if (b40_find_way(position, march, now(position, tank)->hex,
                         now(position, tank)->points - TANK_BATTLE_COST, &way))
            return UNIT_BIT(tank);
    }
    return escorts;
}

static void offer_movers(struct offer *offer, const struct march *march)
{
    const struct position *position = offer->position;
    unit_set movers = 0;
    EACH_UNIT (unit, count_units(march->units) < TANK_BATTLE_LIMIT ? b40_movers(position) : 0) {
        if (march->hex == NONE || is_near_enough(position, UNIT_BIT(unit), march->hex))
            movers |= UNIT_BIT(unit);
    }
    const bool lengthens = offer->to_make_legal && order_value(offer->order, offer->slot, NONE) != NONE;
    offer_units(offer, lengthens ? escorts_for(offer, march, only(position, TANK, movers)) : movers);
}

/* The slowest unit's reach, since all must get there. */
static void offer_reach(struct offer *offer, const struct march *march)
{
    const struct position *position = offer->position;
    if (!march->units || (march->units & ~b40_movers(position)))
        return;
    const struct unit_state *mover = now(position, slowest(position, march->units));
    const struct hex_ways ways = b40_explore(position, offer->arena, mover->hex, mover->points);
    for (int i = 1; i < ways.reached.count; i++) {
        const struct hex_step *step = &ways.reached.items[i];
        const int rest = march->hex == NONE ? 0 : distance(position, step->hex, march->hex);
        if (step->hex != march->hex && step->cost + rest <= mover->points &&
            is_near_enough(position, march->units, step->hex) &&
            !order_has(offer->order, SLOT_VIA, step->hex))
            offer_value(offer, step->hex);
    }
}

void b40_offer_march(struct offer *offer)
{
    const struct position *position = offer->position;
    const struct march march = read_march(position, offer->order);
    if (offer->slot == march.units_slot) {
        offer_movers(offer, &march);
    } else if (offer->slot == SLOT_VIA || offer->order->verb == ORDER_MOVE) {
        offer_reach(offer, &march);
    } else {
        EACH_UNIT (unit, b40_in_play(position, setup_of(position)->land[BELGIAN]))
            offer_value(offer, now(position, unit)->hex);
    }
}

void b40_offer_move(struct offer *offer)
{
    (offer->seat == GERMAN ? b40_offer_march : b40_offer_reaction)(offer);
}

/* Units with the same hex and the same points share a line. */
void b40_list_movers(const struct position *position, unit_set movers, struct question *question)
{
    while (movers) {
        const struct unit_state *first = now(position, first_unit(movers));
        unit_set alike = 0;
        EACH_UNIT (unit, b40_in_hex(position, movers, first->hex))
            alike |= now(position, unit)->points == first->points ? UNIT_BIT(unit) : 0;
        const char *targets = b40_targets(position, question->arena, first_unit(alike));
        question_add_line(question, "%s at %s, %d point%s: %s%s",
                          b40_unit_names(position, question->arena, alike, NULL),
                          place_at(position, first->hex)->name, first->points, plural(first->points),
                          *targets ? "can attack " : "no enemy in reach", targets);
        movers &= ~alike;
    }
}

void b40_ask_invasion(struct question *question)
{
    const struct position *position = question->position;
    question->prompt = arena_format(
        question->arena,
        "You have one move in which to take %s. %sGive each land unit its whole move. 'blitz' costs a tank 1 "
        "more "
        "point, lets %d units into the battle, and lets the victors go on with the points left. Planes fly "
        "after "
        "Belgium's reaction.",
        b40_objective_names(position, question->arena),
        state_of(position)->invaded ? "" : "First deploy anywhere in Germany, if you want another set-up. ",
        TANK_BATTLE_LIMIT);
    b40_list_movers(position, b40_movers(position), question);
}
