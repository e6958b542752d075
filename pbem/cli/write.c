/* `write`, which is also how other commands have files written in a process of their own. */
#include "cli.h"

#include <string.h>
#include <sys/wait.h>

#include "pbem/files/io/unicode.h"
#include "pbem/host/outbox/outbox.h"

static const char **command_line(const struct referee *referee, const struct words *games)
{
    struct arena *arena = referee->arena;
    struct words line = {0};
    words_add(arena, &line, "/proc/self/exe");
    words_add(arena, &line, "write");
    words_add(arena, &line, "--json");
    words_add(arena, &line, arena_format(arena, "--journal=%s", referee->path));
    if (referee->templates)
        words_add(arena, &line, arena_format(arena, "--templates=%s", referee->templates));
    EACH (game, *games)
        words_add(arena, &line, *game);
    words_add(arena, &line, NULL);
    return line.items;
}

static void add_paths(struct arena *arena, const json_t *paths, struct words *written)
{
    for (size_t i = 0; written && i < json_array_size(paths); i++)
        words_add(arena, written, arena_copy(arena, json_string_value(json_array_get(paths, i))));
}

enum writing write_apart(const struct referee *referee, const struct words *games, struct words *written,
                         GError **error)
{
    struct arena *arena = referee->arena;
    g_autofree char *output = NULL;
    g_autofree char *said = NULL;
    g_autoptr(GError) failure = NULL;
    int status = 0;
    if (!g_spawn_sync(NULL, (char **)command_line(referee, games), NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                      &said, &status, &failure)) {
        fail(error, FAILURE_MACHINE, "%s", failure->message);
        return WRITING_FAILED;
    }
    const json_t *result = json_keep(arena, json_loads(output, 0, NULL));
    const char *cause = json_text_at(json_array_get(json_object_get(result, "unwritten"), 0), "cause");
    add_paths(referee->diagnostics->arena, json_object_get(result, "written"), written);
    if (status == 0) {
        fputs(said, stderr);
        return WRITING_DONE;
    }
    const char *words = clean_line(arena, g_strstrip(g_strdelimit(said, "\n", ' ')));
    if (!WIFSIGNALED(status)) {
        fail(error, FAILURE_MACHINE, "%s", cause ? cause : words);
        return WRITING_FAILED;
    }
    fail(error, FAILURE_MACHINE, "the process that wrote them ended with the signal '%s'%s%s",
         strsignal(WTERMSIG(status)), *words ? ", and said: " : "", words);
    return WRITING_ABORTED;
}

static bool run(struct invocation *call, GError **error)
{
    struct referee referee = referee_for(call);
    if (!referee_open(&referee, call->journal_path, false, error) ||
        !choose_templates(call, &referee.templates, error))
        return false;
    json_t *result = json_keep(call->arena, json_pack("{s[] s[]}", "written", "unwritten"));
    struct words written = {0};
    int worst = 0;
    EACH (game, call->operands) {
        g_autoptr(GError) failure = NULL;
        if (referee_write_owed(&referee, *game, &written, &failure))
            continue;
        json_t *item = json_push_object(json_object_get(result, "unwritten"));
        json_put_text(item, "game", *game);
        json_put_text(item, "cause", failure->message);
        print_failure(failure);
        worst = MAX(worst, failure->code);
    }
    EACH (path, written)
        json_array_append_new(json_object_get(result, "written"),
                              json_string(clean_line(call->arena, *path)));
    if (flag_set(call, "json"))
        print_json(result);
    else
        print_written(&written);
    if (!worst && !written.count && !flag_set(call, "json"))
        puts("Nothing was unwritten.");
    return worst == 0 || fail(error, (enum failure)worst, "%s", "");
}

const struct command command_write = {
    .name = "write",
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Try again now to write the reports and mails that a game still owes",
    .example = "pbem write autumn",
    .uses_journal = true,
    .flags = {TEMPLATES_FLAG, JSON_FLAG},
    .run = run,
};
