/* An activation: an army is called, takes its orders, and fights its battles one by one (2.2, 4.1). */
#include "rules.h"

void b14_begin_activation(struct position *position, int army)
{
    struct state *state = edit(position);
    state->phase = PHASE_OPENING;
    state->activation.army = army;
    if (army != NONE)
        state->acted[army] = true;
}

void b14_clear_activation(struct position *position)
{
    struct state *state = edit(position);
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++) {
        state->units[unit].duty = DUTY_NONE;
        state->units[unit].came_from = NONE;
    }
    for (int fort = 0; fort < MAX_FORTS; fort++)
        state->forts[fort].duty = FORT_IDLE;
    state->activation = NO_ACTIVATION;
}

static void end_activation(struct position *position, struct effects *effects)
{
    b14_clear_activation(position);
    if (!b14_ends_by_breakthrough(position, effects))
        edit(position)->phase = b14_last_turn_end_is_drawn(position) ? PHASE_LATE : PHASE_DRAW;
}

bool b14_is_late_activation(const struct position *position)
{
    return b14_last_turn_end_is_drawn(position) && active_seat(position) == GERMAN;
}

static bool may_fire_any_fort(const struct position *position)
{
    const struct setup *setup = setup_of(position);
    for (int fort = 0; fort < setup->fort_count; fort++) {
        if (b14_may_fire(position, setup->forts[fort].box, FIRE_ALONE, NULL))
            return true;
    }
    return false;
}

void b14_step_opening(struct position *position, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    struct state *state = edit(position);
    const int army = state->activation.army;
    const int seat = active_seat(position);
    const unit_set called = b14_on_map(
        position, army == NONE ? setup->of_seat[GERMAN] & setup->of_arm[CAVALRY] : setup->armies[army].units);
    if (!called && !may_fire_any_fort(position)) {
        end_activation(position, effects);
        return;
    }
    EACH_UNIT (unit, called)
        state->units[unit].duty = DUTY_MOVE_AND_FIGHT;
    if (army == NONE)
        emit(effects, TELL_CAVALRY, EVERYONE, NO_FACTS);
    else
        emit(effects, TELL_ACTIVATION, EVERYONE, FACTS(seat, army, b14_is_late_activation(position)));
    state->phase = seat == GERMAN && b14_holds(position, SABOTAGE) ? PHASE_SABOTAGE : PHASE_ORDERS;
}

void b14_stand_down(struct position *position)
{
    EACH_UNIT (unit, b14_activated(position))
        edit(position)->units[unit].duty = DUTY_NONE;
    edit(position)->activation.resting = true;
}

bool b14_check_rest(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    if (!b14_is_late_activation(position)) {
        refuse(why, "2.5", "only a late activation can be given up");
        refusal_help(why, "to leave the army where it stands, write 'done'");
        return false;
    }
    if (state_of(position)->activation.resting)
        return refuse(why, "2.5", "the %s is resting already", b14_active_name(position));
    if (state_of(position)->activation.has_moved)
        return refuse(why, "2.5", "the %s has moved, so it cannot rest", b14_active_name(position));
    return true;
}

void b14_apply_rest(const struct action *action)
{
    b14_stand_down(action->position);
}

/* ---- The battles and their order (4.1) ---- */

bool b14_battle_is_due(const struct position *position, int box)
{
    return (b14_fort_is_activated(position, box) || b14_in_box(position, b14_activated(position), box)) &&
           b14_holds_enemy(position, active_seat(position), box);
}

int b14_list_battles(const struct position *position, int boxes[MAX_BOXES])
{
    const struct setup *setup = setup_of(position);
    bool astir[MAX_BOXES] = {0};
    EACH_UNIT (unit, b14_activated(position))
        astir[box_of(position, unit)] = true;
    for (int fort = 0; fort < setup->fort_count; fort++)
        astir[setup->forts[fort].box] |= b14_fort_is_activated(position, setup->forts[fort].box);
    int count = 0;
    for (int box = 0; box < setup->box_count; box++) {
        if (astir[box] && b14_holds_enemy(position, active_seat(position), box))
            boxes[count++] = box;
    }
    return count;
}

