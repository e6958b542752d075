/* Reads the ground, the tables and the terms of victory. */
#include "rules.h"

const char *const gt_arm_names[ARM_COUNT + 1] = {
    [INFANTRY] = "infantry", [CAVALRY] = "cavalry", [ARTILLERY] = "artillery", [GENERAL] = "general"};

enum { MOST_ADJUSTMENT = 5, MOST_HEIGHT = 9, MOST_POINTS = 1000, MOST_MEN = 10000 };

static int need_adjustment(struct diagnostics *diagnostics, struct node *map, const char *key)
{
    return node_need_number(diagnostics, map, key, -MOST_ADJUSTMENT, MOST_ADJUSTMENT);
}

static void load_terrains(const struct loader *loader, struct node *list, const char *names[MAX_TERRAINS + 1])
{
    struct diagnostics *diagnostics = loader->diagnostics;
    const int count = node_count_to(diagnostics, list, MAX_TERRAINS);
    for (int i = 0; i < count; i++) {
        struct node *entry = node_item(list, i);
        struct terrain *terrain = &loader->setup->terrains[i];
        terrain->name = names[i] = node_text(diagnostics, node_need(diagnostics, entry, "name"), "");
        terrain->cost = node_find_number(diagnostics, entry, "cost", 1, MAX_MOVEMENT, 1);
        terrain->combat =
            node_find_number(diagnostics, entry, "combat", -MOST_ADJUSTMENT, MOST_ADJUSTMENT, 0);
        terrain->height = node_find_number(diagnostics, entry, "height", 0, MOST_HEIGHT, 0);
        terrain->cover = node_find_flag(diagnostics, entry, "cover", false);
        terrain->blocks_sight = node_find_flag(diagnostics, entry, "blocks_sight", false);
        terrain->impassable = node_find_flag(diagnostics, entry, "impassable", false);
        for (int earlier = 0; earlier < i; earlier++) {
            if (*names[i] && same_text(names[earlier], names[i]))
                diagnose(diagnostics, entry->span, "there is already a terrain called '%s'", names[i]);
        }
    }
    if (list && count == 0)
        diagnose(diagnostics, list->span, "a map needs at least one terrain");
    names[0] = names[0] ? names[0] : "clear";
}

static void name_facings(const struct loader *loader)
{
    static const char *const points[HEX_FACINGS][2] = {
        {"north", "N"},      {"northeast", "NE"}, {"northeast", "NE"}, {"east", "E"},
        {"southeast", "SE"}, {"southeast", "SE"}, {"south", "S"},      {"southwest", "SW"},
        {"southwest", "SW"}, {"west", "W"},       {"northwest", "NW"}, {"northwest", "NW"},
    };
    for (int facing = 0; facing < FACINGS; facing++) {
        const char *const *names = points[facing_hour(loader->setup, facing)];
        for (int i = 0; i < COUNT_OF(points[0]); i++)
            scenario_add_name(loader->scenario, NOUN_FACING, facing, names[i], NONE, (struct span){0});
    }
}

/* Neighbours and fronts are asked for at every order, so they are worked out once. */
static void tabulate_geometry(const struct loader *loader)
{
    struct setup *setup = loader->setup;
    const struct hex_grid *grid = &setup->map.grid;
    int(*neighbours)[HEX_SIDES] =
        arena_alloc(loader->scenario->arena, sizeof *neighbours * (size_t)hex_count(grid));
    for (int hex = 0; hex < hex_count(grid); hex++) {
        for (int side = 0; side < HEX_SIDES; side++)
            neighbours[hex][side] = hex_neighbour(grid, hex, side);
    }
    setup->neighbours = (const int(*)[HEX_SIDES])neighbours;
    for (int side = 0; side < HEX_SIDES; side++) {
        const int hour = hex_side_facing(grid, side);
        setup->front_sides[(hour + 1) % HEX_FACINGS / 2][0] = side;
        setup->front_sides[(hour + HEX_FACINGS - 1) % HEX_FACINGS / 2][1] = side;
    }
}

static void load_ground(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const char **names = ARENA_ARRAY(loader->scenario->arena, const char *, MAX_TERRAINS + 1);
    load_terrains(loader, node_need(diagnostics, root, "terrains"), names);
    struct node *uphill = node_need(diagnostics, root, "uphill");
    setup->uphill_cost = node_need_number(diagnostics, uphill, "cost", 1, MAX_MOVEMENT);
    setup->uphill_combat = need_adjustment(diagnostics, uphill, "combat");

    struct node *map = node_need(diagnostics, root, "map");
    hex_map_load(loader->scenario, diagnostics, map,
                 &(struct hex_map_words){NOUN_HEX, names, .regions = NULL}, &setup->map);
    if (hex_count(&setup->map.grid) > MAX_HEXES)
        diagnose(diagnostics, map->span, "the map has %d hexes, and the limit is %d",
                 hex_count(&setup->map.grid), MAX_HEXES);
    tabulate_geometry(loader);
    name_facings(loader);
}

