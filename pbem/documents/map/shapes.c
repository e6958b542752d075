/* Points, rectangles and the outlines that are made of them. */
#include "canvas.h"

struct xy toward(struct xy from, double degrees, double distance)
{
    return moved(from, distance * sin(degrees * G_PI / 180), -distance * cos(degrees * G_PI / 180));
}

double bearing(struct xy from, struct xy to)
{
    return atan2(to.x - from.x, from.y - to.y) * 180 / G_PI;
}

double distance(struct xy a, struct xy b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

struct xy between(struct xy from, struct xy to, double share)
{
    return moved(from, (to.x - from.x) * share, (to.y - from.y) * share);
}

struct xy moved(struct xy point, double right, double down)
{
    return (struct xy){point.x + right, point.y + down};
}

struct rect rect_around(struct xy centre, struct xy size)
{
    return (struct rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

struct rect rect_grown(struct rect rect, double margin)
{
    return (struct rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

struct rect rect_union(struct rect a, struct rect b)
{
    const struct xy least = {MIN(a.x, b.x), MIN(a.y, b.y)};
    return (struct rect){least.x, least.y, MAX(a.x + a.width, b.x + b.width) - least.x,
                         MAX(a.y + a.height, b.y + b.height) - least.y};
}

struct rect rect_of_points(const struct xy *points, int count)
{
    struct rect rect = {points[0].x, points[0].y, 0, 0};
    for (int i = 1; i < count; i++)
        rect = rect_union(rect, (struct rect){points[i].x, points[i].y, 0, 0});
    return rect;
}

struct xy rect_centre(struct rect rect)
{
    return (struct xy){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

struct xy rect_nearest(struct rect rect, struct xy point)
{
    return (struct xy){CLAMP(point.x, rect.x, rect.x + rect.width),
                       CLAMP(point.y, rect.y, rect.y + rect.height)};
}

bool rect_has(struct rect rect, struct xy point)
{
    return rects_meet(rect, (struct rect){point.x, point.y, 0, 0});
}

bool rects_meet(struct rect a, struct rect b)
{
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height;
}

rgb blend(rgb from, rgb to, double share)
{
    rgb mixed = 0;
    for (unsigned shift = 0; shift < 24; shift += 8)
        mixed |= (rgb)lround((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share) << shift;
    return mixed;
}

void trace_line(struct canvas *canvas, struct xy from, struct xy to)
{
    trace_polyline(canvas, (const struct xy[]){from, to}, 2, false);
}

void trace_rect(struct canvas *canvas, struct rect rect)
{
    cairo_rectangle(canvas->cr, rect.x, rect.y, rect.width, rect.height);
}

void trace_circle(struct canvas *canvas, struct xy centre, double radius)
{
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(canvas->cr);
}

void trace_polyline(struct canvas *canvas, const struct xy *points, int count, bool closed)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(canvas->cr, points[i].x, points[i].y);
    if (closed)
        cairo_close_path(canvas->cr);
}

static struct xy nth(const struct xy *points, int count, bool closed, int index)
{
    return points[closed ? (index + count) % count : CLAMP(index, 0, count - 1)];
}

/* At each point the curve runs parallel to the line between that point's neighbours. */
void trace_curve(struct canvas *canvas, const struct xy *points, int count, bool closed)
{
    cairo_move_to(canvas->cr, points[0].x, points[0].y);
    for (int i = 0; i < count - !closed; i++) {
        const struct xy from = points[i];
        const struct xy to = nth(points, count, closed, i + 1);
        const double pull = distance(from, to) / 3.2;
        const struct xy leaving = toward(from, bearing(nth(points, count, closed, i - 1), to), pull);
        const struct xy arriving = toward(to, bearing(nth(points, count, closed, i + 2), from), pull);
        cairo_curve_to(canvas->cr, leaving.x, leaving.y, arriving.x, arriving.y, to.x, to.y);
    }
    if (closed)
        cairo_close_path(canvas->cr);
}

void trace_star(struct canvas *canvas, struct xy centre, int points, double outer, double inner)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < 2 * points; i++) {
        const struct xy corner = toward(centre, 180.0 * i / points, i % 2 ? inner : outer);
        cairo_line_to(canvas->cr, corner.x, corner.y);
    }
    cairo_close_path(canvas->cr);
}

void trace_card(struct canvas *canvas, struct rect rect, enum corner corner, double cut)
{
    if (corner == CORNER_SQUARE) {
        trace_rect(canvas, rect);
        return;
    }
    const double right = rect.x + rect.width;
    const double bottom = rect.y + rect.height;
    const struct xy tips[] = {{right, rect.y}, {right, bottom}, {rect.x, bottom}, {rect.x, rect.y}};
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < COUNT_OF(tips); i++) {
        const struct xy before = toward(tips[i], 270 + 90 * i, cut);
        const struct xy after = toward(tips[i], 180 + 90 * i, cut);
        const struct xy bend = corner == CORNER_ROUND ? tips[i] : toward(before, 180 + 90 * i, cut);
        const struct xy first = between(before, bend, 0.55);
        const struct xy second = between(after, bend, 0.55);
        cairo_line_to(canvas->cr, before.x, before.y);
        if (corner == CORNER_BEVEL)
            cairo_line_to(canvas->cr, after.x, after.y);
        else
            cairo_curve_to(canvas->cr, first.x, first.y, second.x, second.y, after.x, after.y);
    }
    cairo_close_path(canvas->cr);
}
