/* Counters: a tile where there is room, a card of two lines, or a strip of one, so that a whole stack can be
 * read. */
#include <string.h>

#include "sheet.h"

#include "pbem/files/io/unicode.h"

enum { TILE_HEIGHT = 44, CARD_HEIGHT = 27, PAD = 3, STRIP_SYMBOL = 13, LONGEST_STRIP = 150, MOST_PIPS = 10 };

static const char WEAKENED[] = "reduced|spent";

bool is_weakened(const struct piece *piece)
{
    return has_word(piece->status, WEAKENED);
}

/* A formation of stands shows itself, as does a general's company. */
const char *badged_status(struct arena *arena, const struct piece *piece)
{
    if (!piece->status || !piece->on_board || piece->cells.count || is_general(piece->symbol))
        return NULL;
    const struct words parts = words_split(arena, piece->status, ',');
    EACH (part, parts) {
        const char *word = trimmed(arena, *part, strlen(*part));
        if (*word && !has_word(word, WEAKENED) && !(is_fort(piece->symbol) && has_word(word, "siege")))
            return word;
    }
    return NULL;
}

/* Its initial, or a number where an earlier status has that initial. */
static const char *badge_letter(struct sheet *sheet, const char *status)
{
    const int index = note_word(sheet->arena, &sheet->statuses, status);
    const gunichar initial = g_unichar_toupper(g_utf8_get_char(status));
    for (int i = 0; i < index; i++) {
        if (g_unichar_toupper(g_utf8_get_char(sheet->statuses.items[i])) == initial)
            return arena_format(sheet->arena, "%d", index);
    }
    char *letter = arena_alloc(sheet->arena, 8);
    g_unichar_to_utf8(initial, letter);
    return letter;
}

void draw_badge(struct sheet *sheet, const char *status, struct xy at)
{
    trace_circle(sheet->canvas, at, 5.5);
    fill_and_stroke(sheet->canvas, WHITE, (struct pen){.colour = INK, .width = 0.8});
    write_centred(sheet->canvas, &(struct style){.face = FACE_BOLD, .size = 8, .colour = INK}, at,
                  badge_letter(sheet, status));
}

/* "Huy garde" at Huy is "garde". */
static const char *short_name(const struct piece *piece)
{
    const char *rest = piece->on_board ? after_prefix(piece->name, piece->where) : NULL;
    return rest && *rest == ' ' ? rest + 1 : piece->name;
}

static struct style name_style(rgb ink, double size)
{
    return (struct style){.face = FACE_BOLD, .size = size, .colour = ink};
}

static struct style values_style(rgb ink, double size)
{
    return (struct style){.face = FACE_PLAIN, .size = size, .colour = ink};
}

double strip_width(const struct sheet *sheet, const struct piece *piece)
{
    const struct style name = name_style(INK, 10);
    const struct style values = values_style(INK, 10);
    const double words =
        measure(sheet->canvas, &name, short_name(piece)).x + measure(sheet->canvas, &values, piece->values).x;
    return fmin(ceil(words) + STRIP_SYMBOL + 5 * PAD + (badged_status(sheet->arena, piece) ? BADGE_WIDTH : 0),
                LONGEST_STRIP);
}

static void draw_body(struct canvas *canvas, struct colour_scheme scheme, struct rect rect)
{
    const double cut = fmin(rect.height * 0.3, 7);
    trace_card(canvas, rect_grown(rect, -0.5), scheme.corner,
               scheme.corner == CORNER_SCOOP ? cut * 0.75 : cut);
    fill_and_stroke(canvas, scheme.body, (struct pen){.colour = blend(scheme.body, 0, 0.62), .width = 1});
}

/* A weakened unit has a white band behind its values, like the back of a cardboard counter. */
static void draw_band(struct canvas *canvas, struct rect band)
{
    trace_rect(canvas, (struct rect){round(band.x), round(band.y), round(band.width), round(band.height)});
    fill(canvas, WHITE);
}

void draw_blank_counter(struct canvas *canvas, struct colour_scheme scheme, struct rect rect, bool weakened)
{
    draw_body(canvas, scheme, rect);
    if (weakened)
        draw_band(canvas, (struct rect){rect.x + rect.width / 2, rect.y + PAD, rect.width / 2 - PAD,
                                        rect.height - 2 * PAD});
}

static void write_within(struct canvas *canvas, struct style style, struct rect room, const char *text)
{
    text = fit_text(canvas, &style, text, room.width);
    write_centred(canvas, &style, rect_centre(room), text);
}

static void write_values(struct canvas *canvas, const struct piece *piece, struct style style,
                         struct rect room)
{
    if (is_weakened(piece)) {
        draw_band(canvas, (struct rect){room.x - 1, room.y, fmax(room.width + 2, 6), room.height});
        style.colour = ALARM;
    }
    write_within(canvas, style, room, piece->values);
}

/* One for each step, hollow for those that are lost. Two steps need none where the band tells. */
static bool has_pips(const struct piece *piece)
{
    const bool told = piece->full_strength == 2 && (piece->strength == 2 || is_weakened(piece));
    return piece->on_board && piece->full_strength > 1 && !told;
}

static void draw_pips(struct canvas *canvas, const struct piece *piece, struct colour_scheme scheme,
                      struct rect room)
{
    const int count = MIN(piece->full_strength, MOST_PIPS);
    const double left = ceil((double)piece->strength * count / piece->full_strength);
    const double pitch = fmin(floor(room.width / count), 8);
    const double start = round(room.x + (room.width - pitch * count + 2) / 2);
    for (int i = 0; i < count; i++) {
        trace_rect(canvas, (struct rect){start + i * pitch, round(room.y), pitch - 2, room.height});
        fill(canvas, i < left ? scheme.ink : blend(scheme.body, scheme.ink, 0.25));
    }
}

