/* long_game ENTRIES: prints the transcript of a very long game of belgium-1914. The bots play, and after
 * every two turns the umpire rewinds the game to its second entry. They write no plans, with which 100,000
 * entries would pass the limit on a transcript's size. */
#include "support/check.h"
#include "support/practice.h"

#include "pbem/history/transcript/transcript.h"

int main(int argc, char **argv)
{
    SCOPED_ARENA(arena);
    int entries = 0;
    if (argc != 2 || !read_integer(argv[1], &entries))
        return 2;
    const struct scenario *scenario = scenario_named(&arena, "belgium-1914");
    struct practice *practice = practice_start(&arena, scenario, NONE);
    struct random random = random_start(1, 0);
    while (practice->entries.count < entries) {
        if (game_view(&arena, practice->match->game, SPECTATOR)->turn > 2) {
            practice_enter(practice, (struct act){.kind = ACT_CORRECTION,
                                                  .author = "umpire",
                                                  .correction = {.kind = CORRECTION_REWIND, .number = 2}});
            continue;
        }
        const int seat = practice_awaited(practice);
        const struct orders orders =
            practice_with_cut(practice, seat, game_suggest(&arena, practice->match->game, seat, &random));
        practice_submit(practice, seat, &orders);
    }
    struct transcript_writer *writer = transcript_start(&arena, stdout, scenario, SPECTATOR);
    EACH (entry, practice->entries)
        transcript_add(writer, entry);
    transcript_end(writer, &practice->secret_key);
    return 0;
}
