/* Reads a scenario: its seats, turns, tracks, objectives and declared rules. */
#include "load.h"

enum { MOST_TURNS = 10000 };

static void load_seats(const struct loader *loader, struct node *root)
{
    struct scenario *scenario = loader->scenario;
    struct diagnostics *diagnostics = loader->diagnostics;
    const int errors = diagnostics->errors;
    struct node *usual = node_find(diagnostics, root, "default_seats");
    struct node *named = (usual ? node_find : node_need)(diagnostics, root, "seats");
    struct node *list = named ? named : usual;
    const int count = node_count_to(diagnostics, list, MAX_SEATS);
    for (int i = 0; i < count; i++) {
        struct node *item = node_item(list, i);
        const char *name = node_text(diagnostics, item, NULL);
        if (name && seat_name_fault(name))
            diagnose(diagnostics, item->span, "'%s' cannot be a seat's name", name)->help =
                seat_name_fault(name);
        else if (name)
            scenario_add_name(scenario, NOUN_SEAT, i, name, NONE, item->span);
        scenario->seats[scenario->seat_count++] = name ? name : "";
    }
    if (list && count < 2 && diagnostics->errors == errors)
        diagnose(diagnostics, list->key_span, "a game has from 2 to %d seats", MAX_SEATS);
    if (usual && !named)
        scenario->open_seats = usual->key_span;
}

/* ---- Phases ---- */

static void add_phases(const struct loader *loader, struct phase phase, const struct id_list *seats)
{
    for (int i = 0; i < seats->count; i++) {
        phase.seats = (phase.secret ? phase.seats : 0) | VIEWER(seats->items[i]);
        if (!phase.secret || i == seats->count - 1)
            *LIST_ADD(loader->arena, loader->setup->phases) = phase;
    }
}

static struct id_list read_seats(const struct loader *loader, struct node *list)
{
    struct id_list seats = {0};
    const int count = node_count_to(loader->diagnostics, list, MAX_SEATS);
    for (int i = 0; i < (count ? count : loader->scenario->seat_count); i++) {
        const int seat =
            count ? scenario_find_seat(loader->scenario, loader->diagnostics, node_item(list, i)) : i;
        if (seat != NONE)
            id_list_add(&seats, seat);
    }
    return seats;
}

static void load_phase(const struct loader *loader, struct node *entry)
{
    static const char *const activities[] = {"move", "attack", "cards", "nothing", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct phase phase = {.name = node_text(diagnostics, node_need(diagnostics, entry, "name"), "")};
    phase.secret = flag_in(loader, entry, "secret", false);
    phase.ops = flag_in(loader, entry, "ops", false);
    phase.only_turn = number_in(loader, entry, "turn", 1, MOST_TURNS, 0);
    struct node *allows = node_find(diagnostics, entry, "allows");
    for (enum activity activity = MAY_MOVE; activity < ACTIVITY_COUNT; activity++)
        phase.allows[activity] = !allows;
    for (int i = 0, count = node_count(diagnostics, allows); i < count; i++) {
        const int activity = node_choice(diagnostics, node_item(allows, i), activities, ACTIVITY_COUNT);
        if (activity < ACTIVITY_COUNT)
            phase.allows[activity] = true;
    }
    if (phase.ops && (phase.secret || !phase.allows[MAY_USE_CARDS]))
        diagnose(diagnostics, entry->span, "a phase with ops must allow cards, and cannot be secret");
    loader->setup->has_secret_phases |= phase.secret;
    const struct id_list seats = read_seats(loader, node_find(diagnostics, entry, "seats"));
    add_phases(loader, phase, &seats);
}

/* A seat that had no phase in some turns could be left unable to play on, or to end the game. */
static void check_every_seat_plays(const struct loader *loader, const struct node *list)
{
    unsigned seats = 0;
    EACH (phase, loader->setup->phases)
        seats |= phase->only_turn ? 0 : phase->seats;
    for (int seat = 0; seat < loader->scenario->seat_count; seat++) {
        if (!(seats & VIEWER(seat)))
            diagnose(loader->diagnostics, list->key_span, "%s has no phase that comes in every turn",
                     loader->scenario->seats[seat]);
    }
}

static void load_turns(const struct loader *loader, struct node *root)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    const int errors = diagnostics->errors;
    loader->setup->last_turn = number_in(loader, root, "turns", 1, MOST_TURNS, 0);
    struct node *dates = node_find(diagnostics, root, "dates");
    for (int i = 0, count = node_count(diagnostics, dates); i < count; i++)
        words_add(loader->arena, &loader->setup->dates, node_text(diagnostics, node_item(dates, i), ""));
    struct node *list = node_find(diagnostics, root, "phases");
    const int count = node_count_to(diagnostics, list, MOST_ITEMS);
    for (int i = 0; i < count; i++)
        load_phase(loader, node_item(list, i));
    if (!count) {
        const struct id_list seats = read_seats(loader, NULL);
        add_phases(loader, (struct phase){.allows = {true, true, true}}, &seats);
    } else if (diagnostics->errors == errors) {
        check_every_seat_plays(loader, list);
    }
}

