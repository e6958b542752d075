/* One unit's move: 3.1 and 3.2. The guide counts the squares, and the brigade keeps its ranks about it. */
#include "rules.h"

/* Where a square of the brigade comes to when its guide goes to `guide`. */
static struct point carried(const struct march *march, struct point square, struct point guide)
{
    return (struct point){square.x + guide.x - march->stance.guide.x,
                          square.y + guide.y - march->stance.guide.y};
}

static bool keeps_clear(const struct march *march, const struct footprint *footprint, struct point guide)
{
    const int seat = seat_of(march->position, march->unit);
    for (int i = 0; i < footprint->count; i++) {
        if (touches_enemy(&march->crowd, seat, carried(march, footprint->squares[i], guide)))
            return false;
    }
    return true;
}

/* A brigade turns or forms at any point of its way, so either shape may take it past the enemy. */
static int cost_to_enter(const void *context, struct point square)
{
    const struct march *march = context;
    if (!keeps_clear(march, &march->after, square) && !keeps_clear(march, &march->before, square))
        return SQUARE_BARRED;
    return ground_at(march->position, square)->cost;
}

void tc_survey(const struct position *position, int unit, const struct stance *stance, int most,
               struct march *march)
{
    const struct setup *setup = setup_of(position);
    const struct stance *present = &now(position, unit)->stance;
    const int stands = count_stands(position, unit, ON_TABLE);
    march->position = position;
    march->unit = unit;
    march->stance = is_officer(position, unit)
                        ? *present
                        : (struct stance){present->guide, stance->facing, stance->formation};
    march->drill = (march->stance.facing != present->facing ? setup->turn_cost : 0) +
                   (march->stance.formation != present->formation ? setup->formation_cost : 0);
    march->before = tc_footprint(position, unit, present, stands);
    march->after = tc_footprint(position, unit, &march->stance, stands);
    tc_count_crowd(position, unit, &march->crowd);
    const struct square_search search = {table_size(position), present->guide, most - march->drill,
                                         cost_to_enter, march};
    square_explore(&search, &march->ways);
}

static int cost_of(const struct march *march, struct point guide)
{
    return square_cost_to(&march->ways, guide) + march->drill;
}

static struct obstacle obstacle_at(const struct march *march, struct point guide)
{
    struct footprint footprint = march->after;
    for (int i = 0; i < footprint.count; i++)
        footprint.squares[i] = carried(march, footprint.squares[i], guide);
    return tc_obstacle(march->position, &march->crowd, march->unit, &footprint);
}

static bool can_afford(const struct march *march, struct point guide)
{
    return cost_of(march, guide) <= movement_left(march->position, march->unit);
}

bool tc_may_end(const struct march *march, struct point guide)
{
    return can_afford(march, guide) && obstacle_at(march, guide).kind == UNHINDERED;
}

bool tc_may_end_after(const struct march *march, struct point guide, unit_set leaving)
{
    if (!can_afford(march, guide))
        return false;
    const struct obstacle obstacle = obstacle_at(march, guide);
    return obstacle.kind == UNHINDERED ||
           (obstacle.kind == BY_A_FRIEND && tc_brigades_by(march->position, leaving, obstacle.square, 0));
}

bool tc_nearest_end(const struct march *march, struct point square, struct point *guide)
{
    bool found = false;
    int least = 0;
    for (int i = 0; i < march->ways.count; i++) {
        const struct point end = square_at(march->ways.size, march->ways.reached[i]);
        /* As the crow flies, which keeps a brigade near the straight line to a far square. */
        const int gap = (end.x - square.x) * (end.x - square.x) + (end.y - square.y) * (end.y - square.y);
        if ((!found || gap < least) && tc_may_end(march, end)) {
            found = true;
            least = gap;
            *guide = end;
        }
    }
    return found;
}

bool tc_furthest_end(const struct march *march, enum facing way, struct point *guide)
{
    bool found = false;
    for (struct point end = march->stance.guide; can_afford(march, end); end = square_step(end, way, 1)) {
        if (tc_may_end(march, end)) {
            found = true;
            *guide = end;
        }
    }
    return found;
}

