/* The unit roster as CSV. */
#include "pbem/documents/report/report.h"

#include <csv.h>
#include <string.h>

static const char *const columns[] = {"name",  "label",    "seat",   "group",    "symbol",        "values",
                                      "where", "on_board", "facing", "strength", "full_strength", "status"};

static bool looks_like_a_formula(const char *cell)
{
    return *cell && strchr("=+-@\t\r", *cell);
}

void csv_add_cell(struct text *out, const char *cell, bool last)
{
    if (looks_like_a_formula(cell))
        cell = arena_format(out->arena, "'%s", cell);
    const size_t size = csv_write(NULL, 0, cell, strlen(cell));
    char *quoted = arena_alloc(out->arena, size);
    text_add_bytes(out, quoted, csv_write(quoted, size, cell, strlen(cell)));
    text_add(out, last ? "\r\n" : ",");
}

static const char *cell_of(struct arena *arena, const json_t *value)
{
    if (json_is_null(value))
        return "";
    return json_is_string(value) ? json_string_value(value) : json_compact(arena, value);
}

const char *roster_csv(struct arena *arena, const struct scenario *scenario, const struct view *view)
{
    struct text out = {.arena = arena};
    for (int column = 0; column < COUNT_OF(columns); column++)
        csv_add_cell(&out, columns[column], column + 1 == COUNT_OF(columns));
    size_t index;
    json_t *unit;
    const json_t *units = json_object_get(json_keep(arena, view_data(scenario, view)), "units");
    json_array_foreach (units, index, unit) {
        for (int column = 0; column < COUNT_OF(columns); column++)
            csv_add_cell(&out, cell_of(arena, json_object_get(unit, columns[column])),
                         column + 1 == COUNT_OF(columns));
    }
    return text_string(&out);
}
