/* Reads the terrain, and a map of any kind with its paths, roads, railways and rivers. */
#include "load.h"

#include <string.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/core/setup/square_map.h"

enum {
    MOST_BOXES = 2000,
    MOST_COST = 99 * TWELFTHS,
    MOST_MULTIPLIER = 9,
    SQUARE_CORNERS = 4,
    USUAL_GRID_COLUMNS = 10
};
enum way { PATH, ROAD, RAILWAY, RIVER };

/* ---- Terrain ---- */

static int read_cost(const struct loader *loader, struct node *node, int least, int fallback)
{
    const char *text = node_text(loader->diagnostics, node, NULL);
    int cost = fallback;
    if (same_text(text, "never"))
        return HEX_UNREACHED;
    if (text &&
        (!ot_read_fraction(text + (*text == '+'), TWELFTHS, &cost) || cost < least || cost > MOST_COST)) {
        diagnose(loader->diagnostics, node->span,
                 "expected a cost such as 2, 1/2, 1/3 or never, but found '%s'", text);
        return fallback;
    }
    struct map *map = &loader->setup->map;
    map->least_cost = least && cost < map->least_cost ? cost : map->least_cost;
    return cost;
}

/* A river's cost is added to that of the place entered, so it may be nothing. */
struct terrain ot_read_terrain(const struct loader *loader, const char *name, struct node *entry)
{
    const int least = !same_text(name, "river");
    struct terrain terrain = {.name = name};
    terrain.cost = read_cost(loader, cell(loader, entry, "cost"), least, least * TWELFTHS);
    terrain.shift = number_in(loader, entry, "shift", -MOST_ITEMS, MOST_ITEMS, 0);
    terrain.modifier = number_in(loader, entry, "modifier", -MOST_MODIFIER, MOST_MODIFIER, 0);
    terrain.defence = number_in(loader, entry, "defence", 1, MOST_MULTIPLIER, 1);
    struct node *classes = node_find(loader->diagnostics, entry, "for");
    for (int i = 0, count = node_count_keys(loader->diagnostics, classes); i < count; i++) {
        struct node *special = node_item(classes, i);
        const int cost = read_cost(loader, special, least, terrain.cost);
        *LIST_ADD(loader->arena, terrain.class_costs) =
            (struct class_cost){ot_class_name(loader, special->key), cost};
    }
    return terrain;
}

static void add_terrain(const struct loader *loader, const char *name, struct node *entry)
{
    struct map *map = &loader->setup->map;
    const struct terrain terrain = ot_read_terrain(loader, name, entry);
    if (same_text(name, "road"))
        map->road = terrain;
    if (same_text(name, "railway") && entry)
        map->railway = terrain;
    if (same_text(name, "river"))
        map->river = terrain;
    *LIST_ADD(loader->arena, map->terrains) = terrain;
    if (same_text(name, "river") && !terrain.cost)
        map->terrains.items[map->terrains.count - 1].cost = TWELFTHS;
}

static bool has_terrain(const struct map *map, const char *name)
{
    EACH (terrain, map->terrains) {
        if (same_text(terrain->name, name))
            return true;
    }
    return false;
}

/* Clear ground comes first, since that is what a map with no terrain has. */
static void load_terrains(const struct loader *loader, struct node *chart)
{
    struct map *map = &loader->setup->map;
    map->least_cost = TWELFTHS;
    map->road = ot_read_terrain(loader, "road", NULL);
    map->river = ot_read_terrain(loader, "river", NULL);
    map->railway = (struct terrain){.name = "railway", .cost = HEX_UNREACHED, .defence = 1};
    const int count = node_count_keys(loader->diagnostics, chart);
    add_terrain(loader, "clear", node_find(loader->diagnostics, chart, "clear"));
    for (int i = 0; i < count; i++) {
        struct node *entry = node_item(chart, i);
        if (i == MOST_ITEMS)
            diagnose(loader->diagnostics, entry->key_span, "too many terrains: the limit is %d", MOST_ITEMS);
        if (i < MOST_ITEMS && !same_text(entry->key, "clear"))
            add_terrain(loader, entry->key, entry);
    }
}

