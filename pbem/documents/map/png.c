/* A map is a few flat colours and their blended edges, so it gets a palette, which leaves a third as much to
 * pack and to mail. */
#include <png.h>
#include <string.h>

#include "canvas.h"

/* The palette is chosen from one row in SAMPLED. */
enum { BINS = 1 << 15, MOST_COLOURS = 128, UNMATCHED = 255, SAMPLED = 5 };

struct shade {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
};

/* The pixels that agree in the top five bits of red, green and blue. */
struct bin {
    int key;
    struct shade colour; /* that of its longest run, so that flat areas keep their colour exactly */
    int longest_run;
    int pixels;
    float weight;
    int error; /* the squared distance to the nearest colour of the palette */
};

struct palette {
    uint8_t index[BINS];
    struct shade colours[MOST_COLOURS];
    int count;
};

struct bins {
    struct bin *items;
    int count;
    int capacity;
};

struct image {
    const unsigned char *data;
    int width;
    int height;
    int stride;
};

static int key_of(uint32_t pixel)
{
    return (int)((pixel >> 9 & 0x7c00) | (pixel >> 6 & 0x3e0) | (pixel >> 3 & 0x1f));
}

static struct shade channels(uint32_t pixel)
{
    return (struct shade){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel};
}

static int difference(struct shade a, struct shade b)
{
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return 2 * red * red + 4 * green * green + blue * blue;
}

static const uint32_t *row_of(const struct image *image, int y)
{
    return (const void *)(image->data + (ptrdiff_t)y * image->stride);
}

static struct bins sample(struct arena *scratch, const struct image *image)
{
    struct bins bins = {0};
    uint16_t *numbers = ARENA_ARRAY(scratch, uint16_t, BINS); /* from 1 */
    for (int y = 0; y < image->height; y += SAMPLED) {
        const uint32_t *row = row_of(image, y);
        for (int x = 0, run; x < image->width; x += run) {
            for (run = 1; x + run < image->width && row[x + run] == row[x];)
                run++;
            const int key = key_of(row[x]);
            if (!numbers[key]) {
                *LIST_ADD(scratch, bins) = (struct bin){.key = key, .error = INT_MAX};
                numbers[key] = (uint16_t)bins.count;
            }
            struct bin *bin = &bins.items[numbers[key] - 1];
            bin->pixels += run;
            if (run > bin->longest_run) {
                bin->longest_run = run;
                bin->colour = channels(row[x]);
            }
        }
    }
    EACH (bin, bins)
        bin->weight = powf((float)bin->pixels, 0.75F);
    return bins;
}

/* Each new colour is that of the bin which is worst served so far, for its size. */
static void choose_colours(struct palette *palette, const struct bins *bins)
{
    memset(palette->index, UNMATCHED, sizeof palette->index);
    for (const struct bin *next = bins->items; next && palette->count < MOST_COLOURS; palette->count++) {
        const struct shade added = palette->colours[palette->count] = next->colour;
        float worst = 0;
        next = NULL;
        EACH (bin, *bins) {
            const int error = difference(bin->colour, added);
            if (error < bin->error) {
                bin->error = error;
                palette->index[bin->key] = (uint8_t)palette->count;
            }
            if (bin->weight * (float)bin->error > worst) {
                worst = bin->weight * (float)bin->error;
                next = bin;
            }
        }
    }
}

static uint8_t nearest_colour(const struct palette *palette, struct shade colour)
{
    int nearest = 0;
    for (int i = 0, least = INT_MAX; i < palette->count; i++) {
        const int error = difference(colour, palette->colours[i]);
        nearest = error < least ? i : nearest;
        least = MIN(least, error);
    }
    return (uint8_t)nearest;
}

static inline uint8_t index_of(struct palette *palette, uint32_t pixel)
{
    uint8_t *index = &palette->index[key_of(pixel)];
    if (*index == UNMATCHED)
        *index = nearest_colour(palette, channels(pixel));
    return *index;
}

static const uint8_t *indexed_pixels(struct arena *scratch, struct palette *palette,
                                     const struct image *image)
{
    uint8_t *indices = ARENA_ARRAY(scratch, uint8_t, (size_t)image->width * (size_t)image->height);
    uint8_t *next = indices;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = row_of(image, y);
        for (const uint32_t *end = row + image->width; row < end; row++)
            *next++ = index_of(palette, *row);
    }
    return indices;
}

struct bytes png_encode(struct arena *arena, cairo_surface_t *surface)
{
    SCOPED_ARENA(scratch);
    cairo_surface_flush(surface);
    const struct image image = {cairo_image_surface_get_data(surface), cairo_image_surface_get_width(surface),
                                cairo_image_surface_get_height(surface),
                                cairo_image_surface_get_stride(surface)};
    struct palette *palette = ARENA_NEW(&scratch, struct palette);
    const struct bins bins = sample(&scratch, &image);
    choose_colours(palette, &bins);

    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.width,
                     .height = (png_uint_32)image.height,
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .flags = PNG_IMAGE_FLAG_FAST,
                     .colormap_entries = MOST_COLOURS};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree char *file = g_malloc(size);
    if (!png_image_write_to_memory(&png, file, &size, false, indexed_pixels(&scratch, palette, &image), 0,
                                   palette->colours))
        g_error("cannot make a PNG: %s", png.message);
    return (struct bytes){arena_copy_bytes(arena, file, size), size};
}
