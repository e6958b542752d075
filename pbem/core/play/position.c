#include "pbem/core/play/position.h"

#include "pbem/core/play/ruleset.h"

void position_keep_text(struct position *position, int number, const char *text)
{
    if (number >= position->texts.count && (!text || !*text))
        return;
    while (position->texts.count <= number)
        words_add(position->arena, &position->texts, "");
    position->texts.items[number] = text ? arena_copy(position->arena, text) : "";
    /* Otherwise the length of the list would show that a concealed text had been there. */
    while (position->texts.count && !*position->texts.items[position->texts.count - 1])
        position->texts.count--;
}

const char *position_text(const struct position *position, int number)
{
    return number >= 0 && number < position->texts.count ? position->texts.items[number] : "";
}

struct position *position_copy(struct arena *arena, const struct position *position)
{
    struct position *copy = arena_copy_bytes(arena, position, sizeof *position);
    copy->state = arena_copy_bytes(arena, position->state, position->scenario->state_size);
    copy->arena = arena;
    copy->texts = (struct words){0};
    EACH (text, position->texts)
        words_add(arena, &copy->texts, *text);
    return copy;
}

bool played_with(const struct position *position, enum reform reform)
{
    return position->revision >= position->scenario->rules->reformed_in[reform];
}

bool read_with(const struct scenario *scenario, enum reform reform)
{
    return scenario->revision >= scenario->rules->reformed_in[reform];
}
