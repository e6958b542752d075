/* Moves and battles, from the roles and facts of narrated events. */
#include "pbem/core/geometry/plane.h"
#include "sheet.h"

/* After a long silence, only the latest are shown. */
enum { MOST_TRAILS = 80, MOST_BATTLES = 30 };

struct reader {
    struct atlas *atlas;
    struct arena *arena;
    const struct view *view;
    struct drawn_action action;
};

static int mover_of(const struct reader *reader, const json_t *facts)
{
    const char *seat = json_text_at(facts, "seat");
    if (seat)
        return scenario_seat(reader->atlas->scenario, seat);
    EACH (piece, reader->view->pieces) {
        if (same_text(piece->name, json_text_at(facts, "unit")))
            return piece->seat;
    }
    return NONE;
}

static void add_stage(const struct reader *reader, struct trail *trail, const char *name)
{
    struct point point;
    if (picture_find(reader->atlas, name, &point) &&
        !(trail->points.count && same_point(point, trail->points.items[trail->points.count - 1])))
        *LIST_ADD(reader->arena, trail->points) = point;
}

static bool same_trail(const struct trail *a, const struct trail *b)
{
    bool same = a->seat == b->seat && a->backward == b->backward && a->points.count == b->points.count;
    for (int i = 0; same && i < a->points.count; i++)
        same = same_point(a->points.items[i], b->points.items[i]);
    return same;
}

static void read_move(struct reader *reader, const json_t *event)
{
    const json_t *facts = json_object_get(event, "facts");
    struct trail trail = {
        mover_of(reader, facts), has_word(json_text_at(event, "type"), "retreat|back|escape|rout"), {0}};
    add_stage(reader, &trail, json_text_at(facts, "from"));
    size_t index;
    const json_t *stage;
    json_array_foreach (json_object_get(facts, "via"), index, stage)
        add_stage(reader, &trail, json_string_value(stage));
    add_stage(reader, &trail, json_text_at(facts, "to"));
    EACH (other, reader->action.trails) {
        if (same_trail(other, &trail))
            return;
    }
    if (trail.points.count > 1)
        *LIST_ADD(reader->arena, reader->action.trails) = trail;
}

static void read_battle(struct reader *reader, const json_t *event)
{
    struct point point;
    if (!picture_find(reader->atlas, json_text_at(json_object_get(event, "facts"), "place"), &point))
        return;
    EACH (other, reader->action.battles) {
        if (same_point(*other, point))
            return;
    }
    *LIST_ADD(reader->arena, reader->action.battles) = point;
}

static void read_happenings(struct reader *reader, const json_t *happenings)
{
    for (size_t i = json_array_size(happenings); i-- > 0;) {
        const json_t *event = json_array_get(happenings, i);
        const char *role = json_text_at(event, "role");
        if (same_text(role, "move") && reader->action.trails.count < MOST_TRAILS)
            read_move(reader, event);
        if (same_text(role, "battle") && reader->action.battles.count < MOST_BATTLES)
            read_battle(reader, event);
    }
}

static bool ends_on_a_piece(const struct view *view, const struct trail *trail)
{
    const struct point end = trail->points.items[trail->points.count - 1];
    EACH (piece, view->pieces) {
        if (piece->on_board && piece->seat == trail->seat &&
            plane_within(piece->at, end, MAX(piece->size.x, piece->size.y) / 2))
            return true;
    }
    return false;
}

/* False if no later move goes on from where this one ends. */
static bool join_to_later(struct arena *arena, const struct trail *trail, struct trail *later, int count)
{
    for (struct trail *next = later; next < later + count; next++) {
        if (next->seat != trail->seat || next->backward != trail->backward ||
            !same_point(next->points.items[0], trail->points.items[trail->points.count - 1]))
            continue;
        struct trail whole = *trail;
        for (int i = 1; i < next->points.count; i++)
            *LIST_ADD(arena, whole.points) = next->points.items[i];
        *next = whole;
        return true;
    }
    return false;
}

/* A move in stages is one arrow. On a plane, where no hex or town would give its end a meaning, there is none
 * for a piece that has since gone. */
static void tidy_trails(struct reader *reader)
{
    struct trail *trails = reader->action.trails.items;
    int kept = 0;
    for (int i = 0; i < reader->action.trails.count; i++) {
        if (ends_on_a_piece(reader->view, &trails[i]) ||
            !(join_to_later(reader->arena, &trails[i], trails, kept) ||
              reader->atlas->board->kind == BOARD_PLANE))
            trails[kept++] = trails[i];
    }
    reader->action.trails.count = kept;
}

