/* The files that came with orders. */
#include "sql.h"

void journal_add_attachment(struct journal *journal, game_id game, int entry, const char *seat,
                            const struct attachment *attachment)
{
    sql_run(journal, "INSERT INTO attachments VALUES (?, ?, ?, ?, ?)",
            WITH(NUMBER(game), NUMBER(entry), TEXT(seat), TEXT(attachment->name), BLOB(attachment->content)));
}

struct enclosures journal_attachments(struct journal *journal, const struct mail *mail)
{
    struct arena *arena = journal->arena;
    struct enclosures files = {0};
    sqlite3_stmt *row =
        sql_query(journal,
                  "SELECT name, content FROM attachments WHERE game = ?1 AND entry <= ?2 AND entry > ifnull("
                  "(SELECT max(entry) FROM mails WHERE game = ?1 AND viewer = ?3 AND entry < ?2 AND kind <> "
                  "'notice'), ?2 - 1) "
                  "AND ?3 NOT IN (seat, 'spectator') ORDER BY rowid",
                  WITH(NUMBER(mail->game), NUMBER(mail->entry), TEXT(mail->viewer)));
    while (sql_row(journal, row)) {
        const void *content = sqlite3_column_blob(row, 1);
        const size_t size = (size_t)sqlite3_column_bytes(row, 1);
        *LIST_ADD(arena, files) = (struct enclosure){sql_text(arena, row, 0),
                                                     "application/octet-stream",
                                                     {arena_copy_bytes(arena, content, size), size}};
    }
    return files;
}

struct attachments journal_latest_attachments(struct journal *journal, struct arena *arena, game_id game,
                                              int first, int last,
                                              bool (*wanted)(const struct attachment *file),
                                              struct attachment *before)
{
    struct attachments files = {0};
    sqlite3_stmt *row =
        sql_query(journal,
                  "SELECT name, content, entry FROM attachments WHERE game = ? AND entry <= ? "
                  "ORDER BY entry DESC, rowid DESC",
                  WITH(NUMBER(game), NUMBER(last)));
    while (sql_row(journal, row)) {
        const bool is_earlier = sqlite3_column_int(row, 2) < first || files.count == MOST_ATTACHMENTS;
        if (is_earlier && !files.count)
            break;
        struct attachment file = {.name = sql_text(arena, row, 0),
                                  .content.data = sqlite3_column_blob(row, 1)};
        file.content.size = (size_t)sqlite3_column_bytes(row, 1);
        if (!file.content.size || !wanted(&file))
            continue;
        file.content.data = arena_copy_bytes(arena, file.content.data, file.content.size);
        *(is_earlier ? before : LIST_ADD(arena, files)) = file;
        if (is_earlier)
            break;
    }
    sqlite3_reset(row);
    return files;
}
