/* The host's own commands: those that print a secret, and sendmail. */
#include "outside.h"

#include <errno.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pbem/files/io/unicode.h"

enum { PATIENCE_SECONDS = 120 };

static void prepare_child(void *input)
{
    dup2(fileno(input), STDIN_FILENO);
    alarm(PATIENCE_SECONDS);
}

static struct command_result spawn(struct arena *arena, const char *folder, struct words words, FILE *input)
{
    g_autofree char *output = NULL;
    g_autofree char *complaint = NULL;
    g_autoptr(GError) failure = NULL;
    int status = 0;
    if (!g_spawn_sync(folder, (char **)words.items, NULL, G_SPAWN_DEFAULT, prepare_child, input, &output,
                      &complaint, &status, &failure))
        return (struct command_result){NONE, "", clean_line(arena, failure->message)};
    if (!WIFEXITED(status))
        return (struct command_result){NONE, "",
                                       WTERMSIG(status) == SIGALRM ? "it took too long" : "it was killed"};
    const char *said = clean_line(arena, complaint);
    return (struct command_result){
        WEXITSTATUS(status), arena_copy(arena, output),
        *said ? said : arena_format(arena, "it ended with status %d", WEXITSTATUS(status))};
}

struct command_result run_command(struct arena *arena, const struct mail_config *config, const char *command,
                                  const char *const *arguments, const char *input)
{
    struct words words = {0};
    words_add(arena, &words, "/bin/sh");
    words_add(arena, &words, "-c");
    words_add(arena, &words, *arguments ? arena_format(arena, "%s \"$@\"", command) : command);
    words_add(arena, &words, "sh");
    for (; *arguments; arguments++)
        words_add(arena, &words, *arguments);
    words_add(arena, &words, NULL);

    /* With a pipe, a pbem that was killed would leave sendmail to send half of a mail. */
    FILE *file = tmpfile();
    g_autofree char *folder = g_path_get_dirname(config->path);
    const struct command_result result =
        file && fputs(input, file) != EOF && fseek(file, 0, SEEK_SET) == 0
            ? spawn(arena, folder, words, file)
            : (struct command_result){
                  NONE, "", arena_format(arena, "cannot write a temporary file: %s", g_strerror(errno))};
    if (file)
        fclose(file);
    return result;
}
