/* A match as it stands, so that a command need not replay the game. Orders are kept as text, which means
 * the same to every release. */
#include "pbem/history/entries/match.h"

#include <string.h>

#include "pbem/core/play/plan.h"

enum { SNAPSHOT_VERSION = 1 };

static void put_orders(json_t *list, const struct scenario *scenario, const struct orders *orders, int first)
{
    SCOPED_ARENA(scratch);
    for (int i = first; i < orders->count; i++)
        json_array_append_new(list, json_string(order_print(&scratch, scenario, &orders->items[i])));
}

static void put_seat(json_t *data, const struct match *match, int seat)
{
    const struct player *player = &match->game->players[seat];
    json_put_int(data, "form", match->forms[seat]);
    json_put_text(data, "waiting", match->waiting[seat]);
    put_orders(json_put_array(data, "standing"), match->terms.scenario, &player->standing.given, 0);
    put_orders(json_put_array(data, "lines"), match->terms.scenario, &player->lines, player->next);
    json_put_int(data, "begun", player->begun);
    json_put_flag(data, "blind", player->blind);
    json_put_flag(data, "must_ask", player->must_ask);
    json_put_flag(data, "planned", player->planned);
    json_put_int(data, "plans_made", player->plans_made);
    json_t *plans = json_put_array(data, "plans");
    for (int i = 0; i < player->plans.count; i++) {
        const struct plan *plan = &player->plans.items[i];
        const struct orders lines = plan_lines(player, i);
        json_t *item = json_pack("{si si si}", "number", plan->number, "strength", plan->strength, "fired_in",
                                 plan->fired_in);
        put_orders(json_put_array(item, "lines"), match->terms.scenario, &lines, 0);
        json_array_append_new(plans, item);
    }
}

struct snapshot match_snapshot(struct arena *arena, const struct match *match)
{
    const struct game *game = match->game;
    json_t *data = json_keep(arena, json_object());
    json_put_int(data, "version", SNAPSHOT_VERSION);
    json_put_int(data, "entries", match->entries);
    json_put_text(data, "head", match->head.digits);
    json_put_text(data, "seal", match->seal.digits);
    json_put_text(data, "secret_seal", match->secret_seal.digits);
    json_put_int(data, "throws", match->throws);
    json_put_int(data, "rolls", match->rolls);
    json_put_int(data, "secret_rolls", match->secret_rolls);
    json_put_int(data, "proposal", match->proposal.number);
    json_put_text(data, "proposed", match->proposal.text);
    json_put_int(data, "agreed", match->proposal.agreed);
    json_put_int(data, "recalled", match->proposal.recalled);
    json_put_int(data, "confidants", match->confidants);
    json_put_int(data, "revision", game->position.revision);
    json_put_int(data, "resigned", game->position.resigned);
    json_put_flag(data, "held", game->held);
    json_put_flag(data, "called", game->called.over);
    json_put_int(data, "called_for", game->called.winner);
    json_t *texts = json_put_array(data, "texts");
    EACH (text, game->position.texts)
        json_array_append_new(texts, json_string(*text));
    json_t *seats = json_put_array(data, "seats");
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++)
        put_seat(json_push_object(seats), match, seat);
    return (struct snapshot){json_compact(arena, data),
                             {game->position.state, match->terms.scenario->state_size}};
}

static bool read_orders(const struct match *match, int seat, const json_t *list, enum verb_kind kind,
                        struct orders *orders)
{
    const struct scenario *scenario = match->terms.scenario;
    struct diagnostics ignored = {.arena = match->arena};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        struct order *order = LIST_ADD(match->arena, *orders);
        if (!text || !order_parse(scenario, seat, text, (struct span){0}, order, &ignored) ||
            order_kind(scenario->rules, order) != kind)
            return false;
    }
    return true;
}

static bool read_plans(struct match *match, int seat, const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const struct plan plan = {.number = json_int_at(item, "number"),
                                  .strength = json_int_at(item, "strength"),
                                  .fired_in = json_int_at(item, "fired_in")};
        struct orders lines = {0};
        if (!read_orders(match, seat, json_object_get(item, "lines"), VERB_PLAY, &lines) || !lines.count)
            return false;
        plan_add(match->game, seat, plan, &lines);
    }
    return true;
}

static bool read_seat(struct match *match, int seat, const json_t *data)
{
    struct player *player = &match->game->players[seat];
    match->forms[seat] = json_int_at(data, "form");
    match->waiting[seat] = json_text_at(data, "waiting");
    player->begun = (uint32_t)json_int_at(data, "begun");
    player->blind = json_flag_at(data, "blind");
    player->must_ask = json_flag_at(data, "must_ask");
    player->planned = json_flag_at(data, "planned");
    player->plans_made = json_int_at(data, "plans_made");
    return data &&
           read_orders(match, seat, json_object_get(data, "standing"), VERB_STANDING,
                       &player->standing.given) &&
           read_orders(match, seat, json_object_get(data, "lines"), VERB_PLAY, &player->lines) &&
           read_plans(match, seat, json_object_get(data, "plans"));
}

struct match *match_restore(struct arena *arena, const struct terms *terms, const struct snapshot *snapshot)
{
    const json_t *data = json_keep(arena, json_loads(snapshot->json, 0, NULL));
    if (json_int_at(data, "version") != SNAPSHOT_VERSION ||
        snapshot->state.size != terms->scenario->state_size)
        return NULL;
    struct match *match = match_new(arena, terms);
    struct game *game = match->game;
    memcpy(game->position.state, snapshot->state.data, snapshot->state.size);
    match->entries = json_int_at(data, "entries");
    match->throws = json_int_at(data, "throws");
    match->rolls = json_int_at(data, "rolls");
    match->secret_rolls = json_int_at(data, "secret_rolls");
    match->proposal =
        (struct proposal){json_int_at(data, "proposal"), json_text_at(data, "proposed"),
                          (unsigned)json_int_at(data, "agreed"), (unsigned)json_int_at(data, "recalled")};
    match->confidants = (unsigned)json_int_at(data, "confidants");
    game->position.revision = json_int_at(data, "revision");
    game->position.resigned = (unsigned)json_int_at(data, "resigned");
    game->held = json_flag_at(data, "held");
    game->called = (struct outcome){json_flag_at(data, "called"), json_int_at(data, "called_for")};
    const json_t *texts = json_object_get(data, "texts");
    for (size_t i = 0; i < json_array_size(texts); i++)
        position_keep_text(&game->position, (int)i, json_string_value(json_array_get(texts, i)));

    bool sound = hex_read(json_text_at(data, "head"), &match->head) &&
                 hex_read(json_text_at(data, "seal"), &match->seal) &&
                 hex_read(json_text_at(data, "secret_seal"), &match->secret_seal) &&
                 (!match->proposal.number || match->proposal.text);
    for (int seat = 0; seat < terms->scenario->seat_count; seat++)
        sound = sound && read_seat(match, seat, json_array_get(json_object_get(data, "seats"), (size_t)seat));
    return sound ? match : NULL;
}
