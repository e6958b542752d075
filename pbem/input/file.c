#include "pbem/input.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool fail(GError **error, enum failure failure, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error_literal(error, PBEM_ERROR, (int)failure, message);
    return false;
}

bool fail_with_diagnostics(GError **error)
{
    g_set_error_literal(error, PBEM_ERROR, FAILURE_REFUSED, "");
    return false;
}

const char *input_name(const char *path)
{
    return same_text(path, "-") ? "<stdin>" : path;
}

static bool fail_to_read(GError **error, const char *path, int cause)
{
    const bool users_mistake =
        cause == ENOENT || cause == EISDIR || cause == ENOTDIR || cause == ENAMETOOLONG;
    return fail(error, users_mistake ? FAILURE_REFUSED : FAILURE_MACHINE, "cannot read %s: %s",
                input_name(path), g_strerror(cause));
}

bool read_file(struct arena *arena, const char *path, const char *what, int most_mib, struct bytes *bytes,
               GError **error)
{
    FILE *file = same_text(path, "-") ? stdin : fopen(path, "rbe");
    if (!file)
        return fail_to_read(error, path, errno);
    const size_t most = (size_t)most_mib * MIB;
    struct stat status;
    bool too_large =
        fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && (size_t)status.st_size > most;
    GString *content = g_string_new(NULL);
    char buffer[64 * 1024];
    for (size_t size = sizeof buffer; !too_large && size == sizeof buffer;) {
        size = fread(buffer, 1, sizeof buffer, file);
        g_string_append_len(content, buffer, (gssize)size);
        too_large = content->len > most;
    }
    const int cause = ferror(file) ? errno : 0;
    if (file != stdin)
        fclose(file);
    bytes->size = content->len;
    bytes->data = arena_adopt(arena, g_string_free(content, FALSE), g_free);
    if (too_large)
        return fail(error, FAILURE_REFUSED, "%s is too large: the limit for %s is %d MiB", input_name(path),
                    what, most_mib);
    return cause == 0 || fail_to_read(error, path, cause);
}
