/* The cup, changes of turn order, and the start and end of an activation. */
#include "rules.h"

void bw_enter_phase(struct position *position, enum phase phase)
{
    struct state *state = edit(position);
    state->phase = (int32_t)phase;
    state->owes[BRITISH] = state->owes[AMERICAN] = false;
    state->active = state->attempt = state->passed_over = NONE;
    state->round = 0;
    for (int unit = 0; unit < unit_count(position); unit++) {
        struct block *block = &state->blocks[unit];
        block->target = block->aim = NONE;
        block->engaged = block->blooded = false;
    }
}

void bw_begin_turn(struct position *position, int turn)
{
    struct state *state = edit(position);
    bw_enter_phase(position, PHASE_NEW_TURN);
    state->turn = turn;
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        const int from = command_of(position, command)->chit_from;
        state->in_cup[command] = from != NONE && turn >= from;
        state->tried[command] = false;
    }
    for (int arrival = 0; arrival < MAX_ARRIVALS; arrival++)
        state->entered[arrival] = 0;
    for (int unit = 0; unit < unit_count(position); unit++)
        state->blocks[unit].acted = state->blocks[unit].silent = false;
}

void bw_begin_activation(struct position *position, int command, struct effects *effects)
{
    struct state *state = edit(position);
    const int seat = command_of(position, command)->seat;
    bw_enter_phase(position, PHASE_ACTIVATION);
    state->active = command;
    state->in_cup[command] = false;
    state->owes[seat] = true;
    emit(effects, TELL_ACTIVATION, EVERYONE, FACTS(seat, command));
}

/* 3.4 */
void bw_step_new_turn(struct position *position, struct effects *effects)
{
    const int first = setup_of(position)->first_command;
    emit(effects, TELL_TURN, EVERYONE, FACTS(state_of(position)->turn));
    if (state_of(position)->turn == 1 && first != NONE)
        bw_begin_activation(position, first, effects);
    else
        bw_enter_phase(position, PHASE_DRAW);
}

static int list_cup(const struct position *position, int chits[MAX_COMMANDS])
{
    int count = 0;
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        if (state_of(position)->in_cup[command] && command != state_of(position)->passed_over)
            chits[count++] = command;
    }
    return count;
}

/* 3.2: the lowest commander who has not tried this turn, and is this general or has him in range. */
static int commander_for(const struct position *position, int command)
{
    const int general = command_of(position, command)->general;
    for (int above = command; above != NONE && is_on_map(position, general);
         above = command_of(position, above)->superior) {
        const struct command *superior = command_of(position, above);
        if (superior->commander && !state_of(position)->tried[above] &&
            is_on_map(position, superior->general) &&
            plane_within(centre_of(position, superior->general), centre_of(position, general),
                         tables_of(position)->range.command))
            return above;
    }
    return NONE;
}

bool bw_may_change_order(const struct position *position, int command, struct refusal *why)
{
    const struct state *state = state_of(position);
    const char *name = command_of(position, command)->name;
    int chits[MAX_COMMANDS];
    if (state->attempt != NONE)
        return refuse(why, "3.2", "a side makes one try for each chit that is drawn");
    if (command == state->active ? list_cup(position, chits) == 0 : !state->in_cup[command])
        return refuse(why, "3.2",
                      command == state->active ? "%s's chit is the last" : "%s has no chit in the cup", name);
    if (commander_for(position, command) != NONE)
        return true;
    refusal_note(why, "it takes a commander within %d yards who has not tried this turn",
                 tables_of(position)->range.command);
    return refuse(why, "3.2", "nobody can change the order for %s", name);
}

