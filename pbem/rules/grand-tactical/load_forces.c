/* Reads the armies, division by division (1.1, 1.5). */
#include "rules.h"

#include "pbem/core/setup/forces.h"

/* What the units of one division have in common. */
struct command {
    int seat;
    int division;
    int facing;
};

static int read_facing(const struct loader *loader, struct node *node, int fallback)
{
    const int facing = scenario_find(loader->scenario, loader->diagnostics, NOUN_FACING, node);
    return facing == NONE ? fallback : facing;
}

static void check_hex(const struct loader *loader, const struct unit *unit, struct span span)
{
    const struct setup *setup = loader->setup;
    if (terrain_at(setup, unit->hex)->impassable)
        diagnose(loader->diagnostics, span, "%s starts on impassable ground", unit->name)->rule = "2.2";
    for (const struct unit *other = setup->units; other < unit; other++) {
        if (other->hex == unit->hex && !may_share_hex(unit, other)) {
            diagnose(loader->diagnostics, span, "%s cannot share a hex with %s", unit->name, other->name)
                ->rule = "1.5";
            return;
        }
    }
}

static void read_values(struct diagnostics *diagnostics, struct node *entry, struct unit *unit)
{
    unit->elements = unit->arm == ARTILLERY;
    if (!(ARM_BIT(unit->arm) & BRIGADES))
        return;
    unit->elements = node_need_number(diagnostics, entry, "elements", 1, MAX_ELEMENTS);
    unit->quality = node_find_number(diagnostics, entry, "quality", -1, 1, 0);
    if (unit->arm == INFANTRY)
        unit->skirmish = node_find_number(diagnostics, entry, "sk", 0, MAX_SKIRMISH, 0);
}

static void load_unit(const struct loader *loader, const struct command *command, struct node *entry,
                      enum arm arm)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int id = setup->unit_count++;
    struct unit *unit = &setup->units[id];
    *unit = (struct unit){.arm = arm, .seat = command->seat, .division = command->division};
    const struct unit_names names =
        forces_read_names(loader->scenario, diagnostics, entry, NOUN_UNIT, id, unit->seat);
    unit->name = names.name;
    unit->label = names.label;
    read_values(diagnostics, entry, unit);
    if (arm != GENERAL)
        unit->facing = read_facing(loader, node_find(diagnostics, entry, "facing"), command->facing);
    const struct unit_start start = forces_read_start(loader->scenario, diagnostics, entry, NOUN_HEX);
    unit->hex = start.place;
    if (unit->hex != NONE)
        check_hex(loader, unit, start.span);
}

/* False if the armies have no room for it. */
static bool load_division(const struct loader *loader, struct node *entry, struct command command)
{
    const char *const troops[] = {gt_arm_names[INFANTRY], gt_arm_names[CAVALRY], gt_arm_names[ARTILLERY],
                                  NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct node *units = node_need(diagnostics, entry, "units");
    const int count = node_count(diagnostics, units);
    if (setup->division_count == MAX_DIVISIONS || setup->unit_count + count >= MAX_UNITS) {
        diagnose(diagnostics, entry->span, "the limit is %d divisions, and %d units with their generals",
                 MAX_DIVISIONS, MAX_UNITS);
        return false;
    }
    if (units && count == 0)
        diagnose(diagnostics, units->span, "a division needs at least one unit");
    command.division = setup->division_count++;
    setup->divisions[command.division].first = setup->unit_count;
    command.facing = read_facing(loader, node_find(diagnostics, entry, "facing"), command.facing);
    for (int i = 0; i < count; i++) {
        struct node *unit = node_item(units, i);
        load_unit(loader, &command, unit,
                  (enum arm)node_find_choice(diagnostics, unit, "arm", troops, INFANTRY));
    }
    setup->divisions[command.division].general = setup->unit_count;
    load_unit(loader, &command, node_need(diagnostics, entry, "general"), GENERAL);
    return true;
}

/* Besides its own name, a division answers to its general's. */
static void name_division(const struct loader *loader, int index, struct node *entry)
{
    struct scenario *scenario = loader->scenario;
    struct division *division = &loader->setup->divisions[index];
    const struct unit *general = &loader->setup->units[division->general];
    const int id = loader->setup->unit_count + index;
    division->name = scenario_read_names(scenario, loader->diagnostics, entry, NOUN_UNIT, id, general->seat);
    if (!entry || !*division->name || !*general->name)
        return;
    scenario_add_name(scenario, NOUN_UNIT, id, arena_format(scenario->arena, "%s Division", general->name),
                      general->seat, entry->span);
    scenario_add_name(scenario, NOUN_UNIT, id, arena_format(scenario->arena, "%s's Division", general->name),
                      general->seat, entry->span);
}

void gt_load_forces(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct node *entries[MAX_DIVISIONS] = {0};
    struct node *armies = node_need(diagnostics, root, "armies");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        struct node *army = node_need(diagnostics, armies, loader->scenario->seats[seat]);
        const struct command command = {seat, NONE,
                                        read_facing(loader, node_need(diagnostics, army, "facing"), 0)};
        struct node *divisions = node_need(diagnostics, army, "divisions");
        const int count = node_count(diagnostics, divisions);
        if (divisions && count == 0)
            diagnose(diagnostics, divisions->span, "an army needs at least one division");
        for (int i = 0; i < count; i++) {
            if (!load_division(loader, node_item(divisions, i), command))
                return;
            entries[loader->setup->division_count - 1] = node_item(divisions, i);
        }
    }
    for (int i = 0; i < loader->setup->division_count; i++)
        name_division(loader, i, entries[i]);
}
