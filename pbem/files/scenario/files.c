/* The files that a scenario names, which must lie in its own folder. */
#include "loading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "pbem/files/io/decode.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"

static bool refuse_file(const struct loading *loading, const struct node *name, const char *problem,
                        const char *help)
{
    diagnose(loading->diagnostics, name->span, "cannot use '%s': %s", name->text, problem)->help = help;
    return false;
}

static bool refuse_as_outside(const struct loading *loading, const struct node *name, const char *problem)
{
    return refuse_file(loading, name, problem,
                       "a scenario reads no file outside its own folder, so put a copy there");
}

static bool has_plain_path(const struct loading *loading, const struct node *name)
{
    g_auto(GStrv) steps = g_strsplit_set(name->text, "/\\", -1);
    if (!*steps[0] || (g_ascii_isalpha(name->text[0]) && name->text[1] == ':'))
        return refuse_as_outside(loading, name, "it is an absolute path");
    if (g_strv_contains((const char *const *)steps, ".."))
        return refuse_as_outside(loading, name, "its path has ..");
    if (strchr(name->text, '\\'))
        return refuse_file(loading, name, "its path has a backslash", "write / between folders");
    /* In a log, that would start a comment. */
    return !strchr(name->text, '#') || refuse_file(loading, name, "its name has a #", "rename the file");
}

static bool count_file(struct loading *loading, const struct node *name, size_t size)
{
    if (loading->diagnostics->included.count >= SCENARIO_FILES)
        return refuse_file(loading, name, "a scenario can name 1,000 files at most", NULL);
    if (loading->size + size <= (size_t)SCENARIO_MIB * MIB) {
        loading->size += size;
        return true;
    }
    return refuse_file(loading, name,
                       arena_format(loading->diagnostics->arena,
                                    "it is too large: the limit for a scenario with all its files is %d MiB",
                                    SCENARIO_MIB),
                       NULL);
}

