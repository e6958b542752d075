/* Memory with one owner: everything taken from an arena is released together. */
#ifndef PBEM_ARENA_H
#define PBEM_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A zeroed arena is empty and ready for use. */
struct arena {
    struct arena_block *blocks;
    struct arena_duty *duties;
};

/* Declares an arena that is released when it goes out of scope. */
#define SCOPED_ARENA(name) struct arena name __attribute__((cleanup(arena_free))) = {0}

/* Returns zeroed memory, aligned for any type. Aborts when the machine has none left. */
void *arena_alloc(struct arena *arena, size_t size) __attribute__((returns_nonnull));
#define ARENA_NEW(arena, type) ((type *)arena_alloc(arena, sizeof(type)))
#define ARENA_ARRAY(arena, type, count) ((type *)arena_alloc(arena, sizeof(type) * (size_t)(count)))

/* Copies `size` bytes and adds a NUL, so it serves for strings and for structures. */
void *arena_copy_bytes(struct arena *arena, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *arena_copy(struct arena *arena, const char *text);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(struct arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Makes the arena the owner of a library's object, which `release` frees. Returns the object. */
void *arena_adopt(struct arena *arena, void *object, void (*release)(void *object));

/* Releases everything. The arena may be used again. */
void arena_free(struct arena *arena);

/* A growing array in an arena. A zeroed one is empty. Adding may move the items. */
#define LIST(type)    \
    struct {          \
        type *items;  \
        int count;    \
        int capacity; \
    }

/* Appends a zeroed item and gives its address. `list` is evaluated more than once. */
#define LIST_ADD(arena, list)                                                                                \
    ((list).items =                                                                                          \
         arena_grow(arena, (list).items, (list).count, &(list).capacity, sizeof(__typeof__(*(list).items))), \
     &(list).items[(list).count++])

/* Loops with `item` pointing at each item of a list in turn. */
#define EACH(item, list)                                                                                   \
    for (__typeof__(*(list).items) *(item) = (list).items; (item) && (item) < (list).items + (list).count; \
         (item)++)

/* The work behind LIST_ADD: makes room for item number `count`, and zeroes it. */
void *arena_grow(struct arena *arena, void *items, int count, int *capacity, size_t item_size)
    __attribute__((returns_nonnull));

#endif
