/* The data behind every report. docs/reports.md gives its keys. */
#include "pbem/documents/report/report.h"

#include <string.h>

#include "pbem/core/play/plan.h"
#include "pbem/files/io/unicode.h"
#include "pbem/history/transcript/receipt.h"

const char *dice_mode(const struct terms *terms)
{
    if (terms->practice)
        return "practice";
    return terms->host == NONE ? "sealed" : "host-plays";
}

/* What anybody may know of where a game stands. */
static json_t *standing_data(struct arena *arena, const struct match *match)
{
    const struct scenario *scenario = match->terms.scenario;
    json_t *data = json_keep(arena, json_object());
    json_put_text(data, "game", match->terms.name);
    json_put_text(data, "ruleset", scenario->rules->id);
    json_put_text(data, "scenario", scenario->name);
    json_put_text(data, "title", scenario->title);
    json_put_int(data, "revision", match->game->position.revision);
    json_put_int(data, "entries", match->entries);
    json_put_text(data, "head", match->head.digits);
    json_put_text(data, "seal", match->seal.digits);
    json_put_text(data, "dice_mode", dice_mode(&match->terms));
    json_put_text(data, "host_plays", match->terms.host == NONE ? NULL : scenario->seats[match->terms.host]);
    json_put_outcome(data, &match->game->position, match->outcome);
    json_t *waiting = json_put_array(data, "waiting");
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (match->waiting[seat])
            json_array_append_new(waiting, json_pack("{ss ss}", "seat", scenario->seats[seat], "decision",
                                                     match->waiting[seat]));
    }
    const struct proposal *proposal = &match->proposal;
    json_object_set_new(data, "proposal",
                        proposal->number
                            ? json_pack("{si ss}", "number", proposal->number, "text", proposal->text)
                            : json_null());
    return data;
}

json_t *status_data(struct arena *arena, const struct stand_in *stand_in, const struct hex *state)
{
    json_t *data = standing_data(arena, stand_in_match(stand_in));
    json_put_text(data, "state", state->digits);
    json_put_int(data, "turn", stand_in_view(arena, stand_in)->turn);
    return data;
}

static json_t *heading_data(struct arena *arena, const struct stand_in *stand_in, const struct view *view)
{
    const struct match *match = stand_in_match(stand_in);
    const int viewer = stand_in_viewer(stand_in);
    const struct scenario *scenario = match->terms.scenario;
    json_t *data = standing_data(arena, match);
    struct words awaited = {0};
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (match->waiting[seat])
            words_add(arena, &awaited, titled(arena, scenario, scenario->seats[seat]));
    }
    json_put_int(data, "entry", match->entries);
    json_put_text(data, "viewer", viewer_name(scenario, viewer));
    json_put_text(data, "seat", viewer < MAX_SEATS ? scenario->seats[viewer] : NULL);
    json_put_text(data, "viewer_name", person_titled(arena, scenario, viewer_name(scenario, viewer)));
    json_put_text(data, "winner_name", titled(arena, scenario, winners_in_words(arena, data)));
    json_put_text(data, "awaited", words_join(arena, &awaited, "and"));
    json_put_text(data, "your_decision", viewer < MAX_SEATS ? match->waiting[viewer] : NULL);
    json_put_flag(data, "your_cut", same_text(json_text_at(data, "your_decision"), CUT_DECISION));
    json_put_int(data, "turn", view->turn);
    return data;
}

const char *report_subject(const struct renderer *renderer, const struct stand_in *stand_in)
{
    struct arena *arena = renderer->arena;
    const json_t *data = heading_data(arena, stand_in, stand_in_view(arena, stand_in));
    return clean_line(arena, template_render(renderer, "subject.txt", data));
}

json_t *announcement_data(const struct renderer *renderer, const struct stand_in *stand_in,
                          const struct entries *news)
{
    struct arena *arena = renderer->arena;
    const struct scenario *scenario = stand_in_match(stand_in)->terms.scenario;
    json_t *data = heading_data(arena, stand_in, stand_in_view(arena, stand_in));
    const struct narrator narrator = {arena, scenario, phrases_load(renderer, scenario),
                                      stand_in_viewer(stand_in)};
    json_object_set(data, "news", narrate_news(&narrator, news));
    return data;
}

static void put_verb(struct arena *arena, json_t *list, const struct scenario *scenario, int verb)
{
    json_t *item = json_push_object(list);
    json_put_text(item, "usage", verb_usage(arena, scenario, verb));
    json_put_text(item, "help", verb_of(scenario->rules, verb)->help);
}

static bool has_open_decision(const struct ruleset *rules)
{
    for (int type = 0; type < rules->decision_count; type++) {
        if (decision_is_open(rules, type))
            return true;
    }
    return false;
}

static void put_order_help(struct arena *arena, json_t *data, const struct match *match)
{
    const struct scenario *scenario = match->terms.scenario;
    json_t *orders = json_put_array(data, "order_help");
    json_t *standing = json_put_array(data, "standing_help");
    for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
        if (scenario->rules->verbs[verb].kind != VERB_RULING && !(scenario->idle_verbs & VERB_BIT(verb)))
            put_verb(arena, scenario->rules->verbs[verb].kind == VERB_PLAY ? orders : standing, scenario,
                     verb);
    }
    for (int verb = has_open_decision(scenario->rules) ? VERB_DONE : VERB_SAY; verb <= VERB_PROPOSE; verb++) {
        put_verb(arena, orders, scenario, verb);
        if (verb == VERB_SAY && offers_private_talk(match))
            json_array_append_new(
                orders,
                json_pack("{ss ss}", "usage", "say to SEAT,...: TEXT", "help",
                          "Write to those seats or teams alone. The end of the game opens it to all."));
    }
}

