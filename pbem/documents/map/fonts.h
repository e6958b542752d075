/* Words as glyphs. Pango shapes each string once, at one size, and never reads it as markup. */
#ifndef PBEM_MAP_FONTS_H
#define PBEM_MAP_FONTS_H

#include <cairo.h>

#include "pbem/core/base/text.h"

enum face { FACE_PLAIN, FACE_BOLD, FACE_SERIF, FACE_COUNT };

/* Lengths are in ems. */
struct glyph {
    cairo_font_face_t *font;
    unsigned long index;
    double advance;
    double right;
    double down;
};

struct shaped {
    const char *text; /* as it is shown: one clean line, which ends in an ellipsis if it was very long */
    LIST(struct glyph) glyphs;
};

struct fonts;

struct fonts *fonts_open(struct arena *arena);
const struct shaped *shape_text(struct fonts *fonts, enum face face, const char *text);
/* At most `most` characters, of which the last is an ellipsis if any were dropped. */
const char *shortened(struct arena *arena, const char *text, int most);

#endif
