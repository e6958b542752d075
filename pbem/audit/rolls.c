/* Walks a game's entries, and gives each roll its place: its turn, its order, and where its seal was shown.
 */
#include "pbem/audit.h"

#include <string.h>

enum { ORDERS_REMEMBERED = 64 };

/* What is known at one point of the game. It is kept for each entry, since a rewind goes back to it. */
struct context {
    int turn;
    int last_order; /* into the walk's orders, or NONE */
};

struct remembered_order {
    const json_t *order;
    int before; /* the order before it, or NONE */
};

struct walk {
    const struct narrator *narrator;
    const struct roll_filter *filter;
    struct context now;
    LIST(struct remembered_order) orders;
    int sealed_in; /* the entry that first showed the current seal */
    const char *secret_seal;
    struct words secret_seeds;
};

static const char *key_of(struct arena *arena, const char *text)
{
    return text ? fold_key(arena, text, strlen(text)) : "";
}

static bool names(const char *order, const char *name)
{
    const size_t length = name ? strlen(name) : 0;
    for (const char *at = length ? strstr(order, name) : NULL; at; at = strstr(at + 1, name)) {
        if (at > order && at[-1] == ' ' && strchr(" ,", at[length]))
            return true;
    }
    return false;
}

/* The latest order that names the roll's place or unit, or else the latest of all. */
static const json_t *order_behind(const struct walk *walk, const json_t *roll)
{
    const json_t *facts = json_object_get(roll, "facts");
    const json_t *naming_place = NULL;
    int index = walk->now.last_order;
    for (int seen = 0; index != NONE && seen < ORDERS_REMEMBERED;
         seen++, index = walk->orders.items[index].before) {
        const json_t *order = walk->orders.items[index].order;
        const char *text = json_text_at(order, "text");
        if (json_int_at(order, "entry") !=
            json_int_at(walk->orders.items[walk->now.last_order].order, "entry"))
            break;
        if (names(text, json_text_at(facts, "unit")))
            return order;
        if (!naming_place && names(text, json_text_at(facts, "place")))
            naming_place = order;
    }
    return naming_place || walk->now.last_order == NONE ? naming_place
                                                        : walk->orders.items[walk->now.last_order].order;
}

static bool concerns_unit(struct arena *arena, json_t *facts, const char *unit)
{
    static const char *const fields[] = {"unit", "target"};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (same_text(key_of(arena, json_text_at(facts, fields[i])), key_of(arena, unit)))
            return true;
    }
    return false;
}

static bool passes(struct arena *arena, const struct roll_filter *filter, json_t *roll)
{
    return (!filter->roll || filter->roll == json_int_at(roll, "roll")) &&
           (!filter->turn || filter->turn == json_int_at(roll, "turn")) &&
           (!filter->seat || same_text(filter->seat, json_text_at(roll, "seat"))) &&
           (!filter->unit || concerns_unit(arena, json_object_get(roll, "facts"), filter->unit)) &&
           (!filter->purpose || same_text(filter->purpose, json_text_at(roll, "type")) ||
            strstr(key_of(arena, json_text_at(roll, "purpose")), key_of(arena, filter->purpose)));
}

static const char *shown_secret_seed(const struct walk *walk)
{
    EACH (seed, walk->secret_seeds) {
        if (same_text(sha256_text(*seed).digits, walk->secret_seal))
            return *seed;
    }
    return NULL;
}

static void place_roll(const struct walk *walk, const json_t *told, json_t *roll)
{
    const char *seed = json_flag_at(roll, "secret") ? shown_secret_seed(walk)
                                                    : json_text_at(json_object_get(told, "throw"), "seed");
    const char *cut = json_text_at(told, "cut");
    const json_t *order = order_behind(walk, roll);
    json_put_int(roll, "entry", json_int_at(told, "entry"));
    json_put_int(roll, "turn", walk->now.turn);
    json_put_int(roll, "voided_by", json_int_at(told, "voided_by"));
    json_put_text(roll, "order", json_text_at(order, "text"));
    json_put_text(roll, "order_seat", json_text_at(order, "seat"));
    json_put_int(roll, "order_entry", json_int_at(order, "entry"));
    json_put_text(roll, "text_to_hash",
                  seed ? die_text(walk->narrator->arena, seed, cut ? cut : "", json_int_at(roll, "index"))
                       : NULL);
}

