#include "pbem/core/play/game.h"

struct piece *view_add_piece(struct view *view, const char *name, int seat)
{
    struct piece *piece = LIST_ADD(view->arena, view->pieces);
    *piece = (struct piece){
        .name = name,
        .label = name,
        .symbol = "marker",
        .values = "",
        .seat = seat,
        .where = "off the board",
        .place = NONE,
        .facing = NONE,
    };
    return piece;
}

void view_place_piece(const struct view *view, struct piece *piece, int place)
{
    piece->on_board = true;
    piece->place = place;
    piece->where = view->board->places.items[place].name;
    piece->at = view->board->places.items[place].at;
}

void view_add_detail(struct view *view, struct details *details, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *value = arena_vformat(view->arena, format, arguments);
    va_end(arguments);
    *LIST_ADD(view->arena, *details) = (struct detail){key, value};
}

void view_add_list(struct view *view, const char *key, const struct words *words)
{
    view_add_detail(view, &view->tracks, key, "%s",
                    words->count ? words_join(view->arena, words, NULL) : "none");
}

struct view *game_view(struct arena *arena, const struct game *game, int viewer)
{
    const struct scenario *scenario = game->position.scenario;
    struct view *view = ARENA_NEW(arena, struct view);
    *view = (struct view){.arena = arena, .viewer = viewer, .board = &scenario->board};
    scenario->rules->describe(&game_bare_stand_in(arena, game, viewer)->position, view);
    return view;
}
