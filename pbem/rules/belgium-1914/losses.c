/* Each hit takes a step, and the owner chooses which (4.4). */
#include "rules.h"

static unit_set engaged(const struct position *position, int seat)
{
    return b14_stack(position, seat, state_of(position)->battle.box);
}

/* The defender chooses first. */
int b14_seat_owing_losses(const struct position *position)
{
    const int32_t *owed = state_of(position)->battle.losses_owed;
    const int attacker = active_seat(position);
    if (owed[enemy_of(attacker)] > 0)
        return enemy_of(attacker);
    return owed[attacker] > 0 ? attacker : NONE;
}

bool b14_losses_are_forced(const struct position *position, int seat)
{
    const unit_set units = engaged(position, seat);
    return count_units(units) == 1 ||
           state_of(position)->battle.losses_owed[seat] == b14_total_steps(position, units);
}

void b14_lose_step(struct position *position, int unit, struct effects *effects)
{
    struct unit_state *now = &edit(position)->units[unit];
    now->steps--;
    emit(effects, now->steps > 0 ? TELL_REDUCED : TELL_ELIMINATED, EVERYONE, FACTS(unit, now->box));
    if (now->steps == 0)
        b14_remove_unit(position, unit);
}

void b14_ask_losses(struct question *question)
{
    const struct position *position = question->position;
    const struct state *state = state_of(position);
    const int owed = state->battle.losses_owed[question->seat];
    question->prompt =
        arena_format(question->arena, "You must lose %d step%s at %s. Name a unit once for each step.", owed,
                     plural(owed), box_name(position, state->battle.box));
    const struct value_list units = question_choices(question, order_of(ORDER_LOSE), 0);
    EACH (unit, units) {
        if (*unit >= setup_of(position)->unit_count)
            break;
        const int steps = state->units[*unit].steps;
        question_add_line(question, "%s has %d step%s, and hits on %d", setup_of(position)->units[*unit].name,
                          steps, plural(steps), hits_on(position, *unit));
    }
}

/* The units that have a step left to give, while any is owed. */
void b14_offer_lose(struct offer *offer)
{
    const struct state *state = state_of(offer->position);
    const unit_set units = engaged(offer->position, offer->seat);
    int lost[MAX_UNITS] = {0};
    int total = 0;
    for (int i = 0; i < offer->order->count; i++) {
        EACH_UNIT (unit, b14_named(offer->position, offer->order->terms[i].value, units)) {
            lost[unit]++;
            total++;
        }
    }
    unit_set able = 0;
    EACH_UNIT (unit, total < state->battle.losses_owed[offer->seat] ? units : 0)
        able |= lost[unit] < state->units[unit].steps ? UNIT_BIT(unit) : 0;
    b14_offer_names(offer, able);
}

static bool refuse_absent(const struct position *position, int seat, int32_t name, struct refusal *why)
{
    if (!why)
        return false;
    const char *box = box_name(position, state_of(position)->battle.box);
    if (name < setup_of(position)->unit_count)
        refuse(why, "4.4", "%s is not among your units at %s", unit_label(position, name), box);
    else
        refuse(why, "4.4", "you have no such units at %s", box);
    refusal_point(why, 0, name);
    refusal_help(why, "choose from %s", b14_unit_names(position, why->arena, engaged(position, seat), "and"));
    return false;
}

bool b14_check_lose(const struct trial *trial)
{
    const struct position *position = trial->position;
    struct refusal *why = trial->why;
    const struct state *state = state_of(position);
    const unit_set units = engaged(position, trial->seat);
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(trial->order, 0, names);
    int lost[MAX_UNITS] = {0};
    int total = 0;
    for (int i = 0; i < count; i++) {
        const unit_set named = b14_named(position, names[i], units);
        if (!(named & units))
            return refuse_absent(position, trial->seat, names[i], why);
        EACH_UNIT (unit, named) {
            const int steps = state->units[unit].steps;
            if (++lost[unit] > steps) {
                refuse(why, "4.4", "%s has only %d step%s to lose", unit_label(position, unit), steps,
                       plural(steps));
                refusal_point(why, 0, names[i]);
                return false;
            }
        }
        total += count_units(named);
    }
    const int owed = state->battle.losses_owed[trial->seat];
    if (total == owed)
        return true;
    refuse(why, "4.4", "you must lose %d step%s, and this gives up %d", owed, plural(owed), total);
    refusal_point(why, 0, NONE);
    refusal_help(why, "name a unit once for each step that it loses, all on one line");
    return false;
}

void b14_apply_lose(const struct action *action)
{
    struct position *position = action->position;
    const unit_set units = engaged(position, action->seat);
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(action->order, 0, names);
    for (int i = 0; i < count; i++) {
        EACH_UNIT (unit, b14_named(position, names[i], units))
            b14_lose_step(position, unit, action->effects);
    }
    edit(position)->battle.losses_owed[action->seat] = 0;
}
