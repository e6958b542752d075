/* docs/formats.md gives this encoding. */
#include "pbem/history/json/data.h"

#include <glib.h>
#include <string.h>

struct hex game_digest(const struct game *game)
{
    SCOPED_ARENA(scratch);
    const struct position *position = &game->position;
    const int32_t *words = position->state;
    size_t count = position->scenario->state_size / sizeof *words;
    while (count > 0 && words[count - 1] == 0)
        count--;

    struct text bytes = {.arena = &scratch};
    text_format(&bytes, "pbem state %d\n%s\n", STATE_VERSION, position->scenario->rules->id);
    if (game->called.over)
        text_format(&bytes, "called %d\n", game->called.winner);
    if (position->resigned)
        text_format(&bytes, "resigned %u\n", position->resigned);
    for (int i = 0; i < position->texts.count; i++) {
        if (*position->texts.items[i])
            text_format(&bytes, "text %d %zu %s\n", i, strlen(position->texts.items[i]),
                        position->texts.items[i]);
    }
    text_format(&bytes, "words %zu\n", count);
    uint32_t *little_endian = ARENA_ARRAY(&scratch, uint32_t, count);
    for (size_t i = 0; i < count; i++)
        little_endian[i] = GUINT32_TO_LE((uint32_t)words[i]);
    text_add_bytes(&bytes, (const char *)little_endian, count * sizeof *little_endian);
    return sha256_bytes(bytes.data, bytes.length);
}
