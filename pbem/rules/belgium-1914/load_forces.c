/* Reads the nations, forts, armies and units (1.2, 1.3, 1.5). */
#include "rules.h"

static const char *const arm_names[] = {[INFANTRY] = "infantry", [CAVALRY] = "cavalry", NULL};

/* What the scenario says of all units, and no rule needs once each has its own values. */
struct unit_defaults {
    int steps[ARM_COUNT];
    int reduced_penalty;
};

static struct unit_defaults load_arms(const struct loader *loader, struct node *arms)
{
    struct unit_defaults defaults = {0};
    for (int arm = 0; arm < ARM_COUNT; arm++) {
        struct node *entry = node_need(loader->diagnostics, arms, arm_names[arm]);
        defaults.steps[arm] = node_need_number(loader->diagnostics, entry, "steps", 1, MAX_UNIT_STEPS);
        loader->setup->movement[arm] =
            node_need_number(loader->diagnostics, entry, "movement", 1, MAX_MOVEMENT);
    }
    defaults.reduced_penalty = node_need_number(loader->diagnostics, arms, "reduced_penalty", 0, DIE_SIDES);
    return defaults;
}

/* 4.6: "toward" counts paths, whatever they cost. */
static void count_paths_home(const struct setup *setup, int country, struct nation *nation)
{
    int queue[MAX_BOXES];
    bool queued[MAX_BOXES] = {false};
    int count = 0;
    for (int box = 0; box < setup->box_count; box++) {
        queued[box] = setup->boxes[box].country == country;
        if (queued[box])
            queue[count++] = box;
    }
    for (int next = 0; next < count; next++) {
        EACH (edge, setup->graph.neighbours[queue[next]]) {
            if (queued[edge->to])
                continue;
            queued[edge->to] = true;
            queue[count++] = edge->to;
            nation->paths_from_home[edge->to] = nation->paths_from_home[queue[next]] + 1;
        }
    }
}

static void load_nations(const struct loader *loader, struct node *list)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    setup->nation_count = node_count_to(diagnostics, list, MAX_NATIONS);
    for (int i = 0; i < setup->nation_count; i++) {
        struct node *entry = node_item(list, i);
        struct nation *nation = &setup->nations[i];
        nation->name = node_text(diagnostics, node_need(diagnostics, entry, "name"), "");
        struct node *seat = node_need(diagnostics, entry, "seat");
        nation->seat = seat ? scenario_find_seat(loader->scenario, diagnostics, seat) : NONE;
        const int home = node_find_choice(diagnostics, entry, "retreats_toward", setup->countries, NONE);
        if (home != NONE) {
            nation->home = setup->countries[home];
            count_paths_home(setup, home, nation);
        }
    }
}

/* The nation of a fort or an army, or NONE after a mistake. */
static int read_nation(const struct loader *loader, struct node *entry)
{
    const char *names[MAX_NATIONS + 1] = {0};
    for (int i = 0; i < loader->setup->nation_count; i++)
        names[i] = loader->setup->nations[i].name;
    return node_choice(loader->diagnostics, node_need(loader->diagnostics, entry, "nation"), names, NONE);
}

static void load_fort(const struct loader *loader, struct node *entry)
{
    struct setup *setup = loader->setup;
    struct fort fort = {.box = b14_read_box(loader, node_need(loader->diagnostics, entry, "at"))};
    fort.nation = read_nation(loader, entry);
    fort.steps = node_need_number(loader->diagnostics, entry, "steps", 1, MAX_FORT_STEPS);
    if (fort.nation != NONE && setup->nations[fort.nation].seat == GERMAN)
        diagnose(loader->diagnostics, entry->span, "only the Entente has forts")->rule = "1.3";
    if (fort.box == NONE)
        return;
    struct box *box = &setup->boxes[fort.box];
    if (box->fort != NONE)
        diagnose(loader->diagnostics, entry->span, "%s has a fort already", box->name);
    fort.name = arena_format(loader->scenario->arena, "%s fort", box->name);
    box->fort = setup->fort_count;
    setup->forts[setup->fort_count++] = fort;
}

/* Armies that join on different turns may share a box, since a later one makes way (2.3). */
static void check_entry(const struct loader *loader, const struct unit *unit, struct span span)
{
    const struct setup *setup = loader->setup;
    const struct army *army = &setup->armies[unit->army];
    const struct box *box = &setup->boxes[unit->entry];
    int friends = 0;
    int enemies = 0;
    for (const struct unit *other = setup->units; other < unit; other++) {
        const struct army *its_army = &setup->armies[other->army];
        if (other->entry == unit->entry && its_army->joins == army->joins && its_army->seat != NONE)
            ++*(its_army->seat == army->seat ? &friends : &enemies);
    }
    if (friends == STACKING_LIMIT)
        diagnose(loader->diagnostics, span, "more than %d units set up in %s", STACKING_LIMIT, box->name)
            ->rule = "1.1";
    else if (friends == 0 && (enemies > 0 || (army->seat == GERMAN && box->fort != NONE)))
        diagnose(loader->diagnostics, span, "%s sets up in %s, which the enemy holds", unit->name, box->name);
}

