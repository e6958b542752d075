/* Moving (2.2). */
#include "rules.h"

#include <limits.h>

/* What a unit has declared was checked from where it stands, so it must stand so. */
bool gt_is_uncommitted(const struct position *position, int unit, struct refusal *why)
{
    const struct unit_state *now = unit_now(position, unit);
    if (now->target == NONE && now->aim_count == 0 && !gt_attack_by(position, unit))
        return true;
    refusal_help(why, "write its move and facing before its fire, skirmishing or attack");
    return refuse(why, "2.1", "%s already has a target, and moves come first", unit_name(position, unit));
}

bool gt_may_move(const struct field *field, int unit, int unused, struct refusal *why)
{
    (void)unused;
    const struct position *position = field->position;
    const char *name = unit_name(position, unit);
    if (unit_now(position, unit)->moved)
        return refuse(why, "2.2", "%s has already moved this turn", name);
    if (unit_now(position, unit)->square) {
        refusal_needs_first(why, "deploy %s", name);
        return refuse(why, "5.2", "%s is in square, and cannot move", name);
    }
    return gt_is_uncommitted(position, unit, why);
}

struct id_list gt_with_generals(const struct position *position, int unit, bool unmoved_only)
{
    struct id_list party = {0};
    id_list_add(&party, unit);
    if (!(BRIGADES & ARM_BIT(arm_of(position, unit))))
        return party;
    EACH_ID (general, units_in(position, seat_of(position, unit), hex_of(position, unit), ARM_BIT(GENERAL))) {
        if (!unmoved_only || !unit_now(position, general)->moved)
            id_list_add(&party, general);
    }
    return party;
}

/* ---- Moves ---- */

struct move {
    const struct order *order;
    int goal;
    int facing; /* or NONE */
    bool exact; /* one unit, which must reach the goal */
    struct id_list units;
};

static struct selection movers(const struct order *order)
{
    return (struct selection){order, MOVE_UNITS, gt_may_move, NONE};
}

static struct move read_move(const struct field *field, const struct order *order)
{
    struct move move = {
        .order = order,
        .goal = order_value(order, MOVE_TO, NONE),
        .facing = order_value(order, MOVE_FACING, NONE),
        .units = gt_selected(field, movers(order)),
    };
    move.exact = move.units.count == 1 && order_value(order, MOVE_HOW, GO_TO) == GO_TO;
    return move;
}

/* Whether a hex is in the line that runs through the goal, across the facing. */
static bool is_abreast(const struct position *position, int goal, int facing, int hex)
{
    const struct setup *setup = setup_of(position);
    const int bearing = hex_facing_toward(&setup->map.grid, goal, hex, HEX_SIDE);
    const int half_circle = HEX_FACINGS / 2;
    return (bearing + HEX_FACINGS - facing_hour(setup, facing)) % half_circle == half_circle / 2;
}

/* The lower the better: near the goal, then in line with it, then a short way. A general who goes with his
 * division would rather join troops than be near the goal. */
static int remoteness(const struct field *field, const struct move *move, int unit, int line_facing,
                      const struct hex_step *step)
{
    enum { A_HEX = 2 * (MAX_MOVEMENT + 1), OUT_OF_LINE = A_HEX * 3 / 2, ALONE = A_HEX * MAX_MOVEMENT * 2 };
    const struct position *position = field->position;
    const int far = distance(position, step->hex, move->goal);
    int penalty = 0;
    if (is_general(position, unit))
        penalty =
            !order_has(move->order, MOVE_UNITS, unit) && troops_at(field, step->hex) == NONE ? ALONE : 0;
    else if (far > 0 && move->units.count > 1)
        penalty = far < move->units.count && is_abreast(position, move->goal, line_facing, step->hex)
                      ? 0
                      : OUT_OF_LINE;
    return far * A_HEX + penalty + step->cost;
}

static int best_hex(const struct field *field, const struct move *move, int unit)
{
    SCOPED_ARENA(scratch);
    const int facing =
        move->facing != NONE ? move->facing : gt_natural_facing(field, move->units.items[0], move->goal);
    const struct reach reach = gt_reach(&scratch, field, unit);
    int best = hex_of(field->position, unit);
    int least = INT_MAX;
    EACH (step, reach) {
        const int score = remoteness(field, move, unit, facing, step);
        if (score < least) {
            least = score;
            best = step->hex;
        }
    }
    return best;
}

static void suggest_move(const struct field *field, const struct move *move, int unit, struct refusal *why)
{
    const struct position *position = field->position;
    const int nearest = best_hex(field, move, unit);
    if (nearest == hex_of(position, unit))
        refusal_help(why, "it can get no nearer than it is, at %s", hex_name(position, nearest));
    else
        refusal_help(why, "it can reach %s; or write 'toward %s' to go as far as it can",
                     hex_name(position, nearest), hex_name(position, move->goal));
}

