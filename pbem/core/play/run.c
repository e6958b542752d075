/* Runs a game from the seats' accepted lines and standing orders. */
#include "answer.h"

#include <assert.h>

#include "plans.h"

const struct order *next_line(const struct player *player)
{
    return player->next < player->lines.count ? &player->lines.items[player->next] : NULL;
}

static void forget_lines(struct player *player)
{
    player->lines.count = 0;
    player->next = 0;
}

void stop_to_ask(struct player *player)
{
    forget_lines(player);
    player->begun = 0;
    player->must_ask = true;
}

void game_accept(struct game *game, int seat, const struct orders *orders)
{
    struct player *player = &game->players[seat];
    bool first = true;
    EACH (order, *orders) {
        const enum verb_kind kind = order_kind(game->position.scenario->rules, order);
        if (kind == VERB_STANDING)
            standing_give(&player->standing, game->position.arena, order);
        if (kind != VERB_PLAY)
            continue;
        if (first)
            forget_lines(player);
        first = player->blind = player->must_ask = player->planned = false;
        orders_add(game->position.arena, &player->lines, order);
    }
    plans_accept(game, seat, orders);
}

static uint32_t decision_bit(const struct decision *decision)
{
    return UINT32_C(1) << (unsigned)decision->type;
}

bool has_begun(const struct player *player, const struct decision *decision)
{
    return (player->begun & decision_bit(decision)) != 0;
}

/* A `done` that ends a file by habit must not throw away a later decision, which its writer never saw. */
static bool is_idle_done(const struct player *player, const struct decision *decision)
{
    return next_line(player)->verb == VERB_DONE && player->next == player->lines.count - 1 && player->blind &&
           !has_begun(player, decision);
}

static bool ends_too_soon(const struct game *game, const struct decision *decision)
{
    const struct player *player = &game->players[decision->seat];
    const struct decision_type *type = &game->position.scenario->rules->decisions[decision->type];
    return type->is_unfinished && !next_line(player) && has_begun(player, decision) && !decision->forced &&
           type->is_unfinished(
               &(struct routine){&game->position, decision->seat, decision->type, false, &player->standing});
}

bool find_answer(struct game *game, const struct decision *decision, struct order *order, enum source *source)
{
    struct player *player = &game->players[decision->seat];
    if (next_line(player) && is_idle_done(player, decision))
        forget_lines(player);
    if (next_line(player) && next_line(player)->verb == VERB_WAIT && !decision->forced &&
        (has_begun(player, decision) || !game_routine(game, decision, order)))
        stop_to_ask(player);
    if (ends_too_soon(game, decision))
        stop_to_ask(player);

    const struct order *line = next_line(player);
    const bool begun = has_begun(player, decision);
    const bool fits =
        line && (line->verb == VERB_UNREADABLE || decision_fits(&game->position, decision, line));
    if (!fits || (decision->forced && !begun && !game_check(game, decision->seat, line, NULL))) {
        if (begun && !decision->forced) {
            *source = SOURCE_CLOSING;
            order_start(order, VERB_DONE);
            return true;
        }
        *source = decision->forced ? SOURCE_FORCED : SOURCE_STANDING;
        if (game_routine(game, decision, order))
            return true;
        if (!line || (decision->optional && player->blind))
            return false;
    }
    *source = player->planned ? SOURCE_PLAN : SOURCE_FILE;
    *order = *line;
    return true;
}

void drop_line(struct game *game, const struct decision *decision)
{
    struct player *player = &game->players[decision->seat];
    player->next++;
    if (decision_is_open(game->position.scenario->rules, decision->type))
        player->begun |= decision_bit(decision);
}

static void blind_all_but(struct game *game, int seat)
{
    for (int other = 0; other < game->position.scenario->seat_count; other++)
        game->players[other].blind |= other != seat;
}

