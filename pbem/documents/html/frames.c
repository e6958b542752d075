/* A frame is made text at once, and only the last view is kept, so memory grows no faster than the page. */
#include "frames.h"

#include <math.h>
#include <string.h>

#include "pbem/documents/report/layout.h"

struct frames {
    struct atlas *atlas;
    struct projection projection;
    GString *text;

    /* As of the last frame. */
    struct arena view_arena;
    struct view view;
    struct hex seal;
    struct hex secret_seal;
};

static void release(void *object)
{
    struct frames *frames = object;
    g_string_free(frames->text, TRUE);
    arena_free(&frames->view_arena);
}

struct frames *frames_start(struct arena *arena, struct atlas *atlas)
{
    struct frames *frames = ARENA_NEW(arena, struct frames);
    *frames = (struct frames){atlas, picture_projection(atlas), .text = g_string_new(NULL)};
    return arena_adopt(arena, frames, release);
}

struct bytes frames_text(const struct frames *frames)
{
    return (struct bytes){frames->text->str, frames->text->len};
}

static int add_escaped(const char *text, size_t size, void *out)
{
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '<')
            g_string_append(out, "\\u003c");
        else
            g_string_append_c((GString *)out, text[i]);
    }
    return 0;
}

void add_script_data(GString *out, const json_t *data)
{
    json_dump_callback(data, add_escaped, out, JSON_COMPACT | JSON_REAL_PRECISION(7));
}

/* ---- Units ---- */

static json_t *pair(double x, double y)
{
    return json_pack("[ff]", round(x * 10) / 10, round(y * 10) / 10);
}

static json_t *on_the_map(const struct frames *frames, struct point point)
{
    const struct xy at = project(&frames->projection, point);
    return pair(at.x, at.y);
}

static json_t *unit_in_pixels(const struct frames *frames, const struct scenario *scenario,
                              const struct piece *piece)
{
    const struct xy step = frames->projection.step;
    json_t *unit = piece_data(scenario, piece);
    json_object_set_new(unit, "at", piece->on_board ? on_the_map(frames, piece->at) : json_null());
    json_object_set_new(unit, "size",
                        piece->size.x ? pair(piece->size.x * step.x, piece->size.y * step.y) : json_null());
    json_t *cells = json_put_array(unit, "cells");
    EACH (cell, piece->cells)
        json_array_append_new(cells, on_the_map(frames, *cell));
    return unit;
}

/* The piece's name, and those of its members that it lacked or had otherwise. `was` may be NULL. */
static json_t *change_of(const struct frames *frames, const struct scenario *scenario,
                         const struct piece *was, const struct piece *piece)
{
    json_t *unit = unit_in_pixels(frames, scenario, piece);
    json_t *before = was ? unit_in_pixels(frames, scenario, was) : NULL;
    const char *key;
    json_t *value;
    json_object_foreach (before, key, value) {
        if (!same_text(key, "name") && json_equal(json_object_get(unit, key), value))
            json_object_del(unit, key);
    }
    json_decref(before);
    return unit;
}

/* One by one, since the first frame has them all. */
static void add_changed_units(const struct frames *frames, const struct scenario *scenario,
                              const struct view *view, json_t *gone)
{
    g_autoptr(GHashTable) before = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (piece, frames->view.pieces)
        g_hash_table_insert(before, (char *)piece->name, piece);
    const char *separator = "";
    EACH (piece, view->pieces) {
        const struct piece *was = g_hash_table_lookup(before, piece->name);
        g_hash_table_remove(before, piece->name);
        if (was && pieces_look_alike(was, piece))
            continue;
        json_t *change = change_of(frames, scenario, was, piece);
        g_string_append(frames->text, separator);
        add_script_data(frames->text, change);
        json_decref(change);
        separator = ",";
    }
    EACH (piece, frames->view.pieces) {
        if (g_hash_table_contains(before, piece->name))
            json_array_append_new(gone, json_string(piece->name));
    }
}

/* ---- Tracks ---- */

static bool starts_a_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) != 0x80U;
}

