/* Reads a scenario's tables, and checks the opening position as a whole. */
#include "rules.h"

enum { LONGEST = 10000, MOST_TURNS = 100, MOST_DICE = 12, MOST_POINTS = 100 };

struct number {
    const char *key;
    int *value;
};

/* Reads a map of numbers with the same bounds. The list ends with a NULL key. */
static void read_numbers(struct diagnostics *diagnostics, struct node *parent, const char *key, int low,
                         int high, const struct number *numbers)
{
    struct node *node = node_need(diagnostics, parent, key);
    for (; numbers->key; numbers++)
        *numbers->value = node_need_number(diagnostics, node, numbers->key, low, high);
}

#define NUMBERS(...) ((const struct number[]){__VA_ARGS__, {NULL, NULL}})

static void read_measures(struct diagnostics *diagnostics, struct node *node, struct tables *tables)
{
    enum { SMALLEST_BLOCK = 20, LARGEST_BLOCK = 400, MOST_ROAD_FACTOR = 4 };
    read_numbers(diagnostics, node, "block", SMALLEST_BLOCK, LARGEST_BLOCK,
                 NUMBERS({"width", &tables->width}, {"depth", &tables->depth}));
    read_numbers(diagnostics, node, "moves", THIRDS * SMALLEST_BLOCK, LONGEST,
                 NUMBERS({"foot", &tables->foot_third}, {"mounted", &tables->mounted_third}));
    tables->foot_third /= THIRDS;
    tables->mounted_third /= THIRDS;
    tables->road_factor = node_need_number(diagnostics, node, "road factor", 1, MOST_ROAD_FACTOR);
    tables->arc = node_need_number(diagnostics, node, "arc", 1, RIGHT_ANGLE);
    read_numbers(diagnostics, node, "ranges", 1, LONGEST,
                 NUMBERS({"command", &tables->range.command}, {"field of fire", &tables->range.field_of_fire},
                         {"artillery", &tables->range.artillery}, {"light fire", &tables->range.light_fire},
                         {"ford", &tables->range.ford}, {"roadside", &tables->range.roadside},
                         {"road control", &tables->range.road_control}));
}

static void read_tables(struct diagnostics *diagnostics, struct node *root, struct tables *tables)
{
    struct node *node = node_need(diagnostics, root, "tables");
    tables->turns = node_need_number(diagnostics, root, "turns", 1, MOST_TURNS);
    tables->terrain_by_kind =
        node_flag(diagnostics,
                  node_find(diagnostics, node_find(diagnostics, root, "options"), "terrain-by-kind"), true);
    read_measures(diagnostics, node, tables);
    read_numbers(diagnostics, node, "dice", 1, MOST_DICE,
                 NUMBERS({"combat", &tables->dice.combat}, {"bombardment", &tables->dice.bombardment},
                         {"light fire", &tables->dice.light_fire}));
    read_numbers(diagnostics, node, "needs", 1, DIE_SIDES,
                 NUMBERS({"hit", &tables->dice.hit}, {"turn order", &tables->dice.turn_order}));
    read_numbers(diagnostics, node, "modifiers", -DIE_SIDES, DIE_SIDES,
                 NUMBERS({"cover", &tables->modifier.cover}, {"flank attack", &tables->modifier.flanking},
                         {"flanked", &tables->modifier.flanked},
                         {"light target", &tables->modifier.light_target},
                         {"return fire", &tables->modifier.return_fire}));
    read_numbers(diagnostics, node, "points", 0, MOST_POINTS,
                 NUMBERS({"block", &tables->points.block}, {"road", &tables->points.road},
                         {"army", &tables->points.army}));
    read_numbers(diagnostics, node, "defeat", 1, MAX_UNITS,
                 NUMBERS({"british", &tables->defeat[BRITISH]}, {"american", &tables->defeat[AMERICAN]}));
}

static void read_deployment(const struct scenario *scenario, struct setup *setup, struct node *root,
                            struct diagnostics *diagnostics)
{
    struct node *node = node_find(diagnostics, root, "deployment");
    const int32_t limit =
        scenario_find(scenario, diagnostics, NOUN_PLACE, node_find(diagnostics, node, "british south of"));
    setup->deployment = node_find_flag(diagnostics, node, "allowed", node != NULL);
    setup->deployment_limit = limit == NONE ? NONE : plane_point(limit).y;
}

static void check_opening_position(const struct scenario *scenario, struct diagnostics *diagnostics)
{
    struct position position = {.scenario = scenario,
                                .setup = scenario->setup,
                                .state = ARENA_NEW(scenario->arena, struct state),
                                .arena = scenario->arena};
    bw_start(&position);
    for (int unit = 0; unit < unit_count(&position); unit++) {
        if (!is_on_map(&position, unit))
            continue;
        const struct rectangle shape = bw_shape_of(&position, unit);
        const struct obstacle obstacle =
            bw_obstacle(&position, unit, &shape, (struct leeway){.may_touch = true});
        if (obstacle.kind == OBSTACLE_NONE || obstacle.unit > unit)
            continue;
        struct refusal why = refusal_new(diagnostics->arena);
        bw_refuse_obstacle(&position, unit, obstacle, &why);
        diagnose(diagnostics, unit_of(&position, unit)->span, "%s", why.message)->rule = why.rule;
    }
}

void bw_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    const int errors = diagnostics->errors;
    struct setup *setup = ARENA_NEW(scenario->arena, struct setup);
    scenario->setup = setup;
    scenario->state_size = sizeof(struct state);
    scenario->knows_top_keys = true;
    read_tables(diagnostics, root, &setup->tables);
    const int before_map = diagnostics->errors;
    bw_load_map(scenario, setup, root, diagnostics);
    scenario->lost_nouns[NOUN_PLACE] = diagnostics->errors != before_map;
    bw_load_forces(scenario, setup, root, diagnostics);
    read_deployment(scenario, setup, root, diagnostics);
    if (diagnostics->errors == errors)
        check_opening_position(scenario, diagnostics);
}
