#include "pbem/core/base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 32 * 1024, FIRST_CAPACITY = 4 };

struct arena_block {
    struct arena_block *next;
    size_t size;
    size_t used;
    alignas(max_align_t) unsigned char bytes[];
};

struct arena_duty {
    struct arena_duty *next;
    void *object;
    void (*release)(void *object);
};

static struct arena_block *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = malloc(sizeof *block + size);
    if (!block) {
        fputs("pbem: out of memory\n", stderr);
        abort();
    }
    block->size = size;
    block->used = 0;
    /* A block that is made for one large request goes behind the one that still has room. */
    struct arena_block **link = arena->blocks && size != BLOCK_SIZE ? &arena->blocks->next : &arena->blocks;
    block->next = *link;
    *link = block;
    return block;
}

/* Under AddressSanitizer every request gets a block of its own, so that overruns are seen. */
static size_t largest_shared_request(void)
{
#ifdef PBEM_SANITIZE
    return 0;
#else
    return BLOCK_SIZE / 4;
#endif
}

static void *take(struct arena *arena, size_t size)
{
    struct arena_block *block = arena->blocks;
    if (size >= largest_shared_request()) {
        block = add_block(arena, size);
    } else {
        size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
        if (!block || block->size - block->used < size)
            block = add_block(arena, BLOCK_SIZE);
    }
    void *memory = block->bytes + block->used;
    block->used += size;
    return memory;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    return memset(take(arena, size), 0, size);
}

void *arena_copy_bytes(struct arena *arena, const void *bytes, size_t size)
{
    char *copy = take(arena, size + 1);
    if (size)
        memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

char *arena_copy(struct arena *arena, const char *text)
{
    return arena_copy_bytes(arena, text, strlen(text));
}

char *arena_vformat(struct arena *arena, const char *format, va_list arguments)
{
    char first_try[256];
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(first_try, sizeof first_try, format, again);
    va_end(again);
    if (length < (int)sizeof first_try)
        return arena_copy_bytes(arena, first_try, length < 0 ? 0 : (size_t)length);
    char *text = take(arena, (size_t)length + 1);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow(struct arena *arena, void *items, int count, int *capacity, size_t item_size)
{
    if (!items || count >= *capacity) {
        *capacity = count ? count * 2 : FIRST_CAPACITY;
        void *larger = take(arena, (size_t)*capacity * item_size);
        if (items)
            memcpy(larger, items, (size_t)count * item_size);
        items = larger;
    }
    memset((char *)items + (size_t)count * item_size, 0, item_size);
    return items;
}

void *arena_adopt(struct arena *arena, void *object, void (*release)(void *object))
{
    if (object) {
        struct arena_duty *duty = ARENA_NEW(arena, struct arena_duty);
        *duty = (struct arena_duty){arena->duties, object, release};
        arena->duties = duty;
    }
    return object;
}

void arena_free(struct arena *arena)
{
    for (; arena->duties; arena->duties = arena->duties->next)
        arena->duties->release(arena->duties->object);
    while (arena->blocks) {
        struct arena_block *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
}
