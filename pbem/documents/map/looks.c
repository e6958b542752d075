#include "looks.h"

#include <string.h>

/* `parts` is a list with | between. */
bool has_word(const char *text, const char *parts)
{
    for (size_t length; text && *parts; parts += length + (parts[length] == '|')) {
        length = strcspn(parts, "|");
        for (const char *at = text; *at; at++) {
            if (g_ascii_strncasecmp(at, parts, length) == 0)
                return true;
        }
    }
    return false;
}

static rgb tint_of(const char *word)
{
    static const rgb tints[] = {0xdccbe0, 0xe8c9b4, 0xc6dcd6, 0xdfdc9f, 0xe6c6c9, 0xc9cde4, 0xd2cdbf};
    return tints[g_str_hash(word) % COUNT_OF(tints)];
}

struct ground_look ground_look(const char *terrain)
{
    static const struct {
        const char *words;
        struct ground_look look;
    } looks[] = {
        {"fort|castle|redoubt|citadel", {0xd6bfae, MOTIF_WALLS}},
        {"wood|forest|jungle|orchard|grove|bocage", {0xc0d3a0, MOTIF_TREES}},
        {"city|town|village|urban|farm|built", {0xe3d0b8, MOTIF_HOUSES}},
        {"mountain|ridge|alp|peak|cliff", {0xc9a877, MOTIF_PEAKS}},
        {"hill|slope|height|knoll", {0xe0cb9a, MOTIF_HILLS}},
        {"marsh|swamp|bog|polder", {0xc7dbc8, MOTIF_TUFTS}},
        {"rough|broken|scrub|heath", {0xdcd2a4, MOTIF_TUFTS}},
        {"sea|lake|water|ocean|river|pond", {0xb4d2e2, MOTIF_WAVES}},
        {"desert|sand|dune|beach", {0xf2dfa6, MOTIF_DOTS}},
        {"clear|open|plain|grass|field", {LAND, MOTIF_NONE}},
    };
    for (int i = 0; i < COUNT_OF(looks); i++) {
        if (has_word(terrain, looks[i].words))
            return looks[i].look;
    }
    return terrain ? (struct ground_look){tint_of(terrain), MOTIF_DOTS}
                   : (struct ground_look){LAND, MOTIF_NONE};
}

struct line_look line_look(const char *kind)
{
    static const struct {
        const char *words;
        struct line_look look;
    } looks[] = {
        {"stream|brook|creek|canal",
         {.over = {.colour = 0x6aa5cd, .width = 2.5}, .ink = WATER_INK, .winding = true}},
        {"river", {.over = {.colour = 0x7db2d6, .width = 4.5}, .ink = WATER_INK, .winding = true}},
        {"rail", {.under = {.colour = 0x4a463f, .width = 4}, .over = {PAPER, 2, 8, 8}, .ink = INK}},
        {"major road|highway",
         {.under = {.colour = 0x8c6a3f, .width = 5.5},
          .over = {.colour = 0xf0c878, .width = 3.3},
          .ink = 0x77552a}},
        {"road", {.over = {.colour = 0xb08d5a, .width = 2.4}, .ink = 0x77552a}},
        {"track|trail|path", {.over = {0xb08d5a, 1.8, 5, 3}, .ink = 0x77552a}},
        {"border|frontier|boundary",
         {.under = {.colour = 0xe3c9c6, .width = 7}, .over = {0x8d5a6b, 1.5, 7, 4}, .ink = 0x8d5a6b}},
        {"victory|objective", {.over = {GOLD, 4, 12, 6}, .ink = 0x8f6400, .winding = true}},
    };
    for (int i = 0; i < COUNT_OF(looks); i++) {
        if (has_word(kind, looks[i].words))
            return looks[i].look;
    }
    const rgb ink = blend(tint_of(kind), 0, 0.5);
    return (struct line_look){.over = {ink, 3, 3 + g_str_hash(kind) % 3 * 4, 3}, .ink = ink};
}

