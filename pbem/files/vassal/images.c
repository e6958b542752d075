/* A board's image, which may be a PNG, a JPEG, a GIF or an SVG drawing. An SVG is given no address of its
 * own, so it can load nothing. */
#include "reading.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "pbem/files/io/scan.h"

enum { MILLION = 1000000 };

static bool read_image(struct arena *arena, const struct vassal_module *module,
                       const struct vassal_board *board, struct bytes *file, GError **error)
{
    if (!*board->image)
        return fail(error, FAILURE_REFUSED, "the board has none");
    const char *name = arena_format(arena, "images/%s", board->image);
    if (!archive_has(module->archive, name))
        name = arena_format(arena, "%s.gif", name);
    return archive_has(module->archive, name)
               ? read_from_archive(arena, module->archive, name, VASSAL_IMAGE_MIB, file, error)
               : fail(error, FAILURE_REFUSED, "it is not in the module");
}

/* A size of nothing tells the loader that no more is wanted. */
static void note_size(GdkPixbufLoader *loader, int width, int height, void *size)
{
    *(struct point *)size = (struct point){MIN(width, LARGEST_NUMBER), MIN(height, LARGEST_NUMBER)};
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static struct point size_of(struct bytes file)
{
    enum { CHUNK = 4096 };
    struct point size = {0};
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(note_size), &size);
    for (size_t at = 0; at < file.size && !size.x; at += CHUNK) {
        if (!gdk_pixbuf_loader_write(loader, (const guchar *)file.data + at, MIN(CHUNK, file.size - at),
                                     NULL))
            break;
    }
    gdk_pixbuf_loader_close(loader, NULL);
    return size;
}

struct point vassal_board_size(const struct vassal_module *module, const struct vassal_board *board)
{
    SCOPED_ARENA(scratch);
    struct bytes file = {"", 0};
    if (!board->size->known && read_image(&scratch, module, board, &file, NULL))
        board->size->size = size_of(file);
    board->size->known = true;
    return board->size->size;
}

static bool is_fit_as_it_is(struct bytes file, struct point size)
{
    SCOPED_ARENA(scratch);
    struct raster image;
    return !image_decode(&scratch, file, &image) && image.width == size.x && image.height == size.y;
}

static bool redraw(struct arena *arena, struct bytes file, struct vassal_scan *scan, GError **error)
{
    enum { WHITE = 0xFFFFFF, OPAQUE = 255, ANY_SQUARE = 8 };
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_data(file.data, (gssize)file.size, NULL);
    g_autoptr(GdkPixbuf) image =
        gdk_pixbuf_new_from_stream_at_scale(stream, scan->size.x, scan->size.y, FALSE, NULL, error);
    if (!image)
        return false;
    g_autoptr(GdkPixbuf) flat = gdk_pixbuf_composite_color_simple(
        image, scan->size.x, scan->size.y, GDK_INTERP_NEAREST, OPAQUE, ANY_SQUARE, WHITE, WHITE);
    char *data = NULL;
    if (!flat)
        return fail(error, FAILURE_MACHINE, "there is no memory for it");
    if (!gdk_pixbuf_save_to_buffer(flat, &data, &scan->file.size, "jpeg", error, "quality", "88", NULL))
        return false;
    scan->file.data = arena_adopt(arena, data, g_free);
    scan->ending = "jpg";
    return true;
}

bool vassal_board_scan(struct arena *arena, const struct vassal_module *module,
                       const struct vassal_board *board, double stretch, size_t most_bytes,
                       struct vassal_scan *scan, GError **error)
{
    enum { REDRAWN_MEGAPIXELS = 30 };
    struct bytes file = {"", 0};
    if (!read_image(arena, module, board, &file, error))
        return false;
    const struct point size = vassal_board_size(module, board);
    if (size.x < 1 || size.y < 1)
        return fail(error, FAILURE_REFUSED, "it is damaged, or of a kind that pbem does not know");
    if ((double)size.x * size.y > (double)VASSAL_IMAGE_MEGAPIXELS * MILLION)
        return fail(error, FAILURE_REFUSED, "it has more than %d million pixels", VASSAL_IMAGE_MEGAPIXELS);
    *scan = (struct vassal_scan){file, g_str_has_prefix(file.data, "\x89PNG") ? "png" : "jpg", size};
    if (stretch == 1 && file.size <= most_bytes && is_fit_as_it_is(file, size))
        return true;
    const double width = size.x * stretch;
    double scale = fmin(fmin(1, sqrt((double)REDRAWN_MEGAPIXELS * MILLION / width / size.y)),
                        IMAGE_MOST_SIDE / fmax(width, size.y));
    do {
        scan->size = (struct point){(int)fmax(1, width * scale), (int)fmax(1, size.y * scale)};
        if (!redraw(arena, file, scan, error))
            return false;
        scale /= 2;
    } while (scan->file.size > most_bytes);
    return true;
}
