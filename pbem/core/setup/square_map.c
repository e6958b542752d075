/* Reads a map of squares from a scenario. */
#include "pbem/core/setup/square_map.h"

#include <string.h>

struct legend {
    const struct square_terrain *terrains;
    int count;
};

static int find_terrain(const struct legend *legend, char letter)
{
    for (int i = 0; i < legend->count; i++) {
        if (legend->terrains[i].letter == letter)
            return i;
    }
    return NONE;
}

static void report_letter(struct diagnostics *diagnostics, const struct legend *legend,
                          const struct node *row, struct point square)
{
    struct words known = {0};
    for (int i = 0; i < legend->count; i++)
        words_add(diagnostics->arena, &known,
                  arena_format(diagnostics->arena, "%c for %s", legend->terrains[i].letter,
                               legend->terrains[i].name));
    diagnose(diagnostics, row->span, "the letter at %s stands for no terrain", square_name(square).text)
        ->help = arena_format(diagnostics->arena, "write %s", words_join(diagnostics->arena, &known, "or"));
}

static void read_row(struct diagnostics *diagnostics, const struct legend *legend, struct node *row, int y,
                     int width, uint8_t *kinds)
{
    const char *letters = node_text(diagnostics, row, NULL);
    if (!letters)
        return;
    const int length = text_width(letters);
    if (length != width) {
        diagnose(diagnostics, row->span, "row %d has %d square%s, but the first has %d", y + 1, length,
                 plural(length), width);
        return;
    }
    for (int x = 0; x < width; x++) {
        const int kind = find_terrain(legend, letters[x]);
        if (kind == NONE) {
            report_letter(diagnostics, legend, row, (struct point){x, y});
            return;
        }
        kinds[x] = (uint8_t)kind;
    }
}

static void add_places(struct scenario *scenario, const struct legend *legend, const uint8_t *kinds)
{
    struct board *board = &scenario->board;
    for (int index = 0; index < board->size.x * board->size.y; index++) {
        const struct point at = square_at(board->size, index);
        *LIST_ADD(scenario->arena, board->places) = (struct place){
            .name = arena_copy(scenario->arena, square_name(at).text),
            .terrain = legend->terrains[kinds[index]].name,
            .at = at,
        };
    }
}

static void fill_board(struct scenario *scenario, struct diagnostics *diagnostics, struct node *map,
                       const struct legend *legend, const uint8_t *kinds, int noun)
{
    scenario->board.kind = BOARD_SQUARE;
    add_places(scenario, legend, kinds);
    scenario_read_labels(scenario, diagnostics, node_find(diagnostics, map, "names"), noun);
    scenario_read_features_at(scenario, diagnostics, node_find(diagnostics, map, "features"), noun);
}

const uint8_t *square_load_map(struct scenario *scenario, struct diagnostics *diagnostics, struct node *map,
                               const struct square_terrain *terrains, int terrain_count, int longest_side,
                               int noun)
{
    const struct legend legend = {terrains, terrain_count};
    const int errors = diagnostics->errors;
    struct node *rows = node_need(diagnostics, map, "rows");
    const int height = node_count_to(diagnostics, rows, longest_side);
    const char *first = node_text(diagnostics, node_item(rows, 0), "");
    const int width = text_width(first);
    if (width == 0 || width > longest_side || terrain_count == 0) {
        if (rows && terrain_count > 0 && diagnostics->errors == errors)
            diagnose(diagnostics, rows->span, "a map has rows of 1 to %d squares", longest_side);
        return NULL;
    }
    uint8_t *kinds = ARENA_ARRAY(scenario->arena, uint8_t, width * height);
    for (int y = 0; y < height; y++)
        read_row(diagnostics, &legend, node_item(rows, y), y, width, &kinds[y * width]);
    scenario->board.size = (struct point){width, height};
    fill_board(scenario, diagnostics, map, &legend, kinds, noun);
    return kinds;
}

void square_load_plain_map(struct scenario *scenario, struct diagnostics *diagnostics, struct node *map,
                           struct point size, const char *terrain, int noun)
{
    const struct legend legend = {&(struct square_terrain){.name = terrain}, 1};
    scenario->board.size = size;
    fill_board(scenario, diagnostics, map, &legend, ARENA_ARRAY(scenario->arena, uint8_t, size.x * size.y),
               noun);
}
