/* The five events: who holds them, when they can be played, and what they do (2.4, 4.2, 5.4). */
#include "rules.h"

int b14_chit_owner(enum event_chit chit)
{
    return chit == SABOTAGE || chit == ENTENTE_MARCH ? ENTENTE : GERMAN;
}

bool b14_holds(const struct position *position, enum event_chit chit)
{
    return state_of(position)->chits[chit] == CHIT_HELD;
}

static bool is_siege_due(const struct position *position, int box)
{
    return fort_stands(position, box) && b14_battle_is_due(position, box);
}

/* The sieges that Big Bertha could be played in now. Returns their number. */
static int list_sieges(const struct position *position, int boxes[MAX_FORTS])
{
    const struct setup *setup = setup_of(position);
    const int battle = state_of(position)->battle.box;
    int count = 0;
    for (int fort = 0; fort < setup->fort_count; fort++) {
        const int box = setup->forts[fort].box;
        if ((battle == NONE || battle == box) && is_siege_due(position, box))
            boxes[count++] = box;
    }
    return count;
}

static bool is_moment_for(const struct position *position, enum event_chit chit)
{
    const struct state *state = state_of(position);
    const bool own_orders = state->phase == PHASE_ORDERS && active_seat(position) == b14_chit_owner(chit);
    const bool before_dice = own_orders || state->phase == PHASE_EVENTS;
    int sieges[MAX_FORTS];
    switch (chit) {
    case BIG_BERTHA:
        return before_dice && list_sieges(position, sieges) > 0;
    case ZEPPELINS:
        return before_dice;
    case SABOTAGE:
        return state->phase == PHASE_SABOTAGE;
    default:
        return own_orders && b14_movers(position);
    }
}

/* In revision 1 a promised Big Bertha could also be played in an earlier siege, and so fired twice. */
static bool promise_lasts_through_battles(const struct position *position)
{
    return position->revision >= 2;
}

bool b14_may_play(const struct position *position, enum event_chit chit)
{
    if (chit == BIG_BERTHA && state_of(position)->activation.bertha_box != NONE &&
        (state_of(position)->phase == PHASE_ORDERS || promise_lasts_through_battles(position)))
        return false;
    return b14_holds(position, chit) && is_moment_for(position, chit);
}

bool b14_may_play_any(const struct position *position, int seat)
{
    for (enum event_chit chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        if (b14_chit_owner(chit) == seat && b14_may_play(position, chit))
            return true;
    }
    return false;
}

static bool refuse_not_held(const struct position *position, int seat, enum event_chit chit,
                            struct refusal *why)
{
    if (!why)
        return false;
    struct words hand = {0};
    for (enum event_chit other = 0; other < EVENT_CHIT_COUNT; other++) {
        if (b14_chit_owner(other) == seat && b14_holds(position, other))
            words_add(why->arena, &hand, b14_chit_name(other));
    }
    refuse(why, "2.4", "you do not hold %s", b14_chit_name(chit));
    refusal_point(why, PLAY_CHIT, (int32_t)chit);
    if (b14_chit_owner(chit) != seat)
        refusal_note(why, "it is the enemy's event");
    else if (state_of(position)->chits[chit] == CHIT_PLAYED)
        refusal_note(why, "it has been played, and goes back in the cup when the turn ends");
    else
        refusal_note(why, "it is still in the cup");
    refusal_help(why, "you hold %s", hand.count ? words_join(why->arena, &hand, "and") : "no event");
    return false;
}

static bool refuse_wrong_moment(const struct position *position, enum event_chit chit, struct refusal *why)
{
    if (chit == BIG_BERTHA && state_of(position)->activation.bertha_box != NONE) {
        refuse(why, "5.4", "Big Bertha is promised to the siege of %s",
               box_name(position, state_of(position)->activation.bertha_box));
    } else if (chit == BIG_BERTHA) {
        refuse(why, "5.4", "Big Bertha fires only in a siege");
        refusal_help(why, "play it after the move that takes units to a standing fort");
        refusal_depends_on_others(why);
    } else if (chit == SABOTAGE) {
        refuse(why, "2.4", "Sabotage is played as a German activation opens");
        refusal_help(why, "say when with a standing order, such as 'sabotage: first chance'");
    } else {
        refuse(why, "2.4", "%s cannot be played now", b14_chit_name(chit));
        refusal_help(why, "play it in your own activation, before the moves that it is to help");
    }
    refusal_point(why, PLAY_CHIT, (int32_t)chit);
    return false;
}

static bool check_bertha_target(const struct position *position, int box, struct refusal *why)
{
    int sieges[MAX_FORTS];
    const int count = list_sieges(position, sieges);
    for (int i = 0; i < count; i++) {
        if (sieges[i] == box || (box == NONE && count == 1))
            return true;
    }
    if (!why)
        return false;
    if (box == NONE) {
        refuse(why, "5.4", "Big Bertha can fire in only one of your %d sieges", count);
    } else {
        refuse(why, "5.4", "no siege is about to be fought at %s", box_name(position, box));
        refusal_point(why, PLAY_AT, box);
        refusal_depends_on_others(why);
    }
    refusal_help(why, "play Big Bertha at %s", b14_box_names(position, why->arena, sieges, count, "or"));
    return false;
}

