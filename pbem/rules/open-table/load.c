/* Reads a scenario: its seats, tracks and objectives, and the order in which the rest is read. */
#include "load.h"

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

static void load_teams(const struct loader *loader, struct node *root)
{
    static const char *const shares[] = {"pieces", "cards", "notes", NULL};
    struct scenario *scenario = loader->scenario;
    struct node *teams = node_find(loader->diagnostics, root, "teams");
    scenario_read_teams(scenario, loader->diagnostics, teams);
    for (int team = 0; team < scenario->team_count; team++)
        scenario_add_name(scenario, NOUN_TEAM, team, scenario->teams[team].name, NONE,
                          node_item(teams, team)->key_span);
    struct node *shared = node_find(loader->diagnostics, root, "partners_see");
    for (int i = 0, count = node_count(loader->diagnostics, shared); i < count; i++) {
        const int share = node_choice(loader->diagnostics, node_item(shared, i), shares, NONE);
        if (share != NONE)
            loader->setup->shares[share] = true;
    }
    if (shared && !teams)
        diagnose(loader->diagnostics, shared->key_span,
                 "nobody has a partner, since this scenario has no 'teams'");
}

/* ---- Tracks and objectives ---- */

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
    setup->layout.sequel = reserve(scenario, 1, sizeof(struct sequel));
    setup->layout.piece_sequels =
        reserve(scenario, setup->has_piece_sequels * setup->pieces.count, sizeof(struct piece_sequel));
    setup->layout.card_sequels = reserve(scenario, setup->cards.count, sizeof(struct card_sequel));
    setup->layout.merges = reserve(scenario, setup->decks.count, sizeof(int32_t));
    setup->layout.pins = reserve(scenario, setup->most_pins, sizeof(struct pin));
    setup->layout.scripts = reserve(scenario, setup->scripts.count * MAX_SEATS, sizeof(int32_t));
    setup->layout.declarations =
        reserve(scenario, is_declared(setup, RULE_DECLARE_FIRST) * (setup->pieces.count / 2),
                sizeof(struct declaration));
}

/* Once all is read, and sound. */
static void finish(struct scenario *scenario, struct setup *setup)
{
    setup->has_piece_sequels |= scenario->team_count || is_declared(setup, RULE_DECLARE_FIRST);
    lay_out_state(scenario, setup);
    scenario->idle_verbs = ot_idle_verbs(setup);
    scenario->exception_verbs = ot_exception_verbs(scenario);
    const bool has_hands = !(scenario->idle_verbs & VERB_BIT(ORDER_PLAY));
    scenario->has_secrets =
        setup->has_notes || setup->has_secret_phases || setup->has_hidden_pieces || has_hands;
    struct setup *unbound = arena_copy_bytes(scenario->arena, setup, sizeof *setup);
    unbound->waived = ALL_LIMITS;
    setup->unbound = unbound->unbound = unbound;
}

void ot_load(struct scenario *scenario, struct node *root, struct diagnostics *diagnostics)
{
    const int errors = diagnostics->errors;
    struct setup *setup = ARENA_NEW(scenario->arena, struct setup);
    struct pending pending = {0};
    const struct loader loader = {scenario, setup, scenario->arena, diagnostics, &pending};
    scenario->setup = setup;
    setup->map.board = &scenario->board;
    load_seats(&loader, root);
    const bool has_seats = diagnostics->errors == errors;
    if (has_seats)
        load_teams(&loader, root);
    scenario->lost_nouns[NOUN_PLACE] = !ot_load_map(&loader, root);
    load_tracks(&loader, node_find(diagnostics, root, "tracks"));
    ot_load_charts(&loader, node_find(diagnostics, root, "tables"));
    ot_load_decks(&loader, node_find(diagnostics, root, "decks"), false);
    ot_load_decks(&loader, node_find(diagnostics, root, "cups"), true);
    if (!has_seats)
        return;
    scenario->knows_top_keys = true;
    ot_load_turns(&loader, root);
    ot_load_rules(&loader, root);
    struct node *pieces = node_find(diagnostics, root, "pieces");
    ot_load_pools(&loader, node_find(diagnostics, root, "pools"));
    ot_load_forces(&loader, pieces);
    ot_fill_pools(&loader, node_find(diagnostics, root, "pools"), pieces);
    ot_check_fire_ratings(&loader, node_find(diagnostics, root, "tables"), pieces);
    load_objectives(&loader, node_find(diagnostics, root, "objectives"));
    setup->winning_score = number_in(&loader, root, "win_at", 1, MOST_TRACK, 0);
    if (setup->winning_score && !setup->keeps_score)
        warn_at(&loader, cell(&loader, root, "win_at"),
                "nothing scores, so nobody can reach this: add objectives, or a track that scores");
    setup->has_notes = flag_in(&loader, root, "notes", true);
    ot_load_scopes(&loader);
    ot_load_scripts(&loader);
    ot_check_event_pieces(&loader, pieces);
    ot_check_scopes(&loader, root);
    ot_check_phases(&loader, root);
    if (diagnostics->errors == errors)
        finish(scenario, setup);
}
