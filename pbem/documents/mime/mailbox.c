/* The places where saved mail is kept: a file, an mbox, a Maildir. One mail is in memory at a time. */
#include "pbem/documents/mime/incoming.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "pbem/files/io/limits.h"

enum { LONGEST_LINE = 4096 };

static bool fail_to_read(const char *path, GError **error)
{
    return fail(error, errno == ENOENT || errno == ENOTDIR ? FAILURE_REFUSED : FAILURE_MACHINE,
                "cannot read %s: %s", input_name(path), g_strerror(errno));
}

/* A mail server pipes a single mail with such a line on top, and does not escape "From " in its body. GMime's
 * mbox parser would end the mail there, and would build each mail before its limits could be checked. */
static bool is_mbox_divider(const char *line)
{
    return after_prefix(line, "From ") &&
           g_regex_match_simple("^From (\\S+ +)?\\w{3},? +\\w+ +\\w+ .*\\d:\\d\\d", line, G_REGEX_RAW, 0);
}

/* Reads a line, or as much of a long one as fits. It may have NULs in it. */
static size_t read_line(FILE *file, char line[LONGEST_LINE + 1])
{
    size_t length = 0;
    for (int byte = 0; byte != '\n' && length < LONGEST_LINE && (byte = getc_unlocked(file)) != EOF;)
        line[length++] = (char)byte;
    line[length] = '\0';
    return length;
}

static bool read_stream(FILE *file, const char *path, mail_taker *take, void *context, GError **error)
{
    g_autoptr(GString) mail = g_string_new(NULL);
    char line[LONGEST_LINE + 1];
    int dividers = 0;
    bool at_top = true;
    bool at_line_start = true;
    for (size_t length = 1; length > 0; at_top = false) {
        length = read_line(file, line);
        if (ferror(file))
            return fail_to_read(path, error);
        const bool divides = at_line_start && (at_top || dividers) && is_mbox_divider(line);
        if (!length || (divides && !at_top)) {
            g_autofree char *source = divides || dividers > 1
                                          ? g_strdup_printf("%s, mail %d", input_name(path), dividers)
                                          : g_strdup(input_name(path));
            if (!take(context, source, (struct bytes){mail->str, mail->len}, error))
                return false;
            g_string_truncate(mail, 0);
        }
        dividers += divides;
        if (!divides && mail->len <= (size_t)MAIL_MIB * MIB)
            g_string_append_len(mail, line, (gssize)length);
        at_line_start = length && line[length - 1] == '\n';
    }
    return true;
}

static bool read_path(const char *path, mail_taker *take, void *context, GError **error)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        return fail_to_read(path, error);
    const bool well = read_stream(file, path, take, context, error);
    fclose(file);
    return well;
}

struct saved {
    const char *path;
    time_t time;
};

struct folder {
    struct saved *items;
    int count;
    int capacity;
};

static bool list(struct arena *arena, const char *path, const char *suffix, struct folder *folder,
                 GError **error)
{
    g_autoptr(GDir) directory = g_dir_open(path, 0, NULL);
    if (!directory)
        return fail_to_read(path, error);
    for (const char *name; (name = g_dir_read_name(directory));) {
        const char *file = arena_format(arena, "%s/%s", path, name);
        struct stat status;
        if (*name != '.' && g_str_has_suffix(name, suffix) && stat(file, &status) == 0 &&
            S_ISREG(status.st_mode))
            *LIST_ADD(arena, *folder) = (struct saved){file, status.st_mtime};
    }
    return true;
}

static int by_age(const void *first, const void *second)
{
    const struct saved *a = first;
    const struct saved *b = second;
    return a->time != b->time ? (a->time > b->time) - (a->time < b->time)
                              : strverscmp(strrchr(a->path, '/'), strrchr(b->path, '/'));
}

static bool read_folder(const char *path, mail_taker *take, void *context, GError **error)
{
    SCOPED_ARENA(scratch);
    struct folder folder = {0};
    bool well = list(&scratch, path, ".eml", &folder, error);
    for (const char *const *name = (const char *const[]){"cur", "new", NULL}; *name && well; name++) {
        const char *part = arena_format(&scratch, "%s/%s", path, *name);
        well = !g_file_test(part, G_FILE_TEST_IS_DIR) || list(&scratch, part, "", &folder, error);
    }
    if (folder.count)
        qsort(folder.items, (size_t)folder.count, sizeof *folder.items, by_age);
    EACH (saved, folder)
        well = well && read_path(saved->path, take, context, error);
    return well;
}

bool mailbox_read(const char *path, mail_taker *take, void *context, GError **error)
{
    if (same_text(path, "-"))
        return read_stream(stdin, path, take, context, error);
    return (g_file_test(path, G_FILE_TEST_IS_DIR) ? read_folder : read_path)(path, take, context, error);
}
