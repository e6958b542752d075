/* The mail and the files that entries owe. */
#include "sql.h"

#define SELECT_MAILS \
    "SELECT id, game, viewer, entry, since, address, name, subject, message_id, created, sent FROM mails "

static struct mails read_mails(struct journal *journal, sqlite3_stmt *row)
{
    struct arena *arena = journal->arena;
    struct mails mails = {0};
    while (sql_row(journal, row)) {
        *LIST_ADD(arena, mails) = (struct mail){
            .id = sqlite3_column_int64(row, 0),
            .game = sqlite3_column_int64(row, 1),
            .viewer = sql_text(arena, row, 2),
            .entry = sqlite3_column_int(row, 3),
            .since = sqlite3_column_int(row, 4),
            .to = {sql_text(arena, row, 5), sql_text(arena, row, 6)},
            .subject = sql_text(arena, row, 7),
            .message_id = sql_text(arena, row, 8),
            .created = sql_text(arena, row, 9),
            .sent = sql_text(arena, row, 10),
        };
    }
    return mails;
}

void journal_add_mail(struct journal *journal, const struct mail *mail)
{
    sql_run(journal,
            "INSERT INTO mails (game, viewer, entry, since, address, name, subject, message_id, created) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            WITH(NUMBER(mail->game), TEXT(mail->viewer), NUMBER(mail->entry), NUMBER(mail->since),
                 TEXT(mail->to.mailbox), TEXT(mail->to.name), TEXT(mail->subject), TEXT(mail->message_id),
                 TEXT(mail->created)));
}

struct mails journal_mails_of(struct journal *journal, game_id game, const char *viewer, int entry)
{
    return read_mails(
        journal, sql_query(journal, SELECT_MAILS "WHERE game = ? AND viewer = ? AND entry = ? ORDER BY id",
                           WITH(NUMBER(game), TEXT(viewer), NUMBER(entry))));
}

bool journal_first_mail(struct journal *journal, game_id game, const char *viewer, int entry,
                        struct mail *mail)
{
    const struct mails mails = read_mails(
        journal,
        sql_query(journal,
                  SELECT_MAILS "WHERE game = ? AND viewer = ? AND entry >= ? ORDER BY entry, id LIMIT 1",
                  WITH(NUMBER(game), TEXT(viewer), NUMBER(entry))));
    if (mails.count)
        *mail = mails.items[0];
    return mails.count > 0;
}

int journal_last_heard(struct journal *journal, game_id game, const char *viewer, int entry)
{
    return (int)sql_number(journal,
                           "SELECT max(entry) FROM mails WHERE game = ? AND viewer = ? AND entry < ?",
                           WITH(NUMBER(game), TEXT(viewer), NUMBER(entry)));
}

void journal_owe_files(struct journal *journal, struct unwritten unwritten)
{
    sql_run(journal, "INSERT OR IGNORE INTO unwritten VALUES (?, ?)",
            WITH(NUMBER(unwritten.game), NUMBER(unwritten.entry)));
}

struct unwritten_list journal_unwritten(struct journal *journal)
{
    struct unwritten_list list = {0};
    sqlite3_stmt *row =
        sql_query(journal, "SELECT game, entry FROM unwritten ORDER BY game, entry", NO_VALUES);
    while (sql_row(journal, row))
        *LIST_ADD(journal->arena, list) =
            (struct unwritten){sqlite3_column_int64(row, 0), sqlite3_column_int(row, 1)};
    return list;
}

void journal_files_written(struct journal *journal, struct unwritten unwritten)
{
    sql_run(journal, "DELETE FROM unwritten WHERE game = ? AND entry = ?",
            WITH(NUMBER(unwritten.game), NUMBER(unwritten.entry)));
}
