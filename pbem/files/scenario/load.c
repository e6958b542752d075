#include "loading.h"

#include <string.h>

#include "pbem/core/load/tree.h"
#include "pbem/files/io/decode.h"
#include "pbem/files/io/embedded.h"
#include "pbem/files/io/limits.h"
#include "pbem/files/io/unicode.h"
#include "pbem/rules/rulesets.h"

static const char BUILT_IN_FOLDER[] = "samples/scenarios/";
static const char EXTENSION[] = ".yaml";

struct words scenario_built_in_names(struct arena *arena)
{
    struct words names = {0};
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        const char *name = after_prefix(file->path, BUILT_IN_FOLDER);
        if (name && g_str_has_suffix(name, EXTENSION))
            words_add(arena, &names, arena_copy_bytes(arena, name, strlen(name) - strlen(EXTENSION)));
    }
    return names;
}

const char *scenario_built_in_text(const char *name)
{
    g_autofree char *path = g_strconcat(BUILT_IN_FOLDER, name, EXTENSION, NULL);
    return embedded_text(path);
}

struct bytes scenario_built_in_file(const char *name)
{
    const struct embedded_file *file = embedded_files;
    while (file->path && !same_text(after_prefix(file->path, BUILT_IN_FOLDER), name))
        file++;
    return (struct bytes){file->text, file->size};
}

static void apply_option(struct arena *arena, struct node *node, const struct scenario_option *option,
                         struct diagnostics *diagnostics)
{
    const struct words keys = words_split(arena, option->path, '.');
    if (keys.count > SCENARIO_LEVELS) {
        diagnose(diagnostics, (struct span){0}, "the option %s is nested too deeply: the limit is %d levels",
                 option->path, SCENARIO_LEVELS);
        return;
    }
    const struct span span = node->span;
    EACH (key, keys) {
        struct node *child = NULL;
        EACH (candidate, node->children)
            child = same_text(candidate->key, *key) ? candidate : child;
        if (node->kind != NODE_MAP)
            *node = (struct node){.kind = NODE_MAP, .span = span, .key = node->key, .key_span = span};
        if (!child)
            child = LIST_ADD(arena, node->children);
        if (!child->key)
            *child = (struct node){.text = "", .key = *key, .key_span = span, .span = span};
        node = child;
    }
    *node = (struct node){
        .text = option->value, .span = node->span, .key = node->key, .key_span = node->key_span};
}

/* The file's own tree, with the options in it. NULL after a diagnostic. */
static struct node *read_root(struct arena *arena, const struct scenario_text *source,
                              struct diagnostics *diagnostics)
{
    diagnostics_enter(diagnostics, source->file, source->text);
    struct node *root = yaml_read(arena, source->text, diagnostics);
    if (root && root->kind != NODE_MAP)
        diagnose(diagnostics, root->span, "this is not a scenario")->help =
            "a scenario is YAML that starts with the keys name, title and ruleset";
    if (!root || root->kind != NODE_MAP)
        return NULL;
    EACH (option, source->options)
        apply_option(arena, root, option, diagnostics);
    return root;
}

const struct scenario *scenario_load(struct arena *arena, const struct scenario_text *source,
                                     struct diagnostics *diagnostics)
{
    SCOPED_ARENA(rows);
    struct loading loading = {arena, source, diagnostics, &rows, .size = strlen(source->text)};
    struct scenario_tree tree = {
        .source = source->text,
        .revision = source->revision,
        .earlier_diagnostics = diagnostics->list.count,
        .earlier_errors = diagnostics->errors,
        .read_scan = read_scan,
        .context = &loading,
    };
    tree.root = read_root(arena, source, diagnostics);
    const struct ruleset *const *choices = source->rulesets ? source->rulesets : rulesets;
    const struct ruleset *rules = tree.root ? tree_ruleset(tree.root, choices, diagnostics) : NULL;
    if (!rules)
        return NULL;
    read_tables(&loading, tree.root);
    tree.files = loading.tables;

    const struct scenario *scenario = scenario_from_tree(arena, &tree, rules, &unicode_folding, diagnostics);
    if (!scenario)
        explain_dates(tree.root, diagnostics, tree.earlier_diagnostics);
    return scenario;
}

struct node *scenario_tree_of(struct arena *arena, const struct scenario *scenario)
{
    struct diagnostics ignored = {.arena = arena};
    const struct scenario_text source = {
        .text = scenario->source, .origin = FROM_RECORD, .files = scenario->files};
    struct node *root = read_root(arena, &source, &ignored);
    int kept = 0;
    EACH (child, root->children) {
        if (!same_text(child->key, "scan"))
            root->children.items[kept++] = *child;
    }
    root->children.count = kept;
    read_tables(&(struct loading){arena, &source, &ignored, .rows = arena}, root);
    return root;
}

bool scenario_text_find(struct arena *arena, const char *name, const char *folder,
                        struct scenario_text *source, struct diagnostics *diagnostics, GError **error)
{
    source->file = name;
    source->text = scenario_built_in_text(name);
    if (source->text)
        return true;
    const char *path =
        folder && !g_path_is_absolute(name) ? arena_format(arena, "%s/%s", folder, name) : name;
    if (!same_text(path, "-") && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        const struct words names = scenario_built_in_names(arena);
        return fail(error, FAILURE_REFUSED,
                    "there is no scenario or file called '%s'\nhelp: the built-in scenarios are %s", name,
                    words_join(arena, &names, "and"));
    }
    struct bytes bytes;
    if (!read_file(arena, path, "a scenario", SCENARIO_MIB, &bytes, error))
        return false;
    source->file = input_name(path);
    source->origin = FROM_FOLDER;
    source->folder = arena_adopt(arena, g_path_get_dirname(path), g_free);
    source->text = decode_text(diagnostics, source->file, bytes);
    return source->text || fail_with_diagnostics(error);
}

const struct scenario *scenario_open(struct arena *arena, const char *name, struct diagnostics *diagnostics,
                                     GError **error)
{
    struct scenario_text source = {0};
    if (!scenario_text_find(arena, name, NULL, &source, diagnostics, error))
        return NULL;
    const struct scenario *scenario = scenario_load(arena, &source, diagnostics);
    if (!scenario)
        fail_with_diagnostics(error);
    return scenario;
}

const char *seat_list(struct arena *arena, const struct scenario *scenario, const char *conjunction)
{
    struct words seats = {0};
    for (int seat = 0; seat < scenario->seat_count; seat++)
        words_add(arena, &seats, scenario->seats[seat]);
    return words_join(arena, &seats, conjunction);
}

bool seat_find(const struct scenario *scenario, const char *name, int *seat, GError **error)
{
    SCOPED_ARENA(scratch);
    *seat = scenario_seat(scenario, fold_spelling(&scratch, name, strlen(name)));
    return *seat != NONE ||
           fail(error, FAILURE_REFUSED, "there is no seat called '%s'\nhelp: the seats are %s", name,
                seat_list(&scratch, scenario, "and"));
}
