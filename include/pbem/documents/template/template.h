/* Mustache templates: variables, dotted names, sections, inverted sections, comments and partials.
 * False, null, 0, "" and the empty list skip a section. */
#ifndef PBEM_TEMPLATE_H
#define PBEM_TEMPLATE_H

#include "pbem/history/json/data.h"

/* Adds a value to the output so that it stays text there. */
typedef void escape_function(struct text *out, const char *value);
void escape_html(struct text *out, const char *value);

struct renderer {
    struct arena *arena;
    struct diagnostics *diagnostics; /* mistakes in templates, with their file and line */
    escape_function *escape;         /* for {{name}}; NULL for plain text */
    /* The source of a template or partial, or NULL. Without this, the folder's and the built-in ones serve.
     */
    const char *(*find)(const struct renderer *renderer, const char *name);
    const void *context;
    const char *folder;       /* a host's own templates, or NULL */
    const char *const *vital; /* keys of the data that those may not leave out, up to a NULL; or NULL */
};

/* The source of a template by its name under templates/, or NULL. */
const char *template_source(const struct renderer *renderer, const char *name);
/* The same from the host's folder alone. */
const char *template_override(const struct renderer *renderer, const char *name);
/* Renders the template of this name. If the host's version has a mistake or leaves out something vital,
 * that is a warning, and the built-in one is rendered. */
const char *template_render(const struct renderer *renderer, const char *name, const json_t *data);
/* Renders source that starts at `line` of `file`. */
const char *template_expand(const struct renderer *renderer, const char *file, int line, const char *source,
                            const json_t *data);
/* The same in two steps, for source that is rendered again and again. */
struct tags;
const struct tags *template_compile(const struct renderer *renderer, const char *file, int line,
                                    const char *source);
const char *template_fill(const struct renderer *renderer, const struct tags *tags, const json_t *data);

/* A copy of a renderer that keeps its mistakes to itself ... */
struct renderer template_trial(const struct renderer *renderer);
/* ... and whether it met none. Any that it met become the renderer's warnings, each once. */
bool template_passes(const struct renderer *renderer, const struct renderer *trial);

#endif
