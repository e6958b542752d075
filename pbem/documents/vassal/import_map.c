/* One board of one map: its grid, or else its named regions, or else a plane; and its image. */
#include "importing.h"

#include <math.h>
#include <string.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/files/io/hash_table.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

enum { MOST_BOXES = 2000, IMAGE_MIB = SCENARIO_MIB * 3 / 4 };

/* ---- Which board ---- */

static bool is_called(struct arena *arena, const char *name, const char *wanted)
{
    return same_text(fold_spelling(arena, name, strlen(name)), fold_spelling(arena, wanted, strlen(wanted)));
}

static bool refuse_name(struct arena *arena, const char *what, const char *wanted, const struct words *names,
                        GError **error)
{
    return fail(
        error, FAILURE_REFUSED, "there is no %s called '%s' that every player may see\nhelp: there %s %s",
        what, clean_line(arena, wanted), names->count == 1 ? "is" : "are", counted_list(arena, what, names));
}

static bool choose_map(struct importer *importer, GError **error)
{
    struct arena *arena = importer->arena;
    const char *wanted = importer->source->map ? clean_line(arena, importer->source->map) : NULL;
    struct words others = {0};
    int hidden = 0;
    EACH (map, importer->source->module->maps) {
        if ((*map)->is_private)
            hidden++;
        else if (!importer->map && (*map)->boards.count &&
                 (!wanted || is_called(arena, (*map)->name, wanted)))
            importer->map = *map;
        else if ((*map)->boards.count)
            words_add(arena, &others, (*map)->name);
    }
    if (wanted && !importer->map)
        return refuse_name(arena, "map", wanted, &others, error);
    if (others.count)
        leave_out(importer, "%s. Their pieces are off the map. To import one of them, use --map.",
                  counted_list(arena, "other map", &others));
    if (hidden)
        leave_out(importer, "%d private map%s or hand%s, and whatever is on them.", hidden, plural(hidden),
                  plural(hidden));
    return true;
}

static bool choose_board(struct importer *importer, GError **error)
{
    struct arena *arena = importer->arena;
    const struct vassal_map *map = importer->map;
    const char *wanted = importer->source->board ? clean_line(arena, importer->source->board) : NULL;
    struct words others = {0};
    importer->board = wanted || !map ? NULL : vassal_first_board(importer->sight.layout, map);
    for (int i = 0; map && i < map->boards.count; i++) {
        const struct vassal_board *board = &map->boards.items[i];
        if (!importer->board && wanted && is_called(arena, board->name, wanted))
            importer->board = board;
        if (board != importer->board)
            words_add(arena, &others, board->name);
    }
    if (wanted && !importer->board)
        return refuse_name(arena, "board", wanted, &others, error);
    if (map && !importer->board)
        return fail(
            error, FAILURE_REFUSED,
            "the saved game is on a board that the module has not\nhelp: name one with --board; it has %s",
            counted_list(arena, "board", &others));
    if (others.count)
        leave_out(importer, "%s. To import one of them, use --board.",
                  counted_list(arena, "other board", &others));
    return true;
}

/* ---- Its size, where it has no image to tell that ---- */

static void reach(struct point *size, struct point at)
{
    enum { MARGIN = 100 };
    *size = (struct point){MAX(size->x, at.x + MARGIN), MAX(size->y, at.y + MARGIN)};
}

static struct point guess_size(const struct importer *importer)
{
    enum { LEAST = 1000 };
    const struct vassal_source *source = importer->source;
    struct point size = {LEAST, LEAST};
    EACH (region, importer->board->grid.regions)
        reach(&size, region->at);
    EACH (zone, importer->board->zones)
        reach(&size, zone->most);
    for (int i = 0; source->save && i < source->save->pieces.count; i++) {
        const struct vassal_look look = source->save->pieces.items[i]->last;
        if (exposure_of(&importer->sight, look) == OPEN && same_text(look.spot.map, importer->map->name))
            reach(&size, look.spot.at);
    }
    return size;
}

/* ---- Boxes ---- */

/* A plane and a map of boxes are measured in the board's pixels, unless it has too many. */
static struct point to_scale(const struct importer *importer, struct point at)
{
    const int shrink = (MAX(importer->size.x, importer->size.y) - 1) / PLANE_LIMIT + 1;
    return (struct point){CLAMP(at.x, 0, importer->size.x) / shrink,
                          CLAMP(at.y, 0, importer->size.y) / shrink};
}

struct boxing {
    struct importer *importer;
    struct text csv;
    GHashTable *taken;
    int count;
};

