/* The commands that look after the journal: backup, restore and rebuild. */
#include "cli.h"

#include "pbem/documents/mime/mail.h"
#include "pbem/files/io/unicode.h"
#include "pbem/host/backup/backup.h"
#include "pbem/host/outbox/outbox.h"

static const struct {
    const char *key;
    const char *words;
} RESUMPTIONS[] = {
    [RESUMED_NOT] = {NULL, ""},
    [RESUMED_AS_MOVED] = {"moved", "; it has moved here, with its seeds and tickets"},
    [RESUMED_RESEEDED] = {"reseeded", "; reseeded, with new forms, so no ticket from before will do"},
    [RESUMED_ON_CONSENT] = {"proposed",
                            "; a reseed is proposed, and no orders are taken until the other seats agree"},
    [RESUMED_AS_KEPT] = {"kept", "; the backup lacks it, so it goes on as it was"},
    [RESUMED_ELSEWHERE] = {"elsewhere", "; it has moved to another host since, and stays closed here"},
    [RESUMED_DAMAGED] = {"damaged", "; but it is damaged, and takes no orders"},
};

static void print_as_json(const struct invocation *call, const struct backup_summary *done)
{
    json_t *data = json_keep(call->arena, json_object());
    json_t *games = json_put_array(data, "games");
    EACH (game, done->games)
        json_array_append_new(games, json_pack("{ss si si ss? si}", "game", game->name, "entries",
                                               game->entries, "unsent", game->unsent, "resumed",
                                               RESUMPTIONS[game->resumption].key, "undone", game->undone));
    json_put_text(data, "set_aside", done->set_aside);
    json_t *left = json_put_array(data, "left_behind");
    EACH (name, done->left_behind)
        json_array_append_new(left, json_string(*name));
    print_json(data);
}

static void print_done(const struct invocation *call, const char *verb, const struct backup_summary *done)
{
    if (flag_set(call, "json")) {
        print_as_json(call, done);
        return;
    }
    EACH (game, done->games)
        printf("%s: %s up to entry %d%s\n", game->name, game->resumption == RESUMED_AS_KEPT ? "kept" : verb,
               game->entries, RESUMPTIONS[game->resumption].words);
    fflush(stdout);
}

static bool run_backup(struct invocation *call, GError **error)
{
    const struct backup backup = {.file = operand(call, 0),
                                  .game = flag_value(call, "game"),
                                  .replace = flag_set(call, "replace"),
                                  .move = flag_set(call, "move")};
    if (backup.move && !backup.game)
        return fail(error, FAILURE_USAGE, "--move takes one game\nhelp: add --game GAME");
    if (!*backup.file || same_text(backup.file, "-"))
        return fail(error, FAILURE_USAGE, "a backup needs a file's name");
    struct referee referee;
    struct backup_summary done = {0};
    if (!open_referee(call, false, &referee, error) || !referee_back_up(&referee, &backup, &done, error))
        return false;
    print_done(call, backup.move ? "closed here, and copied" : "copied", &done);
    fprintf(stderr, "wrote %s; it has the seeds and tickets, so no player should see it\n",
            clean_line(call->arena, backup.file));
    return true;
}

static void warn_of_restored(const struct backup_summary *done, const struct game_summary *game)
{
    if (game->undone)
        fprintf(stderr,
                "pbem: warning: %s had been played up to entry %d, and all after entry %d is undone\n",
                game->name, game->entries + game->undone, game->entries);
    if (game->resumption == RESUMED_AS_MOVED)
        fprintf(
            stderr,
            "pbem: warning: the last host of %s knows its seeds%s\nhelp: 'pbem reseed %s' replaces them\n",
            game->name, done->move_is_spent ? "" : ", and the file could not be marked as used", game->name);
    else if (game->unsent && !game->mail_is_known && game->resumption != RESUMED_AS_KEPT)
        fprintf(stderr,
                "pbem: warning: %s had unsent mail when the backup was made (%d); any of it that has gone "
                "since will go twice\n",
                game->name, game->unsent);
}

