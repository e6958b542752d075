/* What VASSAL calls a point of a map. */
#include "reading.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* ---- Hexes and squares ---- */

struct point vassal_upright(const struct vassal_grid *grid, struct point at)
{
    return grid->sideways ? (struct point){at.y, at.x} : at;
}

static int rounded(double number)
{
    return (int)floor(CLAMP(number, -1e8, 1e8) + 0.5);
}

static double drop_of(const struct vassal_grid *grid, int column)
{
    return grid->kind == VASSAL_HEXES && column % 2 ? 0.5 : 0;
}

struct point vassal_cell_at(const struct vassal_grid *grid, struct point at)
{
    at = vassal_upright(grid, at);
    const int column = rounded((at.x - grid->origin.x) / grid->dx);
    return (struct point){column, rounded((at.y - grid->origin.y) / grid->dy - drop_of(grid, column))};
}

struct point vassal_cell_middle(const struct vassal_grid *grid, struct point cell)
{
    return vassal_upright(
        grid, (struct point){grid->origin.x + rounded(cell.x * grid->dx),
                             grid->origin.y + rounded((cell.y + drop_of(grid, cell.x)) * grid->dy)});
}

/* For hexes VASSAL divides the height by dx and the width by dy, even when the grid is upright. Modules'
 * offsets make up for that, so it must be done here too. */
struct point vassal_cell_numbers(struct vassal_gridded gridded, struct point cell)
{
    const struct vassal_grid *grid = gridded.grid;
    const struct vassal_numbering *numbering = &grid->numbering;
    const bool hexes = grid->kind == VASSAL_HEXES;
    const struct point last =
        vassal_upright(grid, (struct point){rounded(gridded.size.x / (hexes ? grid->dy : grid->dx)),
                                            rounded(gridded.size.y / (hexes ? grid->dx : grid->dy))});
    const struct point backward =
        vassal_upright(grid, (struct point){numbering->across.descending, numbering->down.descending});
    const int column = backward.x ? last.x - cell.x : cell.x;
    int row = cell.y + (hexes && numbering->stagger && cell.x % 2);
    row = backward.y ? last.y - row : row;
    if (numbering->oblique)
        row += numbering->stagger ? column / 2 : 1 - column / 2;
    return (struct point){column + numbering->across.offset, row + numbering->down.offset};
}

/* After Z come AA and BB. */
static const char *count_name(struct arena *arena, const struct vassal_count *count, int number)
{
    enum { ALPHABET = 26, MOST_LETTERS = 20 };
    const char *sign = number < 0 ? "-" : "";
    const int letters = abs(number) / ALPHABET + 1;
    if (!count->letters || letters > MOST_LETTERS)
        return arena_format(arena, "%s%0*d", sign, count->leading + 1, abs(number));
    char *name = arena_format(arena, "%s%*s", sign, letters, "");
    memset(name + strlen(sign), 'A' + abs(number) % ALPHABET, (size_t)letters);
    return name;
}

/* A variable that is not among the pairs comes to nothing. An expression, which is in braces, is not worked
 * out: the first pair's value stands for it. */
static const char *filled_in(struct arena *arena, const char *format, const char *const pairs[][2], int count)
{
    enum { LONGEST_FORMAT = 200 };
    struct text text = {.arena = arena};
    if (*format == '{' || strnlen(format, LONGEST_FORMAT) == LONGEST_FORMAT)
        return pairs[0][1];
    const struct words parts = words_split(arena, format, '$');
    for (int part = 0; part < parts.count; part++) {
        text_add(&text, part % 2 ? "" : parts.items[part]);
        for (int i = 0; part % 2 && i < count; i++)
            text_add(&text, same_text(parts.items[part], pairs[i][0]) ? pairs[i][1] : "");
    }
    return trimmed(arena, text_string(&text), text.length);
}

const char *vassal_cell_name(struct arena *arena, struct vassal_gridded gridded, struct point cell)
{
    const struct vassal_numbering *numbering = &gridded.grid->numbering;
    const struct point numbers = vassal_cell_numbers(gridded, cell);
    const char *column = count_name(arena, &numbering->across, numbers.x);
    const char *row = count_name(arena, &numbering->down, numbers.y);
    const char *both = arena_format(arena, "%s%.20s%s", numbering->row_first ? row : column,
                                    numbering->separator, numbering->row_first ? column : row);
    const char *const pairs[][2] = {{"gridLocation", both}, {"column", column}, {"row", row}};
    return filled_in(arena, numbering->format, pairs, COUNT_OF(pairs));
}

/* ---- Regions and zones ---- */

const struct vassal_region *vassal_nearest_region(const struct vassal_grid *grid, struct point at)
{
    const struct vassal_region *nearest = NULL;
    double least = INFINITY;
    EACH (region, grid->regions) {
        const double across = region->at.x - at.x;
        const double down = region->at.y - at.y;
        if (across * across + down * down < least) {
            nearest = region;
            least = across * across + down * down;
        }
    }
    return nearest;
}

