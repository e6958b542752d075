/* The replay page: the board, the scripts, and a frame for each entry. */
#include "pbem/documents/html/html.h"

#include "frames.h"
#include "painter.h"
#include "pbem/documents/report/layout.h"

struct replay_page {
    struct renderer renderer;
    struct report report;
    struct entries entries;
    const int *voided_by;
    struct narrator narrator;
    struct atlas *atlas;
    struct frames *frames;
};

struct replay_page *replay_page_start(const struct renderer *renderer, const struct report *report,
                                      const struct entries *entries)
{
    struct arena *arena = renderer->arena;
    const struct scenario *scenario = stand_in_match(report->stand_in)->terms.scenario;
    struct replay_page *replay = ARENA_NEW(arena, struct replay_page);
    *replay = (struct replay_page){
        .renderer = *renderer,
        .report = *report,
        .entries = *entries,
        .voided_by = entries_voided_by(arena, entries),
        .narrator = {arena, scenario, phrases_load(renderer, scenario), stand_in_viewer(report->stand_in)},
        .atlas = atlas_open(arena, scenario),
    };
    replay->renderer.escape = escape_html;
    replay->frames = frames_start(arena, replay->atlas);
    return replay;
}

size_t replay_page_add(struct replay_page *replay, const struct stand_in *stand_in)
{
    SCOPED_ARENA(scratch);
    const int index = stand_in_match(stand_in)->entries - 1;
    const struct narrator narrator = narrator_in(&scratch, &replay->narrator);
    if (index < replay->entries.count) {
        const struct entries one = {.items = &replay->entries.items[index], .count = 1};
        json_t *told = json_array_get(narrate_news(&narrator, &one), 0);
        json_put_int(told, "voided_by", replay->voided_by[index]);
        frames_add(replay->frames, told, stand_in);
    }
    return frames_text(replay->frames).size;
}

/* ---- The page ---- */

static json_t *replay_data(const struct replay_page *replay, const struct picture *board)
{
    struct arena *arena = replay->renderer.arena;
    json_t *data = painter_data(arena, replay->atlas, replay->narrator.scenario, board);
    json_t *seeds = json_put_array(data, "secret_seeds");
    const struct words shown = entries_secret_seeds(arena, &replay->entries);
    EACH (seed, shown)
        json_array_append_new(seeds, json_string(*seed));
    return data;
}

/* The frames are text already, and go in as the first member. */
static const char *script_data(const struct replay_page *replay, const struct picture *board)
{
    struct arena *arena = replay->renderer.arena;
    GString *text = g_string_new(NULL);
    add_script_data(text, replay_data(replay, board));
    const char *rest = arena_adopt(arena, g_string_free(text, FALSE), g_free);
    return arena_adopt(
        arena, g_strconcat("{\"frames\":[", frames_text(replay->frames).data, "],", rest + 1, NULL), g_free);
}

const char *replay_page_html(const struct replay_page *replay)
{
    static const char *const scripts[] = {
        "page/game.js",   "page/counters.js", "page/map.js", "page/charts.js",
        "page/panels.js", "page/main.js",     NULL};
    const struct renderer *renderer = &replay->renderer;
    struct arena *arena = renderer->arena;
    const struct picture board = picture_board(replay->atlas, PICTURE_SVG);
    const char *script = joined_files(renderer, scripts);
    const struct renderer trial = template_trial(renderer);
    struct report report = replay->report;
    report.text_only = !template_override(&trial, "page/page.html");
    json_t *data = laid_out_for_anyone(arena, report_data(renderer, &report));
    json_put_text(data, "board_svg", board.file.data);
    json_put_text(data, "replay_json", script_data(replay, &board));
    json_put_text(data, "style", joined_files(renderer, (const char *const[]){"page/page.css", NULL}));
    json_put_text(data, "script", script);
    json_put_text(data, "script_hash", hash_for_policy(arena, script));
    return template_render(renderer, "page/page.html", data);
}
