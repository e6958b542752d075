/* What lies ahead of a seat: the units that it is to order, and the standing orders that will answer for it.
 */
#include "pbem/documents/report/short.h"

#include <glib.h>
#include <string.h>

#include "pbem/core/orders/choices.h"
#include "pbem/files/io/limits.h"

/* ---- The units ---- */

/* No picture could show more, and the search for their orders would be long. */
enum { MOST_UNITS_SEARCHED = 200 };

/* The noun of a verb's slot, if it is for units; else NONE. */
static int unit_noun_of(const struct scenario *scenario, int verb, int slot)
{
    const char *brace = strchr(scenario->rules->verbs[verb].pattern, '{');
    for (; brace && slot > 0; slot--)
        brace = strchr(brace + 1, '{');
    for (int noun = 0; brace && noun < scenario->noun_count; noun++) {
        const char *rest = after_prefix(brace + 1, scenario->nouns[noun].key);
        if (scenario->nouns[noun].subject && rest && strchr("+}", *rest))
            return noun;
    }
    return NONE;
}

struct unit_search {
    struct arena *arena;
    const struct position *position;
    int seat;
    GHashTable *names;
};

/* An offer may rely on the slots before its own, so those are filled in every way. */
static void add_units(const struct unit_search *search, struct order order, int slot, int unit_slot)
{
    const struct scenario *scenario = search->position->scenario;
    const int noun = unit_noun_of(scenario, order.verb, unit_slot);
    if (noun == NONE)
        return;
    const struct value_list values =
        choices_for(search->arena, &(struct trial){search->position, search->seat, &order, NULL}, slot);
    EACH (value, values) {
        if (slot < unit_slot)
            add_units(search, order_with(order, slot, *value), slot + 1, unit_slot);
        else
            g_hash_table_add(search->names, (char *)scenario_name(scenario, search->arena, noun, *value));
    }
}

/* Most orders start with their units. Where none does, they come second, as in "attack PLACE with UNITS". */
struct words units_to_order(struct arena *arena, const struct stand_in *stand_in, const struct view *view)
{
    const struct match *match = stand_in_match(stand_in);
    const struct scenario *scenario = match->terms.scenario;
    const int seat = stand_in_viewer(stand_in);
    struct words own = {0};
    struct words ordered = {0};
    struct decision decision;
    EACH (piece, view->pieces) {
        if (piece->seat == seat && piece->on_board)
            words_add(arena, &own, piece->name);
    }
    if (own.count > MOST_UNITS_SEARCHED || !match->waiting[seat] || match->game->held ||
        !game_decision(match->game, seat, &decision))
        return ordered;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    const struct unit_search search = {arena, &match->game->position, seat, names};
    for (int unit_slot = 0; unit_slot < 2 && !ordered.count; unit_slot++) {
        for (int verb = 0; verb < scenario->rules->verb_count; verb++) {
            if (decision_takes(scenario->rules, &decision, verb) && !(scenario->idle_verbs & VERB_BIT(verb)))
                add_units(&search, order_of(verb), 0, unit_slot);
        }
        EACH (name, own) {
            if (g_hash_table_contains(names, *name))
                words_add(arena, &ordered, *name);
        }
    }
    return ordered;
}

/* ---- The standing orders ---- */

/* Each order copies the position, so a very large one is rehearsed for fewer. */
enum { REHEARSALS = 32, MOST_FILES = 3, MOST_ORDERS = 400, MOST_COPIED = 32 * MIB };

struct rehearsal {
    struct game *game;
    int seat;
    struct random random;
    int orders_left;
    bool *topics;
};

struct order asking_order(const struct scenario *scenario, int topic)
{
    const int verb = scenario->default_orders[topic].verb;
    const char *pattern = scenario->rules->verbs[verb].pattern;
    int choice = 0;
    for (const char *at = strchr(pattern, '{'); *at && !after_prefix(at, "ask me"); at++)
        choice += *at == '|';
    return order_with(order_of(verb), 0, choice);
}

