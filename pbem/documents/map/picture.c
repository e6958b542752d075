/* Puts pictures together: the layout, the layers, and the set for a mail. */
#include <string.h>

#include "pbem/documents/report/report.h"
#include "sheet.h"

enum { NARROWEST = 760 };
static const double CLOSE_DENSITY = 1.5;

/* The board's top left corner goes at `corner`, and `map` is the part of the sheet that shows it. */
static struct sheet new_sheet(struct atlas *atlas, struct canvas *canvas, double scale, struct xy corner,
                              struct rect map)
{
    return (struct sheet){
        .atlas = atlas,
        .arena = canvas->arena,
        .canvas = canvas,
        .board = atlas->board,
        .scale = scale,
        .projection = board_projection(atlas->board, scale, corner),
        .map = map,
        .crowd = crowd_new(canvas->arena, map),
        .named = ARENA_ARRAY(canvas->arena, bool, atlas->board->places.count + 1),
    };
}

/* What comes first gets the best room. `scene` may be NULL. */
static void lay_out(struct sheet *sheet, const struct scene *scene)
{
    struct stacks stacks = {0};
    keep_scenery_clear(sheet);
    if (scene) {
        sheet->view = scene->view;
        sheet->action = read_action(sheet->atlas, sheet->arena, scene);
        stacks = lay_out_positions(sheet);
    }
    lay_out_action(sheet);
    lay_out_beside(sheet, &stacks);
    lay_out_hex_numbers(sheet);
    lay_out_names(sheet);
}

/* The layers of the ground, from the bottom. */
static void draw_ground(struct sheet *sheet)
{
    paint_all(sheet->canvas, has_hex_shapes(sheet) ? PAPER : LAND);
    if (sheet->board->kind == BOARD_NONE)
        return;
    if (!draw_scan(sheet)) {
        draw_cells(sheet);
        draw_areas(sheet);
        draw_grid(sheet);
        draw_lines(sheet);
    }
    if (sheet->board->kind != BOARD_GRAPH)
        draw_places(sheet);
}

/* The ground of a whole map is the same for every seat, so it is painted once. */
static void draw_kept_ground(struct sheet *sheet)
{
    struct atlas *atlas = sheet->atlas;
    cairo_surface_t *image = cairo_get_target(sheet->canvas->cr);
    char *pixels = (char *)cairo_image_surface_get_data(image);
    const size_t size =
        (size_t)(sheet->map.y + sheet->map.height) * (size_t)cairo_image_surface_get_stride(image);
    if (atlas->ground.data) {
        memcpy(pixels, atlas->ground.data, size);
        cairo_surface_mark_dirty(image);
        return;
    }
    draw_ground(sheet);
    cairo_surface_flush(image);
    atlas->ground = (struct bytes){arena_copy_bytes(atlas->arena, pixels, size), size};
}

static void draw_label(struct sheet *sheet, const struct label *label)
{
    const struct xy centre = rect_centre(label->rect);
    const double along = label->style.upright ? 0 : 90;
    if (label->on_tab) {
        trace_card(sheet->canvas, label->rect, CORNER_ROUND, 3);
        fill_and_stroke(sheet->canvas, WHITE, (struct pen){.colour = FAINT_INK, .width = 0.8});
    }
    write_centred(sheet->canvas, &label->style, toward(centre, along, label->piece ? -BADGE_WIDTH / 2.0 : 0),
                  label->text);
    if (label->piece)
        draw_badge(sheet, badged_status(sheet->arena, label->piece),
                   toward(centre, along, fmax(label->rect.width, label->rect.height) / 2 - 5.5));
}

static void draw_over_ground(struct sheet *sheet, struct xy size)
{
    draw_battle_hexes(sheet);
    draw_trails(sheet);
    EACH (tether, sheet->tethers) {
        trace_line(sheet->canvas, tether->from, tether->to);
        stroke(sheet->canvas, (struct pen){.colour = tether->colour, .width = 1});
    }
    /* Arrows run through a graph's places, and must not hide them. */
    if (sheet->board->kind == BOARD_GRAPH)
        draw_places(sheet);
    draw_figures(sheet);
    EACH (counter, sheet->counters)
        draw_counter(sheet, counter);
    draw_facings(sheet);
    EACH (pile, sheet->piles)
        draw_pile(sheet, pile);
    EACH (label, sheet->labels)
        draw_label(sheet, label);
    EACH (battle, sheet->battles)
        draw_battle(sheet->canvas, *battle);
    draw_frame(sheet, size);
}

/* ---- Words ---- */

static const char *subtitle_of(const struct sheet *sheet, const struct scene *scene)
{
    const struct view *view = scene->view;
    struct arena *arena = sheet->arena;
    const char *viewer =
        person_titled(arena, sheet->atlas->scenario, viewer_name(sheet->atlas->scenario, view->viewer));
    struct text text = {.arena = arena};
    if (view->date)
        text_format(&text, "%s · ", view->date);
    if (view->phase)
        text_format(&text, "%s · ", titled(arena, sheet->atlas->scenario, view->phase));
    text_format(&text, scene->planned ? "%s orders, up to the first die" : "%s view", viewer);
    return text_string(&text);
}

