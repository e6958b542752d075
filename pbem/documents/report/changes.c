/* The part of the board that a short mail tells of. */
#include "pbem/documents/report/layout.h"

#include "pbem/documents/report/short.h"

/* Of one side, in a text. */
enum { MOST_GROUPS = 60, MOST_NAMES = 12 };

json_t *units_by_name(struct arena *arena, const json_t *data)
{
    json_t *units = json_keep(arena, json_object());
    size_t index;
    json_t *unit;
    json_array_foreach (json_object_get(data, "units"), index, unit)
        json_object_set(units, json_text_at(unit, "name"), unit);
    return units;
}

/* " at Namur (1/2, besieged)" */
static const char *state_of(struct arena *arena, const json_t *unit)
{
    struct words remarks = {0};
    if (json_flag_at(unit, "weakened"))
        words_add(
            arena, &remarks,
            arena_format(arena, "%d/%d", json_int_at(unit, "strength"), json_int_at(unit, "full_strength")));
    if (json_text_at(unit, "status"))
        words_add(arena, &remarks, json_text_at(unit, "status"));
    return arena_format(arena, remarks.count ? " at %s (%s)" : " at %s%s", json_text_at(unit, "where"),
                        words_join(arena, &remarks, NULL));
}

static void add_name(json_t *by_state, const char *state, const json_t *unit)
{
    json_t *names = json_object_get(by_state, state);
    json_array_append(names ? names : json_put_array(by_state, state), json_object_get(unit, "name"));
}

/* The names of a force's units, under the words for how they stand. */
static json_t *names_by_state(struct arena *arena, const json_t *force)
{
    json_t *by_state = json_keep(arena, json_object());
    size_t index;
    json_t *group;
    json_array_foreach (json_object_get(force, "groups"), index, group) {
        const json_t *units = json_object_get(group, "units");
        for (size_t i = 0; i < json_array_size(units); i++)
            add_name(by_state, state_of(arena, json_array_get(units, i)), json_array_get(units, i));
    }
    json_array_foreach (json_object_get(force, "absent"), index, group) {
        const json_t *units = json_object_get(group, "units");
        const char *state = arena_format(arena, " %s", json_text_at(group, "where"));
        for (size_t i = 0; i < json_array_size(units); i++)
            add_name(by_state, state, json_array_get(units, i));
    }
    return by_state;
}

/* "II, III at Liège; IX at Visé (1/2); Cav1 eliminated" */
static const char *summary_of(struct arena *arena, const json_t *force)
{
    struct text summary = {.arena = arena};
    int groups = 0;
    size_t unlisted = 0;
    json_t *by_state = names_by_state(arena, force);
    const char *state;
    json_t *list;
    json_object_foreach (by_state, state, list) {
        if (++groups > MOST_GROUPS) {
            unlisted += json_array_size(list);
            continue;
        }
        struct words names = {0};
        for (size_t i = 0; i < json_array_size(list); i++)
            words_add(arena, &names, json_string_value(json_array_get(list, i)));
        text_format(&summary, "%s%s%s", groups > 1 ? "; " : "",
                    words_join_some(arena, &names, NULL, MOST_NAMES), state);
    }
    if (unlisted)
        text_format(&summary, "; and %d more", (int)unlisted);
    return text_string(&summary);
}

static json_t *chosen_units(struct arena *arena, const json_t *data, struct telling telling)
{
    json_t *chosen = json_keep(arena, json_object());
    const json_t *ordered = json_object_get(data, "units_to_order");
    if (telling.units_in_news)
        add_units_in_news(chosen, json_object_get(data, "news"), units_by_name(arena, data));
    for (size_t i = 0; telling.units_to_order && i < json_array_size(ordered); i++)
        json_put_flag(chosen, json_string_value(json_array_get(ordered, i)), true);
    json_t *units = json_keep(arena, json_array());
    size_t index;
    json_t *unit;
    json_array_foreach (json_object_get(data, "units"), index, unit) {
        if (json_flag_at(data, "opening") || json_object_get(chosen, json_text_at(unit, "name")))
            json_array_append(units, unit);
    }
    return units;
}

json_t *changes_of(struct arena *arena, const json_t *data, struct telling telling)
{
    json_t *changes = json_keep(arena, json_object());
    json_object_set(changes, "seat", json_object_get(data, "seat"));
    json_object_set(changes, "titles", json_object_get(data, "titles"));
    json_object_set(changes, "tracks",
                    json_object_get(data, telling.all_tracks ? "tracks" : "changed_tracks"));
    json_object_set(changes, "units", chosen_units(arena, data, telling));
    if (!json_array_size(json_object_get(changes, "units")) &&
        !json_object_size(json_object_get(changes, "tracks")))
        return json_null();
    put_board_lists(arena, changes);
    const bool has_units = json_array_size(json_object_get(changes, "units")) > 0;
    json_put_flag(changes, "lists_news", has_units && telling.units_in_news);
    json_put_flag(changes, "lists_to_order",
                  telling.units_to_order && json_array_size(json_object_get(data, "units_to_order")));
    size_t index;
    json_t *force;
    json_array_foreach (json_object_get(changes, "forces"), index, force)
        json_put_text(force, "summary", summary_of(arena, force));
    return changes;
}
