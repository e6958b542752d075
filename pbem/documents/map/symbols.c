/* Military symbols, and the other signs that go on top of the ground. */
#include "looks.h"

enum sign {
    SIGN_OTHER,
    SIGN_BLANK,
    SIGN_FOOT,
    SIGN_HORSE,
    SIGN_GUNS,
    SIGN_TRACKS,
    SIGN_LIGHT,
    SIGN_MILITIA,
    SIGN_GENERAL,
    SIGN_FORT,
    SIGN_FIGHTER,
    SIGN_BOMBER,
    SIGN_MARKER
};

static enum sign sign_of(const char *symbol)
{
    static const struct {
        const char *words;
        enum sign sign;
    } signs[] = {
        {"unknown", SIGN_BLANK},      {"cavalry|horse", SIGN_HORSE},
        {"artillery|gun", SIGN_GUNS}, {"armour|armor|tank", SIGN_TRACKS},
        {"light", SIGN_LIGHT},        {"militia", SIGN_MILITIA},
        {"infantry|foot", SIGN_FOOT}, {"general|officer|leader", SIGN_GENERAL},
        {"fort", SIGN_FORT},          {"fighter", SIGN_FIGHTER},
        {"bomber", SIGN_BOMBER},      {"marker", SIGN_MARKER},
    };
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (has_word(symbol, signs[i].words))
            return signs[i].sign;
    }
    return SIGN_OTHER;
}

bool is_general(const char *symbol)
{
    return sign_of(symbol) == SIGN_GENERAL;
}

bool is_fort(const char *symbol)
{
    return sign_of(symbol) == SIGN_FORT;
}