static void load_unit(const struct loader *loader, struct node *entry, const struct unit_defaults *defaults,
                      int army_id, int army_box)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    struct army *army = &setup->armies[army_id];
    const int id = setup->unit_count++;
    struct unit *unit = &setup->units[id];

    unit->army = army_id;
    unit->name = scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_UNIT, id, army->seat);
    struct node *label = node_find(diagnostics, entry, "label");
    unit->label = node_text(diagnostics, label, unit->name);
    if (*unit->name && !same_text(unit->label, unit->name))
        scenario_add_name(loader->scenario, NOUN_UNIT, id, unit->label, army->seat, label->span);

    unit->arm = (enum arm)node_find_choice(diagnostics, entry, "arm", arm_names, INFANTRY);
    unit->steps =
        node_find_number(diagnostics, entry, "steps", 1, MAX_UNIT_STEPS, defaults->steps[unit->arm]);
    unit->hits_on = node_need_number(loader->diagnostics, entry, "hits", 2, DIE_SIDES);
    const int worse = unit->hits_on + defaults->reduced_penalty;
    unit->reduced_hits_on = node_find_number(diagnostics, entry, "reduced", unit->hits_on, DIE_SIDES,
                                             worse < DIE_SIDES ? worse : DIE_SIDES);
    struct node *at = node_find(diagnostics, entry, "at");
    unit->entry = at ? b14_read_box(loader, at) : army_box;

    army->units |= UNIT_BIT(id);
    setup->of_arm[unit->arm] |= UNIT_BIT(id);
    if (army->seat == NONE)
        return;
    setup->of_seat[army->seat] |= UNIT_BIT(id);
    if (unit->entry != NONE)
        check_entry(loader, unit, entry->span);
}

static void load_army(const struct loader *loader, struct node *entry, const struct unit_defaults *defaults)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    const int id = setup->army_count++;
    struct army *army = &setup->armies[id];

    army->nation = read_nation(loader, entry);
    army->seat = army->nation == NONE ? NONE : setup->nations[army->nation].seat;
    army->name = scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_ARMY, id, army->seat);
    struct node *general = node_need(diagnostics, entry, "general");
    army->general = node_text(diagnostics, general, "");
    if (*army->name && *army->general)
        scenario_add_name(loader->scenario, NOUN_ARMY, id, army->general, army->seat, general->span);
    army->joins = node_find_number(diagnostics, entry, "joins", 1, setup->turn_count, 1);
    army->together_bonus = node_find_number(diagnostics, entry, "together", 0, DIE_SIDES, 0);

    const int box = b14_read_box(loader, node_need(diagnostics, entry, "at"));
    struct node *units = node_need(diagnostics, entry, "units");
    const int count = node_count(diagnostics, units);
    if (setup->unit_count + count > MAX_UNITS)
        diagnose(diagnostics, units->key_span, "too many units: the limit for all armies is %d", MAX_UNITS);
    for (int i = 0; i < count && setup->unit_count < MAX_UNITS; i++)
        load_unit(loader, node_item(units, i), defaults, id, box);
}

/* Lets an order name an arm, everything or an army where it would name a unit. */
static void name_groups(const struct loader *loader)
{
    struct scenario *scenario = loader->scenario;
    const int first = loader->setup->unit_count;
    const struct span nowhere = {0};
    for (int arm = 0; arm < ARM_COUNT; arm++)
        scenario_add_name(scenario, NOUN_UNIT, first + arm, arm_names[arm], NONE, nowhere);
    scenario_add_name(scenario, NOUN_UNIT, first + GROUP_ALL, "all", NONE, nowhere);
    for (int i = 0, count = scenario->names.count; i < count; i++) {
        const struct name name = scenario->names.items[i];
        if (name.noun == NOUN_ARMY)
            scenario_add_name(scenario, NOUN_UNIT, first + GROUP_FIRST_ARMY + name.id, name.text, name.seat,
                              name.span);
    }
}

void b14_load_forces(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    const struct unit_defaults defaults = load_arms(loader, node_need(diagnostics, root, "arms"));
    load_nations(loader, node_need(diagnostics, root, "nations"));

    struct node *forts = node_find(diagnostics, root, "forts");
    for (int i = 0, count = node_count_to(diagnostics, forts, MAX_FORTS); i < count; i++)
        load_fort(loader, node_item(forts, i));

    struct node *armies = node_need(diagnostics, root, "armies");
    for (int i = 0, count = node_count_to(diagnostics, armies, MAX_ARMIES); i < count; i++)
        load_army(loader, node_item(armies, i), &defaults);
    name_groups(loader);
    if (armies && diagnostics->errors == 0 &&
        !(loader->setup->of_seat[GERMAN] && loader->setup->of_seat[ENTENTE]))
        diagnose(diagnostics, armies->key_span, "each seat needs at least one unit");
}
