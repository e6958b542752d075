/* The turn: arrivals, the cup, and the German armies that it leaves behind (2.1 to 2.3, 2.5). */
#include "rules.h"

void b14_start(struct position *position)
{
    const struct setup *setup = setup_of(position);
    struct state *state = edit(position);
    state->turn = 1;
    state->winner = NONE;
    state->activation = NO_ACTIVATION;
    state->battle = NO_BATTLE;
    for (int fort = 0; fort < setup->fort_count; fort++)
        state->forts[fort].steps = setup->forts[fort].steps;
    for (int unit = 0; unit < setup->unit_count; unit++) {
        state->units[unit] = (struct unit_state){
            .box = army_of(position, unit)->joins == 1 ? setup->units[unit].entry : NONE,
            .steps = setup->units[unit].steps,
            .came_from = NONE,
        };
    }
}

/* ---- A new turn ---- */

/* 2.2: all chits go back, but for the events that wait in a hand (2.4). */
void b14_begin_turn(struct position *position, int turn)
{
    struct state *state = edit(position);
    state->phase = PHASE_NEW_TURN;
    state->turn = turn;
    state->turn_ends_drawn = 0;
    state->zeppelins_fly = false;
    for (int army = 0; army < MAX_ARMIES; army++)
        state->acted[army] = false;
    for (int fort = 0; fort < MAX_FORTS; fort++)
        state->forts[fort].activated = false;
    for (int chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        if (state->chits[chit] == CHIT_PLAYED)
            state->chits[chit] = CHIT_IN_CUP;
    }
}

/* 2.3: its entry box or, if that is full or the enemy's, the nearest that is neither; else NONE. */
static int arrival_box(const struct position *position, int unit)
{
    const struct setup *setup = setup_of(position);
    const int seat = army_of(position, unit)->seat;
    const int *distance = setup->distance[setup->units[unit].entry];
    int best = NONE;
    for (int box = 0; box < setup->box_count; box++) {
        if ((best == NONE || distance[box] < distance[best]) && b14_room(position, seat, box) > 0 &&
            !b14_holds_enemy(position, seat, box))
            best = box;
    }
    return best;
}

static void bring_on(struct position *position, int army, struct effects *effects)
{
    const unit_set absent = b14_in_box(position, setup_of(position)->armies[army].units, NONE);
    EACH_UNIT (unit, absent) {
        if (state_of(position)->units[unit].steps > 0)
            edit(position)->units[unit].box = arrival_box(position, unit);
    }
    for (unit_set untold = b14_on_map(position, absent); untold;) {
        const int box = box_of(position, first_unit(untold));
        const unit_set stack = b14_in_box(position, untold, box);
        emit(effects, TELL_ARRIVAL, EVERYONE, FACTS(army, box));
        emit_units(effects, stack);
        untold &= ~stack;
    }
}

static bool is_in_play(const struct position *position, int army)
{
    return setup_of(position)->armies[army].joins <= state_of(position)->turn;
}

void b14_step_new_turn(struct position *position, struct effects *effects)
{
    const struct setup *setup = setup_of(position);
    const int turn = state_of(position)->turn;
    emit(effects, TELL_TURN, EVERYONE, FACTS(turn));
    emit_text(effects, setup->dates[turn - 1]);
    for (int army = 0; army < setup->army_count; army++) {
        if (is_in_play(position, army))
            bring_on(position, army, effects);
    }
    if (turn == 1 && setup->cavalry_opens)
        b14_begin_activation(position, NONE); /* 2.1 */
    else
        edit(position)->phase = PHASE_DRAW;
}

void b14_end_turn(struct position *position, struct effects *effects)
{
    if (!b14_ends_by_breakthrough(position, effects) && !b14_ends_by_time(position, effects))
        b14_begin_turn(position, state_of(position)->turn + 1);
}

/* ---- The cup ---- */

void b14_list_cup(const struct position *position, struct cup *cup)
{
    const struct setup *setup = setup_of(position);
    const struct state *state = state_of(position);
    cup->count = 0;
    for (int army = 0; army < setup->army_count; army++) {
        if (is_in_play(position, army) && !state->acted[army])
            cup->chits[cup->count++] = (struct chit){CHIT_GENERAL, army, setup->armies[army].general};
    }
    for (enum event_chit chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        if (state->chits[chit] == CHIT_IN_CUP)
            cup->chits[cup->count++] = (struct chit){CHIT_EVENT, (int)chit, b14_chit_name(chit)};
    }
    for (int drawn = state->turn_ends_drawn; drawn < setup->turn_ends; drawn++)
        cup->chits[cup->count++] = (struct chit){CHIT_TURN_END, NONE, "Turn End"};
}

bool b14_last_turn_end_is_drawn(const struct position *position)
{
    return state_of(position)->turn_ends_drawn == setup_of(position)->turn_ends;
}

