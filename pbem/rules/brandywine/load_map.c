/* Reads the map. The features that a picture shows are also the ground that the rules use. */
#include "rules.h"

#include <string.h>

enum { SMALLEST_MAP = 1000, SMALLEST_SQUARE = 100 };

struct loader {
    struct scenario *scenario;
    struct setup *setup;
    struct diagnostics *diagnostics;
    struct span span; /* of the feature at hand */
};

static void read_grounds(const struct loader *loader, struct node *node)
{
    static const char *const covers[] = {"no", "yes", "from outside", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct map *map = &loader->setup->map;
    const int count = node_count_keys(diagnostics, node);
    if (count > MAX_GROUNDS)
        diagnose(diagnostics, node->span, "too many kinds of terrain: the limit is %d", MAX_GROUNDS);
    for (int i = 0; i < lesser(count, MAX_GROUNDS); i++) {
        struct node *item = node_item(node, i);
        struct ground *ground = &map->grounds[map->ground_count++];
        ground->name = item->key;
        ground->slows = node_find_flag(diagnostics, item, "slows", false);
        ground->hides = node_find_flag(diagnostics, item, "hides", false);
        ground->cover = (enum cover)node_find_choice(diagnostics, item, "cover", covers, COVER_NONE);
    }
}

static void add_place(const struct loader *loader, const struct feature *feature, struct point at)
{
    struct scenario *scenario = loader->scenario;
    const char *name = feature->label;
    if (strlen(name) >= COORDINATE_SIZE || strpbrk(name, ",;#\n")) {
        diagnose(loader->diagnostics, loader->span, "an order could not spell the place '%s'", name)->help =
            "use at most 31 bytes, with no comma, semicolon or #";
        return;
    }
    *LIST_ADD(scenario->arena, scenario->board.places) =
        (struct place){.name = name, .terrain = feature->kind, .at = at};
    scenario_add_name(scenario, NOUN_PLACE, plane_id(at), name, NONE, loader->span);
    const int errors = loader->diagnostics->errors;
    if (scenario->find_name(scenario, loader->diagnostics, NOUN_PLACE, name, loader->span) != plane_id(at) &&
        loader->diagnostics->errors == errors)
        diagnose(loader->diagnostics, loader->span, "'%s' already means another place", name);
}

/* Roads meet where they share a point. NONE when there is no room for another. */
static int corner_at(struct map *map, struct point point)
{
    for (int corner = 0; corner < map->roads.node_count; corner++) {
        if (plane_same(map->corners[corner], point))
            return corner;
    }
    if (map->roads.node_count == GRAPH_MAX_NODES)
        return NONE;
    map->corners[map->roads.node_count] = point;
    return map->roads.node_count++;
}

static void add_road(const struct loader *loader, const struct outline *line)
{
    struct map *map = &loader->setup->map;
    for (int i = 1; i < line->count; i++) {
        const int from = corner_at(map, line->points[i - 1]);
        const int to = corner_at(map, line->points[i]);
        if (from == NONE || to == NONE) {
            diagnose(loader->diagnostics, loader->span, "the roads have too many points: the limit is %d",
                     GRAPH_MAX_NODES);
            return;
        }
        if (from == to)
            continue;
        graph_join(&map->roads, loader->scenario->arena, from, to,
                   plane_distance(line->points[i - 1], line->points[i]));
        *LIST_ADD(loader->scenario->arena, map->stretches) = (struct stretch){{from, to}};
    }
}

static void add_line(const struct loader *loader, const struct feature *feature, const struct outline *line)
{
    struct map *map = &loader->setup->map;
    const bool major = same_text(feature->kind, "major road");
    if (major)
        *LIST_ADD(loader->scenario->arena, map->major_roads) = *line;
    if (major || same_text(feature->kind, "road"))
        add_road(loader, line);
    else if (same_text(feature->kind, "river"))
        *LIST_ADD(loader->scenario->arena, map->creeks) = *line;
    else
        diagnose(loader->diagnostics, loader->span, "a line is a river, a road or a major road, and not '%s'",
                 feature->kind);
}

static void add_area(const struct loader *loader, const struct feature *feature,
                     const struct outline *outline)
{
    struct map *map = &loader->setup->map;
    for (int ground = 0; ground < map->ground_count; ground++) {
        if (same_text(map->grounds[ground].name, feature->kind)) {
            *LIST_ADD(loader->scenario->arena, map->areas) = (struct area){*outline, ground};
            return;
        }
    }
    diagnose(loader->diagnostics, loader->span, "'%s' is not one of the kinds under 'terrain'",
             feature->kind);
}

/* The banks lie straight across the nearest reach of the creek. */
static void add_ford(const struct loader *loader, struct point at)
{
    struct map *map = &loader->setup->map;
    const int width = loader->setup->tables.range.ford;
    int nearest = width;
    int across = NONE;
    EACH (creek, map->creeks) {
        for (const struct point *point = creek->points + 1; point < creek->points + creek->count; point++) {
            const int distance = plane_distance(at, plane_nearest(point[-1], *point, at));
            if (distance < nearest) {
                nearest = distance;
                across = plane_bearing(point[-1], *point) + RIGHT_ANGLE;
            }
        }
    }
    if (across == NONE) {
        diagnose(loader->diagnostics, loader->span, "this ford is not on a river listed above it");
        return;
    }
    struct ford *ford = LIST_ADD(loader->scenario->arena, map->fords);
    ford->at = at;
    for (int bank = 0; bank < 2; bank++)
        ford->banks[bank] = plane_clamp(
            map->board, plane_shift(at, across + bank * HALF_TURN, (struct offset){.ahead = 2 * width}));
}

static void add_feature(const struct loader *loader, const struct feature *feature)
{
    const struct board *board = &loader->scenario->board;
    const struct outline outline = plane_outline(feature->points.items, feature->points.count);
    if (outline.least.x < 0 || outline.least.y < 0 || outline.most.x > board->size.x ||
        outline.most.y > board->size.y) {
        diagnose(loader->diagnostics, loader->span, "this feature goes off the map, which is %d by %d yards",
                 board->size.x, board->size.y);
        return;
    }
    const bool line = !feature->area && outline.count > 1;
    const struct point middle = plane_clamp(board, (struct point){(outline.least.x + outline.most.x) / 2,
                                                                  (outline.least.y + outline.most.y) / 2});
    if (line)
        add_line(loader, feature, &outline);
    else if (feature->area)
        add_area(loader, feature, &outline);
    else if (same_text(feature->kind, "ford"))
        add_ford(loader, middle);
    if (feature->label && !line)
        add_place(loader, feature, middle);
}

static void read_board(const struct loader *loader, struct node *node)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct board *board = &loader->scenario->board;
    board->kind = BOARD_PLANE;
    board->size.x = node_need_number(diagnostics, node, "width", SMALLEST_MAP, PLANE_LIMIT);
    board->size.y = node_need_number(diagnostics, node, "height", SMALLEST_MAP, PLANE_LIMIT);
    const int smallest =
        greater((board->size.x + PLANE_MOST_COLUMNS - 1) / PLANE_MOST_COLUMNS, SMALLEST_SQUARE);
    board->grid = node_need_number(diagnostics, node, "grid", smallest, PLANE_LIMIT);
    loader->setup->map.board = board;
}

void bw_load_map(struct scenario *scenario, struct setup *setup, struct node *root,
                 struct diagnostics *diagnostics)
{
    struct loader loader = {.scenario = scenario, .setup = setup, .diagnostics = diagnostics};
    const int errors = diagnostics->errors;
    struct node *node = node_need(diagnostics, root, "map");
    struct node *features = node_need(diagnostics, node, "features");
    read_board(&loader, node);
    read_grounds(&loader, node_need(diagnostics, node, "terrain"));
    scenario_read_features(scenario, diagnostics, features);
    if (diagnostics->errors != errors)
        return;
    for (int i = 0; i < scenario->board.features.count; i++) {
        loader.span = node_item(features, i)->span;
        add_feature(&loader, &scenario->board.features.items[i]);
    }
    struct map *map = &setup->map;
    map->ways = ARENA_ARRAY(scenario->arena, struct graph_ways, map->roads.node_count);
    for (int corner = 0; corner < map->roads.node_count; corner++)
        graph_explore(&map->roads, &(struct graph_search){.start = corner, .limit = GRAPH_UNREACHED},
                      &map->ways[corner]);
}
