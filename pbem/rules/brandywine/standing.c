/* Standing orders: whom they may name, and which of them holds for a block. */
#include "rules.h"

static int seat_of_name(const struct position *position, int32_t name)
{
    if (name < unit_count(position))
        return seat_of(position, name);
    const int command = setup_of(position)->groups.items[name - unit_count(position)].command;
    return command == NONE ? NONE : command_of(position, command)->seat;
}

static bool refuse_scope(const struct trial *trial, int32_t name)
{
    return refuse_value(trial->why, STANDING_SCOPE, name, "2.1",
                        "name your own forces here, or leave out 'for' to mean them all");
}

bool bw_check_standing_commands(const struct trial *trial)
{
    EACH_ID (command, order_ids(trial->order, STANDING_SCOPE)) {
        if (command_of(trial->position, command)->seat != trial->seat)
            return refuse_scope(trial, command);
    }
    return true;
}

bool bw_check_standing_units(const struct trial *trial)
{
    EACH_ID (name, order_ids(trial->order, STANDING_SCOPE)) {
        if (seat_of_name(trial->position, name) != trial->seat)
            return refuse_scope(trial, name);
    }
    return true;
}

bool bw_check_standing_fall_back(const struct trial *trial)
{
    if (order_has(trial->order, STANDING_CHOICE, FALL_WHEN_OUTMATCHED) &&
        !played_with(trial->position, REFORM_AS_MEANT))
        return refuse_value(trial->why, STANDING_CHOICE, FALL_WHEN_OUTMATCHED, "5.1",
                            "this game's revision of the rules does not have that choice");
    return bw_check_standing_units(trial);
}

int bw_standing_choice(const struct position *position, const struct standing *standing, enum topic topic,
                       int unit)
{
    const struct unit *facts = unit_of(position, unit);
    const int32_t names[] = {unit, bw_brigade_name(position, facts->brigade),
                             unit_count(position) + setup_of(position)->brigade_count + facts->command};
    for (int i = 0; i < COUNT_OF(names) && standing; i++) {
        if (order_has(standing_order(standing, (int)topic, names[i]), STANDING_SCOPE, names[i]))
            return standing_choice(standing, (int)topic, names[i]);
    }
    return standing_choice(standing, (int)topic, NONE);
}

bool bw_is_threatened(const struct position *position, int command)
{
    const int seat = command_of(position, command)->seat;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (unit_of(position, unit)->command != command || !stands_for(position, unit, seat))
            continue;
        for (int enemy = 0; enemy < unit_count(position); enemy++) {
            if (stands_for(position, enemy, enemy_of(seat)) &&
                plane_within(centre_of(position, unit), centre_of(position, enemy),
                             THIRDS * tables_of(position)->foot_third))
                return true;
        }
    }
    return false;
}
