/* How replies were understood. */
#include "pbem/host/journal/readings.h"

#include "sql.h"

void journal_add_reading(struct journal *journal, game_id game, const char *seat, int entry,
                         const char *lines)
{
    sql_run(journal, "REPLACE INTO readings VALUES (?, ?, ?, ?)",
            WITH(NUMBER(game), TEXT(seat), NUMBER(entry), TEXT(lines)));
}

const char *journal_reading(struct journal *journal, game_id game, const char *seat, int first, int last)
{
    return sql_word(journal,
                    "SELECT lines FROM readings WHERE game = ? AND seat = ? AND entry BETWEEN ? AND ? "
                    "ORDER BY entry DESC LIMIT 1",
                    WITH(NUMBER(game), TEXT(seat), NUMBER(first), NUMBER(last)));
}

void journal_add_unconfirmed(struct journal *journal, const struct unconfirmed *unconfirmed)
{
    sql_run(journal, "REPLACE INTO unconfirmed VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, x''))",
            WITH(NUMBER(unconfirmed->game), TEXT(unconfirmed->seat), NUMBER(unconfirmed->form),
                 TEXT(unconfirmed->reference), TEXT(unconfirmed->orders), TEXT(unconfirmed->received),
                 TEXT(unconfirmed->reading), TEXT(unconfirmed->aside), TEXT(unconfirmed->draft),
                 TEXT(unconfirmed->rest), NUMBER(unconfirmed->merged), BLOB(unconfirmed->message)));
}

bool journal_unconfirmed(struct journal *journal, game_id game, const char *reference,
                         struct unconfirmed *unconfirmed)
{
    struct arena *arena = journal->arena;
    bool found = false;
    sqlite3_stmt *row =
        sql_query(journal,
                  "SELECT seat, form, orders, received, aside, reading, message, draft, rest, merged "
                  "FROM unconfirmed WHERE game = ? AND reference = ?",
                  WITH(NUMBER(game), TEXT(reference)));
    for (; sql_row(journal, row); found = true) {
        const void *message = sqlite3_column_blob(row, 6);
        const size_t size = (size_t)sqlite3_column_bytes(row, 6);
        *unconfirmed = (struct unconfirmed){
            .game = game,
            .seat = sql_text(arena, row, 0),
            .form = sqlite3_column_int(row, 1),
            .reference = reference,
            .orders = sql_text(arena, row, 2),
            .received = sql_text(arena, row, 3),
            .aside = sql_text(arena, row, 4),
            .draft = sql_text(arena, row, 7),
            .rest = sql_text(arena, row, 8),
            .merged = sqlite3_column_int(row, 9) != 0,
            .reading = sql_text(arena, row, 5),
            .message = {size ? arena_copy_bytes(arena, message, size) : "", size},
        };
    }
    return found;
}

const char *journal_unconfirmed_on(struct journal *journal, game_id game, const char *seat, int form)
{
    return sql_word(journal, "SELECT reference FROM unconfirmed WHERE game = ? AND seat = ? AND form = ?",
                    WITH(NUMBER(game), TEXT(seat), NUMBER(form)));
}

void journal_lighten_unconfirmed(struct journal *journal, game_id game, const char *seat)
{
    sql_run(journal,
            "UPDATE unconfirmed SET message = NULL WHERE game = ? AND seat = ? AND message IS NOT NULL",
            WITH(NUMBER(game), TEXT(seat)));
}

const char *journal_footer(struct journal *journal, game_id game, const char *seat)
{
    const char *lines = sql_word(journal, "SELECT lines FROM footers WHERE game = ? AND seat = ?",
                                 WITH(NUMBER(game), TEXT(seat)));
    return lines ? lines : "";
}

void journal_set_footer(struct journal *journal, game_id game, const char *seat, const char *lines)
{
    sql_run(journal, "REPLACE INTO footers VALUES (?, ?, ?)", WITH(NUMBER(game), TEXT(seat), TEXT(lines)));
}
