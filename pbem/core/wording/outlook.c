#include "outlook.h"

#include <string.h>

#include "bearings.h"
#include "fitting.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/core/orders/choices.h"
#include "pbem/core/play/plan.h"
#include "pbem/core/wording/shapes.h"
#include "remedies.h"

int unit_noun(const struct scenario *scenario)
{
    return plan_noun(scenario->rules, "a unit");
}

int place_noun(const struct scenario *scenario)
{
    return plan_noun(scenario->rules, "a place");
}

static size_t size_of_marks(const struct scenario *scenario)
{
    const int noun = unit_noun(scenario);
    return sizeof(uint16_t) * (size_t)(1 + (noun == NONE ? 0 : scenario->printed_names[noun].count));
}

struct outlook outlook_start(struct arena *arena, const struct scenario *scenario, int seat,
                             struct game *game)
{
    struct outlook outlook = {.arena = arena, .scenario = scenario, .seat = seat, .game = game};
    outlook.marks = arena_alloc(arena, size_of_marks(scenario));
    outlook.sighted = game && !game->held && game_decision(game, seat, &outlook.decision);
    return outlook;
}

struct outlook outlook_copy(struct arena *arena, const struct outlook *outlook)
{
    struct outlook copy = *outlook;
    copy.arena = arena;
    copy.game = outlook->sighted ? game_copy(arena, outlook->game) : outlook->game;
    copy.marks = arena_copy_bytes(arena, outlook->marks, size_of_marks(outlook->scenario));
    return copy;
}

bool outlook_takes(const struct outlook *outlook, int verb)
{
    return outlook->sighted && decision_takes(outlook->scenario->rules, &outlook->decision, verb);
}

bool outlook_takes_done(const struct outlook *outlook)
{
    bool takes = !outlook->sighted || outlook_takes(outlook, VERB_DONE);
    for (int verb = 0; !takes && verb < outlook->scenario->rules->verb_count; verb++)
        takes = ends_decision(outlook->scenario, verb) && outlook_takes(outlook, verb);
    return takes;
}

bool outlook_allows(const struct outlook *outlook, const struct order *order)
{
    return outlook_takes(outlook, order->verb) && game_check(outlook->game, outlook->seat, order, NULL);
}

bool outlook_can_give(const struct outlook *outlook, const char *heads)
{
    for (int verb = 0; verb < outlook->scenario->rules->verb_count; verb++) {
        const struct order order = order_of(verb);
        if (outlook_takes(outlook, verb) && head_tier(outlook->scenario, verb, heads) != NONE &&
            can_be_finished(&(struct trial){&outlook->game->position, outlook->seat, &order, NULL}))
            return true;
    }
    return false;
}

bool could_act(const struct outlook *outlook, int32_t unit)
{
    for (int verb = 0; verb < outlook->scenario->rules->verb_count; verb++) {
        const struct element *actor =
            outlook_takes(outlook, verb) ? shape_of(outlook->scenario, verb).actor : NULL;
        const struct order order = actor ? order_with(order_of(verb), actor->slot, unit) : order_of(verb);
        if (actor && can_be_finished(&(struct trial){&outlook->game->position, outlook->seat, &order, NULL}))
            return true;
    }
    return !outlook->sighted;
}

int32_t outlook_id(const struct outlook *outlook, int noun, const char *name)
{
    SCOPED_ARENA(scratch);
    const struct name_match match =
        noun == NONE ? (struct name_match){0}
                     : name_lookup(&scratch, outlook->scenario, noun, outlook->seat, name, strlen(name));
    return match.quality == MATCH_EXACT ? match.id : NONE;
}

const struct members *outlook_roster(struct outlook *outlook)
{
    if (outlook->view)
        return &outlook->roster;
    outlook->view = outlook->game ? game_view(outlook->arena, outlook->game, outlook->seat)
                                  : opening_view(outlook->scenario, outlook->seat);
    outlook->roster = (struct members){0};
    EACH (piece, outlook->view->pieces)
        *LIST_ADD(outlook->arena, outlook->roster) =
            (struct member){piece, outlook_id(outlook, unit_noun(outlook->scenario), piece->name)};
    return &outlook->roster;
}

bool outlook_covers(const struct outlook *outlook, int32_t name, int32_t unit)
{
    const struct ruleset *rules = outlook->scenario->rules;
    if (unit == NONE || !rules->stands_for || !outlook->game)
        return name == unit;
    return rules->stands_for(&outlook->game->position, name, unit);
}

const struct member *outlook_member(struct outlook *outlook, int32_t name)
{
    EACH (member, *outlook_roster(outlook)) {
        if (member->unit == name)
            return member;
    }
    return NULL;
}

bool is_a_partners(const struct outlook *outlook, const struct piece *piece)
{
    return scenario_is_partner(outlook->scenario, outlook->seat, piece->seat);
}

bool has_enemy(struct outlook *outlook, int32_t place)
{
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->seat != outlook->seat && member->piece->seat != NONE &&
            !is_a_partners(outlook, member->piece) &&
            piece_is_at(&outlook->scenario->board, member->piece, place))
            return true;
    }
    return false;
}

int32_t place_of_goal(struct outlook *outlook, int noun, int32_t value)
{
    if (noun == place_noun(outlook->scenario))
        return value;
    const char *name = scenario_name(outlook->scenario, outlook->arena, noun, value);
    EACH (member, *outlook_roster(outlook)) {
        if (same_text(member->piece->name, name))
            return place_of_piece(&outlook->scenario->board, member->piece);
    }
    return NONE;
}

