#include "canvas.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/unicode.h"

static const double LINE_HEIGHT = 1.16;
static const double BASELINE = 0.35; /* below the middle of a line, in ems */
static const double SLANT = 0.2;

struct canvas canvas_new(struct arena *arena, struct fonts *fonts, enum picture_format format, double density)
{
    return (struct canvas){arena, fonts, format, density, .svg = {.arena = arena}};
}

static void release_context(void *cr)
{
    cairo_destroy(cr);
}

static bool is_svg(const struct canvas *canvas)
{
    return canvas->format == PICTURE_SVG;
}

/* SVG needs only something to build paths on. */
static cairo_surface_t *new_image(const struct canvas *canvas)
{
    return is_svg(canvas) ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1)
                          : cairo_image_surface_create(CAIRO_FORMAT_RGB24, canvas->width, canvas->height);
}

void canvas_begin(struct canvas *canvas, struct xy size)
{
    canvas->width = (int)ceil(size.x * canvas->density);
    canvas->height = (int)ceil(size.y * canvas->density);
    cairo_surface_t *image = new_image(canvas);
    cairo_t *cr = canvas->cr = arena_adopt(canvas->arena, cairo_create(image), release_context);
    cairo_surface_destroy(image);
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS)
        g_error("cannot draw a map: %s", cairo_status_to_string(cairo_status(cr)));
    cairo_scale(cr, canvas->density, canvas->density);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_tolerance(cr, 0.2);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
}

/* ---- SVG ---- */

/* XML has no way to write U+FFFE or U+FFFF. */
static void add_escaped(struct text *svg, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    for (const char *at = escaped; *at; at = g_utf8_next_char(at)) {
        if ((g_utf8_get_char(at) | 1) != 0xffff)
            text_add_bytes(svg, at, (size_t)(g_utf8_next_char(at) - at));
    }
}

static double tenths(double length)
{
    return round(length * 10) / 10;
}

static void add_paint(struct text *svg, const char *attribute, rgb colour)
{
    text_format(svg, " %s=\"#%06x\"", attribute, colour & WHITE);
    if (colour >> 24)
        text_format(svg, " %s-opacity=\"%.2f\"", attribute, 1 - (colour >> 24) / 255.0);
}

/* Steps are relative, since those are short and repeat. */
static void add_path(struct canvas *canvas)
{
    cairo_save(canvas->cr);
    cairo_identity_matrix(canvas->cr);
    cairo_path_t *path = cairo_copy_path(canvas->cr);
    cairo_restore(canvas->cr);
    text_add(&canvas->svg, "<path d=\"");
    struct xy at = {0};
    struct xy start = {0};
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        text_add_bytes(&canvas->svg, &"mlcz"[step->header.type], 1);
        struct xy end = start;
        for (int j = 1; j < step->header.length; j++) {
            end = (struct xy){tenths(step[j].point.x), tenths(step[j].point.y)};
            text_format(&canvas->svg, j > 1 ? " %g %g" : "%g %g", tenths(end.x - at.x), tenths(end.y - at.y));
        }
        at = end;
        start = step->header.type == CAIRO_PATH_MOVE_TO ? end : start;
    }
    text_add(&canvas->svg, "\"");
    cairo_path_destroy(path);
}

static void add_shape(struct canvas *canvas, const rgb *inside, const struct pen *pen)
{
    struct text *svg = &canvas->svg;
    add_path(canvas);
    if (inside)
        add_paint(svg, "fill", *inside);
    if (pen) {
        add_paint(svg, "stroke", pen->colour);
        text_format(svg, " stroke-width=\"%g\"", tenths(pen->width * canvas->density));
    }
    if (pen && pen->dash > 0)
        text_format(svg, " stroke-dasharray=\"%g %g\"", tenths(pen->dash * canvas->density),
                    tenths(pen->gap * canvas->density));
    text_add(svg, "/>\n");
}

/* The length is given, so that the words take the same room in whatever font the reader has. */
static double turn_of(const struct style *style)
{
    return style->upright ? -90 : style->turn;
}

