/* The replay page: a frame for each entry, with only what changed in the viewer's view. */
#include "pbem/html.h"

#include <math.h>
#include <string.h>

#include "layout.h"

struct chronicle {
    struct renderer renderer;
    struct report report;
    struct entries entries;
    const int *voided_by;
    struct narrator narrator;
    struct atlas *atlas;
    struct projection projection;
    json_t *frames;
    json_t *last; /* "units" by name, "tracks", "seal" and "secret_seal", as of the last frame */
};

struct chronicle *chronicle_start(const struct renderer *renderer, const struct report *report,
                                  const struct entries *entries)
{
    struct arena *arena = renderer->arena;
    const struct scenario *scenario = report->match->terms.scenario;
    struct chronicle *chronicle = ARENA_NEW(arena, struct chronicle);
    *chronicle = (struct chronicle){
        .renderer = *renderer,
        .report = *report,
        .entries = *entries,
        .voided_by = entries_voided_by(arena, entries),
        .narrator = {arena, scenario, phrases_load(renderer, scenario), report->viewer},
        .atlas = atlas_open(arena, scenario),
        .frames = json_keep(arena, json_array()),
        .last = json_keep(arena, json_object()),
    };
    chronicle->renderer.escape = escape_html;
    chronicle->projection = picture_projection(chronicle->atlas);
    return chronicle;
}

/* ---- Frames ---- */

static json_t *pair(double x, double y)
{
    return json_pack("[ff]", round(x * 10) / 10, round(y * 10) / 10);
}

static json_t *on_the_map(const struct chronicle *chronicle, struct point point)
{
    const struct xy at = project(&chronicle->projection, point);
    return pair(at.x, at.y);
}

static void put_in_pixels(const struct chronicle *chronicle, json_t *unit, const struct piece *piece)
{
    const struct xy step = chronicle->projection.step;
    json_object_set_new(unit, "at", piece->on_board ? on_the_map(chronicle, piece->at) : json_null());
    json_object_set_new(unit, "size",
                        piece->size.x ? pair(piece->size.x * step.x, piece->size.y * step.y) : json_null());
    json_t *cells = json_put_array(unit, "cells");
    EACH (cell, piece->cells)
        json_array_append_new(cells, on_the_map(chronicle, *cell));
}

/* A new object with those members of `now` that `before` lacks or has otherwise. */
static json_t *changes(const json_t *before, json_t *now)
{
    json_t *changed = json_object();
    const char *key;
    json_t *value;
    json_object_foreach (now, key, value) {
        if (!json_equal(json_object_get(before, key), value))
            json_object_set(changed, key, value);
    }
    return changed;
}

static void put_units(struct chronicle *chronicle, json_t *frame, const struct view *view, json_t *units)
{
    json_t *before = json_object_get(chronicle->last, "units");
    json_t *now = json_object();
    json_t *changed = json_put_array(frame, "changed");
    for (int i = 0; i < view->pieces.count; i++) {
        const char *name = view->pieces.items[i].name;
        json_t *unit = json_array_get(units, (size_t)i);
        put_in_pixels(chronicle, unit, &view->pieces.items[i]);
        json_object_set(now, name, unit);
        json_t *change = changes(json_object_get(before, name), unit);
        if (json_object_size(change)) {
            json_put_text(change, "name", name);
            json_array_append(changed, change);
        }
        json_decref(change);
    }
    json_t *gone = json_put_array(frame, "gone");
    const char *name;
    json_t *unit;
    json_object_foreach (before, name, unit) {
        if (!json_object_get(now, name))
            json_array_append_new(gone, json_string(name));
    }
    json_object_set_new(chronicle->last, "units", now);
}

static void copy_members(json_t *to, const json_t *from, const char *const *keys)
{
    for (; *keys; keys++)
        json_object_set(to, *keys, json_object_get(from, *keys));
}

static void put_position(struct chronicle *chronicle, json_t *frame, const struct match *match)
{
    SCOPED_ARENA(scratch);
    const struct view *view = game_view(&scratch, match->game, chronicle->report.viewer);
    const json_t *data = json_keep(&scratch, view_data(match->terms.scenario, view));
    json_t *tracks = json_object_get(data, "tracks");
    copy_members(frame, data, (const char *const[]){"turn", "date", "phase", "scores", NULL});
    if (!json_equal(tracks, json_object_get(chronicle->last, "tracks")))
        json_object_set(frame, "tracks", tracks);
    json_object_set(chronicle->last, "tracks", tracks);
    put_units(chronicle, frame, view, json_object_get(data, "units"));
}

static void put_battles(const struct chronicle *chronicle, json_t *frame, const json_t *happenings)
{
    json_t *battles = json_put_array(frame, "battles");
    size_t index;
    const json_t *item;
    json_array_foreach (happenings, index, item) {
        struct point place;
        if (json_flag_at(item, "is_battle") &&
            picture_find(chronicle->atlas, json_text_at(json_object_get(item, "facts"), "place"), &place))
            json_array_append_new(battles, on_the_map(chronicle, place));
    }
}