/* A general who is named only by his division keeps to the troops that he is with. */
static bool only_follows(const struct field *field, const struct order *order, int unit)
{
    return is_general(field->position, unit) && !order_has(order, MOVE_UNITS, unit) &&
           troops_at(field, hex_of(field->position, unit)) != NONE;
}

/* The unit to explain a refusal by: of those that would march, the nearest to the goal. NONE if none would.
 */
static int leading_unit(const struct field *field, const struct move *move)
{
    int leader = NONE;
    int least = INT_MAX;
    EACH_ID (unit, move->units) {
        const int far =
            move->goal == NONE ? 0 : distance(field->position, hex_of(field->position, unit), move->goal);
        if (far < least && !only_follows(field, move->order, unit)) {
            least = far;
            leader = unit;
        }
    }
    return leader;
}

static bool check_via(const struct field *field, const struct move *move, struct refusal *why)
{
    int32_t hexes[ORDER_MAX_TERMS];
    int count = order_values(move->order, MOVE_VIA, hexes);
    if (count == 0)
        return true;
    hexes[count++] = move->goal;
    refusal_point(why, MOVE_VIA, NONE);
    refusal_help(why, "leave 'via' out, and the referee finds the way");
    if (!move->exact)
        return refuse(why, "2.2", "a way can be given only for one unit that moves 'to' a hex");
    return gt_check_route(field, move->units.items[0], hexes, count, why);
}

/* Whether he has troops on the field, and the order moves none of them. */
static bool leaves_his_division(const struct position *position, const struct move *move, int general)
{
    const struct division *division = division_of(position, general);
    bool has_troops = false;
    for (int unit = division->first; unit < division->general; unit++) {
        if (id_list_has(&move->units, unit))
            return false;
        has_troops |= is_on_board(position, unit);
    }
    return has_troops;
}

/* Players call a division by its general's name, so that name must not send him off by himself unawares. */
static bool check_generals_are_meant(const struct position *position, const struct move *move,
                                     struct refusal *why)
{
    const bool alone = order_has(move->order, MOVE_ALONE, 0) || order_has(move->order, MOVE_ALONE_AT_END, 0);
    EACH_ID (unit, move->units) {
        const char *name = unit_name(position, unit);
        const bool by_name = order_has(move->order, MOVE_UNITS, unit);
        if (alone && !is_general(position, unit)) {
            refusal_point(why, MOVE_UNITS, by_name ? unit : NONE);
            refusal_help(why, "to leave a general behind, move him first");
            return refuse(why, "2.2", "'alone' is for generals, and %s is not one", name);
        }
        if (!alone && by_name && is_general(position, unit) && played_with(position, REFORM_AS_MEANT) &&
            leaves_his_division(position, move, unit)) {
            refusal_point(why, MOVE_UNITS, unit);
            refusal_help(why, "write '%s Division' for his troops, or '%s alone' for the general", name,
                         name);
            return refuse(why, "2.2", "%s may mean the general or his division", name);
        }
    }
    return true;
}

static bool check_some_progress(const struct field *field, const struct move *move, int leader,
                                struct refusal *why)
{
    const struct position *position = field->position;
    EACH_ID (unit, move->units) {
        if (!played_with(position, REFORM_AS_MEANT) ||
            (!only_follows(field, move->order, unit) &&
             best_hex(field, move, unit) != hex_of(position, unit)))
            return true;
    }
    refusal_point(why, MOVE_TO, NONE);
    refusal_depends_on_others(why);
    refusal_help(why, "leave this order out; 'face' turns a unit where it stands");
    return refuse(why, "2.2", "%s can get no nearer to %s than %s, where it is", unit_name(position, leader),
                  hex_name(position, move->goal), hex_name(position, hex_of(position, leader)));
}

bool gt_check_move(const struct trial *trial)
{
    const struct order *order = trial->order;
    struct refusal *why = trial->why;
    SURVEY(field, trial->position);
    if (!gt_check_selection(&field, trial->seat, movers(order), why))
        return false;
    const struct move move = read_move(&field, order);
    if (!check_generals_are_meant(trial->position, &move, why))
        return false;
    const int leader = leading_unit(&field, &move);
    if (leader == NONE) {
        refusal_note(why, "each has moved, has a target or is in square");
        return refuse(why, "2.2", "no troops of %s can move now",
                      division_of(trial->position, move.units.items[0])->name);
    }
    if (order_value(order, MOVE_HOW, GO_TO) != GO_TO)
        return check_some_progress(&field, &move, leader, why) && check_via(&field, &move, why);
    EACH_ID (unit, move.units) {
        if (!only_follows(&field, order, unit) && gt_check_reach(&field, unit, move.goal, NULL))
            return check_via(&field, &move, why);
    }
    if (why) {
        refusal_point(why, MOVE_TO, NONE);
        gt_check_reach(&field, leader, move.goal, why);
        suggest_move(&field, &move, leader, why);
    }
    return false;
}

