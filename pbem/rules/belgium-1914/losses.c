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

bool b14_check_lose(const struct position *position, int seat, const struct order *order, struct refusal *why)
{
    const struct state *state = state_of(position);
    const unit_set units = engaged(position, seat);
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(order, 0, names);
    int lost[MAX_UNITS] = {0};
    int total = 0;
    for (int i = 0; i < count; i++) {
        const unit_set named = b14_named(position, names[i], units);
        if (!(named & units))
            return refuse_absent(position, seat, names[i], why);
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
    const int owed = state->battle.losses_owed[seat];
    if (total == owed)
        return true;
    refuse(why, "4.4", "you must lose %d step%s, and this gives up %d", owed, plural(owed), total);
    refusal_point(why, 0, NONE);
    refusal_help(why, "name a unit once for each step that it loses, all on one line");
    return false;
}

void b14_apply_lose(struct position *position, int seat, const struct order *order, struct effects *effects)
{
    const unit_set units = engaged(position, seat);
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(order, 0, names);
    for (int i = 0; i < count; i++) {
        EACH_UNIT (unit, b14_named(position, names[i], units))
            b14_lose_step(position, unit, effects);
    }
    edit(position)->battle.losses_owed[seat] = 0;
}
