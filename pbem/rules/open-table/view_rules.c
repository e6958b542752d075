/* What a report says of the scenario itself: which rules are checked, and the charts that they use. */
#include "rules.h"

enum { WAYS_LISTED = 60 };

static void describe_checks(const struct setup *setup, struct view *view)
{

    const bool moves = setup->pieces.count && has_map(setup);
    const int stacking = setup->rules.of[RULE_STACKING];
    const int32_t least_odds = setup->rules.of[RULE_LEAST_ODDS];
    bool ops = false;
    EACH (phase, setup->phases)
        ops |= phase->ops != OPS_NONE;
    const struct {
        bool checked;
        bool worth_saying; /* that it is not */
        const char *name;
    } checks[] = {
        {setup->phases.items[0].name != NULL, false, "phases"},
        {ops, false, "ops"},
        {is_declared(setup, RULE_OWNERSHIP), setup->pieces.count > 0, "ownership"},
        {is_declared(setup, RULE_MOVEMENT), moves,
         has_spaces(setup) ? "movement points and terrain costs" : "movement points"},
        {is_declared(setup, RULE_MOVEMENT) && setup->map.roads.count + setup->map.rivers.count, false,
         "roads and rivers"},
        {is_declared(setup, RULE_STACKING), moves,
         stacking ? arena_format(view->arena, "stacking (%d%s)", stacking,
                                 setup->rules.of[RULE_STACKING_WAITS] ? ", at the end of a phase" : "")
                  : "stacking"},
        {is_declared(setup, RULE_ZONES), moves, "zones of control"},
        {is_declared(setup, RULE_ADJACENCY), moves, "adjacency to attack"},
        {is_declared(setup, RULE_ONE_ATTACK), setup->pieces.count > 0, "one attack a phase"},
        {is_declared(setup, RULE_LEAST_ODDS), false,
         least_odds ? arena_format(view->arena, "least odds (%d:%d)", ot_strengths(least_odds - 1).attack,
                                   ot_strengths(least_odds - 1).defence)
                    : "least odds"},
        {is_declared(setup, RULE_DECLARE_FIRST), false, "all attacks declared first"},
        {is_declared(setup, RULE_NO_RETURN), false, "no return of the eliminated"},
        {is_declared(setup, RULE_MOST_CARDS), false, "the number of cards played"},
        {is_declared(setup, RULE_PAID_FROM), false, "the price of replacements"},
        {setup->forbidden != 0, false, "forbidden orders"},
        {setup->specials.count > 0, false, "the special rules"},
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
    if (chart->by == BY_STEPS)
        view_add_detail(
            view, &view->tracks, arena_format(view->arena, "%s table", chart->name),
            "%s for each step, by each piece's '%s', for %d round%s: A fires before B, and defenders first",
            dice, chart->value, chart->rounds, plural(chart->rounds));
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
    if (chart->meanings && *chart->meanings)
        view_add_detail(view, &view->tracks, arena_format(view->arena, "%s results", chart->name), "%s",
                        chart->meanings);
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

/* Those that come and go with the turn, a track or a card are named while they may apply, whatever the phase.
 */
static void describe_specials(const struct position *position, struct view *view)
{
    struct words in_force = {0};
    bool any_passing = false;
    EACH (special, setup_of(position)->specials) {
        struct scope when = special->when ? *special->when : (struct scope){0};
        const bool is_passing = when.turns.count || when.tracks.count || when.cards.count;
        when.phases.count = 0;
        any_passing |= is_passing;
        if (is_passing && ot_may_apply(position, &when, of_seat(NONE)))
            words_add(view->arena, &in_force, special->name);
    }
    if (any_passing)
        view_add_list(view, "Special rules in force", &in_force);
    EACH (special, setup_of(position)->specials)
        view_add_detail(view, &view->tracks, arena_format(view->arena, "Special rule %s", special->name),
                        "%s", special->summary);
}

static void describe_teams(const struct scenario *scenario, struct view *view)
{
    struct words teams = {0};
    for (const struct team *team = scenario->teams; team < scenario->teams + scenario->team_count; team++) {
        struct words seats = {0};
        for (int seat = 0; seat < scenario->seat_count; seat++) {
            if (team->seats & VIEWER(seat))
                words_add(view->arena, &seats, scenario->seats[seat]);
        }
        words_add(view->arena, &teams,
                  arena_format(view->arena, "%s (%s)", team->name, words_join(view->arena, &seats, "and")));
    }
    if (teams.count)
        view_add_list(view, "Teams", &teams);
}

void ot_describe_rules(const struct position *position, struct view *view)
{
    const struct setup *setup = setup_of(position);
    const struct map *map = &setup->map;
    describe_teams(position->scenario, view);
    describe_specials(position, view);
    describe_checks(setup, view);
    if (setup->pieces.count)
        describe_counters(setup, view);
    if (has_spaces(setup) && (is_declared(setup, RULE_MOVEMENT) || setup->battle_chart != NONE))
        describe_terrain(map, view);
    if (map->roads.count)
        view_add_detail(view, &view->tracks, "Roads", "%s",
                        words_join_some(view->arena, &map->roads, NULL, WAYS_LISTED));
    if (map->railways.count)
        view_add_detail(view, &view->tracks, "Railways", "%s",
                        words_join_some(view->arena, &map->railways, NULL, WAYS_LISTED));
    if (map->rivers.count)
        view_add_detail(view, &view->tracks, "Rivers", "between %s",
                        words_join_some(view->arena, &map->rivers, NULL, WAYS_LISTED));
    EACH (chart, setup->charts)
        describe_chart(chart, view);
}