/* As JavaScript counts it: a character of four bytes is two units. */
static int length_in_script(const char *text, size_t size)
{
    int length = 0;
    for (size_t i = 0; i < size; i++)
        length += starts_a_character(text[i]) + ((unsigned char)text[i] >= 0xF0U);
    return length;
}

/* A track may be a list that grows all game, such as the discards, so only its changed part is given. */
static json_t *track_edit(const struct detail *track, int place, const char *was)
{
    const char *now = track->value;
    const size_t was_size = strlen(was);
    const size_t size = strlen(now);
    size_t start = 0;
    size_t end = 0;
    while (now[start] && now[start] == was[start])
        start++;
    while (!starts_a_character(now[start]))
        start--;
    while (start + end < MIN(size, was_size) && now[size - end - 1] == was[was_size - end - 1])
        end++;
    while (!starts_a_character(now[size - end]))
        end--;
    return json_pack("[s i i s% i]", track->key, place, length_in_script(now, start), now + start,
                     size - start - end, length_in_script(now + size - end, end));
}

static void put_tracks(json_t *frame, const struct details *was, const struct details *tracks)
{
    g_autoptr(GHashTable) before = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (track, *was)
        g_hash_table_insert(before, (char *)track->key, (char *)track->value);
    json_t *edits = json_put_array(frame, "track_edits");
    for (int place = 0; place < tracks->count; place++) {
        const struct detail *track = &tracks->items[place];
        const char *value = g_hash_table_lookup(before, track->key);
        if (!same_text(value, track->value))
            json_array_append_new(edits, track_edit(track, place, value ? value : ""));
        g_hash_table_remove(before, track->key);
    }
    json_t *gone = json_put_array(frame, "tracks_gone");
    EACH (track, *was) {
        if (g_hash_table_contains(before, track->key))
            json_array_append_new(gone, json_string(track->key));
    }
}

/* ---- The frame ---- */

static void put_battles(const struct frames *frames, json_t *frame, const json_t *happenings)
{
    json_t *battles = json_put_array(frame, "battles");
    size_t index;
    const json_t *item;
    json_array_foreach (happenings, index, item) {
        struct point place;
        if (json_flag_at(item, "is_battle") &&
            picture_find(frames->atlas, json_text_at(json_object_get(item, "facts"), "place"), &place))
            json_array_append_new(battles, on_the_map(frames, place));
    }
}

static json_t *story_of(struct arena *arena, const struct frames *frames, const json_t *told)
{
    static const char *const copied[] = {"entry",   "time", "heading", "lines",
                                         "notices", "cut",  "throw",   "voided_by"};
    const json_t *happenings = json_object_get(told, "happenings");
    json_t *frame = json_keep(arena, json_object());
    for (int i = 0; i < COUNT_OF(copied); i++)
        json_object_set(frame, copied[i], json_object_get(told, copied[i]));
    json_object_set(frame, "passages", passages_of(arena, happenings));
    put_battles(frames, frame, happenings);
    /* A die is checked against the seal that was shown before its entry. */
    json_put_text(frame, "seal", frames->seal.digits);
    json_put_text(frame, "secret_seal", frames->secret_seal.digits);
    return frame;
}

void frames_add(struct frames *frames, const json_t *told, const struct stand_in *stand_in)
{
    SCOPED_ARENA(scratch);
    const struct match *match = stand_in_match(stand_in);
    const struct scenario *scenario = match->terms.scenario;
    struct arena view_arena = {0};
    const struct view *view = stand_in_view(&view_arena, stand_in);
    json_t *frame = story_of(&scratch, frames, told);
    json_object_update(frame, json_keep(&scratch, view_heading_data(scenario, view)));
    put_tracks(frame, &frames->view.tracks, &view->tracks);

    g_string_append(frames->text, frames->text->len ? ",{\"changed\":[" : "{\"changed\":[");
    add_changed_units(frames, scenario, view, json_put_array(frame, "gone"));
    g_string_append_c(frames->text, ']');
    const size_t brace = frames->text->len;
    add_script_data(frames->text, frame);
    frames->text->str[brace] = ',';

    arena_free(&frames->view_arena);
    frames->view_arena = view_arena;
    frames->view = *view;
    frames->seal = match->seal;
    frames->secret_seal = match->secret_seal;
}
