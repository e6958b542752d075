/* Makes news shorter by whole kinds of line, so that a mail can say just what it lacks. */
#include "pbem/documents/report/short.h"

static void add_if_unit(json_t *named, const json_t *value, const json_t *units)
{
    json_t *unit = json_is_string(value) ? json_object_get(units, json_string_value(value)) : NULL;
    if (unit)
        json_object_set(named, json_string_value(value), unit);
}

static void add_units_in(json_t *named, const json_t *happening, const json_t *units)
{
    const char *field;
    json_t *value;
    json_object_foreach (json_object_get(happening, "facts"), field, value) {
        add_if_unit(named, value, units);
        for (size_t i = 0; i < json_array_size(value); i++)
            add_if_unit(named, json_array_get(value, i), units);
    }
}

void add_units_in_news(json_t *named, const json_t *news, const json_t *units)
{
    for (size_t entry = 0; entry < json_array_size(news); entry++) {
        const json_t *happenings = json_object_get(json_array_get(news, entry), "happenings");
        for (size_t i = 0; i < json_array_size(happenings); i++)
            add_units_in(named, json_array_get(happenings, i), units);
    }
}

/* The news is read from its end. */
struct condensing {
    const json_t *units;
    json_t *told_of; /* the units that a later event names */
    enum news_part last;
    int most;
    bool heading_is_idle; /* nothing is left between here and a later heading */
    struct condensed result;
};

static bool has_suffered(const json_t *unit)
{
    return !json_flag_at(unit, "on_board") ||
           json_int_at(unit, "strength") < json_int_at(unit, "full_strength");
}

static enum news_part part_of_detail(struct condensing *condensing, const json_t *event)
{
    json_t *named = json_object();
    add_units_in(named, event, condensing->units);
    enum news_part part = json_object_size(named) ? NEWS_BLOWS : NEWS_DETAILS;
    const char *name;
    json_t *unit;
    json_object_foreach (named, name, unit) {
        if (json_object_size(named) == 1 && has_suffered(unit) && !json_object_get(condensing->told_of, name))
            part = NEWS_LOSSES;
    }
    json_object_update(condensing->told_of, named);
    json_decref(named);
    return part;
}

static enum news_part part_of(struct condensing *condensing, const json_t *happening)
{
    if (json_flag_at(happening, "is_roll"))
        return NEWS_DICE;
    if (json_flag_at(happening, "is_move"))
        return NEWS_MOVES;
    const bool is_result = json_object_get(json_object_get(happening, "facts"), "winner") != NULL;
    return json_flag_at(happening, "is_detail") && !is_result ? part_of_detail(condensing, happening)
                                                              : NEWS_OLDER;
}

static bool keeps(struct condensing *condensing, enum news_part part)
{
    struct condensed *result = &condensing->result;
    if (part > condensing->last && result->length < condensing->most) {
        result->length++;
        return true;
    }
    result->left_out |= 1U << (part > condensing->last ? NEWS_OLDER : part);
    return false;
}

static json_t *reversed(json_t *list)
{
    json_t *result = json_array();
    for (size_t i = json_array_size(list); i > 0; i--)
        json_array_append(result, json_array_get(list, i - 1));
    json_decref(list);
    return result;
}

static json_t *kept_happenings(struct condensing *condensing, const json_t *happenings)
{
    json_t *kept = json_array();
    for (size_t i = json_array_size(happenings); i > 0; i--) {
        json_t *item = json_array_get(happenings, i - 1);
        const bool is_section = json_flag_at(item, "is_section");
        const bool idle = is_section && condensing->heading_is_idle && condensing->last >= NEWS_MOVES;
        if (json_flag_at(item, "is_order") ||
            !keeps(condensing, idle ? NEWS_MOVES : part_of(condensing, item)))
            continue;
        condensing->heading_is_idle = is_section || json_flag_at(item, "is_turn");
        json_array_append(kept, item);
    }
    return reversed(kept);
}

/* The open dice, in runs of one size: enough for docs/verify.html to check them. */
static json_t *faces_of(const json_t *happenings)
{
    json_t *runs = json_array();
    json_t *run = NULL;
    size_t index;
    json_t *item;
    json_array_foreach (happenings, index, item) {
        if (!json_flag_at(item, "is_roll") || json_flag_at(item, "secret"))
            continue;
        if (json_int_at(run, "sides") != json_int_at(item, "sides")) {
            run = json_push_object(runs);
            json_put_int(run, "sides", json_int_at(item, "sides"));
            json_put_array(run, "dice");
        }
        json_array_append(json_object_get(run, "dice"), item);
    }
    return runs;
}

/* An entry keeps its throw without its dice, or docs/verify.html would take the new seal for a forgery. */
struct condensed news_condensed(struct arena *arena, const json_t *news, const json_t *units,
                                enum news_part last, int most)
{
    struct condensing condensing = {units, json_keep(arena, json_object()), last, most, false, {0}};
    json_t *kept = json_array();
    for (size_t i = json_array_size(news); i > 0 && keeps(&condensing, NEWS_OLDER); i--) {
        json_t *entry = json_copy(json_array_get(news, i - 1));
        if (json_array_size(json_object_get(entry, "lines")) && !keeps(&condensing, NEWS_ORDERS))
            json_put_array(entry, "lines");
        if (last >= NEWS_DICE && json_is_object(json_object_get(entry, "throw")) &&
            keeps(&condensing, NEWS_FACES))
            json_object_set_new(entry, "faces", faces_of(json_object_get(entry, "happenings")));
        json_object_set_new(entry, "happenings",
                            kept_happenings(&condensing, json_object_get(entry, "happenings")));
        json_array_append_new(kept, entry);
    }
    if (condensing.result.left_out & 1U << NEWS_FACES)
        condensing.result.left_out &= ~(1U << NEWS_DICE);
    condensing.result.news = json_keep(arena, reversed(kept));
    return condensing.result;
}
