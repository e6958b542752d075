/* Plays the sample game with the ordinary commands, and shows each. */
#include "cli.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "pbem/documents/html/order_page.h"
#include "pbem/files/io/embedded.h"
#include "pbem/host/outbox/outbox.h"

/* After two files, a whole army is about to move. */
enum { FILES_SHOWN = 5, FILES_BEFORE_THE_PAGE = 2 };

#define ORDER_PAGE "order-page.html"

static const char NEW_GAME[] = "new autumn --scenario belgium-1914 --seat german=german@example.org "
                               "--seat entente=entente@example.org --seed tongeren";

static bool run_shown(struct arena *arena, const char *line, int expected, GError **error)
{
    printf("\n$ pbem %s\n", line);
    fflush(stdout);
    const int status =
        run_command_line(words_split(arena, arena_format(arena, "%s --journal pbem.db", line), ' '));
    return status == expected ||
           fail(error, FAILURE_MACHINE, "the demo stops here: that command ended with status %d", status);
}

/* The later files go through the referee alone, which prints nothing. */
static bool submit_quietly(const struct invocation *call, const struct embedded_file *file, GError **error)
{
    SCOPED_ARENA(scratch);
    struct referee referee = {.arena = &scratch, .diagnostics = call->diagnostics};
    struct verdict verdict;
    diagnostics_enter(call->diagnostics, file->path, file->text);
    return referee_open(&referee, "pbem.db", false, error) &&
           referee_submit(&referee, file->text, &(struct attachments){0}, false, &verdict, error) &&
           referee_deliver(&referee, &verdict.blocks.items[0].hosted, NULL, error);
}

static bool play_files(const struct invocation *call, GError **error)
{
    int count = 0;
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        const char *name = after_prefix(file->path, "samples/");
        if (!name || !after_prefix(name, "moves/"))
            continue;
        if (!g_file_set_contents(name, file->text, (gssize)file->size, error))
            return false;
        if (++count > FILES_SHOWN) {
            printf("%s$ pbem submit %s\n",
                   count == FILES_SHOWN + 1 ? "\nAnd so on, without the reports:\n" : "", name);
            if (!submit_quietly(call, file, error))
                return false;
            continue;
        }
        printf("\n$ cat %s\n%s", name, file->text);
        if (!run_shown(call->arena, arena_format(call->arena, "submit %s", name),
                       strstr(name, "refused") ? FAILURE_REFUSED : 0, error))
            return false;
        if (count == FILES_BEFORE_THE_PAGE && order_page_is_built() &&
            !run_shown(call->arena, "form autumn german --format html --output " ORDER_PAGE, 0, error))
            return false;
    }
    return true;
}

static bool enter_folder(const struct invocation *call, const char *folder, GError **error)
{
    if (g_file_test(arena_format(call->arena, "%s/pbem.db", folder), G_FILE_TEST_EXISTS) ||
        g_file_test(arena_format(call->arena, "%s/moves", folder), G_FILE_TEST_EXISTS))
        return fail(error, FAILURE_REFUSED, "%s already has a journal or moves\nhelp: name another folder",
                    folder);
    if (g_mkdir_with_parents(arena_format(call->arena, "%s/moves", folder), 0700) != 0 || chdir(folder) != 0)
        return fail(error, FAILURE_MACHINE, "cannot make the folder %s: %s", folder, g_strerror(errno));
    return true;
}

static bool run(struct invocation *call, GError **error)
{
    const char *folder = operand(call, 0) ? operand(call, 0) : "pbem-demo";
    if (!enter_folder(call, folder, error) || !run_shown(call->arena, NEW_GAME, 0, error) ||
        !play_files(call, error) || !run_shown(call->arena, "audit autumn 30", 0, error) ||
        !run_shown(call->arena, "status autumn", 0, error))
        return false;
    printf("\nThat was a whole game of Belgium 1914. Its files are in %s:\n"
           "  %s/moves/            the order files\n"
           "  %s/reports/autumn/   each seat's report after every entry\n"
           "  %s/outbox/           the mails, which any mail program opens\n"
           "  %s/pbem.db           the journal\n",
           folder, folder, folder, folder, folder);
    if (order_page_is_built())
        printf("\nTo click out the German 1st Army's first move yourself, open this in a browser:\n  "
               "%s/" ORDER_PAGE "\n",
               folder);
    return true;
}

const struct command command_demo = {
    .name = "demo",
    .operands = "[FOLDER]",
    .most_operands = 1,
    .summary = "Play a sample game from move files, in a new folder",
    .example = "pbem demo",
    .run = run,
};
