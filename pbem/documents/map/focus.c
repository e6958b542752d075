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
            if (pass ? longer_side(wider) <= most : is_shown(best->at, most, unit))
                box = wider;
        }
    }
    return box;
}

/* Units that are far apart get a wider sheet, and a scale as small as the whole map's while counters can be
 * read. */
static bool focus_on_units(const struct board *board, const struct scene *scene, struct focus *focus)
{
    static const double widest = CLOSE_UP_SIDE * 3;
    static const double border = 130;
    const double least_zoom = CLAMP(whole_scale(board) / close_scale(board), 0.6, 1);
    SCOPED_ARENA(scratch);
    struct interests units = {.projection = board_projection(board, close_scale(board), (struct xy){0})};
    for (size_t i = 0; i < json_array_size(scene->to_order); i++) {
        struct point point;
        if (picture_find_piece(scene->view, json_string_value(json_array_get(scene->to_order, i)), &point))
            add_interest(&scratch, &units, point, WEIGHT_OWN_PIECE);
    }
    const double most = (widest - border) / least_zoom;
    const struct interest *best = best_of(&units, most, WEIGHT_OWN_PIECE);
    if (!best)
        return false;
    const struct rect box = box_of_units(&units, best, most);
    const double zoom = CLAMP((CLOSE_UP_SIDE - border) / fmax(longer_side(box), 1), least_zoom, 1);
    const double scale = close_scale(board) * zoom;
    *focus = (struct focus){.near = best->point,
                            .scale = board->kind == BOARD_SQUARE ? floor(scale) : scale,
                            .size = {round(fmax(CLOSE_UP_SIDE, box.width * zoom + border)),
                                     round(fmax(CLOSE_UP_SIDE, box.height * zoom + border))},
                            .of_units_to_order = true};
    const double ratio = focus->scale / close_scale(board);
    focus->centre = (struct xy){rect_centre(box).x * ratio, rect_centre(box).y * ratio};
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
    int count = focus_on_units(board, scene, &foci[0]);
    if (count && foci[0].size.x == CLOSE_UP_SIDE && foci[0].scale == close_scale(board))
        forget_shown(&interests, foci[0].centre, CLOSE_UP_SIDE * CLEAR_PART);
    while (count < MOST_CLOSE_UPS) {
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
