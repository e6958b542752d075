/* Reads the countries, the boxes and the paths between them (1.1, 1.4). */
#include "rules.h"

enum { MAX_COUNTRIES = 16, MAX_EXTENT = 10000 };

static void load_countries(const struct loader *loader, struct node *list)
{
    const int count = node_count_to(loader->diagnostics, list, MAX_COUNTRIES);
    const char **names = ARENA_ARRAY(loader->scenario->arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        names[i] = node_text(loader->diagnostics, node_item(list, i), "");
    loader->setup->countries = names;
}

static void load_box(const struct loader *loader, struct node *entry, int id)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct board *board = &loader->scenario->board;
    struct box *box = &loader->setup->boxes[id];
    box->name = scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_PLACE, id, NONE);
    box->country =
        node_choice(diagnostics, node_need(diagnostics, entry, "country"), loader->setup->countries, NONE);
    box->fort = NONE;

    struct place *place = LIST_ADD(loader->scenario->arena, board->places);
    place->name = box->name;
    place->region = box->country == NONE ? NULL : loader->setup->countries[box->country];
    place->at = node_pair(diagnostics, node_need(diagnostics, entry, "at"), 0, board->size, board->size);
}

static void join(const struct loader *loader, int from, int to, int cost, struct span span)
{
    struct setup *setup = loader->setup;
    if (from == to) {
        diagnose(loader->diagnostics, span, "a path cannot join %s to itself", setup->boxes[to].name);
    } else if (graph_adjacent(&setup->graph, from, to)) {
        diagnose(loader->diagnostics, span, "%s and %s are joined already", setup->boxes[from].name,
                 setup->boxes[to].name);
    } else {
        graph_join(&setup->graph, loader->scenario->arena, from, to, cost);
        *LIST_ADD(loader->scenario->arena, loader->scenario->board.links) = (struct link){from, to, cost};
    }
}

/* Each item is a chain of boxes, with a path from each to the next. */
static void load_paths(const struct loader *loader, struct node *chains, int cost)
{
    for (int i = 0, count = node_count(loader->diagnostics, chains); i < count; i++) {
        struct node *chain = node_item(chains, i);
        const int length = node_count(loader->diagnostics, chain);
        if (length == 1)
            diagnose(loader->diagnostics, chain->span, "a path needs two boxes, as in [Liège, Huy]");
        for (int j = 0, from = NONE; j < length; j++) {
            const int to = b14_read_box(loader, node_item(chain, j));
            if (from != NONE && to != NONE)
                join(loader, from, to, cost, node_item(chain, j)->span);
            from = to;
        }
    }
}

/* Blames one box of the smaller part, since the rest of that part follow from it. */
static void check_connected(const struct loader *loader, struct node *boxes)
{
    const struct setup *setup = loader->setup;
    struct graph_ways ways;
    graph_explore(&setup->graph, &(struct graph_search){.start = 0, .limit = GRAPH_UNREACHED}, &ways);
    for (int box = 0; box < setup->box_count; box++) {
        if (ways.cost[box] != GRAPH_UNREACHED)
            continue;
        const bool first_is_astray = ways.count * 2 < setup->box_count;
        const int astray = first_is_astray ? 0 : box;
        diagnose(loader->diagnostics, node_item(boxes, astray)->span, "no way leads from %s to %s",
                 setup->boxes[first_is_astray ? box : 0].name, setup->boxes[astray].name)
            ->help = "add a path, so that every box can be reached from every other";
        return;
    }
}

void b14_load_map(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int errors = diagnostics->errors;

    struct node *map = node_need(diagnostics, root, "map");
    loader->scenario->board.kind = BOARD_GRAPH;
    const struct point largest = {MAX_EXTENT, MAX_EXTENT};
    loader->scenario->board.size =
        node_pair(diagnostics, node_need(diagnostics, map, "size"), 0, largest, largest);
    load_countries(loader, node_need(diagnostics, map, "countries"));

    struct node *boxes = node_need(diagnostics, map, "boxes");
    setup->graph.node_count = setup->box_count = node_count_to(diagnostics, boxes, MAX_BOXES);
    for (int box = 0; box < setup->box_count; box++)
        load_box(loader, node_item(boxes, box), box);

    struct node *costs = node_need(diagnostics, map, "costs");
    load_paths(loader, node_need(diagnostics, map, "paths"),
               node_need_number(loader->diagnostics, costs, "path", 1, MAX_MOVEMENT));
    load_paths(loader, node_find(diagnostics, map, "difficult_paths"),
               node_need_number(loader->diagnostics, costs, "difficult", 1, MAX_MOVEMENT));
    if (diagnostics->errors == errors)
        check_connected(loader, boxes);
    scenario_read_features(loader->scenario, diagnostics, node_find(diagnostics, map, "features"));
}
