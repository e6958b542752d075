#include "parcels.h"

#include <assert.h>
#include <glib.h>
#include <string.h>
#include <zlib.h>

#include "painter.h"
#include "pbem/core/page/packing.h"
#include "pbem/documents/report/layout.h"
#include "pbem/files/io/unicode.h"

enum { KEY_DIGITS = 12 };

static const char *parcel_of(struct arena *arena, const json_t *data, const struct words *fields)
{
    SCOPED_ARENA(scratch);
    struct text plain = {.arena = &scratch};
    const char *json = arena_adopt(&scratch, json_dumps(data, JSON_COMPACT | JSON_REAL_PRECISION(7)), free);
    text_add_bytes(&plain, json, strlen(json) + 1);
    EACH (field, *fields)
        text_add_bytes(&plain, *field, strlen(*field) + 1);
    uLongf size = compressBound(plain.length);
    Bytef *packed = arena_alloc(&scratch, size);
    const int status = compress(packed, &size, (const Bytef *)plain.data, plain.length);
    assert(status == Z_OK);
    (void)status;
    char *text = arena_adopt(arena, g_base64_encode(packed, size), g_free);
    text[strcspn(text, "=")] = '\0';
    return g_strdelimit(g_strdelimit(text, "+", '-'), "/", '_');
}

/* ---- The board ---- */

/* An image counts by its name alone, since its bytes are fetched only to be drawn. */
const char *board_key(struct arena *arena, const struct scenario *scenario)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)scenario->source, -1);
    EACH (file, scenario->files)
        g_checksum_update(checksum, (const guchar *)(file->image ? file->name : file->text), -1);
    return arena_copy_bytes(arena, g_checksum_get_string(checksum), KEY_DIGITS);
}

static void put_fold(struct arena *arena, json_t *folds, gunichar character)
{
    char bytes[8] = {0};
    const size_t size = (size_t)g_unichar_to_utf8(character, bytes);
    if (size > 1 && !json_object_get(folds, bytes))
        json_object_set_new(
            folds, bytes, json_pack("[ss]", fold_spelling(arena, bytes, size), fold_key(arena, bytes, size)));
}

/* The page must tell the scenario's names apart just as the referee does, whatever Unicode its browser has.
 */
static void put_folds(struct arena *arena, json_t *folds, const struct words *texts)
{
    EACH (text, *texts) {
        for (const char *at = *text; *at; at = g_utf8_next_char(at)) {
            if ((unsigned char)*at >= 0x80U) {
                put_fold(arena, folds, g_utf8_get_char(at));
                put_fold(arena, folds, g_unichar_toupper(g_utf8_get_char(at)));
                put_fold(arena, folds, g_unichar_tolower(g_utf8_get_char(at)));
            }
        }
    }
}

const char *board_parcel(struct arena *arena, struct atlas *atlas, const struct scenario *scenario)
{
    SCOPED_ARENA(scratch);
    const struct picture picture = picture_board(atlas, PICTURE_SVG);
    const struct projection projection = picture_projection(atlas);
    struct words fields = {0};
    pack_tree(&scratch, &fields, scenario_tree_of(&scratch, scenario));
    json_t *data = json_keep(
        &scratch, json_pack("{ss ss sO s{s[ff] s[ff] s[ff] sb}}", "title", scenario->title, "picture",
                            picture.file.data, "painter", painter_data(&scratch, atlas, scenario, &picture),
                            "projection", "origin", projection.origin.x, projection.origin.y, "step",
                            projection.step.x, projection.step.y, "stagger", projection.stagger.x,
                            projection.stagger.y, "stagger_even", projection.stagger_even));
    put_folds(&scratch, json_put_object(data, "folds"), &fields);
    return parcel_of(arena, data, &fields);
}

/* ---- The turn ---- */

static void copy_members(json_t *to, const json_t *from, const char *const *keys)
{
    for (; *keys; keys++)
        json_object_set(to, *keys, json_object_get(from, *keys) ? json_object_get(from, *keys) : json_null());
}

