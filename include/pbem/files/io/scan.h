/* A picture of the printed map, which is drawn in place of a board's terrain. */
#ifndef PBEM_SCAN_H
#define PBEM_SCAN_H

#include "pbem/core/play/view.h"
#include "pbem/files/io/file.h"

enum { IMAGE_MOST_SIDE = 20000, IMAGE_MOST_MEGAPIXELS = 50 };

struct raster {
    int width;
    int height;
    uint32_t *pixels; /* 0xFFRRGGBB, row by row from the top left */
};

/* Decodes a PNG or JPEG file, with white behind what is clear. Returns NULL, or what is wrong with it. */
const char *image_decode(struct arena *arena, struct bytes bytes, struct raster *image);

/* A point of the board, as a place's `at` gives it, and the pixel that shows it. */
struct anchor {
    struct point at;
    struct point pixel;
};

struct scan {
    struct anchor anchors[2]; /* they differ in both */
    struct arena *arena;
    const char *encoded; /* the file as lines of base64, or NULL if it must be fetched */
    const char *(*fetch)(struct arena *arena, const void *context);
    const void *context;
    struct raster image; /* it has pixels once it has been drawn */
};

/* Decodes it when it is first wanted. NULL if that fails, which takes an edited record. */
const struct raster *scan_image(struct scan *scan);

#endif
