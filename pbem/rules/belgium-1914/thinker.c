/* What the strong bot knows of this game. A whole game is quick to play, so every playout goes to its end. */
#include "rules.h"

/* Germany often writes several files for one mail, and the Entente seldom. */
static struct effort effort(const struct position *position, int seat)
{
    (void)position;
    return seat == GERMAN ? (struct effort){.playouts = 1200, .generations = 3}
                          : (struct effort){.playouts = 3600, .generations = 4};
}

/* Germany's margin: the turns that it has to spare, less what it has yet to do (6.1). */
static int appraise(const struct position *position, int seat)
{
    enum { A_TURN = 120, A_FORT_STEP = 60, A_POINT_FROM_THE_LINE = 40, A_STEP = 4, FAR = 10 };
    const struct setup *setup = setup_of(position);
    int margin = A_TURN * (setup->draw_by - state_of(position)->turn);
    for (int fort = 0; fort < setup->fort_count; fort++)
        margin -= setup->forts[fort].must_fall ? A_FORT_STEP * state_of(position)->forts[fort].steps : 0;
    int nearest = FAR;
    EACH_UNIT (unit, b14_on_map(position, setup->of_seat[GERMAN] & setup->of_arm[INFANTRY]))
        nearest = lesser(nearest, setup->distance_to_line[box_of(position, unit)]);
    margin -= A_POINT_FROM_THE_LINE * nearest;
    margin += A_STEP * (b14_total_steps(position, setup->of_seat[GERMAN]) -
                        b14_total_steps(position, setup->of_seat[ENTENTE]));
    return clamped(seat == GERMAN ? margin : -margin, -BEST_APPRAISAL, BEST_APPRAISAL);
}

const struct thinker b14_thinker = {
    .effort = effort,
    .appraise = appraise,
    .manners = MANNER_COUNT,
    .play = b14_play,
    .free_verbs = VERB_BIT(ORDER_MOVE) | VERB_BIT(ORDER_ATTACK) | VERB_BIT(ORDER_PLAY) |
                  VERB_BIT(ORDER_FIRE) | VERB_BIT(ORDER_REST) | VERB_BIT(ORDER_RETREAT) |
                  VERB_BIT(ORDER_STAY) | VERB_BIT(ORDER_ACTIVATE) | VERB_BIT(ORDER_END_TURN),
};
