/* The standing orders that are about to answer for a seat, found by rehearsing what comes next. */
#include "pbem/documents/report/short.h"

#include <glib.h>
#include <string.h>

#include "pbem/core/orders/options.h"
#include "pbem/core/orders/orders.h"
#include "pbem/files/io/limits.h"

/* Each order copies the position, so a very large one is rehearsed for fewer. */
enum { REHEARSALS = 32, MOST_FILES = 3, RASH_ORDERS = 2, MOST_ORDERS = 400, MOST_COPIED = 32 * MIB };

struct rehearsal {
    struct game *game;
    int seat;
    struct random random;
    int orders_left;
    int rash_orders; /* how many of the seat's next orders are picked at random */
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

/* Any legal order, built a word at a time. False if the words that were picked lead to none. */
static bool pick_at_random(struct arena *arena, struct rehearsal *rehearsal, struct order *order)
{
    const struct game *game = rehearsal->game;
    for (const char *line = ""; line;) {
        const struct order_options options = order_options(arena, game, rehearsal->seat, line);
        if (options.complete)
            return order_parse(game->position.scenario, rehearsal->seat, line, (struct span){0}, order,
                               &(struct diagnostics){.arena = arena}) &&
                   game_check(game, rehearsal->seat, order, NULL);
        if (!options.next.count)
            return false;
        line = options.next.items[random_below(&rehearsal->random, options.next.count)].line;
    }
    return false;
}

/* A bot shuns the hopeless attack and the retreat that follows it, where a player may not. */
static void write_order(struct arena *arena, struct rehearsal *rehearsal, const struct decision *decision,
                        struct order *order)
{
    const struct game *game = rehearsal->game;
    if (decision->seat == rehearsal->seat && rehearsal->rash_orders-- > 0 &&
        pick_at_random(arena, rehearsal, order))
        return;
    game->position.scenario->rules->bot(&game_bare_stand_in(arena, game, decision->seat)->position, decision,
                                        &rehearsal->random, order);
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
            write_order(&scratch, rehearsal, &decision, &order);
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
        rehearsal.rash_orders = number % 2 * RASH_ORDERS;
        if (scenario->rules->disguise)
            scenario->rules->disguise(&rehearsal.game->position, seat, &rehearsal.random);
        rehearse(&rehearsal, match->waiting[seat] && !match->game->held);
    }
    return rehearsal.topics;
}