static void put_plans(struct arena *arena, json_t *data, const struct scenario *scenario,
                      const struct player *player)
{
    json_t *plans = json_put_array(data, "plans");
    for (int i = 0; i < player->plans.count; i++) {
        const struct orders lines = plan_lines(player, i);
        json_t *plan = json_push_object(plans);
        json_put_int(plan, "number", player->plans.items[i].number);
        json_put_text(plan, "first", order_print(arena, scenario, &lines.items[0]));
        json_t *rest = json_put_array(plan, "lines");
        for (int line = 1; line < lines.count; line++)
            json_array_append_new(rest, json_string(order_print(arena, scenario, &lines.items[line])));
    }
    json_put_flag(data, "has_plans", player->plans.count > 0);
    json_t *conditions = json_put_array(data, "condition_help");
    for (int verb = VERB_IF_DRAWN; verb <= VERB_IF_LOSSES; verb++) {
        if (verb_exists(scenario, verb))
            json_array_append_new(conditions, json_string(verb_usage(arena, scenario, verb)));
    }
}

struct words standing_in_words(struct arena *arena, const struct game *game, int seat, int topic)
{
    const struct scenario *scenario = game->position.scenario;
    const struct standing *standing = &game->players[seat].standing;
    const struct order *general = standing_order(standing, topic, NONE);
    struct words orders = {0};
    if (scenario->idle_verbs & VERB_BIT(scenario->default_orders[topic].verb))
        return orders;
    words_add(arena, &orders, order_print(arena, scenario, general));
    EACH (order, standing->given) {
        if (order != general && scenario->rules->verbs[order->verb].topic == topic)
            words_add(arena, &orders, order_print(arena, scenario, order));
    }
    return orders;
}

static void put_own_orders(struct arena *arena, json_t *data, const struct game *game, int seat)
{
    const struct scenario *scenario = game->position.scenario;
    const struct player *player = &game->players[seat];
    json_t *standing = json_put_array(data, "standing_orders");
    for (int topic = 0; topic < topic_count(scenario->rules); topic++) {
        const struct words orders = standing_in_words(arena, game, seat, topic);
        EACH (order, orders)
            json_array_append_new(standing, json_string(*order));
    }
    json_t *queued = json_put_array(data, "queued_orders");
    for (int i = player->next; i < player->lines.count; i++)
        json_array_append_new(queued, json_string(order_print(arena, scenario, &player->lines.items[i])));
    put_plans(arena, data, scenario, player);
    json_put_flag(data, "has_standing_orders", json_array_size(standing) > 0);
    json_put_flag(data, "has_queued_orders", json_array_size(queued) > 0);
}

static void put_proof(struct arena *arena, json_t *data, const struct report *report,
                      const struct phrases *phrases)
{
    const struct match *match = stand_in_match(report->stand_in);
    const struct receipt receipt =
        receipt_issue(arena, match, stand_in_viewer(report->stand_in), &report->secret_key);
    json_put_text(
        data, "dice_note",
        phrase(phrases, arena_format(arena, "dice-%s", dice_mode(&match->terms)), json_incref(data)));
    json_put_text(data, "secret_seal", match->secret_seal.digits);
    json_put_text(data, "key", match->terms.key.digits);
    json_put_text(data, "receipt", receipt_print(arena, &receipt));
}

static const char *without_last_newline(struct arena *arena, const char *text)
{
    return arena_copy_bytes(arena, text, strlen(text) - (*text != '\0'));
}

/* The data has seats and tracks in lower case, for scripts. */
static void put_titles(struct arena *arena, json_t *data, const struct scenario *scenario,
                       const struct view *view)
{
    json_t *titles = json_put_object(data, "titles");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_put_text(titles, scenario->seats[seat], titled(arena, scenario, scenario->seats[seat]));
    EACH (track, view->tracks) {
        g_autofree char *key = g_ascii_strdown(track->key, -1);
        json_put_text(titles, key, titled(arena, scenario, track->key));
    }
}

json_t *report_data(const struct renderer *renderer, const struct report *report)
{
    struct arena *arena = renderer->arena;
    const struct match *match = stand_in_match(report->stand_in);
    const int viewer = stand_in_viewer(report->stand_in);
    const struct scenario *scenario = match->terms.scenario;
    SCOPED_ARENA(scratch);
    const struct view *view = stand_in_view(&scratch, report->stand_in);
    const struct narrator narrator = {arena, scenario, phrases_load(renderer, scenario),
                                      report->orders_hidden ? SPECTATOR : viewer};

    json_t *data = heading_data(arena, report->stand_in, view);
    struct view listed = *view;
    if (report->text_only)
        listed.pieces.count = 0;
    json_object_update(data, json_keep(arena, view_data(scenario, &listed)));
    put_titles(arena, data, scenario, view);
    json_object_update(data, report->circumstances);
    json_object_set(data, "as_read",
                    report->as_read && !report->orders_hidden ? report->as_read : json_null());
    json_object_set(data, "news", narrate_news(&narrator, &report->news));
    json_put_text(data, "board_text", without_last_newline(&scratch, board_text(&scratch, scenario, view)));
    put_proof(arena, data, report, narrator.phrases);
    json_put_text(data, "form", NULL);
    if (viewer < MAX_SEATS)
        put_form(renderer, data, report);
    if (viewer < MAX_SEATS && !match->outcome.over) {
        if (!report->orders_hidden)
            put_own_orders(arena, data, match->game, viewer);
        put_order_help(arena, data, match);
    }
    return data;
}
