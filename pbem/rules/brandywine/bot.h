/* What the quick bot (bot.c) shares with the strong bot's manners (manners.c, tactics.c). Each `try` writes a
 * legal order, or returns false. */
#ifndef BRANDYWINE_BOT_H
#define BRANDYWINE_BOT_H

#include "rules.h"

struct bot {
    const struct position *position;
    int seat;
    struct random *random;
    struct order *order;
};

/* A brigade's blocks that still have their move, and the enemy nearest to them. */
struct situation {
    int32_t name;
    struct id_list ready;
    int leader;
    int enemy;
    int range;
};

static inline bool is_legal(const struct bot *bot)
{
    return order_is_legal(&(struct trial){bot->position, bot->seat, bot->order, NULL});
}

static inline int foot_move(const struct bot *bot)
{
    return THIRDS * tables_of(bot->position)->foot_third;
}

/* ---- bot.c ---- */

/* Whether its command or its army is ineffective. */
bool bw_is_beaten(const struct position *position, int unit);
/* False if the brigade has nobody to order, or no enemy is left. */
bool bw_survey(const struct bot *bot, int brigade, struct situation *situation);
/* `formation` and `facing` may be NONE. */
bool bw_try_going(const struct bot *bot, enum verb_id verb, int32_t name, struct point goal, int formation,
                  int facing);
bool bw_try_entering(const struct bot *bot);
bool bw_try_standing_still(const struct bot *bot, const struct situation *situation);
bool bw_try_pulling_out(const struct bot *bot, const struct situation *situation);
bool bw_try_watching_road(const struct bot *bot, const struct situation *situation);
bool bw_try_general(const struct bot *bot, int command);

/* ---- tactics.c ---- */

/* One block attacks, if that is worth more than `least`, in hundredths of a block. */
bool bw_try_good_attack(const struct bot *bot, int least);
/* One block leaves a contact in which it would have the worst of it. */
bool bw_try_breaking_off(const struct bot *bot);

/* ---- manners.c ---- */

enum manner {
    MANNER_PRESS = 1, /* closes with the nearest enemy */
    MANNER_WAIT,      /* keeps just out of his reach */
    MANNER_OUTFLANK,  /* works round his side, and attacks at slightly worse odds */
    MANNER_ROAD,      /* presses, but goes for the major road that is least guarded */
    MANNER_COUNT = MANNER_ROAD,
};

void bw_play(const struct position *position, const struct decision *decision, int manner,
             struct random *random, struct order *order);

#endif
