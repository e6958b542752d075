#include "telling.h"

#include <string.h>

#include "pbem/files/io/hash_table.h"
#include "pbem/files/io/pattern.h"

/* ---- Maps. Only the module says which are private. ---- */

static bool sounds_private(const struct sight *sight, const char *map)
{
    bool is_somebodys = false;
    for (int i = 0; sight->log && i < sight->log->players.count; i++)
        is_somebodys |= same_text(sight->log->players.items[i].side, map);
    return is_somebodys || bytes_fit("\\bhands?\\b|private|secret|hidden|screen", map);
}

/* A module's main window comes first in a game's list of boards. With no list, it is the fullest. */
static const char *find_main_map(const struct sight *sight)
{
    if (sight->module && sight->module->maps.count)
        return sight->module->maps.items[0]->name;
    if (!sight->log)
        return NULL;
    if (sight->log->boards.count)
        return sight->log->boards.items[0].map;
    SCOPED_ARENA(scratch);
    GHashTable *counts = table_by_text(&scratch);
    const char *fullest = NULL;
    int most = 0;
    EACH (piece, sight->log->pieces) {
        const char *map = (*piece)->last.face ? (*piece)->last.spot.map : (*piece)->first.spot.map;
        int *count = map ? g_hash_table_lookup(counts, map) : NULL;
        if (map && !count) {
            count = ARENA_NEW(&scratch, int);
            *count = sounds_private(sight, map) ? -VASSAL_PIECES
                     : strcasestr(map, "main")  ? VASSAL_PIECES
                                                : 0;
            g_hash_table_insert(counts, (char *)map, count);
        }
        if (count && ++*count > most) {
            most = *count;
            fullest = map;
        }
    }
    return fullest;
}

struct sight sight_of(struct arena *arena, const struct vassal_module *module, const struct vassal_log *log)
{
    struct sight sight = {arena, module, log, vassal_layout_of(arena, module, log),
                          .maps = table_by_text(arena)};
    sight.main_map = find_main_map(&sight);
    return sight;
}

static enum exposure judge_map(const struct sight *sight, const char *name)
{
    const struct vassal_map *map = vassal_map_named(sight->module, name);
    if (map)
        return map->is_private ? SHUT : OPEN;
    if (sounds_private(sight, name))
        return SHUT;
    return !sight->main_map || same_text(name, sight->main_map) ? OPEN : UNSURE;
}

static enum exposure exposure_of_map(const struct sight *sight, const char *name)
{
    enum exposure *known = g_hash_table_lookup(sight->maps, name);
    if (!known) {
        known = ARENA_NEW(sight->arena, enum exposure);
        *known = judge_map(sight, name);
        g_hash_table_insert(sight->maps, (char *)name, known);
    }
    return *known;
}

enum exposure exposure_in_play(const struct sight *sight, const struct vassal_face *face,
                               struct vassal_spot spot)
{
    if (face->invisible)
        return INVISIBLE;
    const enum exposure map = exposure_of_map(sight, spot.map);
    if (spot.face_down)
        return SHUT;
    return map == OPEN && face->mask ? MASKED : map;
}

/* ---- Places ---- */

static const char *place_of(const struct sight *sight, struct arena *arena, struct vassal_look look,
                            bool exactly)
{
    const enum exposure exposure = exposure_of(sight, look);
    if (exposure == ABSENT || exposure == INVISIBLE)
        return NULL;
    const struct vassal_map *known = vassal_map_named(sight->module, look.spot.map);
    const char *map = plain_name(arena, known ? known->name : look.spot.map);
    if (exposure_of_map(sight, look.spot.map) != OPEN)
        return map;
    if (look.spot.deck)
        return *look.spot.deck ? plain_name(arena, look.spot.deck) : arena_format(arena, "a deck on %s", map);
    const struct vassal_site site = vassal_site_of(sight->layout, look.spot);
    const char *name = vassal_site_name(arena, sight->module, site);
    const char *point = arena_format(arena, "%d,%d", look.spot.at.x, look.spot.at.y);
    if (!name || !known)
        return arena_format(arena, "%s %s", map, point);
    name = plain_name(arena, name);
    if (site.among_boards)
        name = arena_format(arena, "%s %s", plain_name(arena, site.board->name), name);
    if (exactly)
        name = arena_format(arena, "%s (%s)", name, point);
    return same_text(known->name, sight->main_map) ? name : arena_format(arena, "%s on %s", name, map);
}

void put_places(const struct sight *sight, json_t *data, struct vassal_look before, struct vassal_look after)
{
    SCOPED_ARENA(scratch);
    const char *from = place_of(sight, &scratch, before, false);
    const char *to = place_of(sight, &scratch, after, false);
    const bool exactly = from && same_text(from, to) && !vassal_spots_alike(before.spot, after.spot);
    json_put_text(data, "from", exactly ? place_of(sight, &scratch, before, true) : from);
    json_put_text(data, "to", exactly ? place_of(sight, &scratch, after, true) : to);
}