/* ---- Tracks, objectives and rules ---- */

static void load_tracks(const struct loader *loader, struct node *list)
{
    for (int i = 0, count = node_count_to(loader->diagnostics, list, MOST_ITEMS); i < count; i++) {
        struct node *entry = node_item(list, i);
        struct track *track = LIST_ADD(loader->arena, loader->setup->tracks);
        track->name = scenario_read_names(loader->scenario, loader->diagnostics, entry, NOUN_TRACK, i, NONE);
        track->least = number_in(loader, entry, "least", -MOST_TRACK, MOST_TRACK, -MOST_TRACK);
        track->most = number_in(loader, entry, "most", track->least, MOST_TRACK, MOST_TRACK);
        track->start = number_in(loader, entry, "start", track->least, track->most,
                                 clamped(0, track->least, track->most));
        track->scores = flag_in(loader, entry, "scores", false);
        track->each = flag_in(loader, entry, "each", false) || track->scores;
        loader->setup->keeps_score |= track->scores;
    }
}

static void load_objectives(const struct loader *loader, struct node *list)
{
    struct diagnostics *diagnostics = loader->diagnostics;
    struct setup *setup = loader->setup;
    for (int i = 0, count = node_count_to(diagnostics, list, LARGEST); i < count; i++) {
        struct node *entry = node_item(list, i);
        const int place =
            scenario_find(loader->scenario, diagnostics, NOUN_PLACE, node_need(diagnostics, entry, "place"));
        const int points = number_in(loader, entry, "points", 0, LARGEST, 1);
        *LIST_ADD(loader->arena, setup->objectives) =
            (struct objective){place, points, name_in(loader, entry, "seat", NOUN_SEAT)};
        setup->keeps_score = true;
        if (place == NONE || !has_spaces(setup))
            continue;
        if (loader->scenario->board.places.items[place].objective)
            diagnose(diagnostics, entry->span, "%s is an objective already",
                     ot_place_name(setup, place).text);
        loader->scenario->board.places.items[place].objective = true;
    }
}

/* The value of a rule that only some maps can have; NULL if it is not declared, or cannot be. */
static struct node *rule_for_map(const struct loader *loader, struct node *rules, const char *key,
                                 bool needs_spaces)
{
    struct node *rule = cell(loader, rules, key);
    if (!rule || (needs_spaces ? has_spaces : has_map)(loader->setup))
        return rule;
    if (!loader->scenario->lost_nouns[NOUN_PLACE])
        diagnose(loader->diagnostics, rule->key_span, "the rule '%s' needs a map%s", key,
                 needs_spaces ? " of hexes, squares or boxes" : "");
    return NULL;
}

