/* Chooses the close-ups. */
#include "pbem/core/geometry/plane.h"
#include "sheet.h"

enum { MOST_INTERESTS = 400 };
enum weight { WEIGHT_PIECE = 1, WEIGHT_OWN_PIECE = 2, WEIGHT_MOVE = 40, WEIGHT_BATTLE = 400 };

struct interest {
    struct point point;
    struct xy at; /* at the scale of a close-up */
    int weight;   /* 0 once it is in one */
};

struct interests {
    struct projection projection;
    LIST(struct interest) list;
};

static void add_interest(struct arena *arena, struct interests *interests, struct point point,
                         enum weight weight)
{
    if (interests->list.count < MOST_INTERESTS)
        *LIST_ADD(arena, interests->list) =
            (struct interest){point, project(&interests->projection, point), (int)weight};
}

/* Not quite to the edge, where a stack would be cut. */
static const double CLEAR_PART = 0.8;

static bool is_shown(struct xy centre, double side, const struct interest *other)
{
    return rect_has(rect_around(centre, (struct xy){side, side}), other->at);
}

/* That which has most around it, within a square of this side; NULL if none has `least`. */
static const struct interest *best_of(const struct interests *interests, double side, int least)
{
    const struct interest *best = NULL;
    int most = least - 1;
    EACH (centre, interests->list) {
        int sum = centre->weight / 2;
        for (int i = 0; centre->weight && i < interests->list.count; i++)
            sum +=
                is_shown(centre->at, side, &interests->list.items[i]) ? interests->list.items[i].weight : 0;
        best = sum > most ? centre : best;
        most = MAX(most, sum);
    }
    return best;
}

static void forget_shown(struct interests *interests, struct xy centre, double side)
{
    EACH (other, interests->list)
        other->weight = is_shown(centre, side, other) ? 0 : other->weight;
}

struct focus focus_on(const struct board *board, struct point point)
{
    const struct projection projection = board_projection(board, close_scale(board), (struct xy){0});
    return (struct focus){
        point, close_scale(board), project(&projection, point), {CLOSE_UP_SIDE, CLOSE_UP_SIDE}, false};
}

static double longer_side(struct rect rect)
{
    return fmax(rect.width, rect.height);
}

/* The box around all the units, or else around as many as can be had within `most`. */
static struct rect box_of_units(const struct interests *units, const struct interest *best, double most)
{
    struct rect box = rect_around(best->at, (struct xy){0});
    for (int pass = 0; pass < 2; pass++) {
        EACH (unit, units->list) {
            const struct rect wider = rect_union(box, rect_around(unit->at, (struct xy){0}));
            if (unit->weight && (pass ? longer_side(wider) <= most : is_shown(best->at, most, unit)))
                box = wider;
        }
    }
    return box;
}

static struct interests units_to_order(struct arena *arena, const struct board *board,
                                       const struct scene *scene)
{
    struct interests units = {.projection = board_projection(board, close_scale(board), (struct xy){0})};
    for (size_t i = 0; i < json_array_size(scene->to_order); i++) {
        struct point point;
        if (picture_find_piece(scene->view, json_string_value(json_array_get(scene->to_order, i)), &point))
            add_interest(arena, &units, point, WEIGHT_OWN_PIECE);
    }
    return units;
}

/* How the units to be ordered are shown when they are far apart. */
struct framing {
    double widest;
    double border;
    double least_zoom;
    int sheets;
    int close_ups; /* in all */
};

/* Counters get a wider sheet, and a scale as small as the whole map's while they can be read. Blocks would
 * lose their names that way, so they get several sheets. */
static struct framing framing_for(const struct board *board)
{
    if (board->kind == BOARD_PLANE)
        return (struct framing){CLOSE_UP_SIDE * 1.35, 170, 1, MOST_CLOSE_UPS - 1, MOST_CLOSE_UPS};
    return (struct framing){CLOSE_UP_SIDE * 3, 130, CLAMP(whole_scale(board) / close_scale(board), 0.6, 1), 1,
                            MOST_CLOSE_UPS - 1};
}

