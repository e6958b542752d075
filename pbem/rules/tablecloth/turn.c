/* The order of play: 2.1 and 2.2. */
#include "rules.h"

void tc_clear_duties(struct position *position)
{
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++)
        change(position, unit)->duty = (struct duty){.target = NONE, .charge_target = NONE};
    edit(position)->melee_square = NONE;
}

void tc_start(struct position *position)
{
    struct state *state = edit(position);
    state->bound = 1;
    state->active = setup_of(position)->first_seat;
    state->leads[FRENCH] = state->leads[ALLIED] = NONE;
    tc_clear_duties(position);
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        for (int i = 0; i < printed(position, unit)->stands; i++)
            state->units[unit].stands[i].fate = ON_TABLE;
        state->units[unit].journey = NO_JOURNEY;
        tc_draw_up(position, unit, &printed(position, unit)->start);
    }
}

void tc_step_new_bound(struct position *position, struct effects *effects)
{
    emit(effects, TELL_BOUND, EVERYONE, FACTS(state_of(position)->bound));
    edit(position)->phase = PHASE_NEW_HALF;
}

void tc_step_new_half(struct position *position, struct effects *effects)
{
    emit(effects, TELL_HALF, EVERYONE, FACTS(state_of(position)->active));
    edit(position)->phase = PHASE_ORDERS;
}

static void end_game(struct position *position, bool broken, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    emit(effects, TELL_END, EVERYONE,
         FACTS(broken, tc_stands_lost(position, FRENCH), setup->stands[FRENCH],
               tc_stands_lost(position, ALLIED), setup->stands[ALLIED]));
    if (setup->objective_count)
        emit(effects, TELL_GROUND_HELD, EVERYONE,
             FACTS(tc_objective_points(position, FRENCH), tc_objective_points(position, ALLIED), broken));
    edit(position)->phase = PHASE_OVER;
}

void tc_step_end_half(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    tc_clear_duties(position);
    tc_claim_objectives(position, effects);
    if (tc_is_broken(position, FRENCH) || tc_is_broken(position, ALLIED)) {
        end_game(position, true, effects);
    } else if (state->active == setup_of(position)->first_seat) {
        state->active = enemy_of(state->active);
        state->phase = PHASE_NEW_HALF;
    } else {
        tc_begin_strategy(position);
    }
}

void tc_step_strategy(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    if (!tc_make_journeys(position, effects))
        return;
    if (state->bound == setup_of(position)->bounds) {
        end_game(position, false, effects);
        return;
    }
    state->bound++;
    state->active = setup_of(position)->first_seat;
    state->phase = PHASE_NEW_BOUND;
}
