#include "pbem/history/json/data.h"

#include <glib.h>

#include "pbem/core/geometry/plane.h"

static void put_details(json_t *object, const struct details *details)
{
    EACH (detail, *details) {
        g_autofree char *key = g_ascii_strdown(detail->key, -1);
        json_put_text(object, key, detail->value);
    }
}

/* As orders write it. A ruleset with words of its own gives them in the detail "faces". */
static void put_facing_name(json_t *unit, const struct piece *piece)
{
    char word[COORDINATE_SIZE];
    const char *name = json_text_at(json_object_get(unit, "details"), "faces");
    if (piece->facing != NONE && !name) {
        plane_write_facing(NULL, piece->facing, word);
        name = word;
    }
    json_put_text(unit, "facing_name", name);
}

json_t *piece_data(const struct scenario *scenario, const struct piece *piece)
{
    json_t *unit = json_object();
    json_put_text(unit, "name", piece->name);
    json_put_text(unit, "label", piece->label);
    json_put_text(unit, "seat", piece->seat == NONE ? NULL : scenario->seats[piece->seat]);
    json_put_text(unit, "group", piece->group);
    json_put_text(unit, "symbol", piece->symbol);
    json_put_text(unit, "values", piece->values);
    json_put_text(unit, "where", piece->where);
    json_put_flag(unit, "on_board", piece->on_board);
    json_object_set_new(unit, "at",
                        piece->on_board ? json_pack("[ii]", piece->at.x, piece->at.y) : json_null());
    json_object_set_new(unit, "facing", piece->facing == NONE ? json_null() : json_integer(piece->facing));
    json_put_int(unit, "strength", piece->strength);
    json_put_int(unit, "full_strength", piece->full_strength);
    json_put_text(unit, "status", piece->status);
    put_details(json_put_object(unit, "details"), &piece->details);
    put_facing_name(unit, piece);
    return unit;
}

static bool same_details(const struct details *a, const struct details *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++) {
        if (!same_text(a->items[i].key, b->items[i].key) || !same_text(a->items[i].value, b->items[i].value))
            return false;
    }
    return a->count == b->count;
}

static bool same_cells(const struct piece *a, const struct piece *b)
{
    for (int i = 0; i < a->cells.count && a->cells.count == b->cells.count; i++) {
        if (!plane_same(a->cells.items[i], b->cells.items[i]))
            return false;
    }
    return a->cells.count == b->cells.count;
}

bool pieces_look_alike(const struct piece *a, const struct piece *b)
{
    return a->seat == b->seat && a->on_board == b->on_board && a->facing == b->facing &&
           a->strength == b->strength && a->full_strength == b->full_strength && plane_same(a->at, b->at) &&
           plane_same(a->size, b->size) && same_text(a->name, b->name) && same_text(a->label, b->label) &&
           same_text(a->group, b->group) && same_text(a->symbol, b->symbol) &&
           same_text(a->values, b->values) && same_text(a->where, b->where) &&
           same_text(a->status, b->status) && same_cells(a, b) && same_details(&a->details, &b->details);
}

json_t *view_heading_data(const struct scenario *scenario, const struct view *view)
{
    json_t *data = json_object();
    json_put_int(data, "turn", view->turn);
    json_put_int(data, "last_turn", view->last_turn);
    json_put_text(data, "date", view->date);
    json_put_text(data, "phase", view->phase);
    json_t *scores = json_put_object(data, "scores");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_put_int(scores, scenario->seats[seat], view->scores[seat]);
    return data;
}

json_t *view_data(const struct scenario *scenario, const struct view *view)
{
    json_t *data = view_heading_data(scenario, view);
    put_details(json_put_object(data, "tracks"), &view->tracks);
    json_t *units = json_put_array(data, "units");
    EACH (piece, view->pieces)
        json_array_append_new(units, piece_data(scenario, piece));
    return data;
}
