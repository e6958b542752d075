#include "left_out.h"

#include "bearings.h"
#include "descriptions.h"
#include "pbem/core/orders/choices.h"
#include "pbem/core/wording/shapes.h"

static bool is_a_move(const struct outlook *outlook, int verb)
{
    return head_tier(outlook->scenario, verb, "move,march,advance") != NONE;
}

bool is_free_to_move(const struct outlook *outlook, int32_t unit)
{
    for (int verb = 0; verb < outlook->scenario->rules->verb_count; verb++) {
        if ((outlook->marks[unit] & MARK_ORDERED) || !outlook_takes(outlook, verb) ||
            head_tier(outlook->scenario, verb, "move") == NONE)
            continue;
        const struct element *actor = shape_of(outlook->scenario, verb).actor;
        const struct order order = actor ? order_with(order_of(verb), actor->slot, unit) : order_of(verb);
        if (actor && can_be_finished(&(struct trial){&outlook->game->position, outlook->seat, &order, NULL}))
            return true;
    }
    return false;
}

static int32_t name_for_all(const struct outlook *outlook)
{
    return outlook->game && outlook->scenario->rules->stands_for
               ? outlook_id(outlook, unit_noun(outlook->scenario), "all")
               : NONE;
}

bool is_outside_all(const struct outlook *outlook, int32_t unit)
{
    const int32_t all = name_for_all(outlook);
    return all != NONE && !outlook_covers(outlook, all, unit);
}

/* The seat's troops that an order has only by the name of a group. */
static struct members members_unnamed(struct outlook *outlook, const struct order *order, int slot)
{
    struct members members = {0};
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->seat != outlook->seat || member->unit == NONE ||
            order_has(order, slot, member->unit) || is_a_general(member->piece))
            continue;
        bool is_covered = false;
        for (int i = 0; i < order->count; i++)
            is_covered |=
                order->terms[i].slot == slot && outlook_covers(outlook, order->terms[i].value, member->unit);
        if (is_covered)
            *LIST_ADD(outlook->arena, members) = *member;
    }
    return members;
}

static bool has_stirred(struct outlook *after, const struct member *member)
{
    const struct member *now = outlook_member(after, member->unit);
    return !now || now->piece->place != member->piece->place || now->piece->facing != member->piece->facing ||
           now->piece->at.x != member->piece->at.x || now->piece->at.y != member->piece->at.y;
}

static bool could_obey_alone(const struct outlook *outlook, const struct order *order, int slot, int32_t unit)
{
    struct order alone = order_of(order->verb);
    for (int i = 0; i < order->count; i++) {
        const struct term *term = &order->terms[i];
        if (term->slot != slot || !order_has(&alone, slot, unit))
            order_add(&alone, term->slot, term->slot == slot ? unit : term->value);
    }
    return outlook_allows(outlook, &alone);
}

/* An order that moves its units shows who took part. Of any other, each is asked by itself. */
struct value_list left_out_by_rules(struct outlook *outlook, const struct order *order)
{
    struct value_list left_out = {0};
    if (order->verb >= MAX_VERBS || !outlook->scenario->rules->stands_for ||
        !outlook_takes(outlook, order->verb))
        return left_out;
    const struct shape shape = shape_of(outlook->scenario, order->verb);
    const struct members members =
        shape.actor ? members_unnamed(outlook, order, shape.actor->slot) : (struct members){0};
    if (!members.count || !outlook_allows(outlook, order))
        return left_out;
    struct outlook after = outlook_copy(outlook->arena, outlook);
    const bool is_known = game_follow_on(after.game, outlook->seat, order);
    after.view = NULL;
    bool moves = false;
    EACH (member, members)
        moves |= is_known && has_stirred(&after, member);
    moves &= head_tier(outlook->scenario, order->verb, "move,march,advance,attack") != NONE;
    const int32_t goal = shape.goal && shape.goal->noun == place_noun(outlook->scenario)
                             ? order_value(order, shape.goal->slot, NONE)
                             : NONE;
    EACH (member, members) {
        const bool is_there = goal != NONE && piece_is_at(&outlook->scenario->board, member->piece, goal);
        if (!is_there && !(is_known && has_stirred(&after, member)) &&
            (moves || !could_obey_alone(outlook, order, shape.actor->slot, member->unit)))
            *LIST_ADD(outlook->arena, left_out) = member->unit;
    }
    return left_out;
}

