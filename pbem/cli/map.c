/* What `report` and `check` share when they draw. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli.h"

#include "pbem/files/io/unicode.h"

bool has_ending(const char *path, const char *ending)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ending);
}

bool write_output(const char *path, struct bytes bytes, bool binary, GError **error)
{
    if (!path || same_text(path, "-")) {
        if (binary && isatty(STDOUT_FILENO))
            return fail(error, FAILURE_USAGE,
                        "a picture is not written to a terminal\nhelp: add --output FILE, or redirect it");
        fwrite(bytes.data, 1, bytes.size, stdout);
        return true;
    }
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    if (!file || fclose(file) != 0 || !written)
        return fail(error, FAILURE_MACHINE, "cannot write %s: %s", path, strerror(errno));
    return true;
}

bool write_map(const struct invocation *call, const struct scenario *scenario, const struct scene *scene,
               enum picture_format format, const char *path, GError **error)
{
    struct atlas *atlas = atlas_open(call->arena, scenario);
    const char *around = flag_value(call, "around");
    struct point centre;
    if (around && !picture_find(atlas, around, &centre) && !picture_find_piece(scene->view, around, &centre))
        return fail(error, FAILURE_REFUSED,
                    "there is no '%s' on the map\nhelp: name a place, a unit or coordinates as the map does",
                    clean_line(call->arena, around));
    const struct picture picture =
        around ? picture_close_up(atlas, scene, centre, format) : picture_map(atlas, scene, format);
    return write_output(path, picture.file, format == PICTURE_PNG, error);
}
