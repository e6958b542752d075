#include "fonts.h"

#include <pango/pangocairo.h>

#include "pbem/files/io/hash_table.h"
#include "pbem/files/io/unicode.h"

enum { SHAPING_PIXELS = 128, SHAPING_EM = SHAPING_PIXELS * PANGO_SCALE, MOST_CHARACTERS = 120 };

#ifdef PBEM_SANITIZE
#include <sanitizer/lsan_interface.h>

/* Fontconfig holds its memory by offsets, which the leak checker takes for no pointer at all. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif

struct fonts {
    struct arena *arena;
    PangoLayout *layouts[FACE_COUNT];
    GHashTable *shaped[FACE_COUNT];
};

static void release_font(void *font)
{
    cairo_font_face_destroy(font);
}

static PangoLayout *new_layout(struct arena *arena, PangoContext *context, enum face face)
{
    static const char *const names[FACE_COUNT] = {"DejaVu Sans", "DejaVu Sans Bold", "DejaVu Serif Bold"};
    PangoLayout *layout = arena_adopt(arena, pango_layout_new(context), g_object_unref);
    PangoFontDescription *font = pango_font_description_from_string(names[face]);
    pango_font_description_set_absolute_size(font, SHAPING_EM);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, true);
    return layout;
}

struct fonts *fonts_open(struct arena *arena)
{
    struct fonts *fonts = ARENA_NEW(arena, struct fonts);
    fonts->arena = arena;
    PangoContext *context =
        arena_adopt(arena, pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
    pango_context_set_language(context, pango_language_from_string("en"));
    for (enum face face = 0; face < FACE_COUNT; face++) {
        fonts->layouts[face] = new_layout(arena, context, face);
        fonts->shaped[face] = table_by_text(arena);
    }
    return fonts;
}

const char *shortened(struct arena *arena, const char *text, int most)
{
    if (g_utf8_strlen(text, -1) <= most)
        return text;
    return arena_format(arena, "%.*s…", (int)(g_utf8_offset_to_pointer(text, most - 1) - text), text);
}

static void add_run(struct arena *arena, struct shaped *shaped, const PangoGlyphItem *run)
{
    PangoFont *font = run->item->analysis.font;
    cairo_scaled_font_t *scaled = font ? pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)) : NULL;
    if (!scaled)
        return;
    cairo_font_face_t *face =
        arena_adopt(arena, cairo_font_face_reference(cairo_scaled_font_get_font_face(scaled)), release_font);
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        if (info->glyph == PANGO_GLYPH_EMPTY)
            continue;
        *LIST_ADD(arena, shaped->glyphs) = (struct glyph){
            .font = face,
            .index = info->glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : info->glyph,
            .advance = (double)info->geometry.width / SHAPING_EM,
            .right = (double)info->geometry.x_offset / SHAPING_EM,
            .down = (double)info->geometry.y_offset / SHAPING_EM,
        };
    }
}

const struct shaped *shape_text(struct fonts *fonts, enum face face, const char *text)
{
    struct shaped *shaped = g_hash_table_lookup(fonts->shaped[face], text);
    if (shaped)
        return shaped;
    struct arena *arena = fonts->arena;
    shaped = ARENA_NEW(arena, struct shaped);
    shaped->text = shortened(arena, clean_line(arena, text), MOST_CHARACTERS);
    pango_layout_set_text(fonts->layouts[face], shaped->text, -1);
    for (const GSList *run = pango_layout_get_line_readonly(fonts->layouts[face], 0)->runs; run;
         run = run->next)
        add_run(arena, shaped, run->data);
    g_hash_table_insert(fonts->shaped[face], arena_copy(arena, text), shaped);
    return shaped;
}