void b14_step_draw(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    struct state *state = edit(position);
    struct cup cup;
    b14_list_cup(position, &cup);
    const struct die die = {.purpose = ROLL_DRAW, .seat = NONE, .sides = cup.count};
    const struct chit chit = cup.chits[roll(effects, &die) - 1];
    roll_result(effects, "%s", chit.name);

    switch (chit.kind) {
    case CHIT_GENERAL:
        b14_begin_activation(position, chit.id);
        break;
    case CHIT_EVENT:
        state->chits[chit.id] = CHIT_HELD;
        emit(effects, TELL_CHIT_DRAWN, EVERYONE, FACTS(b14_chit_owner((enum event_chit)chit.id), chit.id));
        break;
    case CHIT_TURN_END:
        state->turn_ends_drawn++;
        emit(effects, TELL_TURN_END, EVERYONE, FACTS(state->turn_ends_drawn, setup_of(position)->turn_ends));
        if (b14_last_turn_end_is_drawn(position))
            state->phase = PHASE_LATE;
        break;
    }
}

/* ---- Late activations (2.5) ---- */

/* Why an army cannot be activated late, or NULL. */
static const char *bar_to_late_activation(const struct position *position, int army)
{
    if (setup_of(position)->armies[army].seat != GERMAN)
        return "is not yours";
    if (!is_in_play(position, army))
        return "is not yet in play";
    if (state_of(position)->acted[army])
        return "has acted this turn";
    return b14_on_map(position, setup_of(position)->armies[army].units) ? NULL : "has no units left";
}

bool b14_may_activate_late(const struct position *position, int army)
{
    return !bar_to_late_activation(position, army);
}

int b14_first_late_army(const struct position *position)
{
    for (int army = 0; army < setup_of(position)->army_count; army++) {
        if (b14_may_activate_late(position, army))
            return army;
    }
    return NONE;
}

bool b14_can_afford_atrocity(const struct position *position)
{
    return state_of(position)->atrocities + 1 < setup_of(position)->atrocity_limit;
}

bool b14_check_activate(const struct trial *trial)
{
    struct refusal *why = trial->why;
    const struct setup *setup = setup_of(trial->position);
    const int army = order_value(trial->order, 0, NONE);
    const char *bar = bar_to_late_activation(trial->position, army);
    if (!bar || !why)
        return !bar;
    const struct order any = order_of(ORDER_ACTIVATE);
    const struct value_list idle =
        choices_for(why->arena, &(struct trial){trial->position, trial->seat, &any, NULL}, 0);
    refuse(why, "2.5", "the %s %s", setup->armies[army].name, bar);
    refusal_point(why, 0, army);
    refusal_help(why, "activate %s, or write 'end turn'",
                 value_names(trial->position->scenario, why->arena, NOUN_ARMY, &idle, "or"));
    return false;
}

void b14_apply_activate(const struct action *action)
{
    b14_begin_activation(action->position, order_value(action->order, 0, NONE));
}

void b14_apply_end_turn(const struct action *action)
{
    b14_end_turn(action->position, action->effects);
}

const char *b14_atrocity_warning(const struct position *position, struct arena *arena)
{
    const struct setup *setup = setup_of(position);
    return arena_format(
        arena,
        "A late army that moves or fights commits an atrocity on a roll of %d or more; you have "
        "%d, and %d lose the game.",
        setup->atrocity_on, state_of(position)->atrocities, setup->atrocity_limit);
}

void b14_ask_late(struct question *question)
{
    question->prompt =
        arena_format(question->arena, "The turn is ending. Do you activate an army that has not acted? %s",
                     b14_atrocity_warning(question->position, question->arena));
    const struct value_list armies = question_choices(question, order_of(ORDER_ACTIVATE), 0);
    EACH (army, armies)
        question_add_line(question, "activate %s  (its moves may follow)",
                          setup_of(question->position)->armies[*army].name);
    question_list(question, order_of(ORDER_END_TURN), NULL);
    question->if_no = "end turn";
}

void b14_step_atrocity(struct position *position, struct effects *effects)
{
    if (!may_roll(effects))
        return;
    const struct setup *setup = setup_of(position);
    struct state *state = edit(position);
    const int army = state->activation.army;
    const struct die die = {.purpose = ROLL_ATROCITY,
                            .facts = FACTS(army),
                            .seat = GERMAN,
                            .sides = DIE_SIDES,
                            .low = 1,
                            .high = setup->atrocity_on - 1};
    if (roll(effects, &die) >= setup->atrocity_on) {
        state->atrocities++;
        emit(effects, TELL_ATROCITY, EVERYONE, FACTS(army, state->atrocities, setup->atrocity_limit));
    }
    if (!b14_ends_by_outrage(position, effects))
        state->phase = PHASE_NEXT_BATTLE;
}