/* A topic has decided an answer if the player would have been asked without it. */
static void note_topics(const struct rehearsal *rehearsal, const struct decision *decision)
{
    const struct position *position = &rehearsal->game->position;
    const struct scenario *scenario = position->scenario;
    for (int topic = 0; topic < topic_count(scenario->rules); topic++) {
        if (rehearsal->topics[topic])
            continue;
        SCOPED_ARENA(scratch);
        struct standing without = {.scenario = scenario};
        struct order order = asking_order(scenario, topic);
        orders_add(&scratch, &without.given, &order);
        EACH (given, rehearsal->game->players[rehearsal->seat].standing.given) {
            if (scenario->rules->verbs[given->verb].topic != topic)
                orders_add(&scratch, &without.given, given);
        }
        rehearsal->topics[topic] = !decision_routine(position, decision, &without, &order);
    }
}

static bool next_decision(const struct game *game, struct decision *decision)
{
    struct decision decisions[MAX_SEATS];
    const int count = game_pending(game, decisions);
    for (int i = 0; i < count; i++) {
        *decision = decisions[i];
        if (!decision->optional)
            return true;
    }
    return false;
}

/* Bots play on until the seat is asked anew. A player may well attack where the bot does not, so with no
 * battle by then they go on for a file or two. */
static void rehearse(struct rehearsal *rehearsal, bool is_due)
{
    struct game *game = rehearsal->game;
    const struct dice dice = practice_dice(&rehearsal->random);
    struct effects effects = {.dice = &dice};
    int files = 0;
    long file_ends_after = NONE; /* the count of rolls, while the seat's file goes on */
    while (rehearsal->orders_left > 0) {
        SCOPED_ARENA(scratch);
        struct decision decision;
        struct order order;
        if (!next_decision(game, &decision)) {
            if (!game_can_step(game) || !game_step(game, &effects))
                return;
            continue;
        }
        const bool own = decision.seat == rehearsal->seat;
        if (!game_routine(game, &decision, &order)) {
            const int most_files = !is_due ? 0 : effects.battle_count ? 1 : MOST_FILES;
            if (own && effects.rolls != file_ends_after && ++files > most_files)
                return;
            file_ends_after = own ? effects.rolls : NONE;
            game->players[decision.seat].must_ask = false;
            game->position.scenario->rules->bot(&game_bare_stand_in(&scratch, game, decision.seat)->position,
                                                &decision, &rehearsal->random, &order);
        } else if (own && !decision.forced) {
            note_topics(rehearsal, &decision);
        }
        if (!game_check(game, decision.seat, &order, NULL))
            return;
        game_apply(game, decision.seat, &order, SOURCE_FILE, &effects);
        rehearsal->orders_left--;
    }
}

static bool has_topics(const struct scenario *scenario)
{
    for (int topic = 0; topic < topic_count(scenario->rules); topic++) {
        if (!(scenario->idle_verbs & VERB_BIT(scenario->default_orders[topic].verb)))
            return true;
    }
    return false;
}

const bool *topics_ahead(struct arena *arena, const struct stand_in *stand_in)
{
    const struct match *match = stand_in_match(stand_in);
    const struct scenario *scenario = match->terms.scenario;
    const int seat = stand_in_viewer(stand_in);
    struct rehearsal rehearsal = {
        .seat = seat,
        .orders_left = has_topics(scenario) ? (int)MIN(MOST_ORDERS, MOST_COPIED / scenario->state_size) : 0,
        .topics = ARENA_ARRAY(arena, bool, topic_count(scenario->rules) + 1),
    };
    for (int number = 0; number < REHEARSALS && rehearsal.orders_left > 0; number++) {
        SCOPED_ARENA(scratch);
        rehearsal.game = game_copy(&scratch, match->game);
        rehearsal.game->held = false;
        rehearsal.random = random_start(0, (uint64_t)number);
        if (scenario->rules->disguise)
            scenario->rules->disguise(&rehearsal.game->position, seat, &rehearsal.random);
        rehearse(&rehearsal, match->waiting[seat] && !match->game->held);
    }
    return rehearsal.topics;
}