static void add_words(struct canvas *canvas, const struct style *style, struct xy start, double length,
                      const char *text)
{
    static const char *const faces[FACE_COUNT] = {
        "", " font-weight=\"bold\"", " font-weight=\"bold\" font-family=\"DejaVu Serif,Georgia,serif\""};
    struct text *svg = &canvas->svg;
    text_format(svg, "<text x=\"%g\" y=\"%g\" font-size=\"%g\" textLength=\"%g\"%s", start.x, start.y,
                tenths(style->size * canvas->density), length, faces[style->face]);
    add_paint(svg, "fill", style->colour);
    if (style->spacing <= 0)
        text_add(svg, " lengthAdjust=\"spacingAndGlyphs\"");
    if (style->slanted)
        text_add(svg, " font-style=\"italic\"");
    if (style->halo)
        text_format(svg, " stroke=\"#%06x\" stroke-width=\"%g\" paint-order=\"stroke\"", PAPER,
                    2.5 * canvas->density);
    if (turn_of(style) != 0)
        text_format(svg, " transform=\"rotate(%g %g %g)\"", turn_of(style), start.x, start.y);
    text_add(svg, ">");
    add_escaped(svg, text);
    text_add(svg, "</text>\n");
}

static struct bytes whole_svg(const struct canvas *canvas, struct arena *arena, const char *caption)
{
    struct text svg = {.arena = arena};
    text_format(&svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
                "fill=\"none\" stroke-linejoin=\"round\" font-family=\"DejaVu Sans,Verdana,sans-serif\">\n"
                "<title>",
                canvas->width, canvas->height, canvas->width, canvas->height);
    add_escaped(&svg, caption);
    text_add(&svg, "</title>\n");
    text_add(&svg, text_string(&canvas->svg));
    text_add(&svg, "</svg>\n");
    return (struct bytes){svg.data, svg.length};
}

struct picture canvas_finish(struct canvas *canvas, struct arena *arena, const char *caption)
{
    const char *clean = clean_line(arena, caption);
    const struct bytes file =
        is_svg(canvas) ? whole_svg(canvas, arena, clean) : png_encode(arena, cairo_get_target(canvas->cr));
    return (struct picture){file, canvas->width, canvas->height, clean, false};
}

/* ---- Shapes ---- */

static void use_colour(cairo_t *cr, rgb colour)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, 1 - (colour >> 24) / 255.0);
}

static void paint_shape(cairo_t *cr, const rgb *inside, const struct pen *pen)
{
    if (inside) {
        use_colour(cr, *inside);
        cairo_fill_preserve(cr);
    }
    if (pen) {
        use_colour(cr, pen->colour);
        cairo_set_line_width(cr, pen->width);
        cairo_set_dash(cr, (const double[]){pen->dash, pen->gap}, pen->dash > 0 ? 2 : 0, 0);
        cairo_stroke_preserve(cr);
    }
}

static void use_path(struct canvas *canvas, const rgb *inside, const struct pen *pen)
{
    if (!cairo_has_current_point(canvas->cr))
        return;
    if (is_svg(canvas))
        add_shape(canvas, inside, pen);
    else
        paint_shape(canvas->cr, inside, pen);
    cairo_new_path(canvas->cr);
}

void paint_all(struct canvas *canvas, rgb colour)
{
    trace_rect(canvas, (struct rect){0, 0, ceil(canvas->width / canvas->density),
                                     ceil(canvas->height / canvas->density)});
    fill(canvas, colour);
}

void fill(struct canvas *canvas, rgb colour)
{
    use_path(canvas, &colour, NULL);
}

void stroke(struct canvas *canvas, struct pen pen)
{
    use_path(canvas, NULL, &pen);
}

void fill_and_stroke(struct canvas *canvas, rgb colour, struct pen pen)
{
    use_path(canvas, &colour, &pen);
}

void paste(struct canvas *canvas, const struct canvas *other, struct xy corner)
{
    cairo_surface_t *image = cairo_get_target(other->cr);
    const struct xy at = {round(corner.x * canvas->density), round(corner.y * canvas->density)};
    if (is_svg(canvas)) {
        const struct bytes png = png_encode(canvas->arena, image);
        g_autofree char *encoded = g_base64_encode((const guchar *)png.data, png.size);
        text_format(
            &canvas->svg,
            "<image x=\"%g\" y=\"%g\" width=\"%d\" height=\"%d\" href=\"data:image/png;base64,%s\"/>\n", at.x,
            at.y, other->width, other->height, encoded);
        return;
    }
    cairo_save(canvas->cr);
    cairo_identity_matrix(canvas->cr);
    cairo_set_source_surface(canvas->cr, image, at.x, at.y);
    cairo_paint(canvas->cr);
    cairo_restore(canvas->cr);
}

/* ---- Words ---- */

/* Whole pixels: Cairo puts glyphs nowhere else, and rounding later would space the letters unevenly. */
static double advance_of(const struct canvas *canvas, const struct style *style, const struct glyph *glyph)
{
    return round((glyph->advance * style->size * (1 - style->squeezed) + style->spacing) * canvas->density);
}