struct problem left_behind(struct outlook *outlook, const struct orders *orders)
{
    if (orders->count != 1 || orders->items->verb >= MAX_VERBS || !is_a_move(outlook, orders->items->verb))
        return (struct problem){0};
    const struct value_list left_out = left_out_by_rules(outlook, orders->items);
    struct value_list behind = {0};
    EACH (unit, left_out) {
        if (outlook_member(outlook, *unit)->piece->on_board && is_free_to_move(outlook, *unit))
            *LIST_ADD(outlook->arena, behind) = *unit;
    }
    if (!behind.count)
        return (struct problem){0};
    const char *names = units_in_words(outlook, &behind, "and");
    return (struct problem){arena_format(outlook->arena, "this would leave %s behind", names),
                            arena_format(outlook->arena, "to go without them, write '%s'",
                                         order_print(outlook->arena, outlook->scenario, orders->items)),
                            true};
}

/* Nobody looks for a unit that is lost, whose chit is not drawn or that a question is not about, nor for one
 * to move twice. */
static bool is_missed(struct outlook *outlook, const struct order *order, int32_t unit)
{
    if (!outlook_takes_done(outlook))
        return could_act(outlook, unit);
    if (outlook->marks[unit] & MARK_ORDERED)
        return !is_a_move(outlook, order->verb) || !(outlook->marks[unit] & MARK_MOVED);
    return (outlook_member(outlook, unit)->piece->on_board && !outlook->scenario->rules->chit_noun) ||
           could_act(outlook, unit);
}

/* Those that could have an order for "all" too, if they were named. */
static void add_outsiders(struct outlook *outlook, const struct order *order, struct value_list *units)
{
    const int32_t all = name_for_all(outlook);
    const struct element *actor =
        all != NONE && order->verb < MAX_VERBS && outlook_takes(outlook, order->verb)
            ? shape_of(outlook->scenario, order->verb).actor
            : NULL;
    if (!actor || !order_has(order, actor->slot, all))
        return;
    EACH (member, *outlook_roster(outlook)) {
        if (member->piece->seat == outlook->seat && member->unit != NONE &&
            (!is_a_general(member->piece) || is_a_move(outlook, order->verb)) &&
            !outlook_covers(outlook, all, member->unit) && !order_has(order, actor->slot, member->unit) &&
            !values_have(units, member->unit) && !(outlook->marks[member->unit] & MARK_LEFT) &&
            could_obey_alone(outlook, order, actor->slot, member->unit))
            *LIST_ADD(outlook->arena, *units) = member->unit;
    }
}

void note_left_out(struct arena *arena, const struct outlook *outlook, struct order *order,
                   const struct value_list *units)
{
    if (!outlook->sighted)
        return;
    SCOPED_ARENA(scratch);
    struct outlook own = *outlook;
    own.arena = &scratch;
    struct value_list all = left_out_by_rules(&own, order);
    EACH (unit, *units) {
        if (!values_have(&all, *unit))
            *LIST_ADD(&scratch, all) = *unit;
    }
    add_outsiders(&own, order, &all);
    struct words names[2] = {{0}};
    EACH (unit, all) {
        if (is_missed(&own, order, *unit))
            words_add(&scratch, &names[is_outside_all(&own, *unit) && could_act(&own, *unit)],
                      outlook_member(&own, *unit)->piece->name);
    }
    struct text note = {.arena = &scratch};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i].count)
            text_format(&note, "%s%s, which %s", note.length ? "; and " : "",
                        words_join_some(&scratch, &names[i], "and", names[i].count),
                        i ? "must be named" : "cannot");
    }
    order->left_out = note.length ? arena_copy(arena, text_string(&note)) : NULL;
}
