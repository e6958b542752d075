/* The mail that has come. */
#include "sql.h"

void journal_add_arrival(struct journal *journal, const struct arrival *arrival)
{
    sql_run(journal,
            "REPLACE INTO arrivals (fingerprint, arrived, sender, subject, game, fate, detail) "
            "VALUES (?, ?, ?, ?, nullif(?, 0), ?, ?)",
            WITH(TEXT(arrival->fingerprint), TEXT(arrival->time), TEXT(arrival->sender),
                 TEXT(arrival->subject), NUMBER(arrival->game), TEXT(arrival->fate), TEXT(arrival->detail)));
}

void journal_forget_arrival(struct journal *journal, const char *fingerprint)
{
    sql_run(journal, "DELETE FROM arrivals WHERE fingerprint = ?", WITH(TEXT(fingerprint)));
}

const char *journal_fate_of(struct journal *journal, const char *fingerprint)
{
    return sql_word(journal, "SELECT fate FROM arrivals WHERE fingerprint = ?", WITH(TEXT(fingerprint)));
}

struct arrivals journal_arrivals(struct journal *journal, const char *fate)
{
    struct arena *arena = journal->arena;
    struct arrivals arrivals = {0};
    sqlite3_stmt *row = sql_query(
        journal,
        "SELECT fingerprint, arrived, sender, subject, game, detail FROM arrivals WHERE fate = ? ORDER BY id",
        WITH(TEXT(fate)));
    while (sql_row(journal, row)) {
        *LIST_ADD(arena, arrivals) = (struct arrival){
            .fingerprint = sql_text(arena, row, 0),
            .time = sql_text(arena, row, 1),
            .sender = sql_text(arena, row, 2),
            .subject = sql_text(arena, row, 3),
            .game = sqlite3_column_int64(row, 4),
            .fate = fate,
            .detail = sql_text(arena, row, 5),
        };
    }
    return arrivals;
}

struct cursor journal_cursor(struct journal *journal, const char *folder)
{
    struct cursor cursor = {.folder = folder};
    sqlite3_stmt *row =
        sql_query(journal, "SELECT validity, uid FROM cursors WHERE folder = ?", WITH(TEXT(folder)));
    while (sql_row(journal, row))
        cursor = (struct cursor){folder, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1)};
    return cursor;
}

void journal_set_cursor(struct journal *journal, const struct cursor *cursor)
{
    sql_run(journal, "REPLACE INTO cursors VALUES (?, ?, ?)",
            WITH(TEXT(cursor->folder), NUMBER(cursor->validity), NUMBER(cursor->uid)));
}
