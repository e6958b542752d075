/* Which units an order means, and where each stands in their line. */
#include "rules.h"

/* 2.1, 3.4 */
bool bw_is_led_now(const struct position *position, int unit)
{
    const struct state *state = state_of(position);
    const struct unit *facts = unit_of(position, unit);
    const struct command *command = command_of(position, facts->command);
    if (state->active == NONE)
        return false;
    return facts->command == state->active ||
           (command->superior == state->active && state->turn < command->chit_from) ||
           (is_waiting(position, unit) &&
            setup_of(position)->arrivals[facts->arrival].command == state->active);
}

/* "all", and the name of the general whose chit is out, mean all that he leads now. */
static bool group_covers(const struct position *position, const struct group *group, int unit)
{
    if (group->brigade != NONE)
        return unit_of(position, unit)->brigade == group->brigade;
    const struct state *state = state_of(position);
    if (state->phase == PHASE_ACTIVATION && (group->command == NONE || group->command == state->active))
        return bw_is_led_now(position, unit);
    return group->command == NONE || unit_of(position, unit)->command == group->command;
}

/* Whether a name in an order stands for this unit. */
static bool name_covers(const struct position *position, int32_t name, int unit)
{
    const int group = name - unit_count(position);
    return group < 0 ? name == unit : group_covers(position, &setup_of(position)->groups.items[group], unit);
}

bool bw_is_present(const struct position *position, int unit, struct refusal *why)
{
    if (block_of(position, unit)->presence == DESTROYED)
        return refuse(why, "5.2", "%s has been destroyed", name_of(position, unit));
    if (is_on_map(position, unit))
        return true;
    refusal_help(why, "it comes on by road, as in: march all toward PLACE");
    return refuse(why, "3.4", "%s has not come on to the map yet", name_of(position, unit));
}

/* 2.1, 6.1: light infantry, and a general with no chit, go with any command of their side. */
bool bw_may_act(const struct position *position, int unit, struct refusal *why)
{
    const struct unit *facts = unit_of(position, unit);
    const struct command *command = command_of(position, facts->command);
    if (!facts->light && command->chit_from != NONE && !bw_is_led_now(position, unit)) {
        refusal_note(why, "it belongs to %s, and the chit is %s's", command->name,
                     command_of(position, state_of(position)->active)->name);
        return refuse(why, "3.1", "%s is not activated", facts->name);
    }
    if (block_of(position, unit)->acted)
        return refuse(why, facts->light ? "6.1" : "3.1", "%s has already acted this turn", facts->name);
    return bw_is_present(position, unit, why);
}

static bool refuse_group(const struct action *act, int32_t name, fitness *test)
{
    const struct position *position = act->position;
    struct refusal *why = act->why;
    if (!why)
        return false;
    const char *group = scenario_name(position->scenario, why->arena, NOUN_UNIT, name);
    int example = NONE;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if (seat_of(position, unit) == act->seat && name_covers(position, name, unit) &&
            (example == NONE || is_general(position, example) || block_of(position, example)->acted))
            example = unit;
    }
    if (example == NONE)
        return refuse(why, "2.1", "no unit of yours goes by the name %s", group);
    if (test(position, example, why))
        return refuse(why, "1.5", "%s is in contact, and moves only if you name it",
                      name_of(position, example));
    return refuse(why, why->rule, "no unit of '%s' can do this: %s", group, why->message);
}

static bool select_name(const struct action *act, int32_t name, fitness *test, bool disengaged, bool *chosen)
{
    const struct position *position = act->position;
    if (name < unit_count(position)) {
        if (act->seat != UMPIRE && seat_of(position, name) != act->seat)
            return refuse(act->why, "2.1", "%s is not yours", name_of(position, name));
        chosen[name] = true;
        return test(position, name, act->why);
    }
    bool any = false;
    for (int unit = 0; unit < unit_count(position); unit++) {
        if ((act->seat == UMPIRE || seat_of(position, unit) == act->seat) &&
            name_covers(position, name, unit) && test(position, unit, NULL) &&
            !(disengaged && bw_in_contact(position, unit)))
            any = chosen[unit] = true;
    }
    return any || refuse_group(act, name, test);
}