/* Those that it shows are forgotten. */
static bool focus_on_units(const struct board *board, struct interests *units, struct focus *focus)
{
    const struct framing framing = framing_for(board);
    const double border = framing.border;
    const double most = (framing.widest - border) / framing.least_zoom;
    const struct interest *best = best_of(units, most, WEIGHT_OWN_PIECE);
    if (!best)
        return false;
    const struct rect box = box_of_units(units, best, most);
    const double zoom = CLAMP((CLOSE_UP_SIDE - border) / fmax(longer_side(box), 1), framing.least_zoom, 1);
    const double scale = close_scale(board) * zoom;
    *focus = (struct focus){.near = best->point,
                            .scale = board->kind == BOARD_SQUARE ? floor(scale) : scale,
                            .size = {round(fmax(CLOSE_UP_SIDE, box.width * zoom + border)),
                                     round(fmax(CLOSE_UP_SIDE, box.height * zoom + border))},
                            .of_units_to_order = true};
    const double ratio = focus->scale / close_scale(board);
    focus->centre = (struct xy){rect_centre(box).x * ratio, rect_centre(box).y * ratio};
    EACH (unit, units->list)
        unit->weight = rect_has(rect_grown(box, border / 4), unit->at) ? 0 : unit->weight;
    return true;
}

int choose_close_ups(struct atlas *atlas, const struct scene *scene, const struct drawn_action *action,
                     struct focus foci[MOST_CLOSE_UPS])
{
    SCOPED_ARENA(scratch);
    const struct board *board = atlas->board;
    struct interests interests = {.projection = board_projection(board, close_scale(board), (struct xy){0})};
    EACH (battle, action->battles)
        add_interest(&scratch, &interests, *battle, WEIGHT_BATTLE);
    EACH (trail, action->trails)
        add_interest(&scratch, &interests, trail->points.items[trail->points.count - 1], WEIGHT_MOVE);
    const int least = interests.list.count ? WEIGHT_MOVE : WEIGHT_PIECE;
    EACH (piece, scene->view->pieces) {
        if (piece->on_board)
            add_interest(&scratch, &interests, piece->at,
                         piece->seat == scene->view->viewer ? WEIGHT_OWN_PIECE : WEIGHT_PIECE);
    }
    const struct framing framing = framing_for(board);
    struct interests units = units_to_order(&scratch, board, scene);
    int count = 0;
    for (; count < framing.sheets && focus_on_units(board, &units, &foci[count]); count++) {
        if ((foci[count].size.x == CLOSE_UP_SIDE || framing.sheets > 1) &&
            foci[count].scale == close_scale(board))
            forget_shown(&interests, foci[count].centre, CLOSE_UP_SIDE * CLEAR_PART);
    }
    while (count < framing.close_ups) {
        const struct interest *best = best_of(&interests, CLOSE_UP_SIDE * CLEAR_PART, least);
        if (!best)
            break;
        foci[count++] = focus_on(board, best->point);
        forget_shown(&interests, best->at, CLOSE_UP_SIDE * CLEAR_PART);
    }
    return count;
}

const char *name_near(struct arena *arena, const struct board *board, struct point point)
{
    const struct projection projection = board_projection(board, close_scale(board), (struct xy){0});
    const struct place *cell = has_cells(board) ? cell_at(board, point.x, point.y) : NULL;
    const char *name = cell ? cell->name : "the front";
    if (board->kind == BOARD_PLANE && board->grid > 0) {
        char square[COORDINATE_SIZE];
        plane_write_square(board, point, square);
        name = arena_copy(arena, square);
    }
    double nearest = CLOSE_UP_SIDE / 3.0;
    EACH (place, board->places) {
        const char *label = cell ? place->label : place->name;
        const double gap =
            label ? distance(project(&projection, point), project(&projection, place->at)) : INFINITY;
        name = gap < nearest ? label : name;
        nearest = fmin(nearest, gap);
    }
    return name;
}
