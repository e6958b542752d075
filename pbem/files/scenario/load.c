#include "loading.h"

#include <assert.h>
#include <string.h>

#include "pbem/core/orders/orders.h"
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

static const struct ruleset *read_ruleset(struct node *root, struct diagnostics *diagnostics)
{
    struct words ids = {0};
    for (const struct ruleset *const *rules = rulesets; *rules; rules++)
        words_add(diagnostics->arena, &ids, (*rules)->id);
    words_add(diagnostics->arena, &ids, NULL);
    const int choice = node_choice(diagnostics, node_need(diagnostics, root, "ruleset"), ids.items, NONE);
    return choice == NONE ? NULL : rulesets[choice];
}

static bool is_same_error(const struct diagnostic *a, const struct diagnostic *b)
{
    return same_text(a->file, b->file) && a->span.line == b->span.line && a->span.column == b->span.column &&
           same_text(a->message, b->message);
}

/* Each row of a table repeats a mistake in its heading. And a node that has been blamed has no place, so what
 * else a loader finds wrong with it has none either. */
static void drop_echoes(struct diagnostics *diagnostics, int first)
{
    struct diagnostic *all = diagnostics->list.items;
    bool any_placed = false;
    for (int i = first; i < diagnostics->list.count; i++)
        any_placed = any_placed || (all[i].span.line && !all[i].warning);
    int kept = first;
    for (int i = first; i < diagnostics->list.count; i++) {
        bool echo = any_placed && !all[i].span.line;
        for (int earlier = first; earlier < kept; earlier++)
            echo = echo || is_same_error(&all[earlier], &all[i]);
        if (echo && !all[i].warning)
            diagnostics->errors--;
        else
            all[kept++] = all[i];
    }
    diagnostics->list.count = kept;
}

const struct scenario *scenario_load(struct arena *arena, const struct scenario_text *source,
                                     struct diagnostics *diagnostics)
{
    const int errors = diagnostics->errors;
    const int first_diagnostic = diagnostics->list.count;
    diagnostics_enter(diagnostics, source->file, source->text);
    struct node *root = yaml_read(arena, source->text, diagnostics);
    if (root && root->kind != NODE_MAP)
        diagnose(diagnostics, root->span, "this is not a scenario")->help =
            "a scenario is YAML that starts with the keys name, title and ruleset";
    if (!root || root->kind != NODE_MAP)
        return NULL;
    EACH (option, source->options)
        apply_option(arena, root, option, diagnostics);

    struct scenario *scenario = ARENA_NEW(arena, struct scenario);
    scenario->arena = arena;
    scenario->source = source->text;
    scenario->rules = read_ruleset(root, diagnostics);
    if (!scenario->rules)
        return NULL;
    scenario->nouns = scenario->rules->nouns;
    scenario->noun_count = scenario->rules->noun_count;
    const int newest = scenario->rules->revision;
    scenario->revision = source->revision > 0 ? MIN(source->revision, newest) : newest;
    scenario->name = node_text(diagnostics, node_need(diagnostics, root, "name"), "");
    scenario->title = node_text(diagnostics, node_find(diagnostics, root, "title"), scenario->name);
    for (const char *const *seat = scenario->rules->seats; seat && *seat; seat++)
        scenario->seats[scenario->seat_count++] = *seat;
    scenario->names_its_seats = !scenario->rules->seats;
    scenario->default_orders = standing_defaults(arena, scenario->rules);
    scenario->has_secrets = scenario->rules->conceal != NULL;
    grammar_start(scenario);

    SCOPED_ARENA(rows);
    struct loading loading = {scenario, source, diagnostics, &rows, .size = strlen(source->text)};
    read_tables(&loading, root);

    scenario->rules->load(scenario, root, diagnostics);
    grammar_check_names(scenario, diagnostics);
    read_scan(&loading, node_find(diagnostics, root, "scan"), diagnostics->errors == errors);
    node_report_unknown_keys(diagnostics, root, diagnostics->errors == errors, scenario->knows_top_keys);
    drop_echoes(diagnostics, first_diagnostic);
    if (diagnostics->errors != errors) {
        explain_dates(root, diagnostics, first_diagnostic);
        return NULL;
    }
    assert(scenario->state_size > 0 && scenario->state_size % sizeof(int32_t) == 0);
    return scenario;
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