static bool zone_has(const struct vassal_zone *zone, struct point at)
{
    if (at.x < zone->least.x || at.x > zone->most.x || at.y < zone->least.y || at.y > zone->most.y)
        return false;
    bool inside = false;
    for (int i = 0; i < zone->outline.count; i++) {
        const struct point a = zone->outline.items[i];
        const struct point b = zone->outline.items[(i + 1) % zone->outline.count];
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (double)(b.x - a.x) * (at.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

const struct vassal_zone *vassal_zone_at(const struct vassal_board *board, struct point at)
{
    EACH (zone, board->zones) {
        if (zone_has(zone, at))
            return zone;
    }
    return NULL;
}

static const char *name_on_grid(struct arena *arena, const struct vassal_module *module,
                                struct vassal_site site, const struct vassal_zone *zone)
{
    const bool is_zones = zone && !zone->uses_boards_grid;
    struct vassal_gridded gridded = {.grid = is_zones ? &zone->grid : &site.board->grid};
    const struct vassal_numbering *numbering = &gridded.grid->numbering;
    const struct vassal_region *region = vassal_nearest_region(gridded.grid, site.at);
    if (!numbering->exists)
        return region ? region->name : "";
    if (numbering->across.descending || numbering->down.descending) {
        gridded.size = is_zones ? (struct point){zone->most.x - zone->least.x, zone->most.y - zone->least.y}
                                : vassal_board_size(module, site.board);
        if (!gridded.size.x)
            return "";
    }
    return vassal_cell_name(arena, gridded, vassal_cell_at(gridded.grid, site.at));
}

const char *vassal_site_name(struct arena *arena, const struct vassal_module *module, struct vassal_site site)
{
    if (!site.board)
        return NULL;
    const struct vassal_zone *zone = vassal_zone_at(site.board, site.at);
    const char *name = name_on_grid(arena, module, site, zone);
    if (zone) {
        const char *const pairs[][2] = {{"gridLocation", name}, {"name", zone->name}};
        name = filled_in(arena, zone->format, pairs, COUNT_OF(pairs));
        name = *name ? name : zone->name;
    }
    return *name ? name : NULL;
}

/* ---- The boards of a map ---- */

struct laid {
    const struct vassal_map *map;
    const struct vassal_board *board; /* NULL if the module has none of that name */
    const struct vassal_laid_board *as_saved;
    bool among_boards;
    struct point corner;
    struct point size; /* only among boards, since it takes a look at the image */
};

struct vassal_layout {
    const struct vassal_module *module;
    LIST(struct laid) boards;
};

static void find_corner(const struct vassal_layout *layout, struct laid *laid)
{
    const struct point cell = laid->as_saved->cell;
    laid->corner = laid->map->edge;
    EACH (other, layout->boards) {
        const struct point at = other->as_saved->cell;
        laid->corner.x += other->map == laid->map && at.y == cell.y && at.x < cell.x ? other->size.x : 0;
        laid->corner.y += other->map == laid->map && at.x == cell.x && at.y < cell.y ? other->size.y : 0;
    }
}

const struct vassal_layout *vassal_layout_of(struct arena *arena, const struct vassal_module *module,
                                             const struct vassal_log *log)
{
    struct vassal_layout *layout = ARENA_NEW(arena, struct vassal_layout);
    layout->module = module;
    for (int i = 0; log && i < log->boards.count; i++) {
        struct laid laid = {vassal_map_named(module, log->boards.items[i].map),
                            .as_saved = &log->boards.items[i]};
        for (int board = 0; laid.map && !laid.board && board < laid.map->boards.count; board++) {
            if (same_text(laid.map->boards.items[board].name, laid.as_saved->board))
                laid.board = &laid.map->boards.items[board];
        }
        if (laid.map)
            *LIST_ADD(arena, layout->boards) = laid;
    }
    EACH (laid, layout->boards) {
        EACH (other, layout->boards)
            laid->among_boards |=
                other->map == laid->map &&
                (other->as_saved->reversed || other->as_saved->cell.x || other->as_saved->cell.y);
        if (laid->among_boards && laid->board)
            laid->size = vassal_board_size(module, laid->board);
    }
    EACH (laid, layout->boards)
        find_corner(layout, laid);
    return layout;
}

const struct vassal_board *vassal_first_board(const struct vassal_layout *layout,
                                              const struct vassal_map *map)
{
    EACH (laid, layout->boards) {
        if (laid->map == map)
            return laid->board;
    }
    return map->boards.count ? &map->boards.items[0] : NULL;
}

struct vassal_site vassal_site_of(const struct vassal_layout *layout, struct vassal_spot spot)
{
    const struct vassal_map *map = vassal_map_named(layout->module, spot.map);
    bool is_plain = map != NULL;
    EACH (laid, layout->boards) {
        const struct point at = {spot.at.x - laid->corner.x, spot.at.y - laid->corner.y};
        if (laid->map != map || !laid->among_boards)
            continue;
        is_plain = false;
        if (at.x >= 0 && at.y >= 0 && at.x < laid->size.x && at.y < laid->size.y)
            return (struct vassal_site){
                laid->board,
                laid->as_saved->reversed ? (struct point){laid->size.x - at.x, laid->size.y - at.y} : at,
                true};
    }
    return is_plain ? (struct vassal_site){vassal_first_board(layout, map),
                                           {spot.at.x - map->edge.x, spot.at.y - map->edge.y},
                                           false}
                    : (struct vassal_site){0};
}
