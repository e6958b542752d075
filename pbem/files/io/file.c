#include "pbem/files/io/file.h"
#include "pbem/core/base/text.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/vassal_kind.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static void close_file(void *file)
{
    if (file != stdin)
        fclose(file);
}

struct input {
    const char *path;
    const char *what;
    int most_mib;
    FILE *file;
    bool regular;
    size_t size; /* of a regular file */
};

static bool fail_as_too_large(const struct input *input, GError **error)
{
    /* A saved game is often larger than any file of orders, and a module than any scenario. */
    const enum vassal_kind kind =
        input->most_mib <= SCENARIO_MIB ? vassal_kind_of(input->path, (struct bytes){"", 0}) : NOT_VASSAL;
    g_autofree char *help =
        kind ? g_strdup_printf("\nhelp: it is %s; %s", vassal_kind_in_words(kind), vassal_kind_help(kind))
             : g_strdup("");
    return fail(error, FAILURE_REFUSED, "%s is too large: the limit for %s is %d MiB%s",
                input_name(input->path), input->what, input->most_mib, help);
}

static bool open_input(struct arena *arena, struct input *input, GError **error)
{
    struct stat status;
    input->file = same_text(input->path, "-") ? stdin : fopen(input->path, "rbe");
    if (!input->file)
        return fail_to_read(error, input->path, errno);
    arena_adopt(arena, input->file, close_file);
    input->regular = fstat(fileno(input->file), &status) == 0 && S_ISREG(status.st_mode);
    input->size = input->regular ? (size_t)status.st_size : 0;
    return input->size <= (size_t)input->most_mib * MIB || fail_as_too_large(input, error);
}

/* Into `content` or, if that is NULL, into `copy`. */
static bool drain(const struct input *input, GString *content, FILE *copy, GError **error)
{
    char buffer[64 * 1024];
    for (size_t size = sizeof buffer, total = 0; size == sizeof buffer;) {
        size = fread(buffer, 1, sizeof buffer, input->file);
        total += size;
        if (total > (size_t)input->most_mib * MIB)
            return fail_as_too_large(input, error);
        if (ferror(input->file))
            return fail_to_read(error, input->path, errno);
        if (content)
            g_string_append_len(content, buffer, (gssize)size);
        else if (fwrite(buffer, 1, size, copy) != size || fflush(copy) != 0)
            return fail(error, FAILURE_MACHINE, "cannot write a temporary file: %s", g_strerror(errno));
    }
    return true;
}

bool read_file(struct arena *arena, const char *path, const char *what, int most_mib, struct bytes *bytes,
               GError **error)
{
    SCOPED_ARENA(scratch);
    struct input input = {.path = path, .what = what, .most_mib = most_mib};
    const bool opened = open_input(&scratch, &input, error);
    GString *content = g_string_sized_new(opened ? input.size : 0);
    const bool read = opened && drain(&input, content, NULL, error);
    const size_t size = content->len;
    /* GLib rounds its room up to a power of two. */
    *bytes =
        (struct bytes){arena_adopt(arena, g_realloc(g_string_free(content, FALSE), size + 1), g_free), size};
    return read;
}

FILE *open_to_reread(struct arena *arena, const char *path, const char *what, int most_mib, GError **error)
{
    struct input input = {.path = path, .what = what, .most_mib = most_mib};
    if (!open_input(arena, &input, error))
        return NULL;
    if (input.regular && input.file != stdin)
        return input.file;
    FILE *copy = arena_adopt(arena, tmpfile(), close_file);
    if (!copy)
        fail(error, FAILURE_MACHINE, "cannot make a temporary file: %s", g_strerror(errno));
    if (!copy || !drain(&input, NULL, copy, error))
        return NULL;
    rewind(copy);
    return copy;
}

bool sync_path(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    /* Some file systems cannot sync a folder, and have no need to. */
    const bool synced = fsync(descriptor) == 0 || errno == EINVAL;
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return synced;
}