/* The battles that the attacker listed come first, and the rest in scenario order. */
static int next_battle(const struct position *position)
{
    const struct activation *activation = &state_of(position)->activation;
    for (int i = 0; i < activation->listed_count; i++) {
        if (b14_battle_is_due(position, activation->listed[i]))
            return activation->listed[i];
    }
    int boxes[MAX_BOXES];
    return b14_list_battles(position, boxes) > 0 ? boxes[0] : NONE;
}

static bool refuse_no_battle(const struct position *position, int box, struct refusal *why)
{
    if (!why)
        return false;
    int boxes[MAX_BOXES];
    const int count = b14_list_battles(position, boxes);
    refuse(why, "4.1", "the %s has no battle at %s", b14_active_name(position), box_name(position, box));
    refusal_point(why, 0, box);
    refusal_depends_on_others(why);
    if (count > 0)
        refusal_note(why, "it faces the enemy at %s",
                     b14_box_names(position, why->arena, boxes, count, "and"));
    refusal_help(why, "write this line after the moves that bring on the battles");
    return false;
}

bool b14_check_fight(const struct trial *trial)
{
    int32_t boxes[ORDER_MAX_TERMS];
    const int count = order_values(trial->order, 0, boxes);
    if (state_of(trial->position)->activation.listed_count + count > MAX_LISTED_BATTLES)
        return refuse(trial->why, "4.1", "at most %d battles can be listed", MAX_LISTED_BATTLES);
    for (int i = 0; i < count; i++) {
        if (!b14_battle_is_due(trial->position, boxes[i]))
            return refuse_no_battle(trial->position, boxes[i], trial->why);
    }
    return true;
}

/* A further list adds to the first, so that the battles can be given a line each. */
void b14_apply_fight(const struct action *action)
{
    struct activation *activation = &edit(action->position)->activation;
    int32_t boxes[ORDER_MAX_TERMS];
    const int count = order_values(action->order, 0, boxes);
    for (int i = 0; i < count; i++)
        activation->listed[activation->listed_count++] = boxes[i];
}

/* ---- The decision ---- */

void b14_ask_activation(struct question *question)
{
    const struct position *position = question->position;
    struct text prompt = {.arena = question->arena};
    text_format(
        &prompt,
        "Give the %s its orders. Each unit may move once, and fights wherever it ends with the enemy.",
        b14_active_name(position));
    int battles[MAX_BOXES];
    const int count = b14_list_battles(position, battles);
    if (count > 0)
        text_format(&prompt, " As it stands, it will fight at %s.",
                    b14_box_names(position, question->arena, battles, count, "and"));
    if (state_of(position)->activation.sabotaged)
        text_format(&prompt, " Sabotage takes %d from its movement.", setup_of(position)->sabotage_penalty);
    if (b14_is_late_activation(position))
        text_format(&prompt, " %s", b14_atrocity_warning(position, question->arena));
    question->prompt = text_string(&prompt);

    b14_list_moves(question);
    if (!b14_list_forts(question))
        question->idle_verbs |= VERB_BIT(ORDER_FIRE);
    if (!b14_list_chits(question))
        question->idle_verbs |= VERB_BIT(ORDER_PLAY);
    if (question_allows(question, order_of(ORDER_REST)))
        question_add_line(question, "rest  (neither move nor fight, and risk nothing)");
    else
        question->idle_verbs |= VERB_BIT(ORDER_REST);
    question_add_line(question, "done  (move nothing more)");
}

/* 2.5: a late army that neither moves nor fights risks nothing. */
void b14_close_activation(const struct action *action)
{
    struct position *position = action->position;
    const bool acts = state_of(position)->activation.has_moved || next_battle(position) != NONE;
    if (!acts)
        emit(action->effects, TELL_HELD, EVERYONE, FACTS(active_seat(position)));
    edit(position)->phase = acts && b14_is_late_activation(position) ? PHASE_ATROCITY : PHASE_NEXT_BATTLE;
}

void b14_step_next_battle(struct position *position, struct effects *effects)
{
    const int box = next_battle(position);
    if (box == NONE) {
        end_activation(position, effects);
        return;
    }
    edit(position)->battle.box = box;
    edit(position)->phase = PHASE_CONTACT;
}