struct drawn_action read_action(struct atlas *atlas, struct arena *arena, const struct scene *scene)
{
    struct reader reader = {.atlas = atlas, .arena = arena, .view = scene->view};
    read_happenings(&reader, scene->planned);
    for (size_t i = json_array_size(scene->news); i-- > 0;)
        read_happenings(&reader, json_object_get(json_array_get(scene->news, i), "happenings"));
    tidy_trails(&reader);
    return reader.action;
}

/* How far from a point's centre an arrow must end, to be clear of what stands there. */
static double clearance(const struct sheet *sheet, struct point point, double degrees)
{
    const struct xy centre = locate(sheet, point);
    if (sheet->board->kind == BOARD_SQUARE)
        return sheet->scale * 0.5;
    if (sheet->board->kind == BOARD_PLANE)
        return 5 * sheet->scale / whole_scale(sheet->board);
    double clear = sheet->board->kind == BOARD_GRAPH ? 8 : 3;
    EACH (piece, sheet->figures) {
        if (same_point((*piece)->at, point))
            clear = sheet->board->kind == BOARD_GRAPH ? 15 : sheet->projection.counter / 2;
    }
    EACH (pile, sheet->piles) {
        if (same_point(pile->items[0]->at, point))
            clear = sheet->scale * 0.4;
    }
    for (int i = 0; sheet->board->kind == BOARD_HEX && i < sheet->counters.count; i++) {
        const struct counter *counter = &sheet->counters.items[i];
        for (int step = 0; same_point(counter->piece->at, point) && step < sheet->scale * 0.55; step++) {
            if (rect_has(counter->rect, toward(centre, degrees, step)))
                clear = fmax(clear, step + 1);
        }
    }
    return clear;
}

void lay_out_action(struct sheet *sheet)
{
    enum { MARK = 26 };
    for (int i = 0; sheet->board->kind != BOARD_HEX && i < sheet->action.trails.count; i++) {
        const struct trail *trail = &sheet->action.trails.items[i];
        const struct xy *end = locate_all(sheet, &trail->points.items[trail->points.count - 2], 2);
        crowd_shun(sheet->crowd,
                   rect_around(toward(end[1], bearing(end[1], end[0]), 16), (struct xy){20, 20}));
        if (sheet->board->kind == BOARD_GRAPH)
            crowd_take(sheet->crowd,
                       rect_around(toward(end[1], bearing(end[1], end[0]), 16), (struct xy){8, 8}));
    }
    EACH (battle, sheet->action.battles) {
        const double side = has_cells(sheet->board) ? sheet->scale * 0.6 : 14;
        const struct rect place = rect_around(locate(sheet, *battle), (struct xy){side, side});
        const struct spot_offer offer =
            crowd_offer(sheet->crowd, &(struct wish){place, {MARK - 4, MARK - 4}, 45, 60, .on_top = true});
        if (!rects_meet(place, sheet->map) || !isfinite(offer.cost))
            continue;
        crowd_take(sheet->crowd, rect_grown(offer.rect, 1));
        tie(sheet, place, offer.rect, ALARM);
        *LIST_ADD(sheet->arena, sheet->battles) = rect_centre(offer.rect);
    }
}

void draw_battle_hexes(struct sheet *sheet)
{
    if (!has_hex_shapes(sheet))
        return;
    EACH (battle, sheet->action.battles)
        trace_hex(sheet, *battle);
    fill_and_stroke(sheet->canvas, SHEER(ALARM, 14), (struct pen){.colour = ALARM, .width = 2.5});
}

void draw_trails(struct sheet *sheet)
{
    const double width = sheet->board->kind == BOARD_PLANE ? 2
                         : has_cells(sheet->board)         ? CLAMP(sheet->scale / 8, 2, 6)
                                                           : 5;
    for (int i = sheet->action.trails.count; i-- > 0;) {
        const struct trail *trail = &sheet->action.trails.items[i];
        const int last = trail->points.count - 1;
        struct xy *points = locate_all(sheet, trail->points.items, last + 1);
        if (!rects_meet(rect_grown(rect_of_points(points, last + 1), 20), sheet->map))
            continue;
        const double back = bearing(points[last], points[last - 1]);
        const double clear = clearance(sheet, trail->points.items[last], back);
        points[last] =
            toward(points[last], back, fmin(clear, distance(points[last], points[last - 1]) * 0.7));

        const struct colour_scheme scheme = picture_colours(sheet->atlas, trail->seat);
        draw_arrow(sheet->canvas, points, last + 1, scheme,
                   (struct shaft){width, trail->backward, sheet->board->kind != BOARD_GRAPH});
    }
}