/* 3.1 */
void bw_step_draw(struct position *position, struct effects *effects)
{
    int chits[MAX_COMMANDS];
    const int count = list_cup(position, chits);
    if (count == 0) {
        bw_begin_combat_phase(position);
        emit(effects, TELL_COMBAT_PHASE, EVERYONE, NO_FACTS);
        return;
    }
    int drawn = chits[0];
    if (count > 1) {
        if (!may_roll(effects))
            return;
        drawn = chits[roll(effects, &(struct die){.purpose = ROLL_DRAW, .seat = NONE, .sides = count}) - 1];
        roll_result(effects, "%s", command_of(position, drawn)->name);
    }
    struct state *state = edit(position);
    bw_enter_phase(position, PHASE_TURN_ORDER);
    state->active = drawn;
    state->in_cup[drawn] = false;
    for (int command = 0; command < setup_of(position)->command_count; command++)
        state->owes[command_of(position, command)->seat] |= bw_may_change_order(position, command, NULL);
}

bool bw_change_order(const struct action *act)
{
    const int drawn = state_of(act->position)->active;
    const int command = order_value(act->order, 0, drawn);
    const char *name = command_of(act->position, command)->name;
    if (command_of(act->position, command)->seat != act->seat)
        return refuse(act->why, "3.2", "%s's chit is not yours", name);
    if (act->order->verb == ORDER_EARLIER && command == drawn)
        return refuse(act->why, "3.2", "%s's chit is the one that was drawn", name);
    if (!bw_may_change_order(act->position, command, act->why))
        return false;
    edit(act->position)->attempt = command;
    return true;
}

static void change_order(struct position *position, int command, struct effects *effects)
{
    const int drawn = state_of(position)->active;
    edit(position)->in_cup[drawn] = true;
    emit(effects, TELL_ORDER_CHANGED, EVERYONE, FACTS(drawn, command == drawn ? NONE : command));
    if (command != drawn) {
        bw_begin_activation(position, command, effects);
        return;
    }
    bw_enter_phase(position, PHASE_DRAW);
    edit(position)->passed_over = drawn;
}

void bw_step_turn_order(struct position *position, struct effects *effects)
{
    struct state *state = edit(position);
    const int command = state->attempt;
    if (command == NONE) {
        bw_begin_activation(position, state->active, effects);
        return;
    }
    /* A ruling may have parted the generals since the try was declared. */
    const int commander = commander_for(position, command);
    if (commander != NONE && !may_roll(effects))
        return;
    state->attempt = NONE;
    if (commander == NONE)
        return;
    const struct die die = {.purpose = ROLL_TURN_ORDER,
                            .facts = FACTS(commander, command, command == state->active),
                            .seat = command_of(position, command)->seat,
                            .sides = DIE_SIDES,
                            .low = 1,
                            .high = tables_of(position)->dice.turn_order};
    state->tried[commander] = true;
    if (roll(effects, &die) <= die.high)
        change_order(position, command, effects);
}

/* 4.7 */
bool bw_may_rally(const struct position *position, int unit, struct refusal *why)
{
    if (!bw_may_act(position, unit, why))
        return false;
    if (!block_of(position, unit)->spent)
        return refuse(why, "4.7", "%s is not spent", name_of(position, unit));
    for (int enemy = 0; enemy < unit_count(position); enemy++) {
        if (stands_for(position, enemy, enemy_of(seat_of(position, unit))) &&
            (bw_touch(position, unit, enemy) || bw_field_covers(position, enemy, centre_of(position, unit))))
            return refuse(why, "4.7", "%s cannot rally under the fire of %s", name_of(position, unit),
                          bw_handle_name(position, enemy));
    }
    return true;
}

static void rally(const struct action *act, int unit)
{
    edit_block(act->position, unit)->spent = false;
    edit_block(act->position, unit)->acted = true;
    emit(act->effects, TELL_RALLY, EVERYONE, FACTS(unit));
}

bool bw_rally(const struct action *act)
{
    struct party party;
    if (!bw_select(act, 0, bw_may_rally, false, &party))
        return false;
    for (int i = 0; i < party.count; i++)
        rally(act, party.units[i]);
    return true;
}

void bw_close_activation(const struct action *act)
{
    for (int unit = 0; unit < unit_count(act->position); unit++) {
        if (bw_is_led_now(act->position, unit) && bw_may_rally(act->position, unit, NULL))
            rally(act, unit);
    }
    edit(act->position)->phase = PHASE_BOMBARDMENT;
}
