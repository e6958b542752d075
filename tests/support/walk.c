#include "walk.h"

#include <string.h>

static struct order_options options_after(struct walker *walker, const char *text)
{
    if (!walker->furthest || strlen(text) > strlen(walker->furthest))
        walker->furthest = text;
    return (walker->ask ? walker->ask : order_options)(walker->arena, walker->stand_in, walker->seat, text);
}

const char *walk_at_random(struct walker *walker, struct random *random)
{
    for (const char *text = "";;) {
        const struct order_options options = options_after(walker, text);
        if (options.complete && (!options.next.count || random_below(random, 2)))
            return text;
        if (!options.next.count)
            return NULL;
        const char *line = options.next.items[random_below(random, options.next.count)].line;
        text = line ? line : arena_format(walker->arena, "%s some words", text);
    }
}

static bool walk_on(struct walker *walker, const char *line, size_t written)
{
    const struct order_options options =
        options_after(walker, arena_copy_bytes(walker->arena, line, written));
    if (!line[written])
        return options.complete;
    EACH (option, options.next) {
        const char *rest = option->line ? after_prefix(line, option->line) : NULL;
        if (rest && strchr(", ", *rest) && walk_on(walker, line, (size_t)(rest - line)))
            return true;
    }
    const size_t next_word = written + strspn(line + written, ", ");
    EACH (option, options.next) {
        const bool is_example = same_text(option->kind, "number") || same_text(option->kind, "point");
        const bool separated = option->line && option->line[written] == ',';
        if (!option->line && walk_on(walker, line, strlen(line)))
            return true;
        if (is_example && separated == (line[written] == ',') &&
            walk_on(walker, line, next_word + strcspn(line + next_word, ", ")))
            return true;
    }
    return false;
}

bool walk_to(struct walker *walker, const char *line)
{
    return walk_on(walker, line, 0);
}

bool play_to_decision(struct game *game, struct effects *effects, struct decision *decision)
{
    while (game_can_step(game))
        game_step(game, effects);
    struct decision decisions[MAX_SEATS];
    for (int i = game_pending(game, decisions) - 1; i >= 0; i--) {
        *decision = decisions[i];
        if (!decision->optional)
            return true;
    }
    return false;
}
