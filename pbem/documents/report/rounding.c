/* Yards and degrees, rounded to what a player can find on the map. */
#include "rounding.h"

#include <string.h>

#include "pbem/core/geometry/plane.h"

static const char *square_of(struct arena *arena, const struct board *board, struct point point)
{
    char square[COORDINATE_SIZE];
    plane_write_square(board, point, square);
    return arena_copy(arena, square);
}

/* Of the named places in a square, the nearest to its middle; or NULL. */
static const struct place *landmark_in(const struct board *board, struct point middle)
{
    const struct place *nearest = NULL;
    EACH (place, board->places) {
        if (plane_same(plane_middle_of_square(board, place->at), middle) &&
            (!nearest || plane_distance(place->at, middle) < plane_distance(nearest->at, middle)))
            nearest = place;
    }
    return nearest;
}

/* A text that is no coordinate is the name of a place already. */
static const char *rounded_point(struct arena *arena, const struct board *board, const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    struct point point;
    if (!plane_read_point(board, lower, &point))
        return text;
    const char *square = square_of(arena, board, point);
    const struct place *landmark = landmark_in(board, plane_middle_of_square(board, point));
    return landmark ? arena_format(arena, "%s (near %s)", square, landmark->name) : square;
}

static const char *rounded_facing(struct arena *arena, const char *text)
{
    int32_t facing;
    if (!plane_read_facing(NULL, text, &facing))
        return text;
    char compass[COORDINATE_SIZE];
    plane_write_facing(NULL, plane_nearest_compass(facing), compass);
    return arena_copy(arena, compass);
}

json_t *rounded_facts(struct arena *arena, const struct scenario *scenario, const char *type, json_t *facts)
{
    json_t *rounded = json_keep(arena, json_copy(facts));
    if (scenario->board.kind != BOARD_PLANE)
        return rounded;
    const struct words fields = words_split(arena, event_fields(scenario->rules, type), ' ');
    EACH (field, fields) {
        const char *name = arena_copy_bytes(arena, *field, strcspn(*field, ":"));
        const char *noun = *field + strlen(name);
        const char *text = json_text_at(facts, name);
        if (text && same_text(noun, ":place"))
            json_put_text(rounded, name, rounded_point(arena, &scenario->board, text));
        else if (text && same_text(noun, ":direction"))
            json_put_text(rounded, name, rounded_facing(arena, text));
    }
    return rounded;
}
