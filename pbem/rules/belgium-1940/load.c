/* Reads a scenario: the tables and the map here, and the units in load_forces.c. */
#include "rules.h"

/* The keys of a map whose keys are the author's own, cut short at a limit. */
static int count_entries(struct diagnostics *diagnostics, struct node *map, int most)
{
    const int errors = diagnostics->errors;
    const int count = node_count_keys(diagnostics, map);
    if (map && diagnostics->errors == errors && (count < 1 || count > most))
        diagnose(diagnostics, map->key_span, "expected from 1 to %d entries here, but found %d", most, count);
    return lesser(count, most);
}

static int read_modifier(struct diagnostics *diagnostics, struct node *entry, const char *key)
{
    return node_find_number(diagnostics, entry, key, -MAX_VALUE, MAX_VALUE, 0);
}

static void load_terrains(struct setup *setup, struct diagnostics *diagnostics, struct node *terrains)
{
    for (int i = 0, count = count_entries(diagnostics, terrains, MAX_TERRAINS); i < count; i++) {
        struct node *entry = node_item(terrains, i);
        struct terrain *terrain = &setup->terrains[i];
        setup->terrain_names[i] = entry->key;
        if (!node_find_flag(diagnostics, entry, "impassable", false))
            terrain->cost = node_need_number(diagnostics, entry, "cost", 1, MAX_MOVEMENT);
        terrain->tanks = read_modifier(diagnostics, entry, "tanks");
        terrain->defenders = read_modifier(diagnostics, entry, "defenders");
        terrain->bombers = read_modifier(diagnostics, entry, "bombers");
        terrain->ignores_retreat = node_find_flag(diagnostics, entry, "ignores_retreat", false);
    }
}

static void load_countries(const struct scenario *scenario, struct setup *setup,
                           struct diagnostics *diagnostics, struct node *root)
{
    struct node *options = node_find(diagnostics, root, "options");
    const bool neutrality = node_find_flag(diagnostics, options, "neutrality", false);
    struct node *countries = node_need(diagnostics, root, "countries");
    for (int i = 0, count = count_entries(diagnostics, countries, MAX_COUNTRIES); i < count; i++) {
        struct node *entry = node_item(countries, i);
        setup->country_names[i] = entry->key;
        setup->countries[i].seat =
            scenario_find_seat(scenario, diagnostics, node_find(diagnostics, entry, "home_of"));
        setup->countries[i].closed = node_find_flag(diagnostics, entry, "neutral", false) && neutrality;
    }
}

/* ---- Tables ---- */

static void read_fate(struct diagnostics *diagnostics, struct node *cell, struct chart_row *row)
{
    row->amount = node_choice(diagnostics, cell, b40_fates, UNHARMED);
}

static void read_factors(struct diagnostics *diagnostics, struct node *cell, struct chart_row *row)
{
    row->amount = node_number(diagnostics, cell, 0, MAX_VALUE, 0);
}

/* Reads a digit and perhaps an R, and then `end`. Returns what follows, or NULL. */
static const char *read_half(const char *text, char end, int seat, struct chart_row *row)
{
    if (!text || *text < '0' || *text > '9')
        return NULL;
    row->hits[seat] = *text++ - '0';
    row->retreat[seat] = *text == 'R';
    text += row->retreat[seat];
    return *text == end ? text + 1 : NULL;
}

static void read_hits(struct diagnostics *diagnostics, struct node *cell, struct chart_row *row)
{
    row->text = node_text(diagnostics, cell, NULL);
    if (!row->text)
        return;
    if (!read_half(read_half(row->text, '/', GERMAN, row), '\0', BELGIAN, row))
        diagnose(diagnostics, cell->span, "'%s' is not a result", row->text)->help =
            "write the attacker's hits and then the defender's, as in 1/1 or 0/2R";
    else if (row->hits[GERMAN] + row->hits[BELGIAN] == 0)
        diagnose(diagnostics, cell->span, "a result needs a hit, or a battle might never end");
}

