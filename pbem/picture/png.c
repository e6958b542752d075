/* A map is a few flat colours and their blended edges. With a palette it is a third of the size, and zlib
 * has a third as much to read. */
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "canvas.h"

enum { BINS = 1 << 15, MOST_COLOURS = 200 };

/* The pixels that agree in the top five bits of red, green and blue. */
struct bin {
    rgb colour; /* that of its longest run, so that flat areas keep their colour exactly */
    int longest_run;
    int pixels;
    float weight;
    int error; /* the squared distance to its colour in the palette */
    uint8_t index;
};

struct palette {
    struct bin bins[BINS];
    png_color colours[MOST_COLOURS];
    int count;
};

struct image {
    const unsigned char *data;
    int width;
    int height;
    int stride;
};

static struct bin *bin_of(struct palette *palette, uint32_t pixel)
{
    return &palette->bins[(pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f)];
}

static const uint32_t *row_of(const struct image *image, int y)
{
    return (const void *)(image->data + (ptrdiff_t)y * image->stride);
}

/* The length of the run of equal pixels that starts at `x`. */
static int run_at(const uint32_t *row, int x, int width)
{
    enum { LEAP = 4 };
    int end = x + 1;
    while (end + LEAP <= width && memcmp(&row[end - 1], &row[end], LEAP * sizeof *row) == 0)
        end += LEAP;
    while (end < width && row[end] == row[x])
        end++;
    return end - x;
}

static void count_pixels(struct palette *palette, const struct image *image)
{
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = row_of(image, y);
        for (int x = 0, run; x < image->width; x += run) {
            run = run_at(row, x, image->width);
            struct bin *bin = bin_of(palette, row[x]);
            bin->pixels += run;
            if (run > bin->longest_run) {
                bin->longest_run = run;
                bin->colour = row[x];
            }
        }
    }
}

static png_color channels(rgb colour)
{
    return (png_color){(png_byte)(colour >> 16), (png_byte)(colour >> 8), (png_byte)colour};
}

static int difference(png_color a, png_color b)
{
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return 2 * red * red + 4 * green * green + blue * blue;
}

/* Each new colour is that of the bin which is worst served so far, for its size. */
static void choose_colours(struct arena *scratch, struct palette *palette)
{
    LIST(struct bin *) used = {0};
    for (struct bin *bin = palette->bins; bin < palette->bins + BINS; bin++) {
        if (!bin->pixels)
            continue;
        bin->weight = sqrtf((float)bin->pixels);
        bin->error = INT_MAX;
        *LIST_ADD(scratch, used) = bin;
    }
    for (const struct bin *next = used.count ? used.items[0] : NULL; next && palette->count < MOST_COLOURS;) {
        const png_color added = palette->colours[palette->count++] = channels(next->colour);
        float worst = 0;
        next = NULL;
        for (int i = 0; i < used.count; i++) {
            struct bin *bin = used.items[i];
            const int error = difference(channels(bin->colour), added);
            if (error < bin->error) {
                bin->error = error;
                bin->index = (uint8_t)(palette->count - 1);
            }
            if (bin->weight * (float)bin->error > worst) {
                worst = bin->weight * (float)bin->error;
                next = bin;
            }
        }
    }
}

static void append(png_structp png, png_bytep bytes, size_t size)
{
    text_add_bytes(png_get_io_ptr(png), (const char *)bytes, size);
}

/* Writing to memory fails only for want of it. */
static void give_up(png_structp png, const char *message)
{
    (void)png;
    g_error("cannot make a PNG: %s", message);
}

static void write_rows(png_structp png, struct arena *scratch, struct palette *palette,
                       const struct image *image)
{
    png_bytep indices = arena_alloc(scratch, (size_t)image->width);
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = row_of(image, y);
        for (int x = 0, run; x < image->width; x += run) {
            run = run_at(row, x, image->width);
            memset(indices + x, bin_of(palette, row[x])->index, (size_t)run);
        }
        png_write_row(png, indices);
    }
}

struct bytes png_encode(struct arena *arena, cairo_surface_t *surface)
{
    SCOPED_ARENA(scratch);
    cairo_surface_flush(surface);
    const struct image image = {cairo_image_surface_get_data(surface), cairo_image_surface_get_width(surface),
                                cairo_image_surface_get_height(surface),
                                cairo_image_surface_get_stride(surface)};
    struct palette *palette = ARENA_NEW(&scratch, struct palette);
    count_pixels(palette, &image);
    choose_colours(&scratch, palette);

    struct text file = {.arena = &scratch};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info)
        give_up(png, "out of memory");
    png_set_write_fn(png, &file, append, NULL);
    png_set_IHDR(png, info, (png_uint_32)image.width, (png_uint_32)image.height, 8, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette->colours, palette->count);
    png_set_check_for_invalid_index(png, 0);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, Z_BEST_SPEED);
    png_write_info(png, info);
    write_rows(png, &scratch, palette, &image);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return (struct bytes){arena_copy_bytes(arena, file.data, file.length), file.length};
}
