#include "remedies.h"

#include <string.h>

#include "pbem/core/wording/shapes.h"
#include "pbem/core/wording/wording.h"

enum { MOST_REMEDIES = 8, MOST_STEPS_FIRST = 2 };

/* An order in its pattern's spelling, and the words that it came from. */
struct item {
    const char *text;
    const struct order *origin;
};

struct items {
    struct item *items;
    int count;
    int capacity;
};

/* Whether it has such a verb, and is no line of a plan. */
static bool is_for_now(const struct scenario *scenario, const struct order *order, const char *heads)
{
    return !order->in_plan && order_is_a(scenario, order, heads);
}

static void insert(struct arena *arena, struct items *list, int at, struct item item)
{
    *LIST_ADD(arena, *list) = item;
    memmove(&list->items[at + 1], &list->items[at], sizeof item * (size_t)(list->count - 1 - at));
    list->items[at] = item;
}

/* A move goes before the `pass` that ended the moving, and a card before its attack. */
static bool bring_forward(const struct scenario *scenario, struct items *list, int at)
{
    const struct item item = list->items[at];
    int to = at - 1;
    while (to >= 0 && is_for_now(scenario, item.origin, "move") &&
           is_for_now(scenario, list->items[to].origin, "attack"))
        to--;
    if (to < 0 ||
        (is_for_now(scenario, item.origin, "move") ? !ends_decision(scenario, list->items[to].origin->verb)
                                                   : !is_for_now(scenario, item.origin, "play")))
        return false;
    memmove(&list->items[to + 1], &list->items[to], sizeof item * (size_t)(at - to));
    list->items[to] = item;
    return true;
}

/* NULL if it has no "to". */
static const char *with_toward(struct arena *arena, const char *order)
{
    const char *to = strstr(order, " to ");
    return to ? arena_format(arena, "%.*s toward %s", (int)(to - order), order, to + strlen(" to ")) : NULL;
}

static bool send_toward(struct arena *arena, const struct scenario *scenario, struct item *item)
{
    const char *text =
        is_for_now(scenario, item->origin, "move,march") ? with_toward(arena, item->text) : NULL;
    item->text = text ? text : item->text;
    return text != NULL;
}

/* "End my turn" was counted from the phase before, so its last `pass` would now fall in the next turn. */
static void shorten_end_of_turn(const struct scenario *scenario, struct items *list, int from)
{
    for (int i = list->count - 1; i > from; i--) {
        const struct order *order = list->items[i].origin;
        const struct order *before = list->items[i - 1].origin;
        if (ends_decision(scenario, order->verb) && ends_decision(scenario, before->verb) &&
            order->span.line == before->span.line && order->span.column == before->span.column) {
            memmove(&list->items[i], &list->items[i + 1], sizeof *list->items * (size_t)(--list->count - i));
            return;
        }
    }
}

static bool apply(struct arena *arena, const struct scenario *scenario, struct remedy remedy,
                  struct items *list, int at)
{
    switch (remedy.kind) {
    case REMEDY_AS_READ:
        return true;
    case REMEDY_TOWARD:
        return send_toward(arena, scenario, &list->items[at]);
    case REMEDY_SOONER:
        return bring_forward(scenario, list, at);
    case REMEDY_FIRST:
        insert(arena, list, at, (struct item){remedy.order, list->items[at].origin});
        if (same_text(remedy.order, "pass"))
            shorten_end_of_turn(scenario, list, at + 1);
        return true;
    default:
        return false;
    }
}

/* Of the orders that some words gave, a `pass` that was supplied comes first. */
static int last_item_of(const struct items *list, struct span span)
{
    int found = NONE;
    for (int i = 0; i < list->count; i++) {
        const struct span own = list->items[i].origin->span;
        found = own.line == span.line && own.column == span.column ? i : found;
    }
    return found;
}

static bool mend_reading(struct arena *arena, const struct scenario *scenario,
                         const struct diagnostics *reading, struct items *list)
{
    EACH (mistake, reading->list) {
        const int at = last_item_of(list, mistake->span);
        if (!mistake->warning && (at == NONE || !apply(arena, scenario, mistake->remedy, list, at)))
            return false;
    }
    return reading->errors <= MOST_REMEDIES;
}

/* Reads and judges the items, each as the line of its number. Returns the first mistake, or NULL. */
static const struct diagnostic *try_items(struct arena *arena, const struct game *game, int seat,
                                          const struct items *list, struct orders *read)
{
    struct diagnostics mistakes = {.arena = arena};
    struct words lines = {0};
    EACH (item, *list)
        words_add(arena, &lines, item->text);
    const struct block block = block_of_lines(arena, &lines);
    *read = block_read(&block, game, seat, &mistakes);
    if (!mistakes.errors)
        game_judge(game, seat, read, block.end, &mistakes);
    EACH (mistake, mistakes.list) {
        if (!mistake->warning)
            return mistake;
    }
    return NULL;
}

bool apply_remedies(struct arena *arena, const struct game *game, int seat, const struct diagnostics *reading,
                    struct orders *orders)
{
    SCOPED_ARENA(scratch);
    const struct scenario *scenario = game->position.scenario;
    struct items list = {0};
    EACH (order, *orders) {
        if (order->verb == VERB_UNREADABLE)
            return false;
        *LIST_ADD(&scratch, list) = (struct item){order_print(&scratch, scenario, order), order};
    }
    if (!list.items || !mend_reading(&scratch, scenario, reading, &list))
        return false;
    struct orders read = {0};
    const struct diagnostic *mistake = NULL;
    for (int tries = 0; (mistake = try_items(&scratch, game, seat, &list, &read)); tries++) {
        const int at = mistake->span.line - 1;
        /* One `pass` too many would skip a phase that the writer has not thought of. */
        const bool repeats = at > 0 && same_text(list.items[at - 1].text, mistake->remedy.order);
        if (tries == MOST_REMEDIES || at < 0 || at >= list.count || repeats ||
            !apply(&scratch, scenario, mistake->remedy, &list, at))
            return false;
    }
    *orders = (struct orders){0};
    EACH (order, read) {
        const struct order *origin = list.items[order->span.line - 1].origin;
        order->span = origin->span;
        order->left_out = order->left_out || order->verb != origin->verb ? order->left_out : origin->left_out;
        orders_add(arena, orders, order);
    }
    return true;
}

bool make_legal(struct outlook *outlook, struct order *order)
{
    SCOPED_ARENA(scratch);
    for (int tries = 0; tries <= MOST_STEPS_FIRST; tries++) {
        struct refusal why = {.arena = &scratch};
        if (game_check(outlook->game, outlook->seat, order, &why))
            return true;
        const char *text = why.remedy.kind == REMEDY_FIRST ? why.remedy.order
                           : why.remedy.kind == REMEDY_TOWARD
                               ? with_toward(&scratch, order_print(&scratch, outlook->scenario, order))
                               : NULL;
        struct order other;
        if (!text || !order_parses(&scratch, outlook->scenario, outlook->seat, text, order->span, &other) ||
            !order_is_a(outlook->scenario, &other, "move,march,turn,face") ||
            !outlook_allows(outlook, &other))
            return false;
        if (why.remedy.kind == REMEDY_TOWARD)
            *order = other;
        else if (!game_follow_on(outlook->game, outlook->seat, &other))
            return false;
    }
    return false;
}