static void load_chart(struct diagnostics *diagnostics, struct node *node, struct chart *chart,
                       void (*read_cell)(struct diagnostics *, struct node *, struct chart_row *))
{
    chart->count = count_entries(diagnostics, node, MAX_CHART_ROWS);
    for (int i = 0; i < chart->count; i++) {
        struct node *cell = node_item(node, i);
        struct chart_row *row = &chart->rows[i];
        if (!read_integer(cell->key, &row->total) || (i > 0 && row->total <= row[-1].total))
            diagnose(diagnostics, cell->key_span, "expected a total here, higher than the one before it");
        read_cell(diagnostics, cell, row);
    }
}

/* ---- The map ---- */

static void load_objectives(struct scenario *scenario, struct setup *setup, struct diagnostics *diagnostics,
                            struct node *list)
{
    const int errors = diagnostics->errors;
    const int count = node_count_to(diagnostics, list, MAX_OBJECTIVES);
    for (int i = 0; i < count; i++) {
        const int hex = scenario_find(scenario, diagnostics, NOUN_PLACE, node_item(list, i));
        if (hex == NONE)
            continue;
        struct place *place = &scenario->board.places.items[hex];
        if (place->objective || (setup->map_is_sound && !is_passable(setup, hex)))
            diagnose(diagnostics, node_item(list, i)->span, "%s %s", place->name,
                     place->objective ? "is listed already" : "cannot be entered");
        place->objective = true;
        setup->objectives[setup->objective_count++] = hex;
    }
    if (list && count == 0 && diagnostics->errors == errors)
        diagnose(diagnostics, list->key_span, "a game needs at least one objective");
}

static void load_guns(const struct scenario *scenario, struct setup *setup, struct diagnostics *diagnostics,
                      struct node *list)
{
    setup->guns = ARENA_ARRAY(scenario->arena, int, hex_count(&setup->map.grid));
    for (int i = 0, count = node_count(diagnostics, list); i < count; i++) {
        struct node *entry = node_item(list, i);
        const int hex = scenario_find(scenario, diagnostics, NOUN_PLACE, node_need(diagnostics, entry, "at"));
        const int strength = node_need_number(diagnostics, entry, "strength", 1, MAX_VALUE);
        if (hex != NONE)
            setup->guns[hex] = strength;
    }
}

static void load_map(struct scenario *scenario, struct setup *setup, struct diagnostics *diagnostics,
                     struct node *root)
{
    const int errors = diagnostics->errors;
    load_terrains(setup, diagnostics, node_need(diagnostics, root, "terrain"));
    load_countries(scenario, setup, diagnostics, root);
    struct node *map = node_need(diagnostics, root, "map");
    if (setup->terrain_names[0] && setup->country_names[0]) {
        node_need(diagnostics, map, "regions");
        hex_map_load(
            scenario, diagnostics, map,
            &(struct hex_map_words){NOUN_PLACE, setup->terrain_names, .regions = setup->country_names},
            &setup->map);
    } else {
        scenario->lost_nouns[NOUN_PLACE] = true;
    }
    setup->map_is_sound = diagnostics->errors == errors;
}

void b40_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    struct setup *setup = ARENA_NEW(scenario->arena, struct setup);
    scenario->setup = setup;
    scenario->knows_top_keys = true;
    load_map(scenario, setup, diagnostics, root);
    setup->date = node_text(diagnostics, node_need(diagnostics, root, "date"), "");
    struct node *tables = node_need(diagnostics, root, "tables");
    load_chart(diagnostics, node_need(diagnostics, tables, "air"), &setup->air_table, read_fate);
    load_chart(diagnostics, node_need(diagnostics, tables, "anti_aircraft"), &setup->gun_table, read_factors);
    load_chart(diagnostics, node_need(diagnostics, tables, "land"), &setup->land_table, read_hits);
    load_objectives(scenario, setup, diagnostics, node_need(diagnostics, root, "objectives"));
    load_guns(scenario, setup, diagnostics, node_find(diagnostics, root, "guns"));
    b40_load_forces(scenario, setup, root, diagnostics);
    scenario->state_size = sizeof(struct state) + sizeof(int32_t) * (size_t)hex_count(&setup->map.grid);
}
