/* GLib's hash tables, owned by an arena. They own neither their keys nor their values. */
#ifndef PBEM_IO_HASH_TABLE_H
#define PBEM_IO_HASH_TABLE_H

#include <glib.h>

#include "pbem/core/base/arena.h"

GHashTable *hash_table_in(struct arena *arena, GHashFunc hash, GEqualFunc equal);
/* One whose keys are strings. */
GHashTable *table_by_text(struct arena *arena);

#endif
