/* What open.c lends to the code that copies a journal's file. */
#ifndef PBEM_JOURNAL_FILE_H
#define PBEM_JOURNAL_FILE_H

#include "pbem/host/journal/copies.h"
#include "sql.h"

/* The path as SQLite must be given it. */
const char *plain_path(struct arena *arena, const char *path);
/* Whether a file is a journal. Never call it on one that this process has open: that would drop its locks. */
bool recognise(const char *path, GError **error);
/* Whether other machines may reach a file, and so not share the memory that a write-ahead log needs. */
bool is_on_network(const char *path);
/* `name` is what messages call the file. A failure sticks. */
struct journal *open_database(struct arena *arena, const char *file, const char *name, bool writable);
/* Marks an empty database as a journal. */
void stamp(struct journal *journal);
/* Brings the schema up to date in one transaction, or refuses a newer one. */
bool migrate(struct journal *journal, GError **error);

#endif
