/* Reads a scenario's tables and its map. */
#include "rules.h"

#include "pbem/core/setup/square_map.h"

#include <string.h>

enum { MOST_BOUNDS = 99, MOST_SQUARES = 20, MOST_DICE = 10, PERCENT = 100 };

static void read_arms(struct setup *setup, struct diagnostics *diagnostics, struct node *arms)
{
    for (enum arm arm = 0; arm < ARM_COUNT; arm++) {
        struct node *node = node_need(diagnostics, arms, tc_arm_names[arm]);
        struct arm_values *values = &setup->arms[arm];
        values->movement = node_need_number(diagnostics, node, "movement", 1, MOST_SQUARES);
        if (arm == OFFICER)
            continue;
        values->steadiness = node_need_number(diagnostics, node, "steadiness", 1, D100);
        values->range = node_find_number(diagnostics, node, "range", 0, MAX_SIDE, 0);
        values->fire_dice = node_find_number(diagnostics, node, "dice", 0, MOST_DICE, 0);
    }
}

static void read_tables(struct setup *setup, struct diagnostics *diagnostics, struct node *root)
{
    read_arms(setup, diagnostics, node_need(diagnostics, root, "arms"));
    struct node *drill = node_need(diagnostics, root, "drill");
    setup->turn_cost = node_need_number(diagnostics, drill, "turn", 0, MOST_SQUARES);
    setup->formation_cost = node_need_number(diagnostics, drill, "form", 0, MOST_SQUARES);
    setup->cover_divisor =
        node_need_number(diagnostics, node_need(diagnostics, root, "fire"), "cover_divides_by", 1, MOST_DICE);
    struct node *melee = node_need(diagnostics, root, "melee");
    setup->officer_dice = node_need_number(diagnostics, melee, "officer", 0, MOST_DICE);
    setup->flank_dice = node_need_number(diagnostics, melee, "flank", 0, MOST_DICE);
    setup->cavalry_dice = node_need_number(diagnostics, melee, "charging_cavalry", 0, MOST_DICE);
    setup->cover_dice = node_need_number(diagnostics, melee, "defending_cover", 0, MOST_DICE);
    struct node *reaction = node_need(diagnostics, root, "reaction");
    setup->officer_steadiness = node_need_number(diagnostics, reaction, "officer", 0, D100);
    setup->fall_back = node_need_number(diagnostics, reaction, "fall_back", 1, MOST_SQUARES);
    setup->officer_reach =
        node_need_number(diagnostics, node_need(diagnostics, root, "strategy"), "within", 0, MOST_SQUARES);
    struct node *victory = node_need(diagnostics, root, "victory");
    setup->bounds = node_need_number(diagnostics, victory, "bounds", 1, MOST_BOUNDS);
    setup->breaking_percent = node_need_number(diagnostics, victory, "breaks_at_percent", 1, PERCENT);
}

static char read_letter(struct diagnostics *diagnostics, struct node *node,
                        const struct square_terrain *earlier, int count)
{
    const char *letter = node_text(diagnostics, node, NULL);
    if (!letter)
        return 0;
    if (strlen(letter) != 1)
        diagnose(diagnostics, node->span, "a terrain's letter is one ASCII character");
    for (int i = 0; i < count; i++) {
        if (earlier[i].letter == *letter)
            diagnose(diagnostics, node->span, "this letter already stands for %s", earlier[i].name);
    }
    return *letter;
}

static void read_map(struct scenario *scenario, struct setup *setup, struct diagnostics *diagnostics,
                     struct node *root)
{
    struct node *list = node_need(diagnostics, root, "terrain");
    const int count = node_count_to(diagnostics, list, MAX_GROUNDS);
    struct square_terrain terrains[MAX_GROUNDS];
    bool has_letters = count > 0;
    for (int i = 0; i < count; i++) {
        struct node *node = node_item(list, i);
        terrains[i].name = node_text(diagnostics, node_need(diagnostics, node, "name"), "");
        const int errors = diagnostics->errors;
        terrains[i].letter = read_letter(diagnostics, node_need(diagnostics, node, "letter"), terrains, i);
        has_letters = has_letters && terrains[i].letter && diagnostics->errors == errors;
        struct ground *ground = &setup->grounds[i];
        ground->cost = node_need_number(diagnostics, node, "cost", 1, MOST_SQUARES);
        ground->cover = node_find_flag(diagnostics, node, "cover", false);
        ground->screens = node_find_flag(diagnostics, node, "screens", false);
        ground->high = node_find_flag(diagnostics, node, "high", false);
    }
    if (list && count == 0)
        diagnose(diagnostics, list->span, "a scenario needs at least one kind of terrain");
    struct node *map = node_need(diagnostics, root, "map");
    if (has_letters)
        setup->ground_at =
            square_load_map(scenario, diagnostics, map, terrains, count, MAX_SIDE, NOUN_SQUARE);
    scenario->lost_nouns[NOUN_SQUARE] = !setup->ground_at;
}

static void read_objective(struct scenario *scenario, struct setup *setup, struct diagnostics *diagnostics,
                           struct node *entry)
{
    const int square = scenario_find(scenario, diagnostics, NOUN_SQUARE, node_need(diagnostics, entry, "at"));
    const int points = node_need_number(diagnostics, entry, "points", 1, PERCENT);
    const int holder = scenario_find_seat(scenario, diagnostics, node_find(diagnostics, entry, "held_by"));
    if (square == NONE)
        return;
    const char *name = scenario_mark_objective(scenario, diagnostics, square, entry->span);
    setup->objectives[setup->objective_count++] =
        (struct objective){name, square_at(scenario->board.size, square), points, holder};
}

void tc_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    struct setup *setup = ARENA_NEW(scenario->arena, struct setup);
    scenario->setup = setup;
    scenario->state_size = sizeof(struct state);
    scenario->knows_top_keys = true;
    setup->board = &scenario->board;
    setup->date = node_find_text(diagnostics, root, "date", NULL);
    setup->first_seat = scenario_find_seat(scenario, diagnostics, node_need(diagnostics, root, "first"));
    for (enum facing facing = NORTH; facing < FACING_COUNT; facing++)
        scenario_add_name(scenario, NOUN_FACING, (int32_t)facing, facing_names[facing], NONE, root->span);
    read_tables(setup, diagnostics, root);
    read_map(scenario, setup, diagnostics, root);
    struct node *objectives = node_find(diagnostics, node_find(diagnostics, root, "victory"), "objectives");
    for (int i = 0, count = node_count_to(diagnostics, objectives, MAX_OBJECTIVES); i < count; i++)
        read_objective(scenario, setup, diagnostics, node_item(objectives, i));
    tc_load_forces(scenario, setup, node_need(diagnostics, root, "armies"), diagnostics);
}