/* ", with 3 moves and fighting at Liège and Namur", of what shows on this sheet. */
static const char *action_in_words(const struct sheet *sheet)
{
    enum { MOST_NAMED = 4 };
    struct arena *arena = sheet->arena;
    struct words parts = {0};
    struct words places = {0};
    int moves = 0;
    EACH (trail, sheet->action.trails)
        moves += rect_has(sheet->map, locate(sheet, trail->points.items[trail->points.count - 1]));
    EACH (battle, sheet->action.battles) {
        if (rect_has(sheet->map, locate(sheet, *battle)))
            note_word(arena, &places, name_near(arena, sheet->board, *battle));
    }
    if (moves)
        words_add(arena, &parts, arena_format(arena, "%d move%s", moves, plural(moves)));
    if (places.count)
        words_add(
            arena, &parts,
            arena_format(arena, "fighting around %s", words_join_some(arena, &places, "and", MOST_NAMED)));
    return parts.count ? arena_format(arena, ", with %s", words_join(arena, &parts, "and")) : "";
}

/* ---- Pictures ---- */

static struct xy whole_extent(const struct board *board)
{
    return board->kind == BOARD_NONE ? (struct xy){0} : board_extent(board, whole_scale(board));
}

/* Returns the caption. */
static const char *paint_map(struct atlas *atlas, const struct scene *scene, struct canvas *canvas)
{
    const struct xy extent = whole_extent(atlas->board);
    const double width = fmax(extent.x + 2 * MARGIN, NARROWEST);
    const double margin = atlas->board->kind == BOARD_NONE ? 4 : MARGIN;
    const struct xy corner = {floor((width - extent.x) / 2), HEADING_HEIGHT + margin};
    struct sheet sheet = new_sheet(atlas, canvas, whole_scale(atlas->board), corner,
                                   (struct rect){corner.x, corner.y, extent.x, extent.y});
    lay_out(&sheet, scene);
    const struct legend *legend = lay_out_legend(&sheet, scene->planned != NULL, width - 2 * MARGIN);
    const struct xy under = {MARGIN, corner.y + extent.y + margin};
    const struct xy size = {width, under.y + legend_height(legend)};

    canvas_begin(canvas, size);
    (canvas->format == PICTURE_PNG && canvas->density == 1 ? draw_kept_ground : draw_ground)(&sheet);
    draw_over_ground(&sheet, size);
    draw_heading(&sheet, subtitle_of(&sheet, scene), width);
    draw_legend(&sheet, legend, under);
    return arena_format(sheet.arena, "Map of %s on turn %d%s.", atlas->scenario->title, scene->view->turn,
                        action_in_words(&sheet));
}

static struct picture draw_map(struct atlas *atlas, const struct scene *scene, enum picture_format format,
                               double density)
{
    SCOPED_ARENA(scratch);
    struct canvas canvas = canvas_new(&scratch, atlas_fonts(atlas), format, density);
    const char *caption = paint_map(atlas, scene, &canvas);
    return canvas_finish(&canvas, atlas->arena, caption);
}

struct picture picture_map(struct atlas *atlas, const struct scene *scene, enum picture_format format)
{
    return draw_map(atlas, scene, format, 1);
}

struct picture picture_board(struct atlas *atlas, enum picture_format format)
{
    SCOPED_ARENA(scratch);
    struct canvas canvas = canvas_new(&scratch, atlas_fonts(atlas), format, 1);
    const struct xy extent = whole_extent(atlas->board);
    const struct xy size = moved(extent, 2 * MARGIN, 2 * MARGIN);
    struct sheet sheet = new_sheet(atlas, &canvas, whole_scale(atlas->board), (struct xy){MARGIN, MARGIN},
                                   (struct rect){MARGIN, MARGIN, extent.x, extent.y});
    lay_out(&sheet, NULL);
    canvas_begin(&canvas, size);
    draw_ground(&sheet);
    draw_over_ground(&sheet, size);
    return canvas_finish(&canvas, atlas->arena, arena_format(&scratch, "Map of %s.", atlas->scenario->title));
}

/* Returns the caption. */
static const char *paint_close_up(struct atlas *atlas, const struct scene *scene, const struct focus *focus,
                                  struct canvas *canvas)
{
    const double scale = focus->scale;
    const struct xy extent = board_extent(atlas->board, scale);
    const struct xy at = focus->centre;
    const struct rect map = {MARGIN, MARGIN + CLOSE_HEADING_HEIGHT, fmin(extent.x, focus->size.x),
                             fmin(extent.y, focus->size.y)};
    const struct xy corner = {map.x - round(CLAMP(at.x - map.width / 2, 0, extent.x - map.width)),
                              map.y - round(CLAMP(at.y - map.height / 2, 0, extent.y - map.height))};