void chronicle_add(struct chronicle *chronicle, const struct match *match)
{
    const int index = match->entries - 1;
    if (index >= chronicle->entries.count)
        return;
    const json_t *told = narrate_entry(&chronicle->narrator, &chronicle->entries.items[index]);
    const json_t *happenings = json_object_get(told, "happenings");
    json_t *frame = json_push_object(chronicle->frames);
    copy_members(frame, told,
                 (const char *const[]){"entry", "time", "heading", "lines", "notices", "cut", "throw", NULL});
    json_put_int(frame, "voided_by", chronicle->voided_by[index]);
    json_object_set(frame, "passages", passages_of(chronicle->renderer.arena, happenings));
    put_battles(chronicle, frame, happenings);
    put_position(chronicle, frame, match);
    /* A die is checked against the seal that was shown before its entry. */
    copy_members(frame, chronicle->last, (const char *const[]){"seal", "secret_seal", NULL});
    json_put_text(chronicle->last, "seal", match->seal.digits);
    json_put_text(chronicle->last, "secret_seal", match->secret_seal.digits);
}

/* ---- The page ---- */

static json_t *side_data(const struct chronicle *chronicle, int seat)
{
    static const char *const corners[] = {[CORNER_SQUARE] = "square",
                                          [CORNER_ROUND] = "round",
                                          [CORNER_BEVEL] = "bevel",
                                          [CORNER_SCOOP] = "scoop"};
    struct arena *arena = chronicle->renderer.arena;
    const struct livery livery = picture_livery(chronicle->atlas, seat);
    const char *name = seat == NONE ? NULL : chronicle->narrator.scenario->seats[seat];
    return json_pack("{ss? ss? ss ss ss ss}", "seat", name, "name", capitalised(arena, name), "body",
                     arena_format(arena, "#%06x", livery.body), "ink",
                     arena_format(arena, "#%06x", livery.ink), "line",
                     arena_format(arena, "#%06x", livery.line), "corner", corners[livery.corner]);
}

static json_t *replay_data(const struct chronicle *chronicle, const struct picture *board)
{
    struct arena *arena = chronicle->renderer.arena;
    json_t *data =
        json_keep(arena, json_pack("{s[ii] sf sf sO so}", "size", board->width, board->height, "counter",
                                   chronicle->projection.counter, "cell", chronicle->projection.step.x,
                                   "frames", chronicle->frames, "neutral", side_data(chronicle, NONE)));
    json_t *sides = json_put_array(data, "sides");
    for (int seat = 0; seat < chronicle->narrator.scenario->seat_count; seat++)
        json_array_append_new(sides, side_data(chronicle, seat));
    json_t *seeds = json_put_array(data, "secret_seeds");
    const struct words shown = entries_secret_seeds(arena, &chronicle->entries);
    EACH (seed, shown)
        json_array_append_new(seeds, json_string(*seed));
    return data;
}

/* With no < in it, nothing in the data can end its <script> element or open a comment. */
static const char *as_script_data(struct arena *arena, const json_t *data)
{
    GString *text =
        g_string_new(arena_adopt(arena, json_dumps(data, JSON_COMPACT | JSON_REAL_PRECISION(7)), free));
    g_string_replace(text, "<", "\\u003c", 0);
    return arena_adopt(arena, g_string_free(text, FALSE), g_free);
}

/* Scripts and styles are full of braces, so they are copied in and not rendered. */
static const char *joined_files(const struct renderer *renderer, const char *const *names)
{
    const struct renderer trial = template_trial(renderer);
    struct text text = {.arena = renderer->arena};
    for (; *names; names++)
        text_format(&text, "\n%s", template_source(&trial, *names));
    template_passes(renderer, &trial);
    return text_string(&text);
}

static const char *hash_for_policy(struct arena *arena, const char *script)
{
    guint8 digest[32];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, (const guchar *)script, -1);
    g_checksum_get_digest(checksum, digest, &size);
    return arena_adopt(arena, g_base64_encode(digest, size), g_free);
}

const char *chronicle_page(const struct chronicle *chronicle)
{
    static const char *const scripts[] = {
        "page/game.js",   "page/counters.js", "page/map.js", "page/charts.js",
        "page/panels.js", "page/main.js",     NULL};
    const struct renderer *renderer = &chronicle->renderer;
    struct arena *arena = renderer->arena;
    const struct picture board = picture_board(chronicle->atlas, PICTURE_SVG);
    const char *script = joined_files(renderer, scripts);
    json_t *data = laid_out_for_anyone(arena, report_data(renderer, &chronicle->report));
    json_put_text(data, "board_svg", board.file.data);
    json_put_text(data, "replay_json", as_script_data(arena, replay_data(chronicle, &board)));
    json_put_text(data, "style", joined_files(renderer, (const char *const[]){"page/page.css", NULL}));
    json_put_text(data, "script", script);
    json_put_text(data, "script_hash", hash_for_policy(arena, script));
    return template_render(renderer, "page/page.html", data);
}
