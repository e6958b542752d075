/* The Belgian bot's plans. A set-up is worked out from the scenario alone, so that each order is a step
 * toward the same one. */
#include "rules.h"

enum { MOST_POSTS = MAX_UNITS + MAX_OBJECTIVES * HEX_SIDES };

struct defence {
    const struct position *position;
    unit_set left;         /* with no place yet */
    int places[MAX_UNITS]; /* NONE for those that stay */
};

static int distance_from_germans(const struct position *position, int hex)
{
    int least = INT16_MAX;
    EACH_UNIT (unit, setup_of(position)->land[GERMAN])
        least = lesser(least, distance(position, hex, printed(position, unit)->start));
    return least;
}

/* How long the German way to the objectives is through a hex. */
static int way_through(const struct position *position, int hex)
{
    return distance_from_germans(position, hex) + b40_distance_to_objectives(position, hex);
}

static bool is_open_to_belgium(const struct position *position, int hex)
{
    return hex != NONE && country_at(setup_of(position), hex)->seat == BELGIAN &&
           is_passable(setup_of(position), hex) && !b40_stack(position, GERMAN, hex);
}

static void post_strongest(struct defence *defence, int hex)
{
    int best = first_unit(defence->left);
    EACH_UNIT (unit, defence->left)
        best = steps_left(defence->position, unit) > steps_left(defence->position, best) ? unit : best;
    if (best == NONE || !is_open_to_belgium(defence->position, hex))
        return;
    defence->places[best] = hex;
    defence->left &= ~UNIT_BIT(best);
}

static bool is_defended(const struct style *style, int objective)
{
    return !style->favourite || style->favourite == 1 + objective;
}

static void man_objectives(struct defence *defence, const struct style *style, int depth)
{
    const struct setup *setup = setup_of(defence->position);
    for (int i = 0; i < depth * setup->objective_count; i++) {
        if (is_defended(style, i % setup->objective_count))
            post_strongest(defence, setup->objectives[i % setup->objective_count]);
    }
}

/* The hexes next to the objectives, or else those of the scenario's own line. */
static int list_posts(const struct position *position, const struct style *style, int posts[MOST_POSTS])
{
    const struct setup *setup = setup_of(position);
    int count = 0;
    for (int i = 0; style->posture == POSTURE_RING && i < setup->objective_count * HEX_SIDES; i++) {
        const int hex = hex_neighbour(grid_of(position), setup->objectives[i / HEX_SIDES], i % HEX_SIDES);
        if (hex != NONE && is_defended(style, i / HEX_SIDES))
            posts[count++] = hex;
    }
    EACH_UNIT (unit, style->posture == POSTURE_RING ? 0 : setup->land[BELGIAN])
        posts[count++] = printed(position, unit)->start;
    return count;
}

/* One unit to a post, beginning with those on the enemy's shortest ways. */
static void man_posts(struct defence *defence, const struct style *style)
{
    const struct position *position = defence->position;
    int posts[MOST_POSTS];
    int ranks[MOST_POSTS] = {0};
    int count = list_posts(position, style, posts);
    for (int i = 0; i < count; i++)
        ranks[i] =
            way_through(position, posts[i]) * MAX_MOVEMENT - b40_distance_to_objectives(position, posts[i]);
    for (; count && defence->left; count--) {
        int best = 0;
        for (int i = 1; i < count; i++)
            best = ranks[i] < ranks[best] ? i : best;
        if (!place_at(position, posts[best])->objective)
            post_strongest(defence, posts[best]);
        posts[best] = posts[count - 1];
        ranks[best] = ranks[count - 1];
    }
}

/* Half the army, shared among the objectives. */
static int usual_garrison(const struct setup *setup)
{
    const int shares = 2 * setup->objective_count;
    return lesser(STACKING_LIMIT, (count_units(setup->land[BELGIAN]) + shares - 1) / shares);
}

bool b40_plan_defence(const struct position *position, const struct style *style, struct order *order)
{
    const unit_set army = b40_in_play(position, setup_of(position)->land[BELGIAN]);
    struct defence defence = {.position = position, .left = army};
    EACH_UNIT (unit, army)
        defence.places[unit] = NONE;
    man_objectives(&defence, style, style->garrison ? style->garrison : usual_garrison(setup_of(position)));
    man_posts(&defence, style);
    EACH_UNIT (unit, army) {
        const int hex = defence.places[unit];
        if (hex != NONE && hex != now(position, unit)->hex &&
            count_units(b40_stack(position, BELGIAN, hex)) < STACKING_LIMIT)
            return b40_send(ORDER_DEPLOY, unit, hex, order);
    }
    return false;
}

bool b40_plan_shift(const struct position *position, struct random *random, struct order *order)
{
    enum { TRIES = 200, DEPTH = 3 };
    const struct setup *setup = setup_of(position);
    int unit = NONE;
    int seen = 0;
    EACH_UNIT (each, b40_in_play(position, setup->land[BELGIAN])) {
        if (!place_at(position, now(position, each)->hex)->objective && random_below(random, ++seen) == 0)
            unit = each;
    }
    for (int tries = 0; unit != NONE && tries < TRIES; tries++) {
        const int objective = setup->objectives[random_below(random, setup->objective_count)];
        int hex = objective;
        for (int steps = 1 + random_below(random, DEPTH); steps && hex != NONE; steps--)
            hex = hex_neighbour(grid_of(position), hex, random_below(random, HEX_SIDES));
        if (is_open_to_belgium(position, hex) && !b40_stack(position, BELGIAN, hex) &&
            way_through(position, hex) <= way_through(position, objective) + 1)
            return b40_send(ORDER_DEPLOY, unit, hex, order);
    }
    return false;
}

/* Belgium needs only one thrust to fail, and one with no bomber mostly does. */
bool b40_plan_hunt(const struct position *position, struct order *order)
{
    const struct state *state = state_of(position);
    EACH_UNIT (fighter, only(position, FIGHTER, b40_in_play(position, setup_of(position)->planes[BELGIAN]))) {
        int best = NONE;
        int least = INT16_MAX;
        for (int i = 0; i < state->battle_count; i++) {
            const unit_set planes = b40_overhead(position, GERMAN, state->battles[i].hex);
            const int bombers = count_units(only(position, BOMBER, planes));
            const int toughness = bombers * MAX_UNITS + count_units(planes);
            if (bombers && toughness < least && b40_may_fly(position, fighter, state->battles[i].hex)) {
                best = state->battles[i].hex;
                least = toughness;
            }
        }
        if (b40_send(ORDER_FLY, fighter, best, order))
            return true;
    }
    return false;
}
