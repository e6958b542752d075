/* From a command line to its command, and from that command's failure to an exit status. */
#include "cli.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

#include "pbem/core/base/version.h"

/* Takes the command's name out of the words. Only --journal may come before it. */
static const struct command *take_command(struct arena *arena, struct words *words)
{
    int first = 0;
    while (first < words->count && after_prefix(words->items[first], "--journal"))
        first += strchr(words->items[first], '=') ? 1 : 2;
    for (int length = 2; length >= 1; length--) {
        if (first + length > words->count)
            continue;
        const char *name = length == 1
                               ? words->items[first]
                               : arena_format(arena, "%s %s", words->items[first], words->items[first + 1]);
        for (const struct command *const *command = commands; *command; command++) {
            if (!same_text((*command)->name, name))
                continue;
            words->count -= length;
            memmove(&words->items[first], &words->items[first + length],
                    sizeof *words->items * (size_t)(words->count - first));
            return *command;
        }
    }
    return NULL;
}

static bool refuse_unknown_command(struct arena *arena, const char *word, GError **error)
{
    struct words names = {0};
    struct words family = {0};
    for (const struct command *const *command = commands; *command; command++) {
        words_add(arena, &names, (*command)->name);
        const char *rest = after_prefix((*command)->name, word);
        if (rest && *rest == ' ')
            words_add(arena, &family, rest + 1);
    }
    if (family.count)
        return fail(error, FAILURE_USAGE, "'%s' is followed by %s\nhelp: see 'pbem --help'", word,
                    words_join(arena, &family, "or"));
    const char *nearest = nearest_word(word, &names);
    if (nearest)
        return fail(error, FAILURE_USAGE, "there is no command '%s'\nhelp: did you mean '%s'?", word,
                    nearest);
    return fail(error, FAILURE_USAGE, "there is no command '%s'\nhelp: 'pbem --help' lists them", word);
}

static bool asks_for_help(const char *word)
{
    return same_text(word, "--help") || same_text(word, "-h") || same_text(word, "help");
}

static bool run(struct invocation *call, struct words words, GError **error)
{
    if (words.count == 0) {
        print_overview(stderr);
        return fail(error, FAILURE_USAGE, "no command was given");
    }
    if (same_text(words.items[0], "--version")) {
        puts("pbem " PBEM_VERSION);
        return true;
    }
    bool help = asks_for_help(words.items[0]);
    if (help)
        words = (struct words){.items = words.items + 1, .count = words.count - 1};
    call->command = take_command(call->arena, &words);
    if (!call->command && (help || (words.count == 2 && asks_for_help(words.items[1])))) {
        print_overview(stdout);
        return true;
    }
    if (!call->command)
        return refuse_unknown_command(call->arena, words.items[0], error);
    if (!help && !invocation_parse(call, &words, &help, error))
        return false;
    if (help)
        print_command_help(call->command);
    return help || call->command->run(call, error);
}

int run_command_line(struct words words)
{
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    struct diagnostics warnings = {.arena = &arena};
    struct invocation call = {.arena = &arena, .diagnostics = &diagnostics, .warnings = &warnings};
    g_autoptr(GError) error = NULL;
    const bool well = run(&call, words, &error);
    assert(well == !error);
    if (well && (fflush(stdout) != 0 || ferror(stdout)))
        fail(&error, FAILURE_MACHINE, "cannot write the output: %s", g_strerror(errno));
    print_diagnostics(&warnings);
    print_diagnostics(&diagnostics);
    if (!error)
        return 0;
    print_failure(error);
    return error->domain == PBEM_ERROR ? error->code : FAILURE_MACHINE;
}