static void follow(struct walk *walk, const json_t *told, json_t *item)
{
    const json_t *turn = json_object_get(json_object_get(item, "facts"), "turn");
    if (json_flag_at(item, "is_turn") && json_is_integer(turn))
        walk->now.turn = (int)json_integer_value(turn);
    /* A closing `done`, or a routine answer, is seldom what a player would call the cause of a roll. */
    const bool written =
        same_text(json_text_at(item, "source"), "file") || same_text(json_text_at(item, "source"), "plan");
    const json_t *last = walk->orders.items && walk->now.last_order != NONE
                             ? walk->orders.items[walk->now.last_order].order
                             : NULL;
    const bool first_of_entry = json_int_at(last, "entry") != json_int_at(told, "entry");
    if (written && (first_of_entry || !same_text(json_text_at(item, "text"), "done"))) {
        json_put_int(item, "entry", json_int_at(told, "entry"));
        *LIST_ADD(walk->narrator->arena, walk->orders) =
            (struct remembered_order){item, walk->now.last_order};
        walk->now.last_order = walk->orders.count - 1;
    }
}

static void add_rolls(struct walk *walk, json_t *data, json_t *told)
{
    struct arena *arena = walk->narrator->arena;
    json_t *throw = json_object_get(told, "throw");
    json_t *rolls = json_keep(arena, json_array());
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(told, "happenings"), index, item) {
        follow(walk, told, item);
        if (!json_flag_at(item, "is_roll"))
            continue;
        place_roll(walk, told, item);
        if (passes(arena, walk->filter, item))
            json_array_append(json_flag_at(item, "secret") ? json_object_get(data, "secret_rolls") : rolls,
                              item);
    }
    if (!json_is_object(throw) || !json_array_size(rolls))
        return;
    json_put_int(throw, "entry", json_int_at(told, "entry"));
    json_put_text(throw, "time", json_text_at(told, "time"));
    json_put_text(throw, "opened_by", json_text_at(told, "from"));
    json_put_int(throw, "sealed_in", walk->sealed_in);
    json_put_int(throw, "voided_by", json_int_at(told, "voided_by"));
    json_object_set(throw, "rolls", rolls);
    json_array_append(json_object_get(data, "throws"), throw);
}

json_t *audit_data(const struct narrator *narrator, const struct match *match, const struct entries *entries,
                   const struct roll_filter *filter)
{
    struct arena *arena = narrator->arena;
    json_t *data = json_keep(arena, json_pack("{ss ss ss s[] s[]}", "game", match->terms.name, "seal",
                                              match->seal.digits, "dice_mode", dice_mode(&match->terms),
                                              "throws", "secret_rolls"));
    struct walk walk = {narrator, filter, {1, NONE}, {0}, 1, NULL, entries_secret_seeds(arena, entries)};
    struct context *contexts = ARENA_ARRAY(arena, struct context, entries->count);
    const int *voided_by = entries_voided_by(arena, entries);
    for (int i = 0; i < entries->count; i++) {
        const struct entry *entry = &entries->items[i];
        const char *new_secret_seal = record_field(arena, entry->text, "secret-seal");
        json_t *told = narrate_entry(narrator, entry);
        json_put_int(told, "voided_by", voided_by[i]);
        add_rolls(&walk, data, told);
        if (entry_rewinds_to(entry))
            walk.now = contexts[entry_rewinds_to(entry) - 1];
        if (new_secret_seal || json_is_object(json_object_get(told, "throw")))
            walk.sealed_in = entry->number;
        walk.secret_seal = new_secret_seal ? new_secret_seal : walk.secret_seal;
        contexts[i] = walk.now;
    }
    return data;
}
