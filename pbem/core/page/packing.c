#include "pbem/core/page/packing.h"

#include <limits.h>
#include <stdlib.h>

#include "pbem/core/orders/orders.h"
#include "pbem/core/play/plan.h"

/* ---- Fields ---- */

static void add_number(struct arena *arena, struct words *fields, int number)
{
    words_add(arena, fields, arena_format(arena, "%d", number));
}

const char *next_field(struct fields *fields)
{
    fields->spoilt |= fields->next == fields->words.count;
    return fields->spoilt ? "" : fields->words.items[fields->next++];
}

int next_number(struct fields *fields, int least, int most)
{
    const char *text = next_field(fields);
    char *end = NULL;
    const long long number = strtoll(text, &end, 10);
    fields->spoilt |= end == text || *end || number < least || number > most;
    return fields->spoilt ? least : (int)number;
}

/* Each of the things that are counted takes a field at least. */
static int next_count(struct fields *fields)
{
    return next_number(fields, 0, fields->words.count - fields->next);
}

struct words remaining_fields(struct fields *fields)
{
    const struct words rest = {fields->words.items + fields->next, fields->words.count - fields->next, 0};
    fields->next = fields->words.count;
    return rest;
}

/* ---- Trees ---- */

/* A text is one field, behind this mark. A list or a map is its kind, its text, its number of children, and
 * then each child, after its key if it has one. A table's headings come last. */
#define TEXT_MARK "="
static const char *const kind_marks[] = {[NODE_LIST] = "list", [NODE_MAP] = "map"};
static const char TABLE_MARK[] = "table";

void pack_tree(struct arena *arena, struct words *fields, const struct node *root)
{
    if (root->kind == NODE_TEXT) {
        words_add(arena, fields, arena_format(arena, TEXT_MARK "%s", root->text));
        return;
    }
    words_add(arena, fields, root->headings ? TABLE_MARK : kind_marks[root->kind]);
    words_add(arena, fields, root->text ? root->text : "");
    add_number(arena, fields, root->children.count);
    EACH (child, root->children) {
        if (root->kind == NODE_MAP)
            words_add(arena, fields, child->key);
        pack_tree(arena, fields, child);
    }
    if (root->headings)
        pack_tree(arena, fields, root->headings);
}

/* The scenario has loaded before, so no mistake needs a place. Line 0 would mark a node as blamed. */
static struct node unpack_node(struct arena *arena, struct fields *fields, const char *key)
{
    const char *mark = next_field(fields);
    struct node node = {
        .span = {1, 1, 1}, .text = after_prefix(mark, TEXT_MARK), .key = key, .key_span = {1, 1, 1}};
    if (node.text)
        return node;
    node.kind = same_text(mark, kind_marks[NODE_MAP]) ? NODE_MAP : NODE_LIST;
    node.text = next_field(fields);
    for (int left = next_count(fields); left > 0 && !fields->spoilt; left--) {
        const char *child_key = node.kind == NODE_MAP ? next_field(fields) : NULL;
        const struct node child = unpack_node(arena, fields, child_key);
        *LIST_ADD(arena, node.children) = child;
    }
    if (same_text(mark, TABLE_MARK))
        node.headings = unpack_tree(arena, fields);
    return node;
}

struct node *unpack_tree(struct arena *arena, struct fields *fields)
{
    struct node *root = ARENA_NEW(arena, struct node);
    *root = unpack_node(arena, fields, NULL);
    return root;
}

/* ---- Games ---- */

static void pack_orders(struct arena *arena, struct words *fields, const struct scenario *scenario,
                        const struct orders *orders)
{
    add_number(arena, fields, orders->count);
    EACH (order, *orders)
        words_add(arena, fields, order_print(arena, scenario, order));
}

