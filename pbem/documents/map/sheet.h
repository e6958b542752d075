/* One picture in the making. It is first laid out, which settles where every word and counter goes and so
 * how large the legend is, and then painted in layers from the ground up. */
#ifndef PBEM_MAP_SHEET_H
#define PBEM_MAP_SHEET_H

#include "atlas.h"
#include "crowd.h"
#include "looks.h"

struct label {
    struct rect rect;
    struct style style;
    const char *text;
    const struct piece *piece; /* whose badge follows the words, or NULL */
    bool on_tab;
};

struct counter {
    struct rect rect;
    const struct piece *piece;
    bool shows_facing;
};

/* A thin line to a label or a stack from what it belongs to. */
struct tether {
    struct xy from;
    struct xy to;
    rgb colour;
};

struct pieces {
    const struct piece **items;
    int count;
    int capacity;
};

struct stacks {
    struct pieces *items;
    int count;
    int capacity;
};

struct sheet {
    struct atlas *atlas;
    struct arena *arena; /* lasts for this picture */
    struct canvas *canvas;
    const struct board *board;
    const struct view *view; /* NULL for the board alone */
    struct drawn_action action;
    double scale;
    struct projection projection;
    struct rect map; /* the part of the sheet that shows the board */

    /* The layout. */
    struct crowd *crowd;
    LIST(struct label) labels;
    LIST(struct counter) counters;
    LIST(struct tether) tethers;
    LIST(struct xy) battles;
    struct pieces figures;     /* drawn where they stand, with no writing: blocks, stands, forts and tokens */
    struct stacks piles;       /* too tall for their hexes, which show only how many each side has */
    bool *named;               /* by place */
    struct words statuses;     /* those that have a badge */
    struct pieces crowded_out; /* those with no room for their names, which are listed under the map */
};

/* ---- sheet.c ---- */

/* The columns and rows that show, of a board that has cells. The ends are not included. */
struct range {
    struct point first;
    struct point end;
};

struct xy locate(const struct sheet *sheet, struct point point);
/* A feature's or a trail's points. */
struct xy *locate_all(const struct sheet *sheet, const struct point *points, int count);
struct range cells_in_view(const struct sheet *sheet);
/* NULL off the board. */
const struct place *cell_at(const struct board *board, int x, int y);
bool same_point(struct point a, struct point b);
/* Adds the word unless it is there already, and gives its index. */
int note_word(struct arena *arena, struct words *words, const char *word);
/* Takes the label's room. */
void add_label(struct sheet *sheet, struct label label);
/* Adds a tether if the gap is wide enough to leave a doubt. */
void tie(struct sheet *sheet, struct rect from, struct rect to, rgb colour);

/* ---- ground.c, scenery.c: all that is the same in every picture of a board ---- */

bool has_hex_shapes(const struct sheet *sheet);
void trace_hex(struct sheet *sheet, struct point hex);
void draw_cells(struct sheet *sheet);
void draw_grid(struct sheet *sheet);
void draw_areas(struct sheet *sheet);
void draw_lines(struct sheet *sheet);
void draw_places(struct sheet *sheet);
void keep_scenery_clear(struct sheet *sheet);
/* The room that a graph's place takes. */
struct rect town_rect(const struct sheet *sheet, const struct place *place);
int cheapest_link(const struct board *board);

/* ---- wander.c ---- */

/* Points for a curve along a feature of a plane, which has two or more of its own. */
struct xy *wander(const struct sheet *sheet, const struct feature *feature, int *count);

/* ---- backdrop.c ---- */

/* False, with nothing drawn, for a board that has no scan. */
bool draw_scan(struct sheet *sheet);

/* ---- names.c ---- */

struct style place_style(const struct sheet *sheet);
/* Orders name the hexes that have counters most of all, so those carry their numbers on a tab, above `top`.
 */
void add_hex_tab(struct sheet *sheet, struct point at, double top);
void lay_out_hex_numbers(struct sheet *sheet);
void lay_out_names(struct sheet *sheet);

/* ---- forces.c ---- */

/* Takes the room of the pieces that are drawn exactly where they stand, and returns the others in stacks. */
struct stacks lay_out_positions(struct sheet *sheet);
/* Finds room nearby for those stacks, and for the names of the figures. */
void lay_out_beside(struct sheet *sheet, const struct stacks *stacks);

/* ---- counters.c, figures.c ---- */

enum { STRIP_HEIGHT = 17, BADGE_WIDTH = 13 };

bool is_weakened(const struct piece *piece);
/* The part of its status that nothing but a badge shows, or NULL. */
const char *badged_status(struct arena *arena, const struct piece *piece);
void draw_badge(struct sheet *sheet, const char *status, struct xy at);
double strip_width(const struct sheet *sheet, const struct piece *piece);
void draw_counter(struct sheet *sheet, const struct counter *counter);
struct rect pile_rect(const struct sheet *sheet, const struct pieces *stack);
void draw_pile(struct sheet *sheet, const struct pieces *stack);
void draw_blank_counter(struct canvas *canvas, struct colour_scheme scheme, struct rect rect, bool weakened);

/* Whether the piece is a figure on this board, however large the scale. */
bool is_figure(const struct sheet *sheet, const struct piece *piece);
struct rect figure_rect(const struct sheet *sheet, const struct piece *piece);
/* Whether a block is large enough at this scale to have its name on it. */
bool bears_its_name(const struct sheet *sheet, const struct piece *piece);
void draw_figures(struct sheet *sheet);
void draw_fort(struct canvas *canvas, struct colour_scheme scheme, struct xy at, int strength);
void draw_facings(struct sheet *sheet);

/* ---- action.c ---- */

void lay_out_action(struct sheet *sheet);
/* The mark of a battle must often stand aside, so its hex is outlined too. */
void draw_battle_hexes(struct sheet *sheet);
void draw_trails(struct sheet *sheet);

/* ---- frame.c, legend.c ---- */

enum { HEADING_HEIGHT = 58, CLOSE_HEADING_HEIGHT = 16 };

/* Covers whatever strays outside the map, and adds the rulers. */
void draw_frame(struct sheet *sheet, struct xy size);
void draw_heading(struct sheet *sheet, const char *subtitle, double width);

struct legend;
struct legend *lay_out_legend(struct sheet *sheet, bool planned, double width);
/* Only the pieces that were crowded out. */
struct legend *lay_out_overflow(struct sheet *sheet, double width);
double legend_height(const struct legend *legend);
void draw_legend(struct sheet *sheet, const struct legend *legend, struct xy corner);

/* ---- focus.c ---- */

enum { CLOSE_UP_SIDE = 384, MOST_CLOSE_UPS = 4 };

/* What a close-up shows. */
struct focus {
    struct point near; /* which names it */
    double scale;
    struct xy centre; /* at that scale */
    struct xy size;
    bool of_units_to_order;
};

struct focus focus_on(const struct board *board, struct point point);
/* The close-ups of the units to be ordered, if there are any, and then those that would show most of the
 * action, best first. Returns their number. */
int choose_close_ups(struct atlas *atlas, const struct scene *scene, const struct drawn_action *action,
                     struct focus foci[MOST_CLOSE_UPS]);
/* "Liège", or "0412". */
const char *name_near(struct arena *arena, const struct board *board, struct point point);

#endif
