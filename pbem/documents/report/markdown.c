/* A report for a forum. */
#include "pbem/documents/report/layout.h"

#include <string.h>

/* Whether this character would start a list or underline a heading, if the value stood first on its line. */
static bool marks_a_line(const char *value, const char *at)
{
    const char *start = value + strspn(value, " ");
    return at == start ? strchr("-+=", *at) != NULL
                       : strchr(".)", *at) && at == start + strspn(start, "0123456789");
}

/* Forums make links of bare addresses. */
static bool makes_a_link(const char *value, const char *at)
{
    return after_prefix(at, "://") ||
           (*at == '.' && at >= value + 3 && !g_ascii_strncasecmp(at - 3, "www", 3));
}

static void escape_markdown(struct text *out, const char *value)
{
    for (const char *at = value; *at; at++) {
        const char character[] = {(char)(g_ascii_iscntrl(*at) ? ' ' : *at), '\0'};
        if (strchr("<>&", *at))
            escape_html(out, character);
        else if (strchr("\\`*_[]|~#$@^", *at) || marks_a_line(value, at) || makes_a_link(value, at))
            text_format(out, "\\%s", character);
        else
            text_add(out, character);
    }
}

const char *render_markdown(const struct renderer *renderer, const char *name, const json_t *data)
{
    struct renderer escaping = *renderer;
    escaping.escape = escape_markdown;
    return template_render(&escaping, name, data);
}

const char *report_markdown(const struct renderer *renderer, const json_t *data)
{
    return render_markdown(renderer, "report.md", laid_out_for_anyone(renderer->arena, data));
}
