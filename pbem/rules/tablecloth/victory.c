/* Losses, objectives and the result: 7.1 and 7.2. */
#include "rules.h"

enum { PERCENT = 100 };

int tc_stands_lost(const struct position *position, int seat)
{
    int lost = 0;
    EACH_UNIT (unit, brigades_of(position, seat))
        lost += count_stands(position, unit, LOST);
    return lost;
}

bool tc_is_broken(const struct position *position, int seat)
{
    const struct setup *setup = setup_of(position);
    return tc_stands_lost(position, seat) * PERCENT >= setup->stands[seat] * setup->breaking_percent;
}

int tc_holder(const struct position *position, int objective)
{
    const int taker = state_of(position)->takers[objective];
    return taker ? taker - 1 : setup_of(position)->objectives[objective].holder;
}

int tc_objective_points(const struct position *position, int seat)
{
    int points = 0;
    for (int i = 0; i < setup_of(position)->objective_count; i++)
        points += tc_holder(position, i) == seat ? setup_of(position)->objectives[i].points : 0;
    return points;
}

static bool stands_by(const struct position *position, int seat, struct point square)
{
    return tc_brigades_by(position, brigades_of(position, seat), square, OBJECTIVE_REACH) != 0;
}

void tc_claim_objectives(struct position *position, struct effects *effects)
{
    for (int i = 0; i < setup_of(position)->objective_count; i++) {
        const struct objective *objective = &setup_of(position)->objectives[i];
        const int seat = stands_by(position, FRENCH, objective->at) ? FRENCH : ALLIED;
        if (seat == tc_holder(position, i) || !stands_by(position, seat, objective->at) ||
            stands_by(position, enemy_of(seat), objective->at))
            continue;
        edit(position)->takers[i] = seat + 1;
        emit(effects, TELL_OBJECTIVE, EVERYONE,
             FACTS(seat, index_of(position, objective->at), objective->points));
        emit_text(effects, objective->name);
    }
}

int tc_lead(const struct position *position, int seat)
{
    const int ours = setup_of(position)->stands[seat];
    const int theirs = setup_of(position)->stands[enemy_of(seat)];
    const int losses =
        tc_stands_lost(position, enemy_of(seat)) * ours - tc_stands_lost(position, seat) * theirs;
    if (tc_is_broken(position, FRENCH) || tc_is_broken(position, ALLIED))
        return PERCENT * losses;
    return PERCENT * losses +
           (tc_objective_points(position, seat) - tc_objective_points(position, enemy_of(seat))) * ours *
               theirs;
}

struct outcome tc_outcome(const struct position *position)
{
    if (state_of(position)->phase != PHASE_OVER)
        return (struct outcome){.winner = NONE};
    const int lead = tc_lead(position, FRENCH);
    return (struct outcome){.over = true, .winner = lead > 0 ? FRENCH : lead < 0 ? ALLIED : NONE};
}
