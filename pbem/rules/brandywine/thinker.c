/* What the strong bot knows of this game. */
#include "bot.h"

#include <stdlib.h>

/* Points are counted in hundredths. A lead of SAFE_LEAD is half as good as the best. */
enum { WHOLE = 100, SPENT_SHARE = 25, SAFE_LEAD = 6 * WHOLE };

/* The playouts for a file are about this, divided by the blocks and the turns of the scenario. */
enum { WORK = 140000, FEWEST_PLAYOUTS = 40, MOST_PLAYOUTS = 1200, HORIZON = 2 };

static int turns_to_come(const struct position *position)
{
    const struct state *state = state_of(position);
    return state->phase == PHASE_OVER ? 0 : tables_of(position)->turns - state->turn + 1;
}

/* A swap gains nothing against bots. Where playouts are plenty, there is time to try variations. */
static struct effort effort(const struct position *position, int seat)
{
    enum { PLAYOUTS_TO_A_GENERATION = 500 };
    (void)seat;
    if (state_of(position)->phase == PHASE_DEPLOYMENT)
        return (struct effort){0};
    const int playouts =
        clamped(WORK / (unit_count(position) * tables_of(position)->turns), FEWEST_PLAYOUTS, MOST_PLAYOUTS);
    return (struct effort){.playouts = playouts,
                           .generations = 1 + playouts / PLAYOUTS_TO_A_GENERATION,
                           .horizon = HORIZON,
                           .manner = MANNER_PRESS};
}

static int ticks(const struct position *position)
{
    return state_of(position)->turn;
}

/* 7.3: the chance, out of WHOLE, that a road is free at the end. Each guard halves it, and so does time for
 * the Americans to come back. */
static int chance_of_road(const struct position *position, const struct outline *road)
{
    enum { MOST_HALVINGS = 7 };
    const int halvings = bw_road_guards(position, road).count * 2 + (turns_to_come(position) > 1);
    return WHOLE >> lesser(halvings, MOST_HALVINGS);
}

static int british_lead(const struct position *position)
{
    const struct tables *tables = tables_of(position);
    int lead = WHOLE * (bw_score(position, BRITISH) - bw_score(position, AMERICAN));
    if (!turns_to_come(position))
        return lead;
    int road_chance = 0;
    EACH (road, setup_of(position)->map.major_roads)
        road_chance = greater(road_chance, chance_of_road(position, road));
    lead += (road_chance - WHOLE * bw_british_hold_a_road(position)) * tables->points.road;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (is_on_map(position, unit) && block_of(position, unit)->spent)
            lead += (seat_of(position, unit) == BRITISH ? -SPENT_SHARE : SPENT_SHARE) * tables->points.block;
    }
    return lead;
}

static int appraise(const struct position *position, int seat)
{
    const int lead = seat == BRITISH ? british_lead(position) : -british_lead(position);
    return appraisal_of_lead(lead, SAFE_LEAD);
}

const struct thinker bw_thinker = {
    .effort = effort,
    .ticks = ticks,
    .appraise = appraise,
    .manners = MANNER_COUNT,
    .play = bw_play,
    .free_verbs = VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_BOMBARD) | VERB_BIT(ORDER_SUPPORT),
};
