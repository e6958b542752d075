/* Journals and backups are made under another name, so that a crash cannot leave half of one. */
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "pbem/files/io/unicode.h"

/* SQLite would play a log that it finds under one of these names into whatever file has the bare name. */
static const char *const LOGS[] = {"-wal", "-journal"};

static bool fail_to_write(const char *path, GError **error)
{
    return fail(error, FAILURE_MACHINE, "cannot write %s: %s", path, g_strerror(errno));
}

static bool exists(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

struct words journal_files(struct arena *arena, const char *path)
{
    static const char *const endings[] = {"", "-wal", "-shm", "-journal"};
    struct words files = {0};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *file = arena_format(arena, "%s%s", path, endings[i]);
        if (exists(file))
            words_add(arena, &files, file);
    }
    return files;
}

static void remove_draft(void *file)
{
    SCOPED_ARENA(scratch);
    const struct words files = journal_files(&scratch, file);
    EACH (each, files)
        g_unlink(*each);
}

static const char *new_file_beside(struct arena *arena, const char *path, GError **error)
{
    char *file = arena_format(arena, "%s.new-XXXXXX", path);
    const int descriptor = g_mkstemp_full(file, O_RDWR | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        fail_to_write(path, error);
        return NULL;
    }
    close(descriptor);
    return arena_adopt(arena, file, remove_draft);
}

