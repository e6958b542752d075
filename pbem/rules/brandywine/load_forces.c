/* Reads the commands, their brigades and blocks, and the arrivals; and gives them all their names. */
#include "rules.h"

struct loader {
    struct scenario *scenario;
    struct setup *setup;
    struct diagnostics *diagnostics;
    struct span brigade_spans[MAX_BRIGADES];
    bool placed[MAX_UNITS];
};

/* NULL when there is no room for another. */
static struct unit *add_unit(struct loader *loader, int command, const char *name, struct span span)
{
    struct setup *setup = loader->setup;
    if (setup->unit_count == MAX_UNITS) {
        diagnose(loader->diagnostics, span, "too many blocks and generals: the limit is %d", MAX_UNITS);
        return NULL;
    }
    const int seat = setup->commands[command].seat;
    scenario_add_name(loader->scenario, NOUN_UNIT, setup->unit_count, name, seat, span);
    struct unit *unit = &setup->units[setup->unit_count++];
    *unit = (struct unit){.name = name,
                          .label = name,
                          .span = span,
                          .seat = seat,
                          .command = command,
                          .brigade = NONE,
                          .kind = GENERAL,
                          .arrival = NONE};
    return unit;
}

/* Lines up the units from `first` on at the node's `at`, from their left to their right. */
static void line_up(struct loader *loader, struct node *node, int first)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct node *at = node_find(diagnostics, node, "at");
    const int32_t place = scenario_find(loader->scenario, diagnostics, NOUN_PLACE, at);
    const int facing = greater(
        scenario_find(loader->scenario, diagnostics, NOUN_FACING, node_find(diagnostics, node, "facing")), 0);
    const int count = setup->unit_count - first;
    for (int i = 0; i < count && at; i++) {
        const struct offset offset = {.right = (2 * i - count + 1) * (setup->tables.width + INTERVAL) / 2};
        setup->units[first + i].start = plane_shift(plane_point(greater(place, 0)), facing, offset);
        setup->units[first + i].facing = facing;
        loader->placed[first + i] = true;
    }
}

static void read_brigade(struct loader *loader, int command, struct node *node)
{
    static const char *const kinds[] = {"infantry", "cavalry", "artillery", NULL};
    static const char *const qualities[] = {"ordinary", "elite", "militia", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int brigade = setup->brigade_count++;
    setup->brigades[brigade] =
        (struct brigade){node_text(diagnostics, node_need(diagnostics, node, "name"), "?"), command};
    loader->brigade_spans[brigade] = node->span;
    const int kind = node_find_choice(diagnostics, node, "kind", kinds, INFANTRY);
    const int quality = node_find_choice(diagnostics, node, "quality", qualities, ORDINARY);
    const bool light = node_find_flag(diagnostics, node, "light", false);
    if (light && kind == ARTILLERY)
        diagnose(diagnostics, node->span, "artillery cannot be light infantry");
    struct node *blocks = node_need(diagnostics, node, "blocks");
    const int first = setup->unit_count;
    for (int i = 0; i < node_count_keys(diagnostics, blocks); i++) {
        struct node *block = node_item(blocks, i);
        struct unit *unit = add_unit(loader, command, block->key, block->key_span);
        if (!unit)
            break;
        unit->label = node_text(diagnostics, block, block->key);
        unit->brigade = brigade;
        unit->kind = (enum kind)kind;
        unit->quality = (enum quality)quality;
        unit->light = light;
        setup->block_count[unit->seat]++;
    }
    line_up(loader, node, first);
}

static int read_superior(const struct loader *loader, struct node *node, int seat)
{
    const int superior = scenario_find(loader->scenario, loader->diagnostics, NOUN_COMMAND, node);
    if (superior != NONE && loader->setup->commands[superior].seat != seat)
        diagnose(loader->diagnostics, node->span, "a general cannot serve under the enemy");
    return superior;
}

static void read_command(struct loader *loader, struct node *node)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int id = setup->command_count++;
    struct command *command = &setup->commands[id];
    command->name = node_text(diagnostics, node_need(diagnostics, node, "name"), "?");
    command->seat =
        greater(scenario_find_seat(loader->scenario, diagnostics, node_need(diagnostics, node, "seat")), 0);
    command->superior = read_superior(loader, node_find(diagnostics, node, "under"), command->seat);
    command->commander = node_find_flag(diagnostics, node, "commander", false);
    command->chit_from = node_find_number(diagnostics, node, "chit from", 1, setup->tables.turns + 1, 1);
    if (!node_find_flag(diagnostics, node, "chit", true))
        command->chit_from = NONE;
    scenario_add_name(loader->scenario, NOUN_COMMAND, id, command->name, command->seat, node->span);
    command->general = setup->unit_count;
    if (!add_unit(loader, id, arena_format(loader->scenario->arena, "%s HQ", command->name), node->span))
        return;
    line_up(loader, node, command->general);
    struct node *brigades = node_find(diagnostics, node, "brigades");
    const int count = node_count_to(diagnostics, brigades, MAX_BRIGADES - setup->brigade_count);
    for (int i = 0; i < count; i++)
        read_brigade(loader, id, node_item(brigades, i));
}

