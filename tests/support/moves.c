#include "moves.h"

#include <string.h>

#include "check.h"

struct told_move {
    const char *unit;
    const char *event; /* in full, for messages */
    bool has_start;
    struct point from;
    struct point to;
};

struct hearing {
    struct arena *arena;
    struct atlas *atlas;
    const struct view *before;
    const struct view *after;
    LIST(struct told_move) moves;
    struct text news;
};

static const char *detail_of(const struct piece *piece, const char *key)
{
    EACH (detail, piece->details) {
        if (same_text(detail->key, key))
            return detail->value;
    }
    return NULL;
}

/* A block that hides its face has two names. */
static bool is_called(const struct piece *piece, const char *name)
{
    return same_text(piece->name, name) || same_text(detail_of(piece, "handle"), name) ||
           same_text(detail_of(piece, "unit"), name);
}

/* NULL unless it is on the board. */
static const struct piece *piece_called(const struct view *view, const char *name)
{
    EACH (piece, view->pieces) {
        if (piece->on_board && is_called(piece, name))
            return piece;
    }
    return NULL;
}

static bool is_listed(const struct view *view, const char *name)
{
    EACH (piece, view->pieces) {
        if (is_called(piece, name))
            return true;
    }
    return false;
}

static bool is_same_point(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool covers(const struct piece *piece, struct point point)
{
    EACH (cell, piece->cells) {
        if (is_same_point(*cell, point))
            return true;
    }
    return is_same_point(piece->at, point);
}

static void hear_move(struct hearing *hearing, const json_t *facts, const char *event)
{
    static const char *const lists[] = {"units", "with", "blocks", "generals"};
    struct told_move move = {.unit = json_text_at(facts, "unit"), .event = event};
    const int earlier = hearing->moves.count;
    move.has_start = picture_find(hearing->atlas, json_text_at(facts, "from"), &move.from);
    REQUIRE(picture_find(hearing->atlas, json_text_at(facts, "to"), &move.to), "%s ends nowhere", event);
    if (!move.has_start)
        move.from = move.to;
    if (move.unit)
        *LIST_ADD(hearing->arena, hearing->moves) = move;
    for (int list = 0; list < COUNT_OF(lists); list++) {
        const json_t *units = json_object_get(facts, lists[list]);
        for (size_t i = 0; i < json_array_size(units); i++) {
            move.unit = json_string_value(json_array_get(units, i));
            *LIST_ADD(hearing->arena, hearing->moves) = move;
        }
    }
    REQUIRE(hearing->moves.count > earlier, "%s moves nothing", event);
}

/* A unit may move several times in one step, and lose the stand that moved, or come on from off the board. */
static void assert_move_agrees(const struct hearing *hearing, const struct told_move *move)
{
    const struct piece *was = piece_called(hearing->before, move->unit);
    const struct piece *is = piece_called(hearing->after, move->unit);
    bool starts_right = !was || covers(was, move->from);
    bool ends_right = !is || covers(is, move->to) || (was && is->cells.count < was->cells.count);
    EACH (other, hearing->moves) {
        if (!same_text(other->unit, move->unit))
            continue;
        starts_right |= other < move && is_same_point(other->to, move->from);
        ends_right |= other > move && is_same_point(other->from, move->to);
    }
    REQUIRE(was || is || is_listed(hearing->after, move->unit), "%s names no unit that is shown",
            move->event);
    REQUIRE(starts_right, "%s, but %s was at %s", move->event, move->unit, was->where);
    REQUIRE(ends_right, "%s, but %s is at %s", move->event, move->unit, is->where);
}

static bool is_spoken_of(const struct hearing *hearing, const char *name)
{
    return name && strstr(text_string(&hearing->news), arena_format(hearing->arena, "\"%s\"", name));
}

/* Setting up is no move, and aircraft go back to their bases without a word. */
static bool moves_openly(const struct view *before, const struct piece *piece)
{
    return piece->on_board && !strstr(before->phase, "deployment") && !same_text(piece->symbol, "fighter") &&
           !same_text(piece->symbol, "bomber");
}

int assert_moves_agree(struct atlas *atlas, const struct game *before, const struct game *after,
                       const struct story *story, int viewer)
{
    SCOPED_ARENA(scratch);
    const struct scenario *scenario = after->position.scenario;
    struct hearing hearing = {.arena = &scratch,
                              .atlas = atlas,
                              .before = game_view(&scratch, before, viewer),
                              .after = game_view(&scratch, after, viewer),
                              .news = {.arena = &scratch}};
    EACH (happening, story->happenings) {
        if (happening->kind != HAPPENING_EVENT || !(happening->audience & VIEWER(viewer)))
            continue;
        const struct event_type *type = &scenario->rules->events[happening->type];
        const json_t *facts = json_keep(&scratch, facts_data(scenario, happening));
        const char *event = arena_format(&scratch, "%s %s", type->name, json_compact(&scratch, facts));
        text_format(&hearing.news, "%s\n", event);
        if (type->role == EVENT_MOVE)
            hear_move(&hearing, facts, event);
    }
    EACH (move, hearing.moves)
        assert_move_agrees(&hearing, move);
    EACH (is, hearing.after->pieces) {
        const struct piece *was =
            moves_openly(hearing.before, is) ? piece_called(hearing.before, is->name) : NULL;
        REQUIRE(!was || covers(is, was->at) || covers(was, is->at) || is_spoken_of(&hearing, is->name) ||
                    is_spoken_of(&hearing, detail_of(is, "handle")) ||
                    is_spoken_of(&hearing, detail_of(is, "unit")),
                "%s has gone from %s to %s, and %s is told only:\n%s", is->name, was->where, is->where,
                viewer_name(scenario, viewer), text_string(&hearing.news));
    }
    return hearing.moves.count;
}
