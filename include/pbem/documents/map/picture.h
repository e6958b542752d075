/* Maps. One renderer serves every ruleset: it reads a board, a view and narrated news, and so can show
 * nothing that the viewer may not know. Everything lasts as long as the atlas's arena. */
#ifndef PBEM_PICTURE_H
#define PBEM_PICTURE_H

#include "pbem/files/io/file.h"
#include "pbem/history/json/data.h"

/* What the pictures of one scenario share: fonts, shaped words and the painted ground. Opening one costs
 * nothing until it draws, so open one for a game and use it for every seat. It is for one thread. */
struct atlas;
struct atlas *atlas_open(struct arena *arena, const struct scenario *scenario);

enum picture_format { PICTURE_PNG, PICTURE_SVG };

struct picture {
    struct bytes file;
    int width; /* in pixels */
    int height;
    const char *caption; /* one plain sentence, for alt text; not escaped */
    bool of_units_to_order;
};

struct pictures {
    struct picture *items;
    int count;
    int capacity;
};

struct scene {
    const struct view *view;
    const json_t *news;     /* a list of entries from narrate_entry, as a report's "news"; or NULL */
    const json_t *planned;  /* a list from narrate_story, for orders that are only being checked; or NULL */
    const json_t *to_order; /* the names of the units that the viewer is to order; or NULL */
};

/* The whole board, with the turn track, the units that are off it and a legend. */
struct picture picture_map(struct atlas *atlas, const struct scene *scene, enum picture_format format);
/* The ground around a point, at a size that can be read on a phone. Not for BOARD_NONE. */
struct picture picture_close_up(struct atlas *atlas, const struct scene *scene, struct point centre,
                                enum picture_format format);

enum { PICTURES_MAIL_BYTES = 550 * 1000 };

/* PNGs for a mail, of `most_bytes` in all: the whole map, and then close-ups of the units to be ordered
 * and of where the action is. */
struct pictures pictures_for_mail(struct atlas *atlas, const struct scene *scene, size_t most_bytes);

/* ---- For a page that draws its own counters ---- */

/* The ground, its names and its coordinates: no pieces, legend or track. The SVG is one <svg> element with
 * no ids, scripts or style sheet, so it can stand inside a page. For BOARD_NONE it is a blank sheet. */
struct picture picture_board(struct atlas *atlas, enum picture_format format);

struct xy {
    double x;
    double y;
};

/* A board's point (x, y) lies at origin + (x * step.x, y * step.y). On hexes, every other row then moves
 * right by stagger.x, or every other column down by stagger.y: the even ones if `stagger_even`. */
struct projection {
    struct xy origin;
    struct xy step;
    struct xy stagger;
    bool stagger_even;
    double counter; /* the side of a square counter that suits this scale */
};

/* That of picture_board, in its pixels. */
struct projection picture_projection(const struct atlas *atlas);
struct xy project(const struct projection *projection, struct point point);
/* Where the place or coordinates that an event or an order names lie. False if they are not on the board. */
bool picture_find(struct atlas *atlas, const char *name, struct point *point);
/* The same for a piece. */
bool picture_find_piece(const struct view *view, const char *name, struct point *point);

/* What the news has that a map can show. */
struct trail {
    int seat;
    bool backward;             /* a retreat */
    LIST(struct point) points; /* at least two, and no two alike in a row */
};

struct drawn_action {
    LIST(struct trail) trails;
    LIST(struct point) battles;
};

/* The latest come first. */
struct drawn_action read_action(struct atlas *atlas, struct arena *arena, const struct scene *scene);

/* Sides differ in the cut of their counters' corners and in being dark or light, as well as in colour. */
enum corner { CORNER_SQUARE, CORNER_ROUND, CORNER_BEVEL, CORNER_SCOOP };

struct colour_scheme {
    uint32_t body; /* 0xRRGGBB */
    uint32_t ink;  /* for writing on the body */
    uint32_t line; /* for arrows and writing on the map */
    enum corner corner;
};

/* `seat` may be NONE. */
struct colour_scheme picture_colours(const struct atlas *atlas, int seat);

#endif