int32_t place_aimed_at(struct outlook *outlook, const struct order *order)
{
    const struct element *goal = shape_of(outlook->scenario, order->verb).goal;
    const int32_t value = goal ? order_value(order, goal->slot, NONE) : NONE;
    return value == NONE ? NONE : place_of_goal(outlook, goal->noun, value);
}

static void mark_actor(struct outlook *outlook, int32_t name, uint16_t marks)
{
    outlook->marks[name] |= MARK_NAMED | marks;
    if (!outlook->scenario->rules->stands_for)
        return;
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->seat == outlook->seat && outlook_covers(outlook, name, member->unit))
            outlook->marks[member->unit] |= marks;
    }
}

static struct value_list values_of(struct arena *arena, const struct order *order,
                                   const struct element *element)
{
    int32_t values[ORDER_MAX_TERMS];
    const int count = element ? order_values(order, element->slot, values) : 0;
    return count ? (struct value_list){arena_copy_bytes(arena, values, sizeof *values * (size_t)count), count,
                                       count}
                 : (struct value_list){0};
}

/* Those of the last order's units that now face just the other way. */
static void mark_reversed(struct outlook *outlook, const struct element *direction, int32_t value)
{
    EACH (member, *outlook_roster(outlook)) {
        EACH (actor, outlook->last_actors) {
            if (member->piece->facing != NONE && outlook_covers(outlook, *actor, member->unit) &&
                direction_value(outlook, direction, plane_normal(member->piece->facing + HALF_TURN), true) ==
                    value)
                outlook->marks[member->unit] |= MARK_REVERSED;
        }
    }
}

static void remember(struct outlook *outlook, const struct order *order)
{
    const struct shape shape = shape_of(outlook->scenario, order->verb);
    if (order->count && head_tier(outlook->scenario, order->verb, "play") != NONE)
        outlook->last_played = arena_copy_bytes(outlook->arena, order, sizeof *order);
    if (!shape.actor)
        return;
    outlook->has_marched |= order_is_a(outlook->scenario, order, "march");
    const bool attacks = head_tier(outlook->scenario, order->verb, "attack,charge,blitz") != NONE;
    outlook->has_attacked |= attacks;
    outlook->last_was_second = false;
    EACH (actor, outlook->last_actors)
        outlook->last_was_second |= outlook->last_order && order_has(order, shape.actor->slot, *actor);
    outlook->last_actors = values_of(outlook->arena, order, shape.actor);
    outlook->last_goal = values_of(outlook->arena, order, shape.goal);
    outlook->last_goal_noun = shape.goal ? shape.goal->noun : NONE;
    if (head_tier(outlook->scenario, order->verb, "attack,charge,fire,bombard") != NONE)
        outlook->last_target =
            outlook->last_goal_noun == shape.actor->noun ? outlook->last_goal : (struct value_list){0};
    EACH (goal, outlook->last_goal) {
        const struct aimed aimed = {place_of_goal(outlook, outlook->last_goal_noun, *goal), outlook->aimed};
        outlook->aimed = arena_copy_bytes(outlook->arena, &aimed, sizeof aimed);
    }
    outlook->last_was_hold = outlook->follows_plan = false;
    outlook->last_order = arena_copy_bytes(outlook->arena, order, sizeof *order);
    const bool moves = head_tier(outlook->scenario, order->verb, "move,attack,charge,blitz") != NONE;
    const bool advances = !shape.goal && order_is_a(outlook->scenario, order, "advance");
    EACH (actor, outlook->last_actors) {
        const bool has_company =
            advances && (outlook->last_actors.count > 1 || !outlook_member(outlook, *actor));
        mark_actor(outlook, *actor,
                   MARK_ORDERED | (moves ? MARK_MOVED : 0) | (attacks ? MARK_ATTACKS : 0) |
                       (has_company ? MARK_ABREAST : 0));
    }
    if (shape.direction && outlook->sighted && order_is_a(outlook->scenario, order, "turn,face"))
        mark_reversed(outlook, shape.direction, order_value(order, shape.direction->slot, NONE));
    if (head_tier(outlook->scenario, order->verb, "swap") != NONE && outlook->last_goal.count &&
        outlook->last_goal_noun == shape.actor->noun)
        mark_actor(outlook, outlook->last_goal.items[0], MARK_ORDERED);
}

void outlook_follow(struct outlook *outlook, const struct order *order)
{
    const enum verb_kind kind = verb_of(outlook->scenario->rules, order->verb)->kind;
    if (kind == VERB_STANDING && outlook->sighted && game_check(outlook->game, outlook->seat, order, NULL))
        standing_give(&outlook->game->players[outlook->seat].standing, outlook->game->position.arena, order);
    if (kind != VERB_PLAY || order->verb == VERB_UNREADABLE)
        return;
    const int type = outlook->decision.type;
    const bool is_answer = !outlook_takes_done(outlook);
    if (order->verb < MAX_VERBS)
        remember(outlook, order);
    outlook->has_orders = true;
    if (outlook->sighted) {
        struct order played = *order;
        const bool goes = outlook_takes(outlook, order->verb) &&
                          order_is_a(outlook->scenario, order, "move,march,advance,charge,attack");
        if (goes && !make_legal(outlook, &played)) {
            EACH (actor, outlook->last_actors)
                mark_actor(outlook, *actor, MARK_STUCK);
        }
        outlook->sighted = game_follow_on(outlook->game, outlook->seat, &played) &&
                           game_decision(outlook->game, outlook->seat, &outlook->decision);
        outlook->view = NULL;
    }
    if (ends_decision(outlook->scenario, order->verb) ||
        (outlook->sighted ? outlook->decision.type != type : is_answer)) {
        memset(outlook->marks, 0, size_of_marks(outlook->scenario));
        outlook->has_orders = false;
        outlook->has_moved_on = true;
    }
}
