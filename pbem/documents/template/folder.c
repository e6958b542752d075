/* A host's own templates, and the fall back to the built-in ones when they fail. */
#include "parse.h"

#include <stdlib.h>
#include <string.h>

#include "pbem/files/io/decode.h"
#include "pbem/files/io/embedded.h"
#include "pbem/files/io/unicode.h"

enum { TEMPLATE_MIB = 1 };

static void blame_file(const struct renderer *renderer, const char *name, const char *problem)
{
    template_blame(renderer, name, 0, problem);
}

static const char *real_path(struct arena *arena, const char *path)
{
    char *real = realpath(path, NULL);
    return real ? arena_adopt(arena, real, free) : NULL;
}

/* NULL if the folder has no such file. A name that leads out of it, by dots or by a link, finds none. */
static const char *path_within(struct arena *arena, const char *folder, const char *name)
{
    const char *top = real_path(arena, folder);
    const char *path = real_path(arena, arena_format(arena, "%s/%s", folder, name));
    const bool within = top && path && after_prefix(path, arena_format(arena, "%s/", top));
    return within && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? path : NULL;
}

const char *template_override(const struct renderer *renderer, const char *name)
{
    struct arena *arena = renderer->arena;
    if (renderer->folder && !g_file_test(renderer->folder, G_FILE_TEST_IS_DIR))
        blame_file(renderer, "", "there is no such folder of templates");
    const char *path = renderer->folder ? path_within(arena, renderer->folder, name) : NULL;
    struct bytes bytes;
    g_autoptr(GError) error = NULL;
    if (!path)
        return NULL;
    if (!read_file(arena, path, "a template", TEMPLATE_MIB, &bytes, &error)) {
        blame_file(renderer, name, arena_copy(arena, error->message));
        return NULL;
    }
    if (strspn(bytes.data, " \t\r\n") == bytes.size)
        return "";
    struct diagnostics problems = {.arena = arena};
    const char *text = decode_text(&problems, name, bytes);
    if (!text)
        blame_file(renderer, name, problems.list.items[0].message);
    return text;
}

/* A file that cannot work with older data says so in a line, which a host's copy of it must have too. */
static const char *version_in(struct arena *arena, const char *built_in)
{
    const char *line = built_in ? strstr(built_in, "Reads data of version ") : NULL;
    return line ? arena_copy_bytes(arena, line, strcspn(line, "\n")) : NULL;
}

const char *template_source(const struct renderer *renderer, const char *name)
{
    struct arena *arena = renderer->arena;
    const char *source = renderer->find ? renderer->find(renderer, name) : template_override(renderer, name);
    const char *built_in = embedded_text(arena_format(arena, "templates/%s", name));
    const char *version = source ? version_in(arena, built_in) : NULL;
    if (!version || strstr(source, version))
        return source ? source : built_in;
    blame_file(renderer, name,
               arena_format(arena, "this is for another release: it lacks the line '%s'", version));
    return built_in;
}

struct renderer template_trial(const struct renderer *renderer)
{
    struct renderer trial = *renderer;
    trial.diagnostics = ARENA_NEW(renderer->arena, struct diagnostics);
    trial.diagnostics->arena = renderer->arena;
    return trial;
}

/* Every seat's report meets the same mistake, and the host needs to hear of it once. */
static void warn_once(struct diagnostics *warnings, const char *file, const struct diagnostic *mistake)
{
    EACH (known, warnings->list) {
        if (same_text(known->file, file) && known->span.line == mistake->span.line &&
            same_text(known->message, mistake->message))
            return;
    }
    struct diagnostic *warning = diagnose(warnings, mistake->span, "%s", mistake->message);
    warning->file = arena_copy(warnings->arena, file);
    warning->note = "the built-in template is used instead";
    diagnostics_soften(warnings, warning);
}

bool template_passes(const struct renderer *renderer, const struct renderer *trial)
{
    EACH (mistake, trial->diagnostics->list)
        warn_once(renderer->diagnostics,
                  renderer->folder ? arena_format(renderer->arena, "%s/%s", renderer->folder, mistake->file)
                                   : mistake->file,
                  mistake);
    return trial->diagnostics->errors == 0;
}

static bool shows(const struct renderer *renderer, const char *output, const char *value)
{
    const struct words lines = words_split(renderer->arena, value, '\n');
    EACH (line, lines) {
        struct text shown = {.arena = renderer->arena};
        (renderer->escape ? renderer->escape : text_add)(&shown, trimmed(shown.arena, *line, strlen(*line)));
        if (!strstr(output, text_string(&shown)))
            return false;
    }
    return true;
}

static const char *render_named(const struct renderer *renderer, const char *name, const json_t *data)
{
    return template_expand(renderer, name, 1, arena_format(renderer->arena, "{{>%s}}", name), data);
}

const char *template_render(const struct renderer *renderer, const char *name, const json_t *data)
{
    struct renderer plain = *renderer;
    plain.folder = NULL;
    const char *built_in = render_named(&plain, name, data);
    if (!renderer->folder)
        return built_in;
    const struct renderer trial = template_trial(renderer);
    const char *own = render_named(&trial, name, data);
    for (const char *const *key = renderer->vital; key && *key && !trial.diagnostics->errors; key++) {
        const char *value = json_text_at(data, *key);
        if (value && shows(renderer, built_in, value) && !shows(renderer, own, value))
            blame_file(&trial, name,
                       arena_format(renderer->arena, "this leaves out the %s, which a player needs", *key));
    }
    return template_passes(renderer, &trial) ? own : built_in;
}
