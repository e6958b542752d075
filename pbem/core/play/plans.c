/* Keeping a seat's plans, and firing them. */
#include "plans.h"

#include <string.h>

#include "answer.h"

static bool opens_plan(const struct order *order)
{
    return keyword_of(order) == KEYWORD_WHEN || keyword_of(order) == KEYWORD_WHENEVER ||
           (order->verb == VERB_UNREADABLE && order->in_plan);
}

static bool withdraws(const struct order *order)
{
    return order->verb == VERB_WITHDRAW_PLAN || order->verb == VERB_WITHDRAW_PLANS;
}

void plans_mark(const struct ruleset *rules, struct orders *orders)
{
    bool inside = false;
    bool after_stop = false;
    EACH (order, *orders) {
        inside = inside || opens_plan(order);
        after_stop = keyword_of(order) == KEYWORD_STOP || (after_stop && keyword_of(order) >= KEYWORD_AND);
        order->in_plan =
            verb_of(rules, order->verb)->kind == VERB_PLAY && (inside || after_stop || withdraws(order));
        inside = inside && order->verb != VERB_END_PLAN;
    }
}

struct orders plan_lines(const struct player *player, int index)
{
    struct order *first = player->plan_lines.items;
    for (int i = 0; i < index; i++)
        first += player->plans.items[i].length;
    return (struct orders){first, player->plans.items[index].length, 0};
}

static void plan_remove(struct player *player, int index)
{
    const struct orders lines = plan_lines(player, index);
    const struct order *end = player->plan_lines.items + player->plan_lines.count;
    memmove(lines.items, lines.items + lines.count, sizeof *end * (size_t)(end - lines.items - lines.count));
    player->plan_lines.count -= lines.count;
    player->plans.count--;
    memmove(&player->plans.items[index], &player->plans.items[index + 1],
            sizeof *player->plans.items * (size_t)(player->plans.count - index));
}

static void add_line(struct game *game, struct player *player, const struct order *line)
{
    orders_add(game->position.arena, &player->plan_lines, line);
    player->plans.items[player->plans.count - 1].length++;
}

void plan_add(struct game *game, int seat, struct plan plan, const struct orders *lines)
{
    struct player *player = &game->players[seat];
    plan.length = 0;
    *LIST_ADD(game->position.arena, player->plans) = plan;
    EACH (line, *lines)
        add_line(game, player, line);
}

static void begin_plan(struct sight *sight, struct game *game, const struct orders *orders, int first)
{
    const struct orders condition = {&orders->items[first], condition_length(orders, first), 0};
    struct plan plan = {.number = ++game->players[sight->seat].plans_made};
    EACH (line, condition)
        plan.strength = line->verb == VERB_IF_LOSSES ? sight_strength(sight) : plan.strength;
    plan_add(game, sight->seat, plan, &condition);
}

/* Stops are taken apart from the other plans, since one may stand among a plan's lines. */
void plans_accept(struct game *game, int seat, const struct orders *orders)
{
    SCOPED_ARENA(scratch);
    struct sight sight = {&scratch, game, seat, NULL};
    struct player *player = &game->players[seat];
    EACH (order, *orders) {
        for (int i = withdraws(order) ? player->plans.count - 1 : NONE; i >= 0; i--) {
            if (order->verb == VERB_WITHDRAW_PLANS ||
                player->plans.items[i].number == order_value(order, 0, NONE))
                plan_remove(player, i);
        }
    }
    for (int i = 0; i < orders->count; i++) {
        if (keyword_of(&orders->items[i]) == KEYWORD_STOP)
            begin_plan(&sight, game, orders, i);
    }
    for (int i = 0; i < orders->count;) {
        const struct order *order = &orders->items[i];
        const bool heads = opens_plan(order) || keyword_of(order) == KEYWORD_STOP;
        if (opens_plan(order))
            begin_plan(&sight, game, orders, i);
        else if (order->in_plan && !heads && !withdraws(order) && order->verb != VERB_END_PLAN &&
                 player->plans.count)
            add_line(game, player, order);
        i += heads ? condition_length(orders, i) : 1;
    }
}

/* ---- If, otherwise, end if ---- */

static bool is_branching(const struct order *line)
{
    return line && line->verb >= VERB_IF_DRAWN && line->verb <= VERB_END_IF;
}

/* Passes the lines of a branch that is not taken, and the line that ends it. */
static void skip_branch(struct player *player)
{
    for (int depth = 0; next_line(player);) {
        const struct order *line = &player->lines.items[player->next++];
        if (keyword_of(line) == KEYWORD_IF || keyword_of(line) == KEYWORD_UNLESS)
            depth++;
        else if (line->verb == VERB_END_IF ? depth-- == 0 : line->verb == VERB_OTHERWISE && depth == 0)
            return;
    }
}

static void follow_branches(struct sight *sight, struct player *player)
{
    for (const struct order *line; is_branching(line = next_line(player));) {
        const bool condition = keyword_of(line) != NONE;
        const bool taken =
            condition ? condition_holds(sight, &player->lines, player->next, 0) : line->verb == VERB_END_IF;
        player->next += condition ? condition_length(&player->lines, player->next) : 1;
        if (!taken)
            skip_branch(player);
    }
}

