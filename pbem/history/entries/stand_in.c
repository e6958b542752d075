#include "pbem/history/entries/stand_in.h"

struct stand_in {
    struct match match;
    int viewer;
};

const struct stand_in *stand_in_for(struct arena *arena, const struct match *match, int viewer)
{
    struct stand_in *stand_in = ARENA_NEW(arena, struct stand_in);
    *stand_in = (struct stand_in){*match, viewer};
    stand_in->match.arena = arena;
    stand_in->match.game = game_stand_in(arena, match->game, viewer);
    return stand_in;
}

int stand_in_viewer(const struct stand_in *stand_in)
{
    return stand_in->viewer;
}

const struct match *stand_in_match(const struct stand_in *stand_in)
{
    return &stand_in->match;
}

struct view *stand_in_view(struct arena *arena, const struct stand_in *stand_in)
{
    return game_view(arena, stand_in->match.game, stand_in->viewer);
}
