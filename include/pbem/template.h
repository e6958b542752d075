/* Mustache templates: variables, dotted names, sections, inverted sections, comments and partials.
 * False, null, 0, "" and the empty list skip a section. */
#ifndef PBEM_TEMPLATE_H
#define PBEM_TEMPLATE_H

#include "pbem/data.h"
#include "pbem/input.h"

/* Adds a value to the output so that it stays text there. */
typedef void escape_function(struct text *out, const char *value);
void escape_html(struct text *out, const char *value);

struct renderer {
    struct arena *arena;
    struct diagnostics *diagnostics; /* mistakes in templates, with their file and line */
    escape_function *escape;         /* for {{name}}; NULL for plain text */
    /* The source of a template or partial, or NULL. Without this, the built-in ones serve. */
    const char *(*find)(const struct renderer *renderer, const char *name);
    const void *context;
};

/* The source of a template by its name under templates/, or NULL. */
const char *template_source(const struct renderer *renderer, const char *name);
/* Renders the template of this name. */
const char *template_render(const struct renderer *renderer, const char *name, const json_t *data);
/* Renders source that starts at `line` of `file`. */
const char *template_expand(const struct renderer *renderer, const char *file, int line, const char *source,
                            const json_t *data);

#endif
