/* The author's scan of the printed map, laid under a sheet. */
#include "pbem/files/io/scan.h"
#include "sheet.h"

/* The move, turn and change of size that take both anchors' pixels to their places on the sheet. */
static cairo_matrix_t alignment(const struct sheet *sheet, const struct anchor anchors[2])
{
    const struct xy first = locate(sheet, anchors[0].at);
    const struct xy to = moved(locate(sheet, anchors[1].at), -first.x, -first.y);
    const struct xy from = {anchors[1].pixel.x - anchors[0].pixel.x, anchors[1].pixel.y - anchors[0].pixel.y};
    const double square = from.x * from.x + from.y * from.y;
    const double along = (to.x * from.x + to.y * from.y) / square;
    const double across = (to.y * from.x - to.x * from.y) / square;
    cairo_matrix_t matrix = {along, across, -across, along, first.x, first.y};
    cairo_matrix_translate(&matrix, -anchors[0].pixel.x - 0.5, -anchors[0].pixel.y - 0.5);
    return matrix;
}

static void paint_scan(cairo_t *cr, const struct sheet *sheet, const struct raster *raster)
{
    const cairo_matrix_t matrix = alignment(sheet, sheet->board->scan->anchors);
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)raster->pixels, CAIRO_FORMAT_RGB24, raster->width, raster->height,
        raster->width * (int)sizeof *raster->pixels);
    cairo_translate(cr, -sheet->map.x, -sheet->map.y);
    cairo_transform(cr, &matrix);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

bool draw_scan(struct sheet *sheet)
{
    const struct raster *raster = sheet->board->scan ? scan_image(sheet->board->scan) : NULL;
    if (!raster)
        return false;
    const struct rect whole = {0, 0, sheet->map.width, sheet->map.height};
    struct canvas backdrop =
        canvas_new(sheet->arena, sheet->canvas->fonts, PICTURE_PNG, sheet->canvas->density);
    canvas_begin(&backdrop, (struct xy){whole.width, whole.height});
    trace_rect(&backdrop, rect_grown(whole, 1));
    fill(&backdrop, PAPER);
    paint_scan(backdrop.cr, sheet, raster);
    paste(sheet->canvas, &backdrop, (struct xy){sheet->map.x, sheet->map.y});
    return true;
}
