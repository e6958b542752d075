#include "reading.h"

#include "check.h"
#include "walk.h"

#include <string.h>

#include "pbem/files/io/unicode.h"
#include "pbem/history/gamelog/log.h"

static const char *print_orders(struct arena *arena, const struct scenario *scenario,
                                const struct orders *orders, int first)
{
    struct text text = {.arena = arena};
    for (int i = first; i < orders->count; i++)
        text_format(
            &text, "%s%s", i > first ? " | " : "",
            orders->items[i].verb == VERB_UNREADABLE ? "?" : order_print(arena, scenario, &orders->items[i]));
    return text_string(&text);
}

struct tried_file try_lines(struct arena *arena, const struct game *game, int seat, const char *text)
{
    struct tried_file file = {0};
    struct diagnostics diagnostics = {.arena = arena, .file = "f"};
    const struct words lines = words_split(arena, plain_punctuation(arena, text), '\n');
    for (int i = 0; i < lines.count; i++) {
        const char *line = trimmed(arena, lines.items[i], strlen(lines.items[i]));
        *LIST_ADD(arena, file.block.lines) =
            (struct line){.text = line, .span = {i + 1, 1, text_width(line)}};
    }
    file.block.end = (struct span){lines.count + 1, 1, 1};
    file.orders = block_read(&file.block, game, seat, &diagnostics);
    file.printed = print_orders(arena, game->position.scenario, &file.orders, 0);
    file.judgement = game_judge(game, seat, &file.orders, file.block.end, &diagnostics);
    file.mistakes = diagnostics.errors ? diagnostics_print(&diagnostics, false) : NULL;
    return file;
}

static const char *what_is_left(struct arena *arena, const struct tried_file *file, int seat)
{
    const struct game *game = file->judgement.game;
    const struct player *player = &game->players[seat];
    struct text text = {.arena = arena};
    text_format(&text, "%s\n%s\n", print_orders(arena, game->position.scenario, &player->lines, player->next),
                print_orders(arena, game->position.scenario, &player->plan_lines, 0));
    EACH (order, file->orders)
        text_add(&text, order->text ? order->text : "");
    return text_string(&text);
}

bool do_the_same(struct arena *arena, const struct tried_file *a, const struct tried_file *b, int seat)
{
    const struct position *first = &a->judgement.game->position;
    return memcmp(first->state, b->judgement.game->position.state, first->scenario->state_size) == 0 &&
           same_text(what_is_left(arena, a, seat), what_is_left(arena, b, seat));
}

const struct game *game_after_log(struct arena *arena, const char *log)
{
    struct diagnostics diagnostics = {.arena = arena, .file = "log"};
    struct replayed replayed;
    REQUIRE(log_replay(arena, log, ".", &replayed, &diagnostics, NULL), "%s\n%s", log,
            diagnostics_print(&diagnostics, false));
    return replayed.game;
}

void visit_bot_turns(int decisions, bool ask_everything,
                     void (*visit)(const struct bot_turn *turn, void *context), void *context)
{
    SCOPED_ARENA(arena);
    const char *setting = getenv("CONFORMANCE_SEED");
    const uint64_t seed = setting ? strtoull(setting, NULL, 10) : 1;
    const struct words names = scenario_built_in_names(&arena);
    EACH (name, names) {
        const struct scenario *scenario = scenario_named(&arena, *name);
        struct random random = random_start(seed, (uint64_t)(name - names.items));
        struct game *game = game_new(&arena, scenario, scenario->rules->revision);
        game->ask_everything = ask_everything;
        struct dice dice = practice_dice(&random);
        struct effects effects = {.dice = &dice};
        struct decision decision;
        for (int i = 0; i < decisions && play_to_decision(game, &effects, &decision); i++) {
            const struct orders orders = game_suggest_some(&arena, game, decision.seat, &random, 6);
            visit(&(struct bot_turn){game, decision.seat, &orders, &random}, context);
            game_accept(game, decision.seat, &orders);
            game_run(game, &effects);
        }
    }
}
