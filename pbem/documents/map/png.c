/* Packing the pixels is most of a map's cost. A map is a few flat colours and their blended edges, so it gets
 * a palette, which leaves a third as much to pack; and libdeflate packs it, being quicker than libpng's zlib.
 */
#include <libdeflate.h>
#include <string.h>

#include "canvas.h"

/* The palette is chosen from one row in SAMPLED. Rows are compared STRETCH pixels at a time. */
enum { BINS = 1 << 15, MOST_COLOURS = 128, UNMATCHED = 255, SAMPLED = 5, STRETCH = 8 };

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

/* `indices` starts as a copy of the row above, which is `above` in pixels, and most of a row is the same as
 * that. */
static void index_row(struct palette *palette, const uint32_t *row, const uint32_t *above, int width,
                      uint8_t *indices)
{
    for (int x = 0; x < width; x += STRETCH) {
        if (above && x + STRETCH <= width && memcmp(row + x, above + x, STRETCH * sizeof *row) == 0)
            continue;
        for (int i = x; i < MIN(x + STRETCH, width); i++)
            indices[i] = index_of(palette, row[i]);
    }
}

static void put_number(unsigned char bytes[4], size_t number)
{
    const guint32 big_endian = GUINT32_TO_BE((guint32)number);
    memcpy(bytes, &big_endian, sizeof big_endian);
}

static void add_chunk(struct text *file, const char type[4], const void *data, size_t size)
{
    unsigned char number[4];
    put_number(number, size);
    text_add_bytes(file, (const char *)number, sizeof number);
    text_add_bytes(file, type, 4);
    text_add_bytes(file, data, size);
    put_number(number, libdeflate_crc32(libdeflate_crc32(0, type, 4), data, size));
    text_add_bytes(file, (const char *)number, sizeof number);
}

/* Each row starts with the number of its filter, which is 0 for none. */
static struct bytes packed_rows(struct arena *scratch, struct palette *palette, const struct image *image)
{
    const size_t length = (size_t)image->width + 1;
    const size_t size = length * (size_t)image->height;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    if (!compressor)
        g_error("cannot make a PNG: out of memory");
    const size_t room = libdeflate_zlib_compress_bound(compressor, size);
    uint8_t *rows = pixels_alloc(scratch, size + room);
    for (int y = 0; y < image->height; y++) {
        uint8_t *row = rows + (size_t)y * length;
        if (y)
            memcpy(row, row - length, length);
        row[0] = 0;
        index_row(palette, row_of(image, y), y ? row_of(image, y - 1) : NULL, image->width, row + 1);
    }
    const size_t packed = libdeflate_zlib_compress(compressor, rows, size, rows + size, room);
    libdeflate_free_compressor(compressor);
    return (struct bytes){(const char *)rows + size, packed};
}

struct bytes png_encode(struct arena *arena, cairo_surface_t *surface)
{
    enum { BIT_DEPTH = 8, WITH_PALETTE = 3 };
    SCOPED_ARENA(scratch);
    cairo_surface_flush(surface);
    const struct image image = {cairo_image_surface_get_data(surface), cairo_image_surface_get_width(surface),
                                cairo_image_surface_get_height(surface),
                                cairo_image_surface_get_stride(surface)};
    struct palette *palette = ARENA_NEW(&scratch, struct palette);
    const struct bins bins = sample(&scratch, &image);
    choose_colours(palette, &bins);
    const struct bytes rows = packed_rows(&scratch, palette, &image);

    unsigned char header[13] = {[8] = BIT_DEPTH, WITH_PALETTE};
    put_number(header, (size_t)image.width);
    put_number(header + 4, (size_t)image.height);
    struct text file = {.arena = arena};
    text_add(&file, "\x89PNG\r\n\x1a\n");
    add_chunk(&file, "IHDR", header, sizeof header);
    add_chunk(&file, "PLTE", palette->colours, sizeof *palette->colours * (size_t)palette->count);
    add_chunk(&file, "IDAT", rows.data, rows.size);
    add_chunk(&file, "IEND", "", 0);
    return (struct bytes){file.data, file.length};
}
