#include "cli.h"

#include "pbem/documents/vassal/import.h"
#include "pbem/files/io/unicode.h"
#include "pbem/files/scenario/load.h"

static bool read_save(const struct invocation *call, struct vassal_source *source, GError **error)
{
    SCOPED_ARENA(scratch);
    const char *path = flag_value(call, "save");
    struct bytes file;
    if (!path || !read_file(&scratch, path, "a VASSAL game", VASSAL_GAME_MIB, &file, error))
        return !path;
    source->save = vassal_log_read(call->arena, file, VASSAL_GAME_MIB, error);
    if (!source->save)
        g_prefix_error(error, "cannot read %s: ", clean_line(&scratch, input_name(path)));
    return source->save != NULL;
}

static void put_lines(struct arena *arena, json_t *data, const char *key, const struct words *lines)
{
    json_t *list = json_put_array(data, key);
    EACH (line, *lines)
        json_array_append_new(list, json_string(clean_line(arena, *line)));
}

static void print_import(const struct invocation *call, const struct words *paths,
                         const struct words *left_out)
{
    enum { WIDTH = 78 };
    struct arena *arena = call->arena;
    if (flag_set(call, "json")) {
        json_t *data = json_keep(arena, json_object());
        put_lines(arena, data, "files", paths);
        put_lines(arena, data, "left_out", left_out);
        print_json(data);
        return;
    }
    struct text text = {.arena = arena};
    EACH (line, *left_out)
        text_add_wrapped(&text, arena_format(arena, "  - %s", *line), "    ", WIDTH);
    print_written(paths);
    printf("\nLeft out:\n%s\n", text_string(&text));
}

static bool run(struct invocation *call, GError **error)
{
    struct arena *arena = call->arena;
    struct vassal_source source = {vassal_module_open(arena, operand(call, 0), error), NULL,
                                   flag_value(call, "map"), flag_value(call, "board")};
    struct vassal_import import;
    if (!source.module || !read_save(call, &source, error) || !vassal_import(arena, &source, &import, error))
        return false;
    struct words paths = {0};
    if (!write_new_files(arena, operand(call, 1), &import.files, &paths, error))
        return false;
    print_import(call, &paths, &import.left_out);
    const struct scenario *scenario =
        scenario_open(arena, paths.items[paths.count - 1], call->diagnostics, error);
    if (scenario && !flag_set(call, "json"))
        print_sound_scenario(arena, scenario);
    return scenario != NULL;
}

const struct command command_vassal_import = {
    .name = "vassal import",
    .operands = "MODULE FOLDER",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Write an open-table scenario from a VASSAL module; never over a file",
    .example = "pbem vassal import game.vmod --save setup.vsav my-game",
    .flags = {{"save", "FILE",
               "take the pieces, where they stand, from this saved game or the end of this log"},
              {"map", "NAME", "the map to import; otherwise the module's first"},
              {"board", "NAME", "the board to import; otherwise the saved game's, or the map's first"},
              JSON_FLAG},
    .run = run,
};