static void add_group(const struct loader *loader, const char *name, struct group group, struct span span)
{
    struct setup *setup = loader->setup;
    scenario_add_name(loader->scenario, NOUN_UNIT, setup->unit_count + setup->groups.count, name,
                      group.command == NONE ? NONE : setup->commands[group.command].seat, span);
    *LIST_ADD(loader->scenario->arena, setup->groups) = group;
}

/* The groups are numbered brigades first, then commands, then "all". */
static void name_groups_and_handles(const struct loader *loader, struct span span)
{
    static const char *const colours[SEAT_COUNT] = {[BRITISH] = "red", [AMERICAN] = "blue"};
    const struct setup *setup = loader->setup;
    for (int i = 0; i < setup->brigade_count; i++)
        add_group(loader, setup->brigades[i].name, (struct group){setup->brigades[i].command, i},
                  loader->brigade_spans[i]);
    for (int i = 0; i < setup->command_count; i++)
        add_group(loader, setup->commands[i].name, (struct group){i, NONE},
                  setup->units[setup->commands[i].general].span);
    add_group(loader, "all", (struct group){NONE, NONE}, span);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        for (int i = 0; i < setup->block_count[seat]; i++)
            scenario_add_name(loader->scenario, NOUN_BLOCK, bw_first_handle(setup, seat) + i,
                              arena_format(loader->scenario->arena, "%s%d", colours[seat], i + 1), NONE,
                              span);
    }
}

static void join_queue(struct loader *loader, int arrival, struct node *node, int *queue)
{
    struct setup *setup = loader->setup;
    const int32_t name = scenario_find(loader->scenario, loader->diagnostics, NOUN_UNIT, node);
    const int brigade = name - setup->unit_count;
    if (brigade >= setup->brigade_count)
        diagnose(loader->diagnostics, node->span, "name a brigade, a block or a general's HQ here");
    for (int id = 0; id < setup->unit_count; id++) {
        struct unit *unit = &setup->units[id];
        if (brigade < 0 ? id != name : unit->brigade != brigade)
            continue;
        if (loader->placed[id] || unit->seat != setup->commands[setup->arrivals[arrival].command].seat)
            diagnose(loader->diagnostics, node->span, "%s already has a place, or is on the other side",
                     unit->name);
        loader->placed[id] = true;
        unit->arrival = arrival;
        unit->queue = unit->kind == GENERAL ? NONE : (*queue)++;
    }
}

static void read_arrival(struct loader *loader, struct node *node)
{
    static const char *const times[] = {"at once", "after a crossing", NULL};
    const struct scenario *scenario = loader->scenario;
    struct diagnostics *diagnostics = loader->diagnostics;
    const int id = loader->setup->arrival_count++;
    struct arrival *arrival = &loader->setup->arrivals[id];
    arrival->at =
        plane_point(scenario_find(scenario, diagnostics, NOUN_PLACE, node_need(diagnostics, node, "at")));
    arrival->command =
        greater(scenario_find(scenario, diagnostics, NOUN_COMMAND, node_need(diagnostics, node, "with")), 0);
    arrival->awaits_alarm = node_find_choice(diagnostics, node, "when", times, 0) == 1;
    struct node *order = node_need(diagnostics, node, "order");
    int queue = 0;
    for (int i = 0; i < node_count(diagnostics, order); i++)
        join_queue(loader, id, node_item(order, i), &queue);
}

void bw_load_forces(struct scenario *scenario, struct setup *setup, struct node *root,
                    struct diagnostics *diagnostics)
{
    struct loader loader = {.scenario = scenario, .setup = setup, .diagnostics = diagnostics};
    const int errors = diagnostics->errors;
    struct node *commands = node_need(diagnostics, root, "commands");
    const int count = node_count_to(diagnostics, commands, MAX_COMMANDS);
    for (int i = 0; i < count; i++)
        read_command(&loader, node_item(commands, i));
    if (commands && diagnostics->errors == errors &&
        !(setup->block_count[BRITISH] && setup->block_count[AMERICAN]))
        diagnose(diagnostics, commands->key_span, "each side needs at least one block");
    struct node *first = node_find(diagnostics, root, "first");
    struct node *arrivals = node_find(diagnostics, root, "arrivals");
    /* These two name the commands and brigades. */
    if (!commands || diagnostics->errors != errors)
        return;
    name_groups_and_handles(&loader, root->span);
    setup->first_command = scenario_find(scenario, diagnostics, NOUN_COMMAND, first);
    const int arrival_count = node_count_to(diagnostics, arrivals, MAX_ARRIVALS);
    for (int i = 0; i < arrival_count; i++)
        read_arrival(&loader, node_item(arrivals, i));
    for (int unit = 0; unit < setup->unit_count && diagnostics->errors == errors; unit++) {
        if (!loader.placed[unit])
            diagnose(diagnostics, setup->units[unit].span, "%s has no place to start",
                     setup->units[unit].name)
                ->help = "give it 'at', or list it under 'arrivals'";
    }
}
