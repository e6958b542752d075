#include "support/check.h"

#include "pbem/documents/template/template.h"

static const char DATA[] =
    "{\"name\": \"A & <B>\", \"n\": 3, \"zero\": 0, \"no\": false, \"empty\": [], \"half\": 1.5,"
    " \"list\": [{\"name\": \"x\"}, {\"other\": 1}], \"words\": [\"p\", \"q\"], \"lines\": \"1\\n2\","
    " \"a\": {\"b\": {\"c\": \"deep\"}}, \"b\": {\"d\": \"outer\"}}";

static const char *find_partial(const struct renderer *renderer, const char *name)
{
    (void)renderer;
    if (same_text(name, "two"))
        return "[{{n}}\n{{lines}}]\n";
    if (same_text(name, "broken"))
        return "\n\n{{#open}}";
    return same_text(name, "loop") ? "{{>loop}}" : NULL;
}

/* The output, or else the diagnostics. */
static const char *expand(struct arena *arena, const char *source)
{
    struct diagnostics diagnostics = {.arena = arena};
    const struct renderer renderer = {.arena = arena,
                                      .diagnostics = &diagnostics,
                                      .escape = escape_html,
                                      .find = find_partial,
                                      .context = NULL};
    const char *out = template_expand(&renderer, "t", 1, source, json_keep(arena, json_loads(DATA, 0, NULL)));
    return diagnostics.errors ? diagnostics_print(&diagnostics, false) : out;
}

static void assert_expansions(const char *const cases[][2], int count)
{
    SCOPED_ARENA(arena);
    for (int i = 0; i < count; i++)
        assert_string_equal(expand(&arena, cases[i][0]), cases[i][1]);
}

static void variables_are_escaped_unless_asked(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{{name}}", "A &amp; &lt;B&gt;"},
        {"{{{name}}}|{{& name }}", "A & <B>|A & <B>"},
        {"{{n}} {{half}} ({{missing}})", "3 1.5 ()"},
        {"{{a.b.c}}({{a.x.c}})", "deep()"},
        {"{{#a}}({{b.d}}){{/a}}", "()"},
        {"{ {{n}} }", "{ 3 }"},
    };
    assert_expansions(cases, COUNT_OF(cases));
}

static void sections_repeat_skip_and_look_outward(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{{#list}}{{{name}}};{{/list}}", "x;A & <B>;"},
        {"{{#words}}{{.}}{{n}}{{/words}}", "p3q3"},
        {"{{#no}}1{{/no}}{{#empty}}2{{/empty}}{{#zero}}3{{/zero}}{{#missing}}4{{/missing}}", ""},
        {"{{^no}}1{{/no}}{{^empty}}2{{/empty}}{{^words}}3{{/words}}", "12"},
        {"{{#a.b}}{{c}}{{/a.b}}", "deep"},
    };
    assert_expansions(cases, COUNT_OF(cases));
}

static void a_tag_alone_takes_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a\n  {{#n}}\nb\n  {{/n}}\r\nc", "a\nb\nc"},
        {"a\n{{! two\nlines }}\nb", "a\nb"},
        {" {{#n}}x{{/n}}\n", " x\n"},
        {"  {{n}}\n", "  3\n"},
        {"{{#n}}{{/n}}\n", "\n"},
        {"a\n  {{>two}}\nb", "a\n  [3\n  1\n2]\nb"},
    };
    assert_expansions(cases, COUNT_OF(cases));
}

static void a_mistake_gives_its_file_and_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"\n{{#n}}\n", "t:2: error: the section 'n' is never closed\n"},
        {"{{#n}}\n{{/a}}", "t:2: error: {{/a}} closes no section that is open here\n"},
        {"\n\n{{n}\n{{n}}", "t:3: error: this tag has no closing braces\n"},
        {"{{>broken}}", "broken:3: error: the section 'open' is never closed\n"},
        {"\n{{>nowhere}}", "t:2: error: there is no template called 'nowhere'\n"},
        {"{{>loop}}", "loop:1: error: this template goes on without end\n"},
    };
    assert_expansions(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variables_are_escaped_unless_asked),
        cmocka_unit_test(sections_repeat_skip_and_look_outward),
        cmocka_unit_test(a_tag_alone_takes_its_line),
        cmocka_unit_test(a_mistake_gives_its_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