static void move_unit(struct position *position, const struct move *move, int unit, struct effects *effects)
{
    SURVEY(field, position);
    const bool general = is_general(position, unit);
    if (only_follows(&field, move->order, unit))
        return;
    const int from = hex_of(position, unit);
    const int to = move->exact ? move->goal : best_hex(&field, move, unit);
    const int facing = move->facing != NONE || general ? move->facing : gt_natural_facing(&field, unit, to);
    edit_unit(position, unit)->moved = general || to != from;
    if (to == from) {
        gt_turn_unit(position, unit, facing, effects);
        return;
    }
    const struct id_list party = gt_with_generals(position, unit, true);
    emit(effects, TELL_MOVE, EVERYONE, FACTS(unit, from, to, general ? NONE : facing));
    gt_emit_companions(effects, &party, unit);
    int32_t via[ORDER_MAX_TERMS];
    emit_list(effects, via, order_values(move->order, MOVE_VIA, via));
    if (!general)
        edit_unit(position, unit)->facing = facing;
    EACH_ID (member, party)
        gt_occupy(position, member, to, effects);
}

/* Brigades go before guns and generals, who join them; and the nearest first, to make room for the rest. */
static int take_next_mover(const struct position *position, int goal, struct id_list *waiting)
{
    int next = 0;
    int least = INT_MAX;
    for (int i = 0; i < waiting->count; i++) {
        const enum arm arm = arm_of(position, waiting->items[i]);
        const int rank = (arm < ARTILLERY ? 0 : (int)arm) * MAX_HEXES +
                         distance(position, hex_of(position, waiting->items[i]), goal);
        if (rank < least) {
            least = rank;
            next = i;
        }
    }
    const int unit = waiting->items[next];
    memmove(&waiting->items[next], &waiting->items[next + 1],
            sizeof *waiting->items * (size_t)(--waiting->count - next));
    return unit;
}

void gt_apply_move(const struct action *action)
{
    SURVEY(field, action->position);
    const struct move move = read_move(&field, action->order);
    for (struct id_list waiting = move.units; waiting.count > 0;)
        move_unit(action->position, &move, take_next_mover(action->position, move.goal, &waiting),
                  action->effects);
}

/* ---- The choices ---- */

/* Where any of the units can go. A way needs no room to stop, and so leads through friends too. */
static void offer_reach(struct offer *offer, const struct field *field, const struct move *move)
{
    EACH_ID (unit, move->units) {
        const struct hex_ways ways = gt_ways(offer->arena, field, unit);
        EACH (step, ways.reached) {
            const bool is_named = step->hex == move->goal || order_has(offer->order, MOVE_VIA, step->hex);
            if (!is_named && (offer->slot == MOVE_TO || step->cost > 0))
                offer_value(offer, step->hex);
        }
    }
}

/* Of all the hexes that a move can be toward, those nearest to the enemy are likeliest to be legal. */
static void offer_every_hex(struct offer *offer, const struct move *move)
{
    const struct position *position = offer->position;
    const int enemy = gt_nearest_enemy(position, offer->seat, hex_of(position, move->units.items[0]));
    const int count = hex_count(&setup_of(position)->map.grid);
    if (enemy != NONE)
        offer_value(offer, enemy);
    for (int hex = 0; hex < count; hex++)
        offer_value(offer, hex);
}

void gt_offer_move(struct offer *offer)
{
    SURVEY(field, offer->position);
    const struct move move = read_move(&field, offer->order);
    switch (offer->slot) {
    case MOVE_UNITS:
        gt_offer_selection(offer, &field, movers(offer->order));
        break;
    case MOVE_HOW:
        if (leading_unit(&field, &move) != NONE && check_generals_are_meant(offer->position, &move, NULL)) {
            offer_value(offer, GO_TO);
            offer_value(offer, GO_TOWARD);
            offer_value(offer, GO_TOWARDS);
        }
        break;
    case MOVE_TO:
        if (order_value(offer->order, MOVE_HOW, GO_TO) == GO_TO)
            offer_reach(offer, &field, &move);
        else
            offer_every_hex(offer, &move);
        break;
    case MOVE_VIA:
        if (move.exact)
            offer_reach(offer, &field, &move);
        break;
    case MOVE_ALONE_AT_END:
        break;
    default:
        offer_all(offer);
        break;
    }
}