static const char *add_box(struct boxing *boxing, const char *wish, struct point at, const char *zone)
{
    struct arena *arena = boxing->importer->arena;
    if (boxing->count++ >= MOST_BOXES)
        return NULL;
    const char *name = fresh_name(arena, boxing->taken, wish, "Space");
    at = to_scale(boxing->importer, at);
    add_csv_row(&boxing->csv, (const char *[]){name, arena_format(arena, "%d, %d", at.x, at.y),
                                               plain_name(arena, zone), "", NULL});
    return name;
}

/* A number on a track, or a name that is taken, gets its zone's name in front. Namesakes in one zone are one
 * box. */
static void add_regions(struct boxing *boxing, const struct vassal_grid *grid, const char *zone)
{
    struct arena *arena = boxing->importer->arena;
    GHashTable *here = table_by_text(arena);
    enum { LONGEST_PREFIX = 22 };
    const char *end = zone;
    g_utf8_validate(zone, (gssize)strnlen(zone, LONGEST_PREFIX), &end);
    const int prefix = (int)(end - zone); /* whole characters */
    EACH (region, grid->regions) {
        const char *own = plain_name(arena, region->name);
        const char *name = g_hash_table_lookup(here, own);
        const bool is_vague = !own[strspn(own, "0123456789+- ")] ||
                              g_hash_table_contains(boxing->taken, fold_key(arena, own, strlen(own)));
        if (!name)
            name = add_box(boxing, is_vague ? arena_format(arena, "%.*s %s", prefix, zone, own) : own,
                           region->at, zone);
        g_hash_table_insert(here, (char *)own, (char *)name);
        g_hash_table_insert(boxing->importer->boxes, region, (char *)name);
    }
}

static const struct vassal_grid *regions_of(const struct vassal_board *board, const struct vassal_zone *zone)
{
    const struct vassal_grid *grid = zone && !zone->uses_boards_grid ? &zone->grid : &board->grid;
    return grid->regions.count && (!zone || *zone->format == '{' || strstr(zone->format, "gridLocation"))
               ? grid
               : NULL;
}

static double area_of(const struct vassal_zone *zone)
{
    return (double)(zone->most.x - zone->least.x) * (zone->most.y - zone->least.y);
}

static int larger_first(const void *a, const void *b)
{
    const struct vassal_zone *one = *(const struct vassal_zone *const *)a;
    const struct vassal_zone *other = *(const struct vassal_zone *const *)b;
    return area_of(one) > area_of(other)   ? -1
           : area_of(one) < area_of(other) ? 1
                                           : (one > other) - (one < other);
}

/* The largest zone is the map proper, so its places get the plain names. */
static bool import_boxes(struct importer *importer)
{
    struct arena *arena = importer->arena;
    const struct vassal_board *board = importer->board;
    struct boxing boxing = {importer, {.arena = arena}, table_by_text(arena), 0};
    const struct vassal_zone **zones = ARENA_ARRAY(arena, const struct vassal_zone *, board->zones.count);
    for (int i = 0; i < board->zones.count; i++)
        zones[i] = &board->zones.items[i];
    qsort((void *)zones, (size_t)board->zones.count, sizeof(const struct vassal_zone *), larger_first);
    add_csv_row(&boxing.csv, (const char *[]){"name", "at", "region", "terrain", NULL});
    add_regions(&boxing, &board->grid, "");
    for (int i = 0; i < board->zones.count; i++) {
        const struct vassal_zone *zone = zones[i];
        const struct point middle = {(zone->least.x + zone->most.x) / 2, (zone->least.y + zone->most.y) / 2};
        if (regions_of(board, zone) == &zone->grid)
            add_regions(&boxing, &zone->grid, zone->name);
        else if (!regions_of(board, zone) && *zone->name)
            g_hash_table_insert(importer->boxes, (void *)zone,
                                (char *)add_box(&boxing, zone->name, middle, ""));
    }
    if (!boxing.count)
        return false;
    if (boxing.count > MOST_BOXES)
        leave_out(importer, "%d spaces, since a map may have %d.", boxing.count - MOST_BOXES, MOST_BOXES);
    leave_out(importer,
              "The paths between the spaces, which only the image has. Add them under map, as paths.");
    add_imported_file(importer, "spaces.csv", (struct bytes){boxing.csv.data, boxing.csv.length});
    text_add(&importer->yaml, "  kind: boxes\n  boxes: spaces.csv\n");
    return true;
}

/* ---- The whole map ---- */

