/* Reads the two armies, and checks that they can stand where the scenario puts them. */
#include "rules.h"

#include "pbem/core/setup/forces.h"

enum { LOWEST_GRADE = 20, GRADE_STEP = 10 };

struct loader {
    struct scenario *scenario;
    struct setup *setup;
    struct diagnostics *diagnostics;
    int seat;
    struct span places[MAX_UNITS];
    struct span commands[MAX_COMMANDS + 1];
};

static void read_rank(struct diagnostics *diagnostics, struct node *node, struct unit *unit)
{
    static const char *const grades[] = {"20", "30", "40", NULL};
    if (unit->arm == OFFICER) {
        unit->grade = LOWEST_GRADE +
                      GRADE_STEP * node_choice(diagnostics, node_need(diagnostics, node, "grade"), grades, 0);
        return;
    }
    unit->stands = node_need_number(diagnostics, node, "stands", FEWEST_STANDS, MAX_STANDS);
    unit->start.facing = node_find_choice(diagnostics, node, "facing", facing_names, unit->start.facing);
    unit->start.formation =
        formation_for(unit->arm, node_find_choice(diagnostics, node, "in", tc_formation_names, LINE));
}

static void read_unit(struct loader *loader, struct node *node)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int id = setup->unit_count++;
    struct unit *unit = &setup->units[id];
    const struct unit_names names =
        forces_read_names(loader->scenario, diagnostics, node, NOUN_UNIT, id, loader->seat);
    unit->name = names.name;
    unit->label = names.label;
    unit->seat = loader->seat;
    unit->command = setup->command_count - 1;
    unit->start.facing = (int32_t)facing_turned(setup->edge[loader->seat], 2);
    const int arm = node_choice(diagnostics, node_need(diagnostics, node, "arm"), tc_arm_names, NONE);
    if (arm != NONE) {
        unit->arm = (enum arm)arm;
        read_rank(diagnostics, node, unit);
    }
    const struct unit_start start = forces_read_start(loader->scenario, diagnostics, node, NOUN_SQUARE);
    const int square = start.place;
    if (square != NONE) {
        unit->start.guide = square_at(setup->board->size, square);
        loader->places[id] = start.span;
    }

    setup->commands[0].units |= UNIT_BIT(id);
    setup->commands[unit->command].units |= UNIT_BIT(id);
    setup->of_seat[unit->seat] |= UNIT_BIT(id);
    setup->officers |= unit->arm == OFFICER ? UNIT_BIT(id) : 0;
    setup->stands[unit->seat] += unit->stands;
}

static void read_army(struct loader *loader, struct node *army)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int errors = diagnostics->errors;
    setup->edge[loader->seat] =
        (enum facing)node_choice(diagnostics, node_need(diagnostics, army, "edge"), facing_names, NORTH);
    struct node *commands = node_need(diagnostics, army, "commands");
    for (int i = 0, count = node_count_to(diagnostics, commands, MAX_COMMANDS / SEAT_COUNT); i < count; i++) {
        struct node *name = node_need(diagnostics, node_item(commands, i), "name");
        struct node *units = node_need(diagnostics, node_item(commands, i), "units");
        loader->commands[setup->command_count] = name ? name->span : commands->span;
        setup->commands[setup->command_count++].name = node_text(diagnostics, name, NULL);
        for (int j = 0, size = node_count(diagnostics, units); j < size; j++) {
            if (!forces_have_room(diagnostics, node_item(units, j), setup->unit_count, MAX_UNITS))
                return;
            read_unit(loader, node_item(units, j));
        }
    }
    if (army && diagnostics->errors == errors && setup->stands[loader->seat] == 0)
        diagnose(diagnostics, army->key_span, "an army needs at least one brigade");
}

/* Draws up the units one after another, and blames each that finds no room. */
static void check_deployment(const struct loader *loader)
{
    struct state state = {0};
    struct position position = {.scenario = loader->scenario, .setup = loader->setup, .state = &state};
    const unit_set rounds[] = {all_brigades(&position), loader->setup->officers};
    for (int round = 0; round < COUNT_OF(rounds); round++) {
        EACH_UNIT (id, rounds[round]) {
            const struct unit *unit = printed(&position, id);
            struct crowd crowd;
            tc_count_crowd(&position, id, &crowd);
            const struct footprint footprint = tc_footprint(&position, id, &unit->start, unit->stands);
            const struct obstacle obstacle = tc_obstacle(&position, &crowd, id, &footprint);
            for (int i = 0; i < unit->stands && obstacle.kind == UNHINDERED; i++)
                state.units[id].stands[i] = (struct stand){.fate = ON_TABLE, .at = footprint.squares[i]};
            if (obstacle.kind == UNHINDERED)
                continue;
            struct refusal why = refusal_new(loader->diagnostics->arena);
            tc_refuse_obstacle(&position, id, obstacle, &why);
            diagnose(loader->diagnostics, loader->places[id], "%s", why.message)->rule = why.rule;
        }
    }
}

void tc_load_forces(struct scenario *scenario, struct setup *setup, struct node *armies,
                    struct diagnostics *diagnostics)
{
    struct loader loader = {.scenario = scenario, .setup = setup, .diagnostics = diagnostics};
    const int errors = diagnostics->errors;
    if (!armies)
        return;
    setup->commands[setup->command_count++].name = "all";
    loader.commands[0] = armies->key_span;
    for (loader.seat = 0; loader.seat < SEAT_COUNT; loader.seat++)
        read_army(&loader, node_need(diagnostics, armies, scenario->seats[loader.seat]));
    for (int i = 0; i < setup->command_count; i++) {
        const int member = first_unit(setup->commands[i].units);
        scenario_add_name(scenario, NOUN_UNIT, setup->unit_count + i, setup->commands[i].name,
                          i == 0 || member == NONE ? NONE : setup->units[member].seat, loader.commands[i]);
    }
    if (diagnostics->errors == errors && setup->ground_at && !scenario->lost_names.count)
        check_deployment(&loader);
}