static void draw_tile(struct canvas *canvas, const struct piece *piece, struct colour_scheme scheme,
                      struct rect face)
{
    const double line = floor(face.height * 0.28);
    const double size = line >= 14 ? 12 : 10;
    const double symbol = face.height - 2 * line - 4;
    write_within(canvas, name_style(scheme.ink, size - (line >= 14)),
                 (struct rect){face.x, face.y, face.width, line}, short_name(piece));
    draw_symbol(canvas, piece->symbol, rect_around(rect_centre(face), (struct xy){symbol * 1.55, symbol}),
                scheme.ink);
    write_values(canvas, piece, name_style(scheme.ink, size),
                 (struct rect){face.x + 2, face.y + face.height - line, face.width - 4, line});
}

static void draw_card(struct canvas *canvas, const struct piece *piece, struct colour_scheme scheme,
                      struct rect face)
{
    const double line = face.height / 2;
    write_within(canvas, name_style(scheme.ink, 11), (struct rect){face.x, face.y, face.width, line},
                 short_name(piece));
    const double indent = *piece->values ? 4 : (face.width - 15) / 2;
    draw_symbol(canvas, piece->symbol, (struct rect){face.x + indent, face.y + line + 1.5, 15, line - 4},
                scheme.ink);
    write_values(canvas, piece, values_style(scheme.ink, 11),
                 (struct rect){face.x + 24, face.y + line + 0.5, face.width - 25, line - 0.5});
}

static void draw_strip(struct canvas *canvas, const struct piece *piece, struct colour_scheme scheme,
                       struct rect face)
{
    struct style name = name_style(scheme.ink, face.height < 11 ? 9 : 10);
    struct style values = values_style(scheme.ink, name.size);
    const double room = face.width - STRIP_SYMBOL - 2 * PAD;
    if (measure(canvas, &name, short_name(piece)).x + measure(canvas, &values, piece->values).x > room)
        values.squeezed = 0.24;
    const double wide = fmin(measure(canvas, &values, piece->values).x, room / 2);
    const struct xy left = {face.x, face.y + face.height / 2};
    draw_symbol(canvas, piece->symbol,
                rect_around(moved(left, STRIP_SYMBOL / 2.0, 0),
                            (struct xy){STRIP_SYMBOL - 1, fmin(face.height - 1, 8)}),
                scheme.ink);
    const char *text = fit_text(canvas, &name, short_name(piece), room - wide + 1);
    write_from(canvas, &name, moved(left, STRIP_SYMBOL + PAD, 0), text);
    write_values(canvas, piece, values, (struct rect){face.x + face.width - wide, face.y, wide, face.height});
}

void draw_counter(struct sheet *sheet, const struct counter *counter)
{
    struct canvas *canvas = sheet->canvas;
    const struct piece *piece = counter->piece;
    const struct colour_scheme scheme = picture_colours(sheet->atlas, piece->seat);
    const struct rect rect = counter->rect;
    draw_body(canvas, scheme, rect);
    struct rect face = {rect.x + PAD, rect.y + 2, rect.width - 2 * PAD, rect.height - 4};
    if (has_pips(piece) && rect.height >= STRIP_HEIGHT) {
        const double height = rect.height >= TILE_HEIGHT ? 3 : 2;
        face.height -= height + 1;
        draw_pips(canvas, piece, scheme,
                  (struct rect){face.x, face.y + face.height + 0.6, face.width, height});
    }
    const bool tile = rect.height >= TILE_HEIGHT;
    const char *status = badged_status(sheet->arena, piece);
    if (status)
        draw_badge(sheet, status, (struct xy){face.x + face.width - 4.5, rect.y + rect.height / 2});
    if (status && !tile)
        face.width -= BADGE_WIDTH - 1;
    if (counter->shows_facing) {
        const struct xy centre = {face.x + face.width - 3, rect.y + rect.height / 2};
        trace_polyline(canvas,
                       (const struct xy[]){toward(centre, piece->facing, 5),
                                           toward(centre, piece->facing + 145, 4.5),
                                           toward(centre, piece->facing - 145, 4.5)},
                       3, true);
        fill(canvas, scheme.ink);
        face.width -= 9;
    }
    (tile ? draw_tile : rect.height >= CARD_HEIGHT ? draw_card : draw_strip)(canvas, piece, scheme, face);
}

struct rect pile_rect(const struct sheet *sheet, const struct pieces *stack)
{
    return rect_around(locate(sheet, stack->items[0]->at),
                       (struct xy){sheet->scale * 0.75, sheet->scale * 0.62});
}

void draw_pile(struct sheet *sheet, const struct pieces *stack)
{
    int counts[MAX_SEATS] = {0};
    int sides = 0;
    EACH (piece, *stack) {
        if ((*piece)->seat != NONE)
            sides += counts[(*piece)->seat]++ == 0;
    }
    struct rect band = pile_rect(sheet, stack);
    band.height = floor(band.height / (sides + 1));
    band = (struct rect){round(band.x), round(band.y), round(band.width), band.height};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!counts[seat])
            continue;
        const struct colour_scheme scheme = picture_colours(sheet->atlas, seat);
        draw_body(sheet->canvas, scheme, band);
        write_within(sheet->canvas, name_style(scheme.ink, fmin(band.height * 0.8, 12)), band,
                     arena_format(sheet->arena, "%d unit%s", counts[seat], plural(counts[seat])));
        band.y += band.height;
    }
    draw_body(sheet->canvas, picture_colours(sheet->atlas, NONE), band);
    write_within(sheet->canvas, values_style(INK, fmin(band.height * 0.8, 10)), band, "see below");
}
