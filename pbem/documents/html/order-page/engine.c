/* The door between the order page's script and the core, as WebAssembly. engine.mjs is its other side. */
#include "engine.h"

#include <string.h>

#include "pbem/core/base/ascii.h"
#include "pbem/core/page/page.h"
#include "pbem/rules/rulesets.h"

struct engine {
    struct arena lasting;
    struct arena passing; /* for one request and its answer */
    struct page *page;
};

static size_t length_of_character(const char *text, size_t most)
{
    size_t length = 1;
    while (length < most && ((unsigned char)text[length] & 0xC0U) == 0x80U)
        length++;
    return length;
}

static const char *fold(struct arena *arena, const char *text, size_t length, bool punctuation)
{
    struct text out = {.arena = arena};
    for (size_t at = 0, size = 0; at < length; at += size) {
        const char first = text[at];
        char folded[ENGINE_LONGEST_FOLD];
        size = (unsigned char)first < 0x80U ? 1 : length_of_character(text + at, length - at);
        if ((unsigned char)first >= 0x80U)
            text_add_bytes(&out, folded, engine_fold_character(text + at, size, punctuation, folded));
        else if (ascii_is_letter(first) || ascii_is_digit(first) ||
                 (punctuation && first > ' ' && first < 0x7F))
            text_add_bytes(&out, &(char){ascii_lower(first)}, 1);
    }
    return text_string(&out);
}

static const char *spelling(struct arena *arena, const char *text, size_t length)
{
    return fold(arena, text, length, true);
}

static const char *key(struct arena *arena, const char *text, size_t length)
{
    return fold(arena, text, length, false);
}

struct engine *engine_start(void)
{
    static const struct folding folding = {.spelling = spelling, .key = key};
    static struct engine engine;
    engine.page = page_new(&engine.lasting, rulesets, &folding);
    return &engine;
}

char *engine_room(struct engine *engine, size_t size)
{
    arena_free(&engine->passing);
    return arena_alloc(&engine->passing, size);
}

const char *engine_ask(struct engine *engine, const char *request, size_t size)
{
    struct words fields = {0};
    for (const char *at = request; at < request + size; at += strlen(at) + 1)
        words_add(&engine->passing, &fields, at);
    return page_answer(engine->page, &engine->passing, &fields);
}
