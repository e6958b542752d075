/* Walks a game's entries, and gives each roll its place: its turn, its order, and where its seal was shown.
 */
#include "pbem/documents/report/audit.h"

#include <string.h>

#include "causes.h"

#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

/* The list is held in memory, where a roll takes about this much, and some times its words. */
enum { MOST_LISTED = 400 * MIB, BYTES_A_ROLL = 5000, BYTES_A_LETTER = 10 };

/* What is known at one point of the game. It is kept for each entry, since a rewind goes back to it. */
struct context {
    int turn;
    struct trail trail;
};

struct walk {
    const struct narrator *narrator;
    const struct roll_filter *filter;
    struct tracker tracker;
    int turn;
    size_t listed; /* in bytes */
    int sealed_in; /* the entry that first showed the current seal */
    const char *secret_seal;
    struct words secret_seeds;
};

static const char *key_of(struct arena *arena, const char *text)
{
    return text ? fold_key(arena, text, strlen(text)) : "";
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

static void place_roll(struct arena *arena, const struct walk *walk, const json_t *told, json_t *roll)
{
    const char *seed = json_flag_at(roll, "secret") ? shown_secret_seed(walk)
                                                    : json_text_at(json_object_get(told, "throw"), "seed");
    const char *cut = json_text_at(told, "cut");
    json_put_int(roll, "entry", json_int_at(told, "entry"));
    json_put_int(roll, "turn", walk->turn);
    json_put_int(roll, "voided_by", json_int_at(told, "voided_by"));
    json_put_text(roll, "text_to_hash",
                  seed ? die_text(arena, seed, cut ? cut : "", json_int_at(roll, "index")) : NULL);
}

static void follow(struct walk *walk, const json_t *told, json_t *item)
{
    const json_t *turn = json_object_get(json_object_get(item, "facts"), "turn");
    if (json_flag_at(item, "is_turn") && json_is_integer(turn))
        walk->turn = (int)json_integer_value(turn);
    tracker_follow(&walk->tracker, json_int_at(told, "entry"), item);
}

static void list_roll(struct walk *walk, json_t *data, json_t *rolls, json_t *roll)
{
    walk->listed += BYTES_A_ROLL + BYTES_A_LETTER * strlen(json_text_at(roll, "text"));
    if (walk->listed > MOST_LISTED)
        json_put_int(data, "unlisted", json_int_at(data, "unlisted") + 1);
    else
        json_array_append(json_flag_at(roll, "secret") ? json_object_get(data, "secret_rolls") : rolls, roll);
}

/* They are no rolls, but whoever settles a dispute needs them. A choice of some rolls leaves out those of
 * other turns and seats. */
static void list_exception(const struct walk *walk, json_t *data, const json_t *told, json_t *event)
{
    const struct roll_filter *filter = walk->filter;
    const json_t *facts = json_object_get(event, "facts");
    if (filter->roll || (filter->turn && filter->turn != walk->turn) ||
        (filter->seat && !same_text(filter->seat, json_text_at(facts, "seat"))))
        return;
    json_t *exception = json_push_object(json_object_get(data, "exceptions"));
    json_object_update(exception, json_object_get(event, "facts"));
    json_put_text(exception, "text", json_text_at(event, "text"));
    json_put_int(exception, "entry", json_int_at(told, "entry"));
    json_put_int(exception, "turn", walk->turn);
    json_put_int(exception, "voided_by", json_int_at(told, "voided_by"));
}

static void add_rolls(struct arena *arena, struct walk *walk, json_t *data, json_t *told)
{
    json_t *throw = json_object_get(told, "throw");
    json_t *rolls = json_keep(arena, json_array());
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(told, "happenings"), index, item) {
        follow(walk, told, item);
        if (same_text(json_text_at(item, "type"), "exception"))
            list_exception(walk, data, told, item);
        if (!json_flag_at(item, "is_roll"))
            continue;
        place_roll(arena, walk, told, item);
        if (passes(arena, walk->filter, item))
            list_roll(walk, data, rolls, item);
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

json_t *audit_data(const struct narrator *narrator, const struct stand_in *stand_in,
                   const struct entries *entries, const struct roll_filter *filter)
{
    struct arena *arena = narrator->arena;
    const struct match *match = stand_in_match(stand_in);
    json_t *data = json_keep(arena, json_pack("{ss ss ss s[] s[] s[] si}", "game", match->terms.name, "seal",
                                              match->seal.digits, "dice_mode", dice_mode(&match->terms),
                                              "throws", "secret_rolls", "exceptions", "unlisted", 0));
    struct walk walk = {narrator,  filter,         tracker_start(narrator, stand_in),
                        .turn = 1, .sealed_in = 1, .secret_seeds = entries_secret_seeds(arena, entries)};
    struct context *contexts = ARENA_ARRAY(arena, struct context, entries->count);
    const int *voided_by = entries_voided_by(arena, entries);
    for (int i = 0; i < entries->count; i++) {
        const struct entry *entry = &entries->items[i];
        const char *new_secret_seal = record_field(arena, entry->text, "secret-seal");
        SCOPED_ARENA(scratch);
        const struct narrator passing = narrator_in(&scratch, narrator);
        json_t *told = narrate_entry(&passing, entry);
        json_put_int(told, "voided_by", voided_by[i]);
        add_rolls(&scratch, &walk, data, told);
        if (entry_rewinds_to(entry)) {
            walk.turn = contexts[entry_rewinds_to(entry) - 1].turn;
            walk.tracker.trail = contexts[entry_rewinds_to(entry) - 1].trail;
        }
        if (new_secret_seal || json_is_object(json_object_get(told, "throw")))
            walk.sealed_in = entry->number;
        walk.secret_seal = new_secret_seal ? new_secret_seal : walk.secret_seal;
        contexts[i] = (struct context){walk.turn, walk.tracker.trail};
    }
    return data;
}
