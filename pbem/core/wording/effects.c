/* What some orders would do, as found by trying them on a copy of the stand-in. */
#include "clause.h"

#include <string.h>

enum standing_of_clause standing_of(struct outlook *outlook, const struct orders *orders)
{
    if (!orders->count || verb_of(outlook->scenario->rules, orders->items[0].verb)->kind != VERB_PLAY)
        return CLAUSE_LEGAL;
    if (!outlook_takes(outlook, orders->items[0].verb))
        return CLAUSE_LATER;
    if (orders->count == 1)
        return outlook_allows(outlook, orders->items) ? CLAUSE_LEGAL : CLAUSE_ILLEGAL;
    SCOPED_ARENA(scratch);
    struct game *game = game_copy(&scratch, outlook->game);
    EACH (order, *orders) {
        if (!game_check(game, outlook->seat, order, NULL))
            return CLAUSE_ILLEGAL;
        if (!game_follow_on(game, outlook->seat, order))
            break;
    }
    return CLAUSE_LEGAL;
}

static bool are_equal(const struct orders *a, const struct orders *b)
{
    for (int i = 0; a->count == b->count && i < a->count; i++) {
        if (!order_equal(&a->items[i], &b->items[i]))
            return false;
    }
    return a->count == b->count;
}

struct game *game_after(struct arena *arena, const struct outlook *outlook, const struct orders *orders)
{
    struct game *game = game_copy(arena, outlook->game);
    for (int i = 0; i < orders->count; i++) {
        const struct order *order = &orders->items[i];
        if (order->text || order->verb >= MAX_VERBS || !game_check(game, outlook->seat, order, NULL) ||
            (!game_follow_on(game, outlook->seat, order) && i + 1 < orders->count))
            return NULL;
    }
    return game;
}

bool have_same_effect(struct outlook *outlook, const struct orders *a, const struct orders *b)
{
    if (are_equal(a, b) || !outlook->sighted)
        return are_equal(a, b);
    SCOPED_ARENA(scratch);
    const struct game *first = game_after(&scratch, outlook, a);
    const struct game *second = first ? game_after(&scratch, outlook, b) : NULL;
    return second &&
           memcmp(first->position.state, second->position.state, outlook->scenario->state_size) == 0;
}
