/* The mail that has come. */
#include "pbem/host/journal/arrivals.h"

#include "sql.h"

#define SELECT_ARRIVALS \
    "SELECT id, fingerprint, arrived, sender, subject, game, fate, detail, unheeded, words FROM arrivals "

void journal_add_arrival(struct journal *journal, const struct arrival *arrival)
{
    sql_run(
        journal,
        "INSERT INTO arrivals (fingerprint, arrived, sender, subject, game, fate, detail, unheeded, words) "
        "VALUES (?1, ?2, ?3, ?4, nullif(?5, 0), ?6, ?7, ?8, ?9) ON CONFLICT (fingerprint) DO UPDATE SET "
        "game = nullif(?5, 0), fate = ?6, detail = ?7, unheeded = ?8 AND (unheeded OR fate <> ?6), words = "
        "?9",
        WITH(TEXT(arrival->fingerprint), TEXT(arrival->time), TEXT(arrival->sender), TEXT(arrival->subject),
             NUMBER(arrival->game), TEXT(arrival->fate), TEXT(arrival->detail), NUMBER(arrival->unheeded),
             TEXT(arrival->words)));
}

void journal_forget_arrival(struct journal *journal, const char *fingerprint)
{
    sql_run(journal, "DELETE FROM arrivals WHERE fingerprint = ?", WITH(TEXT(fingerprint)));
}

static struct arrivals read_arrivals(struct journal *journal, const char *sql, struct values values)
{
    struct arena *arena = journal->arena;
    struct arrivals arrivals = {0};
    sqlite3_stmt *row = sql_query(journal, sql, values);
    while (sql_row(journal, row)) {
        *LIST_ADD(arena, arrivals) = (struct arrival){
            .id = sqlite3_column_int64(row, 0),
            .fingerprint = sql_text(arena, row, 1),
            .time = sql_text(arena, row, 2),
            .sender = sql_text(arena, row, 3),
            .subject = sql_text(arena, row, 4),
            .game = sqlite3_column_int64(row, 5),
            .fate = sql_text(arena, row, 6),
            .detail = sql_text(arena, row, 7),
            .unheeded = sqlite3_column_int(row, 8) != 0,
            .words = sql_text(arena, row, 9),
        };
    }
    return arrivals;
}

bool journal_arrival(struct journal *journal, const char *fingerprint, struct arrival *arrival)
{
    const struct arrivals found =
        read_arrivals(journal, SELECT_ARRIVALS "WHERE fingerprint = ?", WITH(TEXT(fingerprint)));
    if (found.count)
        *arrival = found.items[0];
    return found.count > 0;
}

struct arrivals journal_unheeded(struct journal *journal, game_id game)
{
    if (!game)
        return read_arrivals(journal, SELECT_ARRIVALS "WHERE unheeded ORDER BY +id", NO_VALUES);
    return read_arrivals(journal,
                         SELECT_ARRIVALS "WHERE unheeded AND game = ? UNION ALL " SELECT_ARRIVALS
                                         "WHERE unheeded AND game IS NULL ORDER BY 1",
                         WITH(NUMBER(game)));
}

void journal_dismiss(struct journal *journal, int64_t id)
{
    sql_run(journal, "UPDATE arrivals SET unheeded = 0 WHERE id = ?", WITH(NUMBER(id)));
}

void journal_add_hold(struct journal *journal, const struct hold *hold)
{
    sql_run(journal, "REPLACE INTO holds VALUES (?, ?, ?, ?, ?)",
            WITH(NUMBER(hold->game), TEXT(hold->seat), NUMBER(hold->form), TEXT(hold->fingerprint),
                 BLOB(hold->message)));
}

bool journal_hold(struct journal *journal, game_id game, const char *seat, const char *start,
                  struct hold *hold)
{
    struct arena *arena = journal->arena;
    bool found = false;
    sqlite3_stmt *row = sql_query(journal,
                                  "SELECT form, fingerprint, message FROM holds WHERE game = ? AND seat = ? "
                                  "AND instr(fingerprint, ?) = 1",
                                  WITH(NUMBER(game), TEXT(seat), TEXT(start)));
    for (; sql_row(journal, row); found = true) {
        const void *message = sqlite3_column_blob(row, 2);
        const size_t size = (size_t)sqlite3_column_bytes(row, 2);
        *hold = (struct hold){game,
                              seat,
                              sqlite3_column_int(row, 0),
                              sql_text(arena, row, 1),
                              {arena_copy_bytes(arena, message, size), size}};
    }
    return found;
}

void journal_drop_hold(struct journal *journal, const struct hold *hold)
{
    sql_run(journal, "DELETE FROM holds WHERE game = ? AND seat = ?",
            WITH(NUMBER(hold->game), TEXT(hold->seat)));
}

bool journal_is_held(struct journal *journal, game_id game, const char *seat, int form)
{
    return sql_number(journal,
                      "SELECT unheeded FROM holds JOIN arrivals USING (fingerprint) "
                      "WHERE holds.game = ? AND seat = ? AND form = ?",
                      WITH(NUMBER(game), TEXT(seat), NUMBER(form))) != 0;
}

struct cursor journal_cursor(struct journal *journal, const char *folder)
{
    struct cursor cursor = {.folder = folder};
    sqlite3_stmt *row =
        sql_query(journal, "SELECT validity, uid, heard FROM cursors WHERE folder = ?", WITH(TEXT(folder)));
    while (sql_row(journal, row))
        cursor = (struct cursor){folder, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                                 sqlite3_column_int64(row, 2)};
    return cursor;
}

void journal_set_cursor(struct journal *journal, const struct cursor *cursor)
{
    sql_run(journal, "REPLACE INTO cursors VALUES (?, ?, ?, ?)",
            WITH(TEXT(cursor->folder), NUMBER(cursor->validity), NUMBER(cursor->uid), NUMBER(cursor->heard)));
}
