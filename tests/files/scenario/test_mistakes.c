/* What `scenario check` says of spoilt copies of every built-in scenario. */
#include "support/check.h"

#include <string.h>

#include "pbem/files/scenario/load.h"

enum { SAMPLED = 40 }; /* values of each scenario, evenly spread */

/* A value in the text: what follows a key, unless it is a list or a map. */
struct value {
    size_t start;
    size_t end;
};

struct values {
    struct value *items;
    int count;
    int capacity;
};

static void find_values(struct arena *arena, const char *text, const struct node *node, struct values *values)
{
    EACH (child, node->children)
        find_values(arena, text, child, values);
    if (node->kind != NODE_TEXT || !node->key || node->span.width < 1 || same_text(node->key, "ruleset"))
        return;
    const char *at = text;
    for (int line = 1; line < node->span.line; line++)
        at = strchr(at, '\n') + 1;
    at = g_utf8_offset_to_pointer(at, node->span.column - 1);
    if (after_prefix(at, node->text))
        *LIST_ADD(arena, *values) =
            (struct value){(size_t)(at - text), (size_t)(at - text) + strlen(node->text)};
}

static const char *spoilt(struct arena *arena, const char *text, struct value value)
{
    return arena_format(arena, "%.*s{a: b}%s", (int)value.start, text, text + value.end);
}

static int line_at(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

static struct diagnostics check(struct arena *arena, const char *text)
{
    struct diagnostics diagnostics = {.arena = arena};
    scenario_load(arena, &(struct scenario_text){.file = "test.yaml", .text = text}, &diagnostics);
    return diagnostics;
}

static int count_unknown_keys(const struct diagnostics *diagnostics)
{
    int count = 0;
    EACH (error, diagnostics->list)
        count += after_prefix(error->message, "unknown key") && !same_text(error->message, "unknown key 'a'");
    return count;
}

/* Beside each spoilt value stands an unknown key at the top. Both are found, and no sound key is blamed. */
static void a_mistake_hides_no_other_and_invents_no_unknown_key(void **state)
{
    (void)state;
    SCOPED_ARENA(arena);
    const struct words names = scenario_built_in_names(&arena);
    EACH (name, names) {
        const char *text = arena_format(&arena, "%s\nflavour: lemon\n", scenario_built_in_text(*name));
        struct values values = {0};
        find_values(&arena, text, yaml_read(&arena, text, &(struct diagnostics){.arena = &arena}), &values);
        assert_true(values.count > 1);
        for (int i = 0; i < values.count - 1; i += 1 + values.count / SAMPLED) {
            SCOPED_ARENA(scratch);
            const struct diagnostics found = check(&scratch, spoilt(&scratch, text, values.items[i]));
            const int line = line_at(text, values.items[i].start);
            const char *said = diagnostics_print(&found, false);
            REQUIRE(diagnostics_touch(&found, found.list.count, line) && count_unknown_keys(&found) == 1 &&
                        strstr(said, "unknown key 'flavour'"),
                    "%s, spoilt on line %d, gave:\n%s", *name, line, said);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mistake_hides_no_other_and_invents_no_unknown_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
