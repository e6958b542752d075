/* The commands for a scenario's author. */
#include "cli.h"

#include <errno.h>

#include "pbem/files/scenario/load.h"

/* ---- copy ---- */

static bool write_new_file(const char *path, struct bytes bytes, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    FILE *file = g_mkdir_with_parents(folder, 0777) == 0 ? fopen(path, "wbxe") : NULL;
    const bool written = file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    if (file && fclose(file) == 0 && written)
        return true;
    const int cause = errno;
    if (file)
        remove(path);
    return fail(error, cause == ENOTDIR || cause == EEXIST ? FAILURE_REFUSED : FAILURE_MACHINE,
                "cannot write %s: %s", path, g_strerror(cause));
}

bool write_new_files(struct arena *arena, const char *folder, const struct named_files *files,
                     struct words *paths, GError **error)
{
    EACH (file, *files) {
        const char *path = arena_adopt(arena, g_build_filename(folder, file->name, NULL), g_free);
        if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
            return fail(error, FAILURE_REFUSED,
                        "%s is there already, so nothing was written\nhelp: name another folder", path);
        words_add(arena, paths, path);
    }
    for (int i = 0; i < paths->count; i++) {
        if (!write_new_file(paths->items[i], files->items[i].content, error))
            return false;
    }
    return true;
}

static bool run_copy(struct invocation *call, GError **error)
{
    struct arena *arena = call->arena;
    const char *name = operand(call, 0);
    if (!scenario_built_in_text(name)) {
        const struct words all = scenario_built_in_names(arena);
        return fail(error, FAILURE_REFUSED, "there is no built-in scenario called '%s'\nhelp: they are %s",
                    name, words_join(arena, &all, "and"));
    }
    const struct scenario *scenario = scenario_open(arena, name, call->diagnostics, error);
    if (!scenario)
        return false;
    struct named_files files = {0};
    const char *own = arena_format(arena, "%s.yaml", name);
    *LIST_ADD(arena, files) = (struct named_file){own, scenario_built_in_file(own)};
    EACH (file, scenario->files)
        *LIST_ADD(arena, files) = (struct named_file){file->name, scenario_built_in_file(file->name)};
    struct words paths = {0};
    if (!write_new_files(arena, operand(call, 1) ? operand(call, 1) : "", &files, &paths, error))
        return false;
    EACH (path, paths)
        puts(*path);
    return true;
}

const struct command command_scenario_copy = {
    .name = "scenario copy",
    .operands = "NAME [FOLDER]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Write out a built-in scenario and its files, to edit; never over a file",
    .example = "pbem scenario copy belgium-1940 my-game",
    .run = run_copy,
};

/* ---- check ---- */

static int count_pieces(struct arena *arena, const struct scenario *scenario)
{
    return game_view(arena, game_new(arena, scenario, scenario->rules->revision), UMPIRE)->pieces.count;
}

void print_sound_scenario(struct arena *arena, const struct scenario *scenario)
{
    const int places = scenario->board.places.count;
    const int pieces = count_pieces(arena, scenario);
    printf("%s is sound: %s rules, for %s, with %d place%s and %d piece%s\n", scenario->name,
           scenario->rules->id, seat_list(arena, scenario, "and"), places, plural(places), pieces,
           plural(pieces));
}

static void put_contents(struct arena *arena, json_t *data, const struct scenario *scenario)
{
    json_put_text(data, "name", scenario->name);
    json_put_text(data, "ruleset", scenario->rules->id);
    json_t *seats = json_put_array(data, "seats");
    for (int seat = 0; seat < scenario->seat_count; seat++)
        json_array_append_new(seats, json_string(scenario->seats[seat]));
    json_put_int(data, "places", scenario->board.places.count);
    json_put_int(data, "pieces", count_pieces(arena, scenario));
    json_t *files = json_put_array(data, "files");
    EACH (file, scenario->files)
        json_array_append_new(files, json_string(file->name));
}

static bool run_check(struct invocation *call, GError **error)
{
    const struct scenario *scenario = scenario_open(call->arena, operand(call, 0), call->diagnostics, error);
    json_t *data = json_keep(call->arena, json_object());
    json_put_flag(data, "sound", scenario != NULL);
    json_object_set_new(data, "errors", diagnostics_data(call->diagnostics));
    if (scenario && flag_set(call, "json"))
        put_contents(call->arena, data, scenario);
    if (flag_set(call, "json")) {
        print_json(data);
    } else if (scenario) {
        print_sound_scenario(call->arena, scenario);
        EACH (file, scenario->files)
            printf("a game will carry a copy of %s\n", file->name);
    }
    return scenario != NULL;
}

const struct command command_scenario_check = {
    .name = "scenario check",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Report the mistakes in a scenario and its files, with line and column",
    .example = "pbem scenario check my-game/belgium-1940.yaml",
    .flags = {JSON_FLAG},
    .run = run_check,
};

/* ---- map ---- */

static bool choose_picture_format(const struct invocation *call, enum picture_format *format, GError **error)
{
    const char *path = flag_value(call, "output");
    const char *name = flag_value(call, "format");
    if (name && !same_text(name, "png") && !same_text(name, "svg"))
        return fail(error, FAILURE_USAGE, "there is no format '%s'\nhelp: the formats are png and svg", name);
    *format = (name ? same_text(name, "svg") : path && has_ending(path, ".svg")) ? PICTURE_SVG : PICTURE_PNG;
    return true;
}

static bool run_map(struct invocation *call, GError **error)
{
    enum picture_format format = PICTURE_PNG;
    if (!choose_picture_format(call, &format, error))
        return false;
    const struct scenario *scenario = scenario_open(call->arena, operand(call, 0), call->diagnostics, error);
    int viewer = UMPIRE;
    if (!scenario ||
        (flag_set(call, "seat") && !seat_find(scenario, flag_value(call, "seat"), &viewer, error)))
        return false;
    const struct scene scene = {
        .view = game_view(call->arena, game_new(call->arena, scenario, scenario->rules->revision), viewer)};
    return write_map(call, scenario, &scene, format, flag_value(call, "output"), error);
}

const struct command command_scenario_map = {
    .name = "scenario map",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw a scenario's map and its opening position",
    .example = "pbem scenario map my-game/belgium-1940.yaml --output map.png",
    .flags = {{"output", "FILE", "write it to this .png or .svg file; otherwise to standard output"},
              {"format", "FORMAT", "png or svg"},
              {"seat", "SEAT", "as that seat sees it; otherwise with nothing hidden"},
              AROUND_FLAG},
    .run = run_map,
};
