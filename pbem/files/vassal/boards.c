/* A board's grids, zones and regions, from a module's XML. */
#include "reading.h"

#include <math.h>

static struct point read_point(const struct element *element, const char *x, const char *y)
{
    return (struct point){attribute_number(element, x, 0), attribute_number(element, y, 0)};
}

static struct vassal_count read_count(struct arena *arena, const struct element *element, char axis)
{
    enum { MOST_LEADING = 9 };
    const int leading = attribute_number(element, arena_format(arena, "%cLeading", axis), 1);
    return (struct vassal_count){
        .letters = same_text(attribute(element, arena_format(arena, "%cType", axis), ""), "A"),
        .leading = CLAMP(leading, 0, MOST_LEADING),
        .offset = attribute_number(element, arena_format(arena, "%cOff", axis), 1),
        .descending = attribute_is_set(element, arena_format(arena, "%cDescend", axis)),
    };
}

/* A module's own Java may number hexes in any way, so only VASSAL's classes are believed. */
static struct vassal_numbering read_numbering(struct arena *arena, const struct element *element)
{
    return (struct vassal_numbering){
        .exists = element->is_vassals,
        .row_first = same_text(attribute(element, "first", ""), "V"),
        .stagger = !same_text(attribute(element, "stagger", ""), "false"),
        .oblique = same_text(element->tag, "ObliqueHexGridNumbering"),
        .separator = attribute(element, "sep", ""),
        .format = attribute(element, "locationFormat", "$gridLocation$"),
        .across = read_count(arena, element, 'h'),
        .down = read_count(arena, element, 'v'),
    };
}

static double read_length(const struct element *element, const char *name, double otherwise)
{
    const double length = g_ascii_strtod(attribute(element, name, ""), NULL);
    return length >= 1 && length <= LARGEST_NUMBER ? length : otherwise;
}

/* Leaves `grid` alone if the element is not one. */
static void read_grid(struct arena *arena, const struct element *element, struct vassal_grid *grid)
{
    enum { USUAL_HEX = 64, USUAL_SQUARE = 48 };
    if (g_str_has_suffix(element->tag, "HexGrid")) {
        *grid = (struct vassal_grid){.kind = VASSAL_HEXES, .dy = read_length(element, "dy", USUAL_HEX)};
        grid->dx = read_length(element, "dx", grid->dy * sqrt(3) / 2);
        grid->sideways = attribute_is_set(element, "sideways");
    } else if (g_str_has_suffix(element->tag, "SquareGrid")) {
        *grid = (struct vassal_grid){.kind = VASSAL_SQUARES,
                                     .dx = read_length(element, "dx", USUAL_SQUARE),
                                     .dy = read_length(element, "dy", USUAL_SQUARE)};
    } else if (g_str_has_suffix(element->tag, "RegionGrid")) {
        *grid = (struct vassal_grid){.kind = VASSAL_REGIONS};
    } else {
        return;
    }
    grid->origin = read_point(element, "x0", "y0");
    EACH (child, element->children) {
        if (g_str_has_suffix((*child)->tag, "Numbering") && grid->kind != VASSAL_REGIONS)
            grid->numbering = read_numbering(arena, *child);
        if (same_text((*child)->tag, "Region") && grid->kind == VASSAL_REGIONS)
            *LIST_ADD(arena, grid->regions) = (struct vassal_region){
                attribute(*child, "name", ""), read_point(*child, "originx", "originy")};
    }
}

static struct vassal_zone read_zone(struct arena *arena, const struct element *element)
{
    struct vassal_zone zone = {.name = attribute(element, "name", ""),
                               .format = attribute(element, "locationFormat", "$name$"),
                               .uses_boards_grid = attribute_is_set(element, "useParentGrid")};
    for (char *path = arena_copy(arena, attribute(element, "path", "")); path && *path;) {
        char *pair = take_field(&path, ';');
        const int x = leading_number(take_field(&pair, ','));
        const struct point corner = {x, leading_number(take_field(&pair, ','))};
        if (!zone.outline.count)
            zone.least = zone.most = corner;
        zone.least = (struct point){MIN(zone.least.x, corner.x), MIN(zone.least.y, corner.y)};
        zone.most = (struct point){MAX(zone.most.x, corner.x), MAX(zone.most.y, corner.y)};
        *LIST_ADD(arena, zone.outline) = corner;
    }
    EACH (child, element->children)
        read_grid(arena, *child, &zone.grid);
    return zone;
}

static void read_parts(struct arena *arena, const struct element *element, struct vassal_board *board)
{
    EACH (child, element->children) {
        if (same_text((*child)->tag, "Zone"))
            *LIST_ADD(arena, board->zones) = read_zone(arena, *child);
        else if (same_text((*child)->tag, "ZonedGrid") || g_str_has_suffix((*child)->tag, "Folder"))
            read_parts(arena, *child, board);
        else
            read_grid(arena, *child, &board->grid);
    }
}

struct vassal_board board_read(struct arena *arena, const struct element *element)
{
    struct vassal_board board = {.name = attribute(element, "name", ""),
                                 .image = attribute(element, "image", ""),
                                 .size = ARENA_NEW(arena, struct vassal_board_size)};
    const struct point stated = read_point(element, "width", "height");
    board.size->size = (struct point){MAX(stated.x, 0), MAX(stated.y, 0)};
    read_parts(arena, element, &board);
    return board;
}