bool bw_select(const struct action *act, int slot, fitness *test, bool disengaged, struct party *party)
{
    int32_t names[ORDER_MAX_TERMS];
    const int count = order_values(act->order, slot, names);
    bool chosen[MAX_UNITS] = {false};
    party->count = 0;
    for (int i = 0; i < count; i++) {
        if (!select_name(act, names[i], test, disengaged, chosen)) {
            refusal_point(act->why, slot, names[i]);
            return false;
        }
    }
    for (int unit = 0; unit < unit_count(act->position); unit++) {
        if (chosen[unit])
            party_add(party, unit);
    }
    return party->count > 0 || refuse(act->why, "1.5", "this order names no unit");
}

bool bw_blame(const struct action *act, int slot, int unit)
{
    refusal_point(act->why, slot, order_has(act->order, slot, unit) ? unit : NONE);
    return false;
}

int bw_select_enemy(const struct action *act, int slot, int32_t handle)
{
    const int unit = bw_unit_at_handle(act->position, handle);
    if (unit != NONE && stands_for(act->position, unit, enemy_of(act->seat)))
        return unit;
    if (act->why) {
        refusal_point(act->why, slot, handle);
        refuse(act->why, "1.4", "%s is not an enemy block on the map",
               scenario_name(act->position->scenario, act->why->arena, NOUN_BLOCK, handle));
    }
    return NONE;
}

struct point bw_middle_of(const struct position *position, const struct party *party)
{
    struct point sum = {0, 0};
    for (int i = 0; i < party->count; i++) {
        sum.x += start_of(position, party->units[i]).x;
        sum.y += start_of(position, party->units[i]).y;
    }
    return party->count ? (struct point){sum.x / party->count, sum.y / party->count} : sum;
}

static bool comes_before(const struct position *position, int a, int b, const int *keys)
{
    if (keys && keys[a] != keys[b])
        return keys[a] < keys[b];
    return block_of(position, a)->handle < block_of(position, b)->handle;
}

void bw_sort(const struct position *position, int *units, int count, const int *keys)
{
    for (int i = 1; i < count; i++) {
        const int unit = units[i];
        int at = i;
        for (; at > 0 && comes_before(position, unit, units[at - 1], keys); at--)
            units[at] = units[at - 1];
        units[at] = unit;
    }
}

/* 1.5: blocks keep their order from left to right, and the foremost make the front rank. */
void bw_lay_out(const struct position *position, struct party *party, const struct rectangle *middle,
                enum formation formation, struct point *spots)
{
    const struct tables *tables = tables_of(position);
    int rearward[MAX_UNITS];
    int rightward[MAX_UNITS];
    for (int i = 0; i < party->count; i++) {
        const int unit = party->units[i];
        const struct offset offset = plane_offset(middle->centre, middle->facing, centre_of(position, unit));
        rearward[unit] = -offset.ahead;
        rightward[unit] = offset.right;
    }
    const int ranks = formation == IN_TWO_LINES ? 2 : 1;
    const int files = formation == IN_COLUMN ? 1 : (party->count + ranks - 1) / ranks;
    const int rank_depth = formation == IN_COLUMN ? tables->width + INTERVAL : tables->depth + SNUG;
    bw_sort(position, party->units, party->count, rearward);
    for (int first = 0; first < party->count; first += files) {
        const int count = lesser(files, party->count - first);
        bw_sort(position, &party->units[first], count, rightward);
        for (int file = 0; file < count; file++) {
            const struct offset offset = {.right = (2 * file - files + 1) * (tables->width + INTERVAL) / 2,
                                          .ahead = -first / files * rank_depth};
            spots[party->units[first + file]] = plane_shift(middle->centre, middle->facing, offset);
        }
    }
}

bool bw_check_geography(const struct action *act, int place_slot, int facing_slot)
{
    for (int i = 0; i < act->order->count; i++) {
        const struct term *term = &act->order->terms[i];
        if (term->slot == place_slot &&
            !plane_on_board(setup_of(act->position)->map.board, plane_point(term->value)))
            return refuse(act->why, "1.2", "that place is off the map");
        if (term->slot == facing_slot && term->value != plane_normal(term->value))
            return refuse(act->why, "1.1", "a facing is from 0 to 359 degrees");
    }
    return true;
}