/* Where a scenario has no chart of terrain, any word that its map uses is one. */
static void learn_terrain(const struct loader *loader, const struct node *word, bool any_word)
{
    const struct map *map = &loader->setup->map;
    if (any_word && word && word->kind == NODE_TEXT && *word->text && map->terrains.count < MOST_ITEMS &&
        !has_terrain(map, word->text))
        add_terrain(loader, word->text, NULL);
}

static const char *const *terrain_names(const struct loader *loader, struct node *legend, bool any_word)
{
    for (int i = 0, count = node_count_keys(loader->diagnostics, legend); legend && i < count; i++)
        learn_terrain(loader, &legend->children.items[i], any_word);
    struct words names = {0};
    EACH (terrain, loader->setup->map.terrains)
        words_add(loader->arena, &names, terrain->name);
    words_add(loader->arena, &names, NULL);
    return names.items;
}

/* ---- The four kinds of map ---- */

static struct point read_size(const struct loader *loader, struct node *node, int longest)
{
    const struct point largest = {longest, longest};
    return node_pair(loader->diagnostics, node_need(loader->diagnostics, node, "size"), 1, largest, largest);
}

static void load_hexes(const struct loader *loader, struct node *node, bool any_terrain)
{
    struct map *map = &loader->setup->map;
    struct node *legend =
        node_find(loader->diagnostics, node_find(loader->diagnostics, node, "terrain"), "legend");
    const struct hex_map_words words = {NOUN_PLACE, terrain_names(loader, legend, any_terrain),
                                        .may_be_plain = true};
    hex_map_load(loader->scenario, loader->diagnostics, node, &words, &map->hexes);
    map->terrain = map->hexes.terrain;
    map->sides = HEX_SIDES;
}

static void load_squares(const struct loader *loader, struct node *node, bool any_terrain)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct map *map = &loader->setup->map;
    const int errors = diagnostics->errors;
    const struct point size = read_size(loader, node, SQUARE_MAX_SIDE);
    map->diagonals = flag_in(loader, node, "diagonals", false);
    map->sides = FACING_COUNT + map->diagonals * SQUARE_CORNERS;
    if (diagnostics->errors != errors)
        return;
    square_load_plain_map(loader->scenario, diagnostics, node, size, "clear", NOUN_PLACE);
    struct node *layer = node_find(diagnostics, node, "terrain");
    const char *const *names = terrain_names(loader, node_find(diagnostics, layer, "legend"), any_terrain);
    map->terrain = hex_map_read_layer(loader->arena, diagnostics, layer,
                                      &(struct hex_grid){.columns = size.x, .rows = size.y}, names);
    for (int square = 0; square < size.x * size.y; square++)
        loader->scenario->board.places.items[square].terrain = names[map->terrain[square]];
}

/* A place's name is printed as a coordinate would be, so the checks of other names are made here. */
static void check_place_name(const struct loader *loader, struct node *name)
{
    if (!name || name->kind != NODE_TEXT || !*name->text)
        return;
    if (strlen(name->text) >= COORDINATE_SIZE || strpbrk(name->text, ",;#"))
        diagnose(loader->diagnostics, name->span,
                 "a place's name has at most %d bytes, and no comma, semicolon or #", COORDINATE_SIZE - 1);
    else
        scenario_find(loader->scenario, loader->diagnostics, NOUN_PLACE, name);
}

static void load_boxes(const struct loader *loader, struct node *node, bool any_terrain)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct board *board = &loader->scenario->board;
    struct node *boxes = node_need(diagnostics, node, "boxes");
    const int count = node_count_to(diagnostics, boxes, MOST_BOXES);
    int *terrain = ARENA_ARRAY(loader->arena, int, count);
    loader->setup->map.terrain = terrain;
    loader->setup->map.crossings = ARENA_ARRAY(loader->arena, struct crossings, count);
    board->kind = BOARD_GRAPH;
    board->size = read_size(loader, node, PLANE_LIMIT);
    for (int box = 0; box < count; box++) {
        struct node *entry = node_item(boxes, box);
        struct place *place = LIST_ADD(loader->arena, board->places);
        place->name = scenario_read_names(loader->scenario, diagnostics, entry, NOUN_PLACE, box, NONE);
        place->at = node_pair(diagnostics, node_need(diagnostics, entry, "at"), 0, board->size, board->size);
        place->region = text_in(loader, entry, "region", NULL);
        struct node *word = cell(loader, entry, "terrain");
        learn_terrain(loader, word, any_terrain);
        terrain[box] = word ? node_choice(diagnostics, word, terrain_names(loader, NULL, false), 0) : 0;
        place->terrain = ot_terrain_at(&loader->setup->map, box)->name;
    }
    for (int box = 0; box < count; box++)
        check_place_name(loader, node_find(diagnostics, node_item(boxes, box), "name"));
    if (boxes && !count && boxes->span.line)
        diagnose(diagnostics, boxes->key_span, "a map needs at least one box");
    scenario_read_features(loader->scenario, diagnostics, node_find(diagnostics, node, "features"));
}

