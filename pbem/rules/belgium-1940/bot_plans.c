/* Sensible orders for the set-up, the reaction and the planes. */
#include "rules.h"

enum { SCREEN_DEPTH = 2, FAR = 1 << 20 };

int b40_distance_to_objectives(const struct position *position, int hex)
{
    const struct setup *setup = setup_of(position);
    int least = FAR;
    for (int i = 0; i < setup->objective_count; i++) {
        const int away = distance(position, hex, setup->objectives[i]);
        least = lesser(away, least);
    }
    return least;
}

static int remoteness(const struct position *position, int unit)
{
    return b40_distance_to_objectives(position, now(position, unit)->hex);
}

bool b40_send(int verb, int unit, int hex, struct order *order)
{
    if (unit == NONE || hex == NONE)
        return false;
    order_start(order, verb);
    order_add(order, SLOT_UNITS, unit);
    order_add(order, SLOT_HEX, hex);
    return true;
}

/* ---- Set-up ---- */

static bool may_set_up_in(const struct position *position, int seat, int hex)
{
    return country_at(setup_of(position), hex)->seat == seat && is_passable(setup_of(position), hex) &&
           !b40_stack(position, enemy_of(seat), hex) &&
           count_units(b40_stack(position, seat, hex)) < STACKING_LIMIT;
}

/* The Belgian unit that is farthest from the objectives, if that is more than `depth` hexes. Fortresses keep
 * their garrisons. */
static int outlier(const struct position *position, int depth)
{
    int found = NONE;
    EACH_UNIT (unit, b40_in_play(position, setup_of(position)->land[BELGIAN])) {
        const bool in_fortress = terrain_at(setup_of(position), now(position, unit)->hex)->ignores_retreat;
        if (remoteness(position, unit) > depth && !in_fortress) {
            found = unit;
            depth = remoteness(position, unit);
        }
    }
    return found;
}

bool b40_plan_garrison(const struct position *position, int garrison, struct order *order)
{
    const struct setup *setup = setup_of(position);
    int weakest = NONE;
    for (int i = 0; i < setup->objective_count; i++) {
        const int hex = setup->objectives[i];
        if (may_set_up_in(position, BELGIAN, hex) &&
            count_units(b40_stack(position, BELGIAN, hex)) < garrison) {
            weakest = hex;
            garrison = count_units(b40_stack(position, BELGIAN, hex));
        }
    }
    return b40_send(ORDER_DEPLOY, outlier(position, 0), weakest, order);
}

static int distance_to_germans(const struct position *position, int hex)
{
    int total = 0;
    EACH_UNIT (unit, b40_in_play(position, setup_of(position)->land[GERMAN]))
        total += distance(position, hex, now(position, unit)->hex);
    return total;
}

/* Fills the empty hexes next to the objectives, on the enemy's side first. */
bool b40_plan_screen(const struct position *position, struct order *order)
{
    const struct setup *setup = setup_of(position);
    int best = NONE;
    for (int i = 0; i < setup->objective_count * HEX_SIDES; i++) {
        const int hex = hex_neighbour(grid_of(position), setup->objectives[i / HEX_SIDES], i % HEX_SIDES);
        if (hex != NONE && may_set_up_in(position, BELGIAN, hex) && !b40_stack(position, BELGIAN, hex) &&
            (best == NONE || distance_to_germans(position, hex) < distance_to_germans(position, best)))
            best = hex;
    }
    return b40_send(ORDER_DEPLOY, outlier(position, SCREEN_DEPTH), best, order);
}

/* Brings a tank to the German hex with room that is nearest to the objectives. */
bool b40_plan_assembly(const struct position *position, struct order *order)
{
    int nearest = NONE;
    int least = FAR;
    for (int hex = 0; hex < hex_count(grid_of(position)); hex++) {
        if (may_set_up_in(position, GERMAN, hex) && b40_distance_to_objectives(position, hex) < least) {
            nearest = hex;
            least = b40_distance_to_objectives(position, hex);
        }
    }
    EACH_UNIT (tank, only(position, TANK, b40_movers(position))) {
        if (remoteness(position, tank) > least)
            return b40_send(ORDER_DEPLOY, tank, nearest, order);
    }
    return false;
}

/* ---- Reaction ---- */

/* Units join the battles for objectives first. None leaves an objective, or moves away from one. */
bool b40_plan_reaction(const struct position *position, struct order *order)
{
    const struct state *state = state_of(position);
    int best_unit = NONE;
    int best_hex = NONE;
    int least = FAR;
    for (int i = 0; i < state->battle_count; i++) {
        const int hex = state->battles[i].hex;
        const int away = b40_distance_to_objectives(position, hex);
        const int rank = away * TANK_BATTLE_LIMIT + count_units(b40_stack(position, BELGIAN, hex));
        EACH_UNIT (unit, b40_in_play(position, setup_of(position)->land[BELGIAN])) {
            if (rank < least && b40_may_react(position, unit, hex) &&
                remoteness(position, unit) >= (away ? away : 1)) {
                best_unit = unit;
                best_hex = hex;
                least = rank;
            }
        }
    }
    return b40_send(ORDER_MOVE, best_unit, best_hex, order);
}

/* ---- Missions ---- */

/* Bombers spread over the battles that can decide the game. Fighters go where the German bombers are. */
static int worth_of_mission(const struct position *position, int plane, const struct battle *battle)
{
    const struct unit *counter = printed(position, plane);
    const int alike =
        count_units(only(position, counter->arm, b40_overhead(position, counter->seat, battle->hex)));
    const bool bombed = only(position, BOMBER, b40_overhead(position, GERMAN, battle->hex));
    const int stake = (place_at(position, battle->hex)->objective ? 30 : 0) + (battle->tank_battle ? 30 : 0) +
                      count_units(b40_stack(position, GERMAN, battle->hex));
    return 1 + (counter->arm == FIGHTER && bombed ? 100 : 0) + stake / (1 + alike);
}

bool b40_plan_mission(const struct position *position, int seat, struct order *order)
{
    const struct state *state = state_of(position);
    const unit_set planes = b40_in_play(position, setup_of(position)->planes[seat]);
    for (enum arm arm = BOMBER; arm >= FIGHTER; arm--) {
        EACH_UNIT (plane, only(position, arm, planes)) {
            const struct battle *best = NULL;
            for (const struct battle *battle = state->battles; battle < state->battles + state->battle_count;
                 battle++) {
                if (b40_may_fly(position, plane, battle->hex) &&
                    (!best ||
                     worth_of_mission(position, plane, battle) > worth_of_mission(position, plane, best)))
                    best = battle;
            }
            if (best)
                return b40_send(ORDER_FLY, plane, best->hex, order);
        }
    }
    return false;
}