static void load_rules(const struct loader *loader, struct node *node)
{
    static const char *const zones[] = {"no", "stop", "rigid", "locked", NULL};
    static const char *const enemies[] = {"bar", "stop", "ignored", NULL};
    struct diagnostics *diagnostics = loader->diagnostics;
    struct declared_rules *rules = &loader->setup->rules;
    rules->ownership = flag_in(loader, node, "ownership", false);
    rules->movement = node_flag(diagnostics, rule_for_map(loader, node, "movement", false), false);
    rules->one_step = node_flag(diagnostics, rule_for_map(loader, node, "one_step", true), false);
    rules->enemies = (enum enemies)node_choice(diagnostics, rule_for_map(loader, node, "enemies", true),
                                               enemies, ENEMIES_BAR);
    rules->stacking =
        node_number(diagnostics, rule_for_map(loader, node, "stacking", true), 1, ORDER_MAX_TERMS, 0);
    rules->zones =
        (enum zones)node_choice(diagnostics, rule_for_map(loader, node, "zones", true), zones, ZONES_NONE);
    rules->adjacency = node_flag(diagnostics, rule_for_map(loader, node, "adjacency", false), false);
    rules->one_attack = flag_in(loader, node, "one_attack", false);
    rules->no_return = flag_in(loader, node, "no_return", false);
}

/* ---- The whole ---- */

/* Reserves an array at the end of the state, and returns its offset. */
static int reserve(struct scenario *scenario, int count, size_t size)
{
    const size_t offset = scenario->state_size / sizeof(int32_t);
    scenario->state_size += (size_t)count * size;
    return (int)offset;
}

static void lay_out_state(struct scenario *scenario, struct setup *setup)
{
    const int places =
        has_spaces(setup) && setup->pieces.count + setup->objectives.count ? scenario->board.places.count : 0;
    scenario->state_size = sizeof(struct state);
    setup->layout.pieces = reserve(scenario, setup->pieces.count, sizeof(struct piece_state));
    setup->layout.stacks =
        reserve(scenario, places * (setup->has_secret_phases ? LAYER_COUNT : 1), sizeof(int32_t));
    setup->layout.cards = reserve(scenario, setup->cards.count, sizeof(struct card_state));
    setup->layout.decks = reserve(scenario, setup->decks.count, sizeof(int32_t));
    setup->layout.tracks = reserve(scenario, setup->tracks.count * MAX_SEATS, sizeof(int32_t));
    setup->layout.holders = reserve(scenario, setup->objectives.count, sizeof(int32_t));
}

void ot_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    const int errors = diagnostics->errors;
    struct setup *setup = ARENA_NEW(scenario->arena, struct setup);
    const struct loader loader = {scenario, setup, scenario->arena, diagnostics};
    scenario->setup = setup;
    setup->map.board = &scenario->board;
    load_seats(&loader, root);
    const bool has_seats = diagnostics->errors == errors;
    if (has_seats)
        scenario_read_teams(scenario, diagnostics, node_find(diagnostics, root, "teams"));
    scenario->lost_nouns[NOUN_PLACE] = !ot_load_map(&loader, root);
    load_tracks(&loader, node_find(diagnostics, root, "tracks"));
    ot_load_charts(&loader, node_find(diagnostics, root, "tables"));
    ot_load_decks(&loader, node_find(diagnostics, root, "decks"), false);
    ot_load_decks(&loader, node_find(diagnostics, root, "cups"), true);
    if (!has_seats)
        return;
    scenario->knows_top_keys = true;
    load_turns(&loader, root);
    load_rules(&loader, node_find(diagnostics, root, "rules"));
    ot_load_forces(&loader, node_find(diagnostics, root, "pieces"));
    load_objectives(&loader, node_find(diagnostics, root, "objectives"));
    setup->winning_score = number_in(&loader, root, "win_at", 1, MOST_TRACK, 0);
    if (setup->winning_score && !setup->keeps_score)
        warn_at(&loader, cell(&loader, root, "win_at"),
                "nothing scores, so nobody can reach this: add objectives, or a track that scores");
    setup->has_notes = flag_in(&loader, root, "notes", true);
    if (diagnostics->errors != errors)
        return;
    lay_out_state(scenario, setup);
    scenario->idle_verbs = ot_idle_verbs(setup);
    const bool has_hands = !(scenario->idle_verbs & VERB_BIT(ORDER_PLAY));
    scenario->has_secrets =
        setup->has_notes || setup->has_secret_phases || setup->has_hidden_pieces || has_hands;
}