static void load_plane(const struct loader *loader, struct node *node)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct board *board = &loader->scenario->board;
    board->kind = BOARD_PLANE;
    board->size = read_size(loader, node, PLANE_LIMIT);
    const int longest = board->size.x > board->size.y ? board->size.x : board->size.y;
    const int finest = (longest + PLANE_MOST_COLUMNS - 1) / PLANE_MOST_COLUMNS;
    board->grid = number_in(loader, node, "grid", finest, PLANE_LIMIT,
                            (longest + USUAL_GRID_COLUMNS - 1) / USUAL_GRID_COLUMNS);
    struct node *names = node_find(diagnostics, node, "names");
    const int count = node_count_keys(diagnostics, names);
    for (int i = 0; i < count; i++) {
        struct node *entry = node_item(names, i);
        const int place = scenario_find(loader->scenario, diagnostics, NOUN_PLACE, entry);
        if (place == NONE)
            continue;
        scenario_add_name(loader->scenario, NOUN_PLACE, place, entry->key, NONE, entry->key_span);
        check_place_name(loader, &(struct node){.text = entry->key, .span = entry->key_span});
        *LIST_ADD(loader->arena, board->places) =
            (struct place){.name = entry->key, .terrain = "clear", .at = plane_point(place)};
    }
    scenario_read_features(loader->scenario, diagnostics, node_find(diagnostics, node, "features"));
}

/* ---- Paths, roads and rivers ---- */

static struct crossing *crossing_between(const struct loader *loader, int from, int to)
{
    struct map *map = &loader->setup->map;
    if (!map->crossings)
        map->crossings = ARENA_ARRAY(loader->arena, struct crossings, map->board->places.count);
    if (!ot_crossing(map, from, to))
        LIST_ADD(loader->arena, map->crossings[from])->to = to;
    map->sides = map->crossings[from].count > map->sides ? map->crossings[from].count : map->sides;
    return ot_crossing(map, from, to);
}

/* A road or railway joins boxes as a path does. */
static void join(const struct loader *loader, enum way way, struct link link, struct span span)
{
    struct board *board = &loader->scenario->board;
    const bool makes_path = board->kind == BOARD_GRAPH && way != RIVER && link.from != link.to;
    if (!makes_path && ot_distance(&loader->setup->map, link.from, link.to) != 1) {
        diagnose(loader->diagnostics, span, "%s is not next to %s", board->places.items[link.to].name,
                 board->places.items[link.from].name);
        return;
    }
    if (makes_path && !ot_crossing(&loader->setup->map, link.from, link.to))
        *LIST_ADD(loader->arena, board->links) = (struct link){link.from, link.to, link.cost ? link.cost : 1};
    for (int back = 0; back < 2; back++) {
        struct crossing *crossing =
            crossing_between(loader, back ? link.to : link.from, back ? link.from : link.to);
        crossing->cost = link.cost ? link.cost * TWELFTHS : crossing->cost;
        crossing->road |= way == ROAD;
        crossing->railway |= way == RAILWAY;
        crossing->river |= way == RIVER;
    }
}

static void show_way(const struct loader *loader, enum way way, const struct feature *line,
                     const struct words *names)
{
    struct map *map = &loader->setup->map;
    struct text text = {.arena = loader->arena};
    EACH (name, *names)
        text_format(&text, "%s%s", !text.length ? "" : way == RIVER ? "/" : "-", *name);
    words_add(loader->arena,
              way == RIVER  ? &map->rivers
              : way == ROAD ? &map->roads
                            : &map->railways,
              text_string(&text));
    if (way != RIVER || map->board->kind != BOARD_GRAPH)
        *LIST_ADD(loader->arena, loader->scenario->board.features) = *line;
}