    struct sheet sheet = new_sheet(atlas, canvas, scale, corner, map);
    lay_out(&sheet, scene);
    const struct legend *overflow = lay_out_overflow(&sheet, focus->size.x + MARGIN);
    const struct xy under = {MARGIN, map.y + map.height + MARGIN};
    const struct xy size = {focus->size.x + 2 * MARGIN, under.y + legend_height(overflow)};

    canvas_begin(canvas, size);
    draw_ground(&sheet);
    draw_over_ground(&sheet, size);
    draw_legend(&sheet, overflow, under);
    const char *name = name_near(sheet.arena, atlas->board, focus->near);
    struct style style = {.face = FACE_SERIF, .size = 14, .colour = INK};
    const char *heading =
        arena_format(sheet.arena, focus->of_units_to_order ? "Your units around %s" : "Around %s", name);
    write_from(canvas, &style, (struct xy){MARGIN, 12}, fit_text(canvas, &style, heading, focus->size.x));
    return arena_format(sheet.arena, "Close-up of %s%s%s.",
                        focus->of_units_to_order ? "your units to order, around " : "", name,
                        action_in_words(&sheet));
}

struct picture picture_close_up(struct atlas *atlas, const struct scene *scene, struct point centre,
                                enum picture_format format)
{
    SCOPED_ARENA(scratch);
    struct canvas canvas = canvas_new(&scratch, atlas_fonts(atlas), format, CLOSE_DENSITY);
    const struct focus focus = focus_on(atlas->board, centre);
    const char *caption = paint_close_up(atlas, scene, &focus, &canvas);
    return canvas_finish(&canvas, atlas->arena, caption);
}

/* ---- For a mail ---- */

/* Each picture is packed on a thread of its own, while the next is painted. */
struct packing {
    struct arena arena;
    struct canvas canvas;
    const char *caption;
    struct picture picture;
    GThread *thread;
};

static void *pack(void *context)
{
    struct packing *packing = context;
    packing->picture = canvas_finish(&packing->canvas, &packing->arena, packing->caption);
    return NULL;
}

/* With no `focus`, the whole map. */
static void start_picture(struct atlas *atlas, const struct scene *scene, const struct focus *focus,
                          struct packing *packing)
{
    packing->canvas = canvas_new(&packing->arena, atlas_fonts(atlas), PICTURE_PNG,
                                 focus ? fmax(CLOSE_DENSITY * CLOSE_UP_SIDE / focus->size.x, 1) : 1);
    packing->caption = focus ? paint_close_up(atlas, scene, focus, &packing->canvas)
                             : paint_map(atlas, scene, &packing->canvas);
    packing->thread = g_thread_try_new("map", pack, packing, NULL);
}

static void finish_picture(struct arena *arena, struct packing *packing, struct pictures *pictures)
{
    if (packing->thread)
        g_thread_join(packing->thread);
    else
        pack(packing);
    struct picture picture = packing->picture;
    picture.file.data = arena_copy_bytes(arena, picture.file.data, picture.file.size);
    picture.caption = arena_copy(arena, picture.caption);
    arena_free(&packing->arena);
    *LIST_ADD(arena, *pictures) = picture;
}

static struct pictures draw_all(struct atlas *atlas, const struct scene *scene)
{
    SCOPED_ARENA(scratch);
    struct packing packings[1 + MOST_CLOSE_UPS] = {0};
    start_picture(atlas, scene, NULL, &packings[0]);
    const struct drawn_action action = read_action(atlas, &scratch, scene);
    struct focus foci[MOST_CLOSE_UPS];
    const int close_ups =
        atlas->board->kind == BOARD_NONE ? 0 : choose_close_ups(atlas, scene, &action, foci);
    for (int i = 0; i < close_ups; i++)
        start_picture(atlas, scene, &foci[i], &packings[1 + i]);
    struct pictures pictures = {0};
    finish_picture(atlas->arena, &packings[0], &pictures);
    for (int i = 0; i < close_ups; i++) {
        finish_picture(atlas->arena, &packings[1 + i], &pictures);
        pictures.items[1 + i].of_units_to_order = foci[i].of_units_to_order;
    }
    return pictures;
}

/* A map that is too large by itself is drawn again with fewer pixels. */
struct pictures pictures_for_mail(struct atlas *atlas, const struct scene *scene, size_t most_bytes)
{
    static const double densities[] = {0.7, 0.5, 0.3};
    struct pictures pictures = draw_all(atlas, scene);
    for (int i = 0; i < COUNT_OF(densities) && pictures.items[0].file.size > most_bytes; i++)
        pictures.items[0] = draw_map(atlas, scene, PICTURE_PNG, densities[i]);
    int fitting = 0;
    for (size_t total = 0; fitting < pictures.count; fitting++) {
        total += pictures.items[fitting].file.size;
        if (total > most_bytes)
            break;
    }
    pictures.count = fitting;
    return pictures;
}
