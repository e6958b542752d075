/* The order of play (1.2), and victory (1.3). */
#include "rules.h"

void b40_start(struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int unit = 0; unit < setup->unit_count; unit++)
        b40_put(position, unit, setup->units[unit].start);
}

struct outcome b40_outcome(const struct position *position)
{
    if (state_of(position)->phase != PHASE_OVER)
        return (struct outcome){.winner = NONE};
    return (struct outcome){.over = true, .winner = b40_holds_objectives(position) ? GERMAN : BELGIAN};
}

static void end_game(struct position *position, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    edit(position)->phase = PHASE_OVER;
    int32_t held[MAX_OBJECTIVES] = {0};
    int count = 0;
    for (int i = 0; i < setup->objective_count; i++) {
        if (!b40_is_taken(position, setup->objectives[i]))
            held[count++] = setup->objectives[i];
    }
    SCOPED_ARENA(scratch);
    emit(effects, TELL_END, EVERYONE, FACTS(b40_outcome(position).winner));
    emit_text(effects, b40_hex_names(position, &scratch, held, count, "and"));
}

static void end_land_movement(struct position *position)
{
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++)
        edit(position)->units[unit].may_move = false;
}

void b40_close_phase(const struct action *action)
{
    struct position *position = action->position;
    struct state *state = edit(position);
    if (state->phase == PHASE_INVASION || state->phase == PHASE_PURSUIT)
        end_land_movement(position);
    if (state->phase != PHASE_PURSUIT) {
        state->phase++;
        return;
    }
    b40_end_pursuit(position);
    if (state->battle_count)
        state->phase = PHASE_AIR_COMBAT;
    else
        end_game(position, action->effects);
}

static void step_next_battle(struct position *position, struct effects *effects)
{
    if (state_of(position)->battle_count) {
        b40_open_battle(position, effects);
        return;
    }
    edit(position)->phase = PHASE_PURSUIT;
    if (b40_holds_objectives(position) || !b40_anyone_may_pursue(position))
        b40_close_phase(&(struct action){position, GERMAN, .effects = effects});
}

void b40_step(struct position *position, struct effects *effects)
{
    switch (state_of(position)->phase) {
    case PHASE_OPENING:
        emit(effects, TELL_TURN, EVERYONE, FACTS(1));
        emit_text(effects, setup_of(position)->date);
        edit(position)->phase = PHASE_SETUP;
        break;
    case PHASE_AIR_COMBAT:
        b40_step_air_combat(position, effects);
        break;
    case PHASE_NEXT_BATTLE:
        step_next_battle(position, effects);
        break;
    default:
        b40_step_battle(position, effects);
        break;
    }
}
