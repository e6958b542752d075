#include "pbem/data.h"

static void put_details(json_t *object, const struct details *details)
{
    EACH (detail, *details)
        json_put_text(object, detail->key, detail->value);
}

static void put_piece(json_t *unit, const struct scenario *scenario, const struct piece *piece)
{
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
}

json_t *view_data(const struct scenario *scenario, const struct view *view)
{
    json_t *data = json_object();
    json_put_int(data, "turn", view->turn);
    json_put_int(data, "last_turn", view->last_turn);
    json_put_text(data, "date", view->date);
    json_put_text(data, "phase", view->phase);
    json_t *scores = json_put_object(data, "scores");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_put_int(scores, scenario->seats[seat], view->scores[seat]);
    put_details(json_put_object(data, "tracks"), &view->tracks);
    json_t *units = json_put_array(data, "units");
    EACH (piece, view->pieces)
        put_piece(json_push_object(units), scenario, piece);
    return data;
}
