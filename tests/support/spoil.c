#include "spoil.h"

#include <string.h>

#include "pbem/documents/odds/simulate.h"
#include "pbem/history/gamelog/log.h"

const struct scenario *scenario_of_text(const char *text, struct diagnostics *diagnostics)
{
    return scenario_load(diagnostics->arena, &(struct scenario_text){.file = "test.yaml", .text = text},
                         diagnostics);
}

const struct scenario *scenario_changed(const char *name, const char *sound, const char *broken,
                                        struct diagnostics *diagnostics)
{
    const char *text = scenario_built_in_text(name);
    const char *at = strstr(text, sound);
    REQUIRE(at, "%s has no %s", name, sound);
    return scenario_of_text(
        arena_format(diagnostics->arena, "%.*s%s%s", (int)(at - text), text, broken, at + strlen(sound)),
        diagnostics);
}

void assert_one_mistake(const char *name, const char *sound, const char *broken, const char *message)
{
    SCOPED_ARENA(arena);
    struct diagnostics diagnostics = {.arena = &arena};
    const struct scenario *scenario = scenario_changed(name, sound, broken, &diagnostics);
    const char *said = diagnostics_print(&diagnostics, false);
    REQUIRE(!scenario && diagnostics.errors == 1 && diagnostics.list.items[0].span.line > 0, "%s gave:\n%s",
            broken, said);
    assert_contains(said, message);
}

int play_with_each_value_replaced(const char *name, const char *const *values, int count)
{
    const char *text = scenario_built_in_text(name);
    int played = 0;
    for (const char *at = strstr(text, ": "); at; at = strstr(at + 1, ": ")) {
        for (int i = 0; i < count; i++) {
            SCOPED_ARENA(arena);
            struct diagnostics diagnostics = {.arena = &arena};
            const char *changed = arena_format(&arena, "%.*s: %s%s", (int)(at - text), text, values[i],
                                               at + strcspn(at, ",}\n"));
            const struct simulation game = {
                .scenario = scenario_of_text(changed, &diagnostics), .games = 1, .threads = 1, .host = NONE};
            if (game.scenario) {
                assert_int_equal(simulate(&game).finished, 1);
                played++;
            }
        }
    }
    return played;
}

const char *log_failure(struct arena *arena, const char *log)
{
    struct diagnostics diagnostics = {.arena = arena};
    struct replayed replayed = {0};
    diagnostics_enter(&diagnostics, "test.log", log);
    assert_false(log_replay(arena, log, NULL, &replayed, &diagnostics, NULL));
    return diagnostics_print(&diagnostics, false);
}

void assert_balanced_and_brief(const char *name)
{
    SCOPED_ARENA(arena);
    struct simulation simulation = {
        .scenario = scenario_named(&arena, name), .games = 100, .seed = 1, .threads = 1, .host = NONE};
    const struct tally usual = simulate(&simulation);
    simulation.ask_everything = true;
    assert_true(usual.wins[0] >= simulation.games / 10 && usual.wins[1] >= simulation.games / 10);
    assert_true(usual.submissions * 100 <= simulate(&simulation).submissions * 40);
}