/* Points are shares of the frame's width and height. */
static void trace_within(struct canvas *canvas, struct rect frame, const struct xy *shares, int count)
{
    cairo_new_sub_path(canvas->cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(canvas->cr, frame.x + shares[i].x * frame.width, frame.y + shares[i].y * frame.height);
}

#define TRACE_WITHIN(canvas, frame, ...)                          \
    trace_within(canvas, frame, (const struct xy[]){__VA_ARGS__}, \
                 COUNT_OF(((const struct xy[]){__VA_ARGS__})))

static void trace_strokes(struct canvas *canvas, enum sign sign, struct rect frame)
{
    if (sign == SIGN_FOOT || sign == SIGN_HORSE)
        TRACE_WITHIN(canvas, frame, {0, 1}, {1, 0});
    if (sign == SIGN_FOOT)
        TRACE_WITHIN(canvas, frame, {0, 0}, {1, 1});
    if (sign == SIGN_LIGHT)
        TRACE_WITHIN(canvas, frame, {0.1, 1}, {0.5, 0.1}, {0.9, 1});
    if (sign == SIGN_MILITIA)
        TRACE_WITHIN(canvas, frame, {0.27, 0.85}, {0.27, 0.22}, {0.5, 0.65}, {0.73, 0.22}, {0.73, 0.85});
    if (sign == SIGN_TRACKS)
        trace_card(canvas, rect_grown(frame, -frame.height / 4), CORNER_ROUND, frame.height / 4);
}

static void trace_solids(struct canvas *canvas, enum sign sign, struct rect frame)
{
    const struct xy centre = rect_centre(frame);
    const double radius = fmin(frame.width, frame.height) / 2;
    if (sign == SIGN_GUNS)
        trace_circle(canvas, centre, fmax(radius * 0.45, 1.6));
    if (sign == SIGN_GENERAL)
        trace_star(canvas, moved(centre, 0, radius / 10), 5, radius * 1.3, radius * 0.55);
    if (sign == SIGN_FORT)
        trace_star(canvas, centre, 6, radius * 1.2, radius * 0.8);
    if (sign == SIGN_MARKER)
        trace_star(canvas, centre, 2, radius, radius);
    if (sign == SIGN_FIGHTER)
        TRACE_WITHIN(canvas, frame, {0.5, -0.1}, {0.58, 0.25}, {0.92, 0.65}, {0.56, 0.58}, {0.55, 0.85},
                     {0.7, 1.08}, {0.3, 1.08}, {0.45, 0.85}, {0.44, 0.58}, {0.08, 0.65}, {0.42, 0.25});
    if (sign == SIGN_BOMBER)
        TRACE_WITHIN(canvas, frame, {0.42, -0.1}, {0.58, -0.1}, {0.6, 0.2}, {1.03, 0.22}, {1.03, 0.48},
                     {0.58, 0.55}, {0.56, 0.86}, {0.75, 0.88}, {0.75, 1.08}, {0.25, 1.08}, {0.25, 0.88},
                     {0.44, 0.86}, {0.42, 0.55}, {-0.03, 0.48}, {-0.03, 0.22}, {0.4, 0.2});
}

static struct pen symbol_pen(struct rect frame, rgb ink)
{
    return (struct pen){.colour = ink, .width = frame.height > 16 ? 1.5 : frame.height > 6 ? 1 : 0.6};
}

void draw_symbol_marks(struct canvas *canvas, const char *symbol, struct rect frame, rgb ink)
{
    const enum sign sign = sign_of(symbol);
    trace_strokes(canvas, sign, frame);
    stroke(canvas, symbol_pen(frame, ink));
    trace_solids(canvas, sign, frame);
    fill(canvas, ink);
}

void draw_symbol(struct canvas *canvas, const char *symbol, struct rect frame, rgb ink)
{
    const enum sign sign = sign_of(symbol);
    frame =
        (struct rect){floor(frame.x) + 0.5, floor(frame.y) + 0.5, round(frame.width), round(frame.height)};
    if (sign < SIGN_GENERAL) {
        trace_rect(canvas, frame);
        stroke(canvas, symbol_pen(frame, ink));
    }
    draw_symbol_marks(canvas, symbol, frame, ink);
    if (sign == SIGN_OTHER && symbol && *symbol) {
        const char *initial =
            arena_copy_bytes(canvas->arena, symbol, (size_t)(g_utf8_next_char(symbol) - symbol));
        write_centred(canvas,
                      &(struct style){.face = FACE_BOLD, .size = floor(frame.height * 0.8), .colour = ink},
                      rect_centre(frame), initial);
    }
}

/* Crossed swords in a burst. */
void draw_battle(struct canvas *canvas, struct xy at)
{
    trace_star(canvas, at, 10, 14, 9.5);
    fill_and_stroke(canvas, 0xffdf4d, (struct pen){.colour = ALARM, .width = 1.5});
    for (int lean = -45; lean <= 45; lean += 90) {
        const struct xy hilt = toward(at, lean, -4.5);
        trace_line(canvas, toward(at, lean, -8), toward(at, lean, 8.5));
        trace_line(canvas, toward(hilt, lean + 90, 2.8), toward(hilt, lean - 90, 2.8));
    }
    stroke(canvas, (struct pen){.colour = INK, .width = 1.7});
}

void draw_siege(struct canvas *canvas, struct xy at, double radius)
{
    trace_circle(canvas, at, radius);
    stroke(canvas, (struct pen){ALARM, 4, G_PI * radius / 10, G_PI * radius / 15});
}

void trace_pointer(struct canvas *canvas, struct xy tip, double degrees, double length)
{
    const struct xy base = toward(tip, degrees, -length);
    const struct xy corners[] = {tip, toward(base, degrees + 90, length * 0.52),
                                 toward(base, degrees, length * 0.22),
                                 toward(base, degrees - 90, length * 0.52)};
    trace_polyline(canvas, corners, COUNT_OF(corners), true);
}

void draw_arrow(struct canvas *canvas, const struct xy *points, int count, struct colour_scheme scheme,
                struct shaft look)
{
    const double width = look.width;
    struct xy *shaft = arena_copy_bytes(canvas->arena, points, sizeof *points * (size_t)count);
    const struct xy tip = points[count - 1];
    const double heading = bearing(points[count - 2], tip);
    const double head = 6 + 2.2 * width;
    shaft[count - 1] = toward(tip, heading, -fmin(head * 0.6, distance(points[count - 2], tip) - 0.5));
    const rgb solid = scheme.ink == WHITE ? scheme.body : blend(scheme.body, scheme.line, 0.5);
    const rgb colour = SHEER(solid, 70);
    (look.curved ? trace_curve : trace_polyline)(canvas, shaft, count, false);
    stroke(canvas, (struct pen){colour, width, look.broken ? width * 1.3 + 2 : 0, width * 0.6 + 2});
    trace_pointer(canvas, tip, heading, head);
    /* As with their counters, a light side's heads are light. */
    fill_and_stroke(canvas, scheme.body, (struct pen){.colour = scheme.line, .width = 1.2});
}
