/* What the strong bot knows of this game. Much at the open table is left to honour, and a search would find
 * every such gap. So it makes up only moves, and searches only where the scenario limits them. */
#include "rules.h"

/* A playout's cost grows with the pieces and the places, so a large game gets fewer, and a huge one none. */
static struct effort effort(const struct position *position, int seat)
{
    enum { MOST_PLAYOUTS = 256, FEWEST_PLAYOUTS = 64, USUAL_SIZE = 4000, LEAST_PLACES = 100 };
    (void)seat;
    const struct setup *setup = setup_of(position);
    if (!ends_by_itself(setup) || !has_map(setup) || !setup->rules.of[RULE_MOVEMENT] || !setup->pieces.count)
        return (struct effort){0};
    const int64_t size = (int64_t)setup->pieces.count * greater(setup->map.board->places.count, LEAST_PLACES);
    const int playouts = lesser(MOST_PLAYOUTS, (int)((int64_t)MOST_PLAYOUTS * USUAL_SIZE / size));
    return (struct effort){
        .playouts = playouts < FEWEST_PLAYOUTS ? 0 : playouts, .generations = 2, .horizon = 3};
}

static int ticks(const struct position *position)
{
    return state_of(position)->turn;
}

static int64_t standing_of(const struct position *position, int seat)
{
    enum { A_POINT = 60, A_STEP = 20 };
    int64_t standing = (int64_t)A_POINT * ot_score(position, seat);
    for (int piece = 0; piece < setup_of(position)->pieces.count; piece++) {
        if (is_friendly(position, piece, seat) && is_in_play(position, piece))
            standing += (int64_t)A_STEP * piece_now(position, piece)->strength;
    }
    return standing;
}

/* The lead over the nearest rival, which counts for less and less as it grows. */
static int appraise(const struct position *position, int seat)
{
    int64_t rival = INT64_MIN;
    for (int other = 0; other < position->scenario->seat_count; other++) {
        const int64_t standing = standing_of(position, other);
        rival = !are_allied(position, seat, other) && standing > rival ? standing : rival;
    }
    const int64_t lead = standing_of(position, seat) - (rival == INT64_MIN ? 0 : rival);
    return appraisal_of_lead(lead, BEST_APPRAISAL);
}

const struct thinker ot_thinker = {
    .effort = effort, .ticks = ticks, .appraise = appraise, .free_verbs = VERB_BIT(ORDER_MOVE)};