static void note_cost(const struct march *march, struct point guide, struct refusal *why)
{
    const struct position *position = march->position;
    const int way = square_cost_to(&march->ways, guide);
    const int steps = square_steps(march->stance.guide, guide);
    struct words parts = {0};
    if (steps > 0)
        words_add(why->arena, &parts,
                  arena_format(why->arena, "%d square%s from %s", steps, plural(steps),
                               square_name(march->stance.guide).text));
    if (way > steps)
        words_add(why->arena, &parts,
                  arena_format(why->arena, "%d more for bad ground or going round", way - steps));
    if (march->drill > 0)
        words_add(why->arena, &parts, arena_format(why->arena, "%d to turn or form", march->drill));
    refusal_note(why, "it needs %d and has %d%s: %s", cost_of(march, guide),
                 movement_left(position, march->unit), now(position, march->unit)->duty.spent ? " left" : "",
                 words_join(why->arena, &parts, "and"));
}

static void refuse_distance(const struct march *march, struct point guide, struct refusal *why)
{
    struct march whole;
    tc_survey(march->position, march->unit, &march->stance, SQUARE_BARRED - 1, &whole);
    const char *name = name_of(march->position, march->unit);
    if (square_cost_to(&whole.ways, guide) == SQUARE_BARRED) {
        refuse(why, "3.1", "%s has no way to %s that keeps clear of the enemy", name,
               square_name(guide).text);
        return;
    }
    if (square_same(guide, march->stance.guide))
        refuse(why, "3.2", "%s has too little movement to turn or form", name);
    else
        refuse_out_of_reach(why, "3.2", name, square_name(guide).text);
    note_cost(&whole, guide, why);
}

bool tc_refuse_end(const struct march *march, struct point guide, struct refusal *why)
{
    if (!why)
        return false;
    const struct obstacle obstacle = obstacle_at(march, guide);
    /* Distance is the better reason, where the square is out of reach whatever stands there. */
    const bool too_far =
        !can_afford(march, guide) && obstacle.kind != BY_THE_ENEMY && square_exists(march->ways.size, guide);
    if (too_far || obstacle.kind == UNHINDERED)
        refuse_distance(march, guide, why);
    else
        tc_refuse_obstacle(march->position, march->unit, obstacle, why);
    struct point nearest;
    if (tc_nearest_end(march, guide, &nearest))
        refusal_help(why, "the nearest that %s can get is %s", name_of(march->position, march->unit),
                     square_name(nearest).text);
    return false;
}

void tc_march(struct position *position, const struct march *march, struct point guide,
              struct effects *effects)
{
    const int unit = march->unit;
    const int from = index_of(position, march->stance.guide);
    const int to = index_of(position, guide);
    const unit_set officers = tc_officers_with(position, unit);
    change(position, unit)->duty.spent += cost_of(march, guide);
    change(position, unit)->duty.ordered = true;
    tc_draw_up(position, unit, &(struct stance){guide, march->stance.facing, march->stance.formation});
    if (effects && is_officer(position, unit))
        emit(effects, TELL_RIDE, EVERYONE, FACTS(unit, from, to, tc_brigade_with(position, unit), false));
    else if (effects)
        tc_tell_drawn_up(position, unit, TELL_MOVE,
                         FACTS(unit, from, to, from == to, movement_left(position, unit)), effects);
    tc_follow(position, officers, unit, effects);
    tc_ride_clear(position, effects);
}

bool tc_advance_fully(struct position *position, int unit)
{
    const struct stance stance = now(position, unit)->stance;
    struct march march;
    struct point end;
    tc_survey(position, unit, &stance, movement_left(position, unit), &march);
    if (!tc_furthest_end(&march, facing_of(position, unit), &end) || square_same(end, stance.guide))
        return false;
    tc_march(position, &march, end, NULL);
    return true;
}