/* Nothing needs to outlast a crash until the draft is placed. */
static struct journal *open_draft(struct arena *arena, const char *file, const char *path)
{
    struct journal *draft = open_database(arena, file, path, true);
    draft->draft = file;
    sql_script(draft, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    return draft;
}

struct journal *journal_draft(struct arena *arena, const char *path, GError **error)
{
    const char *file = new_file_beside(arena, path, error);
    if (!file)
        return NULL;
    struct journal *draft = open_draft(arena, file, path);
    stamp(draft);
    return migrate(draft, error) && journal_sound(draft, error) ? draft : NULL;
}

struct journal *journal_draft_copy(struct journal *source, const char *path, GError **error)
{
    const char *file = new_file_beside(source->arena, path, error);
    if (!file)
        return NULL;
    sql_run(source, "VACUUM INTO ?", WITH(TEXT(plain_path(source->arena, file))));
    if (journal_sound(source, error))
        return open_draft(source->arena, file, path);
    g_prefix_error(error, "cannot write %s: ", path);
    return NULL;
}

struct journal *journal_draft_from(struct arena *arena, const char *backup, const char *path, GError **error)
{
    if (!exists(backup)) {
        fail(error, FAILURE_REFUSED, "there is no file called %s", backup);
        return NULL;
    }
    if (!recognise(backup, error))
        return NULL;
    struct journal *source = open_database(arena, backup, backup, false);
    const char *damage = journal_damage(source);
    if (!journal_sound(source, error))
        return NULL;
    if (damage) {
        fail(error, FAILURE_REFUSED, "the backup %s is damaged: %s", backup, clean_line(arena, damage));
        return NULL;
    }
    struct journal *draft = journal_draft_copy(source, path, error);
    if (!draft)
        return NULL;
    draft->path = backup;
    const bool current = migrate(draft, error) && journal_sound(draft, error);
    draft->path = path;
    return current ? draft : NULL;
}

static bool refuse_as_taken(const char *path, GError **error)
{
    return fail(error, FAILURE_REFUSED, "%s exists, and has been left alone", path);
}

static bool has_no_stray_log(struct arena *arena, const char *path, GError **error)
{
    for (int i = 0; i < COUNT_OF(LOGS); i++) {
        const char *log = arena_format(arena, "%s%s", path, LOGS[i]);
        if (exists(log))
            return fail(error, FAILURE_REFUSED,
                        "%s is left from an earlier %s, and would spoil a new one\nhelp: it may hold that "
                        "journal's newest entries; keep the two together, or else remove it",
                        log, path);
    }
    return true;
}

/* Some file systems have no links, and others cannot rename without replacing. */
static bool take_free_name(const char *file, const char *path)
{
    return link(file, path) == 0 ||
           (errno != EEXIST && renameat2(AT_FDCWD, file, AT_FDCWD, path, RENAME_NOREPLACE) == 0);
}

bool journal_place(struct journal *draft, enum placing placing, GError **error)
{
    if (placing == AS_JOURNAL && !is_on_network(draft->draft))
        sql_script(draft, "PRAGMA journal_mode = WAL");
    if (!journal_sound(draft, error) || !has_no_stray_log(draft->arena, draft->path, error))
        return false;
    /* No lock of this process may be on the file by the time that others can open it. */
    g_hash_table_remove_all(draft->statements);
    sqlite3_close(draft->database);
    draft->database = NULL;
    if (!sync_path(draft->draft))
        return fail_to_write(draft->path, error);
    if (placing == OVER_BACKUP ? g_rename(draft->draft, draft->path) != 0
                               : !take_free_name(draft->draft, draft->path))
        return errno == EEXIST ? refuse_as_taken(draft->path, error) : fail_to_write(draft->path, error);
    g_autofree char *folder = g_path_get_dirname(draft->path);
    return sync_path(folder) || fail_to_write(draft->path, error);
}

static bool is_same_file(const char *a, const char *b)
{
    GStatBuf first;
    GStatBuf second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* The journal's own file by any name, or a name that SQLite keeps for that file's use. */
static bool belongs_to(const struct journal *journal, const char *path)
{
    const char *dash = strrchr(path, '-');
    const bool reserved = same_text(dash, "-shm") || same_text(dash, LOGS[0]) || same_text(dash, LOGS[1]);
    return is_same_file(journal->path,
                        reserved ? arena_copy_bytes(journal->arena, path, (size_t)(dash - path)) : path);
}

/* A journal in use has a write-ahead log, and its header says so. A backup has none. On a network folder a
 * journal has none either, but it has a rollback log beside it, which journal_place refuses. */
static bool is_backup(const char *path)
{
    enum { WRITE_VERSION_AT = 18, WITHOUT_LOG = 1 };
    FILE *file = recognise(path, NULL) ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    const bool backup = fseek(file, WRITE_VERSION_AT, SEEK_SET) == 0 && fgetc(file) == WITHOUT_LOG;
    fclose(file);
    return backup;
}

bool journal_may_back_up_to(const struct journal *journal, const char *path, bool replace, GError **error)
{
    if (belongs_to(journal, path))
        return fail(error, FAILURE_REFUSED, "%s is the journal itself, or a part of it", path);
    if (!exists(path))
        return true;
    if (!is_backup(path))
        return fail(error, FAILURE_REFUSED, "%s exists and is not a backup, so it has been left alone", path);
    return replace || fail(error, FAILURE_REFUSED,
                           "%s is an earlier backup, and has been left alone\nhelp: add --replace", path);
}

bool journal_file_has_setting(const char *path, const char *key)
{
    SCOPED_ARENA(scratch);
    return is_backup(path) && sql_number(open_database(&scratch, path, path, false),
                                         "SELECT 1 FROM settings WHERE key = ?", WITH(TEXT(key)));
}

bool journal_forget_setting(const char *path, const char *key)
{
    SCOPED_ARENA(scratch);
    struct journal *file = open_database(&scratch, path, path, true);
    sql_script(file, "PRAGMA journal_mode = DELETE");
    sql_run(file, "DELETE FROM settings WHERE key = ?", WITH(TEXT(key)));
    return journal_sound(file, NULL);
}

bool journal_seize(struct arena *arena, const char *path, struct journal **seized, GError **error)
{
    enum { WAIT_MILLISECONDS = 2000 };
    *seized = NULL;
    if (!recognise(path, NULL))
        return true;
    struct journal *journal = open_database(arena, path, path, true);
    if (journal->failure)
        return true;
    sqlite3_busy_timeout(journal->database, WAIT_MILLISECONDS);
    /* Its log is about to be moved, and must then be neither played nor removed. */
    sqlite3_db_config(journal->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    const int status = sqlite3_exec(
        journal->database, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT", NULL, NULL, NULL);
    if (status == SQLITE_BUSY)
        return fail(error, FAILURE_MACHINE, "another program has the journal %s open; stop it first", path);
    *seized = status == SQLITE_OK && migrate(journal, NULL) ? journal : NULL;
    return true;
}