static void drop_outdated_lines(struct game *game, const struct decision *decision, struct story *story)
{
    const struct decision_type *type = &game->position.scenario->rules->decisions[decision->type];
    for (int seat = 0; type->outdates && seat < game->position.scenario->seat_count; seat++) {
        struct player *player = &game->players[seat];
        bool all = seat != decision->seat && next_line(player);
        for (int i = player->next; all && i < player->lines.count; i++)
            all = type->outdates(&game->position, &player->lines.items[i]);
        for (int i = player->next; all && i < player->lines.count; i++)
            tell_lapse_because(story, seat, &player->lines.items[i], "you had no phase left for it");
        if (all)
            forget_lines(player);
    }
}

void use_answer(struct game *game, const struct decision *decision, const struct order *order,
                enum source source, struct effects *effects)
{
    if (source == SOURCE_FILE || source == SOURCE_PLAN)
        drop_line(game, decision);
    if (order->verb == VERB_DONE)
        game->players[decision->seat].begun &= ~decision_bit(decision);
    blind_all_but(game, decision->seat);
    drop_outdated_lines(game, decision, effects->story);
    game_apply(game, decision->seat, order, source, effects);
}

void tell_lapse_because(struct story *story, int seat, const struct order *order, const char *why)
{
    if (story)
        story_add_order(story, HAPPENING_LAPSE, seat, order, ONLY(seat))->why = why;
}

void tell_lapse(struct story *story, const struct game *game, int seat, const struct order *order)
{
    if (!story)
        return;
    struct refusal why = refusal_new(story->arena);
    if (game_check(game_bare_stand_in(story->arena, game, seat), seat, order, &why))
        refuse(&why, NULL, "something that you cannot see prevents it");
    struct happening *happening = story_add_order(story, HAPPENING_LAPSE, seat, order, ONLY(seat));
    happening->rule = why.rule;
    happening->why = why.note ? arena_format(story->arena, "%s (%s)", why.message, why.note) : why.message;
}

/* The lines after a lapsed one were written for a position that never came, so they go with it. */
static void lapse(struct game *game, int seat, const struct order *order, enum source source,
                  struct story *story)
{
    struct player *player = &game->players[seat];
    tell_lapse(story, game, seat, order);
    for (int i = player->next + (source != SOURCE_CLOSING); i < player->lines.count; i++)
        tell_lapse_because(story, seat, &player->lines.items[i], "it came after an order that lapsed");
    stop_to_ask(player);
}

/* As game_check, for a caller that has the decision in hand. */
static bool is_legal_answer(const struct game *game, const struct decision *decision,
                            const struct order *order)
{
    const struct ruleset *rules = game->position.scenario->rules;
    return decision_takes(rules, decision, order->verb) &&
           order_is_legal(&(struct trial){&game->position, decision->seat, order, NULL});
}

static bool answer(struct game *game, const struct decision *decision, struct effects *effects)
{
    struct order order;
    enum source source;
    plans_consult(game, decision, effects->story);
    if (!find_answer(game, decision, &order, &source))
        return false;
    if (is_legal_answer(game, decision, &order)) {
        use_answer(game, decision, &order, source, effects);
    } else {
        assert(source != SOURCE_STANDING && source != SOURCE_FORCED);
        if (!effects->lapsed_line && source != SOURCE_CLOSING)
            effects->lapsed_line = game->players[decision->seat].next + 1;
        lapse(game, decision->seat, &order, source, effects->story);
    }
    return true;
}

bool effects_have_overrun(const struct effects *effects)
{
    return effects->bounded &&
           (effects->story->happenings.count > MOST_HAPPENINGS || effects->rolls > MOST_ROLLS);
}

void game_run(struct game *game, struct effects *effects)
{
    game->held = false;
    while (!effects_have_overrun(effects)) {
        struct decision decisions[MAX_SEATS];
        const int count = game_pending(game, decisions);
        bool answered = false;
        for (int i = 0; i < count && !answered; i++)
            answered = answer(game, &decisions[i], effects);
        if (answered)
            continue;
        const long rolls = effects->rolls;
        if ((count ? !game_can_step(game) : game_outcome(game).over) || !game_step(game, effects))
            return;
        if (effects->rolls != rolls)
            blind_all_but(game, NONE);
    }
}
