/* The list of orders as the page shows it, with what to draw for each, and the position that they lead to. */
#include "requests.h"

#include "gestures.h"
#include "pbem/core/geometry/plane.h"
#include "pbem/core/play/plan.h"

static const char *kind_of(const struct scenario *scenario, const struct stage *stage)
{
    const enum verb_kind kind = order_kind(scenario->rules, &stage->order);
    if (kind != VERB_PLAY)
        return kind == VERB_STANDING ? "standing" : "talk";
    return stage->order.verb <= VERB_WAIT ? "play" : "condition";
}

/* The pieces that a slot names, alone or as a group. */
static struct words pieces_in(struct arena *arena, const struct scenario *scenario, const struct view *view,
                              const struct order *order, const struct element *slot)
{
    int32_t values[ORDER_MAX_TERMS];
    struct words names = {0};
    for (int i = 0, count = slot ? order_values(order, slot->slot, values) : 0; i < count; i++) {
        const char *name = scenario_name(scenario, arena, slot->noun, values[i]);
        EACH (piece, view->pieces) {
            if (same_text(piece->name, name) || same_text(piece->group, name))
                words_add(arena, &names, piece->name);
        }
    }
    return names;
}

static bool point_of_goal(struct arena *arena, const struct scenario *scenario, const struct view *view,
                          const struct order *order, const struct element *goal, struct point *point)
{
    const int32_t value = goal ? order_value(order, goal->slot, NONE) : NONE;
    if (value == NONE)
        return false;
    if (goal->noun == plan_noun(scenario->rules, "a place")) {
        const bool is_listed = view->board->kind != BOARD_PLANE && value < view->board->places.count;
        *point = is_listed ? view->board->places.items[value].at : plane_point(value);
        return is_listed || view->board->kind == BOARD_PLANE;
    }
    const struct piece *piece = piece_named(view, scenario_name(scenario, arena, goal->noun, value));
    if (piece)
        *point = piece->at;
    return piece && piece->on_board;
}

static void out_arrow(struct text *out, struct point from, struct point to, bool moves)
{
    out_open(out, NULL, '{');
    out_point(out, "from", from);
    out_point(out, "to", to);
    out_flag(out, "moves", moves);
    out_close(out, '}');
}

/* A view nearly always lists its pieces as the one before it did. */
static const struct piece *same_piece(const struct view *view, const struct piece *piece, int index)
{
    return index < view->pieces.count && same_text(view->pieces.items[index].name, piece->name)
               ? &view->pieces.items[index]
               : piece_named(view, piece->name);
}

static bool out_moves(struct text *out, const struct view *before, const struct view *after)
{
    bool any = false;
    for (int i = 0; i < after->pieces.count; i++) {
        const struct piece *piece = &after->pieces.items[i];
        const struct piece *was =
            piece->seat == after->viewer && piece->on_board ? same_piece(before, piece, i) : NULL;
        if (was && was->on_board && !plane_same(was->at, piece->at)) {
            out_arrow(out, was->at, piece->at, true);
            any = true;
        }
    }
    return any;
}

/* An order that moves nobody yet, such as fire or a sealed march, points at its goal. */
static void out_marks(struct text *out, const struct page *page, struct stage *before, struct stage *stage)
{
    const bool is_own_verb = stage->order.verb < MAX_VERBS && !stage->mistakes.errors;
    const struct shape shape = is_own_verb ? shape_of(page->scenario, stage->order.verb) : (struct shape){0};
    const struct view *view = stage_view(before, page->seat);
    const struct words units = pieces_in(out->arena, page->scenario, view, &stage->order, shape.actor);
    struct point goal;
    out_words(out, "units", &units);
    out_open(out, "arrows", '[');
    if (is_own_verb && !out_moves(out, view, stage_view(stage, page->seat)) &&
        point_of_goal(out->arena, page->scenario, view, &stage->order, shape.goal, &goal)) {
        EACH (name, units) {
            if (piece_named(view, *name)->on_board)
                out_arrow(out, piece_named(view, *name)->at, goal, false);
        }
    }
    out_close(out, ']');
}

static void out_line(struct text *out, const struct page *page, struct stage *before, struct stage *stage)
{
    out_open(out, NULL, '{');
    out_text(out, "text", stage->line);
    out_text(out, "kind", kind_of(page->scenario, stage));
    out_flag(out, "in_plan", stage->in_plan);
    out_flag(out, "supposed", before->supposed);
    out_mistakes(out, "mistakes", &stage->mistakes);
    out_marks(out, page, before, stage);
    out_close(out, '}');
}

void answer_lines(struct page *page, struct fields *fields, struct text *out)
{
    static const char *const barriers[] = {[BARRIER_DIE] = "die",
                                           [BARRIER_SECRET] = "secret",
                                           [BARRIER_OPEN_BLOCK] = "condition",
                                           [BARRIER_LAST_ORDER] = "wait"};
    const struct words lines = remaining_fields(fields);
    stages_follow(&page->stages, &lines);
    struct stage *last = stage_back(&page->stages, 0);
    struct decision decision;
    out_open(out, NULL, '{');
    out_open(out, "lines", '[');
    for (int back = lines.count - 1; back >= 0; back--)
        out_line(out, page, stage_back(&page->stages, back + 1), stage_back(&page->stages, back));
    out_close(out, ']');
    out_flag(out, "asked", stage_decision(last, page->seat, &decision));
    out_text(out, "barrier", barriers[last->barrier]);
    out_flag(out, "plan_is_open", last->before_plan != NULL);
    out_view(out, "view", page->scenario, stage_view(last, page->seat));
    out_close(out, '}');
}