bool b14_check_play(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    const enum event_chit chit = (enum event_chit)order_value(trial->order, PLAY_CHIT, 0);
    const int box = order_value(trial->order, PLAY_AT, NONE);
    if (b14_chit_owner(chit) != trial->seat || !b14_holds(position, chit))
        return refuse_not_held(position, trial->seat, chit, why);
    if (!b14_may_play(position, chit))
        return refuse_wrong_moment(position, chit, why);
    if (chit == BIG_BERTHA)
        return check_bertha_target(position, box, why);
    if (box == NONE)
        return true;
    refuse(why, "2.4", "%s is not played at a box", b14_chit_name(chit));
    refusal_point(why, PLAY_AT, box);
    refusal_help(why, "write 'play %s'", b14_chit_name(chit));
    return false;
}

void b14_play_chit(struct position *position, enum event_chit chit, struct effects *effects)
{
    struct state *state = edit(position);
    state->chits[chit] = CHIT_PLAYED;
    emit(effects, TELL_CHIT_PLAYED, EVERYONE, FACTS(b14_chit_owner(chit), (int32_t)chit));
    switch (chit) {
    case BIG_BERTHA:
        state->battle.bertha = true;
        break;
    case ZEPPELINS:
        state->zeppelins_fly = true;
        break;
    case SABOTAGE:
        state->activation.sabotaged = true;
        break;
    default:
        state->activation.forced_march = true;
        break;
    }
}

/* Among an army's orders Big Bertha is only promised, and so is not lost if the siege is never fought. */
void b14_apply_play(const struct action *action)
{
    struct position *position = action->position;
    const enum event_chit chit = (enum event_chit)order_value(action->order, PLAY_CHIT, 0);
    int sieges[MAX_FORTS];
    if (chit == BIG_BERTHA && state_of(position)->phase == PHASE_ORDERS && list_sieges(position, sieges) > 0)
        edit(position)->activation.bertha_box = order_value(action->order, PLAY_AT, sieges[0]);
    else
        b14_play_chit(position, chit, action->effects);
}

/* ---- Asking ---- */

static const char *effect_of(const struct setup *setup, enum event_chit chit, struct arena *arena)
{
    switch (chit) {
    case BIG_BERTHA:
        return "the fort loses a step";
    case ZEPPELINS:
        return setup->zeppelins_last_the_turn ? "+1 on your dice for the rest of the turn"
                                              : "+1 on your dice for a battle";
    case SABOTAGE:
        return arena_format(arena, "-%d movement in this activation", setup->sabotage_penalty);
    default:
        return arena_format(arena, "+%d movement for the moves after it", setup->march_bonus);
    }
}

static const char *remark_on_chit(const struct question *question, const struct order *order)
{
    return effect_of(setup_of(question->position), (enum event_chit)order_value(order, PLAY_CHIT, 0),
                     question->arena);
}

/* Big Bertha is shown before it can be played, since the moves that it needs may be in the same file. */
bool b14_list_chits(struct question *question)
{
    const struct position *position = question->position;
    const bool awaits_siege = question->seat == GERMAN && state_of(position)->phase == PHASE_ORDERS &&
                              b14_holds(position, BIG_BERTHA) && !b14_may_play(position, BIG_BERTHA);
    if (awaits_siege)
        question_add_line(question, "play Big Bertha at FORT  (after a move or attack into it: %s)",
                          effect_of(setup_of(position), BIG_BERTHA, question->arena));
    return question_list(question, order_of(ORDER_PLAY), remark_on_chit) || awaits_siege;
}

void b14_ask_events(struct question *question)
{
    if (question->seat == ENTENTE)
        question->prompt = arena_format(question->arena, "The %s is about to move. Do you play Sabotage?",
                                        b14_active_name(question->position));
    else
        question->prompt =
            arena_format(question->arena, "The dice are about to fall at %s. Do you play an event?",
                         box_name(question->position, state_of(question->position)->battle.box));
    b14_list_chits(question);
    question_add_line(question, "done  (keep what you hold)");
    const struct value_list chits = question_choices(question, order_of(ORDER_PLAY), 0);
    question->if_yes = chits.count == 1 ? arena_format(question->arena, "play %s",
                                                       b14_chit_name((enum event_chit)chits.items[0]))
                                        : NULL;
    question->if_no = "done";
}

void b14_close_events(const struct action *action)
{
    struct state *state = edit(action->position);
    state->phase = state->phase == PHASE_SABOTAGE ? PHASE_ORDERS : PHASE_FIRE;
}
