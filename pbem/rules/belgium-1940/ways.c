/* Finds the way for a German move (2.1, 2.3), and says why there is none. */
#include "rules.h"

static int entry_cost(const void *position, int from, int to)
{
    (void)from;
    const struct setup *setup = setup_of(position);
    return is_passable(setup, to) ? terrain_at(setup, to)->cost : HEX_UNREACHED;
}

static int cost_if_nobody_were_neutral(const void *position, int from, int to)
{
    (void)from;
    const int cost = terrain_at(setup_of(position), to)->cost;
    return cost ? cost : HEX_UNREACHED;
}

static bool has_belgians(const void *position, int hex)
{
    return b40_stack(position, BELGIAN, hex) != 0;
}

struct hex_ways b40_explore(const struct position *position, struct arena *arena, int start, int points)
{
    return hex_explore(arena, grid_of(position),
                       &(struct hex_search){start, points, entry_cost, has_belgians, position});
}

/* Goes from one named hex to the next. The search's limit is for the whole way, and MAX_MOVEMENT at most. */
static bool follow(const struct march *march, struct hex_search search, struct way *way)
{
    SCOPED_ARENA(scratch);
    way->cost = way->count = 0;
    for (int leg = 0; leg <= march->via_count; leg++) {
        const int end = leg < march->via_count ? march->via[leg] : march->hex;
        if (end == search.start)
            continue;
        if (search.stops && search.stops(search.context, search.start))
            return false;
        const struct hex_ways ways = hex_explore_to(&scratch, grid_of(search.context), &search, end);
        const struct hex_step *step = hex_reached(&ways, end);
        if (!step)
            return false;
        way->count += hex_way_to(&ways, end, way->hexes + way->count);
        way->cost += step->cost;
        search.limit -= step->cost;
        search.start = end;
    }
    return true;
}

bool b40_find_way(const struct position *position, const struct march *march, int start, int points,
                  struct way *way)
{
    return follow(march, (struct hex_search){start, points, entry_cost, has_belgians, position}, way);
}

const char *b40_targets(const struct position *position, struct arena *arena, int unit)
{
    const struct unit_state *mover = now(position, unit);
    const bool pursuit = state_of(position)->phase == PHASE_PURSUIT;
    const struct hex_ways ways =
        b40_explore(position, arena, mover->hex, mover->points - (pursuit ? TANK_BATTLE_COST : 0));
    struct words targets = {0};
    EACH (step, ways.reached) {
        if (has_belgians(position, step->hex) &&
            (!pursuit || b40_may_pursue_into(position, mover->hex, step->hex)))
            words_add(arena, &targets,
                      arena_format(arena, "%s for %d", b40_hex_name(position, arena, step->hex),
                                   step->cost + pursuit));
    }
    return words_join(arena, &targets, NULL);
}

static void suggest_other_hexes(const struct position *position, const struct march *march, int unit,
                                struct refusal *why)
{
    const struct hex_ways ways =
        b40_explore(position, why->arena, now(position, unit)->hex, now(position, unit)->points);
    int nearest = now(position, unit)->hex;
    EACH (step, ways.reached) {
        if (!has_belgians(position, step->hex) &&
            count_units(b40_stack(position, GERMAN, step->hex)) < STACKING_LIMIT &&
            distance(position, step->hex, march->hex) < distance(position, nearest, march->hex))
            nearest = step->hex;
    }
    const char *targets = b40_targets(position, why->arena, unit);
    refusal_help(why, "it can %s %s%s%s", nearest == now(position, unit)->hex ? "stay at" : "get as near as",
                 b40_hex_name(position, why->arena, nearest), *targets ? ", or attack " : "", targets);
}

/* Returns the rule that is in the way. */
static const char *explain(const struct position *position, const struct march *march, int unit, int reserve,
                           struct refusal *why)
{
    const struct unit_state *mover = now(position, unit);
    struct hex_search search = {mover->hex, mover->points - reserve, entry_cost, NULL, position};
    struct way way = {0};
    if (follow(march, search, &way)) {
        int stop = 0;
        while (stop + 1 < way.count && !has_belgians(position, way.hexes[stop]))
            stop++;
        refusal_note(why, "it must stop at %s, which has Belgian units%s",
                     b40_hex_name(position, why->arena, way.hexes[stop]),
                     march->via_count ? "" : ", and no way round is short enough");
        return "2.3";
    }
    search.cost = cost_if_nobody_were_neutral;
    search.stops = has_belgians;
    if (follow(march, search, &way)) {
        refusal_note(why, "the only ways that are short enough cross a neutral country");
        return "1.4";
    }
    if (!b40_find_way(position, march, mover->hex, MAX_MOVEMENT, &way)) {
        refusal_note(why, "it has %d point%s, and no open way is nearly so short", mover->points,
                     plural(mover->points));
        return "2.1";
    }
    refusal_note(why, "the cheapest way%s%s costs %d%s; it has %d", way.count > 1 ? " by " : "",
                 b40_hex_names(position, why->arena, way.hexes, way.count - 1, "and"), way.cost,
                 reserve ? ", and the battle 1 more" : "", mover->points);
    return reserve ? "5.2" : "2.1";
}

bool b40_refuse_way(const struct position *position, const struct march *march, int unit, int reserve,
                    struct refusal *why)
{
    if (!why)
        return false;
    suggest_other_hexes(position, march, unit, why);
    refusal_point(why, march->hex_slot, march->hex);
    return refuse_out_of_reach(why, explain(position, march, unit, reserve, why),
                               printed(position, unit)->name, b40_hex_name(position, why->arena, march->hex));
}