static void put_action(struct arena *arena, json_t *data, const struct order_turn *turn)
{
    const struct scenario *scenario = stand_in_match(turn->stand_in)->terms.scenario;
    const struct scene scene = {.view = stand_in_view(arena, turn->stand_in),
                                .news = json_object_get(turn->report, "news")};
    const struct drawn_action action = read_action(turn->atlas, arena, &scene);
    json_t *trails = json_put_array(data, "trails");
    EACH (trail, action.trails) {
        json_t *item = json_push_object(trails);
        json_put_text(item, "seat", trail->seat == NONE ? NULL : scenario->seats[trail->seat]);
        json_t *points = json_put_array(item, "points");
        EACH (point, trail->points)
            json_array_append_new(points, json_pack("[ii]", point->x, point->y));
    }
    json_t *battles = json_put_array(data, "battles");
    EACH (battle, action.battles)
        json_array_append_new(battles, json_pack("[ii]", battle->x, battle->y));
}

/* The last `count` entries. */
static void put_news(struct arena *arena, json_t *data, const json_t *news, size_t count)
{
    json_t *told = json_put_array(data, "news");
    json_put_flag(data, "has_all_news", count == json_array_size(news));
    for (size_t i = json_array_size(news) - count; i < json_array_size(news); i++) {
        const json_t *entry = json_array_get(news, i);
        const json_t *notices = json_object_get(entry, "notices");
        json_t *item = json_push_object(told);
        json_put_text(item, "heading", json_text_at(entry, "heading"));
        json_t *said = json_put_array(item, "notices");
        for (size_t notice = 0; notice < json_array_size(notices); notice++)
            json_array_append(said, json_object_get(json_array_get(notices, notice), "text"));
        json_object_set(item, "passages", passages_of(arena, json_object_get(entry, "happenings")));
    }
}

static json_t *turn_data(struct arena *arena, const struct order_turn *turn)
{
    const struct match *match = stand_in_match(turn->stand_in);
    json_t *data = json_keep(arena, json_object());
    copy_members(data, turn->report,
                 (const char *const[]){"game", "seat", "viewer_name", "ticket", "your_decision", "awaited",
                                       "over", "winner_name", "deadline", "host_plays", "queued_orders",
                                       NULL});
    copy_members(data, json_object_get(turn->report, "asked"),
                 (const char *const[]){"owes_cut", "needs_cut", "is_host", "resigned", "proposal",
                                       "private_talk", NULL});
    json_put_text(data, "board", board_key(arena, match->terms.scenario));
    json_put_int(data, "revision", match->terms.scenario->revision);
    json_t *partners = json_put_array(data, "partners");
    for (int seat = 0; seat < match->terms.scenario->seat_count; seat++) {
        if (scenario_is_partner(match->terms.scenario, stand_in_viewer(turn->stand_in), seat))
            json_array_append_new(partners, json_string(match->terms.scenario->seats[seat]));
    }
    json_put_int(data, "shortest_cut", SHORTEST_CUT);
    json_put_text(data, "reply_to", turn->reply_to);
    json_put_text(data, "subject", turn->subject);
    put_action(arena, data, turn);
    return data;
}

const char *turn_parcel(struct arena *arena, const struct order_turn *turn, size_t most)
{
    SCOPED_ARENA(scratch);
    const json_t *news = json_object_get(turn->report, "news");
    json_t *data = turn_data(&scratch, turn);
    struct words fields = {0};
    pack_game(&scratch, &fields, stand_in_match(turn->stand_in)->game, stand_in_viewer(turn->stand_in));
    for (size_t count = json_array_size(news);; count = count * 2 / 3) {
        SCOPED_ARENA(trial);
        put_news(&trial, data, news, count);
        const char *parcel = parcel_of(&trial, data, &fields);
        if (strlen(parcel) <= most || !count)
            return arena_copy(arena, parcel);
    }
}
