/* What the keys of square and hex maps have in common. */
#include "board.h"

static bool is_drawn(const struct legend *legend, char sign)
{
    EACH (glyph, legend->glyphs) {
        if (glyph->sign == sign)
            return true;
    }
    return false;
}

char legend_sign(struct arena *arena, struct legend *legend, const char *terrain)
{
    static const struct glyph usual[] = {{"clear", '.'},    {"woods", '*'}, {"forest", '*'}, {"village", '#'},
                                         {"town", '#'},     {"city", '#'},  {"hill", '+'},   {"water", '~'},
                                         {"marsh", '~'},    {"rough", '%'}, {"road", '='},   {"sea", '~'},
                                         {"fortress", '@'}, {"ridge", '^'}};
    EACH (glyph, legend->glyphs) {
        if (same_text(glyph->terrain, terrain))
            return glyph->sign;
    }
    char sign = 0;
    for (int i = 0; i < COUNT_OF(usual); i++) {
        if (same_text(usual[i].terrain, terrain))
            sign = usual[i].sign;
    }
    for (const char *spare = "&!/;_-,$?"; *spare && (!sign || is_drawn(legend, sign)); spare++)
        sign = *spare;
    *LIST_ADD(arena, legend->glyphs) = (struct glyph){terrain, sign};
    return sign;
}

void add_named_places(struct text *out, const struct board *board)
{
    struct arena *arena = out->arena;
    struct words labels = {0};
    EACH (place, board->places) {
        if (place->label || place->objective)
            words_add(arena, &labels,
                      arena_format(arena, "%s%s%s%s", place->label ? place->label : "",
                                   place->label ? " " : "", place->name,
                                   place->objective ? " (objective)" : ""));
    }
    if (labels.count)
        text_format(out, "   Places: %s\n", words_join(arena, &labels, NULL));
}