/* A chain of places, or for a path with a cost of its own {between: [...], cost: N}. */
static void load_way(const struct loader *loader, enum way way, struct node *entry)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    const bool has_cost = way == PATH && entry->kind == NODE_MAP;
    struct link link = {NONE, NONE,
                        has_cost ? node_need_number(diagnostics, entry, "cost", 1, MOST_COST / TWELFTHS) : 0};
    struct node *chain = has_cost ? node_need(diagnostics, entry, "between") : entry;
    const int length = node_count(diagnostics, chain);
    if (length == 1)
        diagnose(diagnostics, chain->span, "expected a list of two or more places here");
    struct feature line = {.kind = way == RIVER  ? "river"
                                   : way == ROAD ? "road"
                                                 : "railway",
                           .between = way == RIVER};
    struct words names = {0};
    for (int i = 0; i < length && length > 1; i++, link.from = link.to) {
        link.to = scenario_find(loader->scenario, diagnostics, NOUN_PLACE, node_item(chain, i));
        if (link.to == NONE)
            continue;
        *LIST_ADD(loader->arena, line.points) = loader->scenario->board.places.items[link.to].at;
        words_add(loader->arena, &names, loader->scenario->board.places.items[link.to].name);
        if (link.from != NONE)
            join(loader, way, link, node_item(chain, i)->span);
    }
    if (way != PATH && length)
        show_way(loader, way, &line, &names);
}

static void load_ways(const struct loader *loader, struct node *node)
{
    static const char *const keys[] = {
        [PATH] = "paths", [ROAD] = "roads", [RAILWAY] = "railways", [RIVER] = "rivers"};
    for (enum way way = loader->scenario->board.kind == BOARD_GRAPH ? PATH : ROAD; way <= RIVER; way++) {
        struct node *list = node_find(loader->diagnostics, node, keys[way]);
        for (int i = 0, count = node_count(loader->diagnostics, list); i < count; i++)
            load_way(loader, way, node_item(list, i));
    }
}

/* Only a warning, since a game may have boxes off to one side, such as for reserves. */
static void warn_of_lone_boxes(const struct loader *loader, struct node *boxes)
{
    SCOPED_ARENA(scratch);
    const struct board *board = &loader->scenario->board;
    const struct network network = ot_network(&loader->setup->map);
    const struct hex_ways ways =
        network_explore(&scratch, &network, &(struct hex_search){.limit = HEX_UNREACHED}, NONE);
    for (int box = 0; box < board->places.count && board->links.count; box++) {
        if (hex_reached(&ways, box))
            continue;
        warn_at(loader, node_item(boxes, box),
                arena_format(&scratch, "no way leads from %s to %s", board->places.items[0].name,
                             board->places.items[box].name));
        return;
    }
}

bool ot_load_map(const struct loader *loader, struct node *root)
{
    static const char *const kinds[] = {"boxes", "hexes", "squares", "plane", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct node *chart = node_find(diagnostics, root, "terrain");
    load_terrains(loader, chart);
    const int errors = diagnostics->errors;
    struct node *node = node_find(diagnostics, root, "map");
    const enum board_kind kind = (enum board_kind)(
        BOARD_GRAPH + node_choice(diagnostics, node_need(diagnostics, node, "kind"), kinds, NONE));
    if (kind == BOARD_GRAPH)
        load_boxes(loader, node, !chart);
    if (kind == BOARD_HEX)
        load_hexes(loader, node, !chart);
    if (kind == BOARD_SQUARE)
        load_squares(loader, node, !chart);
    if (kind == BOARD_PLANE)
        load_plane(loader, node);
    if (diagnostics->errors != errors)
        return false;
    if (has_spaces(loader->setup))
        load_ways(loader, node);
    if (kind == BOARD_GRAPH && diagnostics->errors == errors)
        warn_of_lone_boxes(loader, node_find(diagnostics, node, "boxes"));
    return true;
}
