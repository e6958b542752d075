/* The board for reports and pictures. The game has no secrets, so every viewer sees the same. */
#include "rules.h"

static void describe_land_unit(const struct position *position, int unit, struct view *view,
                               struct piece *piece)
{
    const struct unit *counter = printed(position, unit);
    const struct unit_state *state = now(position, unit);
    piece->values =
        arena_format(view->arena, "%d-%d-%d", counter->attack, counter->defence, counter->movement);
    piece->strength = steps_left(position, unit);
    piece->full_strength = counter->defence;
    if (state->hex == NONE) {
        piece->where = "eliminated";
        return;
    }
    piece->status = state->hits ? "reduced" : NULL;
    view_add_detail(view, &piece->details, "hits", "%d", state->hits);
    view_add_detail(view, &piece->details, "attack", "%d",
                    counter->attack > state->hits ? counter->attack - state->hits : 0);
    view_add_detail(view, &piece->details, "defence", "%d", piece->strength);
    if (counter->seat == GERMAN)
        view_add_detail(view, &piece->details, "points", "%d", state->points);
}

static void describe_plane(const struct position *position, int plane, struct view *view, struct piece *piece)
{
    const struct unit *counter = printed(position, plane);
    const struct unit_state *state = now(position, plane);
    piece->values = counter->arm == BOMBER
                        ? arena_format(view->arena, "%d-%d", counter->air, counter->tactical)
                        : arena_format(view->arena, "%d", counter->air);
    if (state->hex == NONE) {
        piece->where = b40_fates[state->fate == UNHARMED ? SHOT_DOWN : state->fate];
        return;
    }
    piece->status = state->flying ? "flying" : "at base";
    view_add_detail(view, &piece->details, "base", "%s", place_at(position, state->base)->name);
    if (counter->range != NONE) {
        piece->label = arena_format(view->arena, "%s, range %d", counter->label, counter->range);
        view_add_detail(view, &piece->details, "range", "%d", counter->range);
    }
    if (state->factors_lost)
        view_add_detail(view, &piece->details, "factors lost", "%d", state->factors_lost);
}

static void describe_unit(const struct position *position, int unit, struct view *view)
{
    static const char *const symbols[ARM_COUNT] = {"infantry", "cavalry", "armour", "fighter", "bomber"};
    const struct unit *counter = printed(position, unit);
    struct piece *piece = view_add_piece(view, counter->name, counter->seat);
    piece->label = counter->label;
    piece->group = counter->group;
    piece->symbol = symbols[counter->arm];
    if (now(position, unit)->hex != NONE)
        view_place_piece(view, piece, now(position, unit)->hex);
    if (is_plane(position, unit))
        describe_plane(position, unit, view, piece);
    else
        describe_land_unit(position, unit, view, piece);
}

/* 5.1: a marker lies on each tank battle, and then on its victors until they pursue. */
static void describe_markers(const struct position *position, struct view *view)
{
    const unit_set victors = state_of(position)->phase > PHASE_INVASION ? b40_movers(position) : 0;
    for (unit_set left = b40_in_play(position, setup_of(position)->land[GERMAN]); left;) {
        const int hex = now(position, first_unit(left))->hex;
        const unit_set stack = b40_stack(position, GERMAN, hex);
        const unit_set marked = b40_stacking_limit(position, hex) == TANK_BATTLE_LIMIT
                                    ? stack
                                    : only(position, TANK, stack & victors);
        left &= ~stack;
        if (!marked)
            continue;
        struct piece *piece =
            view_add_piece(view, arena_format(view->arena, "TB%s", place_at(position, hex)->name), NONE);
        piece->label = "tank battle, with the points left";
        piece->values = arena_format(view->arena, "%d", b40_marker(position, marked));
        view_place_piece(view, piece, hex);
    }
}