/* ---- Firing ---- */

static void tell_fired(struct story *story, int seat, const struct plan *plan, const struct orders *lines)
{
    struct happening *happening = story_add_order(story, HAPPENING_PLAN, seat, &lines->items[0], ONLY(seat));
    if (happening)
        happening->face = plan->number;
}

static void load_lines(struct game *game, int seat, const struct orders *lines)
{
    struct player *player = &game->players[seat];
    player->lines.count = player->next = 0;
    player->blind = false;
    player->planned = true;
    for (int i = condition_length(lines, 0); i < lines->count; i++)
        orders_add(game->position.arena, &player->lines, &lines->items[i]);
}

/* A plan is tried first on the seat's stand-in, as far as this decision goes, so that one which no longer
 * fits lapses whole and leaves the player a free hand. */
static void fire(struct sight *sight, struct game *game, const struct decision *decision,
                 const struct orders *lines, struct story *story)
{
    const int seat = decision->seat;
    struct game *trial = game_bare_stand_in(sight->arena, game, seat);
    struct decision now;
    struct order order;
    enum source source = SOURCE_PLAN;
    load_lines(game, seat, lines);
    load_lines(trial, seat, lines);
    while (game_decision(trial, seat, &now) && now.type == decision->type && source == SOURCE_PLAN) {
        struct sight trials_sight = {sight->arena, trial, seat, NULL};
        follow_branches(&trials_sight, &trial->players[seat]);
        if (!find_answer(trial, &now, &order, &source) || (source != SOURCE_PLAN && source != SOURCE_CLOSING))
            return;
        if (!game_check(trial, seat, &order, NULL)) {
            tell_lapse(story, trial, seat, &order);
            EACH (line, game->players[seat].lines) {
                if (!order_equal(line, &order) && !is_branching(line))
                    tell_lapse_because(story, seat, line, "its plan no longer fits as a whole");
            }
            stop_to_ask(&game->players[seat]);
            return;
        }
        use_answer(trial, &now, &order, source, &(struct effects){0});
        if (order.verb == VERB_DONE)
            return;
    }
}

/* A plan that only says `done` would fit any open decision, so it waits for one that is not routine. */
static bool is_for_decision(const struct game *game, const struct decision *decision,
                            const struct orders *lines)
{
    struct order routine;
    bool says_done = false;
    EACH (line, *lines) {
        if (!decision_takes(game->position.scenario->rules, decision, line->verb))
            continue;
        if (line->verb != VERB_DONE)
            return true;
        says_done = true;
    }
    return says_done && !game_routine(game, decision, &routine);
}

static void fire_first_plan(struct sight *sight, struct game *game, const struct decision *decision,
                            struct story *story)
{
    struct player *player = &game->players[decision->seat];
    for (int i = 0; i < player->plans.count && !next_line(player) && !player->must_ask; i++) {
        struct plan *plan = &player->plans.items[i];
        const struct orders lines = plan_lines(player, i);
        const bool repeats = keyword_of(&lines.items[0]) == KEYWORD_WHENEVER;
        if (!is_for_decision(game, decision, &lines) || !condition_holds(sight, &lines, 0, plan->strength) ||
            (repeats && plan->fired_in == sight_view(sight)->turn + 1))
            continue;
        tell_fired(story, decision->seat, plan, &lines);
        fire(sight, game, decision, &lines, story);
        if (repeats && !player->must_ask)
            plan->fired_in = sight_view(sight)->turn + 1;
        else
            plan_remove(player, i--);
        follow_branches(sight, player);
    }
}

static void fire_stops(struct sight *sight, struct player *player, struct story *story)
{
    for (int i = 0; i < player->plans.count; i++) {
        const struct orders lines = plan_lines(player, i);
        if (keyword_of(&lines.items[0]) != KEYWORD_STOP ||
            !condition_holds(sight, &lines, 0, player->plans.items[i].strength))
            continue;
        tell_fired(story, sight->seat, &player->plans.items[i], &lines);
        for (; next_line(player); player->next++)
            tell_lapse_because(story, sight->seat, next_line(player), "you asked to be stopped");
        stop_to_ask(player);
        plan_remove(player, i--);
    }
}

void plans_consult(struct game *game, const struct decision *decision, struct story *story)
{
    struct player *player = &game->players[decision->seat];
    if (!player->plans.count && !is_branching(next_line(player)))
        return;
    SCOPED_ARENA(scratch);
    struct sight sight = {&scratch, game, decision->seat, NULL};
    struct order routine;
    const bool begun = has_begun(player, decision);
    const bool free = !begun && !decision->forced && !decision->optional && !game->ask_everything;
    /* Lines that the player wrote with this position in sight are not stopped. */
    if (free && (player->blind || !next_line(player)))
        fire_stops(&sight, player, story);
    if (begun || !player->blind || !game_routine(game, decision, &routine))
        follow_branches(&sight, player);
    if (free)
        fire_first_plan(&sight, game, decision, story);
}
