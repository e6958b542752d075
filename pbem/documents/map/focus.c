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
static bool is_shown(const struct interest *centre, const struct interest *other)
{
    return rect_has(rect_around(centre->at, (struct xy){CLOSE_UP_SIDE * 0.8, CLOSE_UP_SIDE * 0.8}),
                    other->at);
}

static int worth(const struct interests *interests, const struct interest *centre)
{
    int sum = centre->weight / 2;
    EACH (other, interests->list)
        sum += is_shown(centre, other) ? other->weight : 0;
    return sum;
}

int choose_close_ups(struct atlas *atlas, const struct view *view, const struct drawn_action *action,
                     struct point centres[MOST_CLOSE_UPS])
{
    SCOPED_ARENA(scratch);
    struct interests interests = {
        .projection = board_projection(atlas->board, close_scale(atlas->board), (struct xy){0})};
    EACH (battle, action->battles)
        add_interest(&scratch, &interests, *battle, WEIGHT_BATTLE);
    EACH (trail, action->trails)
        add_interest(&scratch, &interests, trail->points.items[trail->points.count - 1], WEIGHT_MOVE);
    const int least = interests.list.count ? WEIGHT_MOVE : WEIGHT_PIECE;
    EACH (piece, view->pieces) {
        if (piece->on_board)
            add_interest(&scratch, &interests, piece->at,
                         piece->seat == view->viewer ? WEIGHT_OWN_PIECE : WEIGHT_PIECE);
    }
    int count = 0;
    while (count < MOST_CLOSE_UPS) {
        const struct interest *best = NULL;
        int most = least - 1;
        EACH (interest, interests.list) {
            const int sum = interest->weight ? worth(&interests, interest) : 0;
            best = sum > most ? interest : best;
            most = MAX(most, sum);
        }
        if (!best)
            break;
        centres[count++] = best->point;
        EACH (other, interests.list)
            other->weight = is_shown(best, other) ? 0 : other->weight;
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
