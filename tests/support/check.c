#include "check.h"

#include <string.h>

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(__FILE__, __LINE__);
    abort();
}

void assert_contains(const char *text, const char *part)
{
    REQUIRE(strstr(text, part), "expected to find:\n%s\nin:\n%s", part, text);
}

const struct scenario *scenario_named(struct arena *arena, const char *name)
{
    struct diagnostics diagnostics = {.arena = arena};
    const struct scenario *scenario = scenario_open(arena, name, &diagnostics, NULL);
    REQUIRE(scenario, "%s does not load:\n%s", name, diagnostics_print(&diagnostics, false));
    return scenario;
}
