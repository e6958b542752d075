/* Recognising, opening and migrating the journal's file. */
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "pbem/files/io/embedded.h"

enum { HEADER_SIZE = 100, APPLICATION_ID_AT = 68, LOCK_WAIT_MILLISECONDS = 20000 };
static const char APPLICATION_ID[] = "pbem";
static const char SQLITE_MARK[] = "SQLite format 3";

/* The schema's version is the number of migrations that have been run. */
static struct words migrations(struct arena *arena)
{
    struct words scripts = {0};
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (after_prefix(file->path, "schema/"))
            words_add(arena, &scripts, file->text);
    }
    return scripts;
}

static void release_statement(void *statement)
{
    sqlite3_finalize(statement);
}

static void release_journal(void *object)
{
    struct journal *journal = object;
    g_hash_table_destroy(journal->statements);
    sqlite3_close(journal->database);
    g_clear_error(&journal->failure);
}

/* SQLite gives a meaning of its own to names that start with "file:" or ":". */
const char *plain_path(struct arena *arena, const char *path)
{
    return g_path_is_absolute(path) ? path : arena_format(arena, "./%s", path);
}

/* FUSE may be anything, sshfs among it. */
bool is_on_network(const char *path)
{
    static const uint32_t kinds[] = {
        0x6969,     /* NFS */
        0x517B,     /* SMB */
        0xFF534D42, /* CIFS */
        0xFE534D42, /* SMB2 */
        0x65735546, /* FUSE */
        0x00C36400, /* Ceph */
        0x5346414F, /* OpenAFS */
        0x6B414653, /* kAFS */
        0x7461636F, /* OCFS2 */
        0x01161970, /* GFS2 */
        0x0BD00BD0, /* Lustre */
        0x786F4256, /* a VirtualBox share */
    };
    struct statfs system;
    const bool known = statfs(path, &system) == 0;
    for (int i = 0; known && i < COUNT_OF(kinds); i++) {
        if ((uint32_t)system.f_type == kinds[i])
            return true;
    }
    return false;
}

struct journal *open_database(struct arena *arena, const char *file, const char *name, bool writable)
{
    struct journal *journal = ARENA_NEW(arena, struct journal);
    *journal = (struct journal){.arena = arena,
                                .path = name,
                                .statements = g_hash_table_new_full(NULL, NULL, NULL, release_statement)};
    arena_adopt(arena, journal, release_journal);
    const int mode = (writable ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY) | SQLITE_OPEN_NOMUTEX;
    if (sql_check(journal, sqlite3_open_v2(plain_path(arena, file), &journal->database, mode, NULL)))
        sqlite3_busy_timeout(journal->database, LOCK_WAIT_MILLISECONDS);
    /* Under an exclusive lock, a write-ahead log that is there already is played in with no shared memory. */
    if (writable && is_on_network(file))
        sql_script(journal, "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = TRUNCATE; "
                            "PRAGMA locking_mode = NORMAL; PRAGMA user_version");
    sql_script(journal, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    return journal;
}

bool journal_is_writing(const struct journal *journal)
{
    return sqlite3_txn_state(journal->database, NULL) == SQLITE_TXN_WRITE;
}

bool migrate(struct journal *journal, GError **error)
{
    const struct words scripts = migrations(journal->arena);
    int64_t version = sql_number(journal, "PRAGMA user_version", NO_VALUES);
    if (version > scripts.count || version < 0)
        return fail(error, FAILURE_REFUSED,
                    "%s was written by a newer pbem, and has been left alone\nnote: its schema is version "
                    "%d, and this "
                    "pbem knows up to %d",
                    journal->path, (int)version, scripts.count);
    if (version == scripts.count)
        return true;
    journal_begin(journal, true);
    /* Another process may have done it while this one waited for the lock. */
    for (version = sql_number(journal, "PRAGMA user_version", NO_VALUES); version < scripts.count;
         version++) {
        sql_script(journal, scripts.items[version]);
        sql_script(journal, arena_format(journal->arena, "PRAGMA user_version = %d", (int)version + 1));
    }
    return journal_commit(journal, error);
}

void stamp(struct journal *journal)
{
    guint32 id;
    memcpy(&id, APPLICATION_ID, sizeof id);
    sql_script(journal, arena_format(journal->arena, "PRAGMA application_id = %u", GUINT32_FROM_BE(id)));
}

/* The header is read without SQLite, which might write beside, or recover, a file that is not ours. */
bool recognise(const char *path, GError **error)
{
    char header[HEADER_SIZE] = {0};
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const ssize_t size = descriptor < 0 ? -1 : read(descriptor, header, sizeof header);
    const int cause = errno;
    if (descriptor >= 0)
        close(descriptor);
    if (size < 0 && cause == ENOENT)
        return fail(error, FAILURE_REFUSED,
                    "there is no journal at %s\nhelp: start a game with 'pbem new', or name the journal with "
                    "--journal",
                    path);
    if (size < 0)
        return fail(error, cause == EISDIR ? FAILURE_REFUSED : FAILURE_MACHINE,
                    "cannot read the journal %s: %s", path, g_strerror(cause));
    const char *what = NULL;
    if (size == 0)
        what = "an empty file";
    else if (size < HEADER_SIZE || memcmp(header, SQLITE_MARK, sizeof SQLITE_MARK) != 0)
        what = "some other kind of file";
    else if (memcmp(header + APPLICATION_ID_AT, APPLICATION_ID, strlen(APPLICATION_ID)) != 0)
        what = "another program's database";
    return !what || fail(error, FAILURE_REFUSED, "%s is not a pbem journal but %s; it has been left alone",
                         path, what);
}

/* Of several processes that race to do this, one wins, and the others use its journal. */
static bool create_journal(const char *path, GError **error)
{
    SCOPED_ARENA(scratch);
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return fail(error, FAILURE_MACHINE, "cannot create the journal %s: %s", path, g_strerror(errno));
    struct journal *draft = journal_draft(&scratch, path, error);
    if (draft && journal_place(draft, AS_JOURNAL, error))
        return true;
    if (!g_error_matches(*error, PBEM_ERROR, FAILURE_REFUSED) || !g_file_test(path, G_FILE_TEST_EXISTS))
        return false;
    g_clear_error(error);
    return true;
}

struct journal *journal_open(struct arena *arena, const char *path, bool create, GError **error)
{
    if (create && !g_file_test(path, G_FILE_TEST_EXISTS) && !create_journal(path, error))
        return NULL;
    if (!recognise(path, error))
        return NULL;
    struct journal *journal = open_database(arena, path, path, true);
    return migrate(journal, error) && journal_sound(journal, error) ? journal : NULL;
}
