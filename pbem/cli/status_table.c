/* A tournament's table, for a terminal or a spreadsheet. */
#include "arrange.h"

#include <string.h>

#include "pbem/documents/report/report.h"

static const char *const columns[] = {"game",   "seat",  "player",    "name",
                                      "result", "score", "days_used", "replaced"};
enum { COLUMNS = COUNT_OF(columns) };

static const char *cell_text(struct arena *arena, const json_t *value)
{
    if (json_is_number(value))
        return arena_format(arena, json_is_real(value) ? "%.2f" : "%.0f", json_number_value(value));
    return json_is_string(value) ? json_string_value(value) : "";
}

static struct words cells_of(struct arena *arena, const json_t *games)
{
    struct words cells = {0};
    for (int column = 0; column < COLUMNS; column++)
        words_add(arena, &cells, columns[column]);
    size_t index;
    size_t place;
    const json_t *game;
    const json_t *seat;
    json_array_foreach (games, index, game) {
        json_array_foreach (json_object_get(game, "seats"), place, seat) {
            for (int column = 0; column < COLUMNS; column++)
                words_add(arena, &cells,
                          cell_text(arena, json_object_get(column ? seat : game, columns[column])));
        }
    }
    return cells;
}

static void print_csv(struct arena *arena, const struct words *cells)
{
    struct text out = {.arena = arena};
    for (int i = 0; i < cells->count; i++)
        csv_add_cell(&out, cells->items[i], (i + 1) % COLUMNS == 0);
    fputs(text_string(&out), stdout);
}

static void print_table(const struct words *cells)
{
    int widths[COLUMNS] = {0};
    for (int i = 0; i < cells->count; i++)
        widths[i % COLUMNS] = MAX(widths[i % COLUMNS], text_width(cells->items[i]));
    int gap = 0;
    for (int i = 0; i < cells->count; i++) {
        if (*cells->items[i]) {
            printf("%*s%s", gap, "", cells->items[i]);
            gap = 0;
        }
        gap += widths[i % COLUMNS] - text_width(cells->items[i]) + 2;
        if ((i + 1) % COLUMNS == 0) {
            putchar('\n');
            gap = 0;
        }
    }
}

void print_standings(const json_t *games, bool as_csv)
{
    SCOPED_ARENA(scratch);
    const struct words cells = cells_of(&scratch, games);
    if (as_csv)
        print_csv(&scratch, &cells);
    else
        print_table(&cells);
}
