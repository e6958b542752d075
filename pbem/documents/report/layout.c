#include "pbem/documents/report/layout.h"

static void put_lines(struct arena *arena, json_t *data, const char *key, const char *text)
{
    json_t *list = json_put_array(data, key);
    const struct words lines = words_split(arena, text ? text : "", '\n');
    EACH (line, lines)
        json_array_append_new(list, json_string(*line));
}

static const char *title_of(const json_t *data, const char *key)
{
    const char *title = json_text_at(json_object_get(data, "titles"), key);
    return title ? title : key;
}

static void put_tracks(json_t *data)
{
    json_t *list = json_put_array(data, "track_list");
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(data, "tracks"), name, value)
        json_array_append_new(list, json_pack("{ss sO}", "name", title_of(data, name), "value", value));
}

/* The item of one of the owner's lists that has this name, which is added, with an empty list `inside`, if
 * there is none. The owner keeps an index, since every unit may be a group of its own. */
static json_t *named_item(json_t *owner, const char *key, const char *name, const char *inside)
{
    g_autofree char *indexed = g_strconcat(key, ": ", name, NULL);
    json_t *item = json_object_get(owner, indexed);
    if (item)
        return item;
    item = json_push_object(json_object_get(owner, key));
    json_object_set(owner, indexed, item);
    json_put_text(item, "name", name);
    json_put_array(item, inside);
    return item;
}

static void add_unit(json_t *force, json_t *unit)
{
    const char *group = json_text_at(unit, "group");
    json_t *row = json_copy(unit);
    json_put_flag(force, "has_groups", true);
    if (same_text(json_text_at(unit, "label"), json_text_at(unit, "name")))
        json_put_text(row, "label", NULL);
    json_put_flag(row, "has_steps", json_int_at(unit, "full_strength") > 1);
    json_put_flag(row, "has_facing", json_is_integer(json_object_get(unit, "facing")));
    json_put_flag(row, "weakened", json_int_at(unit, "strength") < json_int_at(unit, "full_strength"));
    json_array_append_new(json_object_get(named_item(force, "groups", group ? group : "", "units"), "units"),
                          row);
}

static void add_absentee(struct arena *arena, json_t *force, const json_t *unit)
{
    const char *where = json_text_at(unit, "where");
    json_t *item = named_item(force, "absent", where ? capitalised(arena, where) : "", "units");
    json_t *units = json_object_get(item, "units");
    json_put_text(item, "where", where ? where : "");
    json_array_append_new(units, json_pack("{ss sb}", "name", json_text_at(unit, "name"), "is_first",
                                           json_array_size(units) == 0));
}

static json_t *force_of(json_t *data, const char *seat)
{
    json_t *force = named_item(data, "forces", seat ? title_of(data, seat) : "", "groups");
    if (!json_object_get(force, "absent"))
        json_put_array(force, "absent");
    return force;
}

/* The viewer's own come first. */
static void put_forces(struct arena *arena, json_t *data)
{
    json_put_array(data, "forces");
    const char *seat = json_text_at(data, "seat");
    size_t index;
    json_t *unit;
    json_array_foreach (json_object_get(data, "units"), index, unit) {
        if (seat && same_text(json_text_at(unit, "seat"), seat)) {
            force_of(data, seat);
            break;
        }
    }
    json_array_foreach (json_object_get(data, "units"), index, unit) {
        json_t *force = force_of(data, json_text_at(unit, "seat"));
        if (json_flag_at(unit, "on_board"))
            add_unit(force, unit);
        else
            add_absentee(arena, force, unit);
    }
}

void put_board_lists(struct arena *arena, json_t *data)
{
    put_tracks(data);
    put_forces(arena, data);
}

static void put_passages(struct arena *arena, json_t *data)
{
    json_t *news = json_keep(arena, json_array());
    size_t index;
    json_t *told;
    json_array_foreach (json_object_get(data, "news"), index, told) {
        json_t *entry = json_copy(told);
        json_object_set(entry, "passages", passages_of(arena, json_object_get(told, "happenings")));
        json_put_flag(entry, "has_lines", json_array_size(json_object_get(told, "lines")) > 0);
        json_array_append_new(news, entry);
    }
    json_object_set(data, "news", news);
}

json_t *laid_out(struct arena *arena, const json_t *data)
{
    json_t *copy = json_keep(arena, json_copy((json_t *)data));
    put_passages(arena, copy);
    put_board_lists(arena, copy);
    put_lines(arena, copy, "marker_lines", json_text_at(data, "form_markers"));
    put_lines(arena, copy, "form_lines", json_text_at(data, "form"));
    put_lines(arena, copy, "umpire_form_lines", json_text_at(data, "umpire_form"));
    put_lines(arena, copy, "receipt_lines", json_text_at(data, "receipt"));
    put_lines(arena, copy, "board_lines", json_text_at(data, "board_text"));
    return copy;
}

json_t *laid_out_for_anyone(struct arena *arena, const json_t *data)
{
    static const char *const passwords[] = {
        "ticket", "form",          "form_lines", "umpire_form", "umpire_form_lines",
        "asked",  "first_example", "page_link"};
    json_t *copy = laid_out(arena, data);
    for (int i = 0; i < COUNT_OF(passwords); i++)
        json_object_del(copy, passwords[i]);
    return copy;
}
