/* Something to draw on. Paths are built with Cairo on `cr`; painting goes through the functions here, which
 * make either pixels or SVG. Cairo's own SVG would turn words into outlines, at many times the size. */
#ifndef PBEM_MAP_CANVAS_H
#define PBEM_MAP_CANVAS_H

#include <math.h>

#include "fonts.h"
#include "pbem/documents/map/picture.h"

/* 0xTTRRGGBB, where TT is how transparent it is. */
typedef uint32_t rgb;
#define SHEER(solid, percent_opaque) ((rgb)(solid) | (rgb)(255 - 255 * (percent_opaque) / 100) << 24)
enum { PAPER = 0xf6f1e3, INK = 0x26231f, FAINT_INK = 0x756c5b, WHITE = 0xffffff, ALARM = 0xc8261b };

struct rect {
    double x;
    double y;
    double width;
    double height;
};

struct pen {
    rgb colour;
    double width;
    double dash; /* 0 for a solid line */
    double gap;
};

struct style {
    enum face face;
    double size;
    rgb colour;
    bool slanted;
    bool halo;       /* a rim of paper, for words on busy ground */
    bool upright;    /* reads from bottom to top */
    double turn;     /* degrees clockwise, for words that lie along something; `measure` ignores it */
    double spacing;  /* added after each letter */
    double squeezed; /* the share of its width that is taken away */
};

struct canvas {
    struct arena *arena;
    struct fonts *fonts;
    enum picture_format format;
    double density; /* pixels to a unit of length */
    int width;      /* in pixels */
    int height;
    cairo_t *cr;
    struct text svg;
};

/* It can measure words at once, and be drawn on after canvas_begin. */
struct canvas canvas_new(struct arena *arena, struct fonts *fonts, enum picture_format format,
                         double density);
/* The caller must paint all of it. */
void canvas_begin(struct canvas *canvas, struct xy size);
/* The file, in `arena`. `caption` becomes an SVG's title. */
struct picture canvas_finish(struct canvas *canvas, struct arena *arena, const char *caption);

void paint_all(struct canvas *canvas, rgb colour);
/* Each uses up the path. */
void fill(struct canvas *canvas, rgb colour);
void stroke(struct canvas *canvas, struct pen pen);
void fill_and_stroke(struct canvas *canvas, rgb colour, struct pen pen);

/* Copies another canvas, which has pixels of the same density, with its top left at `corner`. */
void paste(struct canvas *canvas, const struct canvas *other, struct xy corner);

/* The room that words take: a line is a little higher than the size of its type. */
struct xy measure(const struct canvas *canvas, const struct style *style, const char *text);
void write_centred(struct canvas *canvas, const struct style *style, struct xy centre, const char *text);
/* Starts at `left`, which is level with the middle of the line. Returns the width. */
double write_from(struct canvas *canvas, const struct style *style, struct xy left, const char *text);
/* Squeezes the style, and if that is not enough shortens the words, until they fit. */
const char *fit_text(const struct canvas *canvas, struct style *style, const char *text, double width);

/* ---- shapes.c: each trace_ function adds to the path ---- */

void trace_line(struct canvas *canvas, struct xy from, struct xy to);
void trace_rect(struct canvas *canvas, struct rect rect);
void trace_circle(struct canvas *canvas, struct xy centre, double radius);
void trace_polyline(struct canvas *canvas, const struct xy *points, int count, bool closed);
/* A smooth line through every point. */
void trace_curve(struct canvas *canvas, const struct xy *points, int count, bool closed);
void trace_star(struct canvas *canvas, struct xy centre, int points, double outer, double inner);
void trace_card(struct canvas *canvas, struct rect rect, enum corner corner, double cut);

/* `degrees` run clockwise from north. */
struct xy toward(struct xy from, double degrees, double distance);
double bearing(struct xy from, struct xy to);
double distance(struct xy a, struct xy b);
struct xy between(struct xy from, struct xy to, double share);
struct xy moved(struct xy point, double right, double down);
struct rect rect_around(struct xy centre, struct xy size);
struct rect rect_grown(struct rect rect, double margin);
struct rect rect_union(struct rect a, struct rect b);
/* `count` is at least 1. */
struct rect rect_of_points(const struct xy *points, int count);
struct xy rect_centre(struct rect rect);
struct xy rect_nearest(struct rect rect, struct xy point);
bool rect_has(struct rect rect, struct xy point);
bool rects_meet(struct rect a, struct rect b);
/* `share` of the way from one opaque colour to another. */
rgb blend(rgb from, rgb to, double share);

/* ---- png.c ---- */

/* An RGB24 image as a PNG with a palette. */
struct bytes png_encode(struct arena *arena, cairo_surface_t *surface);

#endif