static struct orders unpack_orders(struct arena *arena, struct fields *fields,
                                   const struct scenario *scenario, int seat, enum verb_kind kind)
{
    struct orders orders = {0};
    for (int left = next_count(fields); left > 0 && !fields->spoilt; left--) {
        struct order order;
        if (order_parses(arena, scenario, seat, next_field(fields), (struct span){0}, &order) &&
            order_kind(scenario->rules, &order) == kind)
            orders_add(arena, &orders, &order);
        else
            fields->spoilt = true;
    }
    return orders;
}

/* Zeros at the end of the state are left out, as in its digest, so a later release can read it. */
static void pack_position(struct arena *arena, struct words *fields, const struct position *position)
{
    const int32_t *state = position->state;
    int length = (int)(position->scenario->state_size / sizeof *state);
    while (length > 0 && !state[length - 1])
        length--;
    add_number(arena, fields, position->revision);
    add_number(arena, fields, length);
    for (int i = 0; i < length; i++)
        add_number(arena, fields, state[i]);
    add_number(arena, fields, (int)position->resigned);
    add_number(arena, fields, position->texts.count);
    EACH (text, position->texts)
        words_add(arena, fields, *text);
}

static void unpack_position(struct fields *fields, struct position *position)
{
    int32_t *state = position->state;
    const int room = (int)(position->scenario->state_size / sizeof *state);
    position->revision = next_number(fields, 1, position->scenario->rules->revision);
    const int length = next_number(fields, 0, room);
    for (int i = 0; i < room; i++)
        state[i] = i < length ? next_number(fields, INT32_MIN, INT32_MAX) : 0;
    position->resigned = (unsigned)next_number(fields, 0, (int)EVERYONE);
    position->texts.count = 0;
    const int texts = next_count(fields);
    for (int i = 0; i < texts; i++)
        position_keep_text(position, i, next_field(fields));
}

void pack_game(struct arena *arena, struct words *fields, const struct game *game, int seat)
{
    const struct scenario *scenario = game->position.scenario;
    const struct player *player = &game->players[seat];
    pack_position(arena, fields, &game->position);
    add_number(arena, fields, game->held);
    add_number(arena, fields, game->called.over);
    add_number(arena, fields, game->called.winner);
    add_number(arena, fields, (int32_t)player->begun);
    pack_orders(arena, fields, scenario, &player->standing.given);
    add_number(arena, fields, player->plans_made);
    add_number(arena, fields, player->plans.count);
    for (int i = 0; i < player->plans.count; i++) {
        const struct orders lines = plan_lines(player, i);
        add_number(arena, fields, player->plans.items[i].number);
        add_number(arena, fields, player->plans.items[i].strength);
        add_number(arena, fields, player->plans.items[i].fired_in);
        pack_orders(arena, fields, scenario, &lines);
    }
}

struct game *unpack_game(struct arena *arena, struct fields *fields, const struct scenario *scenario,
                         int seat)
{
    struct game *game = game_new(arena, scenario, scenario->revision);
    struct player *player = &game->players[seat];
    unpack_position(fields, &game->position);
    game->held = next_number(fields, 0, 1);
    game->called.over = next_number(fields, 0, 1);
    game->called.winner = next_number(fields, NONE, scenario->seat_count - 1);
    player->begun = (uint32_t)next_number(fields, INT32_MIN, INT32_MAX);
    player->standing.given = unpack_orders(arena, fields, scenario, seat, VERB_STANDING);
    player->plans_made = next_number(fields, 0, INT_MAX - MOST_PLANS);
    for (int left = next_count(fields); left > 0 && !fields->spoilt; left--) {
        struct plan plan = {.number = next_number(fields, 1, INT_MAX)};
        plan.strength = next_number(fields, INT_MIN, INT_MAX);
        plan.fired_in = next_number(fields, 0, INT_MAX);
        const struct orders lines = unpack_orders(arena, fields, scenario, seat, VERB_PLAY);
        fields->spoilt |= !lines.count;
        plan_add(game, seat, plan, &lines);
    }
    return fields->spoilt ? NULL : game;
}