static const char *hint_at_neighbour(struct arena *arena, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *wanted = g_path_get_basename(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    struct words names = {0};
    while (listing) {
        const char *name = g_dir_read_name(listing);
        if (!name)
            break;
        if (!same_text(name, wanted))
            words_add(arena, &names, clean_line(arena, name));
    }
    const char *nearest = nearest_word(wanted, &names);
    return nearest ? arena_format(arena, "did you mean '%s'?", nearest) : NULL;
}

static bool lies_within(const char *path, const char *folder)
{
    const char *rest = after_prefix(path, folder);
    return rest && (*rest == '/' || same_text(folder, "/"));
}

static bool read_from_folder(struct loading *loading, const struct node *name, struct bytes *bytes)
{
    struct arena *arena = loading->diagnostics->arena;
    const char *given = arena_format(arena, "%s/%s", loading->source->folder, name->text);
    const char *folder = arena_adopt(arena, realpath(loading->source->folder, NULL), free);
    const char *path = arena_adopt(arena, realpath(given, NULL), free);
    struct stat status;
    if (!folder || !path || stat(path, &status) != 0) {
        const char *cause = errno == ENOENT ? "the scenario's folder has no such file" : g_strerror(errno);
        return refuse_file(loading, name, cause, hint_at_neighbour(arena, given));
    }
    if (!lies_within(path, folder))
        return refuse_as_outside(loading, name, "it is a link that leads out of the folder");
    if (!S_ISREG(status.st_mode))
        return refuse_file(loading, name, "it is not a plain file", NULL);
    g_autoptr(GError) error = NULL;
    return count_file(loading, name, (size_t)status.st_size) &&
           (read_file(arena, path, "a scenario", SCENARIO_MIB, bytes, &error) ||
            refuse_file(loading, name, error->message, NULL));
}

bool read_named_file(struct loading *loading, const struct node *name, struct bytes *bytes)
{
    if (!has_plain_path(loading, name))
        return false;
    if (loading->source->origin == FROM_FOLDER)
        return read_from_folder(loading, name, bytes);
    *bytes = scenario_built_in_file(name->text);
    return bytes->data ? count_file(loading, name, bytes->size)
                       : refuse_file(loading, name, "no such file is built in", NULL);
}

static const struct scenario_file *file_named(const struct scenario_files *files, const char *name)
{
    EACH (file, *files) {
        if (same_text(file->name, name))
            return file;
    }
    return NULL;
}

const struct scenario_file *find_carried_file(const struct loading *loading, const struct node *name)
{
    const struct scenario_file *file = file_named(&loading->source->files, name->text);
    if (!file)
        refuse_file(loading, name, "no copy of it follows the scenario", NULL);
    return file;
}

/* ---- Tables ---- */

/* Decoding may lengthen a text, and what counts is the size that a game will carry. */
static const char *fetch_table(struct loading *loading, const struct node *name)
{
    if (loading->source->origin == FROM_RECORD) {
        const struct scenario_file *file = find_carried_file(loading, name);
        const char *text = file && file->text ? file->text : "";
        return file && count_file(loading, name, strlen(text)) ? text : NULL;
    }
    struct bytes bytes = {0};
    if (!read_named_file(loading, name, &bytes))
        return NULL;
    struct diagnostics decoding = {.arena = loading->diagnostics->arena};
    const char *text = decode_text(&decoding, name->text, bytes);
    if (!text) {
        refuse_file(loading, name, decoding.list.items[0].message, "in the spreadsheet, save it as CSV");
        return NULL;
    }
    text = arena_format(loading->arena, "%s%s", text, g_str_has_suffix(text, "\n") ? "" : "\n");
    return count_file(loading, name, MAX(strlen(text), bytes.size) - bytes.size) ? text : NULL;
}

static struct node *read_table(struct loading *loading, const struct node *name)
{
    const char *text = fetch_table(loading, name);
    if (!text)
        return NULL;
    if (!file_named(&loading->tables, name->text))
        *LIST_ADD(loading->arena, loading->tables) = (struct scenario_file){.name = name->text, .text = text};
    const char *folder = loading->source->folder;
    const char *path = folder && !same_text(folder, ".")
                           ? arena_format(loading->diagnostics->arena, "%s/%s", folder, name->text)
                           : name->text;
    struct node *table =
        csv_read(loading->rows, loading->arena, text, diagnostics_include(loading->diagnostics, path, text),
                 loading->diagnostics);
    for (int row = 0; table && row < table->children.count; row++)
        loading->cells += table->children.items[row].children.count;
    if (loading->cells > SCENARIO_VALUES)
        refuse_file(loading, name, "the limit for a scenario's tables is 1,000,000 cells in all", NULL);
    return table;
}

static bool has_extension(const char *text, const char *const *extensions)
{
    const char *dot = strrchr(text, '.');
    g_autofree char *extension = dot && dot > text ? g_ascii_strdown(dot + 1, -1) : NULL;
    return extension && g_strv_contains(extensions, extension);
}

void read_tables(struct loading *loading, struct node *node)
{
    static const char *const tables[] = {"csv", "tsv", NULL};
    static const char *const workbooks[] = {"xlsx", "xls", "ods", NULL};
    EACH (child, node->children)
        read_tables(loading, child);
    if (node->kind != NODE_TEXT || loading->cells > SCENARIO_VALUES ||
        loading->diagnostics->errors > DIAGNOSTICS_KEPT)
        return;
    const struct node *table = NULL;
    if (has_extension(node->text, tables))
        table = read_table(loading, node);
    else if (has_extension(node->text, workbooks))
        refuse_file(loading, node, "it is a workbook", "in the spreadsheet, save the sheet as CSV");
    else
        return;
    if (table) {
        node->kind = NODE_LIST;
        node->children = table->children;
        node->headings = table->headings;
    } else {
        node_blame(node);
    }
}