static void import_image(struct importer *importer)
{
    struct vassal_scan scan;
    g_autoptr(GError) problem = NULL;
    if (!vassal_board_scan(importer->arena, importer->source->module, importer->board, importer->stretch,
                           (size_t)IMAGE_MIB * MIB, &scan, &problem)) {
        if (*importer->board->image)
            leave_out(importer, "The board's image, %s: %s.",
                      plain_name(importer->arena, importer->board->image),
                      plain_name(importer->arena, problem->message));
        return;
    }
    const char *name = arena_format(importer->arena, "map.%s", scan.ending);
    add_imported_file(importer, name, scan.file);
    text_format(&importer->yaml, "\nscan:\n  file: %s\n  align:\n", name);
    for (int i = 0; i < COUNT_OF(importer->ties); i++) {
        const struct point pixel = importer->ties[i].pixel;
        text_format(&importer->yaml, "    - {at: %s, pixel: [%ld, %ld]}\n", importer->ties[i].at,
                    lround((double)pixel.x * scan.size.x / importer->size.x),
                    lround((double)pixel.y * scan.size.y / importer->size.y));
    }
}

static void import_without_cells(struct importer *importer)
{
    const struct point size = to_scale(importer, importer->size);
    importer->kind = import_boxes(importer) ? BOARD_GRAPH : BOARD_PLANE;
    text_format(&importer->yaml, "%s  size: [%d, %d]\n",
                importer->kind == BOARD_PLANE ? "  kind: plane\n" : "", MAX(size.x, 1), MAX(size.y, 1));
    importer->ties[0] = (struct tie){"[0, 0]", {0, 0}};
    importer->ties[1] =
        (struct tie){arena_format(importer->arena, "[%d, %d]", size.x, size.y), importer->size};
}

bool import_map(struct importer *importer, GError **error)
{
    if (!choose_map(importer, error) || !choose_board(importer, error))
        return false;
    if (!importer->board)
        return true;
    importer->boxes = hash_table_in(importer->arena, g_direct_hash, g_direct_equal);
    importer->stretch = 1;
    importer->size = vassal_board_size(importer->source->module, importer->board);
    if (importer->size.x < 1 || importer->size.y < 1) {
        importer->size = guess_size(importer);
        leave_out(
            importer,
            "The board's size, which only its image has. The map is just large enough for what is on it.");
    }
    text_add(&importer->yaml, "\nmap:\n");
    struct words zones = {0};
    if (import_cells(importer)) {
        EACH (zone, importer->board->zones) {
            if (&zone->grid != importer->cells.gridded.grid)
                words_add(importer->arena, &zones, zone->name);
        }
    } else {
        import_without_cells(importer);
    }
    if (zones.count)
        leave_out(importer, "%s. A piece in one stands on the grid beneath it.",
                  counted_list(importer->arena, "zone", &zones));
    import_image(importer);
    return true;
}

const char *imported_place_at(const struct importer *importer, struct point at)
{
    if (importer->kind == BOARD_PLANE) {
        const struct point size = to_scale(importer, importer->size);
        at = to_scale(importer, at);
        return arena_format(importer->arena, "%d/%d", MAX(MIN(at.x, size.x - 1), 0),
                            MAX(MIN(at.y, size.y - 1), 0));
    }
    if (importer->kind != BOARD_GRAPH)
        return imported_cell_at(importer, at);
    const struct vassal_zone *zone = vassal_zone_at(importer->board, at);
    const struct vassal_grid *regions = regions_of(importer->board, zone);
    return g_hash_table_lookup(importer->boxes,
                               regions ? (const void *)vassal_nearest_region(regions, at) : zone);
}

static void add_regions_by_name(const struct importer *importer, const struct vassal_grid *grid,
                                GHashTable *points)
{
    EACH (region, grid->regions) {
        const char *name = grid->regions.count + importer->board->zones.count > MOST_BOXES
                               ? NULL
                               : vassal_site_name(importer->arena, importer->source->module,
                                                  (struct vassal_site){importer->board, region->at, false});
        g_hash_table_insert(points, (char *)(name ? name : region->name), &region->at);
    }
}

GHashTable *points_by_name(const struct importer *importer)
{
    GHashTable *points = table_by_text(importer->arena);
    if (importer->kind == BOARD_HEX || importer->kind == BOARD_SQUARE)
        add_cells_by_name(importer, points);
    for (int i = 0; importer->board && i <= importer->board->zones.count; i++)
        add_regions_by_name(importer, i ? &importer->board->zones.items[i - 1].grid : &importer->board->grid,
                            points);
    return points;
}
