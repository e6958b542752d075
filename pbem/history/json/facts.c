#include "pbem/history/json/data.h"

#include <assert.h>
#include <glib.h>
#include <string.h>

const char *viewer_name(const struct scenario *scenario, int viewer)
{
    if (viewer == SPECTATOR || viewer == UMPIRE)
        return viewer == UMPIRE ? "umpire" : "spectator";
    return scenario->seats[viewer];
}

/* NULL for a value that is left out. */
static json_t *fact(struct arena *arena, const struct scenario *scenario, const char *type, int32_t value)
{
    if (same_text(type, "number"))
        return json_integer(value);
    if (same_text(type, "flag"))
        return json_boolean(value);
    if (value == NONE)
        return NULL;
    if (same_text(type, "seat"))
        return json_string(viewer_name(scenario, value));
    int noun = 0;
    while (noun < scenario->rules->noun_count && !same_text(scenario->rules->nouns[noun].key, type))
        noun++;
    assert(noun < scenario->rules->noun_count);
    return json_string(scenario_name(scenario, arena, noun, value));
}

json_t *facts_data(const struct scenario *scenario, const struct happening *happening)
{
    SCOPED_ARENA(scratch);
    const char *schema = scenario->rules->events[happening->type].fields;
    const struct words fields = words_split(&scratch, schema ? schema : "", ' ');
    json_t *facts = json_object();
    int value = 0;
    int text = 0;
    EACH (field, fields) {
        const size_t name_length = strcspn(*field, ":");
        const char *name = arena_copy_bytes(&scratch, *field, name_length);
        const char *rest = *field + name_length + 1;
        const char *type = arena_copy_bytes(&scratch, rest, strcspn(rest, "+"));
        if (same_text(type, "text")) {
            assert(text < happening->texts.count);
            json_put_text(facts, name, happening->texts.items[text++]);
            continue;
        }
        assert(value < happening->values.count);
        const int32_t first = happening->values.items[value++];
        if (!strchr(rest, '+')) {
            json_object_set_new(facts, name, fact(&scratch, scenario, type, first));
            continue;
        }
        json_t *list = json_put_array(facts, name);
        for (int i = 0; i < first; i++)
            json_array_append_new(list, fact(&scratch, scenario, type, happening->values.items[value++]));
    }
    assert(value == happening->values.count && text == happening->texts.count);
    return facts;
}

json_t *roll_data(const struct scenario *scenario, const struct happening *happening)
{
    const struct event_type *type = &scenario->rules->events[happening->type];
    const struct die *die = &happening->die;
    json_t *roll = json_pack("{ss so}", "for", type->name, "of", facts_data(scenario, happening));
    if (die->seat != NONE)
        json_put_text(roll, "seat", scenario->seats[die->seat]);
    const char *result = happening->result;
    if (die->low || die->high) {
        json_object_set_new(roll, "needs", json_pack("[ii]", die->low, die->high));
        if (!result)
            result =
                happening->face >= die->low && happening->face <= die->high ? type->success : type->failure;
    }
    for (const struct modifier *modifier = die->modifiers; modifier < die->modifiers + MAX_MODIFIERS;
         modifier++) {
        if (!modifier->amount)
            continue;
        json_t *modifiers = json_object_get(roll, "modifiers");
        json_put_int(modifiers ? modifiers : json_put_object(roll, "modifiers"), modifier->name,
                     modifier->amount);
    }
    if (result)
        json_put_text(roll, "result", result);
    if (type->rule)
        json_put_text(roll, "rule", type->rule);
    return roll;
}

const char *needs_in_words(struct arena *arena, const json_t *roll, int sides)
{
    const json_t *needs = json_object_get(roll, "needs");
    if (!needs)
        return NULL;
    const int low = (int)json_integer_value(json_array_get(needs, 0));
    const int high = (int)json_integer_value(json_array_get(needs, 1));
    if (low > high || low > sides || high < 1)
        return "no face";
    if (low <= 1 && high >= sides)
        return "any face";
    if (high >= sides)
        return arena_format(arena, low == sides ? "%d" : "%d+", low);
    if (low <= 1)
        return arena_format(arena, high == 1 ? "%d" : "%d or less", high);
    return low == high ? arena_format(arena, "%d", low) : arena_format(arena, "%d to %d", low, high);
}

int viewer_named(const struct scenario *scenario, const char *word)
{
    for (int seat = 0; seat < scenario->seat_count; seat++) {
        if (g_ascii_strcasecmp(scenario->seats[seat], word) == 0)
            return seat;
    }
    if (g_ascii_strcasecmp(word, "umpire") == 0)
        return UMPIRE;
    return g_ascii_strcasecmp(word, "spectator") == 0 ? SPECTATOR : NONE;
}