static void warn_of_left_behind(const struct backup_summary *done)
{
    EACH (name, done->left_behind) {
        fprintf(stderr,
                "pbem: warning: the old journal's game %s is not carried over, because it or that journal is "
                "damaged, or another game has its name\n",
                *name);
    }
}

static bool none_is_damaged(struct arena *arena, const struct backup_summary *done, GError **error)
{
    struct text causes = {.arena = arena};
    EACH (game, done->games) {
        if (game->damage)
            text_format(&causes, "\nnote: %s", game->damage);
    }
    return !causes.length ||
           fail(error, FAILURE_REFUSED, "the backup is restored, but not all of its games are sound%s",
                text_string(&causes));
}

static bool run_restore(struct invocation *call, GError **error)
{
    const struct restoration restoration = {.file = operand(call, 0),
                                            .journal = call->journal_path,
                                            .game = flag_value(call, "game"),
                                            .replace = flag_set(call, "replace"),
                                            .from = flag_value(call, "from")};
    struct address from;
    if (restoration.game && restoration.replace)
        return fail(error, FAILURE_USAGE, "give --game or --replace, not both: one game is never replaced");
    if (restoration.from && !address_parse(call->arena, restoration.from, &from, error))
        return false;
    struct referee referee = referee_for(call);
    struct backup_summary done = {0};
    const bool restored = referee_restore(&referee, &restoration, &done, error);
    if (done.set_aside)
        fprintf(stderr, "what was here before is now in %s\n", clean_line(call->arena, done.set_aside));
    if (!restored)
        return false;
    print_done(call, "restored", &done);
    EACH (game, done.games)
        warn_of_restored(&done, game);
    warn_of_left_behind(&done);
    if (referee_deliver(&referee, NULL, NULL, error))
        return none_is_damaged(call->arena, &done, error);
    g_prefix_error(error, "the backup is restored, and the next command will write its files; but now: ");
    return false;
}

/* One game that is damaged does not hold up the others. */
static bool run_rebuild(struct invocation *call, GError **error)
{
    struct referee referee = referee_for(call);
    if (!referee_open(&referee, call->journal_path, false, error))
        return false;
    const struct words names = call->operands.count ? call->operands : journal_game_names(referee.journal);
    struct backup_summary done = {0};
    for (int i = 0; i < names.count && journal_sound(referee.journal, NULL); i++) {
        GError *trouble = NULL;
        const int before = done.games.count;
        if (referee_rebuild(&referee, names.items[i], &done, &trouble))
            continue;
        done.games.count = before;
        if (*error)
            print_failure(*error);
        g_clear_error(error);
        g_propagate_error(error, trouble);
    }
    print_done(call, "rebuilt", &done);
    return journal_sound(referee.journal, error) && !*error;
}

const struct command command_backup = {
    .name = "backup",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Copy the journal, or one game, safely while games run",
    .example = "pbem backup monday.db",
    .uses_journal = true,
    .flags = {{"game", "GAME", "copy this game alone"},
              {"move", NULL, "and close it here, so that another host can go on with it"},
              {"replace", NULL, "if FILE is an earlier backup, replace it"},
              JSON_FLAG},
    .run = run_backup,
};

const struct command command_restore = {
    .name = "restore",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Check a backup, make it the journal, and reseed its running games",
    .example = "pbem restore monday.db",
    .uses_journal = true,
    .flags = {{"game", "GAME", "add this game alone to the journal"},
              {"replace", NULL,
               "if there is a journal, set it aside in a new folder; games that the backup lacks go on"},
              {"from", "ADDRESS", "your own address, for replies, if it has changed"},
              JSON_FLAG},
    .run = run_restore,
};

const struct command command_rebuild = {
    .name = "rebuild",
    .operands = "[GAME...]",
    .most_operands = ANY_NUMBER,
    .summary = "Make the derived tables, the report files and the unsent drafts again",
    .example = "pbem rebuild autumn",
    .uses_journal = true,
    .flags = {JSON_FLAG},
    .run = run_rebuild,
};