static void describe_fronts(const struct position *position, struct view *view)
{
    const struct state *state = state_of(position);
    struct words battles = {0};
    for (int i = 0; i < state->battle_count; i++)
        words_add(view->arena, &battles,
                  arena_format(view->arena, "%s from %s", place_at(position, state->battles[i].hex)->name,
                               place_at(position, state->battles[i].from)->name));
    struct words wanted = {0};
    struct words overrun = {0};
    struct words guns = {0};
    for (int hex = 0; hex < hex_count(grid_of(position)); hex++) {
        const struct place *place = place_at(position, hex);
        const char *name = place->label ? place->label : place->name;
        if (place->objective && !b40_is_taken(position, hex))
            words_add(view->arena, &wanted, name);
        if (state->taken_by[hex] == 1 + GERMAN)
            words_add(view->arena, &overrun, place->name);
        if (setup_of(position)->guns[hex])
            words_add(view->arena, &guns,
                      arena_format(view->arena, "%s %d", name, setup_of(position)->guns[hex]));
    }
    view_add_list(view, "still to take", &wanted);
    view_add_list(view, "battles", &battles);
    view_add_list(view, "overrun", &overrun);
    view_add_list(view, "guns", &guns);
}

static void add_effect(struct text *text, const char *subject, int amount)
{
    if (amount)
        text_format(text, ", %s %+d", subject, amount);
}

static void describe_ground(const struct setup *setup, struct view *view)
{
    struct text text = {.arena = view->arena};
    for (int i = 0; setup->terrain_names[i]; i++) {
        const struct terrain *terrain = &setup->terrains[i];
        if (!terrain->cost)
            continue;
        text_format(&text, "%s%s costs %d", text.length ? "; " : "", setup->terrain_names[i], terrain->cost);
        add_effect(&text, "tanks", terrain->tanks);
        add_effect(&text, "defenders", terrain->defenders);
        add_effect(&text, "bombers", terrain->bombers);
        text_add(&text, terrain->ignores_retreat ? ", no R for defenders" : "");
    }
    view_add_detail(view, &view->tracks, "terrain", "%s", text_string(&text));
    struct words closed = {0};
    for (int i = 0; setup->country_names[i]; i++) {
        if (setup->countries[i].closed)
            words_add(view->arena, &closed, setup->country_names[i]);
    }
    if (closed.count)
        view_add_list(view, "closed", &closed);
}

/* What a player would otherwise have to look up in the rules. */
static void describe_combat(const struct setup *setup, struct view *view)
{
    const struct chart *chart = &setup->land_table;
    struct words results = {0};
    for (int i = 0; i < chart->count; i++)
        words_add(view->arena, &results,
                  arena_format(view->arena, "%s%d %s", i ? "from " : "up to ",
                               i || chart->count == 1 ? chart->rows[i].total : chart->rows[1].total - 1,
                               chart->rows[i].text));
    view_add_detail(view, &view->tracks, "land combat",
                    "a d6 plus attack less defence gives the German/Belgian hits: %s",
                    words_join(view->arena, &results, NULL));
    view_add_detail(view, &view->tracks, "counters",
                    "attack-defence-movement; a plane has its air value, and a bomber then its factor");
}

void b40_describe(const struct position *position, struct view *view)
{
    static const char *const phases[] = {
        [PHASE_OPENING] = "set-up",        [PHASE_SETUP] = "set-up",
        [PHASE_INVASION] = "invasion",     [PHASE_REACTION] = "reaction",
        [PHASE_MISSIONS] = "air missions", [PHASE_INTERCEPTION] = "interception",
        [PHASE_AIR_COMBAT] = "air combat", [PHASE_NEXT_BATTLE] = "land combat",
        [PHASE_BATTLE] = "land combat",    [PHASE_PURSUIT] = "pursuit",
        [PHASE_OVER] = "game over",
    };
    view->turn = view->last_turn = 1;
    view->date = setup_of(position)->date;
    view->phase = phases[state_of(position)->phase];
    for (int unit = 0; unit < setup_of(position)->unit_count; unit++)
        describe_unit(position, unit, view);
    describe_markers(position, view);
    describe_fronts(position, view);
    describe_ground(setup_of(position), view);
    describe_combat(setup_of(position), view);
}
