#include "pbem/files/io/hash_table.h"

static void release(void *table)
{
    g_hash_table_unref(table);
}

GHashTable *hash_table_in(struct arena *arena, GHashFunc hash, GEqualFunc equal)
{
    return arena_adopt(arena, g_hash_table_new(hash, equal), release);
}

GHashTable *table_by_text(struct arena *arena)
{
    return hash_table_in(arena, g_str_hash, g_str_equal);
}
