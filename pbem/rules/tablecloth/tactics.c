/* The strong bot's manners: each brigade weighs every stance that it can reach, by the fire and the charges
 * that it would give and take there. */
#include "bots.h"

#include <limits.h>

enum role { FOOT, HORSE, GUNS, ROLE_COUNT };

/* What each thing is worth to a brigade, on the scale of prospects.c. */
struct temper {
    int approach; /* ten squares nearer to the enemy */
    int caution;  /* being out of reach of any charge */
    int appetite; /* a charge, beyond its odds */
};

struct taste {
    struct temper temper;
    int facing; /* the nearest enemy */
    int screen; /* woods, a village or a hill */
    int column;
    int height;
    int company; /* ten squares nearer to its side's guns */
};

/* These, the urgency and the weights were fitted to games against the quick bot. */
static const struct taste TASTES[ROLE_COUNT] = {
    [FOOT] = {{15, 10, -30}, 40, -5, -40, -35, 30},
    [HORSE] = {{-60, 90, -65}, 65, -15, 10, -40, -35},
    [GUNS] = {{70, 30, 0}, 20, -20, -60, 0, 0},
};

/* Added to those. The wary manner hangs back and leaves it to the guns, and the bold one presses on. */
static const struct temper LEANINGS[MANNER_COUNT + 1] = {[WARY] = {-40, 15, -20}, [BOLD] = {30, -45, 50}};

/* Added for each stand that the side is behind, and taken off for each that it leads by. */
static const struct temper URGENCY = {13, -3, 5};

enum {
    PERCENT = 100,
    WEIGHT_OF_FIRE = 440, /* in hundredths, as are the next four */
    WEIGHT_OF_FIRE_TAKEN = 580,
    WEIGHT_OF_CHARGE = 270,
    WEIGHT_OF_DANGER = 125,
    DANGER_WHEN_CHARGING = 75,
    WHIM = 4,
    MOST_LEAD = 6,
    TEN_SQUARES = 10,
};

static struct taste taste_of(const struct position *position, int unit, int manner)
{
    const enum arm arm = printed(position, unit)->arm;
    const int seat = seat_of(position, unit);
    const int lead = tc_lead(position, seat) / (PERCENT * setup_of(position)->stands[seat]);
    const int behind = clamped(-lead, -MOST_LEAD, MOST_LEAD);
    struct taste taste = TASTES[arm == ARTILLERY ? GUNS : arm == CAVALRY ? HORSE : FOOT];
    taste.temper.approach += LEANINGS[manner].approach + behind * URGENCY.approach;
    taste.temper.caution += LEANINGS[manner].caution + behind * URGENCY.caution;
    taste.temper.appetite += LEANINGS[manner].appetite + behind * URGENCY.appetite;
    return taste;
}

struct weighing {
    struct taste taste;
    struct outlook outlook;
    struct point mark; /* the nearest enemy */
    struct point guns; /* its own side's nearest, or else where it stands */
    struct random *random;
    struct stance best;
    int best_worth;
};

static bool is_last_half_bound(const struct position *position)
{
    return state_of(position)->bound == setup_of(position)->bounds &&
           state_of(position)->active != setup_of(position)->first_seat;
}

static int cost_of_threats(const struct weighing *weighing, const struct prospects *prospects, bool charging)
{
    if (!prospects->threatened || is_last_half_bound(weighing->outlook.position))
        return 0;
    const int cost = weighing->taste.temper.caution + WEIGHT_OF_DANGER * prospects->danger / PERCENT;
    return charging ? cost * DANGER_WHEN_CHARGING / PERCENT : cost;
}

static int steps_gained(const struct weighing *weighing, const struct stance *stance, struct point goal)
{
    return square_steps(guide_of(weighing->outlook.position, weighing->outlook.unit), goal) -
           square_steps(stance->guide, goal);
}

/* Fire is exchanged in both halves of the bound, though the enemy may move first in his. */
static int worth_of(const struct weighing *weighing, const struct stance *stance)
{
    const struct taste *taste = &weighing->taste;
    const struct ground *ground = ground_at(weighing->outlook.position, stance->guide);
    const struct prospects prospects = tc_prospects(&weighing->outlook, stance);
    const int charge =
        prospects.charge == NO_CHARGE ? 0 : greater(prospects.charge + taste->temper.appetite, 0);
    const int fight = WEIGHT_OF_FIRE * prospects.fire - WEIGHT_OF_FIRE_TAKEN * prospects.fire_taken +
                      WEIGHT_OF_CHARGE * charge;
    const int march =
        (prospects.fire ? 0 : taste->temper.approach * steps_gained(weighing, stance, weighing->mark)) +
        taste->company * steps_gained(weighing, stance, weighing->guns);
    const bool faces = square_in_arc(stance->guide, (enum facing)stance->facing, weighing->mark);
    return fight / PERCENT + march / TEN_SQUARES - cost_of_threats(weighing, &prospects, charge > 0) +
           (faces ? taste->facing : 0) + (ground->screens ? taste->screen : 0) +
           (ground->high ? taste->height : 0) + (stance->formation == COLUMN ? taste->column : 0);
}

static void weigh_ends(struct weighing *weighing, enum facing facing, int32_t formation)
{
    const struct position *position = weighing->outlook.position;
    const int unit = weighing->outlook.unit;
    struct stance stance = {guide_of(position, unit), (int32_t)facing, formation};
    struct march march;
    tc_survey(position, unit, &stance, movement_left(position, unit), &march);
    for (int i = 0; i < march.ways.count; i++) {
        stance.guide = square_at(march.ways.size, march.ways.reached[i]);
        if (!tc_may_end(&march, stance.guide))
            continue;
        const int worth = worth_of(weighing, &stance) + random_below(weighing->random, WHIM);
        if (worth > weighing->best_worth) {
            weighing->best = stance;
            weighing->best_worth = worth;
        }
    }
}

static struct point nearest_guns(const struct position *position, int unit)
{
    unit_set batteries = 0;
    EACH_UNIT (other, tc_on_table(position, brigades_of(position, seat_of(position, unit))))
        batteries |= printed(position, other)->arm == ARTILLERY ? UNIT_BIT(other) : 0;
    const int nearest = tc_nearest(position, batteries, guide_of(position, unit));
    return guide_of(position, nearest == NONE ? unit : nearest);
}

struct stance tc_best_stance(const struct position *position, int unit, int enemy, int manner,
                             struct random *random)
{
    const struct stance *present = &now(position, unit)->stance;
    struct weighing weighing = {.taste = taste_of(position, unit, manner),
                                .mark = guide_of(position, enemy),
                                .guns = nearest_guns(position, unit),
                                .random = random,
                                .best = *present};
    tc_look_round(position, unit, &weighing.outlook);
    tc_reckon_dangers(&weighing.outlook);
    weighing.best_worth = worth_of(&weighing, present) + WHIM;
    const enum facing toward = square_facing_toward(present->guide, weighing.mark, facing_of(position, unit));
    for (enum facing facing = NORTH; facing <= WEST; facing++) {
        if (weighing.outlook.count || facing == toward || facing == facing_of(position, unit))
            weigh_ends(&weighing, facing, LINE);
        if (weighing.outlook.count)
            weigh_ends(&weighing, facing, COLUMN);
    }
    return weighing.best;
}

int tc_appetite(const struct position *position, int unit, int manner)
{
    return manner ? taste_of(position, unit, manner).temper.appetite : 0;
}
