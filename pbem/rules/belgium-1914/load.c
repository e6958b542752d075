/* Reads a scenario: the calendar, the cup, the Garde Civique and victory here, the rest in load_*.c. */
#include "rules.h"

int b14_read_box(const struct loader *loader, struct node *node)
{
    return node ? scenario_find(loader->scenario, loader->diagnostics, NOUN_PLACE, node) : NONE;
}

static void load_calendar(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct node *turns = node_need(diagnostics, root, "turns");
    setup->turn_count = node_count_to(diagnostics, turns, MAX_TURNS);
    for (int i = 0; i < setup->turn_count; i++)
        setup->dates[i] = node_text(diagnostics, node_item(turns, i), "");
    if (setup->turn_count > 0)
        return;
    if (turns && turns->span.line)
        diagnose(diagnostics, turns->key_span, "a game needs at least one turn");
    setup->turn_count = MAX_TURNS; /* so that the turns named elsewhere are not blamed too */
}

static void load_cup(const struct loader *loader, struct node *root)
{
    static const char *const durations[] = {"turn", "battle", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;

    struct node *options = node_find(diagnostics, root, "options");
    setup->zeppelins_last_the_turn = node_find_choice(diagnostics, options, "zeppelins", durations, 0) == 0;
    setup->cavalry_opens = node_find_flag(diagnostics, options, "cavalry_opens", true);

    struct node *cup = node_need(diagnostics, root, "cup");
    setup->turn_ends = node_need_number(loader->diagnostics, cup, "turn_ends", 1, MAX_TURN_ENDS);
    setup->march_bonus = node_need_number(loader->diagnostics, cup, "forced_march", 0, MAX_MOVEMENT);
    setup->sabotage_penalty = node_need_number(loader->diagnostics, cup, "sabotage", 0, MAX_MOVEMENT);

    struct node *atrocities = node_need(diagnostics, root, "atrocities");
    setup->atrocity_on = node_need_number(loader->diagnostics, atrocities, "on", 2, DIE_SIDES);
    setup->atrocity_limit = node_need_number(loader->diagnostics, atrocities, "limit", 1, 99);

    const struct span nowhere = {0};
    for (enum event_chit chit = 0; chit < EVENT_CHIT_COUNT; chit++) {
        const int owner = b14_chit_owner(chit);
        scenario_add_name(loader->scenario, NOUN_EVENT, (int32_t)chit, b14_chit_name(chit), owner, nowhere);
    }
    scenario_add_name(loader->scenario, NOUN_EVENT, BIG_BERTHA, "Bertha", GERMAN, nowhere);
    scenario_add_name(loader->scenario, NOUN_EVENT, GERMAN_MARCH, "Forced March", GERMAN, nowhere);
    scenario_add_name(loader->scenario, NOUN_EVENT, ENTENTE_MARCH, "Forced March", ENTENTE, nowhere);
}

/* Why a Garde Civique cannot be posted in a box, or NULL. */
static const char *bar_to_garde(const struct setup *setup, int box)
{
    if (setup->boxes[box].fort != NONE)
        return "is a fort";
    for (int i = 0; i < setup->garde_box_count; i++) {
        if (setup->garde_boxes[i] == box)
            return "is listed already";
    }
    EACH_UNIT (unit, setup->of_seat[GERMAN]) {
        if (setup->units[unit].entry == box)
            return "is where German units set up";
    }
    return NULL;
}

static void load_garde(const struct loader *loader, struct node *root)
{
    static const char *const values[] = {"blank", "2", "3", "4", "5", "6", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct node *garde = node_find(diagnostics, root, "garde_civique");

    struct node *markers = node_need(diagnostics, garde, "markers");
    setup->garde_count = node_count_to(diagnostics, markers, MAX_GARDES);
    for (int i = 0; i < setup->garde_count; i++) {
        const int choice = node_choice(diagnostics, node_item(markers, i), values, 0);
        setup->garde_values[i] = choice == 0 ? GARDE_BLANK : choice + 1;
    }

    struct node *boxes = node_need(diagnostics, garde, "boxes");
    const int count = node_count(diagnostics, boxes);
    for (int i = 0; i < count; i++) {
        const int box = b14_read_box(loader, node_item(boxes, i));
        const char *bar = box == NONE ? NULL : bar_to_garde(setup, box);
        if (bar)
            diagnose(diagnostics, node_item(boxes, i)->span, "no Garde Civique can go to %s, which %s",
                     setup->boxes[box].name, bar);
        else if (box != NONE)
            setup->garde_boxes[setup->garde_box_count++] = box;
    }
    if (boxes && count < setup->garde_count)
        diagnose(diagnostics, boxes->key_span, "%d markers need as many boxes, but the list has %d",
                 setup->garde_count, count);
}

static void load_victory(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct node *victory = node_need(diagnostics, root, "victory");
    setup->win_by = node_need_number(loader->diagnostics, victory, "win_by", 1, setup->turn_count);
    setup->draw_by =
        node_need_number(loader->diagnostics, victory, "draw_by", setup->win_by, setup->turn_count);

    struct node *forts = node_need(diagnostics, victory, "forts");
    for (int i = 0, count = node_count(diagnostics, forts); i < count; i++) {
        const int box = b14_read_box(loader, node_item(forts, i));
        if (box != NONE && setup->boxes[box].fort == NONE)
            diagnose(diagnostics, node_item(forts, i)->span, "%s has no fort", setup->boxes[box].name);
        else if (box != NONE)
            setup->forts[setup->boxes[box].fort].must_fall = true;
    }

    struct node *line = node_need(diagnostics, victory, "beyond_line");
    const int count = node_count(diagnostics, line);
    if (line && count == 0)
        diagnose(diagnostics, line->key_span, "at least one box must lie beyond the victory line");
    for (int i = 0; i < count; i++) {
        const int box = b14_read_box(loader, node_item(line, i));
        if (box != NONE)
            setup->boxes[box].beyond_line = true;
    }
}

static void measure_distances(struct setup *setup)
{
    for (int from = 0; from < setup->box_count; from++) {
        struct graph_ways ways;
        graph_explore(&setup->graph, &(struct graph_search){.start = from, .limit = GRAPH_UNREACHED}, &ways);
        setup->distance_to_line[from] = GRAPH_UNREACHED;
        for (int to = 0; to < setup->box_count; to++) {
            setup->distance[from][to] = ways.cost[to];
            if (setup->boxes[to].beyond_line && ways.cost[to] < setup->distance_to_line[from])
                setup->distance_to_line[from] = ways.cost[to];
        }
    }
}

/* Shows on the board what the forces and the victory conditions make of each box. */
static void mark_places(const struct setup *setup, struct board *board)
{
    for (int box = 0; box < setup->box_count; box++) {
        const int fort = setup->boxes[box].fort;
        struct place *place = &board->places.items[box];
        place->terrain = fort == NONE ? "city" : "fort";
        place->objective = setup->boxes[box].beyond_line || (fort != NONE && setup->forts[fort].must_fall);
    }
}

void b14_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    const struct loader loader = {scenario, diagnostics, ARENA_NEW(scenario->arena, struct setup)};
    scenario->setup = loader.setup;
    scenario->state_size = sizeof(struct state);
    scenario->knows_top_keys = true;

    load_calendar(&loader, root);
    load_cup(&loader, root);
    b14_load_map(&loader, root);
    b14_load_forces(&loader, root);
    load_garde(&loader, root);
    load_victory(&loader, root);
    measure_distances(loader.setup);
    mark_places(loader.setup, &scenario->board);
}
