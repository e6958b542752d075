/* What a report says of the scenario itself: which rules are checked, and the charts that they use. */
#include "rules.h"

enum { WAYS_LISTED = 60 };

static void describe_checks(const struct setup *setup, struct view *view)
{
    const struct declared_rules *rules = &setup->rules;
    const bool moves = setup->pieces.count && has_map(setup);
    bool ops = false;
    EACH (phase, setup->phases)
        ops |= phase->ops;
    const struct {
        bool checked;
        bool worth_saying; /* that it is not */
        const char *name;
    } checks[] = {
        {setup->phases.items[0].name != NULL, false, "phases"},
        {ops, false, "ops"},
        {rules->ownership, setup->pieces.count > 0, "ownership"},
        {rules->movement, moves, has_spaces(setup) ? "movement points and terrain costs" : "movement points"},
        {rules->movement && setup->map.roads.count + setup->map.rivers.count, false, "roads and rivers"},
        {rules->stacking > 0, moves,
         rules->stacking ? arena_format(view->arena, "stacking (%d)", rules->stacking) : "stacking"},
        {rules->zones != ZONES_NONE, moves, "zones of control"},
        {rules->adjacency, moves, "adjacency to attack"},
        {rules->one_attack, setup->pieces.count > 0, "one attack a phase"},
        {rules->no_return, false, "no return of the eliminated"},
        {setup->objectives.count > 0, moves, "objectives"},
    };
    struct words checked = {0};
    struct words unchecked = {0};
    words_add(view->arena, &checked,
              setup->decks.count ? "whose move it is, dice, cards" : "whose move it is, dice");
    for (int i = 0; i < COUNT_OF(checks); i++) {
        if (checks[i].checked || checks[i].worth_saying)
            words_add(view->arena, checks[i].checked ? &checked : &unchecked, checks[i].name);
    }
    words_add(view->arena, &unchecked,
              unchecked.count ? "and any other rule of your game" : "any other rule of your game");
    view_add_detail(view, &view->tracks, "Rules checked", "%s", words_join(view->arena, &checked, NULL));
    view_add_detail(view, &view->tracks, "Rules not checked", "%s",
                    words_join(view->arena, &unchecked, NULL));
}

static const char *cost_in_words(struct arena *arena, int cost)
{
    return cost == HEX_UNREACHED ? "closed" : ot_twelfths_in_words(arena, cost);
}

static void describe_terrain(const struct map *map, struct view *view)
{
    struct text text = {.arena = view->arena};
    EACH (item, map->terrains) {
        const bool river = same_text(item->name, "river");
        const struct terrain *terrain = river ? &map->river : item;
        text_format(&text, "%s%s %s%s", text.length ? "; " : "", terrain->name,
                    river && terrain->cost != HEX_UNREACHED ? "+" : "",
                    cost_in_words(view->arena, terrain->cost));
        EACH (special, terrain->class_costs)
            text_format(&text, " (%s %s)", special->name, cost_in_words(view->arena, special->cost));
        if (terrain->defence > 1)
            text_format(&text, ", defence x%d", terrain->defence);
        if (terrain->shift)
            text_format(&text, ", shift %+d", terrain->shift);
        if (terrain->modifier)
            text_format(&text, ", roll %+d", terrain->modifier);
    }
    view_add_detail(view, &view->tracks, "Terrain", "%s", text_string(&text));
}

static void describe_chart(const struct chart *chart, struct view *view)
{
    char dice[COORDINATE_SIZE];
    ot_write_handful(NULL, chart->dice, dice);
    for (int column = 0; column < chart->columns.count; column++) {
        struct words cells = {0};
        EACH (row, chart->rows)
            words_add(view->arena, &cells,
                      arena_format(view->arena, "%s %s", row->heading, row->cells[column]->code));
        const char *key =
            arena_format(view->arena, "%s table%s%s", chart->name, chart->columns.count > 1 ? " at " : "",
                         chart->columns.count > 1 ? chart->columns.items[column].heading : "");
        view_add_detail(view, &view->tracks, key, "(%s) %s", dice, words_join(view->arena, &cells, NULL));
    }
}

static void describe_counters(const struct setup *setup, struct view *view)
{
    struct text names = {.arena = view->arena};
    EACH (name, setup->counter_values)
        text_format(&names, "%s%s", names.length ? "-" : "", *name);
    EACH (name, setup->counter_words)
        text_format(&names, "%s%s", names.length ? ", " : "", *name);
    if (names.length)
        view_add_detail(view, &view->tracks, "Counters", "%s", text_string(&names));
}

void ot_describe_rules(const struct setup *setup, struct view *view)
{
    const struct map *map = &setup->map;
    describe_checks(setup, view);
    if (setup->pieces.count)
        describe_counters(setup, view);
    if (has_spaces(setup) && (setup->rules.movement || setup->battle_chart != NONE))
        describe_terrain(map, view);
    if (map->roads.count)
        view_add_detail(view, &view->tracks, "Roads", "%s",
                        words_join_some(view->arena, &map->roads, NULL, WAYS_LISTED));
    if (map->rivers.count)
        view_add_detail(view, &view->tracks, "Rivers", "between %s",
                        words_join_some(view->arena, &map->rivers, NULL, WAYS_LISTED));
    EACH (chart, setup->charts)
        describe_chart(chart, view);
}
