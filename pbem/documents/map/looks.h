/* What a scenario's words for ground, lines and units look like. A word is known by a part of it, so
 * "light woods" has trees, and a word that is not known still gets a look of its own. */
#ifndef PBEM_MAP_LOOKS_H
#define PBEM_MAP_LOOKS_H

#include "canvas.h"

enum { LAND = 0xefe8cf, WATER_INK = 0x2f6b98, GOLD = 0xe0a416 };

enum motif {
    MOTIF_NONE,
    MOTIF_TREES,
    MOTIF_HILLS,
    MOTIF_PEAKS,
    MOTIF_TUFTS,
    MOTIF_HOUSES,
    MOTIF_WALLS,
    MOTIF_WAVES,
    MOTIF_DOTS
};

struct ground_look {
    rgb colour;
    enum motif motif;
};

struct line_look {
    struct pen under; /* of width 0 if there is none */
    struct pen over;
    rgb ink; /* for its name */
    bool winding;
};

bool has_word(const char *text, const char *parts);
/* `terrain` may be NULL. */
struct ground_look ground_look(const char *terrain);
struct line_look line_look(const char *kind);
/* A path of a graph. */
struct pen link_pen(bool costly);

void draw_motifs(struct canvas *canvas, struct ground_look look, const struct xy *spots, int count);
/* A feature that has one point: a ford, a bridge or anything else. */
void draw_spot(struct canvas *canvas, const char *kind, struct xy at);
/* Whether a box of this terrain is just a white dot. */
bool is_plain_town(const char *terrain);
void draw_town(struct canvas *canvas, const char *terrain, struct xy at);
void draw_objective(struct canvas *canvas, struct xy at, double radius);

/* ---- symbols.c ---- */

/* The military symbol, filling `frame`. */
void draw_symbol(struct canvas *canvas, const char *symbol, struct rect frame, rgb ink);
/* The same with no frame and no letter, for a block that is its own frame and may be turned. */
void draw_symbol_marks(struct canvas *canvas, const char *symbol, struct rect frame, rgb ink);
bool is_general(const char *symbol);
bool is_fort(const char *symbol);
void draw_battle(struct canvas *canvas, struct xy at);
void draw_siege(struct canvas *canvas, struct xy at, double radius);
/* A dart with its tip at `tip`. */
void trace_pointer(struct canvas *canvas, struct xy tip, double degrees, double length);

struct shaft {
    double width;
    bool broken;
    bool curved;
};

/* `count` is at least 2. */
void draw_arrow(struct canvas *canvas, const struct xy *points, int count, struct colour_scheme scheme,
                struct shaft look);

#endif
