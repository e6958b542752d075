/* What a plan's conditions mean. They read the seat's view, so they need little from a ruleset and can
 * learn nothing hidden. */
#include "plans.h"

#include <stdlib.h>

#include "pbem/core/geometry/plane.h"
#include "pbem/core/geometry/square.h"

enum { SLOT_KEYWORD, SLOT_FIRST, SLOT_SECOND };

int keyword_of(const struct order *order)
{
    if (order->verb < VERB_IF_DRAWN || order->verb > VERB_IF_LOSSES)
        return NONE;
    const int keyword = order_value(order, SLOT_KEYWORD, NONE);
    return keyword == KEYWORD_STOP_AND_ASK ? KEYWORD_STOP : keyword;
}

int plan_noun(const struct ruleset *rules, const char *word)
{
    const char *key = same_text(word, "a chit") ? rules->chit_noun : NULL;
    if (same_text(word, "a place"))
        key = rules->place_noun ? rules->place_noun : "place";
    for (int noun = 0; noun < rules->noun_count; noun++) {
        if (key ? same_text(rules->nouns[noun].key, key)
                : same_text(word, "a unit") && rules->nouns[noun].subject)
            return noun;
    }
    return NONE;
}

const struct view *sight_view(struct sight *sight)
{
    if (!sight->view)
        sight->view = game_view(sight->arena, sight->game, sight->seat);
    return sight->view;
}

int sight_strength(struct sight *sight)
{
    const struct view *view = sight_view(sight);
    int strength = 0;
    EACH (piece, view->pieces)
        strength += piece->seat == sight->seat ? piece->strength : 0;
    return strength;
}

static const char *name_in(const struct sight *sight, const struct order *line, int slot, const char *noun)
{
    const struct scenario *scenario = sight->game->position.scenario;
    return scenario_name(scenario, sight->arena, plan_noun(scenario->rules, noun),
                         order_value(line, slot, 0));
}

static bool is_called(const struct piece *piece, const char *name)
{
    return same_text(piece->name, name) || same_text(piece->group, name);
}

/* A place as an order has it, and as a view does. */
struct spot {
    int32_t id;
    const char *name;
};

static struct spot spot_in(const struct sight *sight, const struct order *line, int slot)
{
    return (struct spot){order_value(line, slot, 0), name_in(sight, line, slot, "a place")};
}

/* On a plane, "at" is within half a grid square. A unit of several squares is at each of them. */
static bool is_at(const struct board *board, const struct piece *piece, struct spot spot)
{
    if (!piece->on_board)
        return false;
    if (board->kind == BOARD_PLANE) {
        const struct point point = plane_point(spot.id);
        return abs(piece->at.x - point.x) <= board->grid / 2 && abs(piece->at.y - point.y) <= board->grid / 2;
    }
    EACH (cell, piece->cells) {
        if (same_text(board->places.items[square_index(board->size, *cell)].name, spot.name))
            return true;
    }
    return same_text(piece->where, spot.name);
}

static bool is_lost(const struct piece *piece)
{
    return !piece->on_board && piece->strength == 0;
}

/* For a group: any of it is there, any of it is weakened, all of it is lost. */
static bool unit_holds(struct sight *sight, const struct order *line)
{
    const struct view *view = sight_view(sight);
    const char *name = name_in(sight, line, SLOT_FIRST, "a unit");
    const struct spot place = line->verb == VERB_IF_AT ? spot_in(sight, line, SLOT_SECOND) : (struct spot){0};
    EACH (piece, view->pieces) {
        if (!is_called(piece, name))
            continue;
        if (line->verb == VERB_IF_LOST && !is_lost(piece))
            return false;
        if (line->verb == VERB_IF_WEAKENED &&
            (piece->strength < piece->full_strength || same_text(piece->status, "spent")))
            return true;
        if (line->verb == VERB_IF_AT && is_at(view->board, piece, place))
            return true;
    }
    return line->verb == VERB_IF_LOST;
}

