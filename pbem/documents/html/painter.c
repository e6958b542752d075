#include "painter.h"

#include <glib.h>

static json_t *side_data(struct arena *arena, const struct atlas *atlas, const struct scenario *scenario,
                         int seat)
{
    static const char *const corners[] = {[CORNER_SQUARE] = "square",
                                          [CORNER_ROUND] = "round",
                                          [CORNER_BEVEL] = "bevel",
                                          [CORNER_SCOOP] = "scoop"};
    const struct colour_scheme scheme = picture_colours(atlas, seat);
    const char *name = seat == NONE ? NULL : scenario->seats[seat];
    return json_pack("{ss? ss? ss ss ss ss}", "seat", name, "name", titled(arena, scenario, name), "body",
                     arena_format(arena, "#%06x", scheme.body), "ink",
                     arena_format(arena, "#%06x", scheme.ink), "line",
                     arena_format(arena, "#%06x", scheme.line), "corner", corners[scheme.corner]);
}

json_t *painter_data(struct arena *arena, const struct atlas *atlas, const struct scenario *scenario,
                     const struct picture *board)
{
    const struct projection projection = picture_projection(atlas);
    json_t *data = json_keep(arena, json_pack("{s[ii] sf sf so}", "size", board->width, board->height,
                                              "counter", projection.counter, "cell", projection.step.x,
                                              "neutral", side_data(arena, atlas, scenario, NONE)));
    json_t *sides = json_put_array(data, "sides");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_array_append_new(sides, side_data(arena, atlas, scenario, seat));
    return data;
}

const char *joined_files(const struct renderer *renderer, const char *const *names)
{
    const struct renderer trial = template_trial(renderer);
    struct text text = {.arena = renderer->arena};
    for (; *names; names++)
        text_format(&text, "\n%s", template_source(&trial, *names));
    template_passes(renderer, &trial);
    return text_string(&text);
}

const char *hash_for_policy(struct arena *arena, const char *script)
{
    guint8 digest[32];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)script, -1);
    g_checksum_get_digest(checksum, digest, &size);
    return arena_adopt(arena, g_base64_encode(digest, size), g_free);
}
