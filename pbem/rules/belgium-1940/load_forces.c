/* Reads the units (1.5), and checks the scenario's set-up (1.1). */
#include "rules.h"

#include "pbem/core/setup/forces.h"

struct loader {
    struct scenario *scenario;
    struct setup *setup;
    struct diagnostics *diagnostics;
};

static void read_land_values(struct diagnostics *diagnostics, struct node *entry, struct unit *unit)
{
    struct node *values = node_need(diagnostics, entry, "values");
    const char *text = node_text(diagnostics, values, NULL);
    if (!text)
        return;
    const struct words parts = words_split(diagnostics->arena, text, '-');
    if (parts.count != 3 || !read_integer(parts.items[0], &unit->attack) ||
        !read_integer(parts.items[1], &unit->defence) || !read_integer(parts.items[2], &unit->movement))
        diagnose(diagnostics, values->span, "expected attack, defence and movement here, as in 5-4-6");
    else if (unit->attack > MAX_VALUE || unit->defence < 1 || unit->defence > MAX_VALUE ||
             unit->movement > MAX_MOVEMENT)
        diagnose(diagnostics, values->span, "these values are out of range")->note =
            arena_format(diagnostics->arena, "attack is 0 to %d, defence 1 to %d, and movement 0 to %d",
                         MAX_VALUE, MAX_VALUE, MAX_MOVEMENT);
}

static void read_plane_values(struct diagnostics *diagnostics, struct node *entry, struct unit *unit)
{
    const bool bomber = unit->arm == BOMBER;
    unit->air = node_need_number(diagnostics, entry, "air", 0, MAX_VALUE);
    unit->tactical = bomber ? node_need_number(diagnostics, entry, "tactical", 1, MAX_VALUE) : 0;
    unit->range = node_number(diagnostics, (bomber ? node_find : node_need)(diagnostics, entry, "range"), 0,
                              HEX_MAX_NUMBER, NONE);
}

static void check_start(const struct loader *loader, const struct unit *unit, struct span span)
{
    const struct setup *setup = loader->setup;
    int stacked = 0;
    EACH_UNIT (other, setup->land[unit->seat])
        stacked += setup->units[other].start == unit->start;
    const char *hex = loader->scenario->board.places.items[unit->start].name;
    if (country_at(setup, unit->start)->seat != unit->seat)
        diagnose(loader->diagnostics, span, "%s sets up in %s, which is not in its own country", unit->name,
                 hex);
    else if (!is_passable(setup, unit->start))
        diagnose(loader->diagnostics, span, "%s sets up in %s, which cannot be entered", unit->name, hex);
    else if (unit->arm < FIGHTER && stacked == STACKING_LIMIT + 1)
        diagnose(loader->diagnostics, span, "more than %d land units set up in %s", STACKING_LIMIT, hex);
}

static void load_unit(const struct loader *loader, struct node *entry, int seat, const char *group)
{
    static const char *const arms[ARM_COUNT + 1] = {"infantry", "cavalry", "tank", "fighter", "bomber", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int id = setup->unit_count++;
    struct unit *unit = &setup->units[id];
    const struct unit_names names =
        forces_read_names(loader->scenario, diagnostics, entry, NOUN_UNIT, id, seat);
    unit->name = names.name;
    unit->label = names.label;
    unit->group = group;
    unit->seat = seat;

    const int errors = diagnostics->errors;
    unit->arm = (enum arm)node_find_choice(diagnostics, entry, "arm", arms, INFANTRY);
    if (diagnostics->errors != errors)
        return;
    const bool plane = unit->arm >= FIGHTER;
    (plane ? read_plane_values : read_land_values)(diagnostics, entry, unit);
    (plane ? setup->planes : setup->land)[seat] |= UNIT_BIT(id);
    setup->of_seat[seat] |= UNIT_BIT(id);
    setup->of_arm[unit->arm] |= UNIT_BIT(id);

    const struct unit_start start = forces_read_start(loader->scenario, diagnostics, entry, NOUN_PLACE);
    unit->start = start.place;
    if (unit->start != NONE && setup->map_is_sound)
        check_start(loader, unit, start.span);
}

void b40_load_forces(struct scenario *scenario, struct setup *setup, struct node *root,
                     struct diagnostics *diagnostics)
{
    const struct loader loader = {scenario, setup, diagnostics};
    struct node *forces = node_need(diagnostics, root, "forces");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        struct node *groups = node_need(diagnostics, forces, scenario->seats[seat]);
        for (int i = 0, group_count = node_count_keys(diagnostics, groups); i < group_count; i++) {
            struct node *group = node_item(groups, i);
            for (int j = 0, count = node_count(diagnostics, group); j < count; j++) {
                if (!forces_have_room(diagnostics, node_item(group, j), setup->unit_count, MAX_UNITS))
                    return;
                load_unit(&loader, node_item(group, j), seat, group->key);
            }
        }
    }
}
