#include "cli.h"

#include <errno.h>

#include "pbem/files/io/embedded.h"
#include "pbem/files/io/unicode.h"

static bool write_template(struct arena *arena, const char *path, const struct embedded_file *file,
                           GError **error)
{
    const char *folder = arena_adopt(arena, g_path_get_dirname(path), g_free);
    g_autoptr(GError) cause = NULL;
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", folder, g_strerror(errno));
    return g_file_set_contents_full(path, file->text, (gssize)file->size, G_FILE_SET_CONTENTS_NONE, 0666,
                                    &cause) ||
           fail(error, FAILURE_MACHINE, "cannot write %s: %s", path, cause->message);
}

static bool run(struct invocation *call, GError **error)
{
    if (!*operand(call, 0))
        return fail(error, FAILURE_USAGE, "the folder's name is empty");
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        const char *name = after_prefix(file->path, "templates/");
        if (!name)
            continue;
        const char *path = arena_format(call->arena, "%s/%s", operand(call, 0), name);
        const bool exists = g_file_test(path, G_FILE_TEST_EXISTS);
        if (!exists && !write_template(call->arena, path, file, error))
            return false;
        printf("%s %s\n", exists ? "kept" : "wrote", clean_line(call->arena, path));
    }
    return true;
}

const struct command command_templates = {
    .name = "templates",
    .operands = "DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write out the built-in templates to edit, and keep any that are there",
    .example = "pbem templates club-style",
    .run = run,
};
