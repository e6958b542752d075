/* The least that a command can cost: start, and commit one row to floor.db as durably as a journal does. */
#include <sqlite3.h>
#include <stddef.h>

int main(void)
{
    sqlite3 *database = NULL;
    int status = sqlite3_open("floor.db", &database);
    if (status == SQLITE_OK)
        status = sqlite3_exec(database,
                              "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                              "CREATE TABLE IF NOT EXISTS rows (value); INSERT INTO rows VALUES (1)",
                              NULL, NULL, NULL);
    sqlite3_close(database);
    return status == SQLITE_OK ? 0 : 1;
}
