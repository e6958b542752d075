/* Seats that change hands, tags, and the summaries that the desk reads. */
#include "sql.h"

#include "pbem/host/journal/waits.h"

void journal_remove_address(struct journal *journal, game_id game, const char *viewer, const char *mailbox)
{
    sql_run(journal, "DELETE FROM addresses WHERE game = ? AND viewer = ? AND address = ?",
            WITH(NUMBER(game), TEXT(viewer), TEXT(mailbox)));
}

void journal_add_successor(struct journal *journal, game_id game, int entry, const struct address *address)
{
    sql_run(journal, "INSERT INTO successors VALUES (?, ?, ?, ?)",
            WITH(NUMBER(game), NUMBER(entry), TEXT(address->mailbox), TEXT(address->name)));
}

struct addresses journal_successors(struct journal *journal, game_id game, int entry)
{
    struct addresses addresses = {0};
    sqlite3_stmt *row =
        sql_query(journal, "SELECT address, name FROM successors WHERE game = ? AND entry = ? ORDER BY rowid",
                  WITH(NUMBER(game), NUMBER(entry)));
    while (sql_row(journal, row))
        *LIST_ADD(journal->arena, addresses) =
            (struct address){sql_text(journal->arena, row, 0), sql_text(journal->arena, row, 1)};
    return addresses;
}

void journal_set_tag(struct journal *journal, game_id game, const char *tag, bool tagged)
{
    sql_run(journal,
            tagged ? "INSERT OR IGNORE INTO tags VALUES (?, ?)"
                   : "DELETE FROM tags WHERE tag = ? AND game = ?",
            WITH(TEXT(tag), NUMBER(game)));
}

struct words journal_tags(struct journal *journal, game_id game)
{
    return sql_words(journal, "SELECT tag FROM tags WHERE game = ? ORDER BY tag", WITH(NUMBER(game)));
}

struct words journal_tagged_games(struct journal *journal, const char *tag)
{
    return sql_words(journal, "SELECT name FROM tags JOIN games ON id = game WHERE tag = ? ORDER BY id",
                     WITH(TEXT(tag)));
}

void journal_set_summary(struct journal *journal, game_id game, const struct hex *head, const char *status)
{
    sql_run(journal, "REPLACE INTO summaries VALUES (?, ?, ?)",
            WITH(NUMBER(game), TEXT(head->digits), TEXT(status)));
}

const char *journal_summary(struct journal *journal, game_id game)
{
    return sql_word(journal,
                    "SELECT status FROM summaries WHERE game = ?1 AND head = "
                    "(SELECT hash FROM entries WHERE game = ?1 ORDER BY number DESC LIMIT 1)",
                    WITH(NUMBER(game)));
}
