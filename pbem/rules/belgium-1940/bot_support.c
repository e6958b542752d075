/* What the German bot does with its infantry and planes, once its thrusts are under way. */
#include "rules.h"

/* How much a battle can bring Germany: most in an objective, and much where tanks can go on to one. */
static int stake_in(const struct position *position, const struct battle *battle)
{
    const unit_set stack = b40_stack(position, GERMAN, battle->hex);
    const int away = b40_distance_to_objectives(position, battle->hex);
    if (away && !(battle->tank_battle && b40_marker(position, stack) >= away))
        return count_units(stack);
    return 100 + 20 * count_units(stack) + 10 * setup_of(position)->guns[battle->hex];
}

/* 2.4: how many Belgian units could leave this hex for a battle that matters. */
static int threat_from(const struct position *position, int hex)
{
    const struct state *state = state_of(position);
    int threat = 0;
    for (const struct battle *battle = state->battles; battle < state->battles + state->battle_count;
         battle++) {
        if (distance(position, hex, battle->hex) == 1 && place_at(position, battle->hex)->objective)
            threat += count_units(b40_stack(position, BELGIAN, hex));
    }
    return b40_battle_at(position, hex) ? 0 : threat;
}

/* A unit that is in a battle cannot react, so one attacker pins a stack. */
bool b40_plan_pin(const struct position *position, struct order *order)
{
    EACH_UNIT (enemy, b40_in_play(position, setup_of(position)->land[BELGIAN])) {
        const int hex = now(position, enemy)->hex;
        EACH_UNIT (unit, threat_from(position, hex) ? b40_movers(position) : 0) {
            if (b40_try_march(position, ORDER_ATTACK, UNIT_BIT(unit), hex, order))
                return true;
        }
    }
    return false;
}

/* Each thrust needs a bomber far more than a second one, and fighters are for the bombers. */
static int worth_of_mission(const struct position *position, int plane, const struct battle *battle)
{
    const enum arm arm = printed(position, plane)->arm;
    const unit_set others = b40_overhead(position, GERMAN, battle->hex) & ~UNIT_BIT(plane);
    const int bombers = count_units(only(position, BOMBER, others));
    const int stake = 100 * stake_in(position, battle);
    if (arm == BOMBER)
        return stake / (1 + 3 * bombers);
    return bombers ? stake / (1 + bombers) / (1 + 3 * count_units(only(position, FIGHTER, others))) : 1;
}

/* In a pursuit the planes have followed the first attack, and one moves only to a better battle. */
bool b40_plan_air_support(const struct position *position, bool one_wing, struct order *order)
{
    const struct state *state = state_of(position);
    const unit_set planes = b40_in_play(position, setup_of(position)->planes[GERMAN]);
    for (enum arm arm = BOMBER; arm >= FIGHTER; arm--) {
        EACH_UNIT (plane, only(position, arm, planes)) {
            const struct battle *present = b40_battle_at(position, now(position, plane)->hex);
            int most =
                present && now(position, plane)->flying ? worth_of_mission(position, plane, present) : 0;
            int best = NONE;
            for (const struct battle *battle = state->battles; battle < state->battles + state->battle_count;
                 battle++) {
                if (!b40_may_fly(position, plane, battle->hex))
                    continue;
                const int worth =
                    one_wing ? stake_in(position, battle) : worth_of_mission(position, plane, battle);
                best = worth > most ? battle->hex : best;
                most = greater(worth, most);
            }
            if (b40_send(ORDER_FLY, plane, best, order))
                return true;
        }
    }
    return false;
}