static void load_turns(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct node *turns = node_need(diagnostics, root, "turns");
    setup->turns = node_count_to(diagnostics, turns, MAX_TURNS);
    for (int i = 0; i < setup->turns; i++)
        setup->times[i] = node_text(diagnostics, node_item(turns, i), "");
    if (turns && setup->turns == 0)
        diagnose(diagnostics, turns->span, "a game needs at least one turn")->rule = "2.1";
    setup->first = scenario_find_seat(loader->scenario, diagnostics, node_need(diagnostics, root, "first"));
}

static void load_arms(const struct loader *loader, struct node *arms)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct node *entries[ARM_COUNT];
    for (enum arm arm = 0; arm < ARM_COUNT; arm++) {
        entries[arm] = node_need(diagnostics, arms, gt_arm_names[arm]);
        setup->movement[arm] = node_need_number(diagnostics, entries[arm], "movement", 1, MAX_MOVEMENT);
        if (ARM_BIT(arm) & TROOPS)
            setup->against_square[arm] = need_adjustment(diagnostics, entries[arm], "against_square");
        if (ARM_BIT(arm) & BRIGADES)
            setup->men_an_element[arm] = node_need_number(diagnostics, entries[arm], "men", 1, MOST_MEN);
    }
    setup->cavalry_deters =
        node_need_number(diagnostics, entries[CAVALRY], "stops_skirmishers_within", 0, MAX_RANGE);
    setup->command_range = node_need_number(diagnostics, entries[GENERAL], "commands_within", 0, MAX_HEXES);
    setup->successor_turns = node_need_number(diagnostics, entries[GENERAL], "successor_after", 1, MAX_TURNS);
    setup->gun_dice = node_need_number(diagnostics, entries[ARTILLERY], "dice", 1, ALL_OUT_DICE);
    setup->battery_defence =
        node_need_number(diagnostics, entries[ARTILLERY], "defends_at", LEAST_ADJUSTED_PV, MOST_ADJUSTED_PV);
    struct node *hits_on = node_need(diagnostics, entries[ARTILLERY], "hits_on");
    setup->gun_range = node_count_to(diagnostics, hits_on, MAX_RANGE);
    for (int i = 0; i < setup->gun_range; i++)
        setup->gun_hits_on[i] = node_number(diagnostics, node_item(hits_on, i), 1, MOST_ADJUSTED_PV, 1);
}

static void load_objective(const struct loader *loader, struct node *entry)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int hex =
        scenario_find(loader->scenario, diagnostics, NOUN_HEX, node_need(diagnostics, entry, "at"));
    const int points = node_need_number(diagnostics, entry, "points", 1, MOST_POINTS);
    const int holder =
        scenario_find_seat(loader->scenario, diagnostics, node_find(diagnostics, entry, "held_by"));
    if (hex == NONE)
        return;
    const char *name = scenario_mark_objective(loader->scenario, diagnostics, hex, entry->span);
    setup->objectives[setup->objective_count++] = (struct objective){name, hex, points, holder};
}

static void load_victory(const struct loader *loader, struct node *victory)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    loader->setup->breaks_at_one_in =
        node_need_number(diagnostics, victory, "breaks_at_one_in", 1, MAX_UNITS);
    loader->setup->points_an_element =
        node_need_number(diagnostics, victory, "points_an_element", 0, MOST_POINTS);
    struct node *objectives = node_find(diagnostics, victory, "objectives");
    for (int i = 0, count = node_count_to(diagnostics, objectives, MAX_OBJECTIVES); i < count; i++)
        load_objective(loader, node_item(objectives, i));
}

void gt_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    const struct loader loader = {scenario, diagnostics, ARENA_NEW(scenario->arena, struct setup)};
    scenario->setup = loader.setup;
    scenario->state_size = sizeof(struct state);
    scenario->knows_top_keys = true;
    load_ground(&loader, root);
    load_turns(&loader, root);
    load_arms(&loader, node_need(diagnostics, root, "arms"));
    loader.setup->fewest_dice = node_need_number(diagnostics, root, "fewest_attack_dice", 1, ALL_OUT_DICE);
    load_victory(&loader, node_need(diagnostics, root, "victory"));
    gt_load_forces(&loader, root);
}
