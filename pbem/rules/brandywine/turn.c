/* The sequence of play: the cup, and changes of turn order. */
#include "rules.h"

#include "pbem/core/orders/choices.h"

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

void bw_close_decision(const struct action *action)
{
    edit(action->position)->owes[action->seat] = false;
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

/* Whether this command's seat may try now to have it go earlier or, if its chit is out, later. */
static bool may_change_order(const struct position *position, int command, struct refusal *why)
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
        state->owes[command_of(position, command)->seat] |= may_change_order(position, command, NULL);
}

bool bw_attempt_change_order(const struct action *action)
{
    const int drawn = state_of(action->position)->active;
    const int command = order_value(action->order, 0, drawn);
    const char *name = command_of(action->position, command)->name;
    if (command_of(action->position, command)->seat != action->seat)
        return refuse(action->why, "3.2", "%s's chit is not yours", name);
    if (action->order->verb == ORDER_EARLIER && command == drawn)
        return refuse(action->why, "3.2", "%s's chit is the one that was drawn", name);
    if (!may_change_order(action->position, command, action->why))
        return false;
    edit(action->position)->attempt = command;
    return true;
}

void bw_ask_turn_order(struct question *question)
{
    const struct position *position = question->position;
    const int drawn = state_of(position)->active;
    question->prompt = arena_format(
        question->arena, "%s's chit is drawn. You may try to change the order, on a roll of %d or less.",
        command_of(position, drawn)->name, tables_of(position)->dice.turn_order);
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        const struct order order =
            command == drawn ? order_of(ORDER_LATER) : order_with(order_of(ORDER_EARLIER), 0, command);
        question_list(question, order, NULL);
    }
}

/* 3.2: a command goes earlier only to forestall the enemy. */
bool bw_routine_turn_order(const struct routine *routine, struct order *order)
{
    const struct position *position = routine->position;
    const int seat = routine->seat;
    order_start(order, VERB_DONE);
    const int drawn = state_of(position)->active;
    const bool enemy_is_next = command_of(position, drawn)->seat != seat;
    for (int command = 0; command < setup_of(position)->command_count; command++) {
        if (command_of(position, command)->seat != seat || !may_change_order(position, command, NULL))
            continue;
        const int choice = standing_choice(routine->standing, TOPIC_TURN_ORDER, command);
        if (choice == TRY_ASK)
            return false;
        if (order->verb != VERB_DONE)
            continue;
        if (command == drawn && choice == TRY_LATER) {
            order_start(order, ORDER_LATER);
        } else if (enemy_is_next && (choice == TRY_EARLIER || (choice == TRY_WHEN_THREATENED &&
                                                               bw_is_threatened(position, command)))) {
            order_start(order, ORDER_EARLIER);
            order_add(order, 0, command);
        }
    }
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

/* ---- For plans ---- */

int32_t bw_drawn(const struct position *position)
{
    return state_of(position)->active;
}

/* Only a chit that is still in this turn's cup is planned for: the combat phase changes too much. */
bool bw_suppose_drawn(struct position *position, int seat, int32_t command)
{
    if (command >= setup_of(position)->command_count || command_of(position, command)->seat != seat ||
        !state_of(position)->in_cup[command] || state_of(position)->phase == PHASE_DEPLOYMENT)
        return false;
    bw_enter_phase(position, PHASE_ACTIVATION);
    edit(position)->active = command;
    edit(position)->in_cup[command] = false;
    edit(position)->owes[seat] = true;
    return true;
}