struct pen link_pen(bool costly)
{
    return costly ? (struct pen){0x8a5a2b, 2.2, 4, 3.5} : (struct pen){.colour = 0x8f7c5a, .width = 2.2};
}

/* ---- Motifs: each is a short outline about its spot ---- */

struct sketch {
    struct xy points[9];
    int count;
    bool solid;
};

static const struct sketch sketches[] = {
    [MOTIF_TREES] = {{{0, -6}, {4.5, 3}, {0.7, 3}, {0.7, 5.5}, {-0.7, 5.5}, {-0.7, 3}, {-4.5, 3}}, 7, true},
    [MOTIF_HILLS] = {{{-7, 2.5}, {-4, -1}, {-1.3, -2.5}, {1.3, -2.5}, {4, -1}, {7, 2.5}}, 6, false},
    [MOTIF_PEAKS] = {{{-8, 4}, {-2, -5}, {2, 1}, {4, -1.5}, {8, 4}}, 5, false},
    [MOTIF_TUFTS] = {{{-4.5, -1}, {-2, 2.5}, {0, -3}, {2, 2.5}, {4.5, -1}}, 5, false},
    [MOTIF_HOUSES] = {{{-4, 4}, {-4, -1}, {0, -5}, {4, -1}, {4, 4}}, 5, true},
    [MOTIF_WALLS] = {{{-5, 4}, {-5, -4}, {-2, -4}, {-2, -1}, {2, -1}, {2, -4}, {5, -4}, {5, 4}}, 8, true},
    [MOTIF_WAVES] = {{{-7, 1}, {-3.5, -1}, {0, 1}, {3.5, -1}, {7, 1}}, 5, false},
    [MOTIF_DOTS] = {{{-2, 0}, {0, -2}, {2, 0}, {0, 2}}, 4, true},
};

static rgb motif_ink(struct ground_look look)
{
    switch (look.motif) {
    case MOTIF_TREES:
        return 0x8fae72;
    case MOTIF_HOUSES:
    case MOTIF_WALLS:
        return 0xa3705c;
    default:
        return blend(look.colour, 0x201000, 0.22);
    }
}

void draw_motifs(struct canvas *canvas, struct ground_look look, const struct xy *spots, int count)
{
    const struct sketch *sketch = &sketches[look.motif];
    for (int i = 0; i < count && sketch->count; i++) {
        struct xy points[COUNT_OF(sketch->points)];
        for (int j = 0; j < sketch->count; j++)
            points[j] = moved(sketch->points[j], round(spots[i].x), round(spots[i].y));
        trace_polyline(canvas, points, sketch->count, sketch->solid);
    }
    if (sketch->solid)
        fill(canvas, motif_ink(look));
    else
        stroke(canvas, (struct pen){.colour = motif_ink(look), .width = 1.2});
}

void draw_spot(struct canvas *canvas, const char *kind, struct xy at)
{
    if (has_word(kind, "ford|bridge|ferry")) {
        trace_circle(canvas, at, 5);
        fill_and_stroke(canvas, WHITE, (struct pen){.colour = WATER_INK, .width = 2});
    } else {
        trace_star(canvas, at, 2, 5, 5);
        fill_and_stroke(canvas, tint_of(kind), (struct pen){.colour = INK, .width = 1});
    }
}

bool is_plain_town(const char *terrain)
{
    const struct ground_look look = ground_look(terrain);
    return look.motif == MOTIF_HOUSES || look.motif == MOTIF_NONE;
}

void draw_town(struct canvas *canvas, const char *terrain, struct xy at)
{
    const struct ground_look look = ground_look(terrain);
    if (look.motif == MOTIF_WALLS)
        trace_star(canvas, at, 6, 11, 7.5);
    else
        trace_circle(canvas, at, 5.5);
    fill_and_stroke(canvas, is_plain_town(terrain) ? WHITE : look.colour,
                    (struct pen){.colour = INK, .width = 1.5});
}

void draw_objective(struct canvas *canvas, struct xy at, double radius)
{
    trace_circle(canvas, at, radius);
    stroke(canvas, (struct pen){.colour = GOLD, .width = 3});
}