struct occupants {
    bool own;
    bool enemy;
    bool fort;
};

static struct occupants occupants_of(struct sight *sight, const struct order *line)
{
    const struct view *view = sight_view(sight);
    const struct spot place = spot_in(sight, line, SLOT_FIRST);
    struct occupants found = {0};
    EACH (piece, view->pieces) {
        if (piece->seat == NONE || !is_at(view->board, piece, place) ||
            (piece->full_strength && !piece->strength))
            continue;
        found.own |= piece->seat == sight->seat;
        found.enemy |= !(scenario_side(sight->game->position.scenario, sight->seat) & VIEWER(piece->seat));
        found.fort |= same_text(piece->symbol, "fort");
    }
    return found;
}

static bool line_holds(struct sight *sight, const struct order *line, int strength)
{
    const struct position *position = &sight->game->position;
    const int32_t value = order_value(line, SLOT_FIRST, NONE);
    switch (line->verb) {
    case VERB_IF_DRAWN:
        return position->scenario->rules->drawn(position) == value;
    case VERB_IF_TURN:
        return order_value(line, SLOT_SECOND, NONE) == NONE ? sight_view(sight)->turn == value
                                                            : sight_view(sight)->turn >= value;
    case VERB_IF_FALLEN:
        return !occupants_of(sight, line).fort;
    case VERB_IF_HELD:
        return occupants_of(sight, line).own && !occupants_of(sight, line).enemy;
    case VERB_IF_ENEMY_AT:
        return occupants_of(sight, line).enemy;
    case VERB_IF_LOSSES:
        return strength - sight_strength(sight) >= value;
    case VERB_IF_ASKED:
        return true;
    default:
        return unit_holds(sight, line);
    }
}

int condition_length(const struct orders *lines, int first)
{
    int end = first + 1;
    while (end < lines->count && keyword_of(&lines->items[end]) >= KEYWORD_AND)
        end++;
    return end - first;
}

bool condition_holds(struct sight *sight, const struct orders *lines, int first, int strength)
{
    const struct order *line = &lines->items[first];
    const bool reversed = keyword_of(line) == KEYWORD_UNLESS;
    for (int left = condition_length(lines, first); left > 0; left--, line++) {
        if (line_holds(sight, line, strength) == (keyword_of(line) == KEYWORD_AND_NOT))
            return reversed;
    }
    return !reversed;
}

static bool sees_unit(struct sight *sight, const char *name)
{
    const struct view *view = sight_view(sight);
    EACH (piece, view->pieces) {
        if (is_called(piece, name))
            return true;
    }
    return false;
}

static bool ever_had_fort(const struct sight *sight, const struct order *line)
{
    const struct position *position = &sight->game->position;
    struct sight opening = {sight->arena, game_new(sight->arena, position->scenario, position->revision),
                            sight->seat, NULL};
    return occupants_of(&opening, line).fort;
}

bool condition_makes_sense(struct sight *sight, const struct order *line, struct refusal *why)
{
    refusal_point(why, SLOT_FIRST, NONE);
    if (line->verb >= VERB_IF_AT && line->verb <= VERB_IF_WEAKENED &&
        !sees_unit(sight, name_in(sight, line, SLOT_FIRST, "a unit"))) {
        refusal_help(why, "name a unit, or a group, as the roster in your report does");
        return refuse(why, NULL, "your view of the board has nothing called %s",
                      name_in(sight, line, SLOT_FIRST, "a unit"));
    }
    if (line->verb == VERB_IF_FALLEN && !ever_had_fort(sight, line)) {
        const char *place = name_in(sight, line, SLOT_FIRST, "a place");
        refusal_help(why, "write 'I hold %s' or 'the enemy is at %s'", place, place);
        return refuse(why, NULL, "%s has no fort to fall", place);
    }
    if ((line->verb == VERB_IF_TURN || line->verb == VERB_IF_LOSSES) && order_value(line, SLOT_FIRST, 0) < 1)
        return refuse(why, NULL, "this number must be 1 or more");
    return true;
}