static double pixels_long(const struct canvas *canvas, const struct style *style, const struct shaped *shaped)
{
    double length = 0;
    EACH (glyph, shaped->glyphs)
        length += advance_of(canvas, style, glyph);
    return length;
}

struct xy measure(const struct canvas *canvas, const struct style *style, const char *text)
{
    const double length =
        pixels_long(canvas, style, shape_text(canvas->fonts, style->face, text)) / canvas->density;
    const double height = style->size * LINE_HEIGHT;
    return style->upright ? (struct xy){height, length} : (struct xy){length, height};
}

/* A halo is the same glyphs a pixel off in each direction, which is far quicker than stroking outlines. */
static void paint_run(cairo_t *cr, const struct style *style, const cairo_glyph_t *run, int count)
{
    static const struct xy rim[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-2, 0}, {2, 0}};
    if (style->halo) {
        g_autofree cairo_glyph_t *copies = g_new(cairo_glyph_t, (size_t)(count * COUNT_OF(rim)));
        for (int i = 0; i < count * COUNT_OF(rim); i++) {
            const cairo_glyph_t *glyph = &run[i % count];
            copies[i] =
                (cairo_glyph_t){glyph->index, glyph->x + rim[i / count].x, glyph->y + rim[i / count].y};
        }
        use_colour(cr, PAPER);
        cairo_show_glyphs(cr, copies, count * COUNT_OF(rim));
    }
    use_colour(cr, style->colour);
    cairo_show_glyphs(cr, run, count);
}

static void paint_words(struct canvas *canvas, const struct style *style, struct xy start,
                        const struct shaped *shaped)
{
    cairo_t *cr = canvas->cr;
    const double em = style->size * canvas->density;
    cairo_save(cr);
    const struct xy along = style->upright
                                ? (struct xy){0, -1}
                                : (struct xy){cos(style->turn * G_PI / 180), sin(style->turn * G_PI / 180)};
    cairo_set_matrix(cr, &(cairo_matrix_t){along.x, along.y, -along.y, along.x, start.x, start.y});
    cairo_set_font_matrix(cr, &(cairo_matrix_t){.xx = em * (1 - style->squeezed),
                                                .xy = style->slanted ? -SLANT * em : 0,
                                                .yy = em});
    cairo_glyph_t *run = ARENA_ARRAY(canvas->arena, cairo_glyph_t, shaped->glyphs.count);
    int count = 0;
    double x = 0;
    EACH (glyph, shaped->glyphs) {
        run[count++] = (cairo_glyph_t){glyph->index, x + glyph->right * em, glyph->down * em};
        x += advance_of(canvas, style, glyph);
        if (glyph + 1 < shaped->glyphs.items + shaped->glyphs.count && glyph[1].font == glyph->font)
            continue;
        cairo_set_font_face(cr, glyph->font);
        paint_run(cr, style, run, count);
        count = 0;
    }
    cairo_restore(cr);
}

void write_centred(struct canvas *canvas, const struct style *style, struct xy centre, const char *text)
{
    const struct shaped *shaped = shape_text(canvas->fonts, style->face, text);
    if (!shaped->glyphs.count)
        return;
    const double length = pixels_long(canvas, style, shaped);
    const double drop = BASELINE * style->size * canvas->density;
    cairo_user_to_device(canvas->cr, &centre.x, &centre.y);
    struct xy start = style->upright ? moved(centre, drop, length / 2) : moved(centre, -length / 2, drop);
    if (style->turn != 0)
        start = toward(toward(centre, style->turn - 90, length / 2), style->turn + 180, drop);
    start = (struct xy){round(start.x), round(start.y)};
    if (is_svg(canvas))
        add_words(canvas, style, start, length, shaped->text);
    else
        paint_words(canvas, style, start, shaped);
}

double write_from(struct canvas *canvas, const struct style *style, struct xy left, const char *text)
{
    const double width = measure(canvas, style, text).x;
    write_centred(canvas, style, moved(left, width / 2, 0), text);
    return width;
}

const char *fit_text(const struct canvas *canvas, struct style *style, const char *text, double width)
{
    /* Few steps, since each is another font for Cairo to render. */
    static const double squeezes[] = {0.12, 0.24, 0.36};
    for (int i = 0; i < COUNT_OF(squeezes) && measure(canvas, style, text).x > width; i++)
        style->squeezed = squeezes[i];
    const char *whole = shape_text(canvas->fonts, style->face, text)->text;
    for (int most = text_width(whole); most > 1 && measure(canvas, style, text).x > width;) {
        most -= 1 + most / 16;
        text = shortened(canvas->arena, whole, most);
    }
    return text;
}
