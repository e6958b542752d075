/* What the strong bot knows of this game. */
#include "bots.h"

enum manner {
    MANNER_CAREFUL = 1,
    MANNER_METHODICAL,
    MANNER_RUSH,
    MANNER_HOLD,
    MANNER_OBJECTIVES,
    MANNER_END
};

/* The weights of the first three were fitted by games between bots. */
static const struct style styles[MANNER_END] = {
    [MANNER_CAREFUL] = {.attack = 210,
                        .daring = 130,
                        .kill = 1450,
                        .caution = 42,
                        .crowd = 29,
                        .survival = 3900,
                        .dread = 100,
                        .nearer = 190,
                        .nearer_ahead = 240,
                        .urgency = 680,
                        .lure = 100,
                        .capture = 440,
                        .assault = 90,
                        .ground = 210,
                        .alongside = -100,
                        .command = 100,
                        .escort = 650,
                        .field_of_fire = 350,
                        .leading = 2700,
                        .whim = 100},
    [MANNER_METHODICAL] = {.attack = 230,
                           .daring = 270,
                           .kill = 1250,
                           .caution = 79,
                           .crowd = 17,
                           .survival = 1650,
                           .dread = 30,
                           .nearer = 340,
                           .nearer_ahead = 290,
                           .urgency = 340,
                           .lure = 70,
                           .objective = -230,
                           .capture = 130,
                           .ground = 330,
                           .alongside = -110,
                           .command = 80,
                           .escort = 590,
                           .field_of_fire = 100,
                           .leading = 1240,
                           .whim = 100},
    [MANNER_RUSH] = {.attack = 230,
                     .daring = 1050,
                     .kill = 1650,
                     .caution = 33,
                     .crowd = 13,
                     .survival = 890,
                     .dread = -110,
                     .nearer = 430,
                     .nearer_ahead = 230,
                     .urgency = 520,
                     .lure = -90,
                     .objective = 470,
                     .capture = 630,
                     .assault = 60,
                     .ground = 160,
                     .alongside = -50,
                     .command = 820,
                     .escort = 730,
                     .field_of_fire = 350,
                     .leading = 1720,
                     .whim = 100},
    [MANNER_HOLD] = {.attack = 200,
                     .kill = 1400,
                     .caution = 90,
                     .crowd = 30,
                     .survival = 3000,
                     .dread = 80,
                     .urgency = 200,
                     .objective = 300,
                     .capture = 400,
                     .assault = 50,
                     .ground = 350,
                     .command = 100,
                     .escort = 700,
                     .field_of_fire = 300,
                     .leading = 1500,
                     .whim = 100},
    [MANNER_OBJECTIVES] = {.attack = 210,
                           .daring = 300,
                           .kill = 1400,
                           .caution = 45,
                           .crowd = 20,
                           .survival = 2500,
                           .dread = 50,
                           .nearer = 400,
                           .nearer_ahead = 100,
                           .urgency = 600,
                           .lure = 150,
                           .objective = 400,
                           .capture = 700,
                           .assault = 250,
                           .ground = 200,
                           .command = 300,
                           .escort = 650,
                           .field_of_fire = 200,
                           .leading = 2000,
                           .whim = 100},
};

static void play(const struct position *position, const struct decision *decision, int manner,
                 struct random *random, struct order *order)
{
    gt_play(position, decision, &styles[manner], random, order);
}

static int ticks(const struct position *position)
{
    return state_of(position)->half_turn;
}

/* A playout costs about as much as it has units to move. In a short battle there is no time to be careful. */
static struct effort effort(const struct position *position, int seat)
{
    enum { UNITS_IN_ALL_PLAYOUTS = 24000, MOST_PLAYOUTS = 1200, SHORT_BATTLE = 4, HORIZON = 4 };
    (void)seat;
    const struct setup *setup = setup_of(position);
    return (struct effort){
        .playouts = lesser(UNITS_IN_ALL_PLAYOUTS / setup->unit_count, MOST_PLAYOUTS),
        .generations = 2,
        .horizon = HORIZON,
        .manner = setup->turns <= SHORT_BATTLE ? MANNER_RUSH : MANNER_CAREFUL,
    };
}

/* How near an army is to breaking (6.1), in percent. A brigade that one or two hits would finish is partly
 * lost. */
static int strain(const struct position *position, int seat)
{
    enum { LOST = 100, ONE_HIT_LEFT = 35, TWO_HITS_LEFT = 12 };
    const struct tally tally = gt_tally(position, seat);
    int sum = tally.units_lost * LOST;
    EACH_ID (unit, units_in(position, seat, NONE, BRIGADES)) {
        const int life = life_of(position, unit);
        sum += life <= 1 ? ONE_HIT_LEFT : life == 2 ? TWO_HITS_LEFT : 0;
    }
    return sum / greater(1, tally.breaks_at);
}

/* Points count for more as the last turn nears, since an objective then has less time to change hands. */
static int appraise(const struct position *position, int seat)
{
    enum { A_POINT = 15, A_POINT_MORE_AT_THE_END = 25, A_PERCENT_OF_STRAIN = 6 };
    const struct setup *setup = setup_of(position);
    const int a_point = A_POINT + A_POINT_MORE_AT_THE_END * turn_of(position) / setup->turns;
    const int margin = a_point * gt_lead(position, seat) / greater(1, setup->points_an_element) +
                       A_PERCENT_OF_STRAIN * (strain(position, enemy_of(seat)) - strain(position, seat));
    return clamped(margin, -BEST_APPRAISAL, BEST_APPRAISAL);
}

const struct thinker gt_thinker = {
    .effort = effort,
    .ticks = ticks,
    .appraise = appraise,
    .manners = MANNER_END - 1,
    .play = play,
    .free_verbs = VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_FACE) | VERB_BIT(ORDER_ATTACK) |
                  VERB_BIT(ORDER_FORM_SQUARE) | VERB_BIT(ORDER_RETREAT) | VERB_BIT(ORDER_ADVANCE) |
                  VERB_BIT(ORDER_STAY),
};
