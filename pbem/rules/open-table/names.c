/* Places and pieces as orders and messages write them. */
#include "rules.h"

#include <stdio.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/core/geometry/square.h"

enum { PLACES_LISTED = 12 };

bool ot_read_place(const void *setup, const char *text, int32_t *place)
{
    const struct map *map = &((const struct setup *)setup)->map;
    struct point point;
    if (map->board->kind == BOARD_SQUARE && square_read(map->board->size, text, &point))
        *place = square_index(map->board->size, point);
    else if (map->board->kind == BOARD_PLANE && plane_read_point(map->board, text, &point))
        *place = plane_id(point);
    else
        return map->board->kind == BOARD_HEX && hex_read_name(&map->hexes.grid, text, place);
    return true;
}

void ot_write_place(const void *setup, int32_t place, char text[COORDINATE_SIZE])
{
    const struct board *board = ((const struct setup *)setup)->map.board;
    if (board->kind == BOARD_PLANE)
        plane_write_point(board, plane_point(place), text);
    else
        snprintf(text, COORDINATE_SIZE, "%s", board->places.items[place].name);
}

struct place_name ot_place_name(const struct setup *setup, int place)
{
    struct place_name name;
    ot_write_place(setup, place, name.text);
    return name;
}

const char *ot_place_list(struct arena *arena, const struct setup *setup, const struct id_list *places)
{
    struct words names = {0};
    for (int i = 0; i < places->count; i++)
        words_add(arena, &names, setup->map.board->places.items[places->items[i]].name);
    return words_join_some(arena, &names, "or", PLACES_LISTED);
}

const char *ot_piece_list(struct arena *arena, const struct position *position, const struct id_list *pieces)
{
    return id_names(position->scenario, arena, NOUN_PIECE, pieces, NULL);
}
